import { type ReactNode, useState } from 'react';
import type { FeastCommand } from '../../../feast/commands.ts';
import { FLAVORS, SIDES_OF_FLAVOR } from '../../../feast/flavors.ts';
import { LIMITS } from '../../../feast/limits.ts';
import { countOf, formatPool } from '../../../feast/pool.ts';
import type { Recipe } from '../../../feast/state.ts';
import { tidyName } from '../../../formats/table/cells.ts';
import { feastTerms, ingredientName } from '../../../text/feast/terms.ts';
import { formatNumber } from '../../../text/phrases.ts';
import { useCampaign } from '../../campaign/index.ts';
import { CopyRecipe } from '../../chat/CopyFeast.tsx';
import {
  Badge,
  Button,
  Card,
  ConfirmButton,
  Form,
  TextArea,
  TextField,
  useDraft,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import { FlavorChips } from '../parts/FlavorChips.tsx';
import { useFeast } from '../use-feast.ts';
import { cookbookWords } from './cookbook.words.ts';
import { EditButton } from './EditButton.tsx';
import { libraryWords } from './library.words.ts';
import type { ExpectedRatings } from './use-expected-ratings.ts';
import { usePrinting } from './use-printing.ts';

const LATEST = 5;

interface RecipeProps {
  readonly recipe: Recipe;
}

interface CardProps extends RecipeProps {
  readonly expected: ExpectedRatings;
}

function RecipeForm({
  recipe: { profile, name, method },
  onDone,
}: RecipeProps & { readonly onDone: () => void }): ReactNode {
  const words = { ...useWords(libraryWords), ...useWords(cookbookWords) };
  const { you } = useCampaign();
  const { send } = useFeast();
  const [draft, setDraft, clearDraft] = useDraft(`recipe:${formatPool(profile)}`, { name, method });
  const finish = async (command: FeastCommand): Promise<void> => {
    if (!(await send(command))) return;
    clearDraft();
    onDone();
  };
  return (
    <Form
      onSubmit={() => finish({ type: 'name-recipe', profile, name: tidyName(draft.name), method: draft.method.trim() })}
    >
      <TextField
        label={words.name}
        maxLength={LIMITS.name}
        value={draft.name}
        onChange={(text) => setDraft({ ...draft, name: text })}
      />
      <TextArea
        label={words.method}
        rows={6}
        maxLength={LIMITS.text}
        value={draft.method}
        onChange={(text) => setDraft({ ...draft, method: text })}
      />
      <Button type="submit" wide variant="primary">
        {words.save}
      </Button>
      {you.role === 'gm' && (
        <ConfirmButton
          variant="danger"
          label={words.forget}
          question={words.forgetQuestion}
          onConfirm={() => finish({ type: 'forget-recipe', profile })}
        />
      )}
    </Form>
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
      <table className="library-cookings">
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
              <td className="library-text">
                {cooks.join(', ')}
                <p className="muted small">
                  {[
                    ...ingredients.map((each) => ingredientName(each, language)),
                    ...(tokens > 0 ? [feastTerms[language].tokens(tokens)] : []),
                  ].join(' · ')}
                </p>
              </td>
              <td className="number">
                <strong>{rating}</strong>
              </td>
              {advice && (
                <td className="number">
                  <Expected rating={rating} mean={expected(profile, tokens)} />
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
  const flavors = Object.fromEntries(
    FLAVORS.map((flavor) => [flavor, countOf(recipe.profile, SIDES_OF_FLAVOR[flavor])]),
  );
  return (
    <Card
      className="library-text"
      title={name}
      aside={
        you.role !== 'spectator' && (
          <EditButton name={name}>{(close) => <RecipeForm recipe={recipe} onDone={close} />}</EditButton>
        )
      }
    >
      <FlavorChips flavors={flavors} />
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
