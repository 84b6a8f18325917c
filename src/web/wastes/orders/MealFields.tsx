import type { ReactNode } from 'react';
import { capitalised } from '../../../game/letters.ts';
import { findsFor } from '../../../wastes/analysis/forecast/finds.ts';
import type { OrderSheet } from '../../../wastes/model/orders.ts';
import { SLOTS } from '../../../wastes/model/orders.ts';
import { withPortions } from '../../../wastes/model/sheet-edits.ts';
import { DAILY_LIMIT, dishesOf } from '../../../wastes/rules/meals.ts';
import { WORKS } from '../../../wastes/ruleset/index.ts';
import { RuleLink, Stepper, Switch, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { ordersWords } from './orders.words.ts';
import type { SheetPart } from './sheet-part.ts';

export function MealFields({ me, sheet, onChange }: SheetPart): ReactNode {
  const words = useWords(ordersWords);
  const { names, pack } = useWastes();
  const { water, medicine, food } = me.options;
  const { drink } = sheet;
  const { food: eat, remedies } = dishesOf(pack, sheet);
  const doses = remedies.length + (sheet.medicine ?? 0);
  // What the day's work may bring can be eaten that same evening.
  const finds = SLOTS.flatMap((slot) => WORKS.flatMap((work) => findsFor(me, pack, work, sheet, slot)));
  const foods = [...new Set([...Object.keys(food), ...(eat ?? []), ...finds.filter((item) => pack.items[item]?.food)])];
  const portionsOf = (item: string): number => sheet.eat?.filter((each) => each === item).length ?? 0;
  // With the last remedy gone, an empty list would be a fast.
  const withDoses = (item: string, count: number): OrderSheet => {
    const dosed = withPortions(sheet, item, count);
    return dosed.eat?.length ? dosed : { ...dosed, eat: undefined };
  };
  const chosen = eat !== undefined || drink !== undefined || doses > 0;
  return (
    <details>
      <summary>
        {words.meal}: <span className="muted">{chosen ? words.mealOwn : words.mealAuto}</span>
      </summary>
      <div className="stack-tight">
        <p className="muted small">
          {words.mealHint} <RuleLink rule="W3.6" />
        </p>
        <Switch
          label={words.ownDrink}
          value={drink !== undefined}
          onChange={(on) => onChange({ ...sheet, drink: on ? 1 : undefined })}
        />
        {drink !== undefined && (
          <Stepper
            label={words.water}
            hint={words.atHand(water)}
            max={DAILY_LIMIT}
            value={drink}
            onChange={(count) => onChange({ ...sheet, drink: count })}
          />
        )}
        <Switch
          label={words.ownFood}
          value={sheet.eat !== undefined}
          onChange={(on) => onChange({ ...sheet, eat: on ? [] : undefined })}
        />
        {sheet.eat &&
          foods.map((item) => {
            const portions = portionsOf(item);
            return (
              <Stepper
                key={item}
                label={capitalised(names.item(item))}
                hint={words.atHand(food[item] ?? 0)}
                max={portions + Math.max(0, DAILY_LIMIT - (eat?.length ?? 0))}
                value={portions}
                onChange={(count) => onChange(withPortions(sheet, item, count))}
              />
            );
          })}
        {(medicine > 0 || !!sheet.medicine) && (
          <Stepper
            label={words.medicine}
            hint={words.atHand(medicine)}
            max={DAILY_LIMIT - remedies.length}
            value={sheet.medicine ?? 0}
            onChange={(count) => onChange({ ...sheet, medicine: count || undefined })}
          />
        )}
        {[...new Set([...Object.keys(me.options.remedies), ...remedies])].map((item) => (
          <Stepper
            key={item}
            label={capitalised(names.item(item))}
            hint={words.atHand(me.options.remedies[item] ?? 0)}
            max={portionsOf(item) + Math.max(0, DAILY_LIMIT - doses)}
            value={portionsOf(item)}
            onChange={(count) => onChange(withDoses(item, count))}
          />
        ))}
      </div>
    </details>
  );
}
