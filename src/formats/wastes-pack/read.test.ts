import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { checkPack } from '../../wastes/ruleset/check/pack.ts';
import { packSchema } from '../../wastes/ruleset/index.ts';
import { withTextDamaged, withValueChanged } from '../testing/damage.ts';
import { MAX_PACK_BYTES, MAX_PACK_FILES, MAX_PROBLEMS, type PackReading, readPack } from './read.ts';
import { standardPack } from './standard.ts';
import { extend, HEAD, messagesOf, packOf, problemsOf } from './testing/packs.ts';

const standard = standardPack();
const read = (source: string | Uint8Array) => readPack([{ name: 'mine.yaml', source }], standard);
const example = readFileSync('examples/ferry.ru.yaml', 'utf8');

describe('a pack that extends the standard one', () => {
  it('adds its own entries and keeps the rest', () => {
    const pack = packOf(read(example));
    expect(pack.items.eel).toMatchObject({ weight: 6, food: { order: 7 } });
    expect(Object.keys(pack.stories)).toEqual([...Object.keys(standard.stories), 'ferryman']);
  });

  it('changes only the numbers and fields that it names, and not in the standard pack', () => {
    const before = JSON.stringify(standard);
    const pack = packOf(extend({ rules: { fleeChance: 2 }, items: { spear: { weapon: 5, thrown: null } } }));
    expect(pack.rules).toEqual({ ...standard.rules, fleeChance: 2 });
    expect(pack.items.spear).toEqual({ ...standard.items.spear, weapon: 5, thrown: undefined });
    expect(JSON.stringify(standard)).toBe(before);
  });

  it('replaces the kit whole', () => {
    expect(packOf(extend({ kit: { water: 1 } })).kit).toEqual({ water: 1 });
  });

  it('removes an entry set to null, and does not let a misspelt removal pass', () => {
    expect(packOf(extend('stories:\n  toll: null\n')).stories).not.toHaveProperty('toll');
    expect(problemsOf(extend('stories:\n  tol: null\n'))).toEqual(['wrong-type stories.tol']);
  });

  it('may leave a section empty', () => {
    expect(packOf(extend('items:\nstories: {}\n')).items).toEqual(standard.items);
  });

  it('reads the same when saved by a Windows editor, or as JSON', () => {
    const clean = packOf(read(example));
    expect(packOf(read(Buffer.from(`\ufeff${example.replaceAll('\n', '\r\n')}`, 'utf16le')))).toEqual(clean);
    expect(packOf(read(JSON.stringify({ $schema: 'wastes.schema.json', ...parse(example) })))).toEqual(clean);
  });
});

describe('a pack that replaces the standard one', () => {
  it('takes nothing from it', () => {
    const { 'green-pool': _, ...stories } = standard.stories;
    expect(packOf(read(JSON.stringify({ ...standard, stories })))).toEqual({ ...standard, stories });
  });

  it('is told what it lacks', () => {
    expect(problemsOf(read('format: 1\nname: Mine\nlanguages: [en]\n'))).toEqual(
      ['rules', 'world', 'pacing', 'kit', 'items', 'terrains'].map((section) => `missing-field ${section}`),
    );
  });
});

describe('a pack in several files', () => {
  const files = (...sources: string[]) =>
    readPack(
      sources.map((source, index) => ({ name: `${index + 1}.yaml`, source })),
      standard,
    );

  it('joins their sections', () => {
    const pack = packOf(files(`${HEAD}rules: { fleeChance: 2 }`, 'format: 1\nrules: { treatChance: 3 }'));
    expect(pack.rules).toMatchObject({ fleeChance: 2, treatChance: 3 });
  });

  it('blames the file that holds the fault', () => {
    expect(messagesOf(files(`${HEAD}items:\n  rope: { weight: 1 }`, '\nitems:\n  wood:\n    wieght: 1'))).toEqual([
      '2.yaml, line 4, items.wood.wieght: there is no such field; check its spelling.',
    ]);
  });

  it('refuses an entry that two of them give', () => {
    expect(messagesOf(files(`${HEAD}items:\n  rope: { weight: 1 }`, 'items:\n  rope: { weight: 2 }'))).toEqual([
      '2.yaml, line 2, items.rope: another file of the pack already gives this.',
    ]);
  });
});

