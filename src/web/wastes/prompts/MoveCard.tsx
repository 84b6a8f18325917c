import { type ReactNode, useState } from 'react';
import { formatPercent } from '../../../text/phrases.ts';
import { fighterName } from '../../../text/wastes/fighter-name.ts';
import { type ExchangePart, exchangeParts, wordCrippled } from '../../../text/wastes/forecast.ts';
import { promptWords, wordExhaustion, wordLoot, wordMoveStake, wordToll } from '../../../text/wastes/prompts.ts';
import { wordBar } from '../../../text/wastes/refusals.ts';
import type { Move } from '../../../wastes/model/battle.ts';
import type { Bar } from '../../../wastes/model/refusals.ts';
import type { BattleView } from '../../../wastes/view/types.ts';
import { Badge, Card, Chips, Select, type Tone, typeset, useWords } from '../../kit/index.ts';
import { Choice } from '../parts/Choice.tsx';
import { Due } from '../parts/Due.tsx';
import { FateButton } from '../parts/FateButton.tsx';
import { MOVE_ICONS } from '../parts/icons.ts';
import { useWastes } from '../use-wastes.ts';
import type { Asked } from './asked.ts';
import { OwnWordsButton, OwnWordsForm } from './OwnWords.tsx';
import { Standoff } from './Standoff.tsx';
import { useExchangeOdds } from './use-exchange-odds.ts';

const TONES: Readonly<Record<ExchangePart, Tone>> = {
  hits: 'good',
  fells: 'good',
  routs: 'good',
  scares: 'cool',
  flees: 'cool',
  robbed: 'warn',
  wounded: 'warn',
  crippled: 'bad',
  deathDie: 'bad',
};

/** More would push the moves off a phone's screen. */
const MOST_CHIPS = 2;

/** It stands above the moves, which fill a phone's screen, since they are weighed against it. */
function Loot({ battle }: { readonly battle: BattleView }): ReactNode {
  const { view, names } = useWastes();
  const loot = wordLoot(battle, view, names);
  return (
    loot && (
      <p className="small">
        <strong>{loot}.</strong>
      </p>
    )
  );
}

function Toll({ prompt }: Pick<Asked<'move'>, 'prompt'>): ReactNode {
  const { names } = useWastes();
  const [toll, exhaustion] = [wordToll(prompt, names), wordExhaustion(prompt, names)];
  return (
    <>
      {toll && <p className="small">{toll}</p>}
      {exhaustion && <p className="small toned tone-bad">{exhaustion}</p>}
    </>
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
  const reasons = new Set(moves.map(({ move }) => bars[move]).flatMap((bar) => (bar ? wordBar(bar, names) : [])));
  const titleOf = ({ move, item }: Move): string => {
    const means = item
      ? names.item(item)
      : move === 'strike' && (prompt.weapon ? names.item(prompt.weapon) : words.bareHands);
    return names.terms.moves[move] + (means ? ` (${means})` : '');
  };
  return (
    <Card title={`${words.battle} · ${words.yourMove.toLowerCase()}`} tone="ember" aside={<Due at={prompt.dueAt} />}>
      {battle && <Standoff battle={battle} wanderer={me.person.id} target={target} />}
      {battle && target && !prompt.moves.strike && prompt.targets.length > 1 && (
        <Targets
          label={words.target}
          value={target}
          onChange={setTarget}
          options={prompt.targets.map((value) => ({ value, label: fighterName(value, battle, names) }))}
        />
      )}
      {battle && <Loot battle={battle} />}
      <div className="stack-tight moves">
        {moves
          .filter(({ move }) => !bars[move])
          .map((move) => {
            const exchange = odds.find(
              (each) =>
                each.move.move === move.move &&
                (!move.target || each.move.target === move.target) &&
                each.move.item === move.item,
            );
            const stake = wordMoveStake({ ...exchange, ...move }, prompt, view, names);
            const exhaustion = wordExhaustion(prompt, names, move.move);
            return (
              <Choice
                key={titleOf(move)}
                title={titleOf(move)}
                icon={MOVE_ICONS[move.move]}
                onChoose={() => answer({ kind: 'move', ...move })}
              >
                {(exchange ? exchangeParts(exchange) : []).map(
                  ([kind, probability]) =>
                    labels[kind] && (
                      <Badge key={kind} tone={TONES[kind]}>
                        {labels[kind]} {formatPercent(probability)}
                      </Badge>
                    ),
                )}
                {exhaustion && <span className="stake toned tone-bad">{exhaustion}</span>}
                {stake && <span className="muted small">{stake}</span>}
              </Choice>
            );
          })}
      </div>
      {reasons.size > 0 && <p className="small toned tone-warn">{[...reasons].join(' ')}</p>}
      <Toll prompt={prompt} />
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
      <Loot battle={battle} />
      <Toll prompt={prompt} />
      <Escape {...asked} />
    </Card>
  );
}
