import type { ReactNode } from 'react';
import { EFFORTS, ITEM_PROPERTIES, type Possibility } from '../../../../wastes/ruleset/index.ts';
import { type Option, Select, Switch, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, labelled } from '../fields/options.ts';
import { ItemTally, StateTally } from '../fields/Tally.tsx';
import { TextBox } from '../fields/TextBox.tsx';
import { MemoryFields } from './MemoryFields.tsx';
import { OutcomeFields } from './OutcomeFields.tsx';
import { storyWords } from './stories.words.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const NONE = '-';

export interface PossibilityFieldsProps extends Editing<Possibility> {
  readonly sequels?: readonly Option<string>[];
}

export function PossibilityFields({ value, onChange, sequels }: PossibilityFieldsProps): ReactNode {
  const words = useWords(storyWords);
  const { terms } = useWastes().names;
  const change = (part: Partial<Possibility>): void => onChange({ ...value, ...part });
  const need = (part: Possibility['needs']): void => change({ needs: { ...value.needs, ...part } });
  const [first = 0, second = 0] = [value.chance ?? []].flat();
  const roll = (one: number, other: number): void =>
    change(one === 0 ? { chance: undefined, failure: undefined } : { chance: other === 0 ? one : [one, other] });
  const chances = [
    { value: 0, label: words.noRoll },
    ...FACES.map((face) => ({ value: face, label: words.chance(face) })),
  ];
  const none = { value: NONE, label: words.nothing } as const;
  return (
    <>
      <TextBox line required label={words.deed} value={value.text} onChange={(text) => change({ text })} />
      <details>
        <summary>{words.terms}</summary>
        <div className="stack">
          <Select label={words.roll} options={chances} value={first} onChange={(face) => roll(face, second)} />
          {first > 0 && (
            <Select label={words.secondRoll} options={chances} value={second} onChange={(face) => roll(first, face)} />
          )}
          <Select
            label={words.action}
            options={[none, ...labelled(EFFORTS, terms.efforts)]}
            value={value.action ?? NONE}
            onChange={(action) => change({ action: action === NONE ? undefined : action })}
          />
          <ItemTally label={words.spend} value={value.spend} onChange={(spend) => change({ spend })} />
          <ItemTally label={words.needsItems} value={value.needs?.items} onChange={(items) => need({ items })} />
          <Select
            label={words.needsKind}
            options={[none, ...labelled(ITEM_PROPERTIES, terms.properties)]}
            value={value.needs?.property ?? NONE}
            onChange={(property) => need({ property: property === NONE ? undefined : property })}
          />
          <StateTally
            label={words.atLeast}
            value={value.needs?.atLeast ?? {}}
            onChange={(atLeast) => need({ atLeast })}
          />
          <StateTally label={words.atMost} value={value.needs?.atMost ?? {}} onChange={(atMost) => need({ atMost })} />
          <Switch label={words.bold} value={!!value.bold} onChange={(bold) => change({ bold })} />
          <Switch label={words.fate} value={!!value.fate} onChange={(fate) => change({ fate })} />
          <MemoryFields value={value.needs ?? {}} onChange={need} />
        </div>
      </details>
      <OutcomeFields
        label={first > 0 ? words.success : words.outcome}
        sequels={sequels}
        value={value.outcome}
        onChange={(outcome) => change({ outcome })}
      />
      {first > 0 && (
        <fieldset className="stack desk-branch tone-bad">
          <legend>{words.failure}</legend>
          <OutcomeFields
            label={words.outcome}
            sequels={sequels}
            value={value.failure ?? {}}
            onChange={(failure) => change({ failure })}
          />
        </fieldset>
      )}
    </>
  );
}
