import { type ReactNode, useDeferredValue, useMemo } from 'react';
import {
  commandsAfter,
  commandsBefore,
  hasSheet,
  ORDERS_REFUSALS,
  type Reading,
} from '../../../formats/orders/index.ts';
import { wordRefusal } from '../../../text/refusal.ts';
import { sameSheet } from '../../../wastes/model/sheet-edits.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import {
  ActionBar,
  Button,
  DiscardButton,
  DraftNotices,
  Notice,
  TextArea,
  toast,
  useDraft,
  useFormDraft,
  useWords,
} from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { PosterCard, StrangerCard } from './PosterCard.tsx';
import './paste.css';
import { pasteWords } from './paste.words.ts';
import { type Entry, readThread, type Sorting, UNSORTED } from './thread.ts';
import { useSendOnce } from './use-send-once.ts';

type Ready = Entry & { readonly reading: Reading };

function keyOf({ me, posts }: Entry): string {
  return JSON.stringify([me.person.id, posts]);
}

/** Such cards come first, and stay there once they are settled. */
function isDoubtful({ read }: Entry): boolean {
  return !read.ok || read.value.questions.length + read.value.settled.length > 0;
}

/** The Guide pastes a post or a whole thread, settles what is doubtful, and confirms everyone's orders at once. */
export function ThreadBox({ onDone }: { readonly onDone: () => void }): ReactNode {
  const words = useWords(pasteWords);
  const { view, pack, names, send } = useWastes();
  const sendOnce = useSendOnce();
  const draft = useFormDraft('paste', '');
  const [sorting, setSorting, forgetSorting] = useDraft<Sorting>('paste-thread', UNSORTED);
  const shown = useDeferredValue(draft.value);
  const read = useMemo(
    () => (shown.trim() ? readThread(shown, sorting, view, pack) : undefined),
    [shown, sorting, view, pack],
  );
  const { strangers = [], entries = [] } = read?.ok ? read.value : {};
  const change = (part: Partial<Sorting>): void => setSorting((last) => ({ ...last, ...part }));
  const discard = (): void => {
    draft.discard();
    forgetSorting();
  };

  const isIn = (entry: Entry): boolean =>
    sorting.handed.includes(keyOf(entry)) || (entry.read.ok && sameSheet(entry.read.value.sheet, entry.me.sheet));
  const isIncluded = (entry: Entry): boolean => sorting.included[entry.me.person.id] ?? !isIn(entry);
  const ready = entries.flatMap((entry): Ready[] =>
    entry.read.ok && entry.read.value.questions.length === 0 && isIncluded(entry)
      ? [{ ...entry, reading: entry.read.value }]
      : [],
  );
  const open = entries.filter(
    ({ read: own }) => !own.ok || own.value.questions.some(({ code }) => code !== 'no-orders'),
  );

  async function handIn(entry: Ready): Promise<boolean> {
    const { me, reading } = entry;
    const { id: wanderer, aliases = [] } = me.person;
    if (hasSheet(reading) && !(await send({ type: 'hand-in', wanderer, day: view.orderDay, sheet: reading.sheet })))
      return false;
    const told = sorting.silent.includes(wanderer) ? { note: reading.note } : reading;
    if (!(await sendOnce(commandsAfter(told, wanderer, view)))) return false;
    const learnt = strangers
      .map(({ name }) => name)
      .filter((name) => name !== '' && sorting.whose.some(([other, id]) => other === name && id === wanderer));
    if (learnt.length > 0)
      await send({ type: 'describe', wanderer, aliases: [...aliases, ...learnt].slice(-LIMITS.list) });
    setSorting(({ included: { [wanderer]: _done, ...included }, ...last }) => ({
      ...last,
      included,
      handed: [...last.handed, keyOf(entry)],
    }));
    return true;
  }

  async function confirm(): Promise<void> {
    for (const { me, reading } of ready) if (!(await sendOnce(commandsBefore(reading, me.person.id)))) return;
    // The last orders that the day waits for may resolve it, so those that replace others go first.
    const isAwaited = ({ me }: Ready): number => Number(view.roster.find(({ id }) => id === me.person.id)?.awaited);
    for (const entry of ready.toSorted((one, other) => isAwaited(one) - isAwaited(other)))
      if (!(await handIn(entry))) return;
    toast(words.handedIn(names.list(ready.map(({ me }) => me.person.name)), view.orderDay), { tone: 'good' });
    if (open.length > 0) return;
    discard();
    onDone();
  }

  return (
    <>
      {view.phase === 'resolving' && <Notice>{words.forNextDay(view.orderDay)}</Notice>}
      <DraftNotices draft={{ ...draft, discard }} />
      <div className="pasted">
        <TextArea
          label={words.thread}
          hint={read ? undefined : words.threadHint}
          rows={4}
          value={draft.value}
          onChange={(text) => {
            if (text.trim() === '') forgetSorting();
            draft.set(text);
          }}
          error={read?.ok === false ? wordRefusal(ORDERS_REFUSALS, read.refusal, names.language).message : undefined}
        />
      </div>
      {strangers.map((poster) => (
        <StrangerCard
          key={poster.name}
          poster={poster}
          wanderer={sorting.whose.find(([name]) => name === poster.name)?.[1]}
          onChoose={(wanderer) => {
            const others = sorting.whose.filter(([name]) => name !== poster.name);
            change({ whose: wanderer ? [...others, [poster.name, wanderer]] : others });
          }}
        />
      ))}
      {entries
        .toSorted((one, other) => Number(isDoubtful(other)) - Number(isDoubtful(one)))
        .map((entry) => {
          const { id } = entry.me.person;
          const { answers, included, silent } = sorting;
          return (
            <PosterCard
              key={id}
              entry={entry}
              isIn={isIn(entry)}
              included={isIncluded(entry)}
              narrates={!silent.includes(id)}
              onInclude={(value) => change({ included: { ...included, [id]: value } })}
              onNarrates={(narrates) =>
                change({ silent: narrates ? silent.filter((each) => each !== id) : [...silent, id] })
              }
              onAnswer={(question, choice) =>
                change({ answers: { ...answers, [id]: { ...answers[id], [question]: choice } } })
              }
            />
          );
        })}
      <DiscardButton draft={{ ...draft, discard }} />
      {entries.length > 0 && (
        <ActionBar>
          <Button variant="primary" wide disabled={ready.length === 0 || shown !== draft.value} onClick={confirm}>
            {words.confirm(ready.length, entries.length)}
          </Button>
        </ActionBar>
      )}
    </>
  );
}
