import { ok, type Result, refuse } from '../../dice/result.ts';
import { SLOTS } from '../../wastes/model/orders.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import type { WastesView } from '../../wastes/view/types.ts';
import type { DecodeCode } from '../decode.ts';
import { plainText } from '../plain-text.ts';
import { plainPost } from './forum/markup.ts';
import { type Excuse, type Finding, found, isOrder } from './model/findings.ts';
import type { Question, QuestionCode, Reading, Scene } from './model/types.ts';
import { type Passage, passagesOf } from './sentences/post.ts';
import { type Ask, slotsOf } from './sheet/day.ts';
import { checkDenials } from './sheet/denials.ts';
import { type Plan, planOf } from './sheet/sheet.ts';

export type OrdersCode = DecodeCode | 'post-too-long';

/** Room for the longest post in any encoding, with its letters decomposed. */
export const MAX_POST_BYTES: number = 64 * 1024;

const RULES: Partial<Record<QuestionCode, string>> = {
  'too-many-actions': 'W3.1',
  'slot-taken': 'W3.1',
  'over-daily-limit': 'W3.5',
  'light-or-feed': 'W5.2',
  'found-otherwise': 'W6.1',
  'what-to-make': 'W6.2',
  'settler-cannot': 'W6.5',
  diagonal: 'W7.1',
  'which-way': 'W7.1',
  'leg-and-actions': 'W7.2',
  'camp-fire-at-night': 'W7.2',
  'how-far': 'W7.4',
  'leg-or-road': 'W7.6',
};

function excusesOf(
  doubt: Finding,
  acts: readonly Finding[],
  { sheet, day }: Plan,
  saysToday: boolean,
): Record<Excuse, boolean> {
  const full = sheet.leg !== undefined || day.slots.size === SLOTS.length;

  return {
    'full-day': full,
    'pinned-day': full && day.pinned,
    'day-at-home': full && day.pinned && sheet.leg === undefined,
    'own-voice': acts.some(({ firstPerson }) => firstPerson),
    'today-given': full || (saysToday && acts.length > 0),
    'time-filled': full || slotsOf(doubt.whens).every((slot) => day.slots.has(slot)),
  };
}

/** A sentence that holds both an order and a story is kept whole, since its halves would not read alone. */
function narrationOf(passages: readonly Passage[], isStory: (finding: Finding) => boolean): string {
  const told = passages.filter(
    ({ heading, findings }) => !heading && (findings.length === 0 || findings.some(isStory)),
  );
  return told
    .map(({ line, text }, at) => (told[at - 1]?.line === line ? ' ' : '\n') + text)
    .join('')
    .trim();
}

/** Reads one wanderer's orders from a post. Whatever could mean two things comes back as a question. */
export function readOrders(post: string, scene: Scene): Result<Reading, OrdersCode> {
  const decoded = plainText(post, MAX_POST_BYTES);
  const isLong = decoded.ok ? decoded.value.length > LIMITS.post : decoded.refusal.code === 'file-too-large';
  if (isLong) return refuse('post-too-long', undefined, { limit: LIMITS.post });
  if (!decoded.ok) return decoded;
  const { text, unpaired } = plainPost(decoded.value);
  const { passages, saysToday } = passagesOf(text, scene);
  const findings = passages.flatMap((passage) => passage.findings);

  const clashes: Question[] = [];
  const question = (code: QuestionCode, quote: string): Question => ({
    code,
    quote,
    ...(RULES[code] && { rule: RULES[code] }),
  });
  const ask: Ask = (code, ...about) => {
    clashes.push(question(code, [...new Set(about.map(({ quote }) => quote))].slice(0, SLOTS.length).join(' … ')));
  };
  const plan = planOf(findings, ask);
  checkDenials(findings, plan, ask);
  const acts = findings.filter(({ kind }) => kind === 'action' || kind === 'leg');
  const isExcused = (finding: Finding): boolean =>
    finding.kind === 'doubt' &&
    (finding.unless ?? []).some((excuse) => excusesOf(finding, acts, plan, saysToday)[excuse]);
  const doubts = found(findings, 'doubt').filter((doubt) => !isExcused(doubt));
  const asked = [
    ...(unpaired ? [question('whose-order', unpaired)] : []),
    ...doubts.map(({ code, quote }) => question(code, quote)),
    ...clashes,
  ];
  if (asked.length === 0 && !findings.some(isOrder)) {
    const [denial] = found(findings, 'denial');
    asked.push(denial ? question('only-denial', denial.quote) : question('no-orders', passages[0]?.text ?? ''));
  }
  return ok({
    sheet: plan.sheet,
    questions: asked.filter(({ quote }, at) => asked.findIndex((other) => other.quote === quote) === at),
    narration: narrationOf(
      passages,
      (finding) => finding.kind === 'narration' || finding.kind === 'denial' || isExcused(finding),
    ),
  });
}

/** All that a wanderer's post may name in a campaign. */
export function sceneOf(view: WastesView, pack: Pack, author: string): Scene {
  return {
    pack,
    author,
    wanderers: view.roster.filter(({ status }) => status === 'admitted'),
    settlers: view.wanderers.find(({ person }) => person.id === author)?.settlers ?? [],
  };
}
