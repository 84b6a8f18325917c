import type { Pack } from '../schema/pack.ts';
import type { Noun, Text } from '../schema/wording.ts';
import { answersOf, effectsOf, located, possibilitiesOf, resultsOf, scenesOf, upshotsOf, wishesOf } from './parts.ts';
import type { Located, PackProblem } from './problem.ts';

const WORDED_FIELDS = ['name', 'title', 'text', 'promise', 'ending'] as const;

type Wording = Text | Noun;
type Worded = { readonly [Field in (typeof WORDED_FIELDS)[number]]?: Wording | undefined };

export function wordingsOf(pack: Pack): Located<Wording>[] {
  const sections = [
    'items',
    'terrains',
    'states',
    'actions',
    'structures',
    'creatures',
    'landmarks',
    'settlers',
    'stories',
    'flags',
    'hardships',
    'opportunities',
    'aims',
    'deeds',
    'epilogues',
  ] as const;
  const scenes = scenesOf(pack);
  const possibilities = scenes.flatMap(possibilitiesOf);
  const parts: Located<Worded>[] = [
    [pack, []],
    ...wishesOf(pack),
    ...sections.flatMap((section) => located<Worded>(pack[section] ?? {}, section)),
    ...located(pack.aims, 'aims').flatMap(([{ steps }, path]) =>
      steps.map((step, index): Located<Worded> => [step, [...path, 'steps', index]]),
    ),
    ...scenes,
    ...answersOf(pack),
    ...upshotsOf(pack),
    ...located(pack.opportunities ?? {}, 'opportunities').flatMap(resultsOf),
    ...possibilities,
    ...possibilities.flatMap(effectsOf),
  ];
  const fields = parts.flatMap(([part, path]) =>
    WORDED_FIELDS.flatMap((field): Located<Wording>[] => (part[field] ? [[part[field], [...path, field]]] : [])),
  );
  return [...fields, ...located(pack.epithets, 'epithets')];
}

/** A bare string is taken to be in the pack's first language. */
export function missingTranslations(pack: Pack): PackProblem[] {
  return wordingsOf(pack).flatMap(([wording, path]) =>
    pack.languages
      .filter((language) => (typeof wording === 'string' ? language !== pack.languages[0] : !wording[language]))
      .map((language): PackProblem => ({ code: 'missing-translation', path, params: { language } })),
  );
}
