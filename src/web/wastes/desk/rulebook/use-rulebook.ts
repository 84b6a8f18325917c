import { useMemo } from 'react';
import type { House } from '../../../../wastes/model/campaign.ts';
import type { Rulebook } from '../../../../wastes/rules/rulebook.ts';
import type { Pack } from '../../../../wastes/ruleset/index.ts';
import { useGameQuery } from '../../../campaign/index.ts';
import { useWastes } from '../../use-wastes.ts';

const NO_RULES = { states: undefined, actions: undefined, chapters: undefined, without: undefined };

/** The campaign's pack and house apart, so that an amendment can be tried before it is sent. */
export function useRulebook(): Rulebook | undefined {
  const { pack } = useWastes();
  const house = useGameQuery<House>('house').data;
  const rules = useGameQuery<Partial<Pack>>('pack-rules').data;
  return useMemo(() => house && rules && { pack: { ...pack, ...NO_RULES, ...rules }, house }, [pack, house, rules]);
}
