import plane from 'virtual:icon/paper-plane';
import { type ReactNode, useState } from 'react';
import { call, showFailure } from '../http/call.ts';
import { Button, Card, useWords } from '../kit/index.ts';
import { SharedLink } from '../links/SharedLink.tsx';
import { chatWords } from './chat.words.ts';
import { DeepLink, Linked } from './Linking.tsx';
import { useTelegram } from './use-telegram.ts';

/** Nothing, on a server with no bot. */
export function OwnTelegram(): ReactNode {
  const words = useWords(chatWords);
  const [url, setUrl] = useState<string>();
  const { data, refetch } = useTelegram(url !== undefined);
  if (data?.linked && url) setUrl(undefined);
  if (!data?.bot) return null;
  return (
    <Card title={words.ownTitle} icon={plane}>
      {data.linked ? (
        <Linked
          linked={data.linked}
          whenBroken={words.blocked}
          unlink={() => call('DELETE /api/me/telegram').then(() => refetch())}
        />
      ) : url ? (
        <DeepLink url={url} />
      ) : (
        <Button onClick={() => call('POST /api/me/telegram').then((link) => setUrl(link.url), showFailure)}>
          {words.link}
        </Button>
      )}
      <p className="muted small">{url ? words.linkHint : words.ownHint}</p>
    </Card>
  );
}

/** An invitation's key opens the bot too, so a player need never see the web app. */
export function TelegramInvitation({ url }: { readonly url: string }): ReactNode {
  const words = useWords(chatWords);
  const bot = useTelegram().data?.bot;
  if (!bot) return null;
  return (
    <details>
      <summary>{words.invitation}</summary>
      <SharedLink url={`https://t.me/${bot}?start=${new URL(url).hash.slice(1)}`} />
    </details>
  );
}
