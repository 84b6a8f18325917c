import { rollChance } from '../../../dice/chance.ts';
import type { Decision } from '../../engine/decision.ts';
import type { WandererId } from '../../model/campaign.ts';
import { type Direction, keyOf, stepFrom, turned } from '../../model/grid.ts';
import { holds } from '../../model/inventory.ts';
import type { OrderSheet } from '../../model/orders.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { isActive, takingTurns, turnOf } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import { tireOnLeg } from '../action-cost.ts';
import { spendFate } from '../fate.ts';
import { placeOf } from '../land.ts';
import { ask } from '../prompts.ts';
import { stateBar, strain, strainOfRole } from '../states.ts';
import { loadBar } from '../weight.ts';
import { endDestination } from './destination.ts';
import { moveTo, payForLeg } from './moving.ts';

/** W7.8 */
const COURSE_CHANCE = 3;

function fail(d: Decision, wanderer: WandererId, order: 'leg' | 'double', why: WastesRefusal): void {
  d.emit('order-failed', d.toldOf(wanderer), 'W3.7', { wanderer, order, why });
}

/** The Legs that a wanderer who ordered one will walk today. With none, the day is Rest, Rest, Sleep (W3.7). */
function legsAllowed(d: Decision, wanderer: WandererId, { double, fate }: OrderSheet): number {
  const body = d.body(wanderer);
  const doubling = double && !body.out;
  const barred = stateBar(d.ruleset, body.states, doubling ? 'double-leg' : 'leg');
  const bought = barred && fate && body.fate > 0;
  const why = loadBar(body, d.pack) ?? (bought ? null : barred);
  if (why) {
    fail(d, wanderer, 'leg', why);
    endDestination(d, wanderer, 'blocked');
    return 0;
  }
  if (bought) spendFate(d, wanderer, 'action', fate);
  if (double && body.out) fail(d, wanderer, 'double', bar('out-cold', 'W2.5'));
  return doubling ? 2 : 1;
}

/** At the start of the day. A Leg has no Actions to pay debts with, so each costs Fatigue, as it would on the way. */
export function setOut(d: Decision, wanderer: WandererId, sheet: OrderSheet): void {
  const left = legsAllowed(d, wanderer, sheet);
  if (left === 0) return;
  const { out, owes, sortie } = d.body(wanderer);
  d.emit('journey-set', [wanderer], 'W7.2', { wanderer, left });
  for (const deed of owes) tireOnLeg(d, wanderer, deed);
  if (out || owes.length > 0 || sortie) {
    d.emit('marked', [wanderer], 'W7.2', { wanderer, marks: { out: false, owes: [], sortie: null } });
  }
}

function walk(d: Decision, group: readonly WandererId[], way: Direction): void {
  for (const wanderer of group) {
    payForLeg(d, wanderer);
    if (turnOf(d.world, wanderer)?.journey?.walked) {
      for (const role of ['fatigue', 'thirst'] as const)
        strain(d, wanderer, ...strainOfRole(d.ruleset, role, { by: 1, cause: 'double-leg', rule: 'W7.4' }));
    }
    moveTo(d, wanderer, stepFrom(d.body(wanderer).at, way), 'leg', way);
  }
}

function rollCourse(d: Decision, group: readonly WandererId[], leader: WandererId, meant: Direction): Direction {
  const { success, faces } = rollChance([COURSE_CHANCE], () =>
    d.d6(group, leader, 'course', (face) => Math.min(face, COURSE_CHANCE)),
  );
  return success ? meant : turned(meant, faces[0] === 1 ? -1 : 1);
}

/** W7.8: a Leg with no compass goes where its die says or, in place of that, the way that the Guide has `named` (W1.1). */
export function walkAstray(d: Decision, party: readonly WandererId[], meant: Direction, named?: Direction): void {
  // Much may have befallen them while the Guide was being asked.
  const group = party.filter((id) => isActive(d.state, id) && turnOf(d.world, id)?.journey?.left);
  const [leader] = group;
  if (!leader) return;
  const went = named ?? rollCourse(d, group, leader, meant);
  d.emit('course', group, named ? 'W1.1' : 'W7.8', { wanderers: group, meant, went, ...(named && { named: true }) });
  walk(d, group, went);
}

/** W7.8, W7.11: by a compass, or by the posts of the road that they are making for. */
function keepsCourse(d: Decision, wanderer: WandererId, meant: Direction): boolean {
  const { at, items } = d.body(wanderer);
  const posted = isOn(d.state, 'mileposts') && placeOf(d.state, stepFrom(at, meant)).terrain === 'road';
  return posted || holds(items, d.pack, (item) => item.compass);
}

/** One Leg for each who has one to walk. Those who leave one Place the same way travel together (W7.8). */
export function walkLegs(d: Decision): void {
  const parties = new Map<string, { meant: Direction; group: WandererId[] }>();
  for (const wanderer of takingTurns(d.state)) {
    const turn = turnOf(d.world, wanderer);
    if (!turn?.journey?.left || !turn.sheet.leg) continue;
    const why = loadBar(d.body(wanderer), d.pack);
    if (why) {
      fail(d, wanderer, 'double', why);
      d.emit('journey-set', [wanderer], 'W7.7', { wanderer, left: 0 });
      continue;
    }
    const key = `${keyOf(d.body(wanderer).at)} ${turn.sheet.leg}`;
    parties.set(key, { meant: turn.sheet.leg, group: [...(parties.get(key)?.group ?? []), wanderer] });
  }
  for (const { meant, group } of parties.values()) {
    if (group.some((id) => keepsCourse(d, id, meant))) walk(d, group, meant);
    else if (d.state.guided && d.state.settings.options.course === 'told') ask(d, [], { kind: 'course', group, meant });
    else walkAstray(d, group, meant);
  }
}

/** W7.3. A camp is hard only once. */
export function makeHardCamp(d: Decision, group: readonly WandererId[]): void {
  const wanderers = group.filter(
    (id) => turnOf(d.world, id)?.journey && !d.body(id).strains.some(({ cause }) => cause === 'hard-camp'),
  );
  if (wanderers.length === 0) return;
  d.emit('hard-camp', wanderers, 'W7.3', { wanderers });
  const toll = strainOfRole(d.ruleset, 'fatigue', { by: d.rules.hardCampFatigue, cause: 'hard-camp', rule: 'W7.3' });
  for (const id of wanderers) strain(d, id, ...toll);
}

/** W8.1: those who flee on a Leg go back, and go no further that day. */
export function turnBack(d: Decision, wanderer: WandererId): void {
  const journey = turnOf(d.world, wanderer)?.journey;
  if (!journey) return;
  d.emit('journey-set', [wanderer], 'W8.1', { wanderer, left: 0 });
  moveTo(d, wanderer, journey.from, 'fled');
}
