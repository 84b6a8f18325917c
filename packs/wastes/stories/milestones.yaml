# yaml-language-server: $schema=../../wastes.schema.json
# What a chosen aim brings at dawn: rumours, milestones and a last trial. One comes a day, in this order.

stories:
  three-ways:
    title:
      ru: Три дороги
      en: Three Ways
    trigger: milestone
    when: { notFlags: [ aim-village, aim-beacon, aim-road ] }
    scenes:
      start:
        text:
          ru: Вы просыпаетесь с мыслью, что выжить — ещё не занятие. В Пустошах есть три стоящих дела, а жизнь одна.
          en: You wake thinking that staying alive is not an occupation. Three things are worth doing in the Wastes, and you have the one life.
        possibilities:
          - text:
              ru: Зажечь маяк
              en: Light the lighthouse
            outcome:
              text:
                ru: Вы начинаете прислушиваться ко всему, что говорят о башнях.
                en: You begin to listen to anything that is said about towers.
              set: [ aim-beacon ]
          - text:
              ru: Дойти до конца пути
              en: Walk to the end of the road
            outcome:
              text:
                ru: Дорога лежит где лежала, но теперь она ваша.
                en: The road lies where it lay, but now it is yours.
              set: [ aim-road ]
          - text:
              ru: "Не выбирать: успеть всё"
              en: Refuse to choose, and do all three
            fate: true
            outcome:
              text:
                ru: Так ещё никто не пробовал. Или пробовал, но не рассказал.
                en: Nobody has tried that. Or they have, and never got to tell.
              set: [ aim-village, aim-beacon, aim-road ]
          - text:
              ru: Поднять посёлок
              en: Raise a village
            outcome:
              text:
                ru: Вы ставите камень там, где будет колодец.
                en: You set a stone where the well will be.
              set: [ aim-village ]

  stone-carrier:
    title:
      ru: Человек с камнем
      en: A Man with a Stone
    trigger: milestone
    rumour: ruins
    when: { flags: [ aim-village ], daysSince: 3 }
    scenes:
      start:
        text:
          ru: Мимо идёт человек с тёсаным камнем на спине. «Колодец задумали? В чистом поле камня не ищите, он весь в развалинах». Он чертит на земле дорогу. Свой камень он несёт давно и уже не помнит куда.
          en: A man goes by with a dressed stone on his back. “Thinking of a well? No use looking in the open, it’s all in the ruins.” He draws the way in the dust. He has carried his own stone so long that he forgets where to.
        possibilities:
          - text:
              ru: Выменять камень на воду
              en: Trade him water for the stone
            spend: { water: 2 }
            outcome:
              text:
                ru: Он распрямляется и оказывается высоким.
                en: He straightens up, and turns out to be tall.
              gain: { stone: 1 }
          - text:
              ru: Помочь ему, а за это попросить лопату
              en: Carry it a while, for the loan of his spade
            action: heavy
            outcome:
              text:
                ru: «Оставьте себе. Я всё равно не копаю, я ношу».
                en: “Keep it. I don’t dig, I carry.”
              gain: { spade: 1 }
          - text:
              ru: Сказать ему, что он пришёл
              en: Tell him that he has arrived
            fate: true
            outcome:
              text:
                ru: Он плачет. Потом показывает, где оставил остальные.
                en: He weeps. Then he shows you where he left the others.
              gain: { stone: 3 }
          - text:
              ru: Запомнить чертёж
              en: Learn the drawing by heart
            outcome:
              text:
                ru: Ветер стирает его, едва вы отворачиваетесь.
                en: The wind has it as soon as you turn away.

  first-smoke:
    title:
      ru: Дым из трубы
      en: Chimney Smoke
    trigger: milestone
    when: { flags: [ aim-village ], structures: [ hut, garden ] }
    scenes:
      start:
        text:
          ru: "Хижину с грядками видно издалека. На меже с утра стоят двое, каждый сам по себе: старик с мешком и девушка с пустыми руками. Прокормить вы пока можете одного."
          en: "A hut with a garden shows from a long way off. Two people have stood at its edge since dawn, not together: an old man with a sack, and a young woman with nothing. For now you can feed one."
        possibilities:
          - text:
              ru: Позвать старика
              en: Call the old man over
            outcome:
              text:
                ru: Его зовут Прохор. В мешке камни. «На колодец, — говорит он. — Я же вижу, куда дело идёт».
                en: His name is Prosper. The sack is full of stones. “For the well,” he says. “I can see where this is going.”
              settler: prokhor
              gain: { stone: 2 }
          - text:
              ru: Позвать девушку
              en: Call the young woman over
            outcome:
              text:
                ru: Её зовут Варя. Руки были пустые, потому что всё было за пазухой.
                en: Her name is Varya. Her hands were empty because it was all inside her coat.
              settler: varya
              gain: { roots: 4, seeds: 2 }
          - text:
              ru: Узнать в старике человека, который вам должен
              en: Know the old man for someone who owes you
            fate: true
            outcome:
              text:
                ru: Прохор вздыхает и развязывает второй мешок.
                en: Prosper sighs, and unties the other sack.
              settler: prokhor
              gain: { stone: 3, flatbread: 4 }
          - text:
              ru: Сказать, что ещё рано
              en: Tell them it is too soon
            outcome:
              text:
                ru: Они кивают и уходят в разные стороны.
                en: They nod, and leave in different directions.

  well-news:
    title:
      ru: Слух о колодце
      en: Word of a Well
    trigger: milestone
    when: { flags: [ aim-village ], structures: [ well ] }
    scenes:
      start:
        text:
          ru: "О колодце узнали раньше, чем в нём отстоялась вода. У сруба ждут Клим и Ася: шли девять дней и по дороге успели пожениться."
          en: Word of the well got out before the water had cleared. Clem and Tess are waiting beside it. They walked nine days, and got married on the way.
        possibilities:
          - text:
              ru: Накормить и принять Клима в работники
              en: Feed them, and take Clem on
            spend: { roots: 2 }
            outcome:
              text:
                ru: Клим остаётся. Ася идёт за его матерью и оставляет вам на хранение приданое.
                en: Clem stays. Tess goes to fetch his mother, and leaves her dowry in your keeping.
              settler: klim
              gain: { salt: 2, flatbread: 3 }
          - text:
              ru: Принять Асю
              en: Take Tess on
            outcome:
              text:
                ru: Ася остаётся. Клим идёт за её роднёй, а это надолго.
                en: Tess stays. Clem goes to fetch her relations, which will take some time.
              settler: asya
          - text:
              ru: Сыграть им свадьбу как следует
              en: Give them a proper wedding
            fate: true
            outcome:
              text:
                ru: Гости приходят со своим. Ася остаётся доедать.
                en: The guests bring their own. Tess stays to finish it.
              settler: asya
              gain: { flatbread: 5, honey: 1, salt: 3 }
          - text:
              ru: Напоить и проводить
              en: Let them drink, and see them off
            outcome:
              text:
                ru: Они обещают всем рассказать, какая тут вода.
                en: They promise to tell everyone about the water.

  owner:
    title:
      ru: Хозяин
      en: The Owner
    trigger: milestone
    when: { structures: [ hut, garden, hutch, well ], settlers: 3 }
    scenes:
      start:
        text:
          ru: "Пока тут было пусто, земля была ничья. Теперь у неё нашёлся хозяин: он сидит на вашем колодце, а за ним стоят двое с дубинами. Поселенцы смотрят не на него, а на вас."
          en: While there was nothing here, the land was nobody’s. Now it turns out to have an owner. He is sitting on your well, with two clubs standing behind him. The settlers are not looking at him. They are looking at you.
        possibilities:
          - text:
              ru: Закрыть ворота у них за спиной
              en: Shut the gate behind them
            needs: { structures: [ palisade ] }
            outcome:
              text:
                ru: Изнутри частокол выглядит выше. Хозяин вспоминает, что его земля — следующая.
                en: A palisade looks taller from inside. The owner recalls that his land is the next plot along.
              set: [ village-held ]
              grantFate: true
          - text:
              ru: Выкупить землю
              en: Buy the land
            spend: { salt: 3 }
            outcome:
              text:
                ru: Купчую пишут углём на двери. Дверь теперь берегут.
                en: The deed is written in charcoal on the door. People are careful of that door now.
              set: [ village-held ]
          - text:
              ru: Столкнуть его с колодца
              en: Tip him off the well
            chance: 4
            bold: true
            outcome:
              text:
                ru: Он падает наружу, и это его счастье. Кто-то смеётся, и дубины опускаются.
                en: He falls outwards, luckily for him. Somebody laughs, and the clubs come down slowly.
              set: [ village-held ]
            failure:
              text:
                ru: Вас бьют, пока поселенцы не берутся за лопаты. Земля остаётся за вами.
                en: They beat you until the settlers pick up their spades. The land stays yours.
              set: [ village-held ]
              states: { wounds: 2 }
          - text:
              ru: Узнать в одном из громил того, кого вы когда-то накормили
              en: Have once fed one of the men with clubs
            fate: true
            outcome:
              text:
                ru: Он долго смотрит на вас, потом на хозяина. Хозяин уходит один.
                en: He takes a long look at you, and another at the owner. The owner leaves alone.
              set: [ village-held ]
          - text:
              ru: Встать перед ним и не отходить
              en: Stand in front of him and stay there
            outcome:
              text:
                ru: Вас сбивают с ног трижды. В четвёртый раз рядом встают все. Уходя, он вытаптывает грядки.
                en: They knock you down three times. The fourth time, everyone gets up with you. He tramples the beds on his way out.
              set: [ village-held ]
              states: { wounds: 1, fatigue: 2 }
              lose: { roots: 6 }

  moth-catcher:
    title:
      ru: Ловец мотыльков
      en: The Moth Catcher
    trigger: milestone
    rumour: tower
    when: { flags: [ aim-beacon ], notFlags: [ beacon-found ] }
    scenes:
      start:
        text:
          ru: «Мотыльки до сих пор летят туда, где он горел, — говорит человек с сачком. — Сорок поколений. Вот по ним и идите». Он показывает, куда. На шее у него компас, которым он не пользуется.
          en: “The moths still fly to where it used to burn,” says a man with a net. “Forty generations. Go by them.” He shows you which way. Round his neck is a compass that he never uses.
        possibilities:
          - text:
              ru: Выменять компас на факел
              en: Trade him a torch for the compass
            spend: { torch: 1 }
            outcome:
              text:
                ru: На свой огонь он наловит больше, чем за год.
                en: With a light of his own he will catch a year’s worth.
              gain: { compass: 1 }
          - text:
              ru: Половить за него, пока он спит
              en: Take the net while he has a sleep
            action: heavy
            outcome:
              text:
                ru: Семнадцать штук. Он отдаёт компас не глядя.
                en: Seventeen. He hands over the compass without looking up.
              gain: { compass: 1 }
          - text:
              ru: Напомнить ему кого-то из родни
              en: Remind him of someone at home
            fate: true
            outcome:
              text:
                ru: Он собирает вас в дорогу и велит не пить из луж.
                en: He packs for you, and tells you not to drink from puddles.
              gain: { compass: 1, waterskin: 1, dried-meat: 3 }
          - text:
              ru: Поблагодарить и запомнить
              en: Thank him, and mark the way
            outcome:
              text:
                ru: Вечером вы проверяете. Летят.
                en: That evening you check. They do.

  docket:
    title:
      ru: Накладная
      en: The Docket
    trigger: milestone
    rumour: ship
    when: { flags: [ aim-beacon, beacon-found ], notFlags: [ beacon-lit ] }
    scenes:
      start:
        text:
          ru: "Из журнала смотрителя выпал листок: «Линза, одна штука, отправлена кораблём». Ниже другой рукой помечено, где корабль застало без моря."
          en: "A slip has fallen out of the keeper’s log: “Lens, one, sent by ship.” Below, another hand has noted where the ship was when the sea left."
        possibilities:
          - text:
              ru: Обыскать кладовую смотрителя
              en: Search the keeper’s larder
            action: simple
            outcome:
              text:
                ru: Он ждал сменщика и оставил ему на дорогу.
                en: He was expecting a relief, and put something by for him.
              gain: { dried-meat: 6, water: 4 }
          - text:
              ru: Снять верёвку с сигнального колокола
              en: Take the rope off the fog bell
            action: simple
            outcome:
              text:
                ru: В трюм, говорят, лучше лазить сверху.
                en: A hold, they say, is best entered from above.
              gain: { rope: 1 }
          - text:
              ru: Прочесть приписку на обороте
              en: Read the note on the back
            fate: true
            outcome:
              text:
                ru: «Запасная под третьей ступенькой». Так и есть. Сама лестница, кстати, сухая, как порох.
                en: “Spare under third stair.” So it is. The stairs themselves, you notice, are dry as tinder.
              gain: { lens: 1, wood: 3 }
          - text:
              ru: Спрятать листок
              en: Pocket the slip
            outcome:
              text:
                ru: Груз не доставлен. Значит, ещё в пути.
                en: Not delivered. Still in transit, then.

  first-post:
    title:
      ru: Верстовой столб
      en: The Milepost
    trigger: milestone
    rumour: old-well
    when: { flags: [ aim-road ], distance: 10 }
    scenes:
      start:
        text:
          ru: "Столб весь в именах: каждый, кто дошёл досюда, оставил своё. Под ним ящик с надписью «Возьми или положи». Чья-то стрелка указывает на колодец."
          en: The post is covered in names, one for everybody who got this far. Under it is a box marked TAKE OR LEAVE. Somebody’s arrow points to a well.
        possibilities:
          - text:
              ru: Положить еды для следующего
              en: Leave food for the next one
            spend: { dried-meat: 1 }
            outcome:
              text:
                ru: Идти почему-то легче, чем на один кусок мяса.
                en: You walk lighter than one piece of meat would account for.
              set: [ left-for-next ]
              states: { fatigue: -2 }
          - text:
              ru: Найти на столбе знакомое имя
              en: Find a name you know on the post
            fate: true
            outcome:
              text:
                ru: Под ним приписка, где копать. Для вас.
                en: Under it is a note on where to dig. It is addressed to you.
              gain: { dried-meat: 4, water: 3, bandage: 1 }
          - text:
              ru: Взять
              en: Take
            outcome:
              text:
                ru: Вы пишете своё имя помельче.
                en: You write your name rather small.
              gain: { dried-meat: 2, water: 2 }

  halfway:
    title:
      ru: Полпути
      en: Halfway
    trigger: milestone
    rumour: spring
    when: { flags: [ aim-road ], distance: 24 }
    scenes:
      start:
        text:
          ru: На этом столбе имён всего девять. Рядом сидит женщина, которая повернула назад. «Дальше то же самое, — говорит она. — Только хуже с водой».
          en: This post has only nine names. Beside it sits a woman who has turned back. “It’s more of the same,” she says. “With less water.”
        possibilities:
          - text:
              ru: Расспросить её о каждом колодце
              en: Ask her about every well
            action: simple
            outcome:
              text:
                ru: Она помнит все. Рассказывая, она дважды оглядывается на дорогу.
                en: She remembers them all. Twice, as she talks, she looks back up the road.
              reveal: 5
              gain: { water: 2 }
          - text:
              ru: Уговорить её отдать свою тележку
              en: Talk her out of her handcart
            fate: true
            outcome:
              text:
                ru: «Назад всё равно под горку».
                en: “It’s downhill going back, anyway.”
              gain: { handcart: 1, water: 3 }
          - text:
              ru: Попросить то, что ей больше не нужно
              en: Ask for what she no longer needs
            outcome:
              text:
                ru: «Дойдёте — впишите и меня».
                en: “If you get there, put my name down too.”
              gain: { dried-meat: 3, bandage: 1 }

  last-mile:
    title:
      ru: Белая миля
      en: The White Mile
    trigger: milestone
    when: { flags: [ aim-road ], distance: 40, notFlags: [ road-walked ] }
    scenes:
      start:
        text:
          ru: Дорога уходит под соль. Ни столбов, ни колеи, только блеск до края неба и несколько тёмных холмиков — те, кто шёл прямо. Ветер пахнет чем-то незнакомым и мокрым.
          en: The road goes under salt. No posts and no ruts, only glare to the edge of the sky, and a few dark humps who went straight on. The wind smells of something unfamiliar and wet.
        possibilities:
          - text:
              ru: Поискать ящик, как у первого столба
              en: Look for a box like the one at the first post
            needs: { flags: [ left-for-next ] }
            outcome:
              text:
                ru: Он есть. Кто-то шёл впереди и думал так же, как вы.
                en: There is one. Somebody went ahead of you who thought as you do.
              gain: { water: 4, dried-meat: 2 }
              grantFate: true
          - text:
              ru: Идти по компасу, завязав глаза
              en: Go blindfold, by the compass
            needs: { property: compass }
            outcome:
              text:
                ru: Вы подглядываете раз в сто шагов и выходите точно на колею.
                en: You peep once in a hundred steps, and come out right on the ruts.
              states: { fatigue: 1 }
          - text:
              ru: Не жалеть воды
              en: Do not spare the water
            spend: { water: 3 }
            outcome:
              text:
                ru: Вы находите дорогу с последним глотком.
                en: You find the road with the last mouthful.
          - text:
              ru: Дождаться первого за сто лет облака
              en: Wait for the first cloud in a century
            fate: true
            outcome:
              text:
                ru: Оно идёт к морю, и вы идёте под ним.
                en: It is going to the sea, and you walk underneath.
              gain: { water: 2 }
          - text:
              ru: Идти на запах
              en: Follow the smell
            outcome:
              text:
                ru: Дорогу вы находите на четвереньках.
                en: You find the road on your hands and knees.
              states: { thirst: 2, fatigue: 1 }
