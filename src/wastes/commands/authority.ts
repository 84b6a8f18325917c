import type { Decision } from '../engine/decision.ts';
import type { Person } from '../model/campaign.ts';
import { reject } from '../model/refusals.ts';
import { holdsHelm, personOf } from '../model/roster.ts';

/** A player acts only for their own wanderers, and the Guide for anyone. */
export function ownPerson(d: Decision, id: string): Person {
  const person = personOf(d.state, id);
  const { role, member } = d.context.actor;
  return role === 'gm' || (member !== null && person.member === member) ? person : reject('not-your-wanderer', 'W1.1');
}

export function requireGuide(d: Decision): void {
  if (d.context.actor.role !== 'gm') reject('guide-only', 'W1.1');
}

export function requireHelm(d: Decision): void {
  if (!holdsHelm(d.state, d.context.actor)) reject('guide-only', 'W1.1');
}
