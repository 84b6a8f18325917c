import hourglass from 'virtual:icon/hourglass';
import { type ReactNode, useEffect } from 'react';
import { DEFAULT_SETTINGS } from '../../../wastes/model/settings.ts';
import type { WastesSetup as Setup } from '../../../wastes/model/setup.ts';
import type { SetupProps } from '../../campaign/index.ts';
import { Card, Switch, TextField, useWords } from '../../kit/index.ts';
import { SwitchFields } from './SwitchFields.tsx';
import { setupWords } from './setup.words.ts';

export function WastesSetup({ value, onChange }: SetupProps<Setup>): ReactNode {
  const words = useWords(setupWords);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const change = (part: Partial<Setup>): void => onChange({ ...value, ...part });
  const closeAt = (time: string): void => change({ deadline: { time, everyDays: 1 } });
  useEffect(() => {
    if (value.timeZone !== timeZone) change({ timeZone });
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
      <details>
        <summary>{words.switches}</summary>
        <div className="stack">
          <SwitchFields value={value.options ?? {}} onChange={(options) => change({ options })} />
        </div>
      </details>
    </Card>
  );
}
