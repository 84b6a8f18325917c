import type { ReactNode } from 'react';
import { useCampaign } from '../campaign/context.ts';
import { downloadCampaign } from '../campaign/download.ts';
import { Button, IconButton, SIGNS, useWords } from '../kit/index.ts';
import { useStore } from '../kit/store.ts';
import { lastCopy } from './keeping.ts';
import { siteWords } from './site.words.ts';

/** Events: about an evening of play. */
const MUCH = 300;

export function CopyReminder(): ReactNode {
  const words = useWords(siteWords);
  const { campaign, seq, seenAs } = useCampaign();
  const copied = lastCopy(campaign.id);
  const unsaved = seq - (useStore(copied) ?? 0);
  if (unsaved < MUCH || seenAs) return null;
  return (
    <p className="strip tone-plain">
      {words.unsaved}
      <Button small onClick={() => downloadCampaign(campaign, 'whole')}>
        {words.saveCopy}
      </Button>
      <IconButton icon={SIGNS.close} label={words.later} onClick={() => copied.set(seq - MUCH / 2)} />
    </p>
  );
}
