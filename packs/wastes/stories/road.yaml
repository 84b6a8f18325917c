# yaml-language-server: $schema=../../wastes.schema.json
# Met on the Dusty Road and the open plain.

stories:
  toll:
    title:
      ru: Шлагбаум
      en: The Toll
    trigger: leg
    when: { terrain: [ road ], fromDay: 4 }
    grim: true
    scenes:
      start:
        text:
          ru: Поперёк дороги лежит жердь, при ней человек с дубиной. «Проход — мера воды. На ремонт дороги». Дорога за его спиной и вправду подметена. Кто заплатил, того пускают потом в любую дорожную будку.
          en: A pole lies across the road, attended by a man with a club. “One water to pass. For upkeep.” The road behind him has in fact been swept. Whoever has paid may use any roadman’s hut farther on.
        possibilities:
          - text:
              ru: Заплатить
              en: Pay
            spend: { water: 1 }
            outcome:
              text:
                ru: Он выдаёт камешек вместо квитанции и подробно рассказывает, что впереди.
                en: He gives you a pebble by way of a ticket, and a full report of what lies ahead.
              reveal: 2
              set: [ toll-ticket ]
              promise:
                ru: в пыльную бурю вас пустят в дорожную будку
                en: a road hut will take you in during a dust storm
          - text:
              ru: Отработать метлой
              en: Work it off with the broom
            action: simple
            outcome:
              text:
                ru: Пыль вы перегоняете слева направо. Он говорит, что завтра по плану обратно, и выдаёт камешек вместо квитанции.
                en: You move the dust from left to right. He says that tomorrow it is due to go back, and gives you a pebble by way of a ticket.
              set: [ toll-ticket ]
              promise:
                ru: в пыльную бурю вас пустят в дорожную будку
                en: a road hut will take you in during a dust storm
          - text:
              ru: Предъявить охранную грамоту государя
              en: Show the king’s safe conduct
            needs: { flags: [ king-pass ] }
            outcome:
              text:
                ru: Это первый документ за всю его службу. Он отдаёт честь, камешек-квитанцию и свою воду.
                en: It is the first document of his career. He gives you a salute, a pebble for a ticket, and his own water.
              gain: { water: 2 }
              set: [ toll-ticket ]
              promise:
                ru: в пыльную бурю вас пустят в дорожную будку
                en: a road hut will take you in during a dust storm
          - text:
              ru: Перешагнуть жердь и отнять выручку
              en: Step over the pole, and go for the takings
            bold: true
            outcome:
              text:
                ru: «Все вы так», — вздыхает он.
                en: “They all do that,” he sighs.
              reputation: -1
              battle: [ raider ]
              victory:
                text:
                  ru: В будке три меры воды и стёртая до черенка метла.
                  en: In his hut are three measures of water and a broom worn down to the handle.
                gain: { water: 3, club: 1 }
          - text:
              ru: Представиться проверяющим и изъять выручку
              en: Say you are the inspector, and impound the takings
            fate: true
            outcome:
              text:
                ru: Он ждал вас двадцать лет. Он сдаёт выручку и плачет, услышав, что замечаний нет.
                en: He has waited twenty years for you. He hands in the takings, and weeps to hear that all is in order.
              gain: { water: 4 }
              reveal: 2
              reputation: -1
              set: [ toll-ticket ]
              promise:
                ru: в пыльную бурю вас пустят в дорожную будку
                en: a road hut will take you in during a dust storm
          - text:
              ru: Обойти по колючкам
              en: Go round through the thorns
            outcome:
              text:
                ru: Колючки, судя по всему, тоже сажал он.
                en: He seems to have planted those too.
              states: { fatigue: 1 }

  pedlar:
    title:
      ru: Коробейница
      en: The Pedlar
    trigger: leg
    when: { terrain: [ road, plain ] }
    weight: 14
    repeats: true
    scenes:
      start:
        text:
          ru: Навстречу идёт гора узлов, под ней угадывается женщина. «Меняю! Один обмен на встречу, такая примета». Новости она разносит бесплатно, и про вас тоже.
          en: A heap of bundles is coming the other way, with a woman somewhere under it. “Swaps! One swap a meeting, it’s bad luck else.” News she carries free, including news of you.
        possibilities:
          - text:
              ru: Шкуру на воду
              en: A hide for water
            needs: { minReputation: -1 }
            spend: { hide: 1 }
            outcome:
              text:
                ru: Она нюхает шкуру, вы — воду. Обе стороны видали и лучше.
                en: She sniffs the hide and you sniff the water. You have both known better.
              gain: { water: 3 }
          - text:
              ru: "Две шкуры за воду: цена для таких, как вы"
              en: Two hides for water, the price for your sort
            needs: { maxReputation: -2 }
            spend: { hide: 2 }
            outcome:
              text:
                ru: Шкуры она осматривает с обеих сторон и спиной к вам не поворачивается.
                en: She checks both sides of each hide, and never turns her back on you.
              gain: { water: 3 }
          - text:
              ru: Нож на компас
              en: A knife for a compass
            spend: { knife: 1 }
            outcome:
              text:
                ru: «Куда идти, теперь знаете. А костёр чем разжигать — ваша забота».
                en: “Now you know which way to go. How you light a fire is your lookout.”
              gain: { compass: 1, dried-meat: 2 }
          - text:
              ru: Понести её узлы до развилки, за хлеб и доброе слово
              en: Carry her bundles to the fork, for bread and a good word
            action: heavy
            outcome:
              text:
                ru: Без узлов она оказывается маленькой и идёт вприпрыжку.
                en: Without the bundles she turns out to be small, and skips.
              gain: { flatbread: 2 }
              reputation: 1
          - text:
              ru: Спросить, не по вашему ли мосту она перешла ущелье
              en: Ask if it was your bridge she crossed the gorge by
            needs: { flags: [ mended-bridge ] }
            outcome:
              text:
                ru: «Так это твои узлы? Я на них два дня выгадываю». Один из этих дней она отдаёт вам харчами.
                en: “Those are your knots? They save me two days.” She gives you one of the two, in rations.
              gain: { flatbread: 2, water: 2 }
              clear: [ mended-bridge ]
          - text:
              ru: Спросить, не с железного ли поля у неё мука
              en: Ask if her flour is from the iron field
            needs: { flags: [ marked-field ] }
            outcome:
              text:
                ru: «По твоим вешкам и ходим. Ни одной ноги не потеряли». Лепёшки почти белые.
                en: “We go by your stakes. Haven’t lost a leg yet.” The bread is very nearly white.
              gain: { flatbread: 4 }
              clear: [ marked-field ]
          - text:
              ru: Спросить, доехали ли старики с тележкой
              en: Ask whether the old couple with the handcart got there
            needs: { flags: [ helped-cart ], notFlags: [ cart-thanked ] }
            outcome:
              text:
                ru: «Так это тебе велено передать!» Узелок она съела только наполовину.
                en: “So it’s you this is for!” She has eaten only half of the parcel.
              set: [ cart-thanked ]
              gain: { flatbread: 3, water: 2 }
          - text:
              ru: "Взять даром, под честное имя: оно от этого потускнеет"
              en: Take something on your good name, and tarnish it
            needs: { minReputation: 3 }
            outcome:
              text:
                ru: «Тебе — поверю». О том, что вы побираетесь, она тоже расскажет всем.
                en: “You I’ll trust.” She will also tell everyone that you have been cadging.
              gain: { water: 2, flatbread: 3 }
              reputation: -2
          - text:
              ru: Продать ей чужую тайну, которой она не слышала
              en: Sell her somebody’s secret that she has not heard
            fate: true
            outcome:
              text:
                ru: Такого с ней не бывало. Она платит, не торгуясь, и всем говорит, от кого узнала.
                en: This has never happened before. She pays without haggling, and tells everyone who told her.
              gain: { water: 3, flatbread: 3, medicine: 1 }
              reputation: -1
          - text:
              ru: Обменяться поклонами
              en: Swap good-days
            outcome:
              text:
                ru: «Тоже обмен», — соглашается гора.
                en: “That counts,” says the heap.
              reveal: 1

  broken-cart:
    title:
      ru: Сломанная ось
      en: The Broken Axle
    trigger: leg
    when: { terrain: [ road, plain ] }
    scenes:
      start:
        text:
          ru: У опрокинутой тележки сидят старик со старухой. Мешки рассыпаны. До темноты им не управиться, а с темнотой сюда придут псы.
          en: An old couple sit by an overturned handcart, their sacks all over the ground. They will not have it mended by dark, and dark is when the dogs come.
        possibilities:
          - text:
              ru: Вытесать новую ось и перенять, как это делается
              en: Cut them a new axle, and learn how it is done
            spend: { wood: 2 }
            action: simple
            outcome:
              text:
                ru: Старик командует, старуха поправляет. К концу вы и сами могли бы собрать такую.
                en: He gives orders and she corrects them. By the end you could build one yourself.
              recipe: handcart
              reputation: 1
              set: [ helped-cart ]
              promise:
                ru: старики помогут на маяке, а если встретите коробейницу, у неё будет их гостинец
                en: the old couple will help at the lighthouse, and if you meet the pedlar she will have a gift from them
          - text:
              ru: Перетаскать их добро до ночлега, за ужин
              en: Carry their things to shelter, for your supper
            action: heavy
            outcome:
              text:
                ru: В самом тяжёлом мешке оказывается земля с их огорода.
                en: The heaviest sack turns out to be soil from their old garden.
              gain: { seeds: 1, flatbread: 2 }
              reputation: 1
              set: [ helped-cart ]
              promise:
                ru: старики помогут на маяке, а если встретите коробейницу, у неё будет их гостинец
                en: the old couple will help at the lighthouse, and if you meet the pedlar she will have a gift from them
              states: { fatigue: 1 }
          - text:
              ru: "Прихватить мешок: не догонят"
              en: Take a sack, as they cannot chase you
            chance: 3
            bold: true
            outcome:
              text:
                ru: Они и не пытаются. Старуха только закрывает старику глаза ладонью.
                en: They do not try. She only puts her hand over his eyes.
              gain: { flatbread: 5 }
              reputation: -2
              set: [ robbed-cart ]
              promise:
                ru: вас разыщет их сын
                en: their son will find you
            failure:
              text:
                ru: У старухи праща, и глаз ещё верный.
                en: She has a sling, and nothing wrong with her sight.
              states: { wounds: 2 }
              reputation: -2
          - text:
              ru: Поставить колесо на место одним пинком, не жалея ноги
              en: Fix it with one kick, and never mind your foot
            fate: true
            outcome:
              text:
                ru: Старик утверждает, что как раз собирался так сделать.
                en: The old man says he was just about to do that.
              gain: { seeds: 3, honey: 2 }
              states: { wounds: 1 }
              recipe: handcart
              reputation: 1
              set: [ helped-cart ]
              promise:
                ru: старики помогут на маяке, а если встретите коробейницу, у неё будет их гостинец
                en: the old couple will help at the lighthouse, and if you meet the pedlar she will have a gift from them
          - text:
              ru: "Пожелать удачи: если доживут, они это припомнят"
              en: Wish them luck. If they live, they will mention it
            outcome:
              text:
                ru: Они вежливо желают вам того же.
                en: They politely wish you the same.
              reputation: -1

  honest-jar:
    title:
      ru: Кувшин у дороги
      en: The Jar by the Way
    trigger: leg
    when: { terrain: [ road, plain, sands ] }
    scenes:
      start:
        text:
          ru: "В тени камня врыт кувшин, полный на треть. На камне выбито: «Возьми, если надо. Долей, если можешь». С другой стороны к нему тянутся мелкие следы: кто-то ходит сюда каждый день."
          en: "A jar is sunk in the shade of a rock, one third full. Cut into the rock: TAKE IF YOU MUST. FILL IF YOU CAN. Small footprints lead to it from the far side. Somebody comes every day."
        possibilities:
          - text:
              ru: Долить
              en: Fill it
            spend: { water: 2 }
            outcome:
              text:
                ru: Ничего не происходит. Просто в кувшине теперь больше воды.
                en: Nothing happens. There is just more water in the jar.
              reputation: 1
              set: [ filled-jar ]
              promise:
                ru: те, кто пьёт из кувшина, отблагодарят
                en: those who drink from the jar will thank you
          - text:
              ru: "Забрать всё: мелким следам не останется"
              en: Take it all, and leave none for the small footprints
            outcome:
              text:
                ru: Крышку вы аккуратно кладёте на место.
                en: You are careful to put the lid back.
              gain: { water: 3 }
              reputation: -1
              set: [ drained-jar ]
              promise:
                ru: вы встретите ту, кому не хватило
                en: you will meet the one who went without
          - text:
              ru: Докопаться, почему его врыли именно здесь
              en: Dig down to why it was put just here
            fate: true
            action: simple
            outcome:
              text:
                ru: Под кувшином забитая илом жила. Вы прочищаете её, и доливать больше не придётся.
                en: There is a silted spring beneath it. You clear it, and nobody will have to fill the jar again.
              gain: { water: 4 }
              reputation: 1
              set: [ filled-jar ]
              promise:
                ru: те, кто пьёт из кувшина, отблагодарят
                en: those who drink from the jar will thank you
          - text:
              ru: Отпить глоток
              en: Take one drink
            outcome:
              text:
                ru: Вода тёплая и пахнет глиной.
                en: It is warm and tastes of clay.
              states: { thirst: -1 }

  jar-people:
    title:
      ru: Те, кто доливает
      en: Those Who Fill
    trigger: leg
    when: { flags: [ filled-jar ], daysSince: 3 }
    weight: 500
    scenes:
      start:
        text:
          ru: Вас нагоняет девочка с коромыслом. «Это вы долили. Мама велела спросить, чего вам не хватает. Только одно, мы небогатые». Она кашляет. Кто ничего не просит, того в этой семье считают роднёй.
          en: A girl with a yoke catches you up. “You’re the one who filled it. Mam says to ask what you’re short of. Only one thing, we’re not rich.” She has a cough. In her family, whoever asks for nothing counts as kin.
        possibilities:
          - text:
              ru: Лекарства, хотя оно, похоже, её собственное
              en: Medicine, though it looks to be her own
            outcome:
              text:
                ru: Она отдаёт узелок и убегает, кашляя.
                en: She hands you a little packet and runs off, coughing.
              gain: { medicine: 3, bandage: 1 }
              reputation: -1
          - text:
              ru: Воды и хлеба, и будете в расчёте
              en: Water and bread, and call it quits
            outcome:
              text:
                ru: Коромысло она уносит пустым и очень довольна, что идти легко.
                en: She goes home with an empty yoke, delighted at how light it is.
              gain: { water: 3, flatbread: 2 }
          - text:
              ru: "Выведать семейную тайну: откуда они берут воду"
              en: Worm out the family secret of where they get their water
            fate: true
            outcome:
              text:
                ru: Она выкладывает всё с восторгом. Дома ей влетит, а про вас скажут, что выспрашиваете у детей.
                en: She is thrilled to tell. She will catch it at home, and you will be known for pumping children.
              gain: { dew-net: 1, water: 3 }
              recipe: dew-net
              reputation: -1
          - text:
              ru: Сказать, что всего хватает
              en: Say you have all you need
            outcome:
              text:
                ru: Она глядит на ваши сапоги, потом на вас. И показывает, каким знаком родня метит спрятанные кувшины.
                en: She looks at your boots, then at you. Then she shows you the sign that the family puts on its hidden jars.
              reputation: 2
              set: [ jar-kin ]
              promise:
                ru: их знак укажет вам чистую воду
                en: their mark will show you clean water

  dust-storm:
    title:
      ru: Бурая стена
      en: The Brown Wall
    trigger: leg
    when: { terrain: [ road, plain, sands ] }
    repeats: true
    grim: true
    scenes:
      start:
        text:
          ru: Полнеба стало бурым. До бури четверть часа. Впереди как будто темнеет что-то с крышей, а может, и нет. Позади кто-то зовёт отставшего ребёнка.
          en: Half the sky has gone brown. You have a quarter of an hour. There is something with a roof up ahead, or there may be. Behind you, somebody is calling for a child who has fallen back.
        possibilities:
          - text:
              ru: Идти на звон колокола без языка
              en: Walk towards the sound of the bell with no clapper
            needs: { flags: [ hears-bell ] }
            outcome:
              text:
                ru: Звон выводит вас на ребёнка, а потом обоих — в сухой овраг. Больше его никто не слышал.
                en: It leads you to the child, and then both of you to a sheltered gully. Nobody else heard a thing.
              reputation: 1
          - text:
              ru: Постучать в дорожную будку и показать камешек
              en: Knock at the roadman’s hut, and show your pebble
            needs: { flags: [ toll-ticket ], terrain: [ road ] }
            outcome:
              text:
                ru: Камешек изучают на свет. Потом наливают кипятку.
                en: The pebble is held up to the light. Then you are given something hot.
              states: { thirst: -1, fatigue: -1 }
          - text:
              ru: Поймать ребёнка и переждать с ним под шкурой
              en: Catch the child, and sit it out together under a hide
            spend: { hide: 1 }
            outcome:
              text:
                ru: Шкуру истирает в кружево. Мать потом показывает её всем и рассказывает про вас.
                en: The hide is scoured to lace. His mother will show it to everyone, and tell them about you.
              reputation: 1
          - text:
              ru: Бежать к крыше
              en: Run for the roof
            chance: 4
            bold: true
            outcome:
              text:
                ru: Это вагон. Вы пережидаете бурю на мягкой полке.
                en: It is a railway carriage. You sit out the storm in first class.
              gain: { wood: 2, scrap: 1 }
            failure:
              text:
                ru: Это был куст.
                en: It was a bush.
              lose: { water: 1 }
              states: { fatigue: 1, thirst: 1 }
          - text:
              ru: Вернуться за ребёнком и наглотаться пыли
              en: Go back for the child, and swallow your share of dust
            outcome:
              text:
                ru: Вы находите его ощупью. Он всё это время сидел и ел песок.
                en: You find him by touch. He has been sitting there all along, eating sand.
              states: { thirst: 1, fatigue: 1 }
              reputation: 2
          - text:
              ru: Пройти сквозь неё
              en: Walk through it
            fate: true
            outcome:
              text:
                ru: В середине тихо, и в пыли, как в зеркале, отражается вся округа.
                en: It is quiet in the middle, and the whole country hangs mirrored in the dust.
              gain: { glass: 2 }
              reveal: 3
          - text:
              ru: Лечь лицом вниз и перетерпеть жажду
              en: Lie on your face, and bear the thirst
            outcome:
              text:
                ru: Песок скрипит на зубах ещё два дня.
                en: You are chewing grit for two days.
              states: { thirst: 1 }

  pilgrims:
    title:
      ru: Идущие обратно
      en: The Ones Going Back
    trigger: leg
    when: { terrain: [ road ] }
    scenes:
      start:
        text:
          ru: "Навстречу бредут люди в сером. «Мы были в конце дороги. Там ничего нет, поворачивайте». Последний, проходя, шепчет: «Мы не дошли. Старший испугался». У старшего полная сума хлеба и карта, у шептуна — ничего."
          en: People in grey come trudging the other way. “We have been to the end of the road. There is nothing there. Turn back.” The last in line whispers as he passes, “We never got there. The elder lost his nerve.” The elder has a bag full of bread, and a map. The whisperer has nothing.
        possibilities:
          - text:
              ru: Сказать это вслух
              en: Say it out loud
            chance: 4
            bold: true
            outcome:
              text:
                ru: "Старший садится в пыль. Потом отдаёт вам бурдюк и карту: «Дойдите хоть вы»."
                en: The elder sits down in the dust. After a while he gives you his waterskin and his map. “You go, then.”
              gain: { waterskin: 1 }
              reveal: 3
              reputation: 1
              set: [ grey-errand ]
              promise:
                ru: с конца дороги можно будет послать им весть
                en: you can send them word from the end of the road
            failure:
              text:
                ru: Они шли два года, и правда им ни к чему. Первый камень бросает тот, кто шептал.
                en: They have walked for two years and have no use for the truth. The whisperer throws the first stone.
              states: { wounds: 2 }
          - text:
              ru: "Громко подтвердить, что там ничего нет: старший заплатит"
              en: Declare that there is indeed nothing there, which the elder will pay for
            outcome:
              text:
                ru: Двое молодых, уже отставших было, опускают головы и догоняют своих. Шептун плюёт вам под ноги.
                en: Two young ones who had begun to hang back drop their heads and catch up. The whisperer spits at your feet.
              gain: { flatbread: 4 }
              reputation: -2
              set: [ grey-lie ]
              promise:
                ru: в конце дороги эта ложь вспомнится
                en: the lie will come back to you at the end of the road
          - text:
              ru: Собрать шептуну еды, чтобы не зависел от старшего, и пообещать дойти за него
              en: Give the whisperer food, to free him of the elder, and promise to get there for him
            needs: { food: 2 }
            outcome:
              text:
                ru: "Он отрывает от подола серый лоскут: «Привяжите там к чему-нибудь». И перечисляет, где они брали воду."
                en: He tears a grey strip from his hem. “Tie it to something there.” Then he lists the places where they found water.
              reveal: 3
              set: [ grey-errand ]
              promise:
                ru: с конца дороги можно будет послать им весть
                en: you can send them word from the end of the road
              food: 4
              reputation: 2
          - text:
              ru: Напомнить старшему, зачем он вышел, и взяться идти впереди
              en: Remind the elder why he set out, and undertake to go ahead
            fate: true
            outcome:
              text:
                ru: Серая вереница медленно разворачивается. Вас снаряжают идти впереди.
                en: Slowly the grey line turns about. They fit you out to go ahead.
              gain: { water: 3, flatbread: 4 }
              reveal: 3
              set: [ grey-errand ]
              promise:
                ru: с конца дороги можно будет послать им весть
                en: you can send them word from the end of the road
          - text:
              ru: Поблагодарить за совет
              en: Thank them for the advice
            outcome:
              text:
                ru: Старший с облегчением благословляет вас. Хлеба при этом не даёт.
                en: The elder, much relieved, gives you his blessing. It does not come with bread.

  carrion:
    title:
      ru: Свежая туша
      en: A Fresh Kill
    trigger: leg
    when: { terrain: [ plain, road ] }
    repeats: true
    scenes:
      start:
        text:
          ru: В траве лежит задранная антилопа, ещё тёплая. Хозяина не видно. Вороны сидят поодаль и почему-то не подлетают. За бугром дымит чей-то голодный хутор.
          en: An antelope lies in the grass, torn open and still warm. There is no sign of the owner. The crows are keeping their distance, for some reason. Over the rise is the smoke of some hungry farm.
        possibilities:
          - text:
              ru: Сесть поодаль и ждать, как тогда у родника
              en: Sit down a little way off and wait, as you did at the spring
            needs: { flags: [ kept-truce ] }
            outcome:
              text:
                ru: Приходит тот самый волк. Он ест, потом подвигается.
                en: It is the same wolf. It eats, and then it shifts along.
              gain: { meat: 3 }
          - text:
              ru: Разделать целиком
              en: Butcher the whole thing
            chance: 4
            bold: true
            outcome:
              text:
                ru: Вы управляетесь, ни разу не разогнувшись. Никто не пришёл.
                en: You do it all without once looking up. Nobody comes.
              gain: { meat: 4, hide: 1, bone: 1 }
            failure:
              text:
                ru: Хозяева отходили попить.
                en: The owners had only gone for a drink.
              battle: [ dog, dog ]
              victory:
                text:
                  ru: Теперь туша ваша по всем здешним законам.
                  en: By local law it is now yours.
                gain: { meat: 3, bone: 1 }
          - text:
              ru: Сбегать за хуторскими и разделить на всех
              en: Run for the farm people, and share it all round
            action: heavy
            outcome:
              text:
                ru: К десятерым хозяин не выходит. Ваша доля невелика, зато на хуторе вас запомнят.
                en: The owner does not care to meet ten of you. Your share is small, but the farm will remember.
              gain: { meat: 2 }
              reputation: 1
          - text:
              ru: Дождаться хозяина и договориться
              en: Wait for the owner and come to terms
            fate: true
            chance: 3
            outcome:
              text:
                ru: Старая рысь беззуба. Вы режете ей печёнку, а остальное она уступает.
                en: The old lynx has no teeth. You cut up the liver for her, and she lets you have the rest.
              gain: { meat: 4, hide: 2, fat: 1 }
            failure:
              text:
                ru: Хозяев оказывается пятеро. Вам оставляют то, что не доели.
                en: There turn out to be five owners. You get what they cannot finish.
              gain: { meat: 2, bone: 2 }
          - text:
              ru: Отхватить кусок и уйти
              en: Hack off a piece and go
            outcome:
              text:
                ru: Сзади в траве кто-то встаёт. Вы не оглядываетесь.
                en: Something stands up in the grass behind you. You do not look round.
              gain: { meat: 1 }

  iron-field:
    title:
      ru: Железное поле
      en: The Iron Field
    trigger: leg
    when: { terrain: [ plain ] }
    scenes:
      start:
        text:
          ru: На поле растёт настоящая пшеница, и никто её не жнёт. На меже табличка с черепом. Кое-где среди колосьев видны круглые ямы. Хуторские смотрят на этот хлеб с межи который год.
          en: Real wheat is growing here, and nobody has reaped it. There is a skull on a signboard at the edge. Here and there among the stalks are round holes. The farm people have been looking at this bread from the edge for years.
        possibilities:
          - text:
              ru: Войти в поле
              en: Walk in
            chance: 3
            bold: true
            outcome:
              text:
                ru: Вы ступаете по заячьему следу и рвёте колосья с обеих сторон.
                en: You step where a hare has stepped, and strip the ears on both sides.
              gain: { seeds: 3 }
              set: [ walked-mines, bold-rumour ]
              promise:
                ru: о вашем подвиге заговорят
                en: your exploit will be talked of
              next: deeper
            failure:
              text:
                ru: Щелчок. Вас выносит обратно на межу.
                en: A click. You are returned to the edge of the field.
              gain: { scrap: 1 }
              states: { wounds: 3 }
          - text:
              ru: Ползком прощупать тропу и отметить её вешками
              en: Probe out a path on your belly, and mark it with stakes
            spend: { wood: 1 }
            action: heavy
            outcome:
              text:
                ru: Двадцать шагов за полдня. Зато по ним теперь можно ходить всем.
                en: Twenty paces in half a day. But now anyone can walk them.
              gain: { seeds: 3 }
              reputation: 2
              set: [ marked-field ]
              promise:
                ru: если встретите коробейницу, она отблагодарит за тропу
                en: if you meet the pedlar, she will thank you for the path
          - text:
              ru: Вспомнить, как лежат такие поля
              en: Remember how such fields were laid
            fate: true
            chance: 2
            outcome:
              text:
                ru: В шахматном порядке, через три шага. Вы проходите поле, как танец.
                en: Staggered, three paces apart. You go through it like a dance.
              gain: { seeds: 7, scrap: 2 }
              set: [ walked-mines, bold-rumour ]
              promise:
                ru: о вашем подвиге заговорят
                en: your exploit will be talked of
            failure:
              text:
                ru: Вы помните всё, кроме последнего ряда.
                en: You remember all but the last row.
              gain: { seeds: 5 }
              states: { wounds: 1 }
          - text:
              ru: Собрать, что осыпалось на межу
              en: Glean what has fallen outside
            outcome:
              text:
                ru: Горсть. Поле шумит вам вслед.
                en: One handful. The field hisses after you.
              gain: { seeds: 1 }
      deeper:
        text:
          ru: Заячий след кончается. В десяти шагах лежит тот, кто шёл до вас, а при нём целёхонький самострел.
          en: The hare’s trail stops. Ten paces on lies whoever came before you, and beside him a crossbow without a scratch on it.
        possibilities:
          - text:
              ru: Сделать десять шагов
              en: Take the ten paces
            chance: 4
            bold: true
            outcome:
              text:
                ru: И десять обратно, след в след.
                en: And ten back, in the same prints.
              gain: { crossbow: 1 }
            failure:
              text:
                ru: Вы успеваете сделать шесть.
                en: You manage six.
              states: { wounds: 3 }
          - text:
              ru: Подтянуть самострел петлёй
              en: Fish for the crossbow with a noose
            spend: { fibre: 2 }
            chance: 5
            outcome:
              text:
                ru: Он едет к вам по колосьям, и вы не дышите все десять шагов.
                en: It comes to you through the stalks, and you do not breathe for all ten paces.
              gain: { crossbow: 1 }
            failure:
              text:
                ru: На полпути он что-то задевает. Вам достаётся спусковой крючок.
                en: Halfway over, it touches something. You get the trigger.
              gain: { scrap: 1 }
          - text:
              ru: Вернуться
              en: Go back
            outcome:
              text:
                ru: На меже у вас подкашиваются ноги.
                en: At the edge of the field your knees give.
