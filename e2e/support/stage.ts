import type { Browser } from 'playwright-core';
import { afterAll, afterEach } from 'vitest';
import { launchBrowser } from './browser.ts';
import { startServer, type TestServer } from './server.ts';

/** A server and a browser for one file's tests. Each test has its own people. */
export async function setStage(): Promise<{ server: TestServer; browser: Browser }> {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser.close(), server.stop()]));
  return { server, browser };
}

/** One stretch of a test that plays a game through several days. A failure names it. */
export async function step(title: string, play: () => Promise<void>): Promise<void> {
  try {
    await play();
  } catch (cause) {
    throw new Error(`Failed at “${title}”`, { cause });
  }
}
