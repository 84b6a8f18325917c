import quill from 'virtual:icon/quill-ink';
import type { ReactNode } from 'react';
import { phrases } from '../../../text/phrases.ts';
import { SheetButton, TextArea, useFormDraft, useWords } from '../../kit/index.ts';
import type { Mine } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { type Closing, Sending } from './fields/Sending.tsx';

const aliasWords = phrases({
  en: {
    aliases: 'Other names',
    label: 'One to a line',
    hint: 'The player’s name on the forum, or a short form of the wanderer’s. A pasted thread is split by these too.',
  },
  ru: {
    aliases: 'Другие имена',
    label: 'По одному в строке',
    hint: 'Ник игрока на форуме или краткое имя странника. По ним вставленная тема тоже делится на посты.',
  },
});

function AliasForm({ me, onDone }: Mine & Closing): ReactNode {
  const words = useWords(aliasWords);
  const { save } = useWords(wastesWords);
  const { id: wanderer, aliases: known = [] } = me.person;
  const draft = useFormDraft(`aliases:${wanderer}`, known.join('\n'));
  const aliases = draft.value.split('\n').flatMap((line) => line.trim() || []);
  return (
    <Sending command={{ type: 'describe', wanderer, aliases }} submit={save} draft={draft} onDone={onDone}>
      <TextArea label={words.label} hint={words.hint} value={draft.value} onChange={draft.set} />
    </Sending>
  );
}

export function AliasButton({ me }: Mine): ReactNode {
  const words = useWords(aliasWords);
  return (
    <SheetButton icon={quill} label={words.aliases}>
      {(close) => <AliasForm me={me} onDone={close} />}
    </SheetButton>
  );
}
