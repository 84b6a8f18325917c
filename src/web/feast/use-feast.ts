import type { Books } from '../../feast/game.ts';
import type { FeastCommand } from '../../feast/model/commands.ts';
import type { CharacterView, FeastView } from '../../feast/view-types.ts';
import type { Asked } from '../campaign/ask.ts';
import { type Send, useCampaign, useGameQuery, useSend } from '../campaign/index.ts';

export interface Feast {
  readonly view: FeastView;
  readonly send: Send<FeastCommand>;
  readonly characterOf: (id: string | null) => CharacterView | undefined;
}

export function useFeast(): Feast {
  const { view } = useCampaign<FeastView>();
  return { view, send: useSend<FeastCommand>(), characterOf: (id) => view.characters.find((each) => each.id === id) };
}

/** One of the campaign's books. It is asked for again only when it has changed. */
export function useBook<Name extends keyof Books>(name: Name): Asked<Books[Name]> {
  return useGameQuery(name, {}, { revision: useCampaign<FeastView>().view.revisions[name] });
}
