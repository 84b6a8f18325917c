import type { ReactNode } from 'react';
import { type TableNumbers, USUAL_NUMBERS } from '../../../feast/model/table-numbers.ts';
import { sameJson } from '../../../game/patch.ts';
import { numberText } from '../../../text/feast/numbers.ts';
import { useLanguage, useWords } from '../../kit/index.ts';
import { feastWords } from '../feast.words.ts';
import { useFeast } from '../use-feast.ts';

const NUMBERS = Object.keys(USUAL_NUMBERS) as (keyof TableNumbers)[];

/** How this campaign has set what a rule leaves open. `name` is one of its numbers, all of them, or a switch. */
export function FeastRuleSwitch({ name }: { readonly name: string }): ReactNode {
  const words = useWords(feastWords);
  const language = useLanguage();
  const { view } = useFeast();
  if (name === 'tier') return words.tierIs(view.tier, view.tierIsSet);
  if (name === 'cooking') return words.cookingIs(view.cooking);
  if (name === 'ownSheets') return words.ownSheetsIs(view.ownSheets);
  const { numbers, nextNumbers } = view;
  return (
    <>
      <b>{words.atThisTable}</b>
      {NUMBERS.filter((each) => name === 'numbers' || name === each).map((each) => (
        <p key={each}>
          {numberText(each, numbers, language)}{' '}
          {!sameJson(numbers[each], nextNumbers[each]) && words.fromNextRest(numberText(each, nextNumbers, language))}
        </p>
      ))}
    </>
  );
}
