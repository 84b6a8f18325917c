# yaml-language-server: $schema=../../wastes.schema.json
# The village’s trial. The owner announces the siege of hardships.yaml, whose answers set the flags that the fourth
# morning reads. One day with no answer loses it, and he comes again.

stories:
  owner:
    title:
      ru: Хозяин
      en: The Owner
    trigger: milestone
    announces: siege
    when: { notFlags: [ village-held ], structures: [ hut, garden, hutch, well ], settlers: 2 }
    scenes:
      start:
        text:
          ru: "Пока тут было пусто, земля была ничья. Теперь у неё нашёлся хозяин: он сидит на вашем колодце, а за ним стоят двое с дубинами. «Шесть дней на сборы. Потом приду с людьми и простою три дня: на больше они не наняты. Войду хоть раз — всё моё». Поселенцы смотрят не на него, а на вас. Понадобятся стены или копья, дрова и очень много еды."
          en: While there was nothing here, the land was nobody’s. Now it turns out to have an owner. He is sitting on your well, with two clubs standing behind him. “Six days to pack. Then I come with my men and stay three days, which is all they’re hired for. If I get in even once, it’s mine.” The settlers are looking not at him but at you. You will need walls or spears, wood, and a great deal of food.
        possibilities:
          - text:
              ru: Сунуть мешок еды громиле, который смотрит на грядки
              en: Slip a sack of food to the club who keeps looking at the garden
            needs: { food: 8 }
            outcome:
              text:
                ru: «Я перед приступом котёл уроню, — шепчет он. — С той стороны, откуда полезем».
                en: “I’ll drop a cauldron before we come,” he whispers. “On the side we’re coming from.”
              food: 8
              set: [ owner-met, siege-called, siege-holding, siege-insider ]
          - text:
              ru: Не дослушать и увести всех валить лес на частокол
              en: Walk off while he is talking, and take everyone to fell timber for a palisade
            action: heavy
            outcome:
              text:
                ru: Условия он дочитывает кроликам.
                en: He reads the rest of his terms to the rabbits.
              gain: { wood: 5 }
              states: { fatigue: 2 }
              set: [ owner-met, siege-called, siege-holding ]
              promise:
                ru: будет из чего строить оборону
                en: you will have something to build defences with
          - text:
              ru: Столкнуть его с колодца и, пока бьют, утащить с телеги копья
              en: Tip him off the well, and have the spears off his cart while they are beating you
            bold: true
            outcome:
              text:
                ru: Он падает наружу, и это его счастье. Поселенцы успевают к телеге дважды.
                en: He falls outwards, luckily for him. The settlers get to the cart twice.
              gain: { spear: 2 }
              states: { wounds: 1 }
              set: [ owner-met, siege-called, siege-holding ]
              promise:
                ru: будет чем встретить приступ
                en: you will have something to meet the assault with
          - text:
              ru: Узнать в громиле молочного брата и напомнить ему об этом при всех
              en: Know one of the clubs for your foster brother, and remind him of it before everyone
            fate: true
            outcome:
              text:
                ru: Он краснеет, обещает ронять котёл перед приступом и забывает у вас оглобли. Соседи судачат о вашей родне.
                en: He blushes, promises to drop a cauldron before each assault, and leaves the cart shafts behind. The neighbours discuss your family.
              gain: { wood: 3 }
              reputation: -1
              set: [ owner-met, siege-called, siege-holding, siege-insider ]
          - text:
              ru: Выслушать, накормить всех троих и поберечь силы
              en: Hear him out, give all three dinner, and save your strength
            outcome:
              text:
                ru: За едой он осматривается и меряет шагами, где поставит таран.
                en: Over dinner he has a look round, and paces out where the ram will go.
              food: 4
              set: [ owner-met, siege-called, siege-holding ]
              promise:
                ru: осада через шесть дней
                en: the siege is in six days

  siege-fire:
    title:
      ru: Горшок с углями
      en: A Pot of Coals
    trigger: milestone
    when: { hardship: siege, shelter: true }
    scenes:
      start:
        text:
          ru: Они пришли затемно, двадцать человек и таран. Вместо «здравствуйте» через крышу перелетает горшок с углями и разбивается между поленницей и кладовой. Занимаются обе. Цепочки с вёдрами хватит на одну.
          en: They came before dawn, twenty men and a ram. By way of good morning a pot of coals sails over the roof, and breaks between the woodpile and the larder. Both catch. There are buckets enough for one.
        possibilities:
          - text:
              ru: Тушить кладовую
              en: Save the larder
            outcome:
              text:
                ru: Поленница горит ровно и жарко. Хорошие были дрова.
                en: The woodpile burns hot and even. It was good wood.
              lose: { wood: 5 }
          - text:
              ru: Вёдра — на кладовую, а поленницу раскидать руками
              en: Send the buckets to the larder, and pull the woodpile apart with your hands
            outcome:
              text:
                ru: Спасено всё, кроме бровей и ладоней.
                en: Everything is saved but your eyebrows and your palms.
              states: { wounds: 1 }
          - text:
              ru: Поймать второй горшок и вернуть его, а там и ветер переменится
              en: Catch the second pot and send it back, just as the wind turns
            fate: true
            outcome:
              text:
                ru: У вас гаснет, у них занимается. Они бегут спасать обоз и бросают лестницу.
                en: Yours goes out and theirs catches. They run to save their wagons, and leave a ladder behind.
              gain: { wood: 2 }
              states: { fatigue: 1 }
          - text:
              ru: Тушить поленницу
              en: Save the woodpile
            outcome:
              text:
                ru: Над посёлком пахнет жареным. Осаждающие принюхиваются и звереют.
                en: The whole village smells of roast. The besiegers sniff, and grow savage.
              food: 6

  siege-boy:
    title:
      ru: Язык
      en: The Prisoner
    trigger: milestone
    when: { hardship: siege, shelter: true }
    scenes:
      start:
        text:
          ru: "Ночью на грядках поймали лазутчика. Лет ему тринадцать, и разведывал он репу. Хозяин не кормит своих с самого найма, обещает после победы. Из стана кричит кашевар: это его сын, он отдаст за него все дрова из-под котла."
          en: In the night a spy was caught in the garden. He is about thirteen, and was spying on the turnips. The owner has not fed his men since he hired them, and says that he will after the victory. Their cook is shouting from the camp that this is his son, and he will give all the wood under his cauldron for him.
        possibilities:
          - text:
              ru: Отпустить с мешком еды, хотя самим не хватает
              en: Send him back with a sack of food, short as you are
            needs: { food: 6 }
            outcome:
              text:
                ru: В стане долго тихо. Потом слышно, как делят.
                en: The camp is quiet for a long time. Then you hear it being shared out.
              food: 6
              set: [ siege-mercy ]
              promise:
                ru: если выстоите, его люди сами уведут Хозяина
                en: if you hold out, his own men will lead the owner away
          - text:
              ru: Пусть проведёт вас ползком к хозяйскому сундуку
              en: Have him take you, crawling, to the owner’s own chest
            action: heavy
            outcome:
              text:
                ru: Сам Хозяин, оказывается, ест. Мальчишка остаётся у сундука.
                en: The owner himself, it turns out, does eat. The boy stays with the chest.
              gain: { dried-meat: 5 }
              states: { fatigue: 2 }
          - text:
              ru: Отпустить и пообещать через него каждому по грядке
              en: Let him go, with the promise of a garden bed for every man
            fate: true
            outcome:
              text:
                ru: Грядок у вас четыре. Об этом узнают, но потом.
                en: You have four beds. That will come out, but later.
              reputation: -1
              set: [ siege-mercy ]
              promise:
                ru: если выстоите, его люди сами уведут Хозяина
                en: if you hold out, his own men will lead the owner away
          - text:
              ru: Взять выкуп дровами
              en: Take the ransom in firewood
            outcome:
              text:
                ru: Кашевар носит сам и на вас не смотрит. Соседи смотрят.
                en: The cook carries it over himself, and does not look at you. The neighbours do.
              gain: { wood: 3 }
              reputation: -2

  siege-breach:
    title:
      ru: Пролом
      en: The Breach
    trigger: milestone
    when: { hardship: siege, shelter: true }
    scenes:
      start:
        text:
          ru: Таран всё-таки находит слабое место, у самой кладовой. В дыру боком, застревая наплечником, лезет старший наёмник. За ним очередь. Ваши стоят с вилами и смотрят на вас.
          en: The ram finds a weak spot after all, right by the larder. The senior hireling is coming through it sideways, stuck by one shoulder. There is a queue behind him. Your people stand there with pitchforks, looking at you.
        possibilities:
          - text:
              ru: Встать в проломе вместе со своими
              en: Stand in the breach with your people
            bold: true
            outcome:
              text:
                ru: Вилы встают справа и слева. Очередь расступается, чтобы лучше видеть.
                en: There is a pitchfork on either side of you. The queue spreads out for a better view.
              battle: [ raider ]
              victory:
                text:
                  ru: Следующий в очереди вспоминает, что ему не заплатили.
                  en: The next in the queue remembers that he has not been paid.
                reputation: 2
          - text:
              ru: Завалить дыру дровами, не дожидаясь, пока он вылезет
              en: Stop the hole with firewood, without waiting for him to get out of it
            spend: { wood: 4 }
            outcome:
              text:
                ru: До вечера он служит вам частью стены и ругается.
                en: He serves as part of your wall until evening, swearing.
          - text:
              ru: Навалиться всем посёлком и вытолкать обратно
              en: Put the whole village’s shoulder to him, and shove
            action: heavy
            chance: 3
            outcome:
              text:
                ru: Он выходит, как пробка, и валит очередь.
                en: He comes out like a cork, and takes the queue down with him.
              reputation: 1
            failure:
              text:
                ru: Очередь толкает сильнее. Пока дыру забивают, в кладовой пустеет полка.
                en: The queue shoves harder. By the time the hole is stopped, the larder is a shelf the emptier.
              food: 5
              states: { wounds: 1 }
          - text:
              ru: Узнать в нём земляка и спросить про мать
              en: Know him for a man from back home, and ask after his mother
            fate: true
            outcome:
              text:
                ru: Он застревает окончательно и, кажется, нарочно. Говорить с ним приходится до ночи.
                en: He gets stuck for good, and apparently on purpose. You have to keep him talking until dark.
              states: { fatigue: 1 }
          - text:
              ru: Отдать им этот угол и отгородиться телегой
              en: Give up that corner, and wall it off with a cart
            outcome:
              text:
                ru: До вечера из стана пахнет похлёбкой. Вилы у ваших смотрят в землю.
                en: The camp smells of broth until evening. Your people’s pitchforks point at the ground.
              food: 8
              reputation: -1

  siege-lifted:
    title:
      ru: Четвёртое утро
      en: The Fourth Morning
    trigger: milestone
    when: { flags: [ siege-called, siege-holding ], daysSince: 9, shelter: true }
    scenes:
      start:
        text:
          ru: Три дня вышли, и он не вошёл. Наёмные люди сворачивают стан, таран брошен в лопухах. Хозяин приходит один, с бумагой, и садится на землю у колодца. «Уйду — вернусь с другими. Давайте уж как-нибудь кончим». Весь посёлок вышел посмотреть, как вы это сделаете.
          en: The three days are up, and he never got in. The hired men are striking camp, and the ram lies in the burdock. The owner comes alone, with a paper, and sits on the ground by the well. “If I go, I’ll be back with others. Let’s finish it somehow.” The whole village has come out to see how you do it.
        possibilities:
          - text:
              ru: Кивнуть кашевару, чьего сына вы отпустили
              en: Nod to the cook, whose son you sent home
            needs: { flags: [ siege-mercy ] }
            outcome:
              text:
                ru: Хозяина берут под руки и уводят поговорить о жалованье. Бумагой кашевар растапливает котёл.
                en: The owner is taken by both arms and led off to discuss wages. The cook lights his fire with the paper.
              reputation: 2
              set: [ village-held ]
              clear: [ siege-called ]
              next: cook
          - text:
              ru: Закрыть у него за спиной ворота, которые он три дня ломал, и заложить брёвнами
              en: Shut behind him the gate that he battered for three days, and bar it with logs
            needs: { flags: [ siege-walled ] }
            outcome:
              text:
                ru: Изнутри частокол выглядит выше. Хозяин вспоминает, что его земля — следующая.
                en: A palisade looks taller from inside. The owner recalls that his land is the next plot along.
              lose: { wood: 2 }
              grantFate: true
              set: [ village-held ]
              clear: [ siege-called ]
              next: cook
          - text:
              ru: Приколоть бумагу копьём к колодцу и так оставить
              en: Pin the paper to the well with a spear, and leave it there
            needs: { flags: [ siege-fought ] }
            outcome:
              text:
                ru: «А остальные тринадцать где?» — спрашивает он. Вы говорите, что обедают. Больше он не приходит.
                en: “Where are the other thirteen?” he asks. You say that they are at dinner. He does not come again.
              lose: { spear: 1 }
              set: [ village-held ]
              clear: [ siege-called ]
              next: cook
          - text:
              ru: Накрыть стол соседям, которые стояли с вами, и пусть рассудят они
              en: Lay a table for the neighbours who stood with you, and let them be the judges
            needs: { flags: [ siege-neighbours ] }
            outcome:
              text:
                ru: Судят до вечера. Выходит, что земля ваша, а посуду мыть ему.
                en: The court sits until evening. It finds that the land is yours, and the washing-up his.
              food: 5
              reputation: 2
              set: [ village-held ]
              clear: [ siege-called ]
              next: cook
          - text:
              ru: Показать имена на камнях и сказать, что это ваши деды
              en: Show him the names on the stones, and say they are your forefathers
            needs: { flags: [ took-headstones ] }
            outcome:
              text:
                ru: Против четырёх поколений ему возразить нечего. Поселенцы знают, откуда камни, и молчат, но как-то громко.
                en: He has no answer to four generations. The settlers know where the stones came from, and keep quiet rather loudly.
              reputation: -2
              set: [ village-held ]
              clear: [ siege-called ]
              next: cook
          - text:
              ru: Выкупить бумагу за дрова на обратную дорогу
              en: Buy the paper, with firewood for his journey home
            spend: { wood: 3 }
            outcome:
              text:
                ru: Купчую пишут углём на двери. Дверь теперь берегут.
                en: The deed is written in charcoal on the door. People are careful of that door now.
              set: [ village-held ]
              clear: [ siege-called ]
              next: cook
          - text:
              ru: Прочесть бумагу вслух, до мелких букв
              en: Read the paper aloud, down to the small print
            fate: true
            outcome:
              text:
                ru: По ней выходит, что он вам должен за охрану участка. Он платит солью и просит никому не говорить.
                en: It appears that he owes you for minding the plot. He pays in salt, and asks you not to tell.
              gain: { salt: 3 }
              reputation: 2
              set: [ village-held ]
              clear: [ siege-called ]
              next: cook
          - text:
              ru: Накормить его последним и до ночи показывать, что тут построили и кто
              en: Feed him the last you have, and spend the day showing him what was built here, and by whom
            outcome:
              text:
                ru: У огорода он замолкает, у хижины снимает шапку. Бумагу он оставляет на колодце, под камешком.
                en: At the garden he falls silent, and at the hut he takes off his hat. He leaves the paper on the well, under a pebble.
              food: 6
              states: { fatigue: 1 }
              set: [ village-held ]
              clear: [ siege-called ]
              next: cook
      cook:
        text:
          ru: Стан ушёл, а кашевар остался. Он стоит у огорода с котлом на спине. «Я три дня на ваши грядки смотрел. Укроп вы сеете неправильно».
          en: The camp has gone, and its cook has not. He is standing by the garden with the cauldron on his back. “Three days I’ve been looking at your beds. You’re sowing the dill wrong.”
        possibilities:
          - text:
              ru: Оставить себе таран, а кашевара отпустить
              en: Keep the ram, and let the cook go
            outcome:
              text:
                ru: Укроп так и растёт неправильно.
                en: The dill goes on growing wrong.
              gain: { wood: 4 }
          - text:
              ru: Пусть остаётся и сеет как надо
              en: Let him stay, and sow it properly
            outcome:
              text:
                ru: Его зовут Кондрат. Котёл он ставит посреди посёлка, и с этого дня у посёлка есть середина.
                en: His name is Conrad. He sets the cauldron down among the huts, and from that day the village has a middle.
              settler: kondrat

  siege-lost:
    title:
      ru: Опись
      en: The Inventory
    trigger: milestone
    when: { flags: [ siege-called ], notFlags: [ siege-holding ], daysSince: 9, shelter: true }
    repeats: true
    repeatDays: 1
    scenes:
      start:
        text:
          ru: "Он вошёл. Теперь Хозяин ходит по посёлку с писарем и тычет пальцем. Жить тут он не собирается: возьмёт за постой и приедет за следующим взносом. Поселенцы сидят на узлах и ждут, что вы скажете."
          en: He got in. Now the owner is going round the village with a clerk, pointing. He has no thought of living here. He will take his rent, and be back for the next. The settlers sit on their bundles and wait to hear what you say.
        possibilities:
          - text:
              ru: "Броситься на его атамана: победите — посёлок ваш"
              en: "Go for his captain: win, and the village is yours"
            bold: true
            outcome:
              text:
                ru: Вам освобождают место между грядками.
                en: They clear a space for you between the beds.
              battle: [ chief, raider ]
              set: [ siege-lost ]
              clear: [ siege-called, siege-insider, siege-walled, siege-fought, siege-neighbours, siege-fed ]
              promise:
                ru: не победите — будет новая осада
                en: unless you win, there will be another siege
              victory:
                text:
                  ru: Дубины ложатся на землю одна за другой. Хозяин вспоминает, что у него дела в другом месте. Его кашевар остаётся у вас.
                  en: One after another the clubs are laid down. The owner remembers that he has business elsewhere. His cook stays with you.
                settler: kondrat
                set: [ village-held ]
          - text:
              ru: "Сберечь припасы: отдать инструмент и самим грузить его телеги"
              en: "Keep the stores: give up your tools, and load his carts yourself"
            action: heavy
            outcome:
              text:
                ru: Соседи видят, как вы подсаживаете его на воз.
                en: The neighbours see you give him a leg up.
              lose: { axe: 1, spade: 1, spear: 2 }
              states: { fatigue: 2 }
              reputation: -2
              set: [ siege-lost ]
              clear: [ siege-called, siege-insider, siege-walled, siege-fought, siege-neighbours, siege-fed ]
              promise:
                ru: через несколько дней он вернётся, и будет новая осада
                en: in a few days he will be back, and there will be another siege
          - text:
              ru: Заранее закопать всё ценное под писарем
              en: Have buried all that matters just where the clerk is standing
            fate: true
            outcome:
              text:
                ru: В описи значатся обед и веник. Хозяин чувствует подвох и обещает вернуться.
                en: The inventory comes to one dinner and a broom. The owner smells a trick, and promises to return.
              food: 5
              set: [ siege-lost ]
              clear: [ siege-called, siege-insider, siege-walled, siege-fought, siege-neighbours, siege-fed ]
              promise:
                ru: через несколько дней он вернётся, и будет новая осада
                en: in a few days he will be back, and there will be another siege
          - text:
              ru: Открыть кладовую и сказать своим, что это в последний раз
              en: Open the store, and tell your people that this is the last time
            outcome:
              text:
                ru: Телеги уходят, проседая. Кто-то из поселенцев развязывает узел и идёт поливать.
                en: The carts go off sagging. One of the settlers unties a bundle, and goes to water the beds.
              food: 15
              lose: { wood: 6 }
              reputation: -2
              set: [ siege-lost ]
              clear: [ siege-called, siege-insider, siege-walled, siege-fought, siege-neighbours, siege-fed ]
              promise:
                ru: через несколько дней он вернётся, и будет новая осада
                en: in a few days he will be back, and there will be another siege

  owner-again:
    title:
      ru: Следующий взнос
      en: The Next Instalment
    trigger: milestone
    announces: siege
    when: { flags: [ siege-lost ], notFlags: [ siege-called, village-held ], daysSince: 5, shelter: true }
    repeats: true
    repeatDays: 1
    scenes:
      start:
        text:
          ru: "Хозяин опять сидит на вашем колодце, уже со своей подушечкой. Громилы те же. «Порядок знаете: шесть дней вам, три мне». На этот раз поселенцы смотрят не на вас, а на него, и нехорошо."
          en: The owner is on your well again, and has brought his own cushion. The clubs are the same two. “You know how it goes. Six days for you, three for me.” This time the settlers are looking not at you but at him, and not kindly.
        possibilities:
          - text:
              ru: Сунуть мешок еды громиле, который смотрит на грядки
              en: Slip a sack of food to the club who keeps looking at the garden
            needs: { food: 8 }
            outcome:
              text:
                ru: «Я перед приступом котёл уроню, — шепчет он. — С той стороны, откуда полезем».
                en: “I’ll drop a cauldron before we come,” he whispers. “On the side we’re coming from.”
              food: 8
              set: [ siege-called, siege-holding, siege-insider ]
          - text:
              ru: Не дослушать и увести всех валить лес на частокол
              en: Walk off while he is talking, and take everyone to fell timber for a palisade
            action: heavy
            outcome:
              text:
                ru: Условия он дочитывает кроликам.
                en: He reads the rest of his terms to the rabbits.
              gain: { wood: 5 }
              states: { fatigue: 2 }
              set: [ siege-called, siege-holding ]
              promise:
                ru: будет из чего строить оборону
                en: you will have something to build defences with
          - text:
              ru: Столкнуть его с колодца и, пока бьют, утащить с телеги копья
              en: Tip him off the well, and have the spears off his cart while they are beating you
            bold: true
            outcome:
              text:
                ru: Он падает наружу, и это его счастье. Поселенцы успевают к телеге дважды.
                en: He falls outwards, luckily for him. The settlers get to the cart twice.
              gain: { spear: 2 }
              states: { wounds: 1 }
              set: [ siege-called, siege-holding ]
              promise:
                ru: будет чем встретить приступ
                en: you will have something to meet the assault with
          - text:
              ru: Узнать в громиле молочного брата и напомнить ему об этом при всех
              en: Know one of the clubs for your foster brother, and remind him of it before everyone
            fate: true
            outcome:
              text:
                ru: Он краснеет, обещает ронять котёл перед приступом и забывает у вас оглобли. Соседи судачат о вашей родне.
                en: He blushes, promises to drop a cauldron before each assault, and leaves the cart shafts behind. The neighbours discuss your family.
              gain: { wood: 3 }
              reputation: -1
              set: [ siege-called, siege-holding, siege-insider ]
          - text:
              ru: Выслушать, накормить всех троих и поберечь силы
              en: Hear him out, give all three dinner, and save your strength
            outcome:
              text:
                ru: За едой он осматривается и меряет шагами, где поставит таран.
                en: Over dinner he has a look round, and paces out where the ram will go.
              food: 4
              set: [ siege-called, siege-holding ]
              promise:
                ru: осада через шесть дней
                en: the siege is in six days

  owner-at-once:
    # With omens off, nothing that announces is told. This stands after `owner`, and so comes only then.
    title:
      ru: Хозяин не ждёт
      en: The Owner Will Not Wait
    trigger: milestone
    when: { notFlags: [ owner-met, village-held ], structures: [ hut, garden, hutch, well ], settlers: 3 }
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
              ru: Послать за соседями, а потом их всех кормить
              en: Send for the neighbours, and feed them all afterwards
            needs: { minReputation: 3, food: 15 }
            outcome:
              text:
                ru: Приходят все, кому вы хоть раз помогли, и просто стоят. Хозяин считает их, сбивается и слезает.
                en: Everyone you ever helped comes, and simply stands there. The owner counts them, loses his place, and gets down.
              food: 15
              set: [ village-held ]
          - text:
              ru: Выкупить землю за дрова
              en: Buy the land with firewood
            spend: { wood: 8 }
            outcome:
              text:
                ru: Купчую пишут углём на двери. Дверь теперь берегут.
                en: The deed is written in charcoal on the door. People are careful of that door now.
              set: [ village-held ]
          - text:
              ru: Переманить его громил на свои харчи
              en: Hire his clubs away from him, for their keep
            fate: true
            outcome:
              text:
                ru: Они долго смотрят на грядки, потом на хозяина. Хозяин уходит один. Громилы уходят, когда кончается еда.
                en: They take a long look at the garden, and another at the owner. The owner leaves alone. The clubs leave when the food does.
              food: 10
              set: [ village-held ]
          - text:
              ru: Встать перед ним и не отходить, сколько бы ни били
              en: Stand in front of him, and stay there however they hit you
            outcome:
              text:
                ru: Вас сбивают с ног трижды. В четвёртый раз рядом встают все. Уходя, он вытаптывает грядки.
                en: They knock you down three times. The fourth time, everyone gets up with you. He tramples the beds on his way out.
              food: 10
              states: { wounds: 1, fatigue: 2 }
              set: [ village-held ]

settlers:
  kondrat:
    name:
      ru: Кондрат
      en: Conrad
    gender: masculine
    text:
      ru: Кашевар. Осаждал этот посёлок и остался.
      en: A cook, who laid siege to this village and stayed.
    skill: gather
    wish:
      text:
        ru: "Сушилка: укроп надо где-то вешать."
        en: A drying rack, since dill has to be hung somewhere.
      when: { structures: [ drying-rack ] }

epilogues:
  gate:
    text:
      ru: Таран так и лежит у ворот. На нём сидят по вечерам.
      en: The ram still lies by the gate. People sit on it in the evenings.
    when: { flags: [ siege-walled, village-held ] }

  long-dinner:
    text:
      ru: Раз в год тут обедают с утра до темноты, и уже не все помнят почему.
      en: Once a year they make dinner last from morning until dark here, and not everyone remembers why.
    when: { flags: [ siege-fed, village-held ] }
