import { LANGUAGES } from '../../../game/language.ts';
import type { WandererId, WastesState } from '../../model/campaign.ts';
import { packOf } from '../../model/house.ts';
import { meets, type Text, textIn } from '../../ruleset/index.ts';
import { situationOf } from '../situation.ts';

/** W9.3: an aim's ending, and after it what people remember of the one who reached it. */
export function withEpilogues(state: WastesState, ending: Text, wanderer: WandererId | undefined): Text {
  if (!wanderer || !state.world.wanderers[wanderer]) return ending;
  const { epilogues = {}, items } = packOf(state);
  const now = situationOf(state, wanderer);
  const earned = Object.values(epilogues).flatMap(({ when, text }) => (meets(when, now, items) ? [text] : []));
  if (earned.length === 0) return ending;
  return Object.fromEntries(
    LANGUAGES.map((language) => [language, [ending, ...earned].map((text) => textIn(text, language)).join('\n\n')]),
  );
}
