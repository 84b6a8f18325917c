import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type LaunchOptions } from 'playwright-core';

/** The headless shell is the same engine without the browser's own windows, and takes a third of the CPU time. */
const CHROMIUM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** Browsers trust loopback as if it were HTTPS. This name leads there too, but is as insecure as a laptop on the Wi-Fi. */
export const INSECURE_HOST = 'laptop.test';

/** With the network and the compositor in the browser's own process, a page takes about a tenth less CPU time. */
const FEW_PROCESSES = ['--disable-gpu', '--in-process-gpu', '--enable-features=NetworkServiceInProcess2'];

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => CHROMIUM_NAMES.map((name) => join(folder, name)));
  const found = [process.env.CHROMIUM, ...onPath, MAC_CHROME, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
  if (!found)
    throw new Error('The browser tests need Chromium or Chrome: put it on PATH, or set CHROMIUM to its path.');
  return found;
}

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [...FEW_PROCESSES, `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`],
  };
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions());
}
