import { openDay } from '../day/dawn.ts';
import type { Decision } from '../engine/decision.ts';
import { ORIGIN, samePoint } from '../model/grid.ts';
import { known } from '../model/house.ts';
import { reject } from '../model/refusals.ts';
import { isUnbegun } from '../model/roster.ts';
import type { MovingIn } from '../model/setup.ts';
import { siteOf } from '../model/sites.ts';
import { die } from '../rules/battle/death.ts';
import { gain, keepingAt } from '../rules/items.ts';
import { reveal } from '../rules/travel/sight.ts';
import { requireGuide } from './authority.ts';
import { enrol } from './people.ts';
import { configure } from './running.ts';
import { makeAll, note, paint } from './workshop.ts';

const RULE = 'W1.3';

function settlePlaces(d: Decision, places: MovingIn['places']): void {
  const named = places.flatMap(({ at, name, shelter }) => (name && !shelter ? { at, name } : []));
  if (named.length > 0) paint(d, named);
  for (const { at, name = null, shelter, items = {} } of places) {
    for (const item of Object.keys(items)) known(d.pack.items, item, 'item');
    if (shelter) d.emit('shelter-founded', 'gm', 'W5.5', { at, name });
    gain(d, keepingAt(d.world, at), items, { cause: 'kit', rule: RULE });
  }
}

function bring(d: Decision, { home, dead, note: text, ...newcomer }: MovingIn['wanderers'][number]): string {
  const wanderer = enrol(d, { ...newcomer, member: null }, true);
  if (home && !siteOf(d.world, home).shelter) reject('not-at-shelter', 'W5.5');
  if (home && !samePoint(home, newcomer.outfit?.at ?? ORIGIN)) {
    d.emit('home-chosen', [wanderer], 'W5.5', { wanderer, at: home });
    reveal(d, wanderer, [home], 'shown');
  }
  if (dead) die(d, wanderer, 'guide');
  if (text) note(d, { type: 'note', text, wanderer });
  return wanderer;
}

/** Sets a running campaign down as it stands. Its journal gets one line, since nothing has happened to anyone. */
export function moveIn(d: Decision, { day, things, places, wanderers }: MovingIn): void {
  requireGuide(d);
  if (!isUnbegun(d.state)) reject('already-begun', RULE);
  const brought: string[] = [];
  d.stamping({ brought: true }, () => {
    if (day !== d.world.day) openDay(d, day);
    // Those who have played for weeks need no lessons.
    if (d.state.settings.tutorial) configure(d, { type: 'configure', settings: { tutorial: false } });
    makeAll(
      d,
      Object.entries(things).map(([id, entry]) => ({ part: 'items', id, entry })),
    );
    settlePlaces(d, places);
    for (const wanderer of wanderers) brought.push(bring(d, wanderer));
  });
  d.emit('moved-in', 'all', RULE, { party: brought });
}
