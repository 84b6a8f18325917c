import './prompts.css';
import skull from 'virtual:icon/death-skull';
import type { ReactNode } from 'react';
import { promptWords, wordBlow } from '../../../text/wastes/prompts.ts';
import type { Answer } from '../../../wastes/model/prompts.ts';
import type { PromptView } from '../../../wastes/view/types.ts';
import { Button, Card, Die, RuleLink, useWords } from '../../kit/index.ts';
import { Due } from '../parts/Due.tsx';
import { FateButton } from '../parts/FateButton.tsx';
import { MOVE_ICONS, STATE_ICONS } from '../parts/icons.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import type { Asked } from './asked.ts';
import { MoveCard, ToldMoveCard } from './MoveCard.tsx';
import { SceneCard } from './SceneCard.tsx';
import { WoundGauge } from './WoundGauge.tsx';

function BlowCard({ me, prompt, answer }: Asked<'blow'>): ReactNode {
  const words = useWords(promptWords);
  const { view, names, send } = useWastes();
  const { use } = prompt;
  const battle = view.battles.find(({ id }) => id === prompt.battle);
  const { id: wanderer, standing } = me.person;
  const stopAsking = async (): Promise<boolean> =>
    (await send({ type: 'set-standing', wanderer, tactics: { ...standing.tactics, offers: 'grave' } })) &&
    answer({ kind: 'accept' });
  return (
    <Card
      title={words[use]}
      icon={use === 'worsen' ? MOVE_ICONS.strike : STATE_ICONS.wounds}
      tone={use === 'worsen' ? 'good' : 'bad'}
      aside={<Due at={prompt.dueAt} />}
    >
      {battle && <WoundGauge battle={battle} id={prompt.on} next={prompt.leaves} />}
      <p className="story">
        {wordBlow(prompt, names.language)} <RuleLink rule="W10.4" />
      </p>
      <Button variant="primary" onClick={() => answer({ kind: 'accept' })}>
        {words.accept}
      </Button>
      {prompt.fate && (
        <FateButton
          me={me}
          use={use}
          label={words[`${use}Fate`]}
          suggested={words.fateTold[use]}
          onSpend={(text) => answer({ kind: 'fate', text })}
        />
      )}
      {standing.tactics.offers === 'all' && (
        <Button variant="quiet" small onClick={stopAsking}>
          {words.onlyGrave}
        </Button>
      )}
    </Card>
  );
}

function DeathCard({ me, prompt, answer }: Asked<'death'>): ReactNode {
  const words = useWords(promptWords);
  const { names } = useWastes();
  const fatal = prompt.result === 'dead';
  return (
    <Card title={words.death} icon={skull} tone="bad" aside={<Due at={prompt.dueAt} />}>
      <div className="center">
        <Die sides={6} face={prompt.face} size={88} tone="bad" state={fatal ? 'matched' : undefined} tumble />
      </div>
      <p className="story center">
        {words[prompt.result](names.state(prompt.cause))} <RuleLink rule="W2.5" />
      </p>
      {prompt.fate && (
        <FateButton
          me={me}
          use="ignore-death"
          primary={fatal}
          label={words.deathFate}
          suggested={words.fateTold.death}
          onSpend={(text) => answer({ kind: 'fate', text })}
        />
      )}
      <Button variant={fatal ? 'danger' : 'primary'} onClick={() => answer({ kind: 'accept' })}>
        {fatal ? words.acceptDeath : words.accept}
      </Button>
    </Card>
  );
}

/** A question that the day has stopped to ask a wanderer. The Guide's own questions are on the desk. */
export function PromptCard({ me, prompt }: Mine & { readonly prompt: PromptView }): ReactNode {
  const { view, send } = useWastes();
  const shared = {
    me,
    answer: (answer: Answer) => send({ type: 'answer', prompt: prompt.id, wanderer: me.person.id, answer }),
  };
  switch (prompt.kind) {
    case 'scene':
      return <SceneCard prompt={prompt} {...shared} />;
    case 'move': {
      const battle = view.battles.find(({ id }) => id === prompt.battle);
      return battle?.told ? (
        <ToldMoveCard {...{ battle, prompt, ...shared }} />
      ) : (
        <MoveCard prompt={prompt} {...shared} />
      );
    }
    case 'blow':
      return <BlowCard prompt={prompt} {...shared} />;
    case 'death':
      return <DeathCard prompt={prompt} {...shared} />;
    default:
      return null;
  }
}
