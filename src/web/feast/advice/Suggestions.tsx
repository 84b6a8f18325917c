import type { ReactNode } from 'react';
import { basketKey } from '../../../feast/advice/baskets.ts';
import type { Cook } from '../../../feast/advice/party.ts';
import { type Kitchen, PROBABLY, type Suggestion } from '../../../feast/advice/suggest.ts';
import { FLAVORS, SIDES_OF_FLAVOR } from '../../../feast/model/flavors.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { formatDie, formatPool } from '../../../feast/model/pool.ts';
import { propertyName } from '../../../text/feast/properties.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { formatList, formatNumber, formatPercent } from '../../../text/phrases.ts';
import { Badge, Button, useLanguage, useWords } from '../../kit/index.ts';
import { adviceWords } from './advice.words.ts';
import { chanceText, roughly } from './chance-text.ts';
import { Thinking } from './Thinking.tsx';
import { useAdvice } from './use-advice.ts';
import './advice.css';

export interface SuggestionsProps extends Kitchen {
  /** F9.2: nothing is known of what the cooks need. */
  readonly byRating?: boolean;
  /** Offers to put a suggestion's ingredients in the pot. */
  readonly onPick?: (ingredientIds: string[]) => unknown;
}

/** A cook who can use every point, so that the most useful pot is the one with the highest rating. */
const BOTTOMLESS: Cook = { id: '', name: '', need: LIMITS.rating, bonus: 0 };

const PAUSE_BEFORE_SEARCH_MS = 100;

/** "What shall we cook?" */
export function Suggestions({
  cooks,
  stock,
  recipes,
  recipeTokens,
  canForage,
  byRating,
  onPick,
}: SuggestionsProps): ReactNode {
  const words = useWords(adviceWords).suggestions;
  const kitchen =
    cooks.length > 0 ? { cooks: byRating ? [BOTTOMLESS] : cooks, stock, recipes, recipeTokens, canForage } : undefined;
  const { answer: menu, fresh, failed } = useAdvice('menu', kitchen, PAUSE_BEFORE_SEARCH_MS);
  if (!kitchen) return <p className="muted">{words.noCooks}</p>;
  // An old suggestion may name an ingredient that is gone.
  if (!menu || !fresh) return <Thinking failed={failed} />;

  const need = kitchen.cooks.reduce((sum, cook) => sum + cook.need, 0);
  const offers = (wanted: string): boolean =>
    menu.suggestions.some(({ reasons }) => reasons.some((one) => one === wanted));
  const notes = [
    need === 0 && words.noNeed,
    need > 0 && !offers('most-useful') && words.noDish,
    !byRating && offers('most-useful') && !offers('cheapest') && words.notEnough(formatPercent(PROBABLY)),
    need > 0 && !menu.exhaustive && words.notExhaustive,
    menu.suggestions.some(({ exact }) => !exact) && words.sampled,
  ].filter(Boolean);
  return (
    <div className="stack">
      {menu.suggestions.length > 0 && (
        <ul className="list">
          {menu.suggestions.map((suggestion) => (
            <SuggestedPot
              key={basketKey(suggestion)}
              suggestion={suggestion}
              need={need}
              byRating={byRating}
              onPick={onPick}
            />
          ))}
        </ul>
      )}
      {notes.length > 0 && <p className="muted small">{notes.join(' ')}</p>}
    </div>
  );
}

interface SuggestedPotProps extends Pick<SuggestionsProps, 'byRating' | 'onPick'> {
  readonly suggestion: Suggestion;
  readonly need: number;
}

function SuggestedPot({ suggestion, need, byRating, onPick }: SuggestedPotProps): ReactNode {
  const { suggestions: words, chances } = useWords(adviceWords);
  const language = useLanguage();
  const { reasons, recipe, ingredients, pool, tokens, mean, useful, enough, exact, forage } = suggestion;
  const foraged = FLAVORS.find((flavor) => SIDES_OF_FLAVOR[flavor] === forage);
  const facts = [
    formatPool(pool, language),
    tokens > 0 && feastTerms[language].tokens(tokens),
    ...suggestion.properties.map((property) => propertyName(property, language)),
    words.mean(formatNumber(mean, language, 1)),
    ...(['barred', 'windfall'] as const).map(
      (part) => suggestion[part] > 0 && `${chances[part]}: ${chanceText(suggestion[part], exact)}`,
    ),
  ];
  return (
    <li className="stack-tight suggested-pot">
      <div className="row">
        {reasons.map((reason) => (
          <Badge key={reason} tone={reason.startsWith('recipe') ? 'plum' : 'good'}>
            {byRating && reason === 'most-useful' ? words.highest : words.reasons[reason]}
          </Badge>
        ))}
      </div>
      <p className="story">
        {recipe?.name && <strong>{recipe.name}: </strong>}
        {formatList(
          ingredients.map(({ name }) => name),
          language,
        )}
      </p>
      {foraged && forage && (
        <p>{words.forage(`${feastTerms[language].flavors[foraged]} (${formatDie(forage, language)})`)}</p>
      )}
      <p className="muted small">{facts.filter(Boolean).join(' · ')}</p>
      {need > 0 && !byRating && (
        <p>
          {words.useful(roughly(formatNumber(useful, language, 1), exact), need)}.{' '}
          {words.enough(chanceText(enough, exact))}.
        </p>
      )}
      {onPick && (
        <div>
          <Button small onClick={() => onPick(ingredients.map(({ id }) => id))}>
            {words.pick}
          </Button>
        </div>
      )}
    </li>
  );
}
