import type { OpportunityView } from '../../wastes/view/types.ts';
import { formatPercent, phrases } from '../phrases.ts';
import type { Names } from './names.ts';
import { joinLine, type StakeLine, stakeParts } from './stakes.ts';

export const opportunityWords = phrases({
  en: {
    title: 'Opportunities',
    lead: 'Today only, and there is time for just one. It takes the place of an Action.',
    cost: (effort: string): string => `${effort} Action`,
    when: (what: string): string => `When: ${what}`,
    slots: { morning: 'In the morning', day: 'By day' },
    instead: (action: string): string => `in place of: ${action}`,
    stock: (food: number, fuel: number, water: number): string =>
      `You have: food ${food}, fuel ${fuel}, water ${water}.`,
    nothing: 'nothing',
  },
  ru: {
    title: 'Подвернулся случай',
    lead: 'Только сегодня, и успеть можно что-то одно. Это займёт одно из ваших Действий.',
    cost: (effort) => `${effort} Действие`,
    when: (what) => `Когда: ${what}`,
    slots: { morning: 'Утром', day: 'Днём' },
    instead: (action) => `вместо: ${action}`,
    stock: (food, fuel, water) => `У вас: еда — ${food}, топливо — ${fuel}, вода — ${water}.`,
    nothing: 'ничего',
  },
});

export interface WordedOpportunity {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly effort: string;
  /** What it spends, and then each way in which it can go, under its odds. */
  readonly lines: readonly StakeLine[];
}

/** W9.8 */
export function wordOpportunity({ id, results }: OpportunityView, names: Names): WordedOpportunity {
  const say = opportunityWords[names.language];
  const { text = '', effort = 'calm', spend } = names.ruleset.opportunities.get(id) ?? {};
  const price = stakeParts({ lose: spend }, names);
  const ways = results.map(({ odds, stake }): StakeLine => {
    const parts = stakeParts(stake, names);
    if (odds === 1) return { label: '', parts: [...parts, ...price] };
    return { label: formatPercent(odds), parts: parts.length > 0 ? parts : [{ text: say.nothing, tone: 'plain' }] };
  });
  return {
    id,
    title: names.action(id),
    text: names.text(text),
    effort: say.cost(names.terms.efforts[effort]),
    lines: ways.length > 1 && price.length > 0 ? [{ label: '', parts: price }, ...ways] : ways,
  };
}

/** «67%: мёд +4; 33%: Раны +1» */
export function joinLines(lines: readonly StakeLine[]): string {
  return lines.map(joinLine).join('; ');
}
