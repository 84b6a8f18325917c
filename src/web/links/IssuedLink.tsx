import { type ReactNode, useState } from 'react';
import { showFailure } from '../http/call.ts';
import { Button } from '../kit/index.ts';
import { SharedLink } from './SharedLink.tsx';

export interface IssuedLinkProps {
  readonly label: string;
  readonly hint: string;
  readonly issue: () => Promise<{ readonly url: string }>;
}

/** A button that gives way to the link it has issued. */
export function IssuedLink({ label, hint, issue }: IssuedLinkProps): ReactNode {
  const [url, setUrl] = useState<string>();
  return (
    <>
      {url ? (
        <SharedLink url={url} />
      ) : (
        <Button onClick={() => issue().then((link) => setUrl(link.url), showFailure)}>{label}</Button>
      )}
      <p className="muted small">{hint}</p>
    </>
  );
}
