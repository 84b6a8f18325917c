import { type Roll, roll } from '../../dice/dice.ts';
import type { Context, GameEvent } from '../../game/game.ts';
import { ok, type Result } from '../../result/result.ts';
import type { Character } from '../model/character.ts';
import { type Fact, type FeastEvent, isStanding } from '../model/events.ts';
import { actsFor, characterAt } from '../model/party.ts';
import { deny, type FeastRefusal } from '../model/refusals.ts';
import type { FeastState, Table } from '../model/state.ts';
import { evolveTable } from './evolve-table.ts';
import { audienceOf } from './journal.ts';

export interface DieRequest {
  readonly actor: string;
  readonly purpose: 'cook' | 'fear' | 'forage' | 'recover';
  readonly counter: number;
  readonly sides: number;
}

/** The dice of a rest also serve the road after it. An undo does not go back to a round whose secret is out. */
export function roundOf({ latestRest }: FeastState): number {
  return Math.max(1, latestRest);
}

/** The events of one command as they are decided, and the table as they leave it. */
export class Turn {
  /** The state before the command. */
  readonly state: FeastState;
  readonly context: Context;
  readonly events: FeastEvent[] = [];
  table: Table;

  constructor(state: FeastState, context: Context) {
    this.state = state;
    this.context = context;
    this.table = state.table;
  }

  get byGameMaster(): boolean {
    return this.context.actor.role === 'gm';
  }

  tell(fact: Fact, about: Partial<Omit<GameEvent, 'type'>> = {}): void {
    const opensStep = !isStanding(fact) && this.events.every(isStanding);
    this.events.push(Object.assign({}, fact, { audience: audienceOf(fact) }, about, opensStep && { opensStep }));
    if (!isStanding(fact)) this.table = evolveTable(this.table, fact);
  }

  actsFor(character: string): boolean {
    return actsFor(this.state, this.context.actor, character);
  }

  anyCharacter(id: string): Result<Character, FeastRefusal> {
    const character = characterAt(this.table, id);
    return character ? ok(character) : deny('no-such-character');
  }

  ownCharacter(id: string): Result<Character, FeastRefusal> {
    const character = this.anyCharacter(id);
    if (!character.ok || this.actsFor(id)) return character;
    return deny('not-your-character', undefined, { name: character.value.name });
  }

  /** The app's roll, or the face that the table typed in, unchecked. */
  roll({ actor, purpose, counter, sides }: DieRequest, typed?: number): Roll {
    const key = { round: roundOf(this.state), audience: 'all', actor, purpose, counter };
    return typed === undefined ? roll(this.context.dice, key, sides) : { ...key, sides, face: typed, typed: true };
  }

  checkedRoll(request: DieRequest, typed: number | undefined, rule: string): Result<Roll, FeastRefusal> {
    const { sides } = request;
    if (typed !== undefined && (typed < 1 || typed > sides)) return deny('bad-face', rule, { face: typed, sides });
    return ok(this.roll(request, typed));
  }

  /** The id of the next character or portion. `ahead` tells apart several that one event adds. */
  nextId(prefix: 'c' | 'i', ahead: number = 0): string {
    return `${prefix}${this.table.idsUsed + ahead + 1}`;
  }
}
