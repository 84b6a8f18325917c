# yaml-language-server: $schema=../wastes.schema.json
# The first answer that holds is taken, so they stand in the order of what they take, the cheapest first: by dusk the
# Actions are spent either way. None is free. What a structure costs is in its outcome, which takes what there is, so
# that the walls still serve one who has nothing.
# The omens are in stories/omens.yaml and stories/siege.yaml, and set the flags that are asked for here.

hardships:
  frost:
    title:
      ru: Мороз
      en: Frost
    warning: 6
    days: 4
    answers:
      - text:
          ru: Гусь за пазухой, корм гусю и костёр на ночь
          en: The goose inside your coat, feed for the goose, and a fire for the night
        needs: { flags: [ goose-kept ], nightFire: true }
        outcome:
          text:
            ru: Гусь горячий, как печка, и щиплется, когда вы ворочаетесь. Кто кого спасает, вы не обсуждаете.
            en: The goose is as hot as a stove, and bites when you turn over. Neither of you brings up who is saving whom.
          food: 2
      - text:
          ru: Стоять на Страже, чтобы не замёрзнуть, и жечь костёр ночью
          en: Stand Guard to keep moving, and keep a fire for the night
        needs: { did: [ guard ], nightFire: true }
        outcome:
          text:
            ru: Сорок шагов вокруг костра, потом сорок обратно. Пальцы целы.
            en: Forty steps round the fire, then forty back. You keep your fingers.
          food: 1
          states: { fatigue: 1 }
      - text:
          ru: Хижина и костёр на ночь
          en: A hut, and a fire for the night
        needs: { structures: [ hut ], nightFire: true }
        outcome:
          text:
            ru: Стены трещат, но держат. Добавки просят и печь, и вы, а на гвоздях к утру вырастает иней.
            en: The walls crack like shots, and hold. You and the hearth both want seconds, and by morning the nails have grown fur.
          lose: { wood: 1 }
          food: 2
      - text:
          ru: Меха и костёр на ночь
          en: Furs, and a fire for the night
        needs: { property: warm, nightFire: true }
        outcome:
          text:
            ru: "Вы спите, как зверь: носом в шерсть, спиной к огню. И есть хотите, как зверь."
            en: You sleep as an animal does, nose in the fur and back to the fire. You wake as hungry as one.
          food: 2
          states: { hunger: 1 }
      - text:
          ru: Костёр и ещё две вязанки дров на каждую ночь
          en: A fire, and two more bundles of wood each night
        needs: { nightFire: true }
        spend: { wood: 2 }
        outcome:
          text:
            ru: Всю ночь вы кормите огонь с руки. Он ест больше вас.
            en: All night you feed the fire by hand. It eats more than you do.
          states: { fatigue: 1 }
    otherwise:
      text:
        ru: Мороз садится на грудь и сидит до рассвета.
        en: The frost sits down on your chest and stays until dawn.
      food: 1
      states: { cold: 3, fatigue: 1 }

  bitter-spring:
    title:
      ru: Вода уходит
      en: The Failing Spring
    warning: 4
    days: 4
    answers:
      - text:
          ru: Откочевать на два Перехода
          en: Move camp two Legs away
        away: 2
        outcome:
          text:
            ru: Здешняя вода ничего не знает о вашей беде.
            en: The water here has heard nothing of your trouble.
      - text:
          ru: "Ходить по воду к лягушкам: Собирание каждый день"
          en: "Fetch water from the frogs’ new home: Gather each day"
        needs: { flags: [ frogs-followed ], did: [ gather ] }
        outcome:
          text:
            ru: Лягушки двигаются, чтобы вы могли зачерпнуть. Неохотно.
            en: The frogs move up to let you dip. They take their time about it.
          diseaseRisk: 1
      - text:
          ru: Колодец
          en: A well
        needs: { structures: [ well ] }
        outcome:
          text:
            ru: Верёвку приходится надставлять каждый день, но на дне по-прежнему стоит звезда.
            en: The rope needs lengthening every day, but the star is still there at the bottom.
          states: { fatigue: 1 }
      - text:
          ru: "Кипятить: костёр на ночь и лишняя вязанка дров на каждый день"
          en: Boil it, with a fire for the night and one more bundle of wood each day
        needs: { notFlags: [ frogs-eaten ], nightFire: true }
        spend: { wood: 1 }
        outcome:
          text:
            ru: Рыжую пену приходится снимать трижды. Остальное можно пить.
            en: You skim off the red scum three times. The rest can be drunk.
          diseaseRisk: 1
      - text:
          ru: Три меры воды из запаса на каждый день
          en: Three measures of stored water each day
        spend: { water: 3 }
        outcome:
          text:
            ru: Вы пьёте запасённое и стараетесь не дышать у родника.
            en: You drink what you put by, and try not to breathe near the spring.
          diseaseRisk: 3
    otherwise:
      text:
        ru: Вы пьёте то, что осталось на дне. Оно шевелится.
        en: You drink what is left at the bottom. It moves.
      states: { disease: 1, fatigue: 1 }

  tithe:
    title:
      ru: Десятина
      en: The Tithe
    warning: 6
    answers:
      - text:
          ru: В книге вместо вас записаны соседи
          en: The book has your neighbours down in your place
        needs: { flags: [ tithe-shifted ] }
        outcome:
          text:
            ru: С вас берут только за чернила. Обратно тележка едет гружёная, и за ней долго бежит чья-то собака.
            en: You are charged only for the ink. The cart comes back loaded, with somebody’s dog running a long way after it.
          food: 2
      - text:
          ru: "По знакомству с рассыльным: отдать три порции еды вместо восьми"
          en: As a friend of the messenger, hand over three portions of food for eight
        needs: { flags: [ messenger-friend ] }
        food: 3
        outcome:
          text:
            ru: "Рассыльный считает вслух: «Одна, две, восемь». Старший ставит галочку."
            en: "The messenger counts aloud: “One, two, eight.” His chief makes a tick."
      - text:
          ru: Уйти на два Перехода и прослыть недоимщиком
          en: Be two Legs away, and be posted as a defaulter
        away: 2
        outcome:
          text:
            ru: Где-то позади трое с тележкой описывают ваше кострище. Недостачу разложат на соседей.
            en: Somewhere behind you, three men with a cart are taking an inventory of your ashes. The neighbours will make up the difference.
          reputation: -2
      - text:
          ru: Частокол
          en: A palisade
        needs: { structures: [ palisade ] }
        outcome:
          text:
            ru: Сборщики обходят частокол кругом и записывают вас городом. С городов берут дровами и обедом, зато дают сдачу.
            en: The collectors walk round the palisade and put you down as a town. Towns pay in firewood and lunch, but they get change.
          gain: { salt: 1 }
          lose: { wood: 2 }
          food: 2
      - text:
          ru: Встретить их на Страже, с копьём
          en: Meet them on Guard, with a spear
        needs: { did: [ guard ], items: { spear: 1 } }
        outcome:
          text:
            ru: Старший до вечера смотрит на копьё, а вы до вечера его держите. Младшие тем временем обедают. «Ошибка вышла. Тут никто не живёт».
            en: Their chief looks at the spear until evening, and until evening you hold it up. His juniors help themselves to lunch. “Clerical error. Nobody lives here.”
          food: 2
          states: { fatigue: 2 }
      - text:
          ru: Отдать восемь порций еды
          en: Hand over eight portions of food
        needs: { notFlags: [ messenger-robbed ] }
        food: 8
        outcome:
          text:
            ru: Вам выдают расписку. Она несъедобна.
            en: They give you a receipt. It is not edible.
    otherwise:
      text:
        ru: Они забирают, что находят, а недоимку взыскивают палками.
        en: They take what they find, and collect the arrears with sticks.
      food: 8
      states: { wounds: 2 }

  migration:
    title:
      ru: Большой ход
      en: The Great Herd
    warning: 3
    days: 2
    answers:
      - text:
          ru: Уйти с дороги на один Переход
          en: Get one Leg out of their way
        away: 1
        outcome:
          text:
            ru: Пыль стоит в полнеба, и хорошо, что не над вами.
            en: The dust fills half the sky, and the other half is yours.
      - text:
          ru: Стоять на Страже и править стадо на свою яму
          en: Stand Guard, and steer the herd towards your pit
        needs: { flags: [ herd-pit ], did: [ guard ] }
        outcome:
          text:
            ru: Тысяча голов обходит яму, прямо по вашим дровам. Тысяча первая смотрела на вас.
            en: A thousand head go round the pit, by way of your firewood. The thousand-and-first was looking at you.
          gain: { meat: 4, hide: 1 }
          lose: { wood: 1 }
      - text:
          ru: Охотиться с копьём
          en: Hunt with a spear
        needs: { did: [ hunt ], items: { spear: 1 } }
        outcome:
          text:
            ru: Промахнуться некуда. Пока вы разделываете тушу, остальные проходят по стоянке.
            en: There is nowhere to miss. While you are butchering, the rest go over the camp.
          gain: { meat: 4, hide: 2 }
          lose: { wood: 2 }
          states: { fatigue: 1 }
      - text:
          ru: Хуторяне отведут стадо, за обед
          en: The farm will turn the herd, for a dinner
        needs: { flags: [ herd-warned ] }
        outcome:
          text:
            ru: Они выходят всем хутором, с тазами и сковородками. Стадо такого ещё не слышало.
            en: The whole farm turns out with pans and basins. The herd has never heard anything like it.
          food: 2
      - text:
          ru: Частокол
          en: A palisade
        needs: { structures: [ palisade ] }
        outcome:
          text:
            ru: Стадо обтекает частокол, оставляя на кольях шерсть и унося колья.
            en: The herd parts round the palisade, leaving wool on some stakes and taking others along.
          gain: { fibre: 3 }
          lose: { wood: 2 }
      - text:
          ru: Стоять на Страже и отгонять
          en: Stand Guard and turn them aside
        needs: { did: [ guard ] }
        outcome:
          text:
            ru: Вы орёте и машете курткой. Тысяча голов вежливо принимает влево, где лежал обед.
            en: You yell and wave your coat. A thousand head bear politely to the left, where your dinner was.
          food: 3
          states: { fatigue: 1 }
    otherwise:
      text:
        ru: Стадо проходит по стоянке, по запасам и немного по вам.
        en: The herd goes over the camp, over the food, and partly over you.
      food: 5
      states: { wounds: 1, fatigue: 1 }

  wolf-moon:
    title:
      ru: Волчьи ночи
      en: Wolf Nights
    warning: 5
    days: 4
    answers:
      - text:
          ru: "Стая без вожака: хватит и костра на ночь"
          en: With their leader dead, a fire for the night is enough
        needs: { flags: [ old-wolf-killed ], nightFire: true }
        outcome:
          text:
            ru: Они до утра выясняют, кому идти первым. Самый младший тем временем крадёт ваш завтрак.
            en: They spend the night settling who is to go first. Meanwhile the youngest steals your breakfast.
          food: 1
      - text:
          ru: Оставлять старому волку по две порции еды за ночь
          en: Leave the old wolf two portions of food each night
        needs: { flags: [ old-wolf-fed ] }
        food: 2
        outcome:
          text:
            ru: Он съедает своё и уводит стаю. Им он, видимо, говорит, что тут пусто.
            en: He eats his share and leads the pack off. Presumably he tells them there is nothing here.
      - text:
          ru: Уйти на три Перехода и жечь костёр ночью
          en: Be three Legs away, and keep a fire for the night
        needs: { nightFire: true }
        away: 3
        outcome:
          text:
            ru: Стая воет далеко. За вами увязались только двое молодых, и большого огня они пока боятся.
            en: The pack is howling far off. Only two young ones have followed you, and they are still afraid of a big fire.
          lose: { wood: 1 }
      - text:
          ru: Частокол
          en: A palisade
        needs: { structures: [ palisade ] }
        outcome:
          text:
            ru: Всю ночь кто-то дышит в щели и грызёт колья. Утром вы меняете самый тонкий.
            en: All night something breathes between the stakes, and gnaws. In the morning you replace the thinnest.
          lose: { wood: 1 }
      - text:
          ru: "Стая идёт за своей добычей: отгонять её, по факелу за ночь"
          en: The pack has come for its kill, so drive it off with a torch each night
        needs: { flags: [ robbed-wolves ] }
        spend: { torch: 1 }
        outcome:
          text:
            ru: Пахнет палёной шерстью. До утра больше никто не подходит, но вы этого не знаете.
            en: There is a smell of singed fur. Nobody else tries before morning, but you are not to know that.
          states: { fatigue: 1 }
      - text:
          ru: Стоять на Страже и жечь костёр ночью
          en: Stand Guard, and keep a fire for the night
        needs: { did: [ guard ], nightFire: true }
        outcome:
          text:
            ru: Вы насчитали одиннадцать пар глаз. Они насчитали одну, но открытую.
            en: You count eleven pairs of eyes. They count one, but it is open.
          lose: { wood: 1 }
          states: { fatigue: 1 }
      - text:
          ru: Бросать им по пять порций еды за ночь
          en: Throw them five portions of food each night
        food: 5
        outcome:
          text:
            ru: Они едят не торопясь, как гости, которые придут и завтра.
            en: They eat without hurry, like guests who mean to come again.
          states: { fatigue: 1 }
    otherwise:
      text:
        ru: Вы просыпаетесь оттого, что вас тащат за ногу.
        en: You wake because you are being dragged by the leg.
      states: { wounds: 2 }

  black-wind:
    title:
      ru: Чёрный ветер
      en: The Black Wind
    warning: 4
    days: 2
    answers:
      - text:
          ru: "Зарыться по-муравьиному: два Спокойных Действия из трёх"
          en: Dig in as the ants do, with two Calm Actions of the three
        needs: { flags: [ ant-wise ], calm: 2 }
        outcome:
          text:
            ru: Вход с подветра, два колена, пробка из травы. Песок находит только ужин.
            en: Door to leeward, two bends, a plug of grass. The sand gets at nothing but your supper.
          food: 1
      - text:
          ru: "Переждать: весь день только Спокойные Действия"
          en: Lie low, with only Calm Actions all day
        needs: { calm: 3 }
        outcome:
          text:
            ru: Вы лежите, укрывшись с головой, и слушаете, как мимо летят Пустоши и кое-что из припасов.
            en: You lie with your head covered and listen to the Wastes going by, and some of your food.
          food: 2
      - text:
          ru: "Идти сквозь ветер: весь день в Переходе или в пути по дороге"
          en: "Walk through it: spend the day on a Leg or the road"
        needs: { leg: true }
        outcome:
          text:
            ru: Тряпка на лице чернеет за час. Дальше вы дышите тем, что есть.
            en: The rag over your face is black in an hour. After that you breathe what there is.
          states: { fatigue: 1 }
          diseaseRisk: 2
      - text:
          ru: Хижина
          en: A hut
        needs: { structures: [ hut ] }
        outcome:
          text:
            ru: Песок скребётся в дверь. Вы не открываете, и он уносит кусок крыши.
            en: The sand scratches at the door. You are not at home, so it takes a piece of the roof.
          lose: { wood: 2 }
          food: 1
      - text:
          ru: "Натягивать полог: по шкуре на день"
          en: Rig a screen, at one hide a day
        spend: { hide: 1 }
        outcome:
          text:
            ru: К вечеру шкура протёрта до дыр, а что под неё не влезло, улетело.
            en: By evening the hide is worn through, and what would not fit behind it has gone.
          lose: { wood: 1 }
          food: 2
          states: { fatigue: 1 }
    otherwise:
      text:
        ru: Ветер уносит дрова и сдирает кожу. Кашляете вы чёрным.
        en: The wind takes your wood and some of your skin. You cough black.
      lose: { wood: 2 }
      states: { fatigue: 1, disease: 1, wounds: 1 }

  long-rains:
    title:
      ru: Обложные дожди
      en: The Long Rains
    warning: 4
    days: 3
    answers:
      - text:
          ru: Плетёная накидка и костёр на ночь
          en: Your rush cape, and a fire for the night
        needs: { flags: [ rush-cape ], nightFire: true }
        outcome:
          text:
            ru: Вы похожи на стог и промокаете не больше стога. На припасы накидки не хватает.
            en: You look like a haystack, and get no wetter than one. The cape does not stretch to the food.
          food: 2
      - text:
          ru: "Отсиживаться в хижине: два Спокойных Действия из трёх"
          en: Keep to a hut, with two Calm Actions of the three
        needs: { structures: [ hut ], calm: 2 }
        outcome:
          text:
            ru: Крыша течёт в четырёх местах. Вы живёте в пятом, а припасы — в третьем.
            en: The roof leaks in four places. You live in the fifth, and the food in the third.
          food: 2
      - text:
          ru: Дровяник и костёр на ночь
          en: A woodshed, and a fire for the night
        needs: { structures: [ woodshed ], nightFire: true }
        outcome:
          text:
            ru: Дрова сухие, а рядом с дровами как раз помещаетесь вы. С крыши льёт прямо в котелок.
            en: The wood is dry, and there is just room beside it for you. The roof drains straight into the pot.
          lose: { wood: 1 }
          food: 1
      - text:
          ru: "Греться ходьбой: весь день в Переходе или в пути по дороге"
          en: "Walk to keep warm: spend the day on a Leg or the road"
        needs: { leg: true }
        outcome:
          text:
            ru: На каждом сапоге по пуду Пустошей. Зато от вас идёт пар.
            en: Each boot has half the Wastes stuck to it. But you are steaming.
          food: 1
          states: { fatigue: 1 }
      - text:
          ru: Костёр и ещё одна вязанка дров на каждую ночь
          en: A fire, and one more bundle of wood each night
        needs: { nightFire: true }
        spend: { wood: 1 }
        outcome:
          text:
            ru: "Дрова сложены над огнём шалашом: верхние мокнут, нижние горят. Дым держит вас за горло, еда плесневеет."
            en: "You stack it over the fire like a roof: the top gets wet and the bottom burns. The smoke has you by the throat, and the mould has the food."
          food: 2
          diseaseRisk: 1
    otherwise:
      text:
        ru: Дрова уплывают, еда киснет. Сухого места на вас не больше, чем на лягушке.
        en: The wood floats off and the food turns. A frog has more dry places than you.
      food: 2
      lose: { wood: 2 }
      states: { cold: 2, disease: 1 }

  fever:
    title:
      ru: Поветрие
      en: The Spotted Fever
    warning: 4
    days: 3
    answers:
      - text:
          ru: Вы уже переболели
          en: You have had it already
        needs: { flags: [ fever-proof ] }
        outcome:
          text:
            ru: Поветрие заглядывает вам в лицо, узнаёт и идёт дальше. Еду, на которую оно дышало, вы выбрасываете.
            en: The fever looks you in the face, knows you, and moves on. You throw out the food that it breathed on.
          food: 1
      - text:
          ru: "Отлежаться: весь день только Спокойные Действия"
          en: Sweat it out, with only Calm Actions all day
        needs: { calm: 3 }
        outcome:
          text:
            ru: Вы лежите так тихо, что болезнь принимает вас за сделанную работу. Вороны тоже, и берутся за припасы.
            en: You lie so still that the fever takes you for a job already done. So do the crows, who start on the food.
          food: 2
      - text:
          ru: "Окуриваться свежей полынью: Собирание с корзиной и костёр на ночь"
          en: "Smoke yourself with fresh wormwood: Gather with a basket, and keep a fire for the night"
        needs: { notFlags: [ fever-bundle ], did: [ gather ], items: { basket: 1 }, nightFire: true }
        outcome:
          text:
            ru: Полыни уходит полная корзина. Горько всё, даже сны.
            en: It takes a whole basketful. Everything is bitter, dreams included.
          lose: { wood: 1 }
          diseaseRisk: 1
      - text:
          ru: Принимать по лекарству в день
          en: Take one dose of medicine a day
        spend: { medicine: 1 }
        outcome:
          text:
            ru: Дрянь такая, что в вас не задерживается ни поветрие, ни обед.
            en: It is so foul that neither the fever nor your dinner will stay in you.
          food: 2
          states: { fatigue: 1 }
      - text:
          ru: "Переносить на ногах: весь день в Переходе или в пути по дороге"
          en: "Walk it off: spend the day on a Leg or the road"
        needs: { leg: true }
        outcome:
          text:
            ru: Дорога двоится. Вы идёте по левой.
            en: There are two roads now. You take the left one.
          states: { fatigue: 1 }
          diseaseRisk: 3
    otherwise:
      text:
        ru: Вы в пятнах, как перепелиное яйцо, и всю ночь спорите с котелком.
        en: You are as speckled as a quail’s egg, and argue all night with the pot.
      states: { disease: 1, fatigue: 1 }

  mice:
    title:
      ru: Мышиный год
      en: The Year of Mice
    warning: 3
    days: 3
    answers:
      - text:
          ru: Сыч отрабатывает своё крыло
          en: The owl works off its wing
        needs: { flags: [ owl-nursed ] }
        outcome:
          text:
            ru: К утру сыч не может взлететь, и крыло тут ни при чём. Последние мыши обедают у него на глазах.
            en: By morning the owl cannot take off, and it is nothing to do with the wing. The last few mice dine while it watches.
          food: 1
      - text:
          ru: Охотиться с силком
          en: Hunt with a snare
        needs: { did: [ hunt ], items: { snare: 1 } }
        outcome:
          text:
            ru: Мышей силок не держит. Зато за ними подтянулась лиса.
            en: A snare will not hold mice. But a fox came after them.
          gain: { meat: 1, hide: 1 }
          food: 3
      - text:
          ru: Стоять на Страже с башмаком в руке
          en: Stand Guard with a boot in your hand
        needs: { did: [ guard ] }
        outcome:
          text:
            ru: После сотой вы перестаёте считать, после двухсотой — попадать.
            en: After a hundred you stop counting, and after two hundred, hitting.
          food: 1
          states: { fatigue: 1 }
      - text:
          ru: Подвесить всё на сушилку
          en: Hang everything from a drying rack
        needs: { structures: [ drying-rack ] }
        outcome:
          text:
            ru: Мыши сидят внизу рядами и смотрят вверх, как в театре. В антракте они перегрызают верёвку.
            en: The mice sit underneath in rows, looking up, like people at a play. In the interval they gnaw through a string.
          lose: { fibre: 2 }
          food: 3
      - text:
          ru: Держать еду в корзине на шесте
          en: Keep the food in a basket on a pole
        needs: { items: { basket: 1 } }
        outcome:
          text:
            ru: По шесту умеет лазить только одна. Она очень поправилась.
            en: Only one of them can climb the pole. She has put on a lot of weight.
          food: 4
          states: { fatigue: 1 }
    otherwise:
      text:
        ru: Они съедают припасы, семена и завязки от мешка, а потом всю ночь ходят по вам.
        en: They eat the food, the seed and the string off the sack, and then walk about on you all night.
      food: 6
      lose: { seeds: 2, fibre: 2 }
      states: { fatigue: 1 }

  lean-times:
    # No structure answers this one or the next: they are what makes one spring too little for a whole life.
    title:
      ru: Бескормица
      en: Lean Times
    warning: 4
    days: 4
    answers:
      - text:
          ru: Откочевать на два Перехода
          en: Move camp two Legs away
        away: 2
        outcome:
          text:
            ru: Здесь вас ещё не знают ни зайцы, ни коренья. Тем хуже для них.
            en: Neither the hares nor the roots here have met you yet. So much the worse for them.
          set: [ lean-known ]
      - text:
          ru: Вылазка по заячьей тропе, которую вы выследили
          en: A Sortie along the hares’ trail that you found
        needs: { flags: [ hare-trail ], did: [ sortie ] }
        outcome:
          text:
            ru: Все, кто ушёл от вас, пасутся за вторым оврагом. Встреча выходит неловкая.
            en: Everyone who left you is grazing beyond the second gully. It is an awkward meeting.
          food: 1
          set: [ lean-known ]
      - text:
          ru: "Кормиться на стороне: Вылазка каждый день (окрестности разведайте заранее)"
          en: Feed farther off, with a Sortie each day (Scout beforehand)
        needs: { did: [ sortie ] }
        outcome:
          text:
            ru: "За едой теперь ходят, как в гости: далеко и без уверенности, что ждут."
            en: "Going for food is like paying a call now: a long way, and no telling if you are expected."
          food: 2
          set: [ lean-known ]
      - text:
          ru: "Жить запасом: сушёное мясо, по три лишние порции в день"
          en: Live off a hoard of dried meat, at three more portions a day
        needs: { notFlags: [ land-stripped ] }
        spend: { dried-meat: 3 }
        outcome:
          text:
            ru: Всё, что нашлось за день, оказалось трухой. Вы жуёте запас и хвалите себя за него.
            en: All that the day turned up was husk. You chew your hoard, and think well of whoever laid it by.
          set: [ lean-known ]
      - text:
          ru: "Проедать всё подряд: по четыре лишние порции в день"
          en: Eat whatever there is, at four more portions a day
        needs: { notFlags: [ land-stripped ] }
        food: 4
        outcome:
          text:
            ru: Куча припасов служит вам календарём.
            en: The heap of stores does for a calendar.
          set: [ lean-known ]
    otherwise:
      text:
        ru: Коренья внутри пустые, дичь — одни жилы. Вы едите весь день и ложитесь голоднее, чем встали.
        en: The roots are hollow and the game is all string. You eat all day, and lie down hungrier than you got up.
      food: 4
      states: { hunger: 1, fatigue: 1 }
      set: [ lean-known ]

  choke:
    title:
      ru: Угар
      en: The Choke
    warning: 5
    days: 6
    answers:
      - text:
          ru: "Идти за щеглом, где он поёт: Вылазка каждый день и корм"
          en: Go where the goldfinch will sing, with a Sortie each day and its feed
        needs: { flags: [ goldfinch ], did: [ sortie ] }
        outcome:
          text:
            ru: Замолчал — поворачиваете. Песня у него одна, и вы её очень полюбили.
            en: When it stops, you turn. It has only the one song, and you have grown very fond of it.
          food: 1
      - text:
          ru: Уйти на четыре Перехода
          en: Be four Legs away
        away: 4
        outcome:
          text:
            ru: Позади, в низине, лежит ровное жёлтое озеро. Еда пропахла им даже здесь.
            en: Behind you a level yellow lake lies in the low ground. Even here the food smells of it.
          food: 1
      - text:
          ru: "Не останавливаться: весь день в Переходе или в пути по дороге"
          en: "Keep moving: spend the day on a Leg or the road"
        needs: { leg: true }
        outcome:
          text:
            ru: Угар идёт следом, по колено. Присесть нельзя.
            en: The choke follows at knee height. There is no sitting down.
          states: { fatigue: 1 }
      - text:
          ru: "Уходить отдышаться: Вылазка каждый день (окрестности разведайте заранее)"
          en: Get out for air, with a Sortie each day (Scout beforehand)
        needs: { did: [ sortie ] }
        outcome:
          text:
            ru: Полдня вы дышите впрок. На ночь почти хватает.
            en: For half the day you lay in breath. It very nearly lasts the night.
          food: 2
      - text:
          ru: "Терпеть на месте: по два лекарства в день"
          en: Stay and bear it, on two doses of medicine a day
        spend: { medicine: 2 }
        outcome:
          text:
            ru: Голова как чугун, но утром она поднимается.
            en: Your head is an iron pot, but in the morning it lifts.
          food: 2
          states: { fatigue: 1 }
    otherwise:
      text:
        ru: Костёр горит синим. Спится так сладко, что проснуться удаётся с третьего раза.
        en: The fire burns blue. You sleep so sweetly that it takes three tries to wake.
      food: 3
      states: { disease: 2, fatigue: 2 }

  siege:
    title:
      ru: Осада
      en: The Siege
    warning: 6
    days: 3
    answers:
      - text:
          ru: Частокол и Стража; в день — вязанка дров на починку и три порции еды
          en: A palisade and a Guard, with one bundle of wood for repairs and three portions of food a day
        needs: { structures: [ palisade ], did: [ guard ] }
        spend: { wood: 1 }
        food: 3
        outcome:
          text:
            ru: Таран у них из вашей же вербы. К вечеру он короче, а частокол — нет.
            en: Their ram is made of your own willow. By evening it is shorter, and the palisade is not.
          set: [ siege-walled ]
      - text:
          ru: Стража там, где укажет громила; в день — вязанка дров на завал и четыре порции еды
          en: A Guard where his man tells you, with one bundle of wood for a barricade and four portions of food a day
        needs: { flags: [ siege-insider ], shelter: true, did: [ guard ] }
        spend: { wood: 1 }
        food: 4
        outcome:
          text:
            ru: Перед каждым приступом кто-то в их стане громко роняет котёл.
            en: Before each assault, somebody in their camp drops a cauldron.
      - text:
          ru: Стража и два копья; в день — две вязанки дров на завалы и две порции еды
          en: A Guard and two spears, with two bundles of wood for barricades and two portions of food a day
        needs: { shelter: true, did: [ guard ], items: { spear: 2 } }
        spend: { wood: 2 }
        food: 2
        outcome:
          text:
            ru: Копья бегают от завала к завалу. Хозяин насчитывает четырнадцать.
            en: The spears run from one barricade to the next. The owner counts fourteen.
          states: { fatigue: 1 }
          set: [ siege-fought ]
      - text:
          ru: "Звать соседей, пока Молва не ниже 3, и кормить их: семь порций еды в день"
          en: Call in the neighbours while your reputation is 3 or more, and feed them seven portions a day
        needs: { shelter: true, minReputation: 3 }
        food: 7
        outcome:
          text:
            ru: Приходят все, кому вы хоть раз помогли, и просто стоят. К вечеру они считают, что вы в расчёте.
            en: Everyone you ever helped comes, and simply stands there. By evening they consider that you are quits.
          reputation: -1
          set: [ siege-neighbours ]
      - text:
          ru: "Кормить осаждающих, чтобы не лезли: двенадцать порций еды в день"
          en: Feed the besiegers to keep them quiet, at twelve portions a day
        needs: { shelter: true }
        food: 12
        outcome:
          text:
            ru: Приступ назначен на после обеда. Обед вы затягиваете до темноты.
            en: The assault is set for after dinner. You make dinner last until dark.
          set: [ siege-fed ]
    otherwise:
      text:
        ru: Они входят, как к себе, берут, что понравится, и бьют того, кто тут главный.
        en: They walk in as if they lived here, take what they fancy, and beat whoever is in charge.
      food: 6
      lose: { wood: 2 }
      states: { wounds: 1 }
      clear: [ siege-holding ]
