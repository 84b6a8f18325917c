import hooded from 'virtual:icon/cowled';
import { type ReactNode, useState } from 'react';
import { capitalised } from '../../../game/letters.ts';
import { joinLines, wordOpportunity } from '../../../text/wastes/opportunities.ts';
import { wordRoadWay } from '../../../text/wastes/orders.ts';
import { promptWords } from '../../../text/wastes/prompts.ts';
import { nameProspect, prospectWords, wordLack, wordUse } from '../../../text/wastes/prospects.ts';
import { wordBar } from '../../../text/wastes/refusals.ts';
import { wordActionRule } from '../../../text/wastes/rules/action-text.ts';
import { bestOf, inOrderOfUse } from '../../../wastes/analysis/forecast/prospects.ts';
import { roadWaysIn } from '../../../wastes/analysis/forecast/ways.ts';
import type { Settler } from '../../../wastes/model/campaign.ts';
import { type Direction, keyOf, stepFrom } from '../../../wastes/model/grid.ts';
import { type Action, type OrderSheet, OWN, type Slot } from '../../../wastes/model/orders.ts';
import type { Bar } from '../../../wastes/model/refusals.ts';
import type { ActionId } from '../../../wastes/ruleset/index.ts';
import { EFFORTS, entryOf } from '../../../wastes/ruleset/index.ts';
import type { ActionOption } from '../../../wastes/view/types.ts';
import { Button, Heading, Notice, Sheet, SIGNS, useWords } from '../../kit/index.ts';
import { Choice } from '../parts/Choice.tsx';
import { ACTION_ICONS, actionIcon } from '../parts/icons.ts';
import { PurposeBadge } from '../parts/PurposeBadge.tsx';
import { itemIcon, structureIcon } from '../parts/thing-icons.ts';
import { useProspects } from '../place/use-prospects.ts';
import { type Mine, usePlace, useWastes } from '../use-wastes.ts';
import { ordersWords } from './orders.words.ts';
import { Pickings } from './Pickings.tsx';

interface Variant {
  readonly takes: Omit<Action, 'id'>;
  readonly title: string;
  readonly icon: string;
  /** What the pack says of the thing. */
  readonly text?: string | undefined;
  readonly note?: string;
  readonly bar?: Bar;
}

/** For each Action that must name something, what it can name here. */
function useVariants(
  me: Mine['me'],
  sheet: OrderSheet,
  slot: Slot | undefined,
): Partial<Record<ActionId, readonly Variant[]>> {
  const words = useWords(ordersWords);
  const { names, pack } = useWastes();
  const here = usePlace(me.body.at);
  const { recipes, structures, actions } = me.options;
  const person = (target: string): Variant => ({ takes: { target }, title: names.who(target).name, icon: hooded });
  const way = (direction: Direction): Variant => {
    const place = me.nearby[keyOf(stepFrom(me.body.at, direction))];
    return {
      takes: { direction },
      title: words.toward(names.terms.directions[direction]),
      icon: ACTION_ICONS.sortie,
      note: place ? names.place(place) : words.unseen,
    };
  };
  const roads =
    slot && roadWaysIn(me, sheet, slot).map((road) => ({ ...way(road.direction), note: wordRoadWay(road, names) }));
  const craft = recipes.flatMap(({ id, bar }): Variant[] => {
    const recipe = entryOf(pack.recipes, id);
    if (!recipe) return [];
    const title = capitalised(recipe.count > 1 ? names.counted(recipe.makes, recipe.count) : names.item(recipe.makes));
    const text = entryOf(pack.items, recipe.makes)?.text;
    return [
      {
        takes: { target: id },
        title,
        icon: itemIcon(recipe.makes),
        text: text && names.text(text),
        note: words.takes(names.counts(recipe.from)),
        bar,
      },
    ];
  });
  const build = structures.flatMap(({ id, bar }): Variant[] => {
    const structure = entryOf(pack.structures, id);
    if (!structure || here?.site.structures.includes(id)) return [];
    const steps = words.steps(here?.site.works[id] ?? 0, structure.steps, names.counts(structure.cost));
    return [
      {
        takes: { target: id },
        title: capitalised(names.thing('structures', id)),
        icon: structureIcon(id),
        text: structure.text && names.text(structure.text),
        note: steps,
        bar,
      },
    ];
  });

  const made: Partial<Record<ActionId, readonly Variant[]>> = { craft, build };
  return Object.fromEntries(
    actions.map(({ action, targets, directions }) => [
      action,
      targets?.map(person) ??
        (directions && action === 'travel' ? roads : directions?.map(way)) ??
        (names.ruleset.actions.get(action)?.builtIn ? made[action] : undefined),
    ]),
  );
}

export interface ActionPickerProps extends Mine {
  readonly title: string;
  readonly options: readonly ActionOption[];
  /** Absent for a settler, whom the wanderer's own bars do not bind. */
  readonly slot?: Slot;
  readonly settler?: Settler | undefined;
  readonly sheet: OrderSheet;
  readonly current: ActionId | undefined;
  readonly onPick: (action: Action) => void;
  readonly onClose: () => void;
}

