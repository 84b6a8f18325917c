import pot from 'virtual:icon/camp-cooking-pot';
import skull from 'virtual:icon/death-skull';
import hourglass from 'virtual:icon/hourglass';
import night from 'virtual:icon/night-sleep';
import boot from 'virtual:icon/walking-boot';
import type { ReactNode } from 'react';
import { MAX_FEAR } from '../../../feast/model/numbers.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { Badge, Button, Card, ConfirmButton, RuleLink, useWords } from '../../kit/index.ts';
import { UndoButton } from '../journal/UndoButton.tsx';
import { Counter } from '../parts/Counter.tsx';
import { TierChips } from '../parts/TierChips.tsx';
import { PartyTracks } from '../party/PartyTracks.tsx';
import { useFeast } from '../use-feast.ts';
import { restWords } from './rest.words.ts';

/** Between rests: how the party stands, and the game master's way into a rest. */
export function CampStatus(): ReactNode {
  const words = useWords(restWords);
  const { rests } = useWords(feastTerms);
  const { view, send } = useFeast();
  const beginShort = (): Promise<boolean> => send({ type: 'begin-rest', length: 'short', waive: view.longRestDue });
  return (
    <Card title={words.onTheRoad} icon={boot} aside={<UndoButton />}>
      <p className="story">
        {view.cooking ? words.mustCook : words.hasFood} <RuleLink rule={view.cooking ? 'F2.2' : 'F2.1'} />
      </p>
      <div className="row">
        <Badge>{words.tier(view.tier)}</Badge>
        <Badge tone={view.longRestDue ? 'warn' : 'plain'}>{words.shortRests(view.shortRests)}</Badge>
      </div>
      <Counter
        label={words.fear}
        icon={skull}
        tone="plum"
        value={view.fear}
        max={MAX_FEAR}
        onStep={view.gm ? (_, fear) => send({ type: 'correct-table', fear }) : undefined}
      />
      <PartyTracks />
      {view.gm ? (
        <div className="feast-pair">
          {view.longRestDue ? (
            <ConfirmButton icon={hourglass} label={rests.short} question={words.waive} onConfirm={beginShort} />
          ) : (
            <Button icon={hourglass} variant="primary" onClick={beginShort}>
              {rests.short}
            </Button>
          )}
          <Button icon={night} variant="primary" onClick={() => send({ type: 'begin-rest', length: 'long' })}>
            {rests.long}
          </Button>
        </div>
      ) : (
        <p className="muted small">{words.gmBegins}</p>
      )}
      {view.gm && view.ownSheets && <TierChips />}
      {view.gm && !view.cooking && (
        <Button icon={pot} onClick={() => send({ type: 'set-cooking', on: true })}>
          {words.foodRanOut}
        </Button>
      )}
    </Card>
  );
}
