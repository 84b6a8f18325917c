import { worldSeed } from '../../dice/keyed.ts';
import type { GameTypes } from '../../game/game.ts';
import type { Language } from '../../game/language.ts';
import { isConflict } from '../../store/errors.ts';
import { readCampaign } from '../../store/log.ts';
import { phrases } from '../../text/phrases.ts';
import { hashOf } from '../digest.ts';
import type { Campaigns } from '../live/campaigns.ts';
import { orDeny } from '../refusals.ts';
import type { GameId } from '../schemas.ts';
import { PendingCommit } from '../state/pending-commit.ts';
import { UNFOUNDED, viewerOf } from '../state/revision.ts';
import { nextMemberId } from '../state/roster.ts';
import { validated } from '../validation.ts';
import { Newborn } from './newborn.ts';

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

async function found(
  campaigns: Campaigns,
  person: string,
  founding: Founding,
  origin: string | undefined,
  demoCommands?: readonly GameTypes['command'][],
): Promise<string> {
  const id = hashOf(`${person} ${founding.id}`).slice(0, 16);
  const exists = async (): Promise<boolean> => (await campaigns.store.run(readCampaign(id))) !== undefined;
  if (await exists()) return id;
  const hosted = campaigns.hosted(founding.game);
  const identity = { id, hosted, secret: campaigns.newSecret() };
  const newborn = await Newborn.of(campaigns, identity, person, origin);
  const setup = await campaigns.aside.validated(origin ?? person, hosted, 'setupSchema', founding.setup);
  const pending = new PendingCommit(identity, UNFOUNDED, campaigns.now());
  const member = nextMemberId(pending.revision.roster);
  pending.addCampaignEvents(member, [
    { type: 'founded', name: founding.name, demo: demoCommands !== undefined },
    { type: 'joined', member, name: founding.memberName, role: founding.role },
  ]);
  pending.seat(member, person);
  const founder = viewerOf(pending.revision, person);
  const opening = hosted.game.start(setup, worldSeed(identity.secret), pending.context(founder));
  pending.addGameEvents(member, orDeny(opening, hosted));
  for (const command of demoCommands ?? []) pending.play(founder, validated(hosted.game.commandSchema, command));
  try {
    await newborn.write([], new Map(), pending);
  } catch (error) {
    if (!isConflict(error) || !(await exists())) throw error;
  }
  return id;
}

/** Gives the new campaign's id. */
export function foundCampaign(
  campaigns: Campaigns,
  person: string,
  founding: Founding,
  origin?: string,
): Promise<string> {
  return campaigns.foundings.take(origin ?? person, () => found(campaigns, person, founding, origin));
}

export function foundDemo(
  campaigns: Campaigns,
  person: string,
  { id, game }: Pick<Founding, 'id' | 'game'>,
  language: Language,
  origin?: string,
): Promise<string> {
  const { name, setup, commands } = campaigns.hosted(game).demo(language);
  const founding: Founding = { id, game, name, memberName: words[language].gameMaster, role: 'gm', setup };
  return campaigns.foundings.take(origin ?? person, () => found(campaigns, person, founding, origin, commands));
}
