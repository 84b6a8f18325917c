# yaml-language-server: $schema=../../wastes.schema.json
# Stories that remember. Each sequel waits for a flag that an earlier choice has set.

stories:
  unsealed:
    title:
      ru: Клей отошёл
      en: The Seal Gives
    trigger: night
    when: { flags: [ took-letter ], daysSince: 3, items: { letter: 1 } }
    weight: 40
    scenes:
      start:
        text:
          ru: От сырости конверт раскрылся сам. Внутри листок и что-то тяжёлое, зашитое в уголок. Марта далеко, и никто никогда не узнает.
          en: The damp has opened the envelope for you. Inside is one sheet, and something heavy stitched into the corner. Marta is a long way off, and nobody would ever know.
        possibilities:
          - text:
              ru: Распороть уголок и прочесть
              en: Unpick the corner and read
            outcome:
              text:
                ru: Две пилюли и яблочные семечки. «Задержусь. Посади без меня». Листок расползается в пальцах, но забыть его не выйдет.
                en: Two pills and some apple pips. “May be late. Plant these without me.” The sheet comes apart in your fingers, but you will not forget it.
              lose: { letter: 1 }
              gain: { medicine: 2, seeds: 4 }
              set: [ read-letter ]
              promise:
                ru: Марте придётся пересказывать письмо своими словами
                en: you will have to tell Marta the letter in your own words
          - text:
              ru: Понять, что половина письма — для гонца
              en: Find that half of it is meant for the carrier
            fate: true
            outcome:
              text:
                ru: «Тому, кто донесёт». Пилюли и чертёж колодцев. Остальное вы заклеиваете не читая.
                en: "“To whoever brings this”: pills, and a sketch of the wells. You seal up the rest unread."
              gain: { medicine: 2 }
              reveal: 3
          - text:
              ru: Заклеить не глядя
              en: Seal it without looking
            outcome:
              text:
                ru: Вы прижимаете клапан камнем и спите лучше обычного.
                en: You weight the flap with a stone, and sleep better than usual.
              states: { fatigue: -1 }

  trapped-dog:
    title:
      ru: Пёс в петле
      en: The Dog in the Wire
    trigger: day
    when: { terrain: [ plain, road, slopes ] }
    weight: 20
    scenes:
      start:
        text:
          ru: На виду у пастухов в чужой проволочной петле бьётся рыжий пёс. Судя по шее, он чей-то. Увидев вас, он затихает. Мяса в нём на неделю, и он, похоже, это понимает.
          en: A red dog is thrashing in a wire snare, in full view of some herdsmen. By the look of its neck, it is somebody’s. It goes still when it sees you. There is a week’s meat on it, and it seems to know.
        possibilities:
          - text:
              ru: Распутать петлю, хоть он и скалится
              en: Work the wire loose, bared teeth or no
            chance: 3
            bold: true
            outcome:
              text:
                ru: Он отбегает на трёх лапах, оборачивается и долго вас запоминает.
                en: It goes off on three legs, then turns and takes a long time learning your face.
              set: [ dog-freed ]
              gain: { wire: 1 }
              promise:
                ru: пёс вернётся и может стать вашим
                en: the dog will be back, and may become yours
            failure:
              text:
                ru: Он прокусывает вам руку и, уже свободный, смотрит виновато.
                en: It bites through your hand, and then, being free, looks sorry.
              set: [ dog-freed ]
              gain: { wire: 1 }
              states: { wounds: 2 }
              promise:
                ru: пёс вернётся и может стать вашим
                en: the dog will be back, and may become yours
          - text:
              ru: Прикармливать и держать, пока не даст распутать
              en: Feed it and hold it down until it lets you work
            action: heavy
            outcome:
              text:
                ru: К полудню он съедает всё, кладёт голову на лапы и разрешает. Убегая, оборачивается дважды.
                en: By noon it has eaten everything, lays its head on its paws and permits you. It looks back twice as it goes.
              set: [ dog-freed ]
              gain: { wire: 1 }
              food: 4
              promise:
                ru: пёс вернётся и может стать вашим
                en: the dog will be back, and may become yours
          - text:
              ru: Забить на мясо
              en: Kill it for meat
            outcome:
              text:
                ru: Под шерстью обнаруживается плетёный ошейник. Кто-то очень старался.
                en: Under the fur there is a plaited collar. Somebody took great pains over it.
              gain: { meat: 6, wire: 1 }
              set: [ dog-eaten ]
              reputation: -2
              promise:
                ru: его придёт искать хозяйка
                en: its owner will come looking
          - text:
              ru: Назвать его по имени и пойти, куда поведёт
              en: Call it by its name, and go where it leads
            fate: true
            action: simple
            outcome:
              text:
                ru: Хвост стучит по земле. Освободившись, он ведёт вас к другой петле, с зайцем.
                en: Its tail thumps. Once loose, it leads you to another snare, with a hare in it.
              set: [ dog-freed ]
              gain: { snare: 2, meat: 3 }
              promise:
                ru: пёс вернётся и может стать вашим
                en: the dog will be back, and may become yours
          - text:
              ru: Пройти мимо и весь день слушать вой
              en: Leave it, and listen to it all day
            outcome:
              text:
                ru: Вой слышно до самого вечера. Потом не слышно.
                en: You can hear it until evening. Then you cannot.
              states: { fatigue: 1 }
              reputation: -1

  dog-returns:
    title:
      ru: Рыжий вернулся
      en: The Red Dog Comes Back
    trigger: milestone
    when: { flags: [ dog-freed ], daysSince: 3 }
    scenes:
      start:
        text:
          ru: Позади рычат. Рыжий пёс стоит спиной к вам, а напротив него — пепельный волк, который шёл по вашему следу. Пёс вдвое меньше и не уходит.
          en: There is a growl behind you. The red dog is standing with its back to you, and facing it is an ash wolf that has been on your trail. The dog is half the size and is not leaving.
        possibilities:
          - text:
              ru: Встать рядом с ним
              en: Stand with it
            bold: true
            outcome:
              text:
                ru: Теперь вас двое.
                en: Now there are two of you.
              battle: [ wolf ]
              victory:
                text:
                  ru: Пёс зализывает бок и ложится у ваших ног, словно всегда там лежал. На охоту вы теперь ходите вдвоём.
                  en: The dog licks its side and lies down at your feet as if it had always slept there. From now on you hunt together.
                grantFate: true
                gain: { red-dog: 1 }
                set: [ dog-friend ]
              promise:
                ru: при победе пёс останется и будет вас выручать
                en: if you win, the dog will stay and see you through trouble
          - text:
              ru: Швырять волку припасы, пока не наестся
              en: Throw the wolf your stores until it has had enough
            needs: { food: 3 }
            outcome:
              text:
                ru: Волк берёт отступное. Пёс осуждает такие траты, но остаётся.
                en: The wolf accepts the settlement. The dog disapproves of the expense, but stays.
              set: [ dog-friend ]
              gain: { red-dog: 1 }
              food: 7
              promise:
                ru: пёс будет вас выручать
                en: the dog will see you through trouble
          - text:
              ru: Запалить костёр повыше и пойти на волка с головнёй
              en: Heap up a blaze, and go at the wolf with a brand
            spend: { wood: 3 }
            outcome:
              text:
                ru: Волк уходит без бровей. Пёс считает, что справился сам, и остаётся.
                en: The wolf leaves without its eyebrows. The dog believes it did that itself, and stays.
              set: [ dog-friend ]
              gain: { red-dog: 1 }
              promise:
                ru: пёс будет вас выручать
                en: the dog will see you through trouble
          - text:
              ru: Зарычать в ответ
              en: Do some growling of your own
            fate: true
            chance: 3
            outcome:
              text:
                ru: Выходит так, что волк бросает собственную добычу.
                en: It comes out so well that the wolf drops its own supper.
              set: [ dog-friend ]
              gain: { red-dog: 1, meat: 3, hide: 1 }
              promise:
                ru: пёс будет вас выручать
                en: the dog will see you through trouble
            failure:
              text:
                ru: Волк отступает, но пробует вас на зуб. Пёс делает вид, что ничего не слышал.
                en: The wolf backs off, after one taste of you. The dog pretends not to have heard.
              set: [ dog-friend ]
              states: { wounds: 1 }
              gain: { red-dog: 1 }
              promise:
                ru: пёс будет вас выручать
                en: the dog will see you through trouble
          - text:
              ru: Бросить пса и уйти, пока они заняты
              en: Leave the dog to it, and slip away
            outcome:
              text:
                ru: Он выиграл для вас достаточно времени. Утром вы не идёте смотреть.
                en: It buys you all the time you need. In the morning you do not go and look.
              states: { fatigue: 1 }

  dog-finds:
    title:
      ru: Рыжий что-то чует
      en: The Dog Has Found Something
    trigger: day
    when: { flags: [ dog-friend ], daysSince: 3, items: { red-dog: 1 } }
    weight: 30
    repeats: true
    scenes:
      start:
        text:
          ru: "Рыжий носится кругами между вами и норой под корнями. Там либо сурок, либо гадюка: лает он на них одинаково. Сам он не ел со вчерашнего дня и поглядывает на ваш запас. На хуторе за него дают воз дров и камня."
          en: The red dog keeps running between you and a burrow under some roots. It is either a marmot or an adder, as the bark for both is the same. The dog has not eaten since yesterday, and has been glancing at your store. The farm has offered a load of wood and stone for it.
        possibilities:
          - text:
              ru: Сунуть руку в нору
              en: Reach into the burrow
            chance: 3
            bold: true
            outcome:
              text:
                ru: Сурок. Потроха по уговору достаются псу.
                en: A marmot. The dog gets the insides, as agreed.
              gain: { meat: 4, fat: 1 }
            failure:
              text:
                ru: Пёс, оказывается, предупреждал, а не звал.
                en: It turns out that was the warning bark.
              battle: [ adder ]
          - text:
              ru: Разрыть нору лопатой
              en: Open the burrow with a spade
            needs: { items: { spade: 1 } }
            action: heavy
            outcome:
              text:
                ru: Сурок, и при нём кладовая. Пёс руководит.
                en: A marmot, and its larder. The dog supervises.
              gain: { meat: 3, seeds: 2, stone: 1 }
          - text:
              ru: Дать ему выбрать самому
              en: Let the dog choose
            fate: true
            action: simple
            outcome:
              text:
                ru: "Он ведёт вас к третьему месту, о котором молчал: к тайнику прежнего хозяина."
                en: "It takes you to a third place that it had kept quiet about: its old master’s cache."
              gain: { dried-meat: 6, rope: 1 }
          - text:
              ru: Сменять его на дрова и камень
              en: Trade it for the wood and stone
            outcome:
              text:
                ru: Он идёт за новым хозяином десять шагов и ждёт, не шутка ли. Потом ещё десять.
                en: It follows its new master ten paces, and waits to see if you are joking. Then ten more.
              clear: [ dog-friend ]
              lose: { red-dog: 1 }
              gain: { wood: 4, stone: 2 }
          - text:
              ru: Оставить нору в покое, накормить его досыта и выспаться под охраной
              en: Leave the burrow be, let it eat its fill, and sleep with a guard
            outcome:
              text:
                ru: Он съедает свою долю и следит за вашей.
                en: It eats its share, and supervises yours.
              food: 4
              states: { fatigue: -1 }

  dog-owner:
    title:
      ru: Чей пёс
      en: Whose Dog
    trigger: day
    when: { flags: [ dog-friend ], daysSince: 5, shelter: true, items: { red-dog: 1 } }
    weight: 60
    scenes:
      start:
        text:
          ru: Девушка с пастушьим посохом свистит, и Рыжий сбивает её с ног. «Нашёлся! Коз уже нет, только он и остался. Берите за него накидку. Или нас обоих берите, я охотиться умею». Пёс садится ровно посередине.
          en: A girl with a herder’s crook whistles, and the red dog knocks her flat. “There you are! The goats are gone, he’s all I’ve got. Take my furs for him. Or take the pair of us. I can hunt.” The dog sits down exactly halfway.
        possibilities:
          - text:
              ru: Взять обоих и кормить два рта
              en: Take them both, and feed two mouths
            needs: { food: 9 }
            outcome:
              text:
                ru: Её зовут Ася. Пёс спит поперёк, чтобы касаться вас обоих.
                en: Her name is Tess. The dog sleeps crosswise, so as to touch you both.
              settler: asya
              food: 9
          - text:
              ru: Сказать, что пёс теперь ваш
              en: Say that the dog is yours now
            outcome:
              text:
                ru: Привязанный, он смотрит ей вслед. На хуторах она рассказывает всё как было.
                en: Tied up, it watches her go. At the farms she tells it just as it happened.
              reputation: -3
          - text:
              ru: Отыскать ей козу, чтобы было чем кормиться
              en: Find her a goat, so that she can pay her way
            fate: true
            action: heavy
            outcome:
              text:
                ru: Коза наутро сбегает, но сыр уже сделан. Ася и пёс остаются.
                en: The goat is off by morning, but the cheese is made. Tess and the dog stay.
              settler: asya
              gain: { fat: 2 }
              states: { hunger: -3 }
          - text:
              ru: Отдать пса за накидку
              en: Give up the dog for the furs
            outcome:
              text:
                ru: Накидка тёплая и вся в рыжей шерсти.
                en: The furs are warm, and covered in red hairs.
              gain: { furs: 1 }
              clear: [ dog-friend ]
              lose: { red-dog: 1 }

  goatherd:
    title:
      ru: Вы не видели собаку?
      en: Have You Seen a Dog?
    trigger: milestone
    when: { flags: [ dog-eaten ], daysSince: 4 }
    scenes:
      start:
        text:
          ru: Девушка с пастушьим посохом обходит стоянки. «Рыжий, в плетёном ошейнике. Коз уже нет, только он и остался». Ошейник лежит у вас в двух шагах, под шкурой.
          en: A girl with a herder’s crook is going from camp to camp. “Red, with a plaited collar. The goats are gone, he’s all I’ve got.” The collar is two steps away, under a hide.
        possibilities:
          - text:
              ru: Сказать правду и предложить ей кров
              en: Tell her the truth, and offer her a home
            chance: 4
            bold: true
            needs: { shelter: true }
            outcome:
              text:
                ru: Ася долго сидит с ошейником в руках. «Другие бы соврали». Идти ей некуда, и она остаётся.
                en: Tess sits a long time with the collar in her hands. “Anyone else would have lied.” She has nowhere to go, and stays.
              settler: asya
            failure:
              text:
                ru: Посох у неё тяжёлый. Вы не заслоняетесь.
                en: The crook is heavy. You do not put up your arm.
              states: { wounds: 2 }
          - text:
              ru: Сказать правду и не закрываться от посоха
              en: Tell her the truth, and do not ward off the crook
            outcome:
              text:
                ru: Бьёт она один раз. Потом забирает ошейник. «Другие бы соврали».
                en: She strikes once. Then she takes the collar. “Anyone else would have lied.”
              states: { wounds: 1 }
              reputation: 2
          - text:
              ru: Промолчать и собрать ей в дорогу еды
              en: Say nothing, and pack her some food
            needs: { food: 3 }
            outcome:
              text:
                ru: Она благодарит, и это хуже всего. Заодно рассказывает, где уже искала.
                en: She thanks you, which is the worst of it, and tells you all the places she has tried.
              reveal: 2
              food: 6
          - text:
              ru: Разыскать ей щенка, рыжего в отца, и позвать обоих с собой
              en: Find her a pup, red like its father, and ask them both along
            fate: true
            action: simple
            outcome:
              text:
                ru: Ася всё понимает. Но щенок уже спит у неё за пазухой.
                en: Tess understands everything. But the pup is already asleep inside her coat.
              settler: asya
          - text:
              ru: Показать на восток
              en: Point east
            outcome:
              text:
                ru: Она уходит, свистя через каждые десять шагов. Свист потом снится.
                en: She goes off, whistling every ten paces. You hear it in your sleep.
              states: { fatigue: 1 }
              reputation: -1

  runaway:
    title:
      ru: Беглая
      en: The Runaway
    trigger: night
    when: { shelter: true, fromDay: 6 }
    weight: 25
    scenes:
      start:
        text:
          ru: Из темноты выходит девушка с обрывком верёвки на запястье. «За мной сборщики. Отец задолжал им соль и расплатился мной. Они будут здесь через пару дней». На хуторах ей не открыли, и вам того же советуют.
          en: A girl comes out of the dark with a rope’s end on her wrist. “The collectors are after me. My father owed them salt and I was what he had. They’re two days behind.” The farms shut their doors on her, and expect the same of you.
        possibilities:
          - text:
              ru: "Оставить её у себя: кормить и отвечать перед сборщиками"
              en: Let her stay, and answer to the collectors
            bold: true
            outcome:
              text:
                ru: Варя срезает верёвку, аккуратно сматывает и кладёт в общий запас.
                en: Varya cuts off the rope, coils it neatly and puts it in the store.
              settler: varya
              gain: { rope: 1 }
              set: [ hid-varya ]
              reputation: -2
              promise:
                ru: "через два дня придут сборщики: плати, дерись или выдай её"
                en: "the collectors come in two days: pay, fight or give her up"
          - text:
              ru: Собрать ей еды и отправить дальше
              en: Pack her some food and send her on
            needs: { food: 3 }
            outcome:
              text:
                ru: Она оставляет мешочек соли, украденный у сборщиков. «Скажете, что не видели».
                en: She leaves a pouch of the collectors’ own salt. “You never saw me.”
              gain: { salt: 1 }
              set: [ sped-varya ]
              reputation: 2
              food: 5
              promise:
                ru: сборщики предложат награду за её след
                en: the collectors will offer a reward for her trail
          - text:
              ru: Оставить её и до утра путать следы
              en: Keep her, and spend the night laying a false trail
            fate: true
            outcome:
              text:
                ru: Её платок найдут на краю трясины. Больше Варю искать не станут.
                en: They will find her scarf at the edge of the mire, and look no further.
              settler: varya
              gain: { rope: 1 }
              states: { fatigue: 1 }
              food: 4
          - text:
              ru: Сказать, что вам чужая беда не нужна
              en: Say you have troubles of your own
            outcome:
              text:
                ru: Она кивает, будто ждала. Следы уходят к оврагу, и вы невольно это замечаете.
                en: She nods as if she had expected it. Her tracks lead to the gully, and you cannot help noticing.
              set: [ sped-varya ]
              promise:
                ru: сборщики предложат награду за её след
                en: the collectors will offer a reward for her trail

  collectors:
    title:
      ru: Сборщики
      en: The Collectors
    trigger: day
    when: { flags: [ hid-varya ], daysSince: 2, shelter: true, settler: varya }
    weight: 700
    grim: true
    scenes:
      start:
        text:
          ru: "Пришли двое: один с тетрадью, другой с тесаком. «За девицей числится долг. Можем взять вещами, мы не звери. А будете упрямиться, придёт атаман». Варя за вашей спиной перестаёт дышать."
          en: Two men arrive, one with a ledger and one with a cleaver. “There is a sum outstanding on the young person. We can take it in goods. We’re not animals. Be difficult, and the chief will call.” Behind you, Varya has stopped breathing.
        possibilities:
          - text:
              ru: Отработать её долг в соляной яме
              en: Work off her debt in the salt pit
            action: heavy
            outcome:
              text:
                ru: Соль разъедает руки до мяса. Строку вычёркивают по линейке. Варя просит эту страницу и сжигает её сама.
                en: The salt takes the skin off your hands. The line is struck out with a ruler. Varya asks for the page, and burns it herself.
              states: { fatigue: 1, wounds: 1 }
          - text:
              ru: Разговаривать из-за частокола
              en: Talk to them over the palisade
            needs: { structures: [ palisade ] }
            outcome:
              text:
                ru: Они обходят ограду кругом и что-то записывают.
                en: They walk once round the fence and write something down.
              set: [ defied-collectors ]
              promise:
                ru: через неделю придёт сам атаман
                en: the chief himself will come in a week
          - text:
              ru: Отвязать Борьку
              en: Untie Barnaby
            needs: { flags: [ ram-kept ], items: { pet-ram: 1 } }
            outcome:
              text:
                ru: Тесак улетает в одну сторону, его хозяин в другую. Счетовод записывает барана отдельной строкой.
                en: The cleaver goes one way and its owner another. The clerk gives the ram a line to himself.
              gain: { cleaver: 1 }
              set: [ defied-collectors ]
              promise:
                ru: через неделю придёт сам атаман
                en: the chief himself will come in a week
          - text:
              ru: Взяться за оружие
              en: Reach for a weapon
            bold: true
            outcome:
              text:
                ru: Тот, что с тетрадью, отходит в сторонку и засекает время.
                en: The one with the ledger steps aside and notes the time.
              battle: [ raider ]
              set: [ defied-collectors ]
              victory:
                text:
                  ru: Счетовод убегает, прижимая тетрадь к груди.
                  en: The clerk runs off, hugging his book.
                reputation: 2
              promise:
                ru: через неделю придёт сам атаман
                en: the chief himself will come in a week
          - text:
              ru: Отдать им Варю и получить за поимку
              en: Hand Varya over, and take the finder’s fee
            outcome:
              text:
                ru: Верёвку она достаёт из запаса сама.
                en: She fetches the rope from the store herself.
              settlerLeaves: varya
              lose: { rope: 1 }
              reputation: -3
              set: [ sold-varya ]
              gain: { axe: 1, wood: 3 }
              promise:
                ru: вы ещё увидите её в лямке
                en: you will see her again, in harness
          - text:
              ru: Найти ошибку в их тетради, хоть атаман и не простит
              en: Find the mistake in their ledger, which the chief will not forgive
            fate: true
            outcome:
              text:
                ru: Выходит, это они должны Варе. Счетовод белеет и платит.
                en: It appears that they owe Varya. The clerk goes white and pays.
              gain: { salt: 5, wood: 3 }
              set: [ defied-collectors ]
              promise:
                ru: через неделю придёт сам атаман
                en: the chief himself will come in a week
          - text:
              ru: Пусть берут что хотят
              en: Let them take what they like
            outcome:
              text:
                ru: Они выносят припасы и оставляют расписку. Варя теперь ваша должница и очень этим недовольна.
                en: They carry off your stores and leave a receipt. Varya is now in your debt, and hates it.
              lose: { wood: 3 }
              food: 8

  bounty:
    title:
      ru: Награда за сведения
      en: A Reward for Information
    trigger: day
    when: { flags: [ sped-varya ], daysSince: 2 }
    weight: 500
    scenes:
      start:
        text:
          ru: Человек с тетрадью сгружает с тележки топор и три вязанки дров. «Здесь проходила девица. Просто покажите рукой. Иначе придётся поискать у вас».
          en: A man with a ledger unloads an axe and three bundles of wood from his cart. “A young person came this way. You need only point. Otherwise we shall have to look here.”
        possibilities:
          - text:
              ru: Показать, куда она ушла
              en: Point the way she went
            outcome:
              text:
                ru: Назавтра они проходят обратно, уже втроём. Она на вас не смотрит.
                en: Next day they pass again, going back, and there is one more of them. She does not look at you.
              gain: { axe: 1, wood: 3 }
              states: { fatigue: 1 }
              reputation: -3
              set: [ sold-varya ]
              promise:
                ru: вы ещё увидите её в лямке
                en: you will see her again, in harness
          - text:
              ru: Взять плату и показать не туда
              en: Take the pay and point the wrong way
            chance: 4
            bold: true
            outcome:
              text:
                ru: Он благодарит. Рано или поздно он поймёт.
                en: He thanks you. Sooner or later he will work it out.
              gain: { axe: 1, wood: 3 }
              set: [ defied-collectors ]
              promise:
                ru: через неделю придёт сам атаман
                en: the chief himself will come in a week
            failure:
              text:
                ru: «Следы говорят иное». Он кивает напарнику.
                en: “The tracks say otherwise.” He nods to his colleague.
              battle: [ raider ]
              set: [ defied-collectors ]
              promise:
                ru: через неделю придёт сам атаман
                en: the chief himself will come in a week
          - text:
              ru: Убедить его, что пора менять ремесло
              en: Persuade him that he is in the wrong trade
            fate: true
            action: simple
            outcome:
              text:
                ru: Он долго смотрит на тетрадь, потом оставляет вам всё казённое и уходит налегке.
                en: He stares at the ledger a while, then leaves you everything he was issued and walks off light.
              gain: { axe: 1, wood: 3 }
          - text:
              ru: Сказать, что никого не было, и стерпеть обыск
              en: Say that nobody came, and put up with a search
            outcome:
              text:
                ru: Он грузит вязанки обратно по одной, давая вам время передумать. Его напарник ищет девицу в поленнице и в мешке с едой.
                en: He reloads the bundles one at a time, to give you a chance to reconsider. His colleague looks for the young person in the woodpile and the food sack.
              lose: { wood: 2 }
              reputation: 2
              food: 5

  reckoning:
    title:
      ru: Атаман
      en: The Man Himself
    trigger: day
    when: { flags: [ defied-collectors ], daysSince: 6 }
    weight: 400
    grim: true
    scenes:
      start:
        text:
          ru: Он пришёл один, с печной заслонкой на груди. «Из-за тебя мне перестают платить. Либо ты при всех кланяешься, либо решим это сейчас». Поодаль стоят те, кто платит, и смотрят.
          en: He has come alone, with a stove door strapped to his chest. “People have stopped paying, on account of you. You bow where they can see it, or we settle this now.” A little way off, the people who pay are watching.
        possibilities:
          - text:
              ru: Решить сейчас
              en: Settle it now
            bold: true
            outcome:
              text:
                ru: Он, кажется, рад.
                en: He looks almost pleased.
              battle: [ chief ]
              victory:
                text:
                  ru: Заслонка падает со звоном. Кто-то из зрителей молча кладёт перед вами хлеб, приготовленный для него.
                  en: The stove door hits the ground like a bell. One of the watchers sets before you the bread that was meant for him.
                grantFate: true
                gain: { flatbread: 4 }
                reputation: 2
          - text:
              ru: Выйти к нему всем Пристанищем
              en: Go out to him with everyone you have
            needs: { settlers: 2 }
            chance: 3
            bold: true
            outcome:
              text:
                ru: За вашими людьми подходят и зрители. Он считает головы и уходит, бросив мешок.
                en: Your people step forward, and then so do the watchers. He counts heads, drops his sack and leaves.
              gain: { salt: 3 }
              reputation: 2
            failure:
              text:
                ru: Зрители разглядывают землю.
                en: The watchers study the ground.
              battle: [ chief ]
          - text:
              ru: Напомнить зрителям, что сход записал вас в здешние
              en: Remind the watchers that you are one of them
            needs: { flags: [ local ] }
            chance: 2
            bold: true
            outcome:
              text:
                ru: Староста вздыхает и выдёргивает кол из плетня. За ним остальные. Заслонку потом приспособят к общей печи.
                en: The elder sighs, and pulls a stake out of the fence. So do the rest. The stove door will do nicely for the common oven.
              gain: { salt: 2 }
              reputation: 2
            failure:
              text:
                ru: Староста обещает поставить вопрос на ближайшем сходе.
                en: The elder promises to raise it at the next meeting.
              battle: [ chief ]
              victory:
                text:
                  ru: Вопрос снимается.
                  en: The item is dropped from the agenda.
                reputation: 2
          - text:
              ru: Прочесть вслух, сколько он утаил от своих, и взять долю
              en: Read out what he has kept from his own men, and take a share
            fate: true
            outcome:
              text:
                ru: Свои, оказывается, сидели в кустах. Дальше обходится без вас. Зрители замечают, что делите вы с налётчиками.
                en: His own men, it turns out, were in the bushes. The rest happens without you. The watchers note who you share out with.
              gain: { cleaver: 1, salt: 5 }
              reputation: -1
          - text:
              ru: Поклониться и заплатить
              en: Bow, and pay
            outcome:
              text:
                ru: Он берёт дань не считая. Зрители расходятся, и никто вас не винит. Лучше бы винили.
                en: He takes his due without counting it. The watchers drift off and none of them blames you. You wish they would.
              lose: { wood: 3 }
              reputation: -2
              food: 8

  small-thief:
    title:
      ru: Рука в котомке
      en: A Hand in the Pack
    trigger: night
    when: { fromDay: 5 }
    weight: 20
    scenes:
      start:
        text:
          ru: Вы ловите в своей котомке чужую руку. Она тонкая, как черенок ложки. Мальчишка не вырывается, а торопливо дожёвывает.
          en: You catch a hand in your pack. It is as thin as a spoon handle. The boy does not struggle. He chews faster.
        possibilities:
          - text:
              ru: Отдать ему весь мешок
              en: Give him the whole sack
            needs: { food: 4 }
            outcome:
              text:
                ru: Он глядит на вас с опаской, как на помешанных, и исчезает вместе с едой.
                en: He looks at you as at a dangerous lunatic, and vanishes with the food.
              set: [ fed-boy ]
              food: 8
              promise:
                ru: он придёт с топором проситься в дом, если дом у вас будет
                en: if you have a home, he will come to it with an axe and ask to stay
          - text:
              ru: Отвести за ухо в его нору и забрать, что там есть
              en: March him to his den by the ear, and take what is there
            outcome:
              text:
                ru: Стёклышко, проволока, дрова на зиму — всё его состояние. «Я запомню», — говорит он.
                en: "A bit of glass, some wire, his wood for the winter: his whole estate. “I’ll remember this,” he says."
              gain: { wood: 3, glass: 1, wire: 1 }
              set: [ robbed-boy ]
              reputation: -2
              promise:
                ru: он вернётся ночью, и не один
                en: he will be back one night, and not alone
          - text:
              ru: "Навьючить Рыжего едой: пусть проводит до дому"
              en: Load the red dog with food, to see him home
            needs: { flags: [ dog-friend ], items: { red-dog: 1 } }
            outcome:
              text:
                ru: Пёс возвращается утром, обцелованный и без своей кости. Там, похоже, ещё и сестра.
                en: The dog is back by morning, much kissed and without its bone. It seems there is a sister too.
              set: [ fed-boy ]
              food: 5
              promise:
                ru: он придёт с топором проситься в дом, если дом у вас будет
                en: if you have a home, he will come to it with an axe and ask to stay
          - text:
              ru: Угадать, кого он кормит, и послать ей ужин
              en: Guess who he is stealing for, and send her supper
            fate: true
            outcome:
              text:
                ru: Вы называете имя его сестры, и он ревёт. Краденый компас он отдаёт сам.
                en: You say his sister’s name and he bawls. He hands over a stolen compass unasked.
              set: [ fed-boy ]
              gain: { compass: 1, salt: 2 }
              food: 2
              promise:
                ru: он придёт с топором проситься в дом, если дом у вас будет
                en: if you have a home, he will come to it with an axe and ask to stay
          - text:
              ru: Отпустить с тем, что успел проглотить
              en: Let him go with what he has swallowed
            outcome:
              text:
                ru: Успел он немало.
                en: He has swallowed a fair amount.
              food: 3

  boy-returns:
    title:
      ru: Чиж платит долги
      en: Finch Pays His Debts
    trigger: day
    when: { flags: [ fed-boy ], daysSince: 4, shelter: true }
    weight: 400
    scenes:
      start:
        text:
          ru: Мальчишка волочёт к вам отличный топор. «Это за еду. И я теперь тут живу». Ест он, как вы помните, быстро. По его следу идёт однорукий кузнец, тоже, судя по котомке, бездомный.
          en: The boy drags up a very good axe. “That’s for the food. And I live here now.” You remember how fast he eats. Along his trail comes a one-armed smith who, by his bundle, has no home either.
        possibilities:
          - text:
              ru: Спрятать и мальчишку, и топор
              en: Hide the boy and the axe
            chance: 3
            bold: true
            outcome:
              text:
                ru: Кузнец проходит мимо. Чиж глядит на вас с уважением, и это тревожит.
                en: The smith goes by. Finch regards you with a respect that you find worrying.
              settler: chizh
              gain: { axe: 1 }
            failure:
              text:
                ru: Топорище торчит из-под шкуры. Одной руки кузнецу вполне хватает.
                en: The handle is sticking out. One arm proves to be plenty.
              settler: chizh
              states: { wounds: 2 }
          - text:
              ru: Выдать вора и позвать к себе кузнеца
              en: Hand the thief over, and take in the smith
            needs: { minReputation: -1 }
            outcome:
              text:
                ru: Чиж выворачивается и удирает навсегда. А Прохор решает, что с честными людьми можно и пожить.
                en: Finch twists free and is gone for good. Prosper decides that honest people might be worth living with.
              settler: prokhor
              gain: { axe: 1 }
              reputation: -3
          - text:
              ru: Вернуть топор, а мальчишку оставить
              en: Give back the axe and keep the boy
            outcome:
              text:
                ru: «Намучаетесь», — обещает кузнец. Чиж дуется до ужина, а за ужином отыгрывается.
                en: “You’ll be sorry,” the smith promises. Finch sulks until supper, and then gets his own back.
              settler: chizh
              food: 5
          - text:
              ru: Взять кузнеца, а мальчишку отдать ему в ученье
              en: Take in the smith, with the boy as his apprentice
            fate: true
            action: simple
            outcome:
              text:
                ru: Прохор остаётся у вас, а Чиж прибегает качать мехи и таскает ему железо. Откуда — не говорит.
                en: Prosper moves in. Finch turns up to work the bellows, bringing iron from he will not say where.
              settler: prokhor
              gain: { axe: 1, scrap: 2, clay: 3 }
          - text:
              ru: Вернуть топор и не брать никого
              en: Give back the axe, and take in nobody
            outcome:
              text:
                ru: Они уходят вместе, переругиваясь. Кузнец оставляет вам за честность всё тяжёлое из котомки. Чиж уносит вашу ложку.
                en: They go off together, bickering. For your honesty the smith leaves you all that is heavy in his bundle. Finch takes your spoon.
              gain: { scrap: 1, stone: 2 }

  boy-remembers:
    title:
      ru: Он запомнил
      en: He Remembered
    trigger: night
    when: { flags: [ robbed-boy ], daysSince: 4 }
    weight: 500
    grim: true
    scenes:
      start:
        text:
          ru: «Вот тут», — говорит в темноте детский голос. Рядом с мальчишкой стоит взрослый, и у взрослого дубина.
          en: “That’s the one,” says a child’s voice in the dark. There is a grown man with him, and the man has a club.
        possibilities:
          - text:
              ru: Вернуть мальчишке дрова, добавить еды и извиниться
              en: Give the boy back his wood, add some food, and apologise
            spend: { wood: 3 }
            outcome:
              text:
                ru: "Перед ним ещё никто не извинялся. Он тянет взрослого за рукав: «Обознался»."
                en: Nobody has ever apologised to him. He tugs the man’s sleeve. “Wrong one.”
              set: [ fed-boy ]
              food: 4
              promise:
                ru: он вернётся к вашему дому с топором и попросится жить
                en: he will come to your home with an axe, and ask to stay
          - text:
              ru: Отвязать Борьку
              en: Untie Barnaby
            needs: { flags: [ ram-kept ], items: { pet-ram: 1 } }
            outcome:
              text:
                ru: В темноте слышны разбег и удар. «Про барана ты не говорил», — стонет взрослый.
                en: There is a run-up in the dark, and a thud. “You never said about the ram,” the man groans.
              gain: { club: 1 }
          - text:
              ru: Драться
              en: Fight
            bold: true
            outcome:
              text:
                ru: Мальчишка садится смотреть.
                en: The boy sits down to watch.
              battle: [ raider ]
              victory:
                text:
                  ru: Когда вы оборачиваетесь, его уже нет.
                  en: When you turn round, he has gone.
                gain: { club: 1 }
          - text:
              ru: Перекупить взрослого за ужин
              en: Buy the man over with a supper
            fate: true
            outcome:
              text:
                ru: Ему обещали бочку мёда. Узнав правду, он так смеётся, что дарит вам свой тесак. Мальчишка ест с вами и понемногу оттаивает.
                en: He had been promised a barrel of honey. The truth makes him laugh so hard that he gives you his cleaver. The boy eats too, and slowly thaws.
              gain: { cleaver: 1 }
              lose: { roots: 2 }
              set: [ fed-boy ]
              promise:
                ru: он вернётся к вашему дому с топором и попросится жить
                en: he will come to your home with an axe, and ask to stay
          - text:
              ru: Бежать, бросив что под рукой
              en: Run, and leave what is lying out
            outcome:
              text:
                ru: Утром вы находите свою котомку. Карманы в ней вывернуты.
                en: In the morning you find your pack, with its pockets turned out.
              lose: { knife: 1 }
              food: 5

  grey-fever:
    title:
      ru: Серая горячка
      en: Grey Fever
    trigger: day
    when: { fromDay: 7, shelter: true }
    weight: 15
    grim: true
    scenes:
      start:
        text:
          ru: На краю стоянки лежит женщина с пепельными губами. Ближе она не подползает. «Заразно, — говорит она. — Просто киньте воды».
          en: A woman with ash-coloured lips lies at the edge of your camp and will come no nearer. “It’s catching,” she says. “Just throw me some water.”
        possibilities:
          - text:
              ru: Жечь для неё костёр и подавать еду на шесте
              en: Keep a fire going for her, and pass her food on a pole
            spend: { wood: 3 }
            outcome:
              text:
                ru: "К утру её нет, а на земле выведено: «Зоя. Должна»."
                en: "By morning she is gone. Scratched in the dirt: ZOE. OWE YOU."
              set: [ nursed-zoya ]
              food: 4
              promise:
                ru: она вернётся и может остаться у вас работницей
                en: she will be back, and may stay to work for you
          - text:
              ru: Выхаживать её своими руками
              en: Nurse her yourself
            action: simple
            bold: true
            outcome:
              text:
                ru: Вы поите её с ложки, пока не спадёт жар. Она уходит сама, на своих ногах. У вас першит в горле.
                en: You spoon water into her until the fever breaks, and she leaves on her own feet. Your throat has begun to tickle.
              set: [ nursed-zoya ]
              diseaseRisk: 4
              reputation: 2
              promise:
                ru: она вернётся и может остаться у вас работницей
                en: she will be back, and may stay to work for you
          - text:
              ru: Сварить то, чем это лечила бабка
              en: Brew what your grandmother used
            fate: true
            action: simple
            outcome:
              text:
                ru: Нужная трава растёт прямо под ней. Отвара хватает с избытком.
                en: She is lying on the very herb. The brew comes out with some to spare.
              set: [ nursed-zoya ]
              gain: { medicine: 3 }
              promise:
                ru: она вернётся и может остаться у вас работницей
                en: she will be back, and may stay to work for you
          - text:
              ru: Кинуть воды и ждать
              en: Throw the water and wait
            outcome:
              text:
                ru: Ждать приходится недолго. С дороги видно, как вы ждёте.
                en: You do not have to wait long. You can be seen from the road, waiting.
              reputation: -2
              lose: { water: 1 }
              next: cloak
      cloak:
        text:
          ru: На ней хороший стёганый плащ. Ночи холодные.
          en: She has a good quilted cloak on. The nights are cold.
        possibilities:
          - text:
              ru: Снять плащ
              en: Take the cloak
            bold: true
            outcome:
              text:
                ru: Он ещё тёплый.
                en: It is still warm.
              gain: { quilt: 1 }
              diseaseRisk: 4
              reputation: -2
          - text:
              ru: Засыпать её вместе с плащом
              en: Cover her over, cloak and all
            outcome:
              text:
                ru: Вы бросаете землю с наветренной стороны. Имени вы так и не спросили.
                en: You throw the earth from upwind. You never asked her name.
              states: { fatigue: 1 }

  zoe-returns:
    title:
      ru: Зоя возвращается
      en: Zoe Comes Back
    trigger: day
    when: { flags: [ nursed-zoya ], daysSince: 4 }
    weight: 400
    scenes:
      start:
        text:
          ru: Женщина, которую вы выходили, возвращается румяная и злая. «Зоя я, и за мной долг. В моей деревне слегли все, а меня зараза больше не берёт. Могу отработать у вас. А могу вернуться к ним, если отпустите».
          en: The woman you nursed is back, pink-cheeked and furious. “I’m Zoe, and I owe you. My whole village is down with it, and it can’t touch me now. I can stay and work it off. Or I can go back to them, if you’ll let me.”
        possibilities:
          - text:
              ru: "Оставить её работницей: долг есть долг"
              en: Keep her to work, since a debt is a debt
            outcome:
              text:
                ru: Она работает за двоих и никогда не смотрит на запад.
                en: She does the work of two, and never looks west.
              settler: zoya
              gain: { medicine: 2 }
              reputation: -3
          - text:
              ru: Отпустить и дать еды на всю деревню
              en: Let her go, with food for the village
            needs: { food: 4 }
            outcome:
              text:
                ru: Из тридцати выживут девятнадцать. Одного младенца назовут в вашу честь.
                en: Nineteen of the thirty will live. One of the babies will be named after you.
              grantFate: true
              reputation: 2
              food: 8
          - text:
              ru: Научить её отвару, которого хватит на всех
              en: Teach her a brew that will go round them all
            fate: true
            action: simple
            outcome:
              text:
                ru: Деревня присылает хлеб, остатки отвара и выкройку своих знаменитых плащей.
                en: The village sends bread, the last of the brew, and the pattern for its famous cloaks.
              gain: { medicine: 4, flatbread: 4 }
              recipe: quilt
          - text:
              ru: Отпустить с пустыми руками
              en: Let her go empty-handed
            outcome:
              text:
                ru: На прощание она отдаёт вам свой плащ и показывает, как стегать такие из волокна и полыни.
                en: Before she goes, she gives you her cloak, and shows you how to quilt another out of fibre and wormwood.
              recipe: quilt
              gain: { quilt: 1 }

  left-behind:
    title:
      ru: Свои бросили
      en: Left by His Own
    trigger: leg
    when: { terrain: [ road, plain ], notFlags: [ spared-luka ], fromDay: 4 }
    weight: 18
    scenes:
      start:
        text:
          ru: В канаве лежит налётчик с пропоротым боком. Дружки забрали сапоги, но проглядели тесак под спиной. «Ну давай, — говорит он. — Я бы на твоём месте не думал».
          en: A raider lies in the ditch with his side laid open. His friends took his boots but missed the cleaver under his back. “Go on, then,” he says. “I wouldn’t think twice.”
        possibilities:
          - text:
              ru: "Оставить ему еды, пока не встанет: тесак он отдаст сам"
              en: Leave him food until he can stand, and he will hand over the cleaver himself
            needs: { food: 3 }
            outcome:
              text:
                ru: «Лукой звать, — цедит он. — И зря ты это».
                en: “Name’s Luke,” he says through his teeth. “And that was stupid.”
              set: [ spared-luka ]
              food: 5
              promise:
                ru: Лука предупредит о налёте и может остаться у вас
                en: Luke will warn you of a raid, and may stay
              gain: { cleaver: 1 }
          - text:
              ru: Дотащить его до тени и воды, за тесак
              en: Drag him to shade and water, for the cleaver
            action: heavy
            outcome:
              text:
                ru: Всю дорогу он объясняет, что вы делаете глупость. Под конец говорит, что зовут его Лука.
                en: All the way he explains that you are being stupid. At the end he says that his name is Luke.
              set: [ spared-luka ]
              promise:
                ru: Лука предупредит о налёте и может остаться у вас
                en: Luke will warn you of a raid, and may stay
              gain: { cleaver: 1 }
              states: { fatigue: 2 }
          - text:
              ru: Забрать тесак
              en: Take the cleaver
            chance: 3
            bold: true
            outcome:
              text:
                ru: Он разжимает пальцы почти с облегчением.
                en: He lets go of it with something like relief.
              gain: { cleaver: 1 }
              reputation: -1
            failure:
              text:
                ru: Сил у него оставалось ровно на один удар.
                en: He had exactly one blow left in him.
              gain: { cleaver: 1 }
              states: { wounds: 3 }
              reputation: -1
          - text:
              ru: Узнать в нём соседского мальчика и выходить
              en: Know him for the boy next door, and nurse him
            fate: true
            action: simple
            outcome:
              text:
                ru: Вы называете его детским прозвищем. Тесак он отдаёт сам, рукоятью вперёд.
                en: You call him what his mother called him. He passes you the cleaver, handle first.
              set: [ spared-luka ]
              gain: { cleaver: 1 }
              promise:
                ru: Лука предупредит о налёте и может остаться у вас
                en: Luke will warn you of a raid, and may stay
          - text:
              ru: Обойти канаву
              en: Give the ditch a wide berth
            outcome:
              text:
                ru: «Тоже правильно», — слышится вслед.
                en: “That works too,” he calls after you.

  luke-warns:
    title:
      ru: Босой гость
      en: The Barefoot Caller
    trigger: night
    when: { flags: [ spared-luka ], daysSince: 4 }
    weight: 500
    scenes:
      start:
        text:
          ru: "Лука возникает из темноты, всё ещё босой. «Наши идут сюда, двое. Могу увести их к чужому костру, там семья какая-то, и долю вам принесу. Или встретим тут: одного я возьму на себя. Только тогда мне, кроме вас, идти некуда»."
          en: Luke steps out of the dark, still barefoot. “Two of my lot are on their way here. I can steer them to another fire, some family, and bring you a share. Or we meet them, and I’ll take one. Only then I’ve nowhere to go but here.”
        possibilities:
          - text:
              ru: Встретить их здесь
              en: Meet them here
            bold: true
            outcome:
              text:
                ru: Лука уходит в темноту, и там кто-то вскрикивает. Второй достаётся вам.
                en: Luke goes into the dark and somebody yelps. The other is yours.
              battle: [ raider ]
              victory:
                text:
                  ru: Лука стаскивает с убитого свои сапоги. «Работник не нужен?»
                  en: Luke pulls his own boots off the dead man. “Need a hand about the place?”
                settler: luka
                grantFate: true
          - text:
              ru: Пусть уводит
              en: Let him steer them off
            outcome:
              text:
                ru: Утром на камне лежит ваша доля. Лепёшки домашние, на одной выдавлена рожица.
                en: In the morning your share is lying on a stone. The bread is home-made. One piece has a face pressed into it.
              gain: { flatbread: 4, wood: 3 }
              states: { fatigue: 1 }
              reputation: -3
              set: [ steered-raiders ]
              promise:
                ru: те, кто уцелеет, придут к вам
                en: those who survive will come to you
          - text:
              ru: Всю ночь изображать нечисть и оставить Луку у себя
              en: Play the bogeyman all night, and keep Luke
            fate: true
            outcome:
              text:
                ru: Шкура на шесте и ваш вой. Они бегут, побросав всё, а Лука хохочет впервые за годы.
                en: A hide on a pole, and your best howl. They drop everything and run, and Luke laughs for the first time in years.
              settler: luka
              gain: { spear: 1 }
              states: { fatigue: 1 }
          - text:
              ru: Затаиться, а семью предупредить
              en: Warn the family, and lie low
            outcome:
              text:
                ru: Ночь вы проводите в овраге, с чужими детьми. Налётчики уносят то, что нашли.
                en: You spend the night in a gully with someone else’s children. The raiders take what they can find.
              states: { fatigue: 1, cold: 1 }
              lose: { wood: 3 }
              reputation: 2
              food: 4

  live-wire:
    title:
      ru: Голос в проводе
      en: The Voice in the Wire
    trigger: leg
    when: { terrain: [ road, plain, sands ], notFlags: [ wire-friend ] }
    weight: 15
    scenes:
      start:
        text:
          ru: На уцелевшем столбе висит трубка, и она звонит. «Алло! — кричит женщина. — Семь лет никто не брал! Какая у вас погода?» Провод отличный, медный, и тянется до самого горизонта.
          en: A handset hangs on the one pole still standing, and it is ringing. “Hello!” a woman shouts. “Seven years and nobody’s picked up! What’s your weather doing?” The wire is good copper, and runs clear to the horizon.
        possibilities:
          - text:
              ru: Свалить столб на дрова и смотать провод
              en: Fell the pole for firewood, and coil up the wire
            outcome:
              text:
                ru: Она как раз говорила, как её зовут.
                en: She was just telling you her name.
              gain: { wire: 3, wood: 3 }
              reputation: -2
          - text:
              ru: Спросить о том, о чём она мечтает рассказать
              en: Ask the thing she has been longing to be asked
            fate: true
            action: simple
            outcome:
              text:
                ru: Три часа про оптику. Под конец вы умеете запирать солнце в банку.
                en: Three hours on optics. By the end you know how to shut the sun in a jar.
              set: [ wire-friend ]
              recipe: sun-jar
              reveal: 3
              promise:
                ru: провод приведёт к ней, и она может пойти с вами
                en: the wire will lead you to her, and she may join you
          - text:
              ru: Говорить про погоду, пока не пересохнет горло
              en: Talk about the weather until your throat is dry
            outcome:
              text:
                ru: Вы говорите до хрипоты. Нина сидит в школьном подвале со старыми картами и читает вам, что лежит вокруг.
                en: You talk yourself hoarse. Nina lives in a school cellar with the old maps, and reads you what lies around.
              set: [ wire-friend ]
              reveal: 2
              states: { thirst: 1, fatigue: 1 }
              promise:
                ru: провод приведёт к ней, и она может пойти с вами
                en: the wire will lead you to her, and she may join you

  school:
    title:
      ru: Школа
      en: The School
    trigger: leg
    when: { flags: [ wire-friend ], daysSince: 2 }
    weight: 300
    scenes:
      start:
        text:
          ru: "Провод ныряет в подвал. Вода там уже по пояс и прибывает. Нина стоит на парте, обняв стопку книг. «Лестница сгнила. Выдержит один подъём: или меня, или их. И учтите, жить мне теперь негде»."
          en: The wire dives into a cellar, where the water is waist-deep and rising. Nina is standing on a desk with her arms full of books. “The ladder’s rotten. It’s good for one trip. Me or them. And bear in mind that I now have nowhere to live.”
        possibilities:
          - text:
              ru: Спустить верёвку и таскать до вечера
              en: Let down a rope, and haul until evening
            spend: { rope: 1 }
            action: heavy
            outcome:
              text:
                ru: "Сначала книги, потом Нина: на другой порядок она не согласна."
                en: Books first, then Nina. She will not hear of any other order.
              settler: nina
              recipe: dew-net
          - text:
              ru: Нырнуть за книгами, когда она вылезет
              en: Get her out, then dive for the books
            chance: 4
            bold: true
            outcome:
              text:
                ru: "Уцелели учебник природоведения и пособие к нему: сетка, чтобы добывать воду из тумана."
                en: "You save a nature primer, and the teaching aid that goes with it: a net for getting water out of mist."
              settler: nina
              recipe: dew-net
              gain: { dew-net: 1 }
            failure:
              text:
                ru: Вы выныриваете с пригоршней бумажной каши.
                en: You come up with two handfuls of porridge.
              settler: nina
              states: { cold: 2 }
              diseaseRisk: 2
          - text:
              ru: Найти, где открывается слив
              en: Find where the drain opens
            fate: true
            action: simple
            outcome:
              text:
                ru: Вода уходит с урчанием. Спасён весь кабинет физики.
                en: The water leaves with a gurgle. The whole science cupboard is saved.
              settler: nina
              recipe: sun-jar
              gain: { spyglass: 1, water: 3 }
          - text:
              ru: Вытащить её и пристроить на хутор
              en: Pull her out, and find her a place at a farm
            action: simple
            outcome:
              text:
                ru: "На хуторе шестеро неграмотных. Вам она отдаёт то, что было в карманах: школьные компас и трубу."
                en: The farm has six who cannot read. She gives you what was in her pockets, the school compass and spyglass.
              gain: { compass: 1, spyglass: 1 }
              reputation: 2
          - text:
              ru: Взять её к себе и откормить, а книги бросить
              en: Take her with you and feed her up, and leave the books
            outcome:
              text:
                ru: Она идёт за вами и всю дорогу шепчет, повторяя их наизусть.
                en: She follows you, whispering all the way, so as not to forget what was in them.
              settler: nina
              food: 4

  lender:
    title:
      ru: Добрый человек
      en: A Kind Man
    trigger: day
    when: { fromDay: 4 }
    weight: 14
    scenes:
      start:
        text:
          ru: "Румяный человек с тележкой сразу видит, чего вам не хватает. «Берите, берите: дрова сухие, хлеб свежий! Отдадите через неделю едой, десять порций, всего-то. Или отработаете. Я вас сам найду»."
          en: "A rosy man with a handcart can see at once what you are short of. “Take it, take it: dry wood, fresh bread! Pay me in a week, in food. Ten portions, that’s all. Or work it off. I’ll find you.”"
        possibilities:
          - text:
              ru: Взять в долг
              en: Take it on credit
            bold: true
            outcome:
              text:
                ru: Он завязывает на шнурке узелок. Узелков там очень много.
                en: He ties a knot in a string. It is a very knotty string.
              gain: { flatbread: 2, wood: 4 }
              set: [ in-debt ]
              promise:
                ru: через неделю отдать 10 порций еды или отработать до крови
                en: in a week, pay 10 portions of food or work until you bleed
          - text:
              ru: Взять только дрова и заплатить сразу
              en: Take only the wood, and pay on the spot
            needs: { food: 7 }
            outcome:
              text:
                ru: Он явно огорчён.
                en: He is plainly disappointed.
              gain: { wood: 4 }
              food: 7
          - text:
              ru: Помочь ему собрать долги, за дрова
              en: Help him collect his debts, for the wood
            action: simple
            outcome:
              text:
                ru: По дороге он показывает, какой хутор сколько ему должен. Вас видят с ним.
                en: On the way he points out what each farm owes him. You are seen with him.
              gain: { wood: 4 }
              reputation: -2
          - text:
              ru: Соврать, что он сам вам должен
              en: Tell him, falsely, that he owes you
            fate: true
            outcome:
              text:
                ru: Он перебирает шнурок и, бледнея, находит тот самый узелок.
                en: He goes along his string and, turning pale, comes to the very knot.
              gain: { flatbread: 4, wood: 4 }
              reputation: -2
          - text:
              ru: Отказаться
              en: Decline
            outcome:
              text:
                ru: Тележка уезжает. Запах хлеба остаётся надолго.
                en: The cart goes away. The smell of bread does not.

  lender-returns:
    title:
      ru: Узелок
      en: The Knot
    trigger: milestone
    when: { flags: [ in-debt ], daysSince: 7 }
    scenes:
      start:
        text:
          ru: Он и правда вас нашёл. Тележку теперь катит огромный молчаливый человек с таким же шнурком на шее. «Десять порций, — улыбается румяный. — Молчун вот тоже когда-то взял лепёшку».
          en: He did find you. The cart is now pushed by a huge silent man with a knotted string round his neck. “Ten portions,” beams the rosy man. “Hush here had a bit of bread off me once, too.”
        possibilities:
          - text:
              ru: Расплатиться
              en: Pay up
            needs: { food: 10 }
            outcome:
              text:
                ru: Узелок развязан. Исправным плательщикам полагается подарок.
                en: The knot is undone. Prompt payers get a little something.
              gain: { seeds: 2 }
              food: 10
          - text:
              ru: Расплатиться за себя и за Молчуна
              en: Pay for yourself and for Hush
            needs: { food: 16 }
            outcome:
              text:
                ru: Молчун снимает шнурок и встаёт рядом с вами. Тележку румяный катит сам, и это стоит каждой крошки.
                en: Hush lifts off the string and comes to stand by you. Watching the rosy man push his own cart is worth every crumb.
              settler: molchun
              reputation: 2
              food: 16
          - text:
              ru: Расплатиться за себя, отработать за Молчуна и забрать его
              en: Pay your own debt, work off Hush’s, and take him home
            needs: { food: 10 }
            action: heavy
            outcome:
              text:
                ru: Молчун весь день идёт рядом с тележкой. Вечером он молча несёт вас домой.
                en: Hush walks beside the cart all day. In the evening, without a word, he carries you home.
              settler: molchun
              states: { fatigue: 1 }
              food: 10
          - text:
              ru: Перерезать шнурок со всеми узелками
              en: Cut the string, knots and all
            chance: 5
            bold: true
            outcome:
              text:
                ru: Никто больше никому не должен. Молчун понимает это первым.
                en: Nobody owes anybody anything. Hush is the first to see it.
              settler: molchun
              gain: { flatbread: 3 }
            failure:
              text:
                ru: Молчун бьёт без злобы, как колют дрова.
                en: Hush hits you without malice, like a man splitting logs.
              states: { wounds: 3 }
              lose: { knife: 1 }
          - text:
              ru: Сказать Молчуну, что долг давно выплачен, и увести его
              en: Tell Hush that his debt was paid long ago, and lead him off
            fate: true
            outcome:
              text:
                ru: Молчун долго считает на пальцах. Потом ставит хозяина в сторонку, а тележку оставляет себе. Румяный всем расскажет, что его ограбили.
                en: Hush counts slowly on his fingers. Then he moves his master to one side and keeps the cart. The rosy man will tell everyone that he was robbed.
              settler: molchun
              gain: { handcart: 1 }
              reputation: -2
          - text:
              ru: Отработать до крови и всё равно прослыть должником
              en: Work until you bleed, and still be called a bad payer
            outcome:
              text:
                ru: До темноты вы катите тележку в гору. Молчун идёт рядом, не зная, куда девать руки.
                en: You push the cart uphill until dark. Hush walks alongside, not knowing what to do with his hands.
              states: { fatigue: 1, wounds: 1 }
              reputation: -2

  parcel:
    title:
      ru: До востребования
      en: To Be Called For
    trigger: leg
    when: { flags: [ postman-lives ], daysSince: 5, terrain: [ road ] }
    weight: 500
    scenes:
      start:
        text:
          ru: "На столбе висит свёрток с вашими приметами вместо адреса. Почтальон, выходит, пустил весть по цепочке. Рядом висит второй, потяжелее: «Аптекарю, срочно». Судя по пыли, срочно было давно."
          en: A parcel hangs on a post, addressed with a description of you. The postman has passed the word along. Next to it hangs a heavier one, marked FOR THE DOCTOR, URGENT. By the dust, it has been urgent for some time.
        possibilities:
          - text:
              ru: Взять своё, а чужое отнести на хутор
              en: Take yours, and carry the other to the farm
            action: heavy
            outcome:
              text:
                ru: Аптекарь расписывается в получении и отдаёт за доставку свой плащ.
                en: The doctor signs for it, and tips you with his own cloak.
              gain: { flatbread: 3, water: 2, quilt: 1 }
              reputation: 2
          - text:
              ru: Взять оба
              en: Take both
            bold: true
            outcome:
              text:
                ru: В чужом — мёд, три склянки с лекарством и одна, разбитая, с тем, от чего оно.
                en: The other holds honey, three phials of cure and one, broken, of what it is for.
              gain: { flatbread: 3, water: 2, medicine: 3, honey: 4 }
              diseaseRisk: 3
              reputation: -2
          - text:
              ru: Найти третий свёрток и разнести всю почту
              en: Find the third parcel, and deliver the whole round
            fate: true
            action: heavy
            outcome:
              text:
                ru: Полное обмундирование и приказ о зачислении в штат.
                en: A full uniform, and your letter of appointment.
              gain: { flatbread: 3, water: 3, spyglass: 1, quilt: 1 }
              reputation: 2
          - text:
              ru: Взять своё
              en: Take your own
            outcome:
              text:
                ru: "Внутри хлеб, вода и записка: «Конверт не мять»."
                en: "Bread, water and a note: “Do not bend the envelope.”"
              gain: { flatbread: 3, water: 2 }
