import { foldLetters } from '../../game/letters.ts';
import { THE_PUBLIC } from '../../game/people.ts';
import { showOpportunities, teach } from '../day/duties.ts';
import type { Decision } from '../engine/decision.ts';
import { shownTo } from '../engine/drafts.ts';
import type { Person, WandererId } from '../model/campaign.ts';
import type { CommandOf } from '../model/commands.ts';
import type { Facts } from '../model/events.ts';
import { ORIGIN } from '../model/grid.ts';
import { known } from '../model/house.ts';
import { FIRST_STANDING } from '../model/orders.ts';
import { reject, rejectIf } from '../model/refusals.ts';
import { bodyOf, isClaimable, personOf } from '../model/roster.ts';
import { patched } from '../model/settings.ts';
import type { Newcomer, Outfit } from '../model/setup.ts';
import { siteOf } from '../model/sites.ts';
import { releaseWanderer } from '../rules/battle/death.ts';
import { FIRST_FATES } from '../rules/fate.ts';
import { gain, keepingAt, moveLots, packOfWanderer } from '../rules/items.ts';
import { changeState, stageBar, strainsOf } from '../rules/states.ts';
import { learnPlaces, lookAround, lookAt } from '../rules/travel/sight.ts';
import { settlersOf, setWant } from '../rules/work/settlers.ts';
import { LIMITS } from '../ruleset/schema/limits.ts';
import { ownPerson, requireGuide, requireHelm } from './authority.ts';

export function changePerson(
  d: Decision,
  wanderer: WandererId,
  changes: Facts['person-changed']['changes'],
  rule: string,
): void {
  const secret = 'standing' in changes || 'destination' in changes || changes.status === 'refused';
  d.emit('person-changed', secret ? [wanderer] : 'all', rule, { wanderer, changes });
}

function isSeated({ status }: Person): boolean {
  return status === 'applying' || status === 'admitted';
}

function requireFreeName(d: Decision, name: string, self?: WandererId): void {
  const taken = d.state.roster.some(
    (other) =>
      other.id !== self &&
      isSeated(other) &&
      [other.name, ...(other.aliases ?? [])].map(foldLetters).includes(foldLetters(name)),
  );
  if (taken) reject('name-taken', undefined, { name });
}

function requireMember(d: Decision, member: string | null): void {
  if (member !== null && !d.context.members.some(({ id }) => id === member)) reject('unknown-member');
}

export function arrive(d: Decision, wanderer: WandererId, outfit: Outfit = {}): void {
  const { at = ORIGIN, items = d.pack.kit, states = {}, fate = FIRST_FATES } = outfit;
  for (const item of Object.keys(items)) known(d.pack.items, item, 'item');
  for (const [state, stage] of Object.entries(states)) rejectIf(stageBar(d.ruleset, state, stage));
  const { draft, checkpoint } = d.state;
  const seenBy = [wanderer, ...d.seenAt(at)];
  // An admission is no result: the latecomer has a body at once, and can write orders while a draft waits.
  d.stamping(draft && { unveiled: true }, () => {
    d.emit('arrived', seenBy, 'W1.3', { wanderer, at, fate, ...(checkpoint && { outfit }) });
    gain(d, packOfWanderer(wanderer), items, { cause: 'kit', rule: 'W1.3', wanderer });
    changeState(d, wanderer, ...strainsOf(d.ruleset, states, { cause: 'guide', rule: 'W1.3' }));
    if (draft) learnPlaces(d, wanderer, [lookAt(shownTo(d.state, THE_PUBLIC), at)], 'here');
  });
  if (siteOf(d.world, at).shelter) d.emit('home-chosen', d.seenAt(at), 'W5.5', { wanderer, at });
  lookAround(d, wanderer);
  if (d.world.today) return;
  teach(d, wanderer);
  showOpportunities(d, wanderer);
}

/** What they carried stays in the world, and their settlers go their own way. */
export function depart(d: Decision, wanderer: WandererId): void {
  const { at, items } = bodyOf(d.state, wanderer);
  releaseWanderer(d, wanderer, 'withdrawn');
  for (const settler of settlersOf(d.state, wanderer)) setWant(d, settler, null, 'W1.3');
  moveLots(d, packOfWanderer(wanderer), keepingAt(d.world, at), items, { cause: 'handed', rule: 'W1.3', wanderer });
  d.emit('departed', 'all', 'W1.3', { wanderer });
}

/** W1.3. One who is `trusted` needs no admitting. */
export function enrol(
  d: Decision,
  { name, gender, about = '', member, outfit }: Newcomer,
  trusted: boolean,
): WandererId {
  const { actor } = d.context;
  const { roster } = d.state;
  if (roster.filter(isSeated).length >= LIMITS.wanderers || roster.length >= LIMITS.kept) {
    reject('too-many', undefined, { limit: LIMITS.wanderers });
  }
  requireFreeName(d, name);
  const own = actor.role === 'gm' ? null : actor.member;
  const person: Person = {
    id: `w${roster.length + 1}`,
    name,
    gender,
    about,
    member: member === undefined ? own : member,
    status: trusted ? 'admitted' : 'applying',
    absent: false,
    shielded: false,
    standing: FIRST_STANDING,
    destination: null,
  };
  d.emit('joined', 'all', 'W1.3', { person });
  if (trusted) arrive(d, person.id, outfit);
  return person.id;
}

