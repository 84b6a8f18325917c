import { useQuery } from '@tanstack/react-query';
import type { AnswerOf } from '../../server/api.ts';
import { call } from '../http/call.ts';
import { saved } from '../kit/saved.ts';

export type Me = AnswerOf<'GET /api/me'>;

const REFRESH_MS = 20_000;

const lastKnown = saved<Me>('me');

/** The name last given on this device, offered again. */
export const lastName = saved<string>('name');

/** Who is here and their campaigns; with no connection, as they were last known. */
export function useMe(): { readonly me: Me | undefined; readonly unreachable: boolean } {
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
  return { me: data ?? (isError ? lastKnown.get() : undefined), unreachable: isError };
}
