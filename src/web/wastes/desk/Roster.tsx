import campfire from 'virtual:icon/campfire';
import skull from 'virtual:icon/death-skull';
import meeples from 'virtual:icon/meeple-group';
import { type ReactNode, useState } from 'react';
import { formatPercent } from '../../../text/phrases.ts';
import type { Names } from '../../../text/wastes/names.ts';
import { wordSheet } from '../../../text/wastes/orders.ts';
import type { Forecast } from '../../../wastes/analysis/forecast/types.ts';
import { actionIn, type OrderSheet, SLOTS } from '../../../wastes/model/orders.ts';
import { gravityOf, raisedStates } from '../../../wastes/rules/states.ts';
import type { RosterEntry, WandererView } from '../../../wastes/view/types.ts';
import { useGameQuery } from '../../campaign/index.ts';
import { Badge, Button, Card, Empty, Sheet, SIGNS, useWords } from '../../kit/index.ts';
import { InviteButton } from '../../people/InviteButton.tsx';
import { BringPartyButton } from '../moving-in/PartyButtons.tsx';
import { StageBadge } from '../parts/StageBadge.tsx';
import { todayWords } from '../today/today.words.ts';
import { type Mine, usePlace, useWastes } from '../use-wastes.ts';
import { NewcomerButton } from '../wanderer/Newcomer.tsx';
import { wastesWords } from '../wastes.words.ts';
import { Dossier } from './Dossier.tsx';
import { deskWords } from './desk.words.ts';

function Status({ entry }: { readonly entry: RosterEntry }): ReactNode {
  const { status } = useWords(wastesWords);
  const words = useWords(deskWords);
  const { view } = useWastes();
  if (!entry.alive) return <Badge tone="bad">{status.dead}</Badge>;
  if (entry.shielded) return <Badge tone="cool">{words.shielded}</Badge>;
  const asked = view.phase === 'resolving' || view.prompts.some(({ wanderer }) => wanderer === entry.id);
  if (entry.awaited) return <Badge tone="warn">{asked ? words.thinking : words.noOrders}</Badge>;
  if (entry.ordered)
    return (
      <Badge tone="good" icon={SIGNS.check}>
        {status.ordered}
      </Badge>
    );
  if (entry.absent) return <Badge>{status.absent}</Badge>;
  return (
    view.wanderers.find(({ person }) => person.id === entry.id)?.travelling && (
      <Badge tone="good">{words.travelling}</Badge>
    )
  );
}

export function isEndangered({ person, body, danger }: WandererView): boolean {
  return danger.length > 0 && !person.shielded && !body.death;
}

/** A sheet at a glance: its Leg, or its three Actions. */
function gistOf(sheet: OrderSheet, names: Names): string | undefined {
  return sheet.leg
    ? wordSheet(sheet, names)[0]
    : SLOTS.map((slot) => names.action(actionIn(sheet, slot).id)).join(', ');
}

/** Where a wanderer is, what they mean to do, and what ails them. */
function Lot({ me }: Mine): ReactNode {
  const words = useWords(deskWords);
  const { view, names } = useWastes();
  const { person, body, sheet, fallback, danger } = me;
  const here = usePlace(body.at);
  const atRisk = isEndangered(me);
  const { data } = useGameQuery<Forecast>(
    'forecast',
    { wanderer: person.id, sheet: sheet ?? fallback },
    { enabled: atRisk && view.phase === 'orders' },
  );
  const death = data?.risks.find(({ kind }) => kind === 'death');
  const ailing = raisedStates(names.ruleset, body.states).filter(
    ({ state, stage }) => gravityOf(state, stage) !== 'harmless' || danger.includes(state.id),
  );
  return (
    <>
      <span className="muted small">
        {[here && (here.site.shelter?.name ?? names.place(here.place)), sheet && gistOf(sheet, names)]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {ailing.length > 0 && (
        <span className="row day-facts">
          {atRisk && (
            <Badge tone="bad" icon={skull}>
              {death ? words.mayDie(formatPercent(death.probability)) : words.inDanger}
            </Badge>
          )}
          {ailing.map(({ state, stage }) => (
            <StageBadge key={state.id} state={state} stage={stage} />
          ))}
        </span>
      )}
    </>
  );
}

/** Who has ordered and who is in danger. A tap opens all that can be done about one wanderer. */
export function Roster(): ReactNode {
  const words = useWords(deskWords);
  const { nobody, nobodyHint } = useWords(todayWords);
  const { view } = useWastes();
  const [openId, setOpenId] = useState<string>();
  const company = view.roster.filter(({ status }) => status === 'admitted');
  const open = company.find(({ id }) => id === openId);
  if (company.length === 0)
    return (
      <Empty icon={campfire} title={nobody} text={nobodyHint}>
        <InviteButton variant="primary" />
        <NewcomerButton />
        <BringPartyButton />
      </Empty>
    );
  return (
    <Card title={words.wanderers} icon={meeples}>
      <ul className="list desk-roster">
        {company.map((entry) => {
          const me = view.wanderers.find(({ person }) => person.id === entry.id);
          return (
            <li key={entry.id}>
              <Button
                variant="quiet"
                className="desk-wanderer"
                aria-haspopup="dialog"
                onClick={() => setOpenId(entry.id)}
              >
                <span className="spread">
                  <span className="desk-name grow">{entry.name}</span>
                  <Status entry={entry} />
                </span>
                {me && entry.alive && <Lot me={me} />}
              </Button>
            </li>
          );
        })}
      </ul>
      {open && (
        <Sheet title={open.name} onClose={() => setOpenId(undefined)}>
          <Dossier entry={open} />
        </Sheet>
      )}
    </Card>
  );
}
