import type { Decision } from '../../engine/decision.ts';
import { circleOfTelling } from '../../engine/privacy.ts';
import type { Telling, WandererId } from '../../model/campaign.ts';
import { distanceBetween, squareAround } from '../../model/grid.ts';
import { kindsOf } from '../../model/house.ts';
import { companyOf } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import { type Effects, MOST_REPUTATION, type Shifts, type Text } from '../../ruleset/index.ts';
import { grantFate } from '../fate.ts';
import { gain, packOfWanderer, type Reason, reachOf, spend, useUp } from '../items.ts';
import { changeState, strainsOf } from '../states.ts';
import { reveal } from '../travel/sight.ts';
import { learnRecipe } from '../work/making.ts';
import { bringSettler, settlersOf, setWant } from '../work/settlers.ts';
import { payable } from './firewood.ts';
import { findTelling, goToScene } from './telling.ts';

export function setFlags(d: Decision, wanderer: WandererId, set: readonly string[], clear: readonly string[]): void {
  if (set.length + clear.length === 0) return;
  const kept = Object.entries(d.body(wanderer).flags).filter(([flag]) => !clear.includes(flag));
  const flags = Object.fromEntries([...kept, ...set.map((flag) => [flag, d.world.day])]);
  d.emit('marked', [wanderer], 'W9.2', { wanderer, marks: { flags } });
}

export function withinReputation(wanted: number): number {
  return Math.max(-MOST_REPUTATION, Math.min(MOST_REPUTATION, wanted));
}

/** W9.3 */
export function setReputation(d: Decision, wanderer: WandererId, wanted: number, rule: string): void {
  const from = d.body(wanderer).reputation ?? 0;
  const to = withinReputation(wanted);
  if (to !== from) d.emit('reputation-changed', d.toldOf(wanderer), rule, { wanderer, from, to });
}

function moveSettlers(d: Decision, wanderer: WandererId, { settler: coming, settlerLeaves }: Effects): void {
  const own = settlersOf(d.state, wanderer);
  const leaving = settlerLeaves && own.find(({ entry }) => entry === settlerLeaves);
  if (leaving) setWant(d, leaving, null, 'W6.6');
  const settler = coming === undefined ? undefined : d.pack.settlers[coming];
  // W6.6: several Stories may offer the same person, who cannot come twice.
  if (!settler || (isOn(d.state, 'skills') && own.some(({ entry }) => entry === coming))) return;
  bringSettler(d, wanderer, settler.name, settler.gender, settler.skill || settler.wish ? coming : undefined);
}

/** The Guide may tell one Story to wanderers who are far apart. */
export function together(d: Decision, telling: Telling, wanderer: WandererId): WandererId[] {
  return companyOf(d.state, wanderer).filter((id) => id === wanderer || telling.wanderers.includes(id));
}

/** What brought some effects about, for the events that tell of them. */
export interface Source {
  readonly reason: Reason;
  /** The name of the deed, should it earn a Fate. */
  readonly title: Text;
  /** They see the Places too, and share the memory of it. */
  readonly company: readonly WandererId[];
  /** W4.1: some changes come at once, and some wait for the day's end. */
  shift(shifts: Shifts | undefined): void;
}

/** W9.2: all that effects may do to a wanderer, but for their text and where they lead. */
export function befall(d: Decision, wanderer: WandererId, effects: Effects, source: Source): void {
  const { reason } = source;
  const { at, risk, reputation = 0 } = d.body(wanderer);
  const { diseaseRisk, reveal: steps, recipe } = effects;
  spend(d, reachOf(d.state, wanderer), payable(d.state, wanderer, effects.lose), reason);
  useUp(d, reachOf(d.state, wanderer), kindsOf(d.pack).meals, effects.food ?? 0, reason);
  gain(d, packOfWanderer(wanderer), effects.gain ?? {}, reason);
  source.shift(effects.states);
  if (diseaseRisk) d.emit('marked', [wanderer], 'W2.3', { wanderer, marks: { risk: risk + diseaseRisk } });

  if (effects.reputation && isOn(d.state, 'reputation'))
    setReputation(d, wanderer, reputation + effects.reputation, 'W9.3');
  moveSettlers(d, wanderer, effects);
  if (recipe) learnRecipe(d, wanderer, recipe, reason.rule);
  if (effects.grantFate) grantFate(d, wanderer, source.title);
  const places = steps ? squareAround(at, steps).filter((point) => distanceBetween(at, point) <= steps) : [];
  for (const id of source.company) {
    reveal(d, id, places, 'story');
    setFlags(d, id, effects.set ?? [], effects.clear ?? []);
  }
}

/** W9.2. It falls on the wanderer who chose. */
export function applyEffects(d: Decision, telling: Telling, wanderer: WandererId, effects: Effects): void {
  const { text } = effects;
  if (text) d.emit('told', d.toldOf(wanderer), 'W9.1', { wanderer, telling: telling.id, text });
  befall(d, wanderer, effects, {
    reason: { cause: 'story', rule: 'W9.2', wanderer },
    title: telling.title,
    company: together(d, telling, wanderer),
    shift: (shifts) => changeState(d, wanderer, ...strainsOf(d.ruleset, shifts, { cause: 'story', rule: 'W9.2' })),
  });
}

export function followVictory(d: Decision, id: string, wanderer: WandererId, victory: Effects): void {
  const telling = findTelling(d.world, id);
  if (!telling) return;
  d.among(circleOfTelling(telling), () => applyEffects(d, telling, wanderer, victory));
  goToScene(d, id, victory.next);
}
