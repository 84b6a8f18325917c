import type { ReactNode } from 'react';
import { Button, DiscardButton, DraftNotices, Form, TextField, useFormDraft, useWords } from '../kit/index.ts';
import { campaignWords } from './campaign.words.ts';
import { useHousekeeping } from './send.ts';

export interface RenameFormProps {
  readonly type: 'rename' | 'rename-self';
  readonly label: string;
  readonly current: string;
}

export function RenameForm({ type, label, current }: RenameFormProps): ReactNode {
  const words = useWords(campaignWords);
  const keepHouse = useHousekeeping();
  const draft = useFormDraft(type, current);
  const { value: name, set: setName } = draft;
  return (
    <Form onSubmit={async () => (await keepHouse({ type, name })) && draft.discard()}>
      <DraftNotices draft={draft} />
      <TextField label={label} value={name} onChange={setName} required />
      {draft.held && (
        <div className="form-foot">
          <Button type="submit" variant="primary">
            {words.rename}
          </Button>
          <DiscardButton draft={draft} />
        </div>
      )}
    </Form>
  );
}
