import { CONTENTED_SKILL } from '../../wastes/rules/work/skills.ts';
import { entryOf } from '../../wastes/ruleset/index.ts';
import type { SettlerView, WandererView, WastesView } from '../../wastes/view/types.ts';
import { phrases } from '../phrases.ts';
import { type Names, signed, withMinus } from './names.ts';

const words = phrases({
  en: {
    wish: 'Wish',
    granted: 'Wish met',
    quoted: (text: string): string => `“${text}”.`,
    ifMet: (bonus: number): string => `Once it is met: +${bonus}.`,
    reputation: 'Reputation',
    good: 'People speak well of you.',
    plain: 'People have not made up their minds about you.',
    bad: 'People speak ill of you.',
    use: 'Your choices in Stories move it, from −5 to 5. It changes prices, who comes to your fire, and how your tale ends.',
  },
  ru: {
    wish: 'Мечта',
    granted: 'Мечта сбылась',
    quoted: (text) => `«${text}».`,
    ifMet: (bonus) => `Сбудется — будет +${bonus}.`,
    reputation: 'Молва',
    good: 'О вас говорят хорошо.',
    plain: 'О вас пока не знают, что и думать.',
    bad: 'О вас говорят дурно.',
    use: 'Её меняют ваши поступки в Историях, от −5 до 5. От неё зависят цены, гости у костра и концовка.',
  },
});

export interface WordedReputation {
  readonly tone: 'bad' | 'plain' | 'good';
  readonly label: string;
  readonly meaning: string;
  /** What moves it, and what it changes. */
  readonly use: string;
}

/** W9.3. Null where it is switched off. */
export function wordReputation(view: WastesView, { body }: WandererView, { language }: Names): WordedReputation | null {
  if (view.settings.options.reputation !== 'on') return null;
  const say = words[language];
  const { reputation = 0 } = body;
  const tone = reputation === 0 ? 'plain' : reputation > 0 ? 'good' : 'bad';
  return { tone, label: `${say.reputation} ${withMinus(reputation)}`, meaning: say[tone], use: say.use };
}

/** W6.6. Each is empty where there is nothing to tell. */
export function wordTraits(
  { entry = '', character }: Pick<SettlerView, 'entry' | 'character'>,
  names: Names,
): Readonly<Record<'about' | 'skill' | 'wish' | 'ifMet', string>> {
  const say = words[names.language];
  const { text = '', wish } = (character && entryOf(names.pack.settlers, entry)) ?? {};
  const { skill, content } = character ?? {};
  return {
    about: names.text(text),
    skill: skill ? `${names.action(skill.work)} ${signed(skill.bonus)}` : '',
    wish: wish ? `${content ? say.granted : say.wish}: ${say.quoted(names.text(wish.text).replace(/\.$/, ''))}` : '',
    ifMet: wish && skill && !content ? say.ifMet(CONTENTED_SKILL) : '',
  };
}
