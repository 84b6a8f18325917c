# yaml-language-server: $schema=../../wastes.schema.json
# Met by those who stay in one Place, by day and by night.

stories:
  cloudburst:
    title:
      ru: Туча
      en: A Cloud
    trigger: day
    repeats: true
    scenes:
      start:
        text:
          ru: Первая за много дней туча идёт прямо на вас. Лить будет недолго. Можно успеть подставить посуду, а можно — укрыть дрова.
          en: The first cloud in many days is heading straight for you. It will not last. There is time to put out pots, or to cover the wood.
        possibilities:
          - text:
              ru: Ловить воду во всё, что есть
              en: Catch water in everything you own
            bold: true
            outcome:
              text:
                ru: Воды вдоволь. Дрова уплывают в овраг.
                en: There is water to spare. The firewood sails off down the gully.
              gain: { water: 4 }
              lose: { wood: 2 }
              states: { cold: 1 }
          - text:
              ru: Дрова и так под навесом
              en: The wood is under a roof already
            needs: { structures: [ woodshed ] }
            outcome:
              text:
                ru: Приятно, когда что-то сделано заранее.
                en: It is pleasant to have done something in time.
              gain: { water: 4 }
          - text:
              ru: Встать там, где туча задержится
              en: Stand where the cloud will linger
            fate: true
            outcome:
              text:
                ru: Льёт ровно над вашими горшками. К вечеру вокруг них зелено.
                en: It rains precisely on your pots. By evening the ground round them is green.
              gain: { water: 6, berries: 3 }
          - text:
              ru: Укрыть дрова
              en: Cover the wood
            outcome:
              text:
                ru: Вы лежите на дровах с открытым ртом.
                en: You lie on top of it with your mouth open.
              states: { thirst: -1 }

  herd:
    title:
      ru: Стадо
      en: The Herd
    trigger: day
    when: { terrain: [ plain, road, slopes ], fromDay: 4 }
    repeats: true
    scenes:
      start:
        text:
          ru: "Земля дрожит: мимо идут крутороги, сотни. В хвосте ковыляет отставший ягнёнок, а вожак уже косится на вас."
          en: The ground shakes. Rams are going by in their hundreds. A lamb is limping at the tail, and the leader already has an eye on you.
        possibilities:
          - text:
              ru: Выйти на вожака
              en: Take on the leader
            bold: true
            outcome:
              text:
                ru: Он охотно выходит навстречу.
                en: He is only too glad.
              battle: [ ram ]
              victory:
                text:
                  ru: Стадо обтекает вас с двух сторон.
                  en: The herd parts and flows round you.
                gain: { hide: 1, fat: 1 }
          - text:
              ru: Догнать ягнёнка
              en: Run down the lamb
            action: simple
            chance: 3
            outcome:
              text:
                ru: Мать оборачивается один раз.
                en: The ewe looks back once.
              gain: { meat: 2, hide: 1 }
            failure:
              text:
                ru: Хромал он, выходит, для вида.
                en: The limp, it seems, was for show.
              states: { thirst: 1 }
          - text:
              ru: Свернуть стадо к обрыву одним криком
              en: Turn the herd at the bluff with one shout
            fate: true
            chance: 3
            outcome:
              text:
                ru: Сворачивают все, кроме двух.
                en: All but two make the turn.
              gain: { meat: 5, hide: 3, bone: 2 }
            failure:
              text:
                ru: Стадо поворачивает, но не всё. Одного вы добываете, другой проходит по вам.
                en: The herd turns, though not all of it. You get one ram, and another gets you.
              gain: { meat: 3, hide: 1 }
              states: { wounds: 1 }
          - text:
              ru: Обобрать шерсть с колючек
              en: Pick the wool off the thorns
            outcome:
              text:
                ru: Тоже добыча, и никто не бодается.
                en: It is a catch of sorts, and it does not butt.
              gain: { fibre: 2 }

  one-place:
    title:
      ru: Место на одного
      en: Room for One
    trigger: day
    when: { shelter: true, fromDay: 8 }
    weight: 20
    scenes:
      start:
        text:
          ru: "Пришли двое: крепкий колодезник и его отец, который не встаёт с волокуши. «Возьмите сына, — говорит старик. — Меня он отвезёт подальше и вернётся». Сын смотрит в землю."
          en: "Two men have come: a sturdy well-digger, and his father, who cannot get off the sledge. “Take my boy,” says the old man. “He’ll haul me off somewhere and come back.” The son looks at the ground."
        possibilities:
          - text:
              ru: Принять обоих
              en: Take them both
            spend: { roots: 3, water: 2 }
            outcome:
              text:
                ru: Старик умирает в тепле, сытым, договорив. Ефим этого не забудет.
                en: The old man dies warm and fed, having said all he had to. Ephraim will not forget it.
              settler: yefim
              gain: { sledge: 1, spade: 1 }
              grantFate: true
              reputation: 1
          - text:
              ru: Принять сына
              en: Take the son
            outcome:
              text:
                ru: Ефим возвращается затемно с пустой волокушей. Об этом дне он не говорит никогда.
                en: Ephraim is back after dark with the sledge empty. He never speaks of that day.
              settler: yefim
              gain: { sledge: 1 }
              reputation: -1
          - text:
              ru: Поставить старика на ноги
              en: Get the old man on his feet
            fate: true
            action: simple
            outcome:
              text:
                ru: Один хруст в пояснице. Старик тут же уходит свататься на торг, оставив вам сына и инструмент.
                en: One crack of the spine. He sets off at once to find a wife, leaving you his son and his tools.
              settler: yefim
              gain: { sledge: 1, spade: 1, stone: 3 }
          - text:
              ru: Сказать, чтобы не расставались
              en: Tell them to stay together
            outcome:
              text:
                ru: Сын впервые поднимает глаза и берётся за лямку. Старик ругает вас до самого горизонта.
                en: The son looks up for the first time, and takes the strap. The old man curses you all the way to the horizon.

  silent-guest:
    title:
      ru: Тот, кто чинит крышу
      en: The Man on the Roof
    trigger: day
    when: { shelter: true, structures: [ hut ] }
    weight: 25
    scenes:
      start:
        text:
          ru: Утром на вашей крыше сидит незнакомец и чинит её. На вопросы не отвечает. На щеке у него клеймо, какое ставят убийцам.
          en: This morning a stranger is sitting on your roof, mending it. He does not answer questions. On his cheek is the brand they give murderers.
        possibilities:
          - text:
              ru: Подать ему наверх миску
              en: Pass a bowl up to him
            bold: true
            needs: { minReputation: -1 }
            outcome:
              text:
                ru: Он ест, отвернувшись. За что клеймо, вы не узнаете никогда. Крыша больше не течёт.
                en: He turns away to eat. You will never learn about the brand. The roof has stopped leaking.
              settler: klim
              lose: { roots: 1 }
          - text:
              ru: Разглядеть, что клеймо нарисовано
              en: See that the brand is drawn on
            fate: true
            outcome:
              text:
                ru: С ним не трогают на дорогах. Клим смущённо умывается.
                en: It keeps people off him on the road. Clem washes his face, embarrassed.
              settler: klim
              gain: { club: 1, wood: 3 }
          - text:
              ru: Попросить его уйти
              en: Ask him to leave
            outcome:
              text:
                ru: Он сперва заканчивает. Лишние жерди складывает у двери.
                en: He finishes first, and stacks the spare poles by the door.
              gain: { wood: 2 }

  short-count:
    title:
      ru: Недостача
      en: The Count Is Short
    trigger: day
    when: { settlers: 1, shelter: true, fromDay: 12 }
    weight: 14
    scenes:
      start:
        text:
          ru: В запасе не хватает еды. След ведёт к лежанке вашего поселенца, а от неё — в овраг, где прячется чья-то хворая мать.
          en: Food is missing from the store. The trail leads to your settler’s bed, and from there to the gully, where somebody’s sick mother is hiding.
        possibilities:
          - text:
              ru: Отнести в овраг лекарство
              en: Take medicine down to the gully
            spend: { medicine: 1 }
            outcome:
              text:
                ru: Старуха поправляется и уходит, научив вас ловить росу.
                en: The old woman mends and moves on, having taught you how to net the dew.
              gain: { herbs: 3, seeds: 2 }
              recipe: dew-net
              reputation: 1
          - text:
              ru: Вернуть всё и завести счёт
              en: Take it back and start keeping a tally
            outcome:
              text:
                ru: Еда больше не пропадает. Разговоры у костра — пропадают.
                en: No more food goes missing. The talk round the fire does.
              states: { fatigue: 1 }
          - text:
              ru: Найти старухе дело по силам
              en: Find the old woman work she can do
            fate: true
            outcome:
              text:
                ru: Лёжа она плетёт быстрее, чем вы стоя.
                en: She plaits faster lying down than you do standing up.
              gain: { basket: 1, rope: 2, bandage: 2 }
          - text:
              ru: Сделать вид, что обсчитались
              en: Pretend you miscounted
            outcome:
              text:
                ru: Назавтра кто-то встаёт до света и делает вашу работу.
                en: Next day somebody gets up before dawn and does your chores.
              lose: { roots: 2, dried-meat: 2 }
              states: { fatigue: -1 }

  locusts:
    title:
      ru: Саранча
      en: Locusts
    trigger: day
    when: { structures: [ garden ] }
    repeats: true
    grim: true
    scenes:
      start:
        text:
          ru: С юга идёт трескучее облако, прямо на грядки. Каждая тварь с палец величиной и, между прочим, жирная.
          en: A crackling cloud is coming up from the south, straight for the garden. Each one is as long as a finger and, come to that, quite plump.
        possibilities:
          - text:
              ru: Развести дымокур
              en: Raise a smoke
            spend: { damp-wood: 2 }
            outcome:
              text:
                ru: Облако кашляет и сворачивает к соседям.
                en: The cloud coughs, and goes to see the neighbours.
              gain: { roots: 1 }
          - text:
              ru: Отбиваться и набивать мешки
              en: Beat them off, and bag them
            action: heavy
            outcome:
              text:
                ru: Если не приглядываться, это мясо.
                en: It is meat, if you do not look closely.
              gain: { dried-meat: 4 }
          - text:
              ru: Накликать скворцов
              en: Whistle up the starlings
            fate: true
            action: simple
            outcome:
              text:
                ru: Вторая туча съедает первую.
                en: A second cloud eats the first.
              gain: { dried-meat: 4, seeds: 3 }
          - text:
              ru: Переждать
              en: Sit it out
            outcome:
              text:
                ru: Они съедают всё, что лежало сверху, и принимаются за дверь.
                en: They eat everything that was lying out, and make a start on the door.
              lose: { roots: 4, seeds: 2, fibre: 2 }

  tinker:
    title:
      ru: Точильщик
      en: The Knife-Grinder
    trigger: day
    when: { fromDay: 5 }
    scenes:
      start:
        text:
          ru: "Бродячий точильщик оглядывает ваше хозяйство с жалостью. «Оставьте мне нож на часок, верну тесаком. Только не подглядывать: секрет»."
          en: A travelling grinder looks over your belongings with pity. “Leave me your knife for an hour and you’ll have a cleaver back. No peeping, though. Trade secret.”
        possibilities:
          - text:
              ru: Отдать нож и отвернуться
              en: Hand it over and turn your back
            spend: { knife: 1 }
            chance: 3
            bold: true
            outcome:
              text:
                ru: Через час он вручает вам тесак. «Первый раз поверили», — говорит он растроганно.
                en: An hour later he presents you with a cleaver. “Nobody’s ever trusted me before,” he says, much moved.
              gain: { cleaver: 1 }
            failure:
              text:
                ru: Вы честно ждёте два часа. На его месте лежит ржавая скоба.
                en: You give him two hours, to be fair. There is a rusty hinge where he was sitting.
              gain: { scrap: 1 }
          - text:
              ru: Накормить и расспросить
              en: Feed him and get him talking
            spend: { dried-meat: 2 }
            outcome:
              text:
                ru: За едой он выбалтывает, как сделать самострел.
                en: Over the meal he lets slip how to make a crossbow.
              recipe: crossbow
          - text:
              ru: Подглядеть так, чтобы он не заметил
              en: Peep without being caught
            fate: true
            chance: 3
            outcome:
              text:
                ru: Секрет в том, что тесаки у него с собой. Пристыженный, он открывает настоящий.
                en: The secret is that he brings the cleavers with him. Ashamed, he tells you a real one.
              gain: { cleaver: 1 }
              recipe: pike
            failure:
              text:
                ru: Секрет вы разглядели. Точильщик разглядел вас и теперь рассказывает об этом на каждой стоянке.
                en: You see the secret. The grinder sees you, and tells of it at every camp.
              recipe: pike
              reputation: -1
          - text:
              ru: Оставить нож при себе
              en: Keep your knife
            outcome:
              text:
                ru: «Вот потому и живём так», — говорит он.
                en: “And that’s why the world’s how it is,” he says.

  balloon:
    title:
      ru: Шар
      en: The Balloon
    trigger: day
    when: { fromDay: 6 }
    scenes:
      start:
        text:
          ru: Низко над землёй плывёт латаный воздушный шар. За ним волочится канат. «Держите! — кричат из корзины. — Третий день не могу сесть!»
          en: A patched balloon is drifting by, very low, trailing a rope. “Grab hold!” somebody calls from the basket. “I’ve been trying to land for three days!”
        possibilities:
          - text:
              ru: Повиснуть на канате
              en: Hang on to the rope
            chance: 4
            bold: true
            outcome:
              text:
                ru: Сперва вас поднимает, и вы видите всё. Потом шар садится, и счастливый воздухоплаватель дарит вам трубу.
                en: First it lifts you, and you see everything. Then it settles, and the happy aeronaut gives you his spyglass.
              reveal: 4
              gain: { spyglass: 1 }
            failure:
              text:
                ru: Вид прекрасный. Канат рвётся.
                en: The view is splendid. The rope breaks.
              reveal: 3
              states: { wounds: 2 }
              gain: { rope: 1 }
          - text:
              ru: Привязать к канату воду
              en: Tie some water to the rope
            spend: { water: 1 }
            outcome:
              text:
                ru: Вниз летят благодарности, набросок карты и балласт. Балласт оказывается солью.
                en: Down come his thanks, a sketch map and some ballast. The ballast is salt.
              reveal: 2
              gain: { salt: 2 }
          - text:
              ru: Крикнуть, за какую верёвочку дёрнуть
              en: Shout up which string to pull
            fate: true
            outcome:
              text:
                ru: «Ах, вот она зачем!» Больше он не полетит, так что забирайте что хотите.
                en: “So that’s what it’s for!” He is never going up again, so take what you like.
              reveal: 4
              gain: { spyglass: 1, quilt: 1, rope: 1 }
          - text:
              ru: Помахать
              en: Wave
            outcome:
              text:
                ru: Вам машут в ответ, хотя и не всеми пальцами.
                en: He waves back, though not with all his fingers.

  pale-caps:
    title:
      ru: Грибы
      en: Mushrooms
    trigger: day
    when: { atLeast: { hunger: 2 } }
    weight: 50
    repeats: true
    scenes:
      start:
        text:
          ru: Живот прилип к спине, а под корягой растут грибы. Крепкие, белые. То ли те самые, то ли те, что очень на них похожи.
          en: Your belly is touching your spine, and here are mushrooms under a log, firm and white. They are either the good kind or the kind that looks just like it.
        possibilities:
          - text:
              ru: Съесть все
              en: Eat the lot
            chance: 3
            bold: true
            outcome:
              text:
                ru: Те самые.
                en: The good kind.
              states: { hunger: -3 }
            failure:
              text:
                ru: Очень похожие.
                en: Just like it.
              states: { hunger: -1, disease: 2 }
          - text:
              ru: Подсмотреть, какие берёт белка
              en: Watch which ones the squirrel takes
            fate: true
            outcome:
              text:
                ru: А заодно — куда она их носит.
                en: And, while you are at it, where she takes them.
              states: { hunger: -3 }
              gain: { roots: 3, seeds: 1 }
          - text:
              ru: Съесть личинок из коряги
              en: Eat the grubs in the log instead
            outcome:
              text:
                ru: Эти, по крайней мере, ни на что не похожи.
                en: These, at least, are like nothing else.
              states: { hunger: -1 }
              diseaseRisk: 1

  fireside-guest:
    title:
      ru: Гость у огня
      en: A Guest at the Fire
    trigger: night
    when: { fire: true }
    weight: 14
    scenes:
      start:
        text:
          ru: К костру подсаживается человек и протягивает руки прямо в пламя. «Не обращайте внимания. Я давно не могу согреться». Тени у него нет.
          en: A man sits down at your fire and puts his hands right into it. “Don’t mind me. I haven’t been able to get warm for a long time.” He casts no shadow.
        possibilities:
          - text:
              ru: Подбросить для него дров
              en: Build the fire up for him
            spend: { wood: 2 }
            outcome:
              text:
                ru: "Под утро он говорит: «Ну вот», — и его нет. На земле лежит компас, который ему не помог."
                en: Towards dawn he says, “There,” and is gone. On the ground lies the compass that did not save him.
              reveal: 2
              gain: { compass: 1 }
          - text:
              ru: Взять его руки в свои
              en: Take his hands in yours
            bold: true
            outcome:
              text:
                ru: Холод доходит до сердца. «Спасибо. Замолвлю за вас словечко».
                en: The cold goes all the way in. “Thank you. I’ll put in a word for you.”
              states: { cold: 2 }
              grantFate: true
              reputation: 1
          - text:
              ru: Сказать ему, что уже можно идти
              en: Tell him he can go now
            fate: true
            outcome:
              text:
                ru: «Правда?» Меха оседают на землю пустыми.
                en: “Can I?” His furs settle to the ground, empty.
              gain: { furs: 1, compass: 1 }
              reveal: 2
          - text:
              ru: Притвориться, что спите
              en: Pretend to be asleep
            outcome:
              text:
                ru: Он деликатно вздыхает до рассвета.
                en: He sighs tactfully until dawn.
              states: { fatigue: 1 }

  calling:
    title:
      ru: Зовут
      en: Someone Calling
    trigger: night
    when: { fromDay: 6 }
    grim: true
    scenes:
      start:
        text:
          ru: Из темноты вас зовёт по имени мать. Голос тот самый. Она говорит, что подвернула ногу, тут, совсем рядом.
          en: Your mother is calling your name from the dark. It is her voice exactly. She says she has turned her ankle, just over here.
        possibilities:
          - text:
              ru: Бросить на голос факел
              en: Throw a torch towards the voice
            spend: { torch: 1 }
            outcome:
              text:
                ru: Что-то длинное отдёргивается. Утром вы находите его лёжку и вещи тех, кто вышел.
                en: Something long snatches itself away. In the morning you find its lair, and the things of those who went.
              gain: { bone: 2, knife: 1 }
          - text:
              ru: Выйти
              en: Go to her
            bold: true
            outcome:
              text:
                ru: Вы знали. И всё-таки.
                en: You knew. And still.
              battle: [ mimic ]
              victory:
                text:
                  ru: Умирая, окликун спрашивает, не голодно ли вам.
                  en: As it dies, the caller asks if you are eating properly.
                gain: { knife: 1, salt: 2 }
          - text:
              ru: Попросить спеть колыбельную
              en: Ask for the lullaby
            fate: true
            outcome:
              text:
                ru: Он поёт, увлекается и забывает, зачем пришёл. Так вы не спали с детства.
                en: It sings, gets carried away, and forgets what it came for. You have not slept like this since you were small.
              states: { fatigue: -4, wounds: -1 }
          - text:
              ru: Зажать уши
              en: Cover your ears
            outcome:
              text:
                ru: К утру она перестаёт звать и только плачет.
                en: Towards morning she stops calling and only cries.
              states: { fatigue: 1 }

  falling-star:
    title:
      ru: Упала звезда
      en: A Star Comes Down
    trigger: night
    repeats: true
    scenes:
      start:
        text:
          ru: Что-то с воем чертит небо и падает за ближним холмом. Там разгорается зарево. К утру туда сбежится вся округа.
          en: Something howls across the sky and comes down behind the nearest hill. A glow starts up. By morning the whole country will be there.
        possibilities:
          - text:
              ru: Бежать туда сейчас
              en: Run there now
            chance: 3
            bold: true
            outcome:
              text:
                ru: У звезды крылья из синего стекла и номер на боку.
                en: The star has wings of blue glass, and a number on its side.
              gain: { scrap: 2, wire: 2, glass: 2 }
              states: { fatigue: 1 }
            failure:
              text:
                ru: Звёзды, оказывается, горячие.
                en: Stars, it turns out, are hot.
              states: { fatigue: 1, wounds: 2 }
              gain: { scrap: 1 }
          - text:
              ru: Загадать желание
              en: Make a wish
            fate: true
            outcome:
              text:
                ru: Кусочек откалывается и падает к вашим ногам. Он тёплый и светится.
                en: A piece breaks off and lands at your feet. It is warm, and it shines.
              gain: { sun-jar: 1, wire: 2 }
          - text:
              ru: Сходить утром
              en: Go in the morning
            outcome:
              text:
                ru: Вам достаются яма и обрывок проволоки.
                en: What is left is a hole and a bit of wire.
              gain: { wire: 1 }

  far-fire:
    title:
      ru: Чужой костёр
      en: Somebody Else’s Fire
    trigger: night
    when: { fire: false, fromDay: 4 }
    repeats: true
    weight: 14
    scenes:
      start:
        text:
          ru: У вас темно и зябко, а в полуверсте горит костёр. Оттуда пахнет жареным. Смеются там как-то нехорошо, но, может, просто простужены.
          en: It is dark and raw where you are, and half a mile off there is a fire and a smell of roasting. The laughter sounds unpleasant, but they may just have colds.
        possibilities:
          - text:
              ru: Выйти на свет с пустыми руками
              en: Walk into the light with open hands
            chance: 3
            bold: true
            outcome:
              text:
                ru: Простужены. Вам дают ребро и место с подветренной стороны.
                en: Colds. You are given a rib and a place out of the wind.
              states: { cold: -2, hunger: -1 }
              reveal: 2
            failure:
              text:
                ru: Не простужены.
                en: Not colds.
              battle: [ raider ]
          - text:
              ru: Подползти и стащить дров
              en: Crawl up and steal some wood
            chance: 4
            bold: true
            outcome:
              text:
                ru: Вы уползаете, прихватив и головню.
                en: You crawl off with a brand as well.
              gain: { wood: 2, torch: 1 }
              reputation: -1
            failure:
              text:
                ru: В темноту наугад швыряют камнем. Удачно.
                en: Somebody throws a stone into the dark at random, and is lucky.
              states: { wounds: 2 }
          - text:
              ru: Оказаться там долгожданным гостем
              en: Be the guest they were expecting
            fate: true
            outcome:
              text:
                ru: За кого вас приняли, вы так и не узнаёте. Вас качают на руках.
                en: You never do learn who they take you for. You are carried shoulder-high.
              states: { cold: -4, hunger: -3 }
              gain: { wood: 2, dried-meat: 3 }
              reputation: -1
          - text:
              ru: Остаться в темноте
              en: Stay in the dark
            outcome:
              text:
                ru: Вы засыпаете, глядя на чужой огонь.
                en: You fall asleep watching their fire.

  grass-fire:
    title:
      ru: Пал
      en: Grass Fire
    trigger: night
    when: { shelter: true, fromDay: 7 }
    grim: true
    scenes:
      start:
        text:
          ru: Степь горит. Огонь идёт низкой красной строчкой, и перед ним бежит всё живое. До Пристанища ему с полчаса.
          en: The grass is burning. The fire comes on in a low red seam, with everything alive running ahead of it. It is half an hour from the Shelter.
        possibilities:
          - text:
              ru: Окопаться
              en: Dig a break
            needs: { items: { spade: 1 } }
            outcome:
              text:
                ru: Огонь обходит канаву. Утром вы собираете по ней готовый завтрак.
                en: The fire goes round. In the morning you collect breakfast from the ditch, ready cooked.
              states: { fatigue: 1 }
              gain: { meat: 2 }
          - text:
              ru: Пустить встречный огонь
              en: Set a fire to meet it
            chance: 3
            bold: true
            outcome:
              text:
                ru: Два огня сходятся, встают на дыбы и гаснут.
                en: The two fires meet, rear up and die.
              gain: { meat: 2, wood: 1 }
            failure:
              text:
                ru: Ветер меняется.
                en: The wind changes.
              states: { wounds: 2 }
              lose: { wood: 4, fibre: 4 }
          - text:
              ru: Дождаться ливня
              en: Wait for the downpour
            fate: true
            outcome:
              text:
                ru: Он начинается, когда до огня остаётся три шага.
                en: It comes with three paces to spare.
              gain: { water: 4, meat: 2 }
          - text:
              ru: Вынести еду и отойти к воде
              en: Carry out the food and stand clear
            outcome:
              text:
                ru: Стены уцелели. Поленница горела очень красиво.
                en: The walls survive. The woodpile burns beautifully.
              lose: { wood: 3, damp-wood: 3, fibre: 3 }

  sawbones:
    title:
      ru: Костоправ
      en: The Bonesetter
    trigger: day
    when: { atLeast: { wounds: 2 } }
    weight: 50
    scenes:
      start:
        text:
          ru: Прохожий косится на вашу повязку. «Загноится. Могу прижечь и зашить. Я вообще-то по лошадям, но разница небольшая». Руки у него дрожат.
          en: A passer-by eyes your dressing. “That’ll turn. I could burn it and stitch it. Horses are more my line, but there’s not much in it.” His hands are shaking.
        possibilities:
          - text:
              ru: Сначала накормить его
              en: Feed him first
            spend: { dried-meat: 2 }
            outcome:
              text:
                ru: Дрожали они от голода. Шов выходит как на седле.
                en: It was hunger. The seam would do credit to a saddle.
              states: { wounds: -2 }
          - text:
              ru: Закусить ремень
              en: Bite on your belt
            chance: 3
            bold: true
            outcome:
              text:
                ru: «Тпру, милая, тпру», — приговаривает он. Помогает.
                en: “Whoa, girl, whoa,” he keeps saying. It helps.
              states: { wounds: -2, fatigue: 1 }
            failure:
              text:
                ru: Разница всё-таки есть.
                en: There is something in it after all.
              states: { fatigue: 1 }
              diseaseRisk: 3
          - text:
              ru: Вспомнить его имя с таблички на клинике
              en: Remember his name from a brass plate
            fate: true
            outcome:
              text:
                ru: «Профессор», — говорите вы, и руки перестают дрожать.
                en: “Professor,” you say, and the shaking stops.
              states: { wounds: -4 }
              gain: { bandage: 2 }
          - text:
              ru: Попросить только совета
              en: Ask only for advice
            outcome:
              text:
                ru: «Покой и овёс». Вместо овса он даёт полыни.
                en: “Rest, and oats.” Having no oats, he gives you wormwood.
              gain: { herbs: 1 }
