import type { ReactNode } from 'react';
import type { WastesCommand } from '../../../../wastes/commands.ts';
import { Button, Form } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';

export interface Closing {
  readonly onDone: () => void;
}

export interface SendingProps extends Closing {
  /** Null while the form lacks something. */
  readonly command: WastesCommand | null;
  readonly submit: string;
  /** Forgets the form's draft. */
  readonly clear?: () => void;
  readonly children: ReactNode;
}

/** A form that ends in one command. If that is refused, all that was typed stays. */
export function Sending({ command, submit, clear, onDone, children }: SendingProps): ReactNode {
  const { send } = useWastes();
  const finish = async (): Promise<void> => {
    if (!command || !(await send(command))) return;
    clear?.();
    onDone();
  };
  return (
    <Form onSubmit={finish}>
      {children}
      <Button type="submit" variant="primary" wide disabled={!command}>
        {submit}
      </Button>
    </Form>
  );
}
