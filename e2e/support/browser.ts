import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export { INSECURE_HOST, launchBrowser } from './chromium.ts';

const SCREENSHOTS = fileURLToPath(new URL('../screenshots', import.meta.url));

export interface Device {
  readonly language?: 'ru' | 'en';
  readonly screen?: 'phone' | 'desktop';
  readonly theme?: 'light' | 'dark';
  /** Lets the service worker fill its cache, which only the offline tests need. */
  readonly installs?: boolean;
}

const faults = new WeakMap<Page, string[]>();

export function optionsOf({
  language = 'en',
  screen = 'phone',
  theme = 'light',
  installs,
}: Device = {}): BrowserContextOptions {
  return {
    locale: language === 'ru' ? 'ru-RU' : 'en-GB',
    viewport: screen === 'phone' ? { width: 360, height: 740 } : { width: 1280, height: 800 },
    hasTouch: screen === 'phone',
    colorScheme: theme,
    reducedMotion: 'reduce',
    serviceWorkers: installs ? 'allow' : 'block',
  };
}

/** A page in a context of its own: one person, with their own cookies and drafts. */
export async function newPerson(browser: Browser, device?: Device): Promise<Page> {
  return newTab(await browser.newContext(optionsOf(device)));
}

/** A page whose faults `checkScreen` will report. */
export async function newTab(context: BrowserContext): Promise<Page> {
  context.setDefaultTimeout(Number(process.env.E2E_PATIENCE_MS ?? 60_000));
  const page = await context.newPage();
  const found: string[] = [];
  faults.set(page, found);
  page.on('pageerror', (error) => found.push(error.stack ?? error.message));
  page.on('console', (line) => {
    if (line.type() === 'error' && !line.text().startsWith('Failed to load resource')) found.push(line.text());
  });
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    const ours = !protocol.startsWith('http') || [new URL(page.url()).hostname, ''].includes(hostname);
    if (!ours && !request.isNavigationRequest()) found.push(`fetched from another host: ${request.url()}`);
  });
  return page;
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** Goes to one of the game's screens by its entry in the navigation. */
export async function openScreen(page: Page, label: string): Promise<void> {
  await page.getByRole('navigation').getByRole('link', { name: label }).click();
}

export async function see(within: Page | Locator, text: string | RegExp): Promise<void> {
  await within.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Saves e2e/screenshots/NAME.png. The window grows to the page's height, so that fixed bars stay at its edges. */
export async function screenshot(page: Page, name: string): Promise<void> {
  mkdirSync(SCREENSHOTS, { recursive: true });
  const size = page.viewportSize()!;
  const height = await page.evaluate(async () => {
    await document.fonts.ready;
    const sheet = [...document.querySelectorAll('dialog')].at(-1);
    return Math.ceil(sheet ? sheet.scrollHeight / 0.89 : document.documentElement.scrollHeight);
  });
  await page.setViewportSize({ ...size, height: Math.min(4000, Math.max(height, size.height)) });
  await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  await page.setViewportSize(size);
}

/** The themes differ only in their colours, so the second needs only the rules that look at colour. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function axeFindings(page: Page, theme: string, runOnly?: string[]): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async ([name, rules]) => {
      document.documentElement.setAttribute('data-theme', name);
      // Over a gradient axe gives up on contrast, and so could never fail.
      document.querySelector('.glow')?.setAttribute('hidden', '');
      const found = await window.axe.run({ resultTypes: ['violations'], ...(rules && { runOnly: rules }) });
      document.querySelector('.glow')?.removeAttribute('hidden');
      return found.violations;
    },
    [theme, runOnly] as const,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${theme}, ${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
}

/** The screen as it stands has thrown nothing, fits the window's width, and gives axe nothing to find in either theme. */
export async function checkScreen(page: Page, name: string): Promise<void> {
  await page.locator('progress:not([value])').first().waitFor({ state: 'hidden' });
  if (process.env.SCREENSHOTS) await screenshot(page, name);
  const theme = await page.locator('html').getAttribute('data-theme');
  const findings = [
    ...(await axeFindings(page, theme === 'dark' ? 'light' : 'dark', COLOUR_RULES)),
    ...(await axeFindings(page, theme!)),
  ];
  const overflow = await page.evaluate(() =>
    Math.max(
      ...[document.documentElement, ...document.querySelectorAll('dialog')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    ),
  );
  if (overflow > 0) findings.push(`${overflow} px wider than the window`);
  expect([...(faults.get(page) ?? []), ...findings], name).toEqual([]);
}
