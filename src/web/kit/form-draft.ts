import { type SetStateAction, useContext, useMemo, useState } from 'react';
import { DraftScope, draftStore } from './draft.ts';
import {
  type Changes,
  clashes,
  type Edit,
  editsBetween,
  isPending,
  isSame,
  overlap,
  valueAt,
  withEdits,
} from './edits.ts';
import { newId } from './new-id.ts';
import { type Store, useStore } from './store.ts';

interface KeptEdit extends Edit {
  /** The opening of the form in which it was made. */
  readonly visit?: string;
}

/** Release 0.1.0 kept a form's whole `value`. */
type Kept = { readonly edits: readonly KeptEdit[] } | { readonly value: unknown } | undefined;

/** Fields that both the draft and somebody else have changed. */
export interface Clash {
  /** What the form does not show of each: the draft's value if it is set aside, or else the other person's. */
  readonly unshown: readonly unknown[];
  /** Shows those instead. */
  readonly swap: () => void;
}

/** What a form's frame needs to know of its draft. */
export interface DraftState {
  readonly held: boolean;
  /** It was begun before the form was opened this time. */
  readonly resumed: boolean;
  /** Changed by another since the form was left. Theirs stands, as nobody may remember what the draft holds. */
  readonly setAside: Clash | undefined;
  /** Changed by another while the form is open. What is being typed stands. */
  readonly overtaken: Clash | undefined;
  readonly discard: () => void;
}

export interface FormDraft<Value> extends DraftState {
  /** The live thing, with the draft's changes over it. */
  readonly value: Value;
  /** What to send. */
  readonly changes: Changes<Value>;
  readonly set: (next: SetStateAction<Value>) => void;
  readonly change: (part: Partial<Value>) => void;
}

/**
 * What is typed into a form, kept on the device until it is saved or discarded. Only the changed fields are kept, so
 * the others go on following `live`: the thing being edited, or a blank one. Give the result to a `DraftForm`.
 */
export function useFormDraft<Value>(key: string, live: Value): FormDraft<Value> {
  const store = draftStore(useContext(DraftScope), key) as Store<Kept>;
  const kept = useStore(store);
  const [visit] = useState(newId);
  const pendingIn = (stored: Kept): readonly KeptEdit[] =>
    (stored && 'value' in stored ? editsBetween(live, stored.value) : (stored?.edits ?? [])).filter((edit) =>
      isPending(live, edit),
    );
  const isAside = (edit: KeptEdit): boolean => edit.visit !== visit && clashes(live, edit);
  const shownOf = (all: readonly KeptEdit[]): KeptEdit[] => all.filter((edit) => !isAside(edit));
  const keep = (all: readonly KeptEdit[]): void => store.set(all.length > 0 ? { edits: all } : undefined);

  const set = (next: SetStateAction<Value>): void => {
    const before = pendingIn(store.get());
    const shown = shownOf(before);
    const made = editsBetween(live, next instanceof Function ? next(withEdits(live, shown)) : next).map((edit) => {
      const earlier = shown.find(({ path }) => path.join() === edit.path.join());
      if (earlier && isSame(earlier.to, edit.to)) return earlier;
      return { ...edit, ...(earlier && { from: earlier.from }), visit };
    });
    keep([...made, ...before.filter((edit) => isAside(edit) && !made.some((other) => overlap(edit, other)))]);
  };

  const edits = pendingIn(kept);
  const aside = edits.filter(isAside);
  const overtaken = shownOf(edits).filter((edit) => clashes(live, edit));
  const [wasHeld, setWasHeld] = useState(edits.length > 0);
  if (wasHeld && edits.length === 0) setWasHeld(false);
  const rebased = (edit: KeptEdit): KeptEdit => ({ ...edit, from: valueAt(live, edit.path), visit });
  const value = useMemo(() => withEdits(live, shownOf(pendingIn(kept))), [live, kept]);
  return {
    value,
    changes: withEdits({} as Changes<Value>, shownOf(edits)),
    set,
    change: (part) => set((before) => ({ ...before, ...part })),
    held: edits.length > 0,
    resumed: wasHeld,
    setAside: aside[0] && {
      unshown: aside.map(({ to }) => to),
      swap: () => keep([...shownOf(edits), ...aside.map(rebased)]),
    },
    overtaken: overtaken[0] && {
      unshown: overtaken.map(({ path }) => valueAt(live, path)),
      swap: () => keep(edits.filter((edit) => !overtaken.includes(edit))),
    },
    discard: () => keep([]),
  };
}
