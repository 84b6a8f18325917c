import type { ReactNode } from 'react';
import { MAX_TRAIT } from '../../../feast/model/character.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { MAX_CARRY, MAX_LONG_REST_BONUS } from '../../../feast/model/numbers.ts';
import { CARRY_BASES, type TableNumbers, USUAL_NUMBERS } from '../../../feast/model/table-numbers.ts';
import { numberText } from '../../../text/feast/numbers.ts';
import { Button, Chips, DraftForm, Notice, Stepper, useFormDraft, useLanguage, useWords } from '../../kit/index.ts';
import { feastWords } from '../feast.words.ts';
import { useFeast } from '../use-feast.ts';

type List = Exclude<keyof TableNumbers, 'carry'>;

/** F9.1. Each part is headed by the sentence that the rules reference will print. */
export function NumbersForm({ onDone }: { readonly onDone: () => void }): ReactNode {
  const words = useWords(feastWords);
  const language = useLanguage();
  const { view, send } = useFeast();
  const draft = useFormDraft('table-numbers', view.nextNumbers);
  const numbers = draft.value;
  const { carry, longRestBonus } = numbers;
  const list = (name: List, min: number, max: number, label: (place: number) => string): ReactNode =>
    [...numbers[name].entries()].map(([place, value]) => (
      <Stepper
        key={place}
        label={label(place)}
        {...{ min, max, value }}
        onChange={(to) => draft.change({ [name]: numbers[name].with(place, to) })}
      />
    ));
  const heading = (name: keyof TableNumbers): ReactNode => (
    <p className="story feast-milestone">{numberText(name, numbers, language)}</p>
  );
  return (
    <DraftForm
      draft={draft}
      submit={words.adopt}
      onSave={() => send({ type: 'set-numbers', ...draft.changes, carry: draft.changes.carry && carry })}
      onDone={onDone}
    >
      {view.rest && <Notice>{words.notThisRest}</Notice>}
      {heading('longRestBonus')}
      <Stepper
        label={words.everyTier}
        max={MAX_LONG_REST_BONUS}
        value={longRestBonus[view.tier - 1] ?? 0}
        onChange={(bonus) => draft.change({ longRestBonus: longRestBonus.map(() => bonus) })}
      />
      <details>
        <summary>{words.tierByTier}</summary>
        <div className="stack-tight">
          {list('longRestBonus', 0, MAX_LONG_REST_BONUS, (place) => words.pointsAt(place + 1))}
        </div>
      </details>
      {heading('carry')}
      <Chips
        label={words.carryBase}
        hideLabel
        options={CARRY_BASES.map((value) => ({ value, label: words.carryBases[value] }))}
        value={carry.base}
        onChange={(base) => draft.change({ carry: { base, amount: base === 'fixed' ? 3 : 0 } })}
      />
      <Stepper
        label={words.carryAmounts[carry.base]}
        min={carry.base === 'fixed' ? 0 : -MAX_TRAIT}
        max={MAX_CARRY}
        value={carry.amount}
        onChange={(amount) => draft.change({ carry: { ...carry, amount } })}
      />
      {heading('harvestBands')}
      {list('harvestBands', 1, LIMITS.creatureHitPoints, (place) => words.band(place + 2))}
      {heading('recipeTokens')}
      {list('recipeTokens', 0, LIMITS.tokens, (place) => words.tokensAt(place + 1))}
      <Button small variant="quiet" onClick={() => draft.set(USUAL_NUMBERS)}>
        {words.usualNumbers}
      </Button>
    </DraftForm>
  );
}
