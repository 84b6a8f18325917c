import type { Expression, ExpressionRoll } from '../../dice/expression.ts';
import type { GameEvent } from '../../game/game.ts';
import type { ActionId, Pack, Possibility, RuleNumbers, StateId, Text, Work } from '../ruleset/index.ts';
import type { Amendment } from './amendment.ts';
import type { Account, Battle, BattleResult, Blow, CalledDie, ChosenMove, Exit, Stake, Swing } from './battle.ts';
import type {
  Death,
  Deed,
  Ending,
  Fire,
  FirePhase,
  Holder,
  Hour,
  Invention,
  Note,
  Omen,
  Person,
  Place,
  Plan,
  SeenPlace,
  Settler,
  Stock,
  Strain,
  Telling,
  Wanderer,
  WandererId,
  WastesState,
} from './campaign.ts';
import type { Change, Making } from './commands.ts';
import type { Direction, PlaceKey, Point } from './grid.ts';
import type { Action, OrderSheet, Slot } from './orders.ts';
import type { Prompt } from './prompts.ts';
import type { WastesRefusal } from './refusals.ts';
import type { Settings } from './settings.ts';
import type { Outfit } from './setup.ts';

export type ItemCause =
  | 'kit'
  | Work
  | 'craft'
  | 'build'
  | 'treat'
  | 'action'
  | 'fire'
  | 'light'
  | 'meal'
  | 'spoiled'
  | 'handed'
  | 'structure'
  | 'settlers'
  | 'loot'
  | 'torch'
  | 'bait'
  | 'dash'
  | 'thrown'
  | 'theft'
  | 'story'
  | 'death'
  | 'invention'
  | 'guide';

export type MoveCause = 'leg' | 'road' | 'sortie' | 'return' | 'fled' | 'guide';

/** W10.3 in its order, with the fifth use as two. */
export type FateUse =
  'possibility' | 'action' | 'invent' | 'settlers' | 'worsen' | 'lighten' | 'escape' | 'ignore-death' | 'rebirth';

/** The parts of a wanderer that change without a line in the report. */
export type Marks = Partial<
  Pick<
    Wanderer,
    'out' | 'owes' | 'strains' | 'risk' | 'scouted' | 'sortie' | 'route' | 'loadStage' | 'flags' | 'extraSettlerActions'
  >
>;

/** The settler who did a piece of work. */
export type Hand = Pick<Settler, 'name' | 'gender'>;

interface Of {
  readonly wanderer: WandererId;
}

/** Changes to the world, which a draft hides and a take-back undoes. Those marked "quiet" need no line in a report. */
export interface WorldFacts {
  'day-opened': { coldNight: boolean };
  'day-began': { order: readonly WandererId[] };
  /** Quiet. `source` tells whose word the sheet is. */
  'turn-began': Of & { sheet: OrderSheet; source: 'orders' | 'standing' | 'destination' };
  /** Quiet. Its `slot` is the hour that it now is. */
  'step-reached': { step: number };
  'day-ended': object;
  'night-changed': { cold: boolean };

