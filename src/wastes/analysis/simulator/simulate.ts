import type { Options } from '../../model/settings.ts';
import type { Pack } from '../../ruleset/index.ts';
import { rulesetOf } from '../../ruleset/index.ts';
import { idle, type MakeBot } from './bots/bot.ts';
import { careful, heedless, sitter } from './bots/careful.ts';
import { pilgrim } from './bots/pilgrim.ts';
import { reckless } from './bots/reckless.ts';
import { rote } from './bots/rote.ts';
import { seeker } from './bots/seeker.ts';
import { blankLedger, enterLife, type Ledger, type Tally } from './ledger.ts';
import { playLife } from './life.ts';
import type { Strategy } from './strategies.ts';

const BOTS: Readonly<Record<Strategy, MakeBot>> = { careful, reckless, idle, sitter, pilgrim, heedless, seeker, rote };

export interface SimulationPlan {
  readonly pack: Pack;
  readonly options: Partial<Options>;
  readonly strategy: Strategy;
  readonly days: number;
  readonly runs: number;
  readonly seed: number;
}

type Counted = Readonly<Tally>;

export interface SimulationReport extends Omit<SimulationPlan, 'pack'> {
  /** The share who never died, and its 95% interval. */
  readonly survival: number;
  readonly interval: readonly [number, number];
  /** The share alive at the end of each day. */
  readonly survivalByDay: readonly number[];
  readonly wandererDays: number;
  /** Totals over all the games. */
  readonly deaths: Counted;
  readonly killers: Counted;
  readonly fatesSpent: Counted;
  readonly aims: Counted;
  readonly used: Readonly<Record<'stories' | 'creatures' | 'actions' | 'structures', Counted>>;
  readonly refused: Counted;
  /** Means for one game. */
  readonly each: Readonly<
    Record<'stories' | 'battles' | 'fatesEarned' | 'settlers' | 'structures' | 'leanDays', number>
  >;
  /** An item counts as used once it has been in anyone's hands. */
  readonly neverUsed: Readonly<Record<'stories' | 'items' | 'actions' | 'creatures' | 'structures', readonly string[]>>;
}

const Z_95 = 1.96;

/** Wilson's interval, which stays honest near 0 and 1. */
function intervalOf(share: number, runs: number): [number, number] {
  const spread = (Z_95 * Z_95) / runs;
  const middle = (share + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * share * (1 - share) + (spread * spread) / 4) / (1 + spread);
  return [Math.max(0, middle - half), Math.min(1, middle + half)];
}

const total = (tally: Counted): number => Object.values(tally).reduce((sum, count) => sum + count, 0);
const ranked = (tally: Counted): Counted =>
  Object.fromEntries(Object.entries(tally).sort((one, other) => other[1] - one[1]));

export function reportOf({ pack, ...plan }: SimulationPlan, ledger: Ledger): SimulationReport {
  const { lives } = ledger;
  let alive = lives;
  const survivalByDay = ledger.deathsByDay.map((deaths) => {
    alive -= deaths;
    return alive / lives;
  });
  const missing = (ids: readonly string[], tally: Counted): string[] => ids.filter((id) => !tally[id]);
  return {
    survival: alive / lives,
    interval: intervalOf(alive / lives, lives),
    ...plan,
    survivalByDay,
    wandererDays: ledger.days,
    deaths: ranked(ledger.deaths),
    killers: ranked(ledger.killers),
    fatesSpent: ranked(ledger.fatesSpent),
    aims: ranked(ledger.aims),
    used: {
      stories: ranked(ledger.stories),
      creatures: ranked(ledger.creatures),
      actions: ranked(ledger.actions),
      structures: ranked(ledger.structures),
    },
    refused: ledger.refused,
    each: {
      stories: total(ledger.stories) / lives,
      battles: ledger.battles / lives,
      fatesEarned: ledger.fatesEarned / lives,
      settlers: ledger.settlers / lives,
      structures: total(ledger.structures) / lives,
      leanDays: ledger.leanDays / lives,
    },
    neverUsed: {
      stories: missing(Object.keys(pack.stories), ledger.stories),
      items: missing(Object.keys(pack.items), ledger.items),
      actions: missing([...rulesetOf(pack).actions.all.map(({ id }) => id), 'leg'], ledger.actions),
      creatures: missing(Object.keys(pack.creatures), ledger.creatures),
      structures: missing(Object.keys(pack.structures), ledger.structures),
    },
  };
}

/** A large odd step, so that the games of neighbouring seeds do not overlap. */
const SEED_STRIDE = 0x9e3779b1;

/**
 * The games numbered from `first` up to `end`. Game number n has the same world under every strategy, pack and switch,
 * so two reports compare like with like.
 */
export function playGames(
  plan: SimulationPlan,
  first: number,
  end: number,
  onProgress?: (gamesDone: number) => void,
): Ledger {
  const ledger = blankLedger(plan.days);
  for (let run = first; run < end; run++) {
    const seed = (Math.imul(plan.seed, SEED_STRIDE) + run) | 0;
    enterLife(ledger, playLife(BOTS[plan.strategy], { ...plan, seed }), rulesetOf(plan.pack));
    onProgress?.(ledger.lives);
  }
  return ledger;
}

export function simulate(plan: SimulationPlan, onProgress?: (gamesDone: number) => void): SimulationReport {
  return reportOf(plan, playGames(plan, 0, plan.runs, onProgress));
}
