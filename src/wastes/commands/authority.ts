import type { Viewer } from '../../game/people.ts';
import type { Decision } from '../engine/decision.ts';
import type { Person, WastesState } from '../model/campaign.ts';
import { reject } from '../model/refusals.ts';
import { personOf } from '../model/roster.ts';

/** A player acts only for their own wanderers, and the Guide for anyone. */
export function ownPerson(d: Decision, id: string): Person {
  const person = personOf(d.state, id);
  const { role, member } = d.context.actor;
  return role === 'gm' || (member !== null && person.member === member) ? person : reject('not-your-wanderer', 'W1.1');
}

export function requireGuide(d: Decision): void {
  if (d.context.actor.role !== 'gm') reject('guide-only', 'W1.1');
}

/** Where a person is the Guide, the course of the game is theirs. Where the app is, it is the owner's. */
export function holdsHelm({ guided }: WastesState, { role, owner }: Viewer): boolean {
  return role === 'gm' || (owner && !guided);
}

export function requireHelm(d: Decision): void {
  if (!holdsHelm(d.state, d.context.actor)) reject('guide-only', 'W1.1');
}
