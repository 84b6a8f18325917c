import { type ReactNode, useState } from 'react';
import { formatPercent } from '../../../text/phrases.ts';
import { fighterName } from '../../../text/wastes/fighter-name.ts';
import { wordCrippled } from '../../../text/wastes/forecast.ts';
import { promptWords, wordLoot, wordMoveStake, wordToll } from '../../../text/wastes/prompts.ts';
import type { Move } from '../../../wastes/model/battle.ts';
import type { Bar } from '../../../wastes/model/refusals.ts';
import type { BattleView } from '../../../wastes/view/types.ts';
import { Badge, Card, Chips, Select, typeset, useWords } from '../../kit/index.ts';
import { Choice } from '../parts/Choice.tsx';
import { Due } from '../parts/Due.tsx';
import { FateButton } from '../parts/FateButton.tsx';
import { MOVE_ICONS } from '../parts/icons.ts';
import { useWastes } from '../use-wastes.ts';
import type { Asked } from './asked.ts';
import { OwnWordsButton, OwnWordsForm } from './OwnWords.tsx';
import { Standoff } from './Standoff.tsx';
import { useExchangeOdds } from './use-exchange-odds.ts';

const SHOWN_ODDS = [
  ['hits', 'good'],
  ['fells', 'good'],
  ['routs', 'good'],
  ['flees', 'cool'],
  ['wounded', 'warn'],
  ['crippled', 'bad'],
  ['deathDie', 'bad'],
] as const;

/** More would push the moves off a phone's screen. */
const MOST_CHIPS = 2;

function Terms({ battle, prompt }: Pick<Asked<'move'>, 'prompt'> & { readonly battle: BattleView }): ReactNode {
  const { names } = useWastes();
  const [loot, toll] = [wordLoot(battle, names), wordToll(prompt, names)];
  return (
    (loot || toll) && (
      <p className="small">
        {loot && <strong>{loot}. </strong>}
        {toll}
      </p>
    )
  );
}

function Escape({ me, prompt, answer }: Asked<'move'>): ReactNode {
  const words = useWords(promptWords);
  return (
    prompt.fate && (
      <FateButton
        me={me}
        use="escape"
        label={words.escape}
        suggested={words.fateTold.escape}
        onSpend={(text) => answer({ kind: 'fate', text })}
      >
        <p>{words.escapeHint}</p>
      </FateButton>
    )
  );
}

/** A round's moves, each with the odds of the exchange. */
export function MoveCard({ me, prompt, answer }: Asked<'move'>): ReactNode {
  const words = useWords(promptWords);
  const { view, names } = useWastes();
  const [target, setTarget] = useState(prompt.targets[0]);
  const odds = useExchangeOdds(me.person.id, prompt.battle);
  const battle = view.battles.find(({ id }) => id === prompt.battle);
  const labels = { ...words, crippled: wordCrippled(names) };
  const Targets = prompt.targets.length > MOST_CHIPS ? Select : Chips;
  const moves: Move[] = [
    { move: 'strike', target },
    ...prompt.throwable.map((item): Move => ({ move: 'throw', target, item })),
    { move: 'defend' },
    { move: 'flee' },
    ...(prompt.tricks ?? []).map(({ move }) => ({ move })),
  ];
  const bars: Partial<Record<Move['move'], Bar>> = {
    ...prompt.moves,
    ...Object.fromEntries((prompt.tricks ?? []).map(({ move, bar }) => [move, bar])),
  };
  const titleOf = ({ move, item }: Move): string => {
    const means = item
      ? names.item(item)
      : move === 'strike' && (prompt.weapon ? names.item(prompt.weapon) : words.bareHands);
    return names.terms.moves[move] + (means ? ` (${means})` : '');
  };
  return (
    <Card title={`${words.battle} · ${words.yourMove.toLowerCase()}`} tone="ember" aside={<Due at={prompt.dueAt} />}>
      {battle && <Standoff battle={battle} wanderer={me.person.id} target={target} />}
      {battle && target && prompt.targets.length > 1 && (
        <Targets
          label={words.target}
          value={target}
          onChange={setTarget}
          options={prompt.targets.map((value) => ({ value, label: fighterName(value, battle, names) }))}
        />
      )}
      <div className="stack-tight moves">
        {moves.map((move) => {
          const exchange = odds.find(
            (each) =>
              each.move.move === move.move &&
              (!move.target || each.move.target === move.target) &&
              each.move.item === move.item,
          );
          const bar = bars[move.move];
          const stake = !bar && wordMoveStake(move, prompt, view, names);
          return (
            <Choice
              key={titleOf(move)}
              title={titleOf(move)}
              icon={MOVE_ICONS[move.move]}
              bar={bar}
              disabled={!!bar}
              onChoose={() => answer({ kind: 'move', ...move })}
            >
              {SHOWN_ODDS.map(
                ([kind, tone]) =>
                  exchange &&
                  labels[kind] &&
                  (exchange[kind] ?? 0) > 0 &&
                  !(kind === 'hits' && exchange.hits === exchange.fells) && (
                    <Badge key={kind} tone={tone}>
                      {labels[kind]} {formatPercent(exchange[kind] ?? 0)}
                    </Badge>
                  ),
              )}
              {stake && <span className="muted small">{stake}</span>}
            </Choice>
          );
        })}
      </div>
      {battle && <Terms battle={battle} prompt={prompt} />}
      <Escape {...{ me, prompt, answer }} />
      {prompt.freeForm && <OwnWordsButton about={`${prompt.battle}:${me.person.id}`} answer={answer} />}
    </Card>
  );
}

/** W8.7: in a told Battle a move is whatever the fighter says. */
export function ToldMoveCard({ battle, ...asked }: Asked<'move'> & { readonly battle: BattleView }): ReactNode {
  const words = useWords(promptWords);
  const { me, prompt, answer } = asked;
  return (
    <Card title={`${words.battle} · ${words.yourMove.toLowerCase()}`} tone="ember" aside={<Due at={prompt.dueAt} />}>
      {battle.lastWord && <p className="story">{typeset(battle.lastWord)}</p>}
      <Standoff battle={battle} wanderer={me.person.id} target={prompt.targets[0]} />
      <OwnWordsForm about={`${battle.id}:${me.person.id}`} hint={words.toldHint} answer={answer} />
      <Terms battle={battle} prompt={prompt} />
      <Escape {...asked} />
    </Card>
  );
}
