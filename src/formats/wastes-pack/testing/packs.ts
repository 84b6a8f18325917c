import { stringify } from 'yaml';
import { wordRefusal } from '../../../text/refusal.ts';
import { PACK_REFUSALS } from '../pack.words.ts';
import { type PackReading, readPack } from '../read.ts';
import { standardPack } from '../standard.ts';

/** Three lines, so that a body's first line is the file's fourth. */
export const HEAD = 'format: 1\nextends: standard\nlanguages: [en]\n';

export function extend(body: string | object): PackReading {
  const source = HEAD + (typeof body === 'string' ? body : stringify(body));
  return readPack([{ name: 'mine.yaml', source }], standardPack());
}

export function problemsOf(read: PackReading) {
  return read.ok ? [] : read.problems.map(({ code, params }) => `${code} ${params?.path ?? ''}`.trim());
}

export function messagesOf(read: PackReading, language: 'en' | 'ru' = 'en') {
  return read.ok ? [] : read.problems.map((problem) => wordRefusal(PACK_REFUSALS, problem, language).message);
}

export function packOf(read: PackReading) {
  if (!read.ok) throw new Error(messagesOf(read).join('\n'));
  return read.value;
}

export const scene = (...possibilities: object[]) => ({
  text: 'A scene.',
  possibilities: [
    ...possibilities.map((fields) => ({ text: 'Try', outcome: {}, ...fields })),
    { text: 'Go', outcome: {} },
  ],
});

export const story = (scenes: object, fields: object = {}) => ({ title: 'A tale', trigger: 'leg', scenes, ...fields });
