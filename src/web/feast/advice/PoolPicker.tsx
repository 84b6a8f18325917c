import { type ReactNode, useState } from 'react';
import { FLAVORS, SIDES_OF_FLAVOR } from '../../../feast/model/flavors.ts';
import {
  countOf,
  EMPTY_POOL,
  formatPool,
  MAX_POOL_DICE,
  type Pool,
  parsePool,
  poolSize,
  withDice,
} from '../../../feast/model/pool.ts';
import { diceRefusals } from '../../../text/dice/refusals.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { wordRefusal } from '../../../text/refusal.ts';
import { Die, Stepper, TextField, useLanguage, useWords } from '../../kit/index.ts';
import { toneOfDie } from '../parts/flavor-looks.ts';
import { toolsWords } from './tools.words.ts';

export interface PoolPickerProps {
  readonly value: Pool;
  readonly onChange: (pool: Pool) => void;
}

/** A stepper for each flavor's die, and the same pool as text. */
export function PoolPicker({ value, onChange }: PoolPickerProps): ReactNode {
  const words = useWords(toolsWords);
  const language = useLanguage();
  // What is typed stands only while the pool is the one that it left, so that a stepper rewrites it.
  const [typing, setTyping] = useState<{ text: string; pool: string; error?: string }>();
  const typed = typing?.pool === formatPool(value) ? typing : undefined;

  const type = (text: string): void => {
    const read = parsePool(text);
    const pool = read.ok ? read.value : text.trim() === '' ? EMPTY_POOL : value;
    const error = read.ok || text.trim() === '' ? undefined : wordRefusal(diceRefusals, read.refusal, language).message;
    setTyping({ text, pool: formatPool(pool), error });
    onChange(pool);
  };

  return (
    <>
      <div className="stack-tight">
        {FLAVORS.map((flavor) => {
          const die = SIDES_OF_FLAVOR[flavor];
          const count = countOf(value, die);
          return (
            <div key={flavor} className="pool-picker-row">
              <Die sides={die} tone={toneOfDie(die)} size={34} />
              <Stepper
                label={feastTerms[language].flavors[flavor]}
                value={count}
                max={count + MAX_POOL_DICE - poolSize(value)}
                onChange={(next) => {
                  setTyping(undefined);
                  onChange(withDice(value, die, next - count));
                }}
              />
            </div>
          );
        })}
      </div>
      <TextField
        label={words.typed}
        placeholder={words.typedExample}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        value={typed?.text ?? formatPool(value, language)}
        error={typed?.error}
        onChange={type}
      />
    </>
  );
}
