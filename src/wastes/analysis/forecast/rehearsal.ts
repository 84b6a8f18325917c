import type { Dice } from '../../../dice/dice.ts';
import type { Context } from '../../../game/game.ts';
import { THE_APP } from '../../../game/people.ts';
import { ok, type Result, refuse } from '../../../result/result.ts';
import { decide } from '../../commands/decide.ts';
import { evolve } from '../../engine/evolve/evolve.ts';
import type { WandererId, WastesState } from '../../model/campaign.ts';
import type { WastesCommand } from '../../model/commands.ts';
import type { WastesEvent } from '../../model/events.ts';
import type { WandererView, WastesView } from '../../view/types.ts';

const SETTLED_FACES: Readonly<Record<string, number>> = { battle: 5, foe: 1, flee: 6 };

/** A day's forecast follows neither a Battle's dice nor the Guide's. */
export function withoutBattleDice(dice: Dice): Dice {
  return {
    face: (key, sides, reading) =>
      key.actor.startsWith('guide ') ? 1 : (SETTLED_FACES[key.purpose] ?? dice.face(key, sides, reading)),
  };
}

/** The Guide of a game that nobody is playing. */
export function rehearsalContext(dice: Dice): Context {
  return { actor: THE_APP, now: 0, dice, members: [{ id: 'guide', name: 'Guide', role: 'gm' }] };
}

export function rehearse(state: WastesState, command: WastesCommand, dice: Dice): Result<readonly WastesEvent[]> {
  return decide(state, command, rehearsalContext(dice));
}

export function after(state: WastesState, events: readonly WastesEvent[]): WastesState {
  return events.reduce((folded, event) => evolve(folded, event, 0), state);
}

/** The wanderer whose coming day can be looked into. */
export function planner(view: WastesView, wanderer: WandererId): Result<WandererView> {
  const own = view.wanderers.find(({ person }) => person.id === wanderer);
  if (!own) return refuse('not-your-wanderer');
  if (own.body.death) return refuse('dead', undefined, { name: own.person.name });
  if (view.phase === 'ended') return refuse('campaign-ended');
  return view.phase === 'orders' ? ok(own) : refuse('day-resolving', 'W3.9');
}
