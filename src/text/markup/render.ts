import type { Block } from './blocks.ts';

export type Format = 'bbcode' | 'markdown' | 'plain' | 'telegram';

interface Markup {
  escape(text: string): string;
  bold(text: string): string;
  italic(text: string): string;
  quote(text: string): string;
  grid(text: string): string;
  readonly lineBreak: string;
}

/** It has no width and allows no break, but parts a tag or a mention from its first character. */
const JOINER = '\u2060';

const withoutMentions = (text: string): string => text.replace(/@(?=\S)/g, `@${JOINER}`);
const quoted = (text: string): string => text.replace(/^/gm, '> ');
const same = (text: string): string => text;

/** Discord and CommonMark both drop a backslash before punctuation. */
function escapeMarkdown(text: string): string {
  return withoutMentions(text)
    .replace(/[\\`*_~|[\]<>#]|&(?=#?\w+;)|:(?=\/\/|[\w+-]+:)/g, '\\$&')
    .replace(/^[-+=]/gm, '\\$&')
    .replace(/^(\d+)([.)])/gm, '$1\\$2');
}

const MARKUPS: Readonly<Record<Format, Markup>> = {
  // Forums share no way to escape a bracket, and of the tags only these.
  bbcode: {
    escape: (text) => withoutMentions(text).replaceAll('[', `[${JOINER}`),
    bold: (text) => `[b]${text}[/b]`,
    italic: (text) => `[i]${text}[/i]`,
    quote: (text) => `[quote]${text}[/quote]`,
    grid: (text) => `[code]${text}[/code]`,
    lineBreak: '\n',
  },
  markdown: {
    escape: escapeMarkdown,
    bold: (text) => `**${text}**`,
    italic: (text) => `*${text}*`,
    quote: quoted,
    grid: (text) => `\`\`\`\n${text}\n\`\`\``,
    lineBreak: '  \n',
  },
  plain: { escape: same, bold: same, italic: same, quote: quoted, grid: same, lineBreak: '\n' },
  telegram: {
    escape: (text) => withoutMentions(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    bold: (text) => `<b>${text}</b>`,
    italic: (text) => `<i>${text}</i>`,
    quote: (text) => `<blockquote>${text}</blockquote>`,
    grid: (text) => `<pre>${text}</pre>`,
    lineBreak: '\n',
  },
};

/** Services refuse half a surrogate pair, an override of direction would turn the lines after it, and an indent is code. */
function tidy(text: string): string {
  return text
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((row) => row.replace(/(?!\t)[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu, '').trim())
    .join('\n')
    .trim();
}

function renderBlock({ kind, text, lead = '' }: Block, markup: Markup): string {
  if (kind === 'grid') return markup.grid(text);
  // Emphasis cannot span lines in Markdown.
  const styled = (words: string, style: Markup['bold']): string => {
    const escaped = markup.escape(tidy(words).replace(/\n+/g, ' '));
    return escaped && style(escaped);
  };
  if (kind === 'title' || kind === 'heading') return styled(text, markup.bold);
  if (kind === 'aside') return styled(text, markup.italic);
  const parts = [styled(lead, markup.bold), markup.escape(tidy(text))].filter(Boolean);
  const body = parts.join(kind === 'quote' ? '\n' : ' ').replace(/(?<=[^\n])\n(?=[^\n])/g, markup.lineBreak);
  return body && kind === 'quote' ? markup.quote(body) : body;
}

function standsApart(before: Block, block: Block, format: Format): boolean {
  if (block.kind === 'title' || block.kind === 'heading') return true;
  // Where a quotation has no closing tag, the next line would run on into it.
  return before.kind === 'quote' && (format === 'markdown' || format === 'plain');
}

export function render(blocks: readonly Block[], format: Format): string {
  const markup = MARKUPS[format];
  let whole = '';
  let before: Block | undefined;
  for (const block of blocks) {
    const text = renderBlock(block, markup);
    if (!text) continue;
    if (before) whole += standsApart(before, block, format) ? '\n\n' : markup.lineBreak;
    whole += text;
    before = block;
  }
  return whole;
}
