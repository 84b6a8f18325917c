import cold from 'virtual:icon/snowflake-2';
import type { ReactNode } from 'react';
import { Badge, Campfire, Heading, useWords } from '../../kit/index.ts';
import { Due } from '../parts/Due.tsx';
import { FATE_ICON, STATE_ICONS } from '../parts/icons.ts';
import { usePlace, useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';

/** When and where we are. */
export function DayBanner(): ReactNode {
  const words = useWords(wastesWords);
  const { view, names, me } = useWastes();
  const here = usePlace(me?.body.at);
  const shelter = here?.site.shelter;
  return (
    <div className="day-banner">
      <div className="stack-tight grow">
        <Heading>
          {words.day(view.day)}
          {view.phase === 'resolving' && <span className="muted"> · {names.terms.hours[view.hour].toLowerCase()}</span>}
        </Heading>
        {here && <p className="story muted">{shelter?.name ?? names.place(here.place)}</p>}
        <p className="row day-facts">
          {shelter && <Badge tone="ember">{words.shelter}</Badge>}
          {here?.water && (
            <Badge tone="cool" icon={STATE_ICONS.thirst}>
              {words.safeWater}
            </Badge>
          )}
          {here?.place.food && (
            <Badge tone="good" icon={STATE_ICONS.hunger}>
              {words.safeFood}
            </Badge>
          )}
          {(here?.coldTonight ?? view.coldNight) && (
            <Badge tone="cool" icon={cold}>
              {words.coldNight}
            </Badge>
          )}
          {me && (
            <Badge tone="plum" icon={FATE_ICON}>
              {words.fates(me.body.fate)}
            </Badge>
          )}
          {view.paused ? <Badge>{words.paused}</Badge> : view.phase === 'orders' && <Due at={view.dueAt} />}
        </p>
      </div>
      {here && <Campfire phase={here.fire[0] ?? 'out'} size={84} />}
    </div>
  );
}
