import { createReadStream, existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Refused, type Terminal } from '../action.ts';
import { readInput } from '../read-input.ts';
import { hostWords } from './host.words.ts';

/** A file, or standard input for `-`, a piece at a time. */
export async function* chunksOf(file: string, terminal: Terminal): AsyncGenerator<Uint8Array> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    // Fails the same way, and words the cause.
    await readInput(file, 0, terminal);
    throw error;
  }
}

export function requireUnused(file: string, { language }: Terminal): void {
  if (existsSync(file)) throw new Refused({ code: 'file-exists', message: hostWords[language].fileExists(file) });
  if (!existsSync(dirname(file)))
    throw new Refused({ code: 'no-folder', message: hostWords[language].noFolder(dirname(file)) });
}

/** Gives `use` a path to a file that can be read, for a reader that needs one. Standard input is saved first. */
export async function withFile<Value>(
  file: string,
  terminal: Terminal,
  use: (path: string) => Promise<Value>,
): Promise<Value> {
  if (file !== '-') {
    for await (const _ of chunksOf(file, terminal)) break;
    return use(file);
  }
  const scratch = await mkdtemp(join(tmpdir(), 'prival-'));
  try {
    await writeFile(join(scratch, 'input'), process.stdin);
    return await use(join(scratch, 'input'));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
