import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

/** True while the page is being printed, so that what is folded away on a screen can be put on paper. */
export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listeners = new AbortController();
    // The browser lays the page out as soon as the event returns.
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), listeners);
    addEventListener('afterprint', () => setPrinting(false), listeners);
    return () => listeners.abort();
  }, []);
  return printing;
}
