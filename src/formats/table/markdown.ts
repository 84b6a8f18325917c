import type { Line } from './cells.ts';

const RULE_CELL = /^:?-+:?$/;

function cellsOf(row: string): string[] {
  const cells = [''];
  for (const [token, escaped] of row.trim().matchAll(/\\([!-/:-@[-`{-~])|<br ?\/?>|\*\*|\||[^\\<*|]+|./gs)) {
    if (token === '|') cells.push('');
    else if (token !== '**') cells[cells.length - 1] += escaped ?? (token.startsWith('<br') ? '\n' : token);
  }
  return cells.slice(cells[0] === '' ? 1 : 0, cells.at(-1) === '' ? -1 : undefined).map((cell) => cell.trim());
}

/** A text's lines up to the first past `maxLines`. Markdown's headings, prose and rules have no cells. */
export function readMarkdown(text: string, maxLines: number): Line[] {
  const rows = text.split('\n', maxLines + 1).map((row, index) => ({ line: index + 1, row }));
  const isRule = (row: string): boolean => row.includes('|') && cellsOf(row).every((cell) => RULE_CELL.test(cell));
  const isMarkdown = rows.some(({ row }) => isRule(row));
  return rows.map(({ line, row }) => ({
    line,
    cells: (row.includes('|') ? isRule(row) : isMarkdown) ? [] : cellsOf(row),
  }));
}

/** A line without its bold, italics and Obsidian's links. */
export function withoutEmphasis(row: string): string {
  return row
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1')
    .replace(/\*{2,3}|(?<![\p{L}\d_])__(?=\p{L})|(?<=[\p{L}:])__(?![\p{L}\d_])/gu, '')
    .replace(/(?<![\p{L}\d])([*_])(\p{L}[^*_]{0,200})\1(?![\p{L}\d])/gu, '$2');
}

function escapeCell(cell: string): string {
  return cell.replace(/[\\|*_`~[\]<>&]/g, '\\$&').replaceAll('\n', '<br>');
}

export function writeMarkdown(title: string, [header = [], ...rows]: readonly (readonly string[])[]): string {
  const table = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`);
  return `# ${title}\n\n${table.join('\n')}\n`;
}
