import type { AnyHostedGame } from '../state/revision.ts';
import { hostedFeast } from './feast.ts';
import { hostedWastes } from './wastes.ts';

/** Every game that this release hosts, with its content loaded. */
export function hostedGames(): readonly AnyHostedGame[] {
  return [hostedFeast(), hostedWastes()];
}
