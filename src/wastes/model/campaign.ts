import type { Gender } from '../../game/people.ts';
import type {
  ActionId,
  Effort,
  InfluenceCause,
  Pack,
  Possibility,
  RuleNumbers,
  RulePart,
  StateId,
  Story,
  TerrainId,
  Text,
  Work,
} from '../ruleset/index.ts';
import type { Battle } from './battle.ts';
import type { Direction, PlaceKey, Point } from './grid.ts';
import type { Happening } from './happening.ts';
import type { Destination, OrderSheet, Slot, StandingOrders } from './orders.ts';
import type { Prompt } from './prompts.ts';
import type { Settings } from './settings.ts';
import type { Outfit } from './setup.ts';

/** `w1`, `w2`… in the order of joining. */
export type WandererId = string;

/** A State that has no key here is at 0. */
export type Stages = Readonly<Record<StateId, number>>;

/** Units of one item. What spoils remembers the day it was got (W5.8). */
export interface Lot {
  readonly item: string;
  readonly count: number;
  readonly got?: number;
}

export type Stock = readonly Lot[];

export type Holder =
  { readonly kind: 'pack'; readonly wanderer: WandererId } | { readonly kind: 'store' | 'ground'; readonly at: Point };

/** What a Place is by nature, or by the Guide's brush. */
export interface Place {
  readonly terrain: TerrainId;
  readonly water: boolean;
  readonly food: boolean;
  /** Every night is cold here, whatever the terrain. */
  readonly cold?: boolean;
  /** Work here yields nothing. */
  readonly barren?: boolean;
  readonly landmark?: string;
  readonly name?: Text;
}

/** A Place as a wanderer last saw it. */
export interface SeenPlace extends Place {
  readonly at: Point;
  readonly shelter?: Shelter;
  /** They have stood here. */
  readonly visited?: true;
}

export type FirePhase = 'blazing' | 'burning' | 'smouldering' | 'out';

/** W5.3, as slots to come: `waits` of them as it was before kindling, then so many of each phase. */
export interface Fire {
  readonly waits: number;
  readonly blazing: number;
  readonly burning: number;
  readonly smouldering: number;
  /** The wood of the last start (W5.4). */
  readonly units: number;
}

export interface Shelter {
  readonly name: string | null;
}

/** What people have done to a Place. */
export interface Site {
  readonly at: Point;
  readonly fire: Fire | null;
  readonly shelter: Shelter | null;
  readonly store: Stock;
  readonly ground: Stock;
  /** Steps built, by structure. */
  readonly works: Readonly<Record<string, number>>;
  /** The finished structures. */
  readonly structures: readonly string[];
  /** Uses of each kind of work, as they stood on day `since` (W6.1). */
  readonly wear: Readonly<Partial<Record<Work, { readonly uses: number; readonly since: number }>>>;
}

/** What a pack's influences may name, and the causes of the original's own rules. */
export type StateCause =
  | InfluenceCause
  | 'work'
  | 'bad-food'
  | 'infection'
  | 'treated'
  | 'hard-camp'
  | 'double-leg'
  | 'harsh-ground'
  | 'load'
  | 'battle'
  | 'story'
  | 'guide';

/** One term of a State's sum (W4.1). */
export interface Strain {
  readonly state: StateId;
  readonly by: number;
  readonly cause: StateCause;
  readonly rule: string;
  /** The cause in a pack's own words. */
  readonly text?: Text;
  /** It came of something private (W1.5). */
  readonly private?: true;
}

/** What took a slot: an Action, or a Story's possibility or one's own words of some effort. A Leg takes all three. */
export type Deed = ActionId | `${'story' | 'own'}-${Effort}`;

/** The person behind a wanderer, and their wishes. A take-back leaves all this alone. */
export interface Person {
  readonly id: WandererId;
  readonly name: string;
  readonly gender: Gender;
  readonly about: string;
  /** Other names that posts go by, such as the player's on a forum. */
  readonly aliases?: readonly string[];
  /** Who plays them; null when only the Guide does. */
  readonly member: string | null;
  /** The members who ask to play them. */
  readonly claimants?: readonly string[];
  readonly status: 'applying' | 'admitted' | 'refused' | 'removed';
  /** The day does not wait for an absent wanderer (W3.8). */
  readonly absent: boolean;
  readonly shielded: boolean;
  readonly standing: StandingOrders;
  readonly destination: (Destination & { readonly id: string }) | null;
}

