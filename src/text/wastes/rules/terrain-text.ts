import { capitalised } from '../../../game/letters.ts';
import { type TerrainRule, WORKS, type WorkTable } from '../../../wastes/ruleset/index.ts';
import { phrases } from '../../phrases.ts';
import type { Names } from '../names.ts';
import { wordShifts } from './state-text.ts';

const words = phrases({
  en: {
    leg: (terrain: string, shifts: string) =>
      shifts ? `A Leg out of ${terrain}: ${shifts}.` : `A Leg out of ${terrain} costs nothing extra.`,
    cold: 'Every night here is cold.',
    find: (from: number, things: string) => `From ${from}: ${things || 'nothing'}.`,
    battle: (face: number) => `A Battle on Chance ${face}.`,
    barren: (work: string) => `${work} finds nothing here.`,
  },
  ru: {
    leg: (terrain, shifts) => `Переход из местности «${terrain}»: ${shifts || 'ничего лишнего не стоит'}.`,
    cold: 'Все ночи здесь холодные.',
    find: (from, things) => `От ${from}: ${things || 'ничего'}.`,
    battle: (face) => `Бой с Шансом ${face}.`,
    barren: (work) => `${work} здесь ничего не даёт.`,
  },
});

export function wordFind({ from, items }: WorkTable['finds'][number], names: Names): string {
  return words[names.language].find(from, names.counts(items));
}

/** A terrain in sentences: what a Leg out of it costs, its own text, and what work finds there. */
export function wordTerrain({ name, text, leg, cold, work }: TerrainRule, names: Names): string[] {
  const say = words[names.language];
  const tables = WORKS.filter((kind) => names.ruleset.actions.get(kind)).map((kind) => {
    const { finds = [], battle } = work[kind] ?? {};
    const rows = [...finds.map((find) => wordFind(find, names)), ...(battle ? [say.battle(battle)] : [])];
    return rows.length > 0 ? [`${names.action(kind)}.`, ...rows].join(' ') : say.barren(names.action(kind));
  });
  return [
    say.leg(capitalised(names.text(name)), wordShifts(leg, names)),
    text ? names.text(text) : '',
    cold ? say.cold : '',
    ...tables,
  ].filter(Boolean);
}
