import { original, ours, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const work: RuleChapter = {
  id: 'W6',
  title: { en: 'Work', ru: 'Труд' },
  rules: [
    rule(
      'W6.1',
      'Gathering, hunting, extracting',
      'Собирание, Охота, Добыча',
      ours(
        'Gathering turns up water, roots, herbs, fibre and brushwood. Hunting brings meat, hide and bone; a spear or a bola helps, and the quarry may fight back. Extracting gives wood, stone and scrap iron. What you find depends on the terrain. A Place that is worked grows poorer, and recovers when left alone.',
        'Собирание приносит воду, коренья, травы, волокно и хворост. Охота — мясо, шкуры и кости; с копьём или болой она удачнее, но зверь может дать отпор. Добыча — дерево, камень и железный лом. Находки зависят от местности. От работы Место скудеет, а в покое восстанавливается.',
      ),
      ruling(
        'Name what you are looking for, and you leave the other finds where they lie. If the work stirs up a Battle, the Battle takes its place.',
        'Если назвать, что ищете, прочие находки останутся на месте. Если работа обернулась Боем, он её заменяет.',
      ),
      ours(
        'The higher the roll, the more you find: each good result includes the lesser ones. Only your best tool counts.',
        'Чем выше бросок, тем больше находок: хороший результат включает и те, что похуже. Из инструментов считается только лучший.',
      ),
    ),
    rule(
      'W6.2',
      'Crafting and building',
      'Изготовление и Постройка',
      ours(
        'One Action of crafting turns a recipe’s materials into its item. One Action of building takes a structure one step further, and anyone in the Shelter can take the next.',
        'За одно Действие Изготовления материалы рецепта превращаются в вещь. Одно Действие Постройки продвигает сооружение на шаг, и следующий шаг может сделать кто угодно.',
      ),
      ruling(
        'Building with nothing named carries on with the structure that is under way. With none, or when you craft without saying what, the Action is spent and nothing is made.',
        'Постройка без уточнения продолжает начатое сооружение. Если начатого нет или не сказано, что изготовить, Действие уходит впустую.',
      ),
    ),
    rule(
      'W6.3',
      'Treating',
      'Лечение',
      ours(
        'Treat yourself or someone in the same Place to lower their Wounds by {treatRelief}. With a bandage it always works; without one, try Chance {treatChance}.',
        'Лечение снижает на {treatRelief} Раны у вас или у того, кто рядом. С бинтом оно удаётся всегда, без бинта нужен Шанс {treatChance}.',
      ),
      ruling(
        'With nobody named, you treat yourself or, if unhurt, a wounded neighbour.',
        'Если никто не назван, вы лечите себя, а без своих Ран — раненого соседа.',
      ),
    ),
    rule(
      'W6.4',
      'Guard',
      'Стража',
      ours(
        'While someone stands guard, nobody in that Place is robbed or caught unawares. A sleeper with no guard can only defend at the start of a Battle (rounds: {surprisedRounds}).',
        'Пока кто-то на Страже, никого в этом Месте не обокрадут и не застанут врасплох. Спящий без охраны в начале Боя может только защищаться (раундов: {surprisedRounds}).',
      ),
      ruling(
        'A camp on a Leg has no guard. Thieves take food and water.',
        'На Стоянке в Переходе стражи нет. Воры уносят еду и воду.',
      ),
    ),
    rule(
      'W6.5',
      'Settlers',
      'Поселенцы',
      original(
        'A settler who obeys you does one Action of your choosing each day.',
        'Поселенец, который вас слушается, каждый день делает одно Действие по вашему выбору.',
      ),
      ours(
        'Settlers arrive in Stories and eat and drink from the Shelter’s store, and then from your pack if you are at home. Each takes {settlerWater} water and {settlerFood} food a day. Left without, they stop listening on day {settlerDisobeysAfter} and walk away on day {settlerLeavesAfter}.',
        'Поселенцы приходят в Историях и кормятся из общего запаса, а когда он пуст — из вашей котомки, если вы дома. В день каждому нужно: воды — {settlerWater}, еды — {settlerFood}. Оставшись без них, на {settlerDisobeysAfter}-й день они перестают слушаться, а на {settlerLeavesAfter}-й уходят.',
      ),
      ruling(
        'Settlers work by day (a guard watches by night), bring everything to the store, start no Battles, and eat after the wanderers. If you are out on a sortie, you learn what they did, though not their dice. With no Shelter, they follow you and share your pack.',
        'Поселенцы работают днём (сторожат — ночью), всё несут в общий запас, в Бой не ввязываются и едят после странников. Если вы на Вылазке, то узнаете, что они сделали, но бросков не увидите. Без Пристанища они идут за вами и кормятся из вашей котомки.',
      ),
      ruling(
        'A settler may also scout, kindle a fire, or do what you ask in your own words (W3.10). What they scout goes on your map, and opens sorties from that Place. They kindle with what is in the store, as you would by day. An errand in your own words brings or costs only things.',
        'Поселенца можно отправить на Разведку, поручить ему Розжиг или дело, описанное своими словами (W3.10). Разведанное появляется на вашей карте и открывает Вылазки из этого Места. Костёр он разжигает тем, что есть в общем запасе, как вы сами разжигали бы днём. Поручение своими словами может только принести или отнять вещи.',
      ),
    ),
    {
      ...rule(
        'W6.6',
        'A settler’s skill and wish',
        'Умение и мечта поселенца',
        ruling(
          'A settler whom a Story brings may be skilled at Gathering, Hunting or Extracting, and adds 1 to that roll. While their wish is met, they add 2. Such a settler does not join one wanderer twice. While you are at home, any settler takes from your pack the tools and materials that the store lacks. With the switch off, all settlers are alike, and work with the store alone.',
          'Поселенец, которого привела История, может быть умелым собирателем, охотником или добытчиком и прибавляет к этому броску 1. Пока его мечта исполнена, он прибавляет 2. Дважды к одному страннику такой поселенец не приходит. Пока вы дома, любой поселенец берёт из вашей котомки инструменты и материалы, которых нет в общем запасе. Когда переключатель выключен, все поселенцы одинаковы и работают только с общим запасом.',
        ),
      ),
      switch: 'skills',
    },
  ],
};
