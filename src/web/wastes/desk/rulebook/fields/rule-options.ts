import { capitalised } from '../../../../../game/letters.ts';
import type { Names } from '../../../../../text/wastes/names.ts';
import type { RulePart, StateId } from '../../../../../wastes/ruleset/index.ts';
import type { Option } from '../../../../kit/index.ts';

export function ruleName(part: RulePart, id: string, names: Names): string {
  return capitalised(names.text(names.ruleset[part].known(id)?.name ?? id));
}

/** The States, Actions or terrains in play. */
export function ruleOptions(part: RulePart, names: Names): Option<string>[] {
  return names.ruleset[part].all.map(({ id }) => ({ value: id, label: ruleName(part, id, names) }));
}

/** «2 — шёпот». The Guide sees both the number and the name, whatever players are shown. */
export function stageOptions(state: StateId, names: Names): Option<number>[] {
  const { top = 0, stages = [] } = names.ruleset.states.known(state) ?? {};
  return Array.from({ length: top + 1 }, (_, value) => ({
    value,
    label: stages[value] ? `${value} — ${names.text(stages[value])}` : `${value}`,
  }));
}
