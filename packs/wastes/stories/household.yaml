# yaml-language-server: $schema=../../wastes.schema.json
# The troubles and trades of keeping a camp. Most may come again. A sequel follows the Story that sets its flag.

stories:
  wanted:
    title:
      ru: Требуются
      en: Hands Wanted
    trigger: day
    when: { shelter: true, notFlags: [ hands-wanted ], fromDay: 7 }
    weight: 30
    repeats: true
    scenes:
      start:
        text:
          ru: Разносчик новостей обходит хутора. «Работники не нужны? Могу покричать, что у вас кормят. Придут дня через три. Только едят они каждый день, а кричу я на сытый желудок, и желудок у меня большой».
          en: A news crier is going round the farms. “Need any hands? I can give out that you feed people. They’d be here in three days or so. Only they eat every day, and I shout on a full stomach, and it takes some filling.”
        possibilities:
          - text:
              ru: Накормить его, чтобы позвал работников
              en: Feed him, to call for hands
            needs: { minReputation: -2, food: 3 }
            outcome:
              text:
                ru: Он пробует голос. Из кустов вылетают все птицы.
                en: He tries his voice. Every bird leaves the bushes.
              food: 6
              set: [ hands-wanted ]
              promise:
                ru: придут работники, одного можно будет взять
                en: hands will come, and you may take one on
          - text:
              ru: Поставить у тропы столб с объявлением
              en: Put up a notice on a post by the path
            spend: { wood: 2 }
            outcome:
              text:
                ru: Для неграмотных вы рисуете миску.
                en: For those who cannot read, you draw a bowl.
              set: [ hands-wanted ]
              promise:
                ru: придут работники, одного можно будет взять
                en: hands will come, and you may take one on
          - text:
              ru: Обойти хутора и покричать самим
              en: Go round the farms, and do your own shouting
            action: heavy
            outcome:
              text:
                ru: "Он идёт следом и морщится: берёте не от груди."
                en: He follows you, wincing. It should come from the chest.
              set: [ hands-wanted ]
              promise:
                ru: придут работники, одного можно будет взять
                en: hands will come, and you may take one on
          - text:
              ru: Продиктовать ему такое, что придут с подарками
              en: Dictate something that will bring them with gifts
            fate: true
            outcome:
              text:
                ru: Он так растроган, что первым отдаёт вам свой обед и карту обхода.
                en: He is so moved that he starts by giving you his lunch and the map of his round.
              gain: { flatbread: 6 }
              reveal: 3
              set: [ hands-wanted ]
              promise:
                ru: придут работники, одного можно будет взять
                en: hands will come, and you may take one on
          - text:
              ru: Обойтись без лишних ртов и послушать новости
              en: Do without more mouths, and hear the news
            outcome:
              text:
                ru: Всё по-прежнему, только дальше.
                en: Everything is the same as ever, only farther off.
              reveal: 1

  applicants:
    title:
      ru: По объявлению
      en: About the Notice
    trigger: day
    when: { flags: [ hands-wanted ], daysSince: 2, shelter: true }
    weight: 700
    repeats: true
    scenes:
      start:
        text:
          ru: На зов пришли работники и сидят рядком на бревне. Каждый ест порцию в день и делает одно дело, а для почина всякому чего-то надо. Взять вы решили одного.
          en: People have answered your call, and are sitting in a row on a log. Each eats a portion a day and does one job, and each needs something to start with. You have decided to take one.
        possibilities:
          - text:
              ru: Взять охотника Матвея и откормить с дороги
              en: Take Matthew the hunter, and feed him up
            needs: { notFlags: [ hired-matvey ], food: 3 }
            outcome:
              text:
                ru: Он уверенно протягивает руку немного мимо вашей.
                en: He holds out his hand confidently, a little to one side of yours.
              settler: matvey
              food: 6
              set: [ hired-matvey ]
              promise:
                ru: Матвей мечтает о своей сушилке
                en: Matthew longs for a drying rack
              clear: [ hands-wanted ]
          - text:
              ru: Взять собирательницу Дуню и истопить ей баню
              en: Take Dunya the gatherer, and heat her a bath
            needs: { notFlags: [ hired-dunya ] }
            spend: { wood: 3 }
            outcome:
              text:
                ru: Вымывшись, она оглядывает стоянку и засучивает рукава.
                en: Once clean, she looks round the camp and rolls up her sleeves.
              settler: dunya
              set: [ hired-dunya ]
              promise:
                ru: Дуня мечтает о водосборе
                en: Dunya longs for a rain catcher
              clear: [ hands-wanted ]
          - text:
              ru: Взять лесоруба Тихона, хоть его отовсюду выгнали
              en: Take Tikhon the woodcutter, though every farm has sacked him
            needs: { notFlags: [ hired-tikhon ] }
            outcome:
              text:
                ru: Выгоняли за усердие. На хуторах теперь считают свои деревья.
                en: It was for zeal. The farms have started counting their trees.
              settler: tikhon
              reputation: -3
              set: [ hired-tikhon ]
              promise:
                ru: Тихон мечтает о дровянике
                en: Tikhon longs for a woodshed
              clear: [ hands-wanted ]
          - text:
              ru: Устроить испытание и оставить себе сделанное
              en: Set them a trial, and keep what they make
            fate: true
            outcome:
              text:
                ru: Стараются все. Решение вы обещаете сообщить позже.
                en: They all try very hard. You promise to let them know.
              gain: { wood: 4, meat: 3, stone: 2, roots: 3 }
              reputation: -1
          - text:
              ru: Сказать, что место занято
              en: Say that the place is taken
            outcome:
              text:
                ru: Они оглядываются, ища кем.
                en: They look round to see by whom.
              reputation: -1
              clear: [ hands-wanted ]

  landslip:
    title:
      ru: Оползень
      en: The Landslip
    trigger: day
    when: { fromDay: 5 }
    weight: 18
    repeats: true
    scenes:
      start:
        text:
          ru: "Край оврага обвалился и открыл угол старого дома: тёсаный камень, топор на стене и хозяина на кровати. Хуторские узнают пуговицы: это чей-то прадед. Земля ещё ползёт. Без подпорок вынести успеете что-то одно."
          en: "The side of the gully has fallen in, and bared the corner of an old house: dressed stone, an axe on the wall, and the owner in bed. The farm people know the buttons. He is somebody’s great-grandfather. The earth is still moving, and without props there is time to bring out one thing."
        possibilities:
          - text:
              ru: Выломать камень, а прадеда оставить
              en: Prise out the stone, and leave the great-grandfather
            action: heavy
            outcome:
              text:
                ru: "На одном выбито: «Строено навек». Вы кладёте его надписью вниз."
                en: One block says BUILT TO LAST. You lay it face down.
              gain: { stone: 3 }
              reputation: -1
          - text:
              ru: Дать дерева на подпорки, чтобы вынесли хозяина
              en: Give wood for props, so that the owner can be brought out
            spend: { wood: 3 }
            outcome:
              text:
                ru: Прадеда уносят вместе с кроватью. Вам как первому помощнику отписывают угол дома.
                en: He is carried off, bed and all. For your help you inherit the corner of the house.
              gain: { stone: 2 }
              reputation: 2
          - text:
              ru: Нырнуть за топором, пока не накрыло
              en: Dive for the axe before it all comes down
            chance: 4
            bold: true
            outcome:
              text:
                ru: Дом закрывается у вас за спиной, как рот.
                en: The house shuts behind you like a mouth.
              gain: { axe: 1, scrap: 1 }
            failure:
              text:
                ru: Вас откапывает второй оползень.
                en: A second landslip digs you out.
              states: { wounds: 2 }
          - text:
              ru: Вытянуть за ножку кровать, на дрова. Прадеда стряхнуть
              en: Pull out the bed by one leg, for firewood, and shake off the great-grandfather
            outcome:
              text:
                ru: "Кровать дубовая. Хуторские смотрят молча: на ней родилась половина из них."
                en: It is an oak bed. The farm people watch in silence. Half of them were born in it.
              gain: { wood: 3 }
              reputation: -2
          - text:
              ru: Подпереть овраг одним плечом
              en: Hold the gully up with one shoulder
            fate: true
            action: heavy
            outcome:
              text:
                ru: Другой рукой вы выносите полдома.
                en: With the other hand you bring out half the house.
              gain: { stone: 5, axe: 1 }
          - text:
              ru: Отойти от края
              en: Stand back from the edge
            outcome:
              text:
                ru: К вечеру там опять овраг, и никто никогда не жил.
                en: By evening it is a gully again, where nobody ever lived.

  rats-in:
    title:
      ru: Крысы
      en: Rats
    trigger: night
    when: { shelter: true, fromDay: 8 }
    weight: 22
    repeats: true
    scenes:
      start:
        text:
          ru: В запасе кто-то ужинает. Вы шикаете, и вам шикают в ответ. Крыс штук двадцать, и одна, седая, явно за старшую.
          en: Somebody is having supper in the store. You hiss, and are hissed back at. There are about twenty rats, and a grey one is clearly in charge.
        possibilities:
          - text:
              ru: Выкурить их к соседям
              en: Smoke them over to the neighbours
            spend: { wood: 2 }
            outcome:
              text:
                ru: Они уходят колонной, по направлению к мельнице.
                en: They leave in column, in the direction of the mill.
              reputation: -1
          - text:
              ru: Сторожить с палкой до утра, хоть они и кусаются
              en: Sit up with a stick until morning, though they bite
            outcome:
              text:
                ru: Счёт три — один. Укус к утру краснеет.
                en: The score is three to one. By morning the bite is red.
              diseaseRisk: 3
              states: { fatigue: 2 }
          - text:
              ru: Пустить Рыжего
              en: Let the red dog in
            needs: { flags: [ dog-friend ], items: { red-dog: 1 } }
            outcome:
              text:
                ru: Утром они выложены у вашей постели по росту.
                en: In the morning they are laid out by your bed in order of size.
              gain: { meat: 1 }
          - text:
              ru: Сыграть им на дудочке
              en: Play them something on a pipe
            fate: true
            outcome:
              text:
                ru: За вами уходят крысы со всей округи. Детей вы, подумав, возвращаете. Хутора платят сразу.
                en: Every rat in the district follows you. On reflection you bring the children back. The farms pay promptly.
              gain: { wood: 4, flatbread: 3 }
              states: { fatigue: 1 }
          - text:
              ru: Выделить им долю, какую скажут
              en: Allow them whatever share they name
            outcome:
              text:
                ru: Старшая осматривает долю и кивает. Кажется, у вас договор.
                en: The grey one inspects the share, and nods. You appear to have a treaty.
              food: 6
              set: [ rat-treaty ]
              promise:
                ru: крысы придут платить за постой
                en: the rats will come to pay rent

  rat-rent:
    title:
      ru: За постой
      en: Rent
    trigger: day
    when: { flags: [ rat-treaty ], daysSince: 3, shelter: true }
    weight: 300
    repeats: true
    scenes:
      start:
        text:
          ru: "Крысы всю ночь что-то волокли, и теперь перед вами лежит забор с чужой меткой. Это плата. Позади седой ждёт родня с узлами, и вид у родни нездоровый: договор предлагается расширить."
          en: The rats have been dragging something all night, and before you lies a fence with somebody else’s mark on it. This is the rent. Behind the grey one, relations are waiting with their bundles, and they do not look well. She proposes to extend the treaty.
        possibilities:
          - text:
              ru: Взять плату и пустить родню
              en: Take the rent, and let the relations in
            bold: true
            outcome:
              text:
                ru: Родня кашляет.
                en: The relations have a cough.
              gain: { wood: 4 }
              food: 3
              diseaseRisk: 3
          - text:
              ru: Отнести забор хозяевам
              en: Carry the fence back to its owners
            action: heavy
            outcome:
              text:
                ru: Вас благодарят и не спрашивают, откуда. Крысы съезжают оскорблённые.
                en: They thank you, and do not ask how you came by them. The rats move out, insulted.
              reputation: 2
              clear: [ rat-treaty ]
          - text:
              ru: Заказать им что-нибудь нужное
              en: Place an order
            fate: true
            outcome:
              text:
                ru: Топор они несут вдвенадцатером. Чей он, выяснится позже.
                en: It takes twelve of them to carry the axe. Whose it is will emerge later.
              gain: { axe: 1, wood: 4 }
              reputation: -1
          - text:
              ru: Расторгнуть договор и заплатить неустойку
              en: Tear up the treaty, and pay the forfeit
            outcome:
              text:
                ru: Съезжая, они забирают забор и всё, что пролезает в нору.
                en: They take the fence with them, and whatever will go down a hole.
              food: 6
              clear: [ rat-treaty ]

  tooth:
    title:
      ru: Зуб
      en: The Tooth
    trigger: day
    when: { fromDay: 9 }
    weight: 14
    scenes:
      start:
        text:
          ru: "Зуб, который давно намекал, заговорил в полный голос. Щека уже мешает смотреть. Ближайший, кто рвёт зубы, — кузнец, и берёт он дровами: клещи надо калить."
          en: The tooth that has been dropping hints has begun to speak its mind. Your cheek is getting in the way of the view. The nearest man who draws teeth is a smith, and he charges in wood, as the tongs must be hot.
        possibilities:
          - text:
              ru: Идти к кузнецу
              en: Go to the smith
            spend: { wood: 3 }
            outcome:
              text:
                ru: Со второго раза он вырывает тот.
                en: He gets the right one at the second attempt.
          - text:
              ru: Привязать зуб к камню и столкнуть камень в овраг
              en: Tie the tooth to a stone, and push the stone into the gully
            outcome:
              text:
                ru: В овраг вы прибываете вместе, но зуб всё-таки чуть раньше.
                en: You and the tooth arrive at the bottom together, the tooth slightly first.
              states: { wounds: 1 }
          - text:
              ru: Заговорить его, а заодно и соседские
              en: Charm it, and the neighbours’ too
            fate: true
            action: simple
            outcome:
              text:
                ru: К вечеру у вас очередь с подвязанными щеками.
                en: By evening there is a queue, all with their jaws tied up.
              gain: { wood: 3, flatbread: 3 }
              reputation: 2
          - text:
              ru: "Терпеть: вдруг пройдёт"
              en: Bear it, in case it goes away
            outcome:
              text:
                ru: Под утро он стихает. Так стихают, когда уходят за подмогой.
                en: Towards morning it dies down, like someone who has gone for reinforcements.
              states: { fatigue: 1 }
              diseaseRisk: 3
              set: [ bad-tooth ]
              promise:
                ru: зуб вернётся через несколько дней, с жаром
                en: the tooth will be back in a few days, with a fever

  tooth-again:
    title:
      ru: Не прошло
      en: It Did Not Go Away
    trigger: day
    when: { flags: [ bad-tooth ], daysSince: 4, atMost: { wounds: 1, disease: 1 } }
    weight: 400
    scenes:
      start:
        text:
          ru: Зуб вернулся, и с ним жар. Зато он теперь ноет к погоде, без ошибок, и хуторяне ходят спрашивать, когда косить. Они готовы платить дровами, лишь бы вы его не рвали.
          en: The tooth is back, and has brought a fever. But it now aches before a change of weather, without fail, and the farmers come to ask when to mow. They will pay in wood, so long as you do not have it out.
        possibilities:
          - text:
              ru: Предсказывать погоду и болеть
              en: Forecast the weather, and be ill
            bold: true
            outcome:
              text:
                ru: Сено убрано вовремя. Потом зуб выпадает сам, унося дар с собой.
                en: The hay is got in dry. Then the tooth drops out by itself, and takes the gift with it.
              gain: { wood: 3 }
              states: { disease: 1 }
          - text:
              ru: Позвать знахарку с припаркой и кормить, пока не поможет
              en: Send for a wise woman with a poultice, and feed her until it works
            needs: { food: 3 }
            outcome:
              text:
                ru: Нарыв прорывается. Хуторяне расходятся, глядя на небо.
                en: The swelling breaks. The farmers go home, looking at the sky.
              food: 6
          - text:
              ru: Продать им зуб отдельно
              en: Sell them the tooth by itself
            fate: true
            outcome:
              text:
                ru: Он выходит без боли и предсказывает из коробочки не хуже.
                en: It comes out painlessly, and forecasts just as well from a box.
              gain: { wood: 4, flatbread: 3 }
          - text:
              ru: Вырвать наконец
              en: Have it out at last
            outcome:
              text:
                ru: Вас отговаривают до последнего.
                en: They try to talk you out of it to the very end.
              states: { wounds: 1 }

  swapper:
    title:
      ru: Меняла
      en: The Swapper
    trigger: day
    when: { fromDay: 8 }
    weight: 24
    repeats: true
    scenes:
      start:
        text:
          ru: "Меняла Сысой останавливает осла. Меняет он один раз за приезд: дольше осёл не стоит. Сегодня у него камень, дрова и хлеб. Весы у него свои, и палец он держит на них. Осёл уже переступает."
          en: Sysoy the swapper stops his donkey. He does one deal a visit, which is as long as the donkey will stand. Today he has stone, wood and bread. He has his own scales, and keeps a thumb on them. The donkey is already shifting its feet.
        possibilities:
          - text:
              ru: Еду на камень
              en: Food for stone
            needs: { minReputation: -2, food: 6 }
            outcome:
              text:
                ru: Осёл смотрит на вас с благодарностью.
                en: The donkey gives you a grateful look.
              gain: { stone: 2 }
              food: 6
          - text:
              ru: Еду на дрова
              en: Food for wood
            needs: { minReputation: -2, food: 5 }
            outcome:
              text:
                ru: «С живого дерева, — уверяет Сысой. — То есть было живое».
                en: “Off a live tree,” Sysoy assures you. “Well, it was.”
              gain: { wood: 3 }
              food: 5
          - text:
              ru: Дрова на хлеб
              en: Wood for bread
            spend: { wood: 3 }
            outcome:
              text:
                ru: На весах лепёшек было шесть.
                en: On the scales there were six loaves.
              gain: { flatbread: 5 }
          - text:
              ru: Поймать его за палец при людях
              en: Catch his thumb in front of witnesses
            chance: 4
            outcome:
              text:
                ru: Он платит отступного и запоминает вас как коллегу.
                en: He pays you to let go, and will remember you as a colleague.
              gain: { wood: 2 }
              set: [ caught-sysoy ]
              promise:
                ru: Сысой вернётся с нечестным предложением
                en: Sysoy will be back with a crooked offer
            failure:
              text:
                ru: Палец оказывается ваш.
                en: It turns out to be your thumb.
              reputation: -2
          - text:
              ru: Сторговаться с ослом
              en: Do the deal with the donkey
            fate: true
            outcome:
              text:
                ru: Осёл согласен на всё, лишь бы не везти.
                en: The donkey agrees to anything that it need not carry.
              gain: { stone: 3, wood: 3 }
          - text:
              ru: Ничего не менять
              en: Swap nothing
            outcome:
              text:
                ru: "«Ну, как знаете», — говорит Сысой уже издали: осёл пошёл."
                en: “Suit yourself,” says Sysoy, from some way off. The donkey has started.

  swappers-scales:
    title:
      ru: Весы
      en: The Scales
    trigger: day
    when: { flags: [ caught-sysoy ], daysSince: 4 }
    weight: 300
    scenes:
      start:
        text:
          ru: Сысой приезжает без товара. «Глаз у тебя хороший. Хутора хотят проверить мои весы, а проверять позовут тебя. Скажешь, что верные, — камень твой, сколько увезу. Скажешь, что нет, — ну, спасибо тебе скажут».
          en: Sysoy comes with no goods. “You’ve a good eye. The farms want my scales tested, and it’s you they’ll ask. Say they’re true, and I’ll bring you a load of stone. Say they’re not, and, well, people will thank you.”
        possibilities:
          - text:
              ru: Сказать, что весы верные
              en: Say that the scales are true
            outcome:
              text:
                ru: Камень он отвешивает на них же.
                en: He weighs out your stone on them.
              gain: { stone: 3 }
              reputation: -3
          - text:
              ru: Сказать как есть
              en: Tell the truth
            outcome:
              text:
                ru: Вам говорят спасибо. Он предупреждал.
                en: People thank you. He did warn you.
              reputation: 2
          - text:
              ru: Тайком выправить весы и сказать, что верные
              en: Secretly put the scales right, and say that they are true
            fate: true
            outcome:
              text:
                ru: Довольны все, и только Сысой никак не поймёт, отчего беднеет.
                en: Everyone is pleased, though Sysoy cannot think why he is getting poorer.
              gain: { stone: 4 }
              reputation: 2

  borrower:
    title:
      ru: На денёк
      en: Just for a Day
    trigger: day
    when: { notFlags: [ lent-kuzma ], fromDay: 6, shelter: true }
    weight: 16
    scenes:
      start:
        text:
          ru: "Сосед Кузьма просит на денёк что-нибудь из инструмента: он роет погреб и обещает поделиться камнем. Про Кузьму известно, что он всегда возвращает, но не всегда то же самое."
          en: Your neighbour Kuzma would like to borrow a tool, just for a day. He is digging a cellar, and promises you a share of the stone. It is known of Kuzma that he always brings things back, though not always the same things.
        possibilities:
          - text:
              ru: Одолжить лопату
              en: Lend him your spade
            spend: { spade: 1 }
            outcome:
              text:
                ru: «Как свою!» — обещает он. Своих у него было четыре.
                en: “I’ll treat it like my own!” he promises. He has had four.
              gain: { stone: 3 }
              set: [ lent-kuzma, lent-spade ]
              promise:
                ru: через три дня Кузьма вернёт, но не лопату
                en: in three days Kuzma will bring back something, but not the spade
          - text:
              ru: Одолжить нож и остаться без огнива
              en: Lend him your knife, and have nothing to strike a fire with
            spend: { knife: 1 }
            outcome:
              text:
                ru: Как он будет рыть погреб ножом, вы не спрашиваете. В залог он оставляет два камня.
                en: You do not ask how he will dig a cellar with a knife. He leaves two stones as a pledge.
              gain: { stone: 2 }
              set: [ lent-kuzma, lent-knife ]
              promise:
                ru: через три дня Кузьма вернёт, но не нож
                en: in three days Kuzma will bring back something, but not the knife
          - text:
              ru: Инструмента не давать, а пойти рыть вместе
              en: Lend nothing, but go and dig with him
            action: heavy
            outcome:
              text:
                ru: Роете вы, а Кузьма рассказывает, какой будет погреб.
                en: You dig, and Kuzma describes the cellar.
              gain: { stone: 2 }
              states: { fatigue: 1 }
          - text:
              ru: Попросить у него самого на денёк
              en: Borrow something from him instead
            fate: true
            outcome:
              text:
                ru: От неожиданности он отдаёт всё, что набрал по соседям. Соседи теперь ходят к вам.
                en: In his surprise he hands over all that he has had from the neighbours. Now they come to you about it.
              gain: { axe: 1, spade: 1, stone: 2 }
              reputation: -1
          - text:
              ru: Отказать, и пусть рассказывает
              en: Refuse, and let him talk
            outcome:
              text:
                ru: Он не обижается. Он просто всем рассказывает, что не обиделся.
                en: He takes no offence. He merely tells everyone that he has taken none.
              reputation: -1

  borrower-back:
    title:
      ru: Кузьма возвращает
      en: Kuzma Brings It Back
    trigger: day
    when: { flags: [ lent-kuzma ], daysSince: 3 }
    weight: 700
    scenes:
      start:
        text:
          ru: Кузьма пришёл сияющий и без вашего инструмента. «Я его сменял! Очень удачно, потом ещё раз, и вот». Он выкладывает лампу и две вязанки дров. «Можно и назад разменять, только ходить долго».
          en: Kuzma arrives beaming, without your tool. “I swapped it! Very well, too, and then I swapped again, and look.” He sets out a lamp and two bundles of wood. “We could swap it all back, only it’s a long walk.”
        possibilities:
          - text:
              ru: Пройти всю цепочку назад, до лопаты
              en: Follow the swaps back to your spade
            needs: { flags: [ lent-spade ] }
            action: simple
            outcome:
              text:
                ru: На последнем дворе к лопате добавляют камень, лишь бы Кузьма больше не приходил.
                en: The last farm throws in some stone, on condition that Kuzma does not call again.
              gain: { spade: 1, stone: 2 }
          - text:
              ru: Пройти всю цепочку назад, до ножа
              en: Follow the swaps back to your knife
            needs: { flags: [ lent-knife ] }
            action: heavy
            outcome:
              text:
                ru: Нож за это время наточили и отдают вместе с точилом.
                en: The knife has been sharpened on its travels, and comes back with the grindstone.
              gain: { knife: 1, stone: 1 }
          - text:
              ru: Пусть меняет дальше
              en: Let him go on swapping
            chance: 3
            outcome:
              text:
                ru: К вечеру он приносит самострел и сам не может объяснить как.
                en: By evening he is back with a crossbow, and cannot himself explain how.
              gain: { crossbow: 1 }
            failure:
              text:
                ru: К вечеру он приносит очень хорошую кость.
                en: By evening he is back with a very good bone.
              gain: { bone: 1 }
          - text:
              ru: Подсказать ему следующие три обмена
              en: Suggest his next three swaps
            fate: true
            outcome:
              text:
                ru: Круг замыкается на ваших же вещах, только теперь их больше.
                en: The circle closes on your own things, of which there are now more.
              gain: { knife: 1, spade: 1, lamp: 1, axe: 1 }
          - text:
              ru: Взять, что принёс
              en: Take what he has brought
            outcome:
              text:
                ru: Он спрашивает, нет ли у вас на денёк лампы.
                en: He asks if you could spare a lamp, just for a day.
              gain: { lamp: 1, wood: 2 }
