import { useMemo } from 'react';
import { type Prospect, prospectsOf } from '../../../wastes/analysis/forecast/prospects.ts';
import { type Mine, useWastes } from '../use-wastes.ts';

export function useProspects(me: Mine['me']): Prospect[] {
  const { view, pack } = useWastes();
  return useMemo(() => prospectsOf(view, me, pack), [view, me, pack]);
}
