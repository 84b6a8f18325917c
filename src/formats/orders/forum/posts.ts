import type { Named } from '../model/types.ts';
import { spellings } from '../words/glossary.ts';
import { hasOrderWords } from '../words/terms.ts';
import { folded } from '../words/tokens.ts';
import { isFurniture, isHeaderLine, opensQuotation, STAMP } from './furniture.ts';
import { plainPost, quotedRanges } from './markup.ts';

export interface Post {
  /** As the forum printed it; blank for words that stand under no name. */
  readonly name: string;
  /** The wanderer who goes by that name. */
  readonly author: string | undefined;
  readonly text: string;
}

interface Row {
  readonly raw: string;
  /** Without markup. A row within a quotation has none, so that it can open no post. */
  readonly bare: string;
  readonly blank: boolean;
}

interface Header {
  readonly name: string;
  /** What follows «Имя:» on the same line. */
  readonly rest?: string;
}

/** How many lines a name, a rank and a title may take above a profile's counters. */
const LABELS = 3;
/** How many posts back a copied quotation is looked for: a page of a forum. */
const QUOTED_BACK = 30;
const BYLINE = /^(?:автор:|сообщение(?: от)?|(?:post(?:ed)? )?by|от:|from:) /i;

function keyOf(name: string): string {
  return folded(name.replace(/[^\p{L}\d]/gu, ''));
}

function rowsOf(thread: string): Row[] {
  const quoted = new Uint8Array(thread.length);
  let covered = 0;
  for (const [from, to] of quotedRanges(thread)) {
    quoted.fill(1, Math.max(from + 1, covered), to);
    covered = Math.max(covered, to);
  }
  let offset = 0;
  return thread.split('\n').map((raw) => {
    const start = offset;
    offset += raw.length + 1;
    const isQuoted = quoted[start] === 1;
    const bare = isQuoted || raw.length > 300 ? '' : plainPost(raw).text.replace(/\s+/g, ' ').trim();
    return { raw, bare, blank: raw.trim() === '' };
  });
}

/** Short enough to be a name or a rank, and no sentence or item of a list. */
function isLabel(line: string): boolean {
  return (
    /^[\p{L}@][^,:;!?]{0,39}$/u.test(line) && !/[.…]$/.test(line) && line.split(' ').length <= 3 && !isFurniture(line)
  );
}

