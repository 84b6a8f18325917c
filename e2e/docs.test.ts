import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { PRIVAL } from './support/server.ts';

const project = join(import.meta.dirname, '..');
const markdownIn = (folder) =>
  readdirSync(join(project, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));
const pages = [...markdownIn('.'), ...markdownIn('docs')];
const read = (page) => readFileSync(join(project, page), 'utf8');
const blocks = (page, kind) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${kind}\\n(.*?)^\`\`\``, 'gms'))].map((match) => match[1]);

// Commands run beside a copy of the examples, so that what they write stays out of the checkout.
const scratch = mkdtempSync(join(tmpdir(), 'prival-docs-'));
for (const folder of ['examples', 'packs']) cpSync(join(project, folder), join(scratch, folder), { recursive: true });
writeFileSync(join(scratch, 'prival'), `#!/bin/sh\nexec "${process.execPath}" "${PRIVAL}" "$@"\n`, { mode: 0o755 });
const env = { ...process.env, PATH: scratch + delimiter + process.env.PATH, PRIVAL_DATA: join(scratch, 'data') };
const shell = (command) => spawnSync('sh', ['-c', command], { cwd: scratch, env, encoding: 'utf8' });
afterAll(() => rmSync(scratch, { recursive: true }));

const commands = new Set(
  pages
    .flatMap((page) => blocks(page, 'sh').flatMap((block) => block.split('\n')))
    .filter((line) => /(^|\| )prival /.test(line)),
);

test.each([...commands])('%s', (command) => {
  const { status, stderr, stdout } = shell(command);
  expect(status, stderr + stdout).toBe(0);
});

test('the play file in the docs ends its first day as they say', () => {
  const page = 'docs/play-files-wastes.md';
  writeFileSync(join(scratch, 'shown.yaml'), blocks(page, 'yaml')[0]);
  expect(JSON.parse(shell('prival play shown.yaml --json').stdout).days[0]).toEqual(
    JSON.parse(blocks(page, 'json')[0]).days[0],
  );
});

test('the example of the library runs', () => {
  const code = blocks('docs/library.md', 'js')[0];
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: project,
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
});

test('every npm script that the docs name exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const named = pages.flatMap((page) => [...read(page).matchAll(/npm run ([\w:-]+)/g)].map((match) => match[1]));
  expect(named.filter((name) => !scripts[name])).toEqual([]);
});

test('the reference names every command, and each one’s help has an example in both languages', () => {
  for (const name of readdirSync(join(project, 'src/cli/commands'))
    .filter((file) => !file.includes('.test.'))
    .map((file) => file.slice(0, -3))) {
    expect(read('docs/cli.md')).toMatch(new RegExp(`\`${name}\\b`));
    expect(shell(`prival ${name} --help --lang en`).stdout, name).toMatch(/Examples?:/);
    expect(shell(`prival ${name} --help --lang ru`).stdout, name).toMatch(/^Вызов:.*Примеры?:/s);
  }
});

test('every link between pages leads somewhere', () => {
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)|src="([^"]+)"/g)]
      .map((match) => match[1] ?? match[2])
      .filter((target) => !existsSync(join(project, dirname(page), target)))
      .map((target) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});

test('no page for players or hosts has a command that PowerShell would break', () => {
  // The benchmarks and the API's example are run from sh.
  const forUsers = pages.filter((page) => !/performance|balance|odds|api\.md/.test(page));
  const broken =
    /(^|`)[A-Z_]+=\S+ +(prival|npm|npx|node)\b|npm [\w :]+ -- |(prival|npm) [^`|]*( && | < |\\$)|echo .*> ?\.env/;
  expect(
    forUsers.flatMap((page) =>
      read(page)
        .split('\n')
        .filter((line) => broken.test(line)),
    ),
  ).toEqual([]);
});
