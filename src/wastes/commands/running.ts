import { giveStandingAnswers } from '../day/answers.ts';
import { pressOn, publish, resolveDay } from '../day/flow.ts';
import type { Decision } from '../engine/decision.ts';
import type { CommandOf } from '../model/commands.ts';
import { known } from '../model/house.ts';
import { reject } from '../model/refusals.ts';
import { hasWanderers } from '../model/roster.ts';
import { patchSettings, type Settings } from '../model/settings.ts';
import { holdStages, withinStages } from '../rules/rulebook.ts';
import { withEpilogues } from '../rules/stories/ending.ts';
import { requireHelm } from './authority.ts';
import { arrive, depart } from './people.ts';
import { requireDay } from './player.ts';

export function resolve(d: Decision, { day, force }: CommandOf<'resolve-day'>): void {
  requireHelm(d);
  const today = d.world.day;
  requireDay(day, today);
  if (!d.world.today) {
    if (d.state.draft) reject('draft-open', 'W3.8');
    if (!hasWanderers(d.world)) reject('no-wanderers', 'W3.8');
    resolveDay(d);
  } else if (!force) reject('day-resolving', 'W3.8');
  if (force) pressOn(d, () => d.world.day === today);
}

export function moveOn(d: Decision): void {
  requireHelm(d);
  if (d.world.prompts.length === 0) reject('nothing-waiting', 'W3.9');
  giveStandingAnswers(d, d.world.prompts);
}

export function publishDraft(d: Decision): void {
  if (!d.state.draft && !d.state.narrated) reject('no-draft');
  publish(d);
}

/** The last day goes back whole. What people wrote, their orders and the roster stay, and so do latecomers' Outfits. */
export function takeBack(d: Decision, { day, narration }: CommandOf<'take-back'>): void {
  const { checkpoint, draft } = d.state;
  if (!checkpoint) reject('nothing-to-take-back', 'W1.4');
  requireDay(day, checkpoint.world.day);
  const seen = !draft || draft.seq > checkpoint.seq;
  const { wanderers, annals } = d.world;
  const discarding = narration === 'discard' && { discarded: true as const };
  d.emit('taken-back', seen ? 'all' : 'gm', 'W1.4', { day: checkpoint.world.day, slot: 'dawn', seen, ...discarding });
  for (const { id, status } of d.state.roster) {
    if (status === 'admitted' && !d.world.wanderers[id]) {
      const outfit = annals[id]?.outfit;
      arrive(d, id, { ...outfit, states: withinStages(d.ruleset, outfit?.states), at: wanderers[id]?.began.at });
    }
    if (status !== 'admitted' && d.world.wanderers[id]) depart(d, id);
  }
  // The rulebook stays as it is now, and may have been amended since that day.
  holdStages(d);
}

export function configure(d: Decision, { settings: patch }: CommandOf<'configure'>): void {
  requireHelm(d);
  const before = d.state.settings;
  const settings = patchSettings(before, patch);
  d.emit('configured', 'all', null, { settings });
  const clock = ({ deadline, timeZone }: Settings): string => JSON.stringify([deadline, timeZone]);
  if (d.state.dueAt !== null && clock(before) !== clock(settings))
    d.emit('deadline-set', 'all', 'W3.8', { dueAt: null });
}

export function end(d: Decision, { aim, text }: CommandOf<'end'>): void {
  requireHelm(d);
  if (d.world.today || d.state.draft) reject('day-resolving');
  const reached = aim === undefined ? undefined : known(d.pack.aims, aim, 'aim');
  const milestone = d.world.milestones.find((past) => past.kind === 'aim' && past.aim === aim);
  if (reached && !milestone) reject('aim-not-reached');
  pressOn(d, () => true);
  publish(d);
  d.emit('ended', 'all', null, {
    ending: {
      day: d.world.day,
      aim: aim ?? null,
      text: text || (reached ? withEpilogues(d.state, reached.ending, milestone?.wanderer) : ''),
    },
  });
}

export function reopen(d: Decision): void {
  requireHelm(d);
  if (!d.world.ending) reject('not-ended');
  d.emit('reopened', 'all', null, {});
}
