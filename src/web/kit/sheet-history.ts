import type { AroundNavHandler } from 'wouter';
import { openSheets } from './messages.ts';

// Each open sheet has an entry in the browser's history, so that Back closes it. A sheet closed in another way leaves
// its entry to be reused or skipped: going back from a script takes time, and would race with a link just followed.

const depth = (): number => history.state?.sheets ?? 0;

let last = { depth: depth(), address: location.href };

function notePlace(): void {
  last = { depth: depth(), address: location.href };
}

openSheets.subscribe(() => {
  while (depth() < openSheets.get().length) history.pushState({ sheets: depth() + 1 }, '');
  notePlace();
});

addEventListener('popstate', () => {
  const leftSheet = location.href === last.address && depth() < last.depth;
  notePlace();
  if (!leftSheet) return;
  const above = openSheets.get().slice(depth());
  if (above.length === 0) history.back();
  for (const sheet of above) sheet.close();
});

/** For the router: a new page takes the place of a sheet's entry. */
export const overSheets: AroundNavHandler = (navigate, to, options) => {
  navigate(to, depth() > 0 ? { ...options, replace: true } : options);
  notePlace();
};
