import { stateBar } from '../../rules/states.ts';
import { ACTION_WORTH, worthOfAction } from '../../rules/worth/weighing.ts';
import { entryOf, meets, type OpportunityRule, type Pack, rulesetOf, type Situation } from '../../ruleset/index.ts';
import { appraise } from './appraisal.ts';
import { CLOSE_CALL } from './dilemmas.ts';
import { comesUp, type Draw, drawByWeight } from './draw.ts';
import { type GuideMemory, isVeteran, ownDay } from './memory.ts';
import { isQuiet, TUTORIAL_DAYS } from './pacing.ts';

/** What is left of the weight of one that has been shown before, that would not tempt, or that is no match for the first. */
const UNLIKELY = 0.1;

function resultsOf({ roll = [], outcome }: OpportunityRule): OpportunityRule['outcome'][] {
  return [...roll.map((row) => row.outcome), outcome];
}

function fits(rule: OpportunityRule, now: Situation, memory: GuideMemory, pack: Pack): boolean {
  const shown = entryOf(memory.opportunities ?? {}, rule.id);
  return (
    (shown === undefined || now.day - shown >= (rule.repeatDays ?? pack.pacing.repeatDays)) &&
    meets(rule.when, now, pack.items) &&
    meets({ items: rule.spend }, now, pack.items) &&
    !stateBar(rulesetOf(pack), now.states, rule.id) &&
    !resultsOf(rule).some(
      ({ battle, settler = '' }) => (battle && isQuiet(memory, now, pack)) || now.household?.includes(settler),
    )
  );
}

/** The thing that it brings most of. Two that bring the same would be a sum to do, and no choice. */
function prizeOf(rule: OpportunityRule, { items }: Pack): string | undefined {
  const [[id] = []] = resultsOf(rule)
    .flatMap(({ gain = {} }) => Object.entries(gain))
    .sort((one, other) => other[1] - one[1]);
  return id !== undefined && items[id]?.food ? 'food' : id;
}

/** W9.8: the two opportunities of this dawn, or none. Both should tempt this wanderer, and about equally. */
export function pickOpportunities(now: Situation, memory: GuideMemory, pack: Pack, draw: Draw): string[] {
  const learning = ownDay(memory, now.day) < TUTORIAL_DAYS && !isVeteran(memory, pack);
  if (learning || !comesUp(pack.pacing.opportunityPercent ?? 0, 'any', draw)) return [];
  const appraisal = appraise(now, pack);
  const fitting = rulesetOf(pack)
    .opportunities.all.filter((rule) => fits(rule, now, memory, pack))
    .map((rule) => {
      const gain = worthOfAction(rule, appraisal) - ACTION_WORTH[rule.effort];
      const known = entryOf(memory.opportunities ?? {}, rule.id) !== undefined;
      return { rule, gain, weight: rule.weight * (gain > 0 ? 1 : UNLIKELY) * (known ? UNLIKELY : 1) };
    });
  const first = drawByWeight(fitting, ({ weight }) => weight, 'first', draw);
  if (!first) return [];
  const prize = prizeOf(first.rule, pack);
  const second = drawByWeight(
    fitting.filter(({ rule }) => rule !== first.rule && (!prize || prizeOf(rule, pack) !== prize)),
    ({ gain, weight }) => weight * (Math.abs(gain - first.gain) <= CLOSE_CALL ? 1 : UNLIKELY),
    'second',
    draw,
  );
  return second ? [first.rule.id, second.rule.id] : [first.rule.id];
}
