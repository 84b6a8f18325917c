import cookingPot from 'virtual:icon/cooking-pot';
import histogram from 'virtual:icon/histogram';
import { type ReactNode, useState } from 'react';
import { noMatchChance } from '../../../feast/odds/counting.ts';
import { type Cooking, cookBest } from '../../../feast/odds/table-steps.ts';
import { EMPTY_POOL, type Pool, poolSize } from '../../../feast/pool.ts';
import { MAX_TOKENS, type Pot, startPot } from '../../../feast/pot.ts';
import { cookingText } from '../../../text/dice/cooking.ts';
import { Button, Card, Chips, useDraft, useLanguage, useWords } from '../../kit/index.ts';
import { ChoiceWorth } from './ChoiceWorth.tsx';
import { PoolPicker } from './PoolPicker.tsx';
import { PotOdds } from './PotOdds.tsx';
import { randomFace } from './random-face.ts';
import { toolsWords } from './tools.words.ts';

const FIRST_POOL: Pool = [1, 2, 1, 0, 0, 1];

const TOKEN_OPTIONS = Array.from({ length: MAX_TOKENS + 1 }, (_, value) => ({ value, label: String(value) }));

export function PotCalculator(): ReactNode {
  const words = useWords(toolsWords);
  const [pool, setPool] = useDraft<Pool>('tools-pool', FIRST_POOL);
  const [tokens, setTokens] = useDraft<number>('tools-tokens', 0);
  const pot = startPot(pool, tokens);
  const empty = (
    <Button small variant="quiet" disabled={poolSize(pool) === 0} onClick={() => setPool(EMPTY_POOL)}>
      {words.empty}
    </Button>
  );
  return (
    <div className="columns">
      <Card title={words.pool} icon={cookingPot} aside={empty}>
        <PoolPicker value={pool} onChange={setPool} />
        <Chips
          label={words.tokens}
          hint={words.tokensHint}
          options={TOKEN_OPTIONS}
          value={tokens}
          onChange={setTokens}
        />
      </Card>
      <div className="stack">
        <Card title={words.odds} icon={histogram}>
          <PotOdds pool={pool} tokens={tokens} />
        </Card>
        {pot.ok && (
          <>
            <Card title={words.noMatch}>
              <p className="muted small">{noMatchChance(pool) > 0 ? words.noMatchHint : words.alwaysMatches}</p>
              {noMatchChance(pool) > 0 && <ChoiceWorth pot={pot.value} />}
            </Card>
            <TrialCooking key={`${pool} ${tokens}`} pot={pot.value} />
          </>
        )}
      </div>
    </div>
  );
}

/** A roll with no match leaves few dice, so its best choice is quick enough to find on the page's own thread. */
function TrialCooking({ pot }: { readonly pot: Pot }): ReactNode {
  const words = useWords(toolsWords);
  const language = useLanguage();
  const [cooking, setCooking] = useState<Cooking>();
  const cook = (): void => {
    const cooked = cookBest(pot, randomFace);
    if (cooked.ok) setCooking(cooked.value);
  };
  return (
    <Card title={words.trial}>
      <Button variant="primary" icon={cookingPot} onClick={cook}>
        {words.cook}
      </Button>
      <output className="trial-cooking">{cooking && cookingText(cooking, language)}</output>
    </Card>
  );
}
