import { SLOTS } from '../../../wastes/model/orders.ts';
import { type Excuse, type Finding, findingsIn, found, isAct, type Layer } from '../model/findings.ts';
import type { QuestionCode } from '../model/types.ts';
import { slotsOf } from '../sheet/day.ts';
import { isWholeDay, type Plan, planOf } from '../sheet/plan.ts';

/** A question, with the findings that it is about. The last of them is the one in doubt. */
export interface Query {
  readonly id: string;
  readonly code: QuestionCode;
  readonly quote: string;
  readonly about: readonly Finding[];
}

/** What the layers come to as they stand. */
export interface Attempt {
  readonly layers: readonly Layer[];
  readonly plan: Plan;
  readonly queries: readonly Query[];
}

function queryOf(code: QuestionCode, about: readonly Finding[]): Query {
  const quote = [...new Set(about.map((finding) => finding.quote))].slice(0, SLOTS.length).join(' … ');
  const { whens = [], rank = '' } = about.at(-1) ?? {};
  return { id: `${quote}|${whens}|${rank}`, code, quote, about };
}

export function attemptOf(layers: readonly Layer[]): Attempt {
  const asked = found(findingsIn(layers.flat()), 'doubt').map((doubt) => queryOf(doubt.code, [doubt]));
  const plan = planOf(layers.map(findingsIn), (code, ...about) => asked.push(queryOf(code, about)));
  const queries = new Map<string, Query>();
  for (const query of asked) {
    const same = queries.get(query.id);
    queries.set(query.id, same ? { ...same, about: [...query.about, ...same.about] } : query);
  }
  return { layers, plan, queries: [...queries.values()] };
}

export function rewritten(layers: readonly Layer[], change: (finding: Finding) => readonly Finding[]): Layer[] {
  return layers.map((layer) => layer.map((passage) => ({ ...passage, findings: passage.findings.flatMap(change) })));
}

/** Doubts that the rest of the post excuses become narration. It is done once, so that no answer settles another question. */
export function withoutExcused(layers: readonly Layer[], saysToday: boolean): Layer[] {
  const plan = planOf(layers.map(findingsIn), () => {});
  const acts = findingsIn(layers.flat()).filter(isAct);
  const full = isWholeDay(plan);
  const isListed = layers
    .flat()
    .some(({ findings }) => [...plan.day.slots.values()].every((act) => findings.includes(act)));
  const pinned = full && (plan.day.pinned || isListed);
  const excusesOf = ({ whens }: Finding): Record<Excuse, boolean> => ({
    'full-day': full,
    'pinned-day': pinned,
    'day-at-home': full && plan.day.pinned && plan.sheet.leg === undefined,
    'own-voice': acts.some(({ firstPerson }) => firstPerson),
    'today-given': full || (saysToday && acts.length > 0),
    'time-filled': full || slotsOf(whens).every((slot) => plan.day.slots.has(slot)),
  });
  return rewritten(layers, (finding) => {
    const isExcused = finding.kind === 'doubt' && finding.unless?.some((excuse) => excusesOf(finding)[excuse]);
    return [isExcused ? { ...finding, kind: 'narration' } : finding];
  });
}
