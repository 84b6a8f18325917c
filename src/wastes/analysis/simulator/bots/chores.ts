import { chanceProbability } from '../../../../dice/chance.ts';
import { memo } from '../../../../game/memo.ts';
import { toilOf } from '../../../day/dusk.ts';
import type { Place } from '../../../model/campaign.ts';
import { readAction, type WrittenAction } from '../../../model/orders.ts';
import { penaltyOf } from '../../../rules/states.ts';
import { workTableOf } from '../../../rules/work/finding.ts';
import { type Bill, recipesOf, worthOf } from '../../../rules/worth/wants.ts';
import { type Appraisal, worthOfAction } from '../../../rules/worth/weighing.ts';
import { type ActionRule, findsOf, WORKS, type Work, type WorkTable } from '../../../ruleset/index.ts';
import type { Look } from './look.ts';

/** Something worth a slot or two of daylight. */
export interface Chore {
  readonly actions: readonly WrittenAction[];
  readonly worth: number;
}

export type Outlook = Appraisal<Look>;

const FACES = [1, 2, 3, 4, 5, 6];
const meansByBonus = memo((_table: WorkTable) => new Map<number, Bill>());

function meansOf(table: WorkTable, bonus: number): Bill {
  const known = meansByBonus(table).get(bonus);
  if (known) return known;
  const sums = new Map<string, number>();
  for (const [item, count] of FACES.flatMap((face) => Object.entries(findsOf(table, face + bonus)))) {
    sums.set(item, (sums.get(item) ?? 0) + count / FACES.length);
  }
  const means = [...sums];
  meansByBonus(table).set(bonus, means);
  return means;
}

export function workAt(place: Place, wearOf: (work: Work) => number, { look, has, wants, fear }: Outlook): Chore[] {
  const chores: Chore[] = [];
  for (const work of WORKS) {
    const table = workTableOf(look.pack, place, work);
    if (!table || look.bar(work)) continue;
    const means = meansOf(table, has.tools[work] - penaltyOf(look.ruleset, look.body.states, work) - wearOf(work));
    const danger = table.battle ? chanceProbability([table.battle]) : 0;
    chores.push({ actions: [work], worth: worthOf(means, wants) - danger * fear });
  }
  return chores;
}

export function workHere(outlook: Outlook): Chore[] {
  const { look } = outlook;
  return workAt(look.place, (work) => look.wear(work), outlook);
}

const LEAST_WORTH = 0.15;

export function crafts({ look, wants }: Outlook): Chore[] {
  const chores: Chore[] = [];
  if (look.bar('craft')) return chores;
  for (const { id, makes, count, from } of recipesOf(look.pack)) {
    const made = count * wants(makes);
    if (made > LEAST_WORTH && !look.craftBar(id))
      chores.push({ actions: [{ craft: id }], worth: made - worthOf(from, wants) });
  }
  return chores;
}

function described(outlook: Outlook, rules: readonly ActionRule[]): Chore[] {
  return rules
    .filter(({ id, builtIn }) => !builtIn && !outlook.look.bar(id))
    .map((rule) => ({ actions: [rule.id], worth: worthOfAction(rule, outlook) }));
}

/** The Actions that a pack describes, by the things and States that they may change. */
export function houseChores(outlook: Outlook): Chore[] {
  return described(outlook, outlook.look.ruleset.actions.all);
}

/** W9.8: the better of the day's opportunities. */
export function opportunity(outlook: Outlook): Chore[] {
  return described(outlook, outlook.look.opportunities)
    .sort((one, other) => other.worth - one.worth)
    .slice(0, 1);
}

const DAYLIGHT_SLOTS = 2;

/** The two daylight slots, filled with the worthiest chores in play within an `effort` (W4.3), and with Rest. */
export function fillDay({ ruleset }: Look, chores: readonly Chore[], effort: number): WrittenAction[] {
  const actions: WrittenAction[] = [];
  let left = effort;
  let crafted = false;
  const perSlot = (chore: Chore): number => chore.worth / chore.actions.length;
  for (const chore of chores
    .filter(({ worth }) => worth > LEAST_WORTH)
    .sort((one, other) => perSlot(other) - perSlot(one))) {
    if (actions.length + chore.actions.length > DAYLIGHT_SLOTS) continue;
    const ids = chore.actions.map((action) => readAction(action).id);
    const toil = ids.reduce((sum, id) => sum + toilOf(ruleset, id), 0);
    // Two crafts may count on the same materials.
    const isCraft = ids.includes('craft');
    if (toil > left || (isCraft && crafted) || !ids.every((id) => ruleset.actions.get(id))) continue;
    actions.push(...chore.actions);
    left -= toil;
    crafted ||= isCraft;
  }
  while (actions.length < DAYLIGHT_SLOTS) actions.push('rest');
  return actions;
}

/** These Actions and then Sleep, less any that the pack has left out. */
export function untilSleep({ ruleset }: Look, daylight: readonly WrittenAction[]): WrittenAction[] {
  return [...daylight, 'sleep'].filter((action) => ruleset.actions.get(readAction(action).id));
}
