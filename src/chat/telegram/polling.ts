import { setTimeout as sleep } from 'node:timers/promises';
import { type Api, type Composer, Context, GrammyError } from 'grammy';
import type { Update, UserFromGetMe } from 'grammy/types';
import type { Campaigns } from '../../campaign/live/campaigns.ts';
import type { Job } from '../../campaign/live/jobs.ts';
import { StoreError } from '../../store/errors.ts';
import type { Operation } from '../../store/tables.ts';
import { botState, introduceBot } from '../delivery/links.ts';
import { POLL_SECONDS } from '../delivery/outside.ts';
import { backOff } from '../delivery/sender.ts';
import { botWords } from './bot.words.ts';
import { causeOf, forGrammy } from './courier.ts';

const REMEMBERED_UPDATES = 200;

/** A handler sends nothing itself. What it leaves in `writes` is committed together with the mark that it ran. */
export type BotContext = Context & { readonly writes: Operation[] };

async function introduce(api: Api, stopping: AbortSignal): Promise<UserFromGetMe> {
  const me = await api.getMe(forGrammy(stopping));
  // Telegram gives no updates to a poll while a webhook is set.
  await api.deleteWebhook({}, forGrammy(stopping));
  for (const language of ['en', 'ru'] as const) {
    const { commands } = botWords[language];
    const language_code = language === 'ru' ? language : undefined;
    const lists = { all_private_chats: commands, all_group_chats: { roll: commands.roll, odds: commands.odds } };
    for (const type of ['all_private_chats', 'all_group_chats'] as const) {
      const list = Object.entries(lists[type]).map(([command, description]) => ({ command, description }));
      await api.setMyCommands(list, { scope: { type }, language_code }, forGrammy(stopping));
    }
  }
  return me;
}

/** Long polling, a round at a time, so that only the holder of the lease polls. */
export function pollingJob({ store, report }: Campaigns, api: Api, bot: Composer<BotContext>, retryMs: number): Job {
  let me: UserFromGetMe | undefined;
  let offset: number | undefined;
  let failures = 0;

  async function handle(update: Update, self: UserFromGetMe): Promise<void> {
    const handled = (await store.run(botState.one({})))?.handled ?? [];
    if (handled.includes(update.update_id)) return;
    const context: BotContext = Object.assign(new Context(update, api, self), { writes: [] });
    try {
      await bot.middleware()(context, async () => {});
    } catch (error) {
      // With the store away the update is asked for again. Any other fault must not block those behind it.
      if (error instanceof StoreError) throw error;
      report(error);
    }
    const latest = [...handled, update.update_id].slice(-REMEMBERED_UPDATES);
    await store.transact([...context.writes, botState.put({ username: self.username, handled: latest })]);
  }

  async function poll(stopping: AbortSignal): Promise<Update[]> {
    if (!me) {
      const self = await introduce(api, stopping);
      await store.run(introduceBot(self.username));
      me = self;
    }
    const allowed_updates = ['message', 'edited_message', 'callback_query', 'my_chat_member'] as const;
    return api.getUpdates({ offset, timeout: POLL_SECONDS, allowed_updates }, forGrammy(stopping));
  }

  async function waitOut(error: unknown, stopping: AbortSignal): Promise<void> {
    if (stopping.aborted) return;
    if (failures === 0)
      report(new Error(`telegram: cannot get updates, and will keep trying (${causeOf(error, api)})`));
    const asked = error instanceof GrammyError ? (error.parameters.retry_after ?? 0) * 1000 : 0;
    await sleep(asked || backOff(Math.min(failures, 5), retryMs), undefined, { signal: stopping }).catch(() => {});
    failures++;
  }

  return {
    lease: 'telegram-bot',
    pauseMs: retryMs / 10,
    async round(stopping): Promise<void> {
      let updates: Update[];
      try {
        updates = await poll(stopping);
      } catch (error) {
        if (error instanceof StoreError) throw error;
        return waitOut(error, stopping);
      }
      failures = 0;
      // That poll confirmed all before the offset. After a quiet week, ids may start again from a lower number.
      offset = undefined;
      for (const update of updates) {
        if (stopping.aborted || !me) return;
        await handle(update, me);
        offset = update.update_id + 1;
      }
    },
  };
}
