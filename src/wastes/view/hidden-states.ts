import { isFields } from '../../game/fields.ts';
import { memo } from '../../game/memo.ts';
import type { Wanderer, WastesState } from '../model/campaign.ts';
import { packOf } from '../model/house.ts';
import { type Influence, type Pack, rulesetOf, STANDARD_STATES } from '../ruleset/index.ts';

const hiddenIn = memo((pack: Pack): string[] =>
  Object.keys(pack.states ?? {}).filter((id) => rulesetOf(pack).states.known(id)?.shown === 'hidden'),
);

function omitting<Value>(record: Readonly<Record<string, Value>>, ids: readonly string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([id]) => !ids.includes(id)));
}

/** The fields of a pack whose keys are States. */
const BY_STATE: readonly string[] = ['changes', 'leg', 'states', 'atLeast', 'atMost'];

/** An influence that hangs on a hidden State goes whole: without its condition it would be another rule. */
function isOpen({ state = '', when }: Influence, hidden: readonly string[]): boolean {
  return ![state, ...Object.keys({ ...when?.atLeast, ...when?.atMost })].some((id) => hidden.includes(id));
}

function scrubbed(value: unknown, hidden: readonly string[], field: string = ''): unknown {
  if (Array.isArray(value)) {
    const open = field === 'influences' ? value.filter((influence) => isOpen(influence, hidden)) : value;
    return open.map((each) => scrubbed(each, hidden));
  }
  if (!isFields(value)) return value;
  const open = Object.entries(BY_STATE.includes(field) ? omitting(value, hidden) : value);
  return Object.fromEntries(open.map(([key, inner]) => [key, scrubbed(inner, hidden, key)]));
}

/** The pack as if it had no hidden State, which is what players read and what their forecast plays by. */
export function withoutHiddenRules(pack: Pack): Pack {
  const hidden = hiddenIn(pack);
  if (hidden.length === 0) return pack;
  // A standard State would come back with its standard rules unless it were left out.
  const leftOut = [
    ...(pack.without?.states ?? []).filter((id) => !hidden.includes(id)),
    ...STANDARD_STATES.filter((id) => hidden.includes(id)),
  ];
  return { ...(scrubbed(pack, hidden) as Pack), without: { ...pack.without, states: leftOut } };
}

/** The wanderers as players may know them. Their options, penalty and dangers then take no hidden State into account. */
export function withoutHiddenStages(state: WastesState): WastesState {
  const hidden = hiddenIn(packOf(state));
  if (hidden.length === 0) return state;
  const unmarked = Object.fromEntries(STANDARD_STATES.map((id) => [id, 0]));
  const known = (body: Wanderer): Wanderer => ({
    ...body,
    states: { ...unmarked, ...omitting(body.states, hidden) },
    strains: body.strains.filter((strain) => !hidden.includes(strain.state)),
  });
  const wanderers = Object.entries(state.world.wanderers).map(([id, body]) => [id, known(body)]);
  return { ...state, world: { ...state.world, wanderers: Object.fromEntries(wanderers) } };
}
