import cog from 'virtual:icon/cog';
import flag from 'virtual:icon/flying-flag';
import hourglass from 'virtual:icon/hourglass';
import quill from 'virtual:icon/quill-ink';
import dice from 'virtual:icon/rolling-dices';
import type { ReactNode } from 'react';
import { DUTIES, patchSettings, type Settings, type SettingsPatch } from '../../../../wastes/model/settings.ts';
import {
  ActionBar,
  Button,
  Card,
  Chips,
  DiscardButton,
  DraftNotices,
  Form,
  LinkButton,
  Select,
  SheetButton,
  Stepper,
  Switch,
  TextField,
  toast,
  useFormDraft,
  useWords,
} from '../../../kit/index.ts';
import { PartyExportCard } from '../../moving-in/PartyButtons.tsx';
import { FamiliarSwitch } from '../../setup/FamiliarSwitch.tsx';
import { SwitchFields } from '../../setup/SwitchFields.tsx';
import { setupWords } from '../../setup/setup.words.ts';
import { useWastes } from '../../use-wastes.ts';
import { wastesWords } from '../../wastes.words.ts';
import { labelled } from '../fields/options.ts';
import { type Closing, Sending } from '../fields/Sending.tsx';
import { TextBox } from '../fields/TextBox.tsx';
import { NumbersForm } from './NumbersForm.tsx';
import { PackCard } from './PackCard.tsx';
import { settingsWords } from './settings.words.ts';

const NO_LIMIT = 0;
const PROMPT_MINUTES = [NO_LIMIT, 5, 15, 60, 180, 360, 720, 1440, 2880, 10_080];

interface Part {
  readonly settings: Settings;
  readonly change: (patch: SettingsPatch) => void;
}

