import cog from 'virtual:icon/cog';
import meeples from 'virtual:icon/meeple-group';
import table from 'virtual:icon/round-table';
import ruleBook from 'virtual:icon/rule-book';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, use, useEffect } from 'react';
import { Route, Switch } from 'wouter';
import { campaignWords } from '../campaign/campaign.words.ts';
import { useCampaign, useMemberName } from '../campaign/context.ts';
import { useOutbox, useOutboxDelivery } from '../campaign/outbox.ts';
import { GAMES } from '../games/registry.ts';
import { Button, classes, LinkButton, Progress, SIGNS, useWords } from '../kit/index.ts';
import { Claims } from '../people/Claims.tsx';
import { InviteButton } from '../people/InviteButton.tsx';
import { PeoplePage } from '../people/PeoplePage.tsx';
import { peopleWords } from '../people/people.words.ts';
import { RuleBook } from '../rules/RuleBook.tsx';
import { RuleSheet } from '../rules/RuleSheet.tsx';
import { appWords } from '../shell/app.words.ts';
import { EditionContext } from '../shell/edition.ts';
import { SafetyNet } from '../shell/SafetyNet.tsx';
import { TopBar } from '../shell/TopBar.tsx';
import { SettingsPage } from './SettingsPage.tsx';

function Aside({ wide, children }: { readonly wide?: boolean; readonly children: ReactNode }): ReactNode {
  const words = useWords(campaignWords);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <main className={classes('page', wide ? 'page-wide' : 'page-narrow')}>
      <div>
        <LinkButton to="/" variant="quiet" small icon={SIGNS.back}>
          {words.toGame}
        </LinkButton>
      </div>
      {children}
    </main>
  );
}

/** What surrounds either game: the bar, its menu, and the pages that every campaign has. */
export function CampaignFrame(): ReactNode {
  const words = useWords(campaignWords);
  const { campaign, waitingFor, online, polling, seenAs, seeAs, quota, you } = useCampaign();
  const borrowed = useMemberName()(seenAs);
  const queued = useOutbox().length > 0;
  useOutboxDelivery();
  // Fetched now, since over plain HTTP nothing else would keep the rules readable when the connection goes.
  useQuery({ queryKey: ['reference', campaign.game], queryFn: GAMES[campaign.game].reference, staleTime: 'static' });
  const { App, Table } = GAMES[campaign.game];
  const { CampaignStrip } = use(EditionContext);
  const links = [
    { to: '/people', icon: meeples, label: useWords(peopleWords).people },
    { to: '/rules', icon: ruleBook, label: useWords(appWords).rules },
    { to: '/table', icon: table, label: words.table },
    { to: '/settings', icon: cog, label: words.settings },
  ];
  return (
    <>
      <TopBar
        title={campaign.name}
        attention={waitingFor.length > 0}
        links={links}
        lead={<InviteButton variant="primary" />}
      >
        {!online && <p className="strip tone-warn">{queued ? words.queued : words.offline}</p>}
        {polling && <p className="strip tone-plain">{words.polling}</p>}
        <Claims />
        {CampaignStrip && <CampaignStrip />}
        {campaign.archived && <p className="strip tone-plain">{words.archivedStrip}</p>}
        {quota && (you.owner || you.role === 'gm') && (
          <p className="strip tone-warn">{words.quota[quota.of](quota.percent, quota.megabytes)}</p>
        )}
        {borrowed && (
          <p className="strip tone-plum">
            {words.seenAs(borrowed)}
            <Button small onClick={() => seeAs(undefined)}>
              {words.ownEyes}
            </Button>
          </p>
        )}
      </TopBar>
      <SafetyNet>
        <Suspense
          fallback={
            <main className="page">
              <Progress />
            </main>
          }
        >
          <Switch>
            <Route path="/people">
              <Aside key="people">
                <PeoplePage />
              </Aside>
            </Route>
            <Route path="/settings">
              <Aside key="settings">
                <SettingsPage />
              </Aside>
            </Route>
            <Route path="/rules">
              <Aside key="rules">
                <RuleBook game={campaign.game} />
              </Aside>
            </Route>
            <Route path="/table">
              <Aside key="table" wide>
                <Table />
              </Aside>
            </Route>
            <Route>
              <App />
            </Route>
          </Switch>
        </Suspense>
      </SafetyNet>
      <RuleSheet />
    </>
  );
}
