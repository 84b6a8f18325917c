import { createLexer, type createTokenOfType } from '@bbob/parser';

/** Words of a post that are not plainly the author's orders or story. */
export interface Part {
  /** A `quotation` has no sure end, and what is `wrapped` stood in a tag that the reader does not know. */
  readonly role: 'aside' | 'revision' | 'quotation' | 'signature' | 'wrapped';
  readonly text: string;
}

export interface PlainPost {
  /** The author's own words. Each line keeps its list marker. */
  readonly text: string;
  readonly parts: readonly Part[];
}

interface Tag {
  readonly name: string;
  readonly closes: boolean;
  readonly start: number;
  readonly end: number;
  /** Where its closing tag is, among the post's tags. */
  partner?: number;
}

type Token = ReturnType<typeof createTokenOfType>;

const ENTITIES: Readonly<Record<string, string>> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"' };

/** What each tag does to the words in it. HTML has only these; any other BBCode tag is `unknown`. */
const TAGS = {
  quote: /^(?:quote|blockquote|цитата)$/,
  struck: /^(?:s|strike|del)$/,
  /** Pictures, files, dice, and the masks that stand in for a profile. */
  furniture:
    /^(?:img|attach(?:ment)?|media|video|audio|youtube|dice|roll|nick?|status|sta|icon|ava|sign|sgn|lz|fld\d+)$/,
  aside: /^(?:off|offtop(?:ic)?|ooc|ot|офф)$/,
  spoiler: /^(?:i?spoiler|hide|details|спойлер)$/,
  item: /^(?:\*|li)$/,
  cell: /^t[dh]$/,
  block: /^(?:br|p|div|hr|tr|ul|ol|list|code|table|h[1-6]|heading|justify|center|left|right|align|indent)$/,
  inline: /^(?:b|i|u|em|strong|span|a|color|colour|size|font|url|sub|sup|user|mention|abbr|mark|highlight)$/,
} as const;

function kindOf({ name }: Tag): keyof typeof TAGS | 'unknown' {
  return (Object.keys(TAGS) as (keyof typeof TAGS)[]).find((kind) => TAGS[kind].test(name)) ?? 'unknown';
}

function tagsBetween(text: string, openTag: string, closeTag: string): Tag[] {
  const tokens = createLexer(text, { openTag, closeTag }).tokenize() as Token[];
  return tokens.flatMap((token) => {
    const [start, end] = [token.getStart(), token.getEnd()];
    // phpBB adds an id to each name, and «[2 дров]» is no tag at all.
    const [, slash, name] =
      /^(\/?)(\*|[a-z][a-z\d]*|цитата|спойлер|офф)(?::\w+| .*|\/)?$/i.exec(token.getValue()) ?? [];
    if (!token.isTag() || !name || text.slice(start, end).includes('\n')) return [];
    const tag = { name: name.toLowerCase(), closes: slash === '/', start, end };
    const isWords = openTag === '<' || token.getValue().includes(' ');
    return isWords && kindOf(tag) === 'unknown' ? [] : tag;
  });
}

/** Tags are paired by name here: the parser's own tree lets any closing tag end a quotation. */
function tagsOf(text: string): Tag[] {
  const tags = [...tagsBetween(text, '[', ']'), ...tagsBetween(text, '<', '>')]
    .sort((one, other) => one.start - other.start)
    .filter((tag, at, all) => tag.start >= (all[at - 1]?.end ?? 0));
  const open = new Map<string, Tag[]>();
  for (const [at, tag] of tags.entries()) {
    const waiting = open.get(tag.name) ?? [];
    open.set(tag.name, waiting);
    const opening = tag.closes ? waiting.pop() : undefined;
    if (opening) opening.partner = at;
    else if (!tag.closes) waiting.push(tag);
  }
  return tags;
}

/** The stretches of a text that stand between quotation tags. */
export function quotedRanges(text: string): (readonly [start: number, end: number])[] {
  const tags = tagsOf(text);
  return tags.flatMap((tag) =>
    kindOf(tag) === 'quote' && tag.partner ? [[tag.start, tags[tag.partner]?.end ?? tag.end] as const] : [],
  );
}

