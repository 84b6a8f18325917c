import { type ReactNode, useState } from 'react';
import type { AnswerOf } from '../../server/api.ts';
import { type RequestError, showFailure } from '../http/call.ts';
import { Button, ConfirmButton, Form, Notice, SIGNS, TextField, useWords } from '../kit/index.ts';
import { SharedLink } from '../links/SharedLink.tsx';
import { chatWords } from './chat.words.ts';

export function DeepLink({ url }: { readonly url: string }): ReactNode {
  const words = useWords(chatWords);
  return (
    <>
      <a className="button button-primary" href={url} target="_blank" rel="noreferrer">
        {words.open}
      </a>
      <details>
        <summary>{words.otherDevice}</summary>
        <SharedLink url={url} />
      </details>
    </>
  );
}

interface LinkedProps {
  readonly linked: NonNullable<AnswerOf<'GET /api/me/telegram'>['linked']>;
  readonly whenBroken: string;
  readonly unlink: () => Promise<unknown>;
}

export function Linked({ linked, whenBroken, unlink }: LinkedProps): ReactNode {
  const words = useWords(chatWords);
  const { name, broken, trouble } = linked;
  const warning = trouble
    ? `${words.troubles[trouble.cause](name)} ${words.waiting(trouble.waiting)}`
    : broken && whenBroken;
  return (
    <>
      <Notice tone={warning ? 'warn' : 'good'} icon={warning ? undefined : SIGNS.check}>
        {warning || words.linked(name)}
      </Notice>
      <ConfirmButton
        variant="quiet"
        label={words.unlink}
        question={words.unlinkAsk}
        onConfirm={() => unlink().catch(showFailure)}
      />
    </>
  );
}

interface SecretFormProps {
  readonly label: string;
  readonly hint: string;
  readonly action: string;
  readonly send: (secret: string) => Promise<unknown>;
}

/** For a token or a webhook's address, which is not kept as a draft. */
export function SecretForm({ label, hint, action, send }: SecretFormProps): ReactNode {
  const [secret, setSecret] = useState('');
  const [error, setError] = useState<string>();
  const edit = (text: string): void => {
    setSecret(text);
    setError(undefined);
  };
  const submit = (): Promise<void> =>
    send(secret).then(
      () => edit(''),
      ({ message }: RequestError) => setError(message),
    );
  return (
    <Form onSubmit={submit}>
      <TextField
        label={label}
        hint={hint}
        error={error}
        value={secret}
        onChange={edit}
        required
        inputMode="url"
        autoComplete="off"
      />
      <Button type="submit">{action}</Button>
    </Form>
  );
}
