import { setTimeout as sleep } from 'node:timers/promises';
import type { Campaigns } from '../campaign/live/campaigns.ts';
import { type Job, startJob } from '../campaign/live/jobs.ts';
import { Outside } from './delivery/outside.ts';
import { senderJob } from './delivery/sender.ts';
import type { ChatSettings } from './delivery/settings.ts';
import { discordCourier } from './discord/courier.ts';
import { newsHooks } from './news/hook.ts';
import { reminderJob } from './news/reminders.ts';
import { createBot } from './telegram/bot.ts';
import { telegramCourier } from './telegram/courier.ts';
import { pollingJob } from './telegram/polling.ts';
import type { WebLink } from './telegram/talk.ts';
import { BotToken } from './telegram/token.ts';

/** What the chats say of this server. */
export interface Site {
  readonly url: string;
  readonly release: string;
  readonly webLink: WebLink | undefined;
}

/** Runs the bot's jobs for as long as its token stands. The host may enter another at any time, in any process. */
function botJob(campaigns: Campaigns, token: BotToken, pauseMs: number, jobsFor: (token: string) => Job[]): Job {
  return {
    pauseMs,
    async round(stopping): Promise<void> {
      const used = await token.current();
      if (!used) return;
      const stops = jobsFor(used).map((job) => startJob(campaigns, job));
      // The jobs themselves wait out a store that is away.
      while (!stopping.aborted && (await token.current().catch((): string => used)) === used)
        await sleep(pauseMs, undefined, { signal: stopping }).catch(() => {});
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}

/** Has every commit's news written to the outbox, and gives the jobs that carry it out and listen to Telegram. */
export function connectChat(campaigns: Campaigns, settings: ChatSettings, { url, release, webLink }: Site): Job[] {
  const { webhookOrigin, paceMs = 1000 } = settings;
  const outside = new Outside(settings);
  const token = new BotToken(campaigns.store, outside, settings);
  for (const hook of newsHooks(campaigns, async () => (await token.current()) !== undefined)) campaigns.onCommit(hook);
  // The form that Discord's reference asks for. Its firewall may block any other.
  const userAgent = `DiscordBot (${url}, ${release}) Prival`;
  const discord = discordCourier(campaigns.store, outside, { webhookOrigin, userAgent, idleMs: paceMs });
  return [
    senderJob(campaigns, discord, paceMs),
    botJob(campaigns, token, paceMs, (used) => {
      const api = outside.telegram(used);
      return [
        senderJob(campaigns, telegramCourier(api, paceMs / 10), paceMs),
        pollingJob(campaigns, api, createBot(campaigns, webLink), paceMs),
        reminderJob(campaigns, paceMs * 30),
      ];
    }),
  ];
}
