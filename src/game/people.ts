export const GENDERS = ['masculine', 'feminine', 'neuter', 'plural'] as const;

/** Grammatical gender, for Russian sentences. */
export type Gender = (typeof GENDERS)[number];

export type Role = 'gm' | 'player' | 'spectator';

/** Who acts or looks. */
export interface Viewer {
  /** A member's id within the campaign; null for the app itself and for the public. */
  readonly member: string | null;
  readonly role: Role;
  /** The owner keeps house (people, settings), which shows them no secret. */
  readonly owner: boolean;
}

/** The app itself: deadlines, play files, the simulator. */
export const THE_APP: Viewer = { member: null, role: 'gm', owner: true };

/** What a group chat or a shared screen may see. */
export const THE_PUBLIC: Viewer = { member: null, role: 'spectator', owner: false };

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
}

/**
 * Who may send a command or ask a query at all. `keeper` is the game master or the owner; `player` includes the
 * game master; `member` includes spectators. Whose character it is remains for the game to check.
 */
export type Access = 'gm' | 'keeper' | 'player' | 'member';

export function hasAccess(viewer: Viewer, access: Access): boolean {
  if (viewer.role === 'gm' || access === 'member') return true;
  if (access === 'keeper') return viewer.owner;
  return access === 'player' && viewer.role === 'player';
}
