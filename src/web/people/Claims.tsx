import type { ReactNode } from 'react';
import { hasAccess } from '../../game/people.ts';
import { useCampaign, useMemberName } from '../campaign/context.ts';
import { useHousekeeping } from '../campaign/send.ts';
import { Button, SheetButton, useWords } from '../kit/index.ts';
import { peopleWords } from './people.words.ts';

/** What the new device and the keeper both see, to tell one claim from another. */
export const codeOf = (claim: string): string => claim.slice(0, 4);

/** Strips above every screen, for whoever may confirm that a new device is a member's. */
export function Claims(): ReactNode {
  const words = useWords(peopleWords);
  const { campaign, you, seenAs } = useCampaign();
  const nameOf = useMemberName();
  const keepHouse = useHousekeeping();
  if (seenAs || !hasAccess(you, 'keeper')) return null;
  const waiting = (campaign.claims ?? []).filter(
    ({ member, confirmed }) => !confirmed && (you.owner || member !== campaign.owner),
  );
  return waiting.map(({ id: claim, member }) => (
    <p key={claim} className="strip tone-ember" role="status">
      {words.claims(nameOf(member) ?? '')}
      <SheetButton small label={words.answerClaim} title={nameOf(member)}>
        {() => (
          <>
            <p>{words.claimAsk(nameOf(member) ?? '', codeOf(claim))}</p>
            <Button wide variant="primary" onClick={() => keepHouse({ type: 'judge-claim', claim, confirmed: true })}>
              {words.confirmClaim}
            </Button>
            <Button wide onClick={() => keepHouse({ type: 'judge-claim', claim, confirmed: false })}>
              {words.refuseClaim}
            </Button>
          </>
        )}
      </SheetButton>
    </p>
  ));
}
