import meeples from 'virtual:icon/meeple-group';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { hasAccess, type Member } from '../../game/people.ts';
import { useCampaign, useMemberName } from '../campaign/context.ts';
import { roleWords } from '../campaign/journal.words.ts';
import { RenameForm } from '../campaign/RenameForm.tsx';
import { useHousekeeping } from '../campaign/send.ts';
import { call, host, showFailure } from '../http/call.ts';
import { Button, Card, ConfirmButton, LinkButton, Notice, SheetButton, useLanguage, useWords } from '../kit/index.ts';
import { IssuedLink } from '../links/IssuedLink.tsx';
import { InviteButton } from './InviteButton.tsx';
import { peopleWords } from './people.words.ts';
import { RoleChips } from './RoleChips.tsx';

function ManageMember({ member: managed }: { readonly member: Member }): ReactNode {
  const { id: member, name } = managed;
  const words = useWords(peopleWords);
  const { campaign, you, seeAs } = useCampaign();
  const keepHouse = useHousekeeping();
  const [, navigate] = useLocation();
  const borrowEyes = (): void => {
    navigate('/');
    seeAs(member);
  };
  return (
    <>
      <RoleChips member={managed} />
      {member !== you.member && (
        <>
          {you.role === 'gm' && <Button onClick={borrowEyes}>{words.seeAs}</Button>}
          {host.serves('POST /api/campaigns/{campaign}/members/{member}/link') && (
            <IssuedLink
              label={words.reissue}
              hint={words.reissueHint}
              issue={() =>
                call('POST /api/campaigns/{campaign}/members/{member}/link', {
                  params: { campaign: campaign.id, member },
                })
              }
            />
          )}
          {you.owner && (
            <ConfirmButton
              label={words.makeOwner}
              question={words.makeOwnerAsk(name)}
              onConfirm={() => keepHouse({ type: 'set-owner', member })}
            />
          )}
          {you.owner && (
            <ConfirmButton
              variant="danger"
              label={words.remove}
              question={words.removeAsk(name)}
              onConfirm={() => keepHouse({ type: 'remove', member })}
            />
          )}
        </>
      )}
    </>
  );
}

function Invitations(): ReactNode {
  const words = useWords(peopleWords);
  const language = useLanguage();
  const { id: campaign, game, members } = useCampaign().campaign;
  const roles = useWords(roleWords)[game];
  const { data, refetch } = useQuery({
    queryKey: ['invitations', campaign, members.length],
    queryFn: () => call('GET /api/campaigns/{campaign}/invitations', { params: { campaign } }),
  });
  const withdraw = (invitation: string): Promise<unknown> =>
    call('DELETE /api/campaigns/{campaign}/invitations/{invitation}', { params: { campaign, invitation } }).then(
      () => refetch(),
      showFailure,
    );
  if (!data?.invitations.length) return null;
  return (
    <Card title={words.invitations}>
      <ul className="list">
        {data.invitations.map(({ id, role, expiresAt }) => (
          <li key={id} className="spread">
            {roles[role]} ·{' '}
            {words.until(new Date(expiresAt).toLocaleDateString(language, { day: 'numeric', month: 'long' }))}
            <Button small onClick={() => withdraw(id)}>
              {words.withdraw}
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function PeoplePage(): ReactNode {
  const words = useWords(peopleWords);
  const { campaign, you } = useCampaign();
  const roles = useWords(roleWords)[campaign.game];
  const myName = useMemberName()(you.member) ?? '';
  const keeper = hasAccess(you, 'keeper');
  return (
    <>
      <Card title={words.people} icon={meeples}>
        {!campaign.members.some(({ role }) => role === 'gm') && <Notice>{words.appRuns}</Notice>}
        <ul className="list">
          {campaign.members.map((member) => (
            <li key={member.id} className="spread">
              <div className="grow">
                <p className="story">{member.name}</p>
                <p className="muted small">
                  {[
                    roles[member.role],
                    member.id === campaign.owner && words.owner,
                    member.id === you.member && words.you,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </p>
              </div>
              {keeper && (
                <SheetButton
                  small
                  label={words.manage}
                  title={member.name}
                  aria-label={`${words.manage}: ${member.name}`}
                >
                  {() => <ManageMember member={member} />}
                </SheetButton>
              )}
            </li>
          ))}
        </ul>
        <InviteButton variant="primary" />
      </Card>
      {keeper && host.serves('GET /api/campaigns/{campaign}/invitations') && <Invitations />}
      <Card>
        <RenameForm type="rename-self" label={words.yourName} current={myName} />
        {host.serves('POST /api/me/link') && (
          <LinkButton to="~/me" variant="quiet">
            {words.personal}
          </LinkButton>
        )}
      </Card>
    </>
  );
}
