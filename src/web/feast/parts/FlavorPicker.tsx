import type { ReactNode } from 'react';
import {
  FLAVORS,
  type Flavor,
  type Flavors,
  flavorsIn,
  MAX_FLAVORS,
  MAX_STRENGTH,
  SIDES_OF_FLAVOR,
} from '../../../feast/model/flavors.ts';
import { formatDie } from '../../../feast/model/pool.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { phrases } from '../../../text/phrases.ts';
import { classes, Icon, useLanguage, useWords } from '../../kit/index.ts';
import { FLAVOR_LOOKS } from './flavor-looks.ts';
import './flavors.css';

const pickerWords = phrases({
  en: {
    legend: 'Flavors',
    hint: 'Up to three. Each tap makes a flavor stronger, and the fourth removes it.',
    none: 'none',
  },
  ru: { legend: 'Вкусы', hint: 'Не больше трёх. Каждое нажатие усиливает вкус, четвёртое убирает его.', none: 'нет' },
});

export interface FlavorPickerProps {
  readonly value: Flavors;
  readonly onChange: (flavors: Flavors) => void;
}

export function FlavorPicker({ value, onChange }: FlavorPickerProps): ReactNode {
  const words = useWords(pickerWords);
  const terms = useWords(feastTerms);
  const language = useLanguage();
  const strengthen = (flavor: Flavor): void => {
    const next = { ...value, [flavor]: ((value[flavor] ?? 0) + 1) % (MAX_STRENGTH + 1) };
    onChange(Object.fromEntries(flavorsIn(next).map((each) => [each, next[each]])));
  };
  return (
    <fieldset className="field">
      <legend className="field-label">{words.legend}</legend>
      <div className="flavor-picker">
        {FLAVORS.map((flavor) => {
          const strength = value[flavor] ?? 0;
          const die = formatDie(SIDES_OF_FLAVOR[flavor], language);
          return (
            <button
              key={flavor}
              type="button"
              className={classes(`flavor-tile tone-${FLAVOR_LOOKS[flavor].tone}`, strength > 0 && 'flavor-tile-on')}
              disabled={strength === 0 && flavorsIn(value).length >= MAX_FLAVORS}
              onClick={() => strengthen(flavor)}
            >
              <Icon of={FLAVOR_LOOKS[flavor].icon} />
              <span>{terms.flavors[flavor].replace('/', '/\u200b')}</span>
              <b>{strength > 0 ? `${strength}${die}` : words.none}</b>
            </button>
          );
        })}
      </div>
      <p className="field-hint">{words.hint}</p>
    </fieldset>
  );
}
