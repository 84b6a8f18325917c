import { rollDeathDie } from '../../../dice/chance.ts';
import type { Decision } from '../../engine/decision.ts';
import type { Death, Stock, WandererId } from '../../model/campaign.ts';
import { countsOf, oldest, unitsOf } from '../../model/inventory.ts';
import { battleOf, personOf } from '../../model/roster.ts';
import { remainsOf, siteOf } from '../../model/sites.ts';
import type { StateId } from '../../ruleset/index.ts';
import { spendFate } from '../fate.ts';
import { moveLots, packOfWanderer, type Reason } from '../items.ts';
import { ask, dropPrompts } from '../prompts.ts';
import { isHidden } from '../states.ts';
import { leaveStories } from '../stories/telling.ts';
import { endDestination } from '../travel/destination.ts';
import { lookAround } from '../travel/sight.ts';
import { strikeTheFallen } from './exchange.ts';
import { findBattle, leaveBattle } from './leaving.ts';
import { offerFate } from './offers.ts';

/** Stands for a hidden State. No State can have this id. */
const UNNAMED_CAUSE = '?';

/** W2.5 */
export function deathResult(face: number): 'dead' | 'out' | 'spared' {
  const { outcome } = rollDeathDie(() => face);
  return outcome === 'unharmed' ? 'spared' : outcome;
}

/** Takes a wanderer out of every Battle, Story and question. */
export function releaseWanderer(d: Decision, wanderer: WandererId, exit: 'dead' | 'withdrawn'): void {
  const battle = battleOf(d.world, wanderer);
  if (battle) leaveBattle(d, battle, wanderer, exit);
  leaveStories(d, wanderer);
  dropPrompts(d, (prompt) => {
    if (prompt.kind === 'consent') return prompt.attacker === wanderer || prompt.target === wanderer;
    if (prompt.kind === 'suggestion') return prompt.stirring?.wanderer === wanderer;
    if (prompt.kind === 'action') return prompt.by === wanderer;
    return prompt.for.includes(wanderer);
  });
}

/** Their things lie where they fell (W10.4). */
export function die(d: Decision, wanderer: WandererId, cause: Death['cause']): void {
  const { at, items } = d.body(wanderer);
  releaseWanderer(d, wanderer, 'dead');
  endDestination(d, wanderer, 'event');
  moveLots(d, packOfWanderer(wanderer), { kind: 'ground', at }, items, { cause: 'death', rule: 'W10.4', wanderer });
  d.emit('died', 'all', cause === 'guide' ? 'W1.4' : 'W2.5', { wanderer, cause });
  const { rebirth } = personOf(d.state, wanderer).standing.fate;
  if (rebirth && d.body(wanderer).fate > 0) spendFate(d, wanderer, 'rebirth', rebirth);
}

/** What is still on the ground of the pack that fell at this death, with any meat that has spoiled since. */
function fallenPack(d: Decision, wanderer: WandererId, { day }: Death): Stock {
  const fell = remainsOf(d.world, wanderer).findLast((remains) => remains.day === day);
  if (!fell) return [];
  const { ground } = siteOf(d.world, fell.at);
  const wanted = fell.lots.map(({ item, count }) => {
    const spoiled = d.pack.items[item]?.food?.spoilsInto;
    return { item: spoiled && unitsOf(ground, item) === 0 ? spoiled : item, count };
  });
  return Object.entries(countsOf(wanted)).flatMap(([item, count]) => oldest(ground, item, count));
}

/** W1.4: a death that is overruled costs nothing, neither the pack nor a Fate spent on rebirth. */
export function revive(d: Decision, wanderer: WandererId, death: Death): void {
  const { at, fate } = d.body(wanderer);
  const reason: Reason = { cause: 'guide', rule: 'W1.4', wanderer };
  const lots = fallenPack(d, wanderer, death);
  d.emit('reborn', [wanderer, ...d.seenAt(at)], reason.rule, { wanderer, at, by: 'guide' });
  moveLots(d, { kind: 'ground', at }, packOfWanderer(wanderer), lots, reason);
  if (death.returnsOn !== null)
    d.emit('fate-changed', d.toldOf(wanderer), reason.rule, { wanderer, from: fate, to: fate + 1 });
  lookAround(d, wanderer);
}

/** What a Death Die does, when no Fate stands in its way. */
export function sufferDeathDie(d: Decision, wanderer: WandererId, face: number, cause: StateId): void {
  if (deathResult(face) === 'dead') {
    die(d, wanderer, cause);
    return;
  }
  if (!d.body(wanderer).out) d.emit('knocked-out', d.toldOf(wanderer), 'W2.5', { wanderer });
  const battle = battleOf(d.world, wanderer);
  if (!battle) return;
  leaveBattle(d, battle, wanderer, 'out');
  const after = findBattle(d.world, battle.id);
  if (after && !after.told) offerFate(d, after, strikeTheFallen(d, after, wanderer));
}

/** W2.5, with the offer of W10.3's seventh use. A death is always asked about, whatever the tactics. */
export function rollForLife(d: Decision, wanderer: WandererId, state: StateId, rule: string): void {
  const cause = isHidden(d.ruleset, state) ? UNNAMED_CAUSE : state;
  const audience = d.toldOf(wanderer);
  const face = d.d6(audience, wanderer, 'death', deathResult);
  const result = deathResult(face);
  d.emit('death-die', audience, rule, { wanderer, cause, face, result });
  if (result === 'spared') return;
  const { tactics, fate } = personOf(d.state, wanderer).standing;
  const able = d.body(wanderer).fate > 0;
  const curious = tactics.offers === 'all' && !(tactics.auto && battleOf(d.world, wanderer));
  if (able && result === 'dead' && fate.live) spendFate(d, wanderer, 'ignore-death', fate.live);
  else if (able && (result === 'dead' || curious)) ask(d, [wanderer], { kind: 'death', face, cause });
  else sufferDeathDie(d, wanderer, face, cause);
}
