import { original, ours, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const states: RuleChapter = {
  id: 'W4',
  title: { en: 'States', ru: 'Состояния' },
  rules: [
    rule(
      'W4.1',
      'States and stages',
      'Состояния и стадии',
      ours(
        'A Wound, a Story or the Guide moves a stage on the spot. All other gains and losses are netted in the evening, wherever you then are, and only the total is kept within the State’s stages. What raises or lowers a State goes by the stages from before the sums.',
        'Рана, История и слово Проводника меняют стадию сразу. Прочие прибавки и убавки складываются в конце дня, там, где он вас застал, и в пределы шкалы загоняется только итог. Прибавки и убавки считают по стадиям, которые были до итогов дня.',
      ),
    ),
    rule(
      'W4.2',
      'What States hinder',
      'Чем мешают Состояния',
      ours(
        'All States together take no more than {maxPenalty} off a roll. The original game’s Chances are not affected, and a 6 on the die always passes a Chance. You can always defend yourself, and always sleep.',
        'Все Состояния вместе отнимают от броска не больше {maxPenalty}. Шансов исходной игры это не касается, и шестёрка на кости проходит любой Шанс. Защищаться и спать можно всегда.',
      ),
      ruling(
        'Where a State bars Rest too, a barred Action becomes Sleep.',
        'Если Состояние запрещает и Отдых, запрещённое Действие становится Сном.',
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
    rule('W4.4', 'Sleep and Rest', 'Сон и Отдых'),
    rule('W4.5', 'Thirst and Hunger', 'Жажда и Голод'),
    rule(
      'W4.6',
      'Cold nights',
      'Холодные ночи',
      ours(
        'Nights are cold in the Chill Sands, in bad weather, and when the Guide says so.',
        'Ночь холодна в Стылых песках, в непогоду и по слову Проводника.',
      ),
      ruling('Furs in the common store are as good as your own.', 'Меха из общего запаса греют не хуже своих.'),
    ),
    rule(
      'W4.7',
      'Sickness and recovery',
      'Болезнь и выздоровление',
      ours(
        'When the day’s Chance of Disease comes up, Disease rises by {diseaseRise}.',
        'Если за день выпал Шанс Болезни, она растёт на {diseaseRise}.',
      ),
      ruling(
        'A remedy for another State is ordered with the food, and counts as medicine for the day’s limit. If you name only remedies, you eat as usual.',
        'Снадобье от другого Состояния заявляют вместе с едой, а в дневной предел оно идёт как лекарство. Если названы одни снадобья, едите вы как обычно.',
      ),
    ),
    rule(
      'W4.8',
      'On the brink',
      'На краю',
      ours(
        'A day that ends at a deadly stage (W4.2) means a roll of the Death Die, one for every State that is that high.',
        'Если день кончился на смертельной стадии (W4.2), бросают Кость Смерти, по разу за каждое такое Состояние.',
      ),
      ruling('The dead roll no more.', 'Погибший дальше не бросает.'),
    ),
  ],
};
