import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { LiveCampaign } from '../campaign/live/live-campaign.ts';
import { Denial } from '../campaign/refusals.ts';
import type { Caller } from '../campaign/requests/reading.ts';
import { type Revision, viewerOf } from '../campaign/state/revision.ts';
import { viewOf } from '../campaign/state/views.ts';
import { makePatch } from '../game/patch.ts';
import type { StreamFrames } from './api.ts';
import { API_HEADERS } from './respond.ts';

/** A reader who takes nothing for this many heartbeats is cut off. */
const PATIENCE = 3;

/** One commit's frames, by the member who is to get each. */
export type Patches = Map<string | null, string>;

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
  readonly #socket: Socket;
  /** The place in the log of the view that the reader has. */
  #seq: number;
  #stalledBeats = 0;

  constructor(caller: Caller, token: string, outgoing: ServerResponse, have: number = -1) {
    this.#seq = have;
    this.caller = caller;
    this.token = token;
    this.#outgoing = outgoing;
    this.#socket = outgoing.req.socket;
    // The stream ends with its connection, so frames need no chunking and go straight to the socket.
    outgoing.useChunkedEncodingByDefault = false;
    outgoing.writeHead(200, {
      ...API_HEADERS,
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    outgoing.flushHeaders();
    this.#socket.write('retry: 1000\n\n');
  }

  get #open(): boolean {
    return !this.#outgoing.writableEnded && !this.#outgoing.destroyed;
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
      if (!this.#open || this.#socket.writableNeedDrain || this.#seq === seq) return;
      if (before?.seq !== this.#seq)
        this.#socket.write(frame('view', { seq, view: viewOf(campaign, revision, viewer) }));
      else {
        let text = patches.get(viewer.member);
        if (text === undefined) {
          const had = viewOf(campaign, before, viewerOf(before, person, as));
          text = frame('patch', { seq, patch: makePatch(had, viewOf(campaign, revision, viewer)) });
          patches.set(viewer.member, text);
        }
        this.#socket.write(text);
      }
      this.#seq = seq;
      this.#stalledBeats = 0;
    } catch (error) {
      if (!(error instanceof Denial)) throw error;
      this.end('removed');
    }
  }

  beat(): void {
    if (!this.#open) return;
    if (!this.#socket.writableNeedDrain) this.#socket.write(frame('ping', {}));
    else if (++this.#stalledBeats >= PATIENCE) this.#outgoing.destroy();
  }

  /** Without a reason the reader will reconnect. */
  end(reason?: StreamFrames['end']['reason']): void {
    if (!this.#open) return;
    if (this.#socket.writableNeedDrain) this.#outgoing.destroy();
    else this.#outgoing.end(reason && frame('end', { reason }));
  }
}
