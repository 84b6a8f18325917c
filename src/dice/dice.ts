/** Whose secret a roll is made from, and so who may check it: `all`, `gm`, a character's id, or a circle's. */
export type DiceAudience = string;

export const AUDIENCE_KINDS = ['all', 'gm', 'own', 'circle'] as const;

export function circleAudience(number: number): DiceAudience {
  return `circle-${number}`;
}

export function kindOfAudience(audience: DiceAudience): (typeof AUDIENCE_KINDS)[number] {
  if (audience === 'all' || audience === 'gm') return audience;
  return audience.startsWith('circle-') ? 'circle' : 'own';
}

/** Names one die. The same key always gives the same face, so an undo cannot fish for a better one. */
export interface RollKey {
  /** The day or the rest. Each has its own secrets. */
  readonly round: number;
  readonly audience: DiceAudience;
  readonly actor: string;
  /** What the die is for, such as `kindle` or `death`. Play files script their faces by it. */
  readonly purpose: string;
  /** Tells apart the dice of one actor and purpose within a round. */
  readonly counter: number;
}

/** A die as the log records it. */
export interface Roll extends RollKey {
  readonly sides: number;
  readonly face: number;
  /** The table rolled its own die and typed the face in. */
  readonly typed?: true;
}

/** What a rule makes of a face. Real dice ignore it; the forecast tries only one of the faces that read alike. */
export type Reading = (face: number) => unknown;

/** The only source of chance in a game. */
export interface Dice {
  face(key: RollKey, sides: number, reading?: Reading): number;
}

export function roll(dice: Dice, key: RollKey, sides: number, reading?: Reading): Roll {
  // Spelt out, because Node 20 is slow to spread an object and add to it.
  const { round, audience, actor, purpose, counter } = key;
  return { round, audience, actor, purpose, counter, sides, face: dice.face(key, sides, reading) };
}
