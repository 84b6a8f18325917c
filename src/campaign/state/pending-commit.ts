import type { Dice } from '../../dice/dice.ts';
import { keyedDice } from '../../dice/keyed.ts';
import type { Context, GameEvent, GameTypes } from '../../game/game.ts';
import { THE_APP, type Viewer } from '../../game/people.ts';
import { decideCommand } from '../../game/table.ts';
import { setSeat } from '../../store/people.ts';
import type { EventRow, Operation } from '../../store/tables.ts';
import { orDeny } from '../refusals.ts';
import type { CampaignEvent } from '../schemas.ts';
import { decode, encode, type Packs } from './packs.ts';
import { type Identity, type LogLine, type Revision, revisionAfter, versionOf } from './revision.ts';

/** A commit in the making. Nobody sees its revision until the store has it. */
export class PendingCommit {
  readonly now: number;
  readonly lines: LogLine[] = [];
  readonly rows: EventRow[] = [];
  readonly packs: Packs = new Map();
  readonly writes: Operation[] = [];
  /** The people to whom `writes` already report it. */
  readonly told: string[] = [];
  revision: Revision;
  /** Of all its events' JSON. */
  length = 0;
  readonly #identity: Identity;
  readonly #dice: Dice;

  constructor(identity: Identity, revision: Revision, now: number, dice: Dice = keyedDice(identity.secret)) {
    this.#identity = identity;
    this.revision = revision;
    this.now = now;
    this.#dice = dice;
  }

  context(actor: Viewer): Context {
    return { actor, now: this.now, dice: this.#dice, members: this.revision.roster.members };
  }

  play(actor: Viewer, command: GameTypes['command']): void {
    const { hosted } = this.#identity;
    const { state } = this.revision;
    const decision = decideCommand(hosted.game, state, command, this.context(actor));
    this.addGameEvents(actor.member, orDeny(decision, hosted, state));
  }

  /** Lets the game do what has come due, or what a change of members calls for. */
  tick(): void {
    const { roster, state } = this.revision;
    if (!roster.archived) this.addGameEvents(null, this.#identity.hosted.game.tick(state, this.context(THE_APP)));
  }

  addGameEvents(by: string | null, events: readonly GameEvent[]): void {
    const { game } = this.#identity.hosted;
    for (const decided of events) {
      // The event is folded as it will be read back, so the live state is always what a replay gives.
      const body = encode(decided, this.packs);
      const event = decode(body, this.packs) as GameEvent;
      const seq = this.revision.seq + 1;
      const state = game.evolve(this.revision.state, event, seq);
      const line: LogLine = { kind: 'game', seq, at: this.now, by, chapter: game.chapterOf(event, state), event };
      this.#add(line, body, state);
    }
  }

  addCampaignEvents(by: string | null, events: readonly CampaignEvent[]): void {
    for (const event of events) {
      const { seq, chapter, state } = this.revision;
      const line: LogLine = { kind: 'campaign', seq: seq + 1, at: this.now, by, chapter, event };
      this.#add(line, JSON.stringify(event), state);
    }
  }

  /** Gives a member's place to a person, or with null to no one. */
  seat(member: string, person: string | null): void {
    const seats = new Map([...this.revision.seats].filter(([, held]) => held !== member));
    if (person !== null) seats.set(person, member);
    this.revision = { ...this.revision, seats };
    this.writes.push(setSeat(this.#identity.id, member, person));
  }

  #add(line: LogLine, body: string, state: unknown): void {
    this.revision = revisionAfter(this.revision, line, state);
    this.lines.push(line);
    this.length += body.length;
    this.rows.push(rowOf(this.#identity, line, body));
  }
}

export function rowOf(
  { id, hosted }: Identity,
  { seq, at, by, chapter, kind }: Omit<LogLine, 'event'>,
  body: string,
): EventRow {
  const version = versionOf(hosted.game, kind);
  return { campaign_id: id, seq, at, by_member: by, chapter, kind, version, command_id: null, body };
}
