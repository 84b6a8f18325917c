import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'yaml';
import { actionIn, type OrderSheet, readAction, SLOTS } from '../../../wastes/model/orders.ts';
import { standardPack } from '../../wastes-pack/standard.ts';
import { type Reading, readOrders } from '../index.ts';

export interface LabelledPost {
  readonly post: string;
  readonly sheet?: OrderSheet;
  /** No sheet would be a safe reading. */
  readonly ask?: boolean;
}

export interface Marked extends LabelledPost {
  readonly reading: Reading;
}

export interface Score {
  /** Read as labelled. */
  readonly right: readonly Marked[];
  /** Asked about, as labelled. */
  readonly rightlyAsked: readonly Marked[];
  /** Asked about, though the label has a sheet. */
  readonly needlesslyAsked: readonly Marked[];
  /** Given a sheet other than the label's, or any sheet where the label is a question. */
  readonly misread: readonly Marked[];
}

export function postsIn(fixture: string): LabelledPost[] {
  return parse(fixtureText(fixture));
}

export function fixtureText(fixture: string): string {
  return readFileSync(new URL(`../fixtures/${fixture}`, import.meta.url), 'utf8');
}

/** Two sheets mean the same when the game would do the same with them. */
export function meaningOf(sheet: OrderSheet): unknown {
  const actions = SLOTS.map((slot) => actionIn(sheet, slot));
  return {
    leg: sheet.leg,
    double: sheet.double ?? false,
    actions: actions.map((action) => (action.id === 'kindle' ? { wood: 1, ...action } : action)),
    fire: SLOTS.map((slot) => sheet.fire?.[slot] ?? 0),
    drink: sheet.drink,
    eat: sheet.eat?.toSorted(),
    medicine: sheet.medicine ?? 0,
    settlers: (sheet.settlers ?? []).map(({ settler, action }) => ({ settler, action: readAction(action) })),
  };
}

export function scoreOf(posts: readonly LabelledPost[]): Score {
  const score: Record<keyof Score, Marked[]> = { right: [], rightlyAsked: [], needlesslyAsked: [], misread: [] };
  for (const labelled of posts) {
    const read = readOrders(labelled.post, { pack: standardPack() });
    if (!read.ok) throw new Error(`A labelled post was refused: ${read.refusal.code}`);
    const { sheet, questions } = read.value;
    const agrees = labelled.sheet !== undefined && isDeepStrictEqual(meaningOf(sheet), meaningOf(labelled.sheet));
    const asked = labelled.ask ? 'rightlyAsked' : 'needlesslyAsked';
    score[questions.length > 0 ? asked : agrees ? 'right' : 'misread'].push({ ...labelled, reading: read.value });
  }
  return score;
}

export function sharesOf({ right, rightlyAsked, needlesslyAsked, misread }: Score): string {
  const asked = rightlyAsked.length + needlesslyAsked.length;
  const total = right.length + asked + misread.length;
  const share = (count: number): string => `${count} (${Math.round((100 * count) / total)}%)`;
  return `${total} posts: read right ${share(right.length)}, asked about ${share(asked)}, of them needlessly ${needlesslyAsked.length}, misread ${share(misread.length)}`;
}
