import type { Decision } from '../engine/decision.ts';
import { circleOfBattle } from '../engine/privacy.ts';
import type { WandererId, WastesState } from '../model/campaign.ts';
import type { Prompt } from '../model/prompts.ts';
import { activeOf, orderDayOf, personOf } from '../model/roster.ts';
import { deathResult } from '../rules/battle/death.ts';
import { promptDueAt } from '../rules/prompts.ts';
import { wayAhead } from '../rules/travel/destination.ts';
import { giveStandingAnswers } from './answers.ts';
import { stepBattle } from './battles.ts';
import { isAhead, isTooFar, nextDeadline } from './deadline.ts';
import { beginDay, STEPS } from './steps.ts';

/** W3.8: no one waits for an absent wanderer's answer, unless their life hangs on it. */
function isUnattended(state: WastesState, prompt: Prompt): boolean {
  if (prompt.kind === 'death' && deathResult(prompt.face) === 'dead') return false;
  return prompt.for.length > 0 && prompt.for.every((id) => personOf(state, id).absent);
}

/** Takes every Battle and Story as far as it goes without anyone's word. */
function playOut(d: Decision): void {
  for (;;) {
    if (d.world.battles.some((battle) => d.among(circleOfBattle(battle), () => stepBattle(d, battle)))) continue;
    const unattended = d.world.prompts.filter((prompt) => isUnattended(d.state, prompt));
    if (unattended.length === 0) return;
    giveStandingAnswers(d, unattended);
  }
}

/** Says whether the step must be run again. */
function runStep(d: Decision, step: number): boolean {
  const next = STEPS[step];
  if (!next) throw new Error(`The day has no step ${step}.`);
  if (next.hour !== d.world.hour) d.emit('step-reached', 'all', null, { step, slot: next.hour });
  return next.run(d) === true;
}

/** Resolves one segment: up to the next prompt, or through the day's end and the dawn after it. */
function runSegment(d: Decision): void {
  playOut(d);
  let step = d.world.today?.step ?? 0;
  while (d.world.today && d.world.prompts.length === 0) {
    if (!runStep(d, step)) step++;
    playOut(d);
  }
  if (d.world.today && d.world.today.step !== step) d.emit('step-reached', 'all', null, { step });
}

/** Gives standing answers for as long as anything is asked and `pressing` holds. */
export function pressOn(d: Decision, pressing: () => boolean): void {
  while (d.world.prompts.length > 0 && pressing()) {
    giveStandingAnswers(d, d.world.prompts);
    runSegment(d);
  }
}

/** One whole step of a day that waits for no one, as `pressOn` would play it. It is left unfinished once `halts` holds. */
export function forceStep(d: Decision, step: number, halts: (d: Decision) => boolean): void {
  for (let again = true; again && !halts(d); ) {
    again = runStep(d, step);
    while (!halts(d)) {
      playOut(d);
      if (d.world.prompts.length === 0 || !d.world.today) break;
      giveStandingAnswers(d, d.world.prompts);
    }
  }
}

export function publish(d: Decision): void {
  const { draft, narrated } = d.state;
  // Narration that outlived a take-back lies in the log before the draft.
  const starts = [draft?.seq, narrated?.from].filter((seq) => seq !== undefined);
  if (starts.length > 0) d.emit('published', 'all', null, { from: Math.min(...starts), now: d.context.now });
}

/** Whatever was still being asked before the day gets its standing answer, so that nothing can hold the day back. */
export function resolveDay(d: Decision): void {
  pressOn(d, () => true);
  beginDay(d);
  if (!d.state.draft) publish(d);
  runSegment(d);
}

/** W3.8: those whose orders the day is waiting for. One who is on the way to a destination has given theirs. */
export function unordered(state: WastesState): WandererId[] {
  const handed = state.orders[orderDayOf(state.world)];
  return state.roster.flatMap((person) => {
    const body = state.world.wanderers[person.id];
    const excused = !body || body.death || person.absent || wayAhead(person, body).length > 0;
    return excused || handed?.[person.id] ? [] : [person.id];
  });
}

