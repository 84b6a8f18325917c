# yaml-language-server: $schema=../../wastes.schema.json
# What comes back of earlier choices, and of the name that they have made.

stories:
  cart-son:
    title:
      ru: Сын
      en: Their Son
    trigger: milestone
    when: { flags: [ robbed-cart ], daysSince: 4 }
    scenes:
      start:
        text:
          ru: У стоянки ждёт плечистый человек с обломком тележной оси. «Мать до сих пор думает, что ты вернёшься помочь. Я ей не говорил. Пять лепёшек там было».
          en: A broad man is waiting by your camp with half a cart axle. “Mother still thinks you’re coming back to help. I haven’t told her. Five loaves, there were.”
        possibilities:
          - text:
              ru: Вернуть с лихвой
              en: Pay it back with interest
            needs: { food: 4 }
            outcome:
              text:
                ru: Он пересчитывает. «Скажу, что дорога увела, а это от тебя гостинец».
                en: He counts them. “I’ll say you lost your way, and sent these on.”
              reputation: 2
              food: 8
          - text:
              ru: Пойти и починить им тележку
              en: Go and mend their cart
            action: heavy
            outcome:
              text:
                ru: Старуха говорит, что так и знала, и кормит вас. Кусок не идёт в горло.
                en: The old woman says she knew it all along, and feeds you. It is hard to swallow.
              reputation: 2
              states: { fatigue: 1 }
          - text:
              ru: Сказать, что мешок вы спасали от собак
              en: Say you were saving the sack from the dogs
            fate: true
            chance: 3
            outcome:
              text:
                ru: Он так хочет поверить, что верит.
                en: He wants so much to believe it that he does.
              reputation: 2
            failure:
              text:
                ru: «Собаки, значит», — говорит он и бьёт один раз.
                en: “Dogs,” he says, and hits you once.
              states: { wounds: 1 }
          - text:
              ru: Всё отрицать, и пусть ищет сам
              en: Deny it, and let him look for himself
            outcome:
              text:
                ru: Он не спорит. Он берёт, что видит, и ломает, что не может унести.
                en: He does not argue. He takes what he sees, and breaks what he cannot carry.
              lose: { wood: 2 }
              reputation: -2
              food: 3

  dry-jar:
    title:
      ru: Маленькие следы
      en: Small Footprints
    trigger: leg
    when: { flags: [ drained-jar ], daysSince: 3 }
    weight: 500
    scenes:
      start:
        text:
          ru: У тропы сидит девочка с пустым коромыслом. Губы у неё в корке. «Кувшин кто-то выпил, я и пошла к дальнему. А он дальше, чем я думала». Она смотрит на вашу флягу без всякой задней мысли.
          en: A girl with an empty yoke sits by the path, her lips crusted. “Somebody drank the jar, so I went for the far one. It’s farther than I thought.” She looks at your flask without a trace of suspicion.
        possibilities:
          - text:
              ru: Отдать всё, что взяли
              en: Give back all you took
            spend: { water: 3 }
            outcome:
              text:
                ru: Она отпивает глоток, а остальное несёт домой.
                en: She takes one sip, and carries the rest home.
              reputation: 2
              set: [ filled-jar ]
              promise:
                ru: её семья нагонит вас в пути и отблагодарит
                en: her family will find you on the road, and thank you
          - text:
              ru: Найти воду прямо под ней
              en: Find water right where she sits
            fate: true
            action: simple
            outcome:
              text:
                ru: На глубине локтя песок темнеет. Теперь кувшинов будет два.
                en: An elbow down, the sand darkens. Now there will be two jars.
              gain: { water: 2 }
              reputation: 2
          - text:
              ru: Донести её до дома на спине
              en: Carry her home on your back
            outcome:
              text:
                ru: Мать смотрит на ваши подошвы, потом на вас. Следы у кувшина она тоже видела. Но дверью не хлопает.
                en: Her mother looks at your soles, then at you. She saw the tracks by the jar too. Still, she does not slam the door.
              states: { fatigue: 2 }
          - text:
              ru: Показать, в какой стороне дальний
              en: Point the way to the far one
            outcome:
              text:
                ru: Она благодарит. Вы долго не оборачиваетесь.
                en: She thanks you. It is a long time before you look back.
              reputation: -3

  sack-owner:
    title:
      ru: Мокрые следы
      en: Wet Footprints
    trigger: night
    when: { flags: [ took-sack ], daysSince: 3 }
    weight: 500
    scenes:
      start:
        text:
          ru: "Ночью кто-то садится рядом, и с него течёт. «Выбрался, как видишь, — говорит торфорез. — Двое суток выбирался. Всё думал: лопату-то хоть не бросят?»"
          en: Somebody sits down beside you in the night, dripping. “Got out, as you see,” says the peat-cutter. “Took two days. I kept thinking, I hope they’re looking after the spade.”
        possibilities:
          - text:
              ru: Вернуть лопату, накормить и оставить у себя
              en: Return the spade, feed him and let him stay
            needs: { food: 7 }
            spend: { spade: 1 }
            outcome:
              text:
                ru: Он ест молча. «Ладно. Кочка и правда была дрянная». Утром он ещё здесь.
                en: He eats in silence. “Well. It was a rotten tussock.” In the morning he is still there.
              settler: savva
              food: 7
          - text:
              ru: Вернуть лопату и повиниться при людях
              en: Return the spade, and own up in public
            spend: { spade: 1 }
            outcome:
              text:
                ru: Он осматривает черенок и не находит, к чему придраться. Люди находят.
                en: He goes over the handle, and can find nothing to complain of. The public can.
              reputation: -2
          - text:
              ru: Схватиться за лопату
              en: Grab the spade
            bold: true
            outcome:
              text:
                ru: Он, кажется, на это и надеялся.
                en: He seems to have been hoping for that.
              battle: [ footpad ]
              reputation: -1
              victory:
                text:
                  ru: Он уходит в темноту, хлюпая. Лопата ваша, и все узнают как.
                  en: He squelches off into the dark. The spade is yours, and everyone will hear how.
                reputation: -1
          - text:
              ru: Показать верёвку, за которой вы ходили, и позвать его жить
              en: Show him the rope you went to fetch, and ask him to stay
            fate: true
            outcome:
              text:
                ru: Верёвка откуда-то есть. Он долго её разглядывает и решает не спрашивать.
                en: Somehow there is a rope. He studies it for a long while, and decides not to ask.
              settler: savva
          - text:
              ru: Притвориться, что спите, и пусть берёт своё
              en: Pretend to be asleep, and let him take his own
            outcome:
              text:
                ru: Он забирает своё и нож, за прокат. Рубаху он выжимает на вас.
                en: He takes what is his, and your knife for the hire. He wrings his shirt out over you.
              lose: { spade: 1, knife: 1 }

  bridge-widow:
    title:
      ru: По ту сторону
      en: The Other Side
    trigger: leg
    when: { flags: [ cut-bridge ], daysSince: 3 }
    weight: 500
    scenes:
      start:
        text:
          ru: "Люди с носилками спрашивают, нет ли другого пути через ущелье: лекарь живёт за ним, а мост кто-то срезал. Один из них всё смотрит на ваши ладони, стёртые канатом."
          en: People with a stretcher ask if there is another way over the gorge. The healer lives beyond it, and somebody has cut the bridge. One of them keeps looking at the rope burns on your palms.
        possibilities:
          - text:
              ru: Отдать канат и самим навести мост
              en: Hand over the rope, and rig the bridge yourself
            spend: { rope: 2 }
            action: heavy
            outcome:
              text:
                ru: Никто не спрашивает, откуда он. Узлы на нём их собственные.
                en: Nobody asks where it came from. The knots in it are their own.
              reputation: 2
          - text:
              ru: Лечить самим, хоть это и заразно
              en: Treat him yourself, though it is catching
            action: simple
            outcome:
              text:
                ru: К вечеру больной просит есть. Вам оставляют то, что несли лекарю.
                en: By evening the patient wants food. They leave you what they were taking to the healer.
              gain: { honey: 2 }
              diseaseRisk: 3
          - text:
              ru: Вспомнить козью тропу
              en: Remember a goat track
            fate: true
            action: simple
            outcome:
              text:
                ru: Вы идёте впереди и держите носилки на поворотах.
                en: You go first, and steady the stretcher on the bends.
              reputation: 2
              reveal: 3
          - text:
              ru: Спрятать руки
              en: Put your hands away
            outcome:
              text:
                ru: Они уходят по осыпи. Тот, что смотрел, запоминает вас.
                en: They set off across the scree. The one who was looking will know you again.
              reputation: -3

  varya-in-harness:
    title:
      ru: В упряжке
      en: In Harness
    trigger: day
    when: { flags: [ sold-varya ], daysSince: 5 }
    weight: 400
    scenes:
      start:
        text:
          ru: "Мимо идёт соляной обоз, и в лямке — та самая девушка. Человек с книгой приподнимает шляпу: «Нашему другу! Не видали ли ещё кого? Платим так же»."
          en: A salt train goes by, and the girl is in the traces. The man with the ledger lifts his hat. “Our good friend! Seen anyone else? Same rates.”
        possibilities:
          - text:
              ru: Выкупить её
              en: Buy her out
            needs: { food: 10 }
            outcome:
              text:
                ru: Выходит дороже, чем вам заплатили. «Я останусь, — говорит Варя. — Но не потому, что простила».
                en: It comes to more than you were paid. “I’ll stay,” says Varya. “Not because I’ve forgiven you.”
              settler: varya
              reputation: 2
              food: 10
          - text:
              ru: Перерезать лямку
              en: Cut the traces
            bold: true
            outcome:
              text:
                ru: Шляпу он надеть успевает.
                en: He has just time to put his hat back on.
              battle: [ raider ]
              set: [ defied-collectors ]
              victory:
                text:
                  ru: Варя растирает плечо и на вас не глядит. Но идёт следом.
                  en: Varya rubs her shoulder and does not look at you. But she follows.
                settler: varya
                reputation: 3
              promise:
                ru: через неделю придёт сам атаман
                en: the chief himself will come in a week
          - text:
              ru: Назвать ещё кого-нибудь
              en: Name somebody else
            outcome:
              text:
                ru: Во второй раз это гораздо легче.
                en: It is much easier the second time.
              gain: { wood: 4, stone: 2 }
              reputation: -3
          - text:
              ru: Расшатать чеку в колесе и нажить врагов
              en: Work a linchpin loose, and make enemies
            fate: true
            outcome:
              text:
                ru: Пока собирают соль, лямка пустеет. Вечером Варя выходит к вашему огню. Кто это сделал, сборщики поймут к утру.
                en: While they are scraping up salt, the traces empty. That evening Varya comes to your fire. By morning the collectors will have worked out who did it.
              reputation: 2
              set: [ defied-collectors ]
              settler: varya
              promise:
                ru: через неделю придёт сам атаман
                en: the chief himself will come in a week
          - text:
              ru: Смотреть в землю
              en: Look at the ground
            outcome:
              text:
                ru: Она не смотрит в землю.
                en: She does not look at the ground.
              states: { fatigue: 1 }

  other-fire:
    title:
      ru: Другой костёр
      en: The Other Fire
    trigger: day
    when: { flags: [ steered-raiders ], daysSince: 3 }
    weight: 400
    scenes:
      start:
        text:
          ru: Приходит женщина с двумя детьми и без вещей. «На нас ночью вышли, прямо как по указке. Мужа нет больше. Вас-то, слава богу, не тронули?»
          en: A woman comes with two children and no belongings. “They came straight at us in the night, as if they’d been shown. My husband’s gone. They didn’t touch you, thank God?”
        possibilities:
          - text:
              ru: Собрать их в дорогу
              en: Fit them out for the road
            needs: { food: 4 }
            outcome:
              text:
                ru: Она будет всем рассказывать, какой вы человек. Вам придётся это слушать.
                en: She will tell everyone what a good soul you are. You will have to hear it.
              reputation: 2
              food: 8
          - text:
              ru: Пойти отбить их добро
              en: Go and get their things back
            bold: true
            outcome:
              text:
                ru: Дорогу вы знаете подозрительно хорошо.
                en: You know the way suspiciously well.
              battle: [ raider ]
              victory:
                text:
                  ru: Узлы вы приносите все до одного. Мужнино копьё она отдаёт вам и ни о чём не спрашивает.
                  en: You bring back every last bundle. She gives you her husband’s spear, and asks nothing.
                gain: { spear: 1 }
                reputation: 3
          - text:
              ru: Найти мужа живым в овраге
              en: Find the husband alive in a gully
            fate: true
            action: heavy
            outcome:
              text:
                ru: "Он тяжёлый, и он всё слышал: налётчики называли ваше имя. Всю дорогу он молчит, и потом тоже."
                en: He is heavy, and he heard the raiders say your name. He says nothing all the way, or afterwards.
              reputation: 3
          - text:
              ru: Сказать, что не тронули
              en: Say that they did not
            outcome:
              text:
                ru: Младший узнаёт у вас в котомке мамину лепёшку.
                en: The smaller child recognises his mother’s baking in your bag.
              reputation: -3

  diggers-cart:
    title:
      ru: По нынешним ценам
      en: At Today’s Prices
    trigger: milestone
    when: { flags: [ gouged-diggers ], daysSince: 4 }
    scenes:
      start:
        text:
          ru: Подъезжает водовозка. На козлах трое со знакомыми, уже зажившими губами. «Воды? Всем даром, праздник у нас. А тебе — по твоей цене».
          en: A water cart pulls up. On the box are three people with familiar lips, now healed. “Water? It’s free, we’re celebrating. For you it’s at your own price.”
        possibilities:
          - text:
              ru: Заплатить и посмеяться с ними
              en: Pay, and laugh along
            needs: { food: 6 }
            outcome:
              text:
                ru: Отсмеявшись, они наливают как следует.
                en: When they have finished laughing they pour you a proper measure.
              gain: { water: 4 }
              reputation: 2
              food: 6
          - text:
              ru: Молча натаскать им воды в бочку
              en: Fill their barrel for them, and say nothing
            action: heavy
            outcome:
              text:
                ru: На двадцатом ведре шутка им надоедает. На тридцатом вам дают напиться.
                en: At the twentieth bucket they tire of the joke. At the thirtieth they give you a drink.
              states: { thirst: -1, fatigue: 1 }
              reputation: 2
          - text:
              ru: Заметить, что у них течёт бочка
              en: Notice that their barrel leaks
            fate: true
            action: simple
            outcome:
              text:
                ru: Вы конопатите её, не торгуясь. Это производит впечатление.
                en: You caulk it without haggling. This makes an impression.
              gain: { water: 4 }
              reputation: 2
          - text:
              ru: Обойтись и стерпеть насмешки
              en: Do without, and bear the jeers
            outcome:
              text:
                ru: Они поят при вас всех прохожих и каждому объясняют, почему не вас.
                en: They water every passer-by in front of you, and explain to each why not you.
              states: { thirst: 1 }
              reputation: -1

  apple-sapling:
    title:
      ru: Саженец
      en: The Sapling
    trigger: day
    when: { flags: [ watered-apple ], daysSince: 6, shelter: true }
    weight: 300
    scenes:
      start:
        text:
          ru: Старик из сада дошёл до вас с горшком под мышкой. В горшке прутик о трёх листьях. «Из семи взошёл один. Я не доживу, а у тебя рука на воду лёгкая».
          en: The old man from the orchard has walked all this way with a pot under his arm. In it is a twig with three leaves. “One came up out of seven. I shan’t last, and you’re free with your water.”
        possibilities:
          - text:
              ru: Посадить, полить и обнести оградой
              en: Plant it, water it and fence it round
            spend: { water: 3, wood: 3 }
            action: heavy
            outcome:
              text:
                ru: Яблоки будут через шесть лет. Вы ловите себя на том, что рассчитываете их попробовать.
                en: There will be apples in six years. You catch yourself expecting to taste them.
              grantFate: true
              set: [ planted-apple ]
              promise:
                ru: яблоня переживёт вас
                en: the tree will outlive you
          - text:
              ru: Обойти округу и найти, где вода близко
              en: Walk the ground, and find where the water lies near
            fate: true
            action: simple
            outcome:
              text:
                ru: Корни найдут её сами. Старик отдаёт вам всё, что в карманах, и садовую лопату.
                en: The roots will find it by themselves. The old man gives you all that is in his pockets, and his spade.
              set: [ planted-apple ]
              gain: { seeds: 4, honey: 2, spade: 1 }
              promise:
                ru: яблоня переживёт вас
                en: the tree will outlive you
          - text:
              ru: Признаться, что воды не хватит
              en: Admit you cannot spare the water
            outcome:
              text:
                ru: «Честно», — говорит он, оставляет семян попроще и несёт горшок дальше.
                en: “That’s honest,” he says. He leaves some humbler seed, and carries the pot on.
              gain: { seeds: 2 }

  good-name:
    title:
      ru: По слухам
      en: By All Accounts
    trigger: day
    when: { minReputation: 3, shelter: true }
    weight: 40
    scenes:
      start:
        text:
          ru: К Пристанищу выходят погорельцы, человек десять. «Нам сказали, тут не гонят». Старшая, повитуха, уже пересчитала ваши припасы и видит, что сказали с запасом.
          en: Ten or so people, burnt out of their homes, come up to the Shelter. “We were told nobody gets turned away here.” The eldest, a midwife, has already counted your stores, and can see that they were told too much.
        possibilities:
          - text:
              ru: Накормить всех и оставить повитуху
              en: Feed them all, and keep the midwife
            needs: { food: 12 }
            outcome:
              text:
                ru: "Утром они уходят дальше. Повитуха остаётся: «В таком хозяйстве кто-то должен считать»."
                en: In the morning they move on. The midwife stays. “With you in charge, somebody has to count.”
              settler: agata
              food: 12
          - text:
              ru: Сводить их за кореньями и обогреть
              en: Take them out to dig roots, and warm them after
            action: heavy
            outcome:
              text:
                ru: В двадцать рук они накапывают себе на дорогу. Пекут на ваших дровах.
                en: With twenty hands they dig enough for the road. They bake it on your wood.
              lose: { wood: 2 }
          - text:
              ru: Отвести их на хутора и поручиться
              en: Take them round the farms, and vouch for them
            needs: { flags: [ local ] }
            outcome:
              text:
                ru: Своему не отказывают. Но десять ртов вам ещё припомнят.
                en: They cannot refuse one of their own. But you have not heard the last of those ten mouths.
              reputation: -2
          - text:
              ru: Поскрести по сусекам и отдать, что найдётся
              en: Scrape the bottom of the bin, and give what is there
            fate: true
            outcome:
              text:
                ru: Каждому достаётся по горсти. У повитухи не сходится счёт, и она остаётся выяснить почему.
                en: There is a handful for each. The midwife cannot make it add up, and stays to find out why.
              settler: agata
              gain: { seeds: 3 }
              food: 4
          - text:
              ru: Сказать, что их обманули
              en: Say they were misinformed
            outcome:
              text:
                ru: С доброго имени и спрос больше.
                en: More is expected of a good name.
              reputation: -3

  bad-name:
    title:
      ru: Свой человек
      en: One of Us
    trigger: night
    when: { maxReputation: -3 }
    weight: 40
    scenes:
      start:
        text:
          ru: Двое налётчиков подсаживаются к вам, как к родне. «Наслышаны. Тут хутор рядом, собака старая. Постоишь на стрёме — треть твоя». Младший, босой, в глаза не смотрит.
          en: Two raiders sit down with you like family. “We’ve heard a lot about you. There’s a farm near here with an old dog. Keep watch, and a third is yours.” The younger one is barefoot and will not meet your eye.
        possibilities:
          - text:
              ru: Постоять на стрёме
              en: Keep watch
            chance: 3
            bold: true
            outcome:
              text:
                ru: Делят честно. Это хуже всего.
                en: They share it out fairly. That is the worst of it.
              gain: { flatbread: 5, wood: 3 }
              reputation: -2
            failure:
              text:
                ru: Собака старая, а хозяин нет.
                en: The dog is old. The farmer is not.
              states: { wounds: 2 }
              reputation: -2
          - text:
              ru: Согласиться и поднять шум
              en: Agree, and raise the alarm
            bold: true
            outcome:
              text:
                ru: На хуторе зажигают свет. Младший отходит в сторону и ждёт, чья возьмёт.
                en: Lights come on at the farm. The younger one steps aside to see who wins.
              battle: [ raider ]
              victory:
                text:
                  ru: Младший подбирает чужие сапоги. «Лука, — говорит он. — Я с вами, если можно».
                  en: The younger one picks up the other’s boots. “Luke,” he says. “I’ll come with you, if I may.”
                settler: luka
                reputation: 3
          - text:
              ru: Спросить младшего, этого ли он хотел
              en: Ask the younger one if this is what he wanted
            fate: true
            outcome:
              text:
                ru: Старший уходит один и уносит ваш ужин.
                en: The elder leaves alone, with your supper.
              settler: luka
              lose: { dried-meat: 2 }
              reputation: 1
          - text:
              ru: Отказаться и не мешать им угощаться
              en: Refuse, and let them help themselves
            outcome:
              text:
                ru: «Гордые мы стали». Уходя, они по-родственному берут взаймы.
                en: “Too good for us.” On the way out they borrow a few things, as family will.
              lose: { wood: 2 }
              food: 5

  stones:
    title:
      ru: Камни
      en: Stones
    trigger: day
    when: { maxReputation: -2 }
    weight: 20
    repeats: true
    scenes:
      start:
        text:
          ru: Кто-то выложил у вашей стоянки круг из камней. Так метят дурную воду и людей, к которым не надо подходить. Поодаль копают общую могилу, и рук у них не хватает.
          en: Somebody has laid a ring of stones by your camp. That is how they mark bad water, and people to keep away from. Some way off a common grave is being dug, by too few hands.
        possibilities:
          - text:
              ru: Молча взяться за работу
              en: Join in without a word
            action: heavy
            outcome:
              text:
                ru: С вами не разговаривают. Но к вечеру в круге не хватает двух камней.
                en: Nobody speaks to you. But by evening the ring is two stones short.
              reputation: 3
              diseaseRisk: 2
          - text:
              ru: Стребовать с них за проход
              en: Charge them for crossing your ground
            outcome:
              text:
                ru: Платят сразу. Дурная слава тоже кормит.
                en: They pay at once. A bad name is a living too.
              gain: { flatbread: 3, wood: 2 }
              reputation: -2
          - text:
              ru: Отчитать покойников, назвав каждого по имени
              en: Say the words over the dead, naming each one
            fate: true
            action: simple
            outcome:
              text:
                ru: Откуда вы их знаете, непонятно и вам. Вдова отодвигает камни ногой.
                en: Even you cannot say how you know. A widow pushes the stones aside with her foot.
              reputation: 4
          - text:
              ru: "Забрать камни: пригодятся"
              en: Keep the stones, as they may come in useful
            outcome:
              text:
                ru: Завтра выложат новые, покрупнее.
                en: There will be new ones tomorrow, and bigger.
              gain: { stone: 2 }
              reputation: -1

  left-on-the-stone:
    title:
      ru: На камне
      en: Left on the Stone
    trigger: day
    when: { minReputation: 3, shelter: true }
    weight: 70
    repeats: true
    scenes:
      start:
        text:
          ru: С хуторов пришла девочка с поручением. «Велели спросить, чего вам надо, потому что вы хороший человек. Только одно. И ещё велели сказать, что собирали вообще-то для вдовы за оврагом, но это я так».
          en: A girl has been sent over from the farms. “I’m to ask what you need, because you’re a good person. Only one thing. And I’m to say that it was really collected for the widow over the gully, but that’s just by the way.”
        possibilities:
          - text:
              ru: Попросить камня
              en: Ask for stone
            outcome:
              text:
                ru: Привозят на телеге и сами сгружают. Вдова подождёт с печью до весны.
                en: They bring it by cart, and unload it themselves. The widow’s stove can wait until spring.
              gain: { stone: 3 }
              reputation: -2
          - text:
              ru: Попросить дров
              en: Ask for wood
            outcome:
              text:
                ru: С каждого двора по вязанке. Видно, кто как к вам относится.
                en: Each household sends a bundle. You can see just what each thinks of you.
              gain: { wood: 4 }
              reputation: -2
          - text:
              ru: Попросить так, чтобы хватило и вам, и вдове
              en: Ask in such a way that there is enough for the widow too
            fate: true
            outcome:
              text:
                ru: Дворы начинают дарить наперегонки.
                en: The farms begin trying to outdo each other.
              gain: { stone: 3, hide: 2, wood: 3 }
          - text:
              ru: Отослать всё вдове
              en: Have it all sent to the widow
            outcome:
              text:
                ru: Вдова присылает вам лекарство, оставшееся от мужа. Ему не понадобилось.
                en: The widow sends you the medicine that her husband did not get round to.
              gain: { medicine: 1 }
              reputation: 1

  red-cock:
    title:
      ru: Красный петух
      en: A Warning
    trigger: day
    when: { maxReputation: -3, shelter: true }
    weight: 70
    repeats: true
    grim: true
    scenes:
      start:
        text:
          ru: Пришли мужики с трёх хуторов, и один среди бела дня держит горящий факел. «Мы посоветовались. Либо ты с нами рассчитаешься, либо у тебя случится пожар. Небольшой, для начала».
          en: Men have come from three farms, and one of them is holding a lit torch in broad daylight. “We’ve talked it over. Either you settle up with us, or you’re going to have a fire. A small one, to begin with.”
        possibilities:
          - text:
              ru: Рассчитаться припасами
              en: Settle up in food
            needs: { food: 4 }
            outcome:
              text:
                ru: Факел гасят в вашем котле.
                en: They put the torch out in your pot.
              reputation: 3
              food: 8
          - text:
              ru: Обойти дворы и отработать
              en: Go round the farms, and work it off
            action: heavy
            outcome:
              text:
                ru: Работу вам приберегли самую грязную.
                en: They have been saving the worst jobs for you.
              states: { fatigue: 1 }
              reputation: 3
          - text:
              ru: Отнять факел
              en: Take the torch away from him
            chance: 3
            bold: true
            outcome:
              text:
                ru: Они не ждали, что до этого дойдёт, и расходятся. Бояться вас будут больше.
                en: They had not expected it to come to this, and go home. They will be more afraid of you now.
              gain: { torch: 1 }
              reputation: -1
            failure:
              text:
                ru: Они как раз ждали.
                en: They had been hoping it would come to this.
              states: { wounds: 2 }
              lose: { wood: 2 }
          - text:
              ru: Припомнить каждому его собственные грехи
              en: Remind each of his own sins
            fate: true
            outcome:
              text:
                ru: К концу списка вы тут едва ли не лучше всех. Факел они уносят к одному из своих.
                en: By the end of the list you are about the best person present. They take the torch to one of their own.
              reputation: 5
          - text:
              ru: Пусть жгут
              en: Let them burn it
            outcome:
              text:
                ru: Горят дрова, шкуры и кладовка. Отведя душу, мужики помогают тушить.
                en: The wood goes up, and the hides, and the larder. Feeling better, the men help to put it out.
              lose: { wood: 4, hide: 2 }
              reputation: 1
              food: 5

  accounts:
    title:
      ru: По счетам
      en: Accounts
    trigger: milestone
    when: { maxReputation: -4, notFlags: [ siege-called ] }
    repeats: true
    repeatDays: 6
    grim: true
    scenes:
      start:
        text:
          ru: На рассвете вокруг вас стоят люди с кольями. Они шли по вашему следу от хутора к хутору, и на каждом их прибывало. Старшая разворачивает список. «Тут всё, что за тобой числится. Плати, чем можешь, и вычеркнем половину. А допишешь — придём опять, дорогу знаем».
          en: At dawn there are people standing round you with staves. They have followed your trail from farm to farm, and gained a few at each. The eldest unrolls a list. “This is all that’s down against you. Pay how you can, and we’ll strike off half. Add to it and we’ll be back. We know the way.”
        possibilities:
          - text:
              ru: Вытряхнуть перед ними мешок с едой
              en: Empty your food sack in front of them
            needs: { food: 4 }
            outcome:
              text:
                ru: Делят по списку. Тем, кто обижен сильнее, достаётся с жирком.
                en: It is shared out by the list. The worst wronged get the fat.
              food: 8
              reputation: 3
          - text:
              ru: Отдать дрова
              en: Give up your firewood
            spend: { wood: 3 }
            outcome:
              text:
                ru: Колья они, подумав, кладут в ту же вязанку.
                en: After some thought they put their staves in the same bundle.
              reputation: 2
          - text:
              ru: Отработать, начиная с первой строки
              en: Work it off, from the top line down
            action: heavy
            outcome:
              text:
                ru: Список, оказывается, исписан и с обратной стороны.
                en: The list turns out to go on overleaf.
              states: { fatigue: 2 }
              reputation: 3
          - text:
              ru: Отстоять у позорного столба, без еды и воды
              en: Stand in the pillory, with nothing to eat or drink
            outcome:
              text:
                ru: Столб они принесли с собой. Список читают вслух, с выражением, каждому прохожему заново.
                en: They have brought the pillory with them. The list is read out, with feeling, afresh for every passer-by.
              states: { fatigue: 1, thirst: 1, hunger: 2 }
              reputation: 2
          - text:
              ru: Прочесть список вслух и добавить то, чего они не знали
              en: Read the list aloud, and add what they did not know
            fate: true
            outcome:
              text:
                ru: Такого они не ждали. Кто-то сморкается. Список отдают вам, на растопку.
                en: They had not expected that. Somebody blows his nose. They give you the list, for kindling.
              reputation: 5
          - text:
              ru: Встать и принять, что причитается
              en: Stand up, and take what is owing
            outcome:
              text:
                ru: Бьют по очереди и без злости, сверяясь со списком.
                en: They take turns, without malice, checking against the list.
              states: { wounds: 1 }
              reputation: 2

epilogues:
  loved:
    text:
      ru: Ещё долго в Пустошах, оставляя у дороги воду для чужого, говорят, что так делали вы. Даже про те дороги, где вас не было.
      en: For years afterwards, people who leave water by the road for a stranger say that it is what you used to do. They say so even on roads you never walked.
    when: { minReputation: 3 }

  feared:
    text:
      ru: Сделанным вами пользуются все, а имени стараются не называть. Им пугают детей, и дети спрашивают, правда ли это. Правда.
      en: Everyone makes use of what you did, and tries not to say your name. It is kept for frightening children, who ask if it is all true. It is.
    when: { maxReputation: -3 }

  apple:
    text:
      ru: На седьмой год яблоня даёт одиннадцать яблок. Десять оставляют на семена.
      en: In its seventh year the tree bears eleven apples. Ten are kept for seed.
    when: { flags: [ planted-apple ] }
