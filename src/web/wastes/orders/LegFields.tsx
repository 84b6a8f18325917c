import compass from 'virtual:icon/compass';
import type { ReactNode } from 'react';
import { wordBar } from '../../../text/wastes/refusals.ts';
import { DIRECTIONS, keyOf, stepFrom } from '../../../wastes/model/grid.ts';
import { Chips, Icon, Notice, RuleLink, Switch, useWords } from '../../kit/index.ts';
import { LoadLine } from '../parts/LoadLine.tsx';
import { useWastes } from '../use-wastes.ts';
import { FateField } from './FateField.tsx';
import { ordersWords } from './orders.words.ts';
import type { SheetPart } from './sheet-part.ts';

export function LegFields({ me, sheet, onChange }: SheetPart): ReactNode {
  const words = useWords(ordersWords);
  const { names } = useWastes();
  const { leg, double } = me.options;
  const bar = leg ?? (sheet.double ? double : null);
  const ways = DIRECTIONS.map((value) => {
    const place = me.nearby[keyOf(stepFrom(me.body.at, value))];
    return {
      value,
      label: words.toward(names.terms.directions[value]),
      hint: place ? names.place(place) : words.unseen,
    };
  });
  return (
    <>
      <div className="compass-rose">
        <Chips
          label={words.way}
          hideLabel
          options={ways}
          value={sheet.leg}
          onChange={(way) => onChange({ ...sheet, leg: way })}
        />
        <Icon of={compass} tone="plain" size={32} />
      </div>
      <Switch
        label={words.double}
        hint={words.doubleHint}
        value={!!sheet.double}
        onChange={(on) => onChange({ ...sheet, double: on || undefined, fate: undefined })}
      />
      <LoadLine me={me} />
      {bar && (
        <Notice tone="warn">
          {wordBar(bar, names)} <RuleLink rule={bar.rule} />
        </Notice>
      )}
      {(sheet.fate !== undefined || (sheet.double && me.options.doubleFate)) && (
        <FateField
          label={words.withFate}
          hint={words.withFateHint}
          value={sheet.fate}
          onChange={(fate) => onChange({ ...sheet, fate })}
        />
      )}
    </>
  );
}