function awaitsRebirth({ world, roster }: WastesState): boolean {
  return roster.some(({ id, shielded }) => !shielded && world.wanderers[id]?.death?.returnsOn);
}

function hasAnyoneToPlay(state: WastesState): boolean {
  return activeOf(state).length > 0 || awaitsRebirth(state);
}

function isOpen({ world, draft }: WastesState): boolean {
  return !world.today && !world.ending && !draft;
}

/**
 * Standing orders alone never start a day: someone must have spoken for it. The exceptions are the days before a
 * rebirth with no one alive and, when `journeying`, those on which everyone is on the way to a destination.
 */
function isReady(state: WastesState, journeying: boolean): boolean {
  if (!isOpen(state) || !state.settings.resolveWhenReady || state.held || state.world.prompts.length > 0) return false;
  const active = activeOf(state);
  if (active.length === 0) return awaitsRebirth(state);
  if (unordered(state).length > 0) return false;
  if (active.some((id) => state.orders[state.world.day]?.[id])) return true;
  return journeying && state.roster.some(({ id, absent }) => !absent && active.includes(id));
}

/** No order or answer is missing, and yet the day will not begin by itself. */
export function awaitsWord(state: WastesState): boolean {
  const waitsForNoOne = isOpen(state) && state.world.prompts.length === 0 && unordered(state).length === 0;
  return waitsForNoOne && hasAnyoneToPlay(state) && (state.held || state.dueAt === null);
}

/** No prompt's time may be counted from a moment that has not yet come. */
function followClock(d: Decision): void {
  const { now } = d.context;
  if (isAhead(d.state.clockFrom, now) || d.world.prompts.some(({ openedAt }) => isAhead(openedAt, now)))
    d.emit('clock-put-back', 'gm', 'W3.9', { now });
}

/** A day that was taken back has no deadline: it waits for the Guide. */
function keepDeadline(d: Decision): void {
  const { settings, paused, held, dueAt, clockFrom } = d.state;
  const { now } = d.context;
  const deadline = isOpen(d.state) && !paused && !held && hasAnyoneToPlay(d.state) ? settings.deadline : null;
  if (!deadline) {
    if (dueAt !== null && !d.state.draft) d.emit('deadline-set', 'all', 'W3.8', { dueAt: null });
    return;
  }
  // One that passed during a draft would answer for the players as soon as they were asked.
  if (dueAt === null || dueAt <= clockFrom || isTooFar(deadline, dueAt, now))
    d.emit('deadline-set', 'all', 'W3.8', { dueAt: nextDeadline(deadline, settings.timeZone, now) });
}

/** Does all that needs no one's word, after every command. Setting a destination counts as an order for one day. */
export function proceed(d: Decision, journeying = false): void {
  if (!d.state.guided) {
    publish(d);
    giveStandingAnswers(
      d,
      d.world.prompts.filter((prompt) => prompt.for.length === 0),
    );
  }
  if (!d.world.ending) runSegment(d);
  for (let first = true; isReady(d.state, journeying && first); first = false) resolveDay(d);
  followClock(d);
  keepDeadline(d);
}

export function dueAt(state: WastesState): number | null {
  if (state.world.ending || state.draft) return null;
  const times = [state.dueAt, ...state.world.prompts.map((prompt) => promptDueAt(state, prompt))];
  const due = times.filter((time) => time !== null);
  return due.length > 0 ? Math.min(...due) : null;
}

/** However long the server was down, one day resolves: the next deadline is counted from now. */
export function keepTime(d: Decision): void {
  const { state, context } = d;
  if (state.world.ending || state.draft) return;
  const passed = (time: number | null): boolean => time !== null && time <= context.now;
  if (passed(state.dueAt) && !state.held) resolveDay(d);
  else
    giveStandingAnswers(
      d,
      state.world.prompts.filter((prompt) => passed(promptDueAt(state, prompt))),
    );
}
