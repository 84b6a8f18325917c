import { Component, type ReactNode } from 'react';
import { Button, Campfire, useWords } from '../kit/index.ts';
import { appWords } from './app.words.ts';
import { takeRelease } from './release.ts';

function Fallen(): ReactNode {
  const words = useWords(appWords);
  return (
    <main className="page page-narrow empty">
      <Campfire phase="out" />
      <h1>{words.broken}</h1>
      <p className="muted">{words.brokenHint}</p>
      <Button variant="primary" onClick={takeRelease}>
        {words.reload}
      </Button>
      <a href={import.meta.env.BASE_URL}>{words.home}</a>
    </main>
  );
}

/** Catches a screen that throws, or whose script is gone because a new release has replaced it. */
export class SafetyNet extends Component<{ readonly children: ReactNode }, { readonly fallen: boolean }> {
  override state = { fallen: false };

  static getDerivedStateFromError(): { fallen: boolean } {
    return { fallen: true };
  }

  override render(): ReactNode {
    return this.state.fallen ? <Fallen /> : this.props.children;
  }
}
