import { original, ours, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const travel: RuleChapter = {
  id: 'W7',
  title: { en: 'Travel', ru: 'Путешествия' },
  rules: [
    rule(
      'W7.1',
      'Places and the map',
      'Места и карта',
      original(
        'The Wastes are divided into Places, and from each you can head north, east, south or west.',
        'Пустоши делятся на Места, и из каждого можно уйти на север, восток, юг или запад.',
      ),
      ruling(
        'The map is an endless grid of squares. Name a destination and you walk toward it day after day, until you get there or something happens. Your map holds only what you saw or were shown.',
        'Карта — бескрайняя сетка квадратов. Назначьте цель, и странник будет идти к ней день за днём, пока не дойдёт или что-нибудь не случится. На вашей карте лишь то, что вы видели сами или вам показали.',
      ),
      ruling(
        'A road in a neighbouring Place is always in sight. On the way to a destination you use the road wherever it runs straight, and light a fire each night while the wood lasts, if you set out with one ordered. You can show your map to anyone in your Place.',
        'Дорогу в соседнем Месте видно всегда. По пути к цели странник идёт дорогой, пока она прямая, а если заказан костёр — разводит его каждую ночь, пока есть дрова. Свою карту можно показать любому, кто рядом.',
      ),
      ruling(
        'Setting out for a destination takes the place of any orders already handed in.',
        'Выход к цели заменяет уже поданную заявку.',
      ),
    ),
    rule(
      'W7.2',
      'A Leg',
      'Переход',
      original(
        'A Leg is a whole day: the walk, the camp and the night’s sleep, with water and food taken as usual.',
        'Переход — это целый день: дорога, Стоянка и ночлег. Вода и еда расходуются как обычно.',
      ),
      ruling(
        'It brings you to the next Place and stands in for all three Actions, so neither work nor sleep changes Fatigue. The only fire of that day is the one you light in camp at night, with iron and dry wood or with a single try at kindling.',
        'Он приводит в соседнее Место и заменяет все три Действия, так что ни труд, ни сон на Усталость не влияют. Единственный костёр в такой день — ночной, на Стоянке: от железа и сухого дерева или с одной попытки розжига.',
      ),
      ruling(
        'A fire that already burns where you camp serves as your own, and a camp fire that catches burns that same night.',
        'Если на месте Стоянки уже горит костёр, он годится как свой. Разожжённый на Стоянке горит в ту же ночь.',
      ),
    ),
    rule(
      'W7.3',
      'A hard camp',
      'Трудная Стоянка',
      original(
        'Some Places make a poor camp; the Guide tells you which.',
        'Не везде легко устроить Стоянку; где трудно, скажет Проводник.',
      ),
      ours(
        'A night there adds {hardCampFatigue} to Fatigue.',
        'Такой ночлег прибавляет {hardCampFatigue} к Усталости.',
      ),
    ),
    rule(
      'W7.4',
      'A double Leg',
      'Двойной Переход',
      original(
        'You can cover two Places in a day, for a stage each of Fatigue and Thirst.',
        'За день можно пройти два Места — ценой стадии Усталости и стадии Жажды.',
      ),
      ruling(
        'Harsh ground and a heavy pack are paid for on each half.',
        'За тяжёлую местность и перевес платят на каждой половине пути.',
      ),
    ),
    rule(
      'W7.5',
      'Harsh ground',
      'Тяжёлая местность',
      original(
        'Getting out of a Poisoned Swamp, the Chill Sands or the Rocky Slopes costs a stage each of Fatigue and Thirst. Going in costs nothing extra.',
        'Выбраться из Отравленного болота, Стылых песков или со Скалистых склонов стоит стадии Усталости и стадии Жажды. За вход туда ничего не платят.',
      ),
    ),
    rule(
      'W7.6',
      'The Dusty Road',
      'Пыльный путь',
      original(
        'Along the Dusty Road you go two Places in a single Action.',
        'По Пыльному пути за одно Действие проходят два Места.',
      ),
      ruling(
        'That Action is Travel, and it is Simple. You cannot get lost, you go no further than the road does, and weight counts as for one Leg.',
        'Это Простое Действие — Путешествие. Сбиться на дороге нельзя, дальше её конца не уйти, а перевес считается как за один Переход.',
      ),
      ruling(
        'One Action goes in one direction, and stops at a bend.',
        'За одно Действие идут в одну сторону и на повороте останавливаются.',
      ),
    ),
    rule(
      'W7.7',
      'Weight',
      'Перевес',
      original(
        'These each weigh a unit: one wood, one bola, two bone spears, three torches, five bandages, ten medicines, ten dried meats. A stone weighs two. Carry more than 10 and each Leg costs a stage of Fatigue; more than 30, two stages; more than 50, and you cannot set out. The Guide may judge your load otherwise.',
        'По единице веса тянут: одно дерево, одна бола, два костяных копья, три факела, пять бинтов, десять лекарств, десять кусков сушёного мяса. Камень весит две. С ношей тяжелее 10 каждый Переход стоит стадии Усталости, тяжелее 30 — двух, а тяжелее 50 с места не сдвинуться. Проводник может оценить ношу иначе.',
      ),
      ruling(
        'The pack is weighed as you leave, exactly, in thirtieths of a unit: a load of just 10 is still light.',
        'Котомку взвешивают на выходе, точно, в тридцатых долях единицы: ровно 10 — ещё не перевес.',
      ),
      ours(
        'Also a unit each: one furs, two water, three meat, five roots, five knives, five spyglasses, ten compasses.',
        'Ещё по единице весят: одни меха, две меры воды, три куска мяса, пять кореньев, пять ножей, пять подзорных труб, десять компасов.',
      ),
      ours(
        'A waterskin, a sledge or a handcart takes some weight off the load; a second of the same kind does not.',
        'Бурдюк, волокуша и тележка снимают с ноши часть веса; вторая такая же вещь ничего не добавляет.',
      ),
    ),
    rule(
      'W7.8',
      'Compass and spyglass',
      'Компас и подзорная труба',
      original(
        'With a compass you go where you meant to; without one you may not. Through a spyglass you see the land nearby.',
        'С компасом приходят туда, куда шли, без него — как повезёт. В подзорную трубу видны окрестности.',
      ),
      ruling(
        'Wanderers who set out from one Place in one direction are a group, and one compass serves them all. A group with none rolls for each Leg: a 1 veers left, a 2 veers right, and the rest hold the course. A spyglass reveals all eight surrounding Places.',
        'Кто вышел из одного Места в одну сторону, идёт вместе, и компаса хватит одного на всех. Без него на каждый Переход бросают кость: единица уводит влево, двойка — вправо, остальное держит курс. Труба открывает все восемь Мест вокруг.',
      ),
    ),
    {
      ...rule(
        'W7.9',
        'Scouting and sorties',
        'Разведка и Вылазки',
        original(
          'Once you know the land around your Shelter, one Action takes you to a neighbouring Place and back.',
          'Когда окрестности Пристанища изучены, до соседнего Места и обратно можно обернуться за одно Действие.',
        ),
        ruling(
          'Scouting reveals the four adjoining Places. Leave on a sortie in the morning or by day, do your next Action there, and you are home after it. Harsh ground and weight count once, on the way back. The switch can make the return cost an Action of its own.',
          'Разведка открывает четыре смежных Места. На Вылазку уходят утром или днём, следующее Действие совершают там, а после него оказываются дома. Тяжёлая местность и перевес считаются один раз, на обратном пути. Переключателем можно сделать возвращение отдельным Действием.',
        ),
        ruling(
          'Scouting counts even if the Shelter is founded afterwards. With more than 50 units you cannot come back, and stay where you are. When the return costs an Action, it takes the next one by itself and needs no light.',
          'Разведка засчитывается, даже если Пристанище основали позже. С ношей тяжелее 50 вернуться нельзя: странник остаётся на месте. Когда возвращение стоит Действия, оно само занимает следующее и света не требует.',
        ),
      ),
      switch: 'sortie',
    },
    rule(
      'W7.10',
      'Events on the way',
      'События в пути',
      original('A Story or a Battle can break in on a Leg.', 'В Переход может вмешаться История или Бой.'),
    ),
    {
      ...rule(
        'W7.11',
        'Mileposts',
        'Верстовые столбы',
        ruling(
          'Posts stand along the Dusty Road. From the road you see four Places of it each way, round its bends, and a Leg to a Place of road never goes astray. On the long road the posts also tell which way it goes on and how much of it is left. They mark the shortest way, so water may lie a little off it. If a Travel takes you through a Place with safe water, you drink as if the day had ended there.',
          'Вдоль Пыльного пути стоят столбы. С дороги её видно на четыре Места в каждую сторону, даже за поворотами, а Переход в Место, где есть дорога, не сбивается с курса. На большой дороге столбы ещё и показывают, куда она идёт дальше и сколько осталось. Путь они отмечают кратчайший, так что вода бывает чуть в стороне. Если Путешествие идёт через Место с чистой водой, вы пьёте так, будто там и заночевали.',
        ),
        ruling(
          'On the way to a destination you Travel round the bends too, even where a bend leaves only one Place to go.',
          'По пути к цели Путешествием проходят и повороты, даже если до поворота всего одно Место.',
        ),
      ),
      switch: 'mileposts',
    },
  ],
};
