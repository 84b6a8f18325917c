import { memo } from '../../../game/memo.ts';
import type { Person, Stock, Wanderer, WastesState } from '../../model/campaign.ts';
import { keyOf, samePoint, stepFrom } from '../../model/grid.ts';
import { kindsOf, packOf, rulesetIn } from '../../model/house.ts';
import { unitsIn, unitsOf } from '../../model/inventory.ts';
import {
  type Action,
  actionIn,
  idleAction,
  type OrderSheet,
  readAction,
  SLOTS,
  type Slot,
  type WrittenAction,
  writeAction,
} from '../../model/orders.ts';
import { sameMoves, sameSheet, withAction, withWood } from '../../model/sheet-edits.ts';
import { siteOf } from '../../model/sites.ts';
import type { Pack } from '../../ruleset/index.ts';
import { entryOf, isGear, rulesetOf } from '../../ruleset/index.ts';
import { fuelBar, kindleChance, phaseOf } from '../fire.ts';
import { unitsNeeded } from '../influences.ts';
import { atHand } from '../items.ts';
import { placeOf } from '../land.ts';
import { dishesOf } from '../meals.ts';
import { effortOf, stageOf, stageOfRole } from '../states.ts';
import { campWood, movesAhead } from '../travel/destination.ts';
import { findsIn, findsInReach } from '../work/finding.ts';
import { settlerActionsOf, settlersOf } from '../work/settlers.ts';
import { withheldFrom } from '../work/stowing.ts';
import { isSearch, workBar } from '../work/work.ts';
import { settlerAtWork, type Worker, wandererAtWork } from '../work/worker.ts';
import { withoutOpportunities } from './opportunities.ts';
import { type WalkNote, walkingOn } from './walking-on.ts';

/** How a proposal departs from the orders that it repeats. */
export type Revision =
  WalkNote | 'opportunity' | 'made' | 'hopeless' | 'work' | 'settlers' | 'food' | 'water' | 'medicine';

/** The sheet that a player most likely means next. It counts for nothing until it is handed in. */
export interface Proposal {
  readonly sheet: OrderSheet;
  /** The way to their destination, the orders that they handed in yesterday, or else their standing sheet. */
  readonly from: 'journey' | 'yesterday' | 'standing';
  readonly revisions: readonly Revision[];
}

interface Planner {
  readonly state: WastesState;
  readonly pack: Pack;
  readonly body: Wanderer;
  /** What the day can draw on. One who walks leaves the store behind. */
  readonly stock: Stock;
}

function withoutFate(written: WrittenAction): WrittenAction {
  return typeof written === 'string' ? written : writeAction({ ...readAction(written), fate: undefined });
}

/** W10.2: to repeat a day must not spend another Fate unasked. */
export const withoutFates: (sheet: OrderSheet) => OrderSheet = memo(({ fate: _fate, ...sheet }: OrderSheet) =>
  Object.assign(sheet, {
    actions: sheet.actions?.map(withoutFate),
    settlers: sheet.settlers?.map((order) => ({ ...order, action: withoutFate(order.action) })),
  }),
);

/** W3.7: the Actions for which `drops` holds become Rest, or Sleep. */
function withoutActions(sheet: OrderSheet, drops: (action: Action, earlier: readonly Action[]) => boolean): OrderSheet {
  if (!sheet.actions) return sheet;
  const kept: Action[] = [];
  for (const slot of SLOTS.slice(0, sheet.actions.length)) {
    const action = actionIn(sheet, slot);
    kept.push(drops(action, kept) ? { id: idleAction(slot) } : action);
  }
  return { ...sheet, actions: kept.map(writeAction) };
}

/** Work that is finished, that the Guide has ruled on (W3.10), or whose materials have run out with no earlier work to bring more. */
function isDoneWith(state: WastesState, worker: Worker, action: Action, earlier: readonly Action[]): boolean {
  if (action.own !== undefined) return true;
  const why = workBar(state, worker, action);
  const mendable = why?.code === 'lacks' || why?.code === 'needs-unmet';
  return why !== null && !(mendable && earlier.some(({ id }) => effortOf(rulesetIn(state), id) !== 'calm'));
}

function makesASecond(state: WastesState, { wanderer, stock }: Worker, { id, target = '' }: Action): boolean {
  const { recipes, items } = packOf(state);
  const makes = (id === 'craft' && entryOf(recipes, target)?.makes) || '';
  const item = entryOf(items, makes);
  return item !== undefined && isGear(item) && unitsOf([...stock, ...atHand(state, wanderer)], makes) > 0;
}

/** W6.1: not even the best roll would find what is sought or, where something was to be had, anything at all. */
function isHopeless(state: WastesState, worker: Worker, { id, target }: Action): boolean {
  if (!isSearch(id) || !rulesetIn(state).actions.get(id)?.builtIn) return false;
  const found = findsInReach(state, worker, id);
  if (target !== undefined) return !found.includes(target);
  return found.length === 0 && findsIn(packOf(state), placeOf(state, worker.at), id).length > 0;
}

