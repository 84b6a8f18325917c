import { capitalised } from '../../game/letters.ts';
import { aside, type Block, heading, line, present, title } from '../../text/markup/blocks.ts';
import { nameProspect, prospectWords, wordPrice, wordPurpose, wordUse } from '../../text/wastes/prospects.ts';
import { bestOf, type Prospect, prospectsOf } from '../../wastes/analysis/forecast/prospects.ts';
import { type Card, inRows, opens, type ScreenOf, TODAY } from './card.ts';
import type { Player } from './seat.ts';
import { todayWords } from './today.words.ts';

/** So many of each list still fit in one message. */
const MOST_LISTED = 10;

export function wordAdvice(prospect: Prospect, { names }: Player): string {
  return present(prospect.purpose && `❗ ${wordPurpose(prospect.purpose, names)}.`, wordUse(prospect, names)).join(' ');
}

/** What can be made now, what is one find away, and where that is found. */
export function makingCard(player: Player, { more = false }: ScreenOf<'making'>): Card | undefined {
  const { view, me, names } = player;
  if (me.body.death) return undefined;
  const say = prospectWords[names.language];
  const { orders, back } = todayWords[names.language];
  const prospects = prospectsOf(view, me, names.pack);
  const lists = [say.ready, say.near].map((name, near) => {
    const { best, rest } = bestOf(prospects.filter(({ lacks }) => Number(!!lacks) === near));
    const others = rest.slice(0, MOST_LISTED - best.length);
    return { name, shown: more ? [...best, ...others] : best, folded: more ? 0 : others.length };
  });
  const entry = (prospect: Prospect): Block[] => [
    line(wordAdvice(prospect, player), `${capitalised(nameProspect(prospect, names))}.`),
    aside(wordPrice(prospect, names)),
  ];
  const folded = lists.reduce((sum, list) => sum + list.folded, 0);
  return {
    blocks: present(
      title(say.title),
      prospects.length === 0 && line(say.nothing),
      ...lists.flatMap(({ name, shown, folded: hidden }) =>
        shown.length + hidden > 0
          ? [heading(name), ...(shown.length > 0 ? shown.flatMap(entry) : [aside(say.trifles(hidden))])]
          : [],
      ),
    ),
    rows: [
      ...inRows(1, [folded > 0 && opens(say.more(folded), { name: 'making', more: true })]),
      [opens(back, TODAY), opens(orders, { name: 'sheet' })],
    ],
  };
}
