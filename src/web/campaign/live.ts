import { applyPatch } from '../../game/patch.ts';
import type { Sight, StreamFrames } from '../../server/api.ts';
import { call, type FrameSource, host, isPassing, RequestError } from '../http/call.ts';
import { forgetSaved, savedCopy } from '../kit/saved.ts';
import { createStore, type Store } from '../kit/store.ts';
import { checkRelease } from '../shell/release.ts';

/** The server pings every 20 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 50_000;
const LONGEST_RETRY_MS = 8000;
/** The server greets a new stream at once. If that takes longer than this, a proxy on the way holds the stream back. */
const GREETING_MS = 4000;
const POLL_MS = 2000;
/** A slow moment looks the same as such a proxy, so the stream gets another chance after this many polls. */
const POLLS = 60;
const PATCH_WAIT_MS = 1000;
const SAVE_DELAY_MS = 300;

export interface LiveState {
  readonly sight?: Sight;
  readonly connection: 'connecting' | 'live' | 'polling' | 'lost' | 'denied';
}

export interface LiveCampaign {
  readonly state: Store<LiveState>;
  /** Follows the campaign until the returned function is called. */
  follow(): () => void;
  /** Resolves once the view shows this place in the log. */
  reach(seq: number): Promise<void>;
}

/** A campaign's view, kept up to date over server-sent events or else by polling, and kept on the device for reading offline. */
export function liveCampaign(campaign: string, as: string | undefined): LiveCampaign {
  const request = { params: { campaign }, query: { as } };
  const lastSeen = as ? undefined : savedCopy<Sight>(campaign, 'view');
  const state = createStore<LiveState>({ sight: lastSeen?.get(), connection: 'connecting' });
  let source: FrameSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saving: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let followed = false;
  let working: 'live' | 'polling' = 'live';

  function show(sight: Sight): void {
    state.set({ sight, connection: working });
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

  function poll(left: number = POLLS): void {
    disconnect();
    working = 'polling';
    const waiting = setTimeout(ask, left === POLLS ? 0 : POLL_MS);
    timer = waiting;
    async function ask(): Promise<void> {
      const latest = await call('GET /api/campaigns/{campaign}/latest', { params: { campaign } }).catch(
        () => undefined,
      );
      if (timer !== waiting) return;
      const { sight, connection } = state.get();
      if (!latest) return recover();
      if (latest.seq !== sight?.seq || connection !== 'polling') await fetchView();
      if (timer !== waiting) return;
      if (left > 1) poll(left - 1);
      else listen(state.get().sight?.seq);
    }
  }

  function listen(have?: number): void {
    disconnect();
    // A tab opened in the background gets no `visibilitychange` until it is looked at.
    if (document.hidden) return;
    const query = { as, have, greet: '1' } as const;
    const opened = host.stream({ ...request, query });
    source = opened;
    timer = setTimeout(poll, GREETING_MS);
    const on = <Name extends keyof StreamFrames>(name: Name, handle: (frame: StreamFrames[Name]) => void): void =>
      opened.addEventListener(name, ({ data }) => {
        failures = 0;
        clearTimeout(timer);
        timer = setTimeout(recover, SILENCE_MS);
        handle(JSON.parse(data));
      });
    // A release restarts the server, so a connection regained is the moment to look for one.
    opened.addEventListener('open', checkRelease);
    on('view', show);
    on('patch', ({ seq, patch }) => {
      const before = state.get().sight;
      if (before) show({ seq, view: applyPatch(before.view, patch) });
    });
    on('ping', () => {
      working = 'live';
      if (state.get().connection !== 'live') state.set({ ...state.get(), connection: 'live' });
    });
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
        const late =
          working === 'polling' && !source
            ? setTimeout(() => fetchView().then(finish))
            : setTimeout(() => recover().then(finish), PATCH_WAIT_MS);
      }),
  };
}
