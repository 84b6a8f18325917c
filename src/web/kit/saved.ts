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

function write(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch (error) {
    console.warn(`Could not keep "${key}" on this device`, error);
  }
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
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX + keyStart)) localStorage.removeItem(key);
}

addEventListener('storage', ({ key }) => {
  const ours = key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
  if (ours) stores.get(ours)?.set(read(ours));
});
