import flag from 'virtual:icon/flying-flag';
import hourglass from 'virtual:icon/hourglass';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { wordEvent } from '../../../text/wastes/report/index.ts';
import { haltWords } from '../../../text/wastes/report/routine.ts';
import type { Forecast } from '../../../wastes/analysis/forecast/types.ts';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import { type Journal, useAnnounceEntries, useJournal } from '../../campaign/index.ts';
import { Button, Card, LinkButton, Notice, QuietRules, typeset, useWords } from '../../kit/index.ts';
import { Orders } from '../orders/Orders.tsx';
import { FirstColumn } from '../parts/Beside.tsx';
import { Company } from '../parts/Company.tsx';
import { StateGauges } from '../parts/StateGauges.tsx';
import { WandererPicker } from '../parts/WandererPicker.tsx';
import { BattleCard } from '../prompts/BattleCard.tsx';
import { PromptCard } from '../prompts/PromptCard.tsx';
import { type Mine, useWastes } from '../use-wastes.ts';
import { Ahead } from './Ahead.tsx';
import { DayBanner } from './DayBanner.tsx';
import { Grave } from './Grave.tsx';
import { News, Outcome } from './News.tsx';
import { Threshold } from './Threshold.tsx';
import { Triumph } from './Triumph.tsx';
import { todayWords } from './today.words.ts';
import { useCarryOn } from './use-carry-on.ts';

/** Yesterday and today, as one stretch. */
function useRecent(day: number): Journal<WastesEvent> {
  const before = useJournal<WastesEvent>({ chapter: day - 1 });
  const today = useJournal<WastesEvent>({ chapter: day });
  return {
    entries: [...before.entries, ...today.entries].toSorted((one, other) => one.seq - other.seq),
    seals: [...before.seals, ...today.seals],
    loading: before.loading || today.loading,
    error: before.error ?? today.error,
  };
}

function Waiting(): ReactNode {
  const words = useWords(todayWords);
  const { view, names } = useWastes();
  const awaited = view.roster.filter((entry) => entry.awaited).map(({ name }) => name);
  if (view.phase !== 'resolving') return null;
  return (
    <Notice icon={hourglass}>
      {view.awaitsGuide || awaited.length === 0 ? words.awaitsGuide : words.awaitsOthers(names.list(awaited))}
    </Notice>
  );
}

function Day({ me }: Mine): ReactNode {
  const words = useWords(todayWords);
  const { view, names } = useWastes();
  const { id } = me.person;
  const [column, setColumn] = useState<HTMLElement | null>(null);
  const [forecast, setForecast] = useState<Forecast>();
  const recent = useRecent(view.day);
  useAnnounceEntries(recent, (event) => wordEvent(event, names) ?? undefined);
  const prompts = view.prompts.filter(({ wanderer }) => wanderer === id);
  const battle = view.battles.find(({ fighters }) => fighters.some((fighter) => fighter.id === id));

  const urgent = !!view.ending || !!battle || !!me.body.death || prompts[0]?.kind === 'death';

  // After each move the news is read from the top, and a keyboard starts there too. A Battle stays where it is.
  const top = useRef<HTMLDivElement>(null);
  const first = useRef<HTMLDivElement>(null);
  const moment = `${view.day}:${view.ending ? 'ended' : prompts[0]?.id}`;
  const { running, carried, start, stop } = useCarryOn(me, recent, moment);
  const shown = useRef(moment);
  useEffect(() => {
    if (shown.current === moment) return;
    shown.current = moment;
    (first.current ?? top.current)?.focus({ preventScroll: true });
    if (!first.current || first.current.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }, [moment]);

  const step = (): ReactNode => {
    if (view.ending)
      return (
        <Card title={words.ended} icon={flag} tone="ember">
          <p className="story scene-text">{typeset(names.text(view.ending.text))}</p>
          <LinkButton to="/chronicle" variant="primary">
            {words.readChronicle}
          </LinkButton>
        </Card>
      );
    // What a blow will do hangs on the answer to the one before it.
    const asked = prompts[0]?.kind === 'blow' ? prompts.slice(0, 1) : prompts;
    if (asked.length > 0) return asked.map((prompt) => <PromptCard key={prompt.id} me={me} prompt={prompt} />);
    if (me.body.death) return <Grave me={me} death={me.body.death} />;
    if (running)
      return (
        <Card title={words.carrying} icon={hourglass}>
          <Button onClick={stop}>{words.stop}</Button>
        </Card>
      );
    return (
      <>
        <Waiting />
        <Orders me={me} onCarryOn={start} onForecast={setForecast} />
      </>
    );
  };
  const news = !running && (
    <>
      {carried && <Notice icon={hourglass}>{haltWords[names.language][carried.halt]}</Notice>}
      <Outcome me={me} recent={recent} />
      <News me={me} recent={recent} earlier={carried?.earlier} />
    </>
  );
  const admitting = view.can.admit && view.roster.some(({ status }) => status === 'applying');
  const stepFirst = urgent && (prompts.length > 0 || !!view.ending || !!me.body.death);
  const story = !urgent && !running && prompts[0]?.kind === 'scene';
  const fighting = battle && battle.lastRound.length > 0;
  return (
    <div ref={top} tabIndex={-1} className="today">
      {!urgent && <Triumph me={me} />}
      <div className="stack">
        <DayBanner />
        {!me.body.death && (
          <div className="states-now">
            <StateGauges states={me.body.states} />
          </div>
        )}
        {!urgent && <Ahead me={me} forecast={forecast} />}
        {admitting && <Company />}
        {!fighting && news}
        <div ref={setColumn} className="today-beside" />
      </div>
      <div className="stack">
        {urgent && (
          <div ref={first} tabIndex={-1} className="stack today-first">
            {stepFirst && step()}
            {battle && <BattleCard me={me} battle={battle} />}
          </div>
        )}
        {story ? (
          <div className="stack today-story">{step()}</div>
        ) : (
          !stepFirst && <FirstColumn value={column}>{step()}</FirstColumn>
        )}
        {fighting && news}
        {!admitting && view.roster.length > 1 && (me.sheet || me.body.death) && <Company />}
      </div>
    </div>
  );
}

/** What has just happened to a wanderer, and the one thing that the game now asks of them. */
export function TodayScreen(): ReactNode {
  const { me } = useWastes();
  if (!me)
    return (
      <div className="stack wastes-reading">
        <Threshold />
      </div>
    );
  return (
    <QuietRules value>
      <WandererPicker />
      <Day key={me.person.id} me={me} />
    </QuietRules>
  );
}
