import { type Remote, transfer, wrap } from 'comlink';
import type { RouteName } from '../../server/api.ts';
import type { HostWorker, StoreTrouble } from '../../site/worker.ts';
import { type FrameSource, type Host, setHost } from '../http/call.ts';
import { currentLanguage } from '../kit/language.ts';
import { createStore } from '../kit/store.ts';
import { noteAnswer } from './keeping.ts';

export type Trouble = StoreTrouble | 'insecure' | 'other-tab';

const LOCK = 'prival-store';
/** After a reload, the page before may still hold the lock for a moment. */
const LOCK_WAIT_MS = 1000;

export const hostState = createStore<'opening' | 'open' | Trouble>('opening');

/** Comlink waits for ever on a worker that has stopped. */
function unless<Value>(stopping: AbortSignal, asked: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    stopping.throwIfAborted();
    stopping.addEventListener('abort', reject);
    asked.then(resolve, reject).finally(() => stopping.removeEventListener('abort', reject));
  });
}

function hostOver(worker: Remote<HostWorker>, routes: readonly RouteName[], stopping: AbortSignal): Host {
  return {
    serves: (name) => routes.includes(name),
    async fetch(name, { body, ...request }): Promise<Response> {
      const asked = worker.respond(name, { ...request, json: JSON.stringify(body), language: currentLanguage() });
      const { status, body: answer } = await unless(stopping, asked);
      if (status === 200) await noteAnswer(name, request.params, answer);
      return new Response(answer, { status });
    },
    stream(request): FrameSource {
      const { port1: here, port2: port } = new MessageChannel();
      const frames = new EventTarget();
      const tell = (name: string, data?: string): boolean =>
        here.onmessage !== null && frames.dispatchEvent(new MessageEvent(name, { data }));
      here.onmessage = ({ data }: MessageEvent<[string, string] | null>) => (data ? tell(...data) : tell('error'));
      void worker
        .respond(
          'GET /api/campaigns/{campaign}/stream',
          transfer({ ...request, port, language: currentLanguage() }, [port]),
        )
        .then(({ status }) => status === 200 || tell('error'));
      return {
        addEventListener: (name, hear) => frames.addEventListener(name, hear as EventListener),
        close(): void {
          here.onmessage = null;
          here.postMessage(null);
        },
      };
    },
  };
}

/** Resolves once this tab has the lock, which it keeps until `ending` is aborted, or another tab takes it. */
function takeLock(steal: boolean, ending: AbortController): Promise<void> {
  return new Promise((taken) => {
    const hold = (): Promise<unknown> => {
      taken();
      return unless(ending.signal, new Promise(() => {}));
    };
    navigator.locks.request(LOCK, steal ? { steal } : { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, hold).catch(
      // With site data blocked, a page may have no locks either.
      (error: DOMException) => ending.abort(error.name === 'SecurityError' ? 'no-storage' : 'other-tab'),
    );
  });
}

/**
 * Starts the host in a worker, and resolves once it runs or has failed to. The browser itself keeps two workers from
 * opening one store; the lock only tells a tab that it should stop its own. That is no worse than closing the tab.
 */
export async function openHost({ takeOver = false } = {}): Promise<void> {
  if (!isSecureContext) return hostState.set('insecure');
  if (!navigator.locks) return hostState.set('no-storage');
  hostState.set('opening');
  const worker = new Worker(new URL('../../site/worker.ts', import.meta.url), { type: 'module' });
  const ending = new AbortController();
  const { signal } = ending;
  signal.addEventListener('abort', () => {
    worker.terminate();
    hostState.set(signal.reason);
  });
  worker.onerror = () => ending.abort('failed');
  // A page that is kept for the Back button must not keep the store too.
  addEventListener('pagehide', () => ending.abort('opening'), { signal });
  const remote = wrap<HostWorker>(worker);
  const started = takeLock(takeOver, ending).then(async () => await remote.start());
  const routes = await unless(signal, started).catch((): Trouble => 'failed');
  if (typeof routes === 'string') return ending.abort(routes);
  setHost(hostOver(remote, routes, signal));
  hostState.set('open');
}

addEventListener('pageshow', ({ persisted }) => persisted && openHost());
