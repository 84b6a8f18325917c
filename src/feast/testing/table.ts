import { keyedDice } from '../../dice/keyed.ts';
import type { Context } from '../../game/game.ts';
import type { Member, Viewer } from '../../game/people.ts';
import { playCommand, startGame } from '../../game/table.ts';
import type { Refusal } from '../../result/result.ts';
import { feast } from '../game.ts';
import type { FeastCommand, FeastSetup } from '../model/commands.ts';
import type { FeastEvent } from '../model/events.ts';
import type { Flavors } from '../model/flavors.ts';
import type { NewSheet } from '../model/schemas.ts';
import type { FeastState, MoveKind, RestLength } from '../model/state.ts';

export const GM: Viewer = { member: 'm1', role: 'gm', owner: true };
export const ANNA: Viewer = { member: 'm2', role: 'player', owner: false };
export const BORIS: Viewer = { member: 'm3', role: 'player', owner: false };
export const MEMBERS: Member[] = [
  { id: 'm1', name: 'Master', role: 'gm' },
  { id: 'm2', name: 'Anna', role: 'player' },
  { id: 'm3', name: 'Boris', role: 'player' },
];

/** Has room to recover 8 Hit Points, 8 Stress, 8 Armor Slots and 4 Hope, and to carry three ingredients. */
export function battered(name: string, more: Partial<NewSheet> = {}): NewSheet {
  const track = { max: 9, marked: 8 };
  return { name, traits: { agility: 3 }, hp: track, stress: track, armor: track, ...more };
}

/** A game with no store behind it. Anna plays c1, Boris c2, and nobody c3. */
export class TestTable {
  state: FeastState;
  readonly events: FeastEvent[] = [];
  readonly context: Context;

  constructor(setup: FeastSetup = {}, secret = 'test') {
    this.context = { actor: GM, now: 0, dice: keyedDice(secret), members: MEMBERS };
    const characters = [battered('Ива', { gender: 'feminine' }), battered('Брам'), battered('Тень')];
    const opened = startGame(feast, { characters, ...setup }, 'seed', this.context);
    if (!opened.ok) throw new Error(opened.refusal.code);
    this.state = opened.value.state;
    this.events.push(...opened.value.events);
    this.try({ type: 'claim-character', character: 'c1' }, ANNA);
    this.try({ type: 'claim-character', character: 'c2' }, BORIS);
  }

  /** The refusal, if there is one. */
  try(command: FeastCommand, actor: Viewer = GM): Refusal | undefined {
    const position = { state: this.state, seq: this.events.length };
    const step = playCommand(feast, position, feast.commandSchema.parse(command), { ...this.context, actor });
    if (!step.ok) return step.refusal;
    this.state = step.value.state;
    this.events.push(...step.value.events);
    return undefined;
  }

  do(command: FeastCommand, actor: Viewer = GM): this {
    const refusal = this.try(command, actor);
    if (refusal) throw new Error(`${command.type}: ${JSON.stringify(refusal)}`);
    return this;
  }

  view(viewer: Viewer = GM) {
    return feast.view(this.state, viewer);
  }

  journal(viewer: Viewer = GM) {
    return feast.journal(
      this.state,
      viewer,
      this.events.map((event, index) => ({ seq: index + 1, at: 0, by: null, chapter: 0, event })),
    );
  }

  /** Marked Hit Points, Stress and Armor Slots, and Hope. */
  vitals(id: string): number[] {
    const { hp, stress, armor, hope } = this.view().characters.find((character) => character.id === id)!;
    return [hp.marked, stress.marked, armor.marked, hope];
  }

  held(holder: string | null): string[] {
    return this.state.table.portions.filter((portion) => portion.holder === holder).map(({ id }) => id);
  }

  get pot() {
    return this.view().rest!.pots.at(-1)!;
  }

  get step(): number {
    return this.state.table.potStep;
  }

  /** Gives an ingredient, and returns its id. */
  give(flavors: Flavors, to?: string): string {
    return this.do({ type: 'grant', to, ingredients: [{ name: 'Root', flavors }] }).state.table.portions.at(-1)!.id;
  }

  rest(length: RestLength): this {
    return this.do({ type: 'begin-rest', length });
  }

  end(face = 1): this {
    return this.do({ type: 'end-rest', settle: true, face });
  }

  make(
    character: string,
    slot: number,
    kind: MoveKind,
    more: { face?: number; target?: string; long?: boolean } = {},
  ): this {
    const { face, ...move } = more;
    return this.do({ type: 'choose-move', character, slot, move: { kind, ...move }, resolve: kind !== 'cook', face });
  }

  /** These cooks put these ingredients, fresh from the spoils, in the next pot. */
  fill(characters: string[], ...ingredients: Flavors[]): this {
    const add = ingredients.map((flavors) => this.give(flavors));
    return this.do({ type: 'join-pot', characters }).do({ type: 'fill-pot', add });
  }

  roll(...faces: number[]): this {
    return this.do({ type: 'roll-pot', step: this.step, faces: faces.length > 0 ? faces : undefined });
  }

  remove(choice: 'd4' | 'd6' | 'd8' | 'd10' | 'd12' | 'd20' | 'token'): this {
    return this.do({ type: 'remove-from-pot', step: this.step, choice });
  }

  undo(): this {
    return this.do({ type: 'undo', step: this.view().undo!.step });
  }
}
