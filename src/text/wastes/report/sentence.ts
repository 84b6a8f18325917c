import type { Bilingual } from '../../../game/language.ts';
import { capitalised } from '../../../game/letters.ts';
import type { EventOf, EventType, Hand } from '../../../wastes/model/events.ts';
import { byGender, ruPast } from '../../phrases.ts';
import type { Names, Subject } from '../names.ts';

/** Null when this event has nothing to tell. */
export type Sentence<Type extends EventType> = (event: EventOf<Type>, names: Names) => string | null;

export type Sentences<Types extends EventType> = { readonly [Type in Types]: Bilingual<Sentence<Type>> };

/** «Ива развела»: a subject with its verb in the past. `stem` is as for `ruPast`. */
export function did(who: Subject, masculine: string, stem?: string): string {
  return `${capitalised(who.name)} ${ruPast(who.gender, masculine, stem)}`;
}

/** English: "her", as in "her own Wounds". */
export function possessive({ gender }: Subject): string {
  return byGender(gender, 'his', 'her', 'its', 'their');
}

/** English: "she". */
export function pronoun({ gender }: Subject): string {
  return byGender(gender, 'he', 'she', 'it', 'they');
}

/** Whose hands did it: a settler's, or the wanderer's own. */
export function worker(event: { readonly wanderer?: string; readonly settler?: Hand }, names: Names): Subject {
  if (!event.settler) return names.who(event.wanderer ?? '');
  return { name: names.text(event.settler.name), gender: event.settler.gender };
}

/** The faces of an event's dice, as ", rolled 4". */
export function faces({ rolls = [] }: Pick<EventOf<EventType>, 'rolls'>, names: Names): string {
  if (rolls.length === 0) return '';
  return `, ${names.language === 'ru' ? 'выпало' : 'rolled'} ${names.list(rolls.map(({ face }) => String(face)))}`;
}
