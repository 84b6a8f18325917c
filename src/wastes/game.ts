import type { Game } from '../game/game.ts';
import { circleAudiences } from './circles.ts';
import { ACCESS, commandSchema, type WastesCommand } from './commands.ts';
import { settledDayOf } from './company.ts';
import { dueAt } from './day/flow.ts';
import { decide, start, tick } from './decide.ts';
import { publishedWorldOf } from './drafts.ts';
import type { WastesEvent } from './events.ts';
import { evolve } from './evolve/evolve.ts';
import { FORECAST_QUERIES } from './forecast/queries.ts';
import { setupSchema, type WastesSetup } from './setup.ts';
import type { WastesState } from './state.ts';
import { journal } from './view/journal.ts';
import { QUERIES } from './view/queries.ts';
import { eyesOf } from './view/seeing.ts';
import type { WastesView } from './view/types.ts';
import { view } from './view/view.ts';
import { waitingFor } from './view/waiting.ts';

export interface WastesTypes {
  readonly setup: WastesSetup;
  readonly state: WastesState;
  readonly command: WastesCommand;
  readonly event: WastesEvent;
  readonly view: WastesView;
}

export const wastes: Game<WastesTypes> = {
  id: 'wastes',
  version: 1,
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