  /** A latecomer's `outfit` is kept, so that a take-back can give it again. */
  arrived: Of & { at: Point; fate: number; outfit?: Outfit };
  departed: Of;
  /** A running campaign was brought here. The events before it that are stamped `brought` say how it stood. */
  'moved-in': { party: readonly WandererId[] };
  /** Quiet. */
  marked: Of & { marks: Marks };
  /** `failed` is the order that came to nothing, and why (W3.7). `forced` is what took the slot instead of any order. */
  acted: Of & {
    deed: Deed;
    action?: Action;
    failed?: { action: Action; why: WastesRefusal };
    forced?: 'out' | 'owed' | 'battle' | 'story' | 'return';
  };
  /** A part of the sheet other than an Action came to nothing. */
  'order-failed': Of & { order: 'leg' | 'double' | 'fire' | 'return' | 'settler'; why: WastesRefusal };
  /** A roll of W6.1. What it found follows as `items-moved`. `settler` is there when a settler did the work. */
  worked: Of & {
    work: Work;
    /** What a settler's skill added (W6.6). */
    skill?: number;
    settler?: Hand;
    tool: number;
    penalty: number;
    wear: number;
    total: number;
    found: boolean;
  };
  /** What a wanderer means to do in their own words, for them and the Guide alone (W3.10). */
  declared: Of & { text: string; settler?: Hand };
  /**
   * A pack's own Action, or one that the Guide ruled on. `success` is there when a die was rolled, `chance` when the
   * Guide named one, and `text` is their word or the pack's on what came of it.
   */
  performed: Of & {
    action: ActionId;
    settler?: Hand;
    penalty: number;
    chance?: NonNullable<Possibility['chance']>;
    success?: boolean;
    text?: Text;
  };
  /** Quiet. */
  worn: { at: Point; work: Work; uses: number; since: number };
  built: { wanderer?: WandererId; at: Point; structure: string; steps: number; of: number; settler?: Hand };
  treated: Of & { patient: WandererId; bandage: boolean; success: boolean; settler?: Hand };
  'reputation-changed': Of & { from: number; to: number };
  'recipe-learnt': Of & { recipe: string };
  /** With no `from` things come into being, and with no `to` they are gone. `wanderer` is who did it. */
  'items-moved': {
    from: Holder | null;
    to: Holder | null;
    lots: Stock;
    cause: ItemCause;
    wanderer?: WandererId;
    /** The creature whose tracks a theft from a camp has left. */
    thief?: string;
  };
  'theft-foiled': { wanderers: readonly WandererId[] };

  /** One try of W5.2. */
  kindled: Of & { chance: number; success: boolean; settler?: Hand };
  'fire-changed': {
    at: Point;
    fire: Fire | null;
    cause: 'lit' | 'fed' | 'guide';
    wood: number;
    wanderer?: WandererId;
    settler?: Hand;
  };
  /** The phase in which a fire spent this slot, and those by it. `fire` is what is left of it. */
  'fire-burned': { at: Point; phase: FirePhase; fire: Fire | null; by: readonly WandererId[] };
  'shelter-founded': { at: Point; name: string | null; wanderer?: WandererId };
  'home-chosen': Of & { at: Point };

  /** Units taken, and of those, how many the Place gave. What was carried is also in `items-moved` with cause `meal`. */
  meal: Of & {
    water: number;
    food: number;
    medicine: number;
    placeWater: number;
    placeFood: number;
    raw: number;
    spoiled: number;
  };
  /** The day's Chance +N of Disease (W2.3). */
  'risk-checked': Of & { total: number; struck: boolean };
  /** Quiet: it is told among the `causes` of the day's end. */
  strained: Of & { strain: Strain };
  /** At the day's end, `from` may equal `to`. */
  'state-changed': Of & { state: StateId; from: number; to: number; causes: readonly Strain[] };
  /** The Chance of something that raises or lowers a State. */
  'influence-rolled': Of & { state: StateId; chance: number; struck: boolean };
  /** For the Guide alone, who decides what comes of it. */
  'stage-reached': Of & { state: StateId; stage: number };
  'death-die': Of & { cause: StateId; face: number; result: 'dead' | 'out' | 'spared' };
  'knocked-out': Of;
  died: Of & { cause: Death['cause'] };
  /** `fate` clears every State; the Guide's word only brings them back. */
  reborn: Of & { at: Point; by: 'fate' | 'guide' };

