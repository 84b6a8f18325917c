import type { OrderSheet } from '../../wastes/model/orders.ts';
import { phrases } from '../phrases.ts';
import type { Names } from '../wastes/names.ts';
import { wordSheet } from '../wastes/orders.ts';
import type { ReportLine } from '../wastes/report/index.ts';
import { aside, type Block, heading, line, present, quote, title } from './blocks.ts';

const words = phrases({
  en: {
    day: (day: number): string => `Day ${day}`,
    sheet: (name: string, day: number): string => `${name}: orders for day ${day}`,
    guide: 'The Guide',
  },
  ru: {
    day: (day: number): string => `День ${day}`,
    sheet: (name: string, day: number): string => `${name}: заявка на день ${day}`,
    guide: 'Проводник',
  },
});

export function dayTitle(day: number, { language }: Names, campaign?: string): Block {
  return title(present(campaign, words[language].day(day)).join(' · '));
}

export function entryOf({ kind, text, title: lead }: ReportLine, { language }: Names): Block {
  if (kind === 'post') return quote(text, lead ?? words[language].guide);
  if (kind === 'story') return quote(text, lead);
  return kind === 'detail' ? aside(text) : line(text);
}

/** What was taken back or hidden, and what changed nothing, is not passed on. */
export function isWorthTelling({ minor, undone, event }: ReportLine): boolean {
  return !minor && !undone && !(event.type === 'posted' && event.hidden);
}

/** A stretch of a report, under a title for each day and a heading for each hour. */
export function reportBlocks(lines: readonly ReportLine[], names: Names, campaign?: string): Block[] {
  const blocks: Block[] = [];
  let day: number | undefined;
  let hour: string | undefined;
  for (const entry of lines.filter(isWorthTelling)) {
    if (entry.day !== day) {
      [day, hour] = [entry.day, undefined];
      blocks.push(dayTitle(day, names, campaign));
    }
    if (entry.kind !== 'post' && entry.hour !== hour) {
      hour = entry.hour;
      blocks.push(heading(names.terms.hours[entry.hour]));
    }
    blocks.push(entryOf(entry, names));
  }
  return blocks;
}

export function sheetBlocks(sheet: OrderSheet, wanderer: string, day: number, names: Names): Block[] {
  return [
    title(words[names.language].sheet(names.who(wanderer).name, day)),
    ...wordSheet(sheet, names).map((order) => line(order)),
  ];
}
