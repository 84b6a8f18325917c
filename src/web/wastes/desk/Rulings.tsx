import hooded from 'virtual:icon/cowled';
import swords from 'virtual:icon/crossed-swords';
import bulb from 'virtual:icon/light-bulb';
import book from 'virtual:icon/open-book';
import dice from 'virtual:icon/rolling-dices';
import type { ReactNode } from 'react';
import type { Invention } from '../../../wastes/model/campaign.ts';
import type { PromptView, RosterEntry } from '../../../wastes/view/types.ts';
import { useMemberName } from '../../campaign/index.ts';
import { Badge, Button, Card, ConfirmButton, SheetButton, useWords } from '../../kit/index.ts';
import { ClaimCards } from '../moving-in/Claims.tsx';
import { Due } from '../parts/Due.tsx';
import { FATE_ICON } from '../parts/icons.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { entryName } from './fields/options.ts';
import { Quote } from './fields/Quote.tsx';
import { ActionCard } from './judging/ActionCard.tsx';
import { CourseCard } from './judging/CourseCard.tsx';
import { RoundCard } from './judging/RoundCard.tsx';
import { TellNowButton } from './judging/TellNowButton.tsx';
import { InventionForm, OutfitForm, RulingForm } from './ruling-forms.tsx';
import { rulingWords } from './rulings.words.ts';
import { HappeningNote } from './stories/HappeningNote.tsx';

function Applicant({ entry: { id: wanderer, name, about, member } }: { readonly entry: RosterEntry }): ReactNode {
  const words = useWords(rulingWords);
  const { admit } = useWords(wastesWords);
  const { view, send } = useWastes();
  const player = useMemberName()(member) ?? name;
  return (
    <Card title={words.applies(name)} icon={hooded} tone="ember">
      {player !== name && <p className="muted small">{words.playedBy(player)}</p>}
      <Quote text={about} />
      <div className="row">
        <Button variant="primary" aria-label={`${admit}: ${name}`} onClick={() => send({ type: 'admit', wanderer })}>
          {admit}
        </Button>
        {view.desk && (
          <SheetButton label={words.outfit}>{(close) => <OutfitForm wanderer={wanderer} onDone={close} />}</SheetButton>
        )}
        <ConfirmButton
          variant="quiet"
          label={words.refuse}
          question={words.refuseAsk}
          onConfirm={() => send({ type: 'remove', wanderer })}
        />
      </div>
    </Card>
  );
}

function Question({ prompt }: { readonly prompt: PromptView }): ReactNode {
  const words = useWords(rulingWords);
  const { view, names, send } = useWastes();
  const answer = (kind: 'accept' | 'decline'): Promise<boolean> =>
    send({ type: 'answer', prompt: prompt.id, answer: { kind } });
  const yesOrNo = (yes: string, no: string): ReactNode => (
    <div className="row">
      <Button variant="primary" onClick={() => answer('accept')}>
        {yes}
      </Button>
      <Button onClick={() => answer('decline')}>{no}</Button>
      <Due at={prompt.dueAt} />
    </div>
  );
  if (prompt.kind === 'action' || prompt.kind === 'feat') return <ActionCard prompt={prompt} />;
  if (prompt.kind === 'round') return <RoundCard prompt={prompt} />;
  if (prompt.kind === 'course') return <CourseCard prompt={prompt} />;
  if (prompt.kind === 'suggestion')
    return (
      <Card title={words.suggestion} icon={dice} tone="ember">
        <p className="muted small">{names.group(prompt.group).name}</p>
        <HappeningNote happening={prompt.happening} />
        {prompt.stirring && <p className="small">{words.stirred(names.action(prompt.stirring.work))}</p>}
        {prompt.dueAt !== null && <p className="muted small">{words.ifSilent}</p>}
        {yesOrNo(words.letIt, words.notToday)}
      </Card>
    );
  if (prompt.kind === 'consent')
    return (
      <Card title={words.attack} icon={swords} tone="bad">
        <p className="story">{words.attacks(names.who(prompt.attacker).name, names.who(prompt.target).name)}</p>
        {yesOrNo(words.allow, words.forbid)}
      </Card>
    );
  if (prompt.kind !== 'ruling') return null;
  const telling = view.desk?.tellings.find(({ id }) => id === prompt.telling);
  const scene = telling?.scenes[telling.scene];
  return (
    <Card
      title={words.ownWay(names.who(prompt.wanderer).name)}
      icon={book}
      tone="ember"
      aside={
        prompt.fate && (
          <Badge tone="plum" icon={FATE_ICON}>
            {words.forFate}
          </Badge>
        )
      }
    >
      {scene && <p className="story muted">{names.text(scene.text)}</p>}
      <Quote text={prompt.text} />
      {prompt.fate && <p className="muted small">{words.onlyOnYes}</p>}
      <div className="row">
        <SheetButton variant="primary" label={words.rule}>
          {(close) => (
            <>
              <Quote text={prompt.text} />
              <RulingForm prompt={prompt} onDone={close} />
            </>
          )}
        </SheetButton>
        <Button onClick={() => answer('decline')}>{prompt.fate ? words.decline : words.askAgain}</Button>
        <Due at={prompt.dueAt} />
      </div>
    </Card>
  );
}

function Wish({ invention }: { readonly invention: Invention }): ReactNode {
  const words = useWords(rulingWords);
  const { names, send } = useWastes();
  const { id, wanderer, text, recipe } = invention;
  return (
    <Card title={words.invents(names.who(wanderer).name)} icon={bulb} tone="ember">
      <Quote text={text} />
      <p className="muted small">{words.onlyOnYes}</p>
      {recipe && <p className="small">{entryName('recipes', recipe, names)}</p>}
      <div className="row">
        {recipe ? (
          <Button variant="primary" onClick={() => send({ type: 'judge-invention', invention: id, recipe })}>
            {words.agree}
          </Button>
        ) : (
          <SheetButton variant="primary" label={words.agree}>
            {(close) => <InventionForm invention={id} onDone={close} />}
          </SheetButton>
        )}
        <Button onClick={() => send({ type: 'judge-invention', invention: id })}>{words.decline}</Button>
      </div>
    </Card>
  );
}

/** All that waits for the Guide's word. */
export function Rulings(): ReactNode {
  const { view } = useWastes();
  return (
    <>
      {view.desk && view.prompts.map((prompt) => <Question key={prompt.id} prompt={prompt} />)}
      {view.desk && view.battles.map((battle) => <TellNowButton key={battle.id} battle={battle} />)}
      {view.desk && view.inventions.map((invention) => <Wish key={invention.id} invention={invention} />)}
      <ClaimCards />
      {view.can.admit &&
        view.roster.map((entry) => entry.status === 'applying' && <Applicant key={entry.id} entry={entry} />)}
    </>
  );
}
