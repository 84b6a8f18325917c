import type { Cook } from '../../../feast/advice/party.ts';
import type { CookView } from '../../../feast/view-types.ts';
import { useFeast } from '../use-feast.ts';

/** A pot's cooks, as the advice knows them. */
export function useCooks(cooks: readonly CookView[]): Cook[] {
  const { characterOf } = useFeast();
  return cooks.map(({ character, bonus, need }) => ({
    id: character,
    name: characterOf(character)?.name ?? '',
    need,
    bonus,
  }));
}
