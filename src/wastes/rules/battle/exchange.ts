import { rollBattleDie } from '../../../dice/chance.ts';
import type { Audience } from '../../../game/game.ts';
import type { Decision } from '../../engine/decision.ts';
import { circleOfBattle } from '../../engine/privacy.ts';
import type { Battle, Blow, BonusCause, Fighter, Foe, Swing } from '../../model/battle.ts';
import type { Stages } from '../../model/campaign.ts';
import { holds } from '../../model/inventory.ts';
import { isOn } from '../../model/settings.ts';
import { siteOf } from '../../model/sites.ts';
import type { Pack, RuleNumbers, Ruleset, Trait } from '../../ruleset/index.ts';
import { phaseOf } from '../fire.ts';
import { hindered, penaltyOf, stageOf, stateOfRole } from '../states.ts';
import { armsOf, completed, standing } from './arms.ts';
import { hasOpening, headStartOf, helpOf, isSureExit, maxDegreeOf } from './tricks.ts';

export function hasTrait(pack: Pack, foe: Foe | undefined, trait: Trait): boolean {
  return foe !== undefined && pack.creatures[foe.creature]?.traits.includes(trait) === true;
}

function creaturesOf({ foes }: Battle): Record<string, string> {
  return Object.fromEntries(foes.map(({ id, creature }) => [id, creature]));
}

/** W8.3. `deadly` also holds for a wanderer. */
export function degreeOf(margin: number, deadly: boolean, rules: RuleNumbers): number {
  const degree = [1, rules.degree2Margin, rules.degree3Margin, rules.degree4Margin].filter(
    (least) => margin >= least,
  ).length;
  return deadly ? degree : Math.min(degree, rules.ordinaryFoeMaxDegree);
}

/** W10.4 */
export function finalDegree({ degree, worse }: Blow): number {
  return degree + (worse ? 1 : 0);
}

/** W8.4, W8.7, W10.4: the Wounds that these blows leave, one after another. */
export function woundsAfter(ruleset: Ruleset, states: Stages, blows: readonly Blow[]): number {
  const state = stateOfRole(ruleset, 'wounds');
  if (!state) return 0;
  return blows.reduce(
    (wounds, blow) => {
      const reached = blow.told ? wounds + finalDegree(blow) : Math.max(finalDegree(blow), wounds + 1);
      return Math.min(state.top, reached) - (blow.lighter ? 1 : 0);
    },
    stageOf(states, state.id),
  );
}

function bonusesOf(given: Partial<Record<BonusCause, number>>): Swing['bonuses'] {
  return Object.entries(given).flatMap(([cause, by]) => (by ? [{ by, cause: cause as BonusCause }] : []));
}

type Rolled = Pick<Swing, 'faces' | 'bonuses' | 'total'>;

/** W2.4 */
function battleDie(d6: () => number, given: Partial<Record<BonusCause, number>>): Rolled {
  const { faces, total } = rollBattleDie(d6);
  const bonuses = bonusesOf(given);
  return { faces, bonuses, total: bonuses.reduce((sum, { by }) => sum + by, total) };
}

/** W8.5 */
function flight(d: Decision, battle: Battle, { id }: Fighter, penalty: number): Swing {
  const swift = standing(battle.foes).some((foe) => hasTrait(d.pack, foe, 'swift')) ? 1 : 0;
  const headStart = headStartOf(d.state, battle, id);
  const least = hindered(d.rules.fleeChance, penalty + swift) - headStart;
  // A pursuer rolls against the face itself, so the odds must tell one failure from another.
  const face = d.d6(audienceOf(d, battle), id, 'flee', (face) => Math.min(face, least));
  const bonuses = bonusesOf({ states: -penalty, swift: -swift, 'head-start': headStart });
  return {
    who: id,
    move: 'flee',
    faces: [face],
    bonuses,
    total: face - penalty - swift + headStart,
    fled: face >= least,
  };
}

