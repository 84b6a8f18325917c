import { aside, type Block, line, present, title } from '../../text/markup/blocks.ts';
import {
  hardshipTitle,
  hardshipWords,
  rumoursInSight,
  type WordedHardship,
  wordHardships,
  wordNextSteps,
  wordRumour,
} from '../../text/wastes/hardships.ts';
import type { Names } from '../../text/wastes/names.ts';
import { type Button, type Card, opens, type ScreenOf, TODAY } from './card.ts';
import type { Player } from './seat.ts';
import { todayWords } from './today.words.ts';

const MARKS = { ready: '✅', paid: '💰', orders: '📝', short: '⏳', lacking: '▫️' } as const;

function markOf({ windfall, readiness }: WordedHardship): string {
  return windfall ? '🍀' : readiness === 'ready' ? MARKS.ready : '⚠️';
}

function answerLines({ lead, answers, toll }: WordedHardship, { language }: Names): Block[] {
  const say = hardshipWords[language];
  return present(
    aside(lead),
    ...answers.map(({ text, readiness }) => line(`${MARKS[readiness]} ${text} — ${say.readiness[readiness]}`)),
    toll && line(toll),
  );
}

/** What today's orders should look ahead to. A hardship is a line, until it is upon one who is not ready. */
export function aheadLines({ me, view, names }: Player): Block[] {
  const say = hardshipWords[names.language];
  return [
    ...wordHardships(me, view.day, names).flatMap((hardship) => {
      const { heading, windfall, readiness, upon } = hardship;
      const standing = windfall ? say.windfall : readiness === 'lacking' ? say.unready : say.readiness[readiness];
      const answers = upon && readiness !== 'ready' ? answerLines(hardship, names) : [];
      return [line(standing, `${markOf(hardship)} ${heading}:`), ...answers];
    }),
    ...wordNextSteps(me, names).map((step) => line(`🚩 ${step}`)),
    ...rumoursInSight(me, names).map((place) => line(`🧭 ${wordRumour(place, names)}`)),
  ];
}

export function aheadButtons({ me, view, names }: Player): Button[] {
  const say = todayWords[names.language];
  return [
    ...wordHardships(me, view.day, names).map(({ id }) =>
      opens(say.prepare(hardshipTitle(id, names)), { name: 'hardship', id }),
    ),
    ...rumoursInSight(me, names).map((place) => opens(say.wayTo(names.place(place)), { name: 'route', to: place.at })),
  ];
}

/** W9.5 */
export function hardshipCard({ me, view, names }: Player, { id }: ScreenOf<'hardship'>): Card | undefined {
  const hardship = wordHardships(me, view.day, names).find((each) => each.id === id);
  const say = todayWords[names.language];
  return (
    hardship && {
      blocks: [title(hardship.heading), ...answerLines(hardship, names)],
      rows: [[opens(say.orders, { name: 'sheet' }), opens(say.making, { name: 'making' })], [opens(say.back, TODAY)]],
    }
  );
}
