import type { ReactNode } from 'react';
import { phrases } from '../../../text/phrases.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import type { SettlerView } from '../../../wastes/view/types.ts';
import { Badge, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';

const traitWords = phrases({
  en: { wish: 'Wish', granted: 'Wish met' },
  ru: { wish: 'Мечта', granted: 'Мечта сбылась' },
});

/** W6.6 */
export function SettlerTraits({ entry = '', character }: Pick<SettlerView, 'entry' | 'character'>): ReactNode {
  const words = useWords(traitWords);
  const { pack, names } = useWastes();
  const { text, wish } = entryOf(pack.settlers, entry) ?? {};
  if (!character) return null;
  const { skill, content } = character;
  return (
    <div className="stack-tight small">
      {text && <p className="muted">{names.text(text)}</p>}
      <p>
        {skill && <Badge tone={content ? 'good' : 'plain'}>{`${names.action(skill.work)} +${skill.bonus}`}</Badge>}{' '}
        {wish && `${content ? words.granted : words.wish}: ${names.text(wish.text)}`}
      </p>
    </div>
  );
}
