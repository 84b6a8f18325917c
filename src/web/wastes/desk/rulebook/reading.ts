import type { Names } from '../../../../text/wastes/names.ts';
import { wordActionRule } from '../../../../text/wastes/rules/action-text.ts';
import { wastesRules } from '../../../../text/wastes/rules/index.ts';
import { wordState } from '../../../../text/wastes/rules/state-text.ts';
import { wordTerrain } from '../../../../text/wastes/rules/terrain-text.ts';
import type { Amendment } from '../../../../wastes/model/amendment.ts';
import type { StateRule } from '../../../../wastes/ruleset/index.ts';
import { ruleName } from './fields/rule-options.ts';
import { rulebookWords } from './rulebook.words.ts';

/** Which entry of the rulebook. */
export type Heading = Pick<Amendment, 'part' | 'id'>;

export function titleOf({ part, id }: Heading, names: Names): string {
  if (part !== 'chapters') return ruleName(part, id, names);
  const found = wastesRules.flatMap((chapter) => [chapter, ...chapter.rules]).find((each) => each.id === id);
  return found ? `${id}. ${found.title[names.language]}` : id;
}

export function scaleOf({ top, stages, shown }: StateRule, names: Names): string {
  const named = stages.map((stage, number) => (shown === 'name' ? '' : `${number} — `) + names.text(stage));
  return named.length > 0 ? `${named.join(', ')}.` : rulebookWords[names.language].scale(top);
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
  if (part === 'actions' && action)
    return [rulebookWords[names.language].effort(names.terms.efforts[action.effort]), ...wordActionRule(action, names)];
  if (part === 'terrains' && terrain) return wordTerrain(terrain, names);
  if (part !== 'states' || !state) return [];
  const { changes, effects } = wordState(state, names);
  return [scaleOf(state, names), ...(state.text ? [names.text(state.text)] : []), ...changes, ...effects];
}
