import { phrases } from '../../phrases.ts';
import type { Names } from '../names.ts';
import type { ReportLine } from './index.ts';

const words = phrases({
  en: { day: (day: number): string => `Day ${day}` },
  ru: { day: (day: number): string => `День ${day}` },
});

/** Days of a report for a terminal, under a heading for each day and each hour. */
export function plainReport(lines: readonly ReportLine[], names: Names): string {
  const printed = lines.flatMap((line, index) => {
    const before = lines[index - 1];
    const newDay = before?.day !== line.day;
    const indent = line.kind === 'detail' ? '      ' : '    ';
    const text = `${line.title ? `${line.title}. ` : ''}${line.text}${line.rules.length > 0 ? `  [${line.rules.join(', ')}]` : ''}`;
    return [
      ...(newDay ? ['', words[names.language].day(line.day)] : []),
      ...(newDay || before.hour !== line.hour ? [`  ${names.terms.hours[line.hour]}`] : []),
      text.replace(/^(?=.)/gm, indent),
    ];
  });
  return printed.join('\n').trimStart();
}
