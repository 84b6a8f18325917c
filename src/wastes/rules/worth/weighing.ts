import { chanceProbability } from '../../../dice/chance.ts';
import type { ActionRule, Effort, Possibility } from '../../ruleset/index.ts';
import { rulesetOf } from '../../ruleset/index.ts';
import { oddsOfResults } from '../actions/pack-actions.ts';
import { penaltyOf, stageOfRole } from '../states.ts';
import type { Stake, Stakes } from '../stories/stakes.ts';
import type { Belongings, Means } from './belongings.ts';
import { billOf, type Wants, worthOfShifts } from './wants.ts';

/** How a bot, or the automatic Guide in a player's place, weighs a choice. */
export interface Appraisal<Seen extends Means = Means> {
  readonly look: Seen;
  readonly has: Belongings;
  readonly wants: Wants;
  /** The worth that they would give up to avoid a sure Battle. */
  readonly fear: number;
}

/** What the day's ordinary work would have brought in the same slot. */
export const ACTION_WORTH: Readonly<Record<Effort, number>> = { calm: 1, simple: 1.5, heavy: 2.5 };
export const FATE_WORTH = 6;
const SETTLER_WORTH = 4;
const WAY_WORTH = 2;
const REPUTATION_WORTH = 1;

/** What a thing is worth that one has enough of: it may be wanted later, and gear is hard to come by again. */
const SPARE_WORTH = { gear: 4, other: 0.6 };

/** What a careful player would give up to avoid a sure Battle: more when already hurt. */
export function fearOf({ pack, states }: Means): number {
  return 2 + 3 * stageOfRole(rulesetOf(pack), states, 'wounds');
}

type Terms = Pick<Possibility, 'spend' | 'action' | 'chance'> & { readonly stakes?: Stakes | undefined };

export function sureness({ chance }: Terms): number {
  return chance === undefined ? 1 : chanceProbability(typeof chance === 'number' ? [chance] : chance);
}

function priceOf(things: Stake['gain'], { look, wants }: Appraisal, parting: boolean): number {
  if (!things) return 0;
  return billOf(things).reduce((sum, [id, count]) => {
    const { weapon, warm, tool, compass } = look.pack.items[id] ?? {};
    const spare = SPARE_WORTH[parting && (weapon || warm || tool || compass) ? 'gear' : 'other'];
    return sum + (parting ? Math.min(count, look.counts[id] ?? 0) : count) * Math.max(spare, wants(id));
  }, 0);
}

export function worthOfStake(stake: Stake | undefined, appraisal: Appraisal): number {
  if (!stake) return 0;
  const { look, has, wants, fear } = appraisal;
  const { gain, lose, states, diseaseRisk = 0, reputation = 0, settler, settlerLeaves, grantFate, battle } = stake;
  return (
    priceOf(gain, appraisal, false) -
    priceOf(lose, appraisal, true) -
    Math.min(stake.food ?? 0, has.meals.length) * Math.max(SPARE_WORTH.other, wants(has.meals[0] ?? '')) +
    (stake.ways ?? []).reduce((sum, { opens }) => sum + (opens ? WAY_WORTH : -WAY_WORTH), 0) +
    worthOfShifts(look, states) +
    worthOfShifts(look, { disease: diseaseRisk / 6 }) +
    reputation * REPUTATION_WORTH +
    (look.settled ? SETTLER_WORTH * (Number(!!settler) - Number(!!settlerLeaves)) : 0) +
    (grantFate ? FATE_WORTH : 0) -
    (battle ? fear : 0)
  );
}

/** What a possibility is worth by the stakes that a player is shown (W9.7). One that shows none counts only its cost. */
export function worthOfPossibility(possibility: Terms, appraisal: Appraisal): number {
  const { spend, action, stakes } = possibility;
  const odds = sureness(possibility);
  return (
    odds * worthOfStake(stakes?.success, appraisal) +
    (1 - odds) * worthOfStake(stakes?.failure, appraisal) -
    priceOf(spend, appraisal, true) -
    (action ? ACTION_WORTH[action] : 0)
  );
}

/** What an Action that a pack describes may be expected to bring, less its price. The slot itself is not counted. */
export function worthOfAction(rule: ActionRule, appraisal: Appraisal): number {
  const { pack, states } = appraisal.look;
  return oddsOfResults(rule, penaltyOf(rulesetOf(pack), states, rule.id)).reduce(
    (sum, { odds, result }) => sum + odds * worthOfStake(result, appraisal),
    -priceOf(rule.spend, appraisal, true),
  );
}
