import meal from 'virtual:icon/hot-meal';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../feast/model/limits.ts';
import type { RestView } from '../../../feast/view-types.ts';
import {
  DraftForm,
  MultiChips,
  RuleLink,
  SheetButton,
  Stepper,
  TextField,
  useFormDraft,
  useWords,
} from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { potWords } from './pot.words.ts';

interface Props {
  readonly rest: RestView;
}

/** F9.3: the game master's meal, bought or given. */
export function ServeMeal({ rest }: Props): ReactNode {
  const words = useWords(potWords);
  return (
    <SheetButton small variant="quiet" icon={meal} label={words.meal}>
      {(close) => <MealForm rest={rest} onDone={close} />}
    </SheetButton>
  );
}

function MealForm({ rest, onDone }: Props & { readonly onDone: () => void }): ReactNode {
  const words = useWords(potWords);
  const { send, characterOf } = useFeast();
  const able = rest.resting
    .filter(
      ({ character, canJoinPot }) => canJoinPot || rest.nextPot?.cooks.some((cook) => cook.character === character),
    )
    .map(({ character }) => character);
  const draft = useFormDraft('meal', { name: '', rating: 6, eaters: able });
  const { name, rating, eaters } = draft.value;
  const characters = able.filter((id) => eaters.includes(id));
  return (
    <DraftForm
      draft={draft}
      submit={words.serve}
      disabled={characters.length === 0}
      onSave={() => send({ type: 'serve-meal', step: rest.potStep, characters, rating, name })}
      onDone={onDone}
    >
      <Stepper
        label={words.rating}
        max={LIMITS.rating}
        value={rating}
        onChange={(value) => draft.change({ rating: value })}
      />
      <TextField
        label={words.dishName}
        maxLength={LIMITS.name}
        value={name}
        onChange={(typed) => draft.change({ name: typed })}
      />
      <MultiChips
        label={words.whoEats}
        hint={
          <>
            {words.mealHint} <RuleLink rule="F9.3" />
          </>
        }
        options={able.map((id) => ({ value: id, label: characterOf(id)?.name ?? '' }))}
        value={characters}
        onChange={(picked) => draft.change({ eaters: picked })}
      />
    </DraftForm>
  );
}