export interface Death {
  readonly day: number;
  readonly cause: StateId | 'guide';
  /** The dawn of rebirth, once a Fate is spent on it (W10.4). */
  readonly returnsOn: number | null;
}

/** A wanderer in the flesh. Their own player may see all of it. */
export interface Wanderer {
  readonly id: WandererId;
  readonly at: Point;
  readonly began: { readonly at: Point; readonly day: number };
  readonly home: Point | null;
  readonly death: Death | null;
  readonly states: Stages;
  readonly items: Stock;
  readonly fate: number;
  /** Out for the next Action (W2.5). */
  readonly out: boolean;
  /** Actions already spent on a Story or a Battle, which the next slots pay for. */
  readonly owes: readonly Deed[];
  /** Waiting for the day's end: terms of the sums, and the total of Chance +N for Disease (W2.3). */
  readonly strains: readonly Strain[];
  readonly risk: number;
  /** The Shelters scouted around (W7.9). */
  readonly scouted: readonly PlaceKey[];
  readonly sortie: { readonly from: Point; readonly acted: boolean } | null;
  /** How far along their destination they are; null `passed` once it has ended, and `short` if not by arrival. */
  readonly route: { readonly id: string; readonly passed: number | null; readonly short?: boolean } | null;
  /** The Guide's last word on the stage of the load (W7.7); 3 bars travel. */
  readonly loadStage: number | null;
  /** The rare recipes that they know. */
  readonly recipes: readonly string[];
  /** Bought with Fate (W10.3, use 4). */
  readonly extraSettlerActions: number;
  /** The marks of Stories, each with the day it was set. */
  readonly flags: Readonly<Record<string, number>>;
  /** W9.3. With none it is 0. */
  readonly reputation?: number;
}

export interface Settler {
  readonly id: string;
  readonly name: Text;
  readonly gender: Gender;
  readonly master: WandererId;
  /** Their entry in the pack, if it gives them a skill or a wish (W6.6). */
  readonly entry?: string;
  /** Days in a row without water or food (W6.5). A settler lives at their master's home, or follows one who has none. */
  readonly want: number;
}

/** One wanderer's share of the day that is being resolved. */
export interface Turn {
  readonly sheet: OrderSheet;
  readonly did: Readonly<Partial<Record<Slot, Deed>>>;
  /** Null on a day of Actions. `from` is where the latest Leg began, and `left` how many are to come. */
  readonly journey: { readonly from: Point; readonly left: number; readonly walked: number } | null;
  /** The slots spent by a fire that was not out (W4.6, W5.6). */
  readonly byFire: readonly Slot[];
  /** One of those fires blazed. */
  readonly blaze?: boolean;
  /** They had lain down to a Sleep, ordered or not, when a Battle took its slot (W8.1). */
  readonly woken?: boolean;
  /** The road has taken them through a Place with water (W7.11). */
  readonly watered?: boolean;
}

export interface Today {
  /** How many of the day's steps are done. */
  readonly step: number;
  /** In the day's roster order (W3.9). */
  readonly order: readonly WandererId[];
  readonly turns: Readonly<Record<WandererId, Turn>>;
}

export type Hour = 'dawn' | Slot | 'dusk';

/** A Story under way. Only the Guide sees this record. */
export interface Telling {
  readonly id: string;
  /** Null when the Guide wrote it on the spot. */
  readonly story: string | null;
  readonly title: Text;
  readonly scenes: Story['scenes'];
  readonly scene: string;
  readonly wanderers: readonly WandererId[];
  readonly private: boolean;
  /** Possibilities that the Guide added to this scene. */
  readonly added: readonly Possibility[];
  /** A Fate has bought this scene's one more possibility. */
  readonly widened: boolean;
  /** Scenes passed, which bounds a Story that loops. */
  readonly depth: number;
}

