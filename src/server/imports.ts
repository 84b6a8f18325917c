import type { IncomingMessage } from 'node:http';
import { LIMITS } from '../campaign/limits.ts';
import { Denial, deny } from '../campaign/refusals.ts';
import { type ExportFile, OF_UPLOAD, readExport } from '../campaign/transfer/file.ts';
import { requireDeclaredSize, steadily } from './body.ts';

const BY_COMMAND_LINE = {
  en: 'The server’s host can import it with “prival import”, which has no such limit.',
  ru: 'Такой файл может загрузить хозяин сервера командой «prival import»: у неё этого ограничения нет.',
};

function withWayOut(error: unknown): unknown {
  if (!(error instanceof Denial) || !['too-large', 'too-many-values'].includes(error.refusal.code)) return error;
  const say = (language: 'en' | 'ru'): string => `${error.worded(language).message} ${BY_COMMAND_LINE[language]}`;
  return new Denial(error.refusal, { [error.refusal.code]: { en: say('en'), ru: say('ru') } });
}

/** The exports that are being uploaded: a few at once, and one for each caller. */
export class Imports {
  readonly #callers = new Set<string>();

  async receive<Value>(
    caller: string,
    incoming: IncomingMessage,
    use: (file: ExportFile) => Promise<Value>,
  ): Promise<Value> {
    if (this.#callers.has(caller) || this.#callers.size >= LIMITS.imports) deny('busy');
    this.#callers.add(caller);
    try {
      requireDeclaredSize(incoming, OF_UPLOAD.bytes);
      return await use(await readExport(steadily(incoming), OF_UPLOAD));
    } catch (error) {
      throw withWayOut(error);
    } finally {
      this.#callers.delete(caller);
    }
  }
}
