import type { ReactNode } from 'react';
import { diceOf, formatDie, formatPool, type Pool } from '../../../feast/pool.ts';
import { Button, Die, Form, useDraft, useLanguage, useWords } from '../../kit/index.ts';
import { toneOfDie } from '../parts/flavor-looks.ts';
import { potWords } from './pot.words.ts';

export interface TypedRollProps {
  readonly pool: Pool;
  readonly step: number;
  readonly onRoll: (faces: number[]) => Promise<boolean>;
}

/** A box for each of the table's own dice. An impossible face is for the rules to refuse. */
export function TypedRoll({ pool, step, onRoll }: TypedRollProps): ReactNode {
  const words = useWords(potWords);
  const language = useLanguage();
  const roll = `${step} ${formatPool(pool)}`;
  const [draft, setDraft, clear] = useDraft<{ roll: string; faces: readonly string[] }>('typed-roll', {
    roll,
    faces: [],
  });
  const dice = diceOf(pool);
  const faces = dice.map((_, place) => (draft.roll === roll && draft.faces[place]) || '');

  const type = (input: HTMLInputElement, place: number, sides: number): void => {
    const face = input.value.replace(/\D/g, '').slice(0, 2);
    setDraft({ roll, faces: faces.with(place, face) });
    // No further digit could belong to this die, so the next box is wanted.
    if (Number(face) * 10 > sides) input.form?.querySelectorAll<HTMLElement>('input, button')[place + 1]?.focus();
  };
  return (
    <Form onSubmit={async () => (await onRoll(faces.map(Number))) && clear()}>
      <div className="feast-typed">
        {[...dice.entries()].map(([place, sides]) => (
          <div key={`${roll} ${place}`}>
            <span aria-hidden>
              <Die sides={sides} tone={toneOfDie(sides)} size={34} />
            </span>
            <input
              aria-label={words.face(formatDie(sides, language), place + 1)}
              data-next={place === 0 || undefined}
              inputMode="numeric"
              autoComplete="off"
              required
              value={faces[place]}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => type(target, place, sides)}
            />
          </div>
        ))}
      </div>
      <Button key={roll} type="submit" variant="primary" wide>
        {words.enter}
      </Button>
    </Form>
  );
}