/** What a wanderer carried when they died, and where it fell (W10.4). */
export interface Remains {
  readonly day: number;
  readonly at: Point;
  readonly lots: Stock;
}

/** W9.5: a hardship that has been announced to a wanderer, who then stood `at` this Place. */
export interface Omen {
  readonly hardship: string;
  readonly from: number;
  readonly to: number;
  readonly at: Point;
  /** The answer of its last day so far; null for none. */
  readonly taken?: number | null;
}

/** What the automatic Guide and the chronicle remember of a wanderer. */
export interface Annals {
  /** The last day on which each Story was told. */
  readonly told: Readonly<Record<string, number>>;
  readonly lastStory: { readonly story: string; readonly day: number } | null;
  readonly lastBattle: number | null;
  /** The creature that led the last Battle against creatures. */
  readonly lastFoe?: string;
  /** The last Death Die, or Wound of degree 3 or more. */
  readonly lastDisaster: number | null;
  /** Foes felled, by creature. */
  readonly felled: Readonly<Record<string, number>>;
  /** The fateful deeds and the milestones of the pack that have been weighed. */
  readonly deeds: readonly string[];
  readonly legs: number;
  /** The Places gone by `travel` (W7.6). */
  readonly roadPlaces?: number;
  /** Their last step on a Leg or along the road. */
  readonly lastStep?: { readonly day: number; readonly to: Point; readonly direction: Direction };
  readonly deaths: number;
  readonly fatesSpent: number;
  readonly remains?: readonly Remains[];
  /** The latest announcement of each hardship. */
  readonly omens?: readonly Omen[];
  /** The last day on which each opportunity was shown (W9.8). */
  readonly opportunities?: Readonly<Record<string, number>>;
  /** The Places that rumours have marked (W9.6). */
  readonly rumours?: readonly Point[];
  /** The day of the latest. */
  readonly lastRumour?: number;
  /** The creatures that they have met out of the others' hearing. */
  readonly met?: readonly string[];
  /** What the Guide gave them on arriving late. */
  readonly outfit?: Outfit;
  /** They owe an Action to something private (W1.5). */
  readonly owesInPrivate?: boolean;
}

export type Milestone = { readonly day: number; readonly wanderer: WandererId; readonly private?: true } & (
  | { readonly kind: 'arrived' | 'reborn' | 'shelter' }
  | { readonly kind: 'died'; readonly cause: Death['cause'] }
  | { readonly kind: 'built'; readonly structure: string }
  | { readonly kind: 'settler' | 'landmark' | 'deed'; readonly text: Text }
  /** `chose` is the first possibility that this wanderer took in it, and `came` what was told of that and, if more followed, of the end. */
  | { readonly kind: 'story'; readonly text: Text; readonly chose?: Text; readonly came?: readonly Text[] }
  | { readonly kind: 'victory'; readonly foes: readonly string[] }
  | { readonly kind: 'aim'; readonly aim: string }
);

export interface Ending {
  readonly day: number;
  readonly aim: string | null;
  readonly text: Text;
}

/** All that a day can change, and so all that a take-back restores and a draft hides. */
export interface World {
  readonly day: number;
  readonly hour: Hour;
  readonly coldNight: boolean;
  /** Null while the day waits for orders. */
  readonly today: Today | null;
  readonly wanderers: Readonly<Record<WandererId, Wanderer>>;
  readonly sites: Readonly<Record<PlaceKey, Site>>;
  readonly maps: Readonly<Record<WandererId, Readonly<Record<PlaceKey, SeenPlace>>>>;
  readonly settlers: readonly Settler[];
  readonly prompts: readonly Prompt[];
  readonly battles: readonly Battle[];
  readonly tellings: readonly Telling[];
  readonly annals: Readonly<Record<WandererId, Annals>>;
  readonly milestones: readonly Milestone[];
  /** The creatures that everyone has heard of. */
  readonly met: readonly string[];
  /** Dice rolled today, by actor and purpose. */
  readonly counters: Readonly<Record<string, number>>;
  readonly ending: Ending | null;
}

