import type { Decision } from '../engine/decision.ts';
import type { CommandOf } from '../model/commands.ts';
import { reject } from '../model/refusals.ts';
import { personOf } from '../model/roster.ts';
import { ownPerson, requireGuide } from './authority.ts';

const GUIDE = 'guide';

/** A post's id names its day and its author, so the state need keep nothing of what was written. */
function readPostId(d: Decision, post: string): { day: number; author: string } {
  const [, day, author, serial] = /^(\d{1,7})\.(w\d+|guide)\.(\d+)$/.exec(post) ?? [];
  if (!author || Number(serial) > d.state.serial) reject('unknown', undefined, { what: 'post', id: post });
  return { day: Number(day), author };
}

/** W1.2: it changes no number. What the Guide writes during a draft, in any voice, is published with it. */
export function write(d: Decision, { wanderer, day, text, to }: CommandOf<'write'>): void {
  const { draft, world } = d.state;
  if (wanderer === undefined) requireGuide(d);
  else {
    const { status, name } = ownPerson(d, wanderer);
    if (status !== 'admitted') reject('not-admitted', 'W1.3', { name });
  }
  for (const reader of to ?? []) personOf(d.state, reader);
  const drafted = draft !== null && d.context.actor.role === 'gm';
  const shown = draft?.world ?? world;
  const latest = drafted ? world.day : shown.day;
  if (day !== undefined && day > latest) reject('wrong-day', undefined, { day: latest });
  const filed = day ?? shown.day;
  const { day: now, hour } = drafted ? world : shown;
  d.emit('posted', to ? [...new Set([...to, ...(wanderer ? [wanderer] : [])])] : 'all', 'W1.2', {
    day: filed,
    slot: filed < now ? 'dusk' : hour,
    post: d.newId(`${filed}.${wanderer ?? GUIDE}.`),
    wanderer: wanderer ?? null,
    text,
    ...(drafted && { draft: true }),
  });
}

export function editPost(d: Decision, { post, text }: CommandOf<'edit-post'>): void {
  const { day, author } = readPostId(d, post);
  const { role, member } = d.context.actor;
  const player = author === GUIDE ? null : personOf(d.state, author).member;
  // The Guide may hide a player's account, but not put words in their mouth: accounts may differ (W1.2).
  if (player === null ? role !== 'gm' : player !== member) reject('not-your-post', 'W1.2');
  d.emit('post-edited', 'gm', 'W1.2', { day, post, text });
}

export function hidePost(d: Decision, { post, hidden }: CommandOf<'hide-post'>): void {
  d.emit('post-hidden', 'gm', 'W1.3', { day: readPostId(d, post).day, post, hidden });
}
