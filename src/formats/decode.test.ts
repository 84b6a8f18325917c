import { describe, expect, it } from 'vitest';
import { decodeText } from './decode.ts';
import { encodeAs } from './testing/encodings.ts';

const TEXT = 'Ингредиент;Солёный\nМёд «Пчёлка» №2;1\n';

describe('decodeText', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['UTF-16BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['UTF-16LE', Buffer.from(TEXT, 'utf16le')],
    ['UTF-16BE', Buffer.from(TEXT, 'utf16le').swap16()],
    ['Windows-1251', encodeAs('windows-1251', TEXT)],
    ['decomposed letters', Buffer.from(TEXT.normalize('NFD'))],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
  ])('reads %s', (_, source) => {
    expect(decodeText(source).value).toBe(TEXT);
  });

  it.each(['koi8-r', 'ibm866'])('reads %s', (encoding) => {
    const text = 'Ингредиент;Сладкий\nХвост;1';
    expect(decodeText(encodeAs(encoding, text)).value).toBe(text);
  });

  it('drops a fence around the whole text, but not those of two blocks', () => {
    const block = '```yaml\na: 1\n```\n';
    expect([decodeText(`\n${block}`).value, decodeText(block + block).value]).toEqual(['\n\na: 1\n', block + block]);
  });

  it('does not take Western accents for Cyrillic', () => {
    expect(decodeText(Buffer.from('Crème brûlée,2', 'latin1')).value).toBe('Crème brûlée,2');
  });

  it.each([
    ['broken-encoding', Buffer.from(`${TEXT}ж`).subarray(0, -1)],
    ['binary-file', Buffer.from('PK\x03\x04rest')],
    ['binary-file', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
  ])('refuses with %s (%#)', (code, bytes) => {
    expect(decodeText(bytes).refusal.code).toBe(code);
  });
});
