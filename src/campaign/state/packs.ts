import { StoreError } from '../../store/errors.ts';
import { readPack } from '../../store/log.ts';
import type { Store } from '../../store/store.ts';
import { hashOf } from '../digest.ts';
import { pacer } from '../pacing.ts';

/** Packs by their hash. A Story's scenes are kept in the same way. Holding one keeps it in memory. */
export type Packs = Map<string, object>;

/** The keys under which content lies, each with the length below which it is cheaper to leave it where it is. */
const CONTENT: ReadonlyMap<string, number> = new Map([
  ['pack', 2048],
  ['scenes', 256],
]);
const REFERENCE = /"(?:pack|scenes)":\{"\$hash":"([0-9a-f]{64})"\}/g;

// One copy of each pack serves every campaign in the process, for as long as any of them holds it.
const hashes = new WeakMap<object, string>();
const lengths = new WeakMap<object, number>();
const shelf = new Map<string, WeakRef<object>>();
const forgotten = new FinalizationRegistry<string>((hash) => {
  if (!shelf.get(hash)?.deref()) shelf.delete(hash);
});

function shelved(hash: string, body: () => string): object {
  const kept = shelf.get(hash)?.deref();
  if (kept) return kept;
  const text = body();
  const pack: object = JSON.parse(text);
  lengths.set(pack, text.length);
  shelf.set(hash, new WeakRef(pack));
  hashes.set(pack, hash);
  forgotten.register(pack, hash);
  return pack;
}

/** The length of a stored pack's JSON; undefined for any other object. */
export function packLength(value: object): number | undefined {
  return lengths.get(value);
}

export function lengthOf(packs: Packs): number {
  return [...packs.values()].reduce((sum, pack) => sum + (packLength(pack) ?? 0), 0);
}

/** Adds a pack to `packs`, and gives its hash. */
export function addPack(pack: object, packs: Packs): string {
  const hash = hashes.get(pack) ?? hashOf(JSON.stringify(pack));
  hashes.set(pack, hash);
  packs.set(
    hash,
    shelved(hash, () => JSON.stringify(pack)),
  );
  return hash;
}

/** Copies only the way down to each pack. A replacer would be shorter, but makes `JSON.stringify` several times slower. */
function withReferences(value: object, packs: Packs): object {
  let copy = value;
  for (const key in value) {
    const inner: unknown = value[key as keyof object];
    if (typeof inner !== 'object' || inner === null) continue;
    // A small value that looks like a reference is stored as a pack too, so that none can be forged.
    const smallest = CONTENT.get(key);
    const apart =
      smallest !== undefined && (hashes.has(inner) || '$hash' in inner || JSON.stringify(inner).length >= smallest);
    const stored = apart ? { $hash: addPack(inner, packs) } : withReferences(inner, packs);
    if (stored !== inner) copy = Array.isArray(copy) ? copy.with(Number(key), stored) : { ...copy, [key]: stored };
  }
  return copy;
}

/** JSON in which each pack is a reference. The packs themselves are added to `packs`. */
export function encode(value: object, packs: Packs): string {
  return JSON.stringify(withReferences(value, packs));
}

export function decode(body: string, packs: Packs): unknown {
  if (!body.includes('"$hash"')) return JSON.parse(body);
  return JSON.parse(body, (key, inner: unknown) => {
    if (!CONTENT.has(key) || !(inner instanceof Object) || !('$hash' in inner)) return inner;
    const pack = packs.get(inner.$hash as string);
    if (!pack) throw new StoreError('not-a-store');
    return pack;
  });
}

export function hashesIn(body: string): string[] {
  return body.includes('"$hash"') ? Array.from(body.matchAll(REFERENCE), ([, hash = '']) => hash) : [];
}

/** Adds these packs to `packs`, from memory where they are there already. */
export async function fetchPacks(store: Store, wanted: readonly string[], packs: Packs = new Map()): Promise<Packs> {
  const pause = pacer();
  for (const hash of wanted) {
    const kept = shelf.get(hash)?.deref();
    const stored = kept ? undefined : await store.run(readPack(hash));
    const pack = stored === undefined ? kept : shelved(hash, () => stored);
    if (pack) packs.set(hash, pack);
    await pause();
  }
  return packs;
}

/** The JSON of each pack that is not yet stored, by its hash. */
export function packTexts(packs: Packs, stored?: ReadonlySet<string>): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [hash, pack] of packs) if (!stored?.has(hash)) texts.set(hash, JSON.stringify(pack));
  return texts;
}
