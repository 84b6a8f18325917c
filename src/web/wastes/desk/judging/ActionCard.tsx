import quill from 'virtual:icon/quill-ink';
import type { ReactNode } from 'react';
import { fighterName } from '../../../../text/wastes/fighter-name.ts';
import { wordBar } from '../../../../text/wastes/refusals.ts';
import { CHANCES, type Judged, judgingWords, wordDoer, wordIntent } from '../../../../text/wastes/rulings.ts';
import { MOVES } from '../../../../wastes/model/orders.ts';
import type { Answer } from '../../../../wastes/model/prompts.ts';
import { RULED_EFFORTS, type Ruling } from '../../../../wastes/model/rulings.ts';
import { LIMITS } from '../../../../wastes/ruleset/schema/limits.ts';
import {
  Button,
  Card,
  Chips,
  DraftForm,
  Notice,
  RuleLink,
  Select,
  Stepper,
  Switch,
  TextField,
  useDraft,
  useFormDraft,
  useWords,
} from '../../../kit/index.ts';
import { Due } from '../../parts/Due.tsx';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, labelled, orNothing } from '../fields/options.ts';
import { Quote } from '../fields/Quote.tsx';
import { OutcomeFields } from '../stories/OutcomeFields.tsx';
import { tidyOutcome } from '../stories/scenes.ts';
import { storyWords } from '../stories/stories.words.ts';

type Part<Kind extends Judged['kind']> = Editing<Ruling> & { readonly prompt: Extract<Judged, { kind: Kind }> };

const NOBODY = '-';

/** W6.5: a settler brings only things. */
const THINGS = ['gain', 'lose'] as const;

function EffortField({ prompt: { efforts }, value: { effort = 'simple' }, onChange }: Part<'action'>): ReactNode {
  const words = useWords(judgingWords);
  const { names } = useWastes();
  if (!efforts) return null;
  const bar = effort !== 'none' && efforts[effort];
  return (
    <>
      <Chips
        label={words.effort}
        options={labelled(RULED_EFFORTS, words.efforts)}
        value={effort}
        onChange={(chosen) => onChange({ effort: chosen })}
      />
      {bar && <Notice tone="warn">{words.barred(wordBar(bar, names))}</Notice>}
    </>
  );
}

function FeatFields({ prompt, value: { move = 'defend', wound }, onChange }: Part<'feat'>): ReactNode {
  const words = useWords(judgingWords);
  const { view, names } = useWastes();
  const battle = view.battles.find(({ id }) => id === prompt.battle);
  if (!battle) return null;
  const moves = MOVES.filter((each) => !prompt.moves[each]);
  const targets = prompt.targets.map((id) => ({ value: id, label: fighterName(id, battle, names) }));
  return (
    <>
      <Chips
        label={words.countsAs}
        options={labelled(moves, names.terms.moves)}
        value={move}
        onChange={(chosen) => onChange({ move: chosen })}
      />
      <Select
        label={words.wounds}
        options={[{ value: NOBODY, label: words.nobody }, ...targets]}
        value={wound?.on ?? NOBODY}
        onChange={(on) => onChange({ wound: on === NOBODY ? undefined : { on, degree: wound?.degree ?? 1 } })}
      />
      {wound && (
        <Stepper
          label={words.degree}
          min={1}
          max={4}
          value={wound.degree}
          onChange={(degree) => onChange({ wound: { ...wound, degree } })}
        />
      )}
    </>
  );
}

/** W3.10. The usual ruling is all on the card: an effort, a Chance, a sentence, and the button. */
export function ActionCard({ prompt }: { readonly prompt: Judged }): ReactNode {
  const words = useWords(judgingWords);
  const story = useWords(storyWords);
  const { view, names, send } = useWastes();
  const action = prompt.kind === 'action' ? prompt : undefined;
  const ownWords = action?.action.own !== undefined;
  const intent = wordIntent(prompt, names);
  // A whole day of one thing is asked about slot by slot, and is most likely ruled on alike.
  const [last, setLast] = useDraft<{ intent: string; terms: Ruling } | undefined>(`judged:${prompt.by}`, undefined);
  const terms = last?.intent === intent ? last.terms : { open: !ownWords };
  const draft = useFormDraft<Ruling & { readonly keep: string }>(`judge:${prompt.id}`, { ...terms, keep: '' });
  const { keep, ...ruling } = draft.value;
  const { chance, outcome = {}, failure = {} } = ruling;
  const { change } = draft;
  const [first = 0, second = 0] = [chance ?? []].flat();
  const roll = (one: number, other: number): void => change({ chance: one && other ? [one, other] : one || undefined });
  const answer = (given: Answer): Promise<boolean> => send({ type: 'answer', prompt: prompt.id, answer: given });
  const judge = async (): Promise<boolean> => {
    const sent = await answer({
      kind: 'judge',
      ...ruling,
      outcome: tidyOutcome(outcome),
      failure: chance ? orNothing(tidyOutcome(failure)) : undefined,
      keep: keep.trim() || undefined,
    });
    if (sent) setLast({ intent, terms: { effort: ruling.effort, chance, open: ruling.open } });
    return sent;
  };
  const result = { bare: true, only: action?.settler ? THINGS : undefined };
  return (
    <Card
      className="judging judging-action"
      title={wordDoer(prompt, view, names)}
      icon={quill}
      tone="ember"
      aside={<RuleLink rule="W3.10" />}
    >
      <Quote text={intent} />
      <DraftForm draft={draft} submit={words.rule} onSave={judge}>
        {prompt.kind === 'action' ? (
          <EffortField prompt={prompt} value={ruling} onChange={change} />
        ) : (
          <FeatFields prompt={prompt} value={ruling} onChange={change} />
        )}
        <Chips
          label={words.chance}
          options={[{ value: 0, label: words.sure }, ...CHANCES.map((value) => ({ value, label: `${value}` }))]}
          value={first}
          onChange={(face) => roll(face, second)}
        />
        <OutcomeFields
          {...result}
          label={chance ? words.success : words.outcome}
          value={outcome}
          onChange={(next) => change({ outcome: next })}
        />
        {action && <Switch label={words.open} value={!!ruling.open} onChange={(open) => change({ open })} />}
        {(chance || ownWords) && (
          <details>
            <summary>{chance && ownWords ? words.more.both : chance ? words.more.failure : words.more.keep}</summary>
            <div className="stack">
              {chance && (
                <>
                  <OutcomeFields
                    {...result}
                    label={words.failure}
                    value={failure}
                    onChange={(next) => change({ failure: next })}
                  />
                  <Select
                    label={story.secondRoll}
                    options={[
                      { value: 0, label: words.noRoll },
                      ...CHANCES.map((value) => ({ value, label: words.chanceOf(value) })),
                    ]}
                    value={second}
                    onChange={(face) => roll(first, face)}
                  />
                </>
              )}
              {ownWords && (
                <TextField
                  label={words.keep}
                  hint={words.keepHint}
                  maxLength={LIMITS.name}
                  value={keep}
                  onChange={(name) => change({ keep: name })}
                />
              )}
            </div>
          </details>
        )}
      </DraftForm>
      <div className="row">
        <Button variant="quiet" small onClick={() => answer({ kind: 'decline' })}>
          {action ? words.forbid : words.askAgain}
        </Button>
        <Due at={prompt.dueAt} />
      </div>
    </Card>
  );
}