const attacks = ({ id, target }: Action): boolean => id === 'fight' && target !== undefined;

type Reviser = (sheet: OrderSheet, planner: Planner) => OrderSheet;

function withoutWork(drops: typeof isDoneWith): Reviser {
  return (sheet, { state, body }) => {
    const worker = wandererAtWork(state, body.id);
    // What is at hand, or to be found, in another Place cannot be told from here.
    const goesAway = ({ id }: Action): boolean => id === 'sortie' || id === 'travel';
    return withoutActions(sheet, (action, earlier) => !earlier.some(goesAway) && drops(state, worker, action, earlier));
  };
}

/** W7.9. Only one who has the Wastes to themselves knows how worn a Place out of sight is, since the wear is all theirs. */
function withoutHopelessSortie(sheet: OrderSheet, { state, body }: Planner): OrderSheet {
  const index = SLOTS.findIndex((slot) => actionIn(sheet, slot).id === 'sortie');
  const [out, there] = [SLOTS[index], SLOTS[index + 1]];
  const direction = out && actionIn(sheet, out).direction;
  if (!direction || !there || state.roster.length > 1) return sheet;
  const at = stepFrom(body.at, direction);
  const worker = { ...wandererAtWork(state, body.id), at, stock: body.items };
  const hopeless = state.world.maps[body.id]?.[keyOf(at)] && isHopeless(state, worker, actionIn(sheet, there));
  return hopeless ? withoutActions(sheet, (_, { length }) => length === index || length === index + 1) : sheet;
}

/** W6.5. Whether their work is done is judged only where the wanderer can see it. */
function reviseSettlers(sheet: OrderSheet, { state, pack, body }: Planner): OrderSheet {
  if (!sheet.settlers) return sheet;
  const own = settlersOf(state, body.id);
  const worker = own[0] && settlerAtWork(state, own[0]);
  const inSight = worker && samePoint(worker.at, body.at);
  const orders = sheet.settlers
    .filter(({ settler }) => settler === undefined || own.some(({ id }) => id === settler))
    .slice(0, settlerActionsOf(state, body.id));
  const actions = orders.map(({ action }) => readAction(action));
  const settlers = orders.map((order, place) => {
    const action = readAction(order.action);
    if (!worker || !(inSight || action.own !== undefined)) return order;
    // What the pack can supply stays on the sheet, where the forecast offers to put it in the store.
    const why = action.own === undefined && workBar(state, worker, action);
    const supplied = why && worker.into.kind === 'store' && withheldFrom(why, body.items, pack);
    const pointless = makesASecond(state, worker, action) || isHopeless(state, worker, action);
    const done = pointless || (!supplied && isDoneWith(state, worker, action, actions.slice(0, place)));
    return done ? { ...order, action: 'rest' as const } : order;
  });
  return { ...sheet, settlers: settlers.length > 0 ? settlers : undefined };
}

/** W3.6: named food that is gone, or more than Hunger needs, is left out. With none left the meal is automatic again. */
function reviseFood(sheet: OrderSheet, { pack, body, stock }: Planner): OrderSheet {
  if (!sheet.eat?.length) return sheet;
  const eat = sheet.eat.filter(
    (item, place, all) => all.slice(0, place).filter((other) => other === item).length < unitsOf(stock, item),
  );
  const { food = [], remedies } = dishesOf(pack, { eat });
  const helps = (item: string): boolean =>
    Object.entries(pack.items[item]?.changes ?? {}).some(([state, by]) => by < 0 && stageOf(body.states, state) > 0);
  const left = [...food.slice(0, unitsNeeded(rulesetOf(pack), 'food', body.states)), ...remedies.filter(helps)];
  return { ...sheet, eat: left.length > 0 ? left : undefined };
}

/** A deep drink is for a Thirst. Once that is gone, the automatic one (W3.6) wastes nothing. */
function reviseWater(sheet: OrderSheet, { pack, body: { states } }: Planner): OrderSheet {
  const ruleset = rulesetOf(pack);
  const useful = unitsNeeded(ruleset, 'water', states);
  if (sheet.drink === undefined || sheet.drink <= useful) return sheet;
  return { ...sheet, drink: stageOfRole(ruleset, states, 'thirst') > 0 ? useful : undefined };
}

function reviseMedicine(sheet: OrderSheet, { pack, body, stock }: Planner): OrderSheet {
  if (!sheet.medicine) return sheet;
  const doses = Math.min(
    sheet.medicine,
    stageOfRole(rulesetOf(pack), body.states, 'disease'),
    unitsIn(stock, kindsOf(pack).medicine),
  );
  return { ...sheet, medicine: doses || undefined };
}

const REVISERS: readonly (readonly [Revision, Reviser])[] = [
  ['opportunity', (sheet, { pack }) => withoutOpportunities(rulesetOf(pack), sheet)],
  ['made', withoutWork(makesASecond)],
  ['hopeless', (sheet, planner) => withoutHopelessSortie(withoutWork(isHopeless)(sheet, planner), planner)],
  [
    'work',
    withoutWork((state, worker, action, earlier) => attacks(action) || isDoneWith(state, worker, action, earlier)),
  ],
  ['settlers', reviseSettlers],
  ['food', reviseFood],
  ['water', reviseWater],
  ['medicine', reviseMedicine],
];

