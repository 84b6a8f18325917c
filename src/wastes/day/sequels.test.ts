import { describe, expect, it } from 'vitest';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { OASIS, Table } from '../testing/table.ts';

const standard = standardPack();
const pacing = { ...standard.pacing, dayStoryPercent: 0, dayBattlePercent: 0, nightBattlePercent: 0 };
const rules = { ...standard.rules, dailyHunger: 0, coldRise: 0 };

/** A wanderer with no home, for whom the Guide draws no Story by day. */
function homeless(...ids: string[]) {
  const stories = Object.fromEntries(ids.map((id) => [id, standard.stories[id]!]));
  const pack = { ...standard, stories, pacing, rules };
  return new Table({ pack, land: 'seeded', tutorial: false, places: [OASIS], duties: { stories: 'auto' } });
}

function toldBy(table: Table, day: number) {
  while (table.state.world.day < day) table.day();
  return table.state.world.annals.w1!.told;
}

describe('W9.6 what catches up with a wanderer', () => {
  it('is a promised sequel, on its day', () => {
    const table = homeless('fallen-mule', 'muleteer');
    toldBy(table, 4);
    table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story: 'fallen-mule' } });
    expect(toldBy(table.answer({ kind: 'choose', index: 0 }), 9).muleteer).toBe(7);
  });

  it('is a bad name, each time that it has sunk again', () => {
    const table = homeless('accounts');
    const disgrace = () => table.set({ type: 'reputation', wanderer: 'w1', reputation: -5 });
    expect(toldBy(disgrace(), 12).accounts).toBe(4);
    expect(table.events('reputation-changed').at(-1)).toMatchObject({ from: -5, to: -3 });
    expect(toldBy(disgrace(), 14).accounts).toBe(13);
  });
});
