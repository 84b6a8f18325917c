import { useQuery } from '@tanstack/react-query';
import type { FeastCommand } from '../../feast/commands.ts';
import type { Books } from '../../feast/game.ts';
import type { CharacterView, FeastView } from '../../feast/view-types.ts';
import type { Asked } from '../campaign/ask.ts';
import { type RequestError, type Send, useAsk, useCampaign, useSend } from '../campaign/index.ts';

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
  const { campaign, seenAs, online, view } = useCampaign<FeastView>();
  const ask = useAsk();
  const book = `book:${name}:${campaign.id}:${seenAs}`;
  const { data, error, isFetching } = useQuery<Books[Name], RequestError>({
    queryKey: [book, view.revisions[name], online],
    queryFn: () => ask<Books[Name]>(name),
    placeholderData: (previous, asked) => (asked?.queryKey[0] === book ? previous : undefined),
  });
  return { data, error, loading: isFetching };
}
