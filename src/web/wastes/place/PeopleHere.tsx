import meeples from 'virtual:icon/meeple-group';
import type { ReactNode } from 'react';
import { raisedStates } from '../../../wastes/rules/states.ts';
import type { PlaceView } from '../../../wastes/view/types.ts';
import { Badge, Button, Card, toast, useWords } from '../../kit/index.ts';
import { SettlerTraits } from '../parts/SettlerTraits.tsx';
import { StageBadge } from '../parts/StageBadge.tsx';
import { type Mine, useWastes } from '../use-wastes.ts';
import { placeWords } from './place.words.ts';

export function PeopleHere({ me, here }: Mine & { readonly here: PlaceView }): ReactNode {
  const words = useWords(placeWords);
  const { view, names, send } = useWastes();
  const wanderer = me.person.id;
  const others = view.roster.filter(
    ({ id }) => id !== wanderer && (here.present.includes(id) || here.residents.includes(id)),
  );
  const showMap = async (to: string): Promise<unknown> =>
    (await send({ type: 'share-map', wanderer, to })) && toast(words.shown);
  if (others.length + here.settlers.length === 0) return null;
  return (
    <Card title={words.people} icon={meeples}>
      <ul className="list">
        {others.map(({ id, name, about, sight }) => (
          <li key={id} className="stack-tight">
            <div className="spread">
              <b className="story grow">{name}</b>
              {!here.present.includes(id) ? (
                <Badge>{words.away}</Badge>
              ) : (
                view.can.handle && (
                  <Button small onClick={() => showMap(id)}>
                    {words.showMap}
                  </Button>
                )
              )}
            </div>
            {about && <p className="muted small">{about}</p>}
            <p className="row day-facts">
              {raisedStates(names.ruleset, sight?.states ?? {}).map(({ state, stage }) => (
                <StageBadge key={state.id} state={state} stage={stage} />
              ))}
            </p>
          </li>
        ))}
        {here.settlers.map(({ id, name, gender, master, want, obedient, entry, character }) => (
          <li key={id} className="spread">
            <div className="grow">
              <p className="story">{names.text(name)}</p>
              <p className="muted small">{words.settler(names.who(master).name, gender)}</p>
              <SettlerTraits portrait entry={entry} character={character} />
            </div>
            {want > 0 && <Badge tone={obedient ? 'warn' : 'bad'}>{obedient ? words.wanting : words.disobeys}</Badge>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
