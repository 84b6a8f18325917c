import { Composer } from 'grammy';
import { hashOf } from '../../campaign/digest.ts';
import type { Campaigns } from '../../campaign/live/campaigns.ts';
import { Denial } from '../../campaign/refusals.ts';
import { viewerOf } from '../../campaign/state/revision.ts';
import { requireAccess } from '../../campaign/state/roster.ts';
import type { Language } from '../../game/language.ts';
import { type Block, line } from '../../text/markup/blocks.ts';
import { post } from '../delivery/letters.ts';
import { CODE_PREFIX, codes, openRoom } from '../delivery/links.ts';
import { newsWords } from '../news/news.words.ts';
import { botWords } from './bot.words.ts';
import { migrateGroup, recipientOf, roomsIn } from './chats.ts';
import { oddsBlocks, rollBlocks } from './dice.ts';
import { codeOf } from './entering.ts';
import type { BotContext } from './polling.ts';
import { languageOfUser, nameOfUser } from './users.ts';

/** A reply in an ordinary group has a thread's id too, which is no topic. */
function recipientIn({ chat, msg }: BotContext): string {
  return recipientOf(chat?.id ?? 0, msg?.is_topic_message ? msg.message_thread_id : undefined);
}

/** Nothing here reads a campaign's state, or knows which player is speaking. */
export function groupChat(campaigns: Campaigns): Composer<BotContext> {
  const { store } = campaigns;
  const bot = new Composer<BotContext>();

  async function reply(context: BotContext, blocksIn: (language: Language) => readonly Block[]): Promise<void> {
    const [room] = await store.run(roomsIn(`${context.chat?.id}`));
    const blocks = blocksIn(room?.language ?? languageOfUser(context.from));
    context.writes.push(post({ channel: 'telegram', recipient: recipientIn(context) }, blocks));
  }

  async function linkGroup(context: BotContext, hash: string): Promise<void> {
    const { person, campaign, language } = await codeOf(campaigns, hash);
    context.writes.push(codes.remove({ key: hash }));
    if (!campaign) return reply(context, () => [line(botWords[language].spentInGroup)]);
    const { revision } = await campaigns.read(campaign);
    requireAccess(viewerOf(revision, person), 'keeper');
    const room = {
      channel: 'telegram',
      campaign,
      recipient: recipientIn(context),
      title: context.chat?.title ?? '',
      language,
    } as const;
    const greeting = line(newsWords[language].linked(revision.roster.name));
    context.writes.push(
      openRoom(room),
      post(room, [greeting, line(botWords[language].groupDice(context.me.username))]),
    );
  }

  bot.on(':migrate_to_chat_id', ({ chat, msg, writes }) => writes.push(migrateGroup(chat.id, msg.migrate_to_chat_id)));
  bot.command('start', async (context, next) => {
    if (!context.match.startsWith(CODE_PREFIX)) return next();
    await linkGroup(context, hashOf(context.match.trim())).catch((error) => {
      if (!(error instanceof Denial)) throw error;
      return reply(context, (language) => [line(error.plainlyWorded(language).message)]);
    });
  });
  bot.command('roll', (context) =>
    reply(context, (language) => rollBlocks(context.match, context.from ? nameOfUser(context.from) : '', language)),
  );
  bot.command('odds', (context) => reply(context, (language) => oddsBlocks(context.match, language)));
  bot.command(['start', ...Object.keys(botWords.en.commands)], (context) =>
    reply(context, (language) => [
      line(botWords[language].groupHelp),
      line(botWords[language].groupDice(context.me.username)),
    ]),
  );
  return bot;
}
