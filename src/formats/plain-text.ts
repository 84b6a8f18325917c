import { ok, type Result, refuse } from '../result/result.ts';

export type TextCode = 'file-too-large' | 'binary-file';

export const MEGABYTE: number = 1024 * 1024;

export function lineAt(text: string, offset: number): number {
  return (text.slice(0, offset).match(/\r\n|\r|\n/g)?.length ?? 0) + 1;
}

export function tooLarge(maxBytes: number): Result<never, 'file-too-large'> {
  return refuse('file-too-large', undefined, { limit: Math.floor(maxBytes / 1024) });
}

/** Text copied from a chat keeps its code fence. Its lines are blanked, so that the others keep their numbers. */
function unfenced(text: string): string {
  const isFenced =
    /^```\w*\n/.test(text.trimStart()) && text.indexOf('\n```', text.indexOf('```')) === text.trimEnd().length - 4;
  return isFenced
    ? text
        .trimEnd()
        .slice(0, -3)
        .replace(/```\w*/, '')
    : text;
}

/** Text as people save it, made into one form: composed letters, `\n` between lines, and no byte order mark. */
export function plainText(source: string, maxBytes: number = MEGABYTE): Result<string, TextCode> {
  if (source.length > maxBytes) return tooLarge(maxBytes);
  if (source.includes('\0')) return refuse('binary-file');
  // Files joined end to end keep their marks in the middle; DOS editors end a file with Ctrl-Z.
  const text = source.replaceAll('\ufeff', '').replaceAll('\x1a', '');
  return ok(unfenced(text.replace(/\r{1,2}\n|\r/g, '\n')).normalize('NFC'));
}
