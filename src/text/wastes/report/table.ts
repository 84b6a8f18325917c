import type { Bilingual } from '../../../game/language.ts';
import type { EventOf } from '../../../wastes/model/events.ts';
import { expressionText, rollOutcomeText } from '../../dice/rolls.ts';
import type { Names } from '../names.ts';
import { wordSheet } from '../orders.ts';
import { did, faces, type Sentences } from './sentence.ts';

/** "Chance 3, rolled 4. Success." */
function looseRoll(event: EventOf<'rolled'>, names: Names): string {
  const { expression, result } = event;
  const outcome = rollOutcomeText(result, expression.kind === 'added-chance', names.language);
  const lead = 'total' in result ? { en: 'Total: ', ru: 'Итог: ' }[names.language] : '';
  return `${expressionText(expression, names.language)}${faces(event, names)}. ${lead}${outcome}.`;
}

const MARKINGS: Readonly<Record<'set' | 'clear', Bilingual>> = {
  set: { en: 'a mark is left', ru: 'поставлена метка' },
  clear: { en: 'a mark is removed', ru: 'снята метка' },
};

/** No line follows a change of marks. The mark is not named, since the Guide copies this line to the player. */
function marking({ change }: EventOf<'overruled'>, names: Names): string {
  if (change.type !== 'flag') return '';
  return ` (${names.who(change.wanderer).name}: ${MARKINGS[change.set ? 'set' : 'clear'][names.language]})`;
}

const PARTS: Readonly<Record<EventOf<'amended'>['part'], Bilingual>> = {
  states: { en: 'State', ru: 'Состояние' },
  actions: { en: 'Action', ru: 'Действие' },
  terrains: { en: 'terrain', ru: 'местность' },
  chapters: { en: 'text of', ru: 'текст раздела' },
};

const AMENDED: Readonly<Record<EventOf<'amended'>['change'], Bilingual<(what: string) => string>>> = {
  added: { en: (what) => `added ${what} to the rules`, ru: (what) => `добавил в правила ${what}` },
  set: { en: (what) => `changed ${what} in the rules`, ru: (what) => `изменил в правилах ${what}` },
  'put-back': { en: (what) => `put ${what} back as the pack has it`, ru: (what) => `вернул ${what} к исходному виду` },
  'leave-out': { en: (what) => `left ${what} out of the rules`, ru: (what) => `убрал из правил ${what}` },
  'bring-back': { en: (what) => `brought ${what} back into the rules`, ru: (what) => `вернул в правила ${what}` },
};

/** What people did around the table, rather than in the Wastes. */
export const tableSentences: Sentences<
  | 'joined'
  | 'moved-in'
  | 'person-changed'
  | 'ordered'
  | 'configured'
  | 'guide-changed'
  | 'paused'
  | 'taken-back'
  | 'posted'
  | 'overruled'
  | 'rolled'
  | 'amended'
  | 'numbers-set'
  | 'pack-changed'
  | 'invention-asked'
  | 'invention-judged'
