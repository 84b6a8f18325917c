import { madeFrom, ownedBy } from '../../store/catalogue.ts';
import type { Store } from '../../store/store.ts';
import type { EventRow } from '../../store/tables.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { deny } from '../refusals.ts';
import type { CampaignEvent, QuotaWarning } from '../schemas.ts';
import type { LogLine, Revision } from '../state/revision.ts';

/** What a campaign may grow to, in bytes. */
export interface Quotas {
  /** On disk. */
  readonly campaign: number;
  /** On disk: all the campaigns that one person owns, and all that guests made from one network. */
  readonly person: number;
  /** In memory. */
  readonly state: number;
}

export const USUAL_QUOTAS: Quotas = {
  campaign: LIMITS.campaignBytes,
  person: LIMITS.personBytes,
  state: LIMITS.stateBytes,
};

export const NO_QUOTAS: Quotas = {
  campaign: Number.POSITIVE_INFINITY,
  person: Number.POSITIVE_INFINITY,
  state: Number.POSITIVE_INFINITY,
};

const WARNING_PERCENT = 80;
/** What a row's other columns and its indexes take. The second migration counts the same. */
const ROW_BYTES = 100;
/** The owner's other campaigns are counted again whenever this one has grown so much. */
const RECOUNT_BYTES = 64 * 1024;

/** A full campaign can still be exported, got back into, left, handed over and put away. */
const NEVER_REFUSED: readonly CampaignEvent['type'][] = [
  'exported',
  'link-reissued',
  'returned',
  'left',
  'removed',
  'owner-set',
  'archived',
];
/** Those take room too, so a full campaign has only so many in a minute. */
const FAVOURS = 60;

const encoder = new TextEncoder();

export function bytesOf(rows: readonly EventRow[], packTexts: Iterable<string>): number {
  let bytes = 0;
  for (const { body } of rows) bytes += encoder.encode(body).length + ROW_BYTES;
  for (const text of packTexts) bytes += encoder.encode(text).length;
  return bytes;
}

export function isNeverRefused(lines: readonly LogLine[]): boolean {
  return lines.some((line) => line.kind === 'campaign' && NEVER_REFUSED.includes(line.event.type));
}

export function ownerOf({ seats, roster }: Revision): string | undefined {
  return [...seats].find(([, member]) => member === roster.owner)?.[0];
}

/** One campaign's use of the disk, against both quotas. */
export class Account {
  bytes = 0;
  origin: string | null;
  readonly #id: string;
  readonly #store: Store;
  readonly #quotas: Quotas;
  #elsewhere = 0;
  #countedAt = 0;
  #favours = { since: 0, count: 0 };

  constructor(id: string, { store, quotas }: { store: Store; quotas: Quotas }, origin: string | null = null) {
    this.#id = id;
    this.#store = store;
    this.#quotas = quotas;
    this.origin = origin;
  }

  /** Whether the other campaigns are worth counting before this one grows by so much. */
  isStale(growth: number): boolean {
    return this.bytes + growth - this.#countedAt > RECOUNT_BYTES || this.warning(growth) !== undefined;
  }

  async recount(owner: string | undefined): Promise<void> {
    const owned = owner === undefined ? undefined : await this.#store.run(ownedBy(owner, this.#id));
    const made = this.origin === null ? undefined : await this.#store.run(madeFrom(this.origin, this.#id));
    this.#elsewhere = Math.max(owned?.bytes ?? 0, made?.bytes ?? 0);
    this.#countedAt = this.bytes;
  }

  warning(growth: number = 0): QuotaWarning | undefined {
    const { of, share } = this.#fullest(growth);
    const percent = Math.min(100, Math.floor(share * 100));
    return percent >= WARNING_PERCENT ? { of, percent, megabytes: this.#quotas[of] / MEGABYTE } : undefined;
  }

  requireRoom(growth: number): void {
    const { of, share } = this.#fullest(growth);
    if (share > 1) deny(`${of}-quota`, { megabytes: this.#quotas[of] / MEGABYTE });
  }

  /** For a change that no quota refuses. */
  requireFavour(growth: number, now: number): void {
    if (this.#fullest(growth).share <= 1) return;
    if (Math.abs(now - this.#favours.since) > 60_000) this.#favours = { since: now, count: 0 };
    if (++this.#favours.count > FAVOURS) deny('busy');
  }

  #fullest(growth: number): { readonly of: QuotaWarning['of']; readonly share: number } {
    const own = (this.bytes + growth) / this.#quotas.campaign;
    const all = (this.bytes + growth + this.#elsewhere) / this.#quotas.person;
    return own >= all ? { of: 'campaign', share: own } : { of: 'person', share: all };
  }
}
