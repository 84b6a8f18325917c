import type { Bilingual, Language } from '../game/language.ts';
import type { Gender } from '../game/people.ts';

/**
 * A catalogue of wording: strings, and functions for sentences with numbers, names or gender in them.
 * The Russian half must have the English half's type, so the compiler finds a missing translation.
 */
export function phrases<Words>(catalogue: { en: Words; ru: NoInfer<Words> }): Bilingual<Words> {
  return catalogue;
}

const russianPlurals = new Intl.PluralRules('ru');

/** The form of a Russian noun after a number: 1 день, 2 дня, 5 дней, 1,5 дня. */
export function ruPlural(count: number, one: string, few: string, many: string): string {
  const category = russianPlurals.select(count);
  if (category === 'one') return one;
  return category === 'many' ? many : few;
}

export function ruCount(count: number, one: string, few: string, many: string): string {
  return `${formatNumber(count, 'ru')} ${ruPlural(count, one, few, many)}`;
}

export function enCount(count: number, one: string, other: string = `${one}s`): string {
  return `${formatNumber(count, 'en')} ${count === 1 ? one : other}`;
}

export function byGender(gender: Gender, masculine: string, feminine: string, neuter: string, plural: string): string {
  return { masculine, feminine, neuter, plural }[gender];
}

/** A Russian past tense: `ruPast(gender, 'съел')`, or with the stem where it changes, `ruPast(gender, 'развёл', 'развел')`. */
export function ruPast(gender: Gender, masculine: string, stem: string = masculine.replace(/ся$/, '')): string {
  const reflexive = masculine.endsWith('ся') ? 'сь' : '';
  return byGender(gender, masculine, `${stem}а${reflexive}`, `${stem}о${reflexive}`, `${stem}и${reflexive}`);
}

export function formatNumber(value: number, language: Language, maximumFractionDigits: number = 2): string {
  return value.toLocaleString(language, { maximumFractionDigits });
}

/** Never rounds a real risk to 0% or a doubt to 100%. */
export function formatPercent(probability: number): string {
  if (probability > 0 && probability < 0.005) return '<1%';
  if (probability < 1 && probability >= 0.995) return '>99%';
  return `${Math.round(probability * 100)}%`;
}

export function formatList(items: readonly string[], language: Language, joiner: 'and' | 'or' = 'and'): string {
  return new Intl.ListFormat(language, { type: joiner === 'and' ? 'conjunction' : 'disjunction' }).format(items);
}

/** Reads a locale such as `ru_RU.UTF-8`, or an `Accept-Language` header. The first language that we have wins. */
export function languageOf(locale: string | undefined): Language {
  return /(?:^|[,:])\s*(ru|en)(?![a-z])/i.exec(locale ?? '')?.[1]?.toLowerCase() === 'ru' ? 'ru' : 'en';
}
