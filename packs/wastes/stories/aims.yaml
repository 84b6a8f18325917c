# yaml-language-server: $schema=../../wastes.schema.json
# The Stories that the long aims run through.

stories:
  midwife:
    title:
      ru: Гостья с узлом
      en: A Woman with a Bundle
    trigger: day
    when: { shelter: true, fromDay: 4 }
    weight: 40
    scenes:
      start:
        text:
          ru: На дым пришла женщина с узлом за плечами. Она оглядывает ваш запас, как свой. «Работать умею. Ем каждый день, предупреждаю сразу».
          en: A woman with a bundle has followed your smoke. She looks over your store as if it were hers. “I can work. I also eat, every day. Best you know now.”
        possibilities:
          - text:
              ru: Принять её
              en: Take her in
            outcome:
              text:
                ru: "Её зовут Агата. Поселенец делает одно дело в день, а ест и пьёт из общего запаса: не дайте ему опустеть."
                en: Her name is Agatha. A settler does one job a day, and eats and drinks from the store. Do not let it run out.
              settler: agata
              gain: { seeds: 2 }
          - text:
              ru: Вспомнить, где она зарыла своё приданое
              en: Remind her where she buried her dowry
            fate: true
            outcome:
              text:
                ru: Агата возвращается к вечеру с лопатой и мешком. О том, откуда вы знали, она не спрашивает.
                en: Agatha is back by dusk with a spade and a sack. She does not ask how you knew.
              settler: agata
              gain: { seeds: 3, flatbread: 5, spade: 1 }
          - text:
              ru: "Отказать: самим мало"
              en: Say there is not enough to go round
            outcome:
              text:
                ru: «Хоть честно». Она оставляет пучок трав за то, что дали погреться.
                en: “Honest, anyway.” She leaves a bunch of herbs for the use of the fire.
              gain: { herbs: 1 }

  keeper:
    title:
      ru: Смотритель
      en: The Keeper
    trigger: landmark
    when: { landmark: tower, notFlags: [ beacon-found ] }
    weight: 100
    scenes:
      start:
        text:
          ru: "Двести ступеней, и наверху — старик в кресле, мёртвый уже много лет. В журнале последняя запись: «Линза треснула. Люди идут в темноте кто куда. Нужны новая линза и три вязанки дров». На коленях у него подзорная труба."
          en: "Two hundred steps, and at the top an old man in a chair, years dead. The last entry in the log: “Lens cracked. People wandering every which way in the dark. Need new lens and three bundles of wood.” A spyglass lies in his lap."
        possibilities:
          - text:
              ru: Похоронить его и расписаться в журнале
              en: Bury him and sign the log
            action: simple
            outcome:
              text:
                ru: "«Вахту принял», — и ваше имя. Теперь труба ваша по праву. На полях пометка: запасную линзу вёз корабль."
                en: “Watch relieved”, and your name. The spyglass is yours by right now. A note in the margin says the spare lens was coming by ship.
              set: [ beacon-found, beacon-sworn ]
              gain: { spyglass: 1 }
              reveal: 3
          - text:
              ru: Найти то, что он искал всю жизнь
              en: Find what he spent his life looking for
            fate: true
            outcome:
              text:
                ru: "Кресло стоит на ящике. На ящике написано: «Осторожно, стекло»."
                en: The chair stands on a crate. The crate says FRAGILE.
              set: [ beacon-found, beacon-sworn ]
              gain: { lens: 1 }
          - text:
              ru: Взять трубу и уйти
              en: Take the spyglass and go
            outcome:
              text:
                ru: Пальцы приходится разгибать по одному. Запись из журнала не идёт из головы и не даёт уснуть.
                en: You have to undo the fingers one by one. That night the log entry will not let you sleep.
              set: [ beacon-found ]
              gain: { spyglass: 1 }
              states: { fatigue: 1 }

  hold:
    title:
      ru: Трюм
      en: The Hold
    trigger: landmark
    when: { landmark: ship, notFlags: [ beacon-lit ] }
    weight: 100
    repeats: true
    scenes:
      start:
        text:
          ru: В трюме, в истлевшей соломе, блестит ребристая линза для маяка. Рядом стоит ржавый сторож. Когда вы переступаете порог, у него внутри что-то начинает тикать.
          en: In the hold, a ribbed lighthouse lens glints in rotten straw. A rust warden stands beside it. As you cross the sill, something inside it begins to tick.
        possibilities:
          - text:
              ru: Спустить петлю через люк
              en: Lower a noose through the hatch
            spend: { rope: 1 }
            outcome:
              text:
                ru: Сторож следит за дверью. Про потолок ему ничего не приказывали.
                en: The warden watches the door. Nobody gave it orders about the ceiling.
              gain: { lens: 1 }
          - text:
              ru: Назваться смотрителем маяка
              en: Announce yourself as the lighthouse keeper
            needs: { flags: [ beacon-sworn ] }
            outcome:
              text:
                ru: Сторож протягивает накладную. Вы расписываетесь, и он с облегчением рассыпается.
                en: The warden holds out a docket. You sign, and it falls gratefully to pieces.
              gain: { lens: 1, wire: 1 }
          - text:
              ru: Схватить линзу и бежать
              en: Grab the lens and run
            chance: 4
            bold: true
            outcome:
              text:
                ru: Железная рука смыкается там, где только что был ваш затылок.
                en: An iron hand closes where your neck just was.
              gain: { lens: 1 }
            failure:
              text:
                ru: Он успевает к двери первым.
                en: It reaches the door first.
              battle: [ sentry ]
              victory:
                text:
                  ru: Тиканье стихает. Линза цела.
                  en: The ticking runs down. The lens is whole.
                gain: { lens: 1 }
          - text:
              ru: Дождаться, когда у него кончится завод
              en: Be there on the day it runs down
            fate: true
            outcome:
              text:
                ru: Сто лет он ждал вора и не дотянул одной минуты.
                en: A hundred years it waited for a thief, and it fell one minute short.
              gain: { lens: 1, scrap: 2, wire: 2 }
          - text:
              ru: Отступить
              en: Back away
            outcome:
              text:
                ru: С палубы вы прихватываете конец каната. Линзу можно и купить, и отлить.
                en: You take a length of rope from the deck. Lenses can be bought, or cast.
              gain: { rope: 1 }

  lighting:
    title:
      ru: Огонь наверху
      en: The Light
    trigger: landmark
    when: { landmark: tower, flags: [ beacon-found ], notFlags: [ beacon-lit ], items: { lens: 1, wood: 3 } }
    weight: 1000
    repeats: true
    scenes:
      start:
        text:
          ru: Линза встаёт в оправу как родная. Остаётся огонь. Его увидят все, кто бредёт в темноте, и не все они добрые люди.
          en: The lens drops into its frame as if it had never been away. That leaves the fire. Everyone out in the dark will see it, and not all of them are kind.
        possibilities:
          - text:
              ru: Зажечь маяк
              en: Light it
            spend: { lens: 1, wood: 3 }
            outcome:
              text:
                ru: Луч ложится на Пустоши, как дорога. Первым на свет выходит то, что вы днём принимали за сухое дерево.
                en: The beam lies across the Wastes like a road. The first to come to it is something you had taken for a dead tree.
              next: moths
          - text:
              ru: Найти запас чистого масла
              en: Find the oil that was put by for you
            fate: true
            spend: { lens: 1 }
            outcome:
              text:
                ru: Пламя встаёт белое и ровное. Ночные твари уходят за край света.
                en: The flame stands up white and steady. The night things withdraw past the edge of it.
              set: [ beacon-lit ]
              reveal: 5
          - text:
              ru: Отложить до другого раза
              en: Leave it for another night
            outcome:
              text:
                ru: Вы снимаете линзу и укутываете её. Маяк ждал долго, подождёт ещё.
                en: You lift the lens out and wrap it up. The lighthouse is used to waiting.
      moths:
        text:
          ru: Долговязый лезет по наружной стене, к огню. Если он доберётся до стекла, всё было зря.
          en: The longshanks is climbing the outside wall towards the flame. If it reaches the glass, all this was for nothing.
        possibilities:
          - text:
              ru: Сунуть ему в морду факел
              en: Put a torch in its face
            spend: { torch: 1 }
            outcome:
              text:
                ru: Он вспыхивает, как хворост, и падает очень долго.
                en: It goes up like kindling, and is a long time falling.
              set: [ beacon-lit ]
              reveal: 5
          - text:
              ru: Встретить его на галерее
              en: Meet it on the gallery
            bold: true
            outcome:
              text:
                ru: Вы выхватываете линзу из оправы и заслоняете её собой.
                en: You snatch the lens from its frame and stand in front of it.
              battle: [ stalker ]
              gain: { lens: 1 }
              victory:
                text:
                  ru: Линза снова на месте. Огонь горит.
                  en: The lens goes back. The light burns on.
                set: [ beacon-lit ]
                lose: { lens: 1 }
                reveal: 5
          - text:
              ru: Повернуть луч прямо на него
              en: Swing the beam full on it
            outcome:
              text:
                ru: Раскалённая оправа прикипает к ладоням, но вы держите, пока он не разжимает когти.
                en: The hot frame takes the skin off your palms, but you hold on longer than it does.
              set: [ beacon-lit ]
              reveal: 5
              states: { wounds: 1 }

  postman:
    title:
      ru: Почтальон
      en: The Postman
    trigger: leg
    when: { terrain: [ road ], distance: 2 }
    weight: 60
    scenes:
      start:
        text:
          ru: "У обочины сидит человек в фуражке. Нога у него чёрная до колена. В сумке осталось одно письмо: «В конец дороги, Марте». «Одиннадцать лет несу, — говорит он. — Обидно»."
          en: A man in a peaked cap sits on the verge, one leg black to the knee. There is one letter left in his bag, for Marta, the End of the Road. “Eleven years I’ve carried it,” he says. “Seems a pity.”
        possibilities:
          - text:
              ru: Взять письмо и дать слово
              en: Take the letter and give your word
            outcome:
              text:
                ru: Он отдаёт вам казённый компас, снимает фуражку и закрывает глаза.
                en: He hands over the Post Office compass, takes off his cap and shuts his eyes.
              gain: { letter: 1, compass: 1 }
              set: [ took-letter ]
          - text:
              ru: Заняться ногой, а письмо взять с собой
              en: See to the leg, and carry the letter on
            spend: { bandage: 1 }
            action: simple
            outcome:
              text:
                ru: Ходить он не будет, но жить будет. Он перечисляет вам по памяти все колодцы впереди.
                en: He will not walk again, but he will live. He recites every well ahead from memory.
              gain: { letter: 1, compass: 1 }
              set: [ took-letter, postman-lives ]
              reveal: 3
          - text:
              ru: Знать средство от чёрной гнили
              en: Know the cure for black rot
            fate: true
            outcome:
              text:
                ru: К вечеру он шевелит пальцами и вручает вам всё почтовое довольствие.
                en: By evening he can move his toes. He signs over his whole postal ration.
              gain: { letter: 1, compass: 1, waterskin: 1, dried-meat: 4 }
              set: [ took-letter, postman-lives ]
          - text:
              ru: "Забрать еду: ему уже не нужно"
              en: Take his food, as he will not need it
            outcome:
              text:
                ru: Он не спорит. Он только придерживает письмо, чтобы не унесло.
                en: He does not argue. He only keeps a hand on the letter, so that it will not blow away.
              gain: { dried-meat: 4, water: 1 }

  quay:
    title:
      ru: Конец дороги
      en: The End of the Road
    trigger: landmark
    when: { landmark: road-end, notFlags: [ road-walked ] }
    weight: 1000
    repeats: true
    scenes:
      start:
        text:
          ru: Пыль кончается, начинаются доски. За причалом до самого неба лежит вода, и она шумит. Седая женщина смолит лодку. «Оттуда? — спрашивает она, не оборачиваясь. — Почты не было?»
          en: The dust gives way to planks. Beyond the quay there is water all the way to the sky, and it makes a noise. A grey-haired woman is tarring a boat. “Come from back there?” she says, not turning. “Any post?”
        possibilities:
          - text:
              ru: Отдать письмо
              en: Hand her the letter
            spend: { letter: 1 }
            outcome:
              text:
                ru: Марта читает дважды. «Пишет, что задержится». Она смеётся, потом плачет, потом ставит на стол вторую миску.
                en: Marta reads it twice. “He says he may be late.” She laughs, then cries, then sets out a second bowl.
              set: [ road-walked ]
              grantFate: true
          - text:
              ru: Пересказать письмо по памяти
              en: Tell her the letter by heart
            needs: { flags: [ read-letter ] }
            outcome:
              text:
                ru: Она слушает молча. «Чужое читать нехорошо, — говорит она наконец. — Повтори ещё раз».
                en: She hears you out. “It’s wrong to read other people’s letters,” she says at last. “Say it again.”
              set: [ road-walked ]
          - text:
              ru: Оказаться тем, кого она ждала
              en: Be the one she has been waiting for
            fate: true
            outcome:
              text:
                ru: Она оборачивается и роняет кисть в смолу.
                en: She turns round, and the brush drops into the tar.
              set: [ road-walked ]
          - text:
              ru: Покачать головой и сесть у воды
              en: Shake your head and sit down by the water
            outcome:
              text:
                ru: «Ну, может, завтра». Вы разуваетесь. Идти больше некуда, и это хорошо.
                en: “Tomorrow, maybe.” You take off your boots. There is nowhere left to walk, and that is fine.
              set: [ road-walked ]
              states: { fatigue: -4 }
