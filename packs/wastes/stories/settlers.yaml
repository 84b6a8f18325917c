# yaml-language-server: $schema=../../wastes.schema.json
# Each settler has a Story of their own: a way towards their wish, and most often a way to part with them.

stories:
  agata-called:
    title:
      ru: Позвали
      en: Sent For
    trigger: day
    when: { settler: agata, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: "За Агатой прибежали с дальнего хутора: роды, третьи сутки, в доме горячка и нечем топить. Зовут и насовсем, с выкупом. Она сидит, сложив руки. «Последних четверых я не довела. Потому и считаю сухари. Сухари не умирают»."
          en: "They have come for Agatha from a far farm: a birth, in its third day, with fever in the house and nothing to burn. They would keep her for good, and pay for her. She sits with her hands folded. “I lost my last four. That’s why I count crusts. Crusts don’t die.”"
        possibilities:
          - text:
              ru: Дать ей с собой дров, чтобы было на чём кипятить
              en: Send her with your wood, so that she can boil things
            spend: { wood: 3 }
            outcome:
              text:
                ru: "Она возвращается к вечеру и говорит только: «Одна. Считаем заново»."
                en: She is back by evening, and says only, “One. We start the count again.”
              set: [ agata-content ]
              promise:
                ru: "мечта Агаты сбудется: ещё +1 к Собиранию"
                en: "Agatha’s wish will come true: another +1 to Gather"
          - text:
              ru: Пойти с ней и быть на подхвате
              en: Go with her, and fetch and carry
            action: heavy
            outcome:
              text:
                ru: К закату раздаётся писк. Агата плачет и ругает вас за то, что не так держите таз.
                en: Towards sunset there is a squeak. Agatha weeps, and scolds you for how you hold the basin.
              set: [ agata-content ]
              diseaseRisk: 3
              promise:
                ru: "мечта Агаты сбудется: ещё +1 к Собиранию"
                en: "Agatha’s wish will come true: another +1 to Gather"
          - text:
              ru: Отпустить насовсем и взять выкуп
              en: Let her go for good, and take the payment
            outcome:
              text:
                ru: Выкуп она пересчитывает сама и заставляет доложить.
                en: She counts the payment herself, and makes them add to it.
              settlerLeaves: agata
              gain: { stone: 3, wood: 3, flatbread: 3 }
          - text:
              ru: Напомнить ей первого, кого она приняла
              en: Remind her of the first she ever delivered
            fate: true
            outcome:
              text:
                ru: Он-то за ней и прибежал. Агата встаёт и берёт для роженицы сухарей, не считая.
                en: He is the one who has come to fetch her. Agatha stands up, and packs crusts for the mother without counting them.
              set: [ agata-content ]
              food: 3
              promise:
                ru: "мечта Агаты сбудется: ещё +1 к Собиранию"
                en: "Agatha’s wish will come true: another +1 to Gather"
          - text:
              ru: Сказать, что её нет
              en: Say she is not here
            outcome:
              text:
                ru: Она пересчитывает припасы до ночи и находит лишнее. На хуторе знают, что она была дома.
                en: She counts the stores until dark, and finds some over. At the farm they know that she was in.
              gain: { roots: 1 }
              reputation: -3

  yefim-digs:
    title:
      ru: Лоза
      en: The Dowsing Rod
    trigger: day
    when: { settler: yefim, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: Ефим стоит посреди стоянки с отцовской лозой, и её тянет вниз. «Тут старый сруб, засыпанный. Камня на целый колодец. Только засыпали его зачем-то. А не будем копать — отпусти меня к соседям, они зовут и заплатят».
          en: Ephraim stands in the middle of camp with his father’s rod, and it is pulling down. “There’s an old shaft here, filled in. Stone enough for a whole well. Only somebody filled it for a reason. And if we’re not digging, let me go to the neighbours. They’ve asked, and they’ll pay.”
        possibilities:
          - text:
              ru: Лезть вниз без верёвки
              en: Go down with no rope
            action: simple
            chance: 3
            bold: true
            outcome:
              text:
                ru: Камень и правда хорош. Ефим принимает его наверху, как детей.
                en: It is good stone. Ephraim takes each piece from you as if it were a baby.
              gain: { stone: 5 }
            failure:
              text:
                ru: Внизу дурной воздух. Ефим вытаскивает вас за ворот.
                en: The air is bad down there. Ephraim hauls you out by the collar.
              gain: { stone: 2 }
              states: { fatigue: 1, wounds: 2 }
          - text:
              ru: Укрепить сруб своими дровами и копать
              en: Shore up the shaft with your wood, and dig
            spend: { wood: 3 }
            action: heavy
            outcome:
              text:
                ru: Крепь остаётся в земле. На дне лежит лопата с отцовской меткой.
                en: The props stay in the ground. At the bottom lies a spade with his father’s mark.
              gain: { stone: 5, spade: 1 }
          - text:
              ru: Сходить с ним туда, где он оставил отца
              en: Go with him to where he left his father
            needs: { flags: [ left-father ] }
            action: heavy
            outcome:
              text:
                ru: "Старик сложил себе из камней загородку от ветра и умер в ней. Вы хороните его. Камни и лопату Ефим забирает: отец зря не клал."
                en: The old man had built himself a windbreak of stones, and died in it. You bury him. Ephraim takes the stones and the spade, since his father never laid one for nothing.
              gain: { stone: 4, spade: 1 }
              reputation: 2
              states: { fatigue: 1 }
          - text:
              ru: Отпустить его к соседям
              en: Let him go to the neighbours
            outcome:
              text:
                ru: Через неделю у них будет колодец. Платят вперёд.
                en: In a week they will have a well. They pay in advance.
              settlerLeaves: yefim
              gain: { flatbread: 5, wood: 4 }
              reputation: 2
          - text:
              ru: Копать на шаг левее
              en: Dig one pace to the left
            fate: true
            action: simple
            outcome:
              text:
                ru: Там лежит всё, что заготовили на второй колодец.
                en: There lies everything that was put by for a second well.
              gain: { stone: 5, spade: 1, rope: 1, clay: 3 }
          - text:
              ru: Не копать и не отпускать
              en: Neither dig nor let him go
            outcome:
              text:
                ru: Он ещё долго обходит это место, как спящего.
                en: For a long time he walks round the spot as if someone were asleep there.

  chizh-hoard:
    title:
      ru: Запас
      en: Put By
    trigger: day
    when: { settler: chizh, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: "Под лежанкой Чижа тайник: сухари, соль, топор с соседнего хутора, чужая ложка. Он стоит рядом, заранее втянув голову. «Это на когда выгоните»."
          en: "There is a hoard under Finch’s bed: crusts, salt, the next farm’s axe, somebody’s spoon. He stands by with his head already ducked. “It’s for when you throw me out.”"
        possibilities:
          - text:
              ru: Вернуть топор, а в тайник доложить от себя
              en: Return the axe, and add to the hoard yourself
            needs: { food: 7 }
            outcome:
              text:
                ru: Через три дня тайник пуст, а всё лежит в общем котле. Кроме ложки.
                en: Three days later the hoard is empty and it is all in the common pot. Except the spoon.
              set: [ chizh-content ]
              food: 7
              promise:
                ru: "мечта Чижа сбудется: ещё +1 к Собиранию"
                en: "Finch’s wish will come true: another +1 to Gather"
          - text:
              ru: Забрать всё и выгнать вора
              en: Take it all, and throw the thief out
            outcome:
              text:
                ru: «Ну вот», — говорит он почти с облегчением.
                en: “There you are, then,” he says, almost relieved.
              gain: { dried-meat: 6, salt: 2, axe: 1 }
              settlerLeaves: chizh
          - text:
              ru: Просидеть полдня, вырезая на ложке его имя
              en: Spend half the day carving his name on the spoon
            fate: true
            action: simple
            outcome:
              text:
                ru: Читать он не умеет, но понимает.
                en: He cannot read, but he understands.
              set: [ chizh-content ]
              gain: { dried-meat: 4, salt: 2 }
              promise:
                ru: "мечта Чижа сбудется: ещё +1 к Собиранию"
                en: "Finch’s wish will come true: another +1 to Gather"
          - text:
              ru: Оставить себе и его, и топор
              en: Keep both him and the axe
            outcome:
              text:
                ru: Стук этого топора на хуторе узнают сразу. Следующий тайник вы уже не найдёте.
                en: The farm knows the sound of that axe at once. You will never find the next hoard.
              gain: { axe: 1 }
              reputation: -3

  varya-father:
    title:
      ru: Отец
      en: Her Father
    trigger: day
    when: { settler: varya, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: "Пришёл Варин отец, трезвый, с топором и солью в подарок. Долг, говорит, выплачен, дома всё будет по-другому. Варя стоит за вашей спиной: «Скажи ему ты. Я сама соглашусь, я всегда соглашаюсь. Был бы частокол, я бы и не вышла»."
          en: Varya’s father has come, sober, with a present of an axe and some salt. The debt is paid, he says, and things will be different. Varya stands behind you. “You tell him. I’d only say yes. I always say yes. If we had a palisade, I needn’t have come out.”
        possibilities:
          - text:
              ru: Взять подарок и отпустить её
              en: Take the present and let her go
            outcome:
              text:
                ru: Подарок завёрнут в лист из долговой книги. Свежий.
                en: The present is wrapped in a page from a ledger. A recent one.
              gain: { salt: 3, axe: 1 }
              settlerLeaves: varya
              reputation: -2
          - text:
              ru: Отойти, чтобы она сказала сама
              en: Step aside, so that she must say it
            chance: 4
            outcome:
              text:
                ru: «Нет», — говорит Варя, пробует ещё раз, громче, и идёт тесать колья.
                en: “No,” says Varya. She tries it again, louder, and goes off to sharpen stakes.
              gain: { wood: 4 }
              grantFate: true
            failure:
              text:
                ru: Она соглашается.
                en: She says yes.
              settlerLeaves: varya
          - text:
              ru: Усадить его обедать и уйти с ней тесать колья
              en: Sit him down to dinner, and go and cut stakes with her
            action: heavy
            outcome:
              text:
                ru: Он ест до вечера, остальное уносит. Колья выходят очень острые.
                en: He eats until evening, and takes the rest with him. The stakes are very sharp.
              gain: { wood: 3 }
              food: 6
          - text:
              ru: Спросить, сколько он должен теперь, и отнять подарок
              en: Ask how much he owes now, and keep the present
            fate: true
            outcome:
              text:
                ru: Он отвечает не подумав. Подарок остаётся у вас, а он идёт жаловаться по хуторам.
                en: He answers without thinking. The present stays with you, and he goes off to complain at every farm.
              gain: { axe: 1, salt: 3, wood: 4 }
              reputation: -2
          - text:
              ru: Прогнать его, и пусть кричит
              en: Send him away, and let him shout
            outcome:
              text:
                ru: Уходя, он кричит на всю округу, что у него украли дочь.
                en: He leaves shouting to the whole country that his daughter has been stolen.
              reputation: -2

  molchun-knots:
    title:
      ru: Узелки
      en: Knots
    trigger: day
    when: { settler: molchun, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: Молчун завёл новую бечёвку и вяжет по узлу за каждый ваш ужин. Узлов уже много. Он показывает её вам и ждёт, когда вы назовёте срок.
          en: Hush has started a new string, and ties a knot for every supper you give him. There are a lot of knots. He shows it to you, and waits for you to name the day.
        possibilities:
          - text:
              ru: Сосчитать его рабочие дни и выплатить разницу
              en: Count the days he has worked, and pay him the difference
            needs: { food: 7 }
            outcome:
              text:
                ru: Ваша бечёвка длиннее. Он сличает их дважды и бросает в огонь обе. «Ну», — говорит он.
                en: Your string is the longer. He compares them twice, and puts both in the fire. “Well,” he says.
              set: [ molchun-content ]
              food: 7
              promise:
                ru: "мечта Молчуна сбудется: ещё +1 к Добыче"
                en: "Hush’s wish will come true: another +1 to Extract"
          - text:
              ru: Развязывать их с ним, пока не сведёт пальцы
              en: Untie them with him until your fingers cramp
            bold: true
            outcome:
              text:
                ru: Вязал он на совесть. Последний узел он развязывает сам.
                en: He ties a good knot. The last one he undoes himself.
              set: [ molchun-content ]
              states: { fatigue: 2 }
              promise:
                ru: "мечта Молчуна сбудется: ещё +1 к Добыче"
                en: "Hush’s wish will come true: another +1 to Extract"
          - text:
              ru: Назвать сегодняшний день и отпустить его на все четыре
              en: Name today, and let him go where he likes
            outcome:
              text:
                ru: Он стоит на тропе, поворачиваясь во все четыре стороны. Бечёвку оставляет вам.
                en: He stands on the path, trying each direction in turn. He leaves you the string.
              settlerLeaves: molchun
              gain: { rope: 1 }
              reputation: 2
              grantFate: true
          - text:
              ru: Назвать его настоящим именем
              en: Call him by his real name
            fate: true
            outcome:
              text:
                ru: Его не произносили одиннадцать лет. Бечёвка идёт на хозяйство.
                en: Nobody has said it for eleven years. The string goes to mend things.
              set: [ molchun-content ]
              gain: { rope: 1 }
              promise:
                ru: "мечта Молчуна сбудется: ещё +1 к Добыче"
                en: "Hush’s wish will come true: another +1 to Extract"
          - text:
              ru: "Кивнуть: пусть отрабатывает"
              en: Nod, and let him work it off
            outcome:
              text:
                ru: Он работает до темноты. Это ему по крайней мере понятно.
                en: He works until dark. This, at least, he understands.
              gain: { wood: 3 }
              reputation: -2

  zoya-village:
    title:
      ru: Весть из деревни
      en: Word from Home
    trigger: day
    when: { settler: zoya, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: Прохожий говорит, что в Зоиной деревне дым идёт уже только из трёх труб. Зоя продолжает чистить коренья. Она срезает с них куда больше, чем нужно.
          en: A passer-by says that only three chimneys still smoke in Zoe’s village. Zoe goes on peeling roots. She is taking far more off them than she needs to.
        possibilities:
          - text:
              ru: Послать туда еды
              en: Send them food
            needs: { food: 4 }
            outcome:
              text:
                ru: Труб становится пять. Зоя больше не говорит, что живёт тут за долг.
                en: Soon there are five chimneys. Zoe stops saying that she is only here for the debt.
              set: [ zoya-content ]
              reputation: 2
              food: 8
              promise:
                ru: "мечта Зои сбудется: ещё +1 к Собиранию"
                en: "Zoe’s wish will come true: another +1 to Gather"
          - text:
              ru: Пойти туда самим и ходить за больными
              en: Go there yourself, and nurse the sick
            action: heavy
            outcome:
              text:
                ru: Труб остаётся три, но меньше уже не станет. Зоя срезает кожуру тоньше.
                en: There are still three chimneys, but there will not be fewer. Zoe’s peelings get thinner.
              set: [ zoya-content ]
              diseaseRisk: 3
              promise:
                ru: "мечта Зои сбудется: ещё +1 к Собиранию"
                en: "Zoe’s wish will come true: another +1 to Gather"
          - text:
              ru: Отпустить её насовсем
              en: Let her go for good
            outcome:
              text:
                ru: Нож она кладёт, не дочистив. Плащ и выкройку оставляет вам.
                en: She puts the knife down halfway through a root. She leaves you her cloak, and the pattern.
              settlerLeaves: zoya
              reputation: 2
              recipe: quilt
              gain: { quilt: 1 }
          - text:
              ru: Сходить туда вдвоём
              en: Go there together
            fate: true
            action: heavy
            outcome:
              text:
                ru: Вы поспеваете к самому перелому. Обратно она идёт по своей воле.
                en: You arrive just as the fever turns. She walks back of her own free will.
              set: [ zoya-content ]
              reputation: 2
              gain: { medicine: 2, quilt: 1 }
              promise:
                ru: "мечта Зои сбудется: ещё +1 к Собиранию"
                en: "Zoe’s wish will come true: another +1 to Gather"
          - text:
              ru: Промолчать, и пусть чистит
              en: Say nothing, and let her peel
            outcome:
              text:
                ru: От кореньев остаются одни очистки.
                en: There is nothing left of the roots but peel.
              food: 4
              reputation: -1

  luka-known:
    title:
      ru: Узнали
      en: Recognised
    trigger: day
    when: { settler: luka, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: "Прохожая роняет узел: она узнала Луку. «Он корову у нас свёл. Зимой». Лука не отпирается. Он снимает шапку и смотрит на вас."
          en: "A passing woman drops her bundle: she knows Luke. “He took our cow. In winter.” Luke does not deny it. He takes off his cap and looks at you."
        possibilities:
          - text:
              ru: Заплатить за корову
              en: Pay for the cow
            needs: { food: 9 }
            outcome:
              text:
                ru: «Осталось семнадцать дворов», — говорит Лука. Но в эту ночь он спит.
                en: “Seventeen farms to go,” says Luke. But that night he sleeps.
              set: [ luka-content ]
              food: 9
              promise:
                ru: "мечта Луки сбудется: ещё +1 к Охоте"
                en: "Luke’s wish will come true: another +1 to Hunt"
          - text:
              ru: Взять своих жердей и отработать с ним вдвоём
              en: Take your own poles, and work it off together
            spend: { wood: 2 }
            action: heavy
            outcome:
              text:
                ru: Вы перекрываете ей хлев. Пустой, но Лука говорит, что это только начало.
                en: You put a new roof on her byre. It is empty, but Luke says that this is only a start.
              set: [ luka-content ]
              promise:
                ru: "мечта Луки сбудется: ещё +1 к Охоте"
                en: "Luke’s wish will come true: another +1 to Hunt"
          - text:
              ru: Отдать его ей в работники
              en: Give him to her, to work it off
            outcome:
              text:
                ru: Он сам берёт её узел. Копьё оставляет вам.
                en: He picks up her bundle himself. He leaves you his spear.
              settlerLeaves: luka
              gain: { spear: 1 }
              reputation: 2
          - text:
              ru: Спросить, где корова теперь
              en: Ask where the cow is now
            fate: true
            action: simple
            outcome:
              text:
                ru: Жива, у барышника, и с телёнком. Лука сводит её второй раз в жизни.
                en: Alive, at a dealer’s, and with a calf. Luke steals her for the second time.
              set: [ luka-content ]
              reputation: 2
              promise:
                ru: "мечта Луки сбудется: ещё +1 к Охоте"
                en: "Luke’s wish will come true: another +1 to Hunt"
          - text:
              ru: Сказать, что она обозналась
              en: Tell her she is mistaken
            outcome:
              text:
                ru: Она не обозналась, и все это знают.
                en: She is not, and everyone knows it.
              reputation: -3

  nina-pupils:
    title:
      ru: Первый урок
      en: The First Lesson
    trigger: day
    when: { settler: nina, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: Трое чужих детей который день читают надписи на ваших горшках. Нина делает вид, что не замечает, но буквы стала писать крупнее. Учить — значит кормить.
          en: For days three strange children have been reading the labels on your pots. Nina pretends not to notice, but her letters have been getting bigger. To teach them is to feed them.
        possibilities:
          - text:
              ru: Сколотить скамью и кормить учеников
              en: Knock a bench together, and feed the pupils
            needs: { food: 3 }
            spend: { wood: 2 }
            outcome:
              text:
                ru: Первое слово, которое они пишут сами, — про вас. С ошибкой, но лестное.
                en: The first word they write unaided is about you. It is misspelt, but flattering.
              set: [ nina-content ]
              reputation: 2
              food: 6
              promise:
                ru: "мечта Нины сбудется: ещё +1 к Собиранию"
                en: "Nina’s wish will come true: another +1 to Gather"
          - text:
              ru: Брать с родителей плату дровами
              en: Charge the parents in firewood
            outcome:
              text:
                ru: Платить может один. Двое других слушают из-за кустов, и Нина говорит очень громко.
                en: One can pay. The other two listen from the bushes, and Nina speaks very loudly.
              gain: { wood: 3 }
              reputation: -2
          - text:
              ru: Отпустить её учить на хутор
              en: Let her go and teach at the farm
            outcome:
              text:
                ru: Она оставляет вам сетку для росы, конспект о том, как её плести, и список ваших ошибок.
                en: She leaves you a dew net, her notes on making one, and a list of your mistakes.
              settlerLeaves: nina
              recipe: dew-net
              reputation: 2
              gain: { dew-net: 1 }
          - text:
              ru: Начать с географии и сводить их в поход
              en: Begin with geography, and take them on an outing
            fate: true
            action: simple
            outcome:
              text:
                ru: Оказывается, дети знают округу лучше всякой карты.
                en: The children turn out to know the country better than any map.
              set: [ nina-content ]
              reveal: 4
              gain: { berries: 4 }
              promise:
                ru: "мечта Нины сбудется: ещё +1 к Собиранию"
                en: "Nina’s wish will come true: another +1 to Gather"
          - text:
              ru: Повернуть горшки надписями к стене
              en: Turn the pots to the wall
            outcome:
              text:
                ru: Дети приходят ещё два дня.
                en: The children come for two more days.

  prokhor-hand:
    title:
      ru: Вторая рука
      en: The Other Hand
    trigger: day
    when: { settler: prokhor, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: "Прохор выкладывает на землю чертёж: клещи, которые пристёгиваются к локтю. «Железа надо, можно из твоего ножа, или дров на уголь, тогда сам выплавлю. А по уму — сперва горн, я и глину приглядел. Без дела я тут даром ем. На торгу за кузнеца дали бы воз дров и камня»."
          en: "Prosper lays out a drawing on the ground: tongs that strap to the elbow. “Needs iron. Your knife would do, or wood for charcoal, and I’ll smelt my own. By rights the forge comes first, and I’ve found the clay. With no work I’m eating for nothing. The market would give you a load of wood and stone for a smith.”"
        possibilities:
          - text:
              ru: Отдать дрова на уголь
              en: Give him wood for charcoal
            spend: { wood: 3 }
            outcome:
              text:
                ru: Первым делом он чешет клещами спину. Вторым — делает вам пику и показывает как.
                en: The first thing he does with the tongs is scratch his back. The second is make you a pike, and show you how.
              gain: { pike: 1 }
              recipe: pike
          - text:
              ru: Рискнуть ножом
              en: Risk your knife
            spend: { knife: 1 }
            chance: 3
            outcome:
              text:
                ru: Клещи щёлкают. К вечеру у вас два топорища и один настоящий топор.
                en: The tongs click. By evening you have a real axe.
              gain: { axe: 1 }
              recipe: pike
            failure:
              text:
                ru: Лезвие лопается. «Без горна не работа», — говорит он и отворачивается.
                en: The blade cracks. “It’s no good without a forge,” he says, and turns away.
              gain: { scrap: 1 }
          - text:
              ru: Натаскать с ним глины и камня на горн
              en: Haul clay and stone with him for a forge
            action: heavy
            outcome:
              text:
                ru: Каждый камень он выстукивает и половину бракует, один — вам на ногу. Остаётся ровно на горн.
                en: He sounds every stone and rejects half, one of them on to your foot. What is left is exactly a forge.
              gain: { clay: 3, stone: 3 }
              states: { fatigue: 1, wounds: 1 }
          - text:
              ru: Отпустить его на торг
              en: Let him go to the market
            outcome:
              text:
                ru: Плату присылают с обозом. К ней приложен гвоздь, очень хороший.
                en: The payment comes by carrier. With it is one nail, a very good one.
              settlerLeaves: prokhor
              gain: { wood: 5, stone: 3 }
          - text:
              ru: Пересчитать с ним чертёж
              en: Go through the drawing with him
            fate: true
            action: simple
            outcome:
              text:
                ru: Железа нужно втрое меньше, и оно у него было. Новой рукой он тут же натаскивает всего на горн.
                en: It needs a third as much iron, and he had that all along. With the new hand he fetches all that a forge will take.
              gain: { axe: 1, clay: 3, stone: 3 }
          - text:
              ru: Сказать, что он и так справляется
              en: Say he manages well as he is
            outcome:
              text:
                ru: «Справляюсь», — соглашается он и стирает чертёж ногой.
                en: “I manage,” he agrees, and rubs the drawing out with his foot.

  savva-puddle:
    title:
      ru: Лужа
      en: The Puddle
    trigger: day
    when: { settler: savva, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: Савва час стоит перед лужей с палкой в руке. За лужей лежит хороший торф. «Я ведь с того дня ни разу, — говорит он. — Сорок лет по болотам, а теперь вот».
          en: Silas has stood in front of a puddle for an hour, stick in hand. Beyond it lies good peat. “Not once since that day,” he says. “Forty years on the bogs, and now look.”
        possibilities:
          - text:
              ru: Замостить лужу своими дровами
              en: Pave the puddle with your firewood
            spend: { wood: 3 }
            outcome:
              text:
                ru: Там по щиколотку. Он ходит туда и обратно, пока дрова не утонут.
                en: It is ankle-deep. He walks to and fro until the wood has sunk.
              set: [ savva-content ]
              gain: { peat: 1 }
              promise:
                ru: "мечта Саввы сбудется: ещё +1 к Добыче"
                en: "Silas’s wish will come true: another +1 to Extract"
          - text:
              ru: Войти впереди него
              en: Go in ahead of him
            chance: 4
            bold: true
            outcome:
              text:
                ru: Он идёт за вами след в след, а обратно — уже впереди.
                en: He follows in your steps, and on the way back he leads.
              set: [ savva-content ]
              gain: { peat: 3 }
              promise:
                ru: "мечта Саввы сбудется: ещё +1 к Добыче"
                en: "Silas’s wish will come true: another +1 to Extract"
            failure:
              text:
                ru: Вы уходите по грудь. Савва вытаскивает вас, не успев испугаться.
                en: You go in up to the chest. Silas has you out before he has time to be afraid.
              set: [ savva-content ]
              states: { cold: 2, disease: 1 }
              promise:
                ru: "мечта Саввы сбудется: ещё +1 к Добыче"
                en: "Silas’s wish will come true: another +1 to Extract"
          - text:
              ru: Отпустить его туда, где сухо
              en: Let him go somewhere dry
            outcome:
              text:
                ru: "Он уходит наниматься в пески. Лопату и свой торф оставляет: там, говорит, и так всё сверху."
                en: He goes to look for work in the sands. He leaves his spade and his peat, as everything there is on top already.
              settlerLeaves: savva
              gain: { spade: 1, peat: 4 }
          - text:
              ru: Попроситься к нему в ученики
              en: Ask him to teach you the trade
            fate: true
            action: simple
            outcome:
              text:
                ru: Он объясняет, горячится, показывает — и замечает, что стоит на том берегу.
                en: He explains, gets heated, demonstrates, and finds himself on the other side.
              set: [ savva-content ]
              gain: { peat: 6 }
              promise:
                ru: "мечта Саввы сбудется: ещё +1 к Добыче"
                en: "Silas’s wish will come true: another +1 to Extract"
          - text:
              ru: Послать его в обход, и пусть боится дальше
              en: Send him the long way round, and leave him his fear
            outcome:
              text:
                ru: Он благодарит, не поднимая глаз.
                en: He thanks you without looking up.
              gain: { peat: 1 }

  klim-brand:
    title:
      ru: Клеймо
      en: The Brand
    trigger: day
    when: { settler: klim, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: "Четверо с вилами пришли за клеймёным: в округе кого-то зарезали. Клим всю ту ночь был у вас на виду. Сейчас он сидит на самом верху и не слезает."
          en: "Four men with pitchforks have come for the branded one: somebody has been knifed nearby. Clem was in your sight all that night. Now he is sitting as high as he can get, and will not come down."
        possibilities:
          - text:
              ru: Поручиться своим именем
              en: Vouch for him with your name
            needs: { minReputation: 2 }
            outcome:
              text:
                ru: Вилы опускаются, но имя ваше теперь поминают рядом с клеймом. Клим слезает и впервые ест со всеми.
                en: The pitchforks come down, though your name now goes with the brand. Clem comes down too, and for the first time eats with the rest.
              set: [ klim-content ]
              reputation: -3
              promise:
                ru: "мечта Клима сбудется: ещё +1 к Добыче"
                en: "Clem’s wish will come true: another +1 to Extract"
          - text:
              ru: Пойти с ними и до вечера давать показания
              en: Go with them, and give evidence until evening
            action: heavy
            outcome:
              text:
                ru: "Вам не верят и бьют, но устают. Клим спрашивает, правда ли вы так и сказали: «мой человек»."
                en: They do not believe you, and hit you, but they get tired. Clem asks if you really said “one of mine”.
              set: [ klim-content ]
              states: { wounds: 1 }
              promise:
                ru: "мечта Клима сбудется: ещё +1 к Добыче"
                en: "Clem’s wish will come true: another +1 to Extract"
          - text:
              ru: Выдать его за награду
              en: Give him up for the reward
            outcome:
              text:
                ru: Вас благодарят мукой и дровами. Настоящего найдут через неделю.
                en: They thank you in flour and firewood. The real one will be found in a week.
              settlerLeaves: klim
              gain: { flatbread: 5, wood: 4 }
          - text:
              ru: Спросить, отчего у четвёртого рукав застиран
              en: Ask why the fourth has washed one sleeve
            fate: true
            outcome:
              text:
                ru: Четвёртый бежит. Трое — за ним.
                en: The fourth man runs. The other three run after him.
              set: [ klim-content ]
              reputation: 2
              promise:
                ru: "мечта Клима сбудется: ещё +1 к Добыче"
                en: "Clem’s wish will come true: another +1 to Extract"
          - text:
              ru: Откупиться чем найдут
              en: Let them take something for their trouble
            outcome:
              text:
                ru: Они уходят, обещая вернуться. Клим ночует наверху.
                en: They go, promising to be back. Clem spends the night up there.
              lose: { wood: 2 }
              food: 6

  asya-goat:
    title:
      ru: Колокольчик
      en: The Bell
    trigger: day
    when: { settler: asya, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: "Ася вскакивает: где-то звенит её колокольчик. Он на шее у одичавшей козы, а за козой идут ещё пять. Стадо уходит к горам, и второй раз его не встретить. «Мне бы хоть кроликов, — говорит она, не сводя с него глаз. — Я бы тогда осталась»."
          en: "Tess leaps up: that is her bell. It is on a goat gone wild, and five more are following. The herd is making for the hills, and will not come by again. “If I even had rabbits,” she says, not taking her eyes off it, “I’d stay.”"
        possibilities:
          - text:
              ru: Отпустить её со стадом
              en: Let her go with the herd
            outcome:
              text:
                ru: Она оставляет вам плащ и убегает, не попрощавшись. Потом возвращается и прощается.
                en: She leaves you her cape and runs off without a goodbye. Then she comes back and says one.
              settlerLeaves: asya
              gain: { furs: 1 }
              reputation: 2
              grantFate: true
          - text:
              ru: Велеть подозвать их на мясо, хоть она и не простит
              en: Have her call them in for meat, which she will not forgive
            outcome:
              text:
                ru: Они идут на её голос доверчиво. Утром Аси нет.
                en: They come trustingly to her voice. In the morning Tess is gone.
              settlerLeaves: asya
              gain: { meat: 10, hide: 3 }
              reputation: -2
          - text:
              ru: Пойти с ней за семенами и жердями для крольчатника
              en: Go with her for seed and poles, towards a hutch
            action: heavy
            outcome:
              text:
                ru: Сперва огород, потом клетки. Она всю дорогу придумывает кроликам имена и почти не оглядывается.
                en: First the garden, then the hutch. She thinks of names for rabbits all the way, and hardly looks back.
              gain: { seeds: 3, wood: 1 }
              states: { fatigue: 1 }
          - text:
              ru: Посмотреть, куда они ходят пить
              en: See where they go to drink
            fate: true
            action: simple
            outcome:
              text:
                ru: Теперь Ася навещает их по утрам и возвращается не с пустыми руками.
                en: Tess goes to visit them, and does not come back empty-handed.
              gain: { water: 4, fat: 2, seeds: 4, furs: 1 }
              reveal: 3
          - text:
              ru: Сказать, что послышалось, и пусть кормит их тайком
              en: Say she imagined it, and let her feed them on the sly
            outcome:
              text:
                ru: Звенит ещё долго, всякий раз возле кладовой.
                en: It goes on ringing for a long time, always near the larder.
              food: 5

  matvey-eyes:
    title:
      ru: Мимо
      en: Wide
    trigger: day
    when: { settler: matvey, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: Матвей третий раз бьёт копьём в пень. «Заяц же был», — говорит он и садится. Глаза у него сдают, и он это знал, когда нанимался. «Ставить силки и вялить я ещё могу. Была бы сушилка. А нет — так рассчитай».
          en: Matthew has speared the same stump three times. “It was a hare,” he says, and sits down. His eyes are going, and he knew it when he signed on. “I can still set snares and dry meat, if there was a rack. If not, pay me off.”
        possibilities:
          - text:
              ru: Нарезать с ним жердей и лыка на сушилку
              en: Cut poles and bast with him, for a rack
            action: heavy
            outcome:
              text:
                ru: Жерди он выбирает на ощупь, и все прямые.
                en: He picks the poles by feel, and every one is straight.
              gain: { wood: 1, fibre: 2, snare: 1 }
              states: { fatigue: 1 }
          - text:
              ru: Весь день точить ему стёклышко
              en: Spend the day grinding him an eyeglass
            spend: { glass: 1 }
            action: heavy
            outcome:
              text:
                ru: Он разглядывает вас и говорит, что представлял иначе. К вечеру приносит того самого зайца, с роднёй.
                en: He has a look at you, and says he had imagined otherwise. By evening he has the hare, and its relations.
              gain: { meat: 5, hide: 1 }
          - text:
              ru: Рассчитать его, а самострел оставить за обман
              en: Turn him off, and keep his crossbow for the lie
            outcome:
              text:
                ru: Он уходит, здороваясь с кустами.
                en: He goes off, nodding to the bushes.
              settlerLeaves: matvey
              gain: { crossbow: 1, hide: 2 }
              reputation: -2
          - text:
              ru: Научить его бить на слух
              en: Teach him to hunt by ear
            fate: true
            action: simple
            outcome:
              text:
                ru: Оказывается, глаза ему только мешали.
                en: It turns out that his eyes were only in the way.
              gain: { meat: 5, hide: 2 }
          - text:
              ru: Сказать, что заяц и правда был, и подкладывать ему добычу
              en: Tell him that it was a hare, and plant game for him to find
            outcome:
              text:
                ru: Он находит почти всё, что вы подложили, но после лис. Пень он приносит домой.
                en: He finds nearly all that you plant, though after the foxes. He brings the stump home.
              gain: { wood: 1 }
              food: 6

  dunya-wash:
    title:
      ru: Большая стирка
      en: Wash Day
    trigger: day
    when: { settler: dunya, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: "Дуня набрала стирки с трёх хуторов, в том числе с того, где болеют. Платят камнем и шкурами, как раз на водосбор: в здешней воде, говорит она, только топиться. Бельё надо либо кипятить, либо не бояться."
          en: Dunya has taken in washing from three farms, including the one with the sickness. They pay in stone, and in hides enough for a rain catcher, as she says the water here is fit only to drown in. The linen must be either boiled or not worried about.
        possibilities:
          - text:
              ru: Кипятить на своих дровах
              en: Boil it on your own wood
            spend: { wood: 3 }
            outcome:
              text:
                ru: Стоянка тонет в пару и чужих подштанниках.
                en: The camp disappears in steam and other people’s drawers.
              gain: { hide: 2, stone: 2 }
          - text:
              ru: Полоскать с ней в холодной
              en: Rinse it with her in cold
            action: simple
            bold: true
            outcome:
              text:
                ru: Выходит почти белое. К вечеру вас почти не знобит.
                en: It comes out almost white. By evening you are hardly shivering at all.
              gain: { hide: 2, stone: 2 }
              diseaseRisk: 4
          - text:
              ru: Отпустить её прачкой на хутора, за отступное
              en: Let the farms have her as their laundress, for a fee
            outcome:
              text:
                ru: На прощание она стирает вас. Ваша рубаха идёт на бинты.
                en: Before she goes, she washes you. Your shirt comes out as bandages.
              settlerLeaves: dunya
              gain: { bandage: 2, stone: 3, wood: 3 }
              reputation: 2
          - text:
              ru: Показать ей мыльный корень
              en: Show her where the soapwort grows
            fate: true
            action: simple
            outcome:
              text:
                ru: Отстирывается всё, даже зараза. С больного хутора приходят кланяться.
                en: Everything comes out, even the sickness. The sick farm sends its thanks.
              gain: { hide: 3, stone: 2 }
              reputation: 2
          - text:
              ru: Велеть вернуть нестираным
              en: Make her take it back unwashed
            outcome:
              text:
                ru: На хуторах это бельё вам ещё припомнят.
                en: You have not heard the last of that linen.
              reputation: -1

  tikhon-oak:
    title:
      ru: Дуб
      en: The Oak
    trigger: day
    when: { settler: tikhon, shelter: true }
    weight: 200
    scenes:
      start:
        text:
          ru: "Тихон нашёл сухой дуб: дров на неделю и ещё на дровяник. Дуб весь в ленточках, хутора ходят к нему просить дождя. «Дождя-то нет, — рассуждает Тихон. — Стало быть, не работает»."
          en: "Tikhon has found a dead oak: a week’s wood, and a woodshed over. It is covered in ribbons, as the farms come to it to ask for rain. “Well, there’s no rain,” he reasons. “So it doesn’t work.”"
        possibilities:
          - text:
              ru: Валить
              en: Have it down
            outcome:
              text:
                ru: Назавтра идёт дождь. Вам этого не прощают особенно.
                en: Next day it rains. That is what they find hardest to forgive.
              gain: { wood: 6, fibre: 2 }
              reputation: -3
          - text:
              ru: Слазить за верхними сучьями
              en: Climb up for the top branches
            chance: 3
            bold: true
            outcome:
              text:
                ru: Снизу ничего не заметно.
                en: Nothing shows from below.
              gain: { wood: 3 }
            failure:
              text:
                ru: Дуб всё-таки работает.
                en: The oak works after all.
              gain: { wood: 1 }
              states: { wounds: 2 }
          - text:
              ru: "Отдать Тихона хуторам: пусть сторожит дуб"
              en: Give Tikhon to the farms, to look after the oak
            outcome:
              text:
                ru: Лучшего сторожа, чем лесоруб, не найти. Топор ему теперь не положен.
                en: There is no better keeper than a woodcutter. He is no longer allowed an axe.
              settlerLeaves: tikhon
              gain: { axe: 1 }
              reputation: 2
          - text:
              ru: Уговорить хутора, что чудотворный — соседний пень
              en: Persuade the farms that it is the next stump that works
            fate: true
            action: simple
            outcome:
              text:
                ru: Ленточки перевязывают всем миром, и дуб помогают пилить.
                en: They all turn out to move the ribbons, and stay to help saw.
              gain: { wood: 8 }
          - text:
              ru: Повязать свою ленточку и уйти
              en: Tie on a ribbon of your own, and go
            outcome:
              text:
                ru: Тихон всю дорогу оглядывается.
                en: Tikhon looks back all the way home.