  /** Quiet: so many Legs are to come today. */
  'journey-set': Of & { left: number };
  /** The Chance of W7.8 or, when `named`, the Guide's word in its place (W1.1). */
  course: { wanderers: readonly WandererId[]; meant: Direction; went: Direction; named?: true };
  /** `watered`: they drink at the Place as they go through it (W7.11). */
  moved: Of & { from: Point; to: Point; cause: MoveCause; direction?: Direction; watered?: true };
  'hard-camp': { wanderers: readonly WandererId[] };
  'destination-ended': Of & { destination: string; why: 'arrived' | 'event' | 'blocked' };
  seen: Of & { places: readonly SeenPlace[]; cause: 'here' | 'road' | 'spyglass' | 'scout' | 'story' | 'shown' };

  'settler-came': { settler: Settler };
  /** What a settler did with an Action. The work's own events follow. */
  'settler-acted': Of & { name: Text; gender: Settler['gender']; action: Action };
  'settler-changed': { settler: Settler; mood: 'fed' | 'wanting' | 'disobedient' | 'left' };

  'battle-began': { battle: Battle };
  /** Quiet. */
  'stake-set': { battle: string; stake: Stake };
  /** Quiet. */
  'move-chosen': Of & { battle: string; move: ChosenMove };
  /** `creature` is there when a foe rolled. */
  'die-called': { battle: string; die: CalledDie; creature?: string };
  'round-told': { battle: string; round: number; text: string; blows: readonly Blow[] };
  /** Quiet, and the Guide's alone, since a Fate may yet change what follows. */
  'account-set': { battle: string; account: Account };
  'round-fought': {
    battle: string;
    round: number;
    swings: readonly Swing[];
    blows: readonly Blow[];
    /** What comes off each one's next roll. */
    hampered: Readonly<Record<string, number>>;
    /** The creature of each foe, by its id. */
    foes: Readonly<Record<string, string>>;
    /** Only a deadly foe's last strike at one who is out (W8.4). */
    parting?: true;
  };
  /** Quiet: a Fate changed it. */
  'blow-changed': { battle: string; blow: Blow };
  /** `creature` is the foe that dealt or took it. On a wanderer, `state-changed` follows. */
  'blow-landed': { battle: string; blow: Blow; degree: number; creature?: string; stolen?: true };
  'foe-changed': { battle: string; foe: string; creature: string; taken: number };
  'left-battle': { battle: string; who: string; exit: Exit; creature?: string };
  /** Quiet. */
  'round-opened': { battle: string; round: number };
  /** `gotAway` is there when a Battle is `lost` only in that all of side 0 have left it on their feet, or `won` only in that thieves have made off. */
  'battle-ended': {
    battle: string;
    result: BattleResult;
    rounds: number;
    standing: readonly WandererId[];
    gotAway?: true;
  };

  /** Quiet, and the Guide's alone: a Story began or moved on. */
  'telling-set': { telling: Telling };
  'scene-shown': { telling: string; title: Text; text: Text; first: boolean; wanderers: readonly WandererId[] };
  /** `success` is there when a Chance was rolled. */
  chose: Of & { telling: string; text: Text; chance?: NonNullable<Possibility['chance']>; success?: boolean };
  said: Of & { telling: string; text: string };
  /** What came of a choice. */
  told: Of & { telling: string; text: Text };
  /** Quiet. */
  'story-ended': { telling: string };

  'fate-spent': Of & { use: FateUse; text: string; returnsOn?: number };
  'fate-changed': Of & { from: number; to: number; deed?: Text };
  /** Quiet: one of the pack's fateful deeds or milestones will not come up again. */
  'deed-weighed': Of & { deed: string };
  'aim-reached': Of & { aim: string };
  'hardship-announced': Of & { omen: Omen };
  'hardship-called-off': Of & { hardship: string };
  /** One day of it. `answer` is the index of the one taken, and null when there was none. `again`: as on its day before. */
  'hardship-met': Of & { hardship: string; answer: number | null; text: Text; again?: boolean };
  'rumour-heard': Of & { place: SeenPlace };
  /** Quiet. */
  'opportunities-shown': Of & { opportunities: readonly string[] };

