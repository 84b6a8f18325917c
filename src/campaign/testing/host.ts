import { onTestFinished } from 'vitest';
import { openStore } from '../../store/open.ts';
import { Campaigns, type CampaignsOptions } from '../live/campaigns.ts';
import { keepHouse, sendCommand } from '../requests/commands.ts';
import { enterLink } from '../requests/entering.ts';
import { foundCampaign } from '../requests/founding.ts';
import { invite } from '../requests/invitations.ts';
import { newId } from '../requests/keys.ts';
import { readJournal, readView } from '../requests/reading.ts';
import { toyGame } from './toy-game.ts';

/** One process's campaigns on a store, with a clock that the test moves. It closes when the test ends. */
export async function hostOn(location: string, games = [toyGame()], options: Partial<CampaignsOptions> = {}) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  const clock = { now: Date.UTC(2030, 0, 1) };
  const faults: unknown[] = [];
  const campaigns = new Campaigns({
    store,
    games,
    report: (error) => faults.push(error),
    now: () => clock.now,
    ...options,
  });

  /** A person's doings in one campaign. */
  const as = (campaign: string, person: string) => {
    const caller = { campaign, person };
    return {
      caller,
      send: (command, id = newId()) => sendCommand(campaigns, caller, id, command),
      keep: (command) => keepHouse(campaigns, caller, newId(), command),
      view: async (seenAs?: string) => (await readView(campaigns, { ...caller, as: seenAs })).view,
      journal: (range?) => readJournal(campaigns, caller, range),
      types: async (range?) => (await readJournal(campaigns, caller, range)).entries.map(({ event }) => event.type),
    };
  };

  /** A campaign with a game master `m1`, who owns it, and players `m2` and `m3`. */
  async function table(game = games[0]!.game.id, setup = {}) {
    const id = await foundCampaign(campaigns, 'gm', {
      id: newId(),
      game,
      name: 'Привал',
      memberName: 'Ведущая',
      role: 'gm',
      setup,
    });
    const { key } = await invite(campaigns, { campaign: id, person: 'gm' }, 'player');
    await enterLink(campaigns, key, 'iva', 'Ива');
    await enterLink(campaigns, key, 'oleg', 'Олег');
    return { id, invitation: key, gm: as(id, 'gm'), iva: as(id, 'iva'), oleg: as(id, 'oleg') };
  }

  return { store, campaigns, clock, faults, as, table };
}

export const denial = (code: string) => ({ refusal: { code } });

export async function textOf({ text }: { text: AsyncIterable<string> }): Promise<string> {
  let whole = '';
  for await (const piece of text) whole += piece;
  return whole;
}
