import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { AnswerOf } from '../../server/api.ts';
import { saved } from '../kit/saved.ts';
import { call } from './call.ts';

export type Me = AnswerOf<'GET /api/me'>;

const REFRESH_MS = 20_000;
const PATIENCE_MS = 2000;

const lastKnown = saved<Me>('me');

/** The name last given on this device, offered again. */
export const lastName = saved<string>('name');

/** Who is here and their campaigns; with no connection or one that hangs, as they were last known. */
export function useMe(): { readonly me: Me | undefined; readonly trouble: 'offline' | 'slow' | undefined } {
  const { data, isError } = useQuery({
    queryKey: ['me'],
    queryFn: async () => {
      const me = await call('GET /api/me');
      lastKnown.set(me);
      return me;
    },
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const trouble = isError ? 'offline' : late && !data ? 'slow' : undefined;
  return { me: data ?? (trouble && lastKnown.get()), trouble };
}

/** What only the server's host may know. Anyone else gets no data. */
export function useHost(): UseQueryResult<AnswerOf<'GET /api/host'>> {
  const enabled = useMe().me?.canCreate === true;
  return useQuery({ queryKey: ['host'], queryFn: () => call('GET /api/host'), enabled, retry: false, staleTime: 0 });
}
