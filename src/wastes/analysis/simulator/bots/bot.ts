import type { WastesCommand } from '../../../model/commands.ts';
import type { OrderSheet } from '../../../model/orders.ts';
import type { Answer } from '../../../model/prompts.ts';
import type { PromptView } from '../../../view/types.ts';
import type { Look } from './look.ts';

/** One lone player, for one game. It may remember what it has seen. */
export interface Bot {
  /** Something to do before the day's orders that takes no Action; asked again until there is nothing. */
  errand(look: Look): WastesCommand | null;
  sheet(look: Look): OrderSheet;
  answer(prompt: PromptView, look: Look): Answer;
}

/** `pick(n)` is the bot's own whim, from 0 to n - 1. It is not one of the game's dice. */
export type MakeBot = (pick: (options: number) => number) => Bot;

/** W10.2: no words, no Fate. */
export const FATE: Answer = { kind: 'fate', text: 'Fate steps in.' };

export const idle: MakeBot = () => ({ errand: () => null, sheet: () => ({}), answer: () => ({ kind: 'standing' }) });
