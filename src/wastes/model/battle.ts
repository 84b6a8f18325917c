import type { Counts, Effects } from '../ruleset/index.ts';
import type { WandererId } from './campaign.ts';
import type { Point } from './grid.ts';
import type { MoveId, Trick } from './orders.ts';

export interface Move {
  readonly move: MoveId | Trick;
  /** A foe's id or, between wanderers, a wanderer's. */
  readonly target?: string | undefined;
  /** What is thrown. */
  readonly item?: string | undefined;
}

/** A move as it was chosen. Only its fighter and the Guide see it. */
export interface ChosenMove extends Move {
  /** What they do in their own words (W3.10, W8.7). */
  readonly own?: string;
  /** A Wound that the Guide has ruled it to deal, which lands with the round's. */
  readonly deals?: Pick<Blow, 'on' | 'degree'>;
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
  /** Has lit a torch, which burns until the Battle ends (W8.8). */
  readonly torch?: true;
  /** This round's move, once chosen. */
  readonly move: ChosenMove | null;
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
  /** The Guide gave it, and it adds its degree to the Wounds (W8.7). */
  readonly told?: true;
}

/** One side's roll in a round (W8.2). */
export interface Swing extends Move {
  readonly who: string;
  /** The faces of the Battle Die, or the one die of a flight. Bait and a dash take none. */
  readonly faces: readonly number[];
  /** What was added, each with its reason. */
  readonly bonuses: readonly { readonly by: number; readonly cause: BonusCause }[];
  readonly total: number;
  readonly weapon?: string;
  readonly fled?: boolean;
}

export type BonusCause =
  | 'weapon'
  | 'states'
  | 'defending'
  | 'gang'
  | 'settlers'
  | 'entangled'
  | 'frenzied'
  | 'fire-shy'
  | 'swift'
  | 'opening'
  | 'head-start';

/** What the winners get, beside the loot. */
export type Stake =
  | { readonly kind: 'hunt'; readonly wanderer: WandererId; readonly finds: Counts }
  | { readonly kind: 'story'; readonly wanderer: WandererId; readonly telling: string; readonly victory: Effects };

export type BattleCause = 'hunt' | 'work' | 'leg' | 'raid' | 'story' | 'guide' | 'attack';

/** A die that the Guide called for (W8.7). `success` is there for a Chance. */
export interface CalledDie {
  readonly who: string;
  readonly faces: readonly number[];
  readonly chance?: number;
  readonly success?: boolean;
}

/** What follows a told round, once its Wounds have landed (W8.7). */
export interface Account {
  readonly leaving: readonly { readonly who: string; readonly exit: Exit }[];
  readonly result: BattleResult | null;
}

export interface Battle {
  readonly id: string;
  readonly at: Point;
  readonly cause: BattleCause;
  /** Everyone is told how it goes. */
  readonly heard?: true;
  /** Only its fighters learn of it (W1.5). */
  readonly private?: true;
  /** The Guide tells it, and no round is rolled (W8.7). */
  readonly told?: true;
  /** The dice called for in this round. */
  readonly called?: readonly CalledDie[];
  /** How the Guide told the last round. */
  readonly lastWord?: string;
  /** Only the Guide sees it. */
  readonly account?: Account;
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
