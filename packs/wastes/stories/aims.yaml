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
          ru: На дым пришла женщина с узлом за плечами. Она оглядывает ваш запас, как свой. «Работать умею. Ем каждый день и на земле не сплю, предупреждаю сразу. А где меня не взяли, про тех рассказываю».
          en: A woman with a bundle has followed your smoke. She looks over your store as if it were hers. “I can work. I also eat, every day, and I don’t sleep on the ground. Best you know now. And when I’m turned away, I mention it.”
        possibilities:
          - text:
              ru: Принять её и сколотить ей лежанку
              en: Take her in, and knock a bed together
            spend: { wood: 2 }
            outcome:
              text:
                ru: "Её зовут Агата. Поселенец делает одно дело в день, а ест и пьёт из общего запаса: не дайте ему опустеть."
                en: Her name is Agatha. A settler does one job a day, and eats and drinks from the store. Do not let it run out.
              gain: { seeds: 2 }
              settler: agata
          - text:
              ru: Принять её и уступить свою постель
              en: Take her in, and give up your own bed
            outcome:
              text:
                ru: "Её зовут Агата, и она храпит. Поселенец делает одно дело в день, а ест и пьёт из общего запаса: не дайте ему опустеть."
                en: Her name is Agatha, and she snores. A settler does one job a day, and eats and drinks from the store. Do not let it run out.
              settler: agata
              gain: { seeds: 2 }
              states: { fatigue: 2 }
          - text:
              ru: "Не брать, но собрать ей в дорогу: такая всем расскажет"
              en: Send her on with food. She is the sort who tells everyone
            needs: { food: 5 }
            outcome:
              text:
                ru: Она пересчитывает припасы, оставляет взамен семян и на каждом хуторе говорит, что у вас порядок.
                en: She counts it all, leaves some seed in exchange, and says at every farm that you keep things properly.
              gain: { seeds: 1 }
              food: 5
              reputation: 2
          - text:
              ru: Вспомнить, где она зарыла приданое, и помочь выкопать
              en: Remind her where she buried her dowry, and help to dig
            fate: true
            action: simple
            outcome:
              text:
                ru: К вечеру у вас есть Агата, лопата и мешок. О том, откуда вы знали, она не спрашивает.
                en: By dusk you have Agatha, a spade and a sack. She does not ask how you knew.
              gain: { seeds: 3, flatbread: 5, spade: 1 }
              settler: agata
          - text:
              ru: "Отказать: самим мало"
              en: Say there is not enough to go round
            outcome:
              text:
                ru: «Хоть честно». На хуторах она передаёт ваши слова точно, и от этого не легче.
                en: “Honest, anyway.” She reports your words accurately at the farms, which does not help.
              reputation: -1

  keeper:
    title:
      ru: Смотритель
      en: The Keeper
    trigger: landmark
    when: { landmark: tower, notFlags: [ beacon-found ], notItems: [ lens ] }
    weight: 100
    scenes:
      start:
        text:
          ru: "Двести ступеней, и наверху — старик в кресле, мёртвый уже много лет. В журнале последняя запись: «Линза треснула. Нужны новая и три вязанки дров. Дрова несите с собой: тут из дерева одна лестница. Сменщику расписаться, без подписи линзу на корабле не выдадут. Паёк положить со мной». На коленях у него подзорная труба."
          en: "Two hundred steps, and at the top an old man in a chair, years dead. The last entry in the log: “Lens cracked. Need new one, and three bundles of wood. Bring the wood with you, as there is none here but the stairs. Relief to sign below, or the ship will not release the lens. Bury my ration with me.” A spyglass lies in his lap."
        possibilities:
          - text:
              ru: Похоронить его и расписаться в журнале
              en: Bury him and sign the log
            action: simple
            outcome:
              text:
                ru: «Вахту принял», — и ваше имя. Теперь труба ваша по праву, и линза на корабле тоже.
                en: “Watch relieved”, and your name. The spyglass is yours by right now, and so is the lens on the ship.
              gain: { spyglass: 1 }
              reveal: 3
              set: [ beacon-found, beacon-sworn ]
              promise:
                ru: на корабле линзу выдадут без боя
                en: the ship will release its lens without a fight
          - text:
              ru: Расписаться и найти то, что он копил всю жизнь
              en: Sign, and find what he spent his life saving up
            fate: true
            outcome:
              text:
                ru: Кресло стоит на ящике с надписью «На линзу». До торговой цены ему не хватило одного мешочка.
                en: The chair stands on a crate marked LENS FUND. He was one pouch short of the market price.
              gain: { salt: 4, spyglass: 1 }
              reveal: 3
              set: [ beacon-found, beacon-sworn ]
              promise:
                ru: на корабле линзу выдадут без боя
                en: the ship will release its lens without a fight
          - text:
              ru: Взять трубу и паёк, не расписываясь
              en: Take the spyglass and the ration, and sign nothing
            outcome:
              text:
                ru: Пальцы приходится разгибать по одному. Запись из журнала не идёт из головы и не даёт уснуть.
                en: You have to undo the fingers one by one. That night the log entry will not let you sleep.
              gain: { spyglass: 1, dried-meat: 3 }
              states: { fatigue: 1 }
              set: [ beacon-found, robbed-keeper ]
              promise:
                ru: без подписи линза на корабле обойдётся дороже
                en: with no signature, the ship’s lens will cost you more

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
              set: [ has-lens ]
              promise:
                ru: линза годится для маяка
                en: the lens will fit a lighthouse
          - text:
              ru: Назваться смотрителем маяка
              en: Announce yourself as the lighthouse keeper
            needs: { flags: [ beacon-sworn ] }
            outcome:
              text:
                ru: Сторож протягивает накладную. Вы расписываетесь, и он с облегчением рассыпается.
                en: The warden holds out a docket. You sign, and it falls gratefully to pieces.
              gain: { lens: 1, wire: 1 }
              set: [ has-lens ]
              promise:
                ru: линза годится для маяка
                en: the lens will fit a lighthouse
          - text:
              ru: Отстучать ему привет от сторожа из рудника
              en: Knock out a greeting from the warden in the mine
            needs: { flags: [ freed-warden ] }
            outcome:
              text:
                ru: "Он отвечает: «Свой», — и сам выносит линзу на палубу."
                en: It knocks back “Staff”, and carries the lens up on deck for you.
              gain: { lens: 1 }
              set: [ has-lens ]
              promise:
                ru: линза годится для маяка
                en: the lens will fit a lighthouse
          - text:
              ru: Показать трубу смотрителя вместо его подписи
              en: Show the keeper’s spyglass in place of his signature
            needs: { flags: [ robbed-keeper ] }
            spend: { spyglass: 1 }
            outcome:
              text:
                ru: Трубу он забирает как краденую, а линзу выдаёт как предъявителю. Противоречия он не видит.
                en: It confiscates the spyglass as stolen, and issues the lens to the bearer. It sees no contradiction.
              gain: { lens: 1 }
              set: [ has-lens ]
              promise:
                ru: линза годится для маяка
                en: the lens will fit a lighthouse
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
              set: [ has-lens ]
              promise:
                ru: линза годится для маяка
                en: the lens will fit a lighthouse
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
                set: [ has-lens ]
                promise:
                  ru: линза годится для маяка
                  en: the lens will fit a lighthouse
          - text:
              ru: Дождаться, когда у него кончится завод
              en: Be there on the day it runs down
            fate: true
            action: calm
            outcome:
              text:
                ru: Сто лет он ждал вора и не дотянул одной минуты.
                en: A hundred years it waited for a thief, and it fell one minute short.
              gain: { lens: 1, scrap: 2, wire: 2 }
              set: [ has-lens ]
              promise:
                ru: линза годится для маяка
                en: the lens will fit a lighthouse
          - text:
              ru: Отступить
              en: Back away
            outcome:
              text:
                ru: С палубы вы прихватываете конец каната. Линзу можно и купить, и отлить.
                en: You take a length of rope from the deck. Lenses can be bought, or cast.
              gain: { rope: 1 }

  lighting:
    title: &light
      ru: Огонь наверху
      en: The Light
    trigger: landmark
    when: { landmark: tower, notFlags: [ beacon-lit ], items: { lens: 1 } }
    weight: 1000
    repeats: true
    repeatDays: 2
    scenes: &lighting
      start:
        text:
          ru: Двести ступеней, кресло старого смотрителя и пустая оправа, на которую он смотрел до самой смерти. Ваша линза встаёт в неё как родная. Остаётся огонь. Его увидят все, кто бредёт в темноте, и не все они добрые люди. Нужны три вязанки дров. Если их нет, то есть кресло, журнал и лестница, по которой вы поднялись.
          en: Two hundred steps, the old keeper’s chair, and the empty frame that he watched until he died. Your lens drops into it as if it had never been away. That leaves the fire. Everyone out in the dark will see it, and not all of them are kind. It takes three bundles of wood. Failing those, there are the chair, the log, and the stairs you came up by.
        possibilities:
          - text:
              ru: Зажечь маяк
              en: Light it
            spend: { lens: 1, wood: 3 }
            outcome:
              text:
                ru: Луч ложится на Пустоши, как дорога. Первым на свет выходит то, что вы днём принимали за сухое дерево.
                en: The beam lies across the Wastes like a road. The first to come to it is something you had taken for a dead tree.
              set: [ beacon-found ]
              clear: [ has-lens ]
              promise:
                ru: огонь придётся отстоять
                en: the light will have to be defended
              next: moths
          - text:
              ru: Добавить к своей вязанке кресло и журнал со всеми именами
              en: Eke out one bundle with the chair, and the log with all its names
            needs: { notFlags: [ burnt-log ] }
            spend: { lens: 1, wood: 1 }
            outcome:
              text:
                ru: Сто лет вахты сгорают за минуту, но дрова занимаются. На свет выходит то, что вы днём принимали за сухое дерево.
                en: A hundred years of watches burn in a minute, but the wood catches. Towards the light comes something you had taken for a dead tree.
              reputation: -2
              set: [ beacon-found, burnt-log ]
              clear: [ has-lens ]
              promise:
                ru: имена прежних смотрителей пропадут
                en: the old keepers’ names will be lost
              next: moths
          - text:
              ru: Разобрать на дрова лестницу под собой
              en: Break up the stairs beneath you for firewood
            needs: { notFlags: [ burnt-stairs ] }
            spend: { lens: 1 }
            bold: true
            outcome:
              text:
                ru: Последний пролёт уходит из-под ног раньше, чем вы рассчитывали. Огонь горит. На него идёт то, чему лестница не нужна.
                en: The last flight goes from under you sooner than you had planned. The fire burns. Towards it comes something that has no need of stairs.
              states: { wounds: 2, fatigue: 1 }
              set: [ beacon-found, burnt-stairs ]
              clear: [ has-lens ]
              promise:
                ru: лестницы у маяка больше не будет
                en: the lighthouse will never have stairs again
              next: moths
          - text:
              ru: Найти запас чистого масла
              en: Find the oil that was put by for you
            fate: true
            spend: { lens: 1 }
            outcome:
              text:
                ru: Пламя встаёт белое и ровное, и полбочонка ещё остаётся. На свет идёт то, что вы принимали за сухое дерево.
                en: The flame stands up white and steady, with half the cask to spare. Towards it comes something you had taken for a dead tree.
              set: [ beacon-found, beacon-oil ]
              clear: [ has-lens ]
              promise:
                ru: огонь придётся защищать, и остаток масла в этом поможет
                en: the light will have to be defended, and the rest of the oil will help
              next: moths
          - text:
              ru: Отложить и поискать дров
              en: Leave it for now, and look for wood
            outcome:
              text:
                ru: Вы снимаете линзу и укутываете её. Маяк ждал долго, подождёт ещё.
                en: You lift the lens out and wrap it up. The lighthouse is used to waiting.
              set: [ beacon-found ]
              promise:
                ru: с тремя вязанками маяк можно будет зажечь в любое утро
                en: with three bundles, you can light it any morning
      moths:
        text:
          ru: Долговязый лезет по наружной стене, к огню. Если он доберётся до линзы, придётся искать новую. Внизу уже собираются люди. Как вы отстоите огонь, так о нём и будут рассказывать.
          en: The longshanks is climbing the outside wall towards the flame. If it reaches the lens, you will have to find another. People are already gathering below. However you save the light, that is how the story will be told.
        possibilities:
          - text:
              ru: Вылить на стену остаток масла
              en: Pour the rest of the oil down the wall
            needs: { flags: [ beacon-oil ] }
            chance: 2
            outcome:
              text:
                ru: Он съезжает до самой земли и пробует ещё раз. После третьего уходит.
                en: It slides all the way to the ground, and tries again. After the third time it leaves.
              reveal: 5
              set: [ beacon-lit ]
              promise:
                ru: огонь уцелеет
                en: the light will be saved
            failure:
              text:
                ru: Падая, он успевает достать вас когтем. До огня он не достаёт.
                en: As it falls, it gets a claw into you. It does not get the light.
              states: { wounds: 2 }
              reveal: 5
              set: [ beacon-lit, beacon-alone ]
              promise:
                ru: огонь уцелеет
                en: the light will be saved
          - text:
              ru: Сунуть ему в морду факел
              en: Put a torch in its face
            spend: { torch: 1 }
            chance: 2
            bold: true
            outcome:
              text:
                ru: Он вспыхивает, как хворост, и падает очень долго.
                en: It goes up like kindling, and is a long time falling.
              reveal: 5
              set: [ beacon-lit ]
              promise:
                ru: маяк устоит
                en: the light will be saved
            failure:
              text:
                ru: Ветер сбивает пламя. Долговязый перекидывает ногу через перила.
                en: The wind takes the flame. The longshanks swings a leg over the rail.
              battle: [ stalker ]
              victory: &held
                text:
                  ru: Он падает очень долго. Огонь горит.
                  en: It is a long time falling. The light burns on.
                reveal: 5
                set: [ beacon-lit, beacon-alone ]
                promise:
                  ru: маяк устоит, и это будет ваш подвиг
                  en: the light will be saved, by you alone
          - text:
              ru: Крикнуть вниз своё имя и позвать на помощь
              en: Shout your name to those below, and call for help
            needs: { minReputation: 2 }
            outcome:
              text:
                ru: Имя знают. Долговязого стаскивают со стены за ноги, в сорок рук.
                en: They know the name. Forty hands take the longshanks by the ankles, and pull it off the wall.
              reveal: 5
              set: [ beacon-lit, beacon-shared ]
              promise:
                ru: маяк устоит и будет общим
                en: the light will be saved, and be everyone’s
          - text:
              ru: Свистнуть налётчикам и пообещать им тех, кто придёт на свет
              en: Whistle up the raiders, and promise them whoever comes to the light
            needs: { maxReputation: -2 }
            outcome:
              text:
                ru: С вами они работать согласны. Долговязого сбивают с третьего камня и садятся ждать внизу.
                en: You are somebody they can work with. They bring it down with the third stone, and settle at the bottom to wait.
              reveal: 5
              reputation: -2
              set: [ beacon-lit, beacon-sold ]
              promise:
                ru: маяк устоит и станет приманкой
                en: the light will be saved, and be a lure
          - text:
              ru: "Окликнуть старуху с тележкой: у неё была праща"
              en: Call to the old woman with the handcart, who had a sling
            needs: { flags: [ helped-cart ] }
            outcome:
              text:
                ru: Старик командует, старуха поправляет и попадает в глаз.
                en: He gives the orders. She corrects them, and gets it in the eye.
              reveal: 5
              set: [ beacon-lit, beacon-shared ]
              promise:
                ru: маяк устоит и будет общим
                en: the light will be saved, and be everyone’s
          - text:
              ru: Крикнуть слепому охотнику, с какой стороны
              en: Shout to the blind hunter which side it is on
            needs: { flags: [ hunter-friend ] }
            outcome:
              text:
                ru: Он пришёл на тепло. «От меня слева!» — кричите вы, и рогатина снимает долговязого со стены.
                en: He has come for the warmth. “My left!” you shout, and the boar spear takes it off the wall.
              reveal: 5
              set: [ beacon-lit, beacon-shared ]
              promise:
                ru: маяк устоит и будет общим
                en: the light will be saved, and be everyone’s
          - text:
              ru: "Позвать Гордея: он, конечно, уже наверху"
              en: Call for Gordon, who is of course up here already
            needs: { flags: [ gordei-saved ] }
            outcome:
              text:
                ru: Он бьёт костылём по пальцам, по одному. «Запиши, что я был тут раньше».
                en: He does its fingers with his crutch, one at a time. “Put down that I was here first.”
              reveal: 5
              set: [ beacon-lit, beacon-shared ]
              promise:
                ru: маяк устоит и будет общим
                en: the light will be saved, and be everyone’s
          - text:
              ru: "Встретить его на галерее: отступите — пропадёт линза"
              en: Meet it on the gallery, and lose the lens if you give way
            bold: true
            outcome:
              text:
                ru: Вы встаёте между ним и линзой.
                en: You put yourself between it and the lens.
              battle: [ stalker ]
              victory: *held
          - text:
              ru: Выбить ржавые перила, когда он на них повиснет
              en: Kick out the rusty rail as it takes hold
            chance: 4
            bold: true
            outcome:
              text:
                ru: Он так и летит вниз с перилами в руках. На вас ни царапины.
                en: It goes all the way down still holding the rail. There is not a scratch on you.
              reveal: 5
              set: [ beacon-lit ]
              promise:
                ru: маяк устоит, а вы останетесь целы
                en: the light will be saved, and you unharmed
            failure:
              text:
                ru: Перила ковали на совесть. Он обнимает огонь, линза лопается, и становится темно.
                en: The rail was well made. It puts its arms round the flame, the lens bursts, and it is dark.
              set: [ lens-broken ]
              promise:
                ru: линза разобьётся, и придётся искать новую
                en: the lens will break, and you will need another
          - text:
              ru: Повернуть луч прямо на него, голыми руками
              en: Swing the beam full on it, with your bare hands
            outcome:
              text:
                ru: Раскалённая оправа прикипает к ладоням, но вы держите, пока он не разжимает когти. Ваши пальцы уже не разожмутся.
                en: The hot frame takes the skin off your palms, but you hold on until its claws open. Your own fingers never will.
              states: { wounds: 2 }
              reveal: 5
              set: [ beacon-lit, beacon-maimed ]
              promise:
                ru: маяк устоит наверняка, но руки вы потеряете навсегда
                en: the light is sure to be saved, but your hands are lost for good

  # One who wakes at the lighthouse with all that it takes need not hand in a day first.
  lighting-at-dawn:
    title: *light
    trigger: milestone
    when: { landmark: tower, notFlags: [ beacon-lit ], items: { lens: 1, wood: 3 } }
    repeats: true
    repeatDays: 1
    scenes: *lighting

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
          ru: "У обочины сидит человек в фуражке. Нога у него чёрная до колена. В сумке осталось одно письмо: «В конец дороги, Марте». «Одиннадцать лет несу, — говорит он. — Обидно». Кроме письма, у него казённый компас и еды на четыре дня."
          en: A man in a peaked cap sits on the verge, one leg black to the knee. There is one letter left in his bag, for Marta, the End of the Road. “Eleven years I’ve carried it,” he says. “Seems a pity.” Besides the letter, he has a Post Office compass and four days’ food.
        possibilities:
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
              reveal: 3
              reputation: 1
              set: [ took-letter, postman-lives ]
              promise:
                ru: почтальон выживет и пришлёт посылку
                en: the postman will live, and send you a parcel
          - text:
              ru: "Забрать еду, а письмо оставить: пусть люди говорят"
              en: Take his food and leave the letter, whatever people say
            outcome:
              text:
                ru: Он не спорит. Он только придерживает письмо, чтобы не унесло.
                en: He does not argue. He only keeps a hand on the letter, so that it will not blow away.
              gain: { dried-meat: 4, water: 1 }
              reputation: -1
              set: [ robbed-postman, ill-rumour ]
              promise:
                ru: про вас сложат злую песню
                en: there will be an ugly ballad about you
          - text:
              ru: Знать средство от чёрной гнили и сварить его
              en: Know the cure for black rot, and brew it
            fate: true
            action: simple
            outcome:
              text:
                ru: К вечеру он шевелит пальцами и вручает вам всё почтовое довольствие.
                en: By evening he can move his toes. He signs over his whole postal ration.
              gain: { letter: 1, compass: 1, waterskin: 1, dried-meat: 4 }
              set: [ took-letter, postman-lives ]
              promise:
                ru: почтальон выживет и пришлёт посылку
                en: the postman will live, and send you a parcel
          - text:
              ru: Дать слово, взять письмо и просидеть с ним до конца
              en: Give your word, take the letter, and sit with him to the end
            outcome:
              text:
                ru: Он снимает фуражку и закрывает глаза только под утро. Казённый компас вы хороните вместе с ним.
                en: It is nearly morning when he takes off his cap and shuts his eyes. You bury the Post Office compass with him.
              gain: { letter: 1 }
              states: { fatigue: 1 }
              set: [ took-letter ]
              promise:
                ru: письмо ждут в конце дороги
                en: the letter is awaited at the end of the road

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
          ru: Пыль кончается, начинаются доски. За причалом до самого неба лежит вода, и она шумит. Седая женщина смолит лодку. «Оттуда? — спрашивает она, не оборачиваясь. — Почты не было?» Лодка почти готова, и место в ней одно.
          en: The dust gives way to planks. Beyond the quay there is water all the way to the sky, and it makes a noise. A grey-haired woman is tarring a boat. “Come from back there?” she says, not turning. “Any post?” The boat is nearly ready, and has one seat to spare.
        possibilities:
          - text:
              ru: Отдать письмо
              en: Hand her the letter
            spend: { letter: 1 }
            outcome:
              text:
                ru: Марта читает дважды. «Пишет, что задержится». Она смеётся, потом плачет, потом ставит на стол вторую миску.
                en: Marta reads it twice. “He says he may be late.” She laughs, then cries, then sets out a second bowl.
              grantFate: true
              set: [ road-walked, letter-delivered ]
              promise:
                ru: дорога пройдена, и Марта напишет ответ
                en: the road is walked, and Marta will write back
          - text:
              ru: Пересказать письмо по памяти
              en: Tell her the letter by heart
            needs: { flags: [ read-letter ] }
            outcome:
              text:
                ru: Она слушает молча. «Чужое читать нехорошо, — говорит она наконец. — Повтори ещё раз».
                en: She hears you out. “It’s wrong to read other people’s letters,” she says at last. “Say it again.”
              set: [ road-walked, letter-delivered ]
              promise:
                ru: дорога пройдена, и Марта напишет ответ
                en: the road is walked, and Marta will write back
          - text:
              ru: Признаться, что почта была, а вы взяли только еду
              en: Confess that there was post, and that you took only the food
            needs: { flags: [ robbed-postman ] }
            outcome:
              text:
                ru: Она спрашивает, у какого столба. Потом вытирает руки и идёт по дороге туда, откуда вы пришли.
                en: She asks by which milepost. Then she wipes her hands, and sets off up the road the way you came.
              reputation: 1
              set: [ road-walked ]
              promise:
                ru: дорога пройдена
                en: the road is walked
          - text:
              ru: Привязать к причалу серый лоскут и послать весть тем, кто повернул
              en: Tie a grey rag to the quay, and send word to those who turned back
            needs: { flags: [ grey-errand ] }
            outcome:
              text:
                ru: Ветер сразу находит ему дело.
                en: The wind finds work for it at once.
              set: [ road-walked, grey-told ]
              promise:
                ru: дорога пройдена, и серые придут к морю
                en: the road is walked, and the people in grey will come to the sea
          - text:
              ru: "Написать серым, что вы солгали: здесь есть море"
              en: Write to the people in grey that you lied, and there is a sea
            needs: { flags: [ grey-lie ] }
            outcome:
              text:
                ru: Марта даёт вам бумагу. «Почта ходит плохо», — предупреждает она.
                en: Marta finds you some paper. “The post is slow,” she warns you.
              reputation: 1
              set: [ road-walked, grey-told ]
              promise:
                ru: дорога пройдена, и серые придут к морю
                en: the road is walked, and the people in grey will come to the sea
          - text:
              ru: Дождаться Гордея и ступить на доски вместе
              en: Wait for Gordon, and step on to the planks together
            needs: { flags: [ gordei-saved ] }
            outcome:
              text:
                ru: На счёт «три». Он шагает на «два».
                en: On the count of three. He goes on two.
              set: [ road-walked ]
              promise:
                ru: дорога пройдена
                en: the road is walked
          - text:
              ru: Назвать своё имя и попроситься в лодку
              en: Give your name, and ask for the seat in the boat
            needs: { minReputation: 2 }
            outcome:
              text:
                ru: «Слыхала. Слухи доходят, это письма — нет». Она протягивает вам вторую кисть.
                en: “I’ve heard of you. Gossip gets through. It’s letters that don’t.” She hands you the other brush.
              set: [ road-walked, sailed-on ]
              promise:
                ru: дорога пройдена, и вы поплывёте дальше
                en: the road is walked, and you will sail on
          - text:
              ru: "Дождаться ночи и увести лодку: от вас другого и не ждут"
              en: Wait for dark and take the boat, as anyone would expect of you
            needs: { maxReputation: -2 }
            outcome:
              text:
                ru: Вёсла лежат на виду, и рядом узелок с хлебом. Про вас она тоже слыхала.
                en: The oars have been left out, with some bread beside them. She has heard of you too.
              reputation: -1
              set: [ road-walked, sailed-on ]
              promise:
                ru: дорога пройдена, и вы поплывёте дальше
                en: the road is walked, and you will sail on
          - text:
              ru: "Окликнуть её по имени: это вас она ждала"
              en: Be the one she has been waiting for
            fate: true
            outcome:
              text:
                ru: Она оборачивается и роняет кисть в смолу. Место в лодке, оказывается, всегда было ваше.
                en: She turns round, and the brush drops into the tar. The seat in the boat, it seems, was always yours.
              set: [ road-walked, sailed-on ]
              promise:
                ru: дорога пройдена, и вы поплывёте дальше
                en: the road is walked, and you will sail on
          - text:
              ru: Покачать головой и сесть у воды
              en: Shake your head and sit down by the water
            outcome:
              text:
                ru: «Ну, может, завтра». Вы разуваетесь. Идти больше некуда, и это хорошо.
                en: “Tomorrow, maybe.” You take off your boots. There is nowhere left to walk, and that is fine.
              states: { fatigue: -4 }
              set: [ road-walked ]
              promise:
                ru: дорога пройдена
                en: the road is walked

