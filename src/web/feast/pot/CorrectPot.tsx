import pencil from 'virtual:icon/pencil';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../../feast/model/limits.ts';
import type { PotView } from '../../../feast/view-types.ts';
import { Button, Form, IconButton, Sheet, Stepper, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { potWords } from './pot.words.ts';

/** The game master's correction: the tokens of a pot on the fire, or the rating of a dish. */
export function CorrectPot({ pot }: { readonly pot: PotView }): ReactNode {
  const words = useWords(potWords);
  const { send } = useFeast();
  const [value, setValue] = useState<number>();
  const field = pot.next === 'done' ? 'rating' : 'tokens';
  const close = (): void => setValue(undefined);
  return (
    <>
      <IconButton
        variant="quiet"
        icon={pencil}
        label={`${words.correct}: ${words[field]}`}
        onClick={() => setValue(pot[field])}
      />
      {value !== undefined && (
        <Sheet title={words.correct} onClose={close}>
          <Form
            onSubmit={async () => (await send({ type: 'correct-pot', pot: pot.number, [field]: value })) && close()}
          >
            <Stepper
              label={words[field]}
              hint={field === 'rating' && words.correctHint}
              value={value}
              max={LIMITS[field]}
              onChange={setValue}
            />
            <Button type="submit" variant="primary" wide>
              {words.correct}
            </Button>
          </Form>
        </Sheet>
      )}
    </>
  );
}
