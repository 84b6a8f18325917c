import type { Language } from '../../game/language.ts';
import { capitalised } from '../../game/letters.ts';
import type { Forecast } from '../../wastes/analysis/forecast/types.ts';
import type { RoadWay } from '../../wastes/analysis/forecast/ways.ts';
import { type Action, actionIn, type OrderSheet, readAction, SLOTS } from '../../wastes/model/orders.ts';
import { sameMoves } from '../../wastes/model/sheet-edits.ts';
import type { Proposal, Revision } from '../../wastes/rules/actions/proposal.ts';
import type { WandererView } from '../../wastes/view/types.ts';
import { phrases } from '../phrases.ts';
import type { Names } from './names.ts';

const words = phrases({
  en: {
    toward: (direction: string): string => direction,
    leads: {
      posted: 'The mileposts point this way.',
      overshoots: 'The mileposts turn off at the next Place, and Travel would carry you past it. A Leg stops there.',
      back: 'Back the way you came.',
    },
    leg: 'Leg',
    doubleLeg: 'Double Leg',
    withFate: 'with a Fate',
    fire: (hour: string, wood: string): string => `On the fire (${hour}): ${wood}`,
    drink: 'Drink',
    eat: 'Eat',
    medicine: 'Medicine',
    settler: 'Settler',
    nothing: 'nothing',
    dropped: (actions: string): string => `Taken off the orders: ${actions}.`,
    fireLost: 'With Kindle gone from the orders, the night will have no fire.',
    offTheWay: 'These orders do not follow the way to your destination. The journey will go on after them.',
    revisions: {
      moved: 'Yesterday’s walk is not repeated: today you stay here.',
      unmoved: 'Yesterday’s walk did not come off, and is left out of today’s orders.',
      fork: 'The road forks, so these orders stop there. Which way to go on is for you to choose.',
      'dead-end': 'The road ends, so these orders go no further.',
      'off-road': 'This road leads away from the long one, so these orders go no further.',
      bend: 'The directions are changed to follow the road’s bends.',
      posts: 'The road forks today, and these orders follow the mileposts.',
      opportunity: 'Yesterday’s opportunity has passed.',
      work: 'Some of yesterday’s work is done or cannot go on.',
      made: 'Yesterday’s craft is finished, and you do not need another.',
      hopeless: 'What you were looking for is not to be found there now. Try another Place, or give that one time.',
      settlers:
        'A settler rests: their work is done, its materials have run out, or the Place has no more to find. Give them something new.',
      food: 'The food that you chose is gone, or is more than you need today.',
      water: 'You no longer need to drink so much.',
      medicine: 'Your medicine has run out, or you need less of it now.',
    } satisfies Record<Revision, string>,
  },
  ru: {
    toward: (direction: string): string => `на ${direction}`,
    leads: {
      posted: 'Сюда указывают верстовые столбы.',
      overshoots:
        'В соседнем Месте столбы сворачивают, а Путешествие проскочит поворот. Остановиться там можно Переходом.',
      back: 'Назад, откуда пришли.',
    },
    leg: 'Переход',
    doubleLeg: 'Двойной Переход',
    withFate: 'со Жребием',
    fire: (hour: string, wood: string): string => `В костёр (${hour}): ${wood}`,
    drink: 'Питьё',
    eat: 'Еда',
    medicine: 'Лекарства',
    settler: 'Поселенец',
    nothing: 'ничего',
    dropped: (actions: string): string => `Из заявки убрано: ${actions}.`,
    fireLost: 'Розжига в заявке больше нет, и ночь пройдёт без костра.',
    offTheWay: 'По этой заявке вы не идёте к цели. Путь продолжится после неё.',
    revisions: {
      moved: 'Вчерашний путь не повторяется: сегодня вы остаётесь на месте.',
      unmoved: 'Вчера уйти не вышло, и в сегодняшней заявке пути нет.',
      fork: 'Заявка обрывается на развилке: куда идти дальше, решать вам.',
      'dead-end': 'Дорога кончается, и дальше заявка не ведёт.',
      'off-road': 'Эта дорога уводит в сторону от большой, и дальше заявка не ведёт.',
      bend: 'Дорога петляет, и направления в заявке поправлены.',
      posts: 'Сегодня на пути развилка. Заявка ведёт туда, куда указывают верстовые столбы.',
      opportunity: 'Вчерашний случай не повторится.',
      work: 'Часть вчерашней работы закончена, или продолжать её сейчас нельзя.',
      made: 'Вчерашняя вещь готова, а вторая такая же вам ни к чему.',
      hopeless: 'Того, что вы искали, на прежнем Месте сейчас не найти. Поищите на другом или дайте земле отдохнуть.',
      settlers:
        'Кто-то из поселенцев отдыхает: работа сделана, кончились материалы или Место оскудело. Найдите им новое дело.',
      food: 'Еда, которую вы выбирали, кончилась, или столько уже не нужно.',
      water: 'Столько пить больше незачем.',
      medicine: 'Лекарства кончились, или столько уже не нужно.',
    },
  },
});