function Pace({ settings, change }: Part): ReactNode {
  const words = useWords(settingsWords);
  const setup = useWords(setupWords);
  const { deadline, timeZone, promptMinutes } = settings;
  const zones = [...new Set([timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  const limits = [...new Set([...PROMPT_MINUTES, promptMinutes ?? NO_LIMIT])];
  return (
    <Card title={setup.pace} icon={hourglass}>
      <Switch
        label={words.whenReady}
        hint={words.whenReadyHint}
        value={settings.resolveWhenReady}
        onChange={(resolveWhenReady) => change({ resolveWhenReady })}
      />
      <Switch
        label={setup.hasDeadline}
        hint={setup.deadlineHint}
        value={!!deadline}
        onChange={(on) => change({ deadline: on ? { time: '21:00', everyDays: 1 } : null })}
      />
      {deadline && (
        <>
          <TextField
            type="time"
            required
            label={setup.time}
            value={deadline.time}
            onChange={(time) => change({ deadline: { ...deadline, time } })}
          />
          <Select
            label={words.zone}
            options={zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
            value={timeZone}
            onChange={(zone) => change({ timeZone: zone })}
          />
          <Stepper
            label={words.everyDays}
            min={1}
            max={30}
            value={deadline.everyDays}
            onChange={(everyDays) => change({ deadline: { ...deadline, everyDays } })}
          />
        </>
      )}
      <Select
        label={words.toAnswer}
        hint={words.toAnswerHint}
        options={limits.map((value) => ({ value, label: value === NO_LIMIT ? words.noLimit : words.span(value) }))}
        value={promptMinutes ?? NO_LIMIT}
        onChange={(minutes) => change({ promptMinutes: minutes || null })}
      />
    </Card>
  );
}

function Telling({ settings, change }: Part): ReactNode {
  const words = useWords(settingsWords);
  const setup = useWords(setupWords);
  const { desk } = useWastes().view;
  return (
    <Card title={words.telling} icon={quill}>
      {desk && (
        <Switch
          label={words.drafts}
          hint={words.draftsHint}
          value={settings.publish === 'draft'}
          onChange={(on) => change({ publish: on ? 'draft' : 'auto' })}
        />
      )}
      <Switch
        label={words.openReports}
        hint={words.openReportsHint}
        value={settings.reports === 'open'}
        onChange={(on) => change({ reports: on ? 'open' : 'witnessed' })}
      />
      <Switch label={setup.tutorial} value={settings.tutorial} onChange={(tutorial) => change({ tutorial })} />
      <FamiliarSwitch value={settings.familiar} onChange={(familiar) => change({ familiar })} />
    </Card>
  );
}

function Duties({ settings, change }: Part): ReactNode {
  const words = useWords(settingsWords);
  return (
    <Card title={words.duties} icon={dice}>
      <p className="muted small">{words.dutiesHint}</p>
      {DUTIES.map((duty) => (
        <Chips
          key={duty}
          label={words.duty[duty]}
          hint={duty === 'stories' && words.storiesHint}
          options={labelled(['human', 'suggest', 'auto'], words.handling)}
          value={settings.duties[duty]}
          onChange={(handling) => change({ duties: { [duty]: handling } })}
        />
      ))}
    </Card>
  );
}

function EndingForm({ onDone }: Closing): ReactNode {
  const words = useWords(settingsWords);
  const draft = useFormDraft('ending', '');
  const { value: text, set: setText } = draft;
  return (
    <Sending command={{ type: 'end', text }} submit={words.end} draft={draft} onDone={onDone}>
      <TextBox label={words.lastWords} hint={words.endHint} value={text} onChange={setText} />
    </Sending>
  );
}

function Ending(): ReactNode {
  const words = useWords(settingsWords);
  const common = useWords(wastesWords);
  const { view, send } = useWastes();
  return (
    <Card title={words.campaign} icon={flag}>
      <LinkButton to="/chronicle">{common.screens.chronicle}</LinkButton>
      <LinkButton to="/people">{words.handOver}</LinkButton>
      <LinkButton to="/settings">{words.archive}</LinkButton>
      {view.ending ? (
        <Button onClick={() => send({ type: 'reopen' })}>{words.reopen}</Button>
      ) : (
        <SheetButton label={words.end}>{(close) => <EndingForm onDone={close} />}</SheetButton>
      )}
    </Card>
  );
}

/** Only what was touched is sent, and all of it at once, so that the journal gets one line. */
export function GameSettings(): ReactNode {
  const words = useWords(settingsWords);
  const common = useWords(wastesWords);
  const setup = useWords(setupWords);
  const { view, send } = useWastes();
  const draft = useFormDraft('settings', view.settings);
  const { value: settings, changes } = draft;
  const change = (part: SettingsPatch): void => draft.set(patchSettings(settings, part));
  const save = async (): Promise<void> => {
    // A deadline is set whole.
    const patch = { ...changes, deadline: changes.deadline && settings.deadline };
    if (!draft.held || !(await send({ type: 'configure', settings: patch }))) return;
    draft.discard();
    toast(common.saved, { tone: 'good' });
  };
  return (
    <Form onSubmit={save}>
      <DraftNotices draft={draft} />
      <div className="desk-columns">
        <div className="stack">
          <Pace {...{ settings, change }} />
          <Telling {...{ settings, change }} />
          {view.desk && <Duties {...{ settings, change }} />}
        </div>
        <div className="stack">
          <Card title={setup.switches} icon={cog}>
            <SwitchFields value={settings.options} onChange={(options) => change({ options })} />
            {view.desk && <SheetButton label={words.numbers}>{(close) => <NumbersForm onDone={close} />}</SheetButton>}
          </Card>
          <PackCard />
          <PartyExportCard />
          <Ending />
        </div>
      </div>
      {draft.held && (
        <ActionBar>
          <Button type="submit" variant="primary" wide>
            {common.save}
          </Button>
          <DiscardButton draft={draft} />
        </ActionBar>
      )}
    </Form>
  );
}
