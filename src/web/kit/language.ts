import type { Bilingual, Language } from '../../game/language.ts';
import { languageOf } from '../../text/phrases.ts';
import { saved } from './saved.ts';
import { useStore } from './store.ts';

const chosen = saved<Language>('language');

export function currentLanguage(): Language {
  return chosen.get() ?? languageOf(navigator.languages.join(','));
}

export function setLanguage(language: Language): void {
  chosen.set(language);
}

export function useLanguage(): Language {
  return useStore(chosen) ?? currentLanguage();
}

export function useWords<Words>(catalogue: Bilingual<Words>): Words {
  return catalogue[useLanguage()];
}

/** Ties a dash to the word before it, so that no line starts with one. */
export function typeset(text: string): string {
  return text.replaceAll(' —', '\u00a0—');
}
