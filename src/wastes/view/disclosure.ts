import type { EventType, Facts, Stamp, WastesEvent } from '../model/events.ts';

type Fields<Type extends EventType> = readonly (keyof Facts[Type])[];

/** The fields of each event that its audience may read. Players never read an event that has null here. */
const DISCLOSED = {
  'day-opened': ['coldNight'],
  'day-began': ['order'],
  'turn-began': ['wanderer', 'sheet', 'source'],
  'step-reached': ['step'],
  'day-ended': [],
  'night-changed': ['cold'],
  arrived: ['wanderer', 'at', 'fate'],
  departed: ['wanderer'],
  'moved-in': ['party'],
  marked: ['wanderer', 'marks'],
  acted: ['wanderer', 'deed', 'action', 'failed', 'forced'],
  'order-failed': ['wanderer', 'order', 'why'],
  worked: ['wanderer', 'work', 'settler', 'skill', 'tool', 'penalty', 'wear', 'total', 'found'],
  declared: ['wanderer', 'text', 'settler'],
  performed: ['wanderer', 'action', 'settler', 'penalty', 'chance', 'success', 'text'],
  worn: ['at', 'work', 'uses', 'since'],
  built: ['wanderer', 'at', 'structure', 'steps', 'of', 'settler'],
  treated: ['wanderer', 'patient', 'bandage', 'success', 'settler'],
  'reputation-changed': ['wanderer', 'from', 'to'],
  'recipe-learnt': ['wanderer', 'recipe'],
  'items-moved': ['from', 'to', 'lots', 'cause', 'wanderer', 'thief'],
  'theft-foiled': ['wanderers'],
  kindled: ['wanderer', 'chance', 'success', 'settler'],
  'fire-changed': ['at', 'fire', 'cause', 'wood', 'wanderer', 'settler'],
  'fire-burned': ['at', 'phase', 'fire', 'by'],
  'shelter-founded': ['at', 'name', 'wanderer'],
  'home-chosen': ['wanderer', 'at'],
  meal: ['wanderer', 'water', 'food', 'medicine', 'placeWater', 'placeFood', 'raw', 'spoiled'],
  'risk-checked': ['wanderer', 'total', 'struck'],
  strained: ['wanderer', 'strain'],
  'state-changed': ['wanderer', 'state', 'from', 'to', 'causes'],
  'influence-rolled': ['wanderer', 'state', 'chance', 'struck'],
  'stage-reached': null,
  'death-die': ['wanderer', 'cause', 'face', 'result'],
  'knocked-out': ['wanderer'],
  died: ['wanderer', 'cause'],
  reborn: ['wanderer', 'at', 'by'],
  'journey-set': ['wanderer', 'left'],
  course: ['wanderers', 'meant', 'went', 'named'],
  moved: ['wanderer', 'from', 'to', 'cause', 'direction', 'watered'],
  'hard-camp': ['wanderers'],
  'destination-ended': ['wanderer', 'destination', 'why'],
  seen: ['wanderer', 'places', 'cause'],
  'settler-came': ['settler'],
  'settler-acted': ['wanderer', 'name', 'gender', 'action'],
  'settler-changed': ['settler', 'mood'],
  'battle-began': ['battle'],
  'stake-set': null,
  'move-chosen': ['wanderer', 'battle', 'move'],
  'round-fought': ['battle', 'round', 'swings', 'blows', 'hampered', 'foes', 'parting'],
  'die-called': ['battle', 'die', 'creature'],
  'round-told': ['battle', 'round', 'text', 'blows'],
  'account-set': null,
  'blow-changed': ['battle', 'blow'],
  'blow-landed': ['battle', 'blow', 'degree', 'creature', 'stolen'],
  'foe-changed': ['battle', 'foe', 'creature', 'taken'],
  'left-battle': ['battle', 'who', 'exit', 'creature'],
  'round-opened': ['battle', 'round'],
  'battle-ended': ['battle', 'result', 'rounds', 'standing', 'gotAway'],
  'telling-set': null,
  'scene-shown': ['telling', 'title', 'text', 'first', 'wanderers'],
  chose: ['wanderer', 'telling', 'text', 'chance', 'success'],
  said: ['wanderer', 'telling', 'text'],
  told: ['wanderer', 'telling', 'text'],
  'story-ended': ['telling'],
  'fate-spent': ['wanderer', 'use', 'text', 'returnsOn'],
  'fate-changed': ['wanderer', 'from', 'to', 'deed'],
  'deed-weighed': null,
  'aim-reached': ['wanderer', 'aim'],
  'hardship-announced': ['wanderer', 'omen'],
  'hardship-called-off': ['wanderer', 'hardship'],
  'hardship-met': ['wanderer', 'hardship', 'answer', 'text', 'again'],
  'rumour-heard': ['wanderer', 'place'],
  'opportunities-shown': ['wanderer', 'opportunities'],
  'prompt-opened': ['prompt'],
  'prompt-closed': ['prompt', 'kind', 'for', 'how'],
  overruled: ['change', 'reason'],
  rolled: ['expression', 'result'],
  ended: ['ending'],
  reopened: [],

  founded: null,
  joined: ['person'],
  'person-changed': ['wanderer', 'changes'],
  ordered: ['wanderer', 'sheet'],
  configured: ['settings'],
  'guide-changed': ['guided'],
  paused: ['paused', 'now'],
  'deadline-set': ['dueAt'],
  'clock-put-back': null,
  'draft-opened': null,
  published: ['from', 'now'],
  'taken-back': ['seen'],
  posted: ['post', 'wanderer', 'text', 'edited', 'hidden'],
  'post-edited': null,
  'post-hidden': null,
  painted: null,
  planned: null,
  unplanned: null,
  noted: null,
  made: null,
  unmade: null,
  'flag-named': null,
  amended: ['part', 'change', 'name'],
  'numbers-set': ['rules'],
  'pack-changed': ['name'],
  'invention-asked': ['invention'],
  'invention-judged': ['wanderer', 'invention', 'agreed'],
} as const satisfies { readonly [Type in EventType]: Fields<Type> | null };

type Withheld = 'arrived.outfit' | 'taken-back.discarded' | 'amended.amendment' | 'posted.draft' | 'pack-changed.pack';

type Undecided = {
  [Type in EventType]: (typeof DISCLOSED)[Type] extends readonly (infer Field)[]
    ? Exclude<`${Type}.${Exclude<keyof Facts[Type] & string, Field>}`, Withheld>
    : never;
}[EventType];

/** A new field is secret, and does not compile until it is listed either in `DISCLOSED` or in `Withheld`. */
export type EveryFieldIsDecided<None extends never = Undecided> = None;

const STAMP = [
  'type',
  'audience',
  'day',
  'slot',
  'rule',
  'rolls',
  'heard',
  'private',
  'brought',
] as const satisfies readonly (keyof Stamp | 'type')[];

export function picked<Whole extends object>(whole: Whole, fields: readonly string[]): Whole {
  const part: Partial<Whole> = {};
  for (const field in whole) if (fields.includes(field)) part[field] = whole[field];
  return part as Whole;
}

const READABLE = new Map(Object.entries(DISCLOSED).map(([type, fields]) => [type, fields && [...STAMP, ...fields]]));

/** An event as a player in its audience may read it; null when they may not. */
export function disclosed(event: WastesEvent): WastesEvent | null {
  const fields = READABLE.get(event.type);
  return fields ? picked(event, fields) : null;
}
