# yaml-language-server: $schema=../wastes.schema.json
# The first answer that holds is taken, so the cheapest come first. The omens are in stories/omens.yaml.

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
            ru: Стены трещат, но держат. К утру иней вырастает на гвоздях.
            en: The walls crack like shots, and hold. By morning the nails have grown fur.
      - text:
          ru: Меха и костёр на ночь
          en: Furs, and a fire for the night
        needs: { property: warm, nightFire: true }
        outcome:
          text:
            ru: "Вы спите, как зверь: носом в шерсть, спиной к огню."
            en: You sleep as an animal does, nose in the fur and back to the fire.
      - text:
          ru: Костёр и ещё две вязанки дров на каждую ночь
          en: A fire, and two more bundles of wood each night
        needs: { nightFire: true }
        spend: { wood: 2 }
        outcome:
          text:
            ru: Всю ночь вы кормите огонь с руки. Он ест больше вас.
            en: All night you feed the fire by hand. It eats more than you do.
      - text:
          ru: Стоять на Страже у костра и не давать себе замёрзнуть
          en: Stand Guard by a fire, and keep moving
        needs: { did: [ guard ], nightFire: true }
        outcome:
          text:
            ru: Сорок шагов вокруг костра, потом сорок обратно. Пальцы целы.
            en: Forty steps round the fire, then forty back. You keep your fingers.
          states: { fatigue: 1 }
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
            ru: Наверху одна жижа, а в колодце по-прежнему стоит звезда.
            en: Up here it is all sludge, but the star is still at the bottom of the well.
      - text:
          ru: Водосбор
          en: A rain catcher
        needs: { structures: [ rain-catcher ] }
        outcome:
          text:
            ru: Роса отдаёт шкурой. Вы быстро привыкаете.
            en: The dew tastes of hide. You soon stop noticing.
      - text:
          ru: Откочевать на два Перехода
          en: Move camp two Legs away
        away: 2
        outcome:
          text:
            ru: Здешняя вода ничего не знает о вашей беде.
            en: The water here has heard nothing of your trouble.
      - text:
          ru: Две меры воды из запаса на каждый день
          en: Two measures of stored water each day
        spend: { water: 2 }
        outcome:
          text:
            ru: Вы пьёте запасённое и стараетесь не дышать у родника.
            en: You drink what you put by, and try not to breathe near the spring.
      - text:
          ru: "Кипятить: костёр и лишняя вязанка дров на каждый день"
          en: Boil it, with a fire and one more bundle of wood each day
        needs: { nightFire: true }
        spend: { wood: 1 }
        outcome:
          text:
            ru: Рыжую пену приходится снимать трижды. Остальное можно пить.
            en: You skim off the red scum three times. The rest can be drunk.
    otherwise:
      text:
        ru: Вы пьёте то, что осталось на дне. Оно шевелится.
        en: You drink what is left at the bottom. It moves.
      states: { disease: 1 }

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
            ru: Сборщики обходят частокол кругом и записывают вас городом. Городам положено пособие.
            en: The collectors walk round the palisade and put you down as a town. Towns get an allowance.
          gain: { salt: 2, flatbread: 2 }
      - text:
          ru: Встретить их на Страже, с копьём
          en: Meet them on Guard, with a spear
        needs: { did: [ guard ], items: { spear: 1 } }
        outcome:
          text:
            ru: Старший смотрит на копьё, потом в книгу. «Ошибка вышла. Тут никто не живёт».
            en: Their chief looks at the spear, then at his book. “Clerical error. Nobody lives here.”
      - text:
          ru: Уйти на два Перехода
          en: Be two Legs away
        away: 2
        outcome:
          text:
            ru: Где-то позади трое с тележкой описывают ваше кострище.
            en: Somewhere behind you, three men with a cart are taking an inventory of your ashes.
      - text:
          ru: Отдать пять порций еды
          en: Hand over five portions of food
        food: 5
        outcome:
          text:
            ru: Вам выдают расписку. Она несъедобна.
            en: They give you a receipt. It is not edible.
      - text:
          ru: Отдать две шкуры
          en: Hand over two hides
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
            ru: Стадо обтекает частокол, оставляя на кольях шерсть.
            en: The herd parts round the palisade, and leaves its wool on the stakes.
          gain: { fibre: 3 }
      - text:
          ru: Стоять на Страже и отгонять
          en: Stand Guard and turn them aside
        needs: { did: [ guard ] }
        outcome:
          text:
            ru: Вы орёте и машете курткой. Тысяча голов вежливо принимает влево.
            en: You yell and wave your coat. A thousand head bear politely to the left.
      - text:
          ru: Уйти с дороги на один Переход
          en: Get one Leg out of their way
        away: 1
        outcome:
          text:
            ru: Пыль стоит в полнеба. Хорошо, что не над вами.
            en: The dust fills half the sky. The other half is yours.
    otherwise:
      text:
        ru: Стадо проходит по стоянке, по запасам и немного по вам.
        en: The herd goes over the camp, over the food, and partly over you.
      food: 3
      states: { wounds: 1 }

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
            ru: Всю ночь кто-то дышит в щели между кольями. Пусть дышит.
            en: All night something breathes between the stakes. Let it.
      - text:
          ru: Стоять на Страже и жечь костёр
          en: Stand Guard, and keep a fire
        needs: { did: [ guard ], nightFire: true }
        outcome:
          text:
            ru: Вы насчитали одиннадцать пар глаз. Они насчитали одну, но открытую.
            en: You count eleven pairs of eyes. They count one, but it is open.
      - text:
          ru: Уйти на три Перехода
          en: Be three Legs away
        away: 3
        outcome:
          text:
            ru: Воют далеко, и уже не про вас.
            en: The howling is far off, and no longer about you.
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
      states: { wounds: 1, fatigue: 1 }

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
            ru: Песок скребётся в дверь. Вы не открываете.
            en: The sand scratches at the door. You are not at home.
      - text:
          ru: "Переждать: весь день только Спокойные Действия"
          en: Lie low, with only Calm Actions all day
        needs: { calm: 3 }
        outcome:
          text:
            ru: Вы лежите, укрывшись с головой, и слушаете, как мимо летят Пустоши.
            en: You lie with your head covered and listen to the Wastes going by.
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
    otherwise:
      text:
        ru: Ветер уносит дрова и сдирает кожу. Кашляете вы чёрным.
        en: The wind takes your wood and some of your skin. You cough black.
      lose: { wood: 2 }
      states: { fatigue: 1, disease: 1 }
