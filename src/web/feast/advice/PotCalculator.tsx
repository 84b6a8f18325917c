import cookingPot from 'virtual:icon/cooking-pot';
import type { ReactNode } from 'react';
import type { SeasonedPot } from '../../../feast/advice/outlook.ts';
import { EMPTY_POOL, type Pool, poolSize } from '../../../feast/model/pool.ts';
import { MAX_TOKENS, startPot } from '../../../feast/model/pot.ts';
import { noMatchChance } from '../../../feast/odds/counting.ts';
import { propertyWords } from '../../../text/feast/properties.ts';
import { Button, Card, Chips, Switch, useDraft, useWords } from '../../kit/index.ts';
import { ChoiceWorth } from './ChoiceWorth.tsx';
import { PoolPicker } from './PoolPicker.tsx';
import { PotOdds } from './PotOdds.tsx';
import { TrialCooking } from './TrialCooking.tsx';
import { toolsWords } from './tools.words.ts';

const FIRST_POOL: Pool = [1, 2, 1, 0, 0, 1];

const TOKEN_OPTIONS = Array.from({ length: MAX_TOKENS + 1 }, (_, value) => ({ value, label: String(value) }));

/** The chart comes before the steppers, so that a phone shows both while they are tapped. */
export function PotCalculator(): ReactNode {
  const words = useWords(toolsWords);
  const [pool, setPool] = useDraft<Pool>('tools-pool', FIRST_POOL);
  const [tokens, setTokens] = useDraft<number>('tools-tokens', 0);
  const [lastDie, setLastDie] = useDraft('tools-last-die', false);
  const { kinds, lastDie: lastDieRule } = useWords(propertyWords);
  const pot = startPot(pool, tokens, lastDie);
  const seasoned: SeasonedPot = { pool, tokens, properties: lastDie ? [{ kind: 'last-die' }] : [] };
  const empty = (
    <Button small variant="quiet" disabled={poolSize(pool) === 0} onClick={() => setPool(EMPTY_POOL)}>
      {words.empty}
    </Button>
  );
  return (
    <div className="columns pot-calculator">
      <Card className="pot-calculator-odds">
        <PotOdds pot={seasoned} />
      </Card>
      <Card title={words.pool} icon={cookingPot} aside={empty} className="pot-calculator-pool">
        <PoolPicker value={pool} onChange={setPool} />
        <Chips
          label={words.tokens}
          hint={words.tokensHint}
          options={TOKEN_OPTIONS}
          value={tokens}
          onChange={setTokens}
        />
        <Switch label={kinds['last-die']} hint={lastDieRule} value={lastDie} onChange={setLastDie} />
      </Card>
      {pot.ok && (
        <div className="stack">
          <Card title={words.noMatch}>
            {noMatchChance(pool) > 0 ? (
              <ChoiceWorth pot={seasoned} />
            ) : (
              <p className="muted small">{words.alwaysMatches}</p>
            )}
          </Card>
          <TrialCooking key={`${pool} ${tokens} ${lastDie}`} pot={pot.value} />
        </div>
      )}
    </div>
  );
}
