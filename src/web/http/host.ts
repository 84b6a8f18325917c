import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { AnswerOf } from '../../server/api.ts';
import { call } from './call.ts';
import { useMe } from './me.ts';

/** What only the server's host may know. Anyone else gets no data. */
export function useHost(): UseQueryResult<AnswerOf<'GET /api/host'>> {
  const enabled = useMe().me?.canCreate === true;
  return useQuery({ queryKey: ['host'], queryFn: () => call('GET /api/host'), enabled, retry: false, staleTime: 0 });
}
