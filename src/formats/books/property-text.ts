import { LIMITS } from '../../feast/model/limits.ts';
import {
  MEAL_TRACKS,
  type MealTrack,
  PROPERTY_KINDS,
  type Property,
  type PropertyKind,
} from '../../feast/model/property.ts';
import { propertySchema } from '../../feast/model/schemas.ts';
import { isFields } from '../../game/fields.ts';
import type { Bilingual, Language } from '../../game/language.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { excerpt } from '../schema-check.ts';
import { foldWord, isBlank, tidyName, wholeNumber } from '../table/cells.ts';
import { cellOf } from '../table/record-table.ts';
import { type EntryCode, tooLong } from './entries.ts';

// F8.1 in a cell: `Name [kind]: text`, of which any part may be missing.

export type PropertyCode = EntryCode | 'bad-property' | 'too-many-properties';

/** These words are the file format, and stay as they are when a screen's wording changes. */
const KINDS: Readonly<Record<PropertyKind, Bilingual & { readonly also?: readonly string[] }>> = {
  'last-die': { en: 'last die', ru: 'последняя кость', also: ['последний кубик'] },
  'too-strong': { en: 'too strong', ru: 'слишком сильно', also: ['слишком крепко'] },
  'all-or-nothing': { en: 'all or nothing', ru: 'всё или ничего' },
  lasting: { en: 'lasting', ru: 'надолго', also: ['послевкусие'] },
  tokens: {
    en: 'tokens',
    ru: 'токены',
    also: ['extra tokens', 'token', 'токен', 'токена', 'жетон', 'жетона', 'жетоны'],
  },
  rating: { en: 'rating', ru: 'рейтинг', also: ['extra rating', 'прибавка к рейтингу', 'to rating', 'к рейтингу'] },
  text: { en: 'text', ru: 'текст' },
};
const TRACKS: Readonly<Record<MealTrack, Bilingual>> = {
  hp: { en: 'HP', ru: 'Здоровье' },
  stress: { en: 'Stress', ru: 'Стресс' },
  hope: { en: 'Hope', ru: 'Надежда' },
};

function ruleText(property: Property, language: Language): string {
  const kind = KINDS[property.kind][language];
  if (property.kind === 'too-strong') return `${kind} ${property.from}, ${TRACKS[property.track][language]}`;
  if (property.kind === 'all-or-nothing') return `${kind} ${property.hope}`;
  return 'amount' in property ? `${kind} +${property.amount}` : kind;
}

/** The fields that `too strong 12, Stress` or `+1 token` names, unchecked. */
function ruleOf(text: string): object | undefined {
  const words = foldWord(text).replace(/\d+/, '');
  const digits = /[-−]?\d+/.exec(text)?.[0];
  const number = digits === undefined ? undefined : (wholeNumber(digits) ?? -1);
  for (const kind of PROPERTY_KINDS) {
    const { en, ru, also = [] } = KINDS[kind];
    for (const name of [en, ru, ...also].map(foldWord).filter((each) => words.startsWith(each))) {
      const rest = words.slice(name.length);
      const track = MEAL_TRACKS.find((each) => Object.values(TRACKS[each]).map(foldWord).includes(rest));
      if (rest === '' || (track && kind === 'too-strong'))
        return { kind, track, from: number, hope: number, amount: number };
    }
  }
  return undefined;
}

function fieldsOf(cell: string): object {
  for (const { 0: whole, 1: inner = '', index } of cell.matchAll(/[[(]([^[\]()]{1,40})[\])](?::\s*|$)/g)) {
    const rule = ruleOf(inner);
    if (rule) return { ...rule, name: cell.slice(0, index), text: cell.slice(index + whole.length) };
  }
  const [, name = '', text = cell] = /^([^:.\n]{1,60}):\s+(.+)$/s.exec(cell) ?? [];
  const rule = ruleOf(name || cell);
  // A cell that is only a kind's name, without the numbers that the kind needs, is the game master's own words.
  if (propertySchema.safeParse(rule).success) return { ...rule, text: name && text };
  return { kind: 'text', name, text };
}

/** A record of ours has a kind. Another tool's feature has a name and some text. */
function fieldsOfRecord(record: Readonly<Record<string, unknown>>): object {
  const numbers = ['from', 'hope', 'amount'].map((key) => [key, wholeNumber(cellOf(record[key]))]);
  const text = cellOf(record.text ?? record.description ?? record.desc ?? record.effect);
  return {
    kind: record.kind ?? 'text',
    track: record.track,
    ...Object.fromEntries(numbers),
    name: cellOf(record.name ?? record.title),
    text,
  };
}

function readProperty(value: unknown): Result<Property, PropertyCode> {
  const fields: { name?: string; text?: string } = isFields(value) ? fieldsOfRecord(value) : fieldsOf(cellOf(value));
  const [name, text] = [tidyName(fields.name ?? ''), fields.text ?? ''];
  const long = tooLong(name, LIMITS.name) ?? tooLong(text, LIMITS.propertyText);
  if (long) return long;
  const { name: _name, text: _text, ...rule } = fields;
  const parsed = propertySchema.safeParse({ ...rule, ...(name && { name }), ...(text && { text }) });
  return parsed.success
    ? ok(parsed.data as Property)
    : refuse('bad-property', 'F8.1', { value: excerpt(cellOf(value)) });
}

/** Reads cells, records and lists of either. */
export function readProperties(values: readonly unknown[]): Result<Property[], PropertyCode> {
  const given = values.flat().filter((value) => value !== false && !isBlank(cellOf(value)));
  if (given.length > LIMITS.properties) return refuse('too-many-properties', 'F8.1', { limit: LIMITS.properties });
  const properties: Property[] = [];
  for (const property of given.map(readProperty)) {
    if (!property.ok) return property;
    properties.push(property.value);
  }
  return ok(properties);
}

/** Plain words are written without their kind, wherever they would read back the same. */
export function propertyCell(property: Property, language: Language): string {
  const { name = '', text = '' } = property;
  const plain = [name, text].filter(Boolean).join(': ');
  const [again] = ((read) => (read.ok ? read.value : []))(readProperties([plain]));
  const isPlain =
    property.kind === 'text' && again?.kind === 'text' && (again.name ?? '') === name && again.text === text;
  return isPlain ? plain : `${name} [${ruleText(property, language)}]${text && `: ${text}`}`.trim();
}
