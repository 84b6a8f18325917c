import type { Gender } from '../../game/people.ts';
import type { Prowlers } from '../day/guide/index.ts';
import type { Battle } from '../model/battle.ts';
import type {
  Annals,
  Ending,
  FirePhase,
  Hour,
  Invention,
  Milestone,
  Omen,
  Person,
  Place,
  Plan,
  SeenPlace,
  Settler,
  Site,
  Stages,
  Telling,
  Wanderer,
  WandererId,
  WastesState,
} from '../model/campaign.ts';
import type { WastesCommand } from '../model/commands.ts';
import type { WastesEvent } from '../model/events.ts';
import type { Direction, PlaceKey, Point } from '../model/grid.ts';
import type { MoveId, OrderSheet, Slot, Trick } from '../model/orders.ts';
import type { ActionQuestion, Answer, GuideQuestion } from '../model/prompts.ts';
import type { Bar, WastesRefusal } from '../model/refusals.ts';
import type { Claim } from '../model/roster.ts';
import type { Settings } from '../model/settings.ts';
import type { WastesSetup } from '../model/setup.ts';
import type { ActionPrice } from '../rules/action-cost.ts';
import type { Proposal } from '../rules/actions/proposal.ts';
import type { Readiness } from '../rules/stories/hardships.ts';
import type { Stake, Stakes } from '../rules/stories/stakes.ts';
import type { Mileposts } from '../rules/travel/mileposts.ts';
import type { Load } from '../rules/weight.ts';
import type { Supplies } from '../rules/work/shelter.ts';
import type { Character } from '../rules/work/skills.ts';
import type { ActionId, Counts, Effort, Possibility, StateId, TerrainId, Text, Work } from '../ruleset/index.ts';

export interface ActionOption {
  readonly action: ActionId;
  readonly effort: Effort;
  /** The night's bar is `no-light` when the fire, as it is now, will not last. */
  readonly bars: Readonly<Record<Slot, Bar>>;
  /** A State bars it, and a Fate would lift that (W10.3, use 2). */
  readonly fate: boolean;
  /** A settler may be set to it (W6.5). */
  readonly settlers: boolean;
  /** The wanderers of whom it must name one. */
  readonly targets?: readonly WandererId[];
  /** Why there is no one to name, so that it is not to be offered. */
  readonly closed?: WastesRefusal;
  /** The ways of which it must name one. */
  readonly directions?: readonly Direction[];
}

export interface OrderOptions {
  readonly actions: readonly ActionOption[];
  /** An Action in one's own words (W3.10); null with no human Guide. With `fate`, a State bars some effort. */
  readonly own: Pick<ActionOption, 'fate'> | null;
  /** The recipes that the wanderer knows. */
  readonly recipes: readonly { readonly id: string; readonly bar: Bar }[];
  readonly structures: readonly { readonly id: string; readonly bar: Bar }[];
  /** The ways in which `travel` can go. */
  readonly roads: readonly Direction[];
  /** The map has all the road within a day's Travel (W7.11). */
  readonly roadSeen?: true;
  /** The wounded in this Place, oneself included. */
  readonly patients: readonly WandererId[];
  /** What each kind of work can find here. */
  readonly finds: Readonly<Record<Work, readonly string[]>>;
  readonly leg: Bar;
  readonly double: Bar;
  /** A Fate would buy the double Leg that a State bars (W10.3, use 2). */
  readonly doubleFate: boolean;
  /** `chance` is that of `kindle`; null when wood put on in the sheet's `fire` lights or feeds it by itself. */
  readonly fire: {
    readonly fuel: number;
    readonly chance: number | null;
    /** With no wood, a try may be made all the same (W5.2). */
    readonly scraps?: true;
  };
  readonly water: number;
  readonly medicine: number;
  readonly food: Counts;
  /** They are ordered under `eat`, and count as medicine for W3.5. */
  readonly remedies: Counts;
  readonly settlerActions: number;
  readonly settle: Bar;
}

/** The uses of Fate that the command `spend-fate` would accept now. */
export interface FateOffers {
  readonly settlers: boolean;
  readonly escape: boolean;
  readonly rebirth: boolean;
  /** `free` is a wish in one's own words, for a human Guide. */
  readonly invent: { readonly free: boolean; readonly recipes: readonly string[] } | null;
}

export interface SettlerView extends Settler {
  /** Only for one with an `entry`, and while skills are switched on (W6.6). */
  readonly character?: Character;
  readonly obedient: boolean;
}

export interface AimView {
  readonly id: string;
  readonly steps: readonly boolean[];
  readonly reached: boolean;
  /** The wanderer has set their heart on it (W9.6). */
  readonly chosen?: true;
}

/** W9.5 */
export interface HardshipView extends Omen {
  /** How each of its answers stands. */
  readonly answers: readonly Readiness[];
}

/** W9.8 */
export interface OpportunityView {
  readonly id: string;
  /** Each way in which it can go, as the wanderer now is. */
  readonly results: readonly { readonly odds: number; readonly stake: Stake }[];
}

