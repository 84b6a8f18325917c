import type { Language } from '../../game/language.ts';
import { formatNumber, phrases } from '../../text/phrases.ts';
import type { RefusalWords } from '../../text/refusal.ts';
import { formatPoint, type Names } from '../../text/wastes/names.ts';
import { wordAction, wordSheet } from '../../text/wastes/orders.ts';
import { readAction, SLOTS } from '../../wastes/model/orders.ts';
import { DAILY_LIMIT } from '../../wastes/rules/meals.ts';
import { FILE_REFUSALS } from '../file.words.ts';
import type { Enclosures } from './campaign.ts';
import type { Choice, Gift, Question, QuestionCode } from './model/types.ts';
import type { OrdersCode } from './read.ts';

const questions = phrases<Record<QuestionCode, string>>({
  en: {
    'no-orders':
      'There are no orders here. What do you do today? For example: “Morning: hunt. Day: rest. Night: sleep.”',
    'not-understood': 'is this an order, or only narration?',
    'long-sentence': 'this sentence is too long to read. Can you break it up?',
    alternative: 'which of these do you choose? Leave one.',
    condition: 'only a Guide can judge a condition. What is to be done with it?',
    undecided: 'do you do this, or only think of it? Say it outright, or leave it out.',
    correction: 'this seems to change an order. What stands in the end?',
    contradiction: 'the other orders, or what happens without them, go against this. What do you do instead?',
    'only-denial': 'that is what you do not do. What do you do?',
    'other-day': 'is this about today? Write today’s orders in the present or the future tense.',
    'whose-order': 'whose order is this? Write your own with “I”, and a settler’s with “settler”.',
    'several-authors': 'a post under this name is here too. Orders are read for one author at a time.',
    'too-many-actions': 'that would be a fourth Action, and a day has three. Which do you leave out?',
    'slot-taken': 'these fall at the same time, and there is room for one Action. Which goes when?',
    'which-slot': 'when is this: in the morning, in the day or at night?',
    'night-too': 'and at night? Add what you do then, such as “sleep at night”.',
    diagonal: 'there is no going diagonally. North, east, south or west?',
    'which-way': 'which way: north, east, south or west?',
    'how-far': 'a day holds one Leg, or a double one in the same direction. Which is it?',
    'leg-or-road': 'is this a whole day’s Leg, or one Action on the road? Write “Leg”, or give the Action its time.',
    'leg-and-actions': 'a Leg takes the whole day, with no Actions beside it. Do you go or stay?',
    'what-to-make': 'what do you make or build? Name one thing that has a recipe, or one structure.',
    'what-to-seek': 'what do you look for? Name one thing, or just write “gather” or “extract”.',
    'found-otherwise': 'which work do you mean: Gather, Extract or Hunt? Each finds its own things.',
    whom: 'who is meant? Name one wanderer of this campaign, or write “myself”.',
    'how-much': 'how many in all? Give one number; to repeat an Action, write “twice”.',
    'which-food': 'what do you eat? Name the food, such as “eat 2 meat”.',
    'over-daily-limit': `a day allows at most ${DAILY_LIMIT} units each of water, food and medicine. How many do you take?`,
    'when-fire': 'when does the wood go on: in the morning, in the day or at night?',
    'light-or-feed': 'do you spend the Action on lighting a fire, or only add wood? Write “kindle” or “add”.',
    'camp-fire-at-night': 'on a Leg there is a fire only at night. Do you light it then?',
    'settler-cannot': 'this is not among a settler’s Actions. What are they to do instead?',
    'not-on-sheet': 'the order sheet has no place for this. It is done in the app, or by the Guide.',
  },
  ru: {
    'no-orders': 'Заявки здесь не видно. Что вы делаете сегодня? Например: «Утро: охота. День: отдых. Ночь: сон».',
    'not-understood': 'это часть заявки или только рассказ?',
    'long-sentence': 'это предложение слишком длинное. Разобьёте его на несколько?',
    alternative: 'что из этого вы выбираете? Оставьте одно.',
    condition: 'условие может рассудить только Проводник. Как с ним поступить?',
    undecided: 'вы это делаете или только подумываете? Скажите прямо или уберите.',
    correction: 'похоже на поправку. Что остаётся в силе?',
    contradiction: 'по остальной заявке или по умолчанию выходит наоборот. Что вы делаете вместо этого?',
    'only-denial': 'этого вы не делаете. А что делаете?',
    'other-day': 'это про сегодня? Сегодняшнюю заявку пишите в настоящем или будущем времени.',
    'whose-order': 'кто это делает? О себе пишите от первого лица, о поселенце — со словом «поселенец».',
    'several-authors': 'здесь есть и пост под этим именем. Заявка читается для одного автора.',
    'too-many-actions': 'это уже четвёртое Действие, а в дне их три. От какого откажетесь?',
    'slot-taken': 'это приходится на одно время, а Действие может быть только одно. Что и когда вы делаете?',
    'which-slot': 'когда это: утром, днём или ночью?',
    'night-too': 'а ночью? Допишите, например: «ночью сплю».',
    diagonal: 'наискосок идти нельзя. На север, восток, юг или запад?',
    'which-way': 'в какую сторону: на север, восток, юг или запад?',
    'how-far': 'за день можно сделать один Переход или двойной в ту же сторону. Какой выбираете?',
    'leg-or-road':
      'это Переход на весь день или одно Действие на дороге? Напишите «Переход» или укажите время Действия.',
    'leg-and-actions': 'Переход занимает весь день, других Действий с ним не бывает. Идёте или остаётесь?',
    'what-to-make': 'что вы мастерите или строите? Назовите одну вещь, на которую есть рецепт, или одну постройку.',
    'what-to-seek': 'что вы ищете? Назовите что-то одно или напишите просто «собирание» или «добыча».',
    'found-otherwise': 'какая это работа: Собирание, Добыча или Охота? У каждой свои находки.',
    whom: 'о ком речь? Назовите одного странника из этой кампании или напишите «себя».',
    'how-much': 'сколько всего? Укажите одно число, а чтобы повторить Действие, напишите «дважды».',
    'which-food': 'что вы едите? Назовите еду, например: «ем 2 мяса».',
    'over-daily-limit': `в день можно не больше ${DAILY_LIMIT} единиц воды, еды и лекарств — каждого. Сколько берёте?`,
    'when-fire': 'когда подбросить дерево в костёр: утром, днём или ночью?',
    'light-or-feed':
      'вы тратите Действие на розжиг или только подбрасываете дерево? Напишите «разжигаю» или «подбрасываю».',
    'camp-fire-at-night': 'в Переходе костёр бывает только ночью. Развести его ночью?',
    'settler-cannot': 'такого Действия у поселенца нет. Что ему поручить?',
    'not-on-sheet': 'в бланке заявки для этого нет места. Это делается в приложении или через Проводника.',
  },
});

