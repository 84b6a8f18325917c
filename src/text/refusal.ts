import type { Bilingual, Language } from '../game/language.ts';
import type { Refusal } from '../result/result.ts';

export type RefusalParams = NonNullable<Refusal['params']>;

/** The wording of every code in a set of refusals. */
export type RefusalWords<Code extends string> = Readonly<
  Record<Code, Bilingual<string | ((params: RefusalParams) => string)>>
>;

/** A refusal as the CLI prints it and the API sends it. */
export interface WordedRefusal {
  readonly code: string;
  readonly message: string;
  readonly rule?: string;
}

export function wordRefusal(words: RefusalWords<string>, refusal: Refusal, language: Language): WordedRefusal {
  const wording = words[refusal.code]?.[language] ?? refusal.code;
  const message = typeof wording === 'string' ? wording : wording(refusal.params ?? {});
  return { code: refusal.code, message, ...(refusal.rule && { rule: refusal.rule }) };
}
