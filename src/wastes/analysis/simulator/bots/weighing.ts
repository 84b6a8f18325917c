import { chanceProbability } from '../../../../dice/chance.ts';
import type { Stake } from '../../../rules/stories/stakes.ts';
import type { Effort } from '../../../ruleset/index.ts';
import type { PossibilityView } from '../../../view/types.ts';
import type { Outlook } from './chores.ts';
import { billOf, worthOfShifts } from './wants.ts';

const ACTION_WORTH: Readonly<Record<Effort, number>> = { calm: 1, simple: 1.5, heavy: 2.5 };
const SETTLER_WORTH = 4;
const WAY_WORTH = 2;
const FATE_WORTH = 6;
const REPUTATION_WORTH = 1;

/** What a thing is worth that the bot has enough of: it may want one later, and gear is hard to come by again. */
const SPARE_WORTH = { gear: 4, other: 0.6 };

export function sureness({ chance }: PossibilityView): number {
  return chance === undefined ? 1 : chanceProbability(typeof chance === 'number' ? [chance] : chance);
}

function priceOf(things: Stake['gain'], { look, wants }: Outlook, parting: boolean): number {
  return billOf(things ?? {}).reduce((sum, [id, count]) => {
    const { weapon, warm, tool, compass } = look.pack.items[id] ?? {};
    const spare = SPARE_WORTH[parting && (weapon || warm || tool || compass) ? 'gear' : 'other'];
    return sum + (parting ? Math.min(count, look.counts[id] ?? 0) : count) * Math.max(spare, wants(id));
  }, 0);
}

export function worthOfStake(stake: Stake | undefined, outlook: Outlook): number {
  if (!stake) return 0;
  const { gain, lose, states, diseaseRisk = 0, reputation = 0, settler, settlerLeaves, grantFate, battle } = stake;
  return (
    priceOf(gain, outlook, false) -
    priceOf(lose, outlook, true) -
    Math.min(stake.food ?? 0, outlook.has.meals.length) *
      Math.max(SPARE_WORTH.other, outlook.wants(outlook.has.meals[0] ?? '')) +
    (stake.ways ?? []).reduce((sum, { opens }) => sum + (opens ? WAY_WORTH : -WAY_WORTH), 0) +
    worthOfShifts(outlook.look, states) +
    worthOfShifts(outlook.look, { disease: diseaseRisk / 6 }) +
    reputation * REPUTATION_WORTH +
    (outlook.look.body.home ? SETTLER_WORTH * (Number(!!settler) - Number(!!settlerLeaves)) : 0) +
    (grantFate ? FATE_WORTH : 0) -
    (battle ? outlook.fear : 0)
  );
}

/** What a possibility is worth by the stakes that a player is shown (W9.7). One that shows none counts only its cost. */
export function worthOfPossibility(possibility: PossibilityView, outlook: Outlook): number {
  const { spend, action, stakes } = possibility;
  const odds = sureness(possibility);
  return (
    odds * worthOfStake(stakes?.success, outlook) +
    (1 - odds) * worthOfStake(stakes?.failure, outlook) -
    priceOf(spend, outlook, true) -
    (action ? ACTION_WORTH[action] : 0)
  );
}