/** A spoiler marks the orders, unless its title says that it holds something else. */
function spoilerOpening(tag: string): string {
  const title = /[= ]["']?(?:title=["']?)?([^"'\]>]+)/.exec(tag)?.[1]?.trim() ?? '';
  if (title === '' || /заявк|действи|приказ|ход|order|action/i.test(title)) return '\n\nЗаявка:\n';
  if (/офф|оос|ooc|off/i.test(title)) return '\n\nофф:\n';
  return /инвент|снаряж|вещи|состоян|лист|анкет|invent|status|sheet|gear/i.test(title) ? '\n\nИнвентарь:\n' : '\n';
}

function withoutTags(post: string): PlainPost {
  const tags = tagsOf(post);
  const parts: Part[] = [];
  const inside = (from: number, to?: number): string =>
    tags
      .filter(({ start, end }) => start >= from && end <= (to ?? post.length))
      .reduceRight(
        (text, { start, end }) => `${text.slice(0, start - from)} ${text.slice(end - from)}`,
        post.slice(from, to),
      );
  let [text, from] = ['', 0];
  for (const tag of tags) {
    if (tag.start < from) continue;
    const kind = kindOf(tag);
    const closing = tags[tag.partner ?? -1];
    text += post.slice(from, tag.start);
    from = tag.end;
    if ((kind === 'quote' || kind === 'struck') && !closing) {
      // Nobody can tell what an unpaired tag covers, so all that it may cover is asked about.
      parts.push({ role: 'quotation', text: tag.closes ? text : inside(tag.end) });
      if (!tag.closes) return { text, parts };
      text = '';
    } else if (closing && ['quote', 'struck', 'furniture', 'aside', 'unknown'].includes(kind)) {
      if (kind === 'aside' || kind === 'unknown')
        parts.push({ role: kind === 'aside' ? kind : 'wrapped', text: inside(tag.end, closing.start) });
      text += kind === 'quote' ? '\n\n' : ' ';
      from = closing.end;
    } else if (kind === 'spoiler') text += tag.closes ? '\n\n' : spoilerOpening(post.slice(tag.start, tag.end));
    else if (kind === 'item' && !tag.closes) text += '\n• ';
    else if (kind === 'cell' && tag.closes) text += ' | ';
    else if (kind === 'block') text += '\n';
  }
  return { text: text + post.slice(from), parts };
}

function withoutMarkdown(text: string): string {
  return text
    .replace(/^ *>>>[\s\S]*/m, '')
    .replace(/^ *>.*$/gm, '')
    .replace(/~~[\s\S]*?~~|(?<![^\s:])~\p{L}[^~\n]{0,200}~/gu, ' ')
    .replace(/https?:\/\/\S+/g, ' ')
    .replace(/^ *(?:_{8,}|-{20}|--) *$/gm, SIGNATURE_RULE)
    .replace(/^ *(?:```.*|[-*_=|: ]{3,})$/gm, '')
    .replace(/^ *#{1,6} /gm, '')
    .replace(/^ *(I{1,3})[.)] /gm, (_whole, ones: string) => `${ones.length}) `)
    .replace(/^ *[-*+•·▪●◦‣] +(?:\[[xх]\] +)?/gim, '• ')
    .replace(/(?<=[\p{L} ])\*(?=\d+(?![\d.):]))/gu, '×')
    .replace(/[*`]|\|\||(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu, '')
    .replace(/ +/g, ' ');
}

/** Stands for the line under which forums print a signature. */
export const SIGNATURE_RULE = '⸻';

/** A post without its BBCode, Markdown or HTML, and without what it quotes or strikes out. */
export function plainPost(post: string): PlainPost {
  const even = post
    .replace(/&(nbsp|amp|lt|gt|quot);/g, (whole, name: string) => ENTITIES[name] ?? whole)
    .replace(/(\d)\ufe0f?\u20e3/g, '$1) ')
    .replace(/[\u2028\u2029]/g, '\n')
    .replace(/(?:[^\n][\u0335\u0336])+/g, ' ')
    .replace(/\p{Cf}|\p{Mn}/gu, '')
    // Questions quote the post on a terminal, where a control character would act.
    .replace(/(?!\s)\p{Cc}(?:\[[\d;]*m)?/gu, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/!?\[([^[\]\n]{0,200})\]\((?:https?:|\/)[^)\s]{0,500}\)/g, '$1');
  const { text, parts } = withoutTags(even);
  const [own = '', ...struck] = withoutMarkdown(text).split('~~');
  return {
    text: own,
    parts: [
      ...parts.map((part) => ({ ...part, text: withoutMarkdown(part.text).trim() })),
      ...struck.map((words): Part => ({ role: 'quotation', text: words.trim() })),
    ],
  };
}
