/** A colour with a meaning. It never carries that meaning alone: a word or an icon goes with it. */
export type Tone = 'plain' | 'ember' | 'good' | 'warn' | 'bad' | 'cool' | 'plum';

export function classes(...names: readonly (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
