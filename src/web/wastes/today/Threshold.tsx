import campfire from 'virtual:icon/campfire';
import hooded from 'virtual:icon/cowled';
import hourglass from 'virtual:icon/hourglass';
import type { ReactNode } from 'react';
import { useCampaign, useMemberName } from '../../campaign/index.ts';
import { Card, Empty, Notice, useWords } from '../../kit/index.ts';
import { InviteButton } from '../../people/InviteButton.tsx';
import { loneWords } from '../lone.words.ts';
import { ClaimOffer } from '../moving-in/Claims.tsx';
import { Company } from '../parts/Company.tsx';
import { DayReport } from '../report/DayReport.tsx';
import { FamiliarSwitch } from '../setup/FamiliarSwitch.tsx';
import { useWastes } from '../use-wastes.ts';
import { NewcomerButton, NewcomerForm } from '../wanderer/Newcomer.tsx';
import { DayBanner } from './DayBanner.tsx';
import { todayWords } from './today.words.ts';

/** Today, for someone who has no wanderer in the Wastes. */
export function Threshold(): ReactNode {
  const words = useWords(todayWords);
  const nameless = useWords(loneWords).member;
  const { view, send } = useWastes();
  const { you } = useCampaign();
  const myName = useMemberName()(you.member);
  const last = view.roster.findLast(({ member }) => member === you.member);
  if (you.role === 'gm') {
    return (
      <>
        <Company />
        <Empty icon={campfire} title={words.nobody} text={words.nobodyHint}>
          <InviteButton variant="primary" />
          <NewcomerButton />
        </Empty>
      </>
    );
  }
  if (last?.status === 'applying')
    return <Empty icon={hourglass} title={words.applying(last.name)} text={words.applyingHint} />;
  if (!view.can.join)
    return (
      <>
        <DayBanner />
        <Company />
        <DayReport day={Math.max(view.firstDay, view.day - 1)} />
      </>
    );
  return (
    <ClaimOffer>
      <Card title={words.newcomer} icon={hooded}>
        {last?.status === 'refused' && <Notice tone="warn">{words.refused}</Notice>}
        <NewcomerForm name={last || myName === nameless ? '' : myName} />
        {you.owner && !view.guided && view.roster.length === 0 && (
          <FamiliarSwitch
            value={view.settings.familiar}
            onChange={(familiar) => send({ type: 'configure', settings: { familiar } })}
          />
        )}
      </Card>
    </ClaimOffer>
  );
}
