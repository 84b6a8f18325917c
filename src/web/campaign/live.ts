import { applyPatch } from '../../game/patch.ts';
import type { Sight, StreamFrames } from '../../server/api.ts';
import { checkRelease } from '../app/release.ts';
import { call, isPassing, RequestError, urlOf } from '../http/call.ts';
import { forgetSaved, savedCopy } from '../kit/saved.ts';
import { createStore, type Store } from '../kit/store.ts';

/** The server pings every 20 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 50_000;
const LONGEST_RETRY_MS = 8000;
const PATCH_WAIT_MS = 1000;
const SAVE_DELAY_MS = 300;

export interface LiveState {
  readonly sight?: Sight;
  readonly connection: 'connecting' | 'live' | 'lost' | 'denied';
}

export interface LiveCampaign {
  readonly state: Store<LiveState>;
  /** Follows the campaign until the returned function is called. */
  follow(): () => void;
  /** Resolves once the view shows this place in the log. */
  reach(seq: number): Promise<void>;
}

/** A campaign's view, kept up to date over server-sent events, and kept on the device for reading offline. */
export function liveCampaign(campaign: string, as: string | undefined): LiveCampaign {
  const request = { params: { campaign }, query: { as } };
  const lastSeen = as ? undefined : savedCopy<Sight>(campaign, 'view');
  const state = createStore<LiveState>({ sight: lastSeen?.get(), connection: 'connecting' });
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saving: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let followed = false;

  function show(sight: Sight): void {
    state.set({ sight, connection: 'live' });
    clearTimeout(saving);
    saving = setTimeout(save, SAVE_DELAY_MS);
  }

  /** Also when the page is left or put away: orders drafted offline on yesterday's view would be refused. */
  function save(): void {
    clearTimeout(saving);
    const { sight } = state.get();
    if (sight && saving !== undefined) lastSeen?.set(sight);
    saving = undefined;
  }

  function disconnect(): void {
    source?.close();
    source = undefined;
    clearTimeout(timer);
    timer = undefined;
  }

  function deny(): void {
    disconnect();
    clearTimeout(saving);
    if (!as) forgetSaved(`${campaign}:copy:`);
    state.set({ connection: 'denied' });
  }

  /** A plain request for the view is compressed, which a stream is not, and can say why it failed. */
  async function fetchView(): Promise<Sight | undefined> {
    try {
      const sight = await call('GET /api/campaigns/{campaign}', request);
      if (!source) show(sight);
      return sight;
    } catch (error) {
      if (error instanceof RequestError && !isPassing(error) && error.status < 500) deny();
      else if (!source) state.set({ ...state.get(), connection: 'lost' });
      return undefined;
    }
  }

  async function connect(): Promise<void> {
    disconnect();
    const waiting = setTimeout(listen, LONGEST_RETRY_MS);
    timer = waiting;
    const sight = await fetchView();
    if (timer === waiting) listen(sight?.seq);
  }

  async function recover(): Promise<void> {
    if (!followed) return;
    disconnect();
    timer = setTimeout(listen, Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures++));
    await fetchView();
  }

  function listen(have?: number): void {
    disconnect();
    const opened = new EventSource(urlOf('GET /api/campaigns/{campaign}/stream', { ...request, query: { as, have } }));
    source = opened;
    timer = setTimeout(recover, SILENCE_MS);
    const on = <Name extends keyof StreamFrames>(name: Name, handle?: (frame: StreamFrames[Name]) => void): void =>
      opened.addEventListener(name, ({ data }) => {
        failures = 0;
        clearTimeout(timer);
        timer = setTimeout(recover, SILENCE_MS);
        handle?.(JSON.parse(data));
      });
    // A release restarts the server, so a connection regained is the moment to look for one.
    opened.addEventListener('open', checkRelease);
    on('view', show);
    on('patch', ({ seq, patch }) => {
      const before = state.get().sight;
      if (before) show({ seq, view: applyPatch(before.view, patch) });
    });
    on('ping');
    on('end', deny);
    opened.addEventListener('error', recover);
  }

  // A hidden tab lets go: a browser allows six connections to a host, and a sleeping phone drops its own unannounced.
  const onVisibility = (): void => (document.hidden ? disconnect() : void connect());

  return {
    state,
    follow(): () => void {
      const following = new AbortController();
      followed = true;
      document.addEventListener('visibilitychange', onVisibility, following);
      document.addEventListener('visibilitychange', save, following);
      addEventListener('pagehide', save, following);
      addEventListener('online', connect, following);
      addEventListener('offline', recover, following);
      void connect();
      return () => {
        followed = false;
        following.abort();
        disconnect();
      };
    },
    reach: (seq) =>
      new Promise((resolve) => {
        const reached = (): boolean => (state.get().sight?.seq ?? 0) >= seq;
        if (reached()) return resolve();
        const finish = (): void => {
          stop();
          clearTimeout(late);
          resolve();
        };
        const stop = state.subscribe(() => reached() && finish());
        const late = setTimeout(() => recover().then(finish), PATCH_WAIT_MS);
      }),
  };
}