/** A wanderer whom the viewer plays. The Guide has them all. */
export interface WandererView {
  readonly person: Person;
  readonly body: Wanderer;
  /** The sheet handed in for `orderDay`. */
  readonly sheet: OrderSheet | null;
  /** The sheet handed in the day before, without the Fates that it spent. */
  readonly yesterday?: OrderSheet;
  /** What they will do if none is: the next Leg to their destination, or their standing sheet. */
  readonly fallback: OrderSheet;
  /** What the order sheet starts from. */
  readonly proposal: Proposal;
  /**
   * The odds of an attack if tonight has no fire (W5.5), by terrain. `guide` when a person decides that, and null in
   * a land where nothing happens by itself.
   */
  readonly raids: Readonly<Record<TerrainId, number>> | 'guide' | null;
  /** Only where the app sends the creatures. */
  readonly prowlers?: Prowlers;
  /** Their destination is still ahead. */
  readonly travelling: boolean;
  /** Their journey was cut short, and they may set out for the same Place again. */
  readonly interrupted: boolean;
  readonly load: Load;
  /** What W4.2 takes off rolls, as a positive number. */
  readonly penalty: number;
  /** The States at which the Death Die is one stage away, or nearer. */
  readonly danger: readonly StateId[];
  readonly options: OrderOptions;
  readonly fate: FateOffers;
  readonly settlers: readonly SettlerView[];
  readonly aims: readonly AimView[];
  /** Announced and not yet over, the nearest first. */
  readonly hardships: readonly HardshipView[];
  /** Those that today's orders may take. */
  readonly opportunities: readonly OpportunityView[];
  /** The Places heard of and not yet visited (W9.6). */
  readonly rumours: readonly SeenPlace[];
  /** Days since the latest rumour. */
  readonly rumourAge?: number;
  /** The most Legs that they have ever been from where they began (W9.6). */
  readonly farthest?: number;
  /** The way in which they walked into this Place. */
  readonly heading?: Direction;
  readonly mileposts?: Mileposts;
  /** The seen Places within four steps each way. The query `map` has the rest. */
  readonly nearby: Readonly<Record<PlaceKey, SeenPlace>>;
}

export interface RosterEntry {
  readonly id: WandererId;
  readonly name: string;
  readonly gender: Gender;
  readonly about: string;
  readonly aliases?: readonly string[];
  readonly member: string | null;
  readonly status: Person['status'];
  readonly absent: boolean;
  readonly shielded: boolean;
  readonly alive: boolean;
  readonly ordered: boolean;
  /** The day is waiting for their orders, or for their answer. */
  readonly awaited: boolean;
  /** Null unless they are in the viewer's sight. */
  readonly sight: { readonly at: Point; readonly states: Stages } | null;
}

/** A Place where one of the viewer's wanderers stands. The Guide also has every Shelter. */
export interface PlaceView {
  readonly at: Point;
  readonly place: Place;
  readonly site: Site;
  /** The fire's phase in each slot to come, until it is out. */
  readonly fire: readonly FirePhase[];
  readonly coldTonight: boolean;
  /** Safe water, of nature or from a structure. */
  readonly water: boolean;
  readonly wear: Readonly<Record<Work, number>>;
  readonly present: readonly WandererId[];
  readonly residents: readonly WandererId[];
  readonly settlers: readonly SettlerView[];
  /** Null where there is no Shelter. */
  readonly supplies: Supplies | null;
}

export interface PossibilityView extends Pick<Possibility, 'text' | 'spend' | 'action' | 'chance' | 'bold' | 'fate'> {
  readonly index: number;
  readonly bar: Bar;
  /** It is open only because the wanderer is well, or ill, spoken of (W9.3). */
  readonly repute?: 'good' | 'bad';
  /** What its `action` would be paid with (W9.1), and the hardships that may then go unanswered today (W9.5). */
  readonly price?: ActionPrice;
  readonly imperils?: readonly string[];
  /** With it, and not without, the day would end with the Death Die for Fatigue (W4.8). */
  readonly exhausts?: true;
  /** Only where they are shown (W9.7). */
  readonly stakes?: Stakes;
}

export interface MoveOptions {
  readonly moves: Readonly<Record<MoveId, Bar>>;
  readonly targets: readonly string[];
}

