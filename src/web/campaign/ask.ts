import { useQuery } from '@tanstack/react-query';
import { call, type RequestError } from '../http/call.ts';
import { useLanguage } from '../kit/language.ts';
import { useCampaign } from './context.ts';

/** Asks one of the game's queries once. It rejects with a `RequestError`. */
export function useAsk(): <Answer>(name: string, input?: unknown) => Promise<Answer> {
  const { campaign, seenAs } = useCampaign();
  return async <Answer>(query: string, input: unknown = {}) => {
    const request = { params: { campaign: campaign.id, query }, query: { as: seenAs }, body: { input } };
    return (await call('POST /api/campaigns/{campaign}/queries/{query}', request)).answer as Answer;
  };
}

export interface Asked<Answer> {
  /** The last answer stays while the next is on its way. */
  readonly data: Answer | undefined;
  readonly error: RequestError | null;
  readonly loading: boolean;
}

/** Asks one of the game's queries, and again whenever the input or the campaign changes. */
export function useGameQuery<Answer>(
  name: string,
  input: unknown = {},
  { enabled = true }: { readonly enabled?: boolean } = {},
): Asked<Answer> {
  const { campaign, seenAs, seq, online } = useCampaign();
  const ask = useAsk();
  const { data, error, isFetching } = useQuery<Answer, RequestError>({
    queryKey: [name, campaign.id, seenAs, seq, online, useLanguage(), input],
    queryFn: () => ask<Answer>(name, input),
    placeholderData: (previous, asked) => (asked?.queryKey[0] === name ? previous : undefined),
    enabled,
  });
  return { data: enabled ? data : undefined, error, loading: isFetching };
}
