import potIcon from 'virtual:icon/camp-cooking-pot';
import type { ReactNode } from 'react';
import type { PotView, RestView } from '../../../feast/view-types.ts';
import { Button, Card, RuleLink, useWords } from '../../kit/index.ts';
import { KeepsFocus } from '../parts/KeepsFocus.tsx';
import { useFeast } from '../use-feast.ts';
import { CorrectPot } from './CorrectPot.tsx';
import { Dish } from './Dish.tsx';
import { NextPot } from './NextPot.tsx';
import { PotOnFire } from './PotOnFire.tsx';
import { potWords } from './pot.words.ts';
import { RolledDice } from './RolledDice.tsx';
import { ServeMeal } from './ServeMeal.tsx';
import { type PotSteps, usePotSteps } from './use-pot-steps.ts';
import './pot.css';

/** This rest's pots in order: the dishes that are done, the one on the fire, and the next. */
export function Pots({ rest }: { readonly rest: RestView }): ReactNode {
  const words = useWords(potWords);
  const { view, send, characterOf } = useFeast();
  const steps = usePotSteps(rest);
  const { pots, nextPot } = rest;
  const joiners = rest.resting
    .filter(({ character, canJoinPot }) => canJoinPot && characterOf(character)?.mine)
    .map(({ character }) => character);
  const idle = pots.every(({ next }) => next === 'done');
  const joinLabel = joiners.length > 1 ? words.joinAll : nextPot ? words.joinToo : words.join;
  return (
    <KeepsFocus>
      {pots.map((pot) => (
        <RolledPot key={pot.number} pot={pot} steps={steps} latest={pot === pots.at(-1) && !nextPot} />
      ))}
      {view.cooking && idle && (nextPot || pots.length === 0 || joiners.length > 0) && (
        <Card
          title={words.pot(pots.length + 1)}
          icon={potIcon}
          aside={<RuleLink rule={pots.length > 0 ? 'F6.8' : 'F6.1'} />}
        >
          {!nextPot && <p className="story">{pots.length > 0 ? words.again : words.noCooks}</p>}
          {joiners.length > 0 && (
            <Button
              variant={pots.length === 0 && !nextPot?.mine ? 'primary' : undefined}
              icon={potIcon}
              onClick={() => send({ type: 'join-pot', characters: joiners })}
            >
              {joinLabel}
            </Button>
          )}
          {nextPot && <NextPot rest={rest} pot={nextPot} steps={steps} />}
          {view.gm && <ServeMeal rest={rest} />}
        </Card>
      )}
    </KeepsFocus>
  );
}

interface RolledPotProps {
  readonly pot: PotView;
  readonly steps: PotSteps;
  readonly latest: boolean;
}

function RolledPot({ pot, steps, latest }: RolledPotProps): ReactNode {
  const words = useWords(potWords);
  const { view } = useFeast();
  const done = pot.next === 'done';
  const eaten = done && (view.ownSheets || pot.cooks.every(({ taken }) => taken));
  // On their own sheets, the cooks may still be copying their points.
  const putAway = eaten && !latest && !view.ownSheets;
  return (
    <Card
      title={pot.recipe.name || (pot.served === null ? words.pot(pot.number) : words.readyMeal)}
      icon={potIcon}
      tone={eaten ? undefined : 'ember'}
      aside={view.gm && <CorrectPot pot={pot} />}
    >
      {!putAway && pot.diceRolled > 0 && (
        <RolledDice key={pot.diceRolled} lastRoll={pot.lastRoll} lastSets={pot.lastSets} />
      )}
      {done ? <Dish pot={pot} putAway={putAway} /> : <PotOnFire pot={pot} steps={steps} />}
    </Card>
  );
}
