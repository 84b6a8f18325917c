import { original, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const fate: RuleChapter = {
  id: 'W10',
  title: { en: 'Fate', ru: 'Жребий' },
  rules: [
    rule(
      'W10.1',
      'Three Fates',
      'Три Жребия',
      original(
        'You set out with three Fates, and earn more by deeds that the Guide finds fateful.',
        'В путь выходят с тремя Жребиями. Новые заслуживают поступками, которые Проводник сочтёт судьбоносными.',
      ),
      ruling(
        'The automatic Guide counts as fateful the first deadly creature of each kind that you fell, and the deeds that the pack names.',
        'Автоматический Проводник считает судьбоносными первую победу над смертоносным существом каждого вида и поступки, названные в наборе.',
      ),
    ),
    rule(
      'W10.2',
      'Tell how it happens',
      'Расскажите, как это было',
      original('To spend a Fate, tell everyone how it comes about.', 'Тратя Жребий, расскажите, как всё вышло.'),
      ruling(
        'Without those words it is not spent, so tactics that rely on Fate must have them written in advance.',
        'Без рассказа Жребий не тратится, поэтому для постоянной тактики его пишут заранее.',
      ),
    ),
    rule(
      'W10.3',
      'What Fate buys',
      'Что даёт Жребий',
      original(
        'A Fate has eight uses: (1) an extra possibility in a Story; (2) doing what your States forbid; (3) inventing an item, with the Guide’s agreement; (4) an extra Action each day from your settlers; (5) a harder blow dealt or a softer one taken; (6) walking out of a Battle unharmed; (7) setting aside a roll of the Death Die; (8) coming back from the dead a day later, by the Shelter, empty-handed.',
        'У Жребия восемь применений: (1) лишняя возможность в Истории; (2) Действие вопреки Состояниям; (3) изобретение вещи — с согласия Проводника; (4) лишнее Действие поселенцев каждый день; (5) свой удар тяжелее или чужой легче; (6) уход из Боя невредимым; (7) отмена броска Кости Смерти; (8) возвращение из мёртвых день спустя, у Пристанища, с пустыми руками.',
      ),
    ),
    rule(
      'W10.4',
      'The fine print',
      'Уточнения',
      ruling(
        'The settlers’ extra Action is one among them all, and lasts while any of them obeys you. For a blow or the Death Die you decide after seeing the roll; a blow changes by one degree or stage.',
        'Лишнее Действие поселенцев — одно на всех и сохраняется, пока вас слушается хоть один. Об ударе и Кости Смерти решают, уже увидев бросок; удар меняется на одну степень или стадию.',
      ),
      ruling(
        'Die on day 5 and you can be back at dawn on day 7, or at the next dawn if you decide later. You wake in your Shelter, or where you first set out if you have none, with all States clear. What you carried stays where you died.',
        'Погибший в пятый день может вернуться на рассвете седьмого, а если решится позже — на ближайшем рассвете. Он очнётся в своём Пристанище, а без него — там, откуда начал путь; все Состояния на нуле. Вещи остаются на месте гибели.',
      ),
      ruling(
        'A Fate is given back if the Guide adds no possibility, and an invention is paid for only once it is agreed. An escape costs no Action and no Fatigue, and a Leg goes on; but it is too late once the Death Die is rolled.',
        'Если Проводник не добавил возможности, Жребий возвращается; за изобретение платят, только когда оно одобрено. Уход из Боя не стоит ни Действия, ни Усталости, и Переход продолжается, но после броска Кости Смерти уходить поздно.',
      ),
      ruling(
        'A Fate lifts a State’s ban only from the Actions in your orders: it cannot open a Story’s possibility that your States forbid.',
        'Жребий снимает запрет Состояний только с Действий, заявленных на день: возможность в Истории, которую запрещают Состояния, он не открывает.',
      ),
    ),
  ],
};
