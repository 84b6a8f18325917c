import type { Decision } from '../../engine/decision.ts';
import type { Battle, BattleCause, Fighter, Foe, Stake } from '../../model/battle.ts';
import type { WandererId, WastesState } from '../../model/campaign.ts';
import { rulesetIn } from '../../model/house.ts';
import { battleOf, bodyOf, companyOf, personOf } from '../../model/roster.ts';
import { isOn, settingsUnder } from '../../model/settings.ts';
import { hasStructure } from '../land.ts';
import { dropPrompts } from '../prompts.ts';
import { stateBar } from '../states.ts';
import { endDestination } from '../travel/destination.ts';
import { busyWith, isGuarded } from '../work/guarding.ts';
import { hasTrait } from './exchange.ts';

export interface Clash {
  readonly cause: BattleCause;
  /** Those who have no choice. */
  readonly attacked: readonly WandererId[];
  readonly foes: readonly string[];
  /** A wanderer who fights against them. */
  readonly attacker?: WandererId;
  readonly stake?: Stake;
}

/** W8.1: companions who are awake and fit, and either ordered `fight` or have it in their tactics to join. */
function joiners(state: WastesState, id: WandererId): WandererId[] {
  return companyOf(state, id).filter((other) => {
    const busy = busyWith(state.world, other);
    const { out, states } = bodyOf(state, other);
    if (busy === 'sleep' || out || stateBar(rulesetIn(state), states, 'fight')) return false;
    return busy === 'fight' || personOf(state, other).standing.tactics.join;
  });
}

/** Everyone who would fight if these were attacked now. No one joins those who are `alone`. */
export function drawnIn(state: WastesState, attacked: readonly WandererId[], alone: boolean): WandererId[] {
  const free = (id: WandererId): boolean => !battleOf(state.world, id) && !bodyOf(state, id).death;
  const first = attacked.find(free);
  return first ? [...new Set([...attacked, ...(alone ? [] : joiners(state, first))])].filter(free) : [];
}

/** Says whether anyone was free to fight it. */
export function beginBattle(d: Decision, { cause, attacked, foes: creatures, attacker, stake }: Clash): boolean {
  // A quarrel between wanderers is their own, and so is whatever is private (W1.5).
  const defenders = drawnIn(d.state, attacked, attacker !== undefined || d.circle !== null);
  const [first] = defenders;
  const foes = creatures.flatMap((creature, index): Foe[] => {
    const toughness = d.pack.creatures[creature]?.toughness;
    return toughness ? [{ id: `f${index + 1}`, creature, toughness, taken: 0, exit: null, hampered: 0 }] : [];
  });
  if (!first || (foes.length === 0 && !attacker)) return false;

  const { at } = d.body(first);
  const guarded = isGuarded(d.state, at);
  const walled = isOn(d.state, 'tricks') && hasStructure(d.state, at, ({ walls }) => walls);
  const ambush = foes.some((foe) => hasTrait(d.pack, foe, 'ambush'));
  const fighter = (id: WandererId, side: 0 | 1): Fighter => {
    const surprised = side === 0 && !guarded && (busyWith(d.world, id) === 'sleep' ? !walled : ambush);
    return { id, side, exit: null, surprised, thrown: [], hampered: 0, move: null };
  };
  const fighters = [...defenders.map((id) => fighter(id, 0)), ...(attacker ? [fighter(attacker, 1)] : [])];
  const id = d.newId('b');
  const heard = d.heardOf(d.seenAt(at));
  const battle: Battle = {
    id,
    at,
    cause,
    round: 1,
    rolled: false,
    fighters,
    foes,
    blows: [],
    lastRound: [],
    stake: null,
    ...heard,
    ...(d.circle && { private: true }),
    ...(d.state.guided && settingsUnder(d.pack, d.state.settings).options.battles === 'told' && { told: true }),
  };
  d.emit('battle-began', d.circle ? defenders : d.seenAt(at), 'W8.1', { battle, ...heard });
  if (stake) d.emit('stake-set', 'gm', 'W8.1', { battle: id, stake });
  // W8.1: it replaces an Action that the Guide has yet to rule on.
  dropPrompts(d, (open) => open.kind === 'action' && !open.settler && fighters.some(({ id }) => id === open.by));
  for (const wanderer of defenders) endDestination(d, wanderer, 'event');
  return true;
}
