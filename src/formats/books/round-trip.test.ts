import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FLAVORS } from '../../feast/model/flavors.ts';
import { nameKey } from '../../feast/model/party.ts';
import { creatureSchema, pantryEntrySchema, recipeSchema } from '../../feast/model/schemas.ts';
import { LANGUAGES } from '../../game/language.ts';
import { wordRefusal } from '../../text/refusal.ts';
import { tidyName } from '../table/cells.ts';
import { readBestiary } from './bestiary-file.ts';
import { BOOK_REFUSALS } from './books.words.ts';
import { readCookbook } from './cookbook-file.ts';
import { EXPORT_FORMATS, writeBestiary, writeCookbook, writePantry } from './export.ts';
import { NO_OMISSIONS } from './omissions.ts';
import { readPantry } from './pantry-file.ts';
import { adversary, character, effect, item } from './testing/actors.ts';

const SEEDED = { seed: 3, numRuns: 200 };
const PIECES = [
  ...'=+-@\'",;|\\*_#()[]{}<>&:/ \n\t2яЁé🍄',
  '<br>',
  '**',
  '---',
  'Итого',
  'name',
  'нет',
  '__proto__',
  '=1+1',
  'sweet',
  'lasting',
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join('').trim());
const name = text.map(tidyName).filter(Boolean);
const flavors = fc
  .tuple(
    fc.subarray([...FLAVORS], { minLength: 1, maxLength: 3 }),
    fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 3, maxLength: 3 }),
  )
  .map(([chosen, strengths]) => Object.fromEntries(chosen.map((flavor, index) => [flavor, strengths[index]])));
const rule = fc.constantFrom(
  { kind: 'text' },
  { kind: 'last-die' },
  { kind: 'lasting' },
  { kind: 'too-strong', from: 12, track: 'hp' },
  { kind: 'all-or-nothing', hope: 0 },
  { kind: 'tokens', amount: 1 },
  { kind: 'rating', amount: 20 },
);
const someOf = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const listOf = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
const remarks = (words) => ({
  note: words,
  properties: listOf(fc.tuple(rule, someOf({ name, text: words })).map(([kind, said]) => ({ ...kind, ...said }))),
});
/** In a cell of several ingredients, spaces are single. */
const listed = someOf(
  { name: text.map(tidyName), flavors, ...remarks(listOf(name).map((lines) => lines.join('\n'))) },
  ['name', 'flavors'],
);
const bestiary = fc.uniqueArray(
  someOf(
    {
      name,
      hp: fc.integer({ min: 1, max: 999 }),
      tier: fc.integer({ min: 1, max: 4 }),
      note: text.filter(Boolean),
      tags: listOf(name),
      harvest: listOf(listed),
    },
    ['name', 'hp'],
  ),
  { selector: (entry) => nameKey(entry.name), maxLength: 3 },
);
function readCreatures(source) {
  const read = readBestiary(source);
  if (!read.ok) return read;
  const { creatures, characters: _, ...omissions } = read.value;
  return { ok: true, value: { entries: creatures, ...omissions } };
}
const pantry = fc.uniqueArray(
  fc.record(
    { name, flavors, ...remarks(text.filter(Boolean)), tags: fc.array(name, { minLength: 1, maxLength: 3 }) },
    { requiredKeys: ['name', 'flavors'] },
  ),
  { selector: (entry) => nameKey(entry.name), maxLength: 5 },
);
const cooking = fc.record({
  rating: fc.nat(99),
  tokens: fc.nat(4),
  cooks: fc.array(name, { maxLength: 3 }),
  ingredients: fc.array(listed, { maxLength: 3 }),
});
const profile = fc.array(fc.nat(5), { minLength: 6, maxLength: 6 }).filter((pool) => pool.reduce((a, b) => a + b) >= 2);
const cookbook = fc.uniqueArray(
  fc.record({ profile, name: text.map(tidyName), method: text, cookings: fc.array(cooking, { maxLength: 3 }) }),
  { selector: (recipe) => recipe.profile.join(), maxLength: 4 },
);
const language = fc.constantFrom(...LANGUAGES);
const format = fc.constantFrom(...EXPORT_FORMATS);

describe.each([
  ['pantry', pantry, writePantry, readPantry, pantryEntrySchema],
  ['bestiary', bestiary, writeBestiary, readCreatures, creatureSchema],
  ['Cookbook', cookbook, writeCookbook, readCookbook, recipeSchema],
])('the %s', (_, book, write, read, schema) => {
  it.each(EXPORT_FORMATS)('imports again unchanged from %s', (as) => {
    fc.assert(
      fc.property(book, language, (entries, words) => {
        expect(read(Buffer.from(write(entries, as, words)))).toEqual({ ok: true, value: { entries, ...NO_OMISSIONS } });
      }),
      SEEDED,
    );
  });

  it('has no cell that is a formula, at whichever delimiter a spreadsheet splits it', () => {
    fc.assert(
      fc.property(book, language, fc.constantFrom(',', ';', '\t'), (entries, words, delimiter) => {
        const csv = write(entries, 'csv', words);
        const own = parse(csv, { bom: true, delimiter: words === 'ru' ? ';' : ',' }).flat();
        const cells = [...own, ...csv.split('\n').flatMap((line) => line.split(delimiter))];
        expect(cells.filter((cell) => /^[ "]*[=+\-@]/.test(cell))).toEqual([]);
      }),
      SEEDED,
    );
  });

  it('gives valid entries or a worded refusal for a damaged export', () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom('', ...PIECES)), { maxLength: 3 });
    fc.assert(
      fc.property(book, format, language, damage, (entries, as, words, edits) => {
        const splice = (file, [at, cut, piece]) =>
          file.slice(0, at % file.length) + piece + file.slice((at % file.length) + cut);
        const result = read(Buffer.from(edits.reduce(splice, write(entries, as, words))));
        if (result.ok) expect(schema.array().safeParse(result.value.entries).error).toBeUndefined();
        else expect(wordRefusal(BOOK_REFUSALS, result.refusal, 'ru').message).toMatch(/^(?!.*undefined).*[а-я]/s);
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });
});

describe('any input', () => {
  it('is read or refused by every reader, never thrown at', () => {
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), fc.json(), text), (source) => {
        for (const read of [readPantry, readBestiary, readCookbook]) {
          const result = read(source);
          expect(result.ok || result.refusal.code in BOOK_REFUSALS).toBe(true);
        }
      }),
      SEEDED,
    );
  });

  it('in any field of a Foundry actor is read or refused', () => {
    const actors = JSON.stringify([
      adversary('Toad', 8),
      character([item('class', { hitPoints: 6 }, effect('scars', 1))]),
    ]);
    fc.assert(
      fc.property(fc.nat(90), fc.jsonValue({ maxDepth: 2 }), (place, junk) => {
        let seen = 0;
        const result = readBestiary(
          JSON.stringify(JSON.parse(actors, (_, value) => (seen++ === place ? junk : value))),
        );
        expect(result.ok || result.refusal.code in BOOK_REFUSALS).toBe(true);
      }),
      SEEDED,
    );
  });
});
