import { z } from 'zod';
import { roll } from '../../dice/dice.ts';
import { ok, refuse } from '../../result/result.ts';
import type { AnyHostedGame } from '../state/revision.ts';

export const TOY_PACK = { lore: 'A long, long story. '.repeat(200) };

const dusk = (state) => [
  { type: 'dusk', audience: 'all' },
  { type: 'dawn', audience: 'all', day: state.day + 1 },
];
const reads = (viewer, { audience }) => audience === 'all' || viewer.role === 'gm';

/** The least that uses every part of the contract: dice for two audiences, a secret, days, a deadline and a pack. */
export function toyGame(changes = {}): AnyHostedGame {
  const game = {
    id: 'feast',
    version: 1,
    setupSchema: z.object({}),
    commandSchema: z.discriminatedUnion('type', [
      z.object({ type: z.literal('roll'), hidden: z.boolean().optional(), face: z.int().optional() }),
      z.object({ type: z.literal('say'), text: z.string() }),
      z.object({ type: z.literal('claim') }),
      z.object({ type: z.literal('plot'), text: z.string() }),
      z.object({ type: z.literal('end-day') }),
      z.object({ type: z.literal('set-deadline'), at: z.number() }),
    ]),
    access: {
      roll: 'player',
      say: 'member',
      claim: 'player',
      plot: 'gm',
      'end-day': 'keeper',
      'set-deadline': 'keeper',
    },
    queries: { plot: { access: 'gm', input: z.object({}), answer: (state) => ok(state.plot) } },
    start: () => ok([{ type: 'begun', audience: 'gm', pack: structuredClone(TOY_PACK) }]),
    decide(state, command, { actor, dice }) {
      if (command.type === 'end-day') return ok(dusk(state));
      if (command.type === 'claim' && state.holder) return refuse('claimed', 'T1');
      if (command.type !== 'roll')
        return ok([{ ...command, by: actor.member, audience: command.type === 'plot' ? 'gm' : 'all' }]);
      const key = {
        round: state.day,
        audience: command.hidden ? 'gm' : 'all',
        actor: 'table',
        purpose: 'toy',
        counter: state.rolls,
      };
      const die = command.face ? { ...key, sides: 20, face: command.face, typed: true } : roll(dice, key, 20);
      return ok([{ type: 'rolled', audience: key.audience, rolls: [die] }]);
    },
    evolve(state, event) {
      const change = {
        begun: () => ({
          pack: event.pack,
          day: 1,
          rolls: 0,
          total: 0,
          said: '',
          plot: '',
          holder: null,
          deadline: null,
          guided: true,
        }),
        rolled: () => ({
          rolls: state.rolls + 1,
          total: state.total + (event.audience === 'all' ? event.rolls[0].face : 0),
        }),
        say: () => ({ said: event.text }),
        claim: () => ({ holder: event.by }),
        plot: () => ({ plot: event.text }),
        'set-deadline': () => ({ deadline: event.at }),
        dusk: () => ({ deadline: null }),
        dawn: () => ({ day: event.day }),
        guided: () => ({ guided: event.guided }),
      }[event.type];
      return { ...state, ...change() };
    },
    view: ({ pack: _, plot, ...open }, viewer) => ({ ...open, ...(viewer.role === 'gm' && { plot }) }),
    journal: (_, viewer, logged) => logged.filter(({ event }) => reads(viewer, event)),
    chapterOf: (_, state) => state.day,
    waitingFor: (state, viewer) => (viewer.role === 'player' && !state.holder ? ['claim'] : []),
    dueAt: (state) => state.deadline,
    tick(state, { now, members }) {
      const guided = members.some(({ role }) => role === 'gm');
      if (guided !== state.guided) return [{ type: 'guided', audience: 'all', guided }];
      return state.deadline !== null && state.deadline <= now ? dusk(state) : [];
    },
    rounds: ({ day }) => ({ current: day, settled: day - 2 }),
    diceAudiences: (_, viewer) => (viewer.role === 'gm' ? ['all', 'gm'] : ['all']),
    ...changes,
  };
  return {
    game,
    refusals: { claimed: { en: 'Taken already.', ru: 'Уже занято.' } },
    demo: (language) => ({ name: `Demo ${language}`, setup: {}, commands: [{ type: 'roll' }, { type: 'end-day' }] }),
  };
}
