// First, so that SQLite's binary is on its way while the games' modules are being run.
import './sqlite.ts';
import { expose } from 'comlink';
import type { RouteName } from '../server/api.ts';
import { StoreError } from '../store/errors.ts';
import { type DeviceAnswer, DeviceHost, type DeviceRequest } from './device-host.ts';
import { isInUse, keepReserve, openBrowserStore } from './storage.ts';

/** Why the store did not open. */
export type StoreTrouble = 'held' | 'no-storage' | 'full' | 'newer' | 'damaged' | 'failed';

export interface HostWorker {
  /** Opens the store, and gives the routes that this host serves. */
  start(): Promise<readonly RouteName[] | StoreTrouble>;
  respond(name: RouteName, request: DeviceRequest): Promise<DeviceAnswer>;
}

function troubleOf(error: unknown): StoreTrouble {
  if (isInUse(error)) return 'held';
  if (error instanceof DOMException) return error.name === 'QuotaExceededError' ? 'full' : 'no-storage';
  if (!(error instanceof StoreError)) return 'failed';
  const troubles: Partial<Record<StoreError['code'], StoreTrouble>> = {
    'disk-full': 'full',
    'newer-data': 'newer',
    'not-a-store': 'damaged',
  };
  return troubles[error.code] ?? 'failed';
}

let host: DeviceHost;

expose({
  async start(): Promise<readonly RouteName[] | StoreTrouble> {
    if (!('createSyncAccessHandle' in (globalThis.FileSystemFileHandle?.prototype ?? {}))) return 'no-storage';
    try {
      host = new DeviceHost(await openBrowserStore());
      void keepReserve();
      return host.routes;
    } catch (error) {
      console.warn('The store did not open', error);
      return troubleOf(error);
    }
  },
  respond: (name, request) => host.respond(name, request),
} satisfies HostWorker);
