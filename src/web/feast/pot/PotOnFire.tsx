import tokenIcon from 'virtual:icon/token';
import type { ReactNode } from 'react';
import { poolSize } from '../../../feast/model/pool.ts';
import { choicesOf } from '../../../feast/model/pot.ts';
import type { PotView } from '../../../feast/view-types.ts';
import { choiceText } from '../../../text/dice/cooking.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { formatList } from '../../../text/phrases.ts';
import { Badge, Button, Progress, RuleLink, useLanguage, useWords } from '../../kit/index.ts';
import { ChoiceWorth } from '../advice/ChoiceWorth.tsx';
import { PoolDice } from '../parts/PoolDice.tsx';
import { Properties } from '../parts/Properties.tsx';
import { useFeast } from '../use-feast.ts';
import { CooksOdds } from './CooksOdds.tsx';
import { useNames } from './cooks.ts';
import { CookForUs, RollThePot } from './PotButtons.tsx';
import { potWords } from './pot.words.ts';
import { Rating } from './Rating.tsx';
import type { PotSteps } from './use-pot-steps.ts';

interface Props {
  readonly pot: PotView;
  readonly steps: PotSteps;
}

export function PotOnFire({ pot, steps }: Props): ReactNode {
  const words = useWords(potWords);
  const terms = useWords(feastTerms);
  const language = useLanguage();
  const { view } = useFeast();
  const namesOf = useNames();
  const matched = pot.lastSets.length > 0;
  const unmatched = pot.next === 'choose' ? words.noMatch : words.removed;
  return (
    <>
      <p key={pot.diceRolled} className="story center feast-outcome">
        {matched ? words.recorded(formatList(pot.lastSets.map(String), language)) : unmatched}{' '}
        <RuleLink rule={matched ? 'F6.3' : 'F6.4'} />
      </p>
      <div className="feast-profile">
        <Rating pot={pot} />
        {pot.tokens > 0 && (
          <Badge tone="plum" icon={tokenIcon}>
            {terms.tokens(pot.tokens)}
          </Badge>
        )}
      </div>
      {pot.next === 'roll' && (
        <div className="feast-profile">
          <span className="eyebrow">{words.left}</span>
          <PoolDice pool={pot.pool} size={30} />
        </div>
      )}
      {pot.mine ? (
        <NextStep pot={pot} steps={steps} />
      ) : (
        <p className="muted small center">{words.cooks(namesOf(pot.cooks.map(({ character }) => character)))}</p>
      )}
      {!pot.mine && view.advice && pot.next === 'choose' && <ChoiceWorth pot={pot} />}
      <Properties of={pot.properties} />
      {view.advice && poolSize(pot.pool) > 1 && (
        <details open={!view.plays}>
          <summary>{words.odds}</summary>
          <CooksOdds pot={pot} cooks={pot.cooks} />
        </details>
      )}
    </>
  );
}

function NextStep({ pot, steps }: Props): ReactNode {
  const words = useWords(potWords);
  const language = useLanguage();
  const { view } = useFeast();
  if (steps.auto)
    return (
      <>
        <Progress label={words.cooking} />
        <Button onClick={() => steps.setAuto(false)}>{words.stop}</Button>
      </>
    );
  if (pot.next === 'roll')
    return <RollThePot first={pot.diceRolled === 0} steps={steps} pool={pot.pool} properties={pot.properties} />;
  if (view.advice)
    return (
      <>
        <ChoiceWorth key={steps.step} pot={pot} onChoose={steps.remove} />
        <CookForUs onClick={() => steps.setAuto(true)} />
      </>
    );
  return (
    <div className="feast-pair">
      {choicesOf(pot).map((choice) => (
        <Button key={choice} onClick={() => steps.remove(choice)}>
          {choiceText(choice, language)}
        </Button>
      ))}
    </div>
  );
}