  /** Quiet. */
  'prompt-opened': { prompt: Prompt };
  /** Quiet, unless `how` is `standing`: the time ran out, or the Guide moved on. */
  'prompt-closed': {
    prompt: string;
    kind: Prompt['kind'];
    for: readonly WandererId[];
    how: 'answered' | 'standing' | 'moot';
  };
  /** The events of the change follow it. */
  overruled: { change: Change; reason: string };
  /** A roll of the Guide's that no rule asked for (W1.4). It changes nothing. */
  rolled: { expression: Expression; result: ExpressionRoll };
  ended: { ending: Ending };
  reopened: object;
}

/** What happens around the table. It survives a take-back. */
export interface TableFacts {
  /** The first event, which no journal shows. */
  founded: { seed: string; land: WastesState['land']; pack: Pack; settings: Settings; guided: boolean };
  joined: { person: Person };
  /** Worth a line when `changes` has `status`, `absent` or `shielded`. */
  'person-changed': Of & { changes: Partial<Omit<Person, 'id'>> };
  /** A null sheet is withdrawn. */
  ordered: Of & { sheet: OrderSheet | null };
  configured: { settings: Settings };
  'guide-changed': { guided: boolean };
  paused: { paused: boolean; now: number };
  /** Quiet. */
  'deadline-set': { dueAt: number | null };
  /** Quiet. Whatever was counted from a later moment is counted from `now`. */
  'clock-put-back': { now: number };
  /** Quiet. */
  'draft-opened': object;
  /** Quiet. What lies in the log from `from` on has just become visible. */
  published: { from: number; now: number };
  /** `seen` is false when the players never saw any of it. With `discarded`, unpublished narration goes with it. */
  'taken-back': { seen: boolean; discarded?: true };
  /** The journal gives a post its latest text, and the two marks. A hidden one reaches only the Guide and its author. */
  posted: { post: string; wanderer: WandererId | null; text: string; draft?: true; edited?: true; hidden?: true };
  /** The journal folds these two into their post, and never shows them. */
  'post-edited': { post: string; text: string };
  'post-hidden': { post: string; hidden: boolean };
  painted: { places: Readonly<Record<PlaceKey, Place>> };
  planned: { plan: Plan };
  unplanned: { plan: string };
  noted: { note: Note };
  made: { making: Making };
  unmade: Pick<Making, 'part' | 'id'>;
  'flag-named': { flag: string; name: string };
  /** Players read all but `amendment`. `name` is the entry's at the time, or a chapter's id. */
  amended: { amendment: Amendment; part: Amendment['part']; change: Amendment['step'] | 'added'; name: Text };
  'numbers-set': { rules: Partial<RuleNumbers> };
  /** The journal shows it with its name alone. */
  'pack-changed': { name: Text; pack?: Pack };
  'invention-asked': { invention: Invention };
  'invention-judged': Of & { invention: string; agreed: boolean };
}

export type Facts = WorldFacts & TableFacts;

export type EventType = keyof Facts;

/** When it happened. `day` is also the chapter of the journal. */
export interface Stamp extends Omit<GameEvent, 'type'> {
  readonly day: number;
  readonly slot: Hour;
  /** The highest serial number given out so far, when this event's decision took one. */
  readonly serial?: number;
  /** Those outside its audience read it too, but with no Point and no direction in it (see view/hearsay.ts). */
  readonly heard?: true;
  /** It follows from a private Story or Battle (W1.5). */
  readonly private?: true;
  /** It sets down how a running campaign stood when it moved in, and no report tells it as news. */
  readonly brought?: true;
  /** It changes the published world as well as the draft's. */
  readonly unveiled?: true;
}

export type EventOf<Type extends EventType> = { readonly type: Type } & Readonly<Facts[Type]> & Stamp;

export type WastesEvent = { [Type in EventType]: EventOf<Type> }[EventType];

export function isSlot(hour: Hour): hour is Slot {
  return hour !== 'dawn' && hour !== 'dusk';
}
