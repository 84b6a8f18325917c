import type { Names } from '../../../../../text/wastes/names.ts';
import { wordActionRule, wordEffort } from '../../../../../text/wastes/rules/action-text.ts';
import { wastesRules } from '../../../../../text/wastes/rules/index.ts';
import { wordScale, wordState } from '../../../../../text/wastes/rules/state-text.ts';
import { wordTerrain } from '../../../../../text/wastes/rules/terrain-text.ts';
import type { Amendment } from '../../../../../wastes/model/amendment.ts';
import { ruleName } from '../fields/rule-options.ts';

/** Which entry of the rulebook. */
export type Heading = Pick<Amendment, 'part' | 'id'>;

export function titleOf({ part, id }: Heading, names: Names): string {
  if (part !== 'chapters') return ruleName(part, id, names);
  const found = wastesRules.flatMap((chapter) => [chapter, ...chapter.rules]).find((each) => each.id === id);
  return found ? `${id}. ${found.title[names.language]}` : id;
}

/** An entry that is in play, in the sentences of the rules reference. */
export function readingOf({ part, id }: Heading, names: Names): string[] {
  const { states, actions, terrains, pack } = names.ruleset;
  if (part === 'chapters')
    return names
      .text(pack.chapters?.[id] ?? '')
      .split(/\n\s*\n/)
      .filter(Boolean);
  const [state, action, terrain] = [states.get(id), actions.get(id), terrains.get(id)];
  if (part === 'actions' && action) return [wordEffort(action, names), ...wordActionRule(action, names)];
  if (part === 'terrains' && terrain) return wordTerrain(terrain, names);
  if (part !== 'states' || !state) return [];
  const { changes, effects } = wordState(state, names);
  return [wordScale([state], names), ...(state.text ? [names.text(state.text)] : []), ...changes, ...effects];
}
