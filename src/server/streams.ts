import { LIMITS } from '../campaign/limits.ts';
import type { Campaigns } from '../campaign/live/campaigns.ts';
import type { LiveCampaign } from '../campaign/live/live-campaign.ts';
import { deny } from '../campaign/refusals.ts';
import type { Sessions } from '../campaign/requests/keys.ts';
import type { Caller } from '../campaign/requests/reading.ts';
import { type Revision, viewerOf } from '../campaign/state/revision.ts';
import type { Validated } from './api.ts';
import { reject } from './errors.ts';
import { type Outlet, type Patches, Stream } from './stream.ts';

export const HEARTBEAT_MS = 20_000;

type Opening = Validated<'GET /api/campaigns/{campaign}/stream'>['query'];

/** Every open stream of this process, by campaign. */
export class Streams {
  readonly #campaigns: Campaigns;
  readonly #sessions: Sessions;
  readonly #byCampaign = new Map<string, Set<Stream>>();
  #count = 0;
  #closing = false;

  constructor(campaigns: Campaigns, sessions: Sessions) {
    this.#campaigns = campaigns;
    this.#sessions = sessions;
    campaigns.store.onNotice((notice) => {
      if (notice.type === 'committed') return;
      this.#endSignedOut(notice.type === 'keys-revoked' ? notice.person : undefined).catch(campaigns.report);
    });
  }

  get count(): number {
    return this.#count;
  }

  /** `begin` is called only once the caller is let in. */
  async open(
    caller: Caller,
    token: string,
    begin: () => Outlet | undefined,
    { have, greet }: Opening = {},
  ): Promise<void> {
    const campaign = await this.#campaigns.read(caller.campaign);
    viewerOf(campaign.revision, caller.person, caller.as);
    const others = [...(this.#byCampaign.get(campaign.id) ?? [])];
    const own = others.filter((stream) => stream.caller.person === caller.person);
    if (own.length >= LIMITS.streamsOfMember) reject('too-many-streams');
    if (this.#count >= LIMITS.streams || this.#closing) deny('busy');
    const outlet = begin();
    if (!outlet) return;
    const stream = new Stream(caller, token, outlet, have);
    this.#add(campaign.id, stream);
    this.#tend(stream, outlet);
    this.#show(stream, campaign);
    if (greet) stream.beat();
    // Another process may have committed after the read, while no one here was watching.
    if (this.#campaigns.store.shared && others.length === 0) await campaign.refresh();
  }

  beat(): void {
    for (const stream of this.#all()) stream.beat();
  }

  close(): void {
    this.#closing = true;
    for (const stream of this.#all()) stream.end();
  }

  #all(): Stream[] {
    return [...this.#byCampaign.values()].flatMap((streams) => [...streams]);
  }

  /** Apart from `open`, whose closures would keep the campaign in memory for as long as the stream lasts. */
  #tend(stream: Stream, outlet: Outlet): void {
    const id = stream.caller.campaign;
    outlet.watch(
      () => this.#remove(id, stream),
      () =>
        this.#campaigns.open(id).then(
          (campaign) => this.#show(stream, campaign),
          () => stream.end(),
        ),
    );
  }

  /** One viewer's view that fails to build must not cost the others theirs. */
  #show(stream: Stream, campaign: LiveCampaign, before?: Revision, patches?: Patches): void {
    try {
      stream.show(campaign, before, patches);
    } catch (error) {
      this.#campaigns.report(error, campaign.id);
      stream.end();
    }
  }

  #add(id: string, stream: Stream): void {
    const streams = this.#byCampaign.get(id) ?? new Set();
    this.#byCampaign.set(id, streams.add(stream));
    this.#count++;
    this.#campaigns.watch(id, {
      moved: (campaign, before) => {
        const patches: Patches = new Map();
        for (const one of streams) this.#show(one, campaign, before, patches);
      },
      gone: () => {
        for (const one of streams) one.end('deleted');
      },
    });
  }

  #remove(id: string, stream: Stream): void {
    const streams = this.#byCampaign.get(id);
    if (streams?.delete(stream)) this.#count--;
    if (streams?.size !== 0) return;
    this.#byCampaign.delete(id);
    this.#campaigns.watch(id, undefined);
  }

  async #endSignedOut(person: string | undefined): Promise<void> {
    for (const stream of this.#all()) {
      if (person !== undefined && stream.caller.person !== person) continue;
      if ((await this.#sessions.personOf(stream.token)) === undefined) stream.end('signed-out');
    }
  }
}
