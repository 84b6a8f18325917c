import { type ReactNode, useState } from 'react';
import { capitalised } from '../../../game/letters.ts';
import { formatNumber } from '../../../text/phrases.ts';
import { signed } from '../../../text/wastes/names.ts';
import type { Stock } from '../../../wastes/model/campaign.ts';
import type { CommandOf } from '../../../wastes/model/commands.ts';
import { unitsIn } from '../../../wastes/model/inventory.ts';
import { SPOILS_AFTER_DAYS } from '../../../wastes/rules/meals.ts';
import { entryOf, WEIGHT_UNIT, WORKS } from '../../../wastes/ruleset/index.ts';
import { Badge, Button, Icon, RuleLink, Sheet, Stepper, useWords } from '../../kit/index.ts';
import { itemIcon } from '../parts/thing-icons.ts';
import { type Mine, usePlace, useWastes } from '../use-wastes.ts';
import { placeWords } from './place.words.ts';

export type Heap = CommandOf<'move-items'>['from'];

export interface ItemSheetProps extends Mine {
  readonly item: string;
  readonly lots: Stock;
  readonly from: Heap;
  readonly onClose: () => void;
}

/** What a thing is, and where it can be put. */
export function ItemSheet({ me, item, lots, from, onClose }: ItemSheetProps): ReactNode {
  const words = useWords(placeWords);
  const { view, pack, names, send } = useWastes();
  const here = usePlace(me.body.at);
  const [wanted, setWanted] = useState(1);
  const wanderer = me.person.id;
  const kind = entryOf(pack.items, item);
  const count = unitsIn(lots);
  const moved = Math.min(wanted, count);
  const others = from === 'pack' ? (here?.present ?? []).filter((id) => id !== wanderer) : [];
  const targets = [
    { to: 'pack', label: words.take },
    ...(here?.site.shelter ? [{ to: 'store', label: words.put }] : []),
    ...others.map((to) => ({ to, label: words.give(names.who(to).name) })),
    { to: 'ground', label: words.drop },
  ].filter(({ to }) => to !== from);
  const move = async (to: string): Promise<unknown> =>
    (await send({ type: 'move-items', wanderer, from, to, items: { [item]: moved } })) && onClose();
  return (
    <Sheet title={capitalised(names.counted(item, count))} onClose={onClose}>
      <div className="spread">
        <p className="story grow">{kind?.text && names.text(kind.text)}</p>
        <Icon of={itemIcon(item)} size={56} tone="ember" />
      </div>
      {kind?.food?.spoilsInto &&
        lots.map(
          ({ got, count: units }) =>
            got !== undefined && (
              <p key={got} className="small">
                {words.spoils(names.counted(item, units), got + SPOILS_AFTER_DAYS)} <RuleLink rule="W5.8" />
              </p>
            ),
        )}
      {kind && (
        <p className="row day-facts">
          <Badge>{words.weight(formatNumber(kind.weight / WEIGHT_UNIT, names.language))}</Badge>
          {!!kind.weapon && <Badge tone="bad">{words.weapon(signed(kind.weapon))}</Badge>}
          {kind.thrown !== undefined && <Badge tone="bad">{words.thrown(signed(kind.thrown))}</Badge>}
          {WORKS.map(
            (work) =>
              kind.tool?.[work] && (
                <Badge key={work} tone="good">
                  {names.action(work)} {signed(kind.tool[work])}
                </Badge>
              ),
          )}
        </p>
      )}
      {!view.can.handle && <p className="muted small">{words.busy}</p>}
      {view.can.handle && !me.body.death && (
        <>
          {count > 1 && (
            <div className="row how-many">
              <Stepper label={words.howMany} min={1} max={count} value={moved} onChange={setWanted} />
              <Button disabled={moved === count} onClick={() => setWanted(count)}>
                {words.all(count)}
              </Button>
            </div>
          )}
          {targets.map(({ to, label }) => (
            <Button
              key={to}
              variant={to === 'pack' || (to === 'store' && from === 'pack') ? 'primary' : undefined}
              onClick={() => move(to)}
            >
              {label}
            </Button>
          ))}
        </>
      )}
    </Sheet>
  );
}
