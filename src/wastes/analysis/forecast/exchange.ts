import type { Dice } from '../../../dice/dice.ts';
import { Decision } from '../../engine/decision.ts';
import type { Battle, Move, Swing } from '../../model/battle.ts';
import type { WandererId, WastesState } from '../../model/campaign.ts';
import type { MoveId } from '../../model/orders.ts';
import { standing } from '../../rules/battle/arms.ts';
import { type Attempt, attemptsOf, blowOf } from '../../rules/battle/exchange.ts';
import { drivesOff } from '../../rules/battle/tricks.ts';
import type { Pack } from '../../ruleset/index.ts';
import type { PromptView, WastesView } from '../../view/types.ts';
import { type Aftermath, Aftermaths, type Blows, blowsOf, type Came } from './aftermath.ts';
import { imagine } from './imagined.ts';
import { type Outcome, outcomesOf } from './outcomes.ts';
import { NO_DICE } from './practice-dice.ts';
import { rehearsalContext } from './rehearsal.ts';
import type { ExchangeOdds } from './types.ts';

/** The Battle Die has no last roll. Following it this far leaves an error below one in a million. */
const MOST_SIXES = 4;

/** Every way that one side's roll can fall. */
type Swings = readonly Outcome<Swing>[];

function swingsOf(state: WastesState, { roll }: Attempt): Swings {
  return outcomesOf((dice) => {
    let rolled = 0;
    const ending: Dice = {
      face: (key, sides, reading) => (rolled++ < MOST_SIXES ? dice.face(key, sides, reading) : sides - 1),
    };
    return roll(new Decision(state, rehearsalContext(ending)));
  }, Number.POSITIVE_INFINITY).outcomes;
}

/** The distinct ways that blows can pass between one swing of the wanderer's and a rival. */
function duelsOf(d: Decision, battle: Battle, own: Swing, swings: Swings): Outcome<Blows>[] {
  const duels: { dealt?: number; taken?: number; value: Blows; probability: number }[] = [];
  for (const { value: swing, probability } of swings) {
    const dealt = blowOf(d, battle, own, swing);
    const taken = blowOf(d, battle, swing, own);
    const same = duels.find((duel) => duel.dealt === dealt?.degree && duel.taken === taken?.degree);
    if (same) same.probability += probability;
    else duels.push({ dealt: dealt?.degree, taken: taken?.degree, value: blowsOf(dealt, taken), probability });
  }
  return duels;
}

/** Given the wanderer's swing, each rival's result is independent, so they are taken one by one and not all at once. */
function endingsOf(
  d: Decision,
  battle: Battle,
  own: Swing,
  rivals: readonly Swings[],
  aftermaths: Aftermaths,
): Map<Aftermath, number> {
  let endings = new Map([[aftermaths.after(aftermaths.untouched, blowsOf(blowOf(d, battle, own))), 1]]);
  for (const rival of rivals) {
    const sample = rival[0]?.value;
    if (sample?.who !== own.target && sample?.target !== own.who) continue;
    const duels = duelsOf(d, battle, own, rival);
    const next = new Map<Aftermath, number>();
    endings.forEach((share, before) => {
      for (const { value: blows, probability } of duels) {
        const after = aftermaths.after(before, blows);
        next.set(after, (next.get(after) ?? 0) + share * probability);
      }
    });
    endings = next;
  }
  return endings;
}

/** W8.8: how likely one swing of a torch is to drive off every rival. */
function routOf(d: Decision, battle: Battle, own: Swing, rivals: readonly Swings[]): number {
  const runs = (swings: Swings): number =>
    swings.reduce(
      (sum, { value, probability }) => (drivesOff(d.pack, battle, own, value) ? sum + probability : sum),
      0,
    );
  return rivals.reduce((all, swings) => all * runs(swings), 1);
}

/** Gives the odds of any move of the wanderer's. Other wanderers are taken to strike. */
function oddsIn(imagined: WastesState, seen: Battle, wanderer: WandererId): (move: Move) => ExchangeOdds {
  const withMove = (move: Move): Battle => ({
    ...seen,
    fighters: seen.fighters.map((fighter) => ({
      ...fighter,
      move: fighter.id === wanderer ? move : { move: 'strike' },
    })),
  });
  const battle = withMove({ move: 'defend' });
  const state = { ...imagined, world: { ...imagined.world, battles: [battle] } };
  const side = battle.fighters.find(({ id }) => id === wanderer)?.side;
  const allies = battle.fighters.filter((fighter) => fighter.side === side).map(({ id }) => id);
  const rivalsIn = (round: Battle): Swings[] =>
    attemptsOf(round)
      .filter(({ who }) => !allies.includes(who))
      .map((attempt) => swingsOf(state, attempt));
  const usual = rivalsIn(battle);
  const exact = standing(battle.fighters).every(({ id }) => allies.includes(id));
  const d = new Decision(state, rehearsalContext(NO_DICE));
  const aftermaths = new Aftermaths(state, wanderer);

  return (move) => {
    const attempt = attemptsOf(withMove(move)).find(({ who }) => who === wanderer);
    // A torch is the one move that changes what the foes roll.
    const rivals = move.move === 'torch' ? rivalsIn(withMove(move)) : usual;
    const odds: Record<Came | 'flees' | 'routs', number> = {
      hits: 0,
      fells: 0,
      scares: 0,
      robbed: 0,
      wounded: 0,
      crippled: 0,
      deathDie: 0,
      flees: 0,
      routs: 0,
    };
    for (const { value: own, probability } of attempt ? swingsOf(state, attempt) : []) {
      if (own.fled) odds.flees += probability;
      if (move.move === 'torch') odds.routs += probability * routOf(d, battle, own, rivals);
      for (const [{ came }, share] of endingsOf(d, battle, own, rivals, aftermaths)) {
        for (const what of came) odds[what] += share * probability;
      }
    }
    // The cut-off and the sums leave noise past the sixth place.
    for (const what of Object.keys(odds) as (keyof typeof odds)[]) odds[what] = Number(odds[what].toFixed(6));
    const { routs, scares, robbed, ...plain } = odds;
    return {
      move,
      exact,
      ...plain,
      ...(routs > 0 && { routs }),
      ...(scares > 0 && { scares }),
      ...(robbed > 0 && { robbed }),
    };
  };
}

function movesOf({ moves, targets, throwable, tricks = [] }: Extract<PromptView, { kind: 'move' }>): Move[] {
  const all: (Move & { readonly move: MoveId })[] = [
    ...targets.map((target) => ({ move: 'strike' as const, target })),
    ...throwable.flatMap((item) => targets.map((target) => ({ move: 'throw' as const, target, item }))),
    { move: 'defend' },
    { move: 'flee' },
  ];
  return [...all.filter(({ move }) => !moves[move]), ...tricks.flatMap(({ move, bar }) => (bar ? [] : { move }))];
}

/** W8.2: the odds of each move that a fighter is being asked to choose from. Empty when they are not being asked. */
export function exchangeOdds(view: WastesView, pack: Pack, wanderer: WandererId, battle: string): ExchangeOdds[] {
  const own = view.wanderers.find(({ person }) => person.id === wanderer);
  const seen = view.battles.find(({ id }) => id === battle);
  const prompt = view.prompts.find(
    (open) => open.kind === 'move' && open.battle === battle && open.wanderer === wanderer,
  );
  if (!own || !seen || prompt?.kind !== 'move') return [];
  const imagined = imagine(
    view,
    pack,
    own,
    [],
    seen.fighters.map(({ id }) => id),
  );
  return movesOf(prompt).map(oddsIn(imagined, { ...seen, stake: null }, wanderer));
}
