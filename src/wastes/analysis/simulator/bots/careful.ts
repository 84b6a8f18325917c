import { memo } from '../../../../game/memo.ts';
import type { WastesCommand } from '../../../model/commands.ts';
import { DIRECTIONS, keyOf, type PlaceKey, stepFrom } from '../../../model/grid.ts';
import { type OrderSheet, readAction } from '../../../model/orders.ts';
import { spareOf } from '../../../rules/work/stowing.ts';
import { belongingsOf } from '../../../rules/worth/belongings.ts';
import { billOf, homeReserves, type Wants, wantsOf } from '../../../rules/worth/wants.ts';
import { fearOf } from '../../../rules/worth/weighing.ts';
import type { Pack } from '../../../ruleset/index.ts';
import type { Bot, MakeBot } from './bot.ts';
import { carefulAnswer, convalescence, easyEffort } from './caution.ts';
import {
  type Chore,
  crafts,
  fillDay,
  houseChores,
  type Outlook,
  opportunity,
  untilSleep,
  workAt,
  workHere,
} from './chores.ts';
import { meal, nightFire } from './habits.ts';
import type { Look } from './look.ts';
import { braced, defenceWorth, scoutingWorth, stockpiling } from './preparing.ts';

/** One who is well and has some days' food builds rather than take a slight opportunity. */
const BUILD_WORTH = { pressed: 1.5, atEase: 2.5 };
const EASY_MEALS = 5;
const SCOUT_WORTH = 1.2;
const HARSH_WAY = 2;
const SEED_WORTH = 5;
const URGENT = 9;

/** The structures that are not among those `built`, and what a bot makes of them. */
const plansOf = memo((pack: Pack) =>
  memo((built: readonly string[]) => {
    const unbuilt = Object.entries(pack.structures)
      .filter(([id]) => !built.includes(id))
      .map(([id, structure]) => ({
        id,
        structure,
        feeds: Object.keys(structure.yields ?? {}).some((item) => pack.items[item]?.food),
        burnt: billOf(structure.cost).reduce((sum, [item, count]) => sum + (pack.items[item]?.fuel ? count : 0), 0),
      }));
    /** One step's materials for each. */
    const materials = new Map<string, number>();
    for (const [item, count] of unbuilt.flatMap(({ structure }) => billOf(structure.cost)))
      materials.set(item, Math.max(count + 1, materials.get(item) ?? 0));
    /** What those that yield food are made of, which is not for eating. */
    const seed = unbuilt
      .filter(({ feeds, structure }) => feeds && !structure.needs)
      .flatMap(({ structure }) => Object.keys(structure.cost).filter((item) => !pack.items[item]?.water));
    const tools = unbuilt.flatMap(({ structure }) => Object.keys(structure.needs?.items ?? {}));
    return { unbuilt, materials, seed, tools };
  }),
);

/** What is begun comes first, then what feeds. It never builds with the wood for tonight's fire. */
function building({ look, has }: Outlook, prepares: boolean): Chore[] {
  const { pack, site } = look;
  const atEase = has.meals.length >= EASY_MEALS && Object.values(look.body.states).every((stage) => stage < 2);
  return plansOf(pack)(site.structures)
    .unbuilt.filter(({ id, burnt }) => (burnt === 0 || has.dryFuel > burnt) && !look.buildBar(id))
    .map(({ id, structure, feeds }) => ({
      actions: [{ build: id }],
      worth:
        BUILD_WORTH[atEase ? 'atEase' : 'pressed'] +
        (site.works[id] ? 0.5 : 0) +
        (feeds ? 2 : 0) +
        (structure.warm ? 0.3 : 0) +
        (prepares ? defenceWorth(look, id) : 0),
    }));
}

/** Getting well, treating a Wound, and lighting a fire that takes an Action. */
export function upkeep({ look, has }: Outlook): Chore[] {
  const chores = convalescence(look, has);
  if (look.stage('wounds') > 0) chores.push({ actions: ['treat'], worth: has.unitsWith('bandage') > 0 ? URGENT : 1 });
  if (look.kindleChance !== null && look.units('dryFirst') > 0) chores.push({ actions: [{ kindle: 2 }], worth: 2 });
  return chores;
}

