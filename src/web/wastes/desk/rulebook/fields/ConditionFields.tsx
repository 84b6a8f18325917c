import type { ReactNode } from 'react';
import { capitalised } from '../../../../../game/letters.ts';
import { wordConditions } from '../../../../../text/wastes/rules/condition-text.ts';
import { type DayConditions, ITEM_PROPERTIES } from '../../../../../wastes/ruleset/index.ts';
import { IconButton, MultiChips, Select, SIGNS, Stepper, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import { labelled, optionsOf } from '../../fields/options.ts';
import { ItemTally } from '../../fields/Tally.tsx';
import { fieldWords } from './fields.words.ts';
import { ruleOptions } from './rule-options.ts';
import { StagePicks } from './StagePicks.tsx';

type Key = keyof DayConditions;

const eitherWay = (...keys: Key[]): DayConditions[] => keys.flatMap((key) => [{ [key]: true }, { [key]: false }]);

/** Each condition as it is when it has just been added. */
const OF_THE_MOMENT: readonly DayConditions[] = [
  ...[{ items: {} }, { atLeast: {} }, { atMost: {} }, { terrain: [] }],
  ...eitherWay('water', 'fire', 'shelter'),
  ...[
    { property: 'iron' as const },
    { structures: [] },
    { settlers: 1 },
    { distance: 1 },
    { fromDay: 1 },
    { toDay: 1 },
  ],
];
const OF_THE_DAY: readonly DayConditions[] = [
  ...eitherWay('nightFire', 'blaze', 'slept', 'exposed', 'leg'),
  ...[{ did: [] }, { calm: 3 }],
];

const MOST = { settlers: 99, distance: 9999, fromDay: 9999, toDay: 9999, calm: 3 } as const;

export interface ConditionFieldsProps {
  readonly label: string;
  readonly value: DayConditions | undefined;
  readonly onChange: (value: DayConditions) => void;
  /** They are judged at the day's end, and so may ask how the day went. */
  readonly ofTheDay?: boolean;
}

/** All of them must hold. One that is only true or false is picked as the very words that the rule will have. */
export function ConditionFields({ label, value = {}, onChange, ofTheDay }: ConditionFieldsProps): ReactNode {
  const words = useWords(fieldWords);
  const { names } = useWastes();
  const change = (part: DayConditions): void => onChange({ ...value, ...part });
  const titles: Partial<Record<Key, string>> = words.conditions;
  const titleOf = (key: Key, within: DayConditions): string =>
    titles[key] ?? capitalised(wordConditions({ [key]: within[key] }, names));

  const fieldOf = (key: Key, title: string): ReactNode => {
    switch (key) {
      case 'items':
        return <ItemTally label={title} value={value.items} onChange={(items) => change({ items })} />;
      case 'atLeast':
      case 'atMost':
        return <StagePicks label={title} value={value[key] ?? {}} onChange={(stages) => change({ [key]: stages })} />;
      case 'terrain':
      case 'did':
      case 'structures': {
        const options =
          key === 'structures' ? optionsOf(key, names) : ruleOptions(key === 'did' ? 'actions' : 'terrains', names);
        return (
          <MultiChips
            label={title}
            options={options}
            value={value[key] ?? []}
            onChange={(ids) => change({ [key]: ids })}
          />
        );
      }
      case 'property':
        return (
          <Select
            label={title}
            options={labelled(ITEM_PROPERTIES, names.terms.properties)}
            value={value.property ?? 'iron'}
            onChange={(property) => change({ property })}
          />
        );
      case 'settlers':
      case 'distance':
      case 'fromDay':
      case 'toDay':
      case 'calm':
        return (
          <Stepper
            label={title}
            min={1}
            max={MOST[key]}
            value={value[key] ?? 1}
            onChange={(to) => change({ [key]: to })}
          />
        );
      default:
        return <p className="field-label">{title}</p>;
    }
  };

  const offered = [...(ofTheDay ? OF_THE_DAY : []), ...OF_THE_MOMENT].flatMap((blank) =>
    (Object.keys(blank) as Key[]).flatMap((key) =>
      value[key] === undefined ? [{ value: JSON.stringify(blank), label: titleOf(key, blank) }] : [],
    ),
  );
  const given = (Object.keys(value) as Key[]).filter((key) => value[key] !== undefined);
  return (
    <>
      <Select label={label} value="" options={offered} onChange={(blank) => change(JSON.parse(blank))} />
      {given.map((key) => (
        <div key={key} className="desk-effect desk-branch">
          <div className="grow">{fieldOf(key, titleOf(key, value))}</div>
          <IconButton
            small
            variant="quiet"
            icon={SIGNS.close}
            label={words.drop(titleOf(key, value))}
            onClick={() => change({ [key]: undefined })}
          />
        </div>
      ))}
    </>
  );
}
