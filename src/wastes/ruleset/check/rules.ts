import { PLAIN, rulesetOf } from '../compile.ts';
import type { DayConditions } from '../schema/conditions.ts';
import { EFFORTS } from '../schema/ids.ts';
import type { Pack } from '../schema/pack.ts';
import { type Influence, LEGS, type StateDef } from '../schema/state.ts';
import { actionsOf, influencesOf, located, stageEffectsOf } from './parts.ts';
import { type Located, type PackProblem, when } from './problem.ts';

/** These mean something else in `bars`, in an order sheet or in a report. */
const RESERVED: readonly string[] = [
  ...EFFORTS,
  ...LEGS,
  ...EFFORTS.flatMap((effort) => [`story-${effort}`, `own-${effort}`]),
  'own',
  'none',
];

/** What a barred or missing Action becomes (W3.7). */
const IDLE = ['sleep', 'rest'];

const ASKS_OF_THE_DAY = ['did', 'calm', 'slept', 'leg', 'nightFire', 'blaze', 'exposed'] as const;

/** Conditions that cannot all hold at once. */
export function contradicts(conditions: DayConditions, pack: Pack): boolean {
  const {
    fromDay = 1,
    toDay = fromDay,
    flags = [],
    notFlags = [],
    atLeast = {},
    atMost,
    terrain,
    landmark,
  } = conditions;
  const { leg, did, calm, slept, nightFire, exposed } = conditions;
  const landmarkTerrain = landmark === undefined ? undefined : pack.landmarks[landmark]?.terrain;
  return (
    fromDay > toDay ||
    flags.some((flag) => notFlags.includes(flag)) ||
    Object.entries(atLeast).some(([state, least]) => least > (atMost?.[state] ?? least)) ||
    (terrain !== undefined && landmarkTerrain?.some((id) => terrain.includes(id)) === false) ||
    (leg === true && (did !== undefined || calm !== undefined || slept === false)) ||
    (nightFire === true && exposed === true)
  );
}

function influenceFaults([{ on, actions, of, by, when: wanted }, path]: Located<Influence>, pack: Pack): PackProblem[] {
  const early = on === 'leg' && ASKS_OF_THE_DAY.some((key) => wanted?.[key] !== undefined);
  return [
    ...when((on === 'action') !== Boolean(actions?.length), 'influence-actions', ...path),
    ...when((on === 'consume') !== (of !== undefined), 'influence-supply', ...path),
    ...when(by === 0, 'influence-idle', ...path, 'by'),
    ...when(early, 'influence-too-early', ...path, 'when'),
    ...when(wanted !== undefined && contradicts(wanted, pack), 'contradiction', ...path, 'when'),
  ];
}

function stateFaults([{ stages, shown, role }, path]: Located<StateDef>, pack: Pack): PackProblem[] {
  const { states, roles } = rulesetOf(pack);
  const id = String(path[1]);
  return [
    ...when(shown === 'name' && typeof stages === 'number', 'stages-unnamed', ...path, 'shown'),
    ...when(role !== undefined && states.get(id) !== undefined && roles[role] !== id, 'role-twice', ...path, 'role'),
  ];
}

/** Where a pack's States, Actions and terrains contradict themselves or the original's rules. */
export function ruleFaults(pack: Pack): PackProblem[] {
  const { states, actions, terrains } = rulesetOf(pack);
  return [
    ...when(!terrains.get(PLAIN), 'no-plain', 'terrains'),
    ...when(!terrains.all.some(({ id, share }) => id !== 'road' && share > 0), 'no-land', 'terrains'),
    ...IDLE.flatMap((id) => when(actions.get(id)?.effort !== 'calm', 'no-idle-action', 'actions', id)),
    ...located(pack.states ?? {}, 'states').flatMap((state) => stateFaults(state, pack)),
    ...stageEffectsOf(pack).flatMap(([{ from, bars = [], except = [] }, path]) => [
      ...when(from > (states.known(String(path[1]))?.top ?? from), 'stage-past-last', ...path, 'from'),
      ...when(bars.includes('sleep'), 'bars-sleep', ...path, 'bars'),
      ...when(
        except.some((id) => bars.includes(id)),
        'barred-and-open',
        ...path,
        'except',
      ),
    ]),
    ...influencesOf(pack).flatMap((influence) => influenceFaults(influence, pack)),
    ...actionsOf(pack).flatMap(([{ roll = [], outcome, ruling = false, needs }, path]) => [
      ...when(RESERVED.includes(String(path[1])), 'reserved-id', ...path),
      ...when(new Set(roll.map(({ from }) => from)).size < roll.length, 'row-twice', ...path, 'roll'),
      ...when(ruling && (roll.length > 0 || outcome !== undefined), 'ruled-and-written', ...path, 'ruling'),
      ...when((ruling || needs !== undefined) && IDLE.includes(String(path[1])), 'no-idle-action', ...path),
      ...when(needs !== undefined && contradicts(needs, pack), 'contradiction', ...path, 'needs'),
    ]),
  ];
}
