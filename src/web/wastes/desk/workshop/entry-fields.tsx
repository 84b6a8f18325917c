import type { ReactNode } from 'react';
import { capitalised } from '../../../../game/letters.ts';
import { promptWords } from '../../../../text/wastes/prompts.ts';
import {
  type Creature,
  type Recipe,
  type Story,
  type Structure,
  TRAITS,
  TRIGGERS,
} from '../../../../wastes/ruleset/index.ts';
import { MultiChips, Select, Stepper, Switch, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, labelled, optionsOf, orNothing } from '../fields/options.ts';
import { ItemTally } from '../fields/Tally.tsx';
import { TextBox } from '../fields/TextBox.tsx';
import { MemoryFields } from '../stories/MemoryFields.tsx';
import { SceneFields } from '../stories/SceneFields.tsx';
import { storyWords } from '../stories/stories.words.ts';
import { TidingsFields } from '../stories/Tidings.tsx';
import { NounFields } from './NounFields.tsx';
import { workshopWords } from './workshop.words.ts';

export function CreatureFields({ value, onChange }: Editing<Creature>): ReactNode {
  const words = useWords(workshopWords);
  const { traits } = useWords(promptWords);
  const { names } = useWastes();
  const change = (part: Partial<Creature>): void => onChange({ ...value, ...part });
  return (
    <>
      <NounFields value={value} onChange={change} />
      <Stepper
        label={words.toughness}
        hint={words.toughnessHint}
        min={1}
        max={99}
        value={value.toughness}
        onChange={(toughness) => change({ toughness })}
      />
      <Stepper
        label={words.bonuses.weapon}
        min={-3}
        max={9}
        value={value.weapon}
        onChange={(weapon) => change({ weapon })}
      />
      <Switch
        label={words.deadly}
        hint={words.deadlyHint}
        value={!!value.deadly}
        onChange={(deadly) => change({ deadly })}
      />
      <MultiChips
        label={words.traits}
        options={labelled(TRAITS, traits)}
        value={value.traits}
        onChange={(chosen) => change({ traits: chosen })}
      />
      <ItemTally label={words.loot} value={value.loot} onChange={(loot) => change({ loot })} />
      <MultiChips
        label={words.habitat}
        hint={words.habitatHint}
        options={names.ruleset.terrains.all.map(({ id }) => ({ value: id, label: capitalised(names.terrain(id)) }))}
        value={value.habitat}
        onChange={(habitat) => change({ habitat })}
      />
      {value.habitat.length > 0 && (
        <>
          <Switch label={words.night} value={!!value.night} onChange={(night) => change({ night })} />
          <Stepper label={words.together} min={1} max={8} value={value.count} onChange={(count) => change({ count })} />
          <Stepper
            label={words.threat}
            hint={words.threatHint}
            min={1}
            max={3}
            value={value.threat}
            onChange={(threat) => change({ threat })}
          />
        </>
      )}
    </>
  );
}

export function RecipeFields({ value, onChange }: Editing<Recipe>): ReactNode {
  const words = useWords(workshopWords);
  const { names } = useWastes();
  return (
    <>
      <Select
        label={words.makes}
        options={optionsOf('items', names)}
        value={value.makes}
        onChange={(makes) => onChange({ ...value, makes })}
      />
      <Stepper
        label={words.atOnce}
        min={1}
        max={99}
        value={value.count}
        onChange={(count) => onChange({ ...value, count })}
      />
      <ItemTally label={words.from} value={value.from} onChange={(from) => onChange({ ...value, from })} />
      <Switch
        label={words.rare}
        hint={words.rareHint}
        value={!!value.rare}
        onChange={(rare) => onChange({ ...value, rare })}
      />
    </>
  );
}

export function StructureFields({ value, onChange }: Editing<Structure>): ReactNode {
  const words = useWords(workshopWords);
  const change = (part: Partial<Structure>): void => onChange({ ...value, ...part });
  return (
    <>
      <NounFields value={value} onChange={change} />
      <Stepper label={words.steps} min={1} max={99} value={value.steps} onChange={(steps) => change({ steps })} />
      <ItemTally label={words.cost} value={value.cost} onChange={(cost) => change({ cost })} />
      {(['warm', 'guards', 'water'] as const).map((use) => (
        <Switch key={use} label={words.uses[use]} value={!!value[use]} onChange={(on) => change({ [use]: on })} />
      ))}
      <ItemTally
        label={words.yields}
        value={value.yields}
        onChange={(yields) => change({ yields: orNothing(yields) })}
      />
    </>
  );
}

export function StoryFields({ value, onChange }: Editing<Story>): ReactNode {
  const words = useWords(workshopWords);
  const { title: titleLabel } = useWords(storyWords);
  // The other two hang on a landmark or a day, which only a pack's files can name.
  const triggers = TRIGGERS.filter(
    (trigger) => trigger === value.trigger || (trigger !== 'landmark' && trigger !== 'tutorial'),
  );
  return (
    <>
      <TextBox
        line
        required
        label={titleLabel}
        value={value.title}
        onChange={(title) => onChange({ ...value, title })}
      />
      <SceneFields value={value.scenes} onChange={(scenes) => onChange({ ...value, scenes })} />
      <Select
        label={words.trigger}
        hint={words.triggerHint}
        options={labelled(triggers, words.triggers)}
        value={value.trigger}
        onChange={(trigger) => onChange({ ...value, trigger })}
      />
      <MemoryFields
        value={value.when ?? {}}
        onChange={(part) => onChange({ ...value, when: orNothing({ ...value.when, ...part }) })}
      />
      <TidingsFields value={value} onChange={(part) => onChange({ ...value, ...part })} />
      <Switch label={words.repeats} value={!!value.repeats} onChange={(repeats) => onChange({ ...value, repeats })} />
    </>
  );
}
