import type { ReactNode } from 'react';
import { MAX_HOPE } from '../../../feast/model/character.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { HIGHEST_FACE } from '../../../feast/model/pool.ts';
import {
  MEAL_TRACKS,
  PROPERTY_KINDS,
  type Property,
  type PropertyKind,
  type PropertyRule,
} from '../../../feast/model/property.ts';
import { propertyRule, propertyWords } from '../../../text/feast/properties.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { phrases } from '../../../text/phrases.ts';
import {
  Button,
  Chips,
  RuleLink,
  Select,
  SIGNS,
  Stepper,
  TextArea,
  TextField,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import './flavors.css';

const editorWords = phrases({
  en: {
    add: 'Add a property',
    property: (number: number) => `Property ${number}`,
    kind: 'What it does',
    from: 'From a set of',
    track: 'No good for',
    hope: 'Hope gained',
    amount: 'How many',
    name: 'What you call it',
    text: 'Your text',
    befalls: 'What befalls the cooks after a set',
    remove: 'Remove the property',
  },
  ru: {
    add: 'Добавить свойство',
    property: (number: number) => `Свойство ${number}`,
    kind: 'Что оно делает',
    from: 'Начиная с совпадения на',
    track: 'На что не годится',
    hope: 'Сколько Надежды',
    amount: 'Сколько',
    name: 'Как вы его назовёте',
    text: 'Ваш текст',
    befalls: 'Что случится с поварами при совпадении',
    remove: 'Убрать свойство',
  },
});

const FRESH: Readonly<Record<PropertyKind, PropertyRule>> = {
  'last-die': { kind: 'last-die' },
  'too-strong': { kind: 'too-strong', from: 8, track: 'stress' },
  'all-or-nothing': { kind: 'all-or-nothing', hope: 2 },
  lasting: { kind: 'lasting' },
  tokens: { kind: 'tokens', amount: 1 },
  rating: { kind: 'rating', amount: 2 },
  text: { kind: 'text' },
};

interface FieldsProps {
  readonly property: Property;
  readonly onChange: (property: Property) => void;
}

function RuleFields({ property, onChange }: FieldsProps): ReactNode {
  const words = useWords(editorWords);
  const { tracks } = useWords(feastTerms);
  if (property.kind === 'too-strong')
    return (
      <>
        <Stepper
          label={words.from}
          min={1}
          max={HIGHEST_FACE}
          value={property.from}
          onChange={(from) => onChange({ ...property, from })}
        />
        <Chips
          label={words.track}
          options={MEAL_TRACKS.map((value) => ({ value, label: tracks[value] }))}
          value={property.track}
          onChange={(track) => onChange({ ...property, track })}
        />
      </>
    );
  if (property.kind === 'all-or-nothing')
    return (
      <Stepper
        label={words.hope}
        max={MAX_HOPE}
        value={property.hope}
        onChange={(hope) => onChange({ ...property, hope })}
      />
    );
  return (
    'amount' in property && (
      <Stepper
        label={words.amount}
        min={1}
        max={property.kind === 'tokens' ? LIMITS.tokens : LIMITS.ratingBonus}
        value={property.amount}
        onChange={(amount) => onChange({ ...property, amount })}
      />
    )
  );
}

function PropertyFields({ property, onChange }: FieldsProps): ReactNode {
  const words = useWords(editorWords);
  const { kinds } = useWords(propertyWords);
  const language = useLanguage();
  const { name, text } = property;
  return (
    <>
      <Select
        label={words.kind}
        hint={
          <>
            {propertyRule(property, language)} <RuleLink rule="F8" />
          </>
        }
        options={PROPERTY_KINDS.map((value) => ({ value, label: kinds[value] }))}
        value={property.kind}
        onChange={(kind) => onChange({ ...FRESH[kind], name, text })}
      />
      <RuleFields property={property} onChange={onChange} />
      <TextField
        label={words.name}
        placeholder={kinds[property.kind]}
        maxLength={LIMITS.name}
        value={name ?? ''}
        onChange={(typed) => onChange({ ...property, name: typed || undefined })}
      />
      <TextArea
        label={property.kind === 'all-or-nothing' ? words.befalls : words.text}
        rows={2}
        maxLength={LIMITS.propertyText}
        value={text ?? ''}
        onChange={(typed) => onChange({ ...property, text: typed || undefined })}
      />
    </>
  );
}

export interface PropertyEditorProps {
  readonly value: readonly Property[] | undefined;
  readonly onChange: (properties: readonly Property[]) => void;
}

export function PropertyEditor({ value = [], onChange }: PropertyEditorProps): ReactNode {
  const words = useWords(editorWords);
  return (
    <>
      {[...value.entries()].map(([place, property]) => (
        <fieldset key={place} className="stack-tight feast-property-form">
          <legend className="eyebrow">{words.property(place + 1)}</legend>
          <PropertyFields property={property} onChange={(changed) => onChange(value.with(place, changed))} />
          <Button small variant="quiet" onClick={() => onChange(value.toSpliced(place, 1))}>
            {words.remove}
          </Button>
        </fieldset>
      ))}
      {value.length < LIMITS.properties && (
        <div>
          <Button small icon={SIGNS.plus} onClick={() => onChange([...value, FRESH['last-die']])}>
            {words.add}
          </Button>
        </div>
      )}
    </>
  );
}