export const tendsFire = (sheet: OrderSheet): boolean =>
  SLOTS.some((slot) => sheet.fire?.[slot] || actionIn(sheet, slot).id === 'kindle');

/** W5.2: the stock lights no fire by itself, but will with one of the things that this work `finds`. */
export function bringsFuel({ target }: Action, finds: readonly string[], stock: Stock, pack: Pack): boolean {
  const lights = (item: string): boolean =>
    !!pack.items[item]?.fuel && kindleChance([...stock, { item, count: 1 }], pack) === null;
  return kindleChance(stock, pack) !== null && finds.some((item) => (target ?? item) === item && lights(item));
}

/** W5.5: a fire for the night, where none would last until then and one can be had. */
function withNightFire(sheet: OrderSheet, { state, pack, body, stock }: Planner): OrderSheet {
  const { fire } = siteOf(state.world, body.at);
  if (tendsFire(sheet) || phaseOf(fire, SLOTS.indexOf('night')) !== 'out') return sheet;
  const worker = wandererAtWork(state, body.id);
  const fuelled = [actionIn(sheet, 'morning'), actionIn(sheet, 'day')].some(
    (action) => isSearch(action.id) && bringsFuel(action, findsInReach(state, worker, action.id), stock, pack),
  );
  if (fuelled || kindleChance(stock, pack) === null) return withWood(sheet, 'night', 1);
  // W5.2: a fire that is kindled by day burns from the night.
  const tries = actionIn(sheet, 'day').id === 'rest' && !fuelBar(state, stock);
  return tries ? withAction(sheet, 'day', { id: 'kindle', wood: 1 }) : sheet;
}

/**
 * W5.5: puts an Action in a slot. Work that takes the place of the proposed Kindle moves that to the other slot of the
 * day, if it is free: from either, the fire lasts into the night. To rest in its place is to do without.
 */
export function keepingFire(sheet: OrderSheet, slot: Slot, action: Action, proposal: Proposal): OrderSheet {
  const changed = withAction(sheet, slot, action);
  const other = slot === 'day' ? 'morning' : 'day';
  const kindling = actionIn(sheet, slot);
  const ousted = slot !== 'night' && kindling.id === 'kindle' && actionIn(proposal.sheet, slot).id === 'kindle';
  const moves = ousted && !['kindle', 'rest'].includes(action.id) && actionIn(sheet, other).id === 'rest';
  // One who walks off would light it in one Place and spend the night in another.
  return moves && action.id !== 'sortie' && (action.id !== 'travel' || other === 'day')
    ? withAction(changed, other, kindling)
    : changed;
}

function onTheWay(moves: OrderSheet, habits: OrderSheet, { destination }: Person, planner: Planner): OrderSheet {
  const wanted = destination?.fire === 0 ? 0 : habits.fire?.night || (destination?.fire ?? 1);
  const { drink, eat, medicine, settlers } = habits;
  const wood = campWood(planner.state, moves, wanted, planner.body);
  return withWood({ ...moves, drink, eat, medicine, settlers }, 'night', wood);
}

/** The orders for the coming day, from the journey, the orders handed in `yesterday`, and what is at hand. */
export function proposeSheet(
  state: WastesState,
  person: Person,
  body: Wanderer,
  yesterday: OrderSheet | undefined,
): Proposal {
  const moves = movesAhead(state, person, body);
  const habits = yesterday ? withoutFates(yesterday) : person.standing.sheet;
  const walk = yesterday && !moves ? walkingOn(state, body, habits) : undefined;
  const walksOn = walk !== undefined && !sameMoves(walk.sheet, {});
  const planner = { state, pack: packOf(state), body, stock: moves || walksOn ? body.items : atHand(state, body.id) };
  const revisions: Revision[] = walk?.note ? [walk.note] : [];
  let sheet = walk?.sheet ?? habits;
  const revise = (revision: Revision, revised: OrderSheet): void => {
    if (!sameSheet(sheet, revised)) revisions.push(revision);
    sheet = revised;
  };
  if (moves) sheet = onTheWay(moves, habits, person, planner);
  for (const [revision, reviser] of REVISERS) revise(revision, reviser(sheet, planner));

  // A day that is repeated keeps its own fire, or its lack of one, and the first day is the player's to make.
  const afresh = yesterday ? !walksOn && !sameMoves(habits, {}) : state.world.day > body.began.day && !sheet.leg;
  if (!moves && afresh) sheet = withNightFire(sheet, planner);
  const given = Object.entries(sheet).filter(([, order]) => order !== undefined);
  return {
    sheet: Object.fromEntries(given),
    from: moves ? 'journey' : yesterday ? 'yesterday' : 'standing',
    revisions,
  };
}
