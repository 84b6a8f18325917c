import type { User } from 'grammy/types';
import type { Language } from '../../game/language.ts';
import { languageOf } from '../../text/phrases.ts';

export function nameOfUser({ first_name, last_name }: User): string {
  return last_name ? `${first_name} ${last_name}` : first_name;
}

export function languageOfUser(user: User | undefined): Language {
  return languageOf(user?.language_code);
}
