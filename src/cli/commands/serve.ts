import { InvalidArgumentError, Option } from 'commander';
import { hostedGames } from '../../campaign/games/registry.ts';
import { MEGABYTE } from '../../campaign/limits.ts';
import { USUAL_QUOTAS } from '../../campaign/live/quotas.ts';
import { issueHostKey } from '../../campaign/requests/keys.ts';
import { isEveryInterface, isLoopback, lanAddresses, linkTo } from '../../server/addresses.ts';
import { createLog } from '../../server/log.ts';
import { BUILT_WEB_APP, type RunningServer, startServer } from '../../server/server.ts';
import { ThreadPool } from '../../server/threads.ts';
import type { Store } from '../../store/store.ts';
import { type Output, print, Refused, type Register, type Terminal } from '../action.ts';
import { type ChatOptions, chatOptions, chatSettingsOf } from '../host/chat-options.ts';
import { type DataOptions, dataOption, withStore } from '../host/data.ts';
import { examples } from '../host/host.words.ts';
import { DEFAULT_PORT, type LinkOptions, publicUrlOption } from '../host/links.ts';
import { serveWords } from '../host/serve.words.ts';

/** Without `--port`, a taken default gives way to the next few. */
const SPARE_PORTS = 10;

interface ServeOptions extends DataOptions, LinkOptions, ChatOptions {
  readonly port?: number;
  readonly host?: string;
  readonly lan?: true;
  readonly open?: true;
  readonly key: boolean;
  readonly rateLimit: number;
  readonly campaignQuota: number;
  readonly personQuota: number;
  readonly logLevel: string;
}

async function listen(store: Store, options: ServeOptions, { language }: Terminal): Promise<RunningServer> {
  const say = serveWords[language];
  const chat = chatSettingsOf(options, language);
  const host = options.host || (options.lan ? '0.0.0.0' : '127.0.0.1');
  const { publicUrl, rateLimit, open = false } = options;
  const settings = { host, publicUrl, rateLimit, open, chat, webFolder: BUILT_WEB_APP };
  const bytes = (megabytes: number): number => megabytes * MEGABYTE || Number.POSITIVE_INFINITY;
  const quotas = { ...USUAL_QUOTAS, campaign: bytes(options.campaignQuota), person: bytes(options.personQuota) };
  const parts = { store, games: hostedGames(), log: createLog(options.logLevel), quotas, pool: new ThreadPool() };
  for (let port = options.port ?? DEFAULT_PORT; ; port++) {
    try {
      return await startServer({ ...settings, ...parts, port });
    } catch (error) {
      const { code = '', syscall } = error as NodeJS.ErrnoException;
      if (syscall !== 'listen' && syscall !== 'getaddrinfo') throw error;
      const taken = code === 'EADDRINUSE';
      if (taken && options.port === undefined && !publicUrl && port < DEFAULT_PORT + SPARE_PORTS) continue;
      throw new Refused({
        code: 'cannot-listen',
        message: taken ? say.portTaken(port) : say.cannotListen(`${host}:${port}`, code),
      });
    }
  }
}

async function greeting(
  { port, services }: RunningServer,
  key: string | undefined,
  { language }: Terminal,
): Promise<Output> {
  const say = serveWords[language];
  const { host, publicUrl } = services.settings;
  const everywhere = isEveryInterface(host);
  const url = `http://${everywhere ? '127.0.0.1' : host.replace(/^.*:.*$/, '[$&]')}:${port}`;
  const [first, ...others] = await lanAddresses(host);
  const lanUrl = first && `http://${first.address}:${port}`;
  const hostLink = key && linkTo(publicUrl ?? url, key);
  const data = services.campaigns.store.place;
  const network = everywhere ? (lanUrl ? say.onLan(lanUrl) : say.noLan) : isLoopback(host) && say.onlyHere;
  const lines = [
    say.running(url),
    !publicUrl && network,
    !publicUrl &&
      others.length > 0 &&
      say.otherAddresses(others.map(({ address, adapter }) => `${address} (${adapter})`).join(', ')),
    say.data(data),
    hostLink && `\n${say.hostLink}\n\n  ${hostLink}\n`,
    say.stop,
  ];
  return { json: { url, lanUrl, publicUrl, hostLink, data }, text: lines.filter(Boolean).join('\n') };
}

/** `npm start` passes a Ctrl+C on, so it comes twice; the listeners stay, and the second does no harm. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, resolve);
  });
}

async function serve(store: Store, options: ServeOptions, terminal: Terminal): Promise<void> {
  if (!store.shared && !(await store.holds('serving'))) {
    throw new Refused({ code: 'already-serving', message: serveWords[terminal.language].alreadyServing(store.place) });
  }
  const stopped = stopSignal();
  const server = await listen(store, options, terminal);
  const { log, campaigns } = server.services;
  // On a full disk there is no room for a key, but what is saved can still be read.
  const key = options.key
    ? await issueHostKey(store, 'keep').catch((error) => void campaigns.report(error))
    : undefined;
  print(await greeting(server, key, terminal), terminal);
  log.info({ port: server.port, data: store.place }, 'listening');
  log.info({ signal: await stopped }, 'stopping');
  await server.stop();
}

export const register: Register = (program, terminal) => {
  const say = serveWords[terminal.language];
  const upTo =
    (most: number) =>
    (text: string): number => {
      if (!/^\d+$/.test(text) || Number(text) > most) throw new InvalidArgumentError(say.wholeNumber(most));
      return Number(text);
    };
  const command = program
    .command('serve')
    .description(say.about)
    .option('--port <n>', `${say.port} (${DEFAULT_PORT})`, upTo(65_535))
    .option('--host <address>', say.host)
    .option('--lan', say.lan)
    .addOption(dataOption(terminal))
    .addOption(publicUrlOption(terminal))
    .option('--open', say.open)
    .option('--no-key', say.noKey)
    .option('--rate-limit <n>', say.rateLimit, upTo(1_000_000), 50)
    .option('--campaign-quota <mb>', say.campaignQuota, upTo(1_000_000), USUAL_QUOTAS.campaign / MEGABYTE)
    .option('--person-quota <mb>', say.personQuota, upTo(1_000_000), USUAL_QUOTAS.person / MEGABYTE)
    .addOption(new Option('--log-level <level>', say.logLevel).choices(['error', 'info', 'debug']).default('error'))
    .addHelpText(
      'after',
      examples(
        terminal.language,
        'serve --lan',
        'serve --data postgres://prival@localhost/prival --public-url https://prival.example.org --no-key',
      ),
    )
    .action((options: ServeOptions) => withStore(options.data, terminal, (store) => serve(store, options, terminal)));
  for (const option of chatOptions(terminal.language)) command.addOption(option);
};
