# yaml-language-server: $schema=../../wastes.schema.json
# Each settler has a Story of their own.

stories:
  agata-called:
    title:
      ru: Позвали
      en: Sent For
    trigger: night
    when: { settler: agata, shelter: true }
    weight: 25
    scenes:
      start:
        text:
          ru: "За Агатой прибежали с дальнего хутора: роды, третьи сутки. Она сидит, сложив руки. «Последних четверых я не довела. Потому и считаю сухари. Сухари не умирают»."
          en: "They have come for Agatha from a far farm: a birth, in its third day. She sits with her hands folded. “I lost my last four. That’s why I count crusts. Crusts don’t die.”"
        possibilities:
          - text:
              ru: Дать ей лекарство и бинт
              en: Give her medicine and a bandage
            spend: { medicine: 1, bandage: 1 }
            outcome:
              text:
                ru: "Она возвращается к полудню и говорит только: «Одна. Считаем заново»."
                en: She is back by noon, and says only, “One. We start the count again.”
              set: [ agata-content ]
              reputation: 1
          - text:
              ru: Пойти с ней и держать свет
              en: Go with her and hold the light
            chance: 3
            outcome:
              text:
                ru: Под утро раздаётся писк. Агата плачет и ругает вас за то, что капаете.
                en: Towards dawn there is a squeak. Agatha weeps, and scolds you for dripping.
              set: [ agata-content ]
              reputation: 1
              states: { fatigue: 1 }
            failure:
              text:
                ru: Мать жива. Обратно идёте молча.
                en: The mother lives. You walk back in silence.
              states: { fatigue: 2 }
          - text:
              ru: Напомнить ей первого, кого она приняла
              en: Remind her of the first she ever delivered
            fate: true
            outcome:
              text:
                ru: Он-то за ней и прибежал. Агата встаёт.
                en: He is the one who has come to fetch her. Agatha stands up.
              set: [ agata-content ]
              reputation: 2
          - text:
              ru: Сказать, что её нет
              en: Say she is not here
            outcome:
              text:
                ru: Она пересчитывает припасы до утра и находит лишнее.
                en: She counts the stores until morning, and finds some over.
              gain: { dried-meat: 2 }
              reputation: -1

  yefim-digs:
    title:
      ru: Лоза
      en: The Dowsing Rod
    trigger: day
    when: { settler: yefim, shelter: true }
    weight: 25
    scenes:
      start:
        text:
          ru: Ефим стоит посреди стоянки с отцовской лозой, и её тянет вниз. «Тут старый сруб, засыпанный. Камень хороший. Только засыпали его зачем-то».
          en: Ephraim stands in the middle of camp with his father’s rod, and it is pulling down. “There’s an old shaft here, filled in. Good stone. Only somebody filled it for a reason.”
        possibilities:
          - text:
              ru: Лезть самому
              en: Go down yourself
            bold: true
            chance: 3
            outcome:
              text:
                ru: Камень и правда хорош. Ефим принимает его наверху, как детей.
                en: It is good stone. Ephraim takes each piece from you as if it were a baby.
              gain: { stone: 4 }
            failure:
              text:
                ru: Внизу дурной воздух. Ефим вытаскивает вас за ворот.
                en: The air is bad down there. Ephraim hauls you out by the collar.
              gain: { stone: 2 }
              states: { fatigue: 2 }
          - text:
              ru: Спустить его на верёвке
              en: Lower him on a rope
            spend: { rope: 1 }
            outcome:
              text:
                ru: Верёвка перетирается на последнем камне. На срубе он находит отцовскую метку.
                en: The rope frays through on the last stone. On the lining he finds his father’s mark.
              gain: { stone: 4, clay: 2 }
          - text:
              ru: Копать на шаг левее
              en: Dig one pace to the left
            fate: true
            action: simple
            outcome:
              text:
                ru: Там лежит всё, что заготовили на второй колодец.
                en: There lies everything that was put by for a second well.
              gain: { stone: 5, rope: 1, water: 3 }
          - text:
              ru: Не трогать
              en: Leave it be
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
    weight: 25
    scenes:
      start:
        text:
          ru: "Под лежанкой Чижа тайник: сухари, соль, чужая ложка. Он стоит рядом, заранее втянув голову. «Это на когда выгоните»."
          en: "There is a hoard under Finch’s bed: crusts, salt, somebody’s spoon. He stands by with his head already ducked. “It’s for when you throw me out.”"
        possibilities:
          - text:
              ru: Доложить туда от себя
              en: Add something to it
            spend: { dried-meat: 2 }
            outcome:
              text:
                ru: Через три дня тайник пуст, а всё лежит в общем котле. Кроме ложки.
                en: Three days later the hoard is empty and it is all in the common pot. Except the spoon.
              set: [ chizh-content ]
          - text:
              ru: Забрать и выгнать
              en: Take it and throw him out
            outcome:
              text:
                ru: «Ну вот», — говорит он почти с облегчением.
                en: “There you are, then,” he says, almost relieved.
              gain: { dried-meat: 4, salt: 2 }
              settlerLeaves: chizh
              reputation: -1
          - text:
              ru: Вырезать на ложке его имя
              en: Carve his name on the spoon
            fate: true
            outcome:
              text:
                ru: Читать он не умеет, но понимает.
                en: He cannot read, but he understands.
              set: [ chizh-content ]
              gain: { dried-meat: 2, salt: 2 }
          - text:
              ru: Взять только соль
              en: Take only the salt
            outcome:
              text:
                ru: Следующий тайник вы уже не найдёте.
                en: You will never find the next hoard.
              gain: { salt: 1 }

  varya-father:
    title:
      ru: Отец
      en: Her Father
    trigger: day
    when: { settler: varya, shelter: true }
    weight: 25
    scenes:
      start:
        text:
          ru: "Пришёл Варин отец, трезвый и с подарком. Долг, говорит, выплачен, дома всё будет по-другому. Варя стоит за вашей спиной: «Скажи ему ты. Я сама соглашусь, я всегда соглашаюсь»."
          en: Varya’s father has come, sober and with a present. The debt is paid, he says, and things will be different. Varya stands behind you. “You tell him. I’d only say yes. I always say yes.”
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
            chance: 3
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
              ru: Спросить, сколько он должен теперь
              en: Ask how much he owes now
            fate: true
            outcome:
              text:
                ru: Он отвечает не подумав. Подарок остаётся у вас.
                en: He answers without thinking. The present stays with you.
              gain: { axe: 1 }
          - text:
              ru: Прогнать его
              en: Send him away
            outcome:
              text:
                ru: Уходя, он кричит на всю округу, что у него украли дочь.
                en: He leaves shouting to the whole country that his daughter has been stolen.
              reputation: -1

  molchun-knots:
    title:
      ru: Узелки
      en: Knots
    trigger: night
    when: { settler: molchun, shelter: true }
    weight: 25
    scenes:
      start:
        text:
          ru: Молчун завёл новую бечёвку и вяжет по узлу за каждый ваш ужин. Узлов уже много. Он показывает её вам и ждёт, когда вы назовёте срок.
          en: Hush has started a new string, and ties a knot for every supper you give him. There are a lot of knots. He shows it to you, and waits for you to name the day.
        possibilities:
          - text:
              ru: "Связать свою: за каждый его рабочий день"
              en: Tie one of your own, for each day he has worked
            spend: { fibre: 2 }
            outcome:
              text:
                ru: Ваша длиннее. Он сличает их дважды и бросает в огонь обе. «Ну», — говорит он.
                en: Yours is longer. He compares them twice, and puts both in the fire. “Well,” he says.
              set: [ molchun-content ]
          - text:
              ru: Просидеть с ним ночь, развязывая
              en: Sit up all night untying them
            bold: true
            outcome:
              text:
                ru: Вязал он на совесть. Последний узел он развязывает сам.
                en: He ties a good knot. The last one he undoes himself.
              set: [ molchun-content ]
              states: { fatigue: 2 }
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
          - text:
              ru: "Кивнуть: пусть отрабатывает"
              en: Nod, and let him work it off
            outcome:
              text:
                ru: Он работает всю ночь. Это ему по крайней мере понятно.
                en: He works all night. This, at least, he understands.
              gain: { wood: 4 }
              reputation: -1

  zoya-village:
    title:
      ru: Весть из деревни
      en: Word from Home
    trigger: day
    when: { settler: zoya, shelter: true }
    weight: 25
    scenes:
      start:
        text:
          ru: Прохожий говорит, что в Зоиной деревне дым идёт уже только из трёх труб. Зоя продолжает чистить коренья. Она срезает с них куда больше, чем нужно.
          en: A passer-by says that only three chimneys still smoke in Zoe’s village. Zoe goes on peeling roots. She is taking far more off them than she needs to.
        possibilities:
          - text:
              ru: Послать туда лекарства
              en: Send them medicine
            spend: { medicine: 2 }
            outcome:
              text:
                ru: Труб становится пять. Зоя больше не говорит, что живёт тут за долг.
                en: Soon there are five chimneys. Zoe stops saying that she is only here for the debt.
              set: [ zoya-content ]
              reputation: 1
          - text:
              ru: Отпустить её насовсем
              en: Let her go for good
            outcome:
              text:
                ru: Нож она кладёт, не дочистив.
                en: She puts the knife down halfway through a root.
              settlerLeaves: zoya
              reputation: 2
              grantFate: true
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
          - text:
              ru: Промолчать
              en: Say nothing
            outcome:
              text:
                ru: От кореньев остаются одни очистки.
                en: There is nothing left of the roots but peel.
              lose: { roots: 2 }

  luka-known:
    title:
      ru: Узнали
      en: Recognised
    trigger: day
    when: { settler: luka, shelter: true }
    weight: 25
    scenes:
      start:
        text:
          ru: "Прохожая роняет узел: она узнала Луку. «Он корову у нас свёл. Зимой». Лука не отпирается. Он снимает шапку и смотрит на вас."
          en: "A passing woman drops her bundle: she knows Luke. “He took our cow. In winter.” Luke does not deny it. He takes off his cap and looks at you."
        possibilities:
          - text:
              ru: Заплатить за корову
              en: Pay for the cow
            spend: { dried-meat: 3, hide: 1 }
            outcome:
              text:
                ru: «Осталось семнадцать дворов», — говорит Лука. Но в эту ночь он спит.
                en: “Seventeen farms to go,” says Luke. But that night he sleeps.
              set: [ luka-content ]
              reputation: 1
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
          - text:
              ru: Сказать, что она обозналась
              en: Tell her she is mistaken
            outcome:
              text:
                ru: Она не обозналась, и все это знают.
                en: She is not, and everyone knows it.
              reputation: -1

  nina-pupils:
    title:
      ru: Первый урок
      en: The First Lesson
    trigger: day
    when: { settler: nina, shelter: true }
    weight: 25
    scenes:
      start:
        text:
          ru: Трое чужих детей который день читают надписи на ваших горшках. Нина делает вид, что не замечает, но буквы стала писать крупнее. Учить — значит кормить.
          en: For days three strange children have been reading the labels on your pots. Nina pretends not to notice, but her letters have been getting bigger. To teach them is to feed them.
        possibilities:
          - text:
              ru: Сколотить скамью
              en: Knock a bench together
            spend: { wood: 2, dried-meat: 2 }
            outcome:
              text:
                ru: Первое слово, которое они пишут сами, — про вас. С ошибкой, но лестное.
                en: The first word they write unaided is about you. It is misspelt, but flattering.
              set: [ nina-content ]
              reputation: 1
          - text:
              ru: Брать с родителей плату
              en: Charge the parents
            outcome:
              text:
                ru: Платить может один. Двое других слушают из-за кустов, и Нина говорит очень громко.
                en: One can pay. The other two listen from the bushes, and Nina speaks very loudly.
              gain: { flatbread: 3 }
              reputation: -1
          - text:
              ru: Начать с географии
              en: Begin with geography
            fate: true
            outcome:
              text:
                ru: Оказывается, дети знают округу лучше всякой карты.
                en: The children turn out to know the country better than any map.
              set: [ nina-content ]
              reveal: 3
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
    weight: 25
    scenes:
      start:
        text:
          ru: "Прохор выкладывает на землю чертёж: клещи, которые пристёгиваются к локтю. «Железа надо. Можно из твоего ножа. А не выйдет — ни ножа, ни руки»."
          en: "Prosper lays out a drawing on the ground: tongs that strap to the elbow. “Needs iron. Your knife would do. And if it doesn’t work, no knife and no hand.”"
        possibilities:
          - text:
              ru: Дать лома
              en: Give him scrap
            spend: { scrap: 2 }
            outcome:
              text:
                ru: Первым делом он чешет клещами спину. Вторым — делает вам тесак.
                en: The first thing he does with the tongs is scratch his back. The second is make you a cleaver.
              gain: { cleaver: 1 }
          - text:
              ru: Отдать нож
              en: Give him your knife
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
              ru: Найти ошибку в чертеже
              en: Find the mistake in the drawing
            fate: true
            outcome:
              text:
                ru: Железа нужно втрое меньше, и оно у него было.
                en: It needs a third as much iron, and he had that all along.
              gain: { axe: 1, scrap: 1 }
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
    weight: 25
    scenes:
      start:
        text:
          ru: Савва час стоит перед лужей с палкой в руке. За лужей лежит хороший торф. «Я ведь с того дня ни разу, — говорит он. — Сорок лет по болотам, а теперь вот».
          en: Silas has stood in front of a puddle for an hour, stick in hand. Beyond it lies good peat. “Not once since that day,” he says. “Forty years on the bogs, and now look.”
        possibilities:
          - text:
              ru: Обвязать его верёвкой и держать
              en: Tie a rope round him and hold on
            spend: { rope: 1 }
            outcome:
              text:
                ru: Там по щиколотку. Верёвку он с тех пор носит вместо пояса.
                en: It is ankle-deep. He has worn the rope for a belt ever since.
              set: [ savva-content ]
              gain: { peat: 2 }
          - text:
              ru: Войти первым
              en: Go in first
            bold: true
            chance: 3
            outcome:
              text:
                ru: Он идёт за вами след в след, а обратно — уже впереди.
                en: He follows in your steps, and on the way back he leads.
              set: [ savva-content ]
              gain: { peat: 2 }
            failure:
              text:
                ru: Вы уходите по грудь. Савва вытаскивает вас, не успев испугаться.
                en: You go in up to the chest. Silas has you out before he has time to be afraid.
              set: [ savva-content ]
              states: { cold: 2 }
              diseaseRisk: 2
          - text:
              ru: Спросить, как бы он учил новичка
              en: Ask how he would teach a beginner
            fate: true
            outcome:
              text:
                ru: Он объясняет, горячится, показывает — и замечает, что стоит на том берегу.
                en: He explains, gets heated, demonstrates, and finds himself on the other side.
              set: [ savva-content ]
              gain: { peat: 4 }
          - text:
              ru: Сходить за торфом в обход
              en: Fetch the peat the long way round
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
    weight: 25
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
                ru: Вилы опускаются. Клим слезает и впервые ест со всеми.
                en: The pitchforks come down. So does Clem, and for the first time he eats with the rest.
              set: [ klim-content ]
          - text:
              ru: Встать у лестницы
              en: Stand at the foot of the ladder
            bold: true
            outcome:
              text:
                ru: Двое уходят сразу. Двое нет.
                en: Two of them leave at once. Two do not.
              battle: [ footpad, footpad ]
              set: [ klim-content ]
          - text:
              ru: Выдать его
              en: Give him up
            outcome:
              text:
                ru: Вас благодарят мукой. Настоящего найдут через неделю.
                en: They thank you in flour. The real one will be found in a week.
              settlerLeaves: klim
              gain: { flatbread: 4 }
              reputation: -1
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
          - text:
              ru: Откупиться чем найдут
              en: Let them take something for their trouble
            outcome:
              text:
                ru: Они уходят, обещая вернуться. Клим ночует наверху.
                en: They go, promising to be back. Clem spends the night up there.
              lose: { dried-meat: 3, wood: 2 }

  asya-goat:
    title:
      ru: Колокольчик
      en: The Bell
    trigger: day
    when: { settler: asya, shelter: true }
    weight: 25
    scenes:
      start:
        text:
          ru: "Ася вскакивает: где-то звенит её колокольчик. Он на шее у одичавшей козы, а за козой идут ещё пять. Стадо уходит к горам, и второй раз его не встретить."
          en: "Tess leaps up: that is her bell. It is on a goat gone wild, and five more are following. The herd is making for the hills, and will not come by again."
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
          - text:
              ru: Попросить подозвать их — на мясо
              en: Have her call them in, for meat
            outcome:
              text:
                ru: Они идут на её голос доверчиво. Утром Аси нет.
                en: They come trustingly to her voice. In the morning Tess is gone.
              settlerLeaves: asya
              gain: { meat: 6, hide: 3 }
              reputation: -2
          - text:
              ru: Приманить солью и подоить
              en: Tempt them with salt, and milk them
            spend: { salt: 1 }
            outcome:
              text:
                ru: Козы уходят, но Ася успевает назвать каждую по имени.
                en: The goats move on, but not before Tess has called each by its name.
              gain: { fat: 2, fibre: 3 }
              states: { hunger: -2 }
          - text:
              ru: Посмотреть, куда они ходят пить
              en: See where they go to drink
            fate: true
            outcome:
              text:
                ru: Теперь Ася навещает их по утрам и возвращается не с пустыми руками.
                en: Tess goes to visit them, and does not come back empty-handed.
              gain: { water: 4, fat: 2 }
              reveal: 3
          - text:
              ru: Сказать, что послышалось
              en: Say she imagined it
            outcome:
              text:
                ru: Звенит ещё долго.
                en: It goes on ringing for a long time.
