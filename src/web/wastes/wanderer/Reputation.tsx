import type { ReactNode } from 'react';
import { phrases } from '../../../text/phrases.ts';
import { withMinus } from '../../../text/wastes/names.ts';
import { Badge, RuleLink, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';

const reputationWords = phrases({
  en: {
    label: 'Reputation',
    good: 'People speak well of you.',
    plain: 'People have not made up their minds about you.',
    bad: 'People speak ill of you.',
    use: 'Your choices in Stories move it, from −5 to 5. It changes prices, who comes to your fire, and how your tale ends.',
  },
  ru: {
    label: 'Молва',
    good: 'О вас говорят хорошо.',
    plain: 'О вас пока не знают, что и думать.',
    bad: 'О вас говорят дурно.',
    use: 'Её меняют ваши поступки в Историях, от −5 до 5. От неё зависят цены, гости у костра и концовка.',
  },
});

export function Reputation({ value = 0 }: { readonly value: number | undefined }): ReactNode {
  const words = useWords(reputationWords);
  const tone = (['bad', 'plain', 'good'] as const)[Math.sign(value) + 1] ?? 'plain';
  if (useWastes().view.settings.options.reputation !== 'on') return null;
  return (
    <div className="stack-tight small">
      <p>
        <Badge tone={tone}>{`${words.label} ${withMinus(value)}`}</Badge> {words[tone]}
      </p>
      <p className="muted">
        {words.use} <RuleLink rule="W9.3" />
      </p>
    </div>
  );
}
