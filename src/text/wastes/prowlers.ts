import type { Forecast } from '../../wastes/analysis/forecast/types.ts';
import type { WandererView } from '../../wastes/view/types.ts';
import { formatPercent, phrases } from '../phrases.ts';
import type { Names } from './names.ts';
import { wordWatch } from './report/things.ts';

const words = phrases({
  en: {
    attack: (percent: string): string => `Something may attack by day (up to ${percent}), and take one Action.`,
    theft: (percent: string): string => `Thieves may come at night (up to ${percent}).`,
  },
  ru: {
    attack: (percent) => `Днём могут напасть (до ${percent}), и Бой отнимет одно Действие.`,
    theft: (percent) => `Ночью могут обокрасть (до ${percent}).`,
  },
});

/** W6.4, W8.1: what may come unbidden to one who spends the day where they are. */
export function wordProwlers({ prowlers }: WandererView, { did }: Forecast, names: Names): string | undefined {
  if (!prowlers || !did || did.includes('travel')) return undefined;
  const say = words[names.language];
  const { attack, theft } = prowlers;
  const parts = [
    attack > 0 && say.attack(formatPercent(attack)),
    theft > 0 && did.at(-1) !== 'guard' && `${say.theft(formatPercent(theft))} ${wordWatch(true, names)}`,
  ];
  return parts.filter(Boolean).join(' ') || undefined;
}
