import type { Dice } from '../../../dice/dice.ts';
import { Decision } from '../../engine/decision.ts';
import type { Blow } from '../../model/battle.ts';
import type { Wanderer, WandererId, WastesState } from '../../model/campaign.ts';
import { bodyOf } from '../../model/roster.ts';
import { landBlow } from '../../rules/battle/blows.ts';
import { stateOfRole } from '../../rules/states.ts';
import type { Ruleset } from '../../ruleset/index.ts';
import { rehearsalContext } from './rehearsal.ts';

export type Came = 'hits' | 'fells' | 'scares' | 'robbed' | 'wounded' | 'crippled' | 'deathDie';

/** W4.2: the first stage of Wounds that bars some Actions or may kill. Infinity if none does. */
export function cripplingStage(ruleset: Ruleset): number {
  const effects = stateOfRole(ruleset, 'wounds')?.effects ?? [];
  return Math.min(...effects.flatMap(({ from, bars, deathDie }) => (bars || deathDie ? from : [])));
}

/** What passes between a wanderer and one rival in a round. Equal blows have equal names. */
export interface Blows {
  readonly name: string;
  readonly blows: readonly Omit<Blow, 'id'>[];
}

export function blowsOf(...dealt: (Omit<Blow, 'id'> | null)[]): Blows {
  const blows = dealt.filter((blow) => blow !== null);
  return { name: blows.reduce((name, { by, on, degree }) => `${name}${by} ${on} ${degree},`, ''), blows };
}

/** A wanderer after some of a round's blows have landed. */
export interface Aftermath {
  readonly body: Wanderer;
  readonly came: ReadonlySet<Came>;
  /** Where further blows lead, by their name. */
  readonly next: Map<string, Aftermath>;
}

/** A Death Die is noted and not followed. */
const SPARING: Dice = { face: (_, sides) => sides };

/** The ways that a round of the state's one Battle can leave a wanderer. Equal ones are one object, worked out once. */
export class Aftermaths {
  readonly untouched: Aftermath;
  readonly #state: WastesState;
  readonly #known = new Map<string, Aftermath>();

  constructor(state: WastesState, wanderer: WandererId) {
    this.#state = state;
    this.untouched = this.#merged(bodyOf(state, wanderer), new Set());
  }

  after(before: Aftermath, { name, blows }: Blows): Aftermath {
    const known = before.next.get(name);
    if (known) return known;
    const after = this.#land(before, blows);
    before.next.set(name, after);
    return after;
  }

  #land({ body, came: earlier }: Aftermath, blows: Blows['blows']): Aftermath {
    const { world } = this.#state;
    const state = { ...this.#state, world: { ...world, wanderers: { ...world.wanderers, [body.id]: body } } };
    const d = new Decision(state, rehearsalContext(SPARING));
    const came = new Set(earlier);
    for (const blow of blows) {
      const [battle] = d.world.battles;
      if (battle) landBlow(d, battle, { id: 0, ...blow });
      if (blow.by === body.id) came.add('hits');
    }
    for (const event of d.events) {
      if (event.type === 'left-battle' && blows.some(({ on }) => on === event.who)) {
        came.add('fells');
        if (event.exit === 'ran') came.add('scares');
      }
      if (event.type === 'blow-landed' && event.stolen) came.add('robbed');
      if (event.type === 'state-changed' && event.wanderer === body.id) {
        came.add('wounded');
        if (event.state === d.ruleset.roles.wounds && event.to >= cripplingStage(d.ruleset)) came.add('crippled');
      }
      if (event.type === 'death-die' && event.wanderer === body.id) came.add('wounded').add('crippled').add('deathDie');
    }
    return this.#merged(d.body(body.id), came);
  }

  /** Only Wounds and what is carried, which a thief may take, bear on the blows still to land. */
  #merged(body: Wanderer, came: ReadonlySet<Came>): Aftermath {
    const name = JSON.stringify([[...came].sort(), body.states, body.items]);
    const aftermath = this.#known.get(name) ?? { body, came, next: new Map() };
    this.#known.set(name, aftermath);
    return aftermath;
  }
}
