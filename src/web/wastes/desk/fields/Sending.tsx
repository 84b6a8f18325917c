import type { ReactNode } from 'react';
import type { WastesCommand } from '../../../../wastes/model/commands.ts';
import { DraftForm, type DraftState } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';

export interface Closing {
  readonly onDone: () => void;
}

export interface SendingProps extends Closing {
  /** Null while the form lacks something. */
  readonly command: WastesCommand | null;
  readonly submit: string;
  readonly draft?: DraftState;
  readonly children: ReactNode;
}

/** A form that ends in one command. If that is refused, all that was typed stays. */
export function Sending({ command, ...form }: SendingProps): ReactNode {
  const { send } = useWastes();
  return <DraftForm {...form} disabled={!command} onSave={async () => !!command && send(command)} />;
}
