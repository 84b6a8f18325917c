import './place.css';
import knapsack from 'virtual:icon/knapsack';
import { type ReactNode, useState } from 'react';
import type { Stock } from '../../../wastes/model/campaign.ts';
import { countsOf } from '../../../wastes/model/inventory.ts';
import { spareOf } from '../../../wastes/rules/work/stowing.ts';
import { Button, Card, useWords } from '../../kit/index.ts';
import { LoadLine } from '../parts/LoadLine.tsx';
import { itemIcon } from '../parts/thing-icons.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { type Heap, ItemSheet } from './ItemSheet.tsx';
import { placeWords } from './place.words.ts';
import { StowButton } from './StowButton.tsx';

export function Things({ me, stock, from }: Mine & { readonly stock: Stock; readonly from: Heap }): ReactNode {
  const words = useWords(placeWords);
  const { names } = useWastes();
  const [opened, open] = useState<string>();
  const counts = Object.entries(countsOf(stock));
  const lots = stock.filter(({ item }) => item === opened);
  if (counts.length === 0) return <p className="muted">{words.empty}</p>;
  return (
    <>
      <ul className="plain things">
        {counts.map(([item, count]) => (
          <li key={item}>
            <Button className="thing" icon={itemIcon(item)} aria-haspopup="dialog" onClick={() => open(item)}>
              <span>{names.item(item)}</span> <span className="number thing-count">{count}</span>
            </Button>
          </li>
        ))}
      </ul>
      {opened && lots.length > 0 && (
        <ItemSheet me={me} item={opened} lots={lots} from={from} onClose={() => open(undefined)} />
      )}
    </>
  );
}

export function PackCard({ me }: Mine): ReactNode {
  const words = useWords(placeWords);
  const { pack } = useWastes();
  return (
    <Card title={words.pack} icon={knapsack}>
      <Things me={me} stock={me.body.items} from="pack" />
      <LoadLine me={me} />
      <StowButton me={me} items={spareOf(me.body.items, pack)} />
    </Card>
  );
}
