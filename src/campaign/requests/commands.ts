import type { Viewer } from '../../game/people.ts';
import { StoreError } from '../../store/errors.ts';
import { deleteKeys } from '../../store/people.ts';
import type { Campaigns } from '../live/campaigns.ts';
import { doWhatIsDue, isDue } from '../live/deadlines.ts';
import type { LiveCampaign } from '../live/live-campaign.ts';
import { deny } from '../refusals.ts';
import type { Housekeeping } from '../schemas.ts';
import type { PendingCommit } from '../state/pending-commit.ts';
import { type AnyGame, viewerOf } from '../state/revision.ts';
import { decideHousekeeping, promotedBy, requireAccess } from '../state/roster.ts';
import type { Caller } from './reading.ts';

/** Someone who may not send a command is told that, and not what was wrong with its fields. */
function requireSender(game: AnyGame, actor: Viewer, input: unknown): void {
  const type = (input as { type?: unknown } | null | undefined)?.type;
  const access = typeof type === 'string' && Object.hasOwn(game.access, type) && game.access[type];
  if (access) requireAccess(actor, access);
}

/** A game that fails at its deadline must not keep its game master from moving it on. */
async function meetDeadline(campaigns: Campaigns, campaign: LiveCampaign): Promise<void> {
  try {
    await doWhatIsDue(campaign);
  } catch (error) {
    if (error instanceof StoreError) throw error;
    campaigns.report(error, campaign.id);
  }
}

/** Sends commands one after another, and may look at what each has led to. It runs again if it loses a race. */
export type Script = (send: (input: unknown) => Promise<void>, pending: PendingCommit) => Promise<void>;

/** All that a script sends is one commit: nothing comes in between, and a refusal or a crash leaves none of it. */
export async function runScript(campaigns: Campaigns, caller: Caller, id: string, script: Script): Promise<number> {
  const campaign = await campaigns.open(caller.campaign);
  if (isDue(campaign, campaigns.now())) await meetDeadline(campaigns, campaign);
  return campaign.change((pending) => {
    const actor = viewerOf(pending.revision, caller.person);
    return script(async (input) => {
      requireSender(campaign.hosted.game, actor, input);
      const command = await campaigns.aside.validated(campaign.id, campaign.hosted, 'commandSchema', input);
      if (pending.revision.roster.archived) deny('campaign-archived');
      pending.play(actor, command);
    }, pending);
  }, `${caller.person} ${id}`);
}

/** Sends one of the game's commands, and gives the log's place once it is on disk. The same `id` acts once. */
export function sendCommand(campaigns: Campaigns, caller: Caller, id: string, input: unknown): Promise<number> {
  return runScript(campaigns, caller, id, (send) => send(input));
}

export async function keepHouse(
  campaigns: Campaigns,
  caller: Caller,
  id: string,
  command: Housekeeping,
): Promise<number> {
  const campaign = await campaigns.open(caller.campaign);
  const campaign_id = campaign.id;
  return campaign.change((pending) => {
    const actor = viewerOf(pending.revision, caller.person);
    const events = decideHousekeeping(pending.revision.roster, actor, command);
    if (events.length === 0) return;
    pending.addCampaignEvents(actor.member, events);
    for (const event of events) {
      if (event.type === 'left' || event.type === 'removed') pending.seat(event.member, null);
      // Whoever was removed still has the invitation that they came by, and may also hold links to others' places.
      if (event.type === 'removed')
        for (const kind of ['invitation', 'seat'] as const) pending.writes.push(deleteKeys({ campaign_id, kind }));
      // A link made for a player's place must not become a way into the game master's or the owner's.
      const member_id = promotedBy(event);
      if (member_id) pending.writes.push(deleteKeys({ campaign_id, member_id, kind: 'seat' }));
    }
    pending.tick();
  }, `${caller.person} ${id}`);
}
