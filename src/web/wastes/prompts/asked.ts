import type { Answer } from '../../../wastes/model/prompts.ts';
import type { PromptView } from '../../../wastes/view/types.ts';
import type { Mine } from '../use-wastes.ts';

/** The props of a card for one kind of prompt. */
export interface Asked<Kind extends PromptView['kind']> extends Mine {
  readonly prompt: Extract<PromptView, { kind: Kind }>;
  readonly answer: (answer: Answer) => Promise<boolean>;
}
