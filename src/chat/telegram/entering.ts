import { LIMITS } from '../../campaign/limits.ts';
import type { Campaigns } from '../../campaign/live/campaigns.ts';
import { deny } from '../../campaign/refusals.ts';
import { enterLink, linkOf } from '../../campaign/requests/entering.ts';
import { readSeats } from '../../store/people.ts';
import type { Operation } from '../../store/tables.ts';
import { line } from '../../text/markup/blocks.ts';
import { type Code, codes, readers, unlinkReader } from '../delivery/links.ts';
import { TODAY } from '../screens/card.ts';
import type { Talk } from './talk.ts';

export async function codeOf({ store, now }: Campaigns, hash: string): Promise<Code> {
  const code = await store.run(codes.one({ key: hash }));
  return code && code.expiresAt > now() ? code : deny('dead-link');
}

/** Makes this chat the person's who issued the code. A chat that plays as someone else is asked first. */
export async function linkChat(
  campaigns: Campaigns,
  talk: Talk,
  writes: Operation[],
  hash: string,
  sure: boolean,
): Promise<void> {
  const { person, campaign, language } = await codeOf(campaigns, hash);
  if (campaign) return talk.say(line(talk.words.forGroup));
  const was = talk.reader.person;
  if (!sure && was !== person && (await campaigns.store.run(readSeats('person_id', was))).length > 0) {
    const { relink, relinkYes } = talk.words;
    return talk.reply({ blocks: [line(relink)], rows: [[{ label: relinkYes, intent: { kind: 'relink', hash } }]] });
  }
  talk.reader = { ...talk.reader, person, language };
  talk.focus = {};
  writes.push(codes.remove({ key: hash }), unlinkReader(was), unlinkReader(person), readers.put(talk.reader));
  talk.say(line(talk.words.linked));
  await talk.show(TODAY);
}

/** Joins a campaign by an invitation, or takes back a place by a reissued link. No other key works from a chat. */
export async function enterCampaign(campaigns: Campaigns, talk: Talk, key: string): Promise<void> {
  if ((await linkOf(campaigns, key)).campaign_id === null) deny('dead-link');
  // Saved first, so that an update repeated after a crash finds the same person.
  await campaigns.store.run(readers.put(talk.reader));
  const name =
    talk.reader.name
      .slice(0, LIMITS.nameLength)
      .replace(/[\p{Cc}\p{Cs}]/gu, '')
      .trim() || talk.reader.chat;
  talk.focus = { campaign: (await enterLink(campaigns, key, talk.reader.person, name)) ?? undefined };
  await talk.show(TODAY);
}
