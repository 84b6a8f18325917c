import { base, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const properties: RuleChapter = {
  id: 'F8',
  title: { en: 'Properties', ru: 'Свойства' },
  rules: [
    rule(
      'F8.1',
      'Special ingredients',
      'Особые ингредиенты',
      ruling(
        'The Game Master can give an ingredient up to four properties, and name and word each. They go with it from the pantry to the dish, but do not make its recipe a different one.',
        'Мастер может дать ингредиенту до четырёх свойств, назвать и описать каждое. Они остаются с ним от кладовой до блюда, но рецепт от них не меняется.',
      ),
      ruling(
        'Two properties of one kind do not add up: the stronger acts. That is the one with the larger gain, or for F8.3 the lower threshold; of equals, the one whose ingredient has more dice. F8.4 is settled after all the others, and no pot has more than 4 tokens.',
        'Два свойства одного вида не складываются: действует более сильное. Сильнее то, что больше даёт, а для F8.3 — то, у которого ниже порог; при равенстве — свойство ингредиента, в котором больше костей. F8.4 применяется после всех остальных, а токенов в котле не бывает больше четырёх.',
      ),
    ),
    rule(
      'F8.2',
      'Last die',
      'Последняя кость',
      base(
        'When cooking leaves exactly one die in the pot, throw it once more and add what it shows to the rating.',
        'Если после готовки в котле осталась ровно одна кость, бросьте её ещё раз и прибавьте выпавшее к Рейтингу.',
      ),
      ruling('That throw is not a set.', 'Совпадением этот бросок не считается.'),
    ),
    rule(
      'F8.3',
      'Too strong',
      'Слишком сильно',
      base(
        'The property names a number, and one of Hit Points, Stress and Hope. Once a set reaches that number, the dish is no good for that track.',
        'В свойстве названы число и одно из трёх: Здоровье, Стресс или Надежда. Если совпадение достигло этого числа, на названное блюдо не годится.',
      ),
      ruling('Nor can the points of F6.7 go there.', 'Очки из F6.7 туда потратить тоже нельзя.'),
    ),
    rule(
      'F8.4',
      'All or nothing',
      'Всё или ничего',
      base(
        'Finish without a single set, and every cook clears their tracks and gains the Hope that the property names. One set brings the rating to 0, and the cooks suffer what the Game Master wrote.',
        'Если за всю готовку не было ни одного совпадения, повара очищают свои шкалы и получают указанную в свойстве Надежду. Любое совпадение обнуляет Рейтинг, а с поварами случается то, что написал Мастер.',
      ),
      ruling(
        'The tracks are Hit Points and Stress: food mends no armor. A dish with no set keeps what F8.2 and F8.6 add, and the points of F6.7 come either way.',
        'Шкалы — это Здоровье и Стресс: броню еда не чинит. Блюдо без совпадений сохраняет прибавки из F8.2 и F8.6, а очки из F6.7 даются в любом случае.',
      ),
    ),
    rule(
      'F8.5',
      'Lasting',
      'Надолго',
      base(
        'Whoever eats the dish keeps the Game Master’s text on their card until their next rest is over.',
        'У каждого, кто съел блюдо, текст Мастера остаётся на карточке до конца его следующего отдыха.',
      ),
      ruling(
        'A dish of an interrupted short rest leaves nothing.',
        'Блюдо из прерванного короткого отдыха следа не оставляет.',
      ),
    ),
    rule(
      'F8.6',
      'Plain properties',
      'Простые свойства',
      ruling(
        'A property can add tokens, add to the rating, or be only a text that is shown with the finished dish. These are three kinds, and every different text is shown.',
        'Свойство может добавлять токены, прибавлять к Рейтингу или быть просто текстом, который показывается у готового блюда. Это три разных вида, а тексты показываются все.',
      ),
    ),
  ],
};
