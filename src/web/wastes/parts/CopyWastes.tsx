import { type ReactNode, useState } from 'react';
import { reportBlocks, sheetBlocks } from '../../../text/markup/wastes.ts';
import { reportOf } from '../../../text/wastes/report/index.ts';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import type { OrderSheet } from '../../../wastes/model/orders.ts';
import { CampaignContext } from '../../campaign/context.ts';
import { useCampaign, useJournal } from '../../campaign/index.ts';
import { Copier, CopyAs } from '../../chat/CopyAs.tsx';
import { chatWords } from '../../chat/chat.words.ts';
import { Notice, Progress, Switch, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';

function JournalCopier({ day }: { readonly day: number }): ReactNode {
  const { names } = useWastes();
  const { campaign } = useCampaign();
  const { entries, loading, error } = useJournal<WastesEvent>({ chapter: day });
  if (error) return <Notice tone="warn">{error.message}</Notice>;
  if (loading) return <Progress />;
  const ofGame = entries.filter((entry) => entry.kind === 'game');
  return <Copier blocks={reportBlocks(reportOf(ofGame, names), names, campaign.name)} />;
}

/** It starts from the public's journal, since what is copied is about to be posted. */
function ReportCopier({ day }: { readonly day: number }): ReactNode {
  const words = useWords(chatWords);
  const own = useCampaign();
  const [onlyPublic, setOnlyPublic] = useState(true);
  return (
    <>
      <Switch label={words.onlyPublic} hint={words.onlyPublicHint} value={onlyPublic} onChange={setOnlyPublic} />
      <CampaignContext value={onlyPublic ? { ...own, seenAs: 'public' } : own}>
        <JournalCopier day={day} />
      </CampaignContext>
    </>
  );
}

export function CopyReport({ day }: { readonly day: number }): ReactNode {
  return (
    <CopyAs>
      <ReportCopier day={day} />
    </CopyAs>
  );
}

export function CopySheet({ wanderer, sheet }: { readonly wanderer: string; readonly sheet: OrderSheet }): ReactNode {
  const { view, names } = useWastes();
  return (
    <CopyAs>
      <Copier blocks={sheetBlocks(sheet, wanderer, view.orderDay, names)} />
    </CopyAs>
  );
}
