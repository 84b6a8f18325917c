import { original, ours, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const states: RuleChapter = {
  id: 'W4',
  title: { en: 'States', ru: 'Состояния' },
  rules: [
    rule(
      'W4.1',
      'Six States',
      'Шесть Состояний',
      ours(
        'Fatigue, Thirst, Hunger, Cold, Disease and Wounds each run from stage 0 to stage 4. A Wound, a Story or the Guide moves a stage on the spot. All other gains and losses are netted in the evening, wherever you then are, and only the total is kept within 0 to 4.',
        'Усталость, Жажда, Голод, Холод, Болезнь и Раны измеряются стадиями от 0 до 4. Рана, История и слово Проводника меняют стадию сразу. Прочие прибавки и убавки складываются в конце дня, там, где он вас застал, и в пределы от 0 до 4 загоняется только итог.',
      ),
    ),
    rule(
      'W4.2',
      'What States hinder',
      'Чем мешают Состояния',
      ours(
        'From stage 2 a State takes 1 off your rolls for work and Battle, and all States together take no more than 2. The original game’s Chances are not affected, and a 6 on the die always passes a Chance. Stage 3 rules out Heavy Actions. Stage 4 rules out double Legs too, and every Simple Action but gathering, kindling and treating. You can always defend yourself.',
        'Со второй стадии Состояние отнимает 1 от бросков в работе и в Бою, а все вместе — не больше 2. Шансов исходной игры это не касается, и шестёрка на кости проходит любой Шанс. На третьей стадии недоступны Тяжёлые Действия. На четвёртой — ещё и двойной Переход, и все Простые, кроме Собирания, Розжига и Лечения. Защищаться можно всегда.',
      ),
      ruling(
        'A double Leg that a State forbids does not shrink to a single one: the day is lost, unless a Fate pays for it.',
        'Двойной Переход, запрещённый Состоянием, обычным не становится: день пропадает, если не потратить Жребий.',
      ),
    ),
    {
      ...rule(
        'W4.3',
        'Tiring work',
        'Усталость от труда',
        original(
          'One Heavy Action costs a stage of Fatigue, and so does a pair of Simple ones.',
          'Одно Тяжёлое Действие стоит стадии Усталости; столько же — пара Простых.',
        ),
        ruling(
          'Count 1 for each Simple Action and 2 for each Heavy: every full 2 is a stage. With the switch set to flat, a day’s work never costs more than one.',
          'Считайте Простое Действие за 1, Тяжёлое за 2: каждые полные два очка дают стадию. Переключателем можно ограничить Усталость от труда одной стадией в день.',
        ),
      ),
      switch: 'fatigue',
    },
    rule(
      'W4.4',
      'Sleep and Rest',
      'Сон и Отдых',
      ours(
        'Sleep and Rest each give back a stage of Fatigue, up to two in a day. Going without Sleep costs one.',
        'Сон и Отдых снимают по стадии Усталости, но не больше двух за день. Сутки без Сна одну стадию добавляют.',
      ),
    ),
    rule(
      'W4.5',
      'Thirst and Hunger',
      'Жажда и Голод',
      ours(
        'Every day brings a stage of Thirst and a stage of Hunger. One water cancels a stage of the first, one food a stage of the second.',
        'Каждый день приносит стадию Жажды и стадию Голода. Единица воды снимает стадию первой, единица еды — второго.',
      ),
    ),
    rule(
      'W4.6',
      'Cold nights',
      'Холодные ночи',
      ours(
        'Nights are cold in the Chill Sands, in bad weather, and when the Guide says so. Such a night adds a stage of Cold, unless you have furs, a hut, or at least embers beside you. After every other night Cold eases by one.',
        'Ночь холодна в Стылых песках, в непогоду и по слову Проводника. Она добавляет стадию Холода, если нет ни мехов, ни хижины, ни хотя бы тлеющего костра. После всякой другой ночи Холод на стадию отступает.',
      ),
      ruling('Furs in the common store are as good as your own.', 'Меха из общего запаса греют не хуже своих.'),
    ),
    rule(
      'W4.7',
      'Sickness and recovery',
      'Болезнь и выздоровление',
      ours(
        'Bad food may add a stage of Disease; each dose of medicine removes one. Spend a whole day on Calm Actions and end it neither thirsty nor hungry, and a stage of Wounds heals, or a stage of Disease if you are unhurt.',
        'От дурной еды может прибавиться стадия Болезни; каждое лекарство одну снимает. Проведите весь день в Спокойных Действиях и закончите его без Жажды и Голода — заживёт стадия Ран, а если их нет, отступит Болезнь.',
      ),
    ),
    rule(
      'W4.8',
      'On the brink',
      'На краю',
      ours(
        'Stage 4 in the evening means a roll of the Death Die, one for every State that is that high.',
        'Четвёртая стадия в конце дня — это бросок Кости Смерти, по одному за каждое такое Состояние.',
      ),
      ruling('The dead roll no more.', 'Погибший дальше не бросает.'),
    ),
  ],
};
