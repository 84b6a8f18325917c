import type { Language } from '../../../../game/language.ts';
import type { Names } from '../../../../text/wastes/names.ts';
import { actionsOf, conditionsOf, effectsOf, resultsOf } from '../../../../wastes/ruleset/check/parts.ts';
import type { Story } from '../../../../wastes/ruleset/index.ts';
import { markWords } from './marks.words.ts';

export type Told = Pick<Story, 'title' | 'scenes'>;

type Named = readonly [flag: string, label: string];

/** For a mark of which only the id is known. Before marks had names, the Story form numbered them. */
export function bareLabel(flag: string, language: Language): string {
  const number = /^own-(\d{1,2})$/.exec(flag)?.[1];
  if (number) return markWords[language].numbered(number);
  return flag.startsWith('own-') ? '…' : flag;
}

/** Each for the choice that leaves it, and says so if the same Story leaves it in other ways too. */
function leftBy({ title, scenes }: Told, names: Names): Named[] {
  const words = markWords[names.language];
  const ways = Object.values(scenes)
    .flatMap(({ possibilities }) => possibilities)
    .flatMap((possibility) =>
      effectsOf([possibility, []]).flatMap(([{ set = [] }, [end]]) => set.map((flag) => ({ flag, possibility, end }))),
    );
  return ways.map(({ flag, possibility, end }) => {
    const others = ways.some((way) => way.flag === flag && way.possibility !== possibility);
    const note = others ? words.orElse : end === 'failure' && words.failed;
    return [flag, `${names.text(title)}: ${names.text(possibility.text)}${note ? ` (${note})` : ''}`];
  });
}

/**
 * What the Guide reads for every mark of the pack, of the Stories `afoot` outside it, and that is `held` by somebody.
 * Those that have been given a name come first.
 */
export function markLabels(names: Names, afoot: readonly Told[], held: readonly string[]): Map<string, string> {
  const { pack, language } = names;
  const words = markWords[language];
  const each = (flags: readonly string[] | undefined, label: string): Named[] =>
    (flags ?? []).map((flag) => [flag, label]);
  const asked = conditionsOf(pack).flatMap(([{ flags = [], notFlags = [] }]) => [...flags, ...notFlags]);
  const given = Object.entries(pack.flags ?? {}).map(([flag, { name }]): Named => [flag, names.text(name)]);
  const found: Named[] = [
    ...Object.values(pack.aims).flatMap(({ flag, title }) => each(flag ? [flag] : [], words.aim(names.text(title)))),
    ...Object.values(pack.settlers).flatMap(({ name, wish }) => each(wish?.when.flags, words.wish(names.text(name)))),
    ...[...Object.values(pack.stories), ...afoot].flatMap((story) => leftBy(story, names)),
    ...actionsOf(pack).flatMap((action) =>
      resultsOf(action).flatMap(([{ set }]) => each(set, names.text(action[0].name))),
    ),
    ...Object.values(pack.hardships ?? {}).flatMap(({ title, answers, otherwise }) => [
      ...answers.flatMap(({ text, outcome }) => each(outcome.set, `${names.text(title)}: ${names.text(text)}`)),
      ...each(otherwise.set, `${names.text(title)} (${words.failed})`),
    ]),
    ...[...held, ...asked].map((flag): Named => [flag, bareLabel(flag, language)]),
  ];
  // Of several labels for one mark, the first is kept.
  const best = [...new Map([...given, ...found].toReversed())];
  const rank = ([flag]: Named): number => (pack.flags?.[flag] ? 0 : flag.startsWith('own-') ? 1 : 2);
  const uses = new Map<string, number>();
  for (const [, label] of best) uses.set(label, (uses.get(label) ?? 0) + 1);
  return new Map(
    best
      .map(([flag, label]): Named => [flag, uses.get(label) === 1 ? label : `${label} [${flag}]`])
      .sort((one, other) => rank(one) - rank(other) || one[1].localeCompare(other[1], language)),
  );
}