function fighterSwing(d: Decision, battle: Battle, fighter: Fighter): Swing {
  const { id, hampered } = fighter;
  const move = completed(d.state, battle, fighter, fighter.move ?? { move: 'defend' });
  const penalty = penaltyOf(d.ruleset, d.body(id).states, 'fight');
  if (move.move === 'flee') return flight(d, battle, fighter, penalty);
  if (isSureExit(move.move)) return { who: id, move: move.move, faces: [], bonuses: [], total: 0, fled: true };
  const weapon = move.item ?? armsOf(d.state, fighter, 'weapon')[0];
  const rolled = battleDie(() => d.d6(audienceOf(d, battle), id, 'battle'), {
    weapon: weapon === undefined ? 0 : (d.pack.items[weapon]?.[move.item ? 'thrown' : 'weapon'] ?? 0),
    states: -penalty,
    defending: move.move === 'defend' || move.move === 'torch' ? d.rules.defendBonus : 0,
    opening: move.target && hasOpening(d.state, battle, id) ? d.rules.defendBonus : 0,
    settlers: helpOf(d.state, battle, id),
    entangled: -hampered,
  });
  return { who: id, ...move, ...rolled, ...(weapon && { weapon }) };
}

/** W8.2. Under W8.8 a torch counts only once it has been lit. */
function isLit(d: Decision, battle: Battle, id: string): boolean {
  const { torch, move } = battle.fighters.find((fighter) => fighter.id === id) ?? {};
  if (torch || move?.move === 'torch' || phaseOf(siteOf(d.world, battle.at).fire) !== 'out') return true;
  const tricks = isOn(d.state, 'tricks');
  return holds(d.body(id).items, d.pack, ({ light }) => (tricks ? light === 'lasting' : light));
}

function foeSwing(d: Decision, battle: Battle, foe: Foe, target: string, others: number): Swing {
  const { pack, rules } = d;
  const lit = isLit(d, battle, target);
  const rolled = battleDie(() => d.d6(audienceOf(d, battle), `${foe.id} at ${target}`, 'foe'), {
    weapon: pack.creatures[foe.creature]?.weapon ?? 0,
    gang: others * rules.gangBonus,
    entangled: -foe.hampered,
    frenzied: foe.taken > 0 && hasTrait(pack, foe, 'frenzied') ? rules.traitBonus : 0,
    'fire-shy': lit && hasTrait(pack, foe, 'fire-shy') ? -rules.traitBonus : 0,
  });
  return { who: foe.id, move: 'strike', target, ...rolled };
}

/** One side's roll in a round, yet to be made. It hangs on no other side's dice. */
export interface Attempt {
  readonly who: string;
  roll(d: Decision): Swing;
}

/** Foes spread themselves evenly over the fighters. */
function pairsOf(battle: Battle): { readonly foe: Foe; readonly target: string | undefined }[] {
  const prey = standing(battle.fighters).filter(({ side }) => side === 0);
  return standing(battle.foes).map((foe, index) => ({ foe, target: prey[index % prey.length]?.id }));
}

/** W8.8: the nearest foe, which alone may catch a fighter whose flight fails. With none, the failure itself wounds (W8.5). */
function pursuerOf(d: Decision, battle: Battle, id: string): string | undefined {
  return isOn(d.state, 'tricks') ? pairsOf(battle).find(({ target }) => target === id)?.foe.id : undefined;
}

/** The fighters', then the foes'. */
export function attemptsOf(battle: Battle): Attempt[] {
  const fighters = standing(battle.fighters);
  const pairs = pairsOf(battle);
  return [
    ...fighters.map((fighter): Attempt => ({ who: fighter.id, roll: (d) => fighterSwing(d, battle, fighter) })),
    ...pairs.flatMap(({ foe, target }): Attempt[] => {
      const others = pairs.filter((pair) => pair.target === target).length - 1;
      return target ? [{ who: foe.id, roll: (d) => foeSwing(d, battle, foe, target, others) }] : [];
    }),
  ];
}