/** An Action that is barred now can still be picked, since an earlier slot may lift the bar (W3.7). */
export function ActionPicker({
  me,
  title,
  options,
  slot,
  settler,
  sheet,
  current,
  onPick,
  onClose,
}: ActionPickerProps): ReactNode {
  const words = useWords(ordersWords);
  const { names } = useWastes();
  const { terms, ruleset, pack } = names;
  const about = (id: ActionId): string | undefined => {
    const opportunity = me.opportunities.find((each) => each.id === id);
    if (opportunity) return joinLines(wordOpportunity(opportunity, names).lines);
    const rule = ruleset.actions.get(id);
    return rule && pack.actions?.[id] ? wordActionRule(rule, names).join(' ') : entryOf(words.about, id);
  };
  const variants = useVariants(me, sheet, slot);
  const prospects = useProspects(me);
  const readyFor = (id: ActionId): string | undefined => {
    const ready = prospects.filter(({ action, lacks, kindle }) => action === id && !lacks && !kindle);
    const things = bestOf(ready).best.map((prospect) => nameProspect(prospect, names));
    return slot && things.length > 0 ? prospectWords[names.language].readyNow(things.join(', ')) : undefined;
  };
  const [opened, open] = useState<ActionId>();
  const pick = (action: Action): void => {
    onPick(action);
    onClose();
  };
  if (opened) {
    const advised = prospects.filter(({ action }) => action === opened);
    const all = inOrderOfUse(variants[opened] ?? [], advised);
    const { best } = bestOf(advised.filter(({ lacks }) => lacks));
    const near = all.filter(({ takes }) => best.some(({ id }) => id === takes.target));
    const barred = all.filter((variant) => variant.bar && !near.includes(variant));
    // A way has no bar of its own to show, as a recipe has.
    const option = options.find(({ action }) => action === opened);
    const why = slot && option?.directions && option.bars[slot];
    const listed = (some: readonly Variant[]): ReactNode => (
      <div className="stack-tight">
        {some.map(({ takes, text, note, bar, ...variant }) => {
          const prospect = advised.find(({ id }) => id === takes.target);
          const lacks = prospect?.lacks;
          return (
            <Choice
              key={JSON.stringify(takes)}
              {...variant}
              bar={lacks ? null : bar}
              onChoose={() => pick({ id: opened, ...takes })}
            >
              {prospect?.purpose && <PurposeBadge {...prospect.purpose} />}
              {[prospect?.benefits.length ? wordUse(prospect, names) : text, note].filter(Boolean).join(' ')}
              {lacks && <span className="toned tone-warn">{wordLack(lacks, names)}</span>}
            </Choice>
          );
        })}
      </div>
    );
    return (
      <Sheet key={opened} title={names.action(opened)} onClose={onClose}>
        <div>
          <Button variant="quiet" small icon={SIGNS.back} onClick={() => open(undefined)}>
            {words.back}
          </Button>
        </div>
        {why && <Notice tone="warn">{wordBar(why, names)}</Notice>}
        {listed(all.filter(({ bar }) => !bar))}
        {near.length > 0 && (
          <>
            <Heading className="eyebrow">{prospectWords[names.language].near}</Heading>
            {listed(near)}
          </>
        )}
        {barred.length > 0 && (
          <details open={barred.length === all.length}>
            <summary>{words.notNow(barred.length)}</summary>
            {listed(barred)}
          </details>
        )}
      </Sheet>
    );
  }
  return (
    <Sheet title={title} onClose={onClose}>
      {EFFORTS.map((effort) => {
        const offered = options.filter((option) => option.effort === effort && variants[option.action]?.length !== 0);
        return (
          offered.length > 0 && (
            <div key={effort} className="stack-tight">
              <Heading className="eyebrow">{slot ? words.efforts[effort] : terms.efforts[effort]}</Heading>
              {offered.map(({ action: id, bars }) => (
                <Choice
                  key={id}
                  title={names.action(id)}
                  icon={actionIcon(id)}
                  bar={slot && bars[slot]}
                  current={id === current}
                  onChoose={() => (variants[id] ? open(id) : pick({ id }))}
                >
                  {about(id)}
                  <Pickings me={me} action={id} sheet={sheet} by={slot ?? settler} />
                  {readyFor(id) && <span className="toned tone-good">{readyFor(id)}</span>}
                </Choice>
              ))}
            </div>
          )
        );
      })}
      {me.options.own && (
        <div className="stack-tight">
          <Heading className="eyebrow">{words.unlisted}</Heading>
          <Choice
            title={names.action(OWN)}
            icon={actionIcon(OWN)}
            current={current === OWN}
            onChoose={() => (current === OWN ? onClose() : pick({ id: OWN, own: '' }))}
          >
            {promptWords[names.language].sheetHint}
          </Choice>
        </div>
      )}
    </Sheet>
  );
}
