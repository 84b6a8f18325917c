import type { ReactNode } from 'react';
import { useWords } from '../kit/index.ts';
import { feastWords } from './feast.words.ts';
import { useFeast } from './use-feast.ts';

export function FeastRuleSwitch({ name }: { readonly name: string }): ReactNode {
  const words = useWords(feastWords);
  const { view } = useFeast();
  return name === 'tier' ? words.tierIs(view.tier, view.tierIsSet) : words.cookingIs(view.cooking);
}
