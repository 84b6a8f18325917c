# yaml-language-server: $schema=../../wastes.schema.json
# The people who live near a camp, and keep coming back. A sequel follows the Story that sets its flag.

stories:
  downstream:
    title:
      ru: Ниже по ручью
      en: Downstream
    trigger: day
    when: { water: true, fromDay: 4, shelter: true }
    weight: 16
    scenes:
      start:
        text:
          ru: Ниже по ручью поселилась старуха с козой и тремя ульями. «Фёкла, — представляется она. — Ты в моей воде ноги моешь. Или копай мне отдельную канаву, или я тебе буду соседкой. Плохой я тоже умею».
          en: An old woman has settled downstream, with a goat and three hives. “Thekla,” she says. “You wash your feet in my water. Dig me a channel of my own, or I’ll be a neighbour to you. I can do the bad kind too.”
        possibilities:
          - text:
              ru: Копать ей канаву, пока не одобрит
              en: Dig her the channel, until she approves of it
            action: heavy
            outcome:
              text:
                ru: Она идёт следом и показывает, где криво. Вечером на вашем камне лежат соты.
                en: She walks behind you, pointing out where it is crooked. That evening there is honeycomb on your stone.
              states: { fatigue: 1 }
              set: [ thekla-near, thekla-friend ]
              gain: { honey: 2 }
              promise:
                ru: Фёкла станет доброй соседкой, а за помощь она платит
                en: Thekla will be a good neighbour, and she pays for help
          - text:
              ru: Дать дерева на жёлоб
              en: Give her wood for a trough
            spend: { wood: 3 }
            outcome:
              text:
                ru: «Сыровато», — говорит она, что у неё означает спасибо.
                en: “Bit damp,” she says, which is her word for thank you.
              set: [ thekla-near, thekla-friend ]
              gain: { honey: 2 }
              promise:
                ru: Фёкла станет доброй соседкой, а за помощь она платит
                en: Thekla will be a good neighbour, and she pays for help
          - text:
              ru: Перекрыть ручей и брать с неё за воду
              en: Dam the stream, and charge her for water
            outcome:
              text:
                ru: Она платит дровами и смотрит, куда вы их кладёте.
                en: She pays in wood, and watches where you put it.
              gain: { wood: 3 }
              reputation: -2
              set: [ thekla-near, thekla-feud ]
              promise:
                ru: Фёкла станет врагом и напустит козу на припасы
                en: Thekla will be an enemy, and set the goat on your stores
          - text:
              ru: Открыть второй ключ у самой её двери
              en: Open a second spring at her very door
            fate: true
            outcome:
              text:
                ru: Придраться не к чему, и Фёкла целый день сама не своя. Она приносит мёд, запасную лопату и доски от ненужного жёлоба.
                en: There is nothing to find fault with, and Thekla is not herself all day. She brings honey, her spare spade, and the boards of a trough she no longer needs.
              gain: { honey: 3, spade: 1, wood: 2 }
              set: [ thekla-near, thekla-friend ]
              promise:
                ru: Фёкла станет доброй соседкой, а за помощь она платит
                en: Thekla will be a good neighbour, and she pays for help
          - text:
              ru: Мыть ноги где мыли
              en: Go on washing where you always have
            outcome:
              text:
                ru: «Ну-ну», — говорит Фёкла. Коза запоминает дорогу.
                en: “I see,” says Thekla. The goat notes the way.
              reputation: -1
              set: [ thekla-near, thekla-feud ]
              promise:
                ru: Фёкла станет врагом и напустит козу на припасы
                en: Thekla will be an enemy, and set the goat on your stores

  thekla-calls:
    title:
      ru: Фёкла зашла
      en: Thekla Drops In
    trigger: day
    when: { flags: [ thekla-friend ], notFlags: [ thekla-gone, goat-killed ], daysSince: 3, water: true }
    weight: 250
    repeats: true
    scenes:
      start:
        text:
          ru: "Фёкла зашла сказать, что вы неправильно живёте. Заодно козе нечего есть, а пчёлы роятся и злы, как она сама. Платит она честно: за корм дровами, за рой камнем. А кто просто посидит с ней до утра, того она угощает."
          en: "Thekla has dropped in to say that you are living wrong. Also, the goat has nothing to eat, and the bees are swarming, in a temper like her own. She pays fairly: wood for fodder, stone for the swarm. And whoever just sits up with her until morning is well fed for it."
        possibilities:
          - text:
              ru: Прокормить козу
              en: Feed the goat
            needs: { food: 3 }
            outcome:
              text:
                ru: «И вы это едите?» Дрова она отбирает самые сухие.
                en: “And you eat this?” She picks you out her driest wood.
              gain: { wood: 3 }
              food: 6
          - text:
              ru: Лезть за роем, и пусть жалят
              en: Go up after the swarm, and be stung
            outcome:
              text:
                ru: По хуторам она говорит, что соседи у неё бестолковые, но лазают. Выше похвалы от неё не слыхали.
                en: She tells the farms that her neighbour is a fool, but can climb. It is the highest praise she has been known to give.
              gain: { stone: 2, honey: 2 }
              states: { wounds: 1 }
          - text:
              ru: Спросить, как жить правильно, и дослушать
              en: Ask how to live right, and hear her out
            fate: true
            action: simple
            outcome:
              text:
                ru: "Её ещё никто не дослушивал. В самом конце оказывается дельное: как брать воду из тумана."
                en: "Nobody has ever got to the end before. The very last part is useful: how to get water out of mist."
              recipe: dew-net
              gain: { dew-net: 1, honey: 2 }
          - text:
              ru: Слушать её до утра, за мёд
              en: Listen until morning, for honey
            outcome:
              text:
                ru: Она уходит, когда вы перестаёте моргать. Горшок остаётся.
                en: She leaves when you stop blinking. The pot stays.
              states: { fatigue: 2 }
              gain: { honey: 3 }
          - text:
              ru: Сослаться на дела
              en: Plead work
            outcome:
              text:
                ru: «Вижу я твои дела», — говорит она и, уходя, поправляет вам плетень.
                en: “I’ve seen your work,” she says, and straightens your fence on her way out.

  thekla-war:
    title:
      ru: Коза
      en: The Goat
    trigger: day
    when: { flags: [ thekla-feud ], notFlags: [ thekla-gone ], daysSince: 3, water: true }
    weight: 400
    scenes:
      start:
        text:
          ru: Фёклина коза стоит в ваших припасах и ест. Сама Фёкла сидит на бугре и вяжет. «Ой, — говорит она. — Отвязалась. И завтра, боюсь, отвяжется».
          en: Thekla’s goat is standing in your stores, eating. Thekla herself sits on the rise with her knitting. “Oh dear,” she says. “It’s got loose. I’m afraid it will tomorrow, too.”
        possibilities:
          - text:
              ru: Сдаться и выкопать канаву
              en: Surrender, and dig the channel
            action: heavy
            outcome:
              text:
                ru: Коза немедленно привязывается.
                en: The goat at once becomes tied up.
              promise:
                ru: с Фёклой будет мир
                en: there will be peace with Thekla
              clear: [ thekla-feud ]
              set: [ thekla-friend ]
          - text:
              ru: Подарить козе загон
              en: Make the goat a present of a pen
            spend: { wood: 3 }
            outcome:
              text:
                ru: Фёкла трясёт каждую жердь. С подарками она воевать не обучена.
                en: Thekla shakes every rail. She was never taught how to fight presents.
              promise:
                ru: с Фёклой будет мир
                en: there will be peace with Thekla
              clear: [ thekla-feud ]
              set: [ thekla-friend ]
          - text:
              ru: Зарезать козу
              en: Butcher the goat
            needs: { property: iron }
            outcome:
              text:
                ru: Спицы останавливаются. Больше Фёкла не говорит вам ни слова, и это оказывается хуже.
                en: The needles stop. Thekla never says another word to you, which turns out to be worse.
              gain: { meat: 5, hide: 1 }
              reputation: -3
              set: [ goat-killed ]
              promise:
                ru: Фёкла не простит
                en: Thekla will not forgive it
          - text:
              ru: Переманить козу на свою сторону
              en: Win the goat over
            fate: true
            outcome:
              text:
                ru: "Теперь она ест у Фёклы, а доится у вас. Фёкла просит мира: такого противника она уважает."
                en: Now it eats at Thekla’s and is milked at yours. Thekla sues for peace, having met an opponent she can respect.
              states: { hunger: -3 }
              gain: { fat: 2, honey: 5 }
              promise:
                ru: с Фёклой будет мир
                en: there will be peace with Thekla
              clear: [ thekla-feud ]
              set: [ thekla-friend ]
          - text:
              ru: Не уступать, чего бы коза ни съела
              en: Hold out, whatever the goat eats
            outcome:
              text:
                ru: Коза уходит сама, с трудом. Хутора следят за войной и ставят на вас.
                en: The goat leaves by itself, with difficulty. The farms are following the war, and some are backing you.
              food: 7

  no-smoke:
    title:
      ru: Нет дыма
      en: No Smoke
    trigger: day
    when: { flags: [ thekla-near ], daysSince: 11, water: true }
    weight: 400
    scenes:
      start:
        text:
          ru: Над Фёклиной землянкой второй день нет дыма. Она лежит лицом к стене, горячая и непривычно тихая. В углу меха, топор и мёд. Родни у неё нет, а зараза, похоже, есть.
          en: There has been no smoke from Thekla’s dugout for two days. She lies facing the wall, hot and unusually quiet. In the corner are furs, an axe and honey. She has no kin, and what she does have looks catching.
        possibilities:
          - text:
              ru: Дать лекарство и управиться с её хозяйством
              en: Give her medicine, and do her chores
            spend: { medicine: 1 }
            action: heavy
            outcome:
              text:
                ru: «Кто ж так варит», — шепчет она, и вы понимаете, что обойдётся. Топор она велит забрать.
                en: “Call that a brew?” she whispers, and you know that she will do. She orders you to take the axe.
              gain: { axe: 1 }
              promise:
                ru: Фёкла выживет
                en: Thekla will live
              clear: [ thekla-feud ]
              set: [ thekla-friend, thekla-saved ]
          - text:
              ru: Топить печь и сидеть с ней
              en: Keep her stove in, and sit with her
            spend: { wood: 2 }
            bold: true
            outcome:
              text:
                ru: К вечеру она замечает, что вы не так сидите. Домой вас отправляют в её мехах.
                en: By evening she notices that you are sitting wrong. You are sent home in her furs.
              gain: { furs: 1 }
              diseaseRisk: 3
              promise:
                ru: Фёкла выживет
                en: Thekla will live
              clear: [ thekla-feud ]
              set: [ thekla-friend, thekla-saved ]
              reputation: 2
          - text:
              ru: Выменять ей козлёнка взамен той козы
              en: Barter for a kid, in place of that goat
            needs: { flags: [ goat-killed ], food: 6 }
            outcome:
              text:
                ru: Козлёнок жуёт одеяло. «Пошёл вон», — говорит Фёкла и садится. Это первые её слова с того дня.
                en: The kid starts on the blanket. “Get off,” says Thekla, and sits up. They are her first words since that day.
              food: 6
              reputation: 2
              promise:
                ru: Фёкла выживет и простит
                en: Thekla will live, and forgive you
              clear: [ thekla-feud ]
              set: [ thekla-saved ]
          - text:
              ru: Забрать добро, пока не забрали другие
              en: Take her things before somebody else does
            bold: true
            outcome:
              text:
                ru: «Мёд не переверни», — говорит она в стену.
                en: “Don’t tip the honey,” she says to the wall.
              gain: { furs: 1, axe: 1, honey: 2 }
              diseaseRisk: 3
              reputation: -4
              set: [ thekla-gone ]
              promise:
                ru: Фёкла умрёт
                en: Thekla will die
          - text:
              ru: Сказать, что без неё вы всё сделаете по-своему
              en: Tell her that once she is gone you will do it all your way
            fate: true
            outcome:
              text:
                ru: Она встаёт.
                en: She gets up.
              gain: { honey: 3, axe: 1 }
              reputation: 2
              promise:
                ru: Фёкла выживет
                en: Thekla will live
              clear: [ thekla-feud ]
              set: [ thekla-friend, thekla-saved ]
          - text:
              ru: Прикрыть дверь и не заразиться
              en: Close the door, and keep your health
            outcome:
              text:
                ru: Через два дня пчёлы улетают. Ноги теперь можно мыть где угодно.
                en: Two days later the bees leave. You can wash your feet wherever you like now.
              reputation: -2
              set: [ thekla-gone ]
              promise:
                ru: Фёкла умрёт
                en: Thekla will die

  lime-tree:
    title:
      ru: Липа
      en: The Lime Tree
    trigger: day
    when: { terrain: [ plain, road, slopes ], fromDay: 5, shelter: true }
    weight: 14
    scenes:
      start:
        text:
          ru: "Двое просят рассудить: вы тут человек новый. На всю округу одна липа. У Трофима с неё кормятся пчёлы, а Ульяне нечем топить, и у неё трое детей. Он сулит мёду и камня, она — дров. Проигравший, ясно, никуда из округи не денется."
          en: Two people want you to judge between them, as you are new here. There is one lime tree in the whole district. Trofim’s bees live off it. Ulyana has three children and nothing to burn. He offers honey and stone, and she a share of the wood. The loser, clearly, will still be living here.
        possibilities:
          - text:
              ru: "Рубить: дети важнее"
              en: Fell it, as children come first
            outcome:
              text:
                ru: Липа падает долго. Трофим снимает шапку и стоит так, пока её пилят.
                en: It takes a long time to fall. Trofim bares his head, and stays so while they saw it up.
              gain: { wood: 4 }
              reputation: -1
              set: [ lime-felled ]
              promise:
                ru: Трофим придёт к вам с голодными пчёлами
                en: Trofim will come to you with his hungry bees
          - text:
              ru: Оставить липу, а Ульяне отдать свои дрова
              en: Spare the tree, and give Ulyana your own wood
            spend: { wood: 3 }
            outcome:
              text:
                ru: "Оба уходят недовольные: каждый хотел, чтобы другому отказали. Но судью хвалят."
                en: Both go away dissatisfied, each having hoped to see the other refused. But they speak well of the judge.
              gain: { honey: 2, stone: 1 }
              reputation: 2
          - text:
              ru: Поженить их
              en: Marry them to each other
            fate: true
            action: simple
            outcome:
              text:
                ru: У него сарай дров, у неё трое не едят кашу без мёда. Вас сажают во главе стола.
                en: He has a shed full of wood, and she has three who will not eat plain porridge. You are put at the head of the table.
              gain: { honey: 3, wood: 3, stone: 2 }
              states: { hunger: -2 }
              reputation: 2
              set: [ lime-wedding ]
              promise:
                ru: у липы будет свадьба, и никто не придёт жаловаться
                en: there will be a wedding under the lime, and no complaints
          - text:
              ru: "Не рубить: дрова сгорят, а липа одна"
              en: Spare it, as wood burns once and there is only one lime
            outcome:
              text:
                ru: Ульяна не спорит. Она пересчитывает детей, будто прикидывая, и уводит их.
                en: Ulyana does not argue. She counts her children, as if working something out, and takes them home.
              gain: { honey: 2, stone: 2 }
              reputation: -1
              set: [ lime-spared ]
              promise:
                ru: Ульяна придёт к липе с топором, и судить опять вам
                en: Ulyana will take an axe to the lime, and you will judge again

  lime-by-night:
    title:
      ru: С топором
      en: With an Axe
    trigger: day
    when: { flags: [ lime-spared ], daysSince: 3 }
    weight: 400
    scenes:
      start:
        text:
          ru: "Трофим приводит Ульяну за рукав: поймал у липы с топором. Младший у неё кашляет так, что слышно отсюда. «Твой приговор, ты и наказывай, — говорит Трофим. — По обычаю топор отходит судье»."
          en: Trofim brings Ulyana by the sleeve, having caught her at the lime with an axe. Her youngest has a cough that you can hear from here. “Your ruling, so you punish her,” he says. “By custom the axe goes to the judge.”
        possibilities:
          - text:
              ru: Отпустить её и дать дров, чтобы отогрела младшего
              en: Let her go, with wood to warm the youngest
            spend: { wood: 3 }
            outcome:
              text:
                ru: Трофим слушает кашель, багровеет и уходит. Вечером он везёт ей собственный забор.
                en: Trofim listens to the cough, goes crimson and leaves. That evening he carts her his own fence.
              reputation: 2
              set: [ lime-peace ]
              promise:
                ru: Трофим и Ульяна помирятся
                en: Trofim and Ulyana will make peace
          - text:
              ru: Пойти и нарубить ей сушняка
              en: Go and cut dead wood for her
            action: heavy
            outcome:
              text:
                ru: Трофим идёт следить, чтобы не тронули липу, и как-то незаметно берётся за другой конец пилы.
                en: Trofim comes along to see that the lime is not touched, and somehow finds himself at the other end of the saw.
              reputation: 2
              set: [ lime-peace ]
              promise:
                ru: Трофим и Ульяна помирятся
                en: Trofim and Ulyana will make peace
          - text:
              ru: Взять топор по обычаю
              en: Take the axe, as is the custom
            outcome:
              text:
                ru: Топор хороший. Теперь она ломает хворост о колено.
                en: It is a good axe. She breaks sticks over her knee now.
              gain: { axe: 1 }
              reputation: -3
          - text:
              ru: Вспомнить, где под дёрном лежит торф
              en: Remember where there is peat under the turf
            fate: true
            action: simple
            outcome:
              text:
                ru: Прямо за её домом, на десять зим. Первую стопку несут судье.
                en: Right behind her house, ten winters of it. The first stack goes to the judge.
              gain: { peat: 6 }
              reputation: 2
              set: [ lime-peace ]
              promise:
                ru: Трофим и Ульяна помирятся
                en: Trofim and Ulyana will make peace
          - text:
              ru: Отменить приговор и вернуть Трофиму плату едой
              en: Reverse your ruling, and repay Trofim in food
            outcome:
              text:
                ru: Липу валят в тот же день. О судье, который судит дважды, отзываются кисло.
                en: The lime is down the same day. People are sour about a judge who judges twice.
              food: 6
              reputation: -1
              set: [ lime-felled ]
              promise:
                ru: Трофим придёт к вам с голодными пчёлами
                en: Trofim will come to you with his hungry bees

  homeless-bees:
    title:
      ru: Рой
      en: The Swarm
    trigger: day
    when: { flags: [ lime-felled ], daysSince: 3 }
    weight: 400
    scenes:
      start:
        text:
          ru: "Трофим ставит у вашей стоянки улей. «Липы нет, кормить нечем. Твой приговор, твои и пчёлы». Следом бежит Ульяна: они уже искусали ей детей, и она просит их сжечь. Улей гудит на обоих."
          en: Trofim sets a hive down by your camp. “No lime, nothing to feed them. Your ruling, your bees.” Ulyana comes running after him. They have been at her children, and she wants them burnt. The hive is buzzing at both.
        possibilities:
          - text:
              ru: Засеять для пчёл луг подальше от детей
              en: Sow a meadow for the bees, well away from the children
            action: heavy
            outcome:
              text:
                ru: Трофим сеет, Ульяна боронит. Разговаривают они пока через вас.
                en: Trofim sows and Ulyana harrows. For now they talk through you.
              gain: { honey: 1 }
              reputation: 2
              set: [ lime-peace ]
              promise:
                ru: Трофим и Ульяна помирятся
                en: Trofim and Ulyana will make peace
          - text:
              ru: Сжечь рой и забрать мёд
              en: Burn the swarm out, and take the honey
            spend: { wood: 2 }
            outcome:
              text:
                ru: Ульяна благодарит. Трофим уходит из этих мест в тот же вечер, с пустыми руками.
                en: Ulyana thanks you. Trofim leaves the district that evening, carrying nothing.
              gain: { honey: 6 }
              reputation: -1
          - text:
              ru: Оставить улей у себя и привыкать
              en: Keep the hive, and get used to it
            chance: 3
            bold: true
            outcome:
              text:
                ru: Пчёлы решают, что вы дерево. Трофим ходит их навещать, Ульяна — проверять, тут ли они.
                en: The bees decide that you are a tree. Trofim comes to visit them, and Ulyana to check that they are still here.
              gain: { honey: 6 }
              set: [ lime-peace ]
              promise:
                ru: Трофим и Ульяна помирятся
                en: Trofim and Ulyana will make peace
            failure:
              text:
                ru: Пчёлы знают, чей был приговор.
                en: The bees know whose ruling it was.
              gain: { honey: 1 }
              states: { wounds: 2 }
          - text:
              ru: Найти на пне живой побег
              en: Find a living shoot on the stump
            fate: true
            outcome:
              text:
                ru: Их там семь. Трофим плачет, Ульяна огораживает пень собственными дровами.
                en: There are seven. Trofim weeps, and Ulyana fences the stump with her own firewood.
              gain: { honey: 7 }
              reputation: 2
              set: [ lime-peace ]
              promise:
                ru: Трофим и Ульяна помирятся
                en: Trofim and Ulyana will make peace
          - text:
              ru: Сказать, что суд окончен
              en: Say that the court has risen
            outcome:
              text:
                ru: Впервые они в чём-то согласны, и согласны насчёт вас.
                en: For the first time they agree about something, and it is you.
              reputation: -1

  second:
    title:
      ru: Секундант
      en: The Second
    trigger: day
    when: { fromDay: 6 }
    weight: 12
    scenes:
      start:
        text:
          ru: "Два старика с рогатинами просят вас в секунданты. Они дерутся каждую осень, тридцать лет, а из-за чего — знал прежний секундант. Нужно разнимать, и секунданту обычно достаётся. Длинный, Осип, отводит вас в сторону: он даст дров, если у Демьяна подломится древко."
          en: "Two old men with boar spears want you for their second. They have fought every autumn for thirty years, and the last second knew why. The job is to part them, and the second usually gets cut. Osip, the tall one, takes you aside: there is wood in it if Demyan’s shaft should happen to snap."
        possibilities:
          - text:
              ru: Судить честно и вовремя встать между ними
              en: See fair play, and step between them in time
            outcome:
              text:
                ru: "Ничья, тридцать первая: оба попали в вас. Довольные, они дарят вам запасную рогатину и показывают, как её насаживают."
                en: "A draw, the thirty-first: they have both hit you. Well content, they give you the spare spear, and show you how it is hafted."
              recipe: pike
              gain: { pike: 1 }
              states: { wounds: 1 }
              set: [ duel-seen, duel-fair ]
              promise:
                ru: старики запомнят честного судью
                en: the old men will remember a fair judge
          - text:
              ru: Отмерять шаги, пока оба не устанут
              en: Pace out the ground until they are both tired
            action: heavy
            outcome:
              text:
                ru: К сотому шагу они спят, привалившись друг к другу. Поединок переносится.
                en: By the hundredth pace they are asleep against each other. The affair is postponed.
              reputation: 2
              set: [ duel-seen, duel-fair ]
              promise:
                ru: старики запомнят честного судью
                en: the old men will remember a fair judge
          - text:
              ru: Взять дрова и подпилить древко
              en: Take the wood, and saw through the shaft
            outcome:
              text:
                ru: Осип впервые побеждает. Он стоит над Демьяном и не знает, что дальше.
                en: Osip wins for the first time. He stands over Demyan, with no idea what comes next.
              gain: { wood: 4 }
              reputation: -3
              set: [ duel-seen, duel-rigged ]
              promise:
                ru: Демьяну это выйдет боком, а Осип придёт к вам
                en: it will go hard with Demyan, and Osip will come to you
          - text:
              ru: Напомнить им, из-за чего всё вышло
              en: Remind them what it was about
            fate: true
            outcome:
              text:
                ru: Из-за гуся. Они долго молчат, отдают вам рогатину и идут пить.
                en: A goose. After a long silence they hand you a spear, and go for a drink.
              gain: { pike: 1 }
              recipe: pike
              reputation: 2
          - text:
              ru: "Отказаться: пусть дерутся до конца"
              en: Refuse, and let them fight it out
            outcome:
              text:
                ru: Без секунданта их некому остановить.
                en: With no second, there is nobody to stop them.
              reputation: -1
              set: [ duel-seen ]
              promise:
                ru: один из двоих потом придёт к вам
                en: one of the two will come to you afterwards

  last-enemy:
    title:
      ru: Последний враг
      en: The Last Enemy
    trigger: day
    when: { flags: [ duel-seen ], daysSince: 4 }
    weight: 400
    scenes:
      start:
        text:
          ru: Осип приходит с двумя рогатинами. «Демьян помер. Тридцать лет я знал, зачем встаю по утрам». Он протягивает одну вам. «До первой крови. Устоишь — твоя».
          en: Osip comes with two boar spears. “Demyan’s dead. For thirty years I knew what I got up for.” He holds one out. “To first blood. Stay on your feet, and it’s yours.”
        possibilities:
          - text:
              ru: Принять вызов
              en: Accept the challenge
            chance: 3
            bold: true
            outcome:
              text:
                ru: Вы задеваете ему ухо. «Через год, на этом месте», — говорит он, молодея на глазах.
                en: You nick his ear. “Next year, same place,” he says, looking ten years younger.
              gain: { pike: 1 }
              set: [ osip-enemy ]
              promise:
                ru: Осипу будет ради чего жить
                en: Osip will have something to live for
            failure:
              text:
                ru: Тридцать лет — это школа. Он сам вас перевязывает и велит упражняться к будущей осени.
                en: Thirty years is an education. He binds you up himself, and tells you to practise for next autumn.
              states: { wounds: 2 }
              gain: { bandage: 1 }
              set: [ osip-enemy ]
              promise:
                ru: Осипу будет ради чего жить
                en: Osip will have something to live for
          - text:
              ru: Как секундант объявить счёт равным навеки
              en: As their second, declare it a draw for ever
            needs: { flags: [ duel-fair ] }
            action: heavy
            outcome:
              text:
                ru: Вы вырезаете на могильной доске все поединки, по годам. Осип проверяет, кивает и отдаёт вам Демьянову поленницу.
                en: You carve every bout on the grave board, year by year. Osip checks it, nods, and gives you Demyan’s woodpile.
              gain: { wood: 3 }
          - text:
              ru: Рассказать хуторам про древко и вернуть дрова
              en: Tell the farms about the shaft, and give back the wood
            needs: { flags: [ duel-rigged ] }
            spend: { wood: 3 }
            outcome:
              text:
                ru: Победу у него отнимают. Такого врага, как вы, у Осипа ещё не было, и он уходит почти счастливый.
                en: He is stripped of his win. Osip has never had such an enemy as you, and goes off almost happy.
              reputation: 3
              set: [ osip-enemy ]
              promise:
                ru: Осипу будет ради чего жить
                en: Osip will have something to live for
          - text:
              ru: Справить по Демьяну поминки
              en: Give Demyan a wake
            needs: { food: 3 }
            outcome:
              text:
                ru: Осип ругает покойника до вечера, всё нежнее. Хутора слушают и едят.
                en: Osip abuses the dead man until dusk, more and more tenderly. The farms listen, and eat.
              food: 6
              reputation: 2
          - text:
              ru: Показать ему приём, которого он не знает
              en: Show him a stroke that he does not know
            fate: true
            outcome:
              text:
                ru: Он лежит на спине и сияет. Теперь ему есть что обдумывать целый год.
                en: He lies on his back, beaming. Now he has something to think about for a year.
              gain: { pike: 1, bandage: 2 }
              reputation: 2
              set: [ osip-enemy ]
              promise:
                ru: Осипу будет ради чего жить
                en: Osip will have something to live for
          - text:
              ru: Сказать, что вам не до глупостей
              en: Say that you have no time for nonsense
            outcome:
              text:
                ru: Он уносит обе рогатины. На хуторах говорят, что он перестал вставать по утрам.
                en: He carries both spears away. The farms say that he has stopped getting up in the morning.
              reputation: -1

  light-for-him:
    title:
      ru: Огонёк
      en: A Light for Him
    trigger: night
    when: { fromDay: 4 }
    weight: 16
    scenes:
      start:
        text:
          ru: В тумане ходит женщина с погасшим фонарём. «Сын ушёл за торфом и не вернулся. У вас место высокое. Посветите до утра, он выйдет на огонь». Она не говорит, в каком году он ушёл. На огонь в Пустошах выходит всякое.
          en: A woman is walking in the fog with a dead lantern. “My son went for peat and hasn’t come back. You’re on high ground. Show a light till morning, and he’ll make for it.” She does not say what year he went. All sorts of things make for a light out here.
        possibilities:
          - text:
              ru: Жечь на бугре большой костёр
              en: Keep a great fire going on the rise
            spend: { wood: 3 }
            outcome:
              text:
                ru: "Под утро из тумана доносится: «Иду-у!» Очень издалека."
                en: Towards morning a voice in the fog calls, “Coming!” It is a very long way off.
              reputation: 1
              set: [ showed-light ]
              promise:
                ru: на огонь выйдет работник, которому негде жить
                en: a worker with nowhere to live will make for the light
          - text:
              ru: Отдать ей свою лампу
              en: Give her your lamp
            spend: { lamp: 1 }
            outcome:
              text:
                ru: "Она сидит с лампой до рассвета, а потом уносит её с собой. Далеко в тумане кто-то кричит: «Иду!»"
                en: She sits with it until dawn, and then carries it away. Far off in the fog somebody shouts, “Coming!”
              reputation: 1
              set: [ showed-light ]
              promise:
                ru: на огонь выйдет работник, которому негде жить
                en: a worker with nowhere to live will make for the light
          - text:
              ru: Кричать с ней в туман до утра
              en: Shout into the fog with her until morning
            outcome:
              text:
                ru: К рассвету вы сипите оба. Кто-то как будто отзывается.
                en: By dawn you are both hoarse. It may be that somebody answered.
              states: { fatigue: 2 }
              set: [ showed-light ]
              reputation: 1
              promise:
                ru: на голос выйдет работник, которому негде жить
                en: a worker with nowhere to live will make for the voice
          - text:
              ru: Отозваться за сына
              en: Answer for her son
            fate: true
            outcome:
              text:
                ru: «Я дошёл, мама. Иди спать». Она ставит фонарь на землю, снимает с плеч его меха и уходит налегке.
                en: “I got there, Mother. Go to bed.” She sets down the lantern, takes his furs off her shoulders, and walks away light.
              gain: { lamp: 1, furs: 1 }
          - text:
              ru: Сказать, что он не придёт
              en: Tell her that he is not coming
            outcome:
              text:
                ru: "«Вот и все так говорят». На хуторах так не говорит никто: её там жалеют."
                en: “That’s what they all say.” Nobody at the farms says it. They are sorry for her.
              reputation: -1

  came-to-light:
    title:
      ru: Вышел на огонь
      en: He Made for the Light
    trigger: day
    when: { flags: [ showed-light ], daysSince: 2 }
    weight: 400
    scenes:
      start:
        text:
          ru: К стоянке выходит торфорез, седой и синий от холода. «Савва я. Тонул, плутал, шёл на вас двое суток». Женщина с фонарём уже бежит сюда. Он ей не сын, он ей ровесник. «Мне всё равно, где жить, — стучит он зубами. — Работать могу».
          en: A peat-cutter stumbles into camp, grey-haired and blue with cold. “Silas. Nearly drowned, got lost, been making for you two days.” The woman with the lantern is already running this way. He is not her son. He is her own age. “I don’t mind where I live,” he chatters. “I can work.”
        possibilities:
          - text:
              ru: Отогреть, оставить у себя и кормить
              en: Thaw him out, keep him and feed him
            needs: { shelter: true }
            spend: { wood: 3 }
            outcome:
              text:
                ru: Женщина заглядывает ему в лицо и извиняется. Ночью в тумане опять ходит фонарь.
                en: The woman looks into his face, and begs his pardon. That night the lantern is out in the fog again.
              settler: savva
          - text:
              ru: Укутать в свои меха и отдать ей
              en: Wrap him in your furs, and give him to her
            spend: { furs: 1 }
            outcome:
              text:
                ru: Из мехов видны одни глаза, а глаза похожи. Фонарь ей больше не нужен, и она впервые за годы спит.
                en: Only his eyes show, and the eyes are like. She has no more need of the lantern, and sleeps for the first time in years.
              gain: { lamp: 1 }
              grantFate: true
              set: [ son-came ]
              promise:
                ru: мать перестанет искать
                en: the mother will stop searching
          - text:
              ru: Подучить его, что отвечать матери
              en: Coach him in what to tell his mother
            action: heavy
            outcome:
              text:
                ru: «Постарел-то как», — говорит она и ведёт его домой. Кажется, она всё понимает. Фонарь и торф остаются вам.
                en: “How you’ve aged,” she says, and takes him home. It may be that she knows. You are left the lantern and the peat.
              gain: { lamp: 1, peat: 2 }
              reputation: 2
              set: [ son-came ]
              promise:
                ru: мать перестанет искать
                en: the mother will stop searching
          - text:
              ru: Расспросить, кого он встречал на болотах
              en: Ask whom he has met on the bogs
            fate: true
            action: simple
            outcome:
              text:
                ru: Сын жив, женат и стыдится написать. Женщина уходит туда с хворостиной, оставив вам фонарь. Савва остаётся.
                en: The son is alive, married, and ashamed to write. She sets off with a switch, leaving you the lantern. Silas stays.
              settler: savva
              gain: { lamp: 1, peat: 3 }
              reputation: 1
              set: [ son-came ]
              promise:
                ru: мать перестанет искать
                en: the mother will stop searching
          - text:
              ru: Показать ему дорогу и взять торф за свет
              en: Show him the road, and take his peat for the light
            outcome:
              text:
                ru: Они расходятся в разные стороны, и обоих быстро съедает туман.
                en: They go off in different directions, and the fog soon has them both.
              gain: { peat: 3 }
              reputation: -2

  kite:
    title:
      ru: Змей
      en: The Kite
    trigger: day
    when: { notFlags: [ wire-friend ], fromDay: 5 }
    weight: 12
    scenes:
      start:
        text:
          ru: "К вам падает воздушный змей, склеенный из школьной карты. На нём учительским почерком: «Сижу в подвале, вода прибывает. Будете в пути — идите вдоль провода. Нина. Есть нечего, говорить не с кем. Плачу уроками и пособиями». Вместо нитки у змея добрая медная проволока."
          en: "A kite comes down in your camp, pasted together from a school map. On it, in a teacher’s hand: “Am in a cellar, water rising. If you are travelling, follow the wire. Nina. Nothing to eat, nobody to talk to. Can pay in lessons and apparatus.” Its string is good copper wire."
        possibilities:
          - text:
              ru: Гонять змея туда и обратно, пока хватит ног
              en: Run the kite there and back for as long as your legs last
            action: heavy
            outcome:
              text:
                ru: "К вечеру вы проходите оптику и получаете пособие: банку, в которой держится солнце. Школу вы найдёте, если выйдете в путь."
                en: By evening you have covered optics, and been sent the apparatus, a jar that holds sunlight. You will find the school if you take to the road.
              recipe: sun-jar
              gain: { sun-jar: 1 }
              set: [ wire-friend ]
              promise:
                ru: в пути найдётся Нинина школа
                en: you will find Nina’s school on the road
          - text:
              ru: Переправить ей еды на неделю
              en: Fly her a week’s food
            needs: { food: 4 }
            outcome:
              text:
                ru: "Змей возвращается с отметкой «отлично» и сетью на хвосте: тема урока — роса. Школу вы найдёте, если выйдете в путь."
                en: The kite comes back marked EXCELLENT, with a net tied to it. Today’s lesson is dew. You will find the school if you take to the road.
              recipe: dew-net
              gain: { dew-net: 1 }
              food: 8
              set: [ wire-friend ]
              promise:
                ru: в пути найдётся Нинина школа
                en: you will find Nina’s school on the road
          - text:
              ru: Смотать проволоку себе, вместе с шестами
              en: Reel in the wire for yourself, poles and all
            outcome:
              text:
                ru: На том конце сначала держат, потом отпускают. Другие змеи, с вашими приметами, падают на хутора.
                en: At the other end somebody holds on, and then lets go. Other kites, with your description, come down at the farms.
              gain: { wire: 3, wood: 3 }
              reputation: -3
          - text:
              ru: Сдать ей всё экстерном
              en: Pass all her examinations at one sitting
            fate: true
            outcome:
              text:
                ru: Оба пособия ваши, и карта тоже. Она ждёт вас, когда выйдете в путь.
                en: Both pieces of apparatus are yours, and the map too. She will expect you when you take to the road.
              recipe: sun-jar
              reveal: 4
              gain: { sun-jar: 1, dew-net: 1 }
              set: [ wire-friend ]
              promise:
                ru: в пути найдётся Нинина школа
                en: you will find Nina’s school on the road
          - text:
              ru: Оставить себе карту и всю ночь слушать, как дёргают проволоку
              en: Keep the map, and listen all night to the wire being tugged
            outcome:
              text:
                ru: Карта старая, но овраги на месте. Проволока стихает только под утро.
                en: The map is old, but the gullies have not moved. The wire does not go quiet until morning.
              states: { fatigue: 2 }
              reveal: 2

