import type { Roll } from '../dice/dice.ts';
import type { Seal } from '../game/audit.ts';
import type { Viewer } from '../game/people.ts';
import type { Store } from '../store/store.ts';
import { readLines } from './replay.ts';
import type { JournalLine, JournalPage } from './schemas.ts';
import { entriesOf, sealFor, sealKey } from './sight.ts';
import type { Identity, LogLine, Standing } from './standing.ts';

type Lines = readonly (LogLine | JournalLine)[];

function rollsIn(lines: Lines): Roll[] {
  return lines.flatMap((line) => (line.kind === 'game' && line.event.rolls) || []);
}

/** What one viewer may read of a campaign's log, as it stood at one moment. Make one for each page. */
export class JournalReader {
  readonly #store: Store;
  readonly #campaign: Identity;
  readonly #standing: Standing;
  readonly #viewer: Viewer;
  readonly #chapters = new Map<number, { readonly all: Lines; readonly seen: readonly JournalLine[] }>();

  constructor(store: Store, campaign: Identity, standing: Standing, viewer: Viewer) {
    this.#store = store;
    this.#campaign = campaign;
    this.#standing = standing;
    this.#viewer = viewer;
  }

  async page(lines: readonly LogLine[]): Promise<Omit<JournalPage, 'next'>> {
    const entries = entriesOf(this.#campaign, this.#standing, this.#viewer, lines);
    const seals: Seal[] = [];
    for (const roll of new Map(rollsIn(entries).map((one) => [sealKey(one), one])).values()) {
      const seal = await this.#sealOf(roll);
      if (seal) seals.push(seal);
    }
    return { entries, seals };
  }

  async #chapter(chapter: number): Promise<{ readonly all: Lines; readonly seen: readonly JournalLine[] }> {
    const known = this.#chapters.get(chapter);
    if (known) return known;
    const { seq } = this.#standing;
    const all = await readLines(this.#store, this.#campaign, { chapter, before: seq + 1, limit: seq });
    const read = { all, seen: entriesOf(this.#campaign, this.#standing, this.#viewer, all) };
    this.#chapters.set(chapter, read);
    return read;
  }

  /** Only a settled round's seal is open. A companion's is given too, if it would tell of no roll that is unseen. */
  async #sealOf(roll: Roll): Promise<Seal | undefined> {
    const { game, chaptersAreRounds } = this.#campaign.hosted;
    const { state } = this.#standing;
    const settled = roll.round <= game.rounds(state).settled;
    const allowed =
      game.diceAudiences(state, this.#viewer).includes(roll.audience) ||
      (chaptersAreRounds && roll.audience !== 'gm' && (!settled || (await this.#seesEveryRollLike(roll))));
    return allowed ? sealFor(this.#campaign, roll.round, roll.audience, settled) : undefined;
  }

  async #seesEveryRollLike({ round, audience }: Roll): Promise<boolean> {
    const count = (lines: Lines): number =>
      rollsIn(lines).filter((roll) => roll.round === round && roll.audience === audience).length;
    // The last dice of a round may be recorded by the event that opens the next.
    const chapters = [await this.#chapter(round), await this.#chapter(round + 1)];
    return chapters.every(({ all, seen }) => count(all) === count(seen));
  }
}
