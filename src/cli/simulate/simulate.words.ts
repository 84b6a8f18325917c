import { enCount, phrases, ruCount } from '../../text/phrases.ts';

export const simulateWords = phrases({
  en: {
    about: 'play many lone games of the Wastes with a bot, to measure a pack or a house rule',
    strategy: 'how the bot plays',
    days: 'days in each game',
    runs: 'how many games',
    seed: 'the same seed gives the same result',
    jobs: 'how many threads play at once; the result is the same',
    pack: 'a pack file or folder, in place of the standard pack',
    switch: (name: string): string => `the campaign switch "${name}"`,
    progress: 'show progress on standard error even with --json in a pipe',
    examples: `
Strategies:
  careful    makes a home, keeps food and a fire, works the Places around, avoids danger
  reckless   feeds itself, wanders, and takes every risk
  idle       hands in empty orders
  sitter     as careful, but never leaves the spring
  pilgrim    as careful, but walks the long road
  heedless   as careful, but never prepares for a hardship
  seeker     follows rumours to the lighthouse
  rote       repeats the best single day

Examples:
  prival simulate --strategy careful --days 30 --runs 200 --seed 1
  prival simulate --strategy reckless --risk literal
  prival simulate --pack my-pack.yaml`,
    wholeNumber: (least: number, most: number): string => `It must be a whole number from ${least} to ${most}.`,
    played: (done: number, runs: number): string => `Games played: ${done} of ${runs}`,
    heading: (strategy: string, runs: number, days: number, seed: number): string =>
      `${enCount(runs, 'game')} of ${enCount(days, 'day')}, strategy ${strategy}, seed ${seed}`,
    survival: (share: string, least: string, most: string): string =>
      `Never died: ${share} (95% interval: ${least} to ${most})`,
    byDay: 'Alive at the end of day',
    deaths: 'Causes of death',
    killers: 'Killed by',
    fates: 'Fates spent',
    aims: 'Aims reached',
    each: 'In an average game',
    means: {
      stories: 'Stories',
      battles: 'Battles',
      fatesEarned: 'Fates earned',
      settlers: 'settlers',
      structures: 'structures',
      leanDays: 'hungry or thirsty days',
    },
    never: {
      stories: 'Stories never told',
      items: 'Items never held',
      actions: 'Actions never taken',
      creatures: 'Creatures never met',
      structures: 'Structures never finished',
    },
    refused: 'Commands of the bot that were refused',
    leg: 'Leg',
    guide: 'the Guide’s word',
    none: 'none',
  },
  ru: {
    about: 'сыграть ботом много одиночных партий в «Пустоши», чтобы проверить набор или домашнее правило',
    strategy: 'как играет бот',
    days: 'сколько дней длится партия',
    runs: 'сколько партий',
    seed: 'с тем же зерном выйдет тот же результат',
    jobs: 'во сколько потоков играть; результат от этого не меняется',
    pack: 'файл или папка набора вместо стандартного',
    switch: (name) => `переключатель кампании «${name}»`,
    progress: 'показывать ход работы, даже если вывод с --json идёт не в терминал',
    examples: `
Стратегии:
  careful    обживается, бережёт еду и огонь, ходит на Вылазки, избегает опасностей
  reckless   добывает пропитание, бродит и идёт на любой риск
  idle       сдаёт пустые заявки
  sitter     как careful, но не отходит от родника
  pilgrim    как careful, но идёт по длинной дороге
  heedless   как careful, но не готовится к невзгодам
  seeker     идёт по слухам к маяку
  rote       повторяет один и тот же, лучший день

Примеры:
  prival simulate --strategy careful --days 30 --runs 200 --seed 1
  prival simulate --strategy reckless --risk literal
  prival simulate --pack my-pack.yaml`,
    wholeNumber: (least, most) => `Нужно целое число от ${least} до ${most}.`,
    played: (done, runs) => `Сыграно партий: ${done} из ${runs}`,
    heading: (strategy, runs, days, seed) =>
      `${ruCount(runs, 'партия', 'партии', 'партий')} по ${ruCount(days, 'дню', 'дня', 'дней')}, стратегия ${strategy}, зерно ${seed}`,
    survival: (share, least, most) => `Ни разу не погибли: ${share} (95%-й интервал: от ${least} до ${most})`,
    byDay: 'Живы к концу дня',
    deaths: 'Причины смерти',
    killers: 'Кто убил',
    fates: 'На что ушли Жребии',
    aims: 'Достигнутые цели',
    each: 'В среднем за партию',
    means: {
      stories: 'Истории',
      battles: 'Бои',
      fatesEarned: 'полученные Жребии',
      settlers: 'поселенцы',
      structures: 'постройки',
      leanDays: 'дни впроголодь или без воды',
    },
    never: {
      stories: 'Истории, которые не выпали',
      items: 'Вещи, которых никто не получил',
      actions: 'Действия, которых никто не выбрал',
      creatures: 'Существа, которые не встретились',
      structures: 'Постройки, которых никто не закончил',
    },
    refused: 'Отклонённые команды бота',
    leg: 'Переход',
    guide: 'слово Проводника',
    none: 'нет',
  },
});
