import cookingPot from 'virtual:icon/cooking-pot';
import { type ReactNode, useState } from 'react';
import { diceOf } from '../../../feast/model/pool.ts';
import { type Pot, ratingOf } from '../../../feast/model/pot.ts';
import { type Cooking, type CookingStep, cookBest } from '../../../feast/odds/table-steps.ts';
import { randomFace } from '../../../random/face.ts';
import { ratingText, stepOutcomeText } from '../../../text/dice/cooking.ts';
import { Button, Card, Die, useLanguage, useWords } from '../../kit/index.ts';
import { toneOfDie } from '../parts/flavor-looks.ts';
import { toolsWords } from './tools.words.ts';

/** A roll with no match leaves few dice, so its best choice is quick enough to find on the page's own thread. */
export function TrialCooking({ pot }: { readonly pot: Pot }): ReactNode {
  const words = useWords(toolsWords);
  const language = useLanguage();
  const [cooking, setCooking] = useState<Cooking>();
  const cook = (): void => {
    const cooked = cookBest(pot, randomFace);
    if (cooked.ok) setCooking(cooked.value);
  };
  const steps = cooking?.steps.map((step, turn) => ({ step, turn })) ?? [];
  return (
    <Card title={words.trial}>
      <Button variant="primary" icon={cookingPot} onClick={cook}>
        {words.cook}
      </Button>
      <output className="dice-result">
        {cooking && <strong className="dice-outcome">{ratingText(ratingOf(cooking.pot), language)}</strong>}
      </output>
      {cooking && (
        <ol className="plain stack-tight">
          {steps.map(({ step, turn }) => (
            <li key={turn} className="row">
              {'faces' in step && <RolledDice step={step} />}
              <span className={'faces' in step && step.matched.length > 0 ? 'number' : 'muted small'}>
                {stepOutcomeText(step, language)}
              </span>
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}

function RolledDice({ step }: { readonly step: Extract<CookingStep, { faces: unknown }> }): ReactNode {
  const dice = diceOf(step.pool).map((sides, place) => ({ sides, place, face: step.faces[place] }));
  return dice.map(({ sides, place, face }) => (
    <Die
      key={place}
      sides={sides}
      face={face}
      tone={toneOfDie(sides)}
      size={32}
      state={step.matched.some((set) => set.face === face) ? 'matched' : undefined}
    />
  ));
}
