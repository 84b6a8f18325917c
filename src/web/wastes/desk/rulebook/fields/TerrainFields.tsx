import type { ReactNode } from 'react';
import { wordFind } from '../../../../../text/wastes/rules/terrain-text.ts';
import { type Terrain, WORKS, type WorkTable } from '../../../../../wastes/ruleset/index.ts';
import { Stepper, Switch, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import type { Editing } from '../../fields/options.ts';
import { ItemTally, StateTally } from '../../fields/Tally.tsx';
import { TextBox } from '../../fields/TextBox.tsx';
import { ChanceField } from './ChanceField.tsx';
import { Clauses } from './Clauses.tsx';
import { fieldWords } from './fields.words.ts';

const MOST_FINDS = 20;

function WorkTableFields({ label, value, onChange }: Editing<WorkTable> & { readonly label: string }): ReactNode {
  const words = useWords(fieldWords);
  const { names } = useWastes();
  return (
    <details>
      <summary>{value.finds.length > 0 ? label : words.nothingFrom(label)}</summary>
      <div className="stack">
        <Clauses<WorkTable['finds'][number]>
          label={words.finds}
          hint={words.findsHint}
          value={value.finds}
          onChange={(finds) => onChange({ ...value, finds })}
          sentence={(find) => wordFind(find, names)}
          blanks={{ [words.addFind]: { from: 4, items: {} } }}
          most={MOST_FINDS}
        >
          {(find, set) => (
            <>
              <Stepper label={words.fromTotal} min={-9} max={20} value={find.from} onChange={(from) => set({ from })} />
              <ItemTally label={words.found} value={find.items} onChange={(items) => set({ items })} />
            </>
          )}
        </Clauses>
        <ChanceField
          label={words.workBattle}
          none={words.never}
          value={value.battle}
          onChange={(battle) => onChange({ ...value, battle })}
        />
      </div>
    </details>
  );
}

export function TerrainFields({ value, onChange }: Editing<Terrain>): ReactNode {
  const words = useWords(fieldWords);
  const { names } = useWastes();
  const change = (part: Partial<Terrain>): void => onChange({ ...value, ...part });
  return (
    <>
      <TextBox line required label={words.name} value={value.name} onChange={(name) => change({ name })} />
      <StateTally signed label={words.leg} value={value.leg ?? {}} onChange={(leg) => change({ leg })} />
      <Switch label={words.cold} value={!!value.cold} onChange={(cold) => change({ cold })} />
      <div>
        {WORKS.map((work) => (
          <WorkTableFields
            key={work}
            label={names.action(work)}
            value={value.work[work] ?? { finds: [] }}
            onChange={(table) => change({ work: { ...value.work, [work]: table } })}
          />
        ))}
      </div>
      <Stepper
        label={words.recoveryDays}
        hint={words.recoveryHint}
        min={1}
        max={99}
        value={value.recoveryDays}
        onChange={(recoveryDays) => change({ recoveryDays })}
      />
      <Stepper
        label={words.hardCamp}
        max={100}
        value={value.hardCampPercent}
        onChange={(hardCampPercent) => change({ hardCampPercent })}
      />
      <TextBox label={words.description} value={value.text} onChange={(text) => change({ text })} />
    </>
  );
}
