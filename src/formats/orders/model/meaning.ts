import type { Direction, Point } from '../../../wastes/model/grid.ts';
import type { Slot } from '../../../wastes/model/orders.ts';
import type { ActionId, BuiltInAction } from '../../../wastes/ruleset/index.ts';

/** What a verb, or the noun for it, tells one to do. */
export type Deed =
  | BuiltInAction
  /** An Action of the Guide's own, by its id. */
  | `house:${string}`
  | 'give'
  /** Walking: a Leg when it has a direction, and otherwise only the way to another deed. */
  | 'go'
  | 'leg'
  /** Whichever work finds the thing. */
  | 'seek'
  | 'chop'
  | 'dry'
  /** «занимаюсь», "spend": it needs another deed to mean anything. */
  | 'busy'
  | 'eat'
  | 'drink'
  | 'take'
  | 'fast'
  | 'cook'
  | 'feed'
  /** The bare noun «костёр», which may mean lighting it or feeding it. */
  | 'fire';

export function actionIdOf(deed: Deed): ActionId {
  return deed.replace(/^house:/, '');
}

/** `bare` is an infinitive or a noun, and in English the first person too. */
export type Form = 'own' | 'bare' | 'third' | 'past';

export type When = Slot | 'evening' | 'bedtime' | 'all-day';

/** The words that steer a reading. Each is explained where it is listed. */
export type Sign =
  | 'me'
  | 'they'
  | 'settler'
  | 'settlers'
  | 'another'
  | 'not'
  | 'without'
  | 'or'
  | 'if'
  | 'hedge'
  | 'wish'
  | 'correction'
  | 'and'
  | 'but'
  | 'next'
  | 'first'
  | 'after'
  | 'before'
  | 'because'
  | 'that'
  | 'said'
  | 'today'
  | 'yesterday'
  | 'tomorrow'
  | 'likewise'
  | 'usual'
  | 'vague'
  | 'baffling'
  | 'diagonal'
  | 'double'
  | 'road'
  | 'wounds'
  | 'nothing'
  | 'stock'
  | 'heading'
  | 'elsewhere'
  | 'preposition'
  | 'filler'
  | 'gesture'
  | 'remark'
  | 'is'
  | 'was';

/** A `namesake` has the name of one of the pack's settlers, in a scene that does not say who the settlers are. */
export type Role = 'author' | 'companion' | 'settler' | 'namesake';

export type Meaning =
  /** A Place's name is known only as somewhere to go. */
  | { readonly kind: 'unknown'; readonly place?: Point }
  | { readonly kind: Sign | 'speech' | 'stop' | 'comma' | 'colon' | 'line' | 'bullet' }
  | { readonly kind: 'deed'; readonly deed: Deed; readonly form: Form }
  | { readonly kind: 'when'; readonly when: When }
  | { readonly kind: 'count' | 'times' | 'rank'; readonly value: number }
  | { readonly kind: 'direction'; readonly direction: Direction }
  | { readonly kind: 'thing'; readonly item?: string; readonly structure?: string }
  | { readonly kind: 'person'; readonly id: string; readonly role: Role };

export type Entry = readonly [pattern: RegExp, meaning: Meaning];

/** `words` is a pattern for whole words as `folded` spells them; `~` stands for any ending. */
export function entry(words: string, meaning: Meaning): Entry {
  const source = words.replace(/\s*\n\s*/g, '').replaceAll('~', '[а-яa-z]*');
  return [new RegExp(`^(?:${source})$`), meaning];
}

export function signs(lists: Partial<Record<Sign, string>>): Entry[] {
  return Object.entries(lists).map(([kind, words]) => entry(words, { kind: kind as Sign }));
}

export function deed(name: Deed, forms: Partial<Record<Form, string>>): Entry[] {
  return Object.entries(forms).map(([form, words]) => entry(words, { kind: 'deed', deed: name, form: form as Form }));
}
