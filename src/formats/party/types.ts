import type { Gender } from '../../game/people.ts';
import type { Point } from '../../wastes/model/grid.ts';
import type { Counts } from '../../wastes/ruleset/index.ts';
import type { Omissions } from '../books/omissions.ts';
import type { TableCode } from '../table/table.ts';

export type PartyCode =
  | TableCode
  | 'no-wanderers'
  | 'no-name'
  | 'repeated-name'
  | 'too-long'
  | 'bad-stage'
  | 'bad-number'
  | 'bad-count'
  | 'bad-place'
  | 'bad-gender'
  | 'two-days';

/** A thing that the pack lacks, or that only resembles one of its items. */
export interface StrangeThing {
  /** The same for every form of its name. */
  readonly key: string;
  readonly name: string;
  /** The items that it may be, the likeliest first. */
  readonly maybe: readonly string[];
  /** Its name is exactly that of several items, so no new one can take it. */
  readonly shared?: true;
}

export interface StrangeLot extends StrangeThing {
  readonly count: number;
  readonly written: string;
}

export interface Belongings {
  readonly items: Counts;
  readonly unknown: readonly StrangeLot[];
}

export interface PartyMember extends Belongings {
  readonly name: string;
  readonly gender: Gender;
  readonly about: string;
  readonly at: Point;
  /** Absent when the table does not say. */
  readonly home?: Point | null;
  readonly fate: number;
  /** Every State in play, by its id. */
  readonly states: Readonly<Record<string, number>>;
  readonly dead: boolean;
  /** What the table says of them that the rules have no place for. */
  readonly remarks: readonly string[];
}

/** A Place where someone stands, lives or keeps things. Its belongings are a Shelter's store. */
export interface PartyPlace extends Belongings {
  readonly at: Point;
  readonly name?: string;
  readonly shelter: boolean;
}

export interface NamedPoint {
  readonly name: string;
  readonly at: Point;
}

export interface Party extends Omissions {
  readonly day?: number;
  readonly wanderers: readonly PartyMember[];
  readonly places: readonly PartyPlace[];
  /** The Places that the table names and does not locate. Each `at` is a guess, or the reader's answer. */
  readonly unlocated: readonly NamedPoint[];
  /** Each once, however many carry it. */
  readonly strangeThings: readonly StrangeThing[];
}
