import { type ReactNode, Suspense } from 'react';
import type { GameId } from '../../server/api.ts';
import { GAMES } from '../games/registry.ts';
import { call } from '../http/call.ts';
import { lastName } from '../http/me.ts';
import {
  ActionBar,
  Button,
  Card,
  Chips,
  DiscardButton,
  DraftNotices,
  Form,
  Progress,
  TextField,
  useFormDraft,
  useWords,
} from '../kit/index.ts';
import { appWords } from '../shell/app.words.ts';
import { Page } from '../shell/Page.tsx';
import { useFounding } from './found.ts';
import { homeWords } from './home.words.ts';

interface Founding {
  readonly name: string;
  readonly memberName: string;
  readonly role: 'gm' | 'player';
  readonly setup: object;
}

export function NewCampaignPage({ game }: { readonly game: GameId }): ReactNode {
  const words = useWords(homeWords);
  const { games } = useWords(appWords);
  const found = useFounding();
  const draft = useFormDraft<Founding>(`new:${game}`, {
    name: '',
    memberName: lastName.get() ?? '',
    role: 'gm',
    setup: {},
  });
  const { value: form, change } = draft;
  const start = async (): Promise<void> => {
    const name = form.name.trim() || words.defaultName[game];
    if (!(await found(game, (id) => call('POST /api/campaigns', { body: { ...form, id, game, name } })))) return;
    lastName.set(form.memberName);
    draft.discard();
  };
  const { Setup } = GAMES[game];
  return (
    <Page title={words.newOf(games[game])}>
      <Form onSubmit={start}>
        <DraftNotices draft={draft} />
        <Card>
          <TextField
            label={words.campaignName}
            placeholder={words.defaultName[game]}
            value={form.name}
            onChange={(name) => change({ name })}
          />
          <TextField
            label={words.yourName}
            required
            value={form.memberName}
            onChange={(memberName) => change({ memberName })}
          />
          {game === 'wastes' && (
            <Chips
              cards
              label={words.who}
              value={form.role}
              onChange={(role) => change({ role })}
              options={(['gm', 'player'] as const).map((value) => ({
                value,
                label: words.guides[value][0] ?? '',
                hint: words.guides[value][1],
              }))}
            />
          )}
        </Card>
        <Suspense fallback={<Progress />}>
          <Setup value={form.setup} onChange={(setup) => change({ setup })} />
        </Suspense>
        <ActionBar>
          <Button type="submit" variant="primary" wide>
            {words.start}
          </Button>
          <DiscardButton draft={draft} />
        </ActionBar>
      </Form>
    </Page>
  );
}
