import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aside, heading, line, quote, title } from './blocks.ts';
import { render } from './render.ts';
import { renderInParts } from './split.ts';

const FORMATS = ['bbcode', 'markdown', 'plain', 'telegram'] as const;
const REPORT = [title('День 1'), heading('Утро'), line('спит.', 'Ива'), quote('Раз\nдва', 'Сон'), aside('Тихо')];

test.each([
  ['bbcode', '[b]День 1[/b]\n\n[b]Утро[/b]\n[b]Ива[/b] спит.\n[quote][b]Сон[/b]\nРаз\nдва[/quote]\n[i]Тихо[/i]'],
  ['markdown', '**День 1**\n\n**Утро**  \n**Ива** спит.  \n> **Сон**  \n> Раз  \n> два\n\n*Тихо*'],
  ['plain', 'День 1\n\nУтро\nИва спит.\n> Сон\n> Раз\n> два\n\nТихо'],
  [
    'telegram',
    '<b>День 1</b>\n\n<b>Утро</b>\n<b>Ива</b> спит.\n<blockquote><b>Сон</b>\nРаз\nдва</blockquote>\n<i>Тихо</i>',
  ],
] as const)('a report as %s', (format, expected) => {
  expect(render(REPORT, format)).toBe(expected);
});

test.each([
  ['bbcode', '[/quote][url=x]y[/url]', '[\u2060/quote][\u2060url=x]y[\u2060/url]'],
  ['telegram', '<a href="x">&amp;</a> @oleg', '&lt;a href="x"&gt;&amp;amp;&lt;/a&gt; @\u2060oleg'],
  [
    'markdown',
    '**a** ||b|| [c](d) <@1> @everyone',
    '\\*\\*a\\*\\* \\|\\|b\\|\\| \\[c\\](d) \\<@\u20601\\> @\u2060everyone',
  ],
  ['markdown', '# a\n    - b\n1. c\n===\n-# d\n```', '\\# a  \n\\- b  \n1\\. c  \n\\===  \n\\-\\# d  \n\\`\\`\\`'],
  ['markdown', ':fire: https://x.y &lt; в 21:00', '\\:fire: https\\://x.y \\&lt; в 21:00'],
  ['plain', 'a\u202Eb\u0000c\ud83dd\r\ne', 'abcd\ne'],
] as const)('%s keeps %j as text', (format, text, expected) => {
  expect(render([line(text)], format)).toBe(expected);
});

/** What a reader would see: markup taken out, and escapes undone. It throws on markup that is left open. */
const READERS = {
  plain: (text) => text.replace(/^> /gm, ''),
  bbcode: (text) => strip(text, /\[(b|i|quote)\]((?:[^[]|\[\u2060)*)\[\/\1\]/g, /\[(?!\u2060)/),
  telegram: (text) =>
    strip(text, /<(b|i|blockquote)>([^<]*)<\/\1>/g, /[<>]/)
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>')
      .replaceAll('&amp;', '&'),
  markdown: (text) => {
    const hidden = text.replace(/^> /gm, '').replace(/\\(.)/g, (_, mark) => `\uE000${mark.charCodeAt(0)}\uE000`);
    const bare = strip(hidden, /(\*\*?)([^*\n]+)\1/g, /[*_`[<#\\]/);
    return bare.replace(/\uE000(\d+)\uE000/g, (_, code) => String.fromCharCode(code));
  },
};

function strip(text, pair, stray) {
  const bare = text.replace(pair, '$2').replace(pair, '$2');
  expect(bare).not.toMatch(stray);
  return bare;
}

const letters = (text) => text.replace(/[\s\u2060]/g, '');
const bits = ['[b]', '[/quote]', '</b>', '&', '**', '_', '\\', '`', '\n', ' ', '. ', '# ', '@a', 'ёж', '👨‍👩‍👧', 'x'];
const text = fc.array(fc.constantFrom(...bits), { maxLength: 150, size: 'max' }).map((parts) => parts.join(''));
const block = fc.oneof(
  text.map(heading),
  text.map(aside),
  fc.tuple(text, text).map(([body, lead]) => line(body, lead)),
  fc.tuple(text, text).map(([body, lead]) => quote(body, lead)),
);

describe.each(FORMATS)('%s in parts', (format) => {
  test('each fits, is whole markup, and together they say all that was written', () => {
    fc.assert(
      fc.property(fc.array(block, { maxLength: 5 }), fc.integer({ min: 120, max: 600 }), (blocks, limit) => {
        const parts = renderInParts(blocks, format, limit);
        for (const part of parts) expect(part.length).toBeLessThanOrEqual(limit);
        const written = blocks.map(({ lead = '', text }) => lead + text).join('');
        expect(letters(parts.map(READERS[format]).join(''))).toBe(letters(written));
      }),
      { seed: 6, numRuns: 80 },
    );
  });
});

test('a report is parted between entries, and a heading goes with its first line', () => {
  const blocks = [line('a'.repeat(30)), heading('Ночь'), line('b'.repeat(30)), line('c'.repeat(30))];
  expect(renderInParts(blocks, 'plain', 40)).toEqual(['a'.repeat(30), `Ночь\n${'b'.repeat(30)}`, 'c'.repeat(30)]);
});
