# yaml-language-server: $schema=../../wastes.schema.json
# What a chosen aim brings at dawn: rumours, milestones and a last trial. One comes a day, in this order.
# Some wait for progress, and some only for the days since the choice, so that an aim is never silent for long.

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
              ru: "Зажечь маяк: искать башню и линзу"
              en: "Light the lighthouse: a search for a tower and a lens"
            outcome:
              text:
                ru: Вы начинаете прислушиваться ко всему, что говорят о башнях.
                en: You begin to listen to anything that is said about towers.
              set: [ aim-beacon ]
          - text:
              ru: "Дойти до конца пути: долго идти налегке"
              en: "Walk to the end of the road: a long way with a light pack"
            outcome:
              text:
                ru: Дорога лежит где лежала, но теперь она ваша.
                en: The road lies where it lay, but now it is yours.
              set: [ aim-road ]
          - text:
              ru: "Не выбирать: не спать ночей и успеть всё"
              en: "Refuse to choose: lie awake, and do all three"
            fate: true
            outcome:
              text:
                ru: Так ещё никто не пробовал. Или пробовал, но не рассказал.
                en: Nobody has tried that. Or they have, and never got to tell.
              states: { fatigue: 1 }
              set: [ aim-village, aim-beacon, aim-road ]
          - text:
              ru: "Поднять посёлок: строить и кормить"
              en: "Raise a village: building, and mouths to feed"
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
          ru: Мимо идёт человек с двумя тёсаными камнями на спине. «Колодец задумали? Надо пять камней и лопату. В чистом поле камня не ищите, он весь в развалинах, только без компаса туда не попасть». Он чертит на земле дорогу. Свои камни он несёт давно и уже не помнит куда.
          en: A man goes by with two dressed stones on his back. “Thinking of a well? That’s five stones and a spade. No use looking in the open, it’s all in the ruins, and you’ll stray without a compass.” He draws the way in the dust. He has carried his own stones so long that he forgets where to.
        possibilities:
          - text:
              ru: "Выменять камни на дрова: ему всё равно, что нести"
              en: Trade him wood for the stones, as it is all one to him what he carries
            spend: { wood: 3 }
            outcome:
              text:
                ru: На минуту, между камнями и дровами, он распрямляется и оказывается высоким.
                en: For a minute, between the stones and the wood, he straightens up, and turns out to be tall.
              gain: { stone: 2 }
          - text:
              ru: Понести за него, а в уплату взять компас
              en: Carry them a while, for his compass
            action: heavy
            outcome:
              text:
                ru: «Берите. Он показывает, куда идти, а мне это только мешает».
                en: “Have it. It tells you which way to go, and I find that distracting.”
              gain: { compass: 1 }
              states: { fatigue: 1 }
          - text:
              ru: Понести за него, а в уплату взять лопату
              en: Carry them a while, for his spade
            action: heavy
            outcome:
              text:
                ru: «Оставьте себе. Я всё равно не копаю, я ношу».
                en: “Keep it. I don’t dig, I carry.”
              gain: { spade: 1 }
          - text:
              ru: Сказать ему, что он пришёл, и перетаскать остальные
              en: Tell him that he has arrived, and fetch in the others
            fate: true
            action: heavy
            outcome:
              text:
                ru: Он плачет. Потом показывает, где оставил остальные.
                en: He weeps. Then he shows you where he left the others.
              gain: { stone: 4 }
              states: { fatigue: 1 }
          - text:
              ru: Запомнить чертёж
              en: Learn the drawing by heart
            outcome:
              text:
                ru: Ветер стирает его, едва вы отворачиваетесь.
                en: The wind has it as soon as you turn away.

  too-soon:
    title:
      ru: Первый житель
      en: The First Inhabitant
    trigger: milestone
    when: { flags: [ aim-village ], notFlags: [ village-held ], daysSince: 9 }
    scenes:
      start:
        text:
          ru: «Это тут посёлок? — Человек с лопатой и веником оглядывается. — Мне сказали, тут уже и баня». Его зовут Фрол, он всё продал и пришёл насовсем. Копает он за двоих, но и есть будет каждый день, начиная с сегодняшнего.
          en: “Is this the village?” A man with a spade and a towel looks about him. “They told me you had a bathhouse.” His name is Frank, and he has sold everything and come for good. He digs for two, but he will also eat every day, starting with this one.
        possibilities:
          - text:
              ru: Принять сейчас и до вечера устраивать ему угол
              en: Take him in now, and spend the day making room for him
            needs: { shelter: true }
            spend: { wood: 2 }
            action: heavy
            outcome:
              text:
                ru: Он пробует землю палкой и ложится. «Баню, — говорит он, засыпая, — я тогда сам».
                en: He tries the ground with a stick, and lies down. “The bathhouse,” he says, dropping off, “I’ll see to myself.”
              settler: frol
          - text:
              ru: Дать еды и попросить прийти через неделю
              en: Give him some food, and ask him to come back in a week
            needs: { food: 3 }
            outcome:
              text:
                ru: «Неделю я где-нибудь постою». Он делает на лопате семь зарубок.
                en: “I can stand somewhere for a week.” He cuts seven notches in his spade.
              food: 6
              set: [ frol-waits ]
              promise:
                ru: вернётся через неделю, с камнем для колодца
                en: he will be back in a week, with stone for the well
          - text:
              ru: Взять лопату как вступительный взнос и послать его дальше
              en: Take his spade as an entrance fee, and send him farther on
            outcome:
              text:
                ru: Вы говорите, что посёлок за теми холмами. Он благодарит. Когда-нибудь холмы кончатся.
                en: You tell him that the village is over those hills. He thanks you. One day he will run out of hills.
              gain: { spade: 1, flatbread: 2 }
              reputation: -2
          - text:
              ru: Расписать ему будущую баню так, чтобы он остался на своих харчах
              en: Describe the bathhouse so well that he stays and finds his own keep
            fate: true
            needs: { shelter: true }
            outcome:
              text:
                ru: Он приносит всё, что выручил за дом. Про баню он теперь рассказывает каждому прохожему, и прохожие заходят проверить.
                en: He brings all that he got for his house. He tells every passer-by about the bathhouse now, and they look in to check.
              settler: frol
              gain: { flatbread: 5 }
              reputation: -1
          - text:
              ru: Честно сказать, что посёлка пока нет
              en: Tell him honestly that there is no village yet
            outcome:
              text:
                ru: «Вот и про тот так говорили». Он уходит искать следующий.
                en: “That’s what they said at the last one.” He goes off to look for the next.

  seventh-notch:
    title:
      ru: Седьмая зарубка
      en: The Seventh Notch
    trigger: milestone
    when: { flags: [ frol-waits ], daysSince: 7, shelter: true }
    scenes:
      start:
        text:
          ru: Фрол приходит на рассвете, день в день. Неделю он простоял в развалинах и, чтобы не стоять зря, вынул из них два камня. Звали его и на солеварню, с харчами, но он сказал, что уже обещал.
          en: Frank comes at dawn, on the very day. He has stood his week in some ruins, and so as not to waste it has pulled two stones out of them. The saltworks offered him a place, with meals, but he said that he was promised.
        possibilities:
          - text:
              ru: "Сдержать слово: откормить его за всю неделю и до ночи ладить ему угол"
              en: "Keep your word: feed him up for the whole week, and work until night on a corner for him"
            outcome:
              text:
                ru: Он кладёт камни там, где будет баня. Вы перекладываете их туда, где будет колодец.
                en: He puts the stones where the bathhouse will be. You move them to where the well will be.
              states: { fatigue: 2 }
              settler: frol
              gain: { stone: 2 }
              food: 6
          - text:
              ru: Уступить его солеварне, за отступное
              en: Let the saltworks have him, for a consideration
            outcome:
              text:
                ru: "Он идёт, куда сказано. Камни он оставляет: «Я их всё равно вам нёс»."
                en: He goes where he is told. He leaves the stones. “They were for you anyway.”
              gain: { stone: 2, wood: 4 }
              reputation: -2
          - text:
              ru: Сходить с ним за остальными камнями
              en: Go back with him for the rest of the stones
            fate: true
            action: heavy
            outcome:
              text:
                ru: Оказывается, он разобрал всю стену, только постеснялся сказать.
                en: It turns out that he took down the whole wall, and was too shy to say.
              settler: frol
              gain: { stone: 5 }
              states: { fatigue: 2 }
          - text:
              ru: "Отпустить его с миром: кормить всё ещё нечем"
              en: Release him, as you still cannot feed him
            outcome:
              text:
                ru: Камни он уносит. О том, что вы не стали врать, он рассказывает на солеварне.
                en: He takes the stones away. At the saltworks he mentions that you did not lie to him.

  sexton:
    title:
      ru: Готовый камень
      en: Ready-Cut Stone
    trigger: milestone
    when: { flags: [ aim-village ], notFlags: [ village-held ], daysSince: 16, shelter: true, notStructures: [ well ] }
    scenes:
      start:
        text:
          ru: Кладбищенский сторож пришёл с тачкой. «Слыхал, строитесь. Камень есть тёсаный, с одной стороны даже с буквами. Родня не ходит лет двадцать. А если брезгуете — ограду разбирайте, только она на совесть сложена». Ещё у него не вырыта могила, а покойник заразный и ждать не любит.
          en: The sexton has come with a barrow. “I hear you’re building. I’ve dressed stone, with lettering on one side, even. No family’s been in twenty years. Or if you’re particular there’s the wall, only that was built to last.” He also has a grave to dig, for somebody catching who does not like to be kept waiting.
        possibilities:
          - text:
              ru: Взять надгробия, а заодно и кресты
              en: Take the headstones, and the crosses while you are at it
            action: simple
            outcome:
              text:
                ru: Вы складываете их буквами вниз. Одного звали почти как вас.
                en: You stack them face down. One of them had very nearly your name.
              gain: { stone: 4, wood: 3 }
              reputation: -3
              set: [ took-headstones ]
              promise:
                ru: родня всё-таки придёт; зато у посёлка будут предки
                en: the family will come after all, but the village will have forefathers
          - text:
              ru: Выламывать ограду
              en: Break stone out of the wall
            action: heavy
            outcome:
              text:
                ru: Сторож сидит рядом и рассказывает, кто тут надорвался до вас и где он лежит.
                en: The sexton sits by and tells you who last strained himself here, and where he lies.
              gain: { stone: 3, wood: 1 }
              states: { fatigue: 1 }
          - text:
              ru: Заплатить ему едой, и пусть ломает ограду сам
              en: Pay him in food to break the wall himself
            needs: { food: 7 }
            outcome:
              text:
                ru: К полудню он привозит три камня и калитку. Кладбище теперь открыто с юга, но никто не ушёл.
                en: By noon he has brought three stones and the gate. The graveyard is open to the south now, but nobody has left.
              food: 7
              gain: { stone: 3, wood: 2 }
          - text:
              ru: Вырыть за него могилу, за поминальный хлеб и запасной гроб
              en: Dig the grave for him, for the funeral bread and a spare coffin
            action: heavy
            outcome:
              text:
                ru: Гроб сухой, сосновый, почти не ношенный.
                en: It is a dry pine coffin, hardly worn.
              gain: { flatbread: 3, wood: 2 }
              states: { disease: 1 }
          - text:
              ru: Найти там плиту, заготовленную для вас, и расколоть
              en: Find the slab that was cut ready for you, and split it
            fate: true
            action: heavy
            outcome:
              text:
                ru: "Имя уже выбито, числа ещё нет. Плита большая: о вас хорошо думали."
                en: The name is already on it, but not the date. It is a big slab. Somebody thought well of you.
              gain: { stone: 5 }
          - text:
              ru: "Отказаться: пусть стоят"
              en: Say no, and let them stand
            outcome:
              text:
                ru: «Ну, тогда до встречи», — говорит сторож.
                en: “See you later, then,” says the sexton.

  widow-reads:
    title:
      ru: Буквами вниз
      en: Face Down
    trigger: milestone
    when: { flags: [ took-headstones ], daysSince: 5, shelter: true }
    scenes:
      start:
        text:
          ru: Старуха в чёрном ходит по вашей стоянке и заглядывает под камни. «Двадцать лет собиралась, — говорит она. — Пришла, а его нет. Он и при жизни так делал».
          en: An old woman in black is going round your camp, looking under the stones. “Twenty years I’ve been meaning to go,” she says. “And when I get there he’s out. He was the same alive.”
        possibilities:
          - text:
              ru: Отнести его камень обратно
              en: Carry his stone back
            spend: { stone: 1 }
            action: heavy
            outcome:
              text:
                ru: Всю дорогу она его отчитывает. Вас — ни разу.
                en: She scolds it the whole way there, and you not once.
              reputation: 2
          - text:
              ru: Вытесать ему памятник из дерева
              en: Carve him a new one out of wood
            spend: { wood: 3 }
            outcome:
              text:
                ru: «Дубовый, — говорит она. — Похож».
                en: “Wooden,” she says. “It’s a good likeness.”
              reputation: 1
          - text:
              ru: Убедить её, что в колодце ему будет веселее, и выслушать всю его жизнь
              en: Persuade her that he will like it in a well, and hear his whole life story
            fate: true
            action: simple
            outcome:
              text:
                ru: «Выпить он любил», — соглашается она и оставляет на помин.
                en: “He did like a drink,” she agrees, and leaves something for the wake.
              gain: { honey: 2, flatbread: 2 }
              reputation: 2
          - text:
              ru: Сказать, что камни были без надписей
              en: Say that the stones had no writing on them
            outcome:
              text:
                ru: Она проводит пальцем по букве, на которой вы сидите, и уходит.
                en: She runs a finger along the letter that you are sitting on, and goes.
              reputation: -2

  first-smoke:
    title:
      ru: Дым из трубы
      en: Chimney Smoke
    trigger: milestone
    when: { flags: [ aim-village ], structures: [ hut, garden ] }
    scenes:
      start:
        text:
          ru: "Хижину с грядками видно издалека. На меже с утра стоят двое, каждый сам по себе: старый кузнец с мешком камней и девушка с вязанкой дров за плечами. Он силён в Добыче, она — в Охоте. Места в хижине на одного."
          en: "A hut with a garden shows from a long way off. Two people have stood at its edge since dawn, not together: an old smith with a sack of stones, and a young woman with a load of firewood on her back. He is good at Extracting, and she at Hunting. The hut has room for one."
        possibilities:
          - text:
              ru: Позвать кузнеца
              en: Call the smith over
            outcome:
              text:
                ru: Его зовут Прохор. «Камни на колодец, — говорит он. — Я же вижу, куда дело идёт».
                en: His name is Prosper. “The stones are for the well,” he says. “I can see where this is going.”
              settler: prokhor
              gain: { stone: 2 }
          - text:
              ru: Позвать охотницу
              en: Call the hunter over
            outcome:
              text:
                ru: Её зовут Варя. Она выбирает место напротив двери и только потом снимает вязанку.
                en: Her name is Varya. She picks the place facing the door, and only then puts down the wood.
              settler: varya
              gain: { wood: 3, dried-meat: 2 }
          - text:
              ru: Взять обоих и сегодня же пристроить угол
              en: Take both, and build on a lean-to this very day
            fate: true
            action: heavy
            outcome:
              text:
                ru: Прохор держит, Варя привязывает, вы бегаете между ними.
                en: Prosper holds, Varya ties, and you run between them.
              settler: prokhor
              states: { fatigue: 1 }
              next: lean-to
          - text:
              ru: Отдать им по горсти с грядки и сказать, что ещё рано
              en: Give each a handful from the garden, and say it is too soon
            outcome:
              text:
                ru: Они кивают и уходят в разные стороны, рассказывать про огород.
                en: They nod, and leave in different directions to spread word of the garden.
              lose: { roots: 2 }
              reputation: 1
      lean-to:
        text:
          ru: Пристройка выходит кривая, зато с отдельным входом. Варя смотрит на неё, потом на вас.
          en: The lean-to comes out crooked, but has a door of its own. Varya looks at it, and then at you.
        possibilities:
          - text:
              ru: Отдать пристройку Варе
              en: Give it to Varya
            outcome:
              text:
                ru: Она ложится лицом к двери и впервые спит до утра.
                en: She lies down facing the door, and for once sleeps until morning.
              settler: varya

  well-news:
    title:
      ru: Слух о колодце
      en: Word of a Well
    trigger: milestone
    when: { flags: [ aim-village ], structures: [ well ] }
    scenes:
      start:
        text:
          ru: "О колодце узнали раньше, чем в нём отстоялась вода. У сруба ждут кровельщик Клим и пастушка Ася: шли девять дней и по дороге успели пожениться. Он силён в Добыче, она — в Охоте. Чтобы остались оба, нужна отдельная крыша; иначе второй уйдёт на заработки."
          en: Word of the well got out before the water had cleared. Clem the thatcher and Tess the goatherd are waiting beside it. They walked nine days, and got married on the way. He is good at Extracting, and she at Hunting. For both to stay they need a roof of their own, or else one must go off to find work.
        possibilities:
          - text:
              ru: Принять одного Клима
              en: Take on Clem alone
            outcome:
              text:
                ru: Ася уходит на солеварню и оставляет вам на хранение приданое. Клим каждый вечер чинит крышу с той стороны, откуда видно дорогу.
                en: Tess goes to the saltworks, and leaves her dowry in your keeping. Every evening Clem mends the side of the roof that has a view of the road.
              settler: klim
              gain: { salt: 2 }
              reputation: -2
          - text:
              ru: Принять одну Асю
              en: Take on Tess alone
            outcome:
              text:
                ru: Клим уходит крыть чужие крыши. Свою котомку он оставляет, чтобы было за чем вернуться.
                en: Clem goes off to thatch for strangers. He leaves his bundle, so as to have something to come back for.
              settler: asya
              gain: { hide: 2 }
              reputation: -2
          - text:
              ru: Поставить им шалаш и принять обоих
              en: Put up a cabin for them, and take on both
            spend: { wood: 4 }
            action: heavy
            outcome:
              text:
                ru: Клим кроет его сам и никого не подпускает.
                en: Clem does the roof himself, and lets nobody near.
              settler: klim
              next: threshold
          - text:
              ru: "Сыграть им свадьбу до утра: гости и шалаш поставят, и оба останутся"
              en: "Give them a wedding until dawn: the guests will raise the cabin, and both will stay"
            fate: true
            outcome:
              text:
                ru: Гости приходят со своим. Кто и когда поставил шалаш, никто не помнит.
                en: The guests bring their own. Nobody can remember who put up the cabin, or when.
              settler: klim
              states: { fatigue: 2 }
              next: threshold
          - text:
              ru: Сказать, что народу хватает, и нанять обоих на день за харчи
              en: Say that you have people enough, and hire both for a day, for food
            needs: { settlers: 3, food: 6 }
            outcome:
              text:
                ru: Он рубит, она носит. Уходят они вместе, и это их, кажется, устраивает.
                en: He chops and she carries. They leave together, which seems to suit them.
              gain: { wood: 3 }
              food: 6
          - text:
              ru: Сказать, что народу хватает, и пристроить обоих на солеварню
              en: Say that you have people enough, and find both a place at the saltworks
            needs: { settlers: 3 }
            action: heavy
            outcome:
              text:
                ru: Их берут, и даже в один барак. Обратно вы идёте затемно.
                en: They are taken on, and even put in the same shed. You walk home in the dark.
              states: { fatigue: 1 }
          - text:
              ru: Напоить и отправить обратно ни с чем
              en: Give them a drink, and send them back with nothing
            outcome:
              text:
                ru: Все девять дней они рассказывают встречным, какая тут вода и какие люди.
                en: For all nine days they tell whoever they meet what the water is like here, and what the people are like.
              reputation: -2
      threshold:
        text:
          ru: "Ася стоит у порога и не входит. Клим краснеет: он сорвал спину на стропилах."
          en: "Tess stands at the threshold and does not go in. Clem is blushing: he has put his back out on the rafters."
        possibilities:
          - text:
              ru: Отвернуться
              en: Look the other way
            outcome:
              text:
                ru: Она вносит его сама.
                en: She carries him over herself.
              settler: asya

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
          ru: «Мотыльки до сих пор летят туда, где он горел, — говорит человек с сачком. — Сорок поколений. Вот по ним и идите. Только без компаса собьётесь». На шее у него как раз компас, которым он не пользуется, и он отчаянно зевает.
          en: “The moths still fly to where it used to burn,” says a man with a net. “Forty generations. Go by them. You’ll stray without a compass, mind.” Round his neck is a compass that he never uses, and he cannot stop yawning.
        possibilities:
          - text:
              ru: Выменять компас на две вязанки дров
              en: Trade him two bundles of wood for the compass
            spend: { wood: 2 }
            outcome:
              text:
                ru: На свой огонь он наловит больше, чем за год.
                en: With a light of his own he will catch a year’s worth.
              gain: { compass: 1 }
          - text:
              ru: Половить за него по колючкам, пока он спит
              en: Take the net through the thorns while he has a sleep
            action: simple
            outcome:
              text:
                ru: Семнадцать мотыльков и сорок заноз. Он отдаёт компас не глядя.
                en: Seventeen moths and forty thorns. He hands over the compass without looking up.
              gain: { compass: 1 }
              states: { wounds: 1 }
          - text:
              ru: Дождаться, пока уснёт, и снять компас
              en: Wait until he drops off, and lift the compass
            outcome:
              text:
                ru: Он спит с открытым ртом, и оттуда вылетает мотылёк. Проснувшись, он опишет вас очень точно, с усиками.
                en: He sleeps with his mouth open, and a moth flies out of it. When he wakes he will describe you very exactly, down to the markings.
              gain: { compass: 1 }
              reputation: -2
          - text:
              ru: Напомнить ему кого-то из родни и выслушать, кого именно
              en: Remind him of someone at home, and hear all about them
            fate: true
            action: simple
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
    when: { flags: [ aim-beacon, beacon-found ], notFlags: [ beacon-lit, has-lens ] }
    scenes:
      start:
        text:
          ru: "Из журнала смотрителя выпал листок: «Линза, одна штука, отправлена кораблём». Ниже другой рукой помечено, где корабль застало без моря, и дважды подчёркнуто: «Дрова нести с собой, три вязанки. Тут всё сожжено». Унести из кладовой вы сможете что-то одно."
          en: "A slip has fallen out of the keeper’s log: “Lens, one, sent by ship.” Below, another hand has noted where the ship was when the sea left, and underlined twice: “Bring own wood, three bundles. All burnt here.” From the storeroom you can carry off one thing."
        possibilities:
          - text:
              ru: Взять паёк смотрителя
              en: Take the keeper’s rations
            outcome:
              text:
                ru: Он ждал сменщика и оставил ему на дорогу.
                en: He was expecting a relief, and put something by for him.
              gain: { dried-meat: 4, water: 2 }
          - text:
              ru: "Снять верёвку с колокола: в трюм лучше лезть сверху"
              en: Take the rope off the fog bell, as a hold is best entered from above
            outcome:
              text:
                ru: Колокол напоследок говорит «бом».
                en: The bell says one last thing.
              gain: { rope: 1 }
          - text:
              ru: Разобрать на дрова нижние ступени
              en: Break up the bottom stairs for firewood
            action: heavy
            outcome:
              text:
                ru: Теперь на маяк надо запрыгивать.
                en: From now on the lighthouse begins with a jump.
              gain: { wood: 3 }
          - text:
              ru: Разобрать приписку на обороте и пойти по ней
              en: Make out the note on the back, and go where it says
            fate: true
            action: simple
            outcome:
              text:
                ru: «Жетон и волокуша под третьей ступенькой». По жетону на корабле обязаны выдать груз.
                en: “Badge and sledge under third stair.” The ship is bound to release its cargo to whoever has the badge.
              gain: { sledge: 1, wood: 2 }
              set: [ beacon-sworn ]
          - text:
              ru: "Ничего не трогать: это сменщику"
              en: Touch nothing, as it is meant for his relief
            outcome:
              text:
                ru: Груз не доставлен. Значит, ещё в пути. Прохожие узнают, что на маяке опять порядок.
                en: Not delivered. Still in transit, then. Word gets about that the lighthouse is in honest hands.
              reputation: 1

  rival:
    title:
      ru: Внучка смотрителя
      en: The Keeper’s Granddaughter
    trigger: milestone
    rumour: ship
    when: { flags: [ aim-beacon ], notFlags: [ beacon-lit, has-lens ], daysSince: 2 }
    scenes:
      start:
        text:
          ru: "Девушка в фуражке не по размеру спрашивает дорогу к маяку. Она идёт его зажигать: дед был смотрителем, у неё и жетон его, по которому на корабле выдадут линзу. Где корабль, она знает. Еды у неё нет, и зажечь маяк может только кто-то один."
          en: A young woman in a cap too big for her asks the way to the lighthouse. She is going to light it. Her grandfather was the keeper, and she has his badge, for which the ship will give up its lens. She knows where the ship is. She has no food, and only one person can be the one who lit it.
        possibilities:
          - text:
              ru: Поделиться едой и поделить работу
              en: Share your food, and split the work
            needs: { food: 4 }
            outcome:
              text:
                ru: «Ладно. Ты за линзой, я за дровами. Но спичка моя». Жетон она отдаёт не сразу.
                en: “All right. You get the lens and I’ll get the wood. But I strike the match.” It takes her a moment to let go of the badge.
              food: 4
              set: [ beacon-sworn, rival-friend ]
              promise:
                ru: даст жетон на линзу, а через неделю привезёт дрова
                en: you get her badge for the lens, and in a week she will bring the wood
          - text:
              ru: Добыть ей еды в дорогу, на тех же условиях
              en: Hunt her some food for the road, on the same terms
            action: heavy
            outcome:
              text:
                ru: Она съедает зайца, не снимая фуражки. «Ты за линзой, я за дровами», — и отдаёт жетон.
                en: She eats the hare without taking off the cap. “You get the lens and I’ll get the wood,” she says, and hands over the badge.
              states: { fatigue: 1 }
              set: [ beacon-sworn, rival-friend ]
              promise:
                ru: даст жетон на линзу, а через неделю привезёт дрова
                en: you get her badge for the lens, and in a week she will bring the wood
          - text:
              ru: Взять жетон посмотреть и указать ей дорогу в болота
              en: Ask to see the badge, and point her towards the swamps
            outcome:
              text:
                ru: Она так торопится, что забывает и жетон, и верёвку. Фуражку видно ещё долго.
                en: She is in such a hurry that she forgets the badge, and her rope too. You can see the cap for a long way.
              gain: { rope: 1 }
              reputation: -2
              set: [ beacon-sworn, rival-misled ]
              promise:
                ru: по жетону выдадут линзу; о девушке вы ещё услышите
                en: the badge will get you the lens; you will hear of her again
          - text:
              ru: "Предъявить завещание: дед оставил маяк вам"
              en: "Produce the will: her grandfather left the light to you"
            fate: true
            outcome:
              text:
                ru: Она читает завещание дважды, отдаёт всё, что несла, и уходит плакать. Люди будут на её стороне.
                en: She reads the will twice, hands over all that she was carrying, and goes off to cry. People will take her side.
              gain: { sledge: 1, wood: 3 }
              reputation: -1
              set: [ beacon-sworn ]
              promise:
                ru: на корабле вам выдадут линзу
                en: the ship will give you its lens
          - text:
              ru: Сказать, что там видно будет, кто первый
              en: Say that you will see who gets there first
            outcome:
              text:
                ru: «Видно будет, когда я зажгу», — говорит она.
                en: “You’ll see all right,” she says, “when I’ve lit it.”

  rival-returns:
    title:
      ru: Её половина
      en: Her Half
    trigger: milestone
    when: { flags: [ rival-friend ], notFlags: [ beacon-lit ], daysSince: 6 }
    scenes:
      start:
        text:
          ru: Внучка смотрителя догоняет вас с волокушей дров и замотанной ногой. «Свою половину я сделала». Нога пахнет плохо. До лекаря отсюда день, и без волокуши ей не добраться, но об этом она не говорит.
          en: The keeper’s granddaughter catches you up with a sledge of firewood and one leg in rags. “I’ve done my half.” The leg smells bad. It is a day to the nearest healer, and she will not get there without the sledge, but she does not mention that.
        possibilities:
          - text:
              ru: Полдня чистить и перевязывать ей ногу и взять всё
              en: Spend half the day cleaning and dressing the leg, and take it all
            action: simple
            outcome:
              text:
                ru: «Зажигай без меня. Я снизу посмотрю, снизу даже лучше».
                en: “Light it without me. I’ll watch from below. It’s better from below.”
              gain: { sledge: 1, wood: 3 }
              set: [ rival-watches ]
              promise:
                ru: она придёт посмотреть на огонь
                en: she will come to see the light
              diseaseRisk: 3
          - text:
              ru: Взять всё и не смотреть на ногу
              en: Take it all, and do not look at the leg
            outcome:
              text:
                ru: Она выламывает себе палку. Из ваших дров она не берёт.
                en: She breaks herself a stick. She does not take it from your wood.
              gain: { sledge: 1, wood: 3 }
              reputation: -3
          - text:
              ru: Довезти её до лекаря и вернуться до вечера
              en: Haul her to the healer, and be back by dusk
            fate: true
            action: heavy
            outcome:
              text:
                ru: Лекарь говорит, что ещё бы час. Вам он даёт склянку за скорость.
                en: Another hour, the healer says. He gives you a bottle for speed.
              gain: { sledge: 1, wood: 3, medicine: 2 }
              reputation: 2
              set: [ rival-watches ]
          - text:
              ru: Взять, сколько влезет под мышку, а волокушу оставить ей
              en: Take what goes under one arm, and leave her the sledge
            outcome:
              text:
                ru: Её увозит попутный мужик с козой. «Спичка всё равно моя!» — кричит она.
                en: A man with a goat takes her in tow. “It’s still my match!” she shouts.
              gain: { wood: 1 }
              set: [ rival-watches ]
              promise:
                ru: она придёт посмотреть на огонь
                en: she will come to see the light

  cap:
    title:
      ru: Фуражка
      en: The Cap
    trigger: milestone
    when: { flags: [ rival-misled ], daysSince: 5 }
    scenes:
      start:
        text:
          ru: Торфорез несёт на палке знакомую фуражку. «Хозяйка у нас лежит, в горячке. Три дня по трясине ходила, всё маяк искала. Какая-то сволочь дорогу показала. Не знаете, кто?»
          en: A peat-cutter is carrying a cap on a stick, and you know the cap. “Owner’s at our place, with a fever. Three days in the mire, looking for a lighthouse. Some swine gave her directions. You wouldn’t know who?”
        possibilities:
          - text:
              ru: Передать ей еды на всю болезнь
              en: Send her food to see her through it
            needs: { food: 3 }
            outcome:
              text:
                ru: «От кого сказать?» Вы говорите, что она догадается.
                en: “Who shall I say?” You tell him that she will guess.
              food: 5
              reputation: 2
              set: [ rival-watches ]
              promise:
                ru: она придёт посмотреть на огонь
                en: she will come to see the light
          - text:
              ru: Пойти с ним, повиниться и вернуть жетон
              en: Go with him, own up, and give back the badge
            action: heavy
            outcome:
              text:
                ru: Она швыряет в вас кружкой и попадает. Значит, поправится.
                en: She throws a mug at you, and hits. She will mend, then.
              reputation: 3
              set: [ rival-watches ]
              clear: [ beacon-sworn ]
              promise:
                ru: без жетона линзу придётся добывать самим
                en: with no badge, you must get the lens for yourself
          - text:
              ru: Просидеть у её постели, пока жар не унесёт из памяти ваше лицо
              en: Sit by her bed until the fever has burnt your face out of her memory
            fate: true
            action: simple
            outcome:
              text:
                ru: Очнувшись, она решает, что вы её спасли. Болотная горячка, кстати, заразна.
                en: When she comes round she decides that you saved her. Swamp fever is catching, by the way.
              reputation: 3
              diseaseRisk: 3
              set: [ rival-watches ]
          - text:
              ru: Сказать, что не знаете
              en: Say that you would not
            outcome:
              text:
                ru: Он смотрит на жетон у вас на шее. «Ну да», — говорит он.
                en: He looks at the badge round your neck. “No,” he says.
              reputation: -1

  salt-price:
    title:
      ru: Почём линзы
      en: The Price of Lenses
    trigger: milestone
    rumour: market
    when: { flags: [ aim-beacon ], notFlags: [ beacon-lit, has-lens ], daysSince: 4 }
    scenes:
      start:
        text:
          ru: "У солевоза слёг осёл, и теперь он сам себе осёл. «Линза? На корабле дадут даром, если отобьёшься от сторожа. А на торгу лежит такая же, за пять мешочков соли, и никто не кусается». Соли у него больше, чем он унесёт."
          en: A salt carrier’s donkey has lain down for good, and he is now his own. “A lens? The ship gives them away, if you can beat off the watchman. The market has one just like it for five pouches of salt, and nobody bites.” He has more salt than he can carry.
        possibilities:
          - text:
              ru: Выменять соль на еду
              en: Trade him food for salt
            needs: { food: 5 }
            outcome:
              text:
                ru: Он ест не соля. Видеть её уже не может.
                en: He eats it unsalted. He cannot stand the sight of the stuff.
              food: 5
              gain: { salt: 4 }
          - text:
              ru: Впрячься рядом до перевала, за долю
              en: Get into harness beside him as far as the pass, for a share
            action: heavy
            outcome:
              text:
                ru: На перевале он по привычке чешет вас за ухом.
                en: At the pass, out of habit, he scratches you behind the ear.
              gain: { salt: 3 }
              states: { fatigue: 1 }
          - text:
              ru: Обещать постеречь мешок и не дождаться хозяина
              en: Promise to mind a sack, and not wait for him
            outcome:
              text:
                ru: Мешок он ещё простил бы. Но он вам верил, и теперь рассказывает об этом всем.
                en: He might have forgiven the sack. But he trusted you, and now he tells everybody so.
              gain: { salt: 5 }
              reputation: -3
          - text:
              ru: Заметить, что осёл притворяется
              en: Notice that the donkey is pretending
            fate: true
            outcome:
              text:
                ru: Осёл встаёт и смотрит так, что ясно — он вас запомнил. Солевоз платит за воскрешение.
                en: The donkey gets up, and takes a good look at your face. The carrier pays for the resurrection.
              gain: { salt: 5 }
          - text:
              ru: Расспросить, как пройти на торг
              en: Ask the way to the market
            outcome:
              text:
                ru: «По белому следу. Мешок-то дырявый».
                en: “Follow the white trail. The sack has a hole in it.”

  false-light:
    title:
      ru: Ложный огонь
      en: The False Light
    trigger: milestone
    rumour: market
    when: { flags: [ aim-beacon ], notFlags: [ beacon-lit, has-lens ], daysSince: 16 }
    scenes:
      start:
        text:
          ru: Двое везут на тележке настоящую маячную линзу. По ночам они ставят её над обрывом, а утром собирают внизу, что осталось от путников. «Спина уже не та, уходим на покой. Отстоишь за нас последнюю ночь — она твоя, нам бы только лицо почестнее. А нет, так на торгу такая стоит мешок соли».
          en: Two men have a real lighthouse lens on a barrow. At night they set it up above a cliff, and in the morning they collect what is left of the travellers. “Our backs aren’t what they were, we’re retiring. Stand our last night for us and it’s yours, if you’ve a face they’ll trust. Or there’s one at the market, for a sack of salt.”
        possibilities:
          - text:
              ru: Отстоять за них ночь
              en: Stand their night for them
            needs: { minReputation: -1 }
            action: heavy
            outcome:
              text:
                ru: На огонь идут трое, один с ребёнком на плечах. Линзу вам отдают честно.
                en: Three come towards the light, one with a child on his shoulders. They give you the lens, as agreed.
              gain: { lens: 1 }
              reputation: -4
              set: [ has-lens, kept-false-light ]
          - text:
              ru: Отнять линзу
              en: Take the lens from them
            bold: true
            outcome:
              text:
                ru: Спина у них, может, и не та, а руки прежние.
                en: Their backs may not be what they were, but their hands are.
              battle: [ raider, footpad ]
              victory:
                text:
                  ru: Линза цела. На ободе зарубки, и вы их не считаете.
                  en: The lens is whole. There are notches on its rim, and you do not count them.
                gain: { lens: 1 }
                reputation: 2
                set: [ has-lens ]
          - text:
              ru: Разбить её камнем и бежать
              en: Put a stone through it, and run
            outcome:
              text:
                ru: Осколки вы подбираете на бегу. Над обрывом сегодня будет темно.
                en: You snatch up some pieces as you go. It will be dark above the cliff tonight.
              gain: { glass: 3 }
              states: { fatigue: 2 }
              reputation: 2
          - text:
              ru: Ночью переставить огонь так, чтобы с обрыва сошли они сами
              en: Move the light in the night, so that it is they who go over
            fate: true
            action: heavy
            chance: 3
            outcome:
              text:
                ru: Они идут на свой огонь, как все. Вы спускаетесь только за линзой.
                en: They walk towards their own light like anybody else. You take only the lens.
              gain: { lens: 1 }
              set: [ has-lens ]
            failure:
              text:
                ru: Свой обрыв они знают лучше. Вы повисаете на кусте, а тележка скрипит прочь.
                en: They know their own cliff too well. You fetch up in a bush, and the barrow creaks away.
              states: { wounds: 1 }
          - text:
              ru: Спросить дорогу на торг
              en: Ask the way to the market
            outcome:
              text:
                ru: Дорогу они показывают охотно. Вы проверяете её у следующего встречного.
                en: They are delighted to give directions. You check them with the next person you meet.

  woodcutter:
    title:
      ru: Чем светить
      en: Something to Burn
    trigger: milestone
    rumour: grove
    when: { flags: [ aim-beacon ], notFlags: [ beacon-lit ], items: { lens: 1 } }
    scenes:
      start:
        text:
          ru: Дровосек разглядывает себя в вашей линзе. «Вещь. А жечь что будете? Маяку надо три вязанки, и это сверх той, что вы каждую ночь сами палите. Вокруг него, поди, давно всё вырублено». Он показывает, где ещё стоит сухой лес.
          en: A woodcutter is admiring himself in your lens. “Lovely. And what’ll you burn? It wants three bundles, on top of the one you get through every night. I expect it’s all been felled round there.” He points out where there is still dead timber standing.
        possibilities:
          - text:
              ru: Выменять дрова на нож
              en: Trade him your knife for wood
            spend: { knife: 1 }
            outcome:
              text:
                ru: В придачу он даёт железку, чтобы было чем высечь искру.
                en: He throws in a bit of iron, so that you can still strike a spark.
              gain: { wood: 4, scrap: 1 }
          - text:
              ru: Накормить его обедом, за три вязанки
              en: Give him dinner, for three bundles
            needs: { food: 3 }
            outcome:
              text:
                ru: "Ест он, не отрываясь от линзы: там порция больше."
                en: He eats without taking his eyes off the lens, where the helping is bigger.
              food: 5
              gain: { wood: 3 }
          - text:
              ru: Поработать с ним за топор
              en: Work beside him, for his spare axe
            action: heavy
            outcome:
              text:
                ru: «С ним и на голом месте что-нибудь да срубишь».
                en: “With that you’ll find something to fell even where there’s nothing.”
              gain: { axe: 1 }
              states: { fatigue: 1 }
          - text:
              ru: Попросить в долг, под своё доброе имя
              en: Ask for it on trust, against your good name
            needs: { minReputation: 1 }
            outcome:
              text:
                ru: Он даёт. Но рассказывать будет, что маяк зажёг он, а вы только несли.
                en: He gives it. But the way he tells it, he will have lit the lighthouse, and you only did the carrying.
              gain: { wood: 3 }
              reputation: -2
          - text:
              ru: Пристыдить его так, чтобы отдал и дрова, и волокушу
              en: Shame him out of both his wood and his sledge
            fate: true
            action: simple
            outcome:
              text:
                ru: Вы перечисляете всех, кто заблудился в темноте. На сороковом он сдаётся.
                en: You go through everyone who has been lost in the dark. He gives in at the fortieth.
              gain: { wood: 5, sledge: 1 }
          - text:
              ru: Запомнить, где лес
              en: Mark where the timber is
            outcome:
              text:
                ru: «Только всё не рубите. Я к нему присматриваюсь».
                en: “Don’t take it all. I’ve had my eye on it.”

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
            needs: { food: 2 }
            outcome:
              text:
                ru: Крышка закрывается с трудом. Котомка — легко.
                en: The lid is hard to shut. Your pack shuts easily.
              food: 4
              set: [ left-for-next ]
              promise:
                ru: под конец пути, на соли, будет ждать такой же ящик, с припасами и Жребием
                en: near the road’s end, on the salt, a box like it will be waiting, with supplies and a Fate
          - text:
              ru: Взять всё, а ящик пустить на дрова
              en: Take it all, and the box for firewood
            outcome:
              text:
                ru: Следующий найдёт столб, а на нём последним — ваше имя.
                en: The next one will find the post, and the last name on it will be yours.
              gain: { dried-meat: 4, water: 2, wood: 3 }
              reputation: -3
          - text:
              ru: Найти на столбе знакомое имя и копать, где сказано
              en: Find a name you know on the post, and dig where it says
            fate: true
            action: simple
            outcome:
              text:
                ru: Приписка адресована вам. Ящик можно не трогать, и даже есть что в него положить.
                en: The note is addressed to you. You can leave the box alone, and even have something to put in it.
              gain: { dried-meat: 4, water: 3, bandage: 1 }
              set: [ left-for-next ]
          - text:
              ru: Взять свою долю
              en: Take your share
            outcome:
              text:
                ru: Вы пишете своё имя помельче.
                en: You write your name rather small.
              gain: { dried-meat: 2, water: 1 }

  stone-for-son:
    title:
      ru: Попутный груз
      en: Going Your Way
    trigger: milestone
    rumour: old-well
    when: { flags: [ aim-road ], notFlags: [ road-walked ], daysSince: 9 }
    scenes:
      start:
        text:
          ru: Старик сидит на камне с выбитым именем. «Сын ушёл по дороге и не дошёл. Лежит там без ничего, невестка при нём живёт. Вам ведь всё равно в ту сторону». Камень весит как две вязанки дров. Платит старик вперёд и рассказывает, где по пути колодец.
          en: An old man is sitting on a stone with a name cut in it. “My son went down the road and didn’t get there. He’s lying out there with nothing on him, and his wife stopping by the grave. You’re going that way anyhow.” The stone weighs as much as two bundles of wood. He pays in advance, and tells you of a well on the way.
        possibilities:
          - text:
              ru: Взвалить камень на спину и пообещать донести
              en: Heave the stone on to your back, and promise to get it there
            outcome:
              text:
                ru: Он прилаживает камень вам на спину и поправляет, как шапку ребёнку.
                en: He settles it on your back, and straightens it as one does a child’s hat.
              states: { fatigue: 2 }
              gain: { stone: 1, dried-meat: 3 }
              set: [ carries-stone ]
              promise:
                ru: у могилы отдадут его меха или научат, как пройти соль
                en: at the grave you will get his furs, or learn how to cross the salt
          - text:
              ru: Взять плату, а камень оставить за первым поворотом
              en: Take the pay, and leave the stone round the first bend
            outcome:
              text:
                ru: Камень встаёт у обочины, будто так и надо. Кто-нибудь прочтёт и расскажет старику.
                en: It stands on the verge as if it were meant to. Somebody will read it, and tell the old man.
              gain: { dried-meat: 3 }
              reputation: -2
          - text:
              ru: Вырезать имя на дощечке и нести её
              en: Cut the name on a board, and carry that instead
            spend: { wood: 1 }
            action: simple
            outcome:
              text:
                ru: «Он и сам был лёгкий», — говорит старик, подумав. Платит он по весу.
                en: “He never weighed much himself,” the old man says at last. He pays by weight.
              gain: { dried-meat: 1 }
              reputation: 1
          - text:
              ru: Починить его тележку и везти камень на ней
              en: Mend his handcart, and take the stone on that
            fate: true
            action: heavy
            outcome:
              text:
                ru: «Тележку там и оставьте. Или не оставляйте. Мне уже возить некого».
                en: “Leave the cart there. Or don’t. I’ve nobody left to wheel.”
              gain: { stone: 1, handcart: 1 }
              set: [ carries-stone ]
          - text:
              ru: Сказать, что идёте налегке
              en: Say that you travel light
            outcome:
              text:
                ru: «Он тоже так говорил».
                en: “So did he.”

  sons-grave:
    title:
      ru: Холмик у дороги
      en: A Mound by the Road
    trigger: milestone
    when: { flags: [ carries-stone ], daysSince: 4, distance: 10 }
    scenes:
      start:
        text:
          ru: У дороги холмик, при холмике шалаш, при шалаше женщина. Она смотрит не на вас, а на вашу спину. «Отец обещал прислать. Я сказала, что не уйду, пока не поставлю». Всё, что нужно для дороги, у неё давно уложено.
          en: By the road there is a mound, by the mound a shack, and by the shack a woman. She is looking not at you but at your back. “His father said he’d send it. I said I wouldn’t leave until it was up.” Her things for the road were packed long ago.
        possibilities:
          - text:
              ru: Поставить камень и взять его дорожное снаряжение
              en: Set up the stone, and take his travelling things
            spend: { stone: 1 }
            outcome:
              text:
                ru: «Ему не пригодилось». Она уходит назад, не оборачиваясь, лёгким шагом.
                en: “He didn’t get much use from them.” She sets off back up the road with a light step.
              gain: { furs: 1, medicine: 1 }
              reputation: 1
          - text:
              ru: Поставить камень и послушать, на чём он сломался
              en: Set up the stone, and listen to what broke him
            spend: { stone: 1 }
            needs: { notFlags: [ knows-white-mile ] }
            action: simple
            outcome:
              text:
                ru: «На соли, под самый конец. Сюда его уже обратно принесли. Её надо идти ночью, по Ковшу».
                en: “The salt, right near the end. They only carried him back this far. You have to cross it at night, by the Plough.”
              reputation: 1
              set: [ knows-white-mile ]
              promise:
                ru: последнюю милю пройдёте без потерь
                en: you will cross the last mile unharmed
          - text:
              ru: Найти подходящий валун и выбить имя заново
              en: Find a boulder that will do, and cut the name afresh
            fate: true
            action: heavy
            outcome:
              text:
                ru: "Выходит лучше, чем у отца. Она отдаёт вам его меха и объясняет, как идти через соль: ночью, по Ковшу."
                en: "It comes out better than his father’s. She gives you his furs, and tells you how to cross the salt: at night, by the Plough."
              gain: { furs: 1 }
              reputation: 2
              set: [ knows-white-mile ]
          - text:
              ru: Сказать, что камня не будет
              en: Tell her that there will be no stone
            outcome:
              text:
                ru: Она кивает и начинает развязывать узлы.
                en: She nods, and begins to unpack.
              reputation: -2

  man-who-arrived:
    title:
      ru: Тот, кто дошёл
      en: The Man Who Got There
    trigger: milestone
    rumour: spring
    when: { flags: [ aim-road ], notFlags: [ road-walked ], daysSince: 16 }
    scenes:
      start:
        text:
          ru: "У костра человек рассказывает за еду, что в конце дороги ничего нет: забор и крапива. Слушатели с облегчением поворачивают домой и оставляют ему припасы. Вам он шепчет: «До соли я дошёл, а дальше струсил. Подтвердишь про забор — половина твоя»."
          en: "At a campfire a man is earning his supper by telling how there is nothing at the end of the road but a fence and nettles. His listeners turn for home with relief, and leave him their supplies. To you he whispers: “I got as far as the salt and lost my nerve. Back me up about the fence and half is yours.”"
        possibilities:
          - text:
              ru: Подтвердить про забор
              en: Back him up about the fence
            outcome:
              text:
                ru: Вы добавляете от себя калитку. Одна девушка плачет и отдаёт вам всё, что несла.
                en: You add a gate of your own. One girl cries, and gives you all that she was carrying.
              gain: { dried-meat: 5, water: 2 }
              reputation: -2
              set: [ told-of-fence ]
          - text:
              ru: Накормить его и выспросить, как проходят соль
              en: Feed him, and get him to tell how the salt is crossed
            needs: { notFlags: [ knows-white-mile ], food: 3 }
            outcome:
              text:
                ru: «Ночью, по Ковшу, и не смотреть на холмики. Я всё правильно придумал, только не пошёл».
                en: “At night, by the Plough, and don’t look at the humps. I had it all worked out. I just didn’t go.”
              food: 3
              set: [ knows-white-mile ]
              promise:
                ru: последнюю милю пройдёте без потерь
                en: you will cross the last mile unharmed
          - text:
              ru: Разоблачить его при всех
              en: Show him up in front of them all
            chance: 3
            bold: true
            outcome:
              text:
                ru: Трое поднимают мешки и идут дальше. Один делится с вами бинтом и водой.
                en: Three of them pick up their packs and go on. One shares a bandage and some water with you.
              gain: { bandage: 1, water: 2 }
              reputation: 2
            failure:
              text:
                ru: Людям очень хотелось домой. Бьют вас, а не его.
                en: They did so want to go home. It is you they hit.
              states: { wounds: 1 }
          - text:
              ru: Проговорить с ним до утра, пока он не решится идти снова
              en: Talk with him all night, until he is ready to try again
            fate: true
            outcome:
              text:
                ru: Он раздаёт припасы обратно, рисует вам путь через соль и уходит первым, пока не передумал.
                en: He hands back the supplies, draws you the way over the salt, and leaves first, before he can think better of it.
              gain: { dried-meat: 3 }
              states: { fatigue: 1 }
              reputation: 2
              set: [ knows-white-mile ]
          - text:
              ru: Дослушать и пойти проверить
              en: Hear him out, and go and see for yourself
            outcome:
              text:
                ru: Всю ночь вам снится крапива.
                en: All night you dream of nettles.
              states: { fatigue: 1 }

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
          ru: На этом столбе имён всего девять. Рядом сидит женщина, которая повернула назад. «Дальше то же самое, — говорит она. — Только хуже с водой, а под конец соль». Припасов у неё на полдороги назад.
          en: This post has only nine names. Beside it sits a woman who has turned back. “It’s more of the same,” she says. “With less water, and salt at the end.” She has food for half the way back.
        possibilities:
          - text:
              ru: Расспросить её о каждом колодце и о соли
              en: Ask her about every well, and about the salt
            action: heavy
            needs: { notFlags: [ knows-white-mile ] }
            outcome:
              text:
                ru: Она помнит все. «А соль, говорят, проходят ночью, по Ковшу». Рассказывая, она дважды оглядывается на дорогу.
                en: She remembers them all. “And the salt, they say, you cross at night, by the Plough.” Twice, as she talks, she looks back up the road.
              reveal: 5
              set: [ knows-white-mile ]
              promise:
                ru: последнюю милю пройдёте без потерь
                en: you will cross the last mile unharmed
          - text:
              ru: "Про соль вы знаете: сходить с ней к колодцу, которого не видно с дороги"
              en: "You know about the salt: go with her to a well that cannot be seen from the road"
            needs: { flags: [ knows-white-mile ] }
            action: heavy
            outcome:
              text:
                ru: По пути она перечисляет все остальные и дважды оглядывается на дорогу.
                en: On the way she lists all the others, and twice looks back at the road.
              gain: { water: 3 }
              reveal: 5
          - text:
              ru: "Выпросить её припасы: назад как-нибудь дойдёт"
              en: Beg her supplies, as she will get home somehow
            outcome:
              text:
                ru: Она отдаёт. Отказывать она не умеет, потому и повернула.
                en: She hands them over. She never could say no, which is how she came to turn back.
              gain: { dried-meat: 4, water: 2 }
              reputation: -2
          - text:
              ru: Уговорить её отдать тележку, хоть поклажу ей тогда нести на себе
              en: Talk her out of her handcart, though she must then carry her load
            fate: true
            outcome:
              text:
                ru: «Назад всё равно под горку».
                en: “It’s downhill going back, anyway.”
              gain: { handcart: 1, water: 3 }
              reputation: -1
          - text:
              ru: Поделиться едой и пообещать вписать в конце и её имя
              en: Share your food, and promise to write her name at the end too
            outcome:
              text:
                ru: "Она диктует по буквам и отдаёт вам бинт: ей теперь ноги беречь незачем."
                en: She spells it out, and gives you a bandage. She will not be needing her feet so much.
              food: 4
              gain: { bandage: 1 }
              set: [ carries-name ]
              promise:
                ru: её имя будет в конце вашей повести
                en: her name will be in your ending

  tagalong:
    title:
      ru: Хвост
      en: A Tail
    trigger: milestone
    when: { flags: [ aim-road ], notFlags: [ road-walked ], distance: 28 }
    scenes:
      start:
        text:
          ru: За вами второй день идёт девчонка лет двенадцати и прячется за столбы, из-за которых торчит с обеих сторон. Она тащит отцовские дрова, а еды взять не догадалась. «Я тоже до конца. Мне потом всю жизнь гусей пасти, так я хоть посмотрю». Назад как раз идёт обоз, но его ещё надо догнать.
          en: A girl has been following you for two days, hiding behind posts and showing on both sides. She is dragging her father’s firewood, and did not think to bring food. “I’m going to the end too. I’m to mind geese all my life, so I’d like to have seen it.” A wagon train has just gone back the other way, but it would take some catching.
        possibilities:
          - text:
              ru: "Взять её с собой: дрова её, еда ваша"
              en: "Take her along: her wood, your food"
            needs: { food: 2 }
            outcome:
              text:
                ru: Зовут её Нюра. Ест она как взрослая, а вопросов задаёт за троих.
                en: Her name is Nora. She eats for one, and asks questions for three.
              food: 5
              gain: { wood: 3 }
              set: [ nyura-follows ]
              promise:
                ru: через пару дней вас догонит её отец
                en: her father will catch you up in a couple of days
          - text:
              ru: Догнать обоз и сдать её с рук на руки
              en: Catch up with the wagons, and hand her over
            action: simple
            outcome:
              text:
                ru: "Она не плачет, а запоминает дорогу. Одну вязанку она оставляет вам: «Это за проводы»."
                en: She does not cry. She is learning the road. She leaves you one bundle, “for seeing me off”.
              gain: { wood: 1 }
              states: { fatigue: 1 }
              reputation: 2
          - text:
              ru: Послать её за водой и уйти с дровами
              en: Send her for water, and leave with the wood
            outcome:
              text:
                ru: Обозники подберут её к вечеру. Ваши приметы она перечислит без запинки.
                en: The carters will pick her up by evening. She will describe you without a pause.
              gain: { wood: 4 }
              reputation: -3
          - text:
              ru: Описать ей конец пути так, чтобы хватило на всю жизнь
              en: Describe the road’s end so well that it lasts her a lifetime
            fate: true
            outcome:
              text:
                ru: Она уходит домой, шевеля губами. Дрова ей больше не нужны. Вам теперь страшно, что там окажется хуже.
                en: She goes home with her lips moving, and has no more use for the wood. Now you are afraid that the real thing will fall short.
              gain: { wood: 4 }
              reputation: 2
          - text:
              ru: Прибавить шагу, пока не отстанет
              en: Walk faster until she gives up
            outcome:
              text:
                ru: Отстаёт она только к полудню. Хороший вышел бы ходок.
                en: She does not give up until noon. She would have made a good walker.
              states: { fatigue: 2 }

  tagalongs-father:
    title:
      ru: За дочкой
      en: Come for His Daughter
    trigger: milestone
    when: { flags: [ nyura-follows ], notFlags: [ road-walked ], daysSince: 2 }
    scenes:
      start:
        text:
          ru: Отец Нюры догоняет вас на рассвете, с вожжами в одной руке и окороком в другой. Он не решил по дороге, увели её или приютили, и взял на оба случая. Нюра стоит у вас за спиной и шепчет, что осталось совсем немножко.
          en: Nora’s father catches you up at dawn, with a strap in one hand and a ham in the other. He could not decide on the way whether she had been stolen or sheltered, so he has come ready for both. Nora stands behind you, whispering that it is only a little farther.
        possibilities:
          - text:
              ru: "Загородить её: она дойдёт"
              en: "Stand in front of her: she is going to get there"
            outcome:
              text:
                ru: Отведя душу, он садится в пыль. «Я сам до этого столба доходил. Ладно. Здесь подожду».
                en: When he has relieved his feelings, he sits down in the dust. “I got as far as this post myself, once. All right. I’ll wait here.”
              states: { wounds: 1 }
              reputation: 2
              set: [ nyura-goes-on ]
              promise:
                ru: Нюра увидит конец пути вместе с вами
                en: Nora will see the road’s end with you
          - text:
              ru: "Вернуть ему дрова: пусть ждёт её у костра"
              en: Give him back his wood, to wait for her by a fire
            spend: { wood: 3 }
            outcome:
              text:
                ru: Он пересчитывает поленья и смягчается. «Туда и назад. И чтоб в шапке».
                en: He counts the logs, and softens. “There and back. And wear your hat.”
              set: [ nyura-goes-on ]
              promise:
                ru: Нюра увидит конец пути вместе с вами
                en: Nora will see the road’s end with you
          - text:
              ru: Спросить, до какого столба дошёл он сам
              en: Ask him which post he got to himself
            fate: true
            outcome:
              text:
                ru: Он долго молчит, потом отдаёт окорок и пристраивается сзади.
                en: He is silent a long while. Then he hands over the ham, and falls in behind.
              gain: { dried-meat: 5 }
              set: [ nyura-goes-on ]
              promise:
                ru: Нюра увидит конец пути вместе с вами
                en: Nora will see the road’s end with you
          - text:
              ru: Отойти в сторону и взять окорок
              en: Step aside, and take the ham
            outcome:
              text:
                ru: Она идёт задом наперёд, пока вас видно. Про уговор она расскажет на каждом ночлеге.
                en: She walks backwards for as long as you are in sight. She will tell of your promise at every halt.
              gain: { dried-meat: 4 }
              reputation: -2

  counterweight:
    title:
      ru: Противовес
      en: The Counterweight
    trigger: milestone
    when: { flags: [ aim-road ], notFlags: [ road-walked ], distance: 34 }
    scenes:
      start:
        text:
          ru: "Дорога обрывается в ущелье и продолжается на той стороне. Через него ходит люлька: едет, если в бадью положить груз, а бадья на дне опрокидывается. Камни вокруг давно кончились. Внизу лежит всё, без чего решили обойтись до вас. Рядом спит смотритель, на своей единственной печке."
          en: The road stops at a gorge, and goes on from the other side. A cradle will take you over if you put a weight in the tub, and the tub tips out at the bottom. The stones here ran out long ago. Down below lies all that others decided to do without. The attendant is asleep beside his only stove.
        possibilities:
          - text:
              ru: Положить в бадью еду
              en: Put your food in the tub
            needs: { food: 6 }
            outcome:
              text:
                ru: Вороны на дне даже не взлетают. Они тут толстые.
                en: The crows at the bottom do not even take off. They are fat here.
              food: 6
          - text:
              ru: Слезть на дно, порыться там и выбраться своим ходом
              en: Climb down, have a rummage, and climb out the other side
            action: heavy
            outcome:
              text:
                ru: Чаще всего люди решали обойтись без дров и без гармони.
                en: What people mostly decided to do without was firewood and accordions.
              gain: { wood: 2 }
              states: { fatigue: 2 }
          - text:
              ru: Положить в бадью печку
              en: Put the stove in the tub
            outcome:
              text:
                ru: Люлька летит как птица. Смотрителя слышно и на той стороне, и ещё два дня пути.
                en: The cradle flies like a bird. The attendant can be heard on the far side, and for two days beyond.
              reputation: -3
          - text:
              ru: Дождаться встречного и уравновесить друг друга
              en: Wait for somebody coming back, and balance each other
            fate: true
            outcome:
              text:
                ru: "Над серединой он суёт вам свои припасы и кричит что-то про Ковш. На той стороне вы понимаете: это про соль."
                en: Halfway over he thrusts his supplies at you, and shouts something about the Plough. On the far side you realise that he meant the salt.
              gain: { dried-meat: 3, water: 2 }
              set: [ knows-white-mile ]
              promise:
                ru: последнюю милю пройдёте без потерь
                en: you will cross the last mile unharmed
          - text:
              ru: Перебраться по тросу на руках
              en: Go along the cable hand over hand
            outcome:
              text:
                ru: Трос старый и весь в заусенцах. Ладони вы потом разглядываете как чужие.
                en: The cable is old, and all barbs. Afterwards you look at your palms as if they were somebody else’s.
              states: { wounds: 1 }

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
              ru: "Идти днём, по самому пеклу: иначе не разглядеть ящика, как у первого столба"
              en: Go by day, in the worst glare, or you will never spot a box like the one at the first post
            needs: { flags: [ left-for-next ] }
            outcome:
              text:
                ru: Он есть. Кто-то шёл впереди и думал так же, как вы.
                en: There is one. Somebody went ahead of you who thought as you do.
              gain: { water: 2, dried-meat: 4 }
              grantFate: true
              states: { thirst: 1, fatigue: 2 }
          - text:
              ru: Дождаться ночи и идти по Ковшу, как вам говорили
              en: Wait for night and go by the Plough, as you were told
            needs: { flags: [ knows-white-mile ] }
            outcome:
              text:
                ru: Ночью соль холодная и светится. Это самая красивая миля за всю дорогу, и никто потом не поверит.
                en: At night the salt is cool, and glows. It is the finest mile of the whole road, and nobody will ever believe it.
          - text:
              ru: Идти по компасу, завязав глаза
              en: Go blindfold, by the compass
            needs: { property: compass }
            outcome:
              text:
                ru: Вы подглядываете раз в сто шагов и выходите точно на колею.
                en: You peep once in a hundred steps, and come out right on the ruts.
              states: { fatigue: 2 }
          - text:
              ru: Не жалеть воды
              en: Do not spare the water
            spend: { water: 3 }
            outcome:
              text:
                ru: Вы находите дорогу с последним глотком.
                en: You find the road with the last mouthful.
          - text:
              ru: Дождаться первого за сто лет облака и поспеть за ним
              en: Wait for the first cloud in a century, and keep up with it
            fate: true
            action: simple
            outcome:
              text:
                ru: Оно идёт к морю, и вы идёте под ним.
                en: It is going to the sea, and you walk underneath.
              gain: { water: 2 }
          - text:
              ru: Идти на запах, пока держат ноги
              en: Follow the smell for as long as your legs hold
            outcome:
              text:
                ru: Дорогу вы находите на четвереньках.
                en: You find the road on your hands and knees.
              states: { thirst: 2, fatigue: 1 }

  old-womans-parcel:
    title:
      ru: Гостинец от старухи
      en: Word from the Old Woman
    trigger: milestone
    when: { flags: [ fed-old-woman ], daysSince: 12 }
    scenes:
      start:
        text:
          ru: "Вас находит мальчишка с мешком. «Бабка велела передать за мясо. Сказала: пусть возьмёт одно, а то избалуется. И ещё сказала, что мясо было жёсткое»."
          en: A boy with a sack tracks you down. “Gran says this is for the meat. She says take one thing, or you’ll get spoilt. And she says the meat was tough.”
        possibilities:
          - text:
              ru: Взять топор вместе с колодой, в которой он застрял
              en: Take the axe, and the block that it is stuck in
            outcome:
              text:
                ru: "На топорище вырезано: «Не по ноге»."
                en: "Cut into the handle: NOT THE FOOT."
              gain: { axe: 1, wood: 2 }
          - text:
              ru: Взять меха, и что найдётся в карманах
              en: Take the furs, and whatever is in the pockets
            outcome:
              text:
                ru: "В кармане записка: «Застегнись»."
                en: "There is a note in the pocket: “Do it up.”"
              gain: { furs: 1, dried-meat: 1 }
          - text:
              ru: Забрать весь мешок, как бы она ни ославила вас потом
              en: Take the whole sack, whatever she may say of you afterwards
            fate: true
            outcome:
              text:
                ru: "На дне лежит кусок коры: «Так и знала»."
                en: "At the bottom is a strip of bark: “Thought you might.”"
              gain: { axe: 1, furs: 1, stone: 3 }
              reputation: -2
          - text:
              ru: Взять камни для стройки
              en: Take the building stones
            needs: { flags: [ aim-village ], notStructures: [ well ] }
            outcome:
              text:
                ru: Мальчишка впервые за три дня разгибается. Он очень надеялся, что вы выберете их.
                en: The boy stands straight for the first time in three days. He had been hoping that you would.
              gain: { stone: 3 }
          - text:
              ru: Взять пирог и мазь от всего
              en: Take the pie, and the ointment for everything
            outcome:
              text:
                ru: "На горшке написано: «Мазать». На пироге: «Не мазать»."
                en: The pot is marked RUB IN. The pie is marked DO NOT.
              gain: { flatbread: 4 }
              states: { wounds: -1, fatigue: -1 }

