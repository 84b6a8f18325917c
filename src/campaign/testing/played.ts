import * as feast from '../../feast/testing/random-play.ts';
import * as wastes from '../../wastes/testing/random-play.ts';
import type { Campaigns } from '../live/campaigns.ts';
import { Denial } from '../refusals.ts';
import { sendCommand } from '../requests/commands.ts';
import { enterLink } from '../requests/entering.ts';
import { foundDemo } from '../requests/founding.ts';
import { invite } from '../requests/invitations.ts';
import { readView } from '../requests/reading.ts';
import type { GameId } from '../schemas.ts';

export const PEOPLE = ['gm', 'iva', 'oleg'] as const;

/** A game's demo with two players in it, each of whom has one of its characters. */
export async function joinedDemo(campaigns: Campaigns, game: GameId, id: string = game): Promise<string> {
  const campaign = await foundDemo(campaigns, 'gm', { id, game }, 'ru');
  const gm = { campaign, person: 'gm' };
  const { key } = await invite(campaigns, gm, 'player');
  for (const [index, name] of ['Ива', 'Олег'].entries()) {
    await enterLink(campaigns, key, PEOPLE[index + 1]!, name);
    const [member, number] = [`m${index + 2}`, index + 1];
    const command =
      game === 'feast'
        ? { type: 'assign-character', character: `c${number}`, member }
        : { type: 'assign', wanderer: `w${number}`, member };
    await sendCommand(campaigns, gm, `assign-${member}`, command);
  }
  return campaign;
}

/** Sends a campaign the games' own random commands, of which many are refused. */
export async function playAtRandom(
  campaigns: Campaigns,
  campaign: string,
  seed: number,
  commands: number,
): Promise<void> {
  const pick = feast.seededPicker(seed);
  for (let turn = 0; turn < commands; turn++) {
    const { hosted, revision } = await campaigns.open(campaign);
    const [command, actor] =
      hosted.game.id === 'feast'
        ? feast.randomCommand((await readView(campaigns, { campaign, person: 'gm' })).view.game, pick)
        : wastes.randomCommand({ state: revision.state, guided: true }, (below) => pick([...Array(below).keys()]));
    const person = actor.role === 'gm' ? 'gm' : (PEOPLE[Number(actor.member.slice(1)) - 1] ?? 'gm');
    await sendCommand(campaigns, { campaign, person }, `${seed}-${turn}`, JSON.parse(JSON.stringify(command))).catch(
      (error) => {
        if (!(error instanceof Denial)) throw error;
      },
    );
  }
}
