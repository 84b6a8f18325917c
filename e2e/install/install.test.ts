import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';

const project = join(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'prival-install-'));
const source = join(scratch, 'source');
// What `npm run` exports would make the inner npm act on this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)|^NODE_ENV$/.test(name)),
);

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  const files = run(project, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((name) => name && existsSync(join(project, name)))) {
    cpSync(join(project, file), join(source, file));
  }
  run(source, 'git', 'init', '--quiet');
  run(source, 'git', 'add', '.');
  run(source, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '-m', 'Source');
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function expectWholeApp(bin, name) {
  const home = join(scratch, `${name}-home`);
  const server = spawn(bin, ['serve', '--port', '0', '--lang', 'en'], {
    cwd: scratch,
    env: { ...env, HOME: home, XDG_DATA_HOME: join(home, 'data') },
  });
  const exited = once(server, 'exit');
  let printed = '';
  server.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  server.stderr.on('data', (chunk) => {
    printed += chunk;
  });
  try {
    await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/http:\/\/\S+:\d+/);
    await expect.poll(() => printed).toContain(home);
    const origin = /http:\/\/[^\s/]+/.exec(printed)![0];
    const page = await (await fetch(origin)).text();
    const script = await fetch(new URL(/<script[^>]+src="([^"]+)"/.exec(page)![1], origin));
    expect(script.headers.get('content-type')).toContain('javascript');
    expect((await (await fetch(`${origin}/api/openapi.json`)).json()).openapi).toMatch(/^3\./);
  } finally {
    server.kill();
    await exited;
  }
  const played = JSON.parse(run(scratch, bin, 'play', join(source, 'examples/three-days.yaml'), '--json'));
  expect(played.days[2].wanderers.Ива.at).toEqual([0, 1]);
  expect(JSON.parse(run(scratch, bin, 'odds', '2d4', '--json')).mean).toBe(0.625);
}

test('the tarball gives the whole app, and a typed library', async () => {
  // Packing the checkout reuses its build. The install from git, below, builds from nothing.
  run(project, 'npm', 'pack', '--pack-destination', scratch);
  const user = join(scratch, 'user');
  mkdirSync(user);
  writeFileSync(join(user, 'package.json'), '{"type": "module"}');
  const { version } = JSON.parse(run(source, 'node', '-p', 'JSON.stringify(require("./package.json"))'));
  run(user, 'npm', 'install', join(scratch, `prival-${version}.tgz`));
  await expectWholeApp(join(user, 'node_modules/.bin/prival'), 'tarball');

  writeFileSync(
    join(user, 'bot.ts'),
    `import { odds } from 'prival';
     const mean: number = odds('2d4').mean;
     // @ts-expect-error a pool is text
     const wrong = () => odds(24);
     console.log(mean);`,
  );
  run(user, 'node', join(project, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'bot.ts');
  expect(run(user, 'node', 'bot.js').trim()).toBe('0.625');
});

test('a global install from a git URL gives the whole app', async () => {
  const prefix = join(scratch, 'global');
  run(scratch, 'npm', 'install', '--global', '--install-links', '--prefix', prefix, `git+${pathToFileURL(source)}`);
  await expectWholeApp(join(prefix, 'bin/prival'), 'git');
});
