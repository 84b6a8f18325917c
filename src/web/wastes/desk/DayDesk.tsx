import skull from 'virtual:icon/death-skull';
import flag from 'virtual:icon/flying-flag';
import pause from 'virtual:icon/pause-button';
import play from 'virtual:icon/play-button';
import quill from 'virtual:icon/quill-ink';
import sunrise from 'virtual:icon/sunrise';
import type { ReactNode } from 'react';
import { wordEvent } from '../../../text/wastes/report/index.ts';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import { useAnnounceEntries, useJournal } from '../../campaign/index.ts';
import {
  ActionBar,
  Badge,
  Button,
  ConfirmButton,
  Heading,
  LinkButton,
  Notice,
  SheetButton,
  useWords,
} from '../../kit/index.ts';
import { Due } from '../parts/Due.tsx';
import { STATE_ICONS } from '../parts/icons.ts';
import { PastePostButton } from '../paste/PasteButtons.tsx';
import { DayReport } from '../report/DayReport.tsx';
import { todayWords } from '../today/today.words.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { deskWords } from './desk.words.ts';
import { OverruleButton } from './overrule/OverruleButton.tsx';
import { RollButton } from './RollButton.tsx';
import { isEndangered, Roster } from './Roster.tsx';
import { Rulings } from './Rulings.tsx';
import { HappeningForm } from './stories/HappeningForm.tsx';
import { TakeBackButton } from './TakeBack.tsx';
import { UnderWay } from './UnderWay.tsx';

/** The day that was last resolved, or is being. */
function useReportedDay(): number {
  const { view } = useWastes();
  return (
    view.desk?.draftDay ??
    view.can.takeBack ??
    (view.phase === 'resolving' ? view.day : Math.max(view.firstDay, view.day - 1))
  );
}

function Banner(): ReactNode {
  const words = useWords(deskWords);
  const common = useWords(wastesWords);
  const { view, names } = useWastes();
  const reported = useReportedDay();
  const playing = view.roster.filter(({ status, alive, absent }) => status === 'admitted' && alive && !absent);
  const awaited = names.list(view.roster.filter((entry) => entry.awaited).map(({ name }) => name));
  const standing = (): string => {
    if (view.ending) return words.ended;
    if (view.desk?.draft) return words.draftHint;
    if (view.phase === 'resolving') return awaited ? words.awaitsAnswers(awaited) : words.awaitsYou;
    if (view.desk?.held) return view.desk.narrated ? `${words.held} ${words.narrationWaits}` : words.held;
    return awaited ? words.awaitsOrders(awaited) : playing.length > 0 ? words.allIn : '';
  };
  const endangered = view.desk ? view.wanderers.filter(isEndangered).map(({ person }) => person.name) : [];
  const day = view.desk?.draft ? reported : view.day;
  return (
    <div className="stack-tight">
      <div className="day-banner row">
        <Heading>{common.day(day)}</Heading>
        {view.phase === 'resolving' && day === view.day && <Badge>{names.terms.hours[view.hour]}</Badge>}
        {view.desk?.draft && (
          <Badge tone="plum" icon={quill}>
            {words.draft}
          </Badge>
        )}
        {view.coldNight && day === view.day && (
          <Badge tone="cool" icon={STATE_ICONS.cold}>
            {common.coldNight}
          </Badge>
        )}
        {view.paused ? <Badge icon={pause}>{common.paused}</Badge> : view.phase === 'orders' && <Due at={view.dueAt} />}
      </div>
      <p className="story muted" role="status">
        {standing()}
      </p>
      {endangered.length > 0 && (
        <Notice tone="bad" icon={skull}>
          {words.endangered(names.list(endangered))}
        </Notice>
      )}
    </div>
  );
}

function Tools(): ReactNode {
  const words = useWords(deskWords);
  const { view, send } = useWastes();
  const { paused, settings, desk, can } = view;
  const { takeBack } = can;
  return (
    <div className="desk-tools">
      {desk && view.wanderers.length > 0 && (
        <SheetButton icon={quill} label={words.happening}>
          {(close) => <HappeningForm onDone={close} />}
        </SheetButton>
      )}
      {desk && <PastePostButton />}
      {desk && <OverruleButton />}
      {desk && <RollButton />}
      {takeBack !== null && <TakeBackButton day={takeBack} />}
      {(paused || settings.deadline || settings.promptMinutes) && (
        <Button icon={paused ? play : pause} onClick={() => send({ type: 'pause', paused: !paused })}>
          {paused ? words.resume : words.pause}
        </Button>
      )}
    </div>
  );
}

/** Whatever the state of the day, one button moves it on. */
function NextStep(): ReactNode {
  const words = useWords(deskWords);
  const { view, names, send } = useWastes();
  const { can, day } = view;
  const silent = view.roster.filter(({ awaited }) => awaited).map(({ name }) => name);
  const resolve = (force?: true): Promise<boolean> => send({ type: 'resolve-day', day, force });
  const step = (): ReactNode => {
    if (can.publish)
      return (
        <Button variant="primary" wide icon={quill} onClick={() => send({ type: 'publish' })}>
          {words.publish}
        </Button>
      );
    if (can.moveOn)
      return (
        <SheetButton wide label={words.moveOn}>
          {(close) => (
            <>
              <p>{words.moveOnAsk}</p>
              <Button variant="primary" onClick={() => send({ type: 'move-on' }).then(close)}>
                {words.answerOnce}
              </Button>
              <Button onClick={() => resolve(true).then(close)}>{words.finishDay}</Button>
            </>
          )}
        </SheetButton>
      );
    const look = { wide: true, icon: sunrise };
    if (silent.length > 0)
      return (
        <ConfirmButton
          {...look}
          label={words.resolve(day)}
          question={words.resolveAsk(names.list(silent))}
          onConfirm={resolve}
        />
      );
    return (
      <Button {...look} variant="primary" onClick={() => resolve()}>
        {words.resolve(day)}
      </Button>
    );
  };
  return (can.publish || can.moveOn || can.resolve) && <ActionBar>{step()}</ActionBar>;
}

function Reports(): ReactNode {
  const { view, names } = useWastes();
  const reported = useReportedDay();
  useAnnounceEntries(useJournal<WastesEvent>({ chapter: reported }), (event) => wordEvent(event, names) ?? undefined);
  const days = [...new Set([reported, view.day])];
  return (view.desk?.draft ? days : days.toReversed()).map((day) => <DayReport key={day} day={day} />);
}

/** One screen for the day: what waits for a ruling, who has ordered, who is in danger, and what has happened. */
export function DayDesk(): ReactNode {
  const { readChronicle } = useWords(todayWords);
  const { view } = useWastes();
  return (
    <>
      <Banner />
      {view.ending && (
        <Notice tone="ember" icon={flag}>
          <LinkButton to="/chronicle" variant="primary">
            {readChronicle}
          </LinkButton>
        </Notice>
      )}
      <div className="desk-columns">
        <div className="stack">
          <Rulings />
          {!view.ending && <Tools />}
          {!view.desk?.draft && <Roster />}
          {view.desk?.draft && <Reports />}
        </div>
        {view.desk && (
          <div className="stack">
            <UnderWay />
            {view.desk.draft ? <Roster /> : <Reports />}
          </div>
        )}
      </div>
      <NextStep />
    </>
  );
}
