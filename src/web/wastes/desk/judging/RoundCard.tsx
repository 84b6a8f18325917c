import swords from 'virtual:icon/crossed-swords';
import dice from 'virtual:icon/rolling-dices';
import { type ReactNode, useState } from 'react';
import { fighterName } from '../../../../text/wastes/fighter-name.ts';
import { CHANCES, judgingWords, wordDeclaredMove } from '../../../../text/wastes/rulings.ts';
import type { Answer } from '../../../../wastes/model/prompts.ts';
import { type Call, ENDS } from '../../../../wastes/model/rulings.ts';
import { standing } from '../../../../wastes/rules/battle/arms.ts';
import { MOST_STAGES } from '../../../../wastes/ruleset/index.ts';
import type { BattleView, PromptView } from '../../../../wastes/view/types.ts';
import {
  Badge,
  Button,
  Card,
  Chips,
  DraftForm,
  MultiChips,
  type Option,
  RuleLink,
  Select,
  SheetButton,
  Stepper,
  useFormDraft,
  useWords,
} from '../../../kit/index.ts';
import { Due } from '../../parts/Due.tsx';
import { CalledDice } from '../../prompts/CalledDice.tsx';
import { useWastes } from '../../use-wastes.ts';
import { labelled } from '../fields/options.ts';
import { Quote } from '../fields/Quote.tsx';
import { TextBox } from '../fields/TextBox.tsx';

interface RoundProps {
  readonly battle: BattleView;
  /** The fighters who are still in it, and then the foes. */
  readonly everyone: readonly Option<string>[];
  readonly answer: (answer: Answer) => Promise<boolean>;
}

interface Telling {
  readonly text: string;
  readonly degrees: Readonly<Record<string, number>>;
  /** Who dealt each foe's Wound. */
  readonly strikers: Readonly<Record<string, string>>;
  readonly fled: readonly string[];
  readonly fell: readonly string[];
  readonly end: (typeof ENDS)[number] | 'on';
}

const UNTOLD: Telling = { text: '', degrees: {}, strikers: {}, fled: [], fell: [], end: 'on' };

function isFighter({ fighters }: BattleView, who: string): boolean {
  return fighters.some(({ id }) => id === who);
}

function CallFields({ battle, everyone, answer }: RoundProps): ReactNode {
  const words = useWords(judgingWords);
  const [die, setDie] = useState<Call['die']>('battle');
  const [picked, pick] = useState<string[]>();
  const able = everyone.filter(({ value }) => die !== 'death' || isFighter(battle, value));
  // The Battle Die is for everyone, a Chance for the wanderers, and the Death Die only for those who are named.
  const usual = (who: string): boolean => die === 'battle' || (die !== 'death' && isFighter(battle, who));
  const who = able.map(({ value }) => value).filter((id) => picked?.includes(id) ?? usual(id));
  const options: Option<Call['die']>[] = [
    { value: 'battle', label: words.dice.battle },
    ...CHANCES.map((value) => ({ value, label: words.chanceOf(value) })),
    { value: 'death', label: words.dice.death },
  ];
  return (
    <>
      <Chips label={words.die} options={options} value={die} onChange={setDie} />
      <MultiChips label={words.from} options={able} value={who} onChange={pick} />
      <Button variant="primary" disabled={who.length === 0} onClick={() => answer({ kind: 'call', die, who })}>
        {words.roll}
      </Button>
    </>
  );
}

