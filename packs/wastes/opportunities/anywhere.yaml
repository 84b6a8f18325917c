# yaml-language-server: $schema=../../wastes.schema.json
# Each should bring about twice what ordinary work of its effort would, at a price or a risk that gives pause.

opportunities:
  laden-bee:
    name:
      ru: Пойти за пчелой
      en: Follow the bee
    text:
      ru: Пчела летит низко и тяжело, как с базара. Дупло где-то рядом.
      en: A bee goes by low and laden, like someone back from market. The hollow is not far.
    effort: simple
    when: { terrain: [ plain, road, slopes, swamp ] }
    roll:
      - from: 3
        outcome:
          text:
            ru: Хозяйки на работе. Вы берёте соты и не оставляете записки.
            en: The owners are out at work. You take the comb and leave no note.
          gain: { honey: 4 }
    outcome:
      text:
        ru: Хозяйки дома. С дерева вы спускаетесь быстрее, чем собирались.
        en: The owners are in. You come down the tree faster than you meant to.
      gain: { honey: 1 }
      states: { wounds: 1 }

  dead-poplar:
    name:
      ru: Свалить сухой тополь
      en: Fell the dead poplar
    text:
      ru: Сухой тополь скрипит и никак не решит, куда падать.
      en: A dead poplar creaks, and cannot make up its mind which way to fall.
    effort: heavy
    when: { terrain: [ plain, road, slopes, swamp ] }
    roll:
      - from: 3
        outcome:
          text:
            ru: Он ложится куда сказано и сам разваливается на поленья.
            en: It lies down where it is told, and falls into logs by itself.
          gain: { wood: 6 }
    outcome:
      text:
        ru: Он решает в последний миг, и не в вашу пользу.
        en: It decides at the last moment, and not in your favour.
      gain: { wood: 4 }
      states: { wounds: 1 }

  eagles-lamb:
    name:
      ru: Отнять добычу у орла
      en: Rob the eagle
    text:
      ru: Орёл взял ягнёнка не по силам и тащит его пешком.
      en: An eagle has taken more lamb than it can lift, and is dragging it home on foot.
    effort: simple
    roll:
      - from: 4
        outcome:
          text:
            ru: Орёл делает вид, что и не собирался.
            en: The eagle lets on that it never wanted it.
          gain: { meat: 4, hide: 1 }
    outcome:
      text:
        ru: При виде вас у него находятся силы.
        en: The sight of you gives it the strength.

  yesterdays-kill:
    name:
      ru: Срезать мясо со вчерашней туши
      en: Cut meat from yesterday’s kill
    text:
      ru: Волки не доели сайгака. С подветренной стороны он выглядит совсем свежим.
      en: The wolves have left half an antelope. From upwind it looks quite fresh.
    effort: simple
    outcome:
      text:
        ru: Вы срезаете то, что не шевелится.
        en: You cut away the parts that are keeping still.
      gain: { meat: 4, hide: 1 }
      diseaseRisk: 3

  hamsters-barn:
    name:
      ru: Раскопать хомячью кладовую
      en: Dig out the hamster’s barn
    text:
      ru: Хомяк всё утро ходит в нору толстым, а выходит худым.
      en: All morning a hamster goes into its hole fat and comes out thin.
    effort: heavy
    when: { terrain: [ plain, road, sands ] }
    outcome:
      text:
        ru: Всё разложено по сортам. Хомяк стоит рядом и запоминает ваше лицо.
        en: It is all sorted by kind. The hamster stands by and learns your face.
      gain: { roots: 3, seeds: 3 }
      diseaseRisk: 1

  grave-fence:
    name:
      ru: Разобрать ограду на могилах
      en: Pull down the graveyard fence
    text:
      ru: Вокруг трёх могил — ограда из сухой сосны. Кто-то до сих пор её подновляет.
      en: Three graves have a fence of dry pine. Somebody still keeps it mended.
    effort: simple
    when: { minReputation: -3 }
    outcome:
      text:
        ru: Покойные не возражают. Возражает женщина с ведёрком извёстки, но издали.
        en: The dead do not object. A woman with a pail of whitewash does, from a distance.
      gain: { wood: 5 }
      reputation: -2

  strangers-snares:
    name:
      ru: Обойти чужие силки
      en: Go round another’s snares
    text:
      ru: В чужом силке бьётся заяц. Дальше по тропе слышно ещё двоих.
      en: A hare is kicking in somebody’s snare. You can hear two more down the path.
    effort: simple
    when: { minReputation: -3 }
    outcome:
      text:
        ru: Зайцы молчат, а вот следы ваши расскажут всё.
        en: The hares will not talk, but your footprints will.
      gain: { meat: 4, wire: 1 }
      reputation: -2

  boar-wallow:
    name:
      ru: Подкрасться к спящему секачу
      en: Creep up on the sleeping tusker
    text:
      ru: В луже спит секач. Храпит так, что идёт рябь.
      en: A tusker is asleep in a puddle, snoring so that it ripples.
    effort: heavy
    when: { terrain: [ plain, swamp, road ], property: weapon, fromDay: 8, atMost: { wounds: 1 } }
    roll:
      - from: 3
        outcome:
          text:
            ru: Он так и не узнаёт, чем кончился сон.
            en: It never finds out how the dream ended.
          gain: { meat: 6, hide: 1, fat: 1 }
    outcome:
      text:
        ru: Храп смолкает, когда до него остаётся шаг.
        en: The snoring stops with one step to go.
      battle: [ boar ]

  crows-hoard:
    name:
      ru: Слазить в воронье гнездо
      en: Climb to the crow’s nest
    text:
      ru: В гнезде ворона-мешочника что-то блестит и показывает на север.
      en: Something in a sack crow’s nest is glinting, and pointing north.
    effort: simple
    when: { terrain: [ plain, road, slopes, swamp ] }
    repeatDays: 999
    roll:
      - from: 3
        outcome:
          text:
            ru: Компас, стёклышки и чья-то вставная челюсть. Челюсть вы оставляете.
            en: A compass, some glass and a set of false teeth. You leave the teeth.
          gain: { compass: 1, glass: 2 }
    outcome:
      text:
        ru: Сук выдерживал ворона.
        en: The branch was strong enough for a crow.
      states: { wounds: 1 }

  blue-tubers:
    name:
      ru: Накопать синих клубней
      en: Dig the blue tubers
    text:
      ru: Целая поляна ботвы. Клубни крупные, синие, и никто их почему-то не ест.
      en: A whole patch of green tops. The tubers are big and blue, and for some reason nothing eats them.
    effort: simple
    roll:
      - from: 3
        outcome:
          text:
            ru: Оказывается, их не едят из-за цвета.
            en: It turns out that it is only the colour.
          gain: { roots: 5 }
    outcome:
      text:
        ru: Вы пробуете один и узнаёте почему. Те, что побледнее, сгодятся.
        en: You try one, and learn the reason. The paler ones will do.
      gain: { roots: 2 }
      states: { disease: 1 }

  axe-in-stump:
    name:
      ru: Вытащить топор из пня
      en: Work the axe out of the stump
    text:
      ru: "В пне сидит топор. Вокруг вытоптано: пробовали многие."
      en: There is an axe in a stump. The ground round it is trodden bare by people who have tried.
    effort: heavy
    repeatDays: 20
    roll:
      - from: 3
        outcome:
          text:
            ru: Все тянули, а надо было расколоть пень.
            en: They all pulled. The thing to do was split the stump.
          gain: { axe: 1, wood: 1 }
          states: { fatigue: 1 }
    outcome:
      text:
        ru: Вы вытаптываете ещё немного.
        en: You tread it a little barer.
      states: { fatigue: 1 }

  unburied:
    name:
      ru: Похоронить незнакомца
      en: Bury the stranger
    text:
      ru: "Под кустом лежит человек в хороших мехах. Записка на груди: «Кто закопает, тому и шуба»."
      en: A man in good furs lies under a bush. The note on his chest says, “Whoever buries me gets the coat.”
    effort: heavy
    repeatDays: 999
    outcome:
      text:
        ru: Вы копаете на совесть. От чего он умер, в записке не сказано.
        en: You dig it properly. The note does not say what he died of.
      gain: { furs: 1 }
      diseaseRisk: 3
      reputation: 1

  hot-pit:
    name:
      ru: Отмокнуть в горячей яме
      en: Soak in the hot pit
    text:
      ru: Из ямы идёт пар. Вода в самый раз, но котомку придётся оставить на берегу, а там сороки.
      en: Steam rises from a pit. The water is just right, but your bag must stay on the bank, with the magpies.
    effort: calm
    when: { food: 2, atLeast: { fatigue: 2 } }
    outcome:
      text:
        ru: Вы выходите другим человеком. Котомка тоже стала легче.
        en: You come out a new person. Your bag is lighter too.
      food: 2
      states: { fatigue: -3 }

  charcoal-burner:
    name:
      ru: Подменить углежога
      en: Take a turn for the charcoal burner
    text:
      ru: Углежог не спал трое суток и разговаривает с кучей. Просит постеречь её полдня.
      en: A charcoal burner has not slept for three nights, and is talking to his heap. He begs you to mind it for half a day.
    effort: heavy
    when: { terrain: [ plain, road, slopes, swamp ] }
    outcome:
      text:
        ru: Куча оказывается плохим собеседником и тяжёлой работой. Платит он чем богат.
        en: The heap is poor company and hard work. He pays with what he has.
      gain: { wood: 3, flatbread: 2 }
      states: { fatigue: 1 }

  carters-dice:
    name:
      ru: Сыграть с возчиком в кости
      en: Dice with the carter
    text:
      ru: Возчик ждёт, пока отдохнёт вол. Ставит дрова против вашего обеда.
      en: A carter is waiting for his ox to rest. He will stake his firewood against your dinner.
    effort: calm
    when: { food: 3 }
    roll:
      - from: 4
        outcome:
          text:
            ru: Вол смотрит на хозяина с облегчением.
            en: The ox looks at its master with relief.
          gain: { wood: 5 }
    outcome:
      text:
        ru: Он ест при вас и хвалит.
        en: He eats it in front of you, and says how good it is.
      food: 3

  shrinking-pond:
    name:
      ru: Вычерпать лужу с карасями
      en: Bail out the carp pond
    text:
      ru: Пруд усох до лужи, и из неё торчат спины.
      en: A pond has shrunk to a puddle, with backs sticking out of it.
    effort: heavy
    when: { terrain: [ plain, road, swamp ] }
    outcome:
      text:
        ru: Грязи по пояс, зато караси даже не спорят.
        en: The mud is waist-deep, but the carp do not argue.
      gain: { meat: 5 }
      states: { fatigue: 1 }

  bakers-cellar:
    name:
      ru: Протиснуться в подвал пекарни
      en: Squeeze into the bakery cellar
    text:
      ru: От дома осталась вывеска с кренделем и лаз под ней. Внизу шуршит.
      en: All that is left of the house is a sign with a loaf on it, and a hole beneath. Something rustles down there.
    effort: simple
    roll:
      - from: 4
        outcome:
          text:
            ru: Жестяной ларь цел. Сухари твёрже ларя.
            en: The tin bin is sound. The biscuit is harder than the bin.
          gain: { flatbread: 5, salt: 1 }
    outcome:
      text:
        ru: Ларь цел, но у него есть владельцы.
        en: The bin is sound, but it has owners.
      gain: { flatbread: 2 }
      battle: [ rat, rat, rat ]

  net-maker:
    name:
      ru: Поучиться у вязальщицы
      en: Learn from the netmaker
    text:
      ru: Старуха вяжет сеть для росы и жалуется, что некому передать. Учит за харчи и бьёт по рукам.
      en: An old woman is knotting a net for dew, and has nobody to pass it on to. She teaches for her board, and raps knuckles.
    effort: heavy
    when: { food: 5, fromDay: 6 }
    repeatDays: 999
    outcome:
      text:
        ru: К полудню у вас свой росник и распухшие пальцы. С ним Собирание куда добычливее.
        en: By noon you have a dew net of your own, and swollen fingers. Gathering goes far better with it.
      food: 4
      gain: { dew-net: 1 }
      recipe: dew-net

  herb-pedlar:
    name:
      ru: Догнать знахарку
      en: Catch up with the herbalist
    text:
      ru: Вдали пылит знахарка с коробом. Берёт она едой, а ходит быстро.
      en: A herbalist with a pedlar’s box is raising dust in the distance. She takes payment in food, and walks fast.
    effort: simple
    when: { food: 4 }
    weight: 20
    outcome:
      text:
        ru: "«Это от живота, это от зубов. Чужих»."
        en: "“This is for the stomach, and this is for teeth. Other people’s.”"
      food: 3
      gain: { bandage: 2, medicine: 2 }

  peat-bank:
    name:
      ru: Нарезать торфа под обрывом
      en: Cut peat under the overhang
    text:
      ru: Берег подмыло, и открылся сухой торф. Сверху над ним нависает всё остальное.
      en: The bank has been undercut, and there is dry peat in it. Everything else is hanging over the top.
    effort: heavy
    when: { terrain: [ plain, road, swamp ] }
    roll:
      - from: 2
        outcome:
          text:
            ru: Торф вдвое легче дров, а горит так же. Обрыв дожидается, пока вы отойдёте.
            en: Peat burns like wood at half the weight. The bank waits until you are clear.
          gain: { peat: 5 }
          states: { fatigue: 1 }
    outcome:
      text:
        ru: Обрыв не дожидается.
        en: The bank does not wait.
      gain: { peat: 2 }
      states: { wounds: 2 }

  wake:
    name:
      ru: Поплакать на чужих поминках
      en: Weep at a stranger’s wake
    text:
      ru: За холмом поминают кого-то, кто никому не нравился. Плакальщиков кормят, если не раскусят.
      en: Over the hill is a wake for a man nobody liked. Mourners get fed, unless they are found out.
    effort: calm
    when: { minReputation: -3 }
    roll:
      - from: 3
        outcome:
          text:
            ru: Вы плачете так, что вдова начинает ревновать.
            en: You weep so well that the widow grows jealous.
          gain: { flatbread: 3 }
    outcome:
      text:
        ru: Вы называете покойного не тем именем. Дважды.
        en: You get the dead man’s name wrong. Twice.
      reputation: -2

  adder-stones:
    name:
      ru: Наловить сонных гадюк
      en: Catch adders before they warm up
    text:
      ru: На камнях лежат гадюки, ещё вялые с ночи. Желчь идёт на лекарство, остальное съедобно.
      en: Adders lie on the stones, still slow from the night. The gall is medicine, and the rest can be eaten.
    effort: simple
    when: { terrain: [ plain, road, slopes, sands ] }
    roll:
      - from: 3
        outcome:
          text:
            ru: Вы собираете их, как хворост.
            en: You pick them up like sticks.
          gain: { meat: 3, medicine: 1 }
    outcome:
      text:
        ru: Одна проснулась раньше всех.
        en: One is an early riser.
      gain: { meat: 1 }
      states: { wounds: 1 }
      diseaseRisk: 2

  bogged-ox:
    name:
      ru: Вытащить чужого вола
      en: Haul out a stranger’s ox
    text:
      ru: Вол увяз по брюхо. Хозяин сидит рядом и уже прикидывает, сколько в нём мяса.
      en: An ox is bogged to the belly. Its owner sits by, already working out how much meat is on it.
    effort: heavy
    outcome:
      text:
        ru: Вол выходит с чмоканьем. Хозяин благодарит и, кажется, немного расстроен.
        en: The ox comes out with a smack. The owner thanks you, and seems a little let down.
      gain: { dried-meat: 3 }
      reputation: 2
      states: { fatigue: 1 }

  smith-on-foot:
    name:
      ru: Постоять молотобойцем
      en: Swing the hammer for a smith
    text:
      ru: Бродячий кузнец остался без подручного. Расплатится рогатиной, если вы не промахнётесь.
      en: A travelling smith has lost his striker. He will pay with a boar spear, so long as you do not miss.
    effort: heavy
    when: { fromDay: 7 }
    repeatDays: 999
    roll:
      - from: 3
        outcome:
          text:
            ru: Звон стоит в ушах до вечера. С такой рогатиной и секач — свинья.
            en: Your ears ring until evening. With a spear like this a tusker is only a pig.
          gain: { pike: 1 }
          states: { fatigue: 1 }
    outcome:
      text:
        ru: Вы узнаёте, куда делся прежний подручный.
        en: You find out what became of the last striker.
      gain: { scrap: 2 }
      states: { wounds: 1 }

  bramble-ledge:
    name:
      ru: Обобрать куст над обрывом
      en: Pick the bush over the drop
    text:
      ru: Все ягоды в округе съедены, кроме тех, что висят над обрывом.
      en: Every berry for miles has been eaten, but for the ones that hang over the drop.
    effort: simple
    when: { terrain: [ plain, road, slopes, swamp ] }
    roll:
      - from: 2
        outcome:
          text:
            ru: Главное — не смотреть, куда падают те, что вы уронили.
            en: The trick is not to watch where the dropped ones go.
          gain: { berries: 4 }
    outcome:
      text:
        ru: Куст едет вниз вместе с вами.
        en: The bush goes down with you.
      gain: { berries: 2 }
      states: { wounds: 2 }

  hide-buyer:
    name:
      ru: Снести шкуру скорняку
      en: Take a hide to the furrier
    text:
      ru: У дальнего дыма стоит скорняк. Сегодня берёт шкуры, завтра снимается.
      en: A furrier is camped at the far smoke. He is buying hides today, and gone tomorrow.
    effort: simple
    spend: { hide: 1 }
    outcome:
      text:
        ru: Он находит в шкуре одиннадцать изъянов и всё равно берёт.
        en: He finds eleven faults in it, and buys it anyway.
      gain: { dried-meat: 3, salt: 1 }

  cold-miller:
    name:
      ru: Отдать мельнику дрова за лепёшки
      en: Trade the miller wood for bread
    text:
      ru: Мельник без мельницы печёт лепёшки, а топить ему нечем.
      en: A miller with no mill is baking flatbread, and has nothing to burn.
    effort: simple
    spend: { wood: 2 }
    weight: 15
    outcome:
      text:
        ru: Лепёшки ещё горячие. Это горят ваши дрова.
        en: The bread is still hot. That is your firewood.
      gain: { flatbread: 6 }

  woodcutters-lunch:
    name:
      ru: Накормить дровосеков
      en: Feed the woodcutters
    text:
      ru: У артели дровосеков сбежал кашевар. Дров у них сколько угодно.
      en: A gang of woodcutters has lost its cook. They have any amount of wood.
    effort: simple
    when: { food: 5, terrain: [ plain, road, slopes, swamp ] }
    weight: 15
    outcome:
      text:
        ru: Едят молча, грузят не считая.
        en: They eat without a word, and load you up without counting.
      food: 4
      gain: { wood: 5 }

  jackals-larder:
    name:
      ru: Разрыть шакалью заначку
      en: Dig up the jackal’s larder
    text:
      ru: Шакал закопал чью-то сумку и ушёл, всё время оглядываясь.
      en: A jackal has buried somebody’s satchel and gone off, looking back all the way.
    effort: simple
    when: { terrain: [ plain, road, sands ] }
    roll:
      - from: 4
        outcome:
          text:
            ru: В сумке припасы и бинты. Прежнему хозяину не помогло.
            en: There is food in it, and bandages. They did the last owner no good.
          gain: { dried-meat: 3, bandage: 1 }
    outcome:
      text:
        ru: Ушёл он недалеко.
        en: It had not gone far.
      gain: { dried-meat: 2 }
      battle: [ jackal ]

  confessor:
    name:
      ru: Помочь отшельнику с крышей
      en: Help the hermit with his roof
    text:
      ru: Отшельник чинит крышу и берёт в помощники только тех, о ком плохо говорят.
      en: A hermit is mending a roof, and will have only helpers who are ill spoken of.
    effort: heavy
    when: { maxReputation: -2 }
    weight: 30
    outcome:
      text:
        ru: Он рассказывает о вас каждому прохожему. Привирает, но в хорошую сторону.
        en: He tells every passer-by about you. He stretches it, but the right way.
      reputation: 3
      states: { fatigue: 1 }

  grass-fire:
    name:
      ru: Пройти по свежей гари
      en: Comb the burnt ground
    text:
      ru: Молния зажгла сухостой, и по нему прошёл пал. Земля ещё горячая, и на ней лежит всё, что не убежало.
      en: Lightning struck the dead scrub, and a fire went through it. The ground is still hot, and strewn with whatever did not run.
    effort: heavy
    when: { terrain: [ plain, road ] }
    outcome:
      text:
        ru: Дичь уже готова, головни ещё годятся. Пить после этого хочется страшно.
        en: The game is ready cooked and the charred poles will burn. It leaves you horribly thirsty.
      gain: { dried-meat: 3, wood: 2 }
      states: { thirst: 2, fatigue: 1 }

  rust-warden:
    name:
      ru: Разобрать ржавого сторожа
      en: Strip the rust warden
    text:
      ru: В бурьяне стоит ржавый сторож. Скорее всего, он давно выключен.
      en: A rust warden stands in the weeds. It has very probably been off for years.
    effort: heavy
    when: { fromDay: 10 }
    repeatDays: 999
    roll:
      - from: 3
        outcome:
          text:
            ru: Внутри линзы, проволока и лезвие в локоть длиной.
            en: Inside are lenses, wire, and a blade as long as your arm.
          gain: { cleaver: 1, glass: 3, wire: 1 }
    outcome:
      text:
        ru: "Он говорит «спасибо за обращение» и бьёт. Один раз: на второй нет сил."
        en: "It says “thank you for calling” and strikes. Only once: it has no strength for more."
      gain: { scrap: 1 }
      states: { wounds: 2 }

  loan-out:
    name:
      ru: Одолжить еды торговцу
      en: Lend a trader some food
    text:
      ru: Торговца ограбили до исподнего. Просит еды до ближайшего тайника, вернёт вдвое с лишним.
      en: A trader has been robbed to his drawers. He asks for food to reach his cache, and will pay back more than double.
    effort: calm
    when: { food: 4, notFlags: [ trader-owes ] }
    weight: 70
    repeatDays: 999
    outcome:
      text:
        ru: Расписку он пишет на вашем же рукаве.
        en: He writes the note of hand on your own sleeve.
      food: 3
      set: [ trader-owes ]
      promise:
        ru: "дня через четыре можно будет сходить за долгом: еда и дрова"
        en: "in four days or so you can go for the debt: food and wood"

  loan-back:
    name:
      ru: Сходить за долгом
      en: Go and collect the debt
    text:
      ru: Тот самый торговец стоит табором неподалёку. Уже в штанах, и при двух охранниках.
      en: That trader is camped nearby. He has trousers now, and two guards.
    effort: simple
    when: { flags: [ trader-owes ], daysSince: 4 }
    weight: 500
    repeatDays: 3
    roll:
      - from: 2
        outcome:
          text:
            ru: Он долго изучает рукав и признаёт почерк.
            en: He studies your sleeve at length, and admits to the handwriting.
          gain: { dried-meat: 6, wood: 2 }
          clear: [ trader-owes ]
    outcome:
      text:
        ru: Рукав, к несчастью, стиран. Он отдаёт, сколько помнит.
        en: The sleeve, unluckily, has been washed. He pays what he remembers.
      gain: { dried-meat: 3 }
      clear: [ trader-owes ]