epilogues:
  burnt-log:
    text:
      ru: Журнал на маяке заводят новый. Как звали прежних смотрителей, спросить теперь не у кого, и счёт ведут с вас.
      en: A new log is begun at the lighthouse. There is no way now to learn the names of the old keepers, so the count starts with you.
    when: { flags: [ burnt-log ] }

  burnt-stairs:
    text:
      ru: "Снимают вас через неделю, верёвкой. Лестницу так и не отстроят: смотрителя поднимают в корзине, и он каждый раз вас поминает."
      en: They get you down a week later, with a rope. The stairs are never rebuilt. The keeper goes up in a basket, and mentions you every time.
    when: { flags: [ burnt-stairs ] }

  beacon-shared:
    text:
      ru: Дрова на маяк носят по очереди, и очередь расписана на год вперёд. Каждый, кто был там в первую ночь, уверяет, что долговязого сбил он.
      en: People take turns to carry wood up the lighthouse, and the turns are booked a year ahead. Everyone who was there on the first night says it was he who brought down the longshanks.
    when: { flags: [ beacon-shared ] }

  beacon-sold:
    text:
      ru: Из тех, кто идёт на ваш свет, доходят все. Уходят не все, и налегке. Опытные люди держат маяк по левую руку и близко не подходят.
      en: All who make for your light get there. Not all leave, and those who do travel light. People of experience keep it on their left hand, and go no nearer.
    when: { flags: [ beacon-sold ] }

  beacon-alone:
    text:
      ru: Шрамы с той ночи ноют к непогоде. Смотрители после вас будут рисовать себе такие же углём, принимая вахту.
      en: The scars of that night ache before bad weather. The keepers after you will draw the same ones on in charcoal when they take the watch.
    when: { flags: [ beacon-alone ] }

  beacon-maimed:
    text:
      ru: Ни узла завязать, ни ложки удержать вы больше не можете. Кормят вас те, кто пришёл на свет, и каждый рассказывает, как шёл. Сами вы отсюда уже не уйдёте.
      en: You will never tie a knot again, or hold a spoon. Those who come to the light feed you, and each tells you of the journey. You will make no more of your own.
    when: { flags: [ beacon-maimed ] }

  lens-broken:
    text:
      ru: Осколки первой линзы разбирают на обереги. Говорят, с таким не заблудишься. Это неправда.
      en: The pieces of the first lens are carried off as charms. They say that you cannot get lost with one. You can.
    when: { flags: [ lens-broken, beacon-lit ] }

  letter-delivered:
    text:
      ru: "Марта пишет ответ, в одну строку: «Не торопись». Теперь нужен кто-нибудь, кто идёт в ту сторону."
      en: "Marta writes an answer, one line long: “No hurry.” Now all it needs is somebody going that way."
    when: { flags: [ letter-delivered ] }

  grey-told:
    text:
      ru: Через два года на причал выходят люди в сером. Старшего несут на руках, и он всю дорогу говорит, что там ничего нет.
      en: Two years later, people in grey come out on the quay. They are carrying the elder, who has said all the way that there is nothing there.
    when: { flags: [ grey-told ] }

  sailed-on:
    text:
      ru: Потом вы отчаливаете. На девятый день впереди показывается берег, а на нём — начало какой-то дороги.
      en: Then you put out. On the ninth day there is a shore ahead, and on it the beginning of some road.
    when: { flags: [ sailed-on ] }