function nameIn(line: string): string {
  return line
    .replace(STAMP, '')
    .replace(/[#№]\d+/g, '')
    .replace(/^[\s[\]()»«—–|·,@-]+|[\s[\]()»«—–|·,:-]+$/g, '')
    .replace(BYLINE, '');
}

/** A copied quotation has lost its tags, but its lines are those of an earlier post. */
function withoutCopied(rows: readonly Row[], earlier: readonly (readonly Row[])[]): Row[] {
  const kept: Row[] = [];
  for (let at = 0, row = rows[0]; row; row = rows[++at]) {
    const endIn = (source: readonly Row[]): number => {
      let [end, from] = [at, 0];
      for (let next = at + 1, line = rows[next]; line; line = rows[++next]) {
        const { bare, blank } = line;
        if (blank) continue;
        from = source.findIndex((each, place) => place >= from && bare !== '' && each.bare === bare) + 1;
        if (from === 0) break;
        end = next;
      }
      return end;
    };
    const end = opensQuotation(row.bare) ? Math.max(at, ...earlier.map(endIn)) : at;
    if (end === at) kept.push(row);
    at = end;
  }
  return kept;
}

class Splitter {
  private readonly posts: { name: string; rows: Row[]; headed: boolean }[] = [];
  private readonly rows: readonly Row[];
  private readonly authors: ReadonlyMap<string, string>;
  /** A forum gives each name a line of its own, and there «Имя: …» is only speech. */
  private readonly isChat: boolean;

  constructor(thread: string, authors: ReadonlyMap<string, string>, chats: boolean) {
    this.rows = rowsOf(thread);
    this.authors = authors;
    this.isChat = chats && !this.rows.some(({ bare }) => isHeaderLine(bare));
  }

  split(): Post[] {
    this.open('');
    for (const [at, row] of this.rows.entries()) {
      const header = this.headerIn(row);
      if (header) this.open(header.name, header.rest, STAMP.test(row.bare));
      else if (isHeaderLine(row.bare)) this.readProfile(at);
      else this.posts.at(-1)?.rows.push(row);
    }
    return this.posts
      .map(({ name, rows }, at) => ({
        name,
        author: this.authors.get(keyOf(name)),
        text: withoutCopied(
          rows,
          this.posts.slice(Math.max(0, at - QUOTED_BACK), at).map((post) => post.rows),
        )
          .map(({ raw }) => raw)
          .join('\n')
          .trim(),
      }))
      .filter(({ text }) => text !== '');
  }

  private open(name: string, rest: string = '', headed: boolean = false): void {
    this.posts.push({ name, rows: rest ? [{ raw: rest, bare: rest, blank: false }] : [], headed });
  }

  private headerIn({ raw, bare }: Row): Header | undefined {
    if (isFurniture(bare) || opensQuotation(bare)) return undefined;
    const name = nameIn(bare);
    const isKnown = (words: string): boolean => this.authors.has(keyOf(words));
    // «Подъём в 6:00» has a time, but no date before it.
    const isStamped = /.{4} \d\d?:\d\d/.test(STAMP.exec(bare)?.[0] ?? '');
    const speaks = bare.endsWith(':') && !isStamped;
    if (isKnown(name) && !/[.!?…]$/.test(bare) && (this.isChat || !speaks)) return { name };
    if (isLabel(name) && !/^(?:заявка|orders|день \d|day \d)/i.test(name) && (isStamped || /^автор: /i.test(bare)))
      return { name };
    const [, before = '', rest = ''] =
      /^((?:\[[^\]]*\d:\d\d[^\]]*\] )?[^:]{1,80}):(?:\[\/b\]|\*\*)?(.*)$/.exec(raw.trim()) ?? [];
    const speaker = nameIn(plainPost(before).text.trim());
    const opens = before.startsWith('[') && STAMP.test(before) ? isLabel(speaker) : this.isChat && isKnown(speaker);
    return opens ? { name: speaker, rest } : undefined;
  }

  /** Counters and a date belong to the name above them. Under a name that nobody has, they open a stranger's post. */
  private readProfile(at: number): void {
    const post = this.posts.at(-1);
    if (!post) return;
    const { rows } = post;
    const end = rows.findLastIndex(({ blank }) => !blank) + 1;
    const start = rows.slice(0, end).findLastIndex(({ bare }) => !isLabel(bare) || hasOrderWords(bare)) + 1;
    const labels = rows.slice(Math.max(start, end - LABELS), end);
    const isOwn = rows.slice(0, end - labels.length).every(({ blank, bare }) => blank || isFurniture(bare));
    const isApart = post.headed && (end < rows.length || rows.some(({ blank }) => blank));
    const ahead = this.rows.slice(at + 1, at + 1 + LABELS).find(({ blank, bare }) => !blank && !isFurniture(bare));
    if (isOwn && (labels.length === 0 || (post.name !== '' && !isApart))) {
      rows.length = 0;
      post.headed = true;
    } else if (!(ahead && this.headerIn(ahead) && !this.rows[at + 1]?.blank)) {
      // A lone date under a paragraph may be the end of this post as well as the start of another.
      if (labels.length === 0 && !isHeaderLine(this.rows[at + 1]?.bare ?? '')) return;
      // Words that are all of a post are not the name over the next.
      const named = isOwn && post.name !== '' ? labels.slice(1) : labels;
      rows.length = end - named.length;
      this.open(named[0]?.bare ?? '', '', true);
    }
  }
}

/** A thread's posts in their order. With `chats`, a line that begins «Имя:» opens a post too. */
export function postsOf(thread: string, wanderers: readonly Named[], chats: boolean): Post[] {
  const keyed = (names: (wanderer: Named) => readonly string[]): [string, string][] =>
    wanderers.flatMap((wanderer) => names(wanderer).map((name): [string, string] => [keyOf(name), wanderer.id]));
  const authors = new Map([...keyed(({ aliases = [] }) => aliases), ...keyed(({ name }) => spellings(name))]);
  authors.delete('');
  return new Splitter(thread, authors, chats).split();
}
