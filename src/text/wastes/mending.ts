import type { Forecast } from '../../wastes/analysis/forecast/types.ts';
import { phrases } from '../phrases.ts';
import type { Names } from './names.ts';
import { wordConditions } from './rules/condition-text.ts';

const words = phrases({
  en: {
    rest: (wounds: string, by: number, when: string): string =>
      `Rest is a sure cure: ${wounds} drop by ${by} at the day’s end if ${when}.`,
    calm: (actions: string): string => `Calm Actions: ${actions}.`,
    bandage: (treat: string, bandage: string, from: string): string =>
      `${treat} never fails with a ${bandage}, which is made from ${from}.`,
  },
  ru: {
    rest: (wounds, by, when) => `Можно отлежаться: к концу дня ${wounds} наверняка спадут на ${by}, если ${when}.`,
    calm: (actions) => `Спокойные Действия — ${actions}.`,
    bandage: (treat, bandage, from) => `${treat} удаётся всегда, если есть ${bandage} (рецепт: ${from}).`,
  },
});

/** W4.7, W6.3: the sure ways to heal, for one who is wounded and whose orders are not sure to help. */
export function wordMending({ states }: Forecast, names: Names): string | undefined {
  const { roles, influences, actions, pack } = names.ruleset;
  const { now = 0, most = 0 } = (roles.wounds && states[roles.wounds]) || {};
  if (now === 0 || most < now) return undefined;
  const say = words[names.language];
  const rest = influences.recovery.find(({ state, by, chance }) => state === roles.wounds && by < 0 && !chance);
  const calm = actions.all.filter(({ effort, builtIn }) => effort === 'calm' && builtIn);
  const recipe = Object.values(pack.recipes).find(({ makes, rare }) => !rare && pack.items[makes]?.bandage);
  const parts = [
    rest?.when && say.rest(names.role('wounds'), -rest.by, wordConditions(rest.when, names)),
    rest?.when?.calm && say.calm(names.list(calm.map(({ id }) => names.action(id)))),
    recipe &&
      actions.get('treat') &&
      say.bandage(names.action('treat'), names.item(recipe.makes), names.counts(recipe.from)),
  ];
  return parts.filter(Boolean).join(' ') || undefined;
}
