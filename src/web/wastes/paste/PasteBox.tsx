import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import {
  ORDERS_REFUSALS,
  type Question,
  type Reading,
  readOrders,
  sceneOf,
  wordQuestion,
} from '../../../formats/orders/index.ts';
import { wordRefusal } from '../../../text/refusal.ts';
import { wordSheet } from '../../../text/wastes/orders.ts';
import type { OrderSheet } from '../../../wastes/model/orders.ts';
import {
  Button,
  Card,
  copyText,
  DiscardButton,
  DraftNotices,
  Notice,
  RuleLink,
  SIGNS,
  Switch,
  TextArea,
  toast,
  useFormDraft,
  useWords,
} from '../../kit/index.ts';
import { ForecastCard } from '../orders/ForecastCard.tsx';
import { useForecast } from '../orders/use-forecast.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { pasteWords } from './paste.words.ts';

export interface PasteBoxProps extends Mine {
  /** The orders were handed in, or moved to the sheet. */
  readonly onDone: () => void;
  /** Offers to put the orders on the sheet without handing them in. Without it, the post is somebody else's. */
  readonly onAdjust?: (sheet: OrderSheet) => void;
}

function Questions({
  questions,
  relayed,
}: {
  readonly questions: readonly Question[];
  readonly relayed: boolean;
}): ReactNode {
  const words = useWords(pasteWords);
  const { language } = useWastes().names;
  const text = questions.map((question) => wordQuestion(question, language)).join('\n');
  return (
    <Card title={words.questions} tone="warn">
      <ul className="list">
        {questions.map((question) => (
          <li key={question.quote}>
            {wordQuestion(question, language)} <RuleLink rule={question.rule} />
          </li>
        ))}
      </ul>
      <p className="muted small">{words.answerHint}</p>
      {relayed && (
        <Button small onClick={() => copyText(text)}>
          {words.copyQuestions}
        </Button>
      )}
    </Card>
  );
}

function Understood({
  me,
  reading,
  stale,
  onDone,
  onAdjust,
}: PasteBoxProps & { readonly reading: Reading; readonly stale: boolean }): ReactNode {
  const words = useWords(pasteWords);
  const { view, names, send } = useWastes();
  const { sheet, narration } = reading;
  const { id: wanderer, name } = me.person;
  const outlook = useForecast(wanderer, sheet);
  const [narrates, setNarrates] = useState(true);
  // The orders may resolve the day at once, so the narration names its day.
  const narrate = async (): Promise<boolean> =>
    !narration || !narrates || send({ type: 'write', wanderer, day: view.day, text: narration });
  const handIn = async (): Promise<void> => {
    if (!(await send({ type: 'hand-in', wanderer, day: view.orderDay, sheet }))) return;
    if (!onAdjust) toast(words.handedIn(name, view.orderDay), { tone: 'good' });
    if (await narrate()) onDone();
  };
  const adjust = async (): Promise<void> => {
    if (!(await narrate())) return;
    onDone();
    onAdjust?.(sheet);
  };
  return (
    <>
      <Card title={words.understood} icon={SIGNS.check} tone="good">
        <ul className="plain story">
          {[...wordSheet(sheet, names).entries()].map(([place, line]) => (
            <li key={place}>{line}</li>
          ))}
        </ul>
        {me.sheet && <p className="muted small">{words.replaces}</p>}
      </Card>
      {narration && (
        <Card title={words.narration}>
          <p className="story">{narration}</p>
          <Switch label={words.keepNarration} value={narrates} onChange={setNarrates} />
        </Card>
      )}
      <ForecastCard me={me} {...outlook} />
      <Button variant="primary" wide disabled={stale || outlook.refusal !== undefined} onClick={handIn}>
        {words.handIn}
      </Button>
      {onAdjust && (
        <Button variant="quiet" disabled={stale} onClick={adjust}>
          {words.toSheet}
        </Button>
      )}
    </>
  );
}

/** Reads a post as it is typed, on this device, and shows what it would order before anything is sent. */
export function PasteBox({ me, onDone, onAdjust }: PasteBoxProps): ReactNode {
  const words = useWords(pasteWords);
  const { view, pack, names } = useWastes();
  const { id } = me.person;
  const draft = useFormDraft(onAdjust ? `paste:${id}` : 'paste', '');
  const post = draft.value;
  const shown = useDeferredValue(post);
  const read = useMemo(
    () => (shown.trim() ? readOrders(shown, sceneOf(view, pack, id)) : undefined),
    [shown, view, pack, id],
  );
  const reading = read?.ok ? read.value : undefined;
  const done = (): void => {
    draft.discard();
    onDone();
  };
  return (
    <>
      {view.phase === 'resolving' && <Notice>{words.forNextDay(view.orderDay)}</Notice>}
      <DraftNotices draft={draft} />
      <TextArea
        label={words.post}
        hint={words.hint}
        placeholder={words.example}
        rows={5}
        value={post}
        onChange={draft.set}
        error={read?.ok === false ? wordRefusal(ORDERS_REFUSALS, read.refusal, names.language).message : undefined}
      />
      <DiscardButton draft={draft} />
      <p className="visually-hidden" role="status">
        {reading && (reading.questions.length > 0 ? words.questions : words.understood)}
      </p>
      {reading &&
        (reading.questions.length > 0 ? (
          <Questions questions={reading.questions} relayed={!onAdjust} />
        ) : (
          <Understood me={me} reading={reading} stale={shown !== post} onDone={done} onAdjust={onAdjust} />
        ))}
    </>
  );
}
