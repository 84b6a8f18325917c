import { ok, type Refusal, type Result } from '../../result/result.ts';
import { formatPath } from '../schema-check.ts';
import type { Path, SourceDocument } from '../yaml.ts';

/** Ends the playing of a file, from however deep in it. */
export class Stopped extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function stopAt(document: SourceDocument, path: Path, refusal: Refusal): never {
  throw new Stopped({ ...refusal, params: { ...refusal.params, line: document.lineOf(path), path: formatPath(path) } });
}

export function untilStopped<Played>(play: () => Played): Result<Played> {
  try {
    return ok(play());
  } catch (error) {
    if (error instanceof Stopped) return { ok: false, refusal: error.refusal };
    throw error;
  }
}
