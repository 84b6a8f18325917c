import type { ReactNode } from 'react';
import { wordTraits } from '../../../text/wastes/people.ts';
import type { SettlerView } from '../../../wastes/view/types.ts';
import { Badge } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';

export interface SettlerTraitsProps extends Pick<SettlerView, 'entry' | 'character'> {
  /** With the pack's few words on who they are. */
  readonly portrait?: boolean;
}

/** W6.6 */
export function SettlerTraits({ portrait, ...settler }: SettlerTraitsProps): ReactNode {
  const { about, skill, wish, ifMet } = wordTraits(settler, useWastes().names);
  if (!settler.character) return null;
  return (
    <div className="stack-tight small">
      {portrait && about && <p className="muted">{about}</p>}
      <p>
        {skill && <Badge tone={settler.character.content ? 'good' : 'plain'}>{skill}</Badge>} {wish}{' '}
        {ifMet && <span className="muted">{ifMet}</span>}
      </p>
    </div>
  );
}