function TellingForm({ battle, everyone, answer }: RoundProps): ReactNode {
  const words = useWords(judgingWords);
  // A call for dice opens the question anew, and what is typed must outlive that.
  const draft = useFormDraft(`round:${battle.id}:${battle.round}`, UNTOLD);
  const {
    value: { text, degrees, strikers, fled, fell, end },
    change,
  } = draft;
  const ids = everyone.map(({ value }) => value);
  const fighters = everyone.filter(({ value }) => isFighter(battle, value));
  const still = (some: readonly string[]): string[] | undefined => {
    const present = ids.filter((id) => some.includes(id));
    return present.length > 0 ? present : undefined;
  };
  const tell = (): Promise<boolean> =>
    answer({
      kind: 'tell',
      text,
      wounds: ids.flatMap((on) =>
        degrees[on] ? { on, by: ids.find((id) => id === strikers[on]), degree: degrees[on] } : [],
      ),
      fled: still(fled),
      fell: still(fell),
      end: end === 'on' ? undefined : end,
    });
  return (
    <DraftForm draft={draft} submit={words.tell} onSave={tell}>
      <TextBox label={words.account} value={text} onChange={(told) => change({ text: told })} />
      <fieldset className="stack-tight desk-branch tone-bad">
        <legend>{words.newWounds}</legend>
        {everyone.map(({ value: on, label }) => (
          <div key={on} className="stack-tight">
            <Stepper
              label={label}
              max={MOST_STAGES - 1}
              value={degrees[on] ?? 0}
              onChange={(degree) => change({ degrees: { ...degrees, [on]: degree } })}
            />
            {!!degrees[on] && !isFighter(battle, on) && fighters.length > 1 && (
              <Select
                label={words.dealtBy(label)}
                options={fighters}
                value={strikers[on] ?? fighters[0]?.value ?? ''}
                onChange={(by) => change({ strikers: { ...strikers, [on]: by } })}
              />
            )}
          </div>
        ))}
      </fieldset>
      <details>
        <summary>{words.leaving}</summary>
        <div className="stack">
          <MultiChips
            label={words.fled}
            options={everyone}
            value={fled}
            onChange={(who) => change({ fled: who, fell: fell.filter((id) => !who.includes(id)) })}
          />
          <MultiChips
            label={words.fell}
            options={everyone}
            value={fell}
            onChange={(who) => change({ fell: who, fled: fled.filter((id) => !who.includes(id)) })}
          />
        </div>
      </details>
      <Chips
        label={words.end}
        options={labelled(['on', ...ENDS] as const, words.ends)}
        value={end}
        onChange={(chosen) => change({ end: chosen })}
      />
    </DraftForm>
  );
}

/** W8.7: what each fighter does, the dice that the Guide calls for, and the telling of the round. */
export function RoundCard({ prompt }: { readonly prompt: Extract<PromptView, { kind: 'round' }> }): ReactNode {
  const words = useWords(judgingWords);
  const { view, names, send } = useWastes();
  const battle = view.battles.find(({ id }) => id === prompt.battle);
  if (!battle) return null;
  const fighters = standing(battle.fighters);
  const everyone = [...fighters, ...standing(battle.foes)].map(({ id }) => ({
    value: id,
    label: fighterName(id, battle, names),
  }));
  const round: RoundProps = {
    battle,
    everyone,
    answer: (answer) => send({ type: 'answer', prompt: prompt.id, answer }),
  };
  return (
    <Card
      className="judging"
      title={words.round(battle.round)}
      icon={swords}
      tone="ember"
      aside={<RuleLink rule="W8.7" />}
    >
      <ul className="plain stack-tight">
        {everyone.map(({ value: id, label }) => {
          const fighter = fighters.find((each) => each.id === id);
          return (
            (fighter || battle.called?.some(({ who }) => who === id)) && (
              <li key={id}>
                <b>{label}</b>{' '}
                {fighter?.surprised && battle.round === 1 && <Badge tone="warn">{words.surprised}</Badge>}
                {fighter && <Quote text={wordDeclaredMove(fighter, names)} />}
                <CalledDice battle={battle} id={id} />
              </li>
            )
          );
        })}
      </ul>
      <SheetButton icon={dice} label={words.call}>
        {() => <CallFields {...round} />}
      </SheetButton>
      <TellingForm {...round} />
      {prompt.dueAt !== null && (
        <p className="muted small">
          {words.untold} <Due at={prompt.dueAt} />
        </p>
      )}
    </Card>
  );
}
