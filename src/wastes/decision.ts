import { type Reading, type Roll, roll } from '../dice/dice.ts';
import type { Audience, Context } from '../game/game.ts';
import { diceAudienceOf } from './circles.ts';
import { bodyOf, livingOf, witnessesAt } from './company.ts';
import { packOf } from './content.ts';
import type { EventType, Facts, Stamp, WastesEvent } from './events.ts';
import { counterName, evolve } from './evolve/evolve.ts';
import type { Point } from './grid.ts';
import type { Pack, RuleNumbers } from './pack/index.ts';
import type { Wanderer, WandererId, WastesState, World } from './state.ts';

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
  #circle: readonly WandererId[] | null = null;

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

  get rules(): RuleNumbers {
    return this.pack.rules;
  }

  body(id: WandererId): Wanderer {
    return bodyOf(this.state, id);
  }

  emit<Type extends EventType>(
    type: Type,
    audience: Audience,
    rule: string | null,
    facts: Facts[Type] & Partial<Pick<Stamp, 'day' | 'slot' | 'heard'>>,
  ): void {
    const { day, hour } = this.world;
    const stamp = { type, audience: audience.length > 0 ? audience : 'gm', day, slot: hour };
    const event: Record<string, unknown> = Object.assign<Record<string, unknown>, object>(stamp, facts);
    if (rule) event.rule = rule;
    if (this.#serial !== this.state.serial) event.serial = this.#serial;
    if (this.#rolls.length > 0) {
      event.rolls = this.#rolls;
      this.#rolls = [];
    }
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
    const counter = (this.world.counters[counterName(actor, purpose)] ?? 0) + unrecorded;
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
    if (witnesses.length === livingOf(this.world).length) return 'all';
    return witnesses.includes(id) ? witnesses : [id, ...witnesses];
  }

  /** Marks a deed that names a Point as one that everyone hears of, by the same rule as `toldOf`. */
  heardOf(witnesses: readonly WandererId[]): Pick<Stamp, 'heard'> {
    if (this.#circle) return {};
    const open = this.state.settings.reports === 'open' || witnesses.length >= livingOf(this.world).length;
    return open ? { heard: true } : {};
  }

  /** Keeps whatever `act` brings about among `circle`, if there is one. */
  among(circle: readonly WandererId[] | null, act: () => void): void {
    const outer = this.#circle;
    this.#circle = circle;
    act();
    this.#circle = outer;
  }

  /** Whatever `act` brings about opens no draft. */
  openly(act: () => void): void {
    this.#open = true;
    act();
    this.#open = false;
  }

  /** What follows waits for the Guide's publishing, if the Guide works in drafts. */
  conceal(): void {
    const { settings, guided, draft } = this.state;
    if (settings.publish === 'draft' && guided && !draft && !this.#open) this.emit('draft-opened', 'gm', null, {});
  }
}
