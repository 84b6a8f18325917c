import { base, original, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const rests: RuleChapter = {
  id: 'F1',
  title: { en: 'Characters and rests', ru: 'Персонажи и отдых' },
  rules: [
    rule(
      'F1.1',
      'The sheet',
      'Лист персонажа',
      base(
        'Levels run from 1 to 10, and any of the six traits can be below zero. Hit Points, Stress and Armor Slots are rows of up to 12 boxes: harm marks them and recovery clears them. Hope is a stock. It opens at 2, and its ceiling of 6 drops by one with every scar; some features raise it.',
        'Уровень бывает от 1 до 10, а любая из шести характеристик может быть ниже нуля. Здоровье, Стресс и Ячейки Брони — это ряды клеток, до 12 в каждом: невзгоды их отмечают, отдых очищает. Надежда копится. Вначале её 2, предел — 6, и каждый шрам снижает его на единицу, а некоторые умения повышают.',
      ),
    ),
    {
      ...rule(
        'F1.2',
        'Tier',
        'Ранг',
        base(
          'A character enters tier 2 at level 2, tier 3 at level 5 and tier 4 at level 8.',
          'Ранг 2 начинается со 2-го уровня, Ранг 3 — с 5-го, Ранг 4 — с 8-го.',
        ),
        ruling(
          'The whole game uses the tier of the most experienced character who is with the party. The Game Master can fix another.',
          'Ранг игры берётся по самому опытному из персонажей, которые сейчас с партией. Мастер может назначить другой.',
        ),
      ),
      switch: 'tier',
    },
    rule(
      'F1.3',
      'Moves in a rest',
      'Действия отдыха',
      base(
        'A rest gives you two moves, and they need not differ. A feature may add a third, or let you use one long-rest move during a short rest; both are noted on the sheet. You can change your mind about a move until it is made.',
        'Отдых даёт два действия, и они могут быть одинаковыми. Особые умения добавляют третье или разрешают одно действие длительного отдыха во время короткого; и то и другое указывается на листе. Пока действие не выполнено, его можно заменить.',
      ),
      ruling(
        'A character marked as away makes no moves, cannot be helped, and is not counted for Fear.',
        'Персонаж с отметкой «не с партией» не совершает действий, не получает помощи и не учитывается при подсчёте Страха.',
      ),
    ),
    rule(
      'F1.4',
      'Short rest',
      'Короткий отдых',
      base(
        'Roll a d4 and add the tier: that many boxes are cleared by Tend to Wounds, Clear Stress or Repair Armor. Wounds and armor can be an ally’s; Stress is only your own. Prepare is worth 1 Hope alone and 2 in company.',
        'Бросьте к4 и прибавьте Ранг: столько клеток очищают Обработка Ран, Очистка Стресса и Починка Брони. С ранами и бронёй можно помочь союзнику, а Стресс каждый снимает сам. Подготовка приносит 1 Надежду в одиночку и 2 в компании.',
      ),
      ruling(
        'First Prepare moves are all made together, and so are second ones. If you prepared alone and somebody joins you later in the rest, you get the second Hope then.',
        'Первые Подготовки всех персонажей считаются совместными, как и вторые. Если вы подготовились в одиночку, а позже в том же отдыхе к вам присоединились, вы получаете вторую Надежду.',
      ),
    ),
    rule(
      'F1.5',
      'Long rest',
      'Длительный отдых',
      base(
        'No die is needed: Tend to Wounds, Clear Stress and Repair Armor each empty the whole row. Prepare gives what it always does, and a move can go to Work on a Project.',
        'Бросать ничего не нужно: Обработка Ран, Очистка Стресса и Починка Брони очищают весь ряд. Подготовка даёт столько же, сколько обычно, а ещё действие можно отдать Работе над Проектом.',
      ),
    ),
    rule(
      'F1.6',
      'Fear',
      'Страх',
      base(
        'Every rest feeds the Game Master’s Fear by a d4, and a long one by one more for each character. Fear stops at 12.',
        'Каждый отдых приносит Мастеру к4 Страха, а длительный — ещё по единице за персонажа. Больше 12 Страха не бывает.',
      ),
      ruling(
        'The die is rolled as the rest ends. An interrupted long rest brings the Fear of a short one, and an interrupted short rest brings none.',
        'Кость бросается в конце отдыха. Прерванный длительный отдых приносит Страх как короткий, а прерванный короткий не приносит вовсе.',
      ),
    ),
    rule(
      'F1.7',
      'Rests in a row, and interruptions',
      'Отдых подряд и прерванный отдых',
      base(
        'The party cannot take a fourth short rest in a row. An interruption lowers a rest by one step: a long rest becomes short, and a short one comes to nothing.',
        'Четвёртый короткий отдых подряд невозможен. Если отдых прерван, он становится на ступень хуже: длительный превращается в короткий, а короткий пропадает.',
      ),
      ruling(
        'Recovery that the rest no longer gives is taken back, and a long-rest move is made again as a short one. Ingredients that were rolled and Hope paid for foraging do not return; recipes are kept, and so are finds, except one paid for with the very Hope that is taken back. The rest counts as what it became. The Game Master is free to overlook any of this.',
        'Лишнее восстановление отменяется, а действие длительного отдыха выполняется заново как короткое. Сваренные ингредиенты и Надежда, отданная за собирательство, не возвращаются; рецепты остаются, находки тоже — кроме оплаченной той самой Надеждой, которую отдых не дал. Отдых засчитывается таким, каким он стал. Мастер вправе закрыть на всё это глаза.',
      ),
    ),
  ],
};

export const whenToCook: RuleChapter = {
  id: 'F2',
  title: { en: 'When the party cooks', ru: 'Когда начинается готовка' },
  rules: [
    {
      ...rule(
        'F2.1',
        'While the food lasts',
        'Пока есть припасы',
        original(
          'At first the party has supplies, and its rests are the classic ones. Cooking begins on the day the Game Master says that they are gone.',
          'Поначалу у партии есть припасы, и отдых идёт по классическим правилам. Готовка начинается, когда Мастер объявит, что они закончились.',
        ),
        ruling(
          'Supplies can be found again, and the party then loses neither its ingredients nor its recipes. It may also hunt and forage ahead of need.',
          'Припасы можно раздобыть снова; ингредиенты и рецепты при этом не пропадают. Охотиться и собирать можно и впрок.',
        ),
      ),
      switch: 'cooking',
    },
    rule(
      'F2.2',
      'The move Cook',
      'Действие «Готовка»',
      original(
        'Once the supplies are gone, only a meal restores Hit Points, Stress and Hope, so Cook stands in for Tend to Wounds, Clear Stress and Prepare. Armor and projects are as before.',
        'Без припасов Здоровье, Стресс и Надежду возвращает только еда, поэтому место Обработки Ран, Очистки Стресса и Подготовки занимает Готовка. С бронёй и проектами всё по-прежнему.',
      ),
    ),
  ],
};
