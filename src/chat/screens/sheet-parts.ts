import { capitalised } from '../../game/letters.ts';
import { aside, heading, line, present, title } from '../../text/markup/blocks.ts';
import { wordLoad } from '../../text/wastes/load.ts';
import { wordRoadWay, wordSheet } from '../../text/wastes/orders.ts';
import { wordTraits } from '../../text/wastes/people.ts';
import { promptWords } from '../../text/wastes/prompts.ts';
import { wordBar } from '../../text/wastes/refusals.ts';
import { findsFor, withChosen } from '../../wastes/analysis/forecast/finds.ts';
import { inOrderOfUse, prospectsOf } from '../../wastes/analysis/forecast/prospects.ts';
import { roadWaysIn } from '../../wastes/analysis/forecast/ways.ts';
import { DIRECTIONS, type Direction, keyOf, stepFrom } from '../../wastes/model/grid.ts';
import { type Action, type OrderSheet, OWN, SLOTS, type Slot } from '../../wastes/model/orders.ts';
import type { Bar } from '../../wastes/model/refusals.ts';
import { withLeg, withSettlerAction, withWood } from '../../wastes/model/sheet-edits.ts';
import { DAILY_LIMIT, dishesOf } from '../../wastes/rules/meals.ts';
import { type ActionId, entryOf } from '../../wastes/ruleset/index.ts';
import { asking, type Button, type Card, inRows, opens, type ScreenOf, ticked, type UnsentOrders } from './card.ts';
import { wordAdvice } from './making.ts';
import { type Player, placeOf } from './seat.ts';
import { sheetWords } from './sheet.words.ts';
import { todayWords } from './today.words.ts';

const WOOD_COUNTS = [0, 1, 2, 3];
const PORTIONS = Array.from({ length: DAILY_LIMIT + 1 }, (_, count) => count);

interface Variant {
  readonly takes: Omit<Action, 'id'>;
  readonly label: string;
  readonly note?: string;
  readonly bar?: Bar;
}

function edits(
  label: string,
  draft: UnsentOrders,
  sheet: OrderSheet,
  name: 'sheet' | 'fire' | 'meals' | 'leg' = 'sheet',
): Button {
  return opens(label, { name, draft: { ...draft, sheet } });
}

function backTo(draft: UnsentOrders, { names }: Player): Button[] {
  return [opens(todayWords[names.language].back, { name: 'sheet', draft })];
}

function ordered({ view, me, names }: Player, sheet: OrderSheet, slot: Slot | number, action: Action): OrderSheet {
  if (typeof slot === 'number') return withSettlerAction(sheet, slot, action);
  return withChosen(view, me, names.pack, sheet.leg ? withLeg(sheet, undefined) : sheet, slot, action);
}

function way({ me, names }: Player, direction: Direction): Variant {
  const say = sheetWords[names.language];
  const place = me.nearby[keyOf(stepFrom(me.body.at, direction))];
  return {
    takes: { direction },
    label: say.toward(names.terms.directions[direction]),
    note: place ? names.place(place) : say.unseen,
  };
}

/** What an Action can name here; nothing for one that names nothing. */
function variantsOf(
  player: Player,
  id: ActionId,
  { draft, slot }: Omit<ScreenOf<'action'>, 'name'>,
): Variant[] | undefined {
  const { me, names } = player;
  const { recipes, structures, actions } = me.options;
  const here = placeOf(player);
  const person = (target: string): Variant => ({ takes: { target }, label: names.who(target).name });
  const { targets, directions } = actions.find(({ action }) => action === id) ?? {};
  if (targets) return targets.map(person);
  if (id === 'travel' && directions && typeof slot === 'string')
    return roadWaysIn(me, draft.sheet, slot).map((road) => ({
      ...way(player, road.direction),
      note: wordRoadWay(road, names),
    }));
  if (directions) return directions.map((direction) => way(player, direction));
  if (!names.ruleset.actions.get(id)?.builtIn) return undefined;
  switch (id) {
    case 'craft':
      return recipes.map(({ id: target, bar }) => {
        const note = names.counts(entryOf(names.pack.recipes, target)?.from ?? {});
        return { takes: { target }, label: capitalised(names.recipe(target)), note, bar };
      });
    case 'build':
      return structures.flatMap(({ id: target, bar }) => {
        const structure = entryOf(names.pack.structures, target);
        if (!structure || here?.site.structures.includes(target)) return [];
        const note = `${here?.site.works[target] ?? 0}/${structure.steps} · ${names.counts(structure.cost)}`;
        return { takes: { target }, label: capitalised(names.thing('structures', target)), note, bar };
      });
    case 'gather':
    case 'extract':
      return [
        { takes: {}, label: sheetWords[names.language].anything },
        ...findsFor(me, names.pack, id, draft.sheet, typeof slot === 'string' ? slot : undefined).map((target) => ({
          takes: { target },
          label: capitalised(names.item(target)),
        })),
      ];
    case 'kindle':
      return WOOD_COUNTS.slice(1).map((wood) => ({ takes: { wood }, label: names.counted('wood', wood) }));
    default:
      return undefined;
  }
}

