import type { ReactNode } from 'react';
import { diceOf, formatDie, formatPool, type Pool } from '../../../feast/model/pool.ts';
import { Button, Die, Form, useDraft, useLanguage, useWords } from '../../kit/index.ts';
import { toneOfDie } from '../parts/flavor-looks.ts';
import { NumberBox } from '../parts/NumberBox.tsx';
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

  return (
    <Form onSubmit={async () => (await onRoll(faces.map(Number))) && clear()}>
      <div className="feast-typed">
        {[...dice.entries()].map(([place, sides]) => (
          <div key={`${roll} ${place}`}>
            <span aria-hidden>
              <Die sides={sides} tone={toneOfDie(sides)} size={34} />
            </span>
            <NumberBox
              label={words.face(formatDie(sides, language), place + 1)}
              first={place === 0}
              max={sides}
              value={faces[place] ?? ''}
              onChange={(face) => setDraft({ roll, faces: faces.with(place, face) })}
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
