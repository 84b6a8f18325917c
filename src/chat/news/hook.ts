import type { Campaigns, CommitHook } from '../../campaign/live/campaigns.ts';
import type { Change } from '../../campaign/live/live-campaign.ts';
import type { Operation } from '../../store/tables.ts';
import { post } from '../delivery/letters.ts';
import { readersOf, rooms } from '../delivery/links.ts';
import { NEWS } from './registry.ts';

async function forRooms({ store }: Campaigns, change: Change): Promise<Operation[]> {
  const { id, hosted } = change.campaign;
  const { types, messages } = NEWS[hosted.game.id].rooms;
  if (!change.lines.some(({ kind, event }) => kind === 'game' && types.includes(event.type))) return [];
  const writes: Operation[] = [];
  for (const room of await store.run(rooms.all({ campaign_id: id }))) {
    if (!room.broken)
      writes.push(...(await messages(change, room.language, store)).map((blocks) => post(room, blocks)));
  }
  return writes;
}

async function forReaders(campaigns: Campaigns, change: Change, hasBot: () => Promise<boolean>): Promise<Operation[]> {
  const news = NEWS[change.campaign.hosted.game.id].readers;
  if (!news?.isNews(change) || !(await hasBot())) return [];
  return news.letters(campaigns, change, await campaigns.store.run(readersOf(change.campaign.id)));
}

/** A commit's messages go into the outbox in its own transaction. One with no news costs no read. */
export function newsHooks(campaigns: Campaigns, hasBot: () => Promise<boolean>): CommitHook[] {
  return [forRooms, forReaders].map(
    (writesFor) => (change) => (change.before.state === undefined ? [] : writesFor(campaigns, change, hasBot)),
  );
}
