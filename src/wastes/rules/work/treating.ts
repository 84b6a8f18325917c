import type { Decision } from '../../engine/decision.ts';
import type { WandererId, WastesState } from '../../model/campaign.ts';
import type { Point } from '../../model/grid.ts';
import { kindsOf, rulesetIn } from '../../model/house.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { bodyOf, presentAt } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import { tryChance } from '../chance.ts';
import { useUp } from '../items.ts';
import { changeState, hindered, penaltyOf, stageOfRole, strainOfRole } from '../states.ts';
import { signed, type Worker } from './worker.ts';

export function woundedAt(state: WastesState, at: Point): WandererId[] {
  return presentAt(state, at).filter((id) => stageOfRole(rulesetIn(state), bodyOf(state, id).states, 'wounds') > 0);
}

/** With no one named: oneself if wounded, or else a wounded neighbour. */
function patientOf(state: WastesState, { at, wanderer }: Worker, named: string | undefined): WandererId | undefined {
  const wounded = woundedAt(state, at);
  return wounded.find((id) => id === (named ?? wanderer)) ?? (named === undefined ? wounded[0] : undefined);
}

export function treatBar(state: WastesState, worker: Worker, named: string | undefined): WastesRefusal | null {
  if (patientOf(state, worker, named)) return null;
  return bar(named === undefined || presentAt(state, worker.at).includes(named) ? 'no-wounds' : 'not-here', 'W6.3');
}

/** W6.3 */
export function treat(d: Decision, worker: Worker, named: string | undefined): void {
  const { wanderer, actor, reach } = worker;
  // W8.8: or the worse the Wounds, the less could be done about them.
  const spared = isOn(d.state, 'tricks') ? d.ruleset.roles.wounds : null;
  const penalty = penaltyOf(d.ruleset, { ...worker.states, ...(spared && { [spared]: 0 }) }, 'treat');
  const patient = patientOf(d.state, worker, named);
  if (!patient) return;
  const bandage = useUp(d, reach, kindsOf(d.pack).bandages, 1, { cause: 'treat', rule: 'W6.3', wanderer }).length > 0;
  const audience = d.toldOf(patient);
  const success = bandage || tryChance(d, audience, actor, 'treat', [hindered(d.rules.treatChance, penalty)]);
  d.emit('treated', audience, 'W6.3', { patient, bandage, success, ...signed(worker) });
  const relief = strainOfRole(d.ruleset, 'wounds', { by: -d.rules.treatRelief, cause: 'treated', rule: 'W6.3' });
  if (success) changeState(d, patient, ...relief);
}