epilogues:
  thekla:
    text:
      ru: Фёкла переживёт всех. О вас она говорит, что всё было сделано неправильно, и никому не даёт ничего переделать.
      en: Thekla will outlive everybody. She says that you did it all wrong, and will not let anyone alter a thing.
    when: { flags: [ thekla-saved ] }

  lime-peace:
    text:
      ru: Трофим и Ульяна судятся до сих пор, по воскресеньям, за одним столом.
      en: Trofim and Ulyana are still at law, on Sundays, over dinner.
    when: { flags: [ lime-peace ] }

  lime-wedding:
    text:
      ru: Четвёртую у Трофима и Ульяны назвали Липой. Спорят они теперь о том, в кого она такая.
      en: Trofim and Ulyana have named their new daughter Linden. Now they argue about whom she takes after.
    when: { flags: [ lime-wedding ] }

  osip:
    text:
      ru: Каждую осень на условленное место приходит старик с двумя рогатинами. Он ждёт до заката, засчитывает себе победу и уходит очень довольный.
      en: Every autumn an old man comes to the appointed place with two spears. He waits until sunset, awards himself the bout, and goes home well pleased.
    when: { flags: [ osip-enemy ] }

  son-came:
    text:
      ru: "В тумане больше не ходит фонарь. Путники жалуются: по нему было удобно держать направление."
      en: No lantern walks in the fog any more. Travellers complain, as it was handy to steer by.
    when: { flags: [ son-came ] }
