import type { ReactNode } from 'react';
import type { Recipe } from '../../../feast/model/state.ts';
import type { PotView } from '../../../feast/view-types.ts';
import { dishBlocks, potBlocks } from '../../../text/markup/feast.ts';
import { Copier, CopyAs } from '../../chat/CopyAs.tsx';
import { useLanguage } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';

export function CopyDish({ pot }: { readonly pot: PotView }): ReactNode {
  const blocks = potBlocks(pot, useFeast().view, useLanguage());
  return (
    <CopyAs>
      <Copier blocks={blocks} />
    </CopyAs>
  );
}

export function CopyRecipe({ recipe }: { readonly recipe: Recipe }): ReactNode {
  const blocks = dishBlocks(recipe, recipe.cookings.at(-1), useLanguage());
  return (
    <CopyAs>
      <Copier blocks={blocks} />
    </CopyAs>
  );
}
