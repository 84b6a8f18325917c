import type { Decision } from '../engine/decision.ts';
import type { WandererId, WastesState } from '../model/campaign.ts';
import type { Prompt, Question } from '../model/prompts.ts';

const MINUTE = 60_000;

/** W3.9. With no wanderers, it is for the Guide. */
export function ask(d: Decision, wanderers: readonly WandererId[], question: Question): void {
  const kept = wanderers.length === 0 && d.circle && { circle: d.circle };
  const prompt = { id: d.newId('p'), for: wanderers, openedAt: d.context.now, ...kept, ...question };
  d.emit('prompt-opened', wanderers, 'W3.9', { prompt });
}

export function closePrompt(d: Decision, prompt: Prompt, how: 'answered' | 'standing' | 'moot'): void {
  d.emit('prompt-closed', prompt.for, 'W3.9', { prompt: prompt.id, kind: prompt.kind, for: prompt.for, how });
}

export function dropPrompts(d: Decision, moot: (prompt: Prompt) => boolean): void {
  for (const prompt of d.world.prompts.filter(moot)) closePrompt(d, prompt, 'moot');
}

/**
 * No time runs while the campaign is paused, or while a draft keeps the players from seeing what is asked. What is asked
 * before a day begins must be answered by that day's deadline.
 */
export function promptDueAt({ settings, paused, draft, clockFrom, dueAt }: WastesState, prompt: Prompt): number | null {
  if (paused || draft) return null;
  if (settings.promptMinutes === null) return dueAt;
  const own = Math.max(prompt.openedAt, clockFrom) + settings.promptMinutes * MINUTE;
  return Math.min(own, dueAt ?? own);
}
