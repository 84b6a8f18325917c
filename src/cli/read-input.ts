import { createReadStream } from 'node:fs';
import { phrases } from '../text/phrases.ts';
import { Refused, type Terminal } from './action.ts';

const words = phrases({
  en: {
    tooLarge: (file: string, kilobytes: number): string => `${file} is larger than the limit of ${kilobytes} kB.`,
    unreadable: (file: string, cause: string): string => `Cannot read ${file}: ${cause}.`,
    causes: { ENOENT: 'there is no such file', EISDIR: 'it is a folder', EACCES: 'permission is denied' },
  },
  ru: {
    tooLarge: (file: string, kilobytes: number): string => `Файл ${file} больше допустимых ${kilobytes} КБ.`,
    unreadable: (file: string, cause: string): string => `Не удалось прочитать ${file}: ${cause}.`,
    causes: { ENOENT: 'такого файла нет', EISDIR: 'это папка', EACCES: 'нет прав на чтение' },
  },
});

export function unreadable(file: string, error: unknown, { language }: Terminal): Refused {
  const say = words[language];
  const { code = '', message } = error as NodeJS.ErrnoException;
  const causes: Readonly<Record<string, string>> = say.causes;
  return new Refused({ code: 'unreadable-file', message: say.unreadable(file, causes[code] ?? message) });
}

/** Reads a file, or standard input for `-`, and stops at the first byte past the limit. */
export async function readInput(file: string, maxBytes: number, terminal: Terminal): Promise<Uint8Array> {
  const say = words[terminal.language];
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw unreadable(file, error, terminal);
  }
  if (size > maxBytes)
    throw new Refused({ code: 'file-too-large', message: say.tooLarge(file, Math.floor(maxBytes / 1024)) });
  return Buffer.concat(chunks);
}
