// jschardet weighs a megabyte, so a screen imports this file only once it has been given a file.
import { detect } from 'jschardet';
import { type Result, refuse } from '../result/result.ts';
import { lineAt, MEGABYTE, plainText, type TextCode, tooLarge } from './plain-text.ts';

export type DecodeCode = TextCode | 'broken-encoding';

/** A file's bytes, or text that was typed or pasted. */
export type Source = Uint8Array | string;

const ENCODINGS = [
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'windows-1251',
  'windows-1252',
  'koi8-r',
  'cp866',
];

/** jschardet names encodings as Python does, whose "UTF-16" takes the byte order from the mark. */
function decoderLabel(encoding: string, bytes: Uint8Array): string {
  return encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : encoding.replace(/-SIG$|-(?=[lb]e$)/, '');
}

/** A file as plain text. */
export function decodeText(source: Source, maxBytes: number = MEGABYTE): Result<string, DecodeCode> {
  if (typeof source === 'string') return plainText(source, maxBytes);
  if (source.length > maxBytes) return tooLarge(maxBytes);
  const { encoding } = detect(source, { detectEncodings: ENCODINGS });
  if (!encoding) return refuse('binary-file');
  const label = decoderLabel(encoding, source);
  try {
    return plainText(new TextDecoder(label, { fatal: true }).decode(source), maxBytes);
  } catch {
    const damaged = new TextDecoder(label).decode(source);
    return refuse('broken-encoding', undefined, { line: lineAt(damaged, damaged.indexOf('\ufffd')) });
  }
}
