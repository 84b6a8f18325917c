import type { FeastEvent } from '../../../feast/model/events.ts';
import type { JournalLine } from '../../../server/api.ts';

type Line = JournalLine<FeastEvent>;

/** The longest pause within one run of taps. */
const PAUSE_MS = 10_000;

/** Which counter a line moves, if it moves just one, and at whose hand. */
function counterOf(line: Line): string | undefined {
  if (line.kind !== 'game' || !('changes' in line.event)) return undefined;
  const { event, by, undone = false, chapter } = line;
  const [change, ...others] = event.changes;
  if (typeof change?.to !== 'number' || others.length > 0) return undefined;
  return [event.type, 'character' in event && event.character.id, change.field, by, undone, chapter].join();
}

function joined(first: Line, last: Line): Line {
  if (!('changes' in first.event && 'changes' in last.event)) return last;
  const changes = [{ ...last.event.changes[0], from: first.event.changes[0]?.from }];
  return { ...last, event: { ...last.event, changes } } as Line;
}

/** A run of taps on one counter reads as one line, even if others tap theirs meanwhile. Oldest first. */
export function withRunsJoined(lines: readonly Line[]): Line[] {
  const shown: Line[] = [];
  for (const line of lines) {
    const counter = counterOf(line);
    const index = counter === undefined ? -1 : shown.findLastIndex((other) => endsSearch(other, line));
    const earlier = shown[index];
    const continues = earlier && counterOf(earlier) === counter && line.at - earlier.at <= PAUSE_MS;
    if (continues) shown.splice(index, 1);
    shown.push(continues ? joined(earlier, line) : line);
  }
  return shown;
}

/** Only taps on another character's counters may stand within a run. */
function endsSearch(other: Line, line: Line): boolean {
  const whose = ({ event }: Line): string => (event.type === 'character-corrected' ? event.character.id : '');
  return counterOf(other) === undefined || whose(other) === whose(line);
}
