# yaml-language-server: $schema=./schema.json
version: 1

# `clues` are beginnings of words in a creature's name that suggest its kind.
# `parts` are what a named creature of the kind is cut into.
kinds:
  - id: beast
    name: { ru: Звери, en: Beasts }
    clues: [bear, wolf, boar, rat, bat, deer, stag, tiger, lion, hound, ape, goat, minotaur, медвед, волк, вепр, кабан, крыс, мышь, олен, тигр, лев, пёс, бык, коз, звер]
    parts:
      - { ru: Окорок, en: haunch }
      - { ru: Рёбра, en: ribs }
      - { ru: Печень, en: liver }
      - { ru: Сало, en: lard }
      - { ru: Сердце, en: heart }
      - { ru: Язык, en: tongue }
  - id: bird
    name: { ru: Птицы, en: Birds }
    clues: [bird, eagle, owl, hawk, raven, crow, harpy, griff, gryph, vulture, птиц, орёл, сова, филин, ястреб, ворон, гарпи, гриф, петух]
    parts:
      - { ru: Грудка, en: breast }
      - { ru: Крыло, en: wing }
      - { ru: Потроха, en: giblets }
      - { ru: Бедро, en: thigh }
      - { ru: Яйцо, en: egg }
      - { ru: Шея, en: neck }
  - id: reptile
    name: { ru: Ящеры, en: Reptiles }
    clues: [snake, serpent, lizard, dragon, drake, wyvern, hydra, toad, frog, turtle, gorgon, basilisk, зме, ящер, дракон, виверн, гидр, жаб, лягуш, черепах, василиск]
    parts:
      - { ru: Филе, en: fillet }
      - { ru: Язык, en: tongue }
      - { ru: Печень, en: liver }
      - { ru: Кладка, en: eggs }
      - { ru: Щёчки, en: cheeks }
      - { ru: Железа, en: gland }
  - id: aquatic
    name: { ru: Рыбы и раки, en: Water life }
    clues: [fish, shark, eel, kraken, crab, squid, octopus, siren, рыб, акул, угорь, угри, кракен, краб, спрут, осьминог, щук, сом]
    parts:
      - { ru: Филе, en: fillet }
      - { ru: Икра, en: roe }
      - { ru: Брюшко, en: belly }
      - { ru: Печень, en: liver }
      - { ru: Жир, en: oil }
      - { ru: Жабры, en: gills }
  - id: insect
    name: { ru: Насекомые, en: Bugs }
    clues: [spider, scorpion, mosquito, wasp, beetle, moth, insect, worm, centipede, паук, паучи, скорпион, комар, оса, жук, мурав, черв, многонож]
    parts:
      - { ru: Брюшко, en: abdomen }
      - { ru: Лапки, en: legs }
      - { ru: Железа, en: gland }
      - { ru: Личинки, en: grubs }
      - { ru: Мякоть, en: pulp }
      - { ru: Кладка, en: eggs }
  - id: ooze
    name: { ru: Слизни, en: Oozes }
    clues: [ooze, slime, slug, snail, jelly, слиз, жиж, улитк, желе]
    parts:
      - { ru: Студень, en: jelly }
      - { ru: Ядро, en: core }
      - { ru: Плёнка, en: film }
      - { ru: Сок, en: juice }
      - { ru: Пена, en: froth }
      - { ru: Осадок, en: dregs }
  - id: plant
    name: { ru: Растения, en: Plants }
    clues: [tree, treant, dryad, bramble, vine, fung, mushroom, sapling, дерев, древень, дриад, лоза, гриб, пень, терн]
    parts:
      - { ru: Корень, en: root }
      - { ru: Сок, en: sap }
      - { ru: Побеги, en: shoots }
      - { ru: Сердцевина, en: pith }
      - { ru: Кожица, en: rind }
      - { ru: Почки, en: buds }
  - id: undead
    name: { ru: Нежить, en: Undead }
    clues: [zombie, skeleton, ghost, spectral, specter, vampire, wraith, mummy, undead, зомби, скелет, призрак, вампир, упыр, муми, мертве]
    parts:
      - { ru: Прах, en: dust }
      - { ru: Плесень, en: mould }
      - { ru: Эссенция, en: essence }
      - { ru: Налёт, en: bloom }
      - { ru: Соль, en: salt }
      - { ru: Ихор, en: ichor }
  - id: elemental
    name: { ru: Стихии, en: Elementals }
    clues: [elemental, construct, golem, demon, spirit, элементал, стихи, голем, истукан, демон, дух]
    parts:
      - { ru: Ядро, en: core }
      - { ru: Искра, en: spark }
      - { ru: Пыль, en: dust }
      - { ru: Эссенция, en: essence }
      - { ru: Осколок, en: shard }
      - { ru: Дыхание, en: breath }

