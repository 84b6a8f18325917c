export const LANGUAGES = ['ru', 'en'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Content that comes in both languages. */
export type Bilingual<Value = string> = Readonly<Record<Language, Value>>;
