import { readAction } from '../../../model/orders.ts';
import type { Looming } from '../../../rules/stories/tidings.ts';
import type { Reserves } from '../../../rules/worth/wants.ts';
import { worthOfStake } from '../../../rules/worth/weighing.ts';
import { type HardshipAnswer, isWindfall } from '../../../ruleset/index.ts';
import type { Chore, Outlook } from './chores.ts';
import type { Look } from './look.ts';

const DEFENCE_WORTH = 1;

/** What befalls the unready comes day after day, so each day of it is worse than it looks alone. */
const DREAD = 2;

function threats(look: Look): Looming[] {
  return look.hardships.filter(({ rule }) => !isWindfall(rule));
}

/** Its reserves, and the food and wood that the announced hardships will take by the first answer that it can count on. */
export function stockpiling(look: Look, reserves: Reserves): Reserves {
  let { food, fuel } = reserves;
  for (const looming of threats(look)) {
    const readiness = look.readiness(looming);
    const answer = looming.rule.answers.find(({ needs }, index) => readiness[index] !== 'lacking' && !needs?.leg);
    const { lose, food: lost = 0 } = answer?.outcome ?? looming.rule.otherwise;
    const days = looming.to - Math.max(looming.from, look.day) + 1;
    const burnt = Object.entries({ ...lose, ...answer?.spend }).filter(([id]) => look.pack.items[id]?.fuel);
    food += days * (lost + (answer?.food ?? 0));
    fuel += days * burnt.reduce((sum, [, count]) => sum + count, 0);
  }
  return { ...reserves, food, fuel };
}

/** What it is worth to go on with a structure that answers a hardship, if a step a day would finish it in time. */
export function defenceWorth(look: Look, id: string): number {
  const left = (look.pack.structures[id]?.steps ?? 0) - (look.site.works[id] ?? 0);
  const answers = ({ from, rule }: Looming): boolean =>
    left <= from - look.day + 1 && rule.answers.some(({ needs }) => needs?.structures?.includes(id));
  return threats(look).some(answers) ? DEFENCE_WORTH : 0;
}

/** W7.9: what it is worth to scout now, for a hardship that sorties will answer. */
export function scoutingWorth(look: Look): number {
  const answers = ({ rule }: Looming): boolean => rule.answers.some(({ needs }) => needs?.did?.includes('sortie'));
  return threats(look).some(answers) ? 2 * DEFENCE_WORTH : 0;
}

/** The chores of which any one would make an answer hold; null if it needs none. */
function choresFor(look: Look, { needs }: HardshipAnswer, chores: readonly Chore[]): readonly Chore[] | null {
  if (needs?.leg || needs?.slept === false || (needs?.nightFire && look.units('dryFirst') === 0)) return [];
  // Sleep is the third Calm Action.
  if (needs?.calm) return [{ actions: Array(needs.calm - 1).fill('rest'), worth: 0 }];
  const asked = needs?.did;
  if (!asked) return null;
  const idle = asked.filter((id) => look.ruleset.actions.get(id)?.effort === 'calm' && !look.bar(id));
  return [...chores, ...idle.map((id): Chore => ({ actions: [id], worth: 0 }))].filter(({ actions }) =>
    actions.some((action) => asked.includes(readAction(action).id)),
  );
}

/** The day's chores, each worth more by what it would save of today's hardships, or gain of a windfall. */
export function braced(outlook: Outlook, chores: readonly Chore[]): readonly Chore[] {
  const { look } = outlook;
  const worthOf = ({ outcome, spend: lose, food }: HardshipAnswer): number =>
    worthOfStake(outcome, outlook) + worthOfStake({ lose, food }, outlook);
  let weighed = chores;
  for (const looming of look.hardships.filter(({ from }) => from <= look.day)) {
    const readiness = look.readiness(looming);
    const open = looming.rule.answers
      .filter((_, index) => readiness[index] !== 'lacking')
      .map((answer) => ({ answer, ways: choresFor(look, answer, weighed) }));
    const unbidden = open.find(({ ways }) => ways === null);
    const { otherwise } = looming.rule;
    const anyway = unbidden ? worthOf(unbidden.answer) : DREAD * worthOfStake(otherwise, outlook);
    // An answer that stands after the one that holds unbidden would never be taken.
    const { answer, ways } = open.find((each) => each === unbidden || each.ways?.length) ?? {};
    if (!answer || !ways) continue;
    const saved = worthOf(answer) - anyway;
    weighed = [
      ...weighed.filter((chore) => !ways.includes(chore)),
      ...ways.map((chore) => ({ ...chore, worth: chore.worth + saved })),
    ];
  }
  return weighed;
}
