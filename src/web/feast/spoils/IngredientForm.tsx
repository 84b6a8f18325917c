import type { ReactNode } from 'react';
import { isFlavorProfile } from '../../../feast/flavors.ts';
import type { Ingredient } from '../../../feast/ingredient.ts';
import { LIMITS } from '../../../feast/limits.ts';
import { Button, Form, TextField, useDraft, useWords } from '../../kit/index.ts';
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
  const save = async (): Promise<void> => {
    if (!(await onSave({ name, flavors }))) return;
    clear();
    onDone();
  };
  return (
    <Form onSubmit={save}>
      <TextField
        label={words.name}
        value={name}
        maxLength={LIMITS.name}
        onChange={(typed) => setDraft({ name: typed, flavors })}
      />
      <FlavorPicker value={flavors} onChange={(picked) => setDraft({ name, flavors: picked })} />
      {children}
      <Button type="submit" variant="primary" wide disabled={!isFlavorProfile(flavors)}>
        {words.save}
      </Button>
    </Form>
  );
}
