import type { ReactNode } from 'react';
import { formatNumber } from '../../../../text/phrases.ts';
import { type Item, WEIGHT_UNIT, WORKS } from '../../../../wastes/ruleset/index.ts';
import { Chips, MultiChips, Stepper, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, labelled, orNothing } from '../fields/options.ts';
import { StateTally } from '../fields/Tally.tsx';
import { NounFields } from './NounFields.tsx';
import { workshopWords } from './workshop.words.ts';

const FLAGS = ['iron', 'warm', 'water', 'medicine', 'bandage', 'compass', 'spyglass'] as const;
const BONUSES = ['weapon', 'thrown', 'entangles'] as const;
const MOST_WEIGHT = 3000;
/** After the standard foods, in the meal that needs no order (W3.6). */
const MEAL_ORDER = 50;

export function ItemFields({ value, onChange }: Editing<Item>): ReactNode {
  const words = useWords(workshopWords);
  const { names } = useWastes();
  const change = (part: Partial<Item>): void => onChange({ ...value, ...part });
  const units = (weight: number): string => words.inUnits(formatNumber(weight / WEIGHT_UNIT, names.language));
  const { food } = value;
  return (
    <>
      <NounFields value={value} onChange={change} />
      <Stepper
        label={words.weight}
        hint={units(value.weight)}
        max={MOST_WEIGHT}
        value={value.weight}
        onChange={(weight) => change({ weight })}
      />
      <StateTally
        signed
        label={words.changes}
        value={value.changes ?? {}}
        onChange={(changes) => change({ changes })}
      />
      <Chips
        label={words.fuel}
        options={labelled(['no', 'dry', 'damp'] as const, words.fuels)}
        value={value.fuel ?? 'no'}
        onChange={(fuel) => change({ fuel: fuel === 'no' ? undefined : fuel })}
      />
      <Chips
        label={words.food}
        options={labelled(['no', 'ready', 'raw'] as const, words.foods)}
        value={food ? (food.raw ? 'raw' : 'ready') : 'no'}
        onChange={(kind) =>
          change({ food: kind === 'no' ? undefined : { order: MEAL_ORDER, ...food, raw: kind === 'raw' } })
        }
      />
      <Chips
        label={words.light}
        options={labelled(['no', 'spent', 'lasting'] as const, words.lights)}
        value={value.light ?? 'no'}
        onChange={(light) => change({ light: light === 'no' ? undefined : light })}
      />
      <MultiChips
        label={words.servesAs}
        options={labelled(FLAGS, names.terms.properties)}
        value={FLAGS.filter((flag) => value[flag])}
        onChange={(flags) => change(Object.fromEntries(FLAGS.map((flag) => [flag, flags.includes(flag) || undefined])))}
      />
      <details>
        <summary>{words.inBattleAndWork}</summary>
        <div className="stack">
          {BONUSES.map((bonus) => (
            <Stepper
              key={bonus}
              label={words.bonuses[bonus]}
              max={6}
              value={value[bonus] ?? 0}
              onChange={(by) => change({ [bonus]: by || undefined })}
            />
          ))}
          {WORKS.map((work) => (
            <Stepper
              key={work}
              label={words.bonusTo(names.action(work))}
              max={6}
              value={value.tool?.[work] ?? 0}
              onChange={(by) => change({ tool: orNothing({ ...value.tool, [work]: by || undefined }) })}
            />
          ))}
          <Stepper
            label={words.carries}
            hint={units(value.carries ?? 0)}
            max={MOST_WEIGHT}
            value={value.carries ?? 0}
            onChange={(carries) => change({ carries: carries || undefined })}
          />
        </div>
      </details>
    </>
  );
}
