# yaml-language-server: $schema=../wastes.schema.json
# The first answer that holds is taken, so the cheapest come first. What a structure costs is under `lose`, which takes
# what there is, so that the walls still serve one who has nothing.
# The omens are in stories/omens.yaml, and set the flags that are asked for here.

hardships:
  frost:
    title:
      ru: Мороз
      en: Frost
    warning: 6
    days: 3
    answers:
      - text:
          ru: Хижина и костёр на ночь
          en: A hut, and a fire for the night
        needs: { structures: [ hut ], nightFire: true }
        outcome:
          text:
            ru: Стены трещат, но держат. Печь просит добавки, а на гвоздях к утру вырастает иней.
            en: The walls crack like shots, and hold. The hearth wants seconds, and by morning the nails have grown fur.
          lose: { wood: 1 }
      - text:
          ru: Меха и костёр на ночь
          en: Furs, and a fire for the night
        needs: { property: warm, nightFire: true }
        outcome:
          text:
            ru: "Вы спите, как зверь: носом в шерсть, спиной к огню. И есть хотите, как зверь."
            en: You sleep as an animal does, nose in the fur and back to the fire. You wake as hungry as one.
          states: { hunger: 1 }
      - text:
          ru: Гусь за пазухой, костёр и порция еды гусю
          en: The goose inside your coat, a fire, and one portion of food for the goose
        needs: { flags: [ goose-kept ], nightFire: true }
        food: 1
        outcome:
          text:
            ru: Гусь горячий, как печка, и щиплется, когда вы ворочаетесь. Кто кого спасает, вы не обсуждаете.
            en: The goose is as hot as a stove, and bites when you turn over. Neither of you brings up who is saving whom.
      - text:
          ru: Стоять на Страже у костра и не давать себе замёрзнуть
          en: Stand Guard by a fire, and keep moving
        needs: { did: [ guard ], nightFire: true }
        outcome:
          text:
            ru: Сорок шагов вокруг костра, потом сорок обратно. Пальцы целы.
            en: Forty steps round the fire, then forty back. You keep your fingers.
          states: { fatigue: 1 }
      - text:
          ru: Костёр и ещё две вязанки дров на каждую ночь
          en: A fire, and two more bundles of wood each night
        needs: { nightFire: true }
        spend: { wood: 2 }
        outcome:
          text:
            ru: Всю ночь вы кормите огонь с руки. Он ест больше вас.
            en: All night you feed the fire by hand. It eats more than you do.
    otherwise:
      text:
        ru: Мороз садится на грудь и сидит до рассвета.
        en: The frost sits down on your chest and stays until dawn.
      states: { cold: 3, fatigue: 1 }

  bitter-spring:
    title:
      ru: Вода уходит
      en: The Failing Spring
    warning: 4
    days: 4
    answers:
      - text:
          ru: Колодец
          en: A well
        needs: { structures: [ well ] }
        outcome:
          text:
            ru: Верёвку приходится надставлять каждый день, но на дне по-прежнему стоит звезда.
            en: The rope needs lengthening every day, but the star is still there at the bottom.
          lose: { fibre: 1 }
      - text:
          ru: Водосбор, хоть от застойной росы можно и заболеть
          en: A rain catcher, though stale dew may sicken you
        needs: { structures: [ rain-catcher ] }
        outcome:
          text:
            ru: Роса отдаёт шкурой. Вы быстро привыкаете.
            en: The dew tastes of hide. You soon stop noticing.
          lose: { water: 1 }
          diseaseRisk: 1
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
      - text:
          ru: Три меры воды из запаса на каждый день
          en: Three measures of stored water each day
        spend: { water: 3 }
        outcome:
          text:
            ru: Вы пьёте запасённое и стараетесь не дышать у родника.
            en: You drink what you put by, and try not to breathe near the spring.
          diseaseRisk: 1
      - text:
          ru: "Кипятить: костёр и лишняя вязанка дров на каждый день"
          en: Boil it, with a fire and one more bundle of wood each day
        needs: { notFlags: [ frogs-eaten ], nightFire: true }
        spend: { wood: 1 }
        outcome:
          text:
            ru: Рыжую пену приходится снимать трижды. Остальное можно пить.
            en: You skim off the red scum three times. The rest can be drunk.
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
          ru: Частокол
          en: A palisade
        needs: { structures: [ palisade ] }
        outcome:
          text:
            ru: Сборщики обходят частокол кругом и записывают вас городом. С городов берут дровами, зато дают сдачу.
            en: The collectors walk round the palisade and put you down as a town. Towns pay in firewood, but they get change.
          gain: { salt: 1 }
          lose: { wood: 2 }
      - text:
          ru: Встретить их на Страже, с копьём
          en: Meet them on Guard, with a spear
        needs: { did: [ guard ], items: { spear: 1 } }
        outcome:
          text:
            ru: Старший до вечера смотрит на копьё, а вы до вечера его держите. «Ошибка вышла. Тут никто не живёт».
            en: Their chief looks at the spear until evening, and until evening you hold it up. “Clerical error. Nobody lives here.”
          states: { fatigue: 2 }
      - text:
          ru: Уйти на два Перехода и прослыть недоимщиком
          en: Be two Legs away, and be posted as a defaulter
        away: 2
        outcome:
          text:
            ru: Где-то позади трое с тележкой описывают ваше кострище. Недостачу разложат на соседей.
            en: Somewhere behind you, three men with a cart are taking an inventory of your ashes. The neighbours will make up the difference.
          reputation: -1
      - text:
          ru: В книге вместо вас записаны соседи
          en: The book has your neighbours down in your place
        needs: { flags: [ tithe-shifted ] }
        outcome:
          text:
            ru: Тележка проезжает мимо. Обратно она едет гружёная, и за ней долго бежит чья-то собака.
            en: The cart goes by. It comes back loaded, with somebody’s dog running a long way after it.
      - text:
          ru: "По знакомству с рассыльным: отдать две порции еды"
          en: As a friend of the messenger, hand over two portions of food
        needs: { flags: [ messenger-friend ] }
        food: 2
        outcome:
          text:
            ru: "Рассыльный считает вслух: «Одна, две, пять». Старший ставит галочку."
            en: "The messenger counts aloud: “One, two, five.” His chief makes a tick."
      - text:
          ru: Отдать пять порций еды
          en: Hand over five portions of food
        needs: { notFlags: [ messenger-robbed ] }
        food: 5
        outcome:
          text:
            ru: Вам выдают расписку. Она несъедобна.
            en: They give you a receipt. It is not edible.
      - text:
          ru: Отдать две шкуры
          en: Hand over two hides
        needs: { notFlags: [ messenger-robbed ] }
        spend: { hide: 2 }
        outcome:
          text:
            ru: Шкуры принимают третьим сортом, но принимают.
            en: The hides are graded third class, but they are taken.
    otherwise:
      text:
        ru: Они забирают, что находят, а недоимку взыскивают палками.
        en: They take what they find, and collect the arrears with sticks.
      food: 5
      states: { wounds: 2 }

  migration:
    title:
      ru: Большой ход
      en: The Great Herd
    warning: 3
    days: 2
    answers:
      - text:
          ru: Охотиться с копьём
          en: Hunt with a spear
        needs: { did: [ hunt ], items: { spear: 1 } }
        outcome:
          text:
            ru: Промахнуться некуда. Вы разделываете тушу до темноты.
            en: There is nowhere to miss. You are butchering until dark.
          gain: { meat: 4, hide: 2 }
      - text:
          ru: Стоять на Страже и править стадо на свою яму
          en: Stand Guard, and steer the herd towards your pit
        needs: { flags: [ herd-pit ], did: [ guard ] }
        outcome:
          text:
            ru: Тысяча голов яму обходит. Тысяча первая смотрела на вас.
            en: A thousand head go round the pit. The thousand-and-first was looking at you.
          gain: { meat: 2, hide: 1, bone: 1 }
      - text:
          ru: Охотиться на отставших
          en: Hunt the stragglers
        needs: { did: [ hunt ] }
        outcome:
          text:
            ru: Хромой бычок достаётся вам, но сперва протаскивает вас по всей равнине.
            en: The lame calf is yours, once it has dragged you over half the plain.
          gain: { meat: 2, hide: 1 }
          states: { fatigue: 1 }
      - text:
          ru: Частокол
          en: A palisade
        needs: { structures: [ palisade ] }
        outcome:
          text:
            ru: Стадо обтекает частокол, оставляя на кольях шерсть и унося колья.
            en: The herd parts round the palisade, leaving wool on some stakes and taking others along.
          gain: { fibre: 3 }
          lose: { wood: 1 }
      - text:
          ru: Стоять на Страже и отгонять
          en: Stand Guard and turn them aside
        needs: { did: [ guard ] }
        outcome:
          text:
            ru: Вы орёте и машете курткой. Тысяча голов вежливо принимает влево.
            en: You yell and wave your coat. A thousand head bear politely to the left.
          states: { fatigue: 1 }
      - text:
          ru: Уйти с дороги на один Переход
          en: Get one Leg out of their way
        away: 1
        outcome:
          text:
            ru: Пыль стоит в полнеба. Хорошо, что не над вами.
            en: The dust fills half the sky. The other half is yours.
      - text:
          ru: Хуторяне, которых вы предупредили, отведут стадо
          en: The farm that you warned will turn the herd
        needs: { flags: [ herd-warned ] }
        outcome:
          text:
            ru: Они выходят всем хутором, с тазами и сковородками. Стадо такого ещё не слышало.
            en: The whole farm turns out with pans and basins. The herd has never heard anything like it.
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
    days: 3
    answers:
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
          ru: Стоять на Страже и жечь костёр
          en: Stand Guard, and keep a fire
        needs: { did: [ guard ], nightFire: true }
        outcome:
          text:
            ru: Вы насчитали одиннадцать пар глаз. Они насчитали одну, но открытую.
            en: You count eleven pairs of eyes. They count one, but it is open.
          states: { fatigue: 1 }
      - text:
          ru: Уйти на три Перехода и жечь костёр
          en: Be three Legs away, and keep a fire
        needs: { nightFire: true }
        away: 3
        outcome:
          text:
            ru: Стая воет далеко. За вами увязались только двое молодых, и огня они пока боятся.
            en: The pack is howling far off. Only two young ones have followed you, and they are still afraid of fire.
      - text:
          ru: "Стая без вожака: хватит и костра"
          en: With their leader dead, a fire is enough
        needs: { flags: [ old-wolf-killed ], nightFire: true }
        outcome:
          text:
            ru: Они до утра выясняют, кому идти первым.
            en: They spend the night settling who is to go first.
      - text:
          ru: Оставлять старому волку по порции еды за ночь
          en: Leave the old wolf one portion of food each night
        needs: { flags: [ old-wolf-fed ] }
        food: 1
        outcome:
          text:
            ru: Он съедает своё и уводит стаю. Им он, видимо, говорит, что тут пусто.
            en: He eats his share and leads the pack off. Presumably he tells them there is nothing here.
      - text:
          ru: Сжигать по факелу за ночь
          en: Burn a torch each night
        spend: { torch: 1 }
        outcome:
          text:
            ru: Пахнет палёной шерстью. До утра больше никто не подходит.
            en: There is a smell of singed fur. Nobody else tries before morning.
      - text:
          ru: Бросать им по три порции еды за ночь
          en: Throw them three portions of food each night
        food: 3
        outcome:
          text:
            ru: Они едят не торопясь, как гости, которые придут и завтра.
            en: They eat without hurry, like guests who mean to come again.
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
          ru: Хижина
          en: A hut
        needs: { structures: [ hut ] }
        outcome:
          text:
            ru: Песок скребётся в дверь. Вы не открываете, и он уносит кусок крыши.
            en: The sand scratches at the door. You are not at home, so it takes a piece of the roof.
          lose: { wood: 1, fibre: 2 }
      - text:
          ru: "Переждать: весь день только Спокойные Действия"
          en: Lie low, with only Calm Actions all day
        needs: { calm: 3 }
        outcome:
          text:
            ru: Вы лежите, укрывшись с головой, и слушаете, как мимо летят Пустоши.
            en: You lie with your head covered and listen to the Wastes going by.
      - text:
          ru: "Зарыться по-муравьиному: два Спокойных Действия из трёх"
          en: Dig in as the ants do, with two Calm Actions of the three
        needs: { flags: [ ant-wise ], calm: 2 }
        outcome:
          text:
            ru: Вход с подветра, два колена, пробка из травы. В затишье вы даже выходите по делам.
            en: Door to leeward, two bends, a plug of grass. In the lull you even go out on business.
      - text:
          ru: "Натягивать полог: по шкуре на день"
          en: Rig a screen, at one hide a day
        spend: { hide: 1 }
        outcome:
          text:
            ru: К вечеру шкура протёрта до дыр. Могла быть ваша.
            en: By evening the hide is worn through. It might have been yours.
      - text:
          ru: "Дышать через мокрое: по три меры воды на день"
          en: Breathe through a wet rag, at three measures of water a day
        spend: { water: 3 }
        outcome:
          text:
            ru: Тряпка чернеет за час, зато внутри вы чистые.
            en: The rag is black in an hour, but your lungs are not.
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
          ru: Дровяник и костёр на ночь
          en: A woodshed, and a fire for the night
        needs: { structures: [ woodshed ], nightFire: true }
        outcome:
          text:
            ru: Дрова сухие, а рядом с дровами как раз помещаетесь вы. С крыши льёт прямо в котелок.
            en: The wood is dry, and there is just room beside it for you. The roof drains straight into the pot.
          gain: { water: 1 }
          lose: { wood: 1 }
      - text:
          ru: Уйти на Скалистые склоны, под карниз
          en: Get up on Rocky Slopes, under a ledge
        needs: { terrain: [ slopes ] }
        outcome:
          text:
            ru: Вся вода уходит вниз, к тем, кто остался.
            en: All the water goes downhill, to those who stayed.
      - text:
          ru: Плетёная накидка и костёр на ночь
          en: Your rush cape, and a fire for the night
        needs: { flags: [ rush-cape ], nightFire: true }
        outcome:
          text:
            ru: Вы похожи на стог и промокаете не больше стога.
            en: You look like a haystack, and get no wetter than one.
      - text:
          ru: "Отсиживаться в хижине: два Спокойных Действия из трёх"
          en: Keep to a hut, with two Calm Actions of the three
        needs: { structures: [ hut ], calm: 2 }
        outcome:
          text:
            ru: Крыша течёт в четырёх местах. Вы живёте в пятом.
            en: The roof leaks in four places. You live in the fifth.
      - text:
          ru: Костёр и ещё две охапки хвороста на каждую ночь
          en: A fire, and two more armfuls of damp wood each night
        needs: { nightFire: true }
        spend: { damp-wood: 2 }
        outcome:
          text:
            ru: "Хворост сложен над огнём шалашом: верхний мокнет, нижний горит. Дым держит вас за горло, но в тепле."
            en: "You stack it over the fire like a roof: the top gets wet and the bottom burns. The smoke has you by the throat, but warmly."
      - text:
          ru: "Греться ходьбой: провести день в Переходе"
          en: "Walk to keep warm: spend the day on a Leg"
        needs: { leg: true }
        outcome:
          text:
            ru: На каждом сапоге по пуду Пустошей. Зато от вас идёт пар.
            en: Each boot has half the Wastes stuck to it. But you are steaming.
          states: { fatigue: 1 }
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
            ru: Поветрие заглядывает вам в лицо, узнаёт и идёт дальше.
            en: The fever looks you in the face, knows you, and moves on.
      - text:
          ru: "Отлежаться: весь день только Спокойные Действия"
          en: Sweat it out, with only Calm Actions all day
        needs: { calm: 3 }
        outcome:
          text:
            ru: Вы лежите так тихо, что болезнь принимает вас за сделанную работу.
            en: You lie so still that the fever takes you for a job already done.
      - text:
          ru: "Окуриваться свежей полынью: Собирание с корзиной и костёр"
          en: "Smoke yourself with fresh wormwood: Gather with a basket, and keep a fire"
        needs: { notFlags: [ fever-bundle ], did: [ gather ], items: { basket: 1 }, nightFire: true }
        outcome:
          text:
            ru: Полыни уходит полная корзина. Горько всё, даже сны.
            en: It takes a whole basketful. Everything is bitter, dreams included.
      - text:
          ru: "Пить отвар: по два пучка трав на день и костёр"
          en: Brew two bunches of herbs a day, over a fire
        needs: { notFlags: [ fever-bundle ], nightFire: true }
        spend: { herbs: 2 }
        outcome:
          text:
            ru: К вечеру на руке выступает одно пятно. Оказывается, сажа.
            en: By evening there is one spot on your arm. It turns out to be soot.
      - text:
          ru: Принимать по лекарству в день
          en: Take one dose of medicine a day
        spend: { medicine: 1 }
        outcome:
          text:
            ru: Дрянь такая, что уходит и поветрие, и то, что было до него.
            en: It is so foul that the fever leaves, and takes whatever you had before.
          states: { disease: -1 }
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
          ru: Охотиться с силком
          en: Hunt with a snare
        needs: { did: [ hunt ], items: { snare: 1 } }
        outcome:
          text:
            ru: Кто пришёл за едой, тот ею и стал. За мышами подтянулась лиса.
            en: Those who came for the food have become it. A fox came after them.
          gain: { meat: 1, hide: 1 }
      - text:
          ru: Подвесить всё на сушилку
          en: Hang everything from a drying rack
        needs: { structures: [ drying-rack ] }
        outcome:
          text:
            ru: Мыши сидят внизу рядами и смотрят вверх, как в театре. В антракте они едят верёвки.
            en: The mice sit underneath in rows, looking up, like people at a play. In the interval they eat the string.
          lose: { fibre: 2 }
      - text:
          ru: Сыч отрабатывает своё крыло
          en: The owl works off its wing
        needs: { flags: [ owl-nursed ] }
        outcome:
          text:
            ru: К утру сыч не может взлететь, и крыло тут уже ни при чём.
            en: By morning the owl cannot take off, and it is nothing to do with the wing.
      - text:
          ru: Стоять на Страже с башмаком в руке
          en: Stand Guard with a boot in your hand
        needs: { did: [ guard ] }
        outcome:
          text:
            ru: После сотой вы перестаёте считать, после двухсотой — попадать.
            en: After a hundred you stop counting, and after two hundred, hitting.
          states: { fatigue: 1 }
      - text:
          ru: "Держать еду в корзине на шесте: пропадёт по три порции в день"
          en: Keep the food in a basket on a pole, and lose three portions a day
        needs: { items: { basket: 1 } }
        food: 3
        outcome:
          text:
            ru: По шесту умеет лазить только одна. Она очень поправилась.
            en: Only one of them can climb the pole. She has put on a lot of weight.
    otherwise:
      text:
        ru: Они съедают припасы, семена и завязки от мешка, а потом всю ночь ходят по вам.
        en: They eat the food, the seed and the string off the sack, and then walk about on you all night.
      food: 5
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
            ru: Здесь вас ещё не знают ни зайцы, ни коренья.
            en: Neither the hares nor the roots here have met you yet.
          set: [ lean-known ]
      - text:
          ru: Вылазка по заячьей тропе, которую вы выследили
          en: A Sortie along the hares’ trail that you found
        needs: { flags: [ hare-trail ], did: [ sortie ] }
        outcome:
          text:
            ru: Все, кто ушёл от вас, пасутся за вторым оврагом. Встреча выходит неловкая.
            en: Everyone who left you is grazing beyond the second gully. It is an awkward meeting.
          gain: { meat: 1 }
          set: [ lean-known ]
      - text:
          ru: "Кормиться на стороне: Вылазка каждый день (сперва нужна Разведка)"
          en: Feed farther off, with a Sortie each day (Scout first)
        needs: { did: [ sortie ] }
        outcome:
          text:
            ru: "За едой теперь ходят, как в гости: далеко и без уверенности, что ждут."
            en: "Going for food is like paying a call now: a long way, and no telling if you are expected."
          set: [ lean-known ]
      - text:
          ru: "Жить запасом: по две полоски вяленого мяса сверх обычного на день"
          en: Live off a hoard, at two more strips of dried meat a day
        needs: { notFlags: [ land-stripped ] }
        spend: { dried-meat: 2 }
        outcome:
          text:
            ru: Всё, что нашлось за день, оказалось трухой. Вы жуёте запас и хвалите себя за него.
            en: All that the day turned up was husk. You chew your hoard, and think well of whoever laid it by.
          set: [ lean-known ]
      - text:
          ru: "Жить запасом: по две лепёшки сверх обычного на день"
          en: Live off a hoard, at two more flatbreads a day
        needs: { notFlags: [ land-stripped ] }
        spend: { flatbread: 2 }
        outcome:
          text:
            ru: Стопка лепёшек служит вам календарём.
            en: The stack of flatbreads does for a calendar.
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
    days: 4
    answers:
      - text:
          ru: Уйти на четыре Перехода
          en: Be four Legs away
        away: 4
        outcome:
          text:
            ru: Позади, в низине, лежит ровное жёлтое озеро. Вчера его не было.
            en: Behind you a level yellow lake lies in the low ground. It was not there yesterday.
      - text:
          ru: Подняться на Скалистые склоны
          en: Climb to Rocky Slopes
        needs: { terrain: [ slopes ] }
        outcome:
          text:
            ru: Угар плещется о камни ниже ваших подошв.
            en: The choke laps at the rocks below your boots.
      - text:
          ru: "Идти за щеглом, где он поёт: Вылазка каждый день"
          en: Go where the goldfinch will sing, with a Sortie each day
        needs: { flags: [ goldfinch ], did: [ sortie ] }
        outcome:
          text:
            ru: Замолчал — поворачиваете. Песня у него одна, и вы её очень полюбили.
            en: When it stops, you turn. It has only the one song, and you have grown very fond of it.
      - text:
          ru: "Уходить отдышаться: Вылазка каждый день"
          en: Get out for air, with a Sortie each day
        needs: { did: [ sortie ] }
        outcome:
          text:
            ru: Полдня вы дышите впрок. На ночь почти хватает.
            en: For half the day you lay in breath. It very nearly lasts the night.
          states: { fatigue: 1 }
      - text:
          ru: "Не останавливаться: провести день в Переходе"
          en: "Keep moving: spend the day on a Leg"
        needs: { leg: true }
        outcome:
          text:
            ru: Угар идёт следом, по колено. Присесть нельзя.
            en: The choke follows at knee height. There is no sitting down.
          states: { fatigue: 1 }
      - text:
          ru: "Терпеть на месте: по лекарству в день"
          en: Stay and bear it, on one dose of medicine a day
        spend: { medicine: 1 }
        outcome:
          text:
            ru: Голова как чугун, но утром она поднимается.
            en: Your head is an iron pot, but in the morning it lifts.
          states: { fatigue: 1 }
    otherwise:
      text:
        ru: Костёр горит синим. Спится так сладко, что проснуться удаётся с третьего раза.
        en: The fire burns blue. You sleep so sweetly that it takes three tries to wake.
      food: 1
      states: { disease: 1, fatigue: 2 }
