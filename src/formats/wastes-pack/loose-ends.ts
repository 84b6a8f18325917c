import type { PackPath, PackProblem } from '../../wastes/ruleset/check/problem.ts';
import { referencesOf } from '../../wastes/ruleset/check/references.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import { valueAt } from '../schema-check.ts';

/**
 * The sections that tell of things rather than define them. Each release writes more into them, so an extension cannot
 * know all that will name what it removes.
 */
const NARRATIVE: readonly unknown[] = ['stories', 'hardships', 'opportunities', 'aims', 'epilogues', 'settlers'];

/** The lists that stand with one element less, and the fields that an entry stands without. */
const LISTS: readonly unknown[] = [
  'notFlags',
  'notItems',
  'notStructures',
  'clear',
  'possibilities',
  'answers',
  'steps',
];
const FIELDS: readonly unknown[] = ['rumour', 'wish', 'flag', 'landmarks'];

/** An item that only a lost Story gave, and that only Stories name. */
function isProp({ code, path }: PackProblem, pack: Pack): boolean {
  if (code !== 'no-source') return false;
  const naming = referencesOf(pack).filter(({ section, id }) => section === 'items' && id === path[1]);
  return naming.every((reference) => NARRATIVE.includes(reference.path[0]));
}

/** The least that must go for a problem to go. */
function looseEndOf({ code, path }: PackProblem, pack: Pack): PackPath {
  if (code === 'unreachable-scene') return path;
  if (FIELDS.includes(path[2])) return path.slice(0, 3);
  const list = path.findLastIndex((step, index) => LISTS.includes(step) && typeof path[index + 1] === 'number');
  const isLast = list === 2 && (valueAt(pack, path.slice(0, 3)) as unknown[]).length === 1;
  return path.slice(0, list < 2 || isLast ? 2 : list + 2);
}

function without(value: unknown, [step, ...rest]: PackPath): unknown {
  const kept = Object.entries(value as object).flatMap(([key, child]) => {
    if (key !== String(step)) return [[key, child]];
    return rest.length > 0 ? [[key, without(child, rest)]] : [];
  });
  return Array.isArray(value) ? kept.map(([, child]) => child) : Object.fromEntries(kept);
}

/** Cuts from what an extension inherits all that leans on something it has removed, and gives the problems that are left. */
export function withoutLooseEnds(
  whole: Pack,
  check: (pack: Pack) => PackProblem[],
  isOwn: (path: PackPath) => boolean,
): { readonly pack: Pack; readonly problems: readonly PackProblem[] } {
  for (let pack = whole; ; ) {
    const problems = check(pack);
    const loose = problems.filter(
      (problem) => (NARRATIVE.includes(problem.path[0]) || isProp(problem, pack)) && !isOwn(problem.path.slice(0, 3)),
    );
    if (loose.length === 0) return { pack, problems };
    // One cut for each entry at a time, since a cut moves the rest of its list.
    const cuts = new Map(loose.map((problem) => [problem.path.slice(0, 2).join(), looseEndOf(problem, pack)]));
    pack = [...cuts.values()].reduce(without, pack) as Pack;
  }
}
