import { type ReactNode, Suspense, useEffect } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { Icon } from './Icon.tsx';
import { kitWords } from './kit.words.ts';
import { useWords } from './language.ts';
import { Progress } from './surfaces.tsx';

export interface Screen {
  /** Within the campaign: `/` or `/pot`. A screen also gets the paths below its own. */
  readonly path: string;
  readonly label: string;
  /** A screen without an icon is left out of the navigation. */
  readonly icon?: string;
  /** Something there waits for this person. */
  readonly attention?: boolean;
  readonly content: ReactNode;
}

/** A game's navigation and its open screen. `children` stand above every screen. */
export function GameScreens({
  screens,
  children,
}: {
  readonly screens: readonly Screen[];
  readonly children?: ReactNode;
}): ReactNode {
  const words = useWords(kitWords);
  const [location] = useLocation();
  const open = screens.find(({ path }) => location === path || location.startsWith(`${path}/`));
  useEffect(() => {
    if (open?.path) scrollTo(0, 0);
  }, [open?.path]);
  if (!open) return <Redirect to={screens[0]?.path ?? '/'} replace />;
  return (
    <>
      <nav className="game-nav" aria-label={words.sections}>
        {screens.map(
          ({ path, label, icon, attention }) =>
            icon && (
              <Link key={path} to={path} aria-current={path === open.path ? 'page' : undefined}>
                <Icon of={icon} />
                {label}
                {attention && <span className="nav-dot" role="img" aria-label={words.needsYou} />}
              </Link>
            ),
        )}
      </nav>
      <main className="page">
        {children}
        <Suspense key={open.path} fallback={<Progress />}>
          {open.content}
        </Suspense>
      </main>
    </>
  );
}
