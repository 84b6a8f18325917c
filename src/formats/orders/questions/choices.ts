import { DIRECTIONS } from '../../../wastes/model/grid.ts';
import { type Action, idleAction, readAction, SLOTS, type Slot, writeAction } from '../../../wastes/model/orders.ts';
import { DAILY_LIMIT } from '../../../wastes/rules/meals.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { type Finding, type Gist, isOrder, type Layer, type Passage } from '../model/findings.ts';
import type { Choice, Scene } from '../model/types.ts';
import { slotsOf } from '../sheet/day.ts';
import { planOf } from '../sheet/plan.ts';
import { type Attempt, attemptOf, type Query, rewritten } from './queries.ts';

/** A choice, and what the post comes to once it is made. */
export interface Option {
  readonly choice: Choice;
  readonly attempt: Attempt;
}

/** More buttons than this are slower to read than the post is to mend. */
const MOST_READINGS = 4;

type Orders = readonly Finding[];

function at(slot: Slot, finding: Finding): Finding {
  return {
    ...finding,
    whens: [slot],
    borrowed: false,
    rank: undefined,
    sequence: undefined,
    ...('times' in finding && { times: 1 }),
  };
}

function acting(finding: Finding, action: Action): Finding {
  return { ...finding, kind: 'action', action, times: 1 };
}

/** What the words may order. A doubt brings its readings along, and those of a clash follow from its kind. */
function readingsOf({ code, about, quote }: Query, subject: Finding): readonly Orders[] {
  const as = (gist: Gist): Orders => [{ ...subject, ...gist, whens: [], rank: undefined }];
  if (code === 'diagonal' || code === 'which-way') {
    const stems = { north: /сев|north/i, east: /вост|east/i, south: /юг|south/i, west: /зап|west/i };
    const named = DIRECTIONS.filter((direction) => stems[direction].test(quote));
    const isSortie = /вылазк|sortie/i.test(quote);
    return (named.length > 0 ? named : DIRECTIONS).map((direction) =>
      isSortie ? [acting(subject, { id: 'sortie', direction })] : as({ kind: 'leg', direction, double: false }),
    );
  }
  if (subject.kind === 'doubt') return about.flatMap((each) => (each.kind === 'doubt' && each.readings) || []);
  if (subject.kind === 'denial')
    return slotsOf(subject.whens).flatMap((slot) =>
      (['rest', 'guard'] as const).filter((id) => id !== subject.deed).map((id) => [at(slot, acting(subject, { id }))]),
    );
  if (subject.kind === 'meal')
    return Array.from({ length: DAILY_LIMIT }, (_, less) => as({ ...subject, count: DAILY_LIMIT - less }));
  if (subject.kind === 'fire' && code === 'light-or-feed')
    return [[acting(subject, { id: 'kindle', wood: subject.wood })], [{ ...subject, mayBeKindling: false }]];
  if (subject.kind === 'fire') return SLOTS.map((slot) => [at(slot, { ...subject, mayBeKindling: false })]);
  if (subject.kind === 'leg') return about.map((leg) => as(leg));
  if (subject.kind !== 'action') return [];
  if (code === 'night-too')
    return [{ id: idleAction('night') }, subject.action].map((action) => [
      subject,
      at('night', acting(subject, action)),
    ]);
  const { direction } = subject.action;
  if (code === 'leg-or-road' && direction)
    return [as({ kind: 'leg', direction, double: false }), [at('morning', subject)]];
  return code === 'leg-and-actions' && subject.whens.length > 0
    ? [[subject]]
    : SLOTS.map((slot) => [at(slot, subject)]);
}

class Settling {
  private readonly attempt: Attempt;
  private readonly query: Query;
  private readonly subject: Finding;
  /** What an answer takes out of the post. Of two Actions that clash, the first stays. */
  private readonly doubted: Orders;

  constructor(attempt: Attempt, query: Query, subject: Finding) {
    this.attempt = attempt;
    this.query = query;
    this.subject = subject;
    this.doubted = subject.kind === 'action' || subject.kind === 'leg' ? [subject] : query.about;
  }

  /** The passages of the question, without what was doubted. They are told only if `told`. */
  private without(told: boolean, replacement: Orders = []): Layer[] {
    const hidden = (passage: Passage): Passage => {
      const isDoubted = (finding: Finding): boolean => this.doubted.includes(finding);
      const isAbout =
        this.subject.kind === 'doubt'
          ? passage.findings.some(isDoubted)
          : passage.findings.length > 0 && passage.findings.every(isDoubted);
      return isAbout && !told ? { ...passage, untold: true } : passage;
    };
    return rewritten(
      this.attempt.layers.map((layer) => layer.map(hidden)),
      (finding) => {
        if (!this.doubted.includes(finding)) return [finding];
        return told ? [{ ...finding, kind: 'narration' }] : finding === this.subject ? replacement : [];
      },
    );
  }

