import rollingDice from 'virtual:icon/rolling-dices';
import { type ReactNode, useState } from 'react';
import { type ExpressionRoll, expressionOdds, parseExpression, rollExpression } from '../../../dice/expression.ts';
import { randomFace } from '../../../random/face.ts';
import { diceRefusals } from '../../../text/dice/refusals.ts';
import { expressionOddsText, facesText, rollOutcomeText } from '../../../text/dice/rolls.ts';
import { wordRefusal } from '../../../text/refusal.ts';
import { Button, Card, Die, Form, TextField, useDraft, useLanguage, useWords } from '../../kit/index.ts';
import { toolsWords } from './tools.words.ts';

interface Thrown {
  readonly number: number;
  readonly text: string;
  readonly added: boolean;
  readonly roll: ExpressionRoll;
  readonly dice: readonly { readonly turn: number; readonly sides: number; readonly face: number }[];
}

const ROLLS_KEPT = 11;

/** More dice than this are listed as numbers. */
const DICE_DRAWN = 30;

export function DiceRoller(): ReactNode {
  const words = useWords(toolsWords);
  const language = useLanguage();
  const [text, setText] = useDraft<string>('tools-expression', words.presets[0] ?? '');
  const [refused, setRefused] = useState<string>();
  const [[latest, ...earlier], setThrown] = useState<readonly Thrown[]>([]);
  const read = parseExpression(text);

  const roll = (typed: string): void => {
    setText(typed);
    const expression = parseExpression(typed);
    if (!expression.ok) {
      setRefused(typed);
      return;
    }
    const dice: Thrown['dice'][number][] = [];
    const result = rollExpression(expression.value, (sides) => {
      const face = randomFace(sides);
      dice.push({ turn: dice.length, sides, face });
      return face;
    });
    const thrown = { text: typed, added: expression.value.kind === 'added-chance', roll: result, dice };
    setThrown((before) => [{ ...thrown, number: (before[0]?.number ?? 0) + 1 }, ...before].slice(0, ROLLS_KEPT));
  };

  return (
    <div className="columns">
      <Card title={words.roller} icon={rollingDice}>
        <div className="row">
          {words.presets.map((preset) => (
            <Button key={preset} small onClick={() => roll(preset)}>
              {preset}
            </Button>
          ))}
        </div>
        <Form onSubmit={() => roll(text)}>
          <TextField
            label={words.expression}
            hint={read.ok ? expressionOddsText(expressionOdds(read.value), language) : words.expressionHint}
            error={!read.ok && refused === text ? wordRefusal(diceRefusals, read.refusal, language).message : undefined}
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
            value={text}
            onChange={setText}
          />
          <Button type="submit" variant="primary" icon={rollingDice}>
            {words.roll}
          </Button>
        </Form>
        <output className="dice-result">{latest && <Latest key={latest.number} thrown={latest} />}</output>
      </Card>
      {earlier.length > 0 && (
        <Card title={words.earlier}>
          <ul className="list">
            {earlier.map(({ number, text: typed, added, roll: result }) => (
              <li key={number} className="earlier-roll">
                {typed}: <strong>{rollOutcomeText(result, added, language)}</strong>{' '}
                <span className="muted">({facesText(result, language)})</span>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}

function Latest({ thrown: { dice, roll, added } }: { readonly thrown: Thrown }): ReactNode {
  const language = useLanguage();
  return (
    <>
      <span className="row">
        {dice.length > 0 && dice.length <= DICE_DRAWN ? (
          dice.map(({ turn, sides, face }) => <Die key={turn} sides={sides} face={face} size={52} tumble={turn} />)
        ) : (
          <span className="muted">{facesText(roll, language)}</span>
        )}
      </span>
      <strong className="dice-outcome">{rollOutcomeText(roll, added, language)}</strong>
    </>
  );
}
