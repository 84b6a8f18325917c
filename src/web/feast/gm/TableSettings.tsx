import type { ReactNode } from 'react';
import { MAX_FEAR, MAX_SHORT_RESTS, MAX_TIER } from '../../../feast/numbers.ts';
import { Card, Chips, Switch, useWords } from '../../kit/index.ts';
import { feastWords } from '../feast.words.ts';
import { Counter } from '../parts/Counter.tsx';
import { useFeast } from '../use-feast.ts';

const BY_LEVEL = 0;

export function TableSettings(): ReactNode {
  const words = useWords(feastWords);
  const { view, send } = useFeast();
  const tiers = Array.from({ length: MAX_TIER }, (_, index) => ({ value: index + 1, label: `${index + 1}` }));
  return (
    <Card>
      <Switch
        label={words.cooking}
        hint={words.cookingHint}
        value={view.cooking}
        onChange={(on) => send({ type: 'set-cooking', on })}
      />
      <Switch
        label={words.advice}
        hint={words.adviceHint}
        value={view.advice}
        onChange={(on) => send({ type: 'set-advice', on })}
      />
      <Chips
        label={words.tier}
        hint={words.tierIs(view.tier, view.tierIsSet)}
        value={view.tierIsSet ? view.tier : BY_LEVEL}
        options={[{ value: BY_LEVEL, label: words.byLevel }, ...tiers]}
        onChange={(tier) => send({ type: 'correct-table', tier: tier === BY_LEVEL ? null : tier })}
      />
      <Counter
        label={words.fear}
        tone="plum"
        value={view.fear}
        max={MAX_FEAR}
        onStep={(_, fear) => send({ type: 'correct-table', fear })}
      />
      <Counter
        label={words.shortRests}
        value={view.shortRests}
        max={MAX_SHORT_RESTS}
        onStep={(_, shortRests) => send({ type: 'correct-table', shortRests })}
      />
      <p className="muted small">{words.corrections}</p>
    </Card>
  );
}
