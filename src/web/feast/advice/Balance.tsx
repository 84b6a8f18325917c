import scales from 'virtual:icon/scales';
import type { CSSProperties, ReactNode } from 'react';
import type { BalanceCase, TierBalance } from '../../../feast/advice/balance.ts';
import { MAX_HOPE, MAX_TRACK } from '../../../feast/character.ts';
import { poolSize } from '../../../feast/pool.ts';
import { MIN_POT_DICE } from '../../../feast/pot.ts';
import { Card, Chips, RuleLink, Stepper, Switch, useDraft, useLanguage, useWords } from '../../kit/index.ts';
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

/** The game master's page: what F6.7 does to the gap between a short rest and a long one. */
export function Balance(): ReactNode {
  const words = useWords(balanceWords);
  const { tooFew } = useWords(adviceWords);
  const [rests, setRests] = useDraft<BalanceCase>('balance', FIRST_CASE);
  const { lack, moves, pool, known } = rests;
  const change = (part: Partial<BalanceCase>): void => setRests({ ...rests, ...part });
  const isDish = poolSize(pool) >= MIN_POT_DICE;
  const { answer: tiers, fresh, failed } = useAdvice('balance', isDish ? rests : undefined);
  const need = lack.hp + lack.stress + lack.hope;
  return (
    <div className="columns">
      <Card title={words.title} icon={scales} aside={<RuleLink rule="F6.7" />}>
        <p>{words.intro}</p>
        {!isDish && <p className="muted">{tooFew}</p>}
        {isDish && (!tiers || failed) && <Thinking failed={failed} />}
        {isDish && tiers && !failed && (
          <div className="stack" aria-busy={!fresh}>
            <p className="muted small">{words.unit(need)}</p>
            {tiers.map((tier) => (
              <TierTable key={tier.tier} balance={tier} need={need} />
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
