import type { Part } from '../forum/markup.ts';
import { partsOf, withoutLabel } from '../forum/parts.ts';
import {
  type Finding,
  findingsIn,
  found,
  isAct,
  isOrder,
  type Layer,
  type Passage,
  untimed,
} from '../model/findings.ts';
import type { QuestionCode, Scene } from '../model/types.ts';
import { passagesOf, quoteOf } from '../sentences/post.ts';
import { retold } from '../sentences/retold.ts';
import { isWholeDay, planOf } from '../sheet/plan.ts';
import { all, has, termsOf } from '../words/terms.ts';
import { marksOrders, withProse } from './prose.ts';

/** All that one post says. */
export interface Said {
  readonly layers: readonly Layer[];
  readonly asides: readonly string[];
  readonly saysToday: boolean;
}

/** These take the orders back by themselves. Other words of correction, such as «ошибка», need an order beside them. */
const TAKES_BACK =
  /^(?:отмен|отбой|передум|перепут|переигр|не счит|наоборот|местами|cancel|ignore|disregard|scratch|swap|change)/;
const ADDS = /(?<!\p{L})(?:ещ[её]|тоже|также|more|also|another)(?!\p{L})/iu;

export function givesWholeDay(layers: readonly Layer[]): boolean {
  return isWholeDay(planOf(layers.map(findingsIn), () => {}));
}

function acts(passages: readonly Passage[]): boolean {
  return findingsIn(passages).some(isAct);
}

/** A story in the third person or the past tense is the orders when there are no others, and it tells a whole day. */
function bodyOf(text: string, scene: Scene): Layer {
  const terms = termsOf(text, scene);
  const plain = passagesOf(text, terms, scene);
  const story = acts(plain) ? undefined : retold(terms, scene);
  const told = story ? passagesOf(text, story.terms, scene) : [];
  const walks = found(findingsIn(told), 'leg').length > 0;
  return withProse(givesWholeDay([told]) && (story?.certain || !walks) ? told : plain);
}

/** A question about words that are no order as they stand. It offers the orders that they hold. */
export function foreignPassage(text: string, code: QuestionCode, passages: readonly Passage[] = []): Passage {
  const findings = findingsIn(passages);
  const readings = [findings.filter(isOrder), ...found(findings, 'doubt').flatMap((doubt) => doubt.readings ?? [])];
  const doubt = { kind: 'doubt', code, foreign: true, readings: readings.filter(({ length }) => length > 0) } as const;
  return { line: -1, text, untold: true, findings: untimed([doubt], quoteOf(text)) };
}

function bearsOnOrders({ text, findings }: Passage, scene: Scene): boolean {
  const terms = termsOf(text, scene);
  const corrections = all(terms, 'correction');
  if (corrections.some((word) => TAKES_BACK.test(word.text))) return true;
  if (corrections.length > 0 && has(terms, 'deed', 'direction', 'diagonal', 'when', 'thing', 'count')) return true;
  if (has(terms, 'tomorrow', 'yesterday') || text.includes('?')) return false;
  const isPresent = all(terms, 'deed').some(
    ({ form, deed }) => form !== 'past' && !/^(?:go|busy|craft|take|feed)$/.test(deed),
  );
  return isPresent || has(terms, 'direction', 'diagonal') || findings.some(isOrder);
}

/** An aside orders nothing, but one that may change the orders is asked about. */
function questioned(text: string, scene: Scene): Passage[] {
  const passages = passagesOf(text, termsOf(text, scene), scene);
  return passages.some((passage) => bearsOnOrders(passage, scene))
    ? [foreignPassage(text, 'correction', passages)]
    : [];
}

/** «UPD: днём отдых» is laid over the orders. Its own «нет, стоп» says no more than its label does. */
function revisionOf(text: string, scene: Scene): Layer {
  const passages = bodyOf(withoutLabel(text), scene);
  const findings = findingsIn(passages);
  const orders = findings.some((finding) => isOrder(finding) || (finding.kind === 'doubt' && finding.whens.length > 0));
  if (!orders) return questioned(text, scene);
  const isBare = (finding: Finding): boolean =>
    finding.kind === 'doubt' && finding.code === 'correction' && !finding.readings?.length;
  return passages.map((passage) => ({
    ...passage,
    untold: passage.untold || passage.line === passages[0]?.line,
    findings: passage.findings.filter((finding) => !isBare(finding)),
  }));
}

/** «Ещё одну воду» may be on top of what was ordered before, or in its place. */
export function amending(layer: Layer): Layer {
  const checked = (finding: Finding): Finding =>
    finding.kind === 'meal' && finding.supply !== 'medicine' && ADDS.test(finding.quote)
      ? { ...finding, kind: 'doubt', code: 'how-much', readings: [[finding]] }
      : finding;
  return layer.map((passage) => ({ ...passage, findings: passage.findings.map(checked) }));
}

function quotationOf(text: string, scene: Scene): Passage[] {
  return text.split('\n').flatMap((line) => {
    const passages = passagesOf(line, termsOf(line, scene), scene);
    const matters = (finding: Finding): boolean =>
      isOrder(finding) || (finding.kind === 'doubt' && !finding.unless?.length);
    return findingsIn(passages).some(matters) ? foreignPassage(line, 'whose-order', passages) : [];
  });
}

/** A rule across a post, or a strange tag, may set off the orders themselves. It does if there are none without it. */
function withMisplaced(text: string, parts: readonly Part[], scene: Scene): { body: Layer; rest: readonly Part[] } {
  const body = bodyOf(text, scene);
  const signatures = parts.filter(({ role }) => role === 'signature');
  const textOf = (some: readonly Part[]): string => some.map((part) => part.text).join('\n\n');
  const isMarkedBelow = signatures.length > 0 && !marksOrders(body) && marksOrders(bodyOf(textOf(signatures), scene));
  if (acts(body) && !isMarkedBelow) return { body, rest: parts };
  // If the orders stand between two rules, the last is still a signature.
  const above = signatures.slice(0, -1);
  const below = acts(bodyOf(textOf(above), scene)) ? above : signatures;
  const joined = [...(acts(body) ? [] : parts.filter(({ role }) => role === 'wrapped')), ...below];
  if (joined.length === 0) return { body, rest: parts };
  return { body: bodyOf(`${text}\n\n${textOf(joined)}`, scene), rest: parts.filter((part) => !joined.includes(part)) };
}

export function saidIn(post: string, scene: Scene): Said {
  const { text, parts } = partsOf(post);
  const { body, rest } = withMisplaced(text, parts, scene);
  const textsOf = (role: Part['role']): string[] => rest.flatMap((part) => (part.role === role ? part.text : []));
  const revisions = textsOf('revision').map((words) => amending(revisionOf(words, scene)));
  const unsure = givesWholeDay([body, ...revisions]) ? [] : textsOf('wrapped');
  const doubts = [
    ...[...textsOf('aside'), ...unsure].flatMap((words) => questioned(words, scene)),
    ...textsOf('quotation').flatMap((words) => quotationOf(words, scene)),
  ];
  return {
    layers: [body, ...revisions, doubts],
    asides: textsOf('aside'),
    saysToday: has(termsOf(text, scene), 'today'),
  };
}
