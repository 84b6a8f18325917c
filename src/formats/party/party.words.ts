import type { RefusalWords } from '../../text/refusal.ts';
import { placed } from '../file.words.ts';
import { TABLE_REFUSALS } from '../table/table.words.ts';
import type { PartyCode } from './types.ts';

const NO_TABLE = placed(
  () =>
    'no table of wanderers was found. It needs a row for each wanderer, under a header with “Name” and at least one of: a State, “Fate”, “Place”, “Things”.',
  () =>
    'таблица странников не найдена. Нужна строка на каждого странника, а над ними заголовок: «Имя» и хотя бы одно из: Состояние, «Жребий», «Место», «Вещи».',
);

export const PARTY_REFUSALS: RefusalWords<PartyCode> = {
  ...TABLE_REFUSALS,
  'no-header': NO_TABLE,
  'no-list': NO_TABLE,
  'unreadable-line': NO_TABLE,
  'no-wanderers': placed(
    () => 'there is a header, but no wanderer under it.',
    () => 'заголовок есть, а странников под ним нет.',
  ),
  'no-name': placed(
    () => 'this wanderer has no name.',
    () => 'у этого странника нет имени.',
  ),
  'repeated-name': placed(
    (p) => `“${p.name}” is in the table twice. Keep one row for each wanderer.`,
    (p) => `имя «${p.name}» встречается дважды. Оставьте по одной строке на странника.`,
  ),
  'too-long': placed(
    (p) => `“${p.value}” is longer than the limit of ${p.limit} characters.`,
    (p) => `текст «${p.value}» длиннее допустимых ${p.limit} знаков.`,
  ),
  'bad-stage': placed(
    (p) =>
      `“${p.value}” is no stage of ${p.en}. Write a number from 0 to ${p.top}${p.enStages ? `, or one of: ${p.enStages}` : ''}. If your rules have other stages, enter those rules first.`,
    (p) =>
      `у Состояния «${p.ru}» нет стадии «${p.value}». Укажите число от 0 до ${p.top}${p.ruStages ? ` или одно из: ${p.ruStages}` : ''}. Если в ваших правилах стадии другие, сначала внесите эти правила.`,
  ),
  'bad-number': placed(
    (p) => `a whole number from ${p.min} to ${p.max} is needed, not “${p.value}”.`,
    (p) => `нужно целое число от ${p.min} до ${p.max}, а не «${p.value}».`,
  ),
  'bad-count': placed(
    (p) =>
      `“${p.value}” does not say how many of what. Write a whole number up to ${p.limit}, as in “water x3”, and put a space after each comma.`,
    (p) =>
      `из «${p.value}» не понять, чего и сколько. Укажите целое число до ${p.limit}, например «вода х3», и ставьте пробел после запятой.`,
  ),
  'bad-place': placed(
    (p) =>
      `“${p.value}” is not a Place. Write a name, or two numbers in brackets, as in “(2, -1)”: a spreadsheet may turn them into a fraction or a date otherwise.`,
    (p) =>
      `«${p.value}» — не Место. Укажите название или два числа в скобках, например «(2, -1)»: без скобок таблица может превратить их в дробь или дату.`,
  ),
  'bad-gender': placed(
    (p) => `“${p.value}” is not one of: he, she, it, they.`,
    (p) => `пол «${p.value}» не подходит; возможны: м, ж, он, она, оно, они.`,
  ),
  'two-days': placed(
    (p) => `the table gives two days, ${p.one} and ${p.other}. All wanderers share one calendar.`,
    (p) => `в таблице два разных дня: ${p.one} и ${p.other}. Календарь у всех странников общий.`,
  ),
};
