import { expect, test } from 'vitest';
import { kindOfAudience } from '../dice/dice.ts';
import { keyedDice } from '../dice/keyed.ts';
import { standardPack } from '../formats/wastes-pack/standard.ts';
import { makePatch } from '../game/patch.ts';
import { THE_PUBLIC, type Viewer } from '../game/people.ts';
import { Recall } from '../game/recall.ts';
import { fold } from '../game/table.ts';
import { wastes } from './game.ts';
import type { World } from './model/campaign.ts';
import type { WastesEvent } from './model/events.ts';
import { distanceBetween, keyOf, type Point } from './model/grid.ts';
import { countsOf } from './model/inventory.ts';
import { DUTIES } from './model/settings.ts';
import { randomCommand, randomOf, SECRET } from './testing/random-play.ts';
import { GUIDE, player, Table } from './testing/table.ts';

const RUNS = Number(process.env.WASTES_RUNS ?? 8);
const COMMANDS = 200;
const HOUR = 3_600_000;

/** Plays random campaigns, and calls `check` after every command with the events that it made. */
function forCampaigns(
  first: number,
  check: (table: Table, events: WastesEvent[], before: World) => void,
  atEnd?: (table: Table) => void,
) {
  for (let seed = first; seed < first + RUNS; seed++) {
    const random = randomOf(seed);
    const table = new Table({
      land: 'seeded',
      pack: standardPack(),
      seed: `${SECRET}-${seed}`,
      realDice: keyedDice(`dice ${seed}`),
      wanderers: [{}, {}, { at: [seed % 3, 0] }],
      places:
        seed % 2 ? [{ at: [0, 0], shelter: true }, ...[1, 2, 3].map((x) => ({ at: [x, 0], terrain: 'road' }))] : [],
      guided: seed % 4 > 0,
      deadline: { time: '21:00' },
      duties: Object.fromEntries(DUTIES.map((duty) => [duty, ['human', 'suggest', 'auto'][random(3)]])),
    });
    for (let step = 0; step < COMMANDS; step++) {
      const [before, logged] = [table.state.world, table.log.length];
      if (random(60) === 0) table.guided = !table.guided;
      if (random(25) === 0) table.tick(table.now + random(30) * HOUR);
      else {
        const [command, actor] = randomCommand(table, random);
        const decision = table.try(JSON.parse(JSON.stringify(command)), actor);
        if (!decision.ok) expect(JSON.stringify(decision.refusal)).not.toContain(SECRET);
      }
      check(
        table,
        table.log.slice(logged).map(({ event }) => event),
        before,
      );
    }
    atEnd?.(table);
  }
}

const stocksOf = ({ wanderers, sites }: World) => [
  ...Object.values(wanderers).map(({ items }) => items),
  ...Object.values(sites).flatMap(({ store, ground }) => [store, ground]),
];

const viaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

test('stages stay within 0-4, no stock or Fate goes below nothing, and no item comes or goes without an event', {
  timeout: 600_000,
}, () => {
  forCampaigns(1, ({ state: { world } }, events, before) => {
    const bodies = Object.values(world.wanderers);
    expect(
      bodies.flatMap(({ states }) => Object.values(states)).filter((stage) => ![0, 1, 2, 3, 4].includes(stage)),
    ).toEqual([]);
    expect(bodies.filter(({ fate }) => fate < 0)).toEqual([]);
    expect(
      stocksOf(world)
        .flat()
        .filter(({ count }) => !Number.isInteger(count) || count < 1),
    ).toEqual([]);
    if (events.some(({ type }) => type === 'taken-back')) return;
    const moves = events.filter((event) => event.type === 'items-moved');
    const came = moves.filter(({ from }) => !from).map(({ lots }) => lots);
    const went = moves.filter(({ to }) => !to).map(({ lots }) => lots);
    expect(countsOf(...stocksOf(world), ...went)).toEqual(countsOf(...stocksOf(before), ...came));
  });
});

test('no day is ever stuck: what waits has a prompt, and the Guide can always move on', { timeout: 600_000 }, () => {
  let days = 0;
  forCampaigns(
    1001,
    (table) => {
      const { today, prompts, battles, tellings, day } = table.state.world;
      if (today || battles.length + tellings.length > 0) expect(prompts).not.toEqual([]);
      expect(table.view().prompts).toHaveLength(prompts.length);
      if (table.log.length % 5 > 0) return;
      const fork = Object.assign(Object.create(table), { log: [...table.log], guided: true }) as Table;
      if (fork.state.draft) fork.do({ type: 'publish' });
      const refusal = fork.refusal({ type: 'resolve-day', force: true });
      if (refusal !== 'no-wanderers W3.8') expect(fork.state.world.day).toBeGreaterThan(day);
    },
    (table) => {
      days += table.state.world.day;
    },
  );
  expect(days).toBeGreaterThan(RUNS * 5);
});

