import { useEffect, useEffectEvent, useState } from 'react';
import type { FeastCommand } from '../../../feast/model/commands.ts';
import type { Choice } from '../../../feast/model/pot.ts';
import type { RestView } from '../../../feast/view-types.ts';
import { showFailure } from '../../campaign/index.ts';
import { useChoiceWorth } from '../advice/ChoiceWorth.tsx';
import { useFeast } from '../use-feast.ts';

/** Long enough to see the dice land and pair off. */
const AUTO_STEP_MS = 1500;

export interface PotSteps {
  readonly step: number;
  /** "Cook it for us" is at work. */
  readonly auto: boolean;
  roll(faces?: number[]): Promise<boolean>;
  remove(choice: Choice): Promise<boolean>;
  rate(rating: number, highestSet?: number): Promise<boolean>;
  setAuto(on: boolean): void;
}

/**
 * The cooks' steps at the pot. "Cook it for us" sends the same commands, with the choices worked out in this browser,
 * so the server never waits on the odds.
 */
export function usePotSteps(rest: RestView): PotSteps {
  const { view, send } = useFeast();
  const [wanted, setAuto] = useState(false);
  const step = rest.potStep;
  const pot = rest.pots.find(({ next }) => next !== 'done');
  const auto = wanted && view.advice && !view.ownDice && pot?.mine === true;
  const best = useChoiceWorth(auto && pot.next === 'choose' ? pot : undefined)?.best;

  const sendStep = (command: FeastCommand): Promise<boolean> =>
    send(command, {
      onRefused: (error) => {
        // Another cook tapped first, and the step that both wanted is made.
        if (error.code === 'pot-moved-on') return;
        setAuto(false);
        showFailure(error);
      },
    });
  const roll = (faces?: number[]): Promise<boolean> => sendStep({ type: 'roll-pot', step, faces });
  const remove = (choice: Choice): Promise<boolean> => sendStep({ type: 'remove-from-pot', step, choice, roll: true });
  const rate: PotSteps['rate'] = (rating, highestSet) => send({ type: 'enter-rating', step, rating, highestSet });

  const advance = useEffectEvent(() => (best ? remove(best) : roll()));
  const due = auto && (pot.next === 'roll' || best) ? step : undefined;
  useEffect(() => {
    if (due === undefined) return undefined;
    const timer = setTimeout(() => advance(), AUTO_STEP_MS);
    return () => clearTimeout(timer);
  }, [due]);

  if (wanted && !pot) setAuto(false);
  return { step, auto, roll, remove, rate, setAuto };
}
