import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { doubt, type Finding, findingsIn, found, isOrder, type Passage, untimed } from '../model/findings.ts';
import type { Scene } from '../model/types.ts';
import { all, has, only, type Term } from '../words/terms.ts';
import { type Frame, PLAIN_FRAME } from './frame.ts';
import { type Line, linesOf } from './lines.ts';
import { type Page, readSentence } from './sentence.ts';

/** An Action in one's own words is made of its quote, so this is as long as that may be. */
const LONGEST_QUOTE = LIMITS.prose - 2;
/** In words and marks. Each is weighed against its neighbours, so the work grows faster than the sentence. */
const LONGEST_SENTENCE = 100;
const MARKS = ['stop', 'comma', 'colon'] as const;

/** The titles that mark what stands under them as the orders. */
const ORDERS_TITLE = /заявк|приказ|действия|план|распорядок|order|actions|plan/;

/** Words of a post as a question quotes them. */
export function quoteOf(typed: string): string {
  const words = typed
    .replace(/\s+/g, ' ')
    .replace(/[.,;: ]+$/, '')
    .trim();
  const closed = /\([^)]*$/.test(words) ? `${words})` : words;
  return closed.length > LONGEST_QUOTE ? `${closed.slice(0, LONGEST_QUOTE)}…` : closed;
}

function isHeading(terms: readonly Term[]): boolean {
  const names = all(terms, 'unknown');
  const rest = terms.filter(({ kind }) => kind !== 'unknown');
  return (
    has(terms, 'heading', 'person') &&
    names.length <= 2 &&
    names.every(({ capital }) => capital) &&
    all(terms, 'person').every(({ role }) => role === 'author') &&
    only(rest, 'heading', 'person', 'filler', 'preposition', 'today', 'count', 'but', 'remark', ...MARKS)
  );
}

/** «Заявка Ивы, день 3:» and «Ива:» come before the orders and are none of them. */
function withoutTitle(sentence: readonly Term[], opensOrders: boolean, scene: Scene): readonly Term[] {
  const [first, second] = sentence;
  const isName = first?.kind === 'unknown' && first.capital && scene.author === undefined;
  if (opensOrders && isName && second?.text === ':') return sentence.slice(2);
  if (isHeading(sentence)) return [];
  const end = sentence.findLastIndex((term, at) => term.kind === 'colon' && isHeading(sentence.slice(0, at)));
  return sentence.slice(end + 1);
}

/** «Утро: …» or «Утро.», as against «Утром я…» */
function isLabel(sentence: readonly Term[]): boolean {
  const rest = sentence.slice(sentence.findIndex((term) => !has([term], 'when', 'and', 'comma', 'or')));
  return sentence[0]?.kind === 'when' && (only(sentence, 'when', 'and', ...MARKS) || rest[0]?.kind === 'colon');
}

/** A label, a number or a bullet promises an order. */
interface Promised {
  readonly at: number;
  readonly terms: readonly Term[];
  readonly rank: number | undefined;
}

class PostReader {
  readonly passages: Passage[] = [];
  private readonly page: Page;
  /** Set by a line that is only a heading, such as «Поселенцы:» or «Вчера:», and kept until a blank line. */
  private section: Frame = PLAIN_FRAME;
  private sectionStart = 0;
  /** A word and a colon at the very top would be the author's name, since Actions follow. */
  private readonly signed: boolean;
  private last: Frame['last'];
  private promised: Promised | undefined;
  /** Where the passages under «Заявка:» begin. They last until a blank line after them. */
  private titledFrom: number | undefined;

  constructor(page: Page, signed: boolean) {
    this.page = page;
    this.signed = signed;
  }

  read(line: Line, index: number): void {
    const terms = line.sentences.flat();
    if (terms.length === 0 && line.rank === undefined) {
      if (this.passages.length > this.sectionStart) this.section = PLAIN_FRAME;
      const titled = this.passages.slice(this.titledFrom ?? this.passages.length);
      if (titled.some(({ untold }) => !untold)) this.titledFrom = undefined;
      return;
    }
    const isSettlersOver = this.section.doer.who === 'settlers' && isLabel(terms);
    const isStockOver =
      this.section.about === 'stock' && (isLabel(terms) || (line.rank !== undefined && has(terms, 'deed')));
    if (isSettlersOver || isStockOver || has(terms.slice(0, 2), 'heading', 'today')) this.section = PLAIN_FRAME;
    if (line.rank !== undefined || (line.bullet && !this.awaits())) this.promise(terms, line.rank);
    const { section } = this;
    const hands =
      section.doer.who === 'settlers' && section.doer.hands !== 1
        ? { doer: { ...section.doer, hands: line.rank !== undefined || line.bullet ? 1 : undefined } }
        : {};
    const start: Frame = {
      ...section,
      ...hands,
      ...(this.last && { last: this.last }),
      rank: line.rank ?? section.rank,
      ...(line.spoken && { about: 'hearsay' }),
    };
    const end = this.readSentences(line, start, index);
    this.last = end.last;
    const ordered = this.passages
      .filter((passage) => passage.line === index)
      .some(({ findings }) => findings.some(isOrder));
    if (
      !ordered &&
      (terms.length === 0 ||
        terms.at(-1)?.text === ':' ||
        only(terms, 'when', 'yesterday', 'tomorrow', 'stock', 'settlers', 'settler', 'and', ...MARKS))
    ) {
      this.section = end;
      this.sectionStart = this.passages.length;
    } else if (line.rank !== undefined || isLabel(terms)) this.section = { ...section, whens: [], rank: undefined };
  }

