import scroll from 'virtual:icon/scroll-unfurled';
import { type ReactNode, useEffect } from 'react';
import { chanceProbability } from '../../../dice/chance.ts';
import { formatPercent } from '../../../text/phrases.ts';
import { fateWayOf, promptWords, wordPerils, wordPrice } from '../../../text/wastes/prompts.ts';
import { wordStakes } from '../../../text/wastes/stakes.ts';
import { MOST_FAMILIAR } from '../../../wastes/model/settings.ts';
import type { PossibilityView } from '../../../wastes/view/types.ts';
import { rememberStory } from '../../http/familiar.ts';
import { Badge, Card, typeset, useWords } from '../../kit/index.ts';
import { Choice } from '../parts/Choice.tsx';
import { Due } from '../parts/Due.tsx';
import { FateButton } from '../parts/FateButton.tsx';
import { FATE_ICON } from '../parts/icons.ts';
import { StakeLines } from '../parts/StakeLines.tsx';
import { useWastes } from '../use-wastes.ts';
import type { Asked } from './asked.ts';
import { OwnWordsButton } from './OwnWords.tsx';

function Stakes(possibility: PossibilityView): ReactNode {
  const { bold, fate, action, spend, chance, repute, stakes } = possibility;
  const words = useWords(promptWords);
  const { names } = useWastes();
  const faces = typeof chance === 'number' ? ([chance] as const) : chance;
  return (
    <>
      {fate && (
        <Badge tone="plum" icon={FATE_ICON}>
          {words.byFate}
        </Badge>
      )}
      {repute && <Badge tone={repute === 'good' ? 'good' : 'warn'}>{words.repute[repute]}</Badge>}
      {bold && <Badge tone="bad">{words.bold}</Badge>}
      {faces && <Badge tone="cool">{words.chance(faces.join(':'), formatPercent(chanceProbability(faces)))}</Badge>}
      {action && <Badge tone="warn">{words.costs[action]}</Badge>}
      {action && <span>{wordPrice(possibility, names)}</span>}
      {spend && <Badge>{words.spends(names.counts(spend))}</Badge>}
      {wordPerils(possibility, names).map((peril) => (
        <span key={peril} className="stake toned tone-bad">
          {peril}
        </span>
      ))}
      {stakes && <StakeLines lines={wordStakes(stakes, names)} />}
    </>
  );
}

/** W10.3: what a Fate would buy, with its own price and Chance. */
function ForFate({
  possibilities = [],
}: {
  readonly possibilities: readonly PossibilityView[] | undefined;
}): ReactNode {
  const words = useWords(promptWords);
  const { names } = useWastes();
  return possibilities.map((possibility) => (
    <div key={possibility.index} className="scene-fate">
      <p className="eyebrow">{words.fateOpens}</p>
      <p className="choice-title">{names.text(possibility.text)}</p>
      <p className="choice-notes">
        <Stakes {...possibility} fate={false} />
      </p>
    </div>
  ));
}

export function SceneCard({ me, prompt, answer }: Asked<'scene'>): ReactNode {
  const words = useWords(promptWords);
  const { names } = useWastes();
  const silent = prompt.dueAt !== null && prompt.standing?.kind === 'choose' ? prompt.standing.index : undefined;
  const { label, index } = fateWayOf(prompt, names.language);
  useEffect(() => {
    if (prompt.story) rememberStory(prompt.story, MOST_FAMILIAR);
  }, [prompt.story]);
  return (
    <Card
      className="scene"
      title={names.text(prompt.title)}
      icon={scroll}
      tone="ember"
      aside={<Due at={prompt.dueAt} />}
    >
      <p className="story scene-text">{typeset(names.text(prompt.text))}</p>
      <div className="stack-tight">
        {prompt.possibilities.map((possibility) => (
          <Choice
            key={possibility.index}
            title={names.text(possibility.text)}
            bar={possibility.bar}
            disabled={!!possibility.bar}
            onChoose={() => answer({ kind: 'choose', index: possibility.index })}
          >
            <Stakes {...possibility} />
            {possibility.index === silent && <Badge>{words.silent}</Badge>}
          </Choice>
        ))}
      </div>
      <ForFate possibilities={prompt.forFate} />
      {prompt.fate && (
        <FateButton
          me={me}
          use="possibility"
          label={label}
          suggested={prompt.forFate?.[0] && names.text(prompt.forFate[0].text)}
          onSpend={(text) => answer({ kind: 'fate', text, index })}
        >
          {prompt.forFate ? <ForFate possibilities={prompt.forFate} /> : <p>{words.anotherHint}</p>}
        </FateButton>
      )}
      {prompt.freeForm && <OwnWordsButton about={prompt.telling} answer={answer} />}
    </Card>
  );
}
