import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { wordRefusal } from '../../text/refusal.ts';
import { encodeAs } from '../testing/encodings.ts';
import { BOOK_REFUSALS } from './books.words.ts';
import { readPantry } from './pantry-file.ts';

const SAMPLE = readFileSync(new URL('./fixtures/pantry.csv', import.meta.url), 'utf8');
const HONEY = [{ name: 'Мёд', flavors: { sweet: 2, salty: 1 } }];

describe('readPantry', () => {
  it('reads a column for each flavor, in any encoding', () => {
    const { entries } = readPantry(encodeAs('windows-1251', SAMPLE)).value;
    expect(entries).toEqual([
      { name: 'Мёд каменных ос', flavors: { sweet: 2, bitter: 1 } },
      { name: 'Хвост ящера', flavors: { salty: 1, savory: 3 } },
      { name: 'Мох, светящийся', flavors: { weird: 1 } },
      { name: 'Клюква с трясины', flavors: { sweet: 1, sour: 2 } },
      { name: 'Глаз слизня', flavors: { salty: 1, sour: 1, weird: 2 } },
    ]);
  });

  it.each([
    'Сладкий 2, Солёный 1',
    'СОЛЕНЫЙ: 1; сладкий: 2',
    '2к4 1к6',
    'd4 + d4 + D6',
    '2 sweet 1 salty',
    'Sweet x2 and salty',
    'сладкое (2) и солёное (1)',
    'Sweet (2d4), Salty 1 (d6)',
    'Сладкий — 2, Солёный - 1',
  ])('reads the flavors %s', (text) => {
    expect(readPantry(`Name,Flavors\nМёд,"${text}"`).value.entries).toEqual(HONEY);
  });

  it.each([
    'Кладовая, том 1\n\nНАЗВАНИЕ;соленый;Сладкий (к4)\n;;\nМёд;1;2,0\n\n',
    'sep=;\n№;Ingredient;Sweet;Salty;Sour\n1; Мёд ;2;1;—\n',
    'Name,d4,d6\nName,d4,d6\nМёд,2d4,1',
    'Мёд\tСладкий 2, Солёный 1',
    'Мёд\t2\t1\t\t\t\t',
    'Название;Вкусы\nМёд;Сладкий 2, Солёный 1',
    '# Pantry\n\n| Name | Dice |\n|:--|--:|\n| **Мёд** | 2d4 d6 |\n\nThe end.',
    '[{"name": "Мёд", "sweet": "2", "salty": 1, "sour": null}]',
    '{"ingredients": [{"Name": "Мёд", "flavors": {"salty": "1", "sweet": 2, "sour": 0}}]}',
    '[{"name": "Мёд", "flavors": [{"flavor": "sweet", "strength": 2}, "d6"]}]',
    '```csv\nname,sweet,salty\n\x1b[32mМёд\x1b[0m,2E+00,1\n```',
    '- name: Мёд\n  flavors: 2к4 1к6',
  ])('reads %j', (text) => {
    expect(readPantry(text.normalize('NFD')).value.entries).toEqual(HONEY);
  });

  it('reads past the empty rows that a spreadsheet leaves at the end', () => {
    expect(readPantry(`name;sweet;salty;sour\nМёд;2;1;\n${';;;\n'.repeat(50_000)}`).value.entries).toEqual(HONEY);
  });

  it('keeps quotes inside a name, and names that are special in JavaScript', () => {
    const { entries } = readPantry('name,sweet\nМёд "дикий",1\n__proto__,2\nconstructor,3').value;
    expect(entries.map(({ name }) => name)).toEqual(['Мёд "дикий"', '__proto__', 'constructor']);
  });

  it.each([
    ['bad-strength', 3, 'name,sweet\na,1\nb,4'],
    ['bad-strength', 2, 'name,sweet\na,1.5'],
    ['bad-strength', 2, 'name,sweet\na,2d6'],
    ['bad-strength', 5, 'name,sweet,note\na,1,"x\ny"\n\nb,-1,'],
    ['flavor-count', 2, 'name,dice\na,d4 d6 d8 d10'],
    ['flavor-count', 2, 'name,sweet\na,'],
    ['unreadable-flavors', 2, 'name,dice\na,2d7'],
    ['unreadable-flavors', 2, 'name,dice\na,sweet -1'],
    ['unreadable-flavors', 2, 'name,dice\na,2d4+1'],
    ['unreadable-flavors', 2, 'name;dice\na;sweet 1,5'],
    ['unreadable-flavors', 2, 'name,dice\na,Sweet 2 (1d4)'],
    ['repeated-flavor', 2, 'name;dice\na;sweet 1, sweet 2'],
    ['flavors-disagree', 2, 'name,sweet,dice\na,1,2d4'],
    ['no-name', 2, 'name,sweet\n,1'],
    ['repeated-name', 3, 'name,sweet\nМёд,1\nмед,2'],
    ['repeated-column', 1, 'name,sweet,Сладкий\na,1,2'],
    ['repeated-column', 1, 'name,Мясной,Пряный\na,1,2'],
    ['unknown-flavor-column', 1, 'name,sweet,slaty\na,1,2'],
    ['extra-cells', 2, 'name,flavors\na,sweet 2, salty 1\nb,sour 1'],
    ['bad-quote', 2, 'name,sweet\n"a,1\nb,2\n"c",3'],
    ['cut-short', 3, 'name,sweet,sour\na,1,2\nb,1'],
    ['bad-strength', 3, '[\n{"name": "a", "sweet": 1},\n{"name": "b", "sweet": 9}\n]'],
    ['too-many-columns', 1, `name,sweet${',x'.repeat(199)}\na,1`],
    ['too-many-rows', undefined, `name|sweet\na|1${'\n'.repeat(12_000)}b|1`],
    ['no-header', undefined, 'a,1,2\nb,2,1'],
    ['too-many-rows', undefined, `name,sweet\n${'a,1\n'.repeat(5001)}`],
  ])('refuses the whole file with %s at line %s (%#)', (code, line, text) => {
    const { refusal } = readPantry(text);
    expect([refusal?.code, refusal?.params?.line]).toEqual([code, line]);
  });

  it('words the line, the cause and the rule F3.1', () => {
    expect(wordRefusal(BOOK_REFUSALS, readPantry('name,sour\n\na,7').refusal, 'ru')).toEqual({
      code: 'bad-strength',
      message: 'Строка 3: сила вкуса «Кислый» должна быть 1, 2 или 3, а здесь «7».',
      rule: 'F3.1',
    });
  });
});
