import { expect, test } from 'vitest';
import { prospectsOf } from '../../wastes/analysis/forecast/prospects.ts';
import { packSchema } from '../../wastes/ruleset/index.ts';
import { TEST_PACK } from '../../wastes/testing/pack.ts';
import { OASIS, player, Table } from '../../wastes/testing/table.ts';
import { Names } from './names.ts';
import { nameProspect, wordLack } from './prospects.ts';

const pack = packSchema.parse({
  ...TEST_PACK,
  structures: {},
  recipes: {
    ...TEST_PACK.recipes,
    dart: { makes: 'dart', from: { wood: 3 } },
    sledge: { makes: 'sledge', from: { torch: 1 } },
    bola: { makes: 'bola', from: { stone: 2, fibre: 2 } },
    spear: { makes: 'spear', from: { bandage: 1 } },
  },
});

function told(items: Record<string, number>, places: object[], language: 'en' | 'ru' = 'en') {
  const me = new Table({ pack, places, wanderers: [{ items }] }).view(player(1)).wanderers[0]!;
  const names = new Names(language, pack);
  return prospectsOf(me, pack, me.body.items).map((one) =>
    [nameProspect(one, names), one.lacks && wordLack(one.lacks, names)].filter(Boolean).join(': '),
  );
}

test('W6.2 what can be made comes first, then what lacks one kind of thing, with its source', () => {
  expect(told({ wood: 1 }, [OASIS])).toEqual([
    'torch',
    expect.stringMatching(/^dart: You lack 2 bundles of wood\. Try here: /),
    'sledge: You lack 1 torch. It is made from 1 bundle of wood.',
    expect.stringMatching(/^bone spear: You lack 1 .*spoils of: beast\.$/),
    expect.stringMatching(/^axe: .* You know of nowhere to find it\.$/),
  ]);
});

test('gear that one has is not offered again, and a barren Place points to other country', () => {
  const lines = told({ axe: 1 }, [], 'ru');
  expect(lines.filter((line) => line.startsWith('axe'))).toEqual([]);
  expect(lines[0]).toMatch(/^факел: Нужно добыть вязанку дров\. Добыча в других краях: /);
});
