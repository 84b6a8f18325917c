import type { FeastEvent } from '../../feast/model/events.ts';
import type { Language } from '../../game/language.ts';
import { english } from './events.en.ts';
import { russian } from './events.ru.ts';

/** The journal's sentence for an event. */
export function feastSentence(event: FeastEvent, language: Language): string {
  const sentence = (language === 'ru' ? russian : english)[event.type] as (event: FeastEvent) => string;
  return sentence(event);
}
