import { rulesetOf } from '../../wastes/ruleset/index.ts';
import { phrases } from '../phrases.ts';
import type { Names } from './names.ts';

const words = phrases({
  en: { fates: (count: number): string => `Fates: ${count}`, dead: 'dead' },
  ru: { fates: (count) => `Жребиев: ${count}`, dead: 'нет в живых' },
});

interface Condition {
  readonly states: Readonly<Record<string, number>>;
  readonly fate: number;
  readonly dead: boolean;
}

/** One wanderer of a Guide's table, on a line: «Усталость 2 (устал) · Жажда 1 · Жребиев: 3». */
export function wordCondition({ states, fate, dead }: Condition, names: Names): string {
  const say = words[names.language];
  const ailing = rulesetOf(names.pack).states.all.flatMap(({ id, name, stages }) => {
    const stage = states[id] ?? 0;
    const called = stages[stage];
    return stage > 0 ? `${names.text(name)} ${stage}${called ? ` (${names.text(called)})` : ''}` : [];
  });
  return [...(dead ? [say.dead] : []), ...ailing, say.fates(fate)].join(' · ');
}
