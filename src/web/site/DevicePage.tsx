import meeples from 'virtual:icon/meeple-group';
import scroll from 'virtual:icon/tied-scroll';
import type { ReactNode } from 'react';
import { downloadCampaign } from '../campaign/download.ts';
import { useMe } from '../http/me.ts';
import { Button, Card, LinkButton, Notice, toast, useWords } from '../kit/index.ts';
import { useStore } from '../kit/store.ts';
import { Page } from '../shell/Page.tsx';
import { askToKeep, isKept } from './keeping.ts';
import { siteWords } from './site.words.ts';

export function DeviceNote(): ReactNode {
  const words = useWords(siteWords);
  return (
    <div className="center">
      <p className="muted small">{words.keptHere}</p>
      <LinkButton to="/me" variant="quiet" small>
        {words.more}
      </LinkButton>
    </div>
  );
}

/** The one place that says where the campaigns are, and what cannot be done without a server. */
export function DevicePage(): ReactNode {
  const words = useWords(siteWords);
  const campaigns = useMe().me?.campaigns ?? [];
  const kept = useStore(isKept);
  const ask = async (): Promise<unknown> => (await askToKeep()) || toast(words.notPromised, { tone: 'warn' });
  return (
    <Page title={words.account}>
      <Card title={words.copies} icon={scroll}>
        <p>
          {words.keptHere} {words.copiesHint}
        </p>
        {campaigns.length > 0 && (
          <ul className="list">
            {campaigns.map((campaign) => (
              <li key={campaign.id} className="spread">
                <p className="story grow">{campaign.name}</p>
                <Button
                  small
                  aria-label={`${words.saveCopy}: ${campaign.name}`}
                  onClick={() => downloadCampaign(campaign, 'whole')}
                >
                  {words.saveCopy}
                </Button>
              </li>
            ))}
          </ul>
        )}
        <Notice tone={kept ? 'good' : 'warn'}>{kept ? words.promised : words.mayClear}</Notice>
        {!kept && <Button onClick={ask}>{words.askToKeep}</Button>}
      </Card>
      <Card title={words.needsServer} icon={meeples}>
        {words.serverOnly.map(([what, instead]) => (
          <p key={what}>
            <strong>{what}</strong> {instead}
          </p>
        ))}
        <p className="muted">{words.moving}</p>
      </Card>
    </Page>
  );
}