export type QuestionView =
  | {
      readonly kind: 'scene';
      readonly telling: string;
      readonly title: Text;
      readonly text: Text;
      readonly possibilities: readonly PossibilityView[];
      /** The pack's id of the Story, unless it is told on the spot. */
      readonly story?: string;
      /** What a Fate would open, when one can be spent here. */
      readonly forFate?: readonly PossibilityView[];
      /** A human Guide would read an answer in one's own words. */
      readonly freeForm: boolean;
    }
  | (MoveOptions & {
      readonly kind: 'move';
      readonly battle: string;
      readonly throwable: readonly string[];
      /** Those that would work on these foes, each with what it takes from the pack (W8.8). */
      readonly tricks?: readonly { readonly move: Trick; readonly bar: Bar; readonly spend: Counts }[];
      readonly weapon: string | null;
      /** They are on a Leg, so to flee is to go back to where it began (W8.1). */
      readonly onLeg?: true;
      /** What the Battle takes from one who does not escape it by Fate (W8.1). */
      readonly price?: ActionPrice;
      /** The day would end with the Death Die for Fatigue (W4.8): after the Battle however it goes, or only after a dash. */
      readonly exhausts?: 'battle' | 'dash';
      /** A human Guide would read a move in one's own words. In a told Battle that is how one moves (W8.7). */
      readonly freeForm: boolean;
    })
  | {
      readonly kind: 'blow';
      readonly battle: string;
      readonly use: 'worsen' | 'lighten';
      readonly by: string | null;
      readonly on: string;
      readonly degree: number;
      /** The Wounds, or a foe's degrees taken, that the blow would leave: as it is, and with a Fate. */
      readonly leaves: number;
      readonly leavesWithFate: number;
      /** What this round's earlier blows will have left, which have not landed yet either. Null when there are none. */
      readonly earlier: number | null;
    }
  | { readonly kind: 'death'; readonly face: number; readonly cause: StateId; readonly result: 'dead' | 'out' }
  | (ActionQuestion & {
      /** What would bar it at each effort that the Guide may give it. None may be given to a settler's, or the pack's. */
      readonly efforts: Readonly<Record<Effort, Bar>> | null;
    })
  | (Extract<GuideQuestion, { kind: 'feat' }> & MoveOptions)
  | Exclude<GuideQuestion, { kind: 'action' | 'feat' }>;

export type PromptView = QuestionView & {
  readonly id: string;
  /** The viewer's wanderer who would answer; null for the Guide's own prompts, but a ruling names who asked. */
  readonly wanderer: WandererId | null;
  readonly dueAt: number | null;
  /** The answer `fate` would be accepted. On a ruling: a Fate was spent on it. */
  readonly fate: boolean;
  /** What happens with no answer; null when a Story would simply end. */
  readonly standing: Answer | null;
};

/** Other fighters' chosen moves are blank until the round is rolled. */
export type BattleView = Omit<Battle, 'stake' | 'account'>;

export interface DeskView {
  readonly draft: boolean;
  /** The day on which the draft began. */
  readonly draftDay: number | null;
  /** How many of the Guide's posts wait to be published. */
  readonly narrated: number;
  readonly held: boolean;
  readonly plans: readonly Plan[];
  readonly tellings: readonly Telling[];
  readonly notes: number;
}

export interface WastesView {
  readonly day: number;
  /** The journal begins here: on day 1, unless the campaign moved in later. */
  readonly firstDay: number;
  readonly hour: Hour;
  /** `resolving` also covers a draft that waits for the Guide. */
  readonly phase: 'orders' | 'resolving' | 'ended';
  /** The day for which a sheet handed in now will count. */
  readonly orderDay: number;
  readonly coldNight: boolean;
  readonly land: WastesState['land'];
  /** The way that the long road runs from the start. */
  readonly road: Direction | null;
  readonly settings: Settings;
  readonly guided: boolean;
  readonly paused: boolean;
  readonly dueAt: number | null;
  /** Ask the query `pack` again when this changes. */
  readonly packVersion: string;
  readonly roster: readonly RosterEntry[];
  /** The wanderers whom this player may ask to play. */
  readonly claimable: readonly WandererId[];
  /** The viewer's own claim, and for the Guide everyone's. */
  readonly claims: readonly Claim[];
  readonly wanderers: readonly WandererView[];
  readonly places: readonly PlaceView[];
  readonly prompts: readonly PromptView[];
  readonly battles: readonly BattleView[];
  readonly inventions: readonly Invention[];
  /** The day waits for the Guide's answer or publishing. */
  readonly awaitsGuide: boolean;
  readonly can: {
    readonly join: boolean;
    readonly admit: boolean;
    readonly moveIn: boolean;
    /** `move-items`, `settle` and `share-map`. */
    readonly handle: boolean;
    readonly resolve: boolean;
    readonly moveOn: boolean;
    readonly publish: boolean;
    /** The day that would be taken back. */
    readonly takeBack: number | null;
  };
  readonly desk: DeskView | null;
  readonly ending: Ending | null;
}

/** The query `map`. For the Guide, `places` is the true land within the bounds asked for. */
export interface MapView {
  readonly places: readonly (SeenPlace & { readonly seenBy?: readonly WandererId[] })[];
  /** Where the things lie that these wanderers dropped in dying (W10.4), if anywhere. */
  readonly remains?: readonly Point[];
}

/** The query `chronicle`. Until the campaign ends, it holds only the viewer's own wanderers. */
export interface Chronicle {
  readonly days: number;
  readonly ending: Ending | null;
  readonly wanderers: readonly (Pick<Person, 'id' | 'name' | 'gender'> &
    Pick<Annals, 'legs' | 'roadPlaces' | 'deaths' | 'fatesSpent' | 'felled'> & { readonly alive: boolean })[];
  readonly milestones: readonly Milestone[];
  readonly places: readonly SeenPlace[];
}

export interface WastesTypes {
  readonly setup: WastesSetup;
  readonly state: WastesState;
  readonly command: WastesCommand;
  readonly event: WastesEvent;
  readonly view: WastesView;
}
