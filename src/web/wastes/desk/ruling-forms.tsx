import type { ReactNode } from 'react';
import { ORIGIN } from '../../../wastes/model/grid.ts';
import type { Answer } from '../../../wastes/model/prompts.ts';
import { FIRST_FATES } from '../../../wastes/rules/fate.ts';
import type { Outcome, Possibility } from '../../../wastes/ruleset/index.ts';
import type { PromptView } from '../../../wastes/view/types.ts';
import { Chips, Select, Stepper, useFormDraft, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { labelled, optionsOf, rareRecipes, wandererOptions } from './fields/options.ts';
import { type Closing, Sending } from './fields/Sending.tsx';
import { ItemTally, StateTally } from './fields/Tally.tsx';
import { overruleWords } from './overrule/overrule.words.ts';
import { rulingWords } from './rulings.words.ts';
import { OutcomeFields } from './stories/OutcomeFields.tsx';
import { PossibilityFields } from './stories/PossibilityFields.tsx';
import { tidyOutcome, tidyPossibility } from './stories/scenes.ts';
import { storyWords } from './stories/stories.words.ts';
import { MakeButton } from './workshop/MakeButton.tsx';

const NONE = '-';
const SCENE_GLIMPSE = 60;

interface Ruling {
  readonly as: 'outcome' | 'possibility';
  readonly outcome: Outcome;
  readonly possibility: Possibility;
}

/** W9.1, W10.3: what comes of an answer in a player's own words, or the possibility that it opens. */
export function RulingForm({
  prompt,
  onDone,
}: Closing & { readonly prompt: Extract<PromptView, { kind: 'ruling' }> }): ReactNode {
  const words = useWords(rulingWords);
  const story = useWords(storyWords);
  const { view, names } = useWastes();
  const draft = useFormDraft<Ruling>(`ruling:${prompt.id}`, {
    as: prompt.fate ? 'possibility' : 'outcome',
    outcome: {},
    possibility: { text: prompt.text, outcome: {} },
  });
  const { value: ruling, change } = draft;
  const scenes = view.desk?.tellings.find(({ id }) => id === prompt.telling)?.scenes ?? {};
  const sequels = Object.entries(scenes).map(([value, { text }]) => ({
    value,
    label: `${names.text(text).slice(0, SCENE_GLIMPSE)}…`,
  }));
  const answer: Answer =
    ruling.as === 'outcome'
      ? { kind: 'rule', outcome: tidyOutcome(ruling.outcome) }
      : { kind: 'rule', possibility: tidyPossibility(ruling.possibility) };
  return (
    <Sending command={{ type: 'answer', prompt: prompt.id, answer }} submit={words.tell} draft={draft} onDone={onDone}>
      <Chips
        label={words.rule}
        hideLabel
        options={labelled(['outcome', 'possibility'] as const, words.ways)}
        value={ruling.as}
        onChange={(as) => change({ as })}
      />
      {ruling.as === 'outcome' ? (
        <OutcomeFields
          label={story.outcome}
          sequels={sequels}
          value={ruling.outcome}
          onChange={(outcome) => change({ outcome })}
        />
      ) : (
        <PossibilityFields
          sequels={sequels}
          value={ruling.possibility}
          onChange={(possibility) => change({ possibility })}
        />
      )}
    </Sending>
  );
}

/** W10.3, use 3: the thing that a Fate buys, the recipe for it, or both. */
export function InventionForm({ invention, onDone }: Closing & { readonly invention: string }): ReactNode {
  const words = useWords(rulingWords);
  const { names } = useWastes();
  const draft = useFormDraft(`invention:${invention}`, { item: NONE, recipe: NONE });
  const { item, recipe } = draft.value;
  const setItem = (id: string): void => draft.change({ item: id });
  const setRecipe = (id: string): void => draft.change({ recipe: id });
  const given = { ...(item !== NONE && { item }), ...(recipe !== NONE && { recipe }) };
  const none = { value: NONE, label: useWords(storyWords).nothing };
  return (
    <Sending
      command={given.item || given.recipe ? { type: 'judge-invention', invention, ...given } : null}
      submit={words.agree}
      draft={draft}
      onDone={onDone}
    >
      <Select label={words.giveItem} options={[none, ...optionsOf('items', names)]} value={item} onChange={setItem} />
      <MakeButton kind="item" onMade={setItem} />
      <Select label={words.teachRecipe} options={[none, ...rareRecipes(names)]} value={recipe} onChange={setRecipe} />
      <MakeButton kind="recipe" onMade={setRecipe} />
    </Sending>
  );
}

/** W1.3: a latecomer may start beside the others, and with a kit of the Guide's choosing. */
export function OutfitForm({ wanderer, onDone }: Closing & { readonly wanderer: string }): ReactNode {
  const words = useWords(rulingWords);
  const common = useWords(wastesWords);
  const { fates } = useWords(overruleWords);
  const { view, pack } = useWastes();
  const draft = useFormDraft(`outfit:${wanderer}`, {
    beside: NONE,
    items: pack.kit,
    states: {},
    fate: FIRST_FATES as number,
  });
  const { beside, ...outfit } = draft.value;
  const at = view.wanderers.find(({ person }) => person.id === beside)?.body.at ?? ORIGIN;
  return (
    <Sending
      command={{ type: 'admit', wanderer, outfit: { ...outfit, at } }}
      submit={common.admit}
      draft={draft}
      onDone={onDone}
    >
      <Select
        label={words.beside}
        options={[{ value: NONE, label: words.atStart }, ...wandererOptions(view.wanderers)]}
        value={beside}
        onChange={(id) => draft.change({ beside: id })}
      />
      <ItemTally label={words.kit} value={outfit.items} onChange={(items) => draft.change({ items })} />
      <StateTally label={common.states} value={outfit.states} onChange={(states) => draft.change({ states })} />
      <Stepper label={fates} max={99} value={outfit.fate} onChange={(fate) => draft.change({ fate })} />
    </Sending>
  );
}
