import { SLOTS } from '../../../wastes/model/orders.ts';
import { type Finding, findingsIn, isAct, isOrder, type Passage } from '../model/findings.ts';
import type { QuestionCode } from '../model/types.ts';
import { slotsOf } from '../sheet/day.ts';
import { isWholeDay, type Plan, planOf } from '../sheet/plan.ts';

/** Doubts about an order that was plainly meant, or one that takes the orders back. */
const MEANT: readonly QuestionCode[] = ['correction', 'how-much', 'which-food', 'not-on-sheet', 'whom'];

interface Setting {
  /** Of the marked orders alone. */
  readonly plan: Plan;
  /** The post has «Заявка:», and not only a list. */
  readonly titled: boolean;
  readonly follows: boolean;
  /** Its line holds orders and nothing else. */
  readonly clean: boolean;
}

/** Whether the post marks its orders: by a title over any, or by a list of a whole day's. */
export function marksOrders(passages: readonly Passage[]): boolean {
  const under = (mark: Passage['mark']): Finding[] =>
    findingsIn(passages.filter((passage) => passage.mark === mark)).filter(
      (finding) => isAct(finding) || (finding.kind === 'doubt' && !finding.unless?.length),
    );
  return under('title').length > 0 || under('list').length >= SLOTS.length;
}

function inProse(finding: Finding, { plan, titled, follows, clean }: Setting): Finding {
  const told: Finding = { ...finding, kind: 'narration' };
  const isWhole = isWholeDay(plan);
  const isWanted = !isWhole && slotsOf(finding.whens).some((slot) => !plan.day.slots.has(slot));
  if (isWanted || finding.kind === 'narration') return finding;
  if (finding.kind === 'denial') return follows ? finding : told;
  if (finding.kind === 'doubt') {
    const isCondition = finding.code === 'condition' && (follows ? !finding.unless?.length : finding.readings?.length);
    const namesSupply = finding.readings?.some((orders) =>
      orders.some(({ kind }) => kind === 'meal' || kind === 'fire'),
    );
    const isMeant = MEANT.includes(finding.code) || namesSupply || /\d/.test(finding.quote);
    return finding.covert || isCondition || (follows && isMeant) ? finding : told;
  }
  if (isAct(finding)) return follows && (clean || !isWhole) ? finding : told;
  if (clean || !titled) return finding;
  // A sip of water is colour. A number, a medicine or a gift is likelier an order that strayed from the rest.
  const isColour =
    finding.kind === 'usual' || (finding.kind === 'meal' && finding.supply !== 'medicine' && finding.count === 1);
  return isColour ? told : { ...finding, kind: 'doubt', code: 'not-understood', readings: [[finding]] };
}

/** Where a post marks its orders, the prose around them is narration. */
export function withProse(passages: readonly Passage[]): readonly Passage[] {
  if (!marksOrders(passages)) return passages;
  const marked = passages.filter(({ mark }) => mark);
  const plan = planOf([findingsIn(marked)], () => {});
  const titled = marked.some(({ mark }) => mark === 'title');
  const first = passages.findIndex(({ mark }) => mark);
  return passages.map((passage, at) => {
    if (passage.mark) return passage;
    const line = passages.filter((other) => other.line === passage.line && !other.untold);
    const clean = line.every(({ findings }) => findings.length > 0 && findings.every(isOrder));
    const setting = { plan, titled, follows: at > first, clean };
    return { ...passage, findings: passage.findings.map((finding) => inProse(finding, setting)) };
  });
}
