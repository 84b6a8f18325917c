import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readPack } from '../../../formats/wastes-pack/read.ts';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { wastes } from '../../game.ts';
import type { WastesState } from '../../model/campaign.ts';
import { careful } from './bots/careful.ts';
import type { Look } from './bots/look.ts';
import { addLedger } from './ledger.ts';
import { playLife } from './life.ts';
import { playGames, reportOf, type SimulationPlan, simulate } from './simulate.ts';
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

function example(name: string) {
  const source = readFileSync(new URL(`../../../../examples/${name}.yaml`, import.meta.url));
  const read = readPack([{ name: 'pack.yaml', source }], standardPack);
  if (!read.ok) throw new Error(JSON.stringify(read.problems));
  return read.value;
}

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

  it('W9.5 has a bot that stands guard where a heedless one does not', () => {
    expect(simulate(plan({ runs: 6 })).used.actions.guard).toBeGreaterThan(0);
    expect(simulate(plan({ strategy: 'heedless', runs: 6 })).used.actions.guard).toBeUndefined();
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

  it('adds up games played apart to the same report', () => {
    const whole = plan({ strategy: 'reckless', runs: 5 });
    const ledger = addLedger(playGames(whole, 0, 2), playGames(whole, 2, 5));
    expect(JSON.stringify(reportOf(whole, ledger))).toBe(JSON.stringify(simulate(whole)));
  });

  it.each(['house-a', 'house-b'])('plays %s with no refused command', (name) => {
    const house = example(name);
    for (const strategy of STRATEGIES) expect(simulate(plan({ pack: house, strategy, runs: 2 })).refused).toEqual({});
  });

  it("takes up a pack's own Action, and makes what it needs", () => {
    const house = example('house-b');
    const fish = { ...house.actions!.fish!, outcome: { gain: { meat: 3 } } };
    const { used, neverUsed } = simulate(plan({ pack: { ...house, actions: { fish } }, runs: 12 }));
    expect(used.actions.fish).toBeGreaterThan(0);
    expect(neverUsed.items).not.toContain('tackle');
  });

  it.each(STRATEGIES)('never orders an Action that is left out, playing %s', (strategy) => {
    const without = { actions: ['hunt', 'scout', 'treat', 'kindle', 'travel', 'build'] };
    expect(simulate(plan({ pack: { ...pack, without }, strategy, runs: 2 })).refused).toEqual({});
  });

  it("answers a bot as the player's view of the logged game does", () => {
    const looks: Look[] = [];
    const { events } = playLife(
      (pick) => {
        const bot = careful(pick);
        return { ...bot, sheet: (look) => (looks.push(look) ? bot.sheet(look) : {}) };
      },
      { pack, options: {}, days: 20, seed: 6 },
    );
    expect(looks).toHaveLength(20);
    let state: WastesState | undefined;
    for (const [seq, event] of events.entries()) {
      const look = event.type === 'ordered' && looks.shift();
      if (look && state) {
        const { wanderers, places, road } = wastes.view(state, { member: 'bot', role: 'player', owner: true });
        const { body, options, nearby } = wanderers[0]!;
        expect([look.body, look.road, look.units('water')]).toEqual([body, road, options.water]);
        expect(places[0]).toMatchObject({ place: look.place, site: look.site, wear: { hunt: look.wear('hunt') } });
        expect([look.kindleChance, look.settleBar]).toEqual([options.fire.chance, options.settle]);
        for (const { action, bars } of options.actions)
          if (action !== 'fight') expect(look.bar(action)).toEqual(bars.day);
        for (const { id, bar } of options.recipes) expect(look.craftBar(id)).toEqual(bar);
        for (const { id, bar } of options.structures) expect(look.buildBar(id)).toEqual(bar);
        for (const place of Object.values(nearby)) expect(look.seen(place.at)).toEqual(place);
      }
      state = wastes.evolve(state, event, seq + 1);
    }
    expect(looks).toEqual([]);
  });

  it('shows a bot neither the seed nor what a choice leads to', () => {
    const shown: string[] = [];
    playLife(
      (pick) => {
        const bot = careful(pick);
        return {
          ...bot,
          answer(prompt, look) {
            expect(look.pack.stories).toEqual({});
            shown.push(
              JSON.stringify([
                prompt,
                {
                  ...look,
                  ruleset: null,
                  opportunities: null,
                  pack: { ...look.pack, hardships: null, opportunities: null },
                },
              ]),
            );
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
    const lives = (strategy: 'careful' | 'sitter') => simulate(plan({ strategy, days: 90, runs: 40 })).survival;
    expect(lives('careful') - lives('sitter')).toBeGreaterThan(0.2);
  }, 120_000);

  it('W9.5 lets one who prepares outlive one who repeats the best day', () => {
    const lives = (strategy: 'careful' | 'rote') => simulate(plan({ strategy, runs: 40 })).survival;
    expect(lives('careful') - lives('rote')).toBeGreaterThan(0.1);
  });

  it.each([
    ['village', 'careful', 70],
    ['beacon', 'seeker', 30],
    ['road', 'pilgrim', 70],
  ] as const)('W9.6 lets the aim %s be reached, by %s', (aim, strategy, days) => {
    const games = plan({ strategy, days });
    const first = Array.from({ length: 40 }).findIndex((_, game) => playGames(games, game, game + 1).aims[aim]);
    expect(first).toBeGreaterThanOrEqual(0);
  });
});
