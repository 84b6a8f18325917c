import type { ReactNode } from 'react';
import { fighterName } from '../../../../text/wastes/fighter-name.ts';
import { hardshipTitle } from '../../../../text/wastes/hardships.ts';
import type { Holder } from '../../../../wastes/model/campaign.ts';
import type { Change } from '../../../../wastes/model/commands.ts';
import { stageOf } from '../../../../wastes/rules/states.ts';
import { MOST_REPUTATION } from '../../../../wastes/ruleset/index.ts';
import type { BattleView } from '../../../../wastes/view/types.ts';
import { Chips, MultiChips, Select, Stepper, Switch, useWords } from '../../../kit/index.ts';
import { stateIcon } from '../../parts/icons.ts';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, labelled, optionsOf, rareRecipes, wandererOptions } from '../fields/options.ts';
import { MarkSelect } from '../marks/MarkFields.tsx';
import { type ChangeOf, callingOff, facing, type Subject, unitsOf } from './changes.ts';
import { overruleWords } from './overrule.words.ts';

const FARTHEST = 9999;
const BY_THE_SCALES = -1;

type Props<Type extends Change['type']> = Editing<ChangeOf<Type>> & { readonly subject: Subject };

function HardshipFields({ value, onChange }: Editing<ChangeOf<'hardship'>>): ReactNode {
  const words = useWords(overruleWords);
  const { view, names } = useWastes();
  const announced = new Set(view.wanderers.flatMap(({ hardships }) => hardships.map(({ hardship }) => hardship)));
  return (
    <>
      <Select
        label={words.hardship}
        options={[...announced].map((id) => ({ value: id, label: hardshipTitle(id, names) }))}
        value={value.hardship}
        onChange={(hardship) => onChange({ ...value, ...callingOff(view, hardship) })}
      />
      <MultiChips
        label={words.spared}
        options={wandererOptions(facing(view, value.hardship))}
        value={value.wanderers}
        onChange={(wanderers) => onChange({ ...value, wanderers })}
      />
    </>
  );
}

function ItemFields({ value, onChange, subject }: Props<'items'>): ReactNode {
  const words = useWords(overruleWords);
  const { names } = useWastes();
  const { who, place } = subject;
  const point = (holder: Holder, item: string): void =>
    onChange({ ...value, holder, item, count: unitsOf(subject, holder, item) });
  const kinds: Holder['kind'][] = [
    'pack',
    ...(place?.site.shelter ? (['store'] as const) : []),
    ...(place ? (['ground'] as const) : []),
  ];
  return (
    <>
      <Chips
        label={words.holder}
        options={labelled(kinds, words.holders)}
        value={value.holder.kind}
        onChange={(kind) =>
          point(
            kind === 'pack' ? { kind, wanderer: who.person.id } : { kind, at: place?.at ?? who.body.at },
            value.item,
          )
        }
      />
      <Select
        label={words.item}
        options={optionsOf('items', names)}
        value={value.item}
        onChange={(item) => point(value.holder, item)}
      />
      <Stepper
        label={words.count}
        hint={words.now(unitsOf(subject, value.holder, value.item))}
        value={value.count}
        onChange={(count) => onChange({ ...value, count })}
      />
    </>
  );
}

function SettlerFields({ value, onChange }: Props<'settler'>): ReactNode {
  const words = useWords(overruleWords);
  const { view, names } = useWastes();
  const options = view.wanderers.flatMap(({ settlers, person }) =>
    settlers.map(({ id, name }) => ({ value: id, label: `${names.text(name)} (${person.name})` })),
  );
  return (
    <>
      <Select
        label={words.settler}
        options={options}
        value={value.settler}
        onChange={(settler) => onChange({ ...value, settler })}
      />
      <Switch
        label={words.leaves}
        value={value.want === null}
        onChange={(leaves) => onChange({ ...value, want: leaves ? null : 0 })}
      />
      {value.want !== null && (
        <Stepper label={words.want} max={99} value={value.want} onChange={(want) => onChange({ ...value, want })} />
      )}
    </>
  );
}

function BattleFields({ value, onChange }: Editing<ChangeOf<'foe' | 'battle'>>): ReactNode {
  const words = useWords(overruleWords);
  const { view, names } = useWastes();
  const titleOf = ({ fighters }: BattleView): string => names.group(fighters.map(({ id }) => id)).name;
  if (value.type === 'battle')
    return (
      <>
        <Select
          label={words.battle}
          options={view.battles.map((battle) => ({ value: battle.id, label: titleOf(battle) }))}
          value={value.battle}
          onChange={(battle) => onChange({ ...value, battle })}
        />
        <Chips
          label={words.result}
          options={labelled(['won', 'broken-off'] as const, words.results)}
          value={value.result}
          onChange={(result) => onChange({ ...value, result })}
        />
      </>
    );
  const foes = view.battles.flatMap((battle) =>
    battle.foes
      .filter(({ exit }) => !exit)
      .map(({ id, taken }) => ({
        value: `${battle.id}:${id}`,
        label: `${fighterName(id, battle, names)} (${titleOf(battle)})`,
        change: { battle: battle.id, foe: id, taken },
      })),
  );
  return (
    <>
      <Select
        label={words.foe}
        options={foes}
        value={`${value.battle}:${value.foe}`}
        onChange={(key) => onChange({ ...value, ...foes.find((foe) => foe.value === key)?.change })}
      />
      <Stepper label={words.taken} max={99} value={value.taken} onChange={(taken) => onChange({ ...value, taken })} />
    </>
  );
}

