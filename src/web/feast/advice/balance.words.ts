import { phrases } from '../../../text/phrases.ts';

export const balanceWords = phrases({
  en: {
    title: 'Cooking against classic rests',
    intro:
      'A classic long rest gives more than a short one, while a pot is the same in both. The 2 extra points of a long rest are there to bring that gap back.',
    unit: (need: number): string => `Points that one character recovers on average, out of ${need}.`,
    tier: (tier: number): string => `Tier ${tier}`,
    short: 'Short',
    long: 'Long',
    gap: 'Gap',
    ways: { classic: 'Classic', cooking: 'Cooking', withoutBonus: 'Without the +2' },
    sampled: 'The pot is large, so the figures for cooking come from a sample.',
    character: 'The character',
    lack: { hp: 'Marked Hit Points', stress: 'Marked Stress', hope: 'Room for Hope' },
    moves: 'Moves spent on recovery',
    movesHint: 'Each Cook move is another such pot. Classic moves are chosen best, and Prepare gives 2 Hope.',
    pot: 'The pot',
    known: 'The recipe is in the Cookbook',
    knownHint: 'Then the tier gives tokens; otherwise it does not change a pot.',
  },
  ru: {
    title: 'Готовка и обычный отдых',
    intro:
      'Обычный длительный отдых даёт больше короткого, а котёл в обоих один и тот же. Два лишних очка за длительный отдых должны вернуть эту разницу.',
    unit: (need: number): string => `Сколько очков из ${need} в среднем восстановит один персонаж.`,
    tier: (tier: number): string => `Ранг ${tier}`,
    short: 'Короткий',
    long: 'Длительный',
    gap: 'Разница',
    ways: { classic: 'Обычный', cooking: 'Готовка', withoutBonus: 'Без +2' },
    sampled: 'Котёл большой, поэтому числа для Готовки получены по выборке.',
    character: 'Персонаж',
    lack: { hp: 'Отмечено Здоровья', stress: 'Отмечено Стресса', hope: 'Не хватает Надежды' },
    moves: 'Действий на восстановление',
    movesHint: 'Каждая Готовка — ещё один такой котёл. Обычные действия выбраны лучшие, Подготовка даёт 2 Надежды.',
    pot: 'Котёл',
    known: 'Рецепт есть в Книге Рецептов',
    knownHint: 'Тогда Ранг даёт токены; иначе на котёл он не влияет.',
  },
});
