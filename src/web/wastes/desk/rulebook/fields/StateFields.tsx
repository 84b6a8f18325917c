import type { ReactNode } from 'react';
import { wordEffects, wordInfluence } from '../../../../../text/wastes/rules/state-text.ts';
import {
  type Influence,
  MOST_STAGES,
  ROLES,
  SHOWN,
  type StageEffect,
  type StateDef,
} from '../../../../../wastes/ruleset/index.ts';
import { LIMITS } from '../../../../../wastes/ruleset/schema/limits.ts';
import { Chips, Select, Stepper, TextArea, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import { type Editing, labelled } from '../../fields/options.ts';
import { TextBox } from '../../fields/TextBox.tsx';
import { Clauses } from './Clauses.tsx';
import { EffectFields } from './EffectFields.tsx';
import { tidyEffect, tidyInfluence, USUAL_STAGES } from './entries.ts';
import { fieldWords } from './fields.words.ts';
import { InfluenceFields } from './InfluenceFields.tsx';

const MOST_CLAUSES = 20;

export function StateFields({ id, value, onChange }: Editing<StateDef> & { readonly id: string }): ReactNode {
  const words = useWords(fieldWords);
  const { names } = useWastes();
  const change = (part: Partial<StateDef>): void => onChange({ ...value, ...part });
  const { stages } = value;
  const rule = names.ruleset.states.known(id);
  const ownRole = ROLES.find((role) => role === id);
  return (
    <>
      <TextBox line required label={words.name} value={value.name} onChange={(name) => change({ name })} />
      <TextArea
        label={words.stages}
        hint={words.stagesHint}
        maxLength={LIMITS.prose}
        value={typeof stages === 'number' ? '' : stages.map((stage) => names.text(stage)).join('\n')}
        onChange={(text) => change({ stages: text ? text.split('\n') : USUAL_STAGES })}
      />
      {typeof stages === 'number' && (
        <Stepper
          label={words.lastStage}
          min={1}
          max={MOST_STAGES - 1}
          value={stages - 1}
          onChange={(top) => change({ stages: top + 1 })}
        />
      )}
      <Chips
        label={words.shown}
        hint={value.shown === 'hidden' && words.hiddenHint}
        options={labelled(SHOWN, words.showings)}
        value={value.shown ?? 'number'}
        onChange={(shown) => change({ shown })}
      />
      <Clauses<Influence>
        label={words.influences}
        hint={words.influencesHint}
        value={value.influences}
        onChange={(influences) => change({ influences })}
        sentence={(each) => wordInfluence({ ...tidyInfluence(each), state: each.state ?? id, owner: id }, names)}
        blanks={{ [words.addRise]: { on: 'dusk', by: 1 }, [words.addFall]: { on: 'dusk', by: -1 } }}
        most={MOST_CLAUSES}
      >
        {(influence, set) => <InfluenceFields owner={id} value={influence} change={set} />}
      </Clauses>
      <Clauses<StageEffect>
        label={words.effects}
        value={value.effects}
        onChange={(effects) => change({ effects })}
        sentence={(each) =>
          (rule && wordEffects({ ...rule, effects: [tidyEffect(each)] }, names)[0]) ?? words.noEffect(each.from)
        }
        blanks={{ [words.addEffect]: { from: 1 } }}
        most={MOST_CLAUSES}
      >
        {(effect, set) => <EffectFields state={id} value={effect} change={set} />}
      </Clauses>
      <details>
        <summary>{words.aboutState}</summary>
        <div className="stack">
          <TextBox label={words.description} value={value.text} onChange={(text) => change({ text })} />
          <Select
            label={words.role}
            hint={words.roleHint}
            options={labelled(ownRole ? ROLES : ['none', ...ROLES], words.roles)}
            value={value.role ?? ownRole ?? 'none'}
            onChange={(role) => change({ role: ROLES.find((each) => each === role && each !== ownRole) })}
          />
        </div>
      </details>
    </>
  );
}
