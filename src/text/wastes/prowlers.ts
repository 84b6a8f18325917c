import type { Forecast } from '../../wastes/analysis/forecast/types.ts';
import type { Prowlers } from '../../wastes/day/guide/index.ts';
import { keyOf } from '../../wastes/model/grid.ts';
import { terrainOf } from '../../wastes/ruleset/index.ts';
import type { WandererView } from '../../wastes/view/types.ts';
import { formatPercent, phrases } from '../phrases.ts';
import type { Names } from './names.ts';
import { wordWatch } from './report/things.ts';

const words = phrases({
  en: {
    attack: (percent: string): string => `Something may attack by day (up to ${percent}), and take one Action.`,
    theft: (percent: string): string => `Thieves may come at night (up to ${percent}) for a third of the food.`,
    waylaid: (percent: string): string => `Something may attack on the way (up to ${percent} on each stretch).`,
    camp: (percent: string, fatigue: string): string =>
      `The camp may be a hard one (${percent}), and add to ${fatigue}.`,
  },
  ru: {
    attack: (percent) => `Днём могут напасть (до ${percent}), и Бой отнимет одно Действие.`,
    theft: (percent) => `Ночью могут унести треть еды (до ${percent}).`,
    waylaid: (percent) => `В пути могут напасть (до ${percent} на каждом отрезке).`,
    camp: (percent, fatigue) => `Стоянка может выдаться трудной (${percent}): тогда вырастет ${fatigue}.`,
  },
});

/** W7.3, W7.10: a Leg is judged by the Place where it ends. One that is unseen is taken to be off the road. */
function onALeg({ nearby }: WandererView, { onRoad, offRoad }: Prowlers, { at }: Forecast, names: Names): string[] {
  const say = words[names.language];
  const terrain = nearby[keyOf(at)]?.terrain;
  const attack = terrain === 'road' ? onRoad : offRoad;
  const camp = terrain && names.ruleset.roles.fatigue ? terrainOf(names.ruleset, terrain).hardCampPercent / 100 : 0;
  return [
    ...(attack > 0 ? [say.waylaid(formatPercent(attack))] : []),
    ...(camp > 0 ? [say.camp(formatPercent(camp), names.role('fatigue'))] : []),
  ];
}

/** W6.4, W8.1: what may come unbidden to one who spends the day as the forecast has it. */
export function wordProwlers(me: WandererView, forecast: Forecast, names: Names): string | undefined {
  const [{ prowlers }, { did }] = [me, forecast];
  if (!prowlers) return undefined;
  if (!did) return onALeg(me, prowlers, forecast, names).join(' ') || undefined;
  const say = words[names.language];
  const { attack, theft, onRoad } = prowlers;
  if (did.includes('travel')) return onRoad > 0 ? say.waylaid(formatPercent(onRoad)) : undefined;
  const parts = [
    attack > 0 && say.attack(formatPercent(attack)),
    theft > 0 && did.at(-1) !== 'guard' && `${say.theft(formatPercent(theft))} ${wordWatch(true, names)}`,
  ];
  return parts.filter(Boolean).join(' ') || undefined;
}
