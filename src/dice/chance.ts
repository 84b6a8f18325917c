/**
 * Rolls one d6. The caller keys and logs each roll; these rules only say how many are needed and what they mean.
 * `reading` is what the rule makes of a face, so that a forecast need try only one of the faces that read alike.
 */
export type FaceSource = (reading: (face: number) => unknown) => number;

export interface ChanceRoll {
  readonly success: boolean;
  readonly faces: readonly number[];
}

export interface BattleRoll {
  readonly total: number;
  readonly faces: readonly number[];
}

export type DeathOutcome = 'dead' | 'out' | 'unharmed';

export interface DeathRoll {
  readonly outcome: DeathOutcome;
  readonly face: number;
}

const SIDES = 6;

/** W2.1 with one threshold, W2.2 with two: a later die is rolled only after the one before it has succeeded. */
export function rollChance(thresholds: readonly number[], d6: FaceSource): ChanceRoll {
  const faces: number[] = [];
  for (const threshold of thresholds) {
    const face = d6((each) => each >= threshold);
    faces.push(face);
    if (face < threshold) return { success: false, faces };
  }
  return { success: true, faces };
}

export function chanceProbability(thresholds: readonly number[]): number {
  const ways = thresholds.reduce((product, threshold) => product * facesCovered(SIDES + 1 - threshold), 1);
  return ways / SIDES ** thresholds.length;
}

/** W2.3: checks the total that the day's Chances +N have added up to. `success` means that the event happens. */
export function rollAddedChance(total: number, d6: FaceSource): ChanceRoll {
  if (total <= 0 || total >= SIDES) return { success: total > 0, faces: [] };
  return rollChance([SIDES + 1 - total], d6);
}

export function addedChanceProbability(total: number): number {
  return facesCovered(total) / SIDES;
}

function facesCovered(count: number): number {
  return Math.min(SIDES, Math.max(0, count));
}

/** W2.4. It ends only on a face other than 6, so a scripted source must not give 6 for ever. */
export function rollBattleDie(d6: FaceSource): BattleRoll {
  const next = (): number => d6((face) => face);
  const faces = [next()];
  while (faces.at(-1) === SIDES) faces.push(next());
  return { total: faces.reduce((sum, face) => sum + face, 0), faces };
}

/** A plain die's mean, times the 6/5 rolls that are made on average. */
export const BATTLE_DIE_MEAN: number = (((SIDES + 1) / 2) * SIDES) / (SIDES - 1);

/** The probability that the Battle Die gives `total` or more. */
export function battleDieAtLeast(total: number): number {
  if (total <= 1) return 1;
  const sixes = Math.floor((total - 1) / SIDES);
  return chanceProbability([total - sixes * SIDES]) / SIDES ** sixes;
}

/** W2.5. */
export function rollDeathDie(d6: FaceSource): DeathRoll {
  const face = d6(deathOutcome);
  return { outcome: deathOutcome(face), face };
}

function deathOutcome(face: number): DeathOutcome {
  if (face === 1) return 'dead';
  return face <= 3 ? 'out' : 'unharmed';
}

export function deathDieProbability(outcome: DeathOutcome): number {
  const faces = Array.from({ length: SIDES }, (_, index) => index + 1);
  return faces.filter((face) => deathOutcome(face) === outcome).length / SIDES;
}