test('the stored log replays to the live state, which survives JSON, and no die is rolled twice', {
  timeout: 600_000,
}, () => {
  forCampaigns(
    2001,
    () => {},
    (table) => {
      expect(
        fold(
          wastes,
          undefined,
          viaJson(table.log).map(({ event }) => event),
        ).state,
      ).toStrictEqual(viaJson(table.state));
      expect(viaJson(table.state)).toEqual(table.state);
      const rolls = table.journal().flatMap(({ event, undone }) => (undone ? [] : (event.rolls ?? [])));
      const keys = rolls.map(({ round, actor, purpose, counter }) => [round, actor, purpose, counter].join());
      expect(new Set(keys).size).toBe(keys.length);
    },
  );
});

test('a view built on the parts of earlier ones is the view built afresh', { timeout: 600_000 }, () => {
  let recall = new Recall();
  forCampaigns(
    5001,
    ({ state }) => {
      for (const viewer of [GUIDE, player(1, true), player(2), { ...GUIDE, role: 'player' as const }, THE_PUBLIC]) {
        expect(makePatch(wastes.view(state, viewer, recall), wastes.view(state, viewer))).toEqual([]);
        expect(wastes.waitingFor(state, viewer, recall)).toEqual(wastes.waitingFor(state, viewer));
      }
    },
    () => {
      recall = new Recall();
    },
  );
});

test('every secret serves one audience, and everyone in it is given that secret', { timeout: 600_000 }, () => {
  const kinds = new Set<string>();
  forCampaigns(
    4001,
    () => {},
    (table) => {
      const audiences = new Map<string, string>();
      for (const { event } of table.log) {
        for (const { round, audience } of event.rolls ?? []) {
          const seenBy = [event.audience].flat().sort().join();
          expect(audiences.get(`${round} ${audience}`) ?? seenBy).toBe(seenBy);
          audiences.set(`${round} ${audience}`, seenBy);
          kinds.add(kindOfAudience(audience));
        }
      }
      for (const viewer of [player(1), player(2), player(3), THE_PUBLIC]) {
        const given = wastes.diceAudiences(table.state, viewer);
        const rolls = table.journal(viewer).flatMap(({ event }) => event.rolls ?? []);
        expect(rolls.filter(({ audience }) => !given.includes(audience))).toEqual([]);
      }
    },
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['all', 'own', 'circle']));
});

/** Every Point in a value, but for a wanderer's own wishes and where they came from or went. */
function pointsIn(value: unknown, under = ''): Point[] {
  if (typeof value !== 'object' || value === null || under === 'destination') return [];
  if (Array.isArray(value) && ['at', 'from', 'to', 'home'].includes(under)) return [value as unknown as Point];
  return Object.entries(value).flatMap(([key, part]) => pointsIn(part, key));
}

test('W7.1 no view, query or journal shows a player what their wanderers have not seen', { timeout: 600_000 }, () => {
  const viewers: Viewer[] = [player(1, true), player(2), player(3), THE_PUBLIC];
  const everSeen = (table: Table, viewer: Viewer) => {
    const own = table.state.roster
      .filter(({ member }) => member !== null && member === viewer.member)
      .map(({ id }) => id);
    const seen = table.events('seen').filter(({ wanderer }) => own.includes(wanderer));
    return { own, seen: new Set(seen.flatMap(({ places }) => places.map(({ at }) => keyOf(at)))) };
  };
  forCampaigns(
    3001,
    (table, events) => {
      if (events.length === 0 || table.log.length % 3 > 0) return;
      for (const viewer of viewers) {
        const { own, seen } = everSeen(table, viewer);
        const view = table.view(viewer);
        const shown = [view, table.ask('map', {}, viewer), table.ask('chronicle', {}, viewer)];
        expect(JSON.stringify(shown)).not.toContain(SECRET);
        expect(
          pointsIn(shown)
            .map(keyOf)
            .filter((key) => !seen.has(key)),
        ).toEqual([]);
        expect(view.wanderers.filter(({ body }) => !own.includes(body.id))).toEqual([]);
        if (table.state.draft)
          expect(view.wanderers.map(({ body }) => body)).toEqual(
            own.flatMap((id) => table.state.draft?.world.wanderers[id] ?? []),
          );
      }
    },
    (table) => {
      expect(JSON.stringify(table.journal(GUIDE))).not.toContain(table.state.seed);
      for (const viewer of viewers) {
        const { own, seen } = everSeen(table, viewer);
        const events = table.journal(viewer).map(({ event }) => event);
        expect(JSON.stringify([events, table.ask('pack', {}, viewer)])).not.toContain(SECRET);
        // Whoever watches a step to or from the next Place knows where that Place lies, and nothing else of it.
        const steps = events.filter(
          (event) => event.type === 'moved' && event.from && distanceBetween(event.from, event.to) === 1,
        );
        const told = events.filter((event) => !steps.includes(event));
        expect(told.filter((event) => pointsIn(event).some((at) => !seen.has(keyOf(at))))).toEqual([]);
        expect(
          events.filter(
            (event) =>
              ['ordered', 'turn-began', 'seen'].includes(event.type) &&
              !own.includes((event as { wanderer: string }).wanderer),
          ),
        ).toEqual([]);
      }
    },
  );
});