export const HOUSE_PARTS = ['items', 'creatures', 'recipes', 'structures', 'stories'] as const;

/** What the Guide has made or changed. It lies over the pack. */
export interface House extends Pick<Pack, (typeof HOUSE_PARTS)[number] | 'states' | 'actions' | 'chapters' | 'flags'> {
  readonly rules: Partial<RuleNumbers>;
  readonly terrains?: Pack['terrains'];
  /** True for what the Guide left out, and false for what they brought back, whatever the pack says. */
  readonly without?: Readonly<Partial<Record<RulePart, Readonly<Record<string, boolean>>>>>;
}

/** A happening that the Guide has prepared for a wanderer and whoever is with them. */
export interface Plan {
  readonly id: string;
  readonly day: number;
  readonly slot: Slot;
  readonly wanderer: WandererId;
  readonly happening: Happening;
}

/** A new kind of item, asked for with a Fate (W10.3, use 3). The Fate is spent when the Guide agrees. */
export interface Invention {
  readonly id: string;
  readonly wanderer: WandererId;
  readonly text: string;
  readonly recipe: string | null;
}

export interface Note {
  readonly id: string;
  readonly text: string;
  readonly at?: Point;
  readonly wanderer?: WandererId;
}

/** A world as it stood just before the event at `seq`. */
export interface Checkpoint {
  readonly world: World;
  readonly seq: number;
}

/** What the Guide can change outside the world, and players can see. */
export type Scenery = Pick<WastesState, 'pack' | 'house' | 'painted' | 'inventions'>;

/** All that was published when a draft opened. A snapshot of the first release has only the world. */
export interface Draft extends Checkpoint, Partial<Scenery> {}

/** A stretch of the log that was taken back. Players never saw it from `unseenFrom` on. */
export interface Undone {
  readonly from: number;
  readonly to: number;
  readonly unseenFrom: number;
  /** The narration drafted from here on went with it. */
  readonly discardedFrom?: number;
}

export interface WastesState {
  readonly seed: string;
  /** In a blank land, every unpainted Place is a barren plain, and nothing happens by itself. */
  readonly land: 'seeded' | 'blank';
  readonly pack: Pack;
  readonly house: House;
  /** Rises whenever the pack or the house changes. */
  readonly packVersion: number;
  readonly settings: Settings;
  /** A person is the Guide. */
  readonly guided: boolean;
  readonly roster: readonly Person[];
  /** By day, then by wanderer. */
  readonly orders: Readonly<Record<number, Readonly<Record<WandererId, OrderSheet>>>>;
  readonly painted: Readonly<Record<PlaceKey, Place>>;
  readonly plans: readonly Plan[];
  readonly inventions: readonly Invention[];
  readonly notes: readonly Note[];
  /** The latest edits of posts, so that a page of the journal is right even if it ends before the edit. */
  readonly edits: readonly { readonly id: string; readonly text: string }[];
  /** The ids of hidden posts. */
  readonly hidden: readonly string[];
  readonly world: World;
  /** While there is a draft: the world that the players see. */
  readonly draft: Draft | null;
  /** The start of the last day that began to resolve. */
  readonly checkpoint: Checkpoint | null;
  readonly undone: readonly Undone[];
  /** By day, the circles that have seen dice. A take-back leaves them, so that no secret serves two circles. */
  readonly circles: Readonly<Record<number, readonly string[]>>;
  /** The place in the log of the last publishing. */
  readonly publishedAt: number;
  /** The Guide's posts that wait to be published, and the first one's place in the log. */
  readonly narrated?: { readonly posts: number; readonly from: number } | null | undefined;
  /** After a take-back, the day waits for the Guide although the orders are in. */
  readonly held: boolean;
  readonly paused: boolean;
  readonly dueAt: number | null;
  /** No prompt's time runs from before this moment: the last publishing, or the end of a pause. */
  readonly clockFrom: number;
  /** Numbers everything that gets an id. It never goes back, so an answer to an undone prompt finds none. */
  readonly serial: number;
}
