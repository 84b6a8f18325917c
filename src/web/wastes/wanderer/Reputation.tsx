import type { ReactNode } from 'react';
import { phrases } from '../../../text/phrases.ts';
import { Badge, RuleLink, useWords } from '../../kit/index.ts';

const reputationWords = phrases({
  en: {
    label: 'Reputation',
    good: 'People speak well of you.',
    plain: 'People have not made up their minds about you.',
    bad: 'People speak ill of you.',
  },
  ru: {
    label: 'Молва',
    good: 'О вас говорят хорошо.',
    plain: 'О вас пока не знают, что и думать.',
    bad: 'О вас говорят дурно.',
  },
});

export function Reputation({ value = 0 }: { readonly value: number | undefined }): ReactNode {
  const words = useWords(reputationWords);
  const tone = (['bad', 'plain', 'good'] as const)[Math.sign(value) + 1] ?? 'plain';
  return (
    <p className="small">
      <Badge tone={tone}>{`${words.label} ${value}`}</Badge> {words[tone]} <RuleLink rule="W9.3" />
    </p>
  );
}
