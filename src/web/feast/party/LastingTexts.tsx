import type { ReactNode } from 'react';
import { Properties } from '../parts/Properties.tsx';
import { useFeast } from '../use-feast.ts';

/** F8.5: what a meal has left on a character's card. */
export function LastingTexts({ character }: { readonly character: string }): ReactNode {
  const theirs = useFeast().view.lasting.filter((each) => each.character === character);
  return <Properties of={theirs.map(({ property }) => property)} />;
}
