import hourglass from 'virtual:icon/hourglass';
import lockedDoor from 'virtual:icon/locked-door';
import { type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { useRoute } from 'wouter';
import { campaignWords } from '../campaign/campaign.words.ts';
import { type Campaign, CampaignContext } from '../campaign/context.ts';
import { liveCampaign } from '../campaign/live.ts';
import { rememberSeals } from '../campaign/seals.ts';
import { DraftScope } from '../kit/draft.ts';
import { Empty, LinkButton, Progress, useLanguage, useWords } from '../kit/index.ts';
import { useStore } from '../kit/store.ts';
import { appWords } from '../shell/app.words.ts';
import { EditionContext } from '../shell/edition.ts';
import { Page } from '../shell/Page.tsx';
import { CampaignFrame } from './CampaignFrame.tsx';

/** Follows one campaign, and gives it to every screen below. */
export function CampaignPage({ id }: { readonly id: string }): ReactNode {
  const words = useWords(campaignWords);
  const app = useWords(appWords);
  const language = useLanguage();
  const { deniedHint } = use(EditionContext).words?.[language] ?? words;
  const [shared] = useRoute('/table');
  const [borrowedEyes, seeAs] = useState<string>();
  const seenAs = shared ? 'public' : borrowedEyes;
  const live = useMemo(() => liveCampaign(id, seenAs), [id, seenAs]);
  const { sight, connection } = useStore(live.state);
  useEffect(() => live.follow(), [live]);
  useEffect(() => {
    if (connection === 'denied') seeAs(undefined);
  }, [connection]);
  useEffect(() => rememberSeals(id, sight?.view.dice.seals ?? []), [id, sight?.view.dice.seals]);

  const campaign = useMemo((): Campaign | undefined => {
    if (!sight) return undefined;
    const { game, ...rest } = sight.view;
    return {
      ...rest,
      view: game,
      seq: sight.seq,
      online: connection !== 'lost',
      polling: connection === 'polling',
      seenAs,
      seeAs,
      reach: live.reach,
    };
  }, [sight, connection, seenAs, live]);

  if (campaign) {
    return (
      <CampaignContext value={campaign}>
        <DraftScope value={seenAs ? `${id}:as:${seenAs}` : id}>
          <CampaignFrame />
        </DraftScope>
      </CampaignContext>
    );
  }
  if (connection === 'connecting')
    return (
      <main className="page">
        <Progress />
      </main>
    );
  const home = <LinkButton to="~/">{app.home}</LinkButton>;
  return (
    <Page title={app.name}>
      {connection === 'denied' && (
        <Empty icon={lockedDoor} title={words.denied} text={deniedHint}>
          {home}
        </Empty>
      )}
      {connection === 'lost' && (
        <Empty icon={hourglass} title={words.unreachable} text={words.unreachableHint}>
          {home}
        </Empty>
      )}
    </Page>
  );
}
