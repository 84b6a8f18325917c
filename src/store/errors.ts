export type StoreErrorCode =
  'conflict' | 'disk-full' | 'store-unavailable' | 'newer-data' | 'not-a-store' | 'store-not-empty';

function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}

export class StoreError extends Error {
  readonly code: StoreErrorCode;

  constructor(code: StoreErrorCode, cause?: unknown) {
    super(cause instanceof Error ? cause.message || codeOf(cause) : code, { cause });
    this.code = code;
  }

  /** Whether every campaign is affected, until the host mends it. */
  get isOutage(): boolean {
    return this.code === 'disk-full' || (this.code === 'store-unavailable' && !this.blamesOneCommit);
  }

  /** Whether the database is well, and refused the data: other commits of the same group may still succeed. */
  get blamesOneCommit(): boolean {
    return this.code === 'conflict' || /^(SQLITE_CONSTRAINT|22|23|54)/.test(codeOf(this.cause));
  }
}

export type SetupProblem = 'no-sqlite' | 'not-utf8' | 'no-grant' | 'untrusted-certificate';

/** The store cannot be opened until the host changes something, and we know what. */
export class SetupError extends StoreError {
  readonly problem: SetupProblem;

  constructor(problem: SetupProblem, cause: unknown) {
    super('store-unavailable', cause);
    this.problem = problem;
  }
}

// SQLite's names, PostgreSQL's SQLSTATEs and the system's own codes.
const CONFLICT = /^(SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE|FOREIGNKEY)|23505|23503|40P01)$/;
const FULL = /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100|ENOSPC|EDQUOT|EFBIG)$/;
const FOREIGN = /^SQLITE_(NOTADB|CORRUPT)/;
const UNTRUSTED = /SELF_SIGNED_CERT|^UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)|^ERR_TLS_CERT_ALTNAME_INVALID$/;

export function asStoreError(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const code = codeOf(error);
  if (CONFLICT.test(code)) return new StoreError('conflict', error);
  if (FOREIGN.test(code)) return new StoreError('not-a-store', error);
  if (UNTRUSTED.test(code)) return new SetupError('untrusted-certificate', error);
  return new StoreError(FULL.test(code) ? 'disk-full' : 'store-unavailable', error);
}

export function isConflict(error: unknown): boolean {
  return error instanceof StoreError && error.code === 'conflict';
}