  private settles({ queries }: Attempt): boolean {
    return queries.every(({ id }) => id !== this.query.id && this.attempt.queries.some((open) => open.id === id));
  }

  /** Orders go where the words stood, if they fit there. If not they are laid over the rest, in each slot that they may take. */
  private placings(orders: Orders): { readonly orders: Orders; readonly attempt: Attempt }[] {
    const laid = (placed: Orders): { orders: Orders; attempt: Attempt } => ({
      orders: placed,
      attempt: attemptOf([...this.without(false), [{ line: -1, text: '', untold: true, findings: placed }]]),
    });
    const inPlace = { orders, attempt: attemptOf(this.without(false, orders)) };
    const [order, second] = orders;
    const isLoose = order !== undefined && !second && (order.kind === 'action' || order.kind === 'fire');
    const hasTime = orders.some(({ whens, rank }) => whens.length > 0 || rank !== undefined);
    const isListed = this.attempt.layers
      .flat()
      .some(({ findings }) => findings.includes(this.subject) && findings.some(isOrder));
    const stays = this.settles(inPlace.attempt) && (hasTime || isListed || !isLoose);
    if (stays) return [inPlace];
    const over = laid(orders);
    if (!isLoose || (hasTime && this.settles(over.attempt)))
      return [over].filter(({ attempt }) => this.settles(attempt));
    return SLOTS.map((slot) => laid([at(slot, order)])).filter(({ attempt }) => this.settles(attempt));
  }

  private slotsTaken(orders: Orders, { plan }: Attempt): Slot[] {
    return SLOTS.filter((slot) => orders.some((order) => order === plan.day.slots.get(slot)));
  }

  readings(): Option[] {
    const options = readingsOf(this.query, this.subject)
      .flatMap((orders) => this.placings(orders))
      .map(({ orders: findings, attempt }): Option => {
        const alone = planOf([findings], () => {});
        const { actions: _all, ...rest } = alone.sheet;
        const slots = Object.fromEntries(
          this.slotsTaken(findings, attempt).flatMap((slot) => {
            const action = attempt.plan.day.slots.get(slot)?.action;
            return action ? [[slot, writeAction(action)]] : [];
          }),
        );
        const orders = { ...rest, slots, ...(alone.gifts.length > 0 && { gifts: alone.gifts }) };
        return { choice: { id: JSON.stringify(orders), kind: 'reading', orders }, attempt };
      })
      .filter(({ choice }) => choice.id !== JSON.stringify({ slots: {} }));
    return [...new Map(options.map((option) => [option.choice.id, option])).values()].slice(0, MOST_READINGS);
  }

  /** W3.10 */
  ownWords(): Option[] {
    const own = acting(this.subject, readAction({ own: this.query.quote.slice(0, LIMITS.prose) }));
    return this.placings([own]).flatMap(({ orders, attempt }): Option[] => {
      const slots = this.slotsTaken(orders, attempt);
      return slots.length > 0 ? [{ choice: { id: `own ${slots}`, kind: 'own', slots }, attempt }] : [];
    });
  }

  plain(kind: 'note' | 'narration' | 'skip'): Option {
    return { choice: { id: kind, kind }, attempt: attemptOf(this.without(kind === 'narration')) };
  }
}

/** Every way to settle a question in one step. An Action of one's own and a note need a person to read them. */
export function optionsOf(attempt: Attempt, query: Query, { campaign }: Scene): Option[] {
  const subject = query.about.at(-1);
  if (!subject) return [];
  const settling = new Settling(attempt, query, subject);
  const isOwn = subject.kind === 'doubt' && !subject.foreign;
  const forGuide = isOwn && campaign?.guided ? [...settling.ownWords(), settling.plain('note')] : [];
  const readings = settling.readings();
  return [
    ...(query.code === 'condition' ? [...forGuide, ...readings] : [...readings, ...forGuide]),
    ...(isOwn || subject.kind === 'denial' ? [settling.plain('narration')] : []),
    settling.plain('skip'),
  ];
}

/** A condition goes to the Guide unasked: as an Action for them to rule on where it pushes out no other, or else as a note. */
export function standingOption(attempt: Attempt, query: Query, options: readonly Option[]): Option | undefined {
  if (query.code !== 'condition') return undefined;
  const { sheet, day } = attempt.plan;
  return options.find(
    ({ choice }) =>
      choice.kind === 'note' ||
      (choice.kind === 'own' && !sheet.leg && choice.slots.every((slot) => !day.slots.has(slot))),
  );
}
