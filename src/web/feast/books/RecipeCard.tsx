import { type ReactNode, useState } from 'react';
import { actingProperties } from '../../../feast/model/effects.ts';
import { FLAVORS, type Flavors, SIDES_OF_FLAVOR } from '../../../feast/model/flavors.ts';
import { countOf, type Pool } from '../../../feast/model/pool.ts';
import type { Recipe } from '../../../feast/model/state.ts';
import { propertyName } from '../../../text/feast/properties.ts';
import { feastTerms, ingredientName } from '../../../text/feast/terms.ts';
import { formatNumber } from '../../../text/phrases.ts';
import { useCampaign } from '../../campaign/index.ts';
import { Badge, Button, Card, ConfirmButton, useLanguage, useWords } from '../../kit/index.ts';
import { CopyRecipe } from '../parts/CopyFeast.tsx';
import { FlavorChips } from '../parts/FlavorChips.tsx';
import { PropertyLines } from '../parts/Properties.tsx';
import { RecipeForm } from '../parts/RecipeForm.tsx';
import { useFeast } from '../use-feast.ts';
import { bookWords } from './books.words.ts';
import { cookbookWords } from './cookbook.words.ts';
import { EditButton } from './EditButton.tsx';
import type { ExpectedRatings } from './use-expected-ratings.ts';
import { usePrinting } from './use-printing.ts';

const LATEST = 5;

interface RecipeProps {
  readonly recipe: Recipe;
}

interface CardProps extends RecipeProps {
  readonly expected: ExpectedRatings;
}

export function flavorsOfPool(profile: Pool): Flavors {
  const counts = FLAVORS.map((flavor) => [flavor, countOf(profile, SIDES_OF_FLAVOR[flavor])]);
  return Object.fromEntries(counts.filter(([, count]) => count));
}

function RecipeEditor({ recipe, onDone }: RecipeProps & { readonly onDone: () => void }): ReactNode {
  const words = { ...useWords(bookWords), ...useWords(cookbookWords) };
  const { you } = useCampaign();
  const { send } = useFeast();
  return (
    <>
      <RecipeForm recipe={recipe} labels={words} onDone={onDone} />
      {you.role === 'gm' && (
        <ConfirmButton
          variant="danger"
          label={words.forget}
          question={words.forgetQuestion}
          onConfirm={async () => (await send({ type: 'forget-recipe', profile: recipe.profile })) && onDone()}
        />
      )}
    </>
  );
}

function Expected({ rating, mean }: { readonly rating: number; readonly mean: number | undefined }): ReactNode {
  const language = useLanguage();
  if (mean === undefined) return '…';
  const luck = Math.round((rating - mean) * 10) / 10;
  return (
    <>
      <div>{formatNumber(mean, language, 1)}</div>{' '}
      {luck !== 0 && (
        <Badge
          tone={luck > 0 ? 'good' : 'warn'}
        >{`${luck > 0 ? '+' : '−'}${formatNumber(Math.abs(luck), language, 1)}`}</Badge>
      )}
    </>
  );
}

function Cookings({ recipe: { profile, cookings }, expected }: CardProps): ReactNode {
  const words = useWords(cookbookWords);
  const language = useLanguage();
  const { advice } = useFeast().view;
  const [showsAll, setShowsAll] = useState(false);
  const newestFirst = cookings.map((cooking, index) => ({ ...cooking, number: index + 1 })).reverse();
  const shown = usePrinting() || showsAll ? newestFirst : newestFirst.slice(0, LATEST);
  return (
    <>
      <p className="muted small">{words.summary(cookings.length, Math.max(...cookings.map(({ rating }) => rating)))}</p>
      <table className="book-cookings">
        <thead>
          <tr>
            <th scope="col">{words.cooks}</th>
            <th scope="col">{words.rating}</th>
            {advice && <th scope="col">{words.expected}</th>}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ number, cooks, ingredients, tokens, rating }) => (
            <tr key={number}>
              <td className="book-text">
                {cooks.join(', ')}
                <p className="muted small">
                  {[
                    ...ingredients.map((each) => ingredientName(each, language)),
                    ...(tokens > 0 ? [feastTerms[language].tokens(tokens)] : []),
                  ].join(' · ')}
                </p>
                <PropertyLines
                  lines={actingProperties(ingredients).map((each) => ({
                    name: propertyName(each, language),
                    text: '',
                  }))}
                />
              </td>
              <td className="number">
                <strong>{rating}</strong>
              </td>
              {advice && (
                <td className="number">
                  <Expected rating={rating} mean={expected(profile, { cooks, ingredients, tokens, rating })} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < cookings.length && (
        <Button small variant="quiet" onClick={() => setShowsAll(true)}>
          {words.earlier(cookings.length - shown.length)}
        </Button>
      )}
    </>
  );
}

export function RecipeCard({ recipe, expected }: CardProps): ReactNode {
  const words = useWords(cookbookWords);
  const { you } = useCampaign();
  const name = recipe.name || words.unnamed;
  return (
    <Card
      className="book-text"
      title={name}
      aside={
        you.role !== 'spectator' && (
          <EditButton name={name}>{(close) => <RecipeEditor recipe={recipe} onDone={close} />}</EditButton>
        )
      }
    >
      <FlavorChips flavors={flavorsOfPool(recipe.profile)} />
      {recipe.method && <p className="story">{recipe.method}</p>}
      {recipe.cookings.length > 0 ? (
        <Cookings recipe={recipe} expected={expected} />
      ) : (
        <p className="muted small">{words.neverCooked}</p>
      )}
      <div className="no-print">
        <CopyRecipe recipe={recipe} />
      </div>
    </Card>
  );
}
