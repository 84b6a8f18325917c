import { base, original, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const ingredients: RuleChapter = {
  id: 'F3',
  title: { en: 'Ingredients', ru: 'Ингредиенты' },
  rules: [
    rule(
      'F3.1',
      'Flavors',
      'Вкусы',
      original(
        'Six flavors, six dice: Sweet d4, Salty d6, Bitter d8, Sour d10, Savory d12, Weird d20. One ingredient has up to three of them, and each brings one, two or three of its dice to the pot. That number is its strength.',
        'Шесть вкусов — шесть костей: Сладкий к4, Солёный к6, Горький к8, Кислый к10, Мясной/Пряный к12, Странный к20. В одном ингредиенте сочетается до трёх вкусов, и каждый приносит в котёл одну, две или три свои кости. Это число и есть его сила.',
      ),
    ),
    {
      ...rule(
        'F3.2',
        'What you can carry',
        'Сколько можно унести',
        original(
          'Your best trait is the number of ingredients that fit in your bag.',
          'Сколько ингредиентов поместится в сумку, показывает ваша лучшая характеристика.',
        ),
        ruling(
          'With no trait above zero you carry none, but can still cook from the spoils.',
          'Если ни одна характеристика не выше нуля, унести нельзя ничего, но готовить из добычи можно.',
        ),
      ),
      switch: 'carry',
    },
    rule(
      'F3.3',
      'The spoils',
      'Добыча',
      ruling(
        'Whatever nobody carries waits in the spoils. Take from them, trade something of yours for a piece, or cook them where they lie. They are lost only when the party moves on, and the Game Master sees the list before that.',
        'Всё, что никто не несёт, лежит в общей добыче. Оттуда можно брать, меняться с ней или готовить из неё прямо на месте. Пропадает добыча, только когда партия идёт дальше, и перед этим Мастер видит её список.',
      ),
      ruling(
        'You can give an ingredient to anyone with room for it. If your limit drops, nothing falls out of your bag, and you can still swap one for one.',
        'Ингредиент можно отдать любому, у кого есть место. Если ваш предел снизился, из сумки ничего не выпадает, и меняться один на один по-прежнему можно.',
      ),
    ),
  ],
};

export const hunting: RuleChapter = {
  id: 'F4',
  title: { en: 'Hunting', ru: 'Охота' },
  rules: [
    {
      ...rule(
        'F4.1',
        'The harvest',
        'Добыча с существа',
        original(
          'Tougher beasts feed more mouths. Any kill is good for one ingredient; maximum Hit Points of 5 make it two, of 8 three, and of 12 four.',
          'Чем крепче зверь, тем больше с него еды. Один ингредиент даёт любой; при максимальном Здоровье от 5 их два, от 8 — три, от 12 — четыре.',
        ),
        ruling(
          'Not everything can be eaten, so the Game Master may hand out fewer.',
          'Съедобно не всё, поэтому Мастер может выдать меньше.',
        ),
      ),
      switch: 'harvestBands',
    },
    rule(
      'F4.2',
      'What it tastes of',
      'Какова она на вкус',
      original(
        'How a harvest tastes, and how strongly, is up to the Game Master.',
        'Какой у добычи вкус и насколько он силён, решает Мастер.',
      ),
      ruling(
        'Prival offers an idea, and the bestiary keeps what each creature gave last time. An ingredient can be hidden: the players then know only its name, until it is taken or its pot is rolled.',
        '«Привал» предлагает вариант, а бестиарий помнит, что каждое существо дало в прошлый раз. Ингредиент можно скрыть: тогда игроки знают только название, пока его не возьмут или не поставят котёл с ним на огонь.',
      ),
    ),
  ],
};

export const foraging: RuleChapter = {
  id: 'F5',
  title: { en: 'Foraging', ru: 'Собирательство' },
  rules: [
    rule(
      'F5.1',
      'A look around',
      'Поиски в округе',
      original(
        'For 1 Hope you can search the land around you, once a rest. You come back with something plain: a single die of a single flavor.',
        'За 1 Надежду можно обойти окрестности — единожды за отдых. Находка всегда простая: одна кость одного вкуса.',
      ),
      base(
        'You can do it at any time, on the road too, and the chance comes back when a rest ends.',
        'Искать можно в любой момент, в том числе в пути; возможность возвращается с концом отдыха.',
      ),
      ruling(
        'The search uses no move, and the find can go into this very rest’s pot.',
        'Действие на поиски не тратится, а находку можно пустить в котёл в этом же отдыхе.',
      ),
    ),
    rule(
      'F5.2',
      'What you find',
      'Что попадётся',
      original(
        'Either the Game Master picks the flavor, or you roll the Hope Die, where a higher face finds a larger die.',
        'Вкус либо выбирает Мастер, либо подсказывает Кость Надежды: высокие числа приносят крупные кости.',
      ),
      ruling(
        'Each flavor takes two faces of the d12 in order: Sweet up to 2, Salty to 4, Bitter to 6, Sour to 8, Savory to 10, and Weird above that.',
        'Каждому вкусу достаётся по две грани к12: Сладкий до 2, Солёный до 4, Горький до 6, Кислый до 8, Мясной/Пряный до 10, а выше — Странный.',
      ),
    ),
  ],
};
