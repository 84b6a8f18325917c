import type { ReactNode } from 'react';
import { Button, Form } from '../../kit/index.ts';

export interface DraftFormProps {
  readonly label: string;
  readonly disabled?: boolean;
  readonly onSave: () => Promise<boolean>;
  /** Only a draft that was saved is forgotten. */
  readonly clear: () => void;
  readonly onDone: () => void;
  readonly children: ReactNode;
}

/** A form in a sheet, with its one button kept in reach. */
export function DraftForm({ label, disabled, onSave, clear, onDone, children }: DraftFormProps): ReactNode {
  const save = async (): Promise<void> => {
    if (!(await onSave())) return;
    clear();
    onDone();
  };
  return (
    <Form onSubmit={save}>
      {children}
      <div className="feast-sheet-foot">
        <Button type="submit" variant="primary" wide disabled={disabled}>
          {label}
        </Button>
      </div>
    </Form>
  );
}
