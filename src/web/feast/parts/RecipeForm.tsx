import type { ReactNode } from 'react';
import { LIMITS } from '../../../feast/model/limits.ts';
import { formatPool } from '../../../feast/model/pool.ts';
import type { Recipe } from '../../../feast/model/state.ts';
import { tidyName } from '../../../formats/table/cells.ts';
import { DraftForm, TextArea, TextField, useFormDraft } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';

export interface RecipeFormProps {
  readonly recipe: Pick<Recipe, 'profile' | 'name' | 'method'>;
  readonly labels: { readonly name: string; readonly method: string; readonly save: string };
  readonly onDone: () => void;
}

/** F7.1. The dish and the Cookbook share one draft, as they edit one recipe. */
export function RecipeForm({ recipe: { profile, name, method }, labels, onDone }: RecipeFormProps): ReactNode {
  const { send } = useFeast();
  const draft = useFormDraft(`recipe:${formatPool(profile)}`, { name, method });
  const { value, changes } = draft;
  const save = async (): Promise<boolean> =>
    Object.keys(changes).length === 0 ||
    send({
      type: 'name-recipe',
      profile,
      name: changes.name && tidyName(changes.name),
      method: changes.method?.trim(),
    });
  return (
    <DraftForm draft={draft} submit={labels.save} onSave={save} onDone={onDone}>
      <TextField
        label={labels.name}
        maxLength={LIMITS.name}
        value={value.name}
        onChange={(text) => draft.change({ name: text })}
      />
      <TextArea
        label={labels.method}
        rows={6}
        maxLength={LIMITS.text}
        value={value.method}
        onChange={(text) => draft.change({ method: text })}
      />
    </DraftForm>
  );
}
