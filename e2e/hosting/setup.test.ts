import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { useLocations } from '../../src/store/testing/locations.ts';
import { startServer } from '../support/server.ts';
import { prival } from './cli.ts';

const locations = useLocations();
const read = (file) => readFileSync(join(import.meta.dirname, '../..', file), 'utf8');
const opening = (data, flags?) => prival(['key', '--data', data], undefined, flags);

test.each([
  ['its runtime is missing', 'process.dlopen = () => { throw new Error("The specified module could not be found.") }'],
  [
    'there is none for the processor',
    'Object.defineProperties(process, { platform: { value: "win32" }, arch: { value: "arm64" } })',
  ],
])('where SQLite’s binary cannot load as %s, the host is told what to do', async (_, fault) => {
  const flags = ['--import', `data:text/javascript,import "node:path"; ${fault}`];
  const { exit, error } = await prival(['serve', '--port', '0', '--data', locations.folder()], undefined, flags);
  expect([exit, error.code]).toEqual([1, 'store-unavailable']);
  expect(error.message).toMatch(/cannot be loaded on this computer \(.+\)\.\n.*Visual C\+\+.*\n.*Arm.*x64/);
  expect(await opening(await locations.fresh('postgres'), flags)).toMatchObject({ exit: 0 });
});

test('a new PostgreSQL database that is not UTF-8 is refused, with the statement that makes a good one', async () => {
  const cluster = await locations.cluster();
  const data = await cluster.database("encoding 'WIN1251' template template0");
  const { error } = await opening(data);
  expect(error.message).toContain('encoding is WIN1251');
  await cluster.execute(/CREATE DATABASE.*/.exec(error.message)![0]);
  expect(await opening(data.replace(/_\d+$/, ''))).toMatchObject({ exit: 0 });
});

test('a user who may not create tables, as from PostgreSQL 15 on, is given the grant that works', async () => {
  const cluster = await locations.cluster();
  await cluster.execute('create user guest; revoke create on schema public from public');
  const data = (await cluster.database()).replace(/prival@(.*)\/.*/, 'guest@$1/postgres');
  await cluster.execute(/GRANT.*/.exec((await opening(data)).error.message)![0]);
  expect(await opening(data)).toMatchObject({ exit: 0 });
});

test('sslmode checks PostgreSQL’s certificate, and a refusal names the two ways on', async () => {
  const cluster = await locations.cluster();
  const [data, certificate] = [await cluster.database(), await cluster.useTls()];
  const { error } = await prival(['key', '--data', `${data}?sslmode=require`], undefined, ['--no-warnings']);
  expect(error.message).toMatch(/not trusted.*sslrootcert.*no-verify/);
  for (const query of [`sslmode=verify-full&sslrootcert=${certificate}`, 'sslmode=no-verify'])
    expect(await opening(`${data}?${query}`)).toMatchObject({ exit: 0 });
});

test('the container files name the data in the environment, where every command finds it', async () => {
  const { command, environment } = parse(read('compose.yaml')).services.prival;
  expect(read('Dockerfile')).toMatch(/^ENV PRIVAL_DATA=\/data$/m);
  expect(read('Dockerfile') + command).not.toContain('--data');
  expect(environment.PRIVAL_DATA).toMatch(/^postgres:/);
  expect(Object.keys(environment)).toEqual(expect.arrayContaining(['PRIVAL_TELEGRAM_TOKEN', 'HTTPS_PROXY']));

  // Compose passes a variable that was not set as an empty one.
  const server = await startServer({ env: { PRIVAL_TELEGRAM_TOKEN: '', HTTPS_PROXY: '' } });
  onTestFinished(() => server.stop());
  vi.stubEnv('PRIVAL_DATA', server.data);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await prival(['backup', join(locations.folder(), 'inside.db')])).toMatchObject({ exit: 0 });
});

test('every Node that `engines` admits is one that each tool and library admits', () => {
  const { '': own, ...packages } = JSON.parse(read('package-lock.json')).packages;
  expect(own.engines).toEqual(JSON.parse(read('package.json')).engines);
  const stricter = Object.entries(packages).filter(
    ([, { engines, optional }]) => engines?.node && !optional && !subset(own.engines.node, engines.node),
  );
  // This one is bundled for the browser, and Node never runs it for a user.
  expect(stricter.map(([name]) => name)).toEqual(['node_modules/@sqlite.org/sqlite-wasm']);
});
