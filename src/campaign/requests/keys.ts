import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { addHost, deleteHosts, deleteKeys, insertKey, readKeys } from '../../store/people.ts';
import type { Store } from '../../store/store.ts';
import type { KeyKind, KeyRow } from '../../store/tables.ts';
import { hashOf } from '../digest.ts';
import { LIMITS } from '../limits.ts';

/** Revocations are heard at once; forgetting every session this often only keeps memory small. */
const REMEMBERED_MS = 300_000;

export function newId(): string {
  return bytesToHex(randomBytes(8));
}

/** A new secret, and the row that stands for it. Being hexadecimal, it survives any messenger's formatting. */
export function mintKey(kind: KeyKind, now: number, fields: Partial<KeyRow>): { key: string; row: KeyRow } {
  // With 192 random bits, a plain hash is enough to store it.
  const key = bytesToHex(randomBytes(24));
  const blank = { person_id: null, campaign_id: null, member_id: null, role: null, expires_at: null };
  return { key, row: { ...blank, ...fields, hash: hashOf(key), kind, created_at: now } };
}

export function isInForce(row: KeyRow, now: number): boolean {
  return row.expires_at === null || row.expires_at > now;
}

export async function findKey(store: Store, key: string, now: number): Promise<KeyRow | undefined> {
  return (await store.run(readKeys({ hash: hashOf(key) }))).find((row) => isInForce(row, now));
}

/** As a link it lets whoever opens it create campaigns; as a bearer token it is a person of its own. */
export async function issueHostKey(store: Store, earlier: 'keep' | 'revoke'): Promise<string> {
  const person = newId();
  const { key, row } = mintKey('host', Date.now(), { person_id: person });
  const issue = [insertKey(row), addHost(person)];
  if (earlier === 'keep') await store.transact(issue);
  else await store.transact([deleteKeys({ kind: 'host' }), deleteHosts(), ...issue], { type: 'keys-revoked' });
  return key;
}

/** Cookies and bearer tokens. */
export class Sessions {
  readonly #store: Store;
  #known = new Map<string, string>();
  #knownSince = 0;

  constructor(store: Store) {
    this.#store = store;
    store.onNotice(({ type }) => {
      if (type !== 'committed') this.#known = new Map();
    });
  }

  async personOf(token: string): Promise<string | undefined> {
    const now = Date.now();
    if (Math.abs(now - this.#knownSince) > REMEMBERED_MS) [this.#known, this.#knownSince] = [new Map(), now];
    // Taken before the read, so that an answer overtaken by a revocation is written to a map that is no longer used.
    const known = this.#known;
    const remembered = known.get(token);
    if (remembered) return remembered;
    const row = await findKey(this.#store, token, now);
    // The host's key is looked up each time, because `prival key` has no way to tell a SQLite server.
    if (row?.kind === 'session' && row.person_id) known.set(token, row.person_id);
    return row?.kind === 'host' ? (row.person_id ?? undefined) : known.get(token);
  }

  /** Past the limit, the oldest session gives way. */
  async open(person: string): Promise<string> {
    const { key, row } = mintKey('session', Date.now(), { person_id: person });
    const sessions = await this.#store.run(readKeys({ person_id: person, kind: 'session' }));
    const surplus = sessions.slice(0, 1 - LIMITS.keysOfPerson).map(({ hash }) => deleteKeys({ hash }));
    await this.#store.transact(
      [...surplus, insertKey(row)],
      surplus.length > 0 ? { type: 'keys-revoked', person } : undefined,
    );
    return key;
  }

  async issuePersonalLink(person: string): Promise<string> {
    const { key, row } = mintKey('personal', Date.now(), { person_id: person });
    await this.#store.transact([deleteKeys({ person_id: person, kind: 'personal' }), insertKey(row)]);
    return key;
  }

  close(person: string, token: string): Promise<void> {
    return this.#store.transact([deleteKeys({ hash: hashOf(token) })], { type: 'keys-revoked', person });
  }

  closeOthers(person: string, token: string): Promise<void> {
    return this.#store.transact([deleteKeys({ person_id: person }, hashOf(token))], { type: 'keys-revoked', person });
  }
}
