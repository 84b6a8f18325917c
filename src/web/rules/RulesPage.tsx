import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { GameId } from '../../server/api.ts';
import { GAME_IDS, GAMES } from '../games/registry.ts';
import { Tabs, useWords } from '../kit/index.ts';
import { appWords } from '../shell/app.words.ts';
import { Page } from '../shell/Page.tsx';
import { RuleBook } from './RuleBook.tsx';
import { rulesWords } from './rules.words.ts';

export function RulesPage({ game }: { readonly game: GameId }): ReactNode {
  const app = useWords(appWords);
  const [, navigate] = useLocation();
  const options = GAME_IDS.map((value) => ({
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
