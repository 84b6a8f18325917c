import type { Cook } from '../../../feast/advice/party.ts';
import type { CookView } from '../../../feast/view-types.ts';
import { formatList } from '../../../text/phrases.ts';
import type { KeptState } from '../../kit/draft.ts';
import { useDraft, useLanguage } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';

/** F9.2: the points that each cook is said to need. With 0, the advice goes by the rating. */
export function useGivenNeed(): KeptState<number> {
  return useDraft('given-need', 0);
}

/** A pot's cooks, as the advice knows them. */
export function useCooks(cooks: readonly CookView[]): Cook[] {
  const { view, characterOf } = useFeast();
  const [given] = useGivenNeed();
  return cooks.map(({ character, bonus, need }) => {
    const sheet = characterOf(character);
    const known = view.ownSheets ? { need: given } : { need, lack: sheet?.need };
    return { id: character, name: sheet?.name ?? '', bonus, ...known };
  });
}

export function useNames(): (characters: readonly string[]) => string {
  const { characterOf } = useFeast();
  const language = useLanguage();
  return (characters) =>
    formatList(
      characters.map((id) => characterOf(id)?.name ?? ''),
      language,
    );
}
