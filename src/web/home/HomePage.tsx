import './home.css';
import dice from 'virtual:icon/rolling-dices';
import ruleBook from 'virtual:icon/rule-book';
import scroll from 'virtual:icon/tied-scroll';
import { type ReactNode, use, useState } from 'react';
import { useLocation } from 'wouter';
import type { GameId } from '../../server/api.ts';
import { GAMES } from '../games/registry.ts';
import { call, showFailure } from '../http/call.ts';
import { familiarStories } from '../http/familiar.ts';
import { lastName, useMe } from '../http/me.ts';
import {
  Button,
  Campfire,
  Card,
  FileButton,
  Form,
  LinkButton,
  Notice,
  Progress,
  TextField,
  typeset,
  useWords,
} from '../kit/index.ts';
import { appWords } from '../shell/app.words.ts';
import { EditionContext } from '../shell/edition.ts';
import { Page } from '../shell/Page.tsx';
import { loneWords } from '../wastes/lone.words.ts';
import { useFounding } from './found.ts';
import { homeWords } from './home.words.ts';
import { MyCampaigns } from './MyCampaigns.tsx';

function GameOffer({ game, canCreate }: { readonly game: GameId; readonly canCreate: boolean }): ReactNode {
  const words = useWords(homeWords);
  const lone = useWords(loneWords);
  const app = useWords(appWords);
  const found = useFounding();
  const showDemo = (): Promise<boolean> => found('demo', (id) => call('POST /api/demos', { body: { id, game } }));
  const playAlone = (): Promise<boolean> => {
    // Its screens are fetched while the world is being made.
    import('../wastes/app/WastesApp.tsx').catch(() => {});
    return found('alone', (id) =>
      call('POST /api/campaigns', {
        body: {
          id,
          game,
          name: lone.campaign,
          memberName: lastName.get() ?? lone.member,
          role: 'player',
          setup: { mode: 'alone', familiar: familiarStories() },
        },
      }),
    );
  };
  return (
    <Card className="game-offer" icon={GAMES[game].icon} title={app.games[game]}>
      <p className="story">{typeset(words.pitch[game])}</p>
      {canCreate ? (
        <>
          {game === 'wastes' && (
            <Button variant="primary" wide onClick={playAlone}>
              {words.alone}
            </Button>
          )}
          <LinkButton to={`/new/${game}`} variant={game === 'feast' ? 'primary' : 'plain'} wide>
            {words.create}
          </LinkButton>
          {game === 'wastes' && (
            <LinkButton to="/bring" wide>
              {words.bring}
            </LinkButton>
          )}
          <Button variant="quiet" onClick={showDemo}>
            {words.demo}
          </Button>
        </>
      ) : (
        <LinkButton to={`/rules/${game}`} variant="quiet">
          {app.rules}
        </LinkButton>
      )}
    </Card>
  );
}

function KeyCard(): ReactNode {
  const words = useWords(homeWords);
  const [, navigate] = useLocation();
  const [link, setLink] = useState('');
  return (
    <Card title={words.keyTitle}>
      <Form onSubmit={() => navigate(`/enter#${link.trim().split('#').at(-1)}`)}>
        <TextField
          label={words.keyLabel}
          hint={words.keyText}
          value={link}
          onChange={setLink}
          required
          autoCapitalize="off"
          spellCheck={false}
        />
        <Button type="submit" variant="primary">
          {words.enter}
        </Button>
      </Form>
    </Card>
  );
}

export function HomePage(): ReactNode {
  const words = useWords(homeWords);
  const app = useWords(appWords);
  const [, navigate] = useLocation();
  const { me, trouble } = useMe();
  const { HomeNote } = use(EditionContext);
  const canCreate = !trouble && me?.canCreate === true;
  const openFile = (file: File): Promise<void> =>
    call('POST /api/imports', { file }).then(({ campaign }) => navigate(`/c/${campaign}`), showFailure);
  if (!me && !trouble)
    return (
      <Page title={app.name} wide>
        <Progress />
      </Page>
    );
  return (
    <Page title={app.name} wide>
      {trouble && <Notice tone="warn">{words[trouble]}</Notice>}
      {me?.campaigns.length ? (
        <MyCampaigns campaigns={me.campaigns} />
      ) : (
        <div className="hero">
          <Campfire phase="blazing" size={116} />
          <h2>{words.motto}</h2>
          <p className="story muted">{typeset(words.intro)}</p>
        </div>
      )}
      {!canCreate && !trouble && <KeyCard />}
      {HomeNote && <HomeNote />}
      <div className="columns game-offers">
        <GameOffer game="feast" canCreate={canCreate} />
        <GameOffer game="wastes" canCreate={canCreate} />
      </div>
      <div className="row home-links">
        <LinkButton to="/rules" variant="quiet" icon={ruleBook}>
          {app.rules}
        </LinkButton>
        <LinkButton to="/tools" variant="quiet" icon={dice}>
          {app.tools}
        </LinkButton>
        {canCreate && (
          <FileButton variant="quiet" icon={scroll} onFile={openFile}>
            {words.import}
          </FileButton>
        )}
      </div>
      <p className="center muted small">
        {words.credits} <a href={`${import.meta.env.BASE_URL}licences.txt`}>{words.licences}</a>
      </p>
    </Page>
  );
}
