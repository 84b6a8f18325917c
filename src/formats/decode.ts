import { ok, type Result, refuse } from '../dice/result.ts';

export type DecodeCode = 'file-too-large' | 'spreadsheet-file' | 'binary-file' | 'broken-encoding' | 'unknown-encoding';

/** A file's bytes, or text that was typed or pasted. */
export type Source = Uint8Array | string;

export const MEGABYTE: number = 1024 * 1024;

const ZIP_MARK = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE_MARK = [0xd0, 0xcf, 0x11, 0xe0];
const UTF8_MARK = [0xef, 0xbb, 0xbf];
const REPLACEMENT = '\ufffd';

function startsWith(bytes: Uint8Array, mark: readonly number[]): boolean {
  return mark.every((byte, index) => bytes[index] === byte);
}

function countMatches(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

export function lineAt(text: string, offset: number): number {
  return countMatches(text.slice(0, offset), /\r\n|\r|\n/g) + 1;
}

/** Without a mark, UTF-16 shows in its high bytes: 0 for Latin letters and 4 for Cyrillic ones. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, [0xff, 0xfe])) return 'utf-16le';
  if (startsWith(bytes, [0xfe, 0xff])) return 'utf-16be';
  const head = bytes.subarray(0, 1024);
  const isHigh = (parity: number): boolean =>
    head.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 4)).length > head.length / 4;
  if (isHigh(1)) return 'utf-16le';
  return isHigh(0) ? 'utf-16be' : undefined;
}

function decodeStrictly(bytes: Uint8Array, encoding: string): Result<string, DecodeCode> {
  try {
    return ok(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    return refuse('broken-encoding', undefined, { line: lineAt(text, text.indexOf(REPLACEMENT)) });
  }
}

/** Any bytes decode as Windows-1251, so the result is believed only if it looks like Russian. */
function decodeLegacy(bytes: Uint8Array): Result<string, DecodeCode> {
  const text = new TextDecoder('windows-1251').decode(bytes);
  const russianPairs = countMatches(text, /[а-яё]{2}/gi);
  // Western accents come out as lone Cyrillic letters inside Latin words.
  if (countMatches(text, /[a-z][\u0400-\u04ff]|[\u0400-\u04ff][a-z]/gi) > russianPairs) {
    return ok(new TextDecoder('windows-1252').decode(bytes));
  }
  // KOI8-R swaps the cases; DOS and Mac code pages put capitals where Serbian letters and signs are.
  const strange = countMatches(text, /(?<![а-яёА-ЯЁ])[а-я][А-Я]{2}|[Ђ-ЏҐђѓѕјљњћќџ‚ѓ†‡‰‹›¤¦¬®¯][а-яА-Я]/g);
  return strange * 20 > russianPairs ? refuse('unknown-encoding') : ok(text);
}

function decodeBytes(bytes: Uint8Array): Result<string, DecodeCode> {
  if (startsWith(bytes, ZIP_MARK) || startsWith(bytes, OLD_OFFICE_MARK)) return refuse('spreadsheet-file');
  const utf16 = utf16Of(bytes);
  if (utf16) return decodeStrictly(bytes, utf16);
  if (bytes.includes(0)) return refuse('binary-file');
  const utf8 = decodeStrictly(bytes, 'utf-8');
  if (utf8.ok || startsWith(bytes, UTF8_MARK)) return utf8;
  // Damaged UTF-8 still has whole letters in it, which a legacy file has only by rare accident.
  const loose = new TextDecoder().decode(bytes);
  const whole = countMatches(loose, /[\u00a0-\u00ff\u0400-\u045f\u2010-\u2122]/g);
  return whole * 8 > countMatches(loose, /\ufffd/g) ? utf8 : decodeLegacy(bytes);
}

/** Text copied from a chat keeps its code fence. Its lines are blanked, so that the others keep their numbers. */
function unfenced(text: string): string {
  const isFenced = /^```\w*\n/.test(text.trimStart()) && text.trimEnd().endsWith('\n```');
  return isFenced
    ? text
        .trimEnd()
        .slice(0, -3)
        .replace(/```\w*/, '')
    : text;
}

/** Text as people save it, made into one form: composed letters, `\n` between lines, and no byte order mark. */
export function decodeText(source: Source, maxBytes: number = MEGABYTE): Result<string, DecodeCode> {
  if (source.length > maxBytes) return refuse('file-too-large', undefined, { limit: Math.floor(maxBytes / 1024) });
  const decoded = typeof source === 'string' ? ok(source) : decodeBytes(source);
  if (!decoded.ok) return decoded;
  if (decoded.value.includes('\0')) return refuse('binary-file');
  // Files joined end to end keep their marks in the middle; DOS editors end a file with Ctrl-Z.
  const text = decoded.value.replaceAll('\ufeff', '').replaceAll('\x1a', '');
  return ok(unfenced(text.replace(/\r{1,2}\n|\r/g, '\n')).normalize('NFC'));
}
