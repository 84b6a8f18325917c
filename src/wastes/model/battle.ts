import type { Counts, Effects } from '../ruleset/index.ts';
import type { WandererId } from './campaign.ts';
import type { Point } from './grid.ts';
import type { MoveId } from './orders.ts';

export interface Move {
  readonly move: MoveId;
  /** A foe's id or, between wanderers, a wanderer's. */
  readonly target?: string | undefined;
  /** What is thrown. */
  readonly item?: string | undefined;
}

export type Exit = 'fled' | 'escaped' | 'out' | 'dead' | 'fell' | 'ran' | 'withdrawn';

export interface Fighter {
  readonly id: WandererId;
  /** Foes and attacking wanderers are against side 0. */
  readonly side: 0 | 1;
  readonly exit: Exit | null;
  /** Must defend in the first round (W6.4). */
  readonly surprised: boolean;
  readonly thrown: readonly string[];
  /** Taken off the next roll (W8.5). */
  readonly hampered: number;
  /** This round's move, once chosen. */
  readonly move: Move | null;
}

export interface Foe {
  /** `f1`, `f2`… within the Battle. */
  readonly id: string;
  readonly creature: string;
  readonly toughness: number;
  /** The degrees of Wound taken (W8.4). */
  readonly taken: number;
  readonly exit: Exit | null;
  readonly hampered: number;
}

/** A Wound that has been rolled and has not yet landed, so that Fate may still change it (W10.4). */
export interface Blow {
  readonly id: number;
  /** Null for the Wound of a failed flight. */
  readonly by: string | null;
  readonly on: string;
  readonly degree: number;
  readonly worse?: true;
  readonly lighter?: true;
  /** A deadly foe's last strike at one who is out. */
  readonly parting?: true;
}

/** One side's roll in a round (W8.2). */
export interface Swing extends Move {
  readonly who: string;
  /** The faces of the Battle Die, or the one die of a flight. */
  readonly faces: readonly number[];
  /** What was added, each with its reason. */
  readonly bonuses: readonly { readonly by: number; readonly cause: BonusCause }[];
  readonly total: number;
  readonly weapon?: string;
  readonly fled?: boolean;
}

export type BonusCause = 'weapon' | 'states' | 'defending' | 'gang' | 'entangled' | 'frenzied' | 'fire-shy' | 'swift';

/** What the winners get, beside the loot. */
export type Stake =
  | { readonly kind: 'hunt'; readonly wanderer: WandererId; readonly finds: Counts }
  | { readonly kind: 'story'; readonly wanderer: WandererId; readonly telling: string; readonly victory: Effects };

export type BattleCause = 'hunt' | 'work' | 'leg' | 'raid' | 'story' | 'guide' | 'attack';

export interface Battle {
  readonly id: string;
  readonly at: Point;
  readonly cause: BattleCause;
  /** Everyone is told how it goes. */
  readonly heard?: true;
  /** Only its fighters learn of it (W1.5). */
  readonly private?: true;
  readonly round: number;
  /** This round's dice are down, and its blows are landing. */
  readonly rolled: boolean;
  readonly fighters: readonly Fighter[];
  readonly foes: readonly Foe[];
  readonly blows: readonly Blow[];
  readonly lastRound: readonly Swing[];
  /** Only the Guide sees it. */
  readonly stake: Stake | null;
}

export type BattleResult = 'won' | 'lost' | 'broken-off';
