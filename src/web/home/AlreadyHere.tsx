import { type ReactNode, useEffect } from 'react';
import type { LinkPreview } from '../../server/api.ts';
import { Button, Card, SheetButton, useWords } from '../kit/index.ts';
import { codeOf } from '../people/Claims.tsx';
import { homeWords } from './home.words.ts';

interface Props {
  readonly link: LinkPreview;
  /** Asks for a member's place, or takes it once the claim is confirmed. */
  readonly onClaim: (member: string) => Promise<unknown>;
}

export function AlreadyHereButton({ link, onClaim, primary }: Props & { readonly primary: boolean }): ReactNode {
  const words = useWords(homeWords);
  return (
    <SheetButton label={words.alreadyHere} title={words.whichOne} variant={primary ? 'primary' : 'quiet'} wide>
      {(close) => (
        <>
          <p className="muted">{words.alreadyHereHint}</p>
          {link.members?.map(({ id, name }) => (
            <Button key={id} wide onClick={() => onClaim(id).then(close)}>
              {name}
            </Button>
          ))}
        </>
      )}
    </SheetButton>
  );
}

/** Waits for the answer to a claim, and goes in when it is yes. */
export function WaitingClaim({ link, onClaim, onBack }: Props & { readonly onBack: () => void }): ReactNode {
  const words = useWords(homeWords);
  const { claim, members } = link;
  useEffect(() => {
    if (claim?.confirmed) void onClaim(claim.member);
  }, [claim?.confirmed]);
  if (!claim) return null;
  return (
    <Card title={words.waitingAs(members?.find(({ id }) => id === claim.member)?.name ?? '')}>
      <p role="status">{words.tellCode}</p>
      <p className="center number claim-code">{codeOf(claim.id)}</p>
      {claim.confirmed ? (
        <Button variant="primary" onClick={() => onClaim(claim.member)}>
          {words.continue}
        </Button>
      ) : (
        <Button variant="quiet" onClick={onBack}>
          {words.notMe}
        </Button>
      )}
    </Card>
  );
}
