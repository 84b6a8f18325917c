import { Api } from 'grammy';
import type { Campaigns } from '../campaign/campaigns.ts';
import type { Job } from '../campaign/jobs.ts';
import { discordCourier } from './discord/courier.ts';
import { newsHooks } from './news/hook.ts';
import { reminderJob } from './news/reminders.ts';
import { senderJob } from './sender.ts';
import type { ChatSettings } from './settings.ts';
import { createBot } from './telegram/bot.ts';
import { telegramCourier } from './telegram/courier.ts';
import { POLL_SECONDS, pollingJob } from './telegram/polling.ts';
import type { WebLink } from './telegram/talk.ts';

/** Has every commit's news written to the outbox, and gives the jobs that carry it out and listen to Telegram. */
export function connectChat(campaigns: Campaigns, settings: ChatSettings, webLink?: WebLink): Job[] {
  const { telegram, webhookOrigin, paceMs = 1000 } = settings;
  for (const hook of newsHooks(campaigns, telegram !== undefined)) campaigns.onCommit(hook);
  const discord = senderJob(campaigns, discordCourier(campaigns.store, webhookOrigin, paceMs), paceMs);
  if (!telegram) return [discord];
  const api = new Api(telegram.token, { apiRoot: telegram.apiRoot, timeoutSeconds: POLL_SECONDS + 10 });
  return [
    discord,
    senderJob(campaigns, telegramCourier(api, paceMs / 10), paceMs),
    pollingJob(campaigns, api, createBot(campaigns, webLink), paceMs),
    reminderJob(campaigns, paceMs * 30),
  ];
}
