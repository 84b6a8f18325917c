import type { Dice } from '../../dice/dice.ts';
import type { Context, Logged } from '../../game/game.ts';
import type { Member, Viewer } from '../../game/people.ts';
import { decideCommand } from '../../game/table.ts';
import { wastes } from '../game.ts';
import type { WastesState } from '../model/campaign.ts';
import type { EventOf, EventType, WastesEvent } from '../model/events.ts';
import { keyOf, type Point } from '../model/grid.ts';
import { countsOf } from '../model/inventory.ts';
import type { OrderSheet } from '../model/orders.ts';
import type { Outfit } from '../model/setup.ts';
import { TEST_PACK } from './pack.ts';

export const GUIDE: Viewer = { member: 'guide', role: 'gm', owner: true };

/** The player of wanderer `w1` is the member `m1`, and so on. */
export const player = (n: number, owner = false): Viewer => ({ member: `m${n}`, role: 'player', owner });

const PLAYERS: readonly Member[] = [1, 2, 3, 4].map((n) => ({ id: `m${n}`, name: `Player ${n}`, role: 'player' }));

export interface Scenario {
  wanderers?: Outfit[];
  /** Faces in order for each purpose; 4 once they run out. */
  dice?: Record<string, number[]>;
  realDice?: Dice;
  guided?: boolean;
  seed?: string;
  now?: number;
  [setup: string]: unknown;
}

/** A campaign with no store behind it. Commands pass the real schema and the real gate. */
export class Table {
  state!: WastesState;
  log: Logged<WastesEvent>[] = [];
  now: number;
  guided: boolean;
  players = PLAYERS;
  script: Record<string, number[]>;
  dice: Dice;

  constructor({
    wanderers = [{}],
    dice = {},
    realDice,
    guided = true,
    seed = 'seed',
    now = 0,
    pack,
    ...setup
  }: Scenario = {}) {
    this.now = now;
    this.guided = guided;
    this.script = structuredClone(dice);
    this.dice = realDice ?? { face: ({ purpose }) => this.script[purpose]?.shift() ?? 4 };
    const newcomers = wanderers.map((outfit, index) => ({ name: `W${index + 1}`, member: `m${index + 1}`, outfit }));
    const parsed = wastes.setupSchema.parse({ land: 'blank', resolveWhenReady: false, wanderers: newcomers, ...setup });
    const opening = wastes.start(
      { ...parsed, pack: (pack as typeof TEST_PACK) ?? TEST_PACK },
      seed,
      this.context(GUIDE),
    );
    if (!opening.ok) throw new Error(JSON.stringify(opening.refusal));
    this.record(opening.value);
  }

  context(actor: Viewer): Context {
    const members: Member[] = this.guided
      ? [{ id: 'guide', name: 'Guide', role: 'gm' }, ...this.players]
      : [...this.players];
    return { actor, now: this.now, dice: this.dice, members };
  }

  record(events: readonly WastesEvent[]) {
    for (const event of events) {
      const seq = this.log.length + 1;
      this.state = wastes.evolve(this.state, event, seq);
      this.log.push({ seq, at: this.now, by: null, chapter: wastes.chapterOf(event, this.state), event });
    }
  }

  try(command: object, actor = GUIDE) {
    const decision = decideCommand(wastes, this.state, wastes.commandSchema.parse(command), this.context(actor));
    if (decision.ok) this.record(decision.value);
    return decision;
  }

  do(command: object, actor = GUIDE): this {
    const decision = this.try(command, actor);
    if (!decision.ok) throw new Error(`${JSON.stringify(command)} was refused: ${JSON.stringify(decision.refusal)}`);
    return this;
  }

  /** The refusal as `code rule`, or null if the command went through. */
  refusal(command: object, actor = GUIDE): string | null {
    const decision = this.try(command, actor);
    return decision.ok ? null : [decision.refusal.code, decision.refusal.rule].filter(Boolean).join(' ');
  }

  tick(now: number): this {
    this.now = now;
    this.record(wastes.tick(this.state, this.context({ member: null, role: 'gm', owner: true })));
    return this;
  }

  /** Hands in a sheet for each wanderer in turn. */
  order(...sheets: (OrderSheet | null)[]): this {
    for (const [index, sheet] of sheets.entries())
      if (sheet) this.do({ type: 'hand-in', wanderer: `w${index + 1}`, sheet });
    return this;
  }

  /** Plays up to the first prompt. */
  begin(...sheets: (OrderSheet | null)[]): this {
    return this.order(...sheets).do({ type: 'resolve-day' });
  }

  /** Plays a whole day, on standing answers. */
  day(...sheets: (OrderSheet | null)[]): this {
    return this.order(...sheets).do({ type: 'resolve-day', force: true });
  }

  get prompt() {
    return this.state.world.prompts[0];
  }

  answer(answer: object, actor = GUIDE): this {
    return this.do({ type: 'answer', prompt: this.prompt?.id ?? 'none', answer }, actor);
  }

  set(change: object): this {
    return this.do({ type: 'overrule', change, reason: 'So the test needs.' });
  }

  body(id = 'w1') {
    return this.state.world.wanderers[id]!;
  }

  states(id = 'w1') {
    return this.body(id).states;
  }

  items(id = 'w1') {
    return countsOf(this.body(id).items);
  }

  site(at: Point = [0, 0]) {
    return this.state.world.sites[keyOf(at)]!;
  }

  events<Type extends EventType>(type: Type, day?: number): EventOf<Type>[] {
    const matching = this.log.filter(({ event }) => event.type === type && (day === undefined || event.day === day));
    return matching.map(({ event }) => event as unknown as EventOf<Type>);
  }

  /** What took each slot of the last finished day. */
  did(id = 'w1', day = this.state.world.day - 1) {
    const acted = this.events('acted', day).filter(({ wanderer }) => wanderer === id);
    return [...new Map(acted.map(({ slot, deed }) => [slot, deed])).values()];
  }

  /** Why each order of the last finished day came to nothing. */
  failures(day = this.state.world.day - 1) {
    const whys = [
      ...this.events('order-failed', day).map(({ why }) => why),
      ...this.events('acted', day).map(({ failed }) => failed?.why),
    ];
    return whys.flatMap((why) => (why ? [`${why.code} ${why.rule}`] : []));
  }

  fires(day = this.state.world.day - 1) {
    return ['morning', 'day', 'night'].map(
      (slot) => this.events('fire-burned', day).find((event) => event.slot === slot)?.phase ?? 'out',
    );
  }

  rolls(purpose: string) {
    return this.log
      .flatMap(({ event }) => event.rolls ?? [])
      .filter((roll) => roll.purpose === purpose)
      .map(({ face }) => face);
  }

  view(viewer = GUIDE) {
    return wastes.view(this.state, viewer);
  }

  journal(viewer = GUIDE) {
    return wastes.journal(this.state, viewer, this.log);
  }

  ask(name: string, input: object = {}, viewer = GUIDE) {
    const query = wastes.queries[name]!;
    return query.answer(this.state, query.input.parse(input), viewer);
  }
}

/** A Place that feeds and waters, so that a test of something else can leave meals out. */
export const OASIS = { at: [0, 0], water: true, food: true, barren: false };
