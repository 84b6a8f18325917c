import type { ReactNode } from 'react';
import { referenceOf } from '../../../../../text/wastes/rules/reference.ts';
import type { Text } from '../../../../../wastes/ruleset/index.ts';
import { LIMITS } from '../../../../../wastes/ruleset/schema/limits.ts';
import { Button, TextArea, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import type { Editing } from '../../fields/options.ts';
import { fieldWords } from './fields.words.ts';

export function ChapterFields({ id, value, onChange }: Editing<Text> & { readonly id: string }): ReactNode {
  const words = useWords(fieldWords);
  const { pack, names } = useWastes();
  const text = names.text(value);
  const standing = (): string =>
    referenceOf({ ...pack, chapters: {} })
      .flatMap((chapter) => chapter.rules.filter((rule) => chapter.id === id || rule.id === id))
      .flatMap(({ parts }) => parts.map((part) => part[names.language]))
      .join('\n\n');
  return (
    <>
      <TextArea
        required
        rows={10}
        label={words.chapter}
        hint={words.chapterHint}
        maxLength={LIMITS.chapter}
        value={text}
        onChange={onChange}
      />
      {!text && <Button onClick={() => onChange(standing())}>{words.fromOurs}</Button>}
    </>
  );
}
