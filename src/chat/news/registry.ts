import type { Campaigns } from '../../campaign/live/campaigns.ts';
import type { Change } from '../../campaign/live/live-campaign.ts';
import type { GameId } from '../../campaign/schemas.ts';
import type { Language } from '../../game/language.ts';
import type { Store } from '../../store/store.ts';
import type { Operation } from '../../store/tables.ts';
import type { Block } from '../../text/markup/blocks.ts';
import type { Reader } from '../delivery/links.ts';
import { FEAST_NEWS, feastNews } from './feast.ts';
import { isPrivateNews, privateNews } from './wastes-private.ts';
import { publicNews, WASTES_NEWS } from './wastes-public.ts';

/** What the chats tell of a game. */
interface GameNews {
  /** For a group or a webhook. `types` are the events that may be news there. */
  readonly rooms: {
    readonly types: readonly string[];
    messages(change: Change, language: Language, store: Store): Block[][] | Promise<Block[][]>;
  };
  /** For each member's own chat, if the game is played there. */
  readonly readers?: {
    isNews(change: Change): boolean;
    letters(campaigns: Campaigns, change: Change, readers: readonly Reader[]): Promise<Operation[]>;
  };
}

export const NEWS: Readonly<Record<GameId, GameNews>> = {
  feast: { rooms: { types: FEAST_NEWS, messages: feastNews } },
  wastes: {
    rooms: { types: WASTES_NEWS, messages: publicNews },
    readers: { isNews: isPrivateNews, letters: privateNews },
  },
};
