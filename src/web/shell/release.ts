import { createStore } from '../kit/store.ts';

const CHECK_EVERY_MS = 15 * 60_000;

/** The server has a newer web app than the one in this tab. */
export const releaseWaiting = createStore(false);

// Plain HTTP has no service worker: the app then works the same, but cannot be opened offline.
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

export async function checkRelease(): Promise<void> {
  const served = await fetch('/release.json', { cache: 'no-store' })
    .then((answer) => answer.json())
    .catch(() => undefined);
  if (served?.release) releaseWaiting.set(served.release !== import.meta.env.RELEASE);
}

export function watchReleases(): void {
  // After the first screen, so that filling the offline cache does not slow it.
  addEventListener('load', () => {
    workers?.register('/sw.js').catch((error) => console.warn('The app will not open offline', error));
    void checkRelease();
  });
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
