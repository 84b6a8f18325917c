import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { GameId } from '../../server/api.ts';
import { appWords } from '../app/app.words.ts';
import { Page } from '../app/Page.tsx';
import { GAMES } from '../campaign/games.ts';
import { Tabs, useWords } from '../kit/index.ts';
import { RuleBook } from './RuleBook.tsx';
import { rulesWords } from './rules.words.ts';

export function RulesPage({ game }: { readonly game: GameId }): ReactNode {
  const app = useWords(appWords);
  const [, navigate] = useLocation();
  const options = (['feast', 'wastes'] as const).map((value) => ({
    value,
    label: app.games[value],
    icon: GAMES[value].icon,
  }));
  return (
    <Page title={app.rules}>
      <Tabs
        label={useWords(rulesWords).game}
        options={options}
        value={game}
        onChange={(next) => navigate(`/rules/${next}`, { replace: true })}
      >
        <RuleBook game={game} />
      </Tabs>
    </Page>
  );
}
