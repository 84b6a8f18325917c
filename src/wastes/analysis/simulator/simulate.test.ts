import { describe, expect, it } from 'vitest';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { careful } from './bots/careful.ts';
import { playLife } from './life.ts';
import { type SimulationPlan, simulate } from './simulate.ts';
import { STRATEGIES } from './strategies.ts';

const pack = standardPack();
const plan = (more: Partial<SimulationPlan>): SimulationPlan => ({
  pack,
  options: {},
  strategy: 'careful',
  days: 30,
  runs: 10,
  seed: 1,
  ...more,
});
const sum = (tally: Record<string, number>) => Object.values(tally).reduce((total, count) => total + count, 0);

describe('the simulator', () => {
  it('gives the same result for the same seed, and another for another', () => {
    const first = simulate(plan({ strategy: 'reckless' }));
    expect(simulate(plan({ strategy: 'reckless' }))).toEqual(first);
    expect(simulate(plan({ strategy: 'reckless', seed: 2 })).used).not.toEqual(first.used);
  });

  it.each(STRATEGIES)('plays %s with no refused command, and accounts for every death', (strategy) => {
    const progress: number[] = [];
    const report = simulate(plan({ strategy }), (done) => progress.push(done));
    expect(report.refused).toEqual({});
    expect(sum(report.deaths)).toBe(Math.round(10 * (1 - report.survival)));
    expect(report.survivalByDay).toHaveLength(30);
    expect(report.survivalByDay.at(-1)).toBe(report.survival);
    expect(report.wandererDays).toBe(Math.round(10 * (1 + sum({ ...report.survivalByDay.slice(0, -1) } as never))));
    expect(progress).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it('names what was never used', () => {
    const { neverUsed } = simulate(plan({ strategy: 'sitter', days: 5 }));
    expect(neverUsed.actions).toEqual(expect.arrayContaining(['leg', 'sortie']));
    expect(neverUsed.actions).not.toContain('gather');
    expect(neverUsed.stories).toContain('quay');
    expect(neverUsed.stories).not.toContain('first-day');
    expect(neverUsed.items).toContain('handcart');
  });

  it('feels a house rule and a switch', () => {
    const fasting = { ...pack, rules: { ...pack.rules, dailyHunger: 0 } };
    expect(simulate(plan({ strategy: 'idle' })).deaths.hunger).toBeGreaterThan(0);
    expect(simulate(plan({ strategy: 'idle', pack: fasting })).deaths.hunger).toBeUndefined();
    expect(simulate(plan({ options: { fatigue: 'flat' } })).used).not.toEqual(simulate(plan({})).used);
  });

  it("shows a bot neither the seed, nor the Guide's desk, nor what a choice leads to", () => {
    const shown: string[] = [];
    playLife(
      (pick) => {
        const bot = careful(pick);
        return {
          ...bot,
          answer(prompt, look) {
            expect([look.view.desk, look.pack.stories]).toEqual([null, {}]);
            shown.push(JSON.stringify(look.view));
            return bot.answer(prompt, look);
          },
        };
      },
      { pack, options: {}, days: 10, seed: 5 },
    );
    expect(shown.length).toBeGreaterThan(3);
    expect(shown.join()).not.toMatch(/simulation 5|"outcome"/);
  });
});

describe('the balance of the standard pack over 30 days', () => {
  it.each([
    ['careful', 0.7, 0.95, 150],
    ['reckless', 0.05, 0.45, 150],
    ['idle', 0, 0.049, 150],
  ] as const)(
    'lets %s wanderers live from %d to %d of the time',
    (strategy, least, most, runs) => {
      const { survival } = simulate(plan({ strategy, runs }));
      expect(survival).toBeGreaterThanOrEqual(least);
      expect(survival).toBeLessThanOrEqual(most);
    },
    120_000,
  );

  it('makes sitting at one spring the worse life in the long run', () => {
    const lives = (strategy: 'careful' | 'sitter') => simulate(plan({ strategy, days: 80, runs: 20 })).survival;
    expect(lives('careful') - lives('sitter')).toBeGreaterThan(0.2);
  }, 120_000);
});
