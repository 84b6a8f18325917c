import { randomBytes } from 'node:crypto';
import { hashOf } from '../campaign/digest.ts';
import type { Campaigns } from '../campaign/live/campaigns.ts';
import { deny } from '../campaign/refusals.ts';
import type { Caller } from '../campaign/requests/reading.ts';
import { viewerOf } from '../campaign/state/revision.ts';
import { requireAccess } from '../campaign/state/roster.ts';
import type { Language } from '../game/language.ts';
import { listMessages } from '../store/outbox.ts';
import { line } from '../text/markup/blocks.ts';
import { post } from './delivery/letters.ts';
import {
  type Channel,
  CODE_PREFIX,
  closeRoom,
  codes,
  openRoom,
  type Room,
  readers,
  rooms,
  type Trouble,
  unlinkReader,
} from './delivery/links.ts';
import { Outside } from './delivery/outside.ts';
import type { ChatSettings } from './delivery/settings.ts';
import { webhookAddress } from './discord/address.ts';
import { newsWords } from './news/news.words.ts';
import { BotToken } from './telegram/token.ts';

const CODE_LIFE_MS = 3_600_000;

interface Linked {
  readonly name: string;
  readonly broken: boolean;
  readonly trouble?: { readonly cause: Trouble; readonly waiting: number };
}

/** What the web app does to link chats. Nothing here gives back a token or a webhook's address. */
export class Connections {
  readonly token: BotToken;
  readonly #campaigns: Campaigns;
  readonly #settings: ChatSettings;

  constructor(campaigns: Campaigns, settings: ChatSettings) {
    this.#campaigns = campaigns;
    this.#settings = settings;
    this.token = new BotToken(campaigns.store, new Outside(settings), settings);
  }

  /** Gives the campaign's name. */
  async #requireKeeper({ campaign, person }: Caller): Promise<string> {
    const { revision } = await this.#campaigns.read(campaign);
    requireAccess(viewerOf(revision, person), 'keeper');
    return revision.roster.name;
  }

  async ofPerson(person: string): Promise<{ bot: string | null; linked: Linked | null }> {
    const reader = await this.#campaigns.store.run(readers.one({ person_id: person }));
    return {
      bot: await this.token.username(),
      linked: reader ? { name: reader.name, broken: reader.blocked === true } : null,
    };
  }

  async ofCampaign(caller: Caller): Promise<Record<Channel, Linked | null>> {
    await this.#requireKeeper(caller);
    const found = await this.#campaigns.store.run(rooms.all({ campaign_id: caller.campaign }));
    const linked = async (channel: Channel): Promise<Linked | null> => {
      const room = found.find((each) => each.channel === channel);
      if (!room) return null;
      const { title: name, broken = false, trouble: cause } = room;
      if (broken || !cause) return { name, broken };
      const messages = await this.#campaigns.store.run(listMessages(channel, room.recipient));
      const waiting = messages.filter(({ campaign_id }) => campaign_id === caller.campaign).length;
      return { name, broken: cause === 'removed', trouble: { cause, waiting } };
    };
    return { telegram: await linked('telegram'), discord: await linked('discord') };
  }

  /** A person has one code at a time, so a new one withdraws a link that went astray. */
  async issueLink(person: string, language: Language, campaign?: string): Promise<{ url: string; command: string }> {
    if (campaign) await this.#requireKeeper({ campaign, person });
    const bot = (await this.token.username()) ?? deny('no-bot');
    const code = CODE_PREFIX + randomBytes(24).toString('hex');
    const expiresAt = this.#campaigns.now() + CODE_LIFE_MS;
    await this.#campaigns.store.transact([
      codes.remove({ person_id: person }),
      codes.put({ hash: hashOf(code), person, campaign, language, expiresAt }),
    ]);
    return {
      url: `https://t.me/${bot}?${campaign ? 'startgroup' : 'start'}=${code}`,
      command: `/start@${bot} ${code}`,
    };
  }

  async setWebhook(caller: Caller, address: string, language: Language): Promise<void> {
    const name = await this.#requireKeeper(caller);
    const url = webhookAddress(address, this.#settings.webhookOrigin) ?? deny('not-a-webhook');
    const { campaign } = caller;
    const room: Room = { channel: 'discord', campaign, recipient: campaign, title: new URL(url).host, language, url };
    await this.#campaigns.store.transact([openRoom(room), post(room, [line(newsWords[language].linked(name))])]);
  }

  unlinkPerson(person: string): Promise<void> {
    return this.#campaigns.store.transact([unlinkReader(person), codes.remove({ person_id: person })]);
  }

  async unlinkRoom(caller: Caller, channel: Channel): Promise<void> {
    await this.#requireKeeper(caller);
    await this.#campaigns.store.transact([closeRoom(caller.campaign, channel)]);
  }
}
