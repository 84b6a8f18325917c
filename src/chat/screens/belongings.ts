import { capitalised } from '../../game/letters.ts';
import { aside, type Block, heading, line, present, title } from '../../text/markup/blocks.ts';
import { wordLoad } from '../../text/wastes/load.ts';
import { formatPoint, type Names } from '../../text/wastes/names.ts';
import { wordReputation, wordTraits } from '../../text/wastes/people.ts';
import type { Stock } from '../../wastes/model/campaign.ts';
import { countsOf } from '../../wastes/model/inventory.ts';
import { stageOf } from '../../wastes/rules/states.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import type { PlaceView, SettlerView } from '../../wastes/view/types.ts';
import { belongingsWords } from './belongings.words.ts';
import { asking, type Button, type Card, type Holding, inRows, opens, type ScreenOf, sends, TODAY } from './card.ts';
import { type Player, placeOf } from './seat.ts';
import { todayWords } from './today.words.ts';

const ITEMS_A_PAGE = 24;
const AMOUNTS = [1, 2, 3, 5, 10];

const PLACE = { name: 'place' } as const;

function stockLine(holding: Holding, stock: Stock, names: Names): Block {
  const say = belongingsWords[names.language];
  return line(names.lots(stock) || say.empty, `${say.holdings[holding]}:`);
}

function settlerLines(settlers: readonly SettlerView[], names: Names): Block[] {
  const say = belongingsWords[names.language];
  const lines = settlers.flatMap((settler) => {
    const { about, skill, wish, ifMet } = wordTraits(settler, names);
    const want = settler.want > 0 && `⚠️ ${settler.obedient ? say.wanting : say.disobeys}`;
    const traits = present(skill, present(wish, ifMet).join(' '), want).join(' · ');
    return present(line(traits, `${names.text(settler.name)}${traits && ':'}`), about && aside(about));
  });
  return present(lines.length > 0 && heading(say.settlers), ...lines);
}

export function wandererCard({ me, view, names }: Player): Card {
  const { language } = names;
  const say = belongingsWords[language];
  const { states, items, fate } = me.body;
  const reputation = wordReputation(view, me, names);
  const gauge = (stage: number, top: number): string => '●'.repeat(stage).padEnd(top, '○');
  return {
    blocks: present(
      title(me.person.name),
      ...names.ruleset.states.all.map(({ id, top }) => {
        const stage = stageOf(states, id);
        return line(`${gauge(stage, top)} ${names.staged(id, stage)}${me.danger.includes(id) ? ' ⚠️' : ''}`);
      }),
      me.penalty && aside(say.penalty(me.penalty)),
      stockLine('pack', items, names),
      aside(wordLoad(me.load, language)),
      line(`${fate}`, say.fates),
      reputation && line(reputation.meaning, `${reputation.label}.`),
      reputation && aside(reputation.use),
      ...settlerLines(me.settlers, names),
    ),
    rows: inRows(2, [
      opens(todayWords[language].place, PLACE),
      opens(say.standing, { name: 'standing' }),
      opens(todayWords[language].back, TODAY),
      me.aims.length && opens(say.aims, { name: 'aims' }),
    ]),
  };
}

function handlingRows({ me, names }: Player, { site, present: company }: PlaceView): Button[][] {
  const say = belongingsWords[names.language];
  const wanderer = me.person.id;
  const carries = me.body.items.length > 0;
  const moves = (label: string, from: Holding, to: string): Button => opens(label, { name: 'things', from, to });
  const settle = sends(site.shelter ? say.join : say.found, { type: 'settle', wanderer }, PLACE);
  return [
    present(
      site.shelter && carries && moves(say.toStore, 'pack', 'store'),
      site.store.length && moves(say.fromStore, 'store', 'pack'),
    ),
    present(
      carries && moves(say.toGround, 'pack', 'ground'),
      site.ground.length && moves(say.fromGround, 'ground', 'pack'),
    ),
    ...company
      .filter((other) => other !== wanderer)
      .map((to) => {
        const { name } = names.who(to);
        return present(
          carries && moves(say.give(name), 'pack', to),
          sends(say.showMap(name), { type: 'share-map', wanderer, to }, PLACE),
        );
      }),
    present(!me.options.settle && (site.shelter ? settle : asking(settle, say.askShelter, ['name'], LIMITS.name))),
  ];
}

export function placeCard(player: Player): Card | undefined {
  const { me, view, names } = player;
  const here = placeOf(player);
  if (!here) return undefined;
  const say = belongingsWords[names.language];
  const { back, making } = todayWords[names.language];
  const { site } = here;
  const phases = [...here.fire.filter((phase) => phase !== 'out'), 'out' as const].map(
    (phase) => names.terms.phases[phase],
  );
  return {
    blocks: present(
      title(`${names.place(here.place)} ${formatPoint(here.at)}`),
      site.shelter && line(site.shelter.name ?? '', say.shelter),
      here.water && line(say.water),
      here.place.food && line(say.food),
      site.fire && line(phases.join(' → '), say.fire),
      site.structures.length &&
        line(names.list(site.structures.map((id) => names.thing('structures', id))), say.structures),
      line(names.group(here.present).name, say.company),
      stockLine('pack', me.body.items, names),
      site.shelter && stockLine('store', site.store, names),
      site.ground.length && stockLine('ground', site.ground, names),
      view.phase === 'resolving' && aside(say.busy),
      ...settlerLines(here.settlers, names),
    ),
    rows: [
      ...(view.can.handle ? handlingRows(player, here) : []),
      [opens(back, TODAY), opens(making, { name: 'making' })],
    ],
  };
}

/** W3.3: which thing to move, and then how many. */
export function thingsCard(player: Player, { from, to, item, page = 0 }: ScreenOf<'things'>): Card | undefined {
  const { me, names } = player;
  const say = belongingsWords[names.language];
  const stock = Object.entries(countsOf(from === 'pack' ? me.body.items : (placeOf(player)?.site[from] ?? [])));
  if (stock.length === 0) return placeCard(player);
  const list = { name: 'things', from, to } as const;
  const moves = (label: string, id: string, count: number): Button =>
    sends(label, { type: 'move-items', wanderer: me.person.id, from, to, items: { [id]: count } }, list);
  const receiver = to === 'pack' || to === 'store' || to === 'ground' ? say.holdings[to] : names.who(to).name;
  const heading = title(`${say.holdings[from]} → ${receiver}`);
  const back = todayWords[names.language].back;
  const [chosen, held] = stock.find(([id]) => id === item) ?? [];
  if (chosen && held) {
    const amounts = [...AMOUNTS.filter((count) => count < held), held];
    return {
      blocks: [heading, line(say.howMany, `${capitalised(names.item(chosen))}.`)],
      rows: [amounts.map((count) => moves(`${count}`, chosen, count)), [opens(back, list)]],
    };
  }
  const buttons = stock.slice(page * ITEMS_A_PAGE, (page + 1) * ITEMS_A_PAGE).map(([id, count]) => {
    const label = `${capitalised(names.item(id))} ×${count}`;
    return count === 1 ? moves(label, id, 1) : opens(label, { ...list, item: id });
  });
  const more = stock.length > (page + 1) * ITEMS_A_PAGE && opens(say.more, { ...list, page: page + 1 });
  return { blocks: [heading, line(say.what)], rows: [...inRows(2, buttons), present(opens(back, PLACE), more)] };
}
