import quill from 'virtual:icon/scroll-quill';
import { type ReactNode, useEffect, useState } from 'react';
import { wordLostSlot } from '../../../text/wastes/forecast.ts';
import { wordDetour, wordFireLost, wordRevisions, wordSheet } from '../../../text/wastes/orders.ts';
import { type Run, runFrom } from '../../../wastes/analysis/forecast/halt.ts';
import type { Forecast } from '../../../wastes/analysis/forecast/types.ts';
import type { CommandOf } from '../../../wastes/model/commands.ts';
import { sameMoves, sameSheet } from '../../../wastes/model/sheet-edits.ts';
import { useOutbox } from '../../campaign/index.ts';
import {
  ActionBar,
  Button,
  Card,
  classes,
  DiscardButton,
  DraftNotices,
  Notice,
  SIGNS,
  useWords,
} from '../../kit/index.ts';
import { ForecastCard } from '../forecast/ForecastCard.tsx';
import { useForecast } from '../forecast/use-forecast.ts';
import { Beside } from '../parts/Beside.tsx';
import { CopySheet } from '../parts/CopyWastes.tsx';
import { TypeOrdersButton } from '../paste/PasteButtons.tsx';
import { SettleButton } from '../place/SettleButton.tsx';
import { StowButton } from '../place/StowButton.tsx';
import { type Mine, useWastes } from '../use-wastes.ts';
import { Glance } from './Glance.tsx';
import { Hint } from './Hint.tsx';
import { Journey } from './Journey.tsx';
import { Opportunities } from './Opportunities.tsx';
import { ordersWords } from './orders.words.ts';
import { SheetEditor } from './SheetEditor.tsx';
import { useSheetDraft } from './use-sheet-draft.ts';

export interface OrdersProps extends Mine {
  /** This day is handed in, and the next are to follow it. */
  readonly onCarryOn?: (run: Run) => void;
  /** Hears the forecast of the sheet that is on the screen, for as long as it is. */
  readonly onForecast?: (forecast: Forecast | undefined) => void;
}

/** The day's orders. They start as the rules propose them, so that a like day takes one tap. */
export function Orders({ me, onCarryOn, onForecast }: OrdersProps): ReactNode {
  const words = useWords(ordersWords);
  const { view, names, send } = useWastes();
  const wanderer = me.person.id;
  const slot = `orders:${wanderer}`;
  const draft = useSheetDraft(me);
  const { sheet, set: setSheet, discard: clear } = draft;
  const [reopened, setReopened] = useState(false);
  const outlook = useForecast(wanderer, sheet);
  useEffect(() => {
    onForecast?.(outlook.forecast);
    return () => onForecast?.(undefined);
  }, [onForecast, outlook.forecast]);
  const waiting = useOutbox().find((each) => each.slot === slot)?.command as CommandOf<'hand-in'> | undefined;
  const queued = sameSheet(sheet, waiting?.sheet);
  const close = (): void => {
    clear();
    setReopened(false);
  };
  const handIn = async (): Promise<boolean> => {
    const done = await send({ type: 'hand-in', wanderer, day: view.orderDay, sheet }, { queueAs: slot });
    if (done) clear();
    setReopened(false);
    return done;
  };
  const stowed = outlook.forecast?.warnings.filter(({ stow }) => stow) ?? [];
  const stow = stowed[0] && (
    <Notice tone="warn">
      <div className="stack-tight">
        <p>{stowed[0].kind === 'order-fails' ? words.settlerLacks : words.burdened}</p>
        <StowButton me={me} items={Object.assign({}, ...stowed.map((warning) => warning.stow))} />
      </div>
    </Notice>
  );
  const detour = wordDetour(sheet, me.proposal, names.language);

  if (!reopened && (queued || sameSheet(sheet, me.sheet))) {
    return (
      <>
        <Journey me={me} />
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
          {detour && view.phase === 'orders' && <Notice tone="warn">{detour}</Notice>}
          {stow}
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
  const { from, revisions } = me.proposal;
  const proposed = sameSheet(sheet, me.proposal.sheet);
  // Until today's walk is known there is no telling which way tomorrow's lies, and the journey needs no orders.
  if (from === 'journey' && view.phase === 'resolving' && proposed && !me.sheet && !reopened) {
    return (
      <>
        <Journey me={me} />
        <Button
          onClick={() => {
            setSheet({});
            setReopened(true);
          }}
        >
          {words.otherwise(view.orderDay)}
        </Button>
      </>
    );
  }
  const goesOn = from === 'journey' && !detour;
  // They stay while the sheet is being adjusted, so that nothing moves under the finger.
  const revised = !me.sheet && sameMoves(sheet, me.proposal.sheet) ? wordRevisions(me, sheet, names) : [];
  const fireLost = wordFireLost(sheet, me.proposal, outlook.forecast, names.language);
  const repeats = from === 'yesterday' && proposed && revisions.length === 0;
  const run = outlook.forecast && runFrom(view, me, sheet, outlook.forecast);
  const label = me.sheet ? words.replace : goesOn ? words.goOn : repeats ? words.repeat : words.handIn;
  return (
    <>
      <Hint me={me} />
      <Journey me={me} />
      {!me.body.home && <SettleButton me={me} />}
      <Opportunities me={me} sheet={sheet} onChange={setSheet} />
      <Card title={words.title(view.orderDay)} icon={quill}>
        <DraftNotices draft={draft} />
        {revised.length > 0 && <Notice>{revised.join(' ')}</Notice>}
        {detour && (
          <Notice tone="warn">
            <p>{detour}</p>
            <Button small onClick={() => (me.sheet ? setSheet(me.proposal.sheet) : close())}>
              {words.backToJourney}
            </Button>
          </Notice>
        )}
        <SheetEditor
          me={me}
          sheet={sheet}
          onChange={setSheet}
          fireLost={fireLost}
          phases={outlook.forecast?.fire}
          lostTo={(each) => outlook.forecast && wordLostSlot(outlook.forecast, each, names.language)}
        />
        {stow}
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
          {me.sheet ? (
            <Button small variant="quiet" onClick={close}>
              {words.keep}
            </Button>
          ) : (
            <DiscardButton draft={draft} />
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
          {onCarryOn && run && (
            <Button small wide onClick={async () => (await handIn()) && onCarryOn(run)}>
              {words.carryOn}
            </Button>
          )}
        </div>
      </ActionBar>
    </>
  );
}
