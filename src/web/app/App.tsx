import signpost from 'virtual:icon/direction-signs';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, use, useEffect } from 'react';
import { Route, Router, Switch } from 'wouter';
import { GAME_IDS } from '../games/registry.ts';
import { BringCampaignPage } from '../home/BringCampaignPage.tsx';
import { EnterPage } from '../home/EnterPage.tsx';
import { HomePage } from '../home/HomePage.tsx';
import { NewCampaignPage } from '../home/NewCampaignPage.tsx';
import { isPassing } from '../http/call.ts';
import { Empty, LinkButton, Progress, useLanguage, useWords } from '../kit/index.ts';
import { MessageOutlet } from '../kit/MessageOutlet.tsx';
import { overSheets } from '../kit/sheet-history.ts';
import { AccountPage } from '../people/AccountPage.tsx';
import { RuleSheet } from '../rules/RuleSheet.tsx';
import { RulesPage } from '../rules/RulesPage.tsx';
import { appWords } from '../shell/app.words.ts';
import { EditionContext } from '../shell/edition.ts';
import { Page } from '../shell/Page.tsx';
import { SafetyNet } from '../shell/SafetyNet.tsx';
import { CampaignPage } from './CampaignPage.tsx';

const Tools = lazy(async () => ({ default: (await import('../feast/advice/Tools.tsx')).Tools }));

const client = new QueryClient({
  defaultOptions: {
    // A laptop at a table is within reach even when the phone believes that it is offline.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && isPassing(error), gcTime: 30_000 },
  },
});

export function App(): ReactNode {
  const words = useWords(appWords);
  const language = useLanguage();
  const { addressing, AccountPage: OwnPage = AccountPage } = use(EditionContext);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <QueryClientProvider client={client}>
      <SafetyNet>
        <Router hook={addressing} aroundNav={overSheets}>
          <Switch>
            <Route path="/c/:id" nest>
              {({ id }) => <CampaignPage key={id} id={id} />}
            </Route>
            <Route>
              <Switch>
                <Route path="/">
                  <HomePage />
                </Route>
                <Route path="/enter">
                  <EnterPage />
                </Route>
                <Route path="/me">
                  <OwnPage />
                </Route>
                {GAME_IDS.map((game) => (
                  <Route key={game} path={`/new/${game}`}>
                    <NewCampaignPage key={game} game={game} />
                  </Route>
                ))}
                <Route path="/bring">
                  <BringCampaignPage />
                </Route>
                <Route path="/rules/:game?">
                  {({ game }) => <RulesPage game={GAME_IDS.find((id) => id === game) ?? 'feast'} />}
                </Route>
                <Route path="/tools">
                  <Page title={words.tools} wide>
                    <Suspense fallback={<Progress />}>
                      <Tools />
                    </Suspense>
                  </Page>
                </Route>
                <Route>
                  <Page title={words.name}>
                    <Empty icon={signpost} title={words.lost}>
                      <LinkButton to="/" variant="primary">
                        {words.home}
                      </LinkButton>
                    </Empty>
                  </Page>
                </Route>
              </Switch>
              <RuleSheet />
            </Route>
          </Switch>
        </Router>
      </SafetyNet>
      <MessageOutlet />
    </QueryClientProvider>
  );
}
