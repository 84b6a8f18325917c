import './orders.css';
import tent from 'virtual:icon/camping-tent';
import boots from 'virtual:icon/walking-boot';
import type { ReactNode } from 'react';
import { withChosen } from '../../../wastes/analysis/forecast/finds.ts';
import type { FirePhase } from '../../../wastes/model/campaign.ts';
import { type Action, actionIn, readAction, SLOTS, type Slot } from '../../../wastes/model/orders.ts';
import { withLeg, withSettlerAction, withWood } from '../../../wastes/model/sheet-edits.ts';
import { Badge, Chips, Heading, Notice, RuleLink, Stepper, useWords } from '../../kit/index.ts';
import { FireStrip } from '../parts/FireStrip.tsx';
import { SettlerTraits } from '../parts/SettlerTraits.tsx';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { ActionRow } from './ActionRow.tsx';
import { LegFields } from './LegFields.tsx';
import { MealFields } from './MealFields.tsx';
import { ordersWords } from './orders.words.ts';
import type { SheetPart } from './sheet-part.ts';

function FireFields({ me, sheet, onChange, phases }: SheetPart & { readonly phases: readonly FirePhase[] }): ReactNode {
  const words = useWords(ordersWords);
  const common = useWords(wastesWords);
  const { hours } = useWastes().names.terms;
  const { fuel, chance, scraps } = me.options.fire;
  const hint = (): string => {
    // The day's own work may bring what the night burns.
    const lit = phases.at(-1) === 'burning' || phases.at(-1) === 'blazing';
    if (fuel === 0 && !lit) return scraps && chance ? words.scrapsHint(chance) : words.noFuel;
    return chance === null || fuel === 0 || sheet.leg ? words.fireHint : words.kindleHint(chance);
  };
  return (
    <>
      <div className="spread">
        <Heading>{common.fire}</Heading>
        <Badge>{words.fuel(fuel)}</Badge>
      </div>
      <FireStrip
        slots={sheet.leg ? ['night'] : SLOTS}
        phases={sheet.leg ? phases.slice(-1) : phases}
        under={(slot) => (
          <Stepper
            label={words.woodAt(hours[slot].toLowerCase())}
            hideLabel
            max={99}
            value={sheet.fire?.[slot] ?? 0}
            onChange={(wood) => onChange(withWood(sheet, slot, wood))}
          />
        )}
      />
      <p className="muted small">
        {hint()} <RuleLink rule={chance === null ? 'W5.3' : 'W5.2'} />
      </p>
    </>
  );
}

function SettlerFields({ me, sheet, onChange }: SheetPart): ReactNode {
  const words = useWords(ordersWords);
  const { names } = useWastes();
  const workers = me.settlers.filter(({ obedient }) => obedient);
  const options = me.options.actions.filter(({ settlers }) => settlers);
  const places = Array.from(
    { length: Math.max(me.options.settlerActions, sheet.settlers?.length ?? 0) },
    (_, place) => place,
  );
  const actionAt = (place: number): Action => readAction(sheet.settlers?.[place]?.action ?? 'rest');
  if (places.length === 0) return null;
  return (
    <>
      <hr />
      <Heading>
        {words.settlers} <RuleLink rule="W6.5" />
      </Heading>
      <ul className="plain stack-tight">
        {places.map((place) => {
          const worker = workers[place];
          return (
            <ActionRow
              key={place}
              me={me}
              sheet={sheet}
              options={options}
              settler={worker ?? workers[0]}
              title={worker ? names.text(worker.name) : words.extraAction}
              action={actionAt(place)}
              onChange={(action) => onChange(withSettlerAction(sheet, place, action))}
            >
              {worker && <SettlerTraits {...worker} />}
            </ActionRow>
          );
        })}
      </ul>
    </>
  );
}

export interface SheetEditorProps extends SheetPart {
  /** The fire that the forecast expects in each slot. */
  readonly phases: readonly FirePhase[] | undefined;
  /** Why the night's fire is gone, to be read beside the Actions that put it out. */
  readonly fireLost?: string | undefined;
  /** What has already taken a slot of this day. */
  readonly lostTo?: (slot: Slot) => string | undefined;
}

/** The whole order sheet. */
export function SheetEditor({ phases = [], lostTo, fireLost, ...part }: SheetEditorProps): ReactNode {
  const words = useWords(ordersWords);
  const { view, names } = useWastes();
  const { hours } = names.terms;
  const { me, sheet, onChange } = part;
  return (
    <>
      <Chips
        label={words.kind}
        hideLabel
        value={sheet.leg ? 'leg' : 'stay'}
        onChange={(kind) =>
          onChange(withLeg(sheet, kind === 'leg' ? (me.proposal.sheet.leg ?? me.fallback.leg ?? 'north') : undefined))
        }
        options={[
          { value: 'stay', label: words.stay, icon: tent },
          { value: 'leg', label: words.leg, icon: boots },
        ]}
      />
      {sheet.leg ? (
        <LegFields {...part} />
      ) : (
        <ol className="plain stack-tight">
          {SLOTS.map((slot) => (
            <ActionRow
              key={slot}
              me={me}
              sheet={sheet}
              slot={slot}
              title={hours[slot]}
              lost={lostTo?.(slot)}
              options={me.options.actions}
              action={actionIn(sheet, slot)}
              onChange={(action) => onChange(withChosen(view, me, names.pack, sheet, slot, action))}
            />
          ))}
        </ol>
      )}
      {fireLost && <Notice tone="warn">{fireLost}</Notice>}
      <hr />
      <FireFields {...part} phases={phases} />
      <SettlerFields {...part} />
      <hr />
      <MealFields {...part} />
    </>
  );
}
