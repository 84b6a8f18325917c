import type { WastesCommand } from '../../../model/commands.ts';
import type { OrderSheet } from '../../../model/orders.ts';
import type { Answer } from '../../../model/prompts.ts';
import { stageOfRole } from '../../../rules/states.ts';
import type { Pack } from '../../../ruleset/index.ts';
import { type Role, rulesetOf } from '../../../ruleset/index.ts';
import type { PlaceView, PromptView, WandererView, WastesView } from '../../../view/types.ts';

/** All that a bot knows: a player's view, and the pack as a player gets it, without its Stories. */
export interface Look {
  readonly view: WastesView;
  readonly me: WandererView;
  readonly here: PlaceView;
  readonly pack: Pack;
}

/** The stages of the States that a bot understands. It knows nothing of a pack's others. */
export function stagesOf(me: WandererView, pack: Pack): Record<Role, number> {
  const ruleset = rulesetOf(pack);
  const of = (role: Role): number => stageOfRole(ruleset, me.body.states, role);
  return {
    fatigue: of('fatigue'),
    thirst: of('thirst'),
    hunger: of('hunger'),
    disease: of('disease'),
    wounds: of('wounds'),
  };
}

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
