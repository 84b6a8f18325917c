import chest from 'virtual:icon/chest';
import type { ReactNode } from 'react';
import { unitsOf } from '../../../wastes/model/inventory.ts';
import type { Counts } from '../../../wastes/ruleset/index.ts';
import { Button, useWords } from '../../kit/index.ts';
import { type Mine, usePlace, useWastes } from '../use-wastes.ts';
import { placeWords } from './place.words.ts';

/** Puts `items` from the pack in the store at one tap, and says beforehand what they are. */
export function StowButton({ me, items }: Mine & { readonly items: Counts }): ReactNode {
  const words = useWords(placeWords);
  const { view, names, send } = useWastes();
  const shelter = usePlace(me.body.at)?.site.shelter;
  const counts = Object.entries(items);
  // A forecast comes a moment after the things have moved.
  const carried = counts.length > 0 && counts.every(([item, count]) => unitsOf(me.body.items, item) >= count);
  if (!shelter || !carried || !view.can.handle || me.body.death) return null;
  const stow = (): Promise<boolean> =>
    send({ type: 'move-items', wanderer: me.person.id, from: 'pack', to: 'store', items });
  return (
    <div className="stack-tight">
      <Button icon={chest} onClick={stow}>
        {words.stow}
      </Button>
      <p className="muted small">{words.stows(names.counts(items, 'acc'))}</p>
    </div>
  );
}
