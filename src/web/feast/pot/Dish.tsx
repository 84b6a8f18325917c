import meal from 'virtual:icon/hot-meal';
import quill from 'virtual:icon/quill-ink';
import type { ReactNode } from 'react';
import { pointsIn, type Recovery } from '../../../feast/model/character.ts';
import { MEAL_TRACKS, type MealTrack } from '../../../feast/model/property.ts';
import type { CharacterView, PotView, ServingView } from '../../../feast/view-types.ts';
import { outcomeLines } from '../../../text/feast/properties.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import {
  Badge,
  Button,
  DiscardButton,
  RuleLink,
  SheetButton,
  Stepper,
  useFormDraft,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import { CopyDish } from '../parts/CopyFeast.tsx';
import { PropertyLines } from '../parts/Properties.tsx';
import { RecipeForm } from '../parts/RecipeForm.tsx';
import { RecoveryBadges } from '../parts/RecoveryBadges.tsx';
import { useFeast } from '../use-feast.ts';
import { potWords } from './pot.words.ts';
import { Rating } from './Rating.tsx';

/** A finished pot: its rating, each cook's share, and its line in the Cookbook. Put away, it makes room for the next. */
export function Dish({ pot, putAway }: { readonly pot: PotView; readonly putAway: boolean }): ReactNode {
  const words = useWords(potWords);
  const terms = useWords(feastTerms);
  const { view, characterOf } = useFeast();
  const language = useLanguage();
  const missed = pot.lastRoll.length > 1 && pot.lastSets.length === 0 && pot.outcome.windfall === undefined;
  const servings = pot.cooks.flatMap((serving) => {
    const cook = characterOf(serving.character);
    return cook ? [{ serving, cook }] : [];
  });
  return (
    <>
      {!putAway && missed && <p className="muted small center feast-outcome">{words.lastMissed}</p>}
      <Rating pot={pot} large={!putAway} />
      <PropertyLines lines={outcomeLines(pot.properties, pot.outcome, language)} />
      <ul className="list" hidden={putAway}>
        {servings
          .toSorted((a, b) => Number(b.cook.mine) - Number(a.cook.mine))
          .map(({ serving, cook }) => (
            <li key={cook.id} className="stack-tight">
              <p>
                <b>{cook.name}</b> · {terms.points(serving.points)}{' '}
                {serving.bonus > 0 && <span className="muted small">({words.withBonus(serving.bonus)})</span>}{' '}
                {!view.ownSheets && !serving.taken && !cook.mine && <Badge>{words.deciding}</Badge>}
              </p>
              {serving.taken && <RecoveryBadges recovery={serving.taken} />}
              {!view.ownSheets && !serving.taken && cook.mine && (
                <Division pot={pot.number} serving={serving} cook={cook} />
              )}
            </li>
          ))}
      </ul>
      {view.ownSheets && (
        <p className="muted small">
          {words.onYourSheets} <RuleLink rule="F9.2" />
        </p>
      )}
      {view.plays && pot.served === null && (
        <div className="spread">
          <SheetButton small icon={quill} label={pot.recipe.name ? words.renameDish : words.nameDish}>
            {(close) => (
              <RecipeForm
                recipe={{ ...pot.recipe, profile: pot.profile }}
                labels={{ ...words, name: words.dishName }}
                onDone={close}
              />
            )}
          </SheetButton>
          <CopyDish pot={pot} />
        </div>
      )}
    </>
  );
}

interface DivisionProps {
  readonly pot: number;
  readonly serving: ServingView;
  readonly cook: CharacterView;
}

function Division({ pot, serving, cook }: DivisionProps): ReactNode {
  const words = useWords(potWords);
  const { tracks } = useWords(feastTerms);
  const { view, send } = useFeast();
  const enough = serving.points >= serving.need;
  // A division is kept whole, and holds until the dish's points are corrected. What is no longer needed comes free.
  const draft = useFormDraft<Recovery | null>(`division:${view.chapter}:${pot}:${cook.id}:${serving.points}`, null);
  const wanted = (!enough && draft.value) || serving.suggested;
  const shares = { ...wanted };
  for (const part of MEAL_TRACKS) shares[part] = Math.min(wanted[part], serving.appetite[part]);
  const hasWindfall = pointsIn(serving.windfall) > 0;
  const left = serving.points - pointsIn(shares);

  // With no point to spare, one more here is one less from the last of the others that has any.
  const place = (part: MealTrack, value: number): void => {
    const next = { ...shares, [part]: value };
    for (const other of MEAL_TRACKS.toReversed().filter((each) => each !== part))
      next[other] -= Math.min(next[other], Math.max(0, pointsIn(next) - serving.points));
    draft.set(next);
  };
  const eat = async (): Promise<unknown> =>
    (await send({
      type: 'divide',
      character: cook.id,
      pot,
      hp: shares.hp,
      stress: shares.stress,
      hope: shares.hope,
    })) && draft.discard();
  return (
    <fieldset className="stack-tight" aria-label={cook.name}>
      {hasWindfall && <RecoveryBadges recovery={serving.windfall} />}
      {enough || serving.points === 0
        ? (!hasWindfall || pointsIn(shares) > 0) && <RecoveryBadges recovery={shares} />
        : MEAL_TRACKS.filter((part) => serving.appetite[part] > 0).map((part) => (
            <Stepper
              key={part}
              label={tracks[part]}
              hint={words.upTo(serving.appetite[part])}
              value={shares[part]}
              max={Math.min(serving.appetite[part], serving.points)}
              onChange={(value) => place(part, value)}
            />
          ))}
      <div className="spread">
        <span className="muted small">
          {enough ? words.enough : words.unplaced(left)} <RuleLink rule="F6.6" />
        </span>
        <DiscardButton draft={draft} />
        <Button data-next variant="primary" icon={meal} aria-label={words.eatAs(cook.name)} onClick={eat}>
          {words.eat}
        </Button>
      </div>
    </fieldset>
  );
}
