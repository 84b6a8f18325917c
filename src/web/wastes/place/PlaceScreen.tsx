import campfire from 'virtual:icon/campfire';
import chest from 'virtual:icon/chest';
import grass from 'virtual:icon/high-grass';
import hut from 'virtual:icon/hut';
import bag from 'virtual:icon/swap-bag';
import type { ReactNode } from 'react';
import { capitalised } from '../../../game/letters.ts';
import { formatPoint } from '../../../text/wastes/names.ts';
import { countsOf } from '../../../wastes/model/inventory.ts';
import { SLOTS } from '../../../wastes/model/orders.ts';
import type { Supplies } from '../../../wastes/rules/work/shelter.ts';
import { entryOf, terrainOf, WORKS } from '../../../wastes/ruleset/index.ts';
import type { PlaceView } from '../../../wastes/view/types.ts';
import { Badge, Button, Card, Gauge, Heading, Icon, RuleLink, useWords } from '../../kit/index.ts';
import { FireStrip } from '../parts/FireStrip.tsx';
import { actionIcon, STATE_ICONS } from '../parts/icons.ts';
import { itemIcon, structureIcon } from '../parts/thing-icons.ts';
import { WandererPicker } from '../parts/WandererPicker.tsx';
import { type Mine, usePlace, useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { PeopleHere } from './PeopleHere.tsx';
import { Prospects } from './Prospects.tsx';
import { placeWords } from './place.words.ts';
import { SettleButton } from './SettleButton.tsx';
import { PackCard, Things } from './Things.tsx';

const LOW_DAYS = 2;

function SuppliesLeft({ mouths, water, food, wood }: Supplies): ReactNode {
  const words = useWords(placeWords);
  const { days } = useWords(wastesWords);
  const kinds = [
    [words.water, STATE_ICONS.thirst, water, days],
    [words.food, itemIcon('meat'), food, days],
    [words.wood, itemIcon('wood'), wood, words.nights],
  ] as const;
  return (
    <div className="stack-tight">
      <p className="eyebrow">
        {words.supplies} · {words.mouths(mouths)}
      </p>
      <dl className="supplies">
        {kinds.map(([label, icon, left, count]) => (
          <div
            key={label}
            className={`tone-${left === 0 ? 'bad' : left !== null && left <= LOW_DAYS ? 'warn' : 'good'}`}
          >
            <dt>
              <Icon of={icon} /> {label}
            </dt>
            <dd>{left === null ? words.endless : count(left)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Structures({ site }: PlaceView): ReactNode {
  const words = useWords(placeWords);
  const { pack, names } = useWastes();
  const begun = [...new Set([...site.structures, ...Object.keys(site.works)])];
  if (!site.shelter && begun.length === 0) return null;
  return (
    <Card title={words.structures} icon={hut} aside={<RuleLink rule="W6.2" />}>
      {begun.length === 0 && <p className="muted">{words.noStructures}</p>}
      {begun.map((id) => {
        const { steps = 1, text } = entryOf(pack.structures, id) ?? {};
        const done = site.structures.includes(id);
        return (
          <div key={id} className="stack-tight">
            <Gauge
              label={capitalised(names.thing('structures', id))}
              icon={structureIcon(id)}
              value={done ? steps : (site.works[id] ?? 0)}
              max={steps}
              tone={done ? 'good' : 'ember'}
            />
            {text && <p className="muted small">{names.text(text)}</p>}
          </div>
        );
      })}
    </Card>
  );
}

function Land({ me, here }: Mine & { readonly here: PlaceView }): ReactNode {
  const words = useWords(placeWords);
  const { names } = useWastes();
  return (
    <Card title={words.land} icon={grass} aside={<RuleLink rule="W6.1" />}>
      {WORKS.map((work) => (
        <div key={work}>
          <p className="spread">
            <b>
              <Icon of={actionIcon(work)} tone="plain" /> {names.action(work)}
            </b>
            {here.wear[work] > 0 && <Badge tone="warn">{words.worn(here.wear[work])}</Badge>}
          </p>
          <p className="muted small">
            {me.options.finds[work].map((item) => names.item(item)).join(', ') || words.nothing}
          </p>
        </div>
      ))}
    </Card>
  );
}

/** Where a wanderer stands: its fire, its Shelter, its people, and what lies there. */
export function PlaceScreen({ me }: Mine): ReactNode {
  const words = useWords(placeWords);
  const common = useWords(wastesWords);
  const { view, pack, names, send } = useWastes();
  const here = usePlace(me.body.at);
  if (!here)
    return (
      <>
        <WandererPicker />
        <PackCard me={me} />
      </>
    );
  const { place, site, supplies } = here;
  const about =
    (place.landmark && entryOf(pack.landmarks, place.landmark)?.text) || terrainOf(names.ruleset, place.terrain).text;
  const facts = [
    site.shelter && common.shelter,
    site.shelter?.name && names.place(place),
    place.landmark && names.terrain(place.terrain),
    formatPoint(here.at),
  ];
  const now = Math.max(0, (SLOTS as readonly string[]).indexOf(view.hour));
  const pickUp = (): Promise<boolean> =>
    send({ type: 'move-items', wanderer: me.person.id, from: 'ground', to: 'pack', items: countsOf(site.ground) });
  return (
    <>
      <WandererPicker />
      <div className="day-banner">
        <div className="stack-tight">
          <Heading>{site.shelter?.name ?? names.place(place)}</Heading>
          <p className="eyebrow">{facts.filter(Boolean).join(' · ')}</p>
          {about && <p className="story muted">{names.text(about)}</p>}
        </div>
      </div>
      <div className="columns">
        <div className="stack">
          <Card title={common.fire} icon={campfire} aside={<RuleLink rule="W5.3" />}>
            {here.fire.length > 0 && <p className="muted small">{words.unfed}</p>}
            <FireStrip slots={[...SLOTS.slice(now), ...SLOTS.slice(0, now)]} phases={here.fire} />
            <SettleButton me={me} />
          </Card>
          {supplies && (
            <Card title={words.store} icon={chest}>
              <SuppliesLeft {...supplies} />
              <Things me={me} stock={site.store} from="store" />
            </Card>
          )}
          {site.ground.length > 0 && (
            <Card title={words.ground} icon={bag}>
              <Things me={me} stock={site.ground} from="ground" />
              {view.can.handle && !me.body.death && <Button onClick={pickUp}>{words.takeAll}</Button>}
            </Card>
          )}
          <PackCard me={me} />
        </div>
        <div className="stack">
          <PeopleHere me={me} here={here} />
          <Structures {...here} />
          <Prospects me={me} />
          <Land me={me} here={here} />
        </div>
      </div>
    </>
  );
}
