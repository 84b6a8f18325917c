import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { type Cluster, startCluster } from './postgres-cluster.ts';

export const STORE_KINDS = ['sqlite', 'postgres'] as const;

/** Gives a test file empty places for data, and clears them away after it. Call it at the top of the file. */
export function useLocations() {
  const root = mkdtempSync(join(tmpdir(), 'prival-test-'));
  let started: Promise<Cluster> | undefined;
  afterAll(async () => {
    await (await started)?.remove();
    rmSync(root, { recursive: true, force: true });
  });
  const cluster = () => (started ??= startCluster());
  const folder = () => mkdtempSync(join(root, 'data-'));
  const fresh = async (kind: (typeof STORE_KINDS)[number]) =>
    kind === 'sqlite' ? folder() : (await cluster()).database();
  return { cluster, folder, fresh };
}
