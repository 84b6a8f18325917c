import { happen } from '../day/encounters.ts';
import type { Decision } from '../engine/decision.ts';
import type { CommandOf } from '../model/commands.ts';
import type { Happening } from '../model/happening.ts';
import { known } from '../model/house.ts';
import { reject } from '../model/refusals.ts';
import { battleOf, companyOf, livingBodyOf, orderDayOf, personOf, turnOf } from '../model/roster.ts';
import { rejectFaults } from '../rules/content-faults.ts';
import { storyFaults } from '../ruleset/check/pack.ts';
import { requireRoom } from './workshop.ts';

function requireSound(d: Decision, happening: Happening): void {
  if (happening.kind === 'story') known(d.pack.stories, happening.story, 'story');
  if (happening.kind === 'scenes') {
    const { scenes, announces, rumour } = happening;
    rejectFaults(storyFaults(d.pack, scenes), 'W9.2');
    if (announces) known(d.pack.hardships ?? {}, announces, 'hardship');
    if (rumour) known(d.pack.landmarks, rumour, 'landmark');
  }
  if (happening.kind === 'battle') for (const foe of happening.foes) known(d.pack.creatures, foe, 'creature');
}

export function makeHappen(d: Decision, { wanderers, happening }: CommandOf<'happen'>): void {
  requireSound(d, happening);
  const group = [...new Set(wanderers)];
  for (const id of group) {
    const { name, shielded } = personOf(d.state, id);
    livingBodyOf(d.state, id);
    if (shielded) reject('shielded', 'W3.8', { name });
    if (happening.kind === 'hard-camp' && !turnOf(d.world, id)?.journey) reject('not-on-leg', 'W7.3');
    if (happening.kind !== 'battle') continue;
    if (battleOf(d.world, id)) reject('in-battle', 'W8.1', { name });
    if (!group.every((other) => companyOf(d.state, id).includes(other))) reject('not-together', 'W8.1');
  }
  happen(d, group, happening);
}

export function plan(d: Decision, { wanderer, day, slot, happening }: CommandOf<'plan'>): void {
  personOf(d.state, wanderer);
  requireSound(d, happening);
  requireRoom(d.state.plans.length);
  const first = orderDayOf(d.world);
  if (day !== undefined && day < d.world.day) reject('wrong-day', 'W3.8', { day: first });
  d.emit('planned', 'gm', 'W1.1', { plan: { id: d.newId('e'), day: day ?? first, slot, wanderer, happening } });
}

export function unplan(d: Decision, { plan: id }: CommandOf<'unplan'>): void {
  if (!d.state.plans.some((other) => other.id === id)) reject('unknown', undefined, { what: 'plan', id });
  d.emit('unplanned', 'gm', 'W1.1', { plan: id });
}
