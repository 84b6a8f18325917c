import type { Viewer } from '../../game/people.ts';
import type { Battle } from './battle.ts';
import type { Person, Turn, Wanderer, WandererId, WastesState, World } from './campaign.ts';
import { type Point, samePoint } from './grid.ts';
import { reject } from './refusals.ts';
import type { Duty, Handling } from './settings.ts';

export function findPerson(state: WastesState, id: string): Person | undefined {
  return state.roster.find((person) => person.id === id);
}

export function personOf(state: WastesState, id: string): Person {
  return findPerson(state, id) ?? reject('unknown-wanderer');
}

/** Only for the id of a person who is known to be on the roster. */
export function bodyOf(state: WastesState, id: WandererId): Wanderer {
  return state.world.wanderers[id] ?? reject('not-admitted', 'W1.3', { name: personOf(state, id).name });
}

export function livingBodyOf(state: WastesState, id: string): Wanderer {
  const { name } = personOf(state, id);
  const body = bodyOf(state, id);
  return body.death ? reject('dead', 'W2.5', { name }) : body;
}

/** Living or dead. */
export function hasWanderers(world: World): boolean {
  return Object.keys(world.wanderers).length > 0;
}

export function livingOf(world: World): Wanderer[] {
  return Object.values(world.wanderers).filter((body) => !body.death);
}

/** Those whom the day can touch: alive, and not shielded (W3.8). */
export function isActive(state: WastesState, id: WandererId): boolean {
  return state.world.wanderers[id]?.death === null && !personOf(state, id).shielded;
}

export function activeOf(state: WastesState): WandererId[] {
  return state.roster.filter(({ id }) => isActive(state, id)).map(({ id }) => id);
}

/** Those who still take part in the day that is being resolved, in its order. */
export function takingTurns(state: WastesState): WandererId[] {
  return state.world.today?.order.filter((id) => isActive(state, id)) ?? [];
}

export function turnOf(world: World, id: WandererId): Turn | undefined {
  return world.today?.turns[id];
}

/** On a Leg a wanderer is on the way, and in no Place's company, until the night's camp (W7.2). */
function isOnTheWay(world: World, id: WandererId): boolean {
  return (world.hour === 'morning' || world.hour === 'day') && Boolean(turnOf(world, id)?.journey);
}

export function witnessesAt(world: World, at: Point): WandererId[] {
  const witnesses: WandererId[] = [];
  for (const body of Object.values(world.wanderers)) {
    if (!body.death && samePoint(body.at, at)) witnesses.push(body.id);
  }
  return witnesses;
}

export function presentAt(state: WastesState, at: Point): WandererId[] {
  return witnessesAt(state.world, at).filter((id) => isActive(state, id) && !isOnTheWay(state.world, id));
}

/** The wanderer first, then those who stand or travel with them (W7.8). */
export function companyOf(state: WastesState, id: WandererId): WandererId[] {
  const { world } = state;
  const { at } = bodyOf(state, id);
  const from = isOnTheWay(world, id) ? turnOf(world, id)?.journey?.from : undefined;
  const alongside = (other: WandererId): boolean =>
    from !== undefined &&
    isActive(state, other) &&
    isOnTheWay(world, other) &&
    samePoint(turnOf(world, other)?.journey?.from ?? at, from);
  const company = from ? witnessesAt(world, at).filter(alongside) : presentAt(state, at);
  return [id, ...company.filter((other) => other !== id)];
}

export function battleOf(world: World, id: WandererId): Battle | undefined {
  return world.battles.find(({ fighters }) => fighters.some((fighter) => fighter.id === id && !fighter.exit));
}

/** The day for which a sheet handed in now will count. */
export function orderDayOf(world: World): number {
  return world.today ? world.day + 1 : world.day;
}

/** The last day that can no longer be taken back. */
export function settledDayOf({ checkpoint, world }: WastesState): number {
  return (checkpoint?.world ?? world).day - 1;
}

/** Where a person is the Guide, the course of the game is theirs. Where the app is, it is the owner's. */
export function holdsHelm({ guided }: WastesState, { role, owner }: Viewer): boolean {
  return role === 'gm' || (owner && !guided);
}

/** With no person for a Guide, the app has every duty. */
export function handlingOf({ guided, settings }: WastesState, duty: Duty): Handling {
  return guided ? settings.duties[duty] : 'auto';
}

/** The day on which the first wanderer came: day 1, unless the campaign moved in later. */
export function firstDayOf({ milestones, day }: World): number {
  return milestones[0]?.day ?? day;
}

/** No wanderer has ever come, so no day has been played. */
export function isUnbegun({ world }: WastesState): boolean {
  return world.milestones.length === 0;
}

/** Only a human Guide can confirm that a wanderer with no player is someone's. */
export function isClaimable({ guided }: WastesState, { status, member }: Person): boolean {
  return guided && status === 'admitted' && member === null;
}

export interface Claim {
  readonly wanderer: WandererId;
  readonly member: string;
}

export function claimsOf(state: WastesState): Claim[] {
  return state.roster.flatMap((person) =>
    person.claimants && isClaimable(state, person)
      ? person.claimants.map((member) => ({ wanderer: person.id, member }))
      : [],
  );
}
