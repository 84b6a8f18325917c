import type { Telling, WandererId, WastesState } from '../../model/campaign.ts';
import { kindsOf, rulesetIn } from '../../model/house.ts';
import { unitsIn, unitsOf } from '../../model/inventory.ts';
import { bodyOf, handlingOf } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import { type Counts, entryOf, type Outcome, type Possibility, type Text } from '../../ruleset/index.ts';
import { atHand } from '../items.ts';
import { isHidden } from '../states.ts';
import { payable } from './firewood.ts';
import { withinReputation } from './outcomes.ts';
import { hardshipsAhead } from './tidings.ts';

type Tangible =
  'gain' | 'lose' | 'food' | 'states' | 'diseaseRisk' | 'reputation' | 'settler' | 'settlerLeaves' | 'recipe';

/** An answer to a hardship. */
interface Way {
  readonly hardship: Text;
  readonly text: Text;
  readonly opens: boolean;
  /** What an opened way takes and yields, which the hardship's own card tells too. */
  readonly terms?: readonly Stake[];
}

/** What a player may know of an outcome beforehand: neither its words, nor what it will be remembered by. */
export interface Stake extends Pick<Outcome, Tangible | 'reveal' | 'grantFate' | 'battle' | 'promise'> {
  readonly ways?: readonly Way[];
  readonly remembered?: true;
  /** It leads to another scene. */
  readonly goesOn?: true;
  readonly victory?: Stake;
}

export interface Stakes {
  readonly success: Stake;
  readonly failure?: Stake;
}

/** The answers to announced hardships that these flags would open or close. */
function waysChangedBy(state: WastesState, wanderer: WandererId, set: readonly string[]): Way[] {
  const names = (flags: readonly string[] = []): boolean => flags.some((flag) => set.includes(flag));
  return hardshipsAhead(state, wanderer).flatMap(({ rule: { title, answers } }) =>
    answers
      .filter(({ needs }) => names(needs?.flags) || names(needs?.notFlags))
      .map(({ needs, text, spend, food, outcome }) => {
        const opens = names(needs?.flags);
        const terms = (): Stake[] => [
          { lose: spend, food },
          { ...stakeOf(state, wanderer, { ...outcome, set: undefined }), lose: outcome.lose, food: outcome.food },
        ];
        return { hardship: title, text, opens, ...(opens && { terms: terms() }) };
      }),
  );
}

export function stakeOf(state: WastesState, wanderer: WandererId, outcome: Outcome): Stake {
  const { gain, diseaseRisk, settler, settlerLeaves, recipe, reveal, grantFate, battle, promise, victory } = outcome;
  const ruleset = rulesetIn(state);
  const stock = atHand(state, wanderer);
  const ifAny = (entries: readonly (readonly [string, number])[]): Counts | undefined =>
    entries.some(([, by]) => by !== 0) ? Object.fromEntries(entries.filter(([, by]) => by !== 0)) : undefined;
  const repute = bodyOf(state, wanderer).reputation ?? 0;
  const ways = waysChangedBy(state, wanderer, outcome.set ?? []);
  const stake: Stake = {
    ...{ gain, settler, settlerLeaves, recipe, reveal, grantFate, battle, promise },
    lose: ifAny(
      Object.entries(payable(state, wanderer, outcome.lose) ?? {}).map(([id, count]) => [
        id,
        Math.min(count, unitsOf(stock, id)),
      ]),
    ),
    food: Math.min(outcome.food ?? 0, unitsIn(stock, kindsOf(ruleset.pack).meals)),
    states: ifAny(
      Object.entries(outcome.states ?? {}).filter(([id]) => ruleset.states.get(id) && !isHidden(ruleset, id)),
    ),
    diseaseRisk: ruleset.roles.disease ? diseaseRisk : undefined,
    reputation: isOn(state, 'reputation') ? withinReputation(repute + (outcome.reputation ?? 0)) - repute : undefined,
    ways: ways.length > 0 ? ways : undefined,
    remembered: outcome.set ? true : undefined,
    goesOn: outcome.next ? true : undefined,
    victory: victory && stakeOf(state, wanderer, victory),
  };
  return Object.fromEntries(Object.entries(stake).filter(([, value]) => value));
}

/** W9.7. A person who leads a Story hints as much as they like, and what they have written is their secret. */
export function stakesOf(
  state: WastesState,
  wanderer: WandererId,
  { story, added }: Telling,
  possibility: Possibility,
): Stakes | undefined {
  const isPacks =
    story !== null &&
    entryOf(state.pack.stories, story) &&
    !entryOf(state.house.stories, story) &&
    !added.includes(possibility);
  if (possibility.blind || !isPacks || !isOn(state, 'stakes') || handlingOf(state, 'stories') !== 'auto')
    return undefined;
  const { outcome, failure } = possibility;
  // A way that needs food cannot be had for less, so its price is not cut down below that.
  const told = (end: Outcome): Stake => {
    const stake = stakeOf(state, wanderer, end);
    const food = Math.min(end.food ?? 0, Math.max(stake.food ?? 0, possibility.needs?.food ?? 0));
    return { ...stake, ...(food > 0 && { food }) };
  };
  return { success: told(outcome), ...(failure && { failure: told(failure) }) };
}
