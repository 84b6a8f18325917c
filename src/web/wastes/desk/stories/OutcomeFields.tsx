import type { ReactNode } from 'react';
import { MOST_REPUTATION, type Outcome } from '../../../../wastes/ruleset/index.ts';
import { IconButton, type Option, Select, SIGNS, Stepper, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, knownSettlers, optionsOf, rareRecipes } from '../fields/options.ts';
import { FoeTally, ItemTally, StateTally } from '../fields/Tally.tsx';
import { TextBox } from '../fields/TextBox.tsx';
import { MarkList } from '../marks/MarkFields.tsx';
import { storyWords } from './stories.words.ts';

const EFFECTS = [
  'gain',
  'lose',
  'states',
  'battle',
  'diseaseRisk',
  'reveal',
  'settler',
  'settlerLeaves',
  'recipe',
  'grantFate',
  'reputation',
  'set',
  'clear',
] as const;
const MOST_FOES = 8;
const END = '-';

export interface OutcomeFieldsProps extends Editing<Outcome> {
  readonly label: string;
  /** The scenes that may follow. With none, the Story ends here. */
  readonly sequels?: readonly Option<string>[];
  /** It is the reward of a Battle, and so cannot start another. */
  readonly won?: boolean;
  /** It is no part of a Story, so nothing hangs on winning its Battle. */
  readonly bare?: boolean;
  /** The only consequences that it may have. */
  readonly only?: readonly (typeof EFFECTS)[number][];
}

/** What a choice leads to (W9.2): a text, and only those consequences that the Guide has added. */
export function OutcomeFields({
  label,
  value,
  onChange,
  sequels = [],
  won,
  bare,
  only = EFFECTS,
}: OutcomeFieldsProps): ReactNode {
  const words = useWords(storyWords);
  const { view, names } = useWastes();
  const change = (part: Outcome): void => onChange({ ...value, ...part });
  const [settlers, known, recipes] = [optionsOf('settlers', names), knownSettlers(names), rareRecipes(names)];
  const first: Outcome = {
    ...{
      gain: {},
      lose: {},
      states: {},
      diseaseRisk: 1,
      reveal: 1,
      grantFate: true,
      set: [],
      clear: [],
    },
    battle: won ? undefined : [],
    reputation: view.settings.options.reputation === 'on' ? 1 : undefined,
    settler: settlers[0]?.value,
    settlerLeaves: known[0]?.value,
    recipe: recipes[0]?.value,
  };
  const say = words.effects;
  const fields: Readonly<Record<(typeof EFFECTS)[number], ReactNode>> = {
    gain: <ItemTally label={say.gain} value={value.gain} onChange={(gain) => change({ gain })} />,
    lose: <ItemTally label={say.lose} value={value.lose} onChange={(lose) => change({ lose })} />,
    states: (
      <StateTally signed label={say.states} value={value.states ?? {}} onChange={(states) => change({ states })} />
    ),
    battle: (
      <FoeTally
        label={say.battle}
        most={MOST_FOES}
        value={value.battle ?? []}
        onChange={(battle) => change({ battle })}
      />
    ),
    diseaseRisk: (
      <Stepper
        label={say.diseaseRisk}
        min={1}
        max={6}
        value={value.diseaseRisk ?? 1}
        onChange={(diseaseRisk) => change({ diseaseRisk })}
      />
    ),
    reveal: (
      <Stepper label={say.reveal} min={1} max={5} value={value.reveal ?? 1} onChange={(reveal) => change({ reveal })} />
    ),
    settler: (
      <Select
        label={say.settler}
        options={settlers}
        value={value.settler ?? ''}
        onChange={(settler) => change({ settler })}
      />
    ),
    settlerLeaves: (
      <Select
        label={say.settlerLeaves}
        options={known}
        value={value.settlerLeaves ?? ''}
        onChange={(settlerLeaves) => change({ settlerLeaves })}
      />
    ),
    recipe: (
      <Select
        label={say.recipe}
        options={recipes}
        value={value.recipe ?? ''}
        onChange={(recipe) => change({ recipe })}
      />
    ),
    reputation: (
      <Stepper
        label={say.reputation}
        min={-MOST_REPUTATION}
        max={MOST_REPUTATION}
        value={value.reputation ?? 0}
        onChange={(reputation) => change({ reputation })}
      />
    ),
    set: <MarkList label={say.set} value={value.set} onChange={(set = []) => change({ set })} />,
    clear: <MarkList label={say.clear} value={value.clear} onChange={(clear = []) => change({ clear })} />,
    grantFate: <p className="field-label">{say.grantFate}</p>,
  };
  const fighting = !bare && !!value.battle?.length;
  return (
    <>
      <TextBox label={label} value={value.text} onChange={(text) => change({ text })} />
      {EFFECTS.filter((effect) => value[effect] !== undefined).map((effect) => (
        <div key={effect} className="desk-effect">
          <div className="grow">{fields[effect]}</div>
          <IconButton
            small
            variant="quiet"
            icon={SIGNS.close}
            label={words.drop(say[effect])}
            onClick={() => change({ [effect]: undefined })}
          />
        </div>
      ))}
      <Select<(typeof EFFECTS)[number] | ''>
        label={words.addEffect}
        value=""
        onChange={(effect) => effect && change({ [effect]: first[effect] })}
        options={only
          .filter((effect) => value[effect] === undefined && first[effect] !== undefined)
          .map((effect) => ({ value: effect, label: say[effect] }))}
      />
      {fighting && (
        <fieldset className="stack desk-branch tone-ember">
          <legend>{words.victory}</legend>
          <OutcomeFields
            won
            label={words.outcome}
            sequels={sequels}
            value={{ next: value.next, ...value.victory }}
            onChange={(victory) => change({ victory, next: undefined })}
          />
        </fieldset>
      )}
      {!fighting && sequels.length > 0 && (
        <Select
          label={words.next}
          value={value.next ?? value.victory?.next ?? END}
          onChange={(next) => change({ next: next === END ? undefined : next, victory: undefined })}
          options={[{ value: END, label: words.end }, ...sequels]}
        />
      )}
    </>
  );
}
