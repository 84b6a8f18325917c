import type { ReactNode } from 'react';
import type { Ingredient } from '../../../feast/model/ingredient.ts';
import { ingredientName } from '../../../text/feast/terms.ts';
import { useLanguage } from '../../kit/index.ts';
import { FlavorChips } from './FlavorChips.tsx';
import { IngredientDetails } from './Properties.tsx';

export interface IngredientLineProps {
  readonly ingredient: Ingredient;
  /** Whose it is, or where. */
  readonly note?: string | false;
}

export function IngredientLine({ ingredient, note }: IngredientLineProps): ReactNode {
  return (
    <span className="feast-ingredient">
      <span className="feast-ingredient-name">{ingredientName(ingredient, useLanguage())}</span>{' '}
      <FlavorChips short flavors={ingredient.flavors} /> {note && <span className="muted small">{note}</span>}
      <IngredientDetails of={ingredient} />
    </span>
  );
}
