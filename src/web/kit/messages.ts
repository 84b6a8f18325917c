import type { Tone } from './classes.ts';
import { createStore } from './store.ts';

export interface Message {
  readonly id: number;
  readonly text: string;
  readonly tone?: Tone;
  readonly rule?: string;
}

const TOAST_MS = 4000;
const REFUSAL_MS = 12_000;
const ANNOUNCEMENT_MS = 8000;

export const toasts = createStore<readonly Message[]>([]);
export const announcements = createStore<readonly Message[]>([]);
/** The open sheets, topmost last. A modal dialog makes the rest of the page inert, so messages go inside it. */
export const openSheets = createStore<readonly HTMLDialogElement[]>([]);

let lastId = 0;

export function dismissToast(id: number): void {
  toasts.set(toasts.get().filter((each) => each.id !== id));
}

export function toast(text: string, { tone = 'good', rule }: Pick<Message, 'tone' | 'rule'> = {}): void {
  const id = ++lastId;
  toasts.set([
    ...toasts
      .get()
      .filter((each) => each.text !== text)
      .slice(-1),
    { id, text, tone, rule },
  ]);
  setTimeout(() => dismissToast(id), tone === 'good' ? TOAST_MS : REFUSAL_MS);
}

/** Says something to screen readers alone: a roll, a result. */
export function announce(text: string): void {
  const id = ++lastId;
  announcements.set([...announcements.get(), { id, text }]);
  setTimeout(() => announcements.set(announcements.get().filter((each) => each.id !== id)), ANNOUNCEMENT_MS);
}

export function raiseMessages(sheet: HTMLDialogElement): () => void {
  openSheets.set([...openSheets.get(), sheet]);
  return () => openSheets.set(openSheets.get().filter((each) => each !== sheet));
}
