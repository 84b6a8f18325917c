import { formatNumber, formatPercent } from '../../text/phrases.ts';
import type { Names } from '../../text/wastes/names.ts';
import type { SimulationReport } from '../../wastes/analysis/simulator/simulate.ts';
import { simulateWords } from './simulate.words.ts';

const CHART_ROWS = 10;
const CHART_WIDTH = 30;

function survivalChart(byDay: readonly number[]): string[] {
  const step = Math.ceil(byDay.length / CHART_ROWS);
  return byDay.flatMap((share, index) => {
    const day = index + 1;
    if (day % step !== 0 && day !== byDay.length) return [];
    return `${String(day).padStart(5)} ${'█'.repeat(Math.round(share * CHART_WIDTH)).padEnd(CHART_WIDTH, '·')} ${formatPercent(share)}`;
  });
}

export function reportText(report: SimulationReport, names: Names): string {
  const { language, terms, pack } = names;
  const say = simulateWords[language];
  const from =
    (words: Readonly<Record<string, string>>) =>
    (id: string): string =>
      words[id] ?? id;
  const titleIn =
    (part: 'stories' | 'aims') =>
    (id: string): string =>
      names.text(pack[part][id]?.title ?? id);
  const line = (label: string, parts: readonly string[]): string => `${label}: ${parts.join(', ') || say.none}`;
  const counted = (label: string, tally: Readonly<Record<string, number>>, nameOf: (id: string) => string): string =>
    line(
      label,
      Object.entries(tally).map(([id, count]) => `${nameOf(id)} ${formatNumber(count, language)}`),
    );
  const { neverUsed, interval } = report;
  const nameOfUnused: Record<keyof typeof neverUsed, (id: string) => string> = {
    stories: titleIn('stories'),
    items: (id) => names.item(id),
    actions: (id) => (id === 'leg' ? say.leg : names.action(id)),
    creatures: (id) => names.thing('creatures', id),
    structures: (id) => names.thing('structures', id),
  };

  return [
    say.heading(report.strategy, report.runs, report.days, report.seed),
    say.survival(formatPercent(report.survival), formatPercent(interval[0]), formatPercent(interval[1])),
    '',
    `${say.byDay}:`,
    ...survivalChart(report.survivalByDay),
    '',
    counted(say.deaths, report.deaths, (id) => (id === 'guide' ? say.guide : names.state(id))),
    counted(say.killers, report.killers, nameOfUnused.creatures),
    counted(say.fates, report.fatesSpent, from(terms.fateUses)),
    counted(say.aims, report.aims, titleIn('aims')),
    counted(say.each, report.each, from(say.means)),
    ...(Object.keys(report.refused).length > 0 ? [counted(say.refused, report.refused, String)] : []),
    ...(Object.keys(neverUsed) as (keyof typeof neverUsed)[]).flatMap((part) => [
      '',
      line(say.never[part], neverUsed[part].map(nameOfUnused[part])),
    ]),
  ].join('\n');
}
