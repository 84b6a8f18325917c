import type { Dice } from '../../dice/dice.ts';
import { standing } from '../battle/arms.ts';
import { landBlow } from '../battle/blows.ts';
import { fightRound } from '../battle/exchange.ts';
import type { Battle, Blow, Move } from '../battle/types.ts';
import { Decision } from '../decision.ts';
import type { Pack } from '../pack/index.ts';
import type { WandererId, WastesState } from '../state.ts';
import type { PromptView, WastesView } from '../view/types.ts';
import { imagine } from './imagined.ts';
import { chanceOf, type Outcome, outcomesOf, tally } from './outcomes.ts';
import { rehearsalContext } from './rehearsal.ts';
import type { ExchangeOdds } from './types.ts';

/** The Battle Die has no last roll. Following it this far leaves an error below one in a million. */
const MOST_SIXES = 4;
const UNBOUNDED = Number.POSITIVE_INFINITY;

/** Only the wanderer's dice and one rival's are rolled: given the first, each rival's result is independent. */
function duelDice(dice: Dice, wanderer: WandererId, rival: string | null, rolled: number[]): Dice {
  return {
    face(key, sides, reading): number {
      const own = key.actor === wanderer;
      if (!own && key.actor.split(' ')[0] !== rival) return 1;
      const face = key.counter < MOST_SIXES ? dice.face(key, sides, reading) : sides - 1;
      if (own) rolled.push(face);
      return face;
    },
  };
}

interface Duel {
  /** The wanderer's own faces. */
  readonly own: string;
  readonly fled: boolean;
  readonly blows: readonly Omit<Blow, 'id'>[];
}

/** What passes between the wanderer and one rival or, with none, comes of the wanderer's own move alone. */
function duels(state: WastesState, battle: Battle, wanderer: WandererId, rival: string | null): Outcome<Duel>[] {
  const { outcomes } = outcomesOf((dice): Duel => {
    const rolled: number[] = [];
    const d = new Decision(state, rehearsalContext(duelDice(dice, wanderer, rival, rolled)));
    fightRound(d, battle);
    const { blows = [], lastRound = [] } = d.world.battles[0] ?? {};
    return {
      own: rolled.join(),
      fled: lastRound.some(({ who, fled }) => who === wanderer && fled),
      blows: blows
        .filter(({ by, on }) => (by === rival && on === wanderer) || (by === wanderer && on === rival))
        .map(({ by, on, degree }) => ({ by, on, degree })),
    };
  }, UNBOUNDED);
  return tally(outcomes, (duel) => duel);
}

interface Aftermath {
  readonly own: string;
  readonly state: WastesState;
  readonly came: Readonly<Record<'flees' | 'hits' | 'fells' | 'wounded' | 'deathDie', boolean>>;
}

/** A Death Die is noted and not followed. */
const SPARING: Dice = { face: (_, sides) => sides };

function land(before: Aftermath, duel: Duel, wanderer: WandererId): Aftermath {
  const d = new Decision(before.state, rehearsalContext(SPARING));
  for (const blow of duel.blows) {
    const [battle] = d.world.battles;
    if (battle) landBlow(d, battle, { id: 0, ...blow });
  }
  const hits = duel.blows.some(({ by }) => by === wanderer);
  const came = { ...before.came, flees: before.came.flees || duel.fled, hits: before.came.hits || hits };
  for (const event of d.events) {
    if (event.type === 'left-battle' && duel.blows.some(({ on }) => on === event.who)) came.fells = true;
    if (event.type === 'state-changed' && event.wanderer === wanderer) came.wounded = true;
    if (event.type === 'death-die' && event.wanderer === wanderer) came.wounded = came.deathDie = true;
  }
  return { own: duel.own, state: d.state, came };
}

function oddsOf(imagined: WastesState, seen: Battle, wanderer: WandererId, move: Move): ExchangeOdds {
  const fighters = seen.fighters.map((fighter) => ({
    ...fighter,
    move: fighter.id === wanderer ? move : ({ move: 'strike' } as const),
  }));
  const battle = { ...seen, fighters };
  const state = { ...imagined, world: { ...imagined.world, battles: [battle] } };
  const side = fighters.find(({ id }) => id === wanderer)?.side;
  const people = standing(fighters).filter((fighter) => fighter.side !== side);

  const nothing = { flees: false, hits: false, fells: false, wounded: false, deathDie: false };
  const alone = duels(state, battle, wanderer, null);
  let aftermaths = alone.map(({ value, probability }) => ({
    value: land({ own: value.own, state, came: nothing }, value, wanderer),
    probability,
  }));
  for (const rival of [...people, ...standing(battle.foes)]) {
    const all = duels(state, battle, wanderer, rival.id);
    const merged = new Map<string, Outcome<Aftermath>>();
    for (const { value: before, probability } of aftermaths) {
      const matching = all.filter(({ value }) => value.own === before.own);
      const total = matching.reduce((sum, duel) => sum + duel.probability, 0);
      for (const duel of matching) {
        const value = land(before, duel.value, wanderer);
        const body = value.state.world.wanderers[wanderer];
        const name = JSON.stringify([value.own, value.came, body?.states.wounds, body?.items]);
        merged.set(name, {
          value,
          probability: (merged.get(name)?.probability ?? 0) + (probability * duel.probability) / total,
        });
      }
    }
    aftermaths = [...merged.values()];
  }

  // The cut-off and the sums leave noise past the sixth place.
  const chance = (of: keyof Aftermath['came']): number =>
    Number(chanceOf(aftermaths, ({ came }) => came[of]).toFixed(6));
  return {
    move,
    exact: people.length === 0,
    hits: chance('hits'),
    fells: chance('fells'),
    wounded: chance('wounded'),
    deathDie: chance('deathDie'),
    flees: chance('flees'),
  };
}

function movesOf({ moves, targets, throwable }: Extract<PromptView, { kind: 'move' }>): Move[] {
  const all: Move[] = [
    ...targets.map((target): Move => ({ move: 'strike', target })),
    ...throwable.flatMap((item) => targets.map((target): Move => ({ move: 'throw', target, item }))),
    { move: 'defend' },
    { move: 'flee' },
  ];
  return all.filter(({ move }) => !moves[move]);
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

  // With one fighter, foes that are alike are alike as targets.
  const known = new Map<string, ExchangeOdds>();
  return movesOf(prompt).map((move) => {
    const foe = seen.fighters.length === 1 ? seen.foes.find(({ id }) => id === move.target) : undefined;
    const name = JSON.stringify({ ...move, target: foe ? { ...foe, id: null } : move.target });
    const odds = known.get(name) ?? oddsOf(imagined, { ...seen, stake: null }, wanderer, move);
    known.set(name, odds);
    return { ...odds, move };
  });
}
