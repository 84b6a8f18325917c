import type { ReactNode } from 'react';
import { isFlavorProfile } from '../../../feast/model/flavors.ts';
import { type Ingredient, ingredientOf } from '../../../feast/model/ingredient.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { DraftForm, TextArea, TextField, useFormDraft, useWords } from '../../kit/index.ts';
import { FlavorPicker } from '../parts/FlavorPicker.tsx';
import { PropertyEditor } from '../parts/PropertyEditor.tsx';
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
  const draft = useFormDraft<Required<Ingredient>>(draftKey, { note: '', properties: [], ...ingredientOf(initial) });
  const { name, flavors, note, properties } = draft.value;
  return (
    <DraftForm
      draft={draft}
      submit={words.save}
      disabled={!isFlavorProfile(flavors)}
      onSave={() => onSave({ name, flavors, note: note.trim(), properties })}
      onDone={onDone}
    >
      <TextField
        label={words.name}
        value={name}
        maxLength={LIMITS.name}
        onChange={(typed) => draft.change({ name: typed })}
      />
      <FlavorPicker value={flavors} onChange={(picked) => draft.change({ flavors: picked })} />
      <PropertyEditor value={properties} onChange={(changed) => draft.change({ properties: changed })} />
      <TextArea
        label={words.note}
        rows={2}
        maxLength={LIMITS.text}
        value={note}
        onChange={(typed) => draft.change({ note: typed })}
      />
      {children}
    </DraftForm>
  );
}
