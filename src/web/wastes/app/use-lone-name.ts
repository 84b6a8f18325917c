import { useEffect, useRef } from 'react';
import { LANGUAGES } from '../../../game/language.ts';
import { useCampaign, useHousekeeping } from '../../campaign/index.ts';
import { loneWords } from '../lone.words.ts';
import { useWastes } from '../use-wastes.ts';

/**
 * A lone game is begun with one tap, before it has a wanderer. Until its owner gives it a name of their own, it is
 * called after its latest wanderer, so that several can be told apart in the list.
 */
export function useLoneName(): void {
  const { campaign, you, seenAs, online } = useCampaign();
  const { view } = useWastes();
  const keep = useHousekeeping();
  const wanderer = view.roster.findLast(({ member, status }) => member === you.member && status === 'admitted');
  const given = LANGUAGES.map((language) => loneWords[language].campaign).find(
    (name) => campaign.name === name || campaign.name.endsWith(`: ${name.toLowerCase()}`),
  );
  const able = you.owner && online && !seenAs && !campaign.archived;
  const name = able && wanderer && given ? `${wanderer.name}: ${given.toLowerCase()}` : campaign.name;
  const sent = useRef<string>(undefined);
  useEffect(() => {
    if (name === campaign.name || name === sent.current) return;
    sent.current = name;
    void keep({ type: 'rename', name });
  });
}
