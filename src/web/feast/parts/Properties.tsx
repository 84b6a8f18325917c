import type { ReactNode } from 'react';
import type { Ingredient } from '../../../feast/model/ingredient.ts';
import type { Property } from '../../../feast/model/property.ts';
import { propertyName, propertyRule, sentences } from '../../../text/feast/properties.ts';
import { useLanguage } from '../../kit/index.ts';
import './flavors.css';

export interface PropertyLine {
  readonly name: string;
  readonly text: string;
}

export function PropertyLines({ lines }: { readonly lines: readonly PropertyLine[] }): ReactNode {
  return [...lines.entries()].map(([place, { name, text }]) => (
    <span key={place} className="feast-property">
      <b>{name}</b> {text}
    </span>
  ));
}

/** Each by its name, with what the rules do with it and the game master's own words. */
export function Properties({ of = [] }: { readonly of: readonly Property[] | undefined }): ReactNode {
  const language = useLanguage();
  const lines = of.map((property) => {
    const parts = [propertyRule(property, language), property.text];
    // The text of a lasting one is the point of it; any other follows from its rule.
    return {
      name: propertyName(property, language),
      text: sentences(property.kind === 'lasting' ? parts.reverse() : parts),
    };
  });
  return <PropertyLines lines={lines} />;
}

/** What an ingredient has besides its name and flavors. */
export function IngredientDetails({ of: { properties, note } }: { readonly of: Ingredient }): ReactNode {
  return (
    <>
      <Properties of={properties} />
      {note && <span className="feast-note small story">{note}</span>}
    </>
  );
}
