import { expect, test } from 'vitest';
import { keyedDice } from '../dice/keyed.ts';
import { standardPack } from '../formats/wastes-pack/standard.ts';
import { THE_PUBLIC, type Viewer } from '../game/people.ts';
import { wastes } from './game.ts';
import { randomOf } from './testing/random-play.ts';
import { GUIDE, player, Table } from './testing/table.ts';
import { playTwins, type Twin, twinSetup } from './testing/twins.ts';

const SEEDS = Array.from({ length: Number(process.env.WASTES_RUNS ?? 4) }, (_, index) => index + 1);

const twinOf = (table: Table): Twin => ({
  state: () => table.state,
  send: async (command, actor) => table.refusal(JSON.parse(JSON.stringify(command)), actor),
});

const shown = (table: Table, viewer: Viewer) => [
  table.view(viewer),
  wastes.waitingFor(table.state, viewer),
  wastes.rounds(table.state),
];

function readable(table: Table, viewer: Viewer) {
  return {
    journal: table.journal(viewer).map(({ seq: _seq, event, ...entry }) => ({
      ...entry,
      event: event.type === 'published' ? { ...event, from: 0 } : event,
    })),
    answers: ['map', 'chronicle', 'pack'].map((query) => table.ask(query, {}, viewer)),
  };
}

test.each(SEEDS)(
  'W1.5 two campaigns that differ only in secrets look the same to a player and the public (seed %i)',
  { timeout: 600_000 },
  async (seed) => {
    const random = randomOf(seed);
    const setup = {
      ...twinSetup(random),
      pack: standardPack(),
      seed: `land ${seed}`,
      realDice: keyedDice(`dice ${seed}`),
    };
    const [one, other] = [1, 2].map(() => new Table({ ...setup, wanderers: [{}, {}] })) as [Table, Table];
    const plan = { rounds: 4, ending: seed % 3 ? 'private' : 'dead' } as const;
    function expectAlike(look: (table: Table, viewer: Viewer) => unknown) {
      for (const viewer of [player(2), THE_PUBLIC]) {
        const [seen, seenToo] = [look(one, viewer), look(other, viewer)];
        // The text is much quicker to compare, and the objects give the better report.
        if (JSON.stringify(seen) !== JSON.stringify(seenToo)) expect(seen).toEqual(seenToo);
      }
    }
    let turn = 0;
    const secrets = await playTwins([twinOf(one), twinOf(other)], random, plan, async ([refused, refusedToo]) => {
      expect(refused).toBe(refusedToo);
      expectAlike(shown);
      // A whole journal is slow to read, and what has once leaked into it mostly stays.
      if (turn++ % 8 === 0) expectAlike(readable);
    });
    expectAlike(readable);
    expect(secrets).toBeGreaterThan(20);
    expect(readable(one, GUIDE).journal).not.toEqual(readable(other, GUIDE).journal);
  },
);
