import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button, copyText, Notice, useWords } from '../kit/index.ts';
import { useAddressChoice } from './AddressChoice.tsx';
import { linkWords } from './links.words.ts';

const QUIET_ZONE = 3;

async function drawCode(url: string): Promise<{ size: number; path: string }> {
  const { size, data } = (await import('qrcode')).create(url).modules;
  const squares = Array.from(data, (dark, at) =>
    dark ? `M${QUIET_ZONE + (at % size)} ${QUIET_ZONE + Math.floor(at / size)}h1v1h-1z` : '',
  );
  return { size: size + 2 * QUIET_ZONE, path: squares.join('') };
}

/** A link to hand to someone: as a QR code, as text, or through the phone's own sharing. */
export function SharedLink({ url: issued }: { readonly url: string }): ReactNode {
  const words = useWords(linkWords);
  const { url, choice } = useAddressChoice(issued);
  const { data: code } = useQuery({ queryKey: ['qr', url], queryFn: () => drawCode(url) });
  return (
    <div className="stack">
      <svg
        className="qr-code"
        viewBox={`0 0 ${code?.size ?? 1} ${code?.size ?? 1}`}
        role="img"
        aria-label={words.qr}
        shapeRendering="crispEdges"
      >
        <path d={code?.path} />
      </svg>
      {['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname) && (
        <Notice tone="warn">{words.loopback}</Notice>
      )}
      <input
        className="input small"
        aria-label={words.link}
        readOnly
        value={url}
        onFocus={(event) => event.target.select()}
      />
      <div className="row">
        <Button variant="primary" className="grow" onClick={() => copyText(url)}>
          {words.copy}
        </Button>
        {/* Sharing rejects when the reader backs out of it. */}
        {'share' in navigator && (
          <Button onClick={() => navigator.share({ url }).catch(() => undefined)}>{words.share}</Button>
        )}
      </div>
      {choice}
    </div>
  );
}
