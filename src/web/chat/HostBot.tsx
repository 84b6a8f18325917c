import plane from 'virtual:icon/paper-plane';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call, showFailure } from '../http/call.ts';
import { useHost } from '../http/me.ts';
import { Card, ConfirmButton, Notice, SIGNS, useWords } from '../kit/index.ts';
import { chatWords } from './chat.words.ts';
import { SecretForm } from './Linking.tsx';

/** Nothing, for anyone but the server's host, or if the token is in the server's options. */
export function HostBot(): ReactNode {
  const words = useWords(chatWords);
  const client = useQueryClient();
  const { data, refetch } = useHost();
  if (!data || data.botIsFixed) return null;
  const refresh = (): Promise<unknown> =>
    Promise.all([refetch(), client.invalidateQueries({ queryKey: ['telegram'] })]);
  return (
    <Card title={words.botTitle} icon={plane}>
      {data.bot ? (
        <>
          <Notice tone="good" icon={SIGNS.check}>
            {words.botRuns(data.bot)}
          </Notice>
          <ConfirmButton
            variant="quiet"
            label={words.stopBot}
            question={words.stopBotAsk}
            onConfirm={() => call('DELETE /api/host/telegram').then(refresh, showFailure)}
          />
        </>
      ) : (
        <SecretForm
          label={words.token}
          hint={words.tokenHint}
          action={words.startBot}
          send={(token) => call('POST /api/host/telegram', { body: { token } }).then(refresh)}
        />
      )}
      <p className="muted small">{words.botHint}</p>
    </Card>
  );
}
