import hooded from 'virtual:icon/cowled';
import type { ReactNode } from 'react';
import { Card, ConfirmButton, SheetButton, useWords } from '../../kit/index.ts';
import { StateGauges } from '../parts/StateGauges.tsx';
import { WandererPicker } from '../parts/WandererPicker.tsx';
import { PackCard } from '../place/Things.tsx';
import { type Mine, useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { Aims } from './Aims.tsx';
import { FateCard } from './FateCard.tsx';
import { LikenessForm, NewcomerButton } from './Newcomer.tsx';
import { Reputation } from './Reputation.tsx';
import { StandingCard } from './StandingCard.tsx';
import { wandererWords } from './wanderer.words.ts';

export function WandererScreen({ me }: Mine): ReactNode {
  const words = useWords(wandererWords);
  const common = useWords(wastesWords);
  const { send } = useWastes();
  const { id: wanderer, name, gender, about } = me.person;
  const edit = (
    <SheetButton small variant="quiet" label={words.edit} title={name}>
      {(close) => (
        <LikenessForm
          draftKey={`likeness:${wanderer}`}
          initial={{ name, gender, about }}
          submit={common.save}
          onSubmit={(likeness) => send({ type: 'describe', wanderer, ...likeness })}
          onDone={close}
        />
      )}
    </SheetButton>
  );
  return (
    <>
      <WandererPicker />
      <div key={wanderer} className="columns">
        <div className="stack">
          <Card title={name} icon={hooded} aside={edit}>
            {about && <p className="story muted">{about}</p>}
            <StateGauges states={me.body.states} />
            <Reputation me={me} />
          </Card>
          <PackCard me={me} />
          <FateCard me={me} />
        </div>
        <div className="stack">
          <Aims me={me} />
          <StandingCard me={me} />
          <NewcomerButton />
          <ConfirmButton
            variant="danger"
            label={words.leave}
            question={words.leaveAsk(name)}
            onConfirm={() => send({ type: 'remove', wanderer })}
          />
        </div>
      </div>
    </>
  );
}
