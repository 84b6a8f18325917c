import type { Browser } from 'playwright-core';
import { afterAll, afterEach } from 'vitest';
import { launchBrowser } from './browser.ts';
import { startServer, type TestServer } from './server.ts';

/** A server and a browser for one file's tests. Each test has its own people, unless they `stay` from one to the next. */
export async function setStage({ stay = false } = {}): Promise<{ server: TestServer; browser: Browser }> {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  if (!stay) afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser.close(), server.stop()]));
  return { server, browser };
}
