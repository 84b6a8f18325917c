import type { ReactNode } from 'react';
import { FEAR_DIE } from '../../../feast/model/numbers.ts';
import type { RestView } from '../../../feast/view-types.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import {
  ActionBar,
  Campfire,
  ConfirmButton,
  classes,
  Heading,
  Notice,
  RuleLink,
  SheetButton,
  Switch,
  useWords,
} from '../../kit/index.ts';
import { UndoButton } from '../journal/UndoButton.tsx';
import { RollButton } from '../parts/RollButton.tsx';
import { PartyTracks } from '../party/PartyTracks.tsx';
import { useNames } from '../pot/cooks.ts';
import { Pots } from '../pot/Pots.tsx';
import { Spoils } from '../spoils/Spoils.tsx';
import { useFeast } from '../use-feast.ts';
import { MovesCard } from './MovesCard.tsx';
import { OwnSheetsCard } from './OwnSheetsCard.tsx';
import { restWords } from './rest.words.ts';

interface Props {
  readonly rest: RestView;
}

export function RestScreen({ rest }: Props): ReactNode {
  const words = useWords(restWords);
  const { view, send, characterOf } = useFeast();
  const isMine = (id: string): number => Number(characterOf(id)?.mine);
  const resting = rest.resting.toSorted((a, b) => isMine(b.character) - isMine(a.character));
  const hasPots = view.cooking || rest.pots.length > 0;
  return (
    <>
      <RestHead rest={rest} />
      <div className={classes(hasPots ? 'feast-rest' : 'stack')}>
        {hasPots && <Pots rest={rest} />}
        <div className="feast-cards">
          {view.ownSheets ? (
            <OwnSheetsCard rest={rest} />
          ) : (
            resting.map((each) => <MovesCard key={each.character} rest={rest} resting={each} />)
          )}
          {(view.gm || view.portions.some(({ holder }) => holder === null)) && <Spoils />}
        </div>
      </div>
      {view.gm && (
        <div className="row">
          <PartyTracks />
          <ConfirmButton
            small
            variant="danger"
            label={words.interrupt}
            question={words.interruptQuestion[rest.length]}
            onConfirm={() => send({ type: 'interrupt-rest', length: rest.length })}
          />
        </div>
      )}
      {view.gm && <EndRest rest={rest} />}
    </>
  );
}

function RestHead({ rest }: Props): ReactNode {
  const words = useWords(restWords);
  const { rests } = useWords(feastTerms);
  const { view, send } = useFeast();
  const waiting = useNames()(rest.waitingOn);
  return (
    <div className="feast-rest-head">
      <Campfire phase={waiting || view.ownSheets ? 'burning' : 'smouldering'} size={64} />
      <div className="grow">
        <div className="row">
          <Heading>{rests[rest.length]}</Heading>
          <RuleLink rule={rest.length === 'long' ? 'F1.5' : 'F1.4'} />
        </div>
        <p className="muted small">
          {rest.cutShort && words.cutShort}{' '}
          {waiting ? words.waitingOn(waiting, rest.waitingOn.length) : view.ownSheets ? words.gmEnds : words.allDone}
        </p>
      </div>
      {view.plays && (
        <Switch label={words.ownDice} value={view.ownDice} onChange={(on) => send({ type: 'set-own-dice', on })} />
      )}
    </div>
  );
}

function EndRest({ rest }: Props): ReactNode {
  const words = useWords(restWords);
  const { view, send } = useFeast();
  const waiting = useNames()(rest.waitingOn);
  const end = (
    <RollButton
      wide
      variant="primary"
      label={words.end}
      sides={FEAR_DIE}
      onRoll={(face) => send({ type: 'end-rest', settle: true, face })}
    />
  );
  return (
    <ActionBar>
      <UndoButton />
      {waiting ? (
        <SheetButton wide label={words.end}>
          {() => (
            <>
              <p>{words.endQuestion(waiting)}</p>
              {!view.ownSheets && rest.pots.some(({ cooks }) => cooks.some(({ taken }) => !taken)) && (
                <p>{words.sparePoints}</p>
              )}
              {rest.nextPot && <Notice tone="warn">{words.coldPot}</Notice>}
              {end}
            </>
          )}
        </SheetButton>
      ) : (
        end
      )}
    </ActionBar>
  );
}
