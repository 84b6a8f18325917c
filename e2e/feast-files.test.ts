import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { adversary, character } from '../src/formats/books/testing/actors.ts';
import { workbook } from '../src/formats/table/testing/workbook.ts';

const FIXTURES = 'src/formats/books/fixtures';

function prival(args: string[], input?: string | Buffer) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli/main.js', ...args], {
    input,
    encoding: 'utf8',
  });
  return { status, stdout, stderr, json: args.includes('--json') ? JSON.parse(stdout) : undefined };
}

describe('prival pantry', () => {
  it('reads a file, and the same from its own export on standard input', () => {
    const { json } = prival(['pantry', `${FIXTURES}/pantry.csv`, '--json']);
    expect(json.ingredients).toHaveLength(5);
    expect(json.ingredients[0]).toEqual({ name: 'Мёд каменных ос', flavors: { sweet: 2, bitter: 1 } });
    const exported = prival(['pantry', '-', '--to', 'csv'], readFileSync(`${FIXTURES}/pantry.csv`)).stdout;
    expect(prival(['pantry', '-', '--json'], exported).json).toEqual(json);
  });

  it('takes the sheet of a workbook that fits or is named, and warns of what it leaves out', () => {
    const book = workbook({
      Notes: [['Session 4']],
      Bog: [
        ['Name', 'Flavor', 'Power'],
        ['Eel', 'Salty', 2],
      ],
      Caves: [
        ['Name', 'Dice', 'Feature'],
        ['Moss', 'd20', 'Last die'],
      ],
    });
    const read = (...flags: string[]) => prival(['pantry', '-', '--json', '--lang', 'en', ...flags], book);
    const { json, stderr } = read();
    expect(stderr).toMatch(/“Bog” was read. These fit too: Caves.*\n.*“Power” \(“2”\).*--column "Power=strength"/);
    expect(json.warnings).toEqual(stderr.trim().split('\n'));
    expect(read('--sheet', 'bog', '--column', 'Power=strength').json).toEqual({
      ingredients: [{ name: 'Eel', flavors: { salty: 2 } }],
    });
    expect(read('--sheet', '3').json.ingredients[0].properties).toEqual([{ kind: 'last-die' }]);
    expect(read('--sheet', 'Sea').json.error.code).toBe('no-such-sheet');
  });

  it('exits 1 with the line, the cause and the rule', () => {
    const { status, json } = prival(['pantry', '-', '--json', '--lang', 'en'], 'Name,Sweet\nHoney,2\nSyrup,5\n');
    const message = 'Line 3: the strength of Sweet must be 1, 2 or 3, not “5”.';
    expect([status, json]).toEqual([1, { error: { code: 'bad-strength', rule: 'F3.1', message } }]);
  });
});

describe('prival bestiary', () => {
  it('F4.1 counts each creature’s ingredients', () => {
    const { creatures } = prival(['bestiary', `${FIXTURES}/creatures.csv`, '--json']).json;
    expect(creatures[0]).toEqual({ name: 'Bell Toad', hp: 4, ingredients: 1 });
    expect(creatures.map(({ ingredients }) => ingredients)).toEqual([1, 2, 3, 4]);
  });

  it('writes a list out that it reads again', () => {
    const exported = prival(['bestiary', '-', '--to', 'csv', '--lang', 'ru'], 'Name,HP,Note\nToad,8,Wet').stdout;
    expect(exported).toContain('Toad;8;;;;Wet');
    expect(prival(['bestiary', '-', '--json'], exported).json).toEqual({
      creatures: [{ name: 'Toad', hp: 8, ingredients: 3 }],
    });
  });

  it('asks for what a Foundry export lacks', () => {
    const actors = JSON.stringify([adversary('Ёж', null), character([])]);
    expect(prival(['bestiary', '-', '--json'], actors)).toMatchObject({
      status: 1,
      json: { error: { code: 'hp-unknown' } },
    });
    expect(prival(['bestiary', '-', '--hp', 'Ёж'], actors).status).toBe(2);
    expect(prival(['bestiary', '-', '--json', '--hp', 'еж=5'], actors).json).toMatchObject({
      creatures: [{ name: 'Ёж', hp: 5, ingredients: 2 }],
      characters: [{ name: 'Ива', stress: 6, unknown: ['hp'] }],
    });
  });
});
