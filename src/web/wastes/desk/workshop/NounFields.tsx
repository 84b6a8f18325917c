import type { ReactNode } from 'react';
import { type Noun, nameIn, type Text } from '../../../../wastes/ruleset/index.ts';
import { LIMITS } from '../../../../wastes/ruleset/schema/limits.ts';
import { GenderChips, TextField, useLanguage, useWords } from '../../../kit/index.ts';
import { TextBox } from '../fields/TextBox.tsx';
import { workshopWords } from './workshop.words.ts';

const FORMS = ['acc', 'gen', 'few', 'many'] as const;

interface Described {
  readonly name: Noun;
  readonly text?: Text;
}

/** A thing's name and description. A Russian name may be given its cases, so that the reports decline it. */
export function NounFields({
  value: { name, text },
  onChange,
}: {
  readonly value: Described;
  readonly onChange: (part: Partial<Described>) => void;
}): ReactNode {
  const words = useWords(workshopWords);
  const language = useLanguage();
  const halves = typeof name === 'string' ? {} : name;
  const russian = typeof halves.ru === 'object' ? halves.ru : { nom: nameIn(name, 'ru') };
  const decline = (forms: Partial<typeof russian>): void =>
    onChange({ name: { ...halves, ru: { ...russian, ...forms } } });
  const rename = (written: string): void =>
    language === 'ru' ? decline({ nom: written }) : onChange({ name: { ...halves, en: written } });
  return (
    <>
      <TextField
        label={words.name}
        hint={words.nameHint}
        required
        maxLength={LIMITS.name}
        value={nameIn(name, language)}
        onChange={rename}
      />
      {language === 'ru' && (
        <details>
          <summary>{words.cases}</summary>
          <div className="stack">
            <GenderChips value={russian.gender ?? 'masculine'} onChange={(gender) => decline({ gender })} />
            {FORMS.map((form) => (
              <TextField
                key={form}
                label={words.forms[form]}
                maxLength={LIMITS.name}
                value={russian[form] ?? ''}
                onChange={(written) => decline({ [form]: written.trimStart() || undefined })}
              />
            ))}
          </div>
        </details>
      )}
      <TextBox label={words.description} value={text} onChange={(written) => onChange({ text: written })} />
    </>
  );
}
