import quill from 'virtual:icon/scroll-quill';
import boots from 'virtual:icon/walking-boot';
import { type ReactNode, useState } from 'react';
import { formatPoint } from '../../../text/wastes/names.ts';
import { wordSheet } from '../../../text/wastes/orders.ts';
import type { CommandOf } from '../../../wastes/commands.ts';
import { keyOf } from '../../../wastes/grid.ts';
import type { OrderSheet } from '../../../wastes/orders.ts';
import { sameSheet } from '../../../wastes/sheet-edits.ts';
import { useOutbox } from '../../campaign/index.ts';
import { CopySheet } from '../../chat/CopyWastes.tsx';
import { ActionBar, Button, Card, classes, Notice, SIGNS, useDraft, useWords } from '../../kit/index.ts';
import { TypeOrdersButton } from '../paste/PasteButtons.tsx';
import { SettleButton } from '../place/SettleButton.tsx';
import { Beside } from '../today/Beside.tsx';
import { Hint } from '../today/Hint.tsx';
import { type Mine, useWastes } from '../use-wastes.ts';
import { ForecastCard } from './ForecastCard.tsx';
import { Glance } from './Glance.tsx';
import { ordersWords } from './orders.words.ts';
import { SheetEditor } from './SheetEditor.tsx';
import { useForecast } from './use-forecast.ts';

function Journey({ me }: Mine): ReactNode {
  const words = useWords(ordersWords);
  const { names, send } = useWastes();
  const { id: wanderer, destination } = me.person;
  if (!me.travelling || !destination) return null;
  const place = me.nearby[keyOf(destination.to)];
  return (
    <Notice icon={boots}>
      <p>{words.bound(place ? names.place(place) : formatPoint(destination.to))}</p>
      <Button
        small
        variant="quiet"
        className="hint-read"
        onClick={() => send({ type: 'set-destination', wanderer, destination: null })}
      >
        {words.halt}
      </Button>
    </Notice>
  );
}

/** The day's orders. They start as yesterday's, so that a like day takes one tap. */
export function Orders({ me, yesterday }: Mine & { readonly yesterday: OrderSheet | undefined }): ReactNode {
  const words = useWords(ordersWords);
  const { view, names, send } = useWastes();
  const wanderer = me.person.id;
  const slot = `orders:${wanderer}`;
  const [sheet, setSheet, clear] = useDraft(slot, me.sheet ?? (me.travelling ? undefined : yesterday) ?? me.fallback);
  const [reopened, setReopened] = useState(false);
  const outlook = useForecast(wanderer, sheet);
  const waiting = useOutbox().find((each) => each.slot === slot)?.command as CommandOf<'hand-in'> | undefined;
  const queued = sameSheet(sheet, waiting?.sheet);
  const close = (): void => {
    clear();
    setReopened(false);
  };
  const handIn = async (): Promise<void> => {
    if (await send({ type: 'hand-in', wanderer, day: view.orderDay, sheet }, { queueAs: slot })) clear();
    setReopened(false);
  };

  if (!reopened && (queued || sameSheet(sheet, me.sheet))) {
    return (
      <>
        <Card
          title={queued ? words.queued : words.handedIn}
          icon={queued ? quill : SIGNS.check}
          tone={queued ? 'warn' : 'good'}
        >
          <ul className="plain story">
            {[...wordSheet(sheet, names).entries()].map(([place, line]) => (
              <li key={place}>{line}</li>
            ))}
          </ul>
          <div className="row">
            <Button onClick={() => setReopened(true)}>{words.change}</Button>
            <CopySheet wanderer={wanderer} sheet={sheet} />
            {!queued && (
              <Button
                variant="quiet"
                onClick={async () => (await send({ type: 'withdraw', wanderer })) && setSheet(sheet)}
              >
                {words.withdraw}
              </Button>
            )}
          </div>
        </Card>
        <Beside>
          <ForecastCard me={me} {...outlook} />
        </Beside>
      </>
    );
  }
  const label = me.sheet
    ? words.replace
    : me.travelling && sameSheet(sheet, me.fallback)
      ? words.goOn
      : sameSheet(sheet, yesterday)
        ? words.repeat
        : words.handIn;
  return (
    <>
      <Hint me={me} />
      <Journey me={me} />
      {!me.body.home && <SettleButton me={me} />}
      <Card title={words.title(view.orderDay)} icon={quill}>
        <SheetEditor me={me} sheet={sheet} onChange={setSheet} phases={outlook.forecast?.fire} />
        <div className="row">
          <TypeOrdersButton
            me={me}
            onDone={close}
            onAdjust={(typed) => {
              setSheet(typed);
              setReopened(true);
            }}
          />
          {!sameSheet(sheet, {}) && (
            <Button small variant="quiet" onClick={() => setSheet({})}>
              {words.clear}
            </Button>
          )}
          {me.sheet && (
            <Button small variant="quiet" onClick={close}>
              {words.keep}
            </Button>
          )}
        </div>
      </Card>
      <Beside>
        <ForecastCard me={me} {...outlook} />
      </Beside>
      <ActionBar>
        <div className={classes('stack-tight grow', [words.repeat, words.goOn].includes(label) && 'orders-ready')}>
          {outlook.forecast && <Glance forecast={outlook.forecast} />}
          <Button variant="primary" wide onClick={handIn}>
            {label}
          </Button>
        </div>
      </ActionBar>
    </>
  );
}