function objectOf({ id, wood, direction, target, own }: Action, names: Names): string | undefined {
  if (own !== undefined) return own;
  if (wood !== undefined) return names.counted('wood', wood);
  if (direction) return words[names.language].toward(names.terms.directions[direction]);
  if (target === undefined) return undefined;
  if (id === 'craft') return names.recipe(target);
  if (id === 'build') return names.thing('structures', target);
  return id === 'treat' || id === 'fight' ? names.who(target).name : names.item(target);
}

/** «Изготовление (факел)» */
export function wordAction(action: Action, names: Names): string {
  const details = [objectOf(action, names), action.fate && words[names.language].withFate].filter(Boolean);
  return names.action(action.id) + (details.length > 0 ? ` (${details.join(', ')})` : '');
}

/** Where a `travel` would end, and what is known of that way. */
export function wordRoadWay({ to, lead }: RoadWay, names: Names): string | undefined {
  return (
    [to && `${capitalised(names.place(to))}.`, lead && words[names.language].leads[lead]].filter(Boolean).join(' ') ||
    undefined
  );
}

/** An order sheet, a line for each order. */
export function wordSheet(sheet: OrderSheet, names: Names): string[] {
  const say = words[names.language];
  const { hours, directions } = names.terms;
  const lines = sheet.leg
    ? [`${sheet.double ? say.doubleLeg : say.leg} ${say.toward(directions[sheet.leg])}`]
    : SLOTS.map((slot) => `${hours[slot]}: ${wordAction(actionIn(sheet, slot), names)}`);
  for (const slot of SLOTS) {
    const wood = sheet.fire?.[slot];
    if (wood) lines.push(say.fire(hours[slot].toLowerCase(), names.counted('wood', wood)));
  }
  if (sheet.drink !== undefined)
    lines.push(`${say.drink}: ${sheet.drink ? names.counted('water', sheet.drink) : say.nothing}`);
  if (sheet.eat) lines.push(`${say.eat}: ${names.lots(sheet.eat.map((item) => ({ item, count: 1 }))) || say.nothing}`);
  if (sheet.medicine) lines.push(`${say.medicine}: ${sheet.medicine}`);
  for (const { action } of sheet.settlers ?? []) lines.push(`${say.settler}: ${wordAction(readAction(action), names)}`);
  return lines;
}

/** How the proposed sheet departs from the orders that it repeats, and which of their Actions `sheet` still lacks. */
export function wordRevisions(
  { proposal, yesterday, person }: WandererView,
  sheet: OrderSheet,
  names: Names,
): string[] {
  const say = words[names.language];
  const { revisions } = proposal;
  const worded = (orders: OrderSheet): string[] =>
    SLOTS.map((slot) => actionIn(orders, slot))
      .filter(({ id }) => !['rest', 'sleep', 'travel'].includes(id))
      .map((action) => wordAction(action, names));
  const kept = [...worded(proposal.sheet), ...worded(sheet)];
  const dropped = [...new Set(worded(yesterday ?? person.standing.sheet))].filter((action) => !kept.includes(action));
  const named = revisions.length > 0 && proposal.from !== 'journey' && dropped.length > 0;
  return [...revisions.map((revision) => say.revisions[revision]), ...(named ? [say.dropped(dropped.join(', '))] : [])];
}

/** A warning for one who has taken the proposed Kindle off their sheet, and has no other fire. */
export function wordFireLost(
  sheet: OrderSheet,
  proposal: Proposal,
  forecast: Forecast | undefined,
  language: Language,
): string | undefined {
  const kindles = (orders: OrderSheet): boolean => SLOTS.some((slot) => actionIn(orders, slot).id === 'kindle');
  const dark = forecast?.warnings.some(({ kind, probability }) => kind === 'dark-night' && probability === 1);
  return dark && !sheet.leg && kindles(proposal.sheet) && !kindles(sheet) ? words[language].fireLost : undefined;
}

/** A warning for a traveller whose sheet leaves their way. */
export function wordDetour(sheet: OrderSheet, proposal: Proposal, language: Language): string | undefined {
  return proposal.from === 'journey' && !sameMoves(sheet, proposal.sheet) ? words[language].offTheWay : undefined;
}
