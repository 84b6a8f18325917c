import friends from 'virtual:icon/three-friends';
import type { ReactNode } from 'react';
import type { RestingView, RestView } from '../../../feast/view-types.ts';
import { Card, RuleLink, Switch, useWords } from '../../kit/index.ts';
import { Forage } from '../party/Forage.tsx';
import { LastingTexts } from '../party/LastingTexts.tsx';
import { useFeast } from '../use-feast.ts';
import { restWords } from './rest.words.ts';

/** F9.2: all that a rest asks of those who keep their own sheets is who cooks, and who forages. */
export function OwnSheetsCard({ rest }: { readonly rest: RestView }): ReactNode {
  const words = useWords(restWords);
  const { cooking } = useFeast().view;
  return (
    <Card title={words.atTheFire} icon={friends} aside={<RuleLink rule="F9.2" />}>
      {cooking && (
        <ul className="list">
          {rest.resting.map((resting) => (
            <Resting key={resting.character} resting={resting} />
          ))}
        </ul>
      )}
      <p className="muted small">{cooking ? words.otherMovesOnPaper : words.movesOnPaper}</p>
    </Card>
  );
}

function Resting({ resting: { character: id, slots, canJoinPot } }: { readonly resting: RestingView }): ReactNode {
  const words = useWords(restWords);
  const { send, characterOf } = useFeast();
  const character = characterOf(id);
  if (!character) return null;
  const waiting = slots.find(({ move }) => move && !move.resolved)?.move;
  return (
    <li className="stack-tight">
      <Switch
        label={character.name}
        hint={slots.some(({ move }) => move?.resolved) ? words.cooksAgain : words.cooks}
        value={!!waiting}
        disabled={!character.mine || !(waiting || canJoinPot)}
        onChange={() =>
          send(
            waiting
              ? { type: 'choose-move', character: id, slot: waiting.slot, move: null }
              : { type: 'join-pot', characters: [id] },
          )
        }
      />
      <LastingTexts character={id} />
      {character.mine && <Forage forager={character} />}
    </li>
  );
}
