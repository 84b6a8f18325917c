import { phrases } from '../../text/phrases.ts';

export const chatWords = phrases({
  en: {
    copyAs: 'Copy as…',
    format: 'Format',
    formats: { bbcode: 'BBCode', markdown: 'Markdown', plain: 'Plain text' },
    formatHints: { bbcode: 'For a forum.', markdown: 'For Discord, Reddit or notes.', plain: 'For anywhere else.' },
    preview: 'What will be copied',
    copy: 'Copy',
    onlyPublic: 'Only what everyone may know',
    onlyPublicHint: 'Leaves out what only you, or only some wanderers, saw.',
    nothing: 'There is nothing to copy yet.',
  },
  ru: {
    copyAs: 'Скопировать как…',
    format: 'Формат',
    formats: { bbcode: 'BBCode', markdown: 'Markdown', plain: 'Простой текст' },
    formatHints: {
      bbcode: 'Для форума.',
      markdown: 'Для Discord, Reddit или заметок.',
      plain: 'Подойдёт куда угодно.',
    },
    preview: 'Что будет скопировано',
    copy: 'Скопировать',
    onlyPublic: 'Только то, что можно знать всем',
    onlyPublicHint: 'Без того, что видели только вы или лишь некоторые странники.',
    nothing: 'Копировать пока нечего.',
  },
});
