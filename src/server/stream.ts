import type { LiveCampaign } from '../campaign/live/live-campaign.ts';
import { Denial } from '../campaign/refusals.ts';
import type { Caller } from '../campaign/requests/reading.ts';
import { type Revision, viewerOf } from '../campaign/state/revision.ts';
import { viewOf } from '../campaign/state/views.ts';
import { makePatch } from '../game/patch.ts';
import type { StreamFrames } from './api.ts';

/** A reader who takes nothing for this many heartbeats is cut off. */
const PATIENCE = 3;

/** One commit's frames, by the member who is to get each. */
export type Patches = Map<string | null, string>;

/** The way to a stream's reader. */
export interface Outlet {
  readonly open: boolean;
  /** The reader has yet to take what was sent. */
  readonly behind: boolean;
  send(name: keyof StreamFrames, json: string): void;
  /** Does not wait for a reader who is behind. */
  close(): void;
  watch(closed: () => void, caughtUp: () => void): void;
}

/**
 * One open event stream. It keeps no view and no backlog: while its reader is behind it is sent nothing, and
 * afterwards one whole view.
 */
export class Stream {
  readonly caller: Caller;
  readonly token: string;
  readonly #outlet: Outlet;
  /** The place in the log of the view that the reader has. */
  #seq: number;
  #stalledBeats = 0;

  constructor(caller: Caller, token: string, outlet: Outlet, have: number = -1) {
    this.#seq = have;
    this.caller = caller;
    this.token = token;
    this.#outlet = outlet;
  }

  #send<Name extends keyof StreamFrames>(name: Name, data: StreamFrames[Name]): void {
    this.#outlet.send(name, JSON.stringify(data));
  }

  /**
   * Brings the reader to the campaign's revision: by a patch if they have the view of `before`.
   */
  show(campaign: LiveCampaign, before?: Revision, patches: Patches = new Map()): void {
    const { revision } = campaign;
    const { seq } = revision;
    const { person, as } = this.caller;
    try {
      const viewer = viewerOf(revision, person, as);
      if (!this.#outlet.open || this.#outlet.behind || this.#seq === seq) return;
      if (before?.seq !== this.#seq) this.#send('view', { seq, view: viewOf(campaign, revision, viewer) });
      else {
        let text = patches.get(viewer.member);
        if (text === undefined) {
          const had = viewOf(campaign, before, viewerOf(before, person, as));
          text = JSON.stringify({
            seq,
            patch: makePatch(had, viewOf(campaign, revision, viewer)),
          } satisfies StreamFrames['patch']);
          patches.set(viewer.member, text);
        }
        this.#outlet.send('patch', text);
      }
      this.#seq = seq;
      this.#stalledBeats = 0;
    } catch (error) {
      if (!(error instanceof Denial)) throw error;
      this.end('removed');
    }
  }

  beat(): void {
    if (!this.#outlet.open) return;
    if (!this.#outlet.behind) this.#send('ping', {});
    else if (++this.#stalledBeats >= PATIENCE) this.#outlet.close();
  }

  /** Without a reason the reader will reconnect. */
  end(reason?: StreamFrames['end']['reason']): void {
    if (!this.#outlet.open) return;
    if (reason && !this.#outlet.behind) this.#send('end', { reason });
    this.#outlet.close();
  }
}