epilogues:
  false-light:
    text:
      ru: Иногда, поправляя огонь, вы замечаете на ободе линзы зарубки. Последние три — ваши.
      en: Sometimes, trimming the flame, you notice the notches on the rim of the lens. The last three are yours.
    when: { flags: [ kept-false-light, beacon-lit ] }

  keepers-cap:
    text:
      ru: Через месяц наверх, считая ступени и хромая, поднимается девушка в фуражке. Она задувает огонь и зажигает его снова, своей спичкой.
      en: A month later a young woman in a cap limps up the stairs, counting them. She blows out the light, and lights it again with her own match.
    when: { flags: [ rival-watches, beacon-lit ] }

  second-name:
    text:
      ru: Под своим именем вы пишете ещё одно, по буквам, как диктовали.
      en: Under your own name you write another, letter by letter, as it was given to you.
    when: { flags: [ carries-name, road-walked ] }

  no-fence:
    text:
      ru: Забора тут нет, и крапивы тоже. Где-то далеко сидит дома девушка, которая никогда этого не узнает.
      en: There is no fence here, and no nettles. Somewhere far back a girl is sitting at home who will never know that.
    when: { flags: [ told-of-fence, road-walked ] }
  nyura:
    when: { flags: [ nyura-goes-on, road-walked ] }
    text:
      ru: "Нюра смотрела долго и сказала, что думала, будет больше. Гусей она потом пасла недолго: теперь она водит людей через соль."
      en: Nora looked for a long time, and said that she had thought it would be bigger. She did not mind geese for long. These days she guides people over the salt.

# Only these Stories bring him, so that they never offer someone who has already come.
settlers:
  frol:
    name:
      ru: Фрол
      en: Frank
    gender: masculine
    text:
      ru: Землекоп. Пришёл, потому что ему пообещали баню.
      en: A digger, who came because he was promised a bathhouse.
    skill: extract
    wish:
      text:
        ru: "Дровяник: с него начинается баня."
        en: A woodshed, which is how a bathhouse begins.
      when: { structures: [ woodshed ] }
