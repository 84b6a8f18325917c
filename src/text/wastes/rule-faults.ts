import type { Bilingual } from '../../game/language.ts';
import type { PackProblemCode } from '../../wastes/ruleset/check/problem.ts';
import type { RefusalParams } from '../refusal.ts';
import type { Names } from './names.ts';

/** The faults that one change to the rulebook can bring about, as the Guide who made it would put them. */
const CAUSES: Readonly<Partial<Record<PackProblemCode, Bilingual>>> = {
  'broken-reference': {
    en: 'it names an item, a State, an Action or a terrain that this campaign does not have',
    ru: 'здесь названы предмет, Состояние, Действие или местность, которых нет в кампании',
  },
  'no-plain': {
    en: 'this terrain must stay, since it stands in for any that is left out',
    ru: 'эта местность должна остаться: она заменяет все убранные',
  },
  'no-land': {
    en: 'no terrain would be left to make the land of',
    ru: 'не останется местности, из которой сложить мир',
  },
  'no-idle-action': {
    en: 'Sleep and Rest must stay, be Calm and need nothing, since a barred or missed Action becomes one of them',
    ru: 'Сон и Отдых должны остаться, быть Спокойными и ничего не требовать: ими заменяется запрещённое или пропущенное Действие',
  },
  'reserved-id': { en: 'its id already means something else', ru: 'его идентификатор уже означает другое' },
  'row-twice': {
    en: 'two of its results begin at the same face of the die',
    ru: 'два исхода начинаются с одной грани',
  },
  'ruled-and-written': {
    en: 'the Guide is to rule on it each time, and yet it has results written out',
    ru: 'его каждый раз решает Проводник, но при этом у него расписаны исходы',
  },
  'stages-unnamed': {
    en: 'players are to see the names of its stages, and they have none',
    ru: 'игроки должны видеть названия стадий, а названий нет',
  },
  'stage-past-last': {
    en: 'one of its effects begins at a stage past its last. Move that effect or remove it',
    ru: 'одно из последствий начинается со стадии, которой нет. Перенесите его или уберите',
  },
  'role-twice': {
    en: 'another State already has this part in the original’s rules',
    ru: 'эту роль в исходных правилах уже играет другое Состояние',
  },
  'bars-sleep': {
    en: 'a stage bars Sleep, and Sleep is what a barred Action becomes',
    ru: 'стадия запрещает Сон, а ведь им заменяется запрещённое Действие',
  },
  'barred-and-open': {
    en: 'a stage both bars an Action and leaves it open',
    ru: 'стадия и запрещает Действие, и оставляет его доступным',
  },
  'influence-actions': {
    en: 'it changes “for an Action”, and no Action is named',
    ru: 'стадия меняется «за Действие», а Действие не названо',
  },
  'influence-supply': {
    en: 'it changes “for a unit”, and neither water, food nor medicine is named',
    ru: 'стадия меняется «за единицу», а не сказано, воды, еды или лекарства',
  },
  'influence-idle': { en: 'something changes it by 0 stages', ru: 'что-то меняет стадию на 0' },
  'influence-too-early': {
    en: 'a Leg is judged on setting out, when it is not yet known how the day and the night went',
    ru: 'Переход учитывается при выходе, когда ещё неизвестно, как прошли день и ночь',
  },
  contradiction: {
    en: 'it asks for conditions that can never hold together',
    ru: 'его условия никогда не выполнятся одновременно',
  },
};

const OTHER: Bilingual = { en: 'it would break the rules that are in play', ru: 'это сломало бы действующие правила' };

/** «„Рассудок“: стадия запрещает Сон…» The params hold the rule's name in each language. */
export function wordRuleFault(params: RefusalParams, { language }: Names): string {
  const name = language === 'ru' ? `«${params.ru}»` : `“${params.en}”`;
  return `${name}: ${(CAUSES[params.fault as PackProblemCode] ?? OTHER)[language]}.`;
}
