import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { type Device, newTab, optionsOf } from '../support/browser.ts';
import { launchOptions } from '../support/chromium.ts';
import { type SendFile, serveFiles } from '../support/file-server.ts';
import { PRIVAL } from '../support/server.ts';

export const prival = (...args: string[]) =>
  JSON.parse(execFileSync(process.execPath, [PRIVAL, ...args, '--json'], { encoding: 'utf8' }));

/** What `prival site` writes, for one file's tests. Call it at the top of the file. */
export function useSite() {
  const root = mkdtempSync(join(tmpdir(), 'prival-site-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const { folder } = prival('site', join(root, 'site'));
  return {
    folder,
    scratch: () => mkdtempSync(join(root, 'scratch-')),
    async serve(send?: SendFile) {
      const files = await serveFiles(folder, send);
      onTestFinished(files.stop);
      return files;
    },
  };
}

/** A browser with a profile on disk. Each call with the same folder is a restart. */
export async function startBrowser(profile: string, device?: Device): Promise<BrowserContext> {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...optionsOf(device) });
  onTestFinished(() => context.close());
  await context.addInitScript({ path: createRequire(import.meta.url).resolve('comlink') });
  // Lets a test ask the page's own worker, as others ask a server's API.
  await context.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(url, options);
        if (String(url).includes('/worker-')) window.deviceHost = window.Comlink.wrap(this);
      }
    };
  });
  return context;
}

export async function visit(context: BrowserContext, url: string): Promise<Page> {
  const page = await newTab(context);
  await page.goto(url);
  return page;
}

export async function opened(page: Page): Promise<Page> {
  await page.locator('.top-bar').waitFor();
  return page;
}

export function ask(page: Page, route: string, { body, ...request }: object = {}) {
  return page.evaluate(
    async ([name, asked]) => JSON.parse((await window.deviceHost.respond(name, asked)).body),
    [route, { ...request, json: JSON.stringify(body), language: 'en' }],
  );
}

export async function must(page: Page, route: string, request?: object) {
  const answer = await ask(page, route, request);
  expect(answer.error).toBeUndefined();
  return answer;
}

/** The API of one campaign: by default, the one on the screen. */
export function campaignAt(page: Page, campaign = /\/c\/(\w+)/.exec(page.url())![1]) {
  const params = { campaign };
  return {
    send: (command: object, id: string = crypto.randomUUID()) =>
      ask(page, 'POST /api/campaigns/{campaign}/commands', { params, body: { id, command } }),
    sight: () => must(page, 'GET /api/campaigns/{campaign}', { params }),
    async events() {
      const events = [];
      for (let after = 0; after !== null; ) {
        const read = await must(page, 'GET /api/campaigns/{campaign}/journal', {
          params,
          query: { after, limit: 500 },
        });
        events.push(...read.entries.map(({ event }) => event));
        after = read.next;
      }
      return events;
    },
  };
}

export async function found(page: Page, { game, setup }): Promise<string> {
  const body = { id: crypto.randomUUID(), game, name: 'Ash Road', memberName: 'Host', setup };
  return (await must(page, 'POST /api/campaigns', { body })).campaign;
}

/** Saves the file that a tap downloads. */
export async function downloaded(page: Page, folder: string, tap: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), tap()]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}
