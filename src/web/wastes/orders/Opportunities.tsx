import tracks from 'virtual:icon/footprint';
import type { ReactNode } from 'react';
import { opportunityWords, wordOpportunity } from '../../../text/wastes/opportunities.ts';
import { wordBar } from '../../../text/wastes/refusals.ts';
import { withChosen } from '../../../wastes/analysis/forecast/finds.ts';
import { kindsOf } from '../../../wastes/model/house.ts';
import { actionIn } from '../../../wastes/model/orders.ts';
import { withLeg } from '../../../wastes/model/sheet-edits.ts';
import { withoutOpportunities } from '../../../wastes/rules/actions/opportunities.ts';
import { Badge, Card, Heading, MultiChips, RuleLink, typeset, useWords } from '../../kit/index.ts';
import { StakeLines } from '../parts/StakeLines.tsx';
import { useWastes } from '../use-wastes.ts';
import { ordersWords } from './orders.words.ts';
import type { SheetPart } from './sheet-part.ts';

const DAYLIGHT = ['morning', 'day'] as const;

/** W9.8: what turned up at dawn. One tap puts it in a slot of the sheet, and another takes it out. */
export function Opportunities({ me, sheet, onChange }: SheetPart): ReactNode {
  const words = useWords(opportunityWords);
  const { leg } = useWords(ordersWords);
  const { view, names } = useWastes();
  if (me.opportunities.length === 0) return null;
  const { food, fire, water } = me.options;
  const meals = kindsOf(names.pack).meals.reduce((sum, id) => sum + (food[id] ?? 0), 0);
  const without = withoutOpportunities(names.ruleset, sheet, me.proposal.sheet);
  const staying = without.leg ? withLeg(without, undefined) : without;
  const displaced = (slot: (typeof DAYLIGHT)[number]): string =>
    words.instead(without.leg ? leg : names.action(actionIn(without, slot).id));
  return (
    <Card title={words.title} icon={tracks}>
      <p className="muted small">
        {words.lead} {words.stock(meals, fire.fuel, water)} <RuleLink rule="W9.8" />
      </p>
      {me.opportunities.map((opportunity) => {
        const { id, title, text, effort, lines } = wordOpportunity(opportunity, names);
        const taken = DAYLIGHT.filter((slot) => actionIn(sheet, slot).id === id);
        const bar = me.options.actions.find(({ action }) => action === id)?.bars.day;
        return (
          <div key={id} className="opportunity">
            <Heading>{title}</Heading>
            <p className="story">{typeset(text)}</p>
            <p className="choice-notes">
              <Badge tone="warn">{effort}</Badge>
              <StakeLines lines={lines} />
              {bar && <span className="toned tone-warn">{wordBar(bar, names)}</span>}
            </p>
            <MultiChips
              label={words.when(title)}
              hideLabel
              value={taken}
              onChange={(slots) => {
                const slot = slots.find((each) => !taken.includes(each));
                onChange(slot ? withChosen(view, me, names.pack, staying, slot, { id }) : without);
              }}
              options={DAYLIGHT.map((slot) => ({ value: slot, label: words.slots[slot], hint: displaced(slot) }))}
            />
          </div>
        );
      })}
    </Card>
  );
}
