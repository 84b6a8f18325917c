import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { AnswerOf } from '../../server/api.ts';
import { call } from '../http/call.ts';

/** A link is used in another app, so its effect can only be watched for. */
export const WATCH_MS = 2000;

export function useTelegram(watching: boolean = false): UseQueryResult<AnswerOf<'GET /api/me/telegram'>> {
  return useQuery({
    queryKey: ['telegram'],
    queryFn: () => call('GET /api/me/telegram'),
    refetchInterval: watching && WATCH_MS,
    staleTime: 0,
  });
}
