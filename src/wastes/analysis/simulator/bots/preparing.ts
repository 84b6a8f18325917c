import { readAction } from '../../../model/orders.ts';
import type { Looming } from '../../../rules/stories/tidings.ts';
import { type HardshipAnswer, isWindfall } from '../../../ruleset/index.ts';
import type { Chore, Outlook } from './chores.ts';
import type { Look } from './look.ts';
import { billOf, type Wants, worthOf, worthOfShifts } from './wants.ts';

const STOCKPILE_WORTH = 2;
const DEFENCE_WORTH = 3;
const ANSWER_WORTH = 12;

/** The announced hardships for which no answer is ready yet. */
function unanswered(look: Look): Looming[] {
  return look.hardships.filter((looming) => !isWindfall(looming.rule) && !look.readiness(looming).includes('ready'));
}

/** Raises the worth of what a hardship will take, by the first answer that asks for things to spend, and of its fires. */
export function stockpiling(look: Look, wants: Wants): Wants {
  const short = new Set<string>();
  let [food, fuel] = [false, false];
  for (const looming of unanswered(look)) {
    const paid = looming.rule.answers.find((answer) => !answer.needs?.flags && (answer.spend ?? answer.food));
    const days = looming.to - Math.max(looming.from, look.day) + 1;
    // One more of each for every day, since the fire and the meal draw on the same store.
    for (const [item, count] of billOf(paid?.spend ?? {}))
      if ((look.counts[item] ?? 0) < (count + 1) * days) short.add(item);
    food ||= paid?.food !== undefined && look.units('meals') < (paid.food + 1) * days;
    fuel ||= looming.rule.answers.some(({ needs }) => needs?.nightFire) && look.units('dryFirst') < 2 * days;
  }
  const { items } = look.pack;
  const isShort = (item: string): boolean =>
    short.has(item) || (food && !!items[item]?.food?.order) || (fuel && items[item]?.fuel === 'dry');
  return (item) => (isShort(item) ? Math.max(STOCKPILE_WORTH, wants(item)) : wants(item));
}

/** What it is worth to go on with a structure that answers a hardship, if a step a day would finish it in time. */
export function defenceWorth(look: Look, id: string): number {
  const left = (look.pack.structures[id]?.steps ?? 0) - (look.site.works[id] ?? 0);
  const answers = ({ from, rule }: Looming): boolean =>
    left <= from - look.day + 1 && rule.answers.some(({ needs }) => needs?.structures?.includes(id));
  return unanswered(look).some(answers) ? DEFENCE_WORTH : 0;
}

/** W7.9: what it is worth to scout now, for a hardship that sorties will answer. */
export function scoutingWorth(look: Look): number {
  const answers = ({ rule }: Looming): boolean => rule.answers.some(({ needs }) => needs?.did?.includes('sortie'));
  return unanswered(look).some(answers) ? DEFENCE_WORTH : 0;
}

/** The best of the chores that an answer asks for. Null if it asks for none, and undefined if none can be done. */
function choreFor(look: Look, { needs }: HardshipAnswer, chores: readonly Chore[]): Chore | null | undefined {
  if (needs?.leg || needs?.slept === false) return undefined;
  if (needs?.calm) return { actions: ['rest', 'rest'], worth: 0 };
  const asked = needs?.did;
  if (!asked) return null;
  const idle = asked.filter((id) => look.ruleset.actions.get(id)?.effort === 'calm' && !look.bar(id));
  return [...chores, ...idle.map((id): Chore => ({ actions: [id], worth: 0 }))]
    .filter(({ actions }) => actions.some((action) => asked.includes(readAction(action).id)))
    .sort((one, other) => other.worth - one.worth)[0];
}

/** The day's chores, with the one that meets each of today's hardships put first, and a windfall's reward added. */
export function braced({ look, wants }: Outlook, chores: readonly Chore[]): readonly Chore[] {
  let weighed = chores;
  for (const looming of look.hardships.filter(({ from }) => from <= look.day)) {
    const readiness = look.readiness(looming);
    for (const [index, answer] of looming.rule.answers.entries()) {
      const chore = readiness[index] === 'lacking' ? undefined : choreFor(look, answer, weighed);
      if (chore === undefined) continue;
      if (chore === null) break;
      const { gain = {}, states } = answer.outcome;
      const more = isWindfall(looming.rule)
        ? worthOf(billOf(gain), wants) + worthOfShifts(look, states)
        : ANSWER_WORTH * chore.actions.length;
      weighed = [...weighed.filter((other) => other !== chore), { ...chore, worth: chore.worth + more }];
      break;
    }
  }
  return weighed;
}
