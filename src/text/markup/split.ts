import type { Block } from './blocks.ts';
import { type Format, render } from './render.ts';

/** An entry has at most two styles, and Telegram ignores those of a message past the hundredth. */
const MOST_ENTRIES = 48;

/** From the best place to cut a text to the worst. */
const SEAMS = [/\n/g, /[.!?…]\s/g, /\s/g];

/** The longest start of a text that fits, ending at a seam if there is one in its second half. */
function fittingLength(text: string, fits: (start: string) => boolean): number {
  let [low, high] = [1, text.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(text.slice(0, middle))) low = middle;
    else high = middle - 1;
  }
  if (low === text.length) return low;
  const seams = SEAMS.map((seam) => [...text.slice(0, low).matchAll(seam)].at(-1)?.index ?? 0);
  const seam = seams.find((at) => at > low / 2);
  if (seam !== undefined) return seam + 1;
  return new Intl.Segmenter().segment(text).containing(low)?.index || low;
}

/** An entry too long for any message is cut as text, and each piece gets markup of its own. */
function piecesOf(block: Block, fits: (blocks: readonly Block[]) => boolean, limit: number): Block[] {
  if (fits([block])) return [block];
  if (block.lead && !fits([{ ...block, text: '…' }])) {
    const parts: Block[] = [
      { kind: 'heading', text: block.lead },
      { ...block, lead: undefined },
    ];
    return parts.flatMap((part) => piecesOf(part, fits, limit));
  }
  const pieces: Block[] = [];
  for (let rest = block.text; rest; ) {
    const piece = (text: string): Block => ({ ...block, text, lead: pieces.length === 0 ? block.lead : undefined });
    const length = fittingLength(rest.slice(0, limit + 2), (start) => start.length <= limit && fits([piece(start)]));
    pieces.push(piece(rest.slice(0, length)));
    rest = rest.slice(length);
  }
  return pieces;
}

/** Messages of at most `limit` UTF-16 units, markup included, parted between entries. A heading stays with what it heads. */
export function renderInParts(blocks: readonly Block[], format: Format, limit: number): string[] {
  const fits = (some: readonly Block[]): boolean => some.length <= MOST_ENTRIES && render(some, format).length <= limit;
  const parts: Block[][] = [];
  let part: Block[] = [];
  for (const block of blocks.flatMap((each) => piecesOf(each, fits, limit))) {
    if (!fits([...part, block])) {
      const carried = part.at(-1)?.kind === 'heading' && fits([...part.slice(-1), block]) ? part.splice(-1) : [];
      parts.push(part);
      part = carried;
    }
    part.push(block);
  }
  return [...parts, part].map((each) => render(each, format)).filter(Boolean);
}
