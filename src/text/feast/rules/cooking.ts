import { original, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const cooking: RuleChapter = {
  id: 'F6',
  title: { en: 'Cooking', ru: 'Готовка' },
  rules: [
    rule(
      'F6.1',
      'Filling the pot',
      'Общий котёл',
      original(
        'The cooks share one pot, and give up whatever they put in it. Count the dice of all its ingredients by size: that is the profile of the dish.',
        'Котёл у поваров один, и со всем, что в него положено, придётся расстаться. Сосчитайте кости всех ингредиентов по размерам — получится профиль блюда.',
      ),
      ruling(
        'You can cook empty-handed. Nothing is spent before the first roll, so an ingredient keeps its place in your bag until then.',
        'Готовить можно и с пустыми руками. До первого броска ничего не потрачено, и ингредиент по-прежнему занимает место в сумке.',
      ),
    ),
    rule(
      'F6.2',
      'The roll',
      'Бросок',
      original('All the dice that are in the pot are thrown at once.', 'Все кости, что есть в котле, бросаются разом.'),
    ),
    rule(
      'F6.3',
      'A match',
      'Совпадение',
      original(
        'Two or more dice of any sizes with the same face are a set. They leave the pot, and their face is written down one time, however many they are. What remains is thrown again.',
        'Две и больше костей любого размера с одним и тем же числом — это совпадение. Они покидают котёл, а число записывается один раз, сколько бы их ни было. Остальные кости бросаются заново.',
      ),
      ruling(
        'One throw can hold several sets, and each counts. A face that is already written down counts again when it matches later.',
        'В одном броске бывает несколько совпадений, и считается каждое. Уже записанное число засчитывается снова, если совпадёт позже.',
      ),
    ),
    rule(
      'F6.4',
      'No match',
      'Без совпадений',
      original(
        'A throw in which every face differs costs the pot a die. The cooks pick which, and throw the others.',
        'Если все числа разные, котёл теряет кость. Какую — решают повара, а остальные бросают снова.',
      ),
    ),
    rule(
      'F6.5',
      'The Meal Rating',
      'Рейтинг Блюда',
      original(
        'Cooking stops when fewer than two dice remain. Add up what was written down to get the Meal Rating.',
        'Готовка заканчивается, когда костей меньше двух. Всё записанное складывается в Рейтинг Блюда.',
      ),
      ruling(
        'It takes two dice to begin. With fewer, the cooks keep their ingredients and their moves.',
        'Чтобы начать, нужны хотя бы две кости. Если их меньше, и ингредиенты, и действия остаются у поваров.',
      ),
    ),
    rule(
      'F6.6',
      'The meal',
      'Трапеза',
      original(
        'A point of the rating clears a Hit Point, clears a Stress or gives a Hope. Every cook decides for themself.',
        'Очко Рейтинга восстанавливает единицу Здоровья, очищает единицу Стресса или даёт Надежду. Каждый повар решает за себя.',
      ),
      ruling(
        'The rating is not shared out: every cook gets all of it, and nobody else gets any. Spare points cannot be saved. If the Game Master ends the rest for you, yours go to Hit Points, then Stress, then Hope.',
        'Рейтинг не делится между поварами: каждый получает его целиком, а остальные — ничего. Лишние очки не копятся. Если Мастер завершит отдых раньше, чем вы решите, очки пойдут на Здоровье, затем на Стресс и на Надежду.',
      ),
    ),
    {
      ...rule(
        'F6.7',
        'A long-rest meal',
        'Еда в длительном отдыхе',
        original(
          'Cooking with a long-rest move adds 2 points to what you yourself recover.',
          'Готовка действием длительного отдыха добавляет 2 очка лично вам.',
        ),
        ruling(
          'You get them even from a dish that failed, and the Cookbook does not count them.',
          'Их приносит даже неудавшееся блюдо, а в Книгу Рецептов они не попадают.',
        ),
      ),
      switch: 'longRestBonus',
    },
    rule(
      'F6.8',
      'A second pot',
      'Второй котёл',
      ruling(
        'To eat twice, cook twice: a second Cook move starts a fresh pot with fresh ingredients. Pots go on the fire in turn, and if you choose Cook after one has been rolled, you join the next.',
        'Чтобы поесть дважды, надо дважды готовить: вторая Готовка — это новый котёл с новыми ингредиентами. Котлы ставят на огонь по очереди; кто выбрал Готовку после первого броска, попадает в следующий.',
      ),
    ),
  ],
};

export const cookbook: RuleChapter = {
  id: 'F7',
  title: { en: 'The Cookbook', ru: 'Книга Рецептов' },
  rules: [
    rule(
      'F7.1',
      'Writing a recipe down',
      'Запись рецепта',
      original(
        'The Cookbook keeps the profile of every dish. Naming it and describing how it is made are for fun.',
        'Книга Рецептов хранит профиль каждого блюда. Название и описание — по желанию, для души.',
      ),
      ruling(
        'The entry appears the moment the dish is done, in time for the next pot of the same rest.',
        'Запись появляется, едва блюдо готово, так что пригодится уже следующему котлу в том же отдыхе.',
      ),
    ),
    {
      ...rule(
        'F7.2',
        'A known recipe',
        'Знакомый рецепт',
        original(
          'Practice helps: a profile from the Cookbook starts with one token for each tier of the game.',
          'Опыт помогает: профиль из Книги Рецептов получает по токену за каждый Ранг игры.',
        ),
        ruling(
          'Only the dice are compared. Different ingredients that give the same dice are the same recipe.',
          'Сравниваются только кости. Разные ингредиенты с теми же костями — это тот же рецепт.',
        ),
      ),
      switch: 'recipeTokens',
    },
    rule(
      'F7.3',
      'Tokens',
      'Токены',
      original(
        'A token can pay for a throw with no match, and all the dice then stay in the pot.',
        'Токеном можно расплатиться за бросок без совпадений — тогда все кости остаются в котле.',
      ),
      ruling(
        'A lone die is still the end of the dish, whatever tokens remain, and they are not carried to another pot.',
        'Одна оставшаяся кость всё равно означает конец готовки, сколько бы ни было токенов, и в другой котёл они не переходят.',
      ),
    ),
  ],
};