/** A player cannot see a neighbour's wear, so the bot leaves each one fallow for a few days. */
function sorties(outlook: Outlook, lastWorked: ReadonlyMap<PlaceKey, number>, prepares: boolean): Chore[] {
  const { look } = outlook;
  const { at, scouted } = look.body;
  if (!look.site.shelter) return [];
  if (!scouted.includes(keyOf(at)))
    return [{ actions: ['scout'], worth: SCOUT_WORTH + (prepares ? scoutingWorth(look) : 0) }];
  if (look.switches.sortie !== 'round-trip') return [];
  const chores: Chore[] = [];
  for (const sortie of DIRECTIONS) {
    const place = look.seen(stepFrom(at, sortie));
    const easy = place?.terrain === 'plain' || place?.terrain === 'road';
    // Worth nothing by itself, but it may answer a hardship.
    chores.push({ actions: [{ sortie }, 'rest'], worth: easy ? 0 : -HARSH_WAY });
    if (!place || !easy) continue;
    const wear = look.day - (lastWorked.get(keyOf(place.at)) ?? -99) < 3 ? 1 : 0;
    const curiosity = place.landmark && !place.visited ? 2 : 0;
    for (const work of workAt(place, () => wear, outlook))
      chores.push({ actions: [{ sortie }, ...work.actions], worth: work.worth + curiosity });
  }
  return chores;
}

function settlerOrders({ settlerActions, ruleset }: Look, chores: readonly Chore[]): Pick<OrderSheet, 'settlers'> {
  if (settlerActions === 0) return {};
  const work = chores
    .toSorted((one, other) => other.worth - one.worth)
    .flatMap(({ actions }) => actions)
    .filter((action) => ruleset.actions.get(readAction(action).id)?.settlers);
  if (work.length === 0) return {};
  return {
    settlers: Array.from({ length: settlerActions }, (_, index) => ({ action: work[index % work.length] ?? 'gather' })),
  };
}

export function outlookOf(look: Look, prepares: boolean = false): Outlook {
  const has = belongingsOf(look);
  const reserves = homeReserves(look.settlers, look.safeWater);
  const { materials, seed, tools } = plansOf(look.pack)(look.site.structures);
  const plain = wantsOf(look, has, prepares ? stockpiling(look, reserves) : reserves, materials);
  const sought = [...seed, ...tools.filter((tool) => !look.counts[tool])];
  const wants: Wants = (item) => (sought.includes(item) ? Math.max(SEED_WORTH, plain(item)) : plain(item));
  return { look, has, wants, fear: fearOf(look) };
}

function homesteader({ makesSorties, prepares }: Record<'makesSorties' | 'prepares', boolean>): MakeBot {
  return (pick): Bot => {
    const lastWorked = new Map<PlaceKey, number>();
    return {
      errand(look): WastesCommand | null {
        const { body, site, pack } = look;
        const wanderer = body.id;
        if (!body.home && !look.settleBar) return { type: 'settle', wanderer };
        // Settlers and structures draw on the store alone.
        if (!site.shelter || (look.settlers === 0 && site.structures.length === 0)) return null;
        const items = spareOf(body.items, pack);
        return Object.keys(items).length > 0
          ? { type: 'move-items', wanderer, from: 'pack', to: 'store', items }
          : null;
      },
      sheet(look): OrderSheet {
        const outlook = outlookOf(look, prepares);
        const work = [...workHere(outlook), ...houseChores(outlook)];
        const chores = [
          ...upkeep(outlook),
          ...work,
          ...crafts(outlook),
          ...opportunity(outlook),
          ...building(outlook, prepares),
          ...(makesSorties ? sorties(outlook, lastWorked, prepares) : []),
        ];
        const actions = fillDay(look, prepares ? braced(outlook, chores) : chores, easyEffort(look));
        const sortie = actions[0] && readAction(actions[0]).direction;
        if (sortie) lastWorked.set(keyOf(stepFrom(look.body.at, sortie)), look.day);
        return {
          actions: untilSleep(look, actions),
          ...nightFire(look, false),
          ...meal(look, outlook.has),
          ...settlerOrders(look, work),
        };
      },
      answer: (prompt, look) => carefulAnswer(prompt, outlookOf(look, prepares), pick),
    };
  };
}

/** Makes a home at the start, keeps a week's food and a fire each night, builds, works the Places around, and prepares for hardships. */
export const careful: MakeBot = homesteader({ makesSorties: true, prepares: true });

/** As careful, but each day is the best that it knows for that day alone: it heeds no omen. */
export const heedless: MakeBot = homesteader({ makesSorties: true, prepares: false });

/** As careful, but never takes a step from the spring. */
export const sitter: MakeBot = homesteader({ makesSorties: false, prepares: true });
