import meeples from 'virtual:icon/meeple-group';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { hasAccess } from '../../game/people.ts';
import type { AnswerOf } from '../../server/api.ts';
import { useCampaign } from '../campaign/context.ts';
import { TelegramInvitation } from '../chat/OwnTelegram.tsx';
import { call, host } from '../http/call.ts';
import type { ButtonProps } from '../kit/Button.tsx';
import { Badge, Chips, Notice, Progress, SheetButton, useWords } from '../kit/index.ts';
import { saved } from '../kit/saved.ts';
import { SharedLink } from '../links/SharedLink.tsx';
import { peopleWords } from './people.words.ts';

type Issued = AnswerOf<'POST /api/campaigns/{campaign}/invitations'>;

/** The server shows a link once, so this device keeps it for as long as it is in force. */
async function invitationFor(campaign: string, role: Issued['role']): Promise<string> {
  const params = { campaign };
  const kept = saved<Issued>(`${campaign}:invitation:${role}`);
  const last = kept.get();
  const { invitations } = await call('GET /api/campaigns/{campaign}/invitations', { params });
  // A laptop's address changes from one network to the next, so a link is reused for an evening and no longer.
  const fresh = last && Date.now() - last.createdAt < 6 * 3_600_000;
  if (fresh && invitations.some(({ id }) => id === last.id)) return last.url;
  const issued = await call('POST /api/campaigns/{campaign}/invitations', { params, body: { role } });
  kept.set(issued);
  return issued.url;
}

function Invitation(): ReactNode {
  const words = useWords(peopleWords);
  const { campaign } = useCampaign();
  const client = useQueryClient();
  const [role, setRole] = useState<Issued['role']>('player');
  const { data: url, error } = useQuery({
    queryKey: ['invitation', campaign.id, role],
    queryFn: () =>
      invitationFor(campaign.id, role).finally(() => client.invalidateQueries({ queryKey: ['invitations'] })),
    gcTime: 0,
  });
  return (
    <>
      <p className="muted">{words.inviteHint}</p>
      {url ? <SharedLink url={url} /> : error ? <Notice tone="bad">{error.message}</Notice> : <Progress />}
      {url && campaign.game === 'wastes' && <TelegramInvitation url={url} />}
      <Chips
        label={words.inviteAs}
        value={role}
        onChange={setRole}
        options={[
          { value: 'player', label: words.players },
          { value: 'spectator', label: words.spectators },
        ]}
      />
      <div className="row" aria-live="polite">
        <span className="eyebrow">{words.here}</span>
        {campaign.members.map(({ id, name }) => (
          <Badge key={id}>{name}</Badge>
        ))}
      </div>
    </>
  );
}

/** Nothing, for someone who may not invite, or where no one can be. */
export function InviteButton(look: Pick<ButtonProps, 'variant' | 'wide' | 'small'>): ReactNode {
  const words = useWords(peopleWords);
  const { you, campaign } = useCampaign();
  if (!hasAccess(you, 'keeper') || campaign.archived || !host.serves('POST /api/campaigns/{campaign}/invitations'))
    return null;
  return (
    <SheetButton label={words.invite} icon={meeples} {...look}>
      {() => <Invitation />}
    </SheetButton>
  );
}
