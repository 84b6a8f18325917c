import type { Campaigns, CommitHook } from '../../campaign/live/campaigns.ts';
import type { Change } from '../../campaign/live/live-campaign.ts';
import type { Language } from '../../game/language.ts';
import type { Operation } from '../../store/tables.ts';
import type { Block } from '../../text/markup/blocks.ts';
import { post } from '../delivery/letters.ts';
import { readersOf, rooms } from '../delivery/links.ts';
import { FEAST_NEWS, feastNews } from './feast.ts';
import { isPrivateNews, privateNews } from './wastes-private.ts';
import { publicNews, WASTES_NEWS } from './wastes-public.ts';

async function forRooms({ store }: Campaigns, change: Change): Promise<Operation[]> {
  const { id, hosted } = change.campaign;
  const isFeast = hosted.game.id === 'feast';
  const types: readonly string[] = isFeast ? FEAST_NEWS : WASTES_NEWS;
  if (!change.lines.some(({ kind, event }) => kind === 'game' && types.includes(event.type))) return [];
  const messagesIn = async (language: Language): Promise<Block[][]> =>
    isFeast ? feastNews(change, language) : publicNews(store, change, language);
  const writes: Operation[] = [];
  for (const room of await store.run(rooms.all({ campaign_id: id }))) {
    if (!room.broken) writes.push(...(await messagesIn(room.language)).map((blocks) => post(room, blocks)));
  }
  return writes;
}

async function forReaders(campaigns: Campaigns, change: Change, hasBot: () => Promise<boolean>): Promise<Operation[]> {
  if (!isPrivateNews(change) || !(await hasBot())) return [];
  return privateNews(campaigns, change, await campaigns.store.run(readersOf(change.campaign.id)));
}

/** A commit's messages go into the outbox in its own transaction. One with no news costs no read. */
export function newsHooks(campaigns: Campaigns, hasBot: () => Promise<boolean>): CommitHook[] {
  return [forRooms, forReaders].map(
    (writesFor) => (change) => (change.before.state === undefined ? [] : writesFor(campaigns, change, hasBot)),
  );
}
