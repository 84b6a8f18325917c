import { rulesetOf } from '../../wastes/ruleset/index.ts';
import { enCount, phrases, ruCount } from '../phrases.ts';
import type { Names } from './names.ts';

const words = phrases({
  en: { fates: (count: number): string => enCount(count, 'Fate'), dead: 'dead' },
  ru: { fates: (count) => ruCount(count, 'Жребий', 'Жребия', 'Жребиев'), dead: 'нет в живых' },
});

interface Condition {
  readonly states: Readonly<Record<string, number>>;
  readonly fate: number;
  readonly dead: boolean;
}

/** One wanderer of a Guide's table, on a line: «Усталость 2 (устал), Жажда 1, 3 Жребия». */
export function wordCondition({ states, fate, dead }: Condition, names: Names): string {
  const say = words[names.language];
  const ailing = rulesetOf(names.pack).states.all.flatMap(({ id, name, stages }) => {
    const stage = states[id] ?? 0;
    const called = stages[stage];
    return stage > 0 ? `${names.text(name)} ${stage}${called ? ` (${names.text(called)})` : ''}` : [];
  });
  return [...(dead ? [say.dead] : []), ...ailing, say.fates(fate)].join(', ');
}
