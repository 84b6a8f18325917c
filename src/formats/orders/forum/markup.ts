export interface PlainPost {
  /** The author's own words. Each line keeps its list marker. */
  readonly text: string;
  /** A quotation or a strike-out that never opens or never closes, so that nobody can tell what it covers. */
  readonly unpaired?: string;
}

const ENTITIES: Readonly<Record<string, string>> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"' };
const LEFT_OUT = /[[<](\/?)(quote|blockquote|цитата|s|strike|del|img)(?:[=: ][^\]>\n]{0,300})?[\]>]/gi;
const BLOCK_TAG =
  /[[<]\/?(?:br|p|div|hr|tr|ul|ol|list|spoiler|hide|code|table|h[1-6])(?:[=: /][^\]>\n]{0,300})?[\]>]/gi;
const INLINE_TAG =
  /[[<]\/?(?:b|i|u|em|strong|span|a|color|size|font|url|center|left|right|align|indent|sub|sup|ooc|off|td|th|li|\*)(?:[=: ][^\]>\n]{0,300})?[\]>]/gi;

/** Quotations nest, so they are counted off and not matched by a pattern. */
function withoutLeftOut(text: string): PlainPost {
  const open: RegExpExecArray[] = [];
  let [kept, from] = ['', 0];
  let stray: RegExpExecArray | undefined;
  for (const tag of text.matchAll(LEFT_OUT)) {
    const [whole, closes, name = ''] = tag;
    if (open.length === 0) kept += text.slice(from, tag.index);
    if (closes) stray = open.pop() ? stray : tag;
    else if (!/^<img/i.test(whole)) open.push(tag);
    if (open.length === 0) kept += /quote|цитата/i.test(name) ? '\n\n' : ' ';
    from = tag.index + whole.length;
  }
  const unpaired = open[0] ?? stray;
  return {
    text: open.length === 0 ? kept + text.slice(from) : kept,
    ...(unpaired && { unpaired: text.slice(unpaired.index).split('\n', 1).join('') }),
  };
}

function withoutMarkdown(text: string): string {
  return text
    .replace(/^ *>>>[\s\S]*/m, '')
    .replace(/^ *>.*$/gm, '')
    .replace(/~~[\s\S]*?~~|(?<![^\s:])~\p{L}[^~\n]{0,200}~/gu, ' ')
    .replace(/!?\[([^[\]\n]{0,200})\]\((?:https?:|\/)[^)\s]{0,500}\)/g, '$1')
    .replace(/https?:\/\/\S+/g, ' ')
    .replace(/^ *(?:```.*|[-*_=|: ]{3,})$/gm, '')
    .replace(/^ *#{1,6} /gm, '')
    .replace(/^ *[-*+•·▪●◦‣] +(?:\[[xх]\] +)?/gim, '• ')
    .replace(/(?<=[\p{L} ])\*(?=\d+(?![\d.):]))/gu, '×')
    .replace(/[*_`]|\|\|/g, '');
}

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
    .replace(/[^\S\n]+/g, ' ');
  const { text, unpaired } = withoutLeftOut(even);
  const untagged = text
    .replace(/\[\*(?::\w+)?\]|<li>/gi, '\n• ')
    .replace(BLOCK_TAG, '\n')
    .replace(/[[<]\/t[dh][\]>]/gi, ' | ')
    .replace(INLINE_TAG, '');
  const plain = withoutMarkdown(untagged).replace(/ +/g, ' ');
  const lost = unpaired ?? /~~.*/.exec(plain)?.[0];
  return { text: plain, ...(lost && { unpaired: lost }) };
}
