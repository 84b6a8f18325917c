import type { Direction, Point } from '../../../wastes/model/grid.ts';
import type { Action, OrderSheet } from '../../../wastes/model/orders.ts';
import type { Deed, When } from './meaning.ts';
import type { QuestionCode } from './types.ts';

/** What the rest of a post must hold for doubtful words to be plainly narration. */
export type Excuse =
  /** A Leg, or an Action in every slot. */
  | 'full-day'
  /** The same, with every Action given its time or its number, or all three in one sentence. */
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
  | { readonly kind: 'leg'; readonly direction: Direction; readonly double: boolean; readonly destination?: Point }
  | { readonly kind: 'fire'; readonly wood: number; readonly mayBeKindling: boolean }
  /** A `remedy` is ordered like food, but W3.5 counts it as medicine. */
  | {
      readonly kind: 'meal';
      readonly supply: Supply;
      readonly item?: string;
      readonly count: number;
      readonly remedy?: boolean;
    }
  | { readonly kind: 'settler'; readonly settler?: string; readonly action: Action }
  | { readonly kind: 'gift'; readonly to: string; readonly item: string; readonly count: number }
  /** «как вчера» */
  | { readonly kind: 'repeat'; readonly sheet: OrderSheet }
  | { readonly kind: 'denial'; readonly deed: Deed; readonly object?: string }
  /** Understood, and orders nothing: «ем как обычно». */
  | { readonly kind: 'usual' }
  | { readonly kind: 'narration' }
  | Doubt;

export interface Doubt {
  readonly kind: 'doubt';
  readonly code: QuestionCode;
  readonly unless?: readonly Excuse[];
  /** The orders that the words may give, each a whole answer. */
  readonly readings?: readonly (readonly Finding[])[];
  /** It tells of a deed against someone, or in secret, so it is never taken for narration unasked. */
  readonly covert?: boolean;
  /** An aside or a quotation: if it is no order, it is not the wanderer's story or deed either. */
  readonly foreign?: boolean;
}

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

export function isAct({ kind }: Gist): boolean {
  return kind === 'action' || kind === 'leg' || kind === 'repeat';
}

/** A sentence of a post, with what was found in it. */
export interface Passage {
  /** Counts lines, so that narration keeps its paragraphs. */
  readonly line: number;
  readonly text: string;
  readonly findings: readonly Finding[];
  /** It is never narration: a title, an aside, or words that are meant for the Guide. */
  readonly untold: boolean;
  /** How the post marks it as orders: by «Заявка:» above it, or as an item of a list. */
  readonly mark?: 'title' | 'list' | undefined;
}

/** A stretch of orders that is laid over those before it: a post, its «UPD:», a later post, or an answer. */
export type Layer = readonly Passage[];

export function findingsIn(passages: readonly Passage[]): Finding[] {
  return passages.flatMap(({ findings }) => findings);
}
