import type { Decision } from '../engine/decision.ts';
import { activeOf, personOf } from '../model/roster.ts';
import { packOfWanderer } from '../rules/items.ts';
import { hasColdWeather } from '../rules/land.ts';
import { spoil } from '../rules/meals.ts';
import { lookAround } from '../rules/travel/sight.ts';
import { runStructures } from '../rules/work/making.ts';
import { greetDawn, showOpportunities, teach } from './duties.ts';

/** W3.9. Dawn comes before the orders, so that no one plans a meal of meat that has spoiled. */
export function openDay(d: Decision, day: number): void {
  d.emit('day-opened', 'all', 'W3.9', { day, slot: 'dawn', coldNight: hasColdWeather(d.state, day) });
  for (const site of Object.values(d.world.sites)) {
    runStructures(d, site);
    if (site.shelter) spoil(d, { kind: 'store', at: site.at });
    if (site.ground.length > 0) spoil(d, { kind: 'ground', at: site.at });
  }
  for (const { id, death, home, began } of Object.values(d.world.wanderers)) {
    if (!death?.returnsOn || death.returnsOn > day || personOf(d.state, id).shielded) continue;
    const at = home ?? began.at;
    d.emit('reborn', [id, ...d.seenAt(at)], 'W10.4', { wanderer: id, at, by: 'fate' });
  }
  for (const wanderer of activeOf(d.state)) {
    spoil(d, packOfWanderer(wanderer));
    lookAround(d, wanderer);
    teach(d, wanderer);
    showOpportunities(d, wanderer);
  }
  greetDawn(d);
}
