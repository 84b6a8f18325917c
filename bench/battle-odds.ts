// Times the query `battle-odds` from the built `dist`, beside another built checkout if one is given, and compares
// their answers. See docs/odds.md.
//   npx tsx bench/battle-odds.ts [path/to/another/checkout]
import type { ExchangeOdds } from '../src/wastes/analysis/forecast/types.ts';
import { campaignIn, HERE, MACHINE, measure } from './beside.ts';

const SIDES = [
  [6, 12],
  [6, 6],
] as const;
const CHANCES = ['hits', 'fells', 'wounded', 'deathDie', 'flees'] as const;

/** The first wanderer's question, with a knife, against the standard pack's creatures in turn. */
async function questionIn(checkout: string, fighters: number, foes: number): Promise<() => ExchangeOdds[]> {
  const outfit = { items: { knife: 1, water: 2 } };
  const wanderers = Array.from({ length: fighters }, (_, index) => ({ name: `W${index}`, outfit }));
  const { pack, play, ask } = await campaignIn(checkout, { land: 'blank', wanderers });
  const kinds = Object.keys(pack.creatures).filter((id) => !pack.creatures[id]?.traits.includes('ambush'));
  const happening = {
    kind: 'battle' as const,
    foes: Array.from({ length: foes }, (_, index) => kinds[index % kinds.length] ?? ''),
  };
  const { world } = play({ type: 'happen', wanderers: wanderers.map((_, index) => `w${index + 1}`), happening });
  return () => ask('battle-odds', { wanderer: 'w1', battle: world.battles[0]?.id });
}

const [, , peer] = process.argv;
console.log(`${MACHINE}. CPU milliseconds: the first run, and the median.`);
for (const [fighters, foes] of SIDES) {
  const ours = measure(await questionIn(HERE, fighters, foes));
  const cells = [
    `${fighters} against ${foes}, ${ours.answer.length} moves`,
    `${ours.first.toFixed(0)}, ${ours.median.toFixed(0)}`,
  ];
  if (peer) {
    const theirs = measure(await questionIn(peer, fighters, foes));
    const gaps = ours.answer.flatMap((odds, index) =>
      CHANCES.map((chance) => Math.abs(odds[chance] - (theirs.answer[index]?.[chance] ?? Number.NaN))),
    );
    cells.push(
      `peer ${theirs.first.toFixed(0)}, ${theirs.median.toFixed(0)}`,
      `widest gap ${Math.max(...gaps).toFixed(6)}`,
    );
  }
  console.log(cells.join(' | '));
}
