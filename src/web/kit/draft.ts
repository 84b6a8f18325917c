import { createContext, type SetStateAction, useContext } from 'react';
import { saved } from './saved.ts';
import { type Store, useStore } from './store.ts';

/** Keeps one campaign's drafts apart from another's. */
export const DraftScope = createContext('app');

export function draftStore<Value>(scope: string, key: string): Store<{ value: Value } | undefined> {
  return saved(`${scope}:draft:${key}`);
}

export type KeptState<Value> = readonly [value: Value, set: (next: SetStateAction<Value>) => void, clear: () => void];

/**
 * Like `useState`, but it survives a reload. Until it is set, and once it is cleared, it follows `initial`. It is for
 * a choice that is kept whole; the fields of a form belong in `useFormDraft`.
 */
export function useDraft<Value>(key: string, initial: Value): KeptState<Value> {
  const store = draftStore<Value>(useContext(DraftScope), key);
  const kept = useStore(store);
  const set = (next: SetStateAction<Value>): void => {
    const latest = store.get();
    store.set({ value: next instanceof Function ? next(latest ? latest.value : initial) : next });
  };
  return [kept ? kept.value : initial, set, () => store.set(undefined)];
}
