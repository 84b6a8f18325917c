import './home.css';
import lockedDoor from 'virtual:icon/locked-door';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { LinkPreview } from '../../server/api.ts';
import { appWords } from '../app/app.words.ts';
import { Page } from '../app/Page.tsx';
import { call, showFailure } from '../http/call.ts';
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
import { homeWords } from './home.words.ts';
import { lastName } from './me.ts';

function Door({ linkKey, link }: { readonly linkKey: string; readonly link: LinkPreview }): ReactNode {
  const words = useWords(homeWords);
  const [, navigate] = useLocation();
  const [name, setName] = useState(lastName.get() ?? '');
  const [attempt] = useState(newId);
  const asksName = link.kind === 'invitation' && !link.alreadyMember;
  const [atOnce, setAtOnce] = useState(!asksName && !link.replacesIdentity && link.kind !== 'seat');
  const enter = async (): Promise<void> => {
    const entered = await call('POST /api/links/enter', {
      body: { id: attempt, key: linkKey, name: asksName ? name : undefined },
    }).catch(showFailure);
    if (!entered) return setAtOnce(false);
    if (link.kind === 'personal' && link.replacesIdentity) forgetSaved('');
    if (asksName) lastName.set(name.trim());
    // Replacing the address keeps the key out of the browser's history.
    navigate(entered.campaign ? `/c/${entered.campaign}` : '/', { replace: true });
  };
  useEffect(() => {
    if (atOnce) void enter();
  }, []);
  if (atOnce) return <Progress />;
  const { campaign, memberName } = link;
  return (
    <>
      <div className="hero">
        <Campfire phase="blazing" />
        <h2>{campaign ? (asksName ? words.invited : words.backTo)(campaign.name) : words.personal}</h2>
        {asksName && campaign && (
          <p className="story muted">{link.role === 'spectator' ? words.asSpectator : words.pitch[campaign.game]}</p>
        )}
      </div>
      <Card>
        <Form onSubmit={enter}>
          {link.replacesIdentity && <Notice tone="warn">{words.replaces}</Notice>}
          {asksName && (
            <TextField label={words.yourName} value={name} onChange={setName} required autoFocus enterKeyHint="go" />
          )}
          <Button type="submit" variant="primary" wide>
            {asksName ? words.join : memberName ? words.continueAs(memberName) : words.continue}
          </Button>
        </Form>
      </Card>
    </>
  );
}

/** Every link leads here: the host's, an invitation, a personal one or a reissued one. */
export function EnterPage(): ReactNode {
  const words = useWords(homeWords);
  const app = useWords(appWords);
  const key = useLocationProperty(() => location.hash.slice(1));
  const { data, error } = useQuery({
    queryKey: ['link', key, useLanguage()],
    queryFn: () => call('POST /api/links/preview', { body: { key } }),
    gcTime: 0,
  });
  return (
    <Page title={app.name}>
      {data ? (
        <Door key={key} linkKey={key} link={data} />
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
