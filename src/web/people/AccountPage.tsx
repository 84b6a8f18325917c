import key from 'virtual:icon/key';
import { type ReactNode, useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { HostBot } from '../chat/HostBot.tsx';
import { OwnTelegram } from '../chat/OwnTelegram.tsx';
import { call, showFailure } from '../http/call.ts';
import { useMe } from '../http/me.ts';
import { Button, Card, ConfirmButton, copyText, toast, useWords } from '../kit/index.ts';
import { forgetSaved } from '../kit/saved.ts';
import { IssuedLink } from '../links/IssuedLink.tsx';
import { appWords } from '../shell/app.words.ts';
import { Page } from '../shell/Page.tsx';
import { peopleWords } from './people.words.ts';

export function AccountPage(): ReactNode {
  const words = useWords(peopleWords);
  const app = useWords(appWords);
  const { me } = useMe();
  const [token, setToken] = useState<string>();
  const [, navigate] = useLocation();
  const leaveNoTrace = (): void => {
    forgetSaved('');
    navigate('/');
    location.reload();
  };
  if (me?.person === null) return <Redirect to="/" replace />;
  return (
    <Page title={app.account}>
      <Card title={words.personal} icon={key}>
        <IssuedLink label={words.makePersonal} hint={words.personalHint} issue={() => call('POST /api/me/link')} />
      </Card>
      <HostBot />
      <OwnTelegram />
      <Card title={words.token}>
        {token && <code>{token}</code>}
        {token ? (
          <Button onClick={() => copyText(token)}>{words.copyToken}</Button>
        ) : (
          <Button onClick={() => call('POST /api/me/tokens').then((made) => setToken(made.token), showFailure)}>
            {words.makeToken}
          </Button>
        )}
        <p className="muted small">{words.tokenHint}</p>
      </Card>
      <ConfirmButton
        label={words.signOutOthers}
        question={words.signOutOthersAsk}
        onConfirm={() => call('DELETE /api/me/other-sessions').then(() => toast(words.signedOutOthers), showFailure)}
      />
      <ConfirmButton
        variant="danger"
        label={words.signOut}
        question={words.signOutAsk}
        onConfirm={() => call('DELETE /api/me/session').then(leaveNoTrace, showFailure)}
      />
    </Page>
  );
}