const words = phrases({
  en: {
    own: (hours: string): string => `In own words: ${hours}`,
    note: 'A note to the Guide',
    narration: 'Narration for all',
    skip: 'Leave it out',
    gift: (things: string, name: string): string => `Give ${things} to ${name}`,
    destination: (point: string): string => `Then go on to ${point}`,
  },
  ru: {
    own: (hours): string => `Своими словами: ${hours}`,
    note: 'Записка Проводнику',
    narration: 'Рассказ для всех',
    skip: 'Не учитывать',
    gift: (things, name): string => `${name} получит: ${things}`,
    destination: (point): string => `Дальше — путь к ${point}`,
  },
});

/** A question quotes no more than this of a long sentence. */
const LONGEST_SHOWN = 300;

function wordGift({ to, items }: Gift, names: Names): string {
  return words[names.language].gift(names.counts(items), names.who(to).name);
}

/** The orders of a post that are not on its sheet. */
export function wordEnclosures({ gifts = [], destination }: Enclosures, names: Names): string[] {
  const lines = gifts.map((gift) => wordGift(gift, names));
  return destination ? [words[names.language].destination(formatPoint(destination)), ...lines] : lines;
}

export function wordChoice(choice: Choice, names: Names): string {
  const { hours } = names.terms;
  const say = words[names.language];
  if (choice.kind === 'own') return say.own(names.list(choice.slots.map((slot) => hours[slot].toLowerCase())));
  if (choice.kind !== 'reading') return say[choice.kind];
  const { slots, gifts = [], ...sheet } = choice.orders;
  return [
    ...SLOTS.flatMap((slot) => (slots[slot] ? `${hours[slot]}: ${wordAction(readAction(slots[slot]), names)}` : [])),
    ...wordSheet(sheet, names).slice(sheet.leg ? 0 : SLOTS.length),
    ...gifts.map((gift) => wordGift(gift, names)),
  ].join('; ');
}

/** Plain text with a user's words in it. */
export function wordQuestion({ code, quote }: Question, language: Language): string {
  const question = questions[language][code];
  if (code === 'no-orders') return question;
  const shown = quote.length > LONGEST_SHOWN ? `${quote.slice(0, LONGEST_SHOWN)}…` : quote;
  return language === 'ru' ? `«${shown}» — ${question}` : `“${shown}”: ${question}`;
}

export const ORDERS_REFUSALS: RefusalWords<OrdersCode> = {
  ...FILE_REFUSALS,
  'thread-too-long': {
    en: ({ limit }) =>
      `The thread is longer than ${formatNumber(Number(limit), 'en')} characters. Keep the posts of one day.`,
    ru: ({ limit }) => `В теме больше ${formatNumber(Number(limit), 'ru')} знаков. Оставьте посты одного дня.`,
  },
  'post-too-long': {
    en: ({ limit }) =>
      `The post is longer than ${formatNumber(Number(limit), 'en')} characters. Keep the part with the orders.`,
    ru: ({ limit }) => `В сообщении больше ${formatNumber(Number(limit), 'ru')} знаков. Оставьте ту часть, где заявка.`,
  },
};
