import type { ReactNode } from 'react';
import { phrases } from '../../../text/phrases.ts';
import { CONTENTED_SKILL } from '../../../wastes/rules/work/skills.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import type { SettlerView } from '../../../wastes/view/types.ts';
import { Badge, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';

const traitWords = phrases({
  en: { wish: 'Wish', granted: 'Wish met', ifMet: (bonus: number): string => `Once it is met: +${bonus}.` },
  ru: { wish: 'Мечта', granted: 'Мечта сбылась', ifMet: (bonus) => `Сбудется — будет +${bonus}.` },
});

export interface SettlerTraitsProps extends Pick<SettlerView, 'entry' | 'character'> {
  /** With the pack's few words on who they are. */
  readonly portrait?: boolean;
}

/** W6.6 */
export function SettlerTraits({ entry = '', character, portrait }: SettlerTraitsProps): ReactNode {
  const words = useWords(traitWords);
  const { pack, names } = useWastes();
  const { text, wish } = entryOf(pack.settlers, entry) ?? {};
  if (!character) return null;
  const { skill, content } = character;
  return (
    <div className="stack-tight small">
      {portrait && text && <p className="muted">{names.text(text)}</p>}
      <p>
        {skill && <Badge tone={content ? 'good' : 'plain'}>{`${names.action(skill.work)} +${skill.bonus}`}</Badge>}{' '}
        {wish && `${content ? words.granted : words.wish}: ${names.text(wish.text)}`}{' '}
        {wish && skill && !content && <span className="muted">{words.ifMet(CONTENTED_SKILL)}</span>}
      </p>
    </div>
  );
}
