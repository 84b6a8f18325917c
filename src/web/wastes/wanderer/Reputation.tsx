import type { ReactNode } from 'react';
import { wordReputation } from '../../../text/wastes/people.ts';
import { Badge, RuleLink } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';

export function Reputation({ me }: Mine): ReactNode {
  const { view, names } = useWastes();
  const reputation = wordReputation(view, me, names);
  if (!reputation) return null;
  return (
    <div className="stack-tight small">
      <p>
        <Badge tone={reputation.tone}>{reputation.label}</Badge> {reputation.meaning}
      </p>
      <p className="muted">
        {reputation.use} <RuleLink rule="W9.3" />
      </p>
    </div>
  );
}
