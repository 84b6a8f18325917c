import type { Audience } from '../../../game/game.ts';
import type { Decision } from '../../engine/decision.ts';
import type { WastesState } from '../../model/campaign.ts';
import type { Action } from '../../model/orders.ts';
import type { ActionQuestion } from '../../model/prompts.ts';
import type { Ruling } from '../../model/rulings.ts';
import { brokenReferences, inEffects } from '../../ruleset/check/references.ts';
import type { ActionDef, ActionId, Ruleset, Text } from '../../ruleset/index.ts';
import { tryChance } from '../chance.ts';
import { rejectFaults } from '../content-faults.ts';
import { ask } from '../prompts.ts';
import { changeState, strainsOf } from '../states.ts';
import { settlerAtWork, signed, type Worker, wandererAtWork } from '../work/worker.ts';
import { bringAbout } from './pack-actions.ts';

export const RULING_RULE = 'W3.10';

/** The name of a deed that earns a Fate, when the Guide has told nothing of it. */
const UNTOLD: Text = { en: 'An Action of their own', ru: 'Своё Действие' };

/** W3.10: it is in the wanderer's own words, or the pack leaves it to the Guide. */
export function isRuledOn({ actions }: Ruleset, { id, own }: Action): boolean {
  return own !== undefined || actions.get(id)?.ruling === true;
}

/** Only the Guide reads a wanderer's own words, and their own journal keeps them. */
export function declare(d: Decision, worker: Worker, text: string): void {
  d.among([worker.wanderer], () => d.emit('declared', [worker.wanderer], RULING_RULE, { ...signed(worker), text }));
}

export function askForRuling(d: Decision, worker: Worker, action: Action): void {
  if (action.own !== undefined) declare(d, worker, action.own);
  ask(d, [], { kind: 'action', by: worker.wanderer, ...(worker.settler && { settler: worker.actor }), action });
}

/** Whose hands it is for; none when the settler has since left. */
export function workerOf(state: WastesState, { by, settler: id }: ActionQuestion): Worker | undefined {
  if (id === undefined) return wandererAtWork(state, by);
  const settler = state.world.settlers.find((each) => each.id === id);
  return settler && settlerAtWork(state, settler);
}

/** A ruling as an Action that anyone may order. Its one die cannot make a Chance N:M, so that is left to the Guide. */
export function keptAction(name: string, { settler }: ActionQuestion, ruling: Ruling): ActionDef {
  const { effort = 'simple', chance, outcome = {}, failure } = ruling;
  const kept = { name, effort: effort === 'none' ? 'calm' : effort, ...(settler && { settlers: true }) } as const;
  if (chance === undefined) return { ...kept, outcome };
  if (typeof chance !== 'number') return { ...kept, ruling: true };
  return { ...kept, roll: [{ from: chance, outcome }], ...(failure && { outcome: failure }) };
}

/** A ruling may name only what the pack has, whichever way its Chance falls. */
export function requireSound(d: Decision, { outcome = {}, failure = {} }: Ruling): void {
  const references = [...inEffects([outcome, ['outcome']]), ...inEffects([failure, ['failure']])];
  rejectFaults(brokenReferences(d.pack, references), RULING_RULE);
}

/**
 * Rolls the ruling's Chance, brings about what comes of it, and says whether it succeeded. As in a Story, the Chance is
 * just what the Guide named, and States change at once (W4.1).
 */
export function followRuling(
  d: Decision,
  worker: Worker,
  action: ActionId,
  ruling: Ruling,
  audience: Audience,
): boolean {
  const { chance } = ruling;
  const success = chance === undefined || tryChance(d, audience, worker.actor, 'ruling', [chance].flat());
  const result = (success ? ruling.outcome : ruling.failure) ?? {};
  d.emit('performed', audience, RULING_RULE, {
    ...signed(worker),
    action,
    penalty: 0,
    ...(chance && { chance, success }),
    ...(result.text && { text: result.text }),
  });
  bringAbout(d, worker, result, RULING_RULE, {
    title: result.text ?? d.ruleset.actions.get(action)?.name ?? UNTOLD,
    shift: (shifts) =>
      changeState(d, worker.wanderer, ...strainsOf(d.ruleset, shifts, { cause: 'guide', rule: RULING_RULE })),
  });
  return success;
}
