import { describe, expect, it } from 'vitest';
import type { Possibility, Story } from '../../wastes/ruleset/index.ts';
import { Table } from '../../wastes/testing/table.ts';
import { standardPack } from './standard.ts';

const pack = standardPack();

/** Plays one possibility as the whole of a first scene. Its conditions are left out, and any Battle is won. */
function play(story: Story, { needs: _, ...possibility }: Possibility, face: number): Table {
  const start = { text: 'A scene.', possibilities: [possibility, { text: 'Go.', outcome: {} }] };
  const table = new Table({
    pack: { ...pack, stories: { tale: { ...story, scenes: { ...story.scenes, start } } } },
    wanderers: [{ items: possibility.spend ?? {} }],
    dice: { story: [face, face] },
  });
  table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story: 'tale' } });
  if (possibility.fate) table.answer({ kind: 'fate', text: 'So it falls out.' });
  table.answer({ kind: 'choose', index: 0 });
  const battle = table.state.world.battles[0];
  return battle ? table.set({ type: 'battle', battle: battle.id, result: 'won' }) : table;
}

describe('W9.2 every possibility of the standard pack plays through the rules as it is written', () => {
  it.each(Object.entries(pack.stories))('%s', (_, story) => {
    for (const possibility of Object.values(story.scenes).flatMap(({ possibilities }) => possibilities)) {
      for (const [outcome, face] of [
        [possibility.outcome, 6],
        [possibility.failure, 1],
      ] as const) {
        if (!outcome) continue;
        const table = play(story, possibility, face);
        const effects = [outcome, ...(outcome.victory ? [outcome.victory] : [])];
        expect(table.events('told').map(({ text }) => text)).toEqual(effects.map(({ text }) => text));
        expect(Object.keys(table.body().flags)).toEqual(
          effects.reduce<string[]>(
            (held, { set = [], clear = [] }) => [...held.filter((flag) => !clear.includes(flag)), ...set],
            [],
          ),
        );
        expect(table.state.world.settlers).toHaveLength(effects.filter(({ settler }) => settler).length);
        expect(table.state.world.tellings[0]?.scene).toBe(effects.at(-1)!.next);
        for (const [item, count] of Object.entries(effects.at(-1)!.gain ?? {})) {
          expect(table.items()[item], item).toBeGreaterThanOrEqual(count);
        }
        expect(table.day().state.world).toMatchObject({ day: 2, prompts: [], tellings: [] });
      }
    }
  });
});
