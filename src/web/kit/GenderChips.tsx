import type { ReactNode } from 'react';
import { GENDERS, type Gender } from '../../game/people.ts';
import { phrases } from '../../text/phrases.ts';
import { Chips } from './Chips.tsx';
import { useWords } from './language.ts';

const genderWords = phrases({
  en: { label: 'Spoken of as', masculine: 'he', feminine: 'she', neuter: 'it', plural: 'they' },
  ru: { label: 'Как писать о персонаже', masculine: 'он', feminine: 'она', neuter: 'оно', plural: 'они' },
});

export function GenderChips(props: { readonly value: Gender; readonly onChange: (gender: Gender) => void }): ReactNode {
  const words = useWords(genderWords);
  return <Chips label={words.label} options={GENDERS.map((value) => ({ value, label: words[value] }))} {...props} />;
}
