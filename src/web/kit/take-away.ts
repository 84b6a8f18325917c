import { kitWords } from './kit.words.ts';
import { currentLanguage } from './language.ts';
import { openSheets, toast } from './messages.ts';

/** The clipboard API exists only on HTTPS, and a table's phones are on plain HTTP. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'visually-hidden',
  });
  (openSheets.get().at(-1) ?? document.body).append(box);
  box.select();
  const copied = document.execCommand('copy');
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export async function copyText(text: string): Promise<void> {
  const words = kitWords[currentLanguage()];
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => copyBySelection(text),
      )
    : copyBySelection(text);
  toast(copied ? words.copied : words.notCopied, { tone: copied ? 'good' : 'warn' });
}

export function downloadFile(name: string, content: BlobPart, type: string = 'text/plain;charset=utf-8'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
