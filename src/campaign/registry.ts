import { hostedFeast } from './games/feast.ts';
import { hostedWastes } from './games/wastes.ts';
import type { AnyHostedGame } from './standing.ts';

/** Every game that this release hosts, with its content loaded. */
export function hostedGames(): readonly AnyHostedGame[] {
  return [hostedFeast(), hostedWastes()];
}
