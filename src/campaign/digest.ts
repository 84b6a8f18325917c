import { createHash } from 'node:crypto';

/** SHA-256 in hexadecimal. A pack may be megabytes, which Node's own hashes several times faster than a script. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
