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
import { joinLines, opportunityWords, wordOpportunity } from '../../text/wastes/opportunities.ts';
import { forecastDay } from '../../wastes/analysis/forecast/index.ts';
import { type Button, type Card, opens, type ScreenOf, TODAY } from './card.ts';
import type { Player } from './seat.ts';
import { todayWords } from './today.words.ts';

const MARKS = {
  ready: '✅',
  paid: '💰',
  orders: '📝',
  short: '⏳',
  lacking: '▫️',
  taken: '✅',
  maybe: '🎲',
  unused: '▫️',
  reorder: '📝',
  away: '🥾',
} as const;

function markOf({ windfall, readiness }: WordedHardship): string {
  return windfall ? '🍀' : readiness === 'ready' || readiness === 'taken' ? MARKS.ready : '⚠️';
}

function answerLines({ lead, answers, toll }: WordedHardship, { language }: Names): Block[] {
  const say = hardshipWords[language];
  return present(
    aside(lead),
    ...answers.map(({ text, readiness }) => line(`${MARKS[readiness]} ${text} — ${say.readiness[readiness]}`)),
    toll && line(toll),
  );
}

/** By the orders that are in, or else those proposed. A forecast is costly, so only a day in doubt gets one. */
function hardshipsOf({ me, view, names }: Player): WordedHardship[] {
  const inDoubt = me.hardships.some(({ from, answers }) => from <= view.day && !answers.includes('ready'));
  const forecast = inDoubt ? forecastDay(view, names.pack, me.person.id, me.sheet ?? me.proposal.sheet) : undefined;
  return wordHardships(me, view.day, names, forecast?.ok ? forecast.value : undefined);
}

/** W9.8. They are ordered as any Action is, from the sheet's own buttons. */
function opportunityLines({ me, names }: Player): Block[] {
  if (me.opportunities.length === 0) return [];
  const say = opportunityWords[names.language];
  return [
    aside(`${say.title}. ${say.lead}`),
    ...me.opportunities.map((opportunity) => {
      const { title, text, effort, lines } = wordOpportunity(opportunity, names);
      return line(`${text} ${effort}: ${joinLines(lines)}.`, `👣 ${title}.`);
    }),
  ];
}

/** What today's orders should look ahead to. A hardship is a line, until those orders leave it unanswered. */
export function aheadLines(player: Player): Block[] {
  const { me, names } = player;
  return [
    ...hardshipsOf(player).flatMap((hardship) => [
      line(hardship.badge, `${markOf(hardship)} ${hardship.heading}:`),
      ...(hardship.pressing ? answerLines(hardship, names) : []),
    ]),
    ...wordNextSteps(me, names).map((step) => line(`🚩 ${step}`)),
    ...rumoursInSight(me, names).map((place) => line(`🧭 ${wordRumour(place, names)}`)),
    ...opportunityLines(player),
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
export function hardshipCard(player: Player, { id }: ScreenOf<'hardship'>): Card | undefined {
  const { names } = player;
  const hardship = hardshipsOf(player).find((each) => each.id === id);
  const say = todayWords[names.language];
  return (
    hardship && {
      blocks: [title(hardship.heading), ...answerLines(hardship, names)],
      rows: [[opens(say.orders, { name: 'sheet' }), opens(say.making, { name: 'making' })], [opens(say.back, TODAY)]],
    }
  );
}
