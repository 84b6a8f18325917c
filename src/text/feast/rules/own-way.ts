import { type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const ownWay: RuleChapter = {
  id: 'F9',
  title: { en: 'A table’s own way', ru: 'По-своему' },
  rules: [
    {
      ...rule(
        'F9.1',
        'The table’s numbers',
        'Числа стола',
        ruling(
          'The Game Master can set other numbers for the long rest’s points (F6.7) and a recipe’s tokens (F7.2), tier by tier, for the carrying limit (F3.2) and for the harvest (F4.1).',
          'Мастер может задать свои числа: очки за длительный отдых (F6.7) и токены за рецепт (F7.2) для каждого Ранга, предел сумки (F3.2) и размер добычи (F4.1).',
        ),
        ruling(
          'They hold from the next rest: one that has begun keeps its own. Bags and harvests on the way to that rest already follow them.',
          'Они действуют со следующего отдыха: уже начатый доигрывается по прежним. Сумки и добыча по пути к этому отдыху считаются уже по-новому.',
        ),
      ),
      switch: 'numbers',
    },
    {
      ...rule(
        'F9.2',
        'Own sheets',
        'Свои листы',
        ruling(
          'If the table keeps its own sheets, Prival knows a character’s name, carrying limit and bag. It tells each cook how many points a dish gives, and leaves dividing them, paying for a forage and all other moves to the sheet.',
          'Если стол ведёт листы сам, «Привал» знает только имя персонажа, предел сумки и её содержимое. Он сообщает каждому повару, сколько очков даёт блюдо, а распределение очков, плата за собирательство и остальные действия остаются на листе.',
        ),
        ruling(
          'This can be changed between rests, and the sheets in Prival wait as they were left. The Game Master sets the tier.',
          'Переключиться можно между отдыхами; листы в «Привале» при этом сохраняются как были. Ранг назначает Мастер.',
        ),
      ),
      switch: 'ownSheets',
    },
    rule(
      'F9.3',
      'A rating alone, and a ready meal',
      'Только Рейтинг и готовая еда',
      ruling(
        'Cooks who rolled their own dice can enter just the final rating, with all that properties add. The ingredients are spent and the recipe is written down as usual.',
        'Повара, бросавшие свои кости, могут вписать только итоговый Рейтинг, уже со всеми прибавками от свойств. Ингредиенты тратятся, и рецепт записывается как обычно.',
      ),
      ruling(
        'The Game Master rates a meal that was bought or given. Eating it takes a Cook move and counts as one for F6.7, but the Cookbook learns nothing.',
        'Рейтинг купленной или подаренной еды назначает Мастер. На неё тратится действие Готовки, и F6.7 действует, но в Книгу Рецептов она не попадает.',
      ),
    ),
  ],
};
