/** The widest that a name may be drawn, out of a Place's 100, so that neighbours' names never meet. */
const MOST_WIDTH = 92;
const MOST_LINES = 4;
const FONT_SIZE = 16.5;
/** A letter's usual width in the map's bold type, as a share of its size. */
const LETTER = 0.53;

export interface LabelLine {
  readonly text: string;
  readonly size: number;
  readonly width: number;
}

const widthOf = (text: string): number => [...text].length * LETTER * FONT_SIZE;

/** SVG does not wrap text. A word that is too long for a line is set smaller. */
export function labelLines(title: string): LabelLine[] {
  const lines: string[] = [];
  for (const word of title.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(joined) <= MOST_WIDTH) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]}…`] : lines;
  return shown.map((text) => {
    const width = Math.min(MOST_WIDTH, widthOf(text));
    return { text, width, size: (FONT_SIZE * width) / (widthOf(text) || 1) };
  });
}
