import { type Reading, type Roll, roll } from '../../dice/dice.ts';
import type { Audience, Context } from '../../game/game.ts';
import type { Wanderer, WandererId, WastesState, World } from '../model/campaign.ts';
import type { EventType, Facts, Stamp, WastesEvent } from '../model/events.ts';
import type { Point } from '../model/grid.ts';
import { packOf } from '../model/house.ts';
import { bodyOf, witnessesAt } from '../model/roster.ts';
import type { Pack, RuleNumbers, Ruleset } from '../ruleset/index.ts';
import { rulesetOf } from '../ruleset/index.ts';
import { opensDraft, publishedWorldOf } from './drafts.ts';
import { diceAudienceOf } from './evolve/dice-audiences.ts';
import { counterName, evolve, isWorldEvent } from './evolve/evolve.ts';
import { type Circle, isWholeParty } from './privacy.ts';

/** W1.5: private dice are counted apart, so that the number of an open one does not tell that any were rolled. */
const FIRST_PRIVATE_DIE = 1_000_000;

type Stamping = Partial<Pick<Stamp, 'day' | 'slot' | 'heard' | 'unveiled' | 'brought'>>;

/**
 * One command being decided. Each event is folded into a working state as it is emitted, so every rule reads a world
 * that is up to date, and nothing can change without an event.
 */
export class Decision {
  state: WastesState;
  readonly context: Context;
  readonly events: WastesEvent[] = [];
  /** Dice that the next event will record. */
  #rolls: Roll[] = [];
  #serial: number;
  #open = false;
  #circle: Circle = null;
  #stamping: Stamping | null = null;

  constructor(state: WastesState, context: Context) {
    this.state = state;
    this.context = context;
    this.#serial = state.serial;
  }

  get world(): World {
    return this.state.world;
  }

  get pack(): Pack {
    return packOf(this.state);
  }

  get ruleset(): Ruleset {
    return rulesetOf(this.pack);
  }

  get rules(): RuleNumbers {
    return this.pack.rules;
  }

  /** Those to whom all that now happens is kept. */
  get circle(): Circle {
    return this.#circle;
  }

  body(id: WandererId): Wanderer {
    return bodyOf(this.state, id);
  }

  emit<Type extends EventType>(
    type: Type,
    audience: Audience,
    rule: string | null,
    facts: Facts[Type] & Stamping,
  ): void {
    if (!this.#open && opensDraft(this.state, type)) this.#record(this.#stamped('draft-opened', 'gm', {}));
    const event = this.#stamped(type, audience, facts);
    if (rule) event.rule = rule;
    if (this.#circle && audience !== 'all') event.private = true;
    if (this.#serial !== this.state.serial) event.serial = this.#serial;
    if (this.#rolls.length > 0) {
      event.rolls = this.#rolls;
      this.#rolls = [];
    }
    this.#record(event);
  }

  /** What happens around the table is dated by the published world, since the hour that a draft reached is a secret. */
  #stamped(type: EventType, audience: Audience, facts: object): Record<string, unknown> {
    const { day, hour } = this.state.draft && !isWorldEvent({ type }) ? publishedWorldOf(this.state) : this.world;
    const stamp = { type, audience: audience.length > 0 ? audience : 'gm', day, slot: hour };
    return Object.assign<Record<string, unknown>, Stamping | null, object>(stamp, this.#stamping, facts);
  }

  #record(event: Record<string, unknown>): void {
    this.events.push(event as unknown as WastesEvent);
    // The working state is thrown away, so it has no need of the event's place in the log.
    this.state = evolve(this.state, event as unknown as WastesEvent, 0);
  }

  newId(prefix: string): string {
    return `${prefix}${++this.#serial}`;
  }

  /** `seenBy` is the audience of the next event, which records the die. The actor may be a settler or a foe. */
  d6(seenBy: Audience, actor: string, purpose: string, reading?: Reading): number {
    const unrecorded = this.#rolls.filter((die) => die.actor === actor && die.purpose === purpose).length;
    const first = this.#circle ? FIRST_PRIVATE_DIE : 0;
    const counter = (this.world.counters[counterName(actor, purpose, first > 0)] ?? first) + unrecorded;
    const audience = diceAudienceOf(this.state, seenBy, actor);
    const die = roll(this.context.dice, { round: this.world.day, audience, actor, purpose, counter }, 6, reading);
    this.#rolls.push(die);
    return die.face;
  }

  /** Who sees what happens in a Place. Any event that names a Point goes to no one else. */
  seenAt(at: Point): readonly WandererId[] {
    return this.#circle ?? witnessesAt(this.world, at);
  }

  /** Who hears of a wanderer's deed. What the whole party saw is no secret from anyone. */
  toldOf(id: WandererId): Audience {
    if (this.#circle) return this.#circle;
    if (this.state.settings.reports === 'open') return 'all';
    const witnesses = witnessesAt(this.world, this.body(id).at);
    const told = witnesses.includes(id) ? witnesses : [id, ...witnesses];
    return isWholeParty(this.state, told) ? 'all' : told;
  }

  /** Marks a deed that names a Point as one that everyone hears of, by the same rule as `toldOf`. */
  heardOf(witnesses: readonly WandererId[]): Pick<Stamp, 'heard'> {
    if (this.#circle) return {};
    const open = this.state.settings.reports === 'open' || isWholeParty(this.state, witnesses);
    return open ? { heard: true } : {};
  }

  /** W1.5: keeps whatever `act` brings about among `circle`, if there is one. */
  among<Value>(circle: Circle, act: () => Value): Value {
    const outer = this.#circle;
    this.#circle = circle ?? outer;
    const value = act();
    this.#circle = outer;
    return value;
  }

  /** Whatever `act` brings about opens no draft. */
  openly(act: () => void): void {
    const outer = this.#open;
    this.#open = true;
    act();
    this.#open = outer;
  }

  /** Puts `stamping` on every event that `act` brings about. */
  stamping(stamping: Stamping | null, act: () => void): void {
    const outer = this.#stamping;
    this.#stamping = outer ? { ...outer, ...stamping } : stamping;
    act();
    this.#stamping = outer;
  }
}
