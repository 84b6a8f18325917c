import type { Campaigns } from '../../campaign/live/campaigns.ts';
import type { Job } from '../../campaign/live/jobs.ts';
import { findViewer } from '../../campaign/state/revision.ts';
import { StoreError } from '../../store/errors.ts';
import { dueCampaigns } from '../../store/log.ts';
import { title } from '../../text/markup/blocks.ts';
import { readersOf } from '../delivery/links.ts';
import { Shelf } from '../delivery/shelf.ts';
import { cuesOf } from '../screens/cues.ts';
import { cardOf } from '../screens/index.ts';
import { forgetOldMenus, postCard } from '../screens/menus.ts';
import { playing, seatOf } from '../screens/seat.ts';
import { newsWords } from './news.words.ts';

const LEAD_MS = 2 * 3_600_000;

/** What a member has been reminded of, among the things that still wait for them. */
interface Reminded {
  readonly key: string;
  readonly campaign: string;
  readonly cues: readonly string[];
}

const reminded: Shelf<Reminded> = new Shelf('telegram-reminded/1', ({ key, campaign }) => ({
  key,
  campaign_id: campaign,
}));

async function remind(campaigns: Campaigns, id: string): Promise<void> {
  const { store, now } = campaigns;
  for (const { person, chat, language } of await store.run(readersOf(id))) {
    const campaign = await campaigns.read(id);
    const viewer = findViewer(campaign.revision, person);
    if (!viewer || campaign.hosted.game.id !== 'wastes') continue;
    const seat = seatOf(campaign, campaign.revision, viewer, language);
    // A question with little time to it gets its reminder in the last quarter, and not straight after itself.
    const promptLead = Math.min(LEAD_MS, ((seat.view.settings.promptMinutes ?? 0) * 60_000) / 4);
    const due = cuesOf(seat)
      .filter(
        ({ dueAt, screen }) =>
          dueAt && dueAt > now() && dueAt - now() <= (screen.name === 'prompt' ? promptLead : LEAD_MS),
      )
      .map((cue) => ({ ...cue, key: `${cue.key} ${cue.dueAt}` }));
    const key = `${id} ${chat}`;
    const done = (await store.run(reminded.one({ key })))?.cues ?? [];
    const writes = due.flatMap(({ key: cue, screen, wanderer }) => {
      if (done.includes(cue)) return [];
      const card = cardOf(playing(seat, wanderer), screen);
      const blocks = [title(newsWords[language].reminder(seat.title)), ...card.blocks];
      return postCard(chat, { ...card, blocks }, { campaign: id, wanderer }, now());
    });
    if (writes.length > 0)
      await store.transact([...writes, reminded.put({ key, campaign: id, cues: due.map((cue) => cue.key) })]);
  }
}

/** Reminds, once for each deadline, those who have yet to order or to answer. */
export function reminderJob(campaigns: Campaigns, pauseMs: number): Job {
  const { store, now, report } = campaigns;
  return {
    lease: 'telegram-reminders',
    pauseMs,
    async round(stopping): Promise<void> {
      await store.run(forgetOldMenus(now()));
      for (const id of await store.run(dueCampaigns(now() + LEAD_MS))) {
        if (stopping.aborted) return;
        await remind(campaigns, id).catch((error) => {
          if (error instanceof StoreError) throw error;
          report(error, id);
        });
      }
    },
  };
}
