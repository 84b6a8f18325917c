import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { PRIVAL } from '../support/server.ts';

/** Runs the built command line with `--json`, and gives its one value with the exit code. */
export async function prival(args: readonly string[], input?: Buffer | string, nodeFlags: readonly string[] = []) {
  const child = spawn(process.execPath, [...nodeFlags, PRIVAL, ...args, '--json', '--lang', 'en'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  child.stdin.end(input);
  const [output, [exit]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  return { exit, ...JSON.parse(output) };
}