> = {
  joined: {
    en: ({ person }) => (person.status === 'applying' ? `${person.name} asked to join.` : null),
    ru: ({ person }) => (person.status === 'applying' ? `${did(person, 'попросился')} в Пустоши.` : null),
  },
  'moved-in': {
    en: (e, n) => `The campaign goes on here from day ${e.day}. Its wanderers: ${n.group(e.party).name}.`,
    ru: (e, n) => `С ${e.day}-го дня кампания продолжается здесь. Странники: ${n.group(e.party).name}.`,
  },
  'person-changed': {
    en: ({ wanderer, changes }, n) => {
      const { name } = n.who(wanderer);
      if (changes.status === 'refused') return `${name} was not admitted.`;
      if (changes.shielded) return `${name} is away, and shielded from all change.`;
      if (changes.absent !== undefined)
        return changes.absent ? `${name} is away, and follows standing orders.` : `${name} is back.`;
      return changes.shielded === false ? `${name} is no longer shielded.` : null;
    },
    ru: ({ wanderer, changes }, n) => {
      const who = n.who(wanderer);
      if (changes.status === 'refused') return `${did(who, 'получил')} отказ.`;
      if (changes.shielded) return `${who.name} в отлучке и под защитой от любых перемен.`;
      if (changes.absent !== undefined)
        return changes.absent ? `${who.name} в отлучке: действует постоянная заявка.` : `${who.name} снова в игре.`;
      return changes.shielded === false ? `${who.name} больше не под защитой.` : null;
    },
  },
  ordered: {
    en: (e, n) =>
      `${n.who(e.wanderer).name} ${e.sheet ? `handed in orders. ${wordSheet(e.sheet, n).join('. ')}` : 'withdrew the orders'}.`,
    ru: (e, n) =>
      e.sheet
        ? `${did(n.who(e.wanderer), 'подал')} заявку. ${wordSheet(e.sheet, n).join('. ')}.`
        : `${did(n.who(e.wanderer), 'отозвал')} заявку.`,
  },
  configured: { en: () => 'The campaign’s settings were changed.', ru: () => 'Настройки кампании изменены.' },
  'guide-changed': {
    en: (e) => (e.guided ? 'A person is the Guide now.' : 'The app is the Guide now.'),
    ru: (e) => (e.guided ? 'Теперь игру ведёт живой Проводник.' : 'Теперь Проводник — приложение.'),
  },
  paused: {
    en: (e) => (e.paused ? 'Deadlines are paused.' : 'Deadlines run again.'),
    ru: (e) => (e.paused ? 'Сроки приостановлены.' : 'Сроки снова идут.'),
  },
  'taken-back': {
    en: () => 'The Guide took the day back. Orders and narration are kept.',
    ru: () => 'Проводник отменил день. Заявки и рассказы сохранены.',
  },
  posted: { en: (e) => e.text, ru: (e) => e.text },
  overruled: {
    en: (e, n) => `The Guide overruled: “${e.reason}”${marking(e, n)}`,
    ru: (e, n) => `Проводник внёс поправку: «${e.reason}»${marking(e, n)}`,
  },
  rolled: {
    en: (e, n) =>
      `The Guide’s ${e.audience === 'gm' ? 'secret ' : ''}roll${e.expression.label ? `, “${e.expression.label}”` : ''}: ${looseRoll(e, n)}`,
    ru: (e, n) =>
      `${e.audience === 'gm' ? 'Тайный бросок' : 'Бросок'} Проводника${e.expression.label ? ` («${e.expression.label}»)` : ''}: ${looseRoll(e, n)}`,
  },
  amended: {
    en: (e, n) => `The Guide ${AMENDED[e.change].en(`the ${PARTS[e.part].en} “${n.text(e.name)}”`)}.`,
    ru: (e, n) => `Проводник ${AMENDED[e.change].ru(`${PARTS[e.part].ru} «${n.text(e.name)}»`)}.`,
  },
  'numbers-set': {
    en: () => 'The Guide changed the numbers of the rules.',
    ru: () => 'Проводник изменил числа в правилах.',
  },
  'pack-changed': {
    en: (e, n) => `The campaign now plays with the pack “${n.text(e.name)}”.`,
    ru: (e, n) => `Кампания перешла на набор «${n.text(e.name)}».`,
  },
  'invention-asked': {
    en: ({ invention }, n) => `${n.who(invention.wanderer).name} proposed an invention: “${invention.text}”`,
    ru: ({ invention }, n) => `${did(n.who(invention.wanderer), 'предложил')} изобретение: «${invention.text}»`,
  },
  'invention-judged': {
    en: (e) =>
      e.agreed ? 'The Guide agreed to the invention.' : 'The Guide declined the invention, and the Fate is kept.',
    ru: (e) => (e.agreed ? 'Проводник одобрил изобретение.' : 'Проводник отклонил изобретение; Жребий не потрачен.'),
  },
};
