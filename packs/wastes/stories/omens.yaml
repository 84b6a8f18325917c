# yaml-language-server: $schema=../../wastes.schema.json
# Each announces one of hardships.yaml, and its choice may open or close an answer there.
# An omen comes again, so each outcome clears what another may have set the time before.
# None comes while the village is under threat of siege.

stories:
  geese:
    title:
      ru: Гуси
      en: Geese
    trigger: omen
    announces: frost
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Гуси идут на юг так низко, что слышно, как скрипят перья. Примета верная: после гусей считай до шести, и будет мороз. Один отстал и сел в ковыль. Это или два обеда, или грелка. На лапе у него тесёмка: он хуторской, увязался за дикими, и его будут искать."
          en: The geese go south so low that you can hear their feathers creak. After the geese, the saying goes, count six and look for frost. One has dropped out into the grass. That is either two dinners or a hot-water bottle. There is a ribbon on its leg. It is a farm goose that tagged along, and somebody will come asking.
        possibilities:
          - text:
              ru: "Приманить его своими припасами: в мороз он заменит и хижину, и меха"
              en: "Coax it in with your own food: in the frost it will do for both hut and furs"
            needs: { food: 2 }
            outcome:
              text:
                ru: Гусь осматривает ваше хозяйство и решает, что без него вы пропадёте.
                en: The goose inspects your arrangements, and concludes that you will not manage without it.
              food: 4
              set: [ goose-kept ]
          - text:
              ru: Тащить его на хутор, а оттуда — дрова, которыми отблагодарят
              en: Lug it back to the farm, and lug home the wood that they give for it
            action: simple
            outcome:
              text:
                ru: Туда он щиплется, оттуда они колются. Мороз вы встретите с дровами.
                en: It pecks all the way there, and they prickle all the way back. You will have wood for the frost.
              gain: { wood: 3 }
              states: { fatigue: 1 }
              clear: [ goose-kept ]
          - text:
              ru: Найти того, кто тут зимовал, и снять с него шубу. Умер он не от холода
              en: Find the last one who wintered here, and take his furs. It was not the cold that killed him
            fate: true
            outcome:
              text:
                ru: Шуба почти новая. Вы долго её выколачиваете и всё равно чешетесь.
                en: They are nearly new. You beat them for a long time, and itch all the same.
              gain: { furs: 1 }
              diseaseRisk: 3
              clear: [ goose-kept ]
          - text:
              ru: Свернуть ему шею, а о морозе и хуторе подумать потом
              en: Wring its neck, and think about the frost and the farm later
            outcome:
              text:
                ru: Жирный. Он тоже готовился к зиме.
                en: A fat one. It had been getting ready for winter too.
              reputation: -2
              gain: { meat: 4, fat: 1 }
              clear: [ goose-kept ]

  frogs-leave:
    title:
      ru: Лягушки уходят
      en: The Frogs Move Out
    trigger: omen
    announces: bitter-spring
    when: { water: true, notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: Лягушки уходят от воды гуськом, не оглядываясь. На камнях рыжая кайма, и за ночь она опустилась на палец. Беженки упитанные, хоть и с рыжиной, и явно знают, куда идут. На хуторе ниже по ручью ещё пьют и нахваливают.
          en: The frogs are leaving the water in single file, and not looking back. There is a red line on the stones, a finger lower than last night. They are plump refugees, if a little rusty, and they plainly know where they are going. The farm downstream is still drinking its fill.
        possibilities:
          - text:
              ru: "Пойти за лягушками: они знают другую воду"
              en: "Follow the frogs: they know of other water"
            action: simple
            outcome:
              text:
                ru: Три оврага, бурелом, и под корягой — чистая бочага. Дорогу вы запоминаете ногами.
                en: Three gullies, a thicket, and a clean pool under a stump. Your legs will remember the way.
              set: [ frogs-followed ]
              clear: [ frogs-eaten ]
              gain: { water: 3 }
          - text:
              ru: Перебить их и съесть. Воду после такой бойни не прокипятишь
              en: Club them and eat them. No boiling will mend the water after that
            outcome:
              text:
                ru: Ужин выходит знатный. Тех, что утонули под камнями, достать не удаётся.
                en: It makes a fine supper. The ones that sank under the stones you cannot get at.
              gain: { meat: 4 }
              set: [ frogs-eaten ]
              clear: [ frogs-followed ]
              states: { disease: 1 }
          - text:
              ru: Бежать на хутор с вестью и до ночи таскать им воду впрок, за дрова
              en: Run to warn the farm, and haul water for them until dark, for firewood
            outcome:
              text:
                ru: Они наполняют всё, вплоть до люльки.
                en: They fill everything, down to the cradle.
              gain: { wood: 2 }
              states: { fatigue: 2 }
              reputation: 1
              clear: [ frogs-followed, frogs-eaten ]
          - text:
              ru: Вспомнить, где зарыта бочка, и откопать её
              en: Remember where the barrel is buried, and dig it up
            fate: true
            action: heavy
            outcome:
              text:
                ru: Воды в ней ровно на четыре дня. Клёпки пойдут на дрова.
                en: It holds exactly four days’ water. The staves will do for the fire.
              gain: { water: 12, wood: 2 }
              clear: [ frogs-followed, frogs-eaten ]
          - text:
              ru: Сделать зарубку на камне и сосчитать дни
              en: Scratch a mark on the stone, and count the days
            outcome:
              text:
                ru: Выходит четыре дня. Вы пересчитываете, и снова выходит четыре.
                en: It comes to four days. You work it out again, and it is still four.
              clear: [ frogs-followed, frogs-eaten ]

  notice:
    title:
      ru: Повестка
      en: The Notice
    trigger: omen
    announces: tithe
    when: { fromDay: 10, notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "К вашему мешку приколота бумага: «Явимся за десятиной. Приготовить восемь порций. Доставка за счёт получателя». Печать вырезана из репы. Рассыльный ещё тут: вытряхивает камешек из башмака."
          en: "A paper is pinned to your sack: “Calling for the tithe. Have ready eight portions. Postage to be paid by the recipient.” The seal was cut from a turnip. The messenger is still here, shaking a stone out of his shoe."
        possibilities:
          - text:
              ru: "Разнести за него повестки соседям: считать вашу десятину будет он"
              en: Take the neighbours their notices for him, since he will be counting your tithe
            action: heavy
            outcome:
              text:
                ru: Соседи вам не рады. «За девять лет первый раз посидел, — говорит он. — Готовьте три. Остальное я обсчитаюсь».
                en: The neighbours are not glad to see you. “First sit-down in nine years,” he says. “Have three ready. I’ll miscount the rest.”
              reputation: -1
              set: [ messenger-friend ]
              clear: [ messenger-robbed, tithe-shifted ]
          - text:
              ru: Отнять у него сумку. Откупиться после этого не выйдет
              en: Take his satchel. There will be no paying them off after that
            chance: 3
            bold: true
            outcome:
              text:
                ru: В сумке чужая десятина. Убегая, он что-то записывает.
                en: It holds somebody else’s tithe. He is writing something down as he runs.
              gain: { flatbread: 6, wood: 2 }
              reputation: -1
              set: [ messenger-robbed ]
              clear: [ messenger-friend, tithe-shifted ]
            failure:
              text:
                ru: Рассыльных бьют часто, и он научился бить первым.
                en: Messengers get hit a lot, and he has learnt to go first.
              states: { wounds: 1 }
              set: [ messenger-robbed ]
              clear: [ messenger-friend, tithe-shifted ]
          - text:
              ru: Переписать свою десятину на соседей
              en: Have your tithe put down to the neighbours
            fate: true
            outcome:
              text:
                ru: Одна закорючка — и вам ещё причитается сдача. Соседи неграмотные, но догадаются.
                en: One stroke of the pen, and you are even due some change. The neighbours cannot read, but they will work it out.
              gain: { salt: 2 }
              reputation: -2
              set: [ tithe-shifted ]
              clear: [ messenger-friend, messenger-robbed ]
          - text:
              ru: Расписаться и заплатить за доставку дровами
              en: Sign for it, and pay the postage in firewood
            outcome:
              text:
                ru: Он дует на подпись и желает вам хорошего урожая.
                en: He blows on the signature and wishes you a good harvest.
              lose: { wood: 2 }
              clear: [ messenger-friend, messenger-robbed, tithe-shifted ]

  ground-hums:
    title:
      ru: Земля гудит
      en: The Ground Hums
    trigger: omen
    announces: migration
    when: { terrain: [ plain, road ], notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Вода в кружке дрожит сама собой. Вы прикладываете ухо к земле: копыта, тысячи, и прямо сюда. Это или мясо на неделю, или конец стоянке. На хуторе за оврагом, судя по дыму, ещё ничего не знают."
          en: "The water in your mug is trembling by itself. You put an ear to the ground: hooves, thousands, coming this way. That is either a week’s meat or the end of the camp. To judge by its smoke, the farm over the gully has no idea."
        possibilities:
          - text:
              ru: Поднять хутор и вместе рыть яму у стада на пути
              en: Rouse the farm, and dig a pit in the herd’s way together
            action: heavy
            outcome:
              text:
                ru: Яма готова. Осталось встать на Стражу и уговорить кого-нибудь в неё упасть.
                en: The pit is dug. It only remains to stand Guard and talk somebody into it.
              states: { fatigue: 1 }
              set: [ herd-pit ]
              clear: [ herd-warned ]
          - text:
              ru: "Дать хутору знак большим дымом: в долгу они не останутся"
              en: Warn the farm with a great smoke, and they will return the favour
            spend: { wood: 2 }
            outcome:
              text:
                ru: Хозяйка прибегает с ведром, слушает землю, потом вас. «Сиди у себя, мы их завернём».
                en: The farmer comes running with a bucket. She listens to the ground, and then to you. “You stop where you are. We’ll turn them.”
              set: [ herd-warned ]
              clear: [ herd-pit ]
          - text:
              ru: Обчистить тайник загонщиков, пока их нет
              en: Empty the drovers’ cache before they come for it
            fate: true
            outcome:
              text:
                ru: Копьё, дрова, сушёное мясо. Загонщики придут встречать стадо с пустыми руками и спросят, кто тут стоял.
                en: A spear, firewood and dried meat. The drovers will meet the herd empty-handed, and ask who was camped here.
              gain: { spear: 1, wood: 3, dried-meat: 3 }
              reputation: -1
              clear: [ herd-pit, herd-warned ]
          - text:
              ru: "Допить и промолчать: у них свои уши"
              en: "Drink up and say nothing: they have ears of their own"
            outcome:
              text:
                ru: Дня три у вас есть. Хуторской мальчишка видел, как вы слушали землю.
                en: You have three days or so. A boy from the farm saw you listening to the ground.
              reputation: -2
              clear: [ herd-pit, herd-warned ]

  scout-wolf:
    title:
      ru: Разведчик
      en: The Scout
    trigger: omen
    announces: wolf-moon
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Вокруг вашей лёжки — ровное кольцо следов. Старый волк сидит на бугре и не прячется: он вас уже сосчитал. Стая придёт к полной луне. Сам он без завтрака уходить не намерен."
          en: A neat ring of tracks runs round the place where you slept. An old wolf sits on the rise in plain view, having finished counting you. The pack will come with the full moon. For his own part, he does not mean to leave without breakfast.
        possibilities:
          - text:
              ru: "Пойти на него: без вожака стая к огню не сунется"
              en: "Go up and meet him: with no leader, the pack will not face a fire"
            bold: true
            outcome:
              text:
                ru: Он встаёт без спешки. Стая придёт всё равно, но может прийти без него.
                en: He gets up in his own time. The pack will come regardless, but it might come without him.
              battle: [ wolf ]
              clear: [ old-wolf-killed, old-wolf-fed ]
              victory:
                text:
                  ru: На соседнем бугре кто-то коротко воет и осекается. Командовать больше некому.
                  en: On the next rise somebody starts a howl and thinks better of it. There is nobody left to give the note.
                reputation: 1
                set: [ old-wolf-killed ]
          - text:
              ru: "Накормить его досыта: с одним сговориться дешевле, чем со стаей"
              en: "Give him all that he can eat: one wolf comes cheaper than a pack"
            needs: { food: 4 }
            outcome:
              text:
                ru: Зубов у него осталось пять. Он ест, оглядываясь, не видят ли свои.
                en: He has five teeth left. He eats with one eye out, in case his own should see.
              food: 4
              set: [ old-wolf-fed ]
              clear: [ old-wolf-killed ]
          - text:
              ru: Наткнуться на смолокурню и унести всё, что горит
              en: Stumble on a tar burner’s pit, and carry off all that will burn
            fate: true
            action: simple
            outcome:
              text:
                ru: Дров как раз на все волчьи ночи. Кто-то уже считал эти ночи.
                en: There is just the wood for all the wolf nights. Somebody has counted these nights before.
              gain: { wood: 5, torch: 2 }
              clear: [ old-wolf-killed, old-wolf-fed ]
          - text:
              ru: Всё утро швырять в него чем попало, начиная с дров
              en: Spend the morning throwing things at him, firewood first
            outcome:
              text:
                ru: Он уходит, когда швырять становится нечем. До полной луны пять ночей.
                en: He goes when there is nothing left to throw. The moon has five nights left.
              lose: { wood: 2 }
              clear: [ old-wolf-killed, old-wolf-fed ]
              states: { fatigue: 1 }

  ants:
    title:
      ru: Муравьи
      en: Ants
    trigger: omen
    announces: black-wind
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: Муравьи замуровывают входы. На западе лежит чёрная полоска, тонкая, как грязь под ногтем, и воздух отдаёт железом. Муравейник устроен в сухом смолистом пне, и зерна туда натаскано за всё лето. Хозяева крупные, с фасолину, и тоже вас разглядывают.
          en: The ants are walling up their doors. A black line lies in the west, thin as dirt under a nail, and the air tastes of iron. The nest is in a dry, pitchy stump, with a whole summer’s grain inside. The owners are as big as beans, and are looking you over too.
        possibilities:
          - text:
              ru: Лечь рядом и выучиться, как прятаться от ветра
              en: Lie down beside them, and learn how to hide from a wind
            needs: { notFlags: [ ant-wise ] }
            action: simple
            outcome:
              text:
                ru: Вход с подветра, ход с коленом. К полудню вы знаете всё, и в ухе у вас муравей.
                en: The door goes to leeward and the passage has a bend. By noon you know it all, and have an ant in your ear.
              set: [ ant-wise ]
          - text:
              ru: Выворотить пень на дрова, а зерно пусть сыплется
              en: Heave up the stump for firewood, and let the grain spill
            action: heavy
            outcome:
              text:
                ru: Пень держится за землю, муравьи за пень, а потом за вас.
                en: The stump holds on to the ground, and the ants to the stump, and then to you.
              gain: { wood: 4 }
              states: { fatigue: 1 }
          - text:
              ru: Запустить руку по плечо и выгрести зерно
              en: Put your arm in to the shoulder, and scoop out the grain
            outcome:
              text:
                ru: Запаслись они основательно. Кусаются так же.
                en: They have stocked up thoroughly. They bite the same way.
              gain: { seeds: 4 }
              states: { wounds: 1 }
          - text:
              ru: Поймать шатёр, сорванный у других, и не отдавать
              en: Catch a tent that the wind took from others, and keep it
            fate: true
            outcome:
              text:
                ru: Он прилетает раньше ветра, вместе с шестами. Хозяева прибегают позже, и вы ничего не видели.
                en: It arrives ahead of the wind, poles and all. Its owners arrive later, and you have seen nothing.
              gain: { hide: 3, wood: 3, rope: 1 }
              reputation: -1
          - text:
              ru: Оставить их в покое и придавить пожитки камнями
              en: Leave them be, and put stones on your things
            outcome:
              text:
                ru: Камни выглядят неубедительно.
                en: The stones do not look up to it.

  aching-knee:
    title:
      ru: Колено
      en: The Knee
    trigger: omen
    announces: long-rains
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: На кочке сидит дед в накидке из рогоза и слушает своё колено. «Через четыре дня польёт, и на три дня. Оно ни разу не ошиблось. Лучше бы ошибалось, да гнулось». До дому ему далеко, а вязанка у него большая. «Кто бы меня донёс, тому бы я её и оставил».
          en: An old man in a cape of rushes sits on a tussock, listening to his knee. “Rain in four days, and three days of it. Never been wrong. I’d sooner it was wrong and bent.” He has a long way to go, and a large bundle of wood. “Anyone who carried me home could keep it.”
        possibilities:
          - text:
              ru: Сплести под его присмотром такую же накидку
              en: Plait a cape like his, while he finds fault
            action: heavy
            outcome:
              text:
                ru: Он дважды велит всё распустить. «На один дождь хватит. На второй сплетёшь лучше».
                en: Twice he makes you unpick it. “That’ll do for one rain. You’ll make a better for the next.”
              set: [ rush-cape ]
          - text:
              ru: Донести деда до дому, за вязанку
              en: Carry the old man home, for the bundle
            outcome:
              text:
                ru: Всю дорогу он правит вами за уши. Колено упирается в бок и обещает к тому же град.
                en: He steers you by the ears all the way. The knee digs into your ribs, and promises hail as well.
              gain: { wood: 4 }
              clear: [ rush-cape ]
              states: { fatigue: 2 }
          - text:
              ru: "Взять вязанку себе: не догонит"
              en: Take the bundle for yourself, as he cannot run
            outcome:
              text:
                ru: Он и не пробует. «А это, — говорит он вслед, — оно не предсказало».
                en: He does not try. “Now that,” he calls after you, “it didn’t see coming.”
              gain: { wood: 4 }
              reputation: -3
              clear: [ rush-cape ]
          - text:
              ru: Вправить ему колено, хоть округа и останется без прогноза
              en: Put his knee right, though the district will lose its forecast
            fate: true
            outcome:
              text:
                ru: Щёлк. Он дарит вам накидку и шкуру и убегает вприпрыжку. Сено в этом году у всех сгниёт, и все знают почему.
                en: Click. He gives you the cape and a hide, and skips off. Everyone’s hay will rot this year, and everyone knows why.
              gain: { hide: 1, wood: 3 }
              reputation: -1
              set: [ rush-cape ]
          - text:
              ru: Пожелать колену здоровья
              en: Wish the knee well
            outcome:
              text:
                ru: «Типун тебе на язык. Я с него кормлюсь».
                en: “Bite your tongue. It’s my living.”
              clear: [ rush-cape ]

  spotted-man:
    title:
      ru: Человек с колокольчиком
      en: A Man with a Bell
    trigger: omen
    announces: fever
    when: { fromDay: 10, notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Рябой человек катит тачку с узлами и звонит в колокольчик. «Поветрие идёт, дня четыре ему ходу. Узлы с покойников, везу жечь, дрова — с каждого двора. А кто хочет, могу царапнуть: похвораешь сейчас, зато уж больше не пристанет»."
          en: A pockmarked man wheels a barrow of bundles, ringing a bell. “Fever’s coming, four days behind me. These are off the dead, for burning, and every house gives wood. Or I can give you a scratch. You’ll be poorly now, and it’ll never take again.”
        possibilities:
          - text:
              ru: "Подставить руку, людям в пример: заболеть сейчас, зато один раз"
              en: Hold out your arm as an example to others, and be ill now but only once
            needs: { notFlags: [ fever-proof ] }
            outcome:
              text:
                ru: Гвоздь он вытирает о штаны. К полудню вас знобит, и он очень доволен.
                en: He wipes the nail on his trousers. By noon you are shivering, and he is very pleased.
              states: { disease: 1, fatigue: 1 }
              set: [ fever-proof ]
              clear: [ fever-bundle ]
          - text:
              ru: Дать дров на костёр, за лекарство на все три дня
              en: Give wood for the burning, in return for three days’ medicine
            spend: { wood: 3 }
            outcome:
              text:
                ru: Дым идёт жирный. Три хутора по ветру не заболеют, и он скажет им, из-за кого.
                en: The smoke is greasy. Three farms down the road will stay well, and he will tell them whom to thank.
              gain: { medicine: 3 }
              reputation: 1
              clear: [ fever-bundle ]
          - text:
              ru: Стянуть с тачки меха. От такой заразы травы уже не спасут
              en: Slip some furs off the barrow. No herb will help against what is in them
            outcome:
              text:
                ru: Хорошие меха, ещё тёплые. Об этом вы стараетесь не думать.
                en: Good furs, and still warm. You try not to think about that.
              gain: { furs: 1 }
              diseaseRisk: 3
              set: [ fever-bundle ]
          - text:
              ru: Вспомнить, что вы переболели в детстве, и пойти с ним по дворам
              en: Recall that you had it as a child, and go round the farms with him
            fate: true
            action: heavy
            outcome:
              text:
                ru: Вот и оспина, под коленкой. Вы таскаете воду больным, и вам суют то, что не успели принять.
                en: There is the pock, behind your knee. You carry water to the sick, and are given what some had no time to take.
              gain: { medicine: 2 }
              reputation: 2
              set: [ fever-proof ]
              clear: [ fever-bundle ]
          - text:
              ru: Ничего не дать и отойти на ветер
              en: Give him nothing, and step upwind
            outcome:
              text:
                ru: «Полынью курись, жила!» — кричит он. О вас он звонит в каждом дворе.
                en: “Try wormwood smoke, skinflint!” he shouts. He rings your name at every door.
              reputation: -1
              clear: [ fever-bundle ]

  grounded-owl:
    title:
      ru: Сыч
      en: The Owl
    trigger: omen
    announces: mice
    when: { shelter: true, notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Трава шевелится без ветра: в каждой норе по дюжине голых мышат, и дня через три они встанут на ноги. Посреди этого изобилия сидит сыч с крылом, запутанным в проволоке, и глядит на вас с ненавистью. На лапе у него кольцо: сыч хуторской, амбарный, и за него дадут дров. Но мыши придут и к вам."
          en: The grass is moving with no wind. Every hole has a dozen bald young mice in it, and in three days they will be up and about. In the midst of this plenty sits an owl with a wing caught in wire, hating you. There is a ring on its leg. It belongs to the farm’s barn, and they would give firewood for it. But the mice will be coming to you too.
        possibilities:
          - text:
              ru: Выпутать сыча голыми руками и взять в мышеловы
              en: Free the owl with your bare hands, and take it on as a mouser
            outcome:
              text:
                ru: Он прокусывает вам руку до кости и засыпает на мешке. Трава вокруг затихает.
                en: It bites your hand to the bone and goes to sleep on your sack. The grass goes quiet.
              states: { wounds: 1 }
              set: [ owl-nursed ]
          - text:
              ru: Кормить его, пока не подобреет, и взять в мышеловы
              en: Feed it until it softens, and take it on as a mouser
            needs: { food: 3 }
            outcome:
              text:
                ru: Добреет он только с виду, и то снизу.
                en: It softens only to look at, and only round the middle.
              food: 5
              set: [ owl-nursed ]
          - text:
              ru: Накрыть его мешком и отнести на хутор
              en: Put a sack over it, and carry it to the farm
            action: simple
            outcome:
              text:
                ru: Хуторским мыши теперь не страшны. Вам они желают того же.
                en: The farm need not fear the mice now. They wish you the same.
              gain: { wood: 3 }
              clear: [ owl-nursed ]
              reputation: 1
          - text:
              ru: Высвистать сычиную родню из соседского амбара
              en: Whistle up the owl’s relations, away from the neighbours’ barn
            fate: true
            outcome:
              text:
                ru: Прилетает вся родня. Сыча выпутывают, у вас остаётся караул, а соседский амбар остаётся без сторожей.
                en: The whole family comes. They get it loose and post a watch on your sack. The neighbours’ barn is left to look after itself.
              gain: { wire: 1 }
              reputation: -1
              set: [ owl-nursed ]
          - text:
              ru: Не связываться и завязать мешок потуже
              en: Leave it alone, and tie your sack tighter
            outcome:
              text:
                ru: Завязки они съедят первыми.
                en: They will eat the string first.
              clear: [ owl-nursed ]

  hollow-roots:
    title:
      ru: Пустой корень
      en: The Hollow Root
    trigger: omen
    announces: lean-times
    when: { shelter: true, fromDay: 15, notFlags: [ siege-called ] }
    weight: 50
    repeats: true
    scenes:
      start:
        text:
          ru: Вы ломаете корень, а он пустой, как дудка. Второй тоже. Вокруг стоянки не осталось места, где бы вы не копали, и зайцы ночью снялись всей роднёй. Земле надо от вас отдохнуть. Цела одна делянка, за оврагом. Соседи берегут её на семена.
          en: You snap a root and it is as hollow as a whistle. So is the next. There is no spot round the camp where you have not dug, and in the night the hares moved out, cousins and all. The land needs a rest from you. One patch is still sound, over the gully. The neighbours are saving it for seed.
        possibilities:
          - text:
              ru: "Выследить зайцев: Вылазки будут сытнее"
              en: Track the hares, so that a Sortie will bring more
            action: heavy
            outcome:
              text:
                ru: Тропа натоптана, как на ярмарку. Отставшего вы приносите домой.
                en: The trail is beaten as flat as the way to a fair. You bring home a straggler.
              gain: { meat: 2 }
              set: [ hare-trail ]
              clear: [ land-stripped ]
              states: { fatigue: 1 }
          - text:
              ru: Выкопать делянку. Тогда тут не пересидеть ни с каким запасом
              en: Dig up the patch. No hoard will see you through here after that
            outcome:
              text:
                ru: Вы не оставляете даже на развод. Земля похожа на ощипанную курицу.
                en: You do not even leave any for seed. The ground looks like a plucked hen.
              gain: { roots: 6 }
              set: [ land-stripped ]
              clear: [ hare-trail ]
              reputation: -3
          - text:
              ru: Выменять у соседей сушёного мяса на дрова
              en: Trade the neighbours firewood for dried meat
            spend: { wood: 3 }
            outcome:
              text:
                ru: Мясо жилистое и всё в узлах. Скоро и вы будете не лучше.
                en: It is stringy, and all knots. You will soon be no better.
              clear: [ hare-trail, land-stripped ]
              gain: { dried-meat: 5 }
          - text:
              ru: Найти яму, где соседи прячут свой запас
              en: Find the pit where the neighbours keep their hoard
            fate: true
            outcome:
              text:
                ru: Они готовились с весны. Вам хватит ровно на четыре дня; им хватило бы тоже.
                en: They have been at it since spring. It will last you exactly four days, as it would have lasted them.
              gain: { dried-meat: 12 }
              reputation: -3
              clear: [ hare-trail, land-stripped ]
          - text:
              ru: Ничего не трогать и пересчитать запас
              en: Touch nothing, and count your store
            outcome:
              text:
                ru: Или ходить за едой к соседним оврагам, или сниматься с места. Или иметь дюжину порций сушёного мяса, но об этом надо было думать раньше.
                en: You can walk farther for your food, or strike camp. Or own a dozen portions of dried meat, but the time to think of that was earlier.
              clear: [ hare-trail, land-stripped ]

  last-crow:
    # Every omen comes once before any comes again, so lean times have a second one to bring them back sooner.
    title:
      ru: Последняя ворона
      en: The Last Crow
    trigger: omen
    announces: lean-times
    when: { shelter: true, flags: [ lean-known ], daysSince: 10, notFlags: [ siege-called ] }
    weight: 50
    repeats: true
    scenes:
      start:
        text:
          ru: "Ворона, которая жила с ваших объедков, обходит стоянку, заглядывает в котелок и смотрит на вас с жалостью. Вы уже знаете этот взгляд: земля опять выдохлась. Мимо, тоже прочь, идёт семья с узлами. Они просят еды или дров, что не жалко."
          en: "The crow that has lived off your scraps walks round the camp, looks in the pot, and gives you a pitying glance. You know the signs by now: the land is spent again. A family with bundles is leaving too. They ask for food or firewood, whichever you can spare."
        possibilities:
          - text:
              ru: Накормить их в дорогу и спросить, где ещё есть дичь
              en: Feed them for the road, and ask where there is still game
            needs: { food: 3 }
            outcome:
              text:
                ru: Отец молчит, а младшая сразу показывает пальцем.
                en: The father says nothing. The youngest points at once.
              food: 5
              reputation: 2
              set: [ hare-trail ]
              clear: [ land-stripped ]
          - text:
              ru: Дать им дров, но за последнее сушёное мясо
              en: Give them firewood, but for the last of their dried meat
            spend: { wood: 3 }
            outcome:
              text:
                ru: Им ночевать в поле, вам голодать дома. Каждый считает, что другому хуже.
                en: They have to sleep in the open, and you to starve at home. Each side thinks the other has the worst of it.
              gain: { dried-meat: 5 }
              clear: [ hare-trail, land-stripped ]
          - text:
              ru: Выбрать из округи последнее. Тогда тут не пересидеть ни с каким запасом
              en: Strip the last from the land. No hoard will see you through here after that
            action: simple
            outcome:
              text:
                ru: Ворона этого не одобряет, и её вы тоже съедаете.
                en: The crow disapproves, so you eat that too.
              gain: { roots: 6, meat: 1 }
              reputation: -2
              set: [ land-stripped ]
              clear: [ hare-trail ]
          - text:
              ru: Проследить за вороной до самой её кладовой
              en: Follow the crow all the way to its larder
            fate: true
            action: heavy
            outcome:
              text:
                ru: В дупле всё, что у вас пропадало, и кое-что чужое. А под деревом заячья тропа.
                en: The hollow holds everything you ever missed, and some of other people’s. A hares’ trail runs under the tree.
              gain: { dried-meat: 4, glass: 1 }
              set: [ hare-trail ]
              clear: [ land-stripped ]
          - text:
              ru: Развести руками и помахать им вслед
              en: Show them empty hands, and wave them off
            outcome:
              text:
                ru: Ворона улетает последней, как капитан.
                en: The crow goes last, like a captain.
              reputation: -1
              clear: [ hare-trail, land-stripped ]

  blue-flame:
    title:
      ru: Синий огонь
      en: A Blue Flame
    # It keeps its own calendar, so that a long life at one spring is never safe.
    trigger: milestone
    announces: choke
    when: { shelter: true, fromDay: 33, notFlags: [ siege-called ] }
    repeats: true
    repeatDays: 18
    scenes:
      start:
        text:
          ru: Угли под утро горят синим, в ямах лежат дохлые жуки. Мимо быстро идёт рудокоп с клеткой. «Земля выдыхать собралась. Дней через пять затопит все низины, и никакие стены не помогут. Я бы на вашем месте был в другом месте». Соседей он предупредить не успевает.
          en: Towards dawn the embers burn blue, and there are dead beetles in every hollow. A miner hurries by with a cage. “Ground’s going to breathe out. Five days, and it’ll fill all the low places, walls or no walls. In your place I’d be in another place.” He has no time to warn the neighbours.
        possibilities:
          - text:
              ru: Собрать ему еды, чтобы обошёл соседей сам. Щегла он оставит вам
              en: Pack him food to go round the neighbours himself. He will leave you the goldfinch
            needs: { food: 3 }
            outcome:
              text:
                ru: «Пока поёт — дышите. Это у меня седьмой».
                en: “While he sings, breathe. He’s my seventh.”
              food: 5
              set: [ goldfinch ]
          - text:
              ru: Обежать соседей и предупредить
              en: Run round and warn the neighbours
            action: heavy
            outcome:
              text:
                ru: Верят через одного. Те, кто поверил, суют вам склянку.
                en: Every other one believes you. Those who do press a bottle on you.
              gain: { medicine: 2 }
              states: { fatigue: 1 }
              reputation: 2
              clear: [ goldfinch ]
          - text:
              ru: Спуститься в его штольню за аптечкой, пока туда можно
              en: Go down his mine for the medicine chest while you still can
            fate: true
            action: heavy
            outcome:
              text:
                ru: Четыре склянки. Обратно вы лезете уже под звон в ушах.
                en: Four bottles. Your ears are ringing by the time you climb out.
              gain: { medicine: 4 }
              diseaseRisk: 2
              clear: [ goldfinch ]
          - text:
              ru: Никому не говорить и собираться самим
              en: Tell nobody, and see to your own packing
            outcome:
              text:
                ru: Рудокоп всем встречным говорит, что вас он предупредил.
                en: The miner tells everyone he meets that he did warn you.
              reputation: -2
              clear: [ goldfinch ]
