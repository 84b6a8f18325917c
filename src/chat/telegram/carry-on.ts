import type { Campaigns } from '../../campaign/live/campaigns.ts';
import { pacer } from '../../campaign/pacing.ts';
import { Denial } from '../../campaign/refusals.ts';
import type { Script } from '../../campaign/requests/commands.ts';
import { type Identity, type Revision, viewerOf } from '../../campaign/state/revision.ts';
import { ok } from '../../result/result.ts';
import { eventsIn } from '../../text/wastes/report/routine.ts';
import { haltOf } from '../../wastes/analysis/forecast/halt.ts';
import type { Forecast } from '../../wastes/analysis/forecast/index.ts';
import type { OrderSheet } from '../../wastes/model/orders.ts';
import { post } from '../delivery/letters.ts';
import type { Reader } from '../delivery/links.ts';
import { type Entry, standingEntries } from '../news/wastes-entries.ts';
import { carriedReport } from '../news/wastes-private.ts';
import type { Sending } from '../screens/card.ts';
import { type Player, playing, seatOf } from '../screens/seat.ts';

/**
 * Hands in a day, then each day's proposal until the rules call a halt. The days and their one report are a single
 * commit, so a restart finds all of them or none. Forecasts are worked out aside, and other tables go on meanwhile.
 */
export function carryOn(
  { aside, report }: Campaigns,
  campaign: Identity,
  { person, chat, language }: Reader,
  first: Sending['commands'],
  { wanderer, ...run }: NonNullable<Sending['run']>,
): Script {
  return async (send, pending) => {
    const viewer = viewerOf(pending.revision, person);
    const foresee = ({ state }: Revision, sheet: OrderSheet): Promise<Forecast> =>
      aside.answer(campaign.id, campaign.hosted, 'forecast', state, { wanderer, sheet }, viewer).catch((error) => {
        if (!(error instanceof Denial)) report(error, campaign.id);
        throw error;
      }) as Promise<Forecast>;
    const pause = pacer();
    const earlier: Entry[] = [];
    for (let { day } = run, commands = first; ; day++) {
      const dawn = pending.lines.length;
      for (const command of commands) await send(command);
      await pause();
      const { revision, lines } = pending;
      const last = standingEntries(campaign, revision, viewer, lines.slice(dawn));
      // Their hand-in was accepted, so the wanderer is theirs.
      const player = playing(seatOf(campaign, revision, viewer, language), wanderer) as Player;
      const { view, me, names } = player;
      const eventful = eventsIn(last, names).length > 0;
      let forecast: Forecast | undefined;
      const halt = await haltOf({ ...run, day }, view, me, eventful, async (sheet) => {
        forecast = await foresee(revision, sheet);
        return ok(forecast);
      });
      if (halt) {
        const to = { channel: 'telegram', recipient: chat, campaign: campaign.id } as const;
        pending.writes.push(post(to, carriedReport(player, { earlier, last, halt, forecast }), { silent: true }));
        pending.told.push(person);
        return;
      }
      earlier.push(...last);
      commands = [{ type: 'hand-in', wanderer, day: view.day, sheet: me.proposal.sheet }];
    }
  };
}
