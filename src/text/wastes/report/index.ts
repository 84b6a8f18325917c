import type { Roll } from '../../../dice/dice.ts';
import type { JournalEntry } from '../../../game/game.ts';
import type { Hour } from '../../../wastes/model/campaign.ts';
import type { EventOf, EventType, WastesEvent } from '../../../wastes/model/events.ts';
import type { Names } from '../names.ts';
import { actionSentences, wordVainSearch } from './actions.ts';
import { battleSentences, wordRout } from './battle.ts';
import { campSentences } from './camp.ts';
import { inTellingOrder } from './order.ts';
import type { Sentence, Sentences } from './sentence.ts';
import { wordStateChange } from './states.ts';
import { storySentences } from './stories.ts';
import { tableSentences } from './table.ts';
import { thingSentences } from './things.ts';
import { travelSentences, wordRoadWalked } from './travel.ts';

export interface ReportLine {
  readonly seq: number;
  readonly day: number;
  readonly hour: Hour;
  /** `story` is the pack's or the Guide's prose, and `post` someone's narration. A `detail` belongs to the line before it. */
  readonly kind: 'fact' | 'detail' | 'story' | 'post';
  /** Plain text, which may hold what people wrote. */
  readonly text: string;
  /** A Story's title, or a post's author (none for the Guide). */
  readonly title?: string;
  readonly rules: readonly string[];
  readonly rolls: readonly Roll[];
  /** It changed nothing, and a short report can do without it. */
  readonly minor: boolean;
  readonly undone: boolean;
  readonly event: WastesEvent;
}

/** Events that keep the books, and tell a reader nothing. */
type Quiet =
  | 'founded'
  | 'day-began'
  | 'turn-began'
  | 'step-reached'
  | 'day-ended'
  | 'marked'
  | 'worn'
  | 'strained'
  | 'journey-set'
  | 'stake-set'
  | 'account-set'
  | 'move-chosen'
  | 'blow-changed'
  | 'round-opened'
  | 'telling-set'
  | 'story-ended'
  | 'deed-weighed'
  | 'opportunities-shown'
  | 'prompt-opened'
  | 'deadline-set'
  | 'clock-put-back'
  | 'draft-opened'
  | 'published'
  | 'post-edited'
  | 'post-hidden'
  | 'painted'
  | 'planned'
  | 'unplanned'
  | 'noted'
  | 'flag-named'
  | 'made'
  | 'unmade';

const SENTENCES: Sentences<Exclude<EventType, Quiet>> & Partial<Sentences<Quiet>> = {
  ...actionSentences,
  ...thingSentences,
  ...campSentences,
  ...travelSentences,
  ...battleSentences,
  ...storySentences,
  ...tableSentences,
};

export function wordEvent(event: WastesEvent, names: Names): string | null {
  if (event.brought) return null;
  const sentence = SENTENCES[event.type]?.[names.language] as Sentence<EventType> | undefined;
  return sentence?.(event as Parameters<Sentence<EventType>>[0], names) ?? null;
}

const DETAILS: readonly string[] = ['gather', 'hunt', 'extract', 'craft', 'build', 'treat', 'fire'];

function kindOf(event: WastesEvent): ReportLine['kind'] {
  if (event.type === 'posted') return 'post';
  if (event.type === 'scene-shown' || event.type === 'told' || event.type === 'ended') return 'story';
  if (event.type === 'round-told') return 'story';
  if (event.type === 'foe-changed') return 'detail';
  return event.type === 'items-moved' && DETAILS.includes(event.cause) ? 'detail' : 'fact';
}

function titleOf(event: WastesEvent, names: Names): Pick<ReportLine, 'title'> {
  if (event.type === 'scene-shown' && event.first) return { title: names.text(event.title) };
  return event.type === 'posted' && event.wanderer ? { title: names.who(event.wanderer).name } : {};
}

function rulesOf(event: WastesEvent): string[] {
  if (event.type === 'state-changed' && event.causes.length > 0)
    return [...new Set(event.causes.map(({ rule }) => rule))];
  const why = event.type === 'acted' ? event.failed?.why : event.type === 'order-failed' ? event.why : undefined;
  return [...new Set([why?.rule, event.rule])].filter((rule) => rule !== undefined);
}

function isMinor(event: WastesEvent): boolean {
  return (
    event.type === 'ordered' ||
    event.type === 'configured' ||
    (event.type === 'state-changed' && event.from === event.to)
  );
}

/** A walk along the road is one line for as long as nothing happens on it. What was made out ahead follows that line. */
function withWalksJoined(lines: readonly ReportLine[], names: Names): ReportLine[] {
  const joined: ReportLine[] = [];
  let walk: { index: number; line: ReportLine; steps: EventOf<'moved'>[] } | undefined;
  for (const line of lines) {
    const { event } = line;
    if (event.type === 'moved' && event.cause === 'road') {
      const goesOn =
        walk?.steps[0]?.wanderer === event.wanderer && walk.line.day === line.day && walk.line.undone === line.undone;
      if (walk && goesOn) {
        walk.steps.push(event);
        joined[walk.index] = { ...walk.line, text: wordRoadWalked(walk.steps, names) };
        continue;
      }
      walk = { index: joined.length, line, steps: [event] };
    } else if (event.type !== 'seen' || event.cause === 'here') walk = undefined;
    joined.push(line);
  }
  return joined;
}

/** Foes of one kind that run off together are one line. */
function withRoutsJoined(lines: readonly ReportLine[], names: Names): ReportLine[] {
  const runner = ({ event, undone }: ReportLine): string | false | undefined =>
    event.type === 'left-battle' &&
    event.exit === 'ran' &&
    event.creature &&
    `${event.battle} ${event.creature} ${undone}`;
  return lines.flatMap((line, at) => {
    const [earlier, before] = [lines[at - 2], lines[at - 1]].map((other) => other && runner(other));
    if (!before || runner(line) !== before) return line;
    return earlier === before ? [] : { ...line, text: wordRout(names.language) };
  });
}

/** A stretch of the journal as sentences. */
export function reportOf(
  entries: readonly Pick<JournalEntry<WastesEvent>, 'seq' | 'event' | 'undone'>[],
  names: Names,
): ReportLine[] {
  const fights = new Set(
    entries.flatMap(({ event, undone }) =>
      !undone && event.type === 'acted' && event.deed === 'fight' ? `${event.day}:${event.wanderer}` : [],
    ),
  );
  const lines = inTellingOrder(entries).flatMap(({ seq, event, undone = false }, index, told): ReportLine | [] => {
    const plain = wordVainSearch(event, told[index + 1]?.event, names) ?? wordEvent(event, names);
    if (plain === null) return [];
    const fought = event.type === 'state-changed' && fights.has(`${event.day}:${event.wanderer}`);
    const text = fought ? wordStateChange(event, names, true) : plain;
    const { day, slot: hour, rolls = [] } = event;
    return {
      seq,
      day,
      hour,
      kind: kindOf(event),
      text,
      ...titleOf(event, names),
      rules: rulesOf(event),
      rolls,
      minor: isMinor(event),
      undone,
      event,
    };
  });
  return withWalksJoined(withRoutsJoined(lines, names), names);
}
