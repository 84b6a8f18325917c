import { type Prospect, prospectsOf } from '../../../wastes/analysis/forecast/prospects.ts';
import { type Mine, usePlace, useWastes } from '../use-wastes.ts';

export function useProspects(me: Mine['me']): Prospect[] {
  const { pack } = useWastes();
  const site = usePlace(me.body.at)?.site;
  return prospectsOf(me, pack, site?.shelter ? [...me.body.items, ...site.store] : me.body.items);
}
