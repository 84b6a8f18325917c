import type { ServerResponse } from 'node:http';
import type { LiveCampaign } from '../campaign/live-campaign.ts';
import type { Caller } from '../campaign/reading.ts';
import { Denial } from '../campaign/refusals.ts';
import { viewOf } from '../campaign/sight.ts';
import { type Standing, viewerOf } from '../campaign/standing.ts';
import { makePatch } from '../game/patch.ts';
import type { StreamFrames } from './api.ts';
import { API_HEADERS } from './respond.ts';

/** A reader who takes nothing for this many heartbeats is cut off. */
const PATIENCE = 3;

function frame<Name extends keyof StreamFrames>(name: Name, data: StreamFrames[Name]): string {
  return `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
}

/**
 * One open event stream. It keeps no view and no backlog: while its reader is behind it is sent nothing, and
 * afterwards one whole view.
 */
export class Stream {
  readonly caller: Caller;
  readonly token: string;
  readonly #outgoing: ServerResponse;
  /** The place in the log of the view that the reader has. */
  #seq = -1;
  #stalledBeats = 0;

  constructor(caller: Caller, token: string, outgoing: ServerResponse) {
    this.caller = caller;
    this.token = token;
    this.#outgoing = outgoing;
    // The stream ends with its connection, which spares each frame a chunk's framing.
    outgoing.useChunkedEncodingByDefault = false;
    outgoing.writeHead(200, {
      ...API_HEADERS,
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    outgoing.write('retry: 1000\n\n');
  }

  get #open(): boolean {
    return !this.#outgoing.writableEnded && !this.#outgoing.destroyed;
  }

  /** Brings the reader to the campaign's standing: by a patch if they have the view of `before`. */
  show(campaign: LiveCampaign, before?: Standing): void {
    const { standing } = campaign;
    const { person, as } = this.caller;
    try {
      const viewer = viewerOf(standing, person, as);
      if (!this.#open || this.#outgoing.writableNeedDrain || this.#seq === standing.seq) return;
      const { seq } = standing;
      const view = viewOf(campaign, standing, viewer);
      const had = before?.seq === this.#seq && viewOf(campaign, before, viewerOf(before, person, as));
      this.#outgoing.write(had ? frame('patch', { seq, patch: makePatch(had, view) }) : frame('view', { seq, view }));
      this.#seq = seq;
      this.#stalledBeats = 0;
    } catch (error) {
      if (!(error instanceof Denial)) throw error;
      this.end('removed');
    }
  }

  beat(): void {
    if (!this.#open) return;
    if (!this.#outgoing.writableNeedDrain) this.#outgoing.write(frame('ping', {}));
    else if (++this.#stalledBeats >= PATIENCE) this.#outgoing.destroy();
  }

  /** Without a reason the reader will reconnect. */
  end(reason?: StreamFrames['end']['reason']): void {
    if (!this.#open) return;
    if (this.#outgoing.writableNeedDrain) this.#outgoing.destroy();
    else this.#outgoing.end(reason && frame('end', { reason }));
  }
}
