import { existsSync, statSync } from 'node:fs';
import { packFilesIn } from '../formats/wastes-pack/folder.ts';
import { PACK_REFUSALS } from '../formats/wastes-pack/pack.words.ts';
import { MAX_PACK_BYTES, type PackFile, readPack } from '../formats/wastes-pack/read.ts';
import { standardPack } from '../formats/wastes-pack/standard.ts';
import { phrases } from '../text/phrases.ts';
import { wordRefusal } from '../text/refusal.ts';
import type { Pack } from '../wastes/ruleset/index.ts';
import { Refused, type Terminal } from './action.ts';
import { readInput } from './read-input.ts';

const words = phrases({
  en: {
    noFiles: (folder: string): string => `The folder ${folder} has no .yaml or .json file in it.`,
    more: (count: number): string => `…and ${count} more.`,
    input: 'standard input',
  },
  ru: {
    noFiles: (folder: string): string => `В папке ${folder} нет файлов .yaml или .json.`,
    more: (count: number): string => `…и ещё ${count}.`,
    input: 'стандартный ввод',
  },
});

async function readFiles(path: string, terminal: Terminal): Promise<PackFile[]> {
  const say = words[terminal.language];
  const names = path !== '-' && existsSync(path) && statSync(path).isDirectory() ? packFilesIn(path) : [path];
  if (names.length === 0) throw new Refused({ code: 'not-a-pack', message: say.noFiles(path) });
  const files: PackFile[] = [];
  let size = 0;
  for (const name of names) {
    const source = await readInput(name, MAX_PACK_BYTES, terminal);
    files.push({ name: name === '-' ? say.input : name, source });
    size += source.length;
    if (size > MAX_PACK_BYTES) break;
  }
  return files;
}

/** Reads the pack in a file, a folder or `-`, or ends the command with all its problems. */
export async function loadPack(path: string, terminal: Terminal): Promise<Pack> {
  const read = readPack(await readFiles(path, terminal), standardPack);
  if (read.ok) return read.value;
  const problems = read.problems.map((problem) => {
    const { file, line, path: field } = problem.params ?? {};
    return { ...wordRefusal(PACK_REFUSALS, problem, terminal.language), file, line, path: field };
  });
  const unlisted = read.total - problems.length;
  const lines = [
    ...problems.map(({ message }) => message),
    ...(unlisted > 0 ? [words[terminal.language].more(unlisted)] : []),
  ];
  const refusal = { code: read.refusal.code, message: lines.join('\n'), problems };
  throw new Refused(refusal);
}
