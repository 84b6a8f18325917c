import './home.css';
import lockedDoor from 'virtual:icon/locked-door';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { foldLetters } from '../../game/letters.ts';
import type { LinkPreview } from '../../server/api.ts';
import { call, isPassing, showFailure } from '../http/call.ts';
import { lastName } from '../http/me.ts';
import {
  Button,
  Campfire,
  Card,
  Empty,
  Form,
  LinkButton,
  Notice,
  Progress,
  TextField,
  useLanguage,
  useWords,
} from '../kit/index.ts';
import { newId } from '../kit/new-id.ts';
import { forgetSaved } from '../kit/saved.ts';
import { appWords } from '../shell/app.words.ts';
import { Page } from '../shell/Page.tsx';
import { AlreadyHereButton, WaitingClaim } from './AlreadyHere.tsx';
import { homeWords } from './home.words.ts';

const CLAIM_POLL_MS = 2000;

interface DoorProps {
  readonly linkKey: string;
  readonly link: LinkPreview;
  readonly refresh: () => Promise<unknown>;
}

function Door({ linkKey, link, refresh }: DoorProps): ReactNode {
  const words = useWords(homeWords);
  const [, navigate] = useLocation();
  const [name, setName] = useState(lastName.get() ?? '');
  const [attempt] = useState(newId);
  const asksName = link.kind === 'invitation' && !link.alreadyMember;
  const [atOnce, setAtOnce] = useState(!asksName && !link.replacesIdentity && link.kind !== 'seat');
  // The claim that this device is waiting on. If it goes from the preview, it was refused.
  const [awaited, setAwaited] = useState(link.claim !== undefined);
  const enter = async (member?: string): Promise<void> => {
    const entered = await call('POST /api/links/enter', {
      body: {
        id: attempt,
        key: linkKey,
        member,
        name: asksName && !member ? name : undefined,
        leaving: !!link.presentName,
      },
    }).catch(showFailure);
    if (!entered) return setAtOnce(false);
    if (member && !entered.campaign) return refresh().then(() => setAwaited(true));
    if (link.presentName) forgetSaved(`${entered.campaign}:`);
    if (link.kind === 'personal' && link.replacesIdentity) forgetSaved('');
    if (asksName && !member) lastName.set(name.trim());
    // Replacing the address keeps the key out of the browser's history.
    navigate(entered.campaign ? `/c/${entered.campaign}` : '/', { replace: true });
  };
  useEffect(() => {
    if (atOnce) void enter();
  }, []);
  if (atOnce) return <Progress />;
  const { campaign, memberName } = link;
  const namesake = link.members?.find((one) => foldLetters(one.name) === foldLetters(name.trim()));
  return (
    <>
      <div className="hero">
        <Campfire phase="blazing" />
        <h2>{campaign ? (asksName ? words.invited : words.backTo)(campaign.name) : words.personal}</h2>
        {asksName && campaign && (
          <p className="story muted">{link.role === 'spectator' ? words.asSpectator : words.pitch[campaign.game]}</p>
        )}
      </div>
      {awaited && link.claim ? (
        <WaitingClaim link={link} onClaim={enter} onBack={() => setAwaited(false)} />
      ) : (
        <Card>
          <Form onSubmit={() => enter()}>
            {awaited && <Notice tone="warn">{words.claimRefused}</Notice>}
            {link.presentName && <Notice tone="warn">{words.leavesPlace(link.presentName)}</Notice>}
            {link.replacesIdentity && <Notice tone="warn">{words.replaces}</Notice>}
            {asksName && (
              <TextField label={words.yourName} value={name} onChange={setName} required autoFocus enterKeyHint="go" />
            )}
            {asksName && namesake && <Notice>{words.namesake(namesake.name)}</Notice>}
            <Button type="submit" variant={asksName && namesake ? 'plain' : 'primary'} wide>
              {asksName
                ? namesake
                  ? words.joinAnyway
                  : words.join
                : memberName
                  ? words.continueAs(memberName)
                  : words.continue}
            </Button>
            {asksName && <AlreadyHereButton link={link} onClaim={enter} primary={!!namesake} />}
          </Form>
        </Card>
      )}
    </>
  );
}

/** Every link leads here: the host's, an invitation, a personal one or a reissued one. */
export function EnterPage(): ReactNode {
  const words = useWords(homeWords);
  const app = useWords(appWords);
  const key = useLocationProperty(() => location.hash.slice(1));
  const { data, error, refetch } = useQuery({
    queryKey: ['link', key, useLanguage()],
    queryFn: () => call('POST /api/links/preview', { body: { key } }),
    refetchInterval: ({ state }) => (state.data?.claim ? CLAIM_POLL_MS : false),
    gcTime: 0,
  });
  return (
    <Page title={app.name}>
      {data && (!error || isPassing(error)) ? (
        <Door key={key} linkKey={key} link={data} refresh={refetch} />
      ) : error ? (
        <Empty icon={lockedDoor} title={words.badLink} text={error.message}>
          <LinkButton to="/">{app.home}</LinkButton>
        </Empty>
      ) : (
        <Progress />
      )}
    </Page>
  );
}