export function ChangeFields({ value, onChange, subject }: Props<Change['type']>): ReactNode {
  const words = useWords(overruleWords);
  const { view, pack, names } = useWastes();
  const { who, place } = subject;
  switch (value.type) {
    case 'state':
      return (
        <>
          <Chips
            label={words.state}
            value={value.state}
            onChange={(state) => onChange({ ...value, state, stage: stageOf(who.body.states, state) })}
            options={names.ruleset.states.all.map(({ id: state }) => ({
              value: state,
              label: names.state(state),
              icon: stateIcon(state),
            }))}
          />
          <Stepper
            label={words.stage}
            hint={words.now(stageOf(who.body.states, value.state))}
            max={names.ruleset.tops[value.state]}
            value={value.stage}
            onChange={(stage) => onChange({ ...value, stage })}
          />
        </>
      );
    case 'items':
      return <ItemFields {...{ value, onChange, subject }} />;
    case 'settler':
      return <SettlerFields {...{ value, onChange, subject }} />;
    case 'foe':
    case 'battle':
      return <BattleFields {...{ value, onChange }} />;
    case 'fate':
      return (
        <Stepper
          label={words.fates}
          hint={words.now(who.body.fate)}
          max={99}
          value={value.fate}
          onChange={(fate) => onChange({ ...value, fate })}
        />
      );
    case 'place':
      return (
        <>
          <Stepper
            label={words.east}
            min={-FARTHEST}
            max={FARTHEST}
            value={value.at[0]}
            onChange={(x) => onChange({ ...value, at: [x, value.at[1]] })}
          />
          <Stepper
            label={words.north}
            min={-FARTHEST}
            max={FARTHEST}
            value={value.at[1]}
            onChange={(y) => onChange({ ...value, at: [value.at[0], y] })}
          />
        </>
      );
    case 'life':
      return <p className="story">{(value.alive ? words.revive : words.kill)(who.person.name)}</p>;
    case 'out':
      return <Switch label={words.out} value={value.out} onChange={(out) => onChange({ ...value, out })} />;
    case 'load':
      return (
        <Select
          label={words.load}
          value={value.stage ?? BY_THE_SCALES}
          onChange={(stage) => onChange({ ...value, stage: stage === BY_THE_SCALES ? null : stage })}
          options={words.loads.map((label, index) => ({ value: index + BY_THE_SCALES, label }))}
        />
      );
    case 'recipe':
      return (
        <Select
          label={words.recipe}
          options={rareRecipes(names)}
          value={value.recipe}
          onChange={(recipe) => onChange({ ...value, recipe })}
        />
      );
    case 'flag':
      return (
        <>
          <MarkSelect
            label={words.mark}
            first={Object.keys(who.body.flags)}
            value={value.flag}
            onChange={(flag) => onChange({ ...value, flag, set: who.body.flags[flag] === undefined })}
          />
          {value.flag && (
            <Chips
              label={words.marking}
              hint={who.body.flags[value.flag] === undefined ? words.lacksMark : words.hasMark}
              options={labelled(['set', 'clear'] as const, words.markings)}
              value={value.set ? 'set' : 'clear'}
              onChange={(marking) => onChange({ ...value, set: marking === 'set' })}
            />
          )}
        </>
      );
    case 'reputation':
      return (
        <Stepper
          label={words.types.reputation}
          hint={words.now(who.body.reputation ?? 0)}
          min={-MOST_REPUTATION}
          max={MOST_REPUTATION}
          value={value.reputation}
          onChange={(reputation) => onChange({ ...value, reputation })}
        />
      );
    case 'hardship':
      return <HardshipFields {...{ value, onChange }} />;
    case 'fire':
      return (
        <Stepper
          label={words.wood}
          hint={words.woodHint}
          max={99}
          value={value.wood}
          onChange={(wood) => onChange({ ...value, wood })}
        />
      );
    case 'structure':
      return (
        <>
          <Select
            label={words.structure}
            options={optionsOf('structures', names)}
            value={value.structure}
            onChange={(structure) => onChange({ ...value, structure, steps: place?.site.works[structure] ?? 0 })}
          />
          <Stepper
            label={words.steps}
            hint={words.stepsOf(pack.structures[value.structure]?.steps ?? 0)}
            max={pack.structures[value.structure]?.steps}
            value={value.steps}
            onChange={(steps) => onChange({ ...value, steps })}
          />
        </>
      );
    case 'wear':
      return <p className="story">{words.recovers}</p>;
    case 'night':
      return <Switch label={words.cold} value={value.cold} onChange={(cold) => onChange({ ...value, cold })} />;
    case 'story':
      return (
        <Select
          label={words.story}
          options={
            view.desk?.tellings.map(({ id, title, wanderers }) => ({
              value: id,
              label: `${names.text(title)} (${names.group(wanderers).name})`,
            })) ?? []
          }
          value={value.telling}
          onChange={(telling) => onChange({ ...value, telling })}
        />
      );
  }
}
