import { madeFrom, updateCampaign } from '../../store/catalogue.ts';
import { eraseCampaign } from '../../store/erasing.ts';
import { insertCampaign, savePack } from '../../store/log.ts';
import type { EventRow } from '../../store/tables.ts';
import { LIMITS } from '../limits.ts';
import type { Campaigns } from '../live/campaigns.ts';
import { rosterColumns, waitingColumn } from '../live/listing.ts';
import { Account, bytesOf } from '../live/quotas.ts';
import { deny } from '../refusals.ts';
import { type Packs, packTexts } from '../state/packs.ts';
import type { PendingCommit } from '../state/pending-commit.ts';
import { dueAtOf, type Identity } from '../state/revision.ts';
import { requireRoomFor } from './entering.ts';

/** A campaign that is being written, in one commit or in many. Nothing finds it before the last. */
export class Newborn {
  readonly #campaigns: Campaigns;
  readonly #identity: Identity;
  readonly #account: Account;
  #begun = false;

  private constructor(campaigns: Campaigns, identity: Identity, account: Account) {
    this.#campaigns = campaigns;
    this.#identity = identity;
    this.#account = account;
  }

  /** `origin` stands for a guest's network, which stays the same when they drop their cookie. */
  static async of(campaigns: Campaigns, identity: Identity, person?: string, origin?: string): Promise<Newborn> {
    if (person !== undefined) await requireRoomFor(campaigns, person);
    const limit = LIMITS.campaignsOfPerson;
    if (origin !== undefined && (await campaigns.store.run(madeFrom(origin, identity.id))).campaigns >= limit) {
      deny('too-many-from-here', { limit });
    }
    const account = new Account(identity.id, campaigns, origin);
    await account.recount(person);
    return new Newborn(campaigns, identity, account);
  }

  /** Writes some of its past; with `last`, all the rest. */
  async write(past: readonly EventRow[], packs: Packs, last?: PendingCommit): Promise<void> {
    const { id, hosted, secret } = this.#identity;
    const account = this.#account;
    const events = [...past, ...(last?.rows ?? [])];
    const texts = packTexts(new Map([...packs, ...(last?.packs ?? [])]));
    const growth = bytesOf(events, texts.values());
    account.requireRoom(growth);
    account.bytes += growth;
    const columns = {
      bytes: account.bytes,
      hidden_since: last ? null : this.#campaigns.now(),
      ...(last && {
        ...rosterColumns(last.revision.roster),
        waiting: waitingColumn(this.#identity, last.revision),
        due_at: dueAtOf(hosted.game, last.revision),
      }),
    };
    const row = this.#begun
      ? updateCampaign(id, columns)
      : insertCampaign({ id, game: hosted.game.id, secret, origin: account.origin, ...columns });
    const writes = [row, ...[...texts].map(([hash, text]) => savePack(id, hash, text)), ...(last?.writes ?? [])];
    await this.#campaigns.store.append({ campaign: id, events, writes });
    this.#begun = !last;
  }

  /** Takes back what was written of one that will never be whole. */
  async abandon(): Promise<void> {
    if (this.#begun) await eraseCampaign(this.#campaigns.store, this.#identity.id);
  }
}