  /** Asks about a label or an item under which nothing was found. */
  settle(): void {
    const { promised } = this;
    if (promised && this.awaits() && !only(promised.terms, 'when', 'nothing', ...MARKS)) {
      const { at, terms, rank } = promised;
      const item = this.passages.slice(at).filter(({ line }) => line === this.passages[at]?.line);
      const readings = found(findingsIn(item), 'doubt').flatMap((each) => each.readings ?? []);
      const whens = isLabel(terms) ? all(terms, 'when').map(({ when }) => when) : [];
      const quote = this.page.quote(terms);
      const findings = untimed([{ kind: 'doubt', code: 'not-understood', readings }], quote).map((each) => ({
        ...each,
        whens,
        rank,
      }));
      this.passages.splice(at, item.length, {
        line: item[0]?.line ?? -1,
        text: quote,
        findings,
        untold: false,
        mark: item[0]?.mark,
      });
    }
    this.promised = undefined;
  }

  private awaits(): boolean {
    const isAnswer = (finding: Finding): boolean =>
      finding.kind !== 'narration' && !(finding.kind === 'doubt' && finding.unless?.length);
    return (
      this.promised !== undefined &&
      !this.passages.slice(this.promised.at).some(({ findings }) => findings.some(isAnswer))
    );
  }

  private promise(terms: readonly Term[], rank: number | undefined): void {
    if (this.promised?.at !== this.passages.length) this.settle();
    // «Запасы: …» lists things, but «прячу запасы» does something with them.
    const isStock = terms.find((term) => !has([term], 'when', 'filler', ...MARKS))?.kind === 'stock';
    if (this.section.about === 'today' && !isStock && !has(terms, 'yesterday', 'tomorrow'))
      this.promised = { at: this.passages.length, terms, rank };
  }

  private readSentences(line: Line, start: Frame, index: number): Frame {
    const timesIn = (terms: readonly Term[]): number => all(terms, 'when').length;
    let frame = start;
    let labelled = start.whens.length > 0;
    let leavesOpen = false;
    const timesInLine = timesIn(line.sentences.flat());
    for (const [at, whole] of line.sentences.entries()) {
      const text = this.page.text.slice(whole[0]?.start, whole.at(-1)?.end);
      if (whole.length > LONGEST_SENTENCE) {
        const findings = untimed(doubt('long-sentence'), this.page.quote(whole));
        this.passages.push({ line: index, text, findings, untold: false });
        continue;
      }
      const sentence = withoutTitle(whole, this.signed && this.passages.length === 0, this.page.scene);
      const title = all(whole.slice(0, whole.length - sentence.length), 'heading');
      if (title.some((term) => ORDERS_TITLE.test(term.text))) this.titledFrom = this.passages.length;
      if (isLabel(sentence)) {
        const until = line.sentences.findIndex((later, place) => place > at && isLabel(later));
        this.promise([sentence, ...line.sentences.slice(at + 1, until < 0 ? undefined : until)].flat(), line.rank);
        labelled = true;
      } else if (has(sentence, 'when')) labelled = false;
      const next: Frame = {
        ...frame,
        doer: frame.doer.who === 'author' ? frame.doer : start.doer,
        about: start.about === 'today' && leavesOpen ? 'unclear' : start.about,
        ...(!labelled && { whens: [], filled: false }),
      };
      const manyTimes = timesIn(sentence) > 1 || (timesIn(sentence) === 0 && timesInLine > 1);
      const read = readSentence(sentence, next, this.page, manyTimes);
      frame = read.frame;
      // After «Завтра на север.» or «Вчера: охота.», the line's next sentence may be of that day too.
      const listsYesterday = frame.about === 'yesterday' && has(sentence, 'colon');
      leavesOpen = frame.about === 'tomorrow' || frame.about === 'unclear' || listsYesterday;
      this.passages.push({
        line: index,
        text,
        findings: read.findings,
        untold: sentence.length === 0 || only(sentence, 'when', 'settlers', 'settler', 'today', ...MARKS),
        mark:
          this.titledFrom !== undefined
            ? 'title'
            : labelled || line.bullet || start.rank !== undefined
              ? 'list'
              : undefined,
      });
    }
    return frame;
  }
}

/** A post's sentences, each with what was found in it. */
export function passagesOf(text: string, terms: readonly Term[], scene: Scene): Passage[] {
  const reader = new PostReader(
    { scene, text, quote: (words) => quoteOf(text.slice(words[0]?.start, words.at(-1)?.end)) },
    terms.slice(2).find((term) => has([term], 'deed', 'when', 'thing'))?.kind !== 'thing',
  );
  for (const [index, line] of linesOf(terms).entries()) reader.read(line, index);
  reader.settle();
  return reader.passages;
}
