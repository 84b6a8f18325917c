import { capitalised } from '../../../game/letters.ts';
import type { ActionDef, ActionResult } from '../../../wastes/ruleset/index.ts';
import { phrases } from '../../phrases.ts';
import type { Names } from '../names.ts';
import { wordConditions } from './condition-text.ts';
import { wordShifts } from './state-text.ts';

const words = phrases({
  en: {
    effort: (name: string, effort: string) => `${name}, a ${effort} Action.`,
    onlyIf: (conditions: string) => `Only if ${conditions}.`,
    spends: (things: string) => `It uses up ${things}.`,
    onChance: (face: number) => (face === 6 ? 'On a 6' : `On Chance ${face}`),
    ruled: 'The Guide says what comes of it.',
    otherwise: 'Otherwise',
    always: 'What comes of it',
    loses: (things: string) => `you lose ${things}`,
    risk: (total: number) => `Chance +${total} of Disease`,
    battle: (foes: string) => `a Battle with ${foes}`,
    more: 'something happens',
  },
  ru: {
    effort: (name, effort) => `${name} — ${effort} Действие.`,
    onlyIf: (conditions) => `Только если ${conditions}.`,
    spends: (things) => `Расход: ${things}.`,
    onChance: (face) => (face === 6 ? 'На шестёрке' : `С Шансом ${face}`),
    ruled: 'Что из этого выйдет, решает Проводник.',
    otherwise: 'Иначе',
    always: 'Итог',
    loses: (things) => `вы теряете ${things}`,
    risk: (total) => `Шанс +${total} Болезни`,
    battle: (foes) => `Бой (${foes})`,
    more: 'кое-что случается',
  },
});

/** The numbers of a result. Its own text is for the one to whom it happens. */
function wordResult({ gain, lose, states, diseaseRisk, battle }: ActionResult, names: Names): string {
  const say = words[names.language];
  const lost = names.counts(lose ?? {}, 'acc');
  const parts = [
    names.counts(gain ?? {}),
    lost && say.loses(lost),
    wordShifts(states, names),
    diseaseRisk && say.risk(diseaseRisk),
    battle && say.battle(names.foes(battle)),
  ];
  return parts.filter(Boolean).join(', ') || say.more;
}

export function wordEffort({ name, effort }: ActionDef, names: Names): string {
  return words[names.language].effort(names.text(name), names.terms.efforts[effort]);
}

/** A pack's Action in sentences: its own text, what it needs, and what comes of it. */
export function wordActionRule({ text, needs, spend, roll = [], outcome, ruling }: ActionDef, names: Names): string[] {
  const say = words[names.language];
  const conditions = wordConditions(needs, names);
  const spent = names.counts(spend ?? {});
  const rows = roll.toSorted((one, other) => one.from - other.from);
  return [
    text ? capitalised(names.text(text)) : '',
    conditions && say.onlyIf(conditions),
    spent && say.spends(spent),
    ...rows.map((row) => `${say.onChance(row.from)}: ${wordResult(row.outcome, names)}.`),
    outcome ? `${rows.length > 0 ? say.otherwise : say.always}: ${wordResult(outcome, names)}.` : '',
    ruling ? say.ruled : '',
  ].filter(Boolean);
}
