import { type ReactNode, useEffect } from 'react';
import { useHashLocation } from 'wouter/use-hash-location';
import { App } from '../app/App.tsx';
import { Button, Campfire, Progress, useLanguage, useWords } from '../kit/index.ts';
import { useStore } from '../kit/store.ts';
import { appWords } from '../shell/app.words.ts';
import { type Edition, EditionContext } from '../shell/edition.ts';
import { takeRelease } from '../shell/release.ts';
import { CopyReminder } from './CopyReminder.tsx';
import { DeviceNote, DevicePage } from './DevicePage.tsx';
import { hostState, openHost, type Trouble } from './host.ts';
import { siteWords } from './site.words.ts';

const EDITION: Edition = {
  // A static host has only the one page to give, so the rest of an address follows `#`.
  addressing: useHashLocation,
  HomeNote: DeviceNote,
  CampaignStrip: CopyReminder,
  AccountPage: DevicePage,
  words: siteWords,
};

function Closed({ trouble }: { readonly trouble: Trouble }): ReactNode {
  const words = useWords(siteWords);
  const app = useWords(appWords);
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  const [title, hint] = words.troubles[trouble];
  const takeOver = (): Promise<void> => openHost({ takeOver: true });
  const ways: Partial<Record<Trouble, readonly [string, () => unknown]>> = {
    'other-tab': [words.playHere, takeOver],
    held: [words.playHere, takeOver],
    newer: [app.update, takeRelease],
    insecure: [words.openSecurely, () => location.assign(location.href.replace(/^http:/, 'https:'))],
  };
  const [label, act] = ways[trouble] ?? [app.reload, takeRelease];
  return (
    <main className="page page-narrow empty">
      <Campfire phase="out" />
      <h1>{title}</h1>
      <p className="muted">{hint}</p>
      <Button variant="primary" onClick={act}>
        {label}
      </Button>
    </main>
  );
}

/** The web app, for as long as this tab has the store. */
export function Site(): ReactNode {
  const state = useStore(hostState);
  if (state === 'opening')
    return (
      <main className="page">
        <Progress />
      </main>
    );
  if (state !== 'open') return <Closed trouble={state} />;
  return (
    <EditionContext value={EDITION}>
      <App />
    </EditionContext>
  );
}
