# yaml-language-server: $schema=../wastes.schema.json
aims:
  village:
    title: { ru: Посёлок, en: A Village }
    flag: aim-village
    text:
      ru: Поднять Пристанище, которое кормит себя само и переживёт вас.
      en: Raise a Shelter that feeds itself and will outlast you.
    steps:
      - text: { ru: Построить хижину, en: Build a hut }
        when: { structures: [hut] }
      - text: { ru: Разбить огород, en: Plant a garden }
        when: { structures: [garden] }
      - text: { ru: Завести крольчатник, en: Stock a hutch }
        when: { structures: [hutch] }
      - text: { ru: Выкопать колодец, en: Dig a well }
        when: { structures: [well] }
      - text: { ru: Собрать троих поселенцев, en: Gather three settlers }
        when: { settlers: 3 }
      - text: { ru: Дождаться осады и отстоять посёлок, en: Hold the village through the siege to come }
        when: { flags: [village-held] }
    ending:
      ru: Однажды утром вы просыпаетесь поздно, а вода уже принесена, грядки политы, и у колодца кто-то с кем-то ругается. Без вас обошлись. Прохожий спрашивает, как называется это место, и ему отвечают вашим именем.
      en: One morning you wake late, and the water has been drawn, the beds weeded, and two people are quarrelling at the well. Nobody needed you. A passer-by asks what the place is called, and they tell him your name.

  beacon:
    title: { ru: Маяк, en: The Lighthouse }
    flag: aim-beacon
    landmarks: [tower, ship]
    text:
      ru: Найти маяк, принести к нему линзу и три вязанки дров. Линзу ищите на кораблях и на торгу или отлейте в горне из шести кусков стекла и соли.
      en: Find a lighthouse, and bring it a lens and three bundles of wood. Look for a lens in wrecks and markets, or cast one in a forge from six pieces of glass and some salt.
    steps:
      - text: { ru: Подняться на маяк, en: Climb a lighthouse }
        when: { flags: [beacon-found] }
      - text: { ru: Принести на маяк линзу и три вязанки дров, en: Bring it a lens and three bundles of wood }
        when: { flags: [beacon-lit] }
        wants: { lens: 1, wood: 3 }
    ending:
      ru: На третью ночь вы замечаете внизу цепочку факелов. Люди идут прямо, впервые за много лет. А на седьмую, на самом краю неба, загорается в ответ другой маяк.
      en: On the third night you see a string of torches below, people walking in a straight line for the first time in years. On the seventh, at the very rim of the sky, another lighthouse answers.

  road:
    title: { ru: Конец пути, en: The End of the Road }
    flag: aim-road
    landmarks: [road-end]
    text:
      ru: Пройти Пыльный путь до конца и узнать, куда он вёл.
      en: Walk the Dusty Road to its end, and learn where it was going.
    steps:
      - text: { ru: Оставить родные места далеко позади, en: Leave the land that you know well behind }
        when: { distance: 10 }
      - text: { ru: Дойти до конца дороги, en: Reach the end of the road }
        when: { flags: [road-walked] }
    ending:
      ru: Выходит, море не высохло, а только отошло. Утром прилив смывает с причала вашу пыль. На последнем столбе вы пишете углём для тех, кто идёт следом, сколько дней пути и где вода.
      en: So the sea never dried up. It only moved. In the morning the tide takes your dust off the quay. On the last post, in charcoal, you write down for those behind you how many days it is, and where the water lies.

deeds:
  hearth:
    text: { ru: Под вашей крышей живут двое поселенцев., en: Two settlers live under your roof. }
    when: { settlers: 2, structures: [hut] }
  well:
    text: { ru: В Пустошах стало одним колодцем больше., en: The Wastes have one more well than they had. }
    when: { structures: [well] }
  far:
    text: { ru: За спиной двадцать пять Переходов пути., en: Twenty-five Legs lie between you and where you began. }
    when: { distance: 25 }
