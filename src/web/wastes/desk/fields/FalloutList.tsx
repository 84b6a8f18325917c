import type { ReactNode } from 'react';
import type { Fallout } from '../../../../wastes/ruleset/check/fallout.ts';
import { useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { falloutWords } from './fallout.words.ts';
import { entryName } from './options.ts';

/** Which Stories and creatures the rules leave out or adapt, and how. */
export function FalloutList({ fallout }: { readonly fallout: readonly Fallout[] }): ReactNode {
  const words = useWords(falloutWords);
  const { names } = useWastes();
  const lineOf = ({ mismatches }: Fallout): string =>
    mismatches
      .map(({ how, part, id }) => words.how[how](part === 'states' ? names.state(id) : names.terrain(id)))
      .join('; ');
  return [true, false].map((leftOut) => {
    const some = fallout.filter((one) => one.leftOut === leftOut);
    return (
      some.length > 0 && (
        <details key={String(leftOut)}>
          <summary>{(leftOut ? words.leftOut : words.adapted)(some.length)}</summary>
          <ul className="plain stack-tight small">
            {some.map((one) => (
              <li key={`${one.part}:${one.id}`}>
                <b>{words.parts[one.part](entryName(one.part, one.id, names))}</b>: {lineOf(one)}.
              </li>
            ))}
          </ul>
        </details>
      )
    );
  });
}
