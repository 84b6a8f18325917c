import { worldSeed } from '../dice/keyed.ts';
import type { GameTypes } from '../game/game.ts';
import type { Language } from '../game/language.ts';
import { isConflict } from '../store/errors.ts';
import { insertCampaign, readCampaign } from '../store/log.ts';
import type { EventRow } from '../store/tables.ts';
import { phrases } from '../text/phrases.ts';
import type { Campaigns } from './campaigns.ts';
import { Draft } from './draft.ts';
import { requireRoomFor } from './entering.ts';
import { hashOf } from './keys.ts';
import { packWrites } from './live-campaign.ts';
import { orDeny } from './refusals.ts';
import { snapshotOf } from './replay.ts';
import { nextMemberId } from './roster.ts';
import type { GameId } from './schemas.ts';
import { dueAtOf, type Identity, UNFOUNDED, viewerOf } from './standing.ts';
import { validated } from './validation.ts';

const words = phrases({ en: { gameMaster: 'Game master' }, ru: { gameMaster: 'Ведущий' } });

export interface Founding {
  /** Chosen by the client: the same one gives the same campaign. */
  readonly id: string;
  readonly game: GameId;
  readonly name: string;
  readonly memberName: string;
  readonly role: 'gm' | 'player';
  readonly setup: unknown;
}

/** Writes a whole new campaign in one commit: `earlier` rows, if it has a past, and then the draft. */
export async function storeNewCampaign(
  { store }: Campaigns,
  identity: Identity,
  { standing, packs, rows, writes }: Draft,
  earlier: readonly EventRow[] = [],
): Promise<void> {
  const { id, hosted, secret } = identity;
  const row = { id, game: hosted.game.id, secret, due_at: dueAtOf(hosted.game, standing) };
  const snapshot = snapshotOf(identity, standing, packs);
  const all = [insertCampaign(row), ...packWrites(id, packs), snapshot, ...writes];
  await store.append({ campaign: id, events: [...earlier, ...rows], writes: all });
}

async function found(
  campaigns: Campaigns,
  person: string,
  founding: Founding,
  demoCommands?: readonly GameTypes['command'][],
): Promise<string> {
  const id = hashOf(`${person} ${founding.id}`).slice(0, 16);
  const exists = async (): Promise<boolean> => (await campaigns.store.run(readCampaign(id))) !== undefined;
  if (await exists()) return id;
  await requireRoomFor(campaigns, person);
  const hosted = campaigns.hosted(founding.game);
  const setup = validated(hosted.game.setupSchema, founding.setup);
  const identity = { id, hosted, secret: campaigns.newSecret() };
  const draft = new Draft(identity, UNFOUNDED, campaigns.now());
  const member = nextMemberId(draft.standing.roster);
  draft.addCampaignEvents(member, [
    { type: 'founded', name: founding.name, demo: demoCommands !== undefined },
    { type: 'joined', member, name: founding.memberName, role: founding.role },
  ]);
  draft.seat(member, person);
  const founder = viewerOf(draft.standing, person);
  const opening = hosted.game.start(setup, worldSeed(identity.secret), draft.context(founder));
  draft.addGameEvents(member, orDeny(opening, hosted));
  for (const command of demoCommands ?? []) draft.play(founder, validated(hosted.game.commandSchema, command));
  try {
    await storeNewCampaign(campaigns, identity, draft);
  } catch (error) {
    if (!isConflict(error) || !(await exists())) throw error;
  }
  return id;
}

/** Gives the new campaign's id. */
export function foundCampaign(campaigns: Campaigns, person: string, founding: Founding): Promise<string> {
  return found(campaigns, person, founding);
}

export function foundDemo(
  campaigns: Campaigns,
  person: string,
  { id, game }: Pick<Founding, 'id' | 'game'>,
  language: Language,
): Promise<string> {
  const { name, setup, commands } = campaigns.hosted(game).demo(language);
  return found(
    campaigns,
    person,
    { id, game, name, memberName: words[language].gameMaster, role: 'gm', setup },
    commands,
  );
}