/** Who takes the order in this place, and what they are good at (W6.6). */
export function settlerLabel({ me, names }: Player, place: number): string {
  const worker = me.settlers.filter(({ obedient }) => obedient)[place];
  if (!worker) return sheetWords[names.language].settler(place + 1);
  return present(names.text(worker.name), wordTraits(worker, names).skill).join(' · ');
}

/** W3.10 */
function ownWords(player: Player, draft: UnsentOrders, slot: Slot | number): Button {
  const { names } = player;
  const say = promptWords[names.language];
  const button = edits(`✍️ ${names.action(OWN)}`, draft, ordered(player, draft.sheet, slot, { id: OWN, own: '' }));
  const [label, path] =
    typeof slot === 'string'
      ? [say.ownLabel, ['actions', SLOTS.indexOf(slot)]]
      : [say.settlerLabel, ['settlers', slot, 'action']];
  return asking(button, `${label} ${say.sheetHint}`, ['draft', 'sheet', ...path, 'own']);
}

/** An Action that is barred now can still be picked, since an earlier slot may lift the bar (W3.7). */
export function actionCard(player: Player, { draft, slot }: ScreenOf<'action'>): Card {
  const { me, names } = player;
  const { terms, language } = names;
  const say = sheetWords[language];
  const offered = me.options.actions.flatMap(({ action, bars, settlers }) => {
    const variants = variantsOf(player, action, { draft, slot });
    if (variants?.length === 0 || (typeof slot === 'number' && action !== 'rest' && !settlers)) return [];
    return { action, variants, bar: typeof slot === 'string' ? bars[slot] : null };
  });
  const reasons = [...new Set(offered.flatMap(({ bar }) => (bar ? wordBar(bar, names) : [])))];
  const barredBy = (reason: string): string[] =>
    offered.flatMap(({ action, bar }) => (bar && wordBar(bar, names) === reason ? names.action(action) : []));
  const buttons = offered.map(({ action, variants, bar }) => {
    const label = `${bar ? '🚫 ' : ''}${names.action(action)}`;
    return variants
      ? opens(label, { name: 'variants', draft, slot, action })
      : edits(label, draft, ordered(player, draft.sheet, slot, { id: action }));
  });
  return {
    blocks: present(
      title(typeof slot === 'string' ? terms.hours[slot] : settlerLabel(player, slot)),
      reasons.length > 0 && aside(say.barred),
      ...reasons.map((reason) => line(reason, `${barredBy(reason).join(', ')}:`)),
    ),
    rows: [...inRows(2, [...buttons, me.options.own && ownWords(player, draft, slot)]), backTo(draft, player)],
  };
}

export function variantsCard(player: Player, { draft, slot, action }: ScreenOf<'variants'>): Card {
  const { view, me, names } = player;
  const making = action === 'craft' || action === 'build';
  const advised = making ? prospectsOf(view, me, names.pack).filter((one) => one.action === action) : [];
  const variants = inOrderOfUse(variantsOf(player, action, { draft, slot }) ?? [], advised).toSorted(
    (one, other) => Number(!!one.bar) - Number(!!other.bar),
  );
  const option = me.options.actions.find((each) => each.action === action);
  const barred = typeof slot === 'string' && option?.directions && option.bars[slot];
  const advice = ({ takes, bar }: Variant): string | false | undefined => {
    const prospect = advised.find(({ id }) => id === takes.target);
    return !bar && prospect && wordAdvice(prospect, player);
  };
  const buttons = variants.map(({ label, takes, bar }) =>
    edits(`${bar ? '🚫 ' : ''}${label}`, draft, ordered(player, draft.sheet, slot, { id: action, ...takes })),
  );
  return {
    blocks: [
      title(names.action(action)),
      ...present(barred && line(`🚫 ${wordBar(barred, names)}`)),
      ...variants.flatMap((one) => (one.note ? line(present(one.note, advice(one)).join(' · '), `${one.label}:`) : [])),
    ],
    rows: [...inRows(2, buttons), backTo(draft, player)],
  };
}

