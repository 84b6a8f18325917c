import hourglass from 'virtual:icon/hourglass';
import { type ReactNode, useEffect } from 'react';
import { DEFAULT_SETTINGS, STANDARD_EXTRAS } from '../../../wastes/model/settings.ts';
import type { WastesSetup as Setup } from '../../../wastes/model/setup.ts';
import type { SetupProps } from '../../campaign/index.ts';
import { familiarStories } from '../../http/familiar.ts';
import { Card, Switch, TextField, useWords } from '../../kit/index.ts';
import { FamiliarSwitch } from './FamiliarSwitch.tsx';
import { SwitchFields } from './SwitchFields.tsx';
import { setupWords } from './setup.words.ts';

export function WastesSetup({ value, onChange }: SetupProps<Setup>): ReactNode {
  const words = useWords(setupWords);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const change = (part: Partial<Setup>): void => onChange({ ...value, ...part });
  const closeAt = (time: string): void => change({ deadline: { time, everyDays: 1 } });
  const met = familiarStories();
  // An empty list is the founder's own "no", and any other follows what this device has met.
  const familiar = value.familiar?.length === 0 || met.length === 0 ? value.familiar : met;
  useEffect(() => {
    if (value.timeZone !== timeZone || value.familiar?.length !== familiar?.length) change({ timeZone, familiar });
  });
  return (
    <Card title={words.pace} icon={hourglass}>
      <Switch
        label={words.hasDeadline}
        hint={words.deadlineHint}
        value={!!value.deadline}
        onChange={(on) => (on ? closeAt('21:00') : change({ deadline: null }))}
      />
      {value.deadline && (
        <TextField
          type="time"
          required
          label={words.time}
          hint={words.zone(timeZone)}
          value={value.deadline.time}
          onChange={closeAt}
        />
      )}
      <Switch
        label={words.tutorial}
        value={value.tutorial ?? DEFAULT_SETTINGS.tutorial}
        onChange={(tutorial) => change({ tutorial })}
      />
      <FamiliarSwitch value={familiar} onChange={(known) => change({ familiar: known })} />
      <details>
        <summary>{words.switches}</summary>
        <div className="stack">
          <SwitchFields
            value={{ ...STANDARD_EXTRAS, ...value.options }}
            onChange={(options) => change({ options: { ...value.options, ...options } })}
          />
        </div>
      </details>
    </Card>
  );
}
