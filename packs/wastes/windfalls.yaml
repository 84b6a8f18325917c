# yaml-language-server: $schema=../wastes.schema.json
# The first answer that holds is taken, so the richest come first. Each hangs on the day's orders, and none spends anything.
# The omens are in stories/good-omens.yaml, and set the flags that are asked for here.

hardships:
  brambles:
    title:
      ru: Ежевика поспела
      en: Blackberry Days
    warning: 2
    days: 2
    within: 1
    answers:
      - text:
          ru: Собирание вместе с бортницей, за мёд и дрова
          en: Gather with the bee-woman, for honey and firewood
        needs: { flags: [ brambles-shared ], did: [ gather ] }
        outcome:
          text:
            ru: Она берёт ягоду вдвое быстрее вас и всю себе. Зато расплачивается честно.
            en: She picks twice as fast as you, and keeps the lot. But she pays fairly.
          gain: { honey: 1, wood: 2 }
      - text:
          ru: Собирание с корзиной
          en: Gather with a basket
        needs: { notFlags: [ brambles-stripped ], did: [ gather ], items: { basket: 1 } }
        outcome:
          text:
            ru: Корзина полна, руки синие, язык тоже.
            en: The basket is full. Your hands are blue, and so is your tongue.
          gain: { berries: 4 }
      - text:
          ru: "Собирание: лезть в самые колючки"
          en: Gather, in the thick of the thorns
        needs: { did: [ gather ] }
        outcome:
          text:
            ru: Лучшая ягода всегда на ладонь дальше, чем достаёт рука.
            en: The best berry is always a hand farther in than you can reach.
          gain: { berries: 3 }
          states: { fatigue: 1 }
    otherwise:
      text:
        ru: Дрозды справляются без вас.
        en: The thrushes manage without you.

  starfall:
    title:
      ru: Звездопад
      en: The Starfall
    warning: 3
    answers:
      - text:
          ru: Стоять на Страже и загадать камня, дров и здоровья
          en: Stand Guard, and wish for stone, firewood and health
        needs: { flags: [ star-wish ], did: [ guard ] }
        outcome:
          text:
            ru: Вы успеваете выговорить всё, пока она летит. Заказ падает в шаге от вас.
            en: You get it all out before the star lands. Your order comes down a yard away.
          gain: { stone: 2, wood: 2 }
          states: { wounds: -1, fatigue: -1 }
      - text:
          ru: "Добыча с лопатой: выкапывать камень и железо"
          en: Extract with a spade, and dig out stone and iron
        needs: { notFlags: [ stars-sold ], did: [ extract ], items: { spade: 1 } }
        outcome:
          text:
            ru: Они уходят в землю на аршин и ещё тёплые. На одной написано «верх».
            en: They go in a yard deep, and are still warm. One of them says THIS WAY UP.
          gain: { stone: 2, scrap: 2, glass: 2 }
      - text:
          ru: "Разведка: обойти воронки раньше других"
          en: Scout, and get round the craters first
        needs: { notFlags: [ stars-sold ], did: [ scout ] }
        outcome:
          text:
            ru: "Песок в воронках спёкся в стекло. Посередине лежит то, что осталось от звезды: гайка."
            en: The sand in the craters has run to glass. In the middle lies what is left of the star, which is a bolt.
          gain: { stone: 1, scrap: 1, glass: 2 }
    otherwise:
      text:
        ru: Всю ночь в небе чиркают спичками. К утру всё подобрано.
        en: All night somebody strikes matches on the sky. By morning it has all been picked up.

  quail:
    title:
      ru: Перепел идёт
      en: The Quail Passage
    warning: 2
    days: 2
    answers:
      - text:
          ru: Стража у сетей птицелова, за три вязанки дров в день
          en: Stand Guard over the fowler’s nets, for three bundles of wood a day
        needs: { flags: [ fowler-hired ], did: [ guard ] }
        outcome:
          text:
            ru: Птицу он забирает всю, а платит шестами, не глядя в глаза.
            en: He takes every bird, and pays in poles without meeting your eye.
          gain: { wood: 3 }
      - text:
          ru: Охота с силком
          en: Hunt with a snare
        needs: { did: [ hunt ], items: { snare: 1 } }
        outcome:
          text:
            ru: Они стоят к силку в очередь.
            en: They queue for it.
          gain: { meat: 4, fat: 1 }
      - text:
          ru: Охота с пращой
          en: Hunt with a sling
        needs: { did: [ hunt ], items: { sling: 1 } }
        outcome:
          text:
            ru: Целиться не надо, надо только вверх.
            en: There is no need to aim, so long as it is upwards.
          gain: { meat: 3, fat: 1 }
      - text:
          ru: Затаиться на Страже и брать уставших руками
          en: Keep still on Guard, and pick up the tired ones
        needs: { did: [ guard ] }
        outcome:
          text:
            ru: Один садится вам прямо на колено и закрывает глаза. Вы тоже закрываете.
            en: One lands on your knee and shuts its eyes. You shut yours too.
          gain: { meat: 2 }
    otherwise:
      text:
        ru: Над головой весь день шуршит чужой ужин.
        en: All day somebody else’s supper rustles overhead.

  cave-in:
    title:
      ru: Обвал в овраге
      en: The Gully Caves In
    warning: 3
    days: 2
    within: 1
    answers:
      - text:
          ru: "Разведка: один раз пролезть в погреб за топором и мёдом"
          en: Scout, and crawl once into the cellar for the axe and the honey
        needs: { flags: [ cellar-propped ], did: [ scout ] }
        outcome:
          text:
            ru: Полки, банки, топор на гвозде. Подпорка дожидается, пока вы вылезете, и ни секундой дольше.
            en: Shelves, jars, an axe on a nail. The prop waits until you are out, and not a second longer.
          gain: { axe: 1, honey: 6, salt: 2 }
          clear: [ cellar-propped ]
      - text:
          ru: Добыча с лопатой
          en: Extract with a spade
        needs: { notFlags: [ wall-pulled ], did: [ extract ], items: { spade: 1 } }
        outcome:
          text:
            ru: Камень тёсаный, один к одному. Кто-то очень старался для вашего колодца.
            en: Dressed stone, every one a match. Somebody took great pains over your well.
          gain: { stone: 2, scrap: 1 }
      - text:
          ru: "Добыча: разбирать кладку руками"
          en: Extract, and take the wall apart by hand
        needs: { notFlags: [ wall-pulled ], did: [ extract ] }
        outcome:
          text:
            ru: Раствор крепче камня, камень крепче ногтей.
            en: The mortar is harder than the stone, and the stone is harder than your nails.
          gain: { stone: 2 }
          states: { fatigue: 1 }
      - text:
          ru: "Вылазка: подобрать то, что снесло вниз по оврагу"
          en: A Sortie, to pick up what has rolled down the gully
        needs: { did: [ sortie ] }
        outcome:
          text:
            ru: Дальше всего укатилась печная дверца.
            en: The stove door got the farthest.
          gain: { stone: 1, scrap: 1 }
    otherwise:
      text:
        ru: Глина понемногу заплывает обратно. Дому не к спеху.
        en: The clay creeps back over it. The house is in no hurry.

  herb-night:
    title:
      ru: Травная ночь
      en: Herb Night
    warning: 2
    answers:
      - text:
          ru: Собирание по травницыной науке, и сутки без Сна
          en: Gather as the herb-wife taught you, and do not Sleep that day
        needs: { flags: [ herb-lore ], did: [ gather ], slept: false }
        outcome:
          text:
            ru: Левой рукой, не оглядываясь, молча. Трава даётся такая, что её и варить не надо.
            en: Left hand, no looking back, not a word. What you pick does not even need boiling.
          gain: { medicine: 3, herbs: 2 }
      - text:
          ru: Собирание с корзиной, и сутки без Сна
          en: Gather with a basket, and do not Sleep that day
        needs: { did: [ gather ], items: { basket: 1 }, slept: false }
        outcome:
          text:
            ru: К рассвету корзина слабо светится.
            en: By dawn the basket is glowing slightly.
          gain: { medicine: 2, herbs: 2 }
      - text:
          ru: Собирание, и сутки без Сна
          en: Gather, and do not Sleep that day
        needs: { did: [ gather ], slept: false }
        outcome:
          text:
            ru: Вы рвёте на запах, сколько влезет за пазуху. Пазуха немеет.
            en: You pick by smell, as much as will go down your shirt. Your chest goes numb.
          gain: { medicine: 1, herbs: 2 }
      - text:
          ru: "Отлежаться в росе: два Спокойных Действия из трёх"
          en: Lie in the dew, with two Calm Actions of the three
        needs: { calm: 2 }
        outcome:
          text:
            ru: Роса щиплет везде, где болело, а потом перестаёт и то и другое.
            en: The dew stings wherever it hurt, and then both leave off.
          states: { wounds: -1, disease: -1 }
    otherwise:
      text:
        ru: Ночью пахнет так, что снится аптека. Утром это опять просто трава.
        en: The smell is so strong that you dream of a chemist’s. In the morning it is only grass again.

  salt-train:
    title:
      ru: Соляной обоз
      en: The Salt Train
    warning: 3
    answers:
      - text:
          ru: Стража у засады, за четыре вязанки дров и соль
          en: Stand Guard by the ambush, for four bundles of wood and some salt
        needs: { flags: [ salt-warned ], did: [ guard ] }
        outcome:
          text:
            ru: В кустах свистят, потом ещё раз, потом обиженно уходят. Старший платит с горкой.
            en: There is a whistle from the bushes, then another, then an offended rustling. The wagon master pays heaped measure.
          gain: { wood: 4, salt: 2 }
          reputation: 1
      - text:
          ru: "Стража: отвернуться на свист, за шесть вязанок дров, соль и дурную славу"
          en: Stand Guard and look away at the whistle, for six bundles of wood, salt and a bad name
        needs: { flags: [ salt-plot ], did: [ guard ] }
        outcome:
          text:
            ru: Вы очень внимательно смотрите на луну. Доля лежит под камнем, а обозники всем расскажут, какой был сторож.
            en: You study the moon very closely. Your share is under a stone, and the carters will tell everyone what sort of watchman they had.
          gain: { wood: 6, salt: 3 }
          reputation: -3
      - text:
          ru: Наняться на Стражу, с копьём
          en: Hire on as a Guard, with a spear
        needs: { did: [ guard ], items: { spear: 1 } }
        outcome:
          text:
            ru: С копьём вы идёте по другой ведомости. Ничего не происходит, и вас за это хвалят.
            en: With a spear you are on a different pay scale. Nothing happens, and you are praised for it.
          gain: { wood: 2, salt: 2 }
      - text:
          ru: Наняться на Стражу
          en: Hire on as a Guard
        needs: { did: [ guard ] }
        outcome:
          text:
            ru: Обозники спят, волы жуют, вы моргаете по очереди каждым глазом.
            en: The carters sleep, the oxen chew, and you blink one eye at a time.
          gain: { salt: 2 }
    otherwise:
      text:
        ru: "Обоз скрипит мимо. Вы лижете колею: солёная."
        en: The train creaks by. You lick the rut, and it is salty.

  moult:
    title:
      ru: Полоз линяет
      en: The Great Snake Sheds
    warning: 2
    days: 2
    within: 1
    answers:
      - text:
          ru: "Разведка: один раз снять с кольев выползок, на шубу и шкуры"
          en: Scout once, and take the skin off your stakes, for a coat and hides
        needs: { flags: [ snake-stakes ], did: [ scout ] }
        outcome:
          text:
            ru: Он снял всё разом, как чулок, и, кажется, остался благодарен.
            en: It all came off at once, like a stocking. You think he was grateful.
          gain: { furs: 1, hide: 4 }
          clear: [ snake-stakes ]
      - text:
          ru: "Охота с верёвкой: зацепить и тянуть"
          en: "Hunt with a rope: hook on and pull"
        needs: { notFlags: [ snake-robbed ], did: [ hunt ], items: { rope: 1 } }
        outcome:
          text:
            ru: Вы тянете в одну сторону, он ползёт в другую. Оба довольны.
            en: You pull one way and he crawls the other. It suits you both.
          gain: { hide: 2 }
      - text:
          ru: "Разведка: пройти по следу и собрать лоскуты"
          en: Scout along his track, and pick up the shreds
        needs: { notFlags: [ snake-robbed ], did: [ scout ] }
        outcome:
          text:
            ru: След петляет так, что вы трижды встречаете себя. Один лоскут годится в дело.
            en: The track winds so much that you meet yourself three times. One piece is big enough to use.
          gain: { hide: 1, bone: 1 }
    otherwise:
      text:
        ru: Ветер катает по степи что-то длинное и прозрачное.
        en: The wind rolls something long and transparent over the plain.
