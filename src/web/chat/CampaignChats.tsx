import bubble from 'virtual:icon/chat-bubble';
import talk from 'virtual:icon/conversation';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { hasAccess } from '../../game/people.ts';
import type { AnswerOf } from '../../server/api.ts';
import type { WastesCommand } from '../../wastes/model/commands.ts';
import type { WastesView } from '../../wastes/view/types.ts';
import { useCampaign, useSend } from '../campaign/index.ts';
import { call, showFailure } from '../http/call.ts';
import { Button, Card, copyText, Notice, useWords } from '../kit/index.ts';
import { chatWords } from './chat.words.ts';
import { HostBot } from './HostBot.tsx';
import { DeepLink, Linked, SecretForm } from './Linking.tsx';
import { OwnTelegram } from './OwnTelegram.tsx';
import { useTelegram, WATCH_MS } from './use-telegram.ts';

interface RoomProps {
  readonly params: { readonly campaign: string };
  readonly linked: AnswerOf<'GET /api/campaigns/{campaign}/chats'>['telegram'];
  readonly refetch: () => Promise<unknown>;
}

function GroupCard({ params, linked, refetch }: RoomProps): ReactNode {
  const words = useWords(chatWords);
  const { data } = useTelegram();
  const [link, setLink] = useState<AnswerOf<'POST /api/me/telegram'>>();
  const works = linked?.broken === false;
  if (works && link) setLink(undefined);
  return (
    <Card title={words.groupTitle} icon={talk}>
      {linked && (
        <Linked
          linked={linked}
          whenBroken={words.groupBroken}
          unlink={() => call('DELETE /api/campaigns/{campaign}/chats/telegram', { params }).then(refetch)}
        />
      )}
      {link && (
        <>
          <DeepLink url={link.url} />
          <p className="small">{words.topicHint}</p>
          <code>{link.command}</code>
          <Button onClick={() => copyText(link.command)}>{words.copyCommand}</Button>
        </>
      )}
      {data?.bot && !works && !link && (
        <Button
          onClick={() => call('POST /api/campaigns/{campaign}/chats/telegram', { params }).then(setLink, showFailure)}
        >
          {words.linkGroup}
        </Button>
      )}
      {data && <p className="muted small">{data.bot ? words.groupHint : words.noBot}</p>}
    </Card>
  );
}

function DiscordCard({ params, linked, refetch }: RoomProps): ReactNode {
  const words = useWords(chatWords);
  return (
    <Card title="Discord" icon={bubble}>
      {linked && (
        <Linked
          linked={linked}
          whenBroken={words.webhookBroken}
          unlink={() => call('DELETE /api/campaigns/{campaign}/chats/discord', { params }).then(refetch)}
        />
      )}
      {(linked?.broken !== false || linked.trouble?.cause === 'refused') && (
        <SecretForm
          label={words.webhook}
          hint={words.webhookHint}
          action={words.connect}
          send={(url) => call('POST /api/campaigns/{campaign}/chats/discord', { params, body: { url } }).then(refetch)}
        />
      )}
      <p className="muted small">{words.discordHint}</p>
    </Card>
  );
}

/** Opening the reports changes what the players know too, so it is offered and never done unasked. */
function OpenReports(): ReactNode {
  const words = useWords(chatWords);
  const { view, you } = useCampaign<WastesView>();
  const send = useSend<WastesCommand>();
  if (view.settings.reports === 'open') return null;
  return (
    <Notice>
      <div className="stack-tight">
        <p>{words.witnessed}</p>
        {(you.role === 'gm' || !view.guided) && (
          <Button small onClick={() => send({ type: 'configure', settings: { reports: 'open' } })}>
            {words.openReports}
          </Button>
        )}
      </div>
    </Notice>
  );
}

function Rooms(): ReactNode {
  const { campaign } = useCampaign();
  const params = { campaign: campaign.id };
  const { data, refetch } = useQuery({
    queryKey: ['chats', campaign.id],
    queryFn: () => call('GET /api/campaigns/{campaign}/chats', { params }),
    refetchInterval: WATCH_MS,
  });
  if (!data) return null;
  return (
    <>
      <GroupCard params={params} linked={data.telegram} refetch={refetch} />
      <DiscordCard params={params} linked={data.discord} refetch={refetch} />
      {campaign.game === 'wastes' && (data.telegram || data.discord) && <OpenReports />}
    </>
  );
}

export function CampaignChats(): ReactNode {
  const { campaign, you } = useCampaign();
  return (
    <>
      <HostBot />
      {campaign.game === 'wastes' && <OwnTelegram />}
      {hasAccess(you, 'keeper') && <Rooms />}
    </>
  );
}
