import type { Telling, WastesState } from '../../model/campaign.ts';
import { rulesetIn } from '../../model/house.ts';
import { handlingOf } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import { entryOf, type Outcome, type Possibility } from '../../ruleset/index.ts';
import { isHidden } from '../states.ts';

type Tangible = 'gain' | 'lose' | 'states' | 'diseaseRisk' | 'reputation' | 'settler' | 'settlerLeaves' | 'recipe';

/** What a player may know of an outcome beforehand: neither its words, nor what it will be remembered by. */
export interface Stake extends Pick<Outcome, Tangible | 'reveal' | 'grantFate' | 'battle'> {
  readonly remembered?: true;
  /** It leads to another scene. */
  readonly goesOn?: true;
  readonly victory?: Stake;
}

export interface Stakes {
  readonly success: Stake;
  readonly failure?: Stake;
}

function stakeOf(state: WastesState, outcome: Outcome): Stake {
  const { gain, lose, diseaseRisk, settler, settlerLeaves, recipe, reveal, grantFate, battle, victory } = outcome;
  const ruleset = rulesetIn(state);
  const states = Object.entries(outcome.states ?? {}).filter(
    ([id]) => ruleset.states.get(id) && !isHidden(ruleset, id),
  );
  const stake: Stake = {
    ...{ gain, lose, settler, settlerLeaves, recipe, reveal, grantFate, battle },
    states: states.length > 0 ? Object.fromEntries(states) : undefined,
    diseaseRisk: ruleset.roles.disease ? diseaseRisk : undefined,
    reputation: isOn(state, 'reputation') ? outcome.reputation : undefined,
    remembered: outcome.set ? true : undefined,
    goesOn: outcome.next ? true : undefined,
    victory: victory && stakeOf(state, victory),
  };
  return Object.fromEntries(Object.entries(stake).filter(([, value]) => value));
}

/** W9.7. A person who leads a Story hints as much as they like, and what they have written is their secret. */
export function stakesOf(state: WastesState, { story, added }: Telling, possibility: Possibility): Stakes | undefined {
  const isPacks =
    story !== null &&
    entryOf(state.pack.stories, story) &&
    !entryOf(state.house.stories, story) &&
    !added.includes(possibility);
  if (possibility.blind || !isPacks || !isOn(state, 'stakes') || handlingOf(state, 'stories') !== 'auto')
    return undefined;
  const { outcome, failure } = possibility;
  return { success: stakeOf(state, outcome), ...(failure && { failure: stakeOf(state, failure) }) };
}
