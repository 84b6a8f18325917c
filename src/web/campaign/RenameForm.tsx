import { type ReactNode, useState } from 'react';
import { Button, Form, TextField, useWords } from '../kit/index.ts';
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
  const [name, setName] = useState(current);
  return (
    <Form onSubmit={() => keepHouse({ type, name })}>
      <TextField label={label} value={name} onChange={setName} required />
      {name.trim() !== current && (
        <Button type="submit" variant="primary">
          {words.rename}
        </Button>
      )}
    </Form>
  );
}
