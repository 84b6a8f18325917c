import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';

const pack = (args: string[], input?: string) =>
  spawnSync(process.execPath, ['dist/cli/main.js', 'pack', ...args], { input, encoding: 'utf8' });

describe('prival pack check', () => {
  it('passes the standard pack, and counts an extension in with it', () => {
    const standard = pack(['check', '--json']);
    const extended = pack(['check', 'examples/ferry.yaml', '--json']);
    expect([standard.status, extended.status]).toEqual([0, 0]);
    const { stories, items } = JSON.parse(standard.stdout);
    expect(JSON.parse(extended.stdout)).toMatchObject({ name: 'The Ferry', stories: stories + 1, items: items + 1 });
  });

  it('names the file, line and cause of each problem in a folder, and exits 1', () => {
    const folder = mkdtempSync(join(tmpdir(), 'prival-pack-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, 'звери'));
    const [head, beasts] = [join(folder, 'pack.yaml'), join(folder, 'звери', 'волк.yml')];
    writeFileSync(head, 'format: 1\nextends: standard\nname: { ru: Звери }\n');
    writeFileSync(beasts, 'creatures:\n  wolf:\n    loot: { fang: 1 }\n');
    writeFileSync(join(folder, 'notes.txt'), 'not part of the pack');

    const { status, stdout } = pack(['check', folder, '--json']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).error.problems).toMatchObject([
      { code: 'broken-reference', file: beasts, line: 3 },
      { code: 'missing-translation', file: head, line: 3 },
    ]);
    expect(pack(['check', folder, '--lang', 'ru']).stderr).toContain(
      'волк.yml, строка 3, creatures.wolf.loot.fang: в наборе нет предмета «fang».',
    );
  });

  it('refuses a huge pack on standard input', () => {
    const { status, stdout } = pack(['check', '-', '--json'], '#'.repeat(2_200_000));
    expect([status, JSON.parse(stdout).error.code]).toEqual([1, 'file-too-large']);
  });
});

it('prival pack schema prints the published schema', () => {
  expect(pack(['schema']).stdout).toBe(readFileSync('packs/wastes.schema.json', 'utf8'));
});