/** The degree that one swing deals to another; 0 for none. */
function degreeDealt(d: Decision, battle: Battle, swing: Swing, parry: Swing): number {
  // One who flees rolls no Battle Die: a pursuer has only the face of the flight to beat.
  if (parry.fled !== undefined) {
    const caught = !parry.fled && swing.total > (parry.faces[0] ?? 0) && swing.who === pursuerOf(d, battle, parry.who);
    return caught ? d.rules.failedFleeDegree : 0;
  }
  // A throw in the first round is made from out of reach (W8.5).
  if ((parry.move === 'throw' && battle.round === 1) || swing.total <= parry.total) return 0;
  const foe = battle.foes.find(({ id }) => id === swing.who);
  const degree = degreeOf(swing.total - parry.total, !foe || d.pack.creatures[foe.creature]?.deadly === true, d.rules);
  const most = maxDegreeOf(d.state, foe);
  // Or three rats would deal in one round what none of them can.
  if (most) return swing.who === pursuerOf(d, battle, parry.who) ? Math.min(degree, most) : 0;
  const struck = battle.foes.find(({ id }) => id === parry.who);
  return hasTrait(d.pack, struck, 'armoured') ? Math.max(1, degree - 1) : degree;
}

/** W8.2: the blow that a swing deals to the one who rolled `parry`. With no parry, that of a failed flight (W8.5). */
export function blowOf(d: Decision, battle: Battle, swing: Swing, parry?: Swing): Omit<Blow, 'id'> | null {
  if (!parry) {
    const degree = swing.fled === false && !pursuerOf(d, battle, swing.who) ? d.rules.failedFleeDegree : 0;
    return degree > 0 ? { by: null, on: swing.who, degree } : null;
  }
  const degree = swing.target === parry.who ? degreeDealt(d, battle, swing, parry) : 0;
  return degree > 0 ? { by: swing.who, on: parry.who, degree } : null;
}

/** W8.2: everyone rolls at once. The blows are recorded, and land later. */
export function fightRound(d: Decision, battle: Battle): void {
  const swings = attemptsOf(battle).map(({ roll }) => roll(d));
  const blows: Blow[] = [];
  const hampered: Record<string, number> = {};
  for (const swing of swings) {
    const parry = swings.find(({ who }) => who === swing.target);
    const blow = blowOf(d, battle, swing, parry);
    if (!blow) continue;
    blows.push({ id: blows.length, ...blow });
    const entangles = swing.item ? d.pack.items[swing.item]?.entangles : undefined;
    if (entangles) hampered[blow.on] = (hampered[blow.on] ?? 0) + entangles;
  }
  for (const { id: by, move } of standing(battle.fighters)) {
    const deals = move?.deals;
    if (deals && swings.some(({ who }) => who === deals.on)) blows.push({ id: blows.length, by, ...deals });
  }
  const facts = { battle: battle.id, round: battle.round, swings, blows, hampered, foes: creaturesOf(battle) };
  d.emit('round-fought', audienceOf(d, battle), 'W8.2', facts);
}

/** W8.4: a deadly foe strikes once more at one who is out, and who has only the bare die to meet it. */
export function strikeTheFallen(d: Decision, battle: Battle, id: string): Blow[] {
  const foe = standing(battle.foes).find(({ creature }) => d.pack.creatures[creature]?.deadly);
  if (!foe) return [];
  const swing = foeSwing(d, battle, foe, id, 0);
  const rolled = battleDie(() => d.d6(audienceOf(d, battle), id, 'battle'), {
    states: -penaltyOf(d.ruleset, d.body(id).states, 'fight'),
  });
  const parry: Swing = { who: id, move: 'defend', ...rolled };
  const degree = degreeDealt(d, battle, swing, parry);
  const next = Math.max(0, ...battle.blows.map((blow) => blow.id + 1));
  const blows: Blow[] = degree > 0 ? [{ id: next, by: foe.id, on: id, degree, parting: true }] : [];
  const facts = { battle: battle.id, round: battle.round, swings: [swing, parry], blows, hampered: {} };
  d.emit('round-fought', audienceOf(d, battle), 'W8.4', { ...facts, foes: creaturesOf(battle), parting: true });
  return blows;
}

/** W8.7 stands in for each of W8.2 to W8.6 in a told Battle. */
export function ruleIn({ told }: Battle, rule: string): string {
  return told && /^W8\.[2-6]$/.test(rule) ? 'W8.7' : rule;
}

/** The fighters, also those who have left, and whoever looks on. */
export function audienceOf(d: Decision, battle: Battle): Audience {
  if (battle.heard) return 'all';
  return circleOfBattle(battle) ?? [...new Set([...battle.fighters.map(({ id }) => id), ...d.seenAt(battle.at)])];
}
