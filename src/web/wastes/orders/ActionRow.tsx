import { type ReactNode, useState } from 'react';
import { wordAction } from '../../../text/wastes/orders.ts';
import { promptWords } from '../../../text/wastes/prompts.ts';
import { findsFor } from '../../../wastes/analysis/forecast/finds.ts';
import type { Action } from '../../../wastes/model/orders.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { Button, Icon, Select, SIGNS, Stepper, TextArea, useWords } from '../../kit/index.ts';
import { actionIcon } from '../parts/icons.ts';
import { useWastes } from '../use-wastes.ts';
import { ActionPicker, type ActionPickerProps } from './ActionPicker.tsx';
import { FateField } from './FateField.tsx';
import { ordersWords } from './orders.words.ts';
import { Pickings } from './Pickings.tsx';

export interface ActionRowProps
  extends Pick<ActionPickerProps, 'me' | 'title' | 'options' | 'slot' | 'settler' | 'sheet'> {
  /** What has taken this slot, so that its order will not be carried out. */
  readonly lost?: string | undefined;
  readonly action: Action;
  readonly onChange: (action: Action) => void;
  /** What is to be known of whoever does it. */
  readonly children?: ReactNode;
}

/** One Action of the day, the wanderer's own or a settler's, and whatever it takes. */
export function ActionRow({ action, lost, onChange, children, ...picker }: ActionRowProps): ReactNode {
  const words = useWords(ordersWords);
  const { names, pack } = useWastes();
  const [picking, setPicking] = useState(false);
  const { id, own } = action;
  const asks = useWords(promptWords);
  const { me, title, slot, settler, sheet, options } = picker;
  const seeks = id === 'gather' || id === 'extract';
  const finds = seeks ? findsFor(me, pack, id, sheet, slot) : [];
  // A thing that was chosen for another Place stays in sight, so that it can be changed.
  const astray = seeks && action.target !== undefined && !finds.includes(action.target) && action.target;
  const option = own === undefined ? options.find((each) => each.action === id) : me.options.own;
  const ordered = wordAction({ ...action, own: undefined }, names);
  const needsFate = slot && (action.fate !== undefined || option?.fate);
  return (
    <li className="stack-tight">
      <Button className="choice" icon={actionIcon(id)} aria-haspopup="dialog" onClick={() => setPicking(true)}>
        <span className="choice-text">
          <span className="eyebrow">{title}</span>
          <span className="choice-title">{lost ?? ordered}</span>
          {lost && <span className="choice-notes">{words.insteadOf(ordered)}</span>}
        </span>
        <span className="muted small">
          <Icon of={SIGNS.next} />
        </span>
      </Button>
      <div className="action-details">
        {children}
        {!lost && <Pickings me={me} action={id} sheet={sheet} by={slot ?? settler} />}
        {!lost && (finds.length > 1 || astray) && (
          <Select
            label={words.sought}
            value={action.target ?? ''}
            onChange={(target) => onChange({ ...action, target: target || undefined })}
            options={[
              { value: '', label: words.anything },
              ...finds.map((value) => ({ value, label: names.item(value) })),
              ...(astray ? [{ value: astray, label: words.notThere(names.item(astray)) }] : []),
            ]}
          />
        )}
        {own !== undefined && (
          <TextArea
            label={slot ? asks.ownLabel : asks.settlerLabel}
            hint={asks.sheetHint}
            value={own}
            onChange={(text) => onChange({ ...action, own: text })}
            required
            maxLength={LIMITS.prose}
          />
        )}
        {id === 'kindle' && (
          <Stepper
            label={words.wood}
            min={1}
            value={action.wood ?? 1}
            onChange={(wood) => onChange({ ...action, wood })}
          />
        )}
        {needsFate && (
          <FateField
            label={words.withFate}
            hint={words.withFateHint}
            value={action.fate}
            onChange={(fate) => onChange({ ...action, fate })}
          />
        )}
      </div>
      {picking && <ActionPicker {...picker} current={id} onPick={onChange} onClose={() => setPicking(false)} />}
    </li>
  );
}