habitats:
  - { id: forest, name: { ru: Лес, en: Forest } }
  - { id: swamp, name: { ru: Болото, en: Swamp } }
  - { id: mountains, name: { ru: Горы, en: Mountains } }
  - { id: caves, name: { ru: Пещеры, en: Caves } }
  - { id: desert, name: { ru: Пустыня, en: Desert } }
  - { id: waters, name: { ru: Водоёмы, en: Waters } }
  - { id: ruins, name: { ru: Руины, en: Ruins } }

ingredients:
  - name: { ru: Окорок мшистого вепря, en: Mossback boar ham }
    flavors: { savory: 2, salty: 1 }
    kind: beast
    habitats: [forest]
  - name: { ru: Рёбрышки туманного оленя, en: Mist deer ribs }
    flavors: { savory: 1, sweet: 1 }
    kind: beast
    habitats: [forest, mountains]
  - name: { ru: Горб песчаного вола, en: Dune ox hump }
    flavors: { salty: 3, savory: 2 }
    kind: beast
    habitats: [desert]
  - name: { ru: Сало норного сони, en: Burrow sleeper lard }
    flavors: { salty: 2 }
    kind: beast
    habitats: [caves, forest]
  - name: { ru: Печень лунного волка, en: Moon wolf liver }
    flavors: { bitter: 2, savory: 2, weird: 1 }
    property:
      kind: lasting
      name: { ru: Волчье зрение, en: Wolf’s eyes }
      text:
        ru: Вы видите в темноте, как в сумерках.
        en: You see in the dark as if it were dusk.
    kind: beast
    habitats: [forest, mountains]
  - name: { ru: Хвост плотинника, en: Dam-builder's tail }
    flavors: { savory: 1 }
    kind: beast
    habitats: [swamp, waters]
  - name: { ru: Сычуг скального козла, en: Crag goat rennet }
    flavors: { sour: 2, salty: 1 }
    kind: beast
    habitats: [mountains]
  - name: { ru: Лапа медового шатуна, en: Honey prowler paw }
    flavors: { sweet: 3, savory: 2 }
    property:
      kind: rating
      amount: 2
      name: { ru: Наваристость, en: Rich }
    kind: beast
    habitats: [forest, caves]
  - name: { ru: Ухо пещерного шептуна, en: Cave whisperer ear }
    flavors: { bitter: 1 }
    kind: beast
    habitats: [caves, ruins]
  - name: { ru: Яйцо грозовой цапли, en: Storm heron egg }
    flavors: { sour: 1, weird: 1 }
    kind: bird
    habitats: [swamp, waters]
  - name: { ru: Грудка рябинника-великана, en: Giant rowan thrush breast }
    flavors: { sweet: 2, bitter: 1 }
    kind: bird
    habitats: [forest]
  - name: { ru: Гребень пепельного петуха, en: Ash rooster comb }
    flavors: { savory: 2, bitter: 2 }
    kind: bird
    habitats: [desert, ruins]
  - name: { ru: Крыло соляной чайки, en: Brine gull wing }
    flavors: { salty: 2 }
    kind: bird
    habitats: [waters]
  - name: { ru: Зобное молоко сумеречницы, en: Duskdove crop milk }
    flavors: { sweet: 1 }
    kind: bird
    habitats: [forest, ruins]
  - name: { ru: Сердце вершинного грифа, en: Summit vulture heart }
    flavors: { savory: 3, bitter: 1, sour: 1 }
    kind: bird
    habitats: [mountains, desert]
  - name: { ru: Гнездо слепого стрижа, en: Blind swift's nest }
    flavors: { salty: 1, sweet: 1 }
    kind: bird
    habitats: [caves, mountains]
  - name: { ru: Язык пересмешника-вещуна, en: Oracle mockingbird tongue }
    flavors: { weird: 2, sweet: 2, sour: 1 }
    property:
      kind: text
      name: { ru: Вещий привкус, en: Prophetic }
      text:
        ru: Один из поваров задаёт Мастеру вопрос о дороге впереди и получает честный ответ.
        en: One cook asks the Game Master a question about the road ahead, and is told the truth.
    kind: bird
    habitats: [ruins, swamp]
  - name: { ru: Щёчки камышового змея, en: Reed serpent cheeks }
    flavors: { savory: 1, sour: 1 }
    kind: reptile
    habitats: [swamp]
  - name: { ru: Огневой зоб дракончика, en: Drakeling's fire crop }
    flavors: { savory: 3, bitter: 2, weird: 1 }
    property:
      kind: too-strong
      from: 10
      track: stress
      name: { ru: Жгучесть, en: Scorching }
      text:
        ru: Все едят со слезами на глазах.
        en: Everyone eats with streaming eyes.
    kind: reptile
    habitats: [mountains, caves]
  - name: { ru: Студень из панциря, en: Old shell aspic }
    flavors: { salty: 2, savory: 1 }
    property:
      kind: tokens
      amount: 1
      name: { ru: Долгое томление, en: Slow to boil }
    kind: reptile
    habitats: [waters, swamp]
  - name: { ru: Сброшенный хвост бегунка, en: Skitter lizard's shed tail }
    flavors: { salty: 1 }
    kind: reptile
    habitats: [desert, ruins]
  - name: { ru: Лапки колокольной жабы, en: Bell toad legs }
    flavors: { sweet: 1, sour: 1 }
    kind: reptile
    habitats: [swamp, forest]
  - name: { ru: Выдохшийся яд гадюки, en: Mellowed viper venom }
    flavors: { bitter: 3, sour: 1 }
    property:
      kind: all-or-nothing
      hope: 2
      name: { ru: Яд или лекарство, en: Kill or cure }
      text:
        ru: До следующего отдыха поваров трясёт лихорадка.
        en: The cooks shake with fever until their next rest.
    kind: reptile
    habitats: [desert, forest]
  - name: { ru: Жабры бледного тритона, en: Pale newt gills }
    flavors: { sour: 2 }
    kind: reptile
    habitats: [caves, waters]
  - name: { ru: Запасная шея многоглава, en: Manyhead's spare neck }
    flavors: { savory: 2, weird: 2, sour: 2 }
    kind: reptile
    habitats: [swamp, ruins]
  - name: { ru: Икра фонарной щуки, en: Lantern pike roe }
    flavors: { salty: 2, weird: 1 }
    property:
      kind: lasting
      name: { ru: Внутренний свет, en: Inner light }
      text:
        ru: Вы светитесь, как свеча, и не можете это скрыть.
        en: You glow like a candle, and cannot hide it.
    kind: aquatic
    habitats: [waters]
  - name: { ru: Клешня мельничного рака, en: Mill crayfish claw }
    flavors: { sweet: 2, salty: 1 }
    kind: aquatic
    habitats: [waters, swamp]
  - name: { ru: Усы омутного сома, en: Deep-pool catfish whiskers }
    flavors: { bitter: 1, savory: 1 }
    kind: aquatic
    habitats: [waters, swamp]
  - name: { ru: Чернила колодезного спрута, en: Well octopus ink }
    flavors: { bitter: 2, salty: 2, weird: 1 }
    kind: aquatic
    habitats: [ruins, caves, waters]
  - name: { ru: Филе барханного ската, en: Sand ray fillet }
    flavors: { savory: 2, salty: 1 }
    kind: aquatic
    habitats: [desert]
  - name: { ru: Поющая устрица, en: Singing oyster }
    flavors: { salty: 1 }
    kind: aquatic
    habitats: [waters]
  - name: { ru: Искристый угорь, en: Sparkling eel }
    flavors: { sour: 3, savory: 2 }
    kind: aquatic
    habitats: [caves, swamp, waters]
  - name: { ru: Брюшко ледниковой форели, en: Glacier trout belly }
    flavors: { sweet: 1, savory: 1 }
    kind: aquatic
    habitats: [mountains, forest]
  - name: { ru: Мёд каменных ос, en: Stone wasp honey }
    flavors: { sweet: 2, bitter: 1 }
    kind: insect
    habitats: [mountains, ruins]
  - name: { ru: Брюшко уксусного муравья, en: Vinegar ant belly }
    flavors: { sour: 2 }
    kind: insect
    habitats: [forest, desert]
  - name: { ru: Ножка паука-кружевника, en: Lace spider leg }
    flavors: { sweet: 1, salty: 1 }
    kind: insect
    habitats: [caves, forest]
  - name: { ru: Личинка орехового усача, en: Hazel borer grub }
    flavors: { sweet: 1 }
    kind: insect
    habitats: [forest]
  - name: { ru: Жало перечного скорпиона, en: Pepper scorpion sting }
    flavors: { savory: 3, bitter: 2 }
    kind: insect
    habitats: [desert, ruins]
  - name: { ru: Пыльца сонного бражника, en: Sleep moth dust }
    flavors: { weird: 1, sweet: 1 }
    kind: insect
    habitats: [swamp, forest]
  - name: { ru: Маточное желе подземного роя, en: Deep swarm royal jelly }
    flavors: { sweet: 3, sour: 2, weird: 1 }
    property:
      kind: rating
      amount: 3
      name: { ru: Царское угощение, en: Fit for a queen }
    kind: insect
    habitats: [caves]
  - name: { ru: Хрустящая водомерка, en: Crisp pond skater }
    flavors: { salty: 1, bitter: 1 }
    kind: insect
    habitats: [waters, swamp]
  - name: { ru: Погребной кисель, en: Cellar jelly }
    flavors: { sour: 1 }
    kind: ooze
    habitats: [ruins, caves]
  - name: { ru: Ядро янтарного слизня, en: Amber slug core }
    flavors: { sweet: 3, weird: 1 }
    kind: ooze
    habitats: [forest, caves]
  - name: { ru: Живой рассол, en: Living brine }
    flavors: { salty: 3, sour: 1 }
    kind: ooze
    habitats: [waters, desert]
  - name: { ru: Пенка с трясинника, en: Bog creeper skimmings }
    flavors: { bitter: 1, sour: 1 }
    kind: ooze
    habitats: [swamp]
  - name: { ru: Дёготь-ползун, en: Crawling tar }
    flavors: { bitter: 3, weird: 2 }
    kind: ooze
    habitats: [desert, swamp]
  - name: { ru: Нога ледяной улитки, en: Frost snail foot }
    flavors: { savory: 1, salty: 1 }
    kind: ooze
    habitats: [mountains]
  - name: { ru: Беглая закваска, en: Runaway leaven }
    flavors: { sour: 3, sweet: 1, weird: 1 }
    property:
      kind: last-die
      name: { ru: Всё ещё поднимается, en: Still rising }
    kind: ooze
    habitats: [ruins]
  - name: { ru: Зеркальная капля, en: Mirror drop }
    flavors: { weird: 1 }
    property:
      kind: all-or-nothing
      hope: 3
      name: { ru: Не замутить, en: Unclouded }
      text:
        ru: До рассвета у поваров нет отражения.
        en: The cooks have no reflections until dawn.
    kind: ooze
    habitats: [caves, waters]
  - name: { ru: Сердцевина бродячего пня, en: Wandering stump heartwood }
    flavors: { bitter: 2, sweet: 2 }
    kind: plant
    habitats: [forest]
  - name: { ru: Шляпка гриба-ворчуна, en: Grumbler cap }
    flavors: { savory: 2, weird: 1 }
    kind: plant
    habitats: [caves, forest]
  - name: { ru: Нектар кувшинки-зубатки, en: Snapping lily nectar }
    flavors: { sweet: 3, sour: 2 }
    kind: plant
    habitats: [swamp, waters]
  - name: { ru: Ягоды цепкого тёрна, en: Grasping sloes }
    flavors: { sour: 1 }
    kind: plant
    habitats: [forest, ruins]
  - name: { ru: Мякоть кактуса-стрелка, en: Archer cactus pulp }
    flavors: { sour: 2, sweet: 1 }
    kind: plant
    habitats: [desert]
  - name: { ru: Визгливый хрен, en: Shrieking horseradish }
    flavors: { savory: 3, bitter: 2, weird: 1 }
    kind: plant
    habitats: [ruins, swamp]
  - name: { ru: Снежная полынь, en: Snow wormwood }
    flavors: { bitter: 1 }
    kind: plant
    habitats: [mountains]
  - name: { ru: Ленты русалочьей капусты, en: Mermaid kelp ribbons }
    flavors: { salty: 1 }
    kind: plant
    habitats: [waters]
  - name: { ru: Мозговая кость стража, en: Sentry's marrowbone }
    flavors: { savory: 2, bitter: 1 }
    kind: undead
    habitats: [ruins, caves]
  - name: { ru: Курганная соль, en: Barrow salt }
    flavors: { salty: 2 }
    kind: undead
    habitats: [ruins, desert]
  - name: { ru: Остывший болотный огонёк, en: Cooled marsh light }
    flavors: { weird: 2, sour: 1 }
    kind: undead
    habitats: [swamp]
  - name: { ru: Смола из старых пелён, en: Resin of old wrappings }
    flavors: { bitter: 3, sweet: 1, savory: 1 }
    kind: undead
    habitats: [desert, ruins]
  - name: { ru: Благородная склепная плесень, en: Noble crypt mould }
    flavors: { sour: 1, salty: 1 }
    kind: undead
    habitats: [caves, ruins]
  - name: { ru: Вздох призрака, en: Ghost's sigh }
    flavors: { weird: 1 }
    kind: undead
    habitats: [forest, mountains, ruins]
  - name: { ru: Ром с корабля-призрака, en: Ghost ship rum }
    flavors: { sweet: 2, bitter: 2, weird: 2 }
    property:
      kind: too-strong
      from: 8
      track: hope
      name: { ru: Тоска по морю, en: Sea-longing }
      text:
        ru: Ужин кончается грустными песнями.
        en: Supper ends in sad songs.
    kind: undead
    habitats: [waters]
  - name: { ru: Иней с савана, en: Shroud frost }
    flavors: { bitter: 1, sour: 1 }
    kind: undead
    habitats: [mountains, forest]
  - name: { ru: "Уголёк, который не гаснет", en: Unfading ember }
    flavors: { savory: 2, bitter: 1 }
    property:
      kind: last-die
      name: { ru: Доходит на углях, en: Keeps cooking }
    kind: elemental
    habitats: [desert, mountains]
  - name: { ru: Сахарная жеода, en: Sugar geode }
    flavors: { sweet: 2 }
    kind: elemental
    habitats: [caves, mountains]
  - name: { ru: Взбитое облако, en: Whipped cloud }
    flavors: { sweet: 1, weird: 1 }
    kind: elemental
    habitats: [mountains]
  - name: { ru: Масло из суставов истукана, en: Idol's joint oil }
    flavors: { bitter: 2, savory: 1 }
    kind: elemental
    habitats: [ruins]
  - name: { ru: Гребень девятого вала, en: Crest of the ninth wave }
    flavors: { salty: 3, weird: 2 }
    kind: elemental
    habitats: [waters]
  - name: { ru: Маринованная молния, en: Pickled lightning }
    flavors: { sour: 3, weird: 3 }
    kind: elemental
    habitats: [mountains, desert]
  - name: { ru: Съедобная глина, en: Edible clay }
    flavors: { salty: 1 }
    kind: elemental
    habitats: [swamp, forest, caves]
  - name: { ru: Долька вчерашнего дня, en: A slice of yesterday }
    flavors: { weird: 3, sweet: 1, bitter: 1 }
    property:
      kind: tokens
      amount: 2
      name: { ru: Вторая попытка, en: Second try }
    kind: elemental
    habitats: [ruins, forest]
