import book from 'virtual:icon/open-book';
import type { ReactNode } from 'react';
import { formatPool } from '../../../feast/model/pool.ts';
import type { Recipe } from '../../../feast/model/state.ts';
import { tasteText } from '../../../text/feast/properties.ts';
import { flavorsText } from '../../../text/feast/terms.ts';
import { useCampaign } from '../../campaign/index.ts';
import { Button, Empty, Heading, Notice, Progress, useLanguage, useWords } from '../../kit/index.ts';
import { useBook, useFeast } from '../use-feast.ts';
import { cookbookWords } from './cookbook.words.ts';
import { ExportButton } from './ExportButton.tsx';
import { ImportButton } from './ImportButton.tsx';
import { flavorsOfPool, RecipeCard } from './RecipeCard.tsx';
import { SearchedList } from './SearchedList.tsx';
import { useExpectedRatings } from './use-expected-ratings.ts';
import './books.css';

export function CookbookPage(): ReactNode {
  const words = useWords(cookbookWords);
  const language = useLanguage();
  const { you } = useCampaign();
  const { view } = useFeast();
  const { data: recipes, error } = useBook('cookbook');
  const expected = useExpectedRatings((view.advice && recipes) || []);
  if (!recipes) return error ? <Notice tone="bad">{error.message}</Notice> : <Progress />;
  const textOf = ({ name, method, profile, cookings }: Recipe): string[] => [
    name,
    method,
    formatPool(profile, 'ru'),
    formatPool(profile, 'en'),
    flavorsText(flavorsOfPool(profile), language),
    ...cookings.flatMap(({ cooks, ingredients }) => [
      ...cooks,
      ...ingredients.map((each) => `${each.name} ${tasteText(each, language)}`),
    ]),
  ];
  return (
    <>
      <div className="spread book-head">
        <Heading>{words.title}</Heading>
        <div className="row no-print">
          {you.role === 'gm' && <ImportButton kind="cookbook" />}
          {recipes.length > 0 && (
            <>
              <ExportButton
                name={words.title}
                write={(writers, format) => writers.writeCookbook(recipes, format, language)}
              />
              <Button small onClick={() => window.print()}>
                {words.print}
              </Button>
            </>
          )}
        </div>
      </div>
      {recipes.length === 0 ? (
        <Empty icon={book} title={words.empty} text={words.emptyText} />
      ) : (
        <>
          <SearchedList
            entries={recipes.toReversed()}
            className="plain book-recipes"
            placeholder={words.search}
            textOf={textOf}
          >
            {(recipe) => (
              <li key={formatPool(recipe.profile)}>
                <RecipeCard recipe={recipe} expected={expected} />
              </li>
            )}
          </SearchedList>
          {view.advice && <p className="muted small">{words.expectedHint}</p>}
        </>
      )}
    </>
  );
}
