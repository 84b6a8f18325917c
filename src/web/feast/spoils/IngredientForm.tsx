import type { ReactNode } from 'react';
import { isFlavorProfile } from '../../../feast/flavors.ts';
import type { Ingredient } from '../../../feast/ingredient.ts';
import { LIMITS } from '../../../feast/limits.ts';
import { TextField, useDraft, useWords } from '../../kit/index.ts';
import { DraftForm } from '../parts/DraftForm.tsx';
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
  const [{ name, flavors }, setDraft, clear] = useDraft(draftKey, initial);
  return (
    <DraftForm
      label={words.save}
      disabled={!isFlavorProfile(flavors)}
      onSave={() => onSave({ name, flavors })}
      clear={clear}
      onDone={onDone}
    >
      <TextField
        label={words.name}
        value={name}
        maxLength={LIMITS.name}
        onChange={(typed) => setDraft({ name: typed, flavors })}
      />
      <FlavorPicker value={flavors} onChange={(picked) => setDraft({ name, flavors: picked })} />
      {children}
    </DraftForm>
  );
}
