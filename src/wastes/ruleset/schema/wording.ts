import { z } from 'zod';
import type { Language } from '../../../game/language.ts';
import { GENDERS, type Gender } from '../../../game/people.ts';
import { LIMITS } from './limits.ts';

const prose = z.string().trim().min(1).max(4000);
const word = z.string().trim().min(1).max(80);
const aliases = z.array(word).max(20).optional();

function inLanguages<Ru extends z.ZodType, En extends z.ZodType>(
  ru: Ru,
  en: En,
): z.ZodObject<{ ru: z.ZodOptional<Ru>; en: z.ZodOptional<En> }, z.core.$strict> {
  return z
    .strictObject({ ru: ru.optional(), en: en.optional() })
    .refine((halves: object): boolean => Object.values(halves).some(Boolean), {
      params: { en: 'give the text under ru or en.', ru: 'укажите текст под ключом ru или en.' },
    });
}

export const textSchema = z.union([prose, inLanguages(prose, prose)]).meta({ id: 'text' });
/** A bare string is what a Guide writes on the spot: everyone reads it as it is. */
export type Text = z.infer<typeof textSchema>;

const chapter = z.string().trim().min(1).max(LIMITS.chapter);

export const chapterSchema = z.union([chapter, inLanguages(chapter, chapter)]);

const russianNounSchema = z.strictObject({
  nom: word,
  acc: word.optional(),
  gen: word.optional(),
  one: word.optional(),
  oneAcc: word.optional(),
  few: word.optional(),
  many: word.optional(),
  gender: z.enum(GENDERS).optional(),
  aliases,
});

const englishNounSchema = z.strictObject({ name: word, one: word.optional(), many: word.optional(), aliases });

export const nounSchema = z
  .union([word, inLanguages(z.union([word, russianNounSchema]), z.union([word, englishNounSchema]))])
  .meta({ id: 'noun' });
/** The name of a thing, with the forms that sentences and typed orders need. */
export type Noun = z.infer<typeof nounSchema>;

export interface RussianNoun {
  /** вода */
  readonly nom: string;
  /** найти воду */
  readonly acc: string;
  /** нет воды */
  readonly gen: string;
  /** 1 мера воды */
  readonly one: string;
  /** найти 1 меру воды */
  readonly oneAcc: string;
  /** 2 меры воды */
  readonly few: string;
  /** 5 мер воды */
  readonly many: string;
  /** The gender of `nom`. */
  readonly gender: Gender;
  readonly aliases: readonly string[];
  /** False when only a bare name was given: then «name ×2» reads better than a count before it. */
  readonly counted: boolean;
}

export interface EnglishNoun {
  readonly name: string;
  readonly one: string;
  readonly many: string;
  readonly aliases: readonly string[];
}

/** Falls back on the other language, since a text in the wrong one is better than none. */
export function textIn(text: Text, language: Language): string {
  return typeof text === 'string' ? text : (text[language] ?? text.ru ?? text.en ?? '');
}

export function nameIn(noun: Noun, language: Language): string {
  const half = typeof noun === 'string' ? noun : (noun[language] ?? noun.ru ?? noun.en ?? '');
  if (typeof half === 'string') return half;
  return 'nom' in half ? half.nom : half.name;
}

/** A thing's bare name, in both languages. */
export function textOf(noun: Noun): Text {
  return { ru: nameIn(noun, 'ru'), en: nameIn(noun, 'en') };
}

export function russianNoun(noun: Noun): RussianNoun {
  const given = typeof noun !== 'string' && typeof noun.ru === 'object' ? noun.ru : { nom: nameIn(noun, 'ru') };
  const { nom, acc = nom, one, few, many, gen = few ?? nom, gender = 'masculine', aliases = [] } = given;
  return {
    nom,
    acc,
    gen,
    one: one ?? nom,
    oneAcc: given.oneAcc ?? one ?? acc,
    few: few ?? gen,
    many: many ?? gen,
    gender,
    aliases,
    counted: many !== undefined,
  };
}

export function englishNoun(noun: Noun): EnglishNoun {
  const given = typeof noun !== 'string' && typeof noun.en === 'object' ? noun.en : { name: nameIn(noun, 'en') };
  const { name, one = name, many = one, aliases = [] } = given;
  return { name, one, many, aliases };
}
