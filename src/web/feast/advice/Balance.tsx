import scales from 'virtual:icon/scales';
import type { CSSProperties, ReactNode } from 'react';
import type { BalanceCase, TierBalance } from '../../../feast/advice/balance.ts';
import { MAX_HOPE, MAX_TRACK } from '../../../feast/model/character.ts';
import { MAX_LONG_REST_BONUS } from '../../../feast/model/numbers.ts';
import { poolSize } from '../../../feast/model/pool.ts';
import { MAX_TOKENS, MIN_POT_DICE } from '../../../feast/model/pot.ts';
import { type TableNumbers, USUAL_NUMBERS } from '../../../feast/model/table-numbers.ts';
import {
  Button,
  Card,
  Chips,
  DiscardButton,
  RuleLink,
  Stepper,
  Switch,
  useDraft,
  useFormDraft,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import { adviceWords } from './advice.words.ts';
import { balanceWords } from './balance.words.ts';
import { PoolPicker } from './PoolPicker.tsx';
import { Thinking } from './Thinking.tsx';
import { useAdvice } from './use-advice.ts';
import './advice.css';

const FIRST_CASE: BalanceCase = {
  lack: { hp: 6, stress: 5, hope: 3 },
  moves: 2,
  pool: [1, 1, 1, 1, 1, 0],
  known: true,
};

const MOVE_OPTIONS = [1, 2].map((value) => ({ value, label: String(value) }));

type Tried = NonNullable<BalanceCase['numbers']>;

const MEASURES = ['gap', 'long'] as const;

export interface BalanceProps {
  /** A campaign's numbers, and the way to change them (F9.1). */
  readonly numbers?: TableNumbers;
  readonly onAdopt?: (changes: Partial<Tried>) => unknown;
}

/** The game master's page: what F6.7 does to the gap between a short rest and a long one. */
export function Balance({ numbers = USUAL_NUMBERS, onAdopt }: BalanceProps): ReactNode {
  const words = useWords(balanceWords);
  const { tooFew } = useWords(adviceWords);
  const [rests, setRests] = useDraft<BalanceCase>('balance', FIRST_CASE);
  const [measure, setMeasure] = useDraft<(typeof MEASURES)[number]>('balance-measure', 'gap');
  const trial = useFormDraft<Tried>('balance-numbers', {
    longRestBonus: numbers.longRestBonus,
    recipeTokens: numbers.recipeTokens,
  });
  const tryOut = (name: keyof Tried, tier: number, value: number): void =>
    trial.set((tried) => ({ ...tried, [name]: tried[name].with(tier - 1, value) }));
  const { lack, moves, pool, known } = rests;
  const change = (part: Partial<BalanceCase>): void => setRests({ ...rests, ...part });
  const isDish = poolSize(pool) >= MIN_POT_DICE;
  const {
    answer: tiers,
    fresh,
    failed,
  } = useAdvice('balance', isDish ? { ...rests, numbers: trial.value } : undefined);
  const need = lack.hp + lack.stress + lack.hope;
  return (
    <div className="columns">
      <Card title={words.title} icon={scales} aside={<RuleLink rule="F6.7" />}>
        <p>{words.intro}</p>
        {!isDish && <p className="muted">{tooFew}</p>}
        {isDish && (!tiers || failed) && <Thinking failed={failed} />}
        {isDish && tiers && !failed && (
          <div className="stack" aria-busy={!fresh}>
            <Chips
              label={words.measure}
              options={MEASURES.map((value) => ({ value, label: words.measures[value] }))}
              value={measure}
              onChange={setMeasure}
            />
            <p className="story">{words.closest(tiers.map(({ closest }) => closest[measure]).join(', '))}</p>
            <div className="row">
              <Button
                small
                disabled={!fresh}
                onClick={() => trial.change({ longRestBonus: tiers.map(({ closest }) => closest[measure]) })}
              >
                {words.tryClosest}
              </Button>
              {onAdopt && (
                <Button small variant="primary" disabled={!trial.held} onClick={() => onAdopt(trial.changes)}>
                  {words.adopt}
                </Button>
              )}
              <DiscardButton draft={trial} />
            </div>
            {onAdopt && <p className="muted small">{trial.held ? words.onTrial : words.inForce}</p>}
            <p className="muted small">{words.unit(need)}</p>
            {tiers.map((balance) => (
              <div key={balance.tier} className="stack-tight">
                <TierTable balance={balance} need={need} />
                <Stepper
                  label={words.bonus(balance.tier)}
                  max={MAX_LONG_REST_BONUS}
                  value={trial.value.longRestBonus[balance.tier - 1] ?? 0}
                  onChange={(value) => tryOut('longRestBonus', balance.tier, value)}
                />
              </div>
            ))}
            {tiers.some(({ exact }) => !exact) && <p className="muted small">{words.sampled}</p>}
          </div>
        )}
      </Card>
      <div className="stack">
        <Card title={words.character}>
          {(['hp', 'stress', 'hope'] as const).map((track) => (
            <Stepper
              key={track}
              label={words.lack[track]}
              value={lack[track]}
              max={track === 'hope' ? MAX_HOPE : MAX_TRACK}
              onChange={(value) => change({ lack: { ...lack, [track]: value } })}
            />
          ))}
          <Chips
            label={words.moves}
            hint={words.movesHint}
            options={MOVE_OPTIONS}
            value={moves}
            onChange={(value) => change({ moves: value })}
          />
        </Card>
        <Card title={words.pot}>
          <PoolPicker value={pool} onChange={(value) => change({ pool: value })} />
          <Switch
            label={words.known}
            hint={words.knownHint}
            value={known}
            onChange={(value) => change({ known: value })}
          />
          {known &&
            [...trial.value.recipeTokens.entries()].map(([index, tokens]) => (
              <Stepper
                key={index}
                label={words.tokens(index + 1)}
                max={MAX_TOKENS}
                value={tokens}
                onChange={(value) => tryOut('recipeTokens', index + 1, value)}
              />
            ))}
        </Card>
      </div>
    </div>
  );
}

/** A gap is taken between the figures as they are shown, so that a row adds up. */
function tenths(points: number): number {
  return Math.round(points * 10) / 10;
}

function TierTable({ balance, need }: { readonly balance: TierBalance; readonly need: number }): ReactNode {
  const words = useWords(balanceWords);
  const language = useLanguage();
  const figure = (points: number): string =>
    points.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const cell = (points: number): ReactNode => (
    <td>
      {figure(tenths(points))}
      <span className="balance-bar" style={{ '--share': Math.min(1, points / Math.max(1, need)) } as CSSProperties} />
    </td>
  );
  return (
    <table className="balance-table" aria-label={words.tier(balance.tier)}>
      <thead>
        <tr>
          <th scope="col">{words.tier(balance.tier)}</th>
          <th scope="col">{words.short}</th>
          <th scope="col">{words.long}</th>
          <th scope="col">{words.gap}</th>
        </tr>
      </thead>
      <tbody>
        {(['classic', 'cooking', 'withoutBonus'] as const).map((way) => (
          <tr key={way} className={way === 'classic' ? 'tone-cool' : 'tone-ember'}>
            <th scope="row">{words.ways[way]}</th>
            {cell(balance[way].short)}
            {cell(balance[way].long)}
            <td className="number">+{figure(tenths(balance[way].long) - tenths(balance[way].short))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
