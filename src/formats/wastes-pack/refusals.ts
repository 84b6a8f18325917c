import { diceRefusals } from '../../text/dice/refusals.ts';
import type { RefusalWords } from '../../text/refusal.ts';
import { wastesRefusals } from '../../text/wastes/refusals.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import { PACK_REFUSALS } from './pack.words.ts';

/** All that a game of the Wastes can refuse with: its rules, and the faults of the content and the dice that a Guide brings. */
export function allWastesRefusals(pack: Pack): RefusalWords<string> {
  return { ...diceRefusals, ...PACK_REFUSALS, ...wastesRefusals(pack) };
}
