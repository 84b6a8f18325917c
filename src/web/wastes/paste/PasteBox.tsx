import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import {
  type Answers,
  commandsAfter,
  commandsBefore,
  hasSheet,
  ORDERS_REFUSALS,
  type Reading,
  readOrders,
  sceneOf,
} from '../../../formats/orders/index.ts';
import { wordRefusal } from '../../../text/refusal.ts';
import type { OrderSheet } from '../../../wastes/model/orders.ts';
import {
  Button,
  Card,
  DiscardButton,
  DraftNotices,
  Notice,
  SIGNS,
  TextArea,
  useDraft,
  useFormDraft,
  useWords,
} from '../../kit/index.ts';
import { ForecastCard } from '../forecast/ForecastCard.tsx';
import { useForecast } from '../forecast/use-forecast.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import './paste.css';
import { pasteWords } from './paste.words.ts';
import { OrderLines, Questions, Writings } from './ReadingParts.tsx';
import { useSendOnce } from './use-send-once.ts';

export interface PasteBoxProps extends Mine {
  /** The orders were handed in, or moved to the sheet. */
  readonly onDone: () => void;
  /** Puts the orders on the sheet without handing them in. */
  readonly onAdjust: (sheet: OrderSheet) => void;
}

const NO_ANSWERS: Answers = {};

function Understood({
  me,
  reading,
  stale,
  onDone,
  onAdjust,
}: PasteBoxProps & { readonly reading: Reading; readonly stale: boolean }): ReactNode {
  const words = useWords(pasteWords);
  const { view, send } = useWastes();
  const sendOnce = useSendOnce();
  const { sheet } = reading;
  const wanderer = me.person.id;
  const outlook = useForecast(wanderer, sheet);
  const [narrates, setNarrates] = useState(true);
  const [isOpen, orders] = [reading.questions.length > 0, hasSheet(reading)];
  const before = commandsBefore(reading, wanderer);
  const after = commandsAfter(narrates ? reading : { note: reading.note }, wanderer, view);
  const handIn = async (): Promise<void> => {
    if (!(await sendOnce(before))) return;
    if (orders && !(await send({ type: 'hand-in', wanderer, day: view.orderDay, sheet }))) return;
    if (await sendOnce(after)) onDone();
  };
  const adjust = async (): Promise<void> => {
    if (!(await sendOnce([...before, ...after]))) return;
    onDone();
    onAdjust(sheet);
  };
  if (!orders && before.length + after.length === 0 && !reading.narration) return null;
  return (
    <>
      <Card
        title={isOpen ? words.soFar : words.understood}
        icon={isOpen ? undefined : SIGNS.check}
        tone={isOpen ? undefined : 'good'}
      >
        <OrderLines reading={reading} />
        {orders && me.sheet && <p className="muted small">{words.replaces}</p>}
        <Writings reading={reading} narrates={narrates} onNarrates={setNarrates} />
      </Card>
      {!isOpen && (
        <>
          {orders && <ForecastCard me={me} {...outlook} />}
          <Button variant="primary" wide disabled={stale || outlook.refusal !== undefined} onClick={handIn}>
            {orders ? words.handIn : words.sendAlone}
          </Button>
          {orders && (
            <Button variant="quiet" disabled={stale} onClick={adjust}>
              {words.toSheet}
            </Button>
          )}
        </>
      )}
    </>
  );
}

/** Reads a post as it is typed, on this device, and shows what it would order before anything is sent. */
export function PasteBox({ me, onDone, onAdjust }: PasteBoxProps): ReactNode {
  const words = useWords(pasteWords);
  const { view, pack, names } = useWastes();
  const { id } = me.person;
  const draft = useFormDraft(`paste:${id}`, '');
  const [answers, setAnswers, forgetAnswers] = useDraft<Answers>(`paste-answers:${id}`, NO_ANSWERS);
  const post = draft.value;
  const shown = useDeferredValue(post);
  const read = useMemo(
    () => (shown.trim() ? readOrders(shown, sceneOf(view, pack, id), answers) : undefined),
    [shown, view, pack, id, answers],
  );
  const reading = read?.ok ? read.value : undefined;
  const discard = (): void => {
    draft.discard();
    forgetAnswers();
  };
  const done = (): void => {
    discard();
    onDone();
  };
  return (
    <>
      {view.phase === 'resolving' && <Notice>{words.forNextDay(view.orderDay)}</Notice>}
      <DraftNotices draft={{ ...draft, discard }} />
      <div className="pasted">
        <TextArea
          label={words.post}
          hint={reading ? undefined : words.hint}
          placeholder={words.example}
          rows={4}
          value={post}
          onChange={draft.set}
          error={read?.ok === false ? wordRefusal(ORDERS_REFUSALS, read.refusal, names.language).message : undefined}
        />
      </div>
      <p className="visually-hidden" role="status">
        {reading && (reading.questions.length > 0 ? words.questions : words.understood)}
      </p>
      {reading && (
        <>
          <Questions
            reading={reading}
            onAnswer={(question, choice) => setAnswers({ ...answers, [question]: choice })}
          />
          <Understood me={me} reading={reading} stale={shown !== post} onDone={done} onAdjust={onAdjust} />
        </>
      )}
      <DiscardButton draft={{ ...draft, discard }} />
    </>
  );
}