export function legCard(player: Player, { draft }: ScreenOf<'leg'>): Card {
  const { me, names } = player;
  const say = sheetWords[names.language];
  const ways = DIRECTIONS.map((direction) => ({ direction, ...way(player, direction) }));
  const leg = (direction: Direction, double?: true): OrderSheet => ({
    ...withLeg(draft.sheet, direction),
    double,
    fate: undefined,
  });
  const bar = me.options.leg ?? me.options.double;
  return {
    blocks: present(
      title(say.leg),
      aside(say.legHint),
      ...ways.map(({ label, note = '' }) => line(note, `${label}:`)),
      aside(wordLoad(me.load, names.language)),
      bar && line(`🚫 ${wordBar(bar, names)}`),
    ),
    rows: [
      ...ways.map(({ direction, label }) => [
        edits(label, draft, leg(direction)),
        edits(`${label} ×2`, draft, leg(direction, true)),
      ]),
      ...inRows(1, [draft.sheet.leg && edits(say.stay, draft, withLeg(draft.sheet, undefined))]),
      backTo(draft, player),
    ],
  };
}

export function fireCard({ me, names }: Player, { draft }: ScreenOf<'fire'>): Card {
  const say = sheetWords[names.language];
  const { sheet } = draft;
  const { fuel, chance } = me.options.fire;
  const row = (slot: Slot): Button[] =>
    WOOD_COUNTS.map((wood) => {
      const label = ticked(
        wood === 0 ? `${names.terms.hours[slot]}: 0` : `${wood}`,
        wood === (sheet.fire?.[slot] ?? 0),
      );
      return edits(label, draft, withWood(sheet, slot, wood), 'fire');
    });
  return {
    blocks: present(title(say.fire), line(say.fuel(fuel)), chance && aside(say.mustKindle(chance))),
    rows: [...(sheet.leg ? (['night'] as const) : SLOTS).map(row), [edits(say.done, draft, sheet)]],
  };
}

export function mealsCard({ me, names }: Player, { draft }: ScreenOf<'meals'>): Card {
  const say = sheetWords[names.language];
  const { sheet } = draft;
  const { drink, eat, medicine = 0 } = sheet;
  const sets = (label: string, on: boolean, change: OrderSheet): Button =>
    edits(ticked(label, on), draft, { ...sheet, ...change }, 'meals');
  const named = dishesOf(names.pack, draft.sheet);
  const foods = [
    ...((named.food?.length ?? 0) < DAILY_LIMIT ? Object.keys(me.options.food) : []),
    ...(named.remedies.length + (draft.sheet.medicine ?? 0) < DAILY_LIMIT ? Object.keys(me.options.remedies) : []),
  ];
  return {
    blocks: [
      title(say.meals),
      aside(say.mealsHint),
      heading(names.who(me.person.id).name),
      ...wordSheet(sheet, names).map((order) => line(order)),
    ],
    rows: [
      [sets(`💧 ${say.auto}`, drink === undefined, { drink: undefined })],
      PORTIONS.map((count) => sets(`💧 ${count}`, drink === count, { drink: count })),
      [sets(`🍖 ${say.auto}`, !eat, { eat: undefined }), sets(`🍖 ${say.fast}`, eat?.length === 0, { eat: [] })],
      ...inRows(
        2,
        foods.map((item) => sets(`+ ${names.item(item)}`, false, { eat: [...(eat ?? []), item] })),
      ),
      me.options.medicine > 0 || medicine > 0
        ? PORTIONS.map((count) => sets(`💊 ${count}`, medicine === count, { medicine: count || undefined }))
        : [],
      [edits(say.done, draft, sheet)],
    ],
  };
}
