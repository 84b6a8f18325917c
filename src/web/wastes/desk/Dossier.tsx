import eye from 'virtual:icon/eyeball';
import sunrise from 'virtual:icon/sunrise';
import map from 'virtual:icon/treasure-map';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { wordHardships, wordNextSteps } from '../../../text/wastes/hardships.ts';
import { withMinus } from '../../../text/wastes/names.ts';
import { wordSheet } from '../../../text/wastes/orders.ts';
import { keyOf } from '../../../wastes/model/grid.ts';
import type { RosterEntry } from '../../../wastes/view/types.ts';
import { useCampaign } from '../../campaign/index.ts';
import {
  Button,
  ConfirmButton,
  LinkButton,
  Select,
  SheetButton,
  Switch,
  useFormDraft,
  useWords,
} from '../../kit/index.ts';
import { FATE_ICON } from '../parts/icons.ts';
import { StateGauges } from '../parts/StateGauges.tsx';
import { type Mine, useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { AliasButton } from './AliasButton.tsx';
import { deskWords } from './desk.words.ts';
import { type Closing, Sending } from './fields/Sending.tsx';
import { TextBox } from './fields/TextBox.tsx';
import { MarksOf } from './marks/MarkFields.tsx';
import { NoteList } from './Notes.tsx';
import { OverruleButton } from './overrule/OverruleButton.tsx';
import { storyWords } from './stories/stories.words.ts';
import { SettlerButton } from './workshop/SettlerButton.tsx';

const NO_PLAYER = '';

function FateGrant({ me, onDone }: Mine & Closing): ReactNode {
  const words = useWords(deskWords);
  const { fateful } = useWords(storyWords);
  const draft = useFormDraft(`deed:${me.person.id}`, '');
  const { value: deed, set: setDeed } = draft;
  return (
    <Sending
      command={{ type: 'happen', wanderers: [me.person.id], happening: { kind: 'deed', deed } }}
      submit={words.grantFate}
      draft={draft}
      onDone={onDone}
    >
      <TextBox required label={fateful} value={deed} onChange={setDeed} />
    </Sending>
  );
}

function GuidesPart({ me }: Mine): ReactNode {
  const words = useWords(deskWords);
  const common = useWords(wastesWords);
  const { view, names, playAs } = useWastes();
  const { you, seeAs } = useCampaign();
  const [, navigate] = useLocation();
  const { person, body, sheet, fallback, settlers } = me;
  const { id, member } = person;
  const actFor = (): void => {
    playAs(id);
    navigate('/today');
  };
  return (
    <>
      <StateGauges states={body.states} />
      <div className="stack-tight small">
        {!body.death && (
          <p>
            <strong>{sheet ? words.orders : words.ifSilent}</strong> {wordSheet(sheet ?? fallback, names).join(' · ')}
          </p>
        )}
        <p>
          <strong>{words.carries}</strong>{' '}
          {[common.fates(body.fate), names.lots(body.items)].filter(Boolean).join('; ')}
        </p>
        {settlers.length > 0 && (
          <p>
            <strong>{words.settlers}</strong> {names.list(settlers.map(({ name }) => names.text(name)))}
          </p>
        )}
        {view.settings.options.reputation === 'on' && (
          <p>
            <strong>{words.reputation}</strong> {withMinus(body.reputation ?? 0)}
          </p>
        )}
        {wordHardships(me, view.day, names).map(({ id: hardship, heading }) => (
          <p key={hardship}>
            <strong>{words.hardship}</strong> {heading}
          </p>
        ))}
        {wordNextSteps(me, names).map((step) => (
          <p key={step}>
            <strong>{words.aim}</strong> {step}
          </p>
        ))}
      </div>
      <MarksOf me={me} />
      <div className="desk-tools">
        <OverruleButton wanderer={id} />
        <Button icon={sunrise} onClick={actFor}>
          {words.actFor}
        </Button>
        {!body.death && (
          <>
            <SheetButton icon={FATE_ICON} label={words.grantFate}>
              {(close) => <FateGrant me={me} onDone={close} />}
            </SheetButton>
            <SettlerButton wanderer={id} />
          </>
        )}
        <AliasButton me={me} />
        <LinkButton icon={map} to={`/map/${keyOf(body.at)}`}>
          {words.onMap}
        </LinkButton>
        {member !== null && member !== you.member && (
          <Button icon={eye} onClick={() => seeAs(member)}>
            {words.seeAs}
          </Button>
        )}
      </div>
      <NoteList about={{ wanderer: id }} />
    </>
  );
}

/** All about one wanderer. An owner who is not the Guide gets only their place at the table. */
export function Dossier({ entry }: { readonly entry: RosterEntry }): ReactNode {
  const words = useWords(deskWords);
  const { view, send } = useWastes();
  const { members } = useCampaign().campaign;
  const { id: wanderer, name, about, absent, shielded } = entry;
  const me = view.desk ? view.wanderers.find(({ person }) => person.id === wanderer) : undefined;
  return (
    <>
      {about && <p className="story muted">{about}</p>}
      {me && <GuidesPart me={me} />}
      <Switch
        label={words.absent}
        hint={words.absentHint}
        value={absent}
        onChange={(away) => send({ type: 'set-absence', wanderer, absent: away })}
      />
      {absent && (
        <Switch
          label={words.shield}
          hint={words.shieldHint}
          value={shielded}
          onChange={(on) => send({ type: 'set-absence', wanderer, absent, shielded: on })}
        />
      )}
      <Select
        label={words.player}
        value={entry.member ?? NO_PLAYER}
        onChange={(member) => send({ type: 'assign', wanderer, member: member || null })}
        options={[
          { value: NO_PLAYER, label: words.noPlayer },
          ...members.map((member) => ({ value: member.id, label: member.name })),
        ]}
      />
      <ConfirmButton
        variant="danger"
        label={words.remove}
        question={words.removeAsk(name)}
        onConfirm={() => send({ type: 'remove', wanderer })}
      />
    </>
  );
}
