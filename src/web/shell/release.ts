import { createStore } from '../kit/store.ts';

const CHECK_EVERY_MS = 15 * 60_000;
const QUIET_MS = 2500;

/** The server has a newer web app than the one in this tab. */
export const releaseWaiting = createStore(false);

// Plain HTTP has no service worker: the app then works the same, but cannot be opened offline.
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

export async function checkRelease(): Promise<void> {
  const served = await fetch(`${import.meta.env.BASE_URL}release.json`, { cache: 'no-store' })
    .then((answer) => answer.json())
    .catch(() => undefined);
  if (served?.release) releaseWaiting.set(served.release !== import.meta.env.RELEASE);
}

/** The offline cache takes megabytes, most of them seldom needed. It waits until the screens have stopped fetching. */
export function cacheWhenQuiet(): void {
  const register = (): void => {
    fetches.disconnect();
    workers
      ?.register(`${import.meta.env.BASE_URL}sw.js`)
      .catch((error) => console.warn('The app will not open offline', error));
  };
  let timer = setTimeout(register, QUIET_MS);
  const fetches = new PerformanceObserver((list) => {
    if (!list.getEntries().some(({ name }) => name.includes('/assets/'))) return;
    clearTimeout(timer);
    timer = setTimeout(register, QUIET_MS);
  });
  fetches.observe({ type: 'resource' });
}

export function watchReleases(): void {
  addEventListener('load', checkRelease);
  document.addEventListener('visibilitychange', () => document.hidden || checkRelease());
  setInterval(checkRelease, CHECK_EVERY_MS);
}

/** Drafts and queued orders are on the device, so a reload loses none. */
export async function takeRelease(): Promise<void> {
  const registration = await workers?.getRegistration();
  await registration?.update().catch(() => undefined);
  const next = registration?.installing ?? registration?.waiting;
  if (next) {
    await new Promise<void>((resolve) => {
      const advance = (): void => {
        if (next.state === 'installed') next.postMessage({ type: 'SKIP_WAITING' });
        if (next.state === 'activated' || next.state === 'redundant') resolve();
      };
      next.addEventListener('statechange', advance);
      advance();
    });
  }
  location.reload();
}
