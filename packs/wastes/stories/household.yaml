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
          ru: Разносчик новостей обходит хутора. «Работники не нужны? Могу покричать, что у вас кормят. Придут дня через три. Только едят они каждый день, а кричу я не даром».
          en: A news crier is going round the farms. “Need any hands? I can give out that you feed people. They’d be here in three days or so. Only they eat every day, and I don’t shout for nothing.”
        possibilities:
          - text:
              ru: Заплатить, чтобы позвал работников
              en: Pay him to call for hands
            needs: { minReputation: -2 }
            spend: { roots: 3 }
            outcome:
              text:
                ru: Он пробует голос. Из кустов вылетают все птицы.
                en: He tries his voice. Every bird leaves the bushes.
              set: [ hands-wanted ]
          - text:
              ru: Поставить у тропы столб с объявлением
              en: Put up a notice on a post by the path
            spend: { wood: 1 }
            action: simple
            outcome:
              text:
                ru: Для неграмотных вы рисуете миску.
                en: For those who cannot read, you draw a bowl.
              set: [ hands-wanted ]
          - text:
              ru: Заплатить, чтобы он вас нахваливал
              en: Pay him to cry your praises
            spend: { roots: 3 }
            outcome:
              text:
                ru: С третьего раза вы и сами начинаете верить.
                en: By the third time you begin to believe it yourself.
              reputation: 2
          - text:
              ru: Продиктовать ему такое, что придут с подарками
              en: Dictate something that will bring them with gifts
            fate: true
            outcome:
              text:
                ru: Он так растроган, что первым отдаёт вам свой обед и карту обхода.
                en: He is so moved that he starts by giving you his lunch and the map of his round.
              gain: { flatbread: 4 }
              reveal: 3
              reputation: 1
              set: [ hands-wanted ]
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
            needs: { notFlags: [ hired-matvey ] }
            spend: { roots: 3 }
            outcome:
              text:
                ru: Он уверенно протягивает руку немного мимо вашей.
                en: He holds out his hand confidently, a little to one side of yours.
              settler: matvey
              set: [ hired-matvey ]
              clear: [ hands-wanted ]
          - text:
              ru: Взять собирательницу Дуню и истопить ей баню
              en: Take Dunya the gatherer, and heat her a bath
            needs: { notFlags: [ hired-dunya ] }
            spend: { wood: 2 }
            outcome:
              text:
                ru: Вымывшись, она оглядывает стоянку и засучивает рукава.
                en: Once clean, she looks round the camp and rolls up her sleeves.
              settler: dunya
              set: [ hired-dunya ]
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
              reputation: -1
              set: [ hired-tikhon ]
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
          ru: "Край оврага обвалился и открыл угол старого дома: тёсаный камень, железную кровать и того, кто на ней лежит. Земля ещё ползёт. До вечера всё засыплет снова, вынести успеете что-то одно."
          en: "The side of the gully has fallen in, and bared the corner of an old house: dressed stone, an iron bedstead, and whoever is lying on it. The earth is still moving. It will all be buried again by evening, and there is time to bring out one thing."
        possibilities:
          - text:
              ru: Выломать камень
              en: Prise out the stone
            action: heavy
            outcome:
              text:
                ru: "На одном выбито: «Строено навек». Вы кладёте его надписью вниз."
                en: One block says BUILT TO LAST. You lay it face down.
              gain: { stone: 3 }
          - text:
              ru: Вытащить кровать
              en: Drag out the bedstead
            action: simple
            outcome:
              text:
                ru: Хозяина вы перекладываете на пол. Он не в претензии.
                en: You move the owner to the floor. He makes no complaint.
              gain: { scrap: 2, wire: 1 }
          - text:
              ru: Вынести и похоронить хозяина
              en: Bring out the owner, and bury him
            action: simple
            outcome:
              text:
                ru: "На хуторе узнают пуговицы: это чей-то прадед. Вам дают помянуть."
                en: The farm knows the buttons. He is somebody’s great-grandfather, and you are sent a share of the wake.
              gain: { flatbread: 1 }
              reputation: 2
          - text:
              ru: Хватать всё подряд, пока не накрыло
              en: Grab all you can before it comes down
            action: heavy
            chance: 4
            bold: true
            outcome:
              text:
                ru: Дом закрывается у вас за спиной, как рот.
                en: The house shuts behind you like a mouth.
              gain: { stone: 3, scrap: 2, wire: 1 }
            failure:
              text:
                ru: Вас откапывает второй оползень.
                en: A second landslip digs you out.
              gain: { stone: 2 }
              states: { wounds: 2 }
          - text:
              ru: Подпереть овраг одним плечом
              en: Hold the gully up with one shoulder
            fate: true
            action: heavy
            outcome:
              text:
                ru: Другой рукой вы выносите полдома.
                en: With the other hand you bring out half the house.
              gain: { stone: 5, scrap: 2, glass: 2 }
          - text:
              ru: Подобрать, что откатилось
              en: Pick up what has rolled clear
            outcome:
              text:
                ru: К вечеру там опять овраг, и никто никогда не жил.
                en: By evening it is a gully again, where nobody ever lived.
              gain: { clay: 1 }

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
            spend: { wood: 1 }
            outcome:
              text:
                ru: Они уходят колонной, по направлению к мельнице.
                en: They leave in column, in the direction of the mill.
              reputation: -1
          - text:
              ru: Сторожить с палкой до утра
              en: Sit up with a stick until morning
            outcome:
              text:
                ru: Счёт три — ноль, но спать вам не пришлось.
                en: You win three–nil, and get no sleep.
              states: { fatigue: 2 }
              gain: { meat: 1 }
          - text:
              ru: Поставить силок на старшую
              en: Set a snare for the grey one
            spend: { snare: 1 }
            outcome:
              text:
                ru: Она уносит силок с собой, но намёк понимает. Остальные бросают нажитое.
                en: She takes the snare away with her, and the hint too. The rest abandon their savings.
              gain: { seeds: 3 }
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
              gain: { salt: 4, flatbread: 3 }
              states: { fatigue: 1 }
              reputation: 1
          - text:
              ru: Выделить им долю и доедать за ними
              en: Allow them a share, and eat what they leave
            outcome:
              text:
                ru: Старшая осматривает долю и кивает. Кажется, у вас договор.
                en: The grey one inspects the share, and nods. You appear to have a treaty.
              lose: { roots: 2, seeds: 1 }
              diseaseRisk: 1
              set: [ rat-treaty ]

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
          ru: "Седая крыса выкладывает перед вами стёклышко, моток проволоки и соль в тряпочке с чужой меткой. Это плата. Позади неё ждёт родня с узлами: договор предлагается расширить."
          en: The grey rat lays before you a bit of glass, a coil of wire, and some salt in a rag with somebody else’s mark. This is the rent. Behind her, relations are waiting with their bundles. She proposes to extend the treaty.
        possibilities:
          - text:
              ru: Взять плату и пустить родню
              en: Take the rent, and let the relations in
            bold: true
            outcome:
              text:
                ru: Родня кашляет.
                en: The relations have a cough.
              gain: { glass: 1, wire: 1, salt: 2 }
              lose: { roots: 2 }
              diseaseRisk: 2
          - text:
              ru: Разнести краденое хозяевам
              en: Take the stolen things back to their owners
            action: simple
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
              gain: { axe: 1, salt: 3, wire: 2 }
              reputation: -1
          - text:
              ru: Расторгнуть договор
              en: Tear up the treaty
            outcome:
              text:
                ru: Съезжая, они забирают плату и портят, что успевают.
                en: They take the rent with them, and spoil what they have time for.
              lose: { fibre: 2, hide: 1 }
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
          ru: Зуб, который давно намекал, заговорил в полный голос. Щека уже мешает смотреть. Ближайший, кто рвёт зубы, — кузнец, и берёт он шкуру.
          en: The tooth that has been dropping hints has begun to speak its mind. Your cheek is getting in the way of the view. The nearest man who draws teeth is a smith, and he charges a hide.
        possibilities:
          - text:
              ru: Идти к кузнецу
              en: Go to the smith
            spend: { hide: 1 }
            outcome:
              text:
                ru: Со второго раза он вырывает тот.
                en: He gets the right one at the second attempt.
          - text:
              ru: Привязать зуб к камню и столкнуть камень в овраг
              en: Tie the tooth to a stone, and push the stone into the gully
            spend: { fibre: 1 }
            outcome:
              text:
                ru: В овраг вы прибываете вместе, но зуб всё-таки чуть раньше.
                en: You and the tooth arrive at the bottom together, the tooth slightly first.
              states: { wounds: 1 }
          - text:
              ru: Унять лекарством
              en: Quiet it with medicine
            spend: { medicine: 1 }
            outcome:
              text:
                ru: Зуб замолкает и делает вид, что ничего не было.
                en: The tooth falls silent, and pretends that nothing happened.
          - text:
              ru: Заговорить его, а заодно и соседские
              en: Charm it, and the neighbours’ too
            fate: true
            action: simple
            outcome:
              text:
                ru: К вечеру у вас очередь с подвязанными щеками.
                en: By evening there is a queue, all with their jaws tied up.
              gain: { salt: 3, flatbread: 3 }
              reputation: 2
          - text:
              ru: "Терпеть: вдруг пройдёт"
              en: Bear it, in case it goes away
            outcome:
              text:
                ru: Под утро он стихает. Так стихают, когда уходят за подмогой.
                en: Towards morning it dies down, like someone who has gone for reinforcements.
              states: { fatigue: 1 }
              set: [ bad-tooth ]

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
          ru: Зуб вернулся, и с ним жар. Зато он теперь ноет к погоде, без ошибок, и хуторяне ходят спрашивать, когда косить. Они готовы платить, лишь бы вы его не рвали.
          en: The tooth is back, and has brought a fever. But it now aches before a change of weather, without fail, and the farmers come to ask when to mow. They will pay, so long as you do not have it out.
        possibilities:
          - text:
              ru: Предсказывать погоду и болеть
              en: Forecast the weather, and be ill
            bold: true
            outcome:
              text:
                ru: Сено убрано вовремя. Потом зуб выпадает сам, унося дар с собой.
                en: The hay is got in dry. Then the tooth drops out by itself, and takes the gift with it.
              gain: { flatbread: 2 }
              states: { disease: 1 }
          - text:
              ru: Отлежаться с припаркой
              en: Lie up with a poultice
            spend: { herbs: 2 }
            action: simple
            outcome:
              text:
                ru: Нарыв прорывается. Хуторяне расходятся, глядя на небо.
                en: The swelling breaks. The farmers go home, looking at the sky.
          - text:
              ru: Продать им зуб отдельно
              en: Sell them the tooth by itself
            fate: true
            outcome:
              text:
                ru: Он выходит без боли и предсказывает из коробочки не хуже.
                en: It comes out painlessly, and forecasts just as well from a box.
              gain: { salt: 4, flatbread: 3 }
              reputation: 1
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
          ru: "Меняла Сысой останавливает осла. Коренья он берёт охотно, дрова тоже, а меняет один раз за приезд: дольше осёл не стоит. Сегодня у него камень, шкуры и аптека. Весы у него свои, и палец он держит на них."
          en: Sysoy the swapper stops his donkey. He is glad of roots, and of wood too, and does one deal a visit, which is as long as the donkey will stand. Today he has stone, hides and physic. He has his own scales, and keeps a thumb on them.
        possibilities:
          - text:
              ru: Коренья на камень
              en: Roots for stone
            needs: { minReputation: -2 }
            spend: { roots: 5 }
            outcome:
              text:
                ru: Осёл смотрит на вас с благодарностью.
                en: The donkey gives you a grateful look.
              gain: { stone: 2 }
          - text:
              ru: Коренья на шкуры
              en: Roots for hides
            needs: { minReputation: -2 }
            spend: { roots: 5 }
            outcome:
              text:
                ru: «От живого зверя, — уверяет Сысой. — То есть был живой».
                en: “Off a live animal,” Sysoy assures you. “Well, it was.”
              gain: { hide: 2 }
          - text:
              ru: Дрова на лекарство и бинт
              en: Wood for medicine and a bandage
            spend: { wood: 3 }
            outcome:
              text:
                ru: "На склянке написано: «От этого»."
                en: The label says FOR THAT.
              gain: { medicine: 1, bandage: 1 }
          - text:
              ru: Взять камень по цене для уважаемых людей
              en: Have stone at the price for people of standing
            needs: { minReputation: 2 }
            spend: { roots: 3 }
            outcome:
              text:
                ru: Палец он убирает и даже показывает, что убрал.
                en: He takes his thumb off, and shows you that he has.
              gain: { stone: 2 }
          - text:
              ru: Поймать его за палец при людях
              en: Catch his thumb in front of witnesses
            chance: 3
            outcome:
              text:
                ru: Он платит отступного и запоминает вас как коллегу.
                en: He pays you to let go, and will remember you as a colleague.
              gain: { salt: 1 }
              set: [ caught-sysoy ]
            failure:
              text:
                ru: Палец оказывается ваш.
                en: It turns out to be your thumb.
              reputation: -1
          - text:
              ru: Сторговаться с ослом
              en: Do the deal with the donkey
            fate: true
            spend: { roots: 2 }
            outcome:
              text:
                ru: Осёл согласен на всё, лишь бы не везти.
                en: The donkey agrees to anything that it need not carry.
              gain: { stone: 3, hide: 2, medicine: 1 }
          - text:
              ru: Ничего не менять
              en: Swap nothing
            outcome:
              text:
                ru: Осёл, уже было понадеявшийся, трогается.
                en: The donkey, which had begun to hope, moves off.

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
              reputation: -2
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
              reputation: 3

  borrower:
    title:
      ru: На денёк
      en: Just for a Day
    trigger: day
    when: { notFlags: [ lent-kuzma ], fromDay: 6 }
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
              gain: { stone: 2 }
              set: [ lent-kuzma, lent-spade ]
          - text:
              ru: Одолжить нож и остаться без огнива
              en: Lend him your knife, and have nothing to strike a fire with
            spend: { knife: 1 }
            outcome:
              text:
                ru: Как он будет рыть погреб ножом, вы не спрашиваете. В залог он оставляет камень и железку.
                en: You do not ask how he will dig a cellar with a knife. He leaves some stone and a bit of iron as a pledge.
              gain: { stone: 1, scrap: 1 }
              set: [ lent-kuzma, lent-knife ]
          - text:
              ru: Инструмента не давать, а пойти рыть вместе
              en: Lend nothing, but go and dig with him
            action: heavy
            outcome:
              text:
                ru: Роете вы, а Кузьма рассказывает, какой будет погреб.
                en: You dig, and Kuzma describes the cellar.
              gain: { stone: 1 }
              reputation: 1
          - text:
              ru: Попросить у него самого на денёк
              en: Borrow something from him instead
            fate: true
            outcome:
              text:
                ru: От неожиданности он отдаёт всё, что набрал по соседям. Соседи теперь ходят к вам.
                en: In his surprise he hands over all that he has had from the neighbours. Now they come to you about it.
              gain: { axe: 1, spade: 1, basket: 1 }
              reputation: -1
          - text:
              ru: Отказать
              en: Refuse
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
          ru: Кузьма пришёл сияющий и без вашего инструмента. «Я его сменял! Очень удачно, потом ещё раз, и вот». Он выкладывает лампу и силок. «Можно и назад разменять, только ходить долго».
          en: Kuzma arrives beaming, without your tool. “I swapped it! Very well, too, and then I swapped again, and look.” He sets out a lamp and a snare. “We could swap it all back, only it’s a long walk.”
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
              gain: { spade: 1, stone: 1 }
          - text:
              ru: Пройти всю цепочку назад, до ножа
              en: Follow the swaps back to your knife
            needs: { flags: [ lent-knife ] }
            action: simple
            outcome:
              text:
                ru: Нож за это время наточили и отдают вместе с точилом.
                en: The knife has been sharpened on its travels, and comes back with the grindstone.
              gain: { knife: 1, stone: 1 }
          - text:
              ru: Пусть меняет дальше
              en: Let him go on swapping
            chance: 4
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
              gain: { lamp: 1, snare: 1 }
