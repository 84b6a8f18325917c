import { type ReactNode, useEffect } from 'react';
import { classes } from '../kit/index.ts';
import { TopBar } from './TopBar.tsx';

export interface PageProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** A page outside any campaign. */
export function Page({ title, wide, children }: PageProps): ReactNode {
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <>
      <TopBar title={title} />
      <main className={classes('page', !wide && 'page-narrow')}>{children}</main>
    </>
  );
}
