import { type ReactNode, Suspense } from 'react';
import { RunningSetup } from '../games/registry.ts';
import { call } from '../http/call.ts';
import { lastName } from '../http/me.ts';
import { Card, Progress, TextField, useFormDraft, useWords } from '../kit/index.ts';
import { Page } from '../shell/Page.tsx';
import { useFounding } from './found.ts';
import { homeWords } from './home.words.ts';

/** Founds a campaign of the Wastes from the table that its Guide has kept until now. */
export function BringCampaignPage(): ReactNode {
  const words = useWords(homeWords);
  const found = useFounding();
  const draft = useFormDraft('bring', { name: '', memberName: lastName.get() ?? '' });
  const { value: form, change } = draft;
  const start = async (setup: object): Promise<boolean> => {
    const names = {
      name: form.name.trim() || words.defaultName.wastes,
      memberName: form.memberName.trim() || words.guide,
    };
    const founded = await found('bring', (id) =>
      call('POST /api/campaigns', { body: { ...names, id, game: 'wastes', role: 'gm', setup } }),
    );
    if (founded && form.memberName.trim()) lastName.set(names.memberName);
    if (founded) draft.discard();
    return founded;
  };
  return (
    <Page title={words.bring}>
      <Suspense fallback={<Progress />}>
        <RunningSetup onSubmit={start}>
          <Card>
            <TextField
              label={words.campaignName}
              placeholder={words.defaultName.wastes}
              value={form.name}
              onChange={(name) => change({ name })}
            />
            <TextField
              label={words.yourName}
              placeholder={words.guide}
              value={form.memberName}
              onChange={(memberName) => change({ memberName })}
            />
          </Card>
        </RunningSetup>
      </Suspense>
    </Page>
  );
}
