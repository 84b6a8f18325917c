import type { ReactNode } from 'react';
import { MAX_FEAR, MAX_SHORT_RESTS } from '../../../feast/model/numbers.ts';
import { Card, RuleLink, SheetButton, Switch, useWords } from '../../kit/index.ts';
import { feastWords } from '../feast.words.ts';
import { Counter } from '../parts/Counter.tsx';
import { TierChips } from '../parts/TierChips.tsx';
import { restWords } from '../rest/rest.words.ts';
import { useFeast } from '../use-feast.ts';
import { FeastRuleSwitch } from './FeastRuleSwitch.tsx';
import { NumbersForm } from './NumbersForm.tsx';

export function TableSettings(): ReactNode {
  const words = useWords(feastWords);
  const { ownDice } = useWords(restWords);
  const { view, send } = useFeast();
  return (
    <div className="columns">
      <Card>
        <Switch
          label={words.ownSheets}
          hint={view.rest ? words.betweenRests : words.ownSheetsHint}
          disabled={view.rest !== null}
          value={view.ownSheets}
          onChange={(on) => send({ type: 'set-own-sheets', on })}
        />
        <Switch label={ownDice} value={view.ownDice} onChange={(on) => send({ type: 'set-own-dice', on })} />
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
        <TierChips />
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
      <Card title={words.numbers} aside={<RuleLink rule="F9.1" />}>
        <FeastRuleSwitch name="numbers" />
        <SheetButton label={words.changeNumbers} title={words.numbers}>
          {(close) => <NumbersForm onDone={close} />}
        </SheetButton>
      </Card>
    </div>
  );
}
