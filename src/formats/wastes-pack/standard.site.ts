import pack from 'virtual:standard-pack';
import type * as onServer from './standard.ts';

type Pack = ReturnType<typeof onServer.standardPack>;

/** The build has read it, as a browser has no folder to. It is large, so a screen imports it only when it is needed. */
export function standardPack(): Pack {
  return pack as Pack;
}
