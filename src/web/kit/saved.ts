import { createStore, type Store } from './store.ts';

const PREFIX = 'prival:1:';
const stores = new Map<string, Store<unknown>>();

// Storage may be full or switched off; the value then lasts as long as the tab.
function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

function attempt(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

function removeStored(isMeant: (key: string) => boolean): void {
  for (const key of Object.keys(localStorage))
    if (key.startsWith(PREFIX) && isMeant(key.slice(PREFIX.length))) localStorage.removeItem(key);
}

function write(key: string, value: unknown): void {
  const store = (): void =>
    value === undefined
      ? localStorage.removeItem(PREFIX + key)
      : localStorage.setItem(PREFIX + key, JSON.stringify(value));
  // Copies of what the server holds make room, so that they never crowd out a draft.
  const kept = attempt(store) || (attempt(() => removeStored((each) => each.includes(':copy:'))) && attempt(store));
  if (!kept) console.warn(`Could not keep "${key}" on this device`);
}

/** A JSON value kept on this device, shared by every component and tab that names its key. */
export function saved<Value>(key: string): Store<Value | undefined> {
  const store = stores.get(key) ?? createStore(read(key));
  stores.set(key, store);
  return {
    get: store.get as () => Value | undefined,
    subscribe: store.subscribe,
    set(value): void {
      write(key, value);
      store.set(value);
    },
  };
}

/** Forgets every saved value whose key starts so. */
export function forgetSaved(keyStart: string): void {
  for (const key of stores.keys()) if (key.startsWith(keyStart)) saved(key).set(undefined);
  attempt(() => removeStored((key) => key.startsWith(keyStart)));
}

/** A copy of something that the server holds, for use offline. A new release starts without them, as shapes may change. */
export function savedCopy<Value>(campaign: string, name: string): Store<Value | undefined> {
  return saved(`${campaign}:copy:${import.meta.env.RELEASE}:${name}`);
}

attempt(() => removeStored((key) => key.includes(':copy:') && !key.includes(`:copy:${import.meta.env.RELEASE}:`)));

addEventListener('storage', ({ key }) => {
  const ours = key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
  if (ours) stores.get(ours)?.set(read(ours));
});
