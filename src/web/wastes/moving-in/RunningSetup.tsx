import map from 'virtual:icon/treasure-map';
import { type ReactNode, useState } from 'react';
import { standardPack } from '../../../formats/wastes-pack/standard.site.ts';
import type { WastesSetup } from '../../../wastes/model/setup.ts';
import { Card, Chips, useDraft, useWords } from '../../kit/index.ts';
import { movingInWords } from './moving-in.words.ts';
import { PartyForm } from './PartyForm.tsx';

const LANDS = ['seeded', 'blank'] as const;

export interface RunningSetupProps {
  /** Resolves to whether the campaign was founded. */
  readonly onSubmit: (setup: WastesSetup) => Promise<boolean>;
  /** The fields that every new campaign has. */
  readonly children: ReactNode;
}

/** The set-up of a campaign that has been played elsewhere until now. */
export function RunningSetup({ onSubmit, children }: RunningSetupProps): ReactNode {
  const words = useWords(movingInWords);
  const [pack] = useState(standardPack);
  const [land, setLand] = useDraft<(typeof LANDS)[number]>('moving-in:land', 'seeded');
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <PartyForm
      pack={pack}
      hint={<p className="muted small">{words.ownRules}</p>}
      onSubmit={(party) => onSubmit({ party, land, timeZone })}
    >
      <Card title={words.land} icon={map}>
        <Chips
          cards
          hideLabel
          label={words.land}
          value={land}
          onChange={setLand}
          options={LANDS.map((value) => ({ value, label: words.lands[value][0] ?? '', hint: words.lands[value][1] }))}
        />
      </Card>
      {children}
    </PartyForm>
  );
}
