import scroll from 'virtual:icon/tied-scroll';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { hasAccess } from '../../game/people.ts';
import { campaignWords } from '../campaign/campaign.words.ts';
import { useCampaign } from '../campaign/context.ts';
import { downloadCampaign } from '../campaign/download.ts';
import { RenameForm } from '../campaign/RenameForm.tsx';
import { SealsCard } from '../campaign/SealsCard.tsx';
import { useHousekeeping } from '../campaign/send.ts';
import { CampaignChats } from '../chat/CampaignChats.tsx';
import { call, host, showFailure } from '../http/call.ts';
import { Button, Card, ConfirmButton, useWords } from '../kit/index.ts';
import { forgetSaved } from '../kit/saved.ts';

export function SettingsPage(): ReactNode {
  const words = useWords(campaignWords);
  const { campaign, you } = useCampaign();
  const keepHouse = useHousekeeping();
  const [, navigate] = useLocation();
  const params = { campaign: campaign.id };
  const keeper = hasAccess(you, 'keeper');
  const goHome = (): void => {
    navigate('~/');
    forgetSaved(`${campaign.id}:`);
  };
  return (
    <>
      <Card title={words.settings}>
        {keeper ? (
          <RenameForm type="rename" label={words.name} current={campaign.name} />
        ) : (
          <p className="story">{campaign.name}</p>
        )}
      </Card>
      {host.serves('GET /api/campaigns/{campaign}/chats') && <CampaignChats />}
      <Card title={words.copies} icon={scroll}>
        <Button onClick={() => downloadCampaign(campaign, 'seen')}>{words.export}</Button>
        <p className="muted small">{words.exportHint}</p>
        {keeper && (
          <ConfirmButton
            label={words.fullExport}
            question={words.fullExportAsk}
            onConfirm={() => downloadCampaign(campaign, 'whole')}
          />
        )}
      </Card>
      <SealsCard />
      <Card title={words.ending}>
        {keeper && (
          <Button onClick={() => keepHouse({ type: 'archive', archived: !campaign.archived })}>
            {campaign.archived ? words.restore : words.archive}
          </Button>
        )}
        {you.owner ? (
          <ConfirmButton
            variant="danger"
            label={words.delete}
            question={words.deleteAsk(campaign.name)}
            onConfirm={() => call('DELETE /api/campaigns/{campaign}', { params }).then(goHome, showFailure)}
          />
        ) : (
          <ConfirmButton
            variant="danger"
            label={words.leave}
            question={words.leaveAsk}
            onConfirm={async () => (await keepHouse({ type: 'leave' })) && goHome()}
          />
        )}
      </Card>
    </>
  );
}
