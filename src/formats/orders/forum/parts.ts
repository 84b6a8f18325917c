import { isFurniture, opensQuotation } from './furniture.ts';
import { type Part, type PlainPost, plainPost, SIGNATURE_RULE } from './markup.ts';

const OUT_OF_CHARACTER = '(?:офф?(?:топ)?|оос|ooc|offtop(?:ic)?|вне игры|(?<=^[ (]*)off) ?[:—–.-]';
const POSTSCRIPT = String.raw`(?:з\.? ?ы|п\.? ?с|p\.? ?s)(?!\p{L})[.:]*`;
const ASIDE = new RegExp(String.raw`(?<!\p{L})(?:${OUT_OF_CHARACTER})|(?<=^ *|[.!?)] )(?:${POSTSCRIPT})|^ *\/\/`, 'iu');
const BRACKETED = new RegExp(String.raw`\(\((?=\p{L})([^()\n]*)\)\)|\((?:${OUT_OF_CHARACTER})([^()\n]*)\)`, 'giu');
const REVISION =
  /(?<=^ *|[.!?)] )(?:(?:upd|апд|упд) ?\d?(?!\p{L})[:.,]?|(?:update|edit|correction|поправка|исправление|изменено|отредактировано|переигр(?:ыв)?аю|передумала?) ?[:.,!—–-]|добавлено (?:спустя|через|позже)[^:\n]{0,40}:?)/iu;
const QUOTATION_END = /^(?:нажмите,? (?:чтобы|для) раскрыт|click to expand)/i;

/** The label that opens a revision, which is not read with the words after it. */
export function withoutLabel(revision: string): string {
  return revision.replace(REVISION, '');
}

function paragraphEnd(lines: readonly string[], from: number): number {
  const first = lines.findIndex((line, at) => at >= from && line !== '');
  const end = lines.findIndex((line, at) => first >= 0 && at > first && line === '');
  return end < 0 ? lines.length : end;
}

/** A post as the author's own text, and the parts that stand apart from it. Furniture is in neither. */
export function partsOf(post: string): PlainPost {
  const plain = plainPost(post);
  const parts: Part[] = [...plain.parts];
  const lines = plain.text
    .replace(BRACKETED, (_whole, doubled?: string, labelled?: string) => {
      parts.push({ role: 'aside', text: (doubled ?? labelled ?? '').trim() });
      return ' ';
    })
    .split('\n')
    .map((line) => line.trim());
  const body: string[] = [];
  const later: { role: Part['role']; lines: string[] }[] = [];
  const keep = (line: string): number => (later.at(-1)?.lines ?? body).push(line);
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const [aside, revision] = [ASIDE.exec(line), REVISION.exec(line)];
    if (opensQuotation(line)) {
      const closed = lines.findIndex((each, place) => place > at && QUOTATION_END.test(each));
      const end = closed < 0 ? paragraphEnd(lines, at + 1) : closed + 1;
      // With no words after it, the quotation runs into the reply, and nobody can tell where.
      const hasReply = lines.slice(end).some((each) => each !== '' && !isFurniture(each));
      if (closed < 0 && !hasReply) parts.push({ role: 'quotation', text: lines.slice(at + 1, end).join('\n') });
      at = end - 1;
    } else if (line === SIGNATURE_RULE) later.push({ role: 'signature', lines: [] });
    else if (isFurniture(line)) keep('');
    else if (revision && revision.index <= (aside?.index ?? line.length)) {
      keep(line.slice(0, revision.index));
      later.push({ role: 'revision', lines: [line.slice(revision.index)] });
    } else if (aside) {
      const words = line.slice(aside.index + aside[0].length).trim();
      const end = words ? at + 1 : paragraphEnd(lines, at + 1);
      keep(line.slice(0, aside.index));
      parts.push({ role: 'aside', text: [words, ...lines.slice(at + 1, end)].join('\n').trim() });
      at = end - 1;
    } else keep(line);
  }
  return {
    text: body.join('\n'),
    parts: [...later.map(({ role, lines: own }) => ({ role, text: own.join('\n').trim() })), ...parts].filter(
      ({ text }) => text.trim() !== '',
    ),
  };
}
