import type { Game } from '../game/game.ts';
import { FORECAST_QUERIES } from './analysis/forecast/queries.ts';
import { decide, start, tick } from './commands/decide.ts';
import { dueAt } from './day/flow.ts';
import { publishedWorldOf } from './engine/drafts.ts';
import { circleAudiences } from './engine/evolve/dice-audiences.ts';
import { evolve } from './engine/evolve/evolve.ts';
import { ACCESS, commandSchema } from './model/commands.ts';
import { settledDayOf } from './model/roster.ts';
import { setupSchema } from './model/setup.ts';
import { journal } from './view/journal.ts';
import { QUERIES } from './view/queries.ts';
import { eyesOf } from './view/seeing.ts';
import type { WastesTypes } from './view/types.ts';
import { view } from './view/view.ts';
import { waitingFor } from './view/waiting.ts';

export const wastes: Game<WastesTypes> = {
  id: 'wastes',
  // Version 2 only added events and fields, so those of version 1 fold as they are.
  version: 2,
  setupSchema,
  commandSchema,
  access: ACCESS,
  queries: { ...QUERIES, ...FORECAST_QUERIES },
  start,
  decide,
  evolve,
  view,
  journal,
  chapterOf: (event) => event.day,
  waitingFor,
  dueAt,
  tick,
  rounds: (state) => ({ current: publishedWorldOf(state).day, settled: settledDayOf(state) }),
  diceAudiences: (state, viewer) => [
    'all',
    ...(viewer.role === 'gm' ? ['gm'] : []),
    ...eyesOf(state, viewer),
    ...circleAudiences(state),
  ],
};
