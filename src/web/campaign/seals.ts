import type { Seal } from '../../game/audit.ts';
import { saved } from '../kit/saved.ts';

const MOST_REMEMBERED = 400;

type Promised = Readonly<Record<string, string>>;

const nameOf = ({ round, audience }: Seal): string => `${round}:${audience}`;

/** Keeps the first hash that this device saw for each round, so that the server cannot swap the secret later. */
export function rememberSeals(campaign: string, seals: readonly Seal[]): void {
  const store = saved<Promised>(`${campaign}:seals`);
  const known = store.get() ?? {};
  const fresh = seals.filter((seal) => !known[nameOf(seal)]).map((seal) => [nameOf(seal), seal.commitment]);
  if (fresh.length > 0) store.set(Object.fromEntries([...Object.entries(known), ...fresh].slice(-MOST_REMEMBERED)));
}

export function wasSwapped(campaign: string, seal: Seal): boolean {
  return (saved<Promised>(`${campaign}:seals`).get()?.[nameOf(seal)] ?? seal.commitment) !== seal.commitment;
}
