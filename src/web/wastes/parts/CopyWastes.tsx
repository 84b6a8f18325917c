import { type ReactNode, useState } from 'react';
import { forumReport } from '../../../text/markup/forum-report.ts';
import { reportBlocks, sheetBlocks } from '../../../text/markup/wastes.ts';
import { reportOf } from '../../../text/wastes/report/index.ts';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import type { OrderSheet } from '../../../wastes/model/orders.ts';
import { CampaignContext } from '../../campaign/context.ts';
import { useCampaign, useJournal } from '../../campaign/index.ts';
import { Copier, CopyAs } from '../../chat/CopyAs.tsx';
import { chatWords } from '../../chat/chat.words.ts';
import { Chips, Notice, Progress, Switch, useWords } from '../../kit/index.ts';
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

/** The Guide's copy: one post for the forum, and the private messages that go with it. */
function ForumCopier({ day }: { readonly day: number }): ReactNode {
  const words = useWords(chatWords);
  const { view, names } = useWastes();
  const { campaign } = useCampaign();
  const { entries, loading, error } = useJournal<WastesEvent>({ chapter: day });
  const [reader, setReader] = useState('');
  const [withSheets, setWithSheets] = useState(true);
  if (error) return <Notice tone="warn">{error.message}</Notice>;
  if (loading) return <Progress />;
  // A sheet shows a wanderer as they are now, which an older day's report must not pass off as then.
  const isLatest = day === view.day || (day === view.day - 1 && view.hour === 'dawn');
  const sheets = isLatest && withSheets ? view.wanderers.filter(({ person }) => person.status === 'admitted') : [];
  const ofGame = entries.filter((entry) => entry.kind === 'game');
  const { post, messages } = forumReport(ofGame, day, sheets, names, campaign.name);
  const message = messages.find(({ wanderer }) => wanderer === reader);
  const options = [
    { value: '', label: words.forumPost },
    ...messages.map(({ wanderer }) => ({ value: wanderer, label: words.privately(names.who(wanderer).name) })),
  ];
  return (
    <>
      {messages.length > 0 && (
        <Chips
          label={words.whatToCopy}
          hint={words.privatelyHint}
          options={options}
          value={reader}
          onChange={setReader}
        />
      )}
      {isLatest && !message && <Switch label={words.withSheets} value={withSheets} onChange={setWithSheets} />}
      <Copier blocks={message?.blocks ?? post} />
    </>
  );
}

export function CopyReport({ day }: { readonly day: number }): ReactNode {
  const { view } = useWastes();
  return <CopyAs>{view.desk ? <ForumCopier day={day} /> : <ReportCopier day={day} />}</CopyAs>;
}

export function CopySheet({ wanderer, sheet }: { readonly wanderer: string; readonly sheet: OrderSheet }): ReactNode {
  const { view, names } = useWastes();
  return (
    <CopyAs>
      <Copier blocks={sheetBlocks(sheet, wanderer, view.orderDay, names)} />
    </CopyAs>
  );
}
