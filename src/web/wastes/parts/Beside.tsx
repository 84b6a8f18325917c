import { createContext, type ReactNode, useContext, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';

/** The end of Today's first column. */
export const FirstColumn = createContext<HTMLElement | null>(null);

/** The width from which `.today` has two columns. */
const wide = matchMedia('(min-width: 48rem)');

function followWidth(listener: () => void): () => void {
  wide.addEventListener('change', listener);
  return () => wide.removeEventListener('change', listener);
}

/** Stays in place on a phone, and stands in the other column where there are two. */
export function Beside({ children }: { readonly children: ReactNode }): ReactNode {
  const column = useContext(FirstColumn);
  return useSyncExternalStore(followWidth, () => wide.matches) && column ? createPortal(children, column) : children;
}
