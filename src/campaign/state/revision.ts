import type { Game, GameEvent, GameTypes, Logged } from '../../game/game.ts';
import { THE_PUBLIC, type Viewer } from '../../game/people.ts';
import type { EventRow } from '../../store/tables.ts';
import type { HostedGame } from '../hosted-game.ts';
import { deny } from '../refusals.ts';
import type { CampaignEvent, QuotaWarning, Roster } from '../schemas.ts';
import { decode, type Packs } from './packs.ts';
import { EMPTY_ROSTER, evolveRoster, memberOf, requireAccess, viewerFor } from './roster.ts';

/** Raise it when the shape of a campaign's own events, or of the roster, changes. */
export const CAMPAIGN_VERSION = 1;

export type AnyGame = Game<GameTypes>;
export type AnyHostedGame = HostedGame<GameTypes>;

/** What never changes about a campaign. */
export interface Identity {
  readonly id: string;
  readonly hosted: AnyHostedGame;
  /** The source of every die and of the world. It lies beside the log, never in it. */
  readonly secret: string;
}

/** A campaign at one place in its log. It is never changed in place. */
export interface Revision {
  readonly seq: number;
  readonly at: number;
  /** The latest chapter that has an event. */
  readonly chapter: number;
  readonly roster: Roster;
  readonly state: unknown;
  /** The member that each person is. */
  readonly seats: ReadonlyMap<string, string>;
  readonly quota?: QuotaWarning | undefined;
}

export const UNFOUNDED: Revision = {
  seq: 0,
  at: 0,
  chapter: 0,
  roster: EMPTY_ROSTER,
  state: undefined,
  seats: new Map(),
};

export type LogLine =
  (Logged<GameEvent> & { readonly kind: 'game' }) | (Logged<CampaignEvent> & { readonly kind: 'campaign' });

export function versionOf(game: AnyGame, kind: LogLine['kind']): number {
  return kind === 'game' ? game.version : CAMPAIGN_VERSION;
}

/** Reads a stored event in today's shape. */
export function lineOf(game: AnyGame, row: EventRow, packs: Packs): LogLine {
  const { seq, at, by_member: by, chapter, kind, version } = row;
  if (version > versionOf(game, kind)) deny('newer-data');
  const stored = decode(row.body, packs);
  const event = kind === 'game' && version < game.version && game.upcast ? game.upcast(stored, version) : stored;
  return { seq, at, by, chapter, kind, event } as LogLine;
}

/** The revision just after a line, given the game's state by then. */
export function revisionAfter(revision: Revision, line: LogLine, state: unknown): Revision {
  return {
    seq: line.seq,
    at: line.at,
    chapter: Math.max(revision.chapter, line.chapter),
    roster: line.kind === 'campaign' ? evolveRoster(revision.roster, line.event) : revision.roster,
    state,
    seats: revision.seats,
    quota: revision.quota,
  };
}

export function advance(game: AnyGame, revision: Revision, line: LogLine): Revision {
  const { state } = revision;
  return revisionAfter(revision, line, line.kind === 'game' ? game.evolve(state, line.event, line.seq) : state);
}

export function dueAtOf(game: AnyGame, { roster, state }: Revision): number | null {
  const dueAt = roster.archived || state === undefined ? null : game.dueAt(state);
  return dueAt === null ? null : Math.ceil(dueAt);
}

export function findViewer({ roster, seats }: Revision, person: string): Viewer | undefined {
  const id = seats.get(person);
  const member = roster.members.find((one) => one.id === id);
  return member && viewerFor(roster, member);
}

/** Whose eyes a person looks through: their own, the public's, or for the game master any member's. */
export function viewerOf(revision: Revision, person: string, as?: string): Viewer {
  const viewer = findViewer(revision, person) ?? deny('no-campaign');
  if (as === undefined || as === viewer.member) return viewer;
  if (as === 'public') return THE_PUBLIC;
  requireAccess(viewer, 'gm');
  return viewerFor(revision.roster, memberOf(revision.roster, as));
}
