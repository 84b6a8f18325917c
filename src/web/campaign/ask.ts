import { useQuery } from '@tanstack/react-query';
import { call, isPassing, type RequestError } from '../http/call.ts';
import { useLanguage } from '../kit/language.ts';
import { useCampaign } from './context.ts';

export interface Asker {
  /** The campaign's. */
  readonly id: string;
  /** Asks one of the game's queries once. It rejects with a `RequestError`. */
  ask<Answer>(name: string, input?: unknown): Promise<Answer>;
}

export function askerOf({
  campaign: { id },
  seenAs,
}: Pick<ReturnType<typeof useCampaign>, 'campaign' | 'seenAs'>): Asker {
  return {
    id,
    async ask<Answer>(query: string, input: unknown = {}): Promise<Answer> {
      const request = { params: { campaign: id, query }, query: { as: seenAs }, body: { input } };
      return (await call('POST /api/campaigns/{campaign}/queries/{query}', request)).answer as Answer;
    },
  };
}

export function useAsk(): Asker['ask'] {
  return askerOf(useCampaign()).ask;
}

export interface Asked<Answer> {
  /** The last answer stays while the next is on its way. */
  readonly data: Answer | undefined;
  readonly error: RequestError | null;
  readonly loading: boolean;
}

/** The latest answer to each query, which stands in for the next while the server is out of reach. */
const latest = new Map<string, { readonly input: string; readonly answer: unknown }>();

export interface AskOptions {
  readonly enabled?: boolean;
  /** Changes whenever the answer may have. Without it, any change in the campaign asks again. */
  readonly revision?: number;
}

/** Asks one of the game's queries, and again whenever the input or the campaign changes. */
export function useGameQuery<Answer>(
  name: string,
  input: unknown = {},
  { enabled = true, revision }: AskOptions = {},
): Asked<Answer> {
  const { campaign, seenAs, seq, online } = useCampaign();
  const ask = useAsk();
  const subject = `${name}:${campaign.id}:${seenAs}`;
  const { data, error, isFetching } = useQuery<Answer, RequestError>({
    queryKey: [subject, revision ?? seq, online, useLanguage(), input],
    queryFn: async () => {
      const answer = await ask<Answer>(name, input);
      latest.set(subject, { input: JSON.stringify(input), answer });
      return answer;
    },
    placeholderData: (previous, asked) => (asked?.queryKey[0] === subject ? previous : undefined),
    enabled,
  });
  const kept = data === undefined && (isPassing(error) || (!online && !error)) ? latest.get(subject) : undefined;
  if (enabled && kept?.input === JSON.stringify(input))
    return { data: kept.answer as Answer, error: null, loading: isFetching };
  return { data: enabled ? data : undefined, error, loading: isFetching };
}
