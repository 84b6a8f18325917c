import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type * as onServer from './digest.ts';

export const hashOf: typeof onServer.hashOf = (text) => bytesToHex(sha256(utf8ToBytes(text)));