describe('bad input', () => {
  const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join('\n');
  const echoes = Array.from({ length: 900 }, (_, n) => `  e${n}: *long`).join('\n');

  it.each([
    ['an empty file', '', 'empty-file'],
    ['a list', '- 1\n', 'not-a-pack'],
    ['a play file', 'game: wastes\n', 'not-a-pack'],
    ['a later format', 'format: 3\nspells: {}\n', 'newer-format'],
    ['a pack that extends itself', 'format: 1\nname: mine\nextends: mine\n', 'unknown-base'],
    ['a huge file', `${HEAD}#${'x'.repeat(MAX_PACK_BYTES)}`, 'pack-too-large'],
    ['deep nesting', `${HEAD}items: ${'['.repeat(100_000)}`, 'too-deep'],
    ['an alias bomb', `${HEAD}a0: &a0 x\n${bomb}`, 'too-many-aliases'],
    ['an alias to itself', `${HEAD}items: &self\n  thing: *self\n`, 'too-many-aliases'],
    [
      'a long text repeated by aliases',
      `${HEAD}name: &long ${'x'.repeat(3999)}\nepithets:\n${echoes}`,
      'pack-too-large',
    ],
    ['the id __proto__', `${HEAD}items:\n  __proto__: { name: x, weight: 1 }\n`, 'bad-id'],
    ['the id constructor', `${HEAD}kit: { constructor: 1 }\n`, 'bad-id'],
    ['a Cyrillic id', `${HEAD}items:\n  угорь: { name: x, weight: 1 }\n`, 'bad-id'],
    ['a new terrain with only a name', `${HEAD}terrains:\n  forest: { name: x }\n`, 'missing-field'],
    ['a text in no language', `${HEAD}name: {}\n`, 'bad-value'],
    ['a number in quotes', 'format: "1"\nextends: standard\n', 'quoted-number'],
    ['W2.2 a Chance written as in the rules', example.replace('chance: 4', 'chance: 3:5'), 'bad-chance'],
    ['W2.3 a Chance +N, which YAML would read as N', example.replace('chance: 4', 'chance: +2'), 'bad-chance'],
    ['a section that is a list', `${HEAD}items: [rope]\n`, 'wrong-type'],
  ])('%s is refused', (_, source, code) => {
    expect(read(source)).toMatchObject({ ok: false, refusal: { code } });
  });

  it('too many files, or too much in all, are refused before any is read', () => {
    const files = (count: number, source: string) => Array.from({ length: count }, () => ({ name: 'x', source }));
    expect(problemsOf(readPack(files(MAX_PACK_FILES + 1, '[')))).toEqual(['too-many-files']);
    expect(problemsOf(readPack(files(3, '['.repeat(MAX_PACK_BYTES / 2))))).toEqual(['pack-too-large']);
  });

  it('a flood of problems is counted, not listed, and one past the limit is not even read', () => {
    const flood = (length: number) => {
      const kit = Object.fromEntries(Array.from({ length }, (_, index) => [`x${index}`, 1]));
      return read(JSON.stringify({ format: 1, extends: 'standard', kit }));
    };
    expect(flood(1000)).toMatchObject({ total: 1000, problems: { length: MAX_PROBLEMS } });
    expect(problemsOf(flood(20_000))).toEqual(['too-big kit']);
  });

  it('a list of a third of a million wrong values is refused like any other', () => {
    const wrong = { stories: { toll: { when: { flags: Array(330_000).fill(1) } } } };
    expect(read(JSON.stringify({ format: 1, extends: 'standard', ...wrong })).ok).toBe(false);
  });
});

describe('whatever is done to a pack, it is refused in words or is sound', () => {
  function expectSoundOrWorded(reading: PackReading) {
    if (reading.ok) {
      expect(packSchema.parse(JSON.parse(JSON.stringify(reading.value)))).toEqual(reading.value);
      expect(checkPack(reading.value)).toEqual([]);
      return;
    }
    expect(reading.problems.length).toBeGreaterThan(0);
    for (const message of messagesOf(reading, 'ru')) expect(message).toMatch(/[а-я]{3}.*\.$/s);
    for (const message of messagesOf(reading)) expect(message).not.toMatch(/undefined|\[object/);
  }

  it.each([
    ['with its text damaged', withTextDamaged(example)],
    ['with any one value changed', withValueChanged(example)],
  ])('%s', (_, files) => {
    fc.assert(
      fc.property(files, (file) => expectSoundOrWorded(read(file))),
      { seed: 5, numRuns: 200 },
    );
  });
});
