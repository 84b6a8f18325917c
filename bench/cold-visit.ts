// Times a first visit to the built `dist/site` over a slow line, up to the first choice of a lone game. See docs/site.md.
//   npx tsx bench/cold-visit.ts [visits]
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { launchOptions } from '../e2e/support/chromium.ts';
import { type SendFile, serveFiles } from '../e2e/support/file-server.ts';

const SITE = fileURLToPath(new URL('../dist/site', import.meta.url));
const VISITS = Number(process.argv[2] ?? 5);
const BYTES_A_MS = 9_000_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
/** DNS, TCP and TLS 1.3, before the first request. */
const OPENING_TRIPS = 3;
const PACKET_BYTES = 16_384;

const zipped = new Map(
  readdirSync(SITE, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(html|js|css|wasm|svg)$/.test(name))
    .map((name) => [name.replaceAll('\\', '/'), gzipSync(readFileSync(join(SITE, name)))]),
);

/** The line is slowed at the server, and shared by all answers: a page's own throttle would miss its workers. */
function slowLine(sent: Map<string, number>): SendFile {
  let busyUntil = 0;
  return async (name, plain, outgoing) => {
    const bytes = zipped.get(name) ?? plain;
    const trips = sent.size === 0 ? OPENING_TRIPS + 1 : 1;
    sent.set(name, bytes.length);
    if (bytes !== plain) outgoing.setHeader('content-encoding', 'gzip');
    await sleep(trips * ROUND_TRIP_MS);
    for (let start = 0; start < bytes.length; start += PACKET_BYTES) {
      const packet = bytes.subarray(start, start + PACKET_BYTES);
      busyUntil = Math.max(busyUntil, performance.now()) + packet.length / BYTES_A_MS;
      await sleep(busyUntil - performance.now());
      outgoing.write(packet);
    }
    outgoing.end();
  };
}

function kilobytes(sent: ReadonlyMap<string, number>, which: RegExp): number {
  return Math.round([...sent].reduce((sum, [name, bytes]) => sum + (which.test(name) ? bytes : 0), 0) / 1000);
}

async function visit(): Promise<Record<string, number>> {
  const sent = new Map<string, number>();
  const profile = mkdtempSync(join(tmpdir(), 'prival-visit-'));
  const files = await serveFiles(SITE, slowLine(sent));
  const browser = await chromium.launchPersistentContext(profile, { ...launchOptions(), locale: 'en-GB' });
  try {
    const page = await browser.newPage();
    const began = performance.now();
    const elapsed = (): number => Math.round(performance.now() - began);
    // Playwright's own waits and clicks back off by up to half a second, which would be counted.
    const shown = (selector: string): Promise<unknown> =>
      page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 10 });
    await page.goto(files.url, { waitUntil: 'commit' });
    await shown('.game-offer button.button-primary');
    const first = { 'first screen, ms': elapsed(), 'its script, kB': kilobytes(sent, /^assets\/(?!worker-).*\.js$/) };
    await page.locator('.game-offer button.button-primary').dispatchEvent('click');
    await shown('main form input');
    await page.getByRole('textbox').first().fill('Willow');
    await page.keyboard.press('Enter');
    await shown('.scene .choice');
    const sizes = { 'worker, kB': kilobytes(sent, /\/worker-|\.wasm$/), 'all, kB': kilobytes(sent, /./) };
    return { ...first, 'first choice, ms': elapsed(), ...sizes };
  } finally {
    await browser.close();
    await files.stop();
    rmSync(profile, { recursive: true, force: true });
  }
}

const visits: Record<string, number>[] = [];
for (let count = 0; count < VISITS; count++) visits.push(await visit());
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
console.table(visits);
