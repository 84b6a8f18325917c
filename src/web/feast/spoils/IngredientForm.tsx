import type { ReactNode } from 'react';
import { isFlavorProfile } from '../../../feast/flavors.ts';
import type { Ingredient } from '../../../feast/ingredient.ts';
import { LIMITS } from '../../../feast/limits.ts';
import { DraftForm, TextField, useFormDraft, useWords } from '../../kit/index.ts';
import { FlavorPicker } from '../parts/FlavorPicker.tsx';
import { spoilsWords } from './spoils.words.ts';

export interface IngredientFormProps {
  readonly draftKey: string;
  readonly initial: Ingredient;
  readonly onSave: (ingredient: Ingredient) => Promise<boolean>;
  readonly onDone: () => void;
  readonly children?: ReactNode;
}

export function IngredientForm({ draftKey, initial, onSave, onDone, children }: IngredientFormProps): ReactNode {
  const words = useWords(spoilsWords);
  const draft = useFormDraft<Ingredient>(draftKey, { name: initial.name, flavors: initial.flavors });
  const { name, flavors } = draft.value;
  return (
    <DraftForm
      draft={draft}
      submit={words.save}
      disabled={!isFlavorProfile(flavors)}
      onSave={() => onSave({ name, flavors })}
      onDone={onDone}
    >
      <TextField
        label={words.name}
        value={name}
        maxLength={LIMITS.name}
        onChange={(typed) => draft.change({ name: typed })}
      />
      <FlavorPicker value={flavors} onChange={(picked) => draft.change({ flavors: picked })} />
      {children}
    </DraftForm>
  );
}
