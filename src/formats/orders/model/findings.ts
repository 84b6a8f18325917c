import type { Direction } from '../../../wastes/model/grid.ts';
import type { Action } from '../../../wastes/model/orders.ts';
import type { Deed, When } from './meaning.ts';
import type { QuestionCode } from './types.ts';

/** What the rest of a post must hold for doubtful words to be plainly narration. */
export type Excuse =
  /** A Leg, or an Action in every slot. */
  | 'full-day'
  /** The same, with every Action given its time or its number. */
  | 'pinned-day'
  /** A pinned day that is not a Leg. */
  | 'day-at-home'
  /** Actions in the first person, so that a third person is somebody else. */
  | 'own-voice'
  /** A full day, or Actions and the word "today". */
  | 'today-given'
  /** A Leg, or an Action at the time that the words name. */
  | 'time-filled';

export type Supply = 'drink' | 'eat' | 'medicine';

/** What one clause says, apart from when. */
export type Gist =
  | { readonly kind: 'action'; readonly action: Action; readonly times: number }
  | { readonly kind: 'leg'; readonly direction: Direction; readonly double: boolean }
  | { readonly kind: 'fire'; readonly wood: number; readonly mayBeKindling: boolean }
  | { readonly kind: 'meal'; readonly supply: Supply; readonly item?: string; readonly count: number }
  | { readonly kind: 'settler'; readonly settler?: string; readonly action: Action }
  | { readonly kind: 'denial'; readonly deed: Deed; readonly object?: string }
  /** Understood, and orders nothing: «ем как обычно». */
  | { readonly kind: 'usual' }
  | { readonly kind: 'narration' }
  | { readonly kind: 'doubt'; readonly code: QuestionCode; readonly unless?: readonly Excuse[] };

export interface Timing {
  readonly whens: readonly When[];
  /** The time is its neighbour's, in a line that names several. */
  readonly borrowed: boolean;
  readonly rank: number | undefined;
  /** «сначала», «потом» */
  readonly sequence: 'first' | 'next' | undefined;
}

export type Finding = Gist & Timing & { readonly quote: string; readonly firstPerson: boolean };

export type Found<Of extends Gist['kind']> = Finding & { readonly kind: Of };

export function found<Of extends Gist['kind']>(findings: readonly Finding[], kind: Of): Found<Of>[] {
  return findings.filter((finding): finding is Found<Of> => finding.kind === kind);
}

export function doubt(code: QuestionCode, ...unless: Excuse[]): Gist[] {
  return [{ kind: 'doubt', code, unless }];
}

export const NARRATION: readonly Gist[] = [{ kind: 'narration' }];

export function isOrder({ kind }: Gist): boolean {
  return kind !== 'narration' && kind !== 'doubt' && kind !== 'denial';
}

/** Findings about a passage as a whole. */
export function untimed(gists: readonly Gist[], quote: string): Finding[] {
  const timing: Timing = { whens: [], borrowed: false, rank: undefined, sequence: undefined };
  return gists.map((gist) => ({ ...gist, ...timing, quote, firstPerson: false }));
}
