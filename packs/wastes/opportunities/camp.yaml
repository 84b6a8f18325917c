# yaml-language-server: $schema=../../wastes.schema.json
# At a Shelter. Most bring what building needs, so that they compete with building itself.

opportunities:
  fallen-chimney:
    name:
      ru: Разобрать печную трубу
      en: Take down the chimney
    text:
      ru: От хутора осталась одна труба. Камень хороший, если разбирать сверху и она согласна.
      en: One chimney is all that is left of a farm. It is good stone, if you start at the top and it agrees.
    effort: heavy
    when: { shelter: true, notStructures: [ well ] }
    weight: 15
    roll:
      - from: 3
        outcome:
          text:
            ru: Она согласна.
            en: It agrees.
          gain: { stone: 3, clay: 1 }
    outcome:
      text:
        ru: Она разбирается сама и сразу.
        en: It takes itself down, all at once.
      gain: { stone: 3 }
      states: { wounds: 1 }

  boundary-stones:
    name:
      ru: Укатить межевые камни
      en: Roll away the boundary stones
    text:
      ru: Два соседа ушли судиться, а межевые камни остались без присмотра.
      en: Two neighbours have gone to law, and left their boundary stones unwatched.
    effort: simple
    when: { shelter: true, notStructures: [ well ], minReputation: -3 }
    weight: 15
    outcome:
      text:
        ru: "Вернувшись, они впервые в чём-то согласны: насчёт вас."
        en: "On their return they agree about something for the first time: you."
      gain: { stone: 3 }
      reputation: -2

  stone-carter:
    name:
      ru: Купить камень у возчика
      en: Buy stone from the carter
    text:
      ru: У возчика лопнула ось, и половину камня он дальше не повезёт. Отдаст за харчи.
      en: A carter has cracked an axle, and half his stone is going no farther. He will take food for it.
    effort: simple
    when: { shelter: true, food: 5, notStructures: [ well ] }
    weight: 15
    outcome:
      text:
        ru: На одном выбито «Любимой тёще». В кладке видно не будет.
        en: One is carved “To a Dear Mother-in-Law”. It will not show in the wall.
      food: 4
      gain: { stone: 3 }

  wild-rye:
    name:
      ru: Обтрясти дикую рожь
      en: Thresh the wild rye
    text:
      ru: Дикая рожь осыплется к вечеру. Среди колосьев попадаются чёрные рожки.
      en: The wild rye will have dropped by evening. Some of the ears have black spurs.
    effort: simple
    when: { shelter: true, notStructures: [ garden ] }
    weight: 20
    outcome:
      text:
        ru: Рожки вы выбираете. Вроде бы все.
        en: You pick out the spurs. All of them, you think.
      gain: { seeds: 4, fibre: 2 }
      diseaseRisk: 2

  seed-woman:
    name:
      ru: Выменять семян у огородницы
      en: Trade with the seed seller
    text:
      ru: Огородница переезжает, мёрзнет и меняет семена на дрова.
      en: A gardener is moving house, feels the cold, and will give seed for firewood.
    effort: simple
    when: { shelter: true, notStructures: [ garden ] }
    spend: { wood: 2 }
    weight: 15
    outcome:
      text:
        ru: На каждом узелке написано «репа». «Остальное тоже взойдёт», — говорит она.
        en: Every twist is labelled “turnip”. “The others will come up too,” she says.
      gain: { seeds: 4, roots: 2 }

  nettle-gully:
    name:
      ru: Выкосить крапивный овраг
      en: Cut the nettle gully
    text:
      ru: "В овраге крапива в рост человека: волокна на целую хижину, а под ней сухой валежник."
      en: "The gully is man-high in nettles: fibre for a whole hut, and dry deadfall underneath."
    effort: simple
    when: { shelter: true, notStructures: [ hut ] }
    weight: 20
    outcome:
      text:
        ru: Спать сегодня вы будете стоя.
        en: You will be sleeping on your feet tonight.
      gain: { fibre: 4, wood: 2 }
      states: { fatigue: 1 }

  diggers-spade:
    name:
      ru: Докопать яму за кладоискателя
      en: Finish the treasure hunter’s hole
    text:
      ru: Кладоискатель сорвал спину в аршине от клада. Отдаст лопату и весь камень, если докопаете.
      en: A treasure hunter has put his back out a yard short of the treasure. Finish the hole, and the spade and the stone are yours.
    effort: heavy
    when: { shelter: true, notStructures: [ well ] }
    repeatDays: 999
    outcome:
      text:
        ru: Клада нет. «Значит, левее», — говорит он и уползает.
        en: There is no treasure. “Farther left, then,” he says, and crawls off.
      gain: { spade: 1, stone: 2 }
      states: { fatigue: 1 }

  old-barn:
    name:
      ru: Растащить старый овин
      en: Strip the old barn
    text:
      ru: "Ничейный овин доживает последний день: к нему уже едут с телегой."
      en: An ownerless barn is on its last day. Somebody is on the way to it with a cart.
    effort: heavy
    when: { shelter: true }
    roll:
      - from: 4
        outcome:
          text:
            ru: Телега приезжает к ровному месту.
            en: The cart arrives at a bare patch.
          gain: { wood: 7 }
          states: { fatigue: 1 }
    outcome:
      text:
        ru: Телега приезжает раньше. Делите с криком.
        en: The cart comes early. There is shouting, and a division.
      gain: { wood: 3 }
      reputation: -1

  neighbours-harvest:
    name:
      ru: Помочь соседям убрать репу
      en: Help the neighbours lift their turnips
    text:
      ru: Соседи не успевают с репой. Зовут за долю, работа дотемна.
      en: The neighbours are behind with their turnips. They offer a share, and work until dark.
    effort: heavy
    when: { shelter: true }
    outcome:
      text:
        ru: Вы разгибаетесь только к ночи, и то не до конца.
        en: You straighten up at nightfall, most of the way.
      gain: { roots: 6 }
      reputation: 1
      states: { fatigue: 2 }

  set-weir:
    name:
      ru: Поставить вершу на ручье
      en: Set a trap in the stream
    text:
      ru: "В ручье плеснуло: рыба пошла на разведку. Если сегодня поставить вершу, она придёт вся."
      en: "A splash in the stream: the fish have sent a scout. Set a trap today, and the rest will follow."
    effort: simple
    when: { shelter: true, water: true, notFlags: [ weir-set ] }
    spend: { wood: 1 }
    weight: 80
    repeatDays: 20
    outcome:
      text:
        ru: Верша выходит кривая. Рыбе, надо думать, всё равно.
        en: The trap comes out crooked. The fish will presumably not mind.
      set: [ weir-set ]
      promise:
        ru: "дня через три можно будет выбрать улов: мясо +7"
        en: "in three days or so you can lift the catch: meat +7"

  lift-weir:
    name:
      ru: Выбрать вершу
      en: Lift the fish trap
    text:
      ru: Ваша верша ходит ходуном. Свежая рыба долго не лежит, а в верше подождёт.
      en: Your fish trap is rocking. Fresh fish will not keep, and in the trap it will.
    effort: simple
    when: { shelter: true, flags: [ weir-set ], daysSince: 3 }
    weight: 500
    repeatDays: 2
    outcome:
      text:
        ru: Внутри вся рыба и разведчик.
        en: All the fish are in it, and the scout.
      gain: { meat: 7 }
      clear: [ weir-set ]

  ring-aspens:
    name:
      ru: Окольцевать осины
      en: Ring the aspens
    text:
      ru: Сок сегодня стоит низко. Если подрубить кору, осины высохнут на корню.
      en: The sap is low today. Cut a ring in the bark, and the aspens will dry where they stand.
    effort: simple
    when: { shelter: true, property: iron, notFlags: [ aspens-ringed ], terrain: [ plain, road, slopes, swamp ] }
    weight: 80
    repeatDays: 20
    outcome:
      text:
        ru: Осины дрожат, но они всегда дрожат.
        en: The aspens tremble, but they always do.
      set: [ aspens-ringed ]
      promise:
        ru: "дней через пять можно будет свалить сухостой: дерево +8"
        en: "in five days or so you can fell them: wood +8"

  fell-aspens:
    name:
      ru: Свалить свои осины
      en: Fell your aspens
    text:
      ru: Ваши осины высохли и звенят. Прохожие уже поглядывают.
      en: Your aspens have dried, and ring when tapped. Passers-by have begun to look at them.
    effort: heavy
    when: { shelter: true, flags: [ aspens-ringed ], daysSince: 5 }
    weight: 500
    repeatDays: 3
    outcome:
      text:
        ru: Падают от одного строгого взгляда. Таскать, правда, всё равно вам.
        en: They fall at a stern look. You still have to carry them.
      gain: { wood: 8 }
      states: { fatigue: 1 }
      clear: [ aspens-ringed ]

  hunter-in-pit:
    name:
      ru: Вытащить охотника из его же ямы
      en: Pull a hunter out of his own pit
    text:
      ru: Из ловчей ямы вежливо кашляют. Старик сидит там третий день, и идти ему некуда.
      en: There is a polite cough from a pitfall. The old man has been in it three days, and has nowhere to go.
    effort: heavy
    when: { shelter: true, food: 4, fromDay: 8 }
    repeatDays: 999
    outcome:
      text:
        ru: "«Я её проверял», — говорит Матвей, съедает три обеда и остаётся."
        en: "“I was testing it,” says Matthew. He eats three dinners, and stays."
      food: 3
      settler: matvey

  washerwomans-tub:
    name:
      ru: Дотащить прачке корыто
      en: Carry the washerwoman’s tub
    text:
      ru: Прачка тянет по степи чугунное корыто. Поселится там, куда его донесут.
      en: A washerwoman is dragging an iron tub across the plain. She will live wherever it is carried to.
    effort: heavy
    when: { shelter: true, fromDay: 12 }
    repeatDays: 999
    outcome:
      text:
        ru: Дуня оглядывает Пристанище и первым делом стирает вас.
        en: Dunya looks the Shelter over, and starts by washing you.
      settler: dunya
      states: { fatigue: 2 }

  raft-wreck:
    name:
      ru: Выловить брёвна из паводка
      en: Fish logs from the flood
    text:
      ru: Где-то выше разбило плот. Брёвна идут по оврагу вместе с ледяной водой.
      en: A raft has broken up somewhere above. The logs are coming down the gully in icy water.
    effort: heavy
    when: { shelter: true }
    outcome:
      text:
        ru: Брёвна просохнут к вечеру. Вы — вряд ли.
        en: The logs will be dry by evening. You may not be.
      gain: { wood: 5, rope: 1 }
      diseaseRisk: 3

  paying-guests:
    name:
      ru: Пустить на постой обозников
      en: Put up some carters
    text:
      ru: Обоз просится переждать жару. Платят вперёд, но один всё время кашляет.
      en: A string of carts asks to sit out the heat. They pay in advance, but one of them keeps coughing.
    effort: calm
    when: { shelter: true, structures: [ hut ] }
    outcome:
      text:
        ru: На прощание кашляющий обнимает вас дольше всех.
        en: At parting, the one with the cough hugs you longest.
      gain: { flatbread: 3, salt: 1 }
      diseaseRisk: 3

  beaters:
    name:
      ru: Устроить загон всем двором
      en: Beat the thickets with your people
    text:
      ru: В кустах залегло стадо коз. Одному не взять, а с поселенцами можно, если козёл не против.
      en: A herd of goats is lying up in the scrub. One could not take them, but a household might, if the billy allows.
    effort: heavy
    when: { shelter: true, settlers: 1 }
    roll:
      - from: 3
        outcome:
          text:
            ru: Все кричат, все бегут не туда, и козы от растерянности сдаются.
            en: Everyone shouts and runs the wrong way, and the goats give up out of bewilderment.
          gain: { meat: 7, hide: 2 }
          states: { fatigue: 1 }
    outcome:
      text:
        ru: Козёл против.
        en: The billy does not allow.
      gain: { meat: 2 }
      states: { wounds: 1 }

  sell-water:
    name:
      ru: Продать воду погонщикам
      en: Sell water to the drovers
    text:
      ru: Гонят стадо, скот шатается. За водопой можно взять что угодно, хотя здесь так не принято.
      en: A herd is being driven past, staggering. You could ask anything for a drink, though it is not done here.
    effort: simple
    when: { shelter: true, water: true, minReputation: -3 }
    outcome:
      text:
        ru: Платят не торгуясь и не прощаясь.
        en: They pay without haggling, and leave without a goodbye.
      gain: { dried-meat: 5 }
      reputation: -2

  barn-raising:
    name:
      ru: Созвать соседей на толоку
      en: Call the neighbours to a working bee
    text:
      ru: У соседей сегодня свободный день. Тому, кого уважают, привезут и лес, и камень, но стол за вами.
      en: The neighbours have a free day. For someone they respect they will bring timber and stone, but you must feed them.
    effort: calm
    when: { shelter: true, minReputation: 2, food: 6 }
    weight: 20
    outcome:
      text:
        ru: Работают час, обедают три. Второй раз так скоро не позовёшь.
        en: They work for one hour and dine for three. You cannot ask again in a hurry.
      food: 5
      gain: { wood: 4, stone: 2 }
      reputation: -1

  judge:
    name:
      ru: Рассудить соседей
      en: Judge between the neighbours
    text:
      ru: Двое спорят из-за поленницы и зовут вас в судьи. Тот, что неправ, подмигивает.
      en: Two men are quarrelling over a woodpile, and want you to judge. The one in the wrong is winking.
    effort: simple
    when: { shelter: true }
    roll:
      - from: 3
        outcome:
          text:
            ru: Вы делите поровну на троих. Оба так удивлены, что соглашаются.
            en: You divide it equally among the three of you. They are too surprised to object.
          gain: { wood: 3 }
          reputation: 1
    outcome:
      text:
        ru: Вам удаётся их помирить. Бьют они вас уже вместе.
        en: You succeed in reconciling them. They hit you together.
      states: { wounds: 1 }

  dog-den:
    name:
      ru: Обшарить пёсье логово
      en: Search the dogs’ den
    text:
      ru: Одичалые псы ушли на охоту. В логове у них всё, что пропало в округе за год.
      en: The feral dogs are out hunting. Their den holds everything that has gone missing here this year.
    effort: heavy
    when: { shelter: true, fromDay: 8, atMost: { wounds: 1 } }
    roll:
      - from: 3
        outcome:
          text:
            ru: Вы узнаёте кое-что из своего и много чужого.
            en: You recognise a few things of your own, and plenty of other people’s.
          gain: { dried-meat: 4, hide: 2, bone: 2 }
    outcome:
      text:
        ru: Один остался сторожить.
        en: One has stayed behind to mind it.
      gain: { dried-meat: 2 }
      battle: [ dog ]