export function join(d: Decision, command: CommandOf<'join'>): void {
  const { role, owner } = d.context.actor;
  if (command.member !== undefined || command.outfit) requireGuide(d);
  requireMember(d, command.member ?? null);
  enrol(d, command, role === 'gm' || (owner && !d.state.guided));
}

export function admit(d: Decision, { wanderer, outfit }: CommandOf<'admit'>): void {
  const person = personOf(d.state, wanderer);
  if (outfit) requireGuide(d);
  if (person.status === 'admitted') reject('not-applying', 'W1.3', { name: person.name });
  requireFreeName(d, person.name, wanderer);
  changePerson(d, wanderer, { status: 'admitted' }, 'W1.3');
  arrive(d, wanderer, outfit);
}

export function remove(d: Decision, { wanderer }: CommandOf<'remove'>): void {
  const person = d.context.actor.owner ? personOf(d.state, wanderer) : ownPerson(d, wanderer);
  if (!isSeated(person)) reject('not-admitted', 'W1.3', { name: person.name });
  if (d.world.wanderers[wanderer]) depart(d, wanderer);
  changePerson(d, wanderer, { status: person.status === 'applying' ? 'refused' : 'removed' }, 'W1.3');
}

/** Whoever plays a wanderer sees through their eyes, so an owner who is not the Guide cannot take one for themselves. */
export function assign(d: Decision, { wanderer, member }: CommandOf<'assign'>): void {
  requireHelm(d);
  personOf(d.state, wanderer);
  requireMember(d, member);
  dropClaims(d, (claimant, { id }) => id === wanderer || claimant === member);
  changePerson(d, wanderer, { member }, 'W1.3');
}

function dropClaims(d: Decision, isDropped: (claimant: string, person: Person) => boolean): void {
  for (const person of d.state.roster) {
    const claimants = person.claimants?.filter((claimant) => !isDropped(claimant, person));
    if (claimants?.length !== person.claimants?.length) changePerson(d, person.id, { claimants }, 'W1.3');
  }
}

/** A member has one claim at a time. It shows them nothing until the Guide assigns the wanderer. */
export function claim(d: Decision, { wanderer, member }: CommandOf<'claim'>): void {
  const own = d.context.actor.member;
  if (member !== undefined && member !== own) requireGuide(d);
  const claimant = member ?? own ?? reject('unknown-member');
  requireMember(d, claimant);
  dropClaims(d, (other) => other === claimant);
  if (wanderer === null) return;
  const person = personOf(d.state, wanderer);
  if (!isClaimable(d.state, person)) reject('not-claimable', 'W1.3', { name: person.name });
  changePerson(d, wanderer, { claimants: [...(person.claimants ?? []), claimant] }, 'W1.3');
}

/** A claim goes with a member who has left, or no longer plays. */
export function dropLapsedClaims(d: Decision): void {
  dropClaims(d, (claimant) => !d.context.members.some(({ id, role }) => id === claimant && role === 'player'));
}

export function describe(d: Decision, { type: _type, wanderer, ...given }: CommandOf<'describe'>): void {
  ownPerson(d, wanderer);
  if (given.name !== undefined) requireFreeName(d, given.name, wanderer);
  // An alias decides whose orders a pasted post gives, so a player cannot claim one.
  if (given.aliases) requireGuide(d);
  for (const alias of given.aliases ?? []) requireFreeName(d, alias, wanderer);
  changePerson(d, wanderer, patched({}, given), 'W1.2');
}

/** The day must not wait for a wanderer whom no one is left to play. */
export function excuseUnplayed(d: Decision): void {
  const played = ({ member }: Person): boolean =>
    member === null ? d.state.guided : d.context.members.some(({ id, role }) => id === member && role !== 'spectator');
  for (const person of d.state.roster) {
    if (person.status === 'admitted' && !person.absent && !played(person))
      changePerson(d, person.id, { absent: true }, 'W3.8');
  }
}

/** W3.8. The owner may mark anyone absent, so that a game with no Guide need not wait for a friend who has gone. */
export function setAbsence(d: Decision, { wanderer, absent, shielded }: CommandOf<'set-absence'>): void {
  const person = d.context.actor.owner ? personOf(d.state, wanderer) : ownPerson(d, wanderer);
  const shield = absent && (shielded ?? person.shielded);
  if (shield && !person.shielded) {
    requireHelm(d);
    releaseWanderer(d, wanderer, 'withdrawn');
  }
  changePerson(d, wanderer, { absent, shielded: shield }, 'W3.8');
}
