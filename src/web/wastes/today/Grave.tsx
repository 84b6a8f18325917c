import tombstone from 'virtual:icon/tombstone';
import type { ReactNode } from 'react';
import { wordDeath } from '../../../text/wastes/report/camp.ts';
import type { Death } from '../../../wastes/model/campaign.ts';
import { Button, Card, LinkButton, RuleLink, useWords } from '../../kit/index.ts';
import { FateButton } from '../parts/FateButton.tsx';
import { type Mine, useWastes } from '../use-wastes.ts';
import { NewcomerButton } from '../wanderer/Newcomer.tsx';
import { todayWords } from './today.words.ts';

export function Grave({ me, death }: Mine & { readonly death: Death }): ReactNode {
  const words = useWords(todayWords);
  const { view, names, send } = useWastes();
  const { id: wanderer, name } = me.person;
  const nobodyAwaited = !view.roster.some(({ awaited }) => awaited);
  return (
    <Card title={words.dead(name, death.day)} icon={tombstone} tone="plain">
      <p className="story">{wordDeath(wanderer, death.cause, names)}</p>
      {death.returnsOn !== null ? (
        <>
          <p>
            {words.returns(death.returnsOn)} <RuleLink rule="W10.4" />
          </p>
          {view.can.resolve && nobodyAwaited && (
            <Button variant="primary" onClick={() => send({ type: 'resolve-day', day: view.day })}>
              {words.letDayPass}
            </Button>
          )}
        </>
      ) : (
        <>
          {me.fate.rebirth ? (
            <FateButton
              me={me}
              use="rebirth"
              primary
              label={words.rebirth}
              onSpend={(text) => send({ type: 'spend-fate', wanderer, use: 'rebirth', text })}
            >
              <p>{words.rebirthHint}</p>
            </FateButton>
          ) : (
            me.body.fate === 0 && <p>{words.noFate}</p>
          )}
          <LinkButton to="/chronicle" variant={me.fate.rebirth ? undefined : 'primary'}>
            {words.readChronicle}
          </LinkButton>
          <NewcomerButton />
        </>
      )}
    </Card>
  );
}
