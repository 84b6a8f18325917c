import { Composer } from 'grammy';
import type { Campaigns } from '../../campaign/live/campaigns.ts';
import { denialOf } from '../../campaign/refusals.ts';
import { StoreError } from '../../store/errors.ts';
import { line } from '../../text/markup/blocks.ts';
import { post } from '../delivery/letters.ts';
import { readers } from '../delivery/links.ts';
import { leaveGroup, loseChat, rejoinGroup } from './chats.ts';
import { groupChat } from './group-chat.ts';
import type { BotContext } from './polling.ts';
import { privateChat } from './private-chat.ts';
import type { WebLink } from './talk.ts';
import { languageOfUser } from './users.ts';

/** The two kinds of chat share no handler, so a group has no way to anything private. */
export function createBot(campaigns: Campaigns, webLink: WebLink | undefined): Composer<BotContext> {
  const bot = new Composer<BotContext>();
  bot.on('my_chat_member', async ({ chat, myChatMember, writes }) => {
    const out = ['kicked', 'left'].includes(myChatMember.new_chat_member.status);
    if (chat.type !== 'private') return void writes.push(out ? leaveGroup(chat.id) : rejoinGroup(chat.id));
    if (out) return void writes.push(loseChat(`${chat.id}`));
    const reader = await campaigns.store.run(readers.one({ key: `${chat.id}` }));
    if (reader) writes.push(readers.put({ ...reader, blocked: false }));
  });
  bot.chatType(['group', 'supergroup'], groupChat(campaigns));
  bot.chatType('private').errorBoundary(
    ({ error, ctx: { chat, from, writes } }) => {
      // Silence would leave a player unsure whether their orders counted.
      const apology = line(denialOf(error).plainlyWorded(languageOfUser(from)).message);
      if (!(error instanceof StoreError))
        writes.push(post({ channel: 'telegram', recipient: `${chat.id}` }, [apology]));
      throw error;
    },
    privateChat(campaigns, webLink),
  );
  return bot;
}
