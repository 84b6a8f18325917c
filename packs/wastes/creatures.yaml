# yaml-language-server: $schema=../wastes.schema.json

creatures:
  jackal:
    name:
      ru: { nom: шакал, acc: шакала, few: шакала, many: шакалов, gender: masculine }
      en: { name: jackal, many: jackals }
    text:
      ru: Смел, пока не получит сдачи.
      en: Brave until the first time it is hit.
    toughness: 2
    weapon: -1
    traits: [ timid ]
    habitat: [ plain, road, sands ]
    bait: 1
    maxDegree: 2
    loot: { meat: 1, hide: 1 }

  rat:
    name:
      ru: { nom: голая крыса, acc: голую крысу, gen: голой крысы, few: голые крысы, many: голых крыс, gender: feminine, aliases: [ крыса ] }
      en: { name: bald rat, many: bald rats, aliases: [ rat ] }
    text:
      ru: Одна — ужин. Три — уже вопрос, кто чей.
      en: One is supper. With three, it is not clear whose.
    toughness: 1
    weapon: -2
    count: 3
    night: true
    traits: [ fire-shy ]
    habitat: [ plain, road, swamp ]
    bait: 1
    breaks: true
    maxDegree: 1
    loot: { meat: 1 }

  crow:
    name:
      ru: { nom: ворон-мешочник, acc: ворона-мешочника, few: ворона-мешочника, many: воронов-мешочников, gender: masculine, aliases: [ ворон ] }
      en: { name: sack crow, many: sack crows, aliases: [ crow ] }
    text:
      ru: Умеет развязывать узлы. Вы ему не нужны, нужна котомка.
      en: It can undo knots. It has no quarrel with you, only with your bag.
    toughness: 1
    weapon: 1
    traits: [ thief ]
    habitat: [ plain, road, slopes ]
    bait: 1
    maxDegree: 1
    loot: { meat: 1, wire: 1 }

  boar:
    name:
      ru: { nom: секач, acc: секача, few: секача, many: секачей, gender: masculine, aliases: [ кабан ] }
      en: { name: tusker, many: tuskers, aliases: [ boar ] }
    text:
      ru: От раны только свирепеет. Бейте наверняка.
      en: A wound only makes it worse. Finish what you start.
    toughness: 5
    weapon: 1
    traits: [ frenzied ]
    habitat: [ plain, swamp ]
    threat: 2
    bait: 3
    loot: { meat: 3, hide: 1, fat: 1 }

  dog:
    name:
      ru: { nom: одичалый пёс, acc: одичалого пса, gen: одичалого пса, few: одичалых пса, many: одичалых псов, gender: masculine, aliases: [ пёс, собака ] }
      en: { name: feral dog, many: feral dogs, aliases: [ dog ] }
    text:
      ru: Помнит, как бегают люди, и бегает быстрее.
      en: It remembers how people run, and runs faster.
    toughness: 3
    weapon: 1
    count: 2
    traits: [ swift ]
    habitat: [ plain, road ]
    threat: 2
    bait: 3
    breaks: true
    maxDegree: 2
    loot: { meat: 1, hide: 1 }

  adder:
    name:
      ru: { nom: пыльная гадюка, acc: пыльную гадюку, gen: пыльной гадюки, few: пыльные гадюки, many: пыльных гадюк, gender: feminine, aliases: [ гадюка, змея ] }
      en: { name: dust adder, many: dust adders, aliases: [ adder, snake ] }
    text:
      ru: Похожа на палку, пока на неё не наступишь.
      en: A stick, until you step on it.
    toughness: 1
    weapon: 1
    traits: [ ambush, venom ]
    habitat: [ slopes, sands ]
    maxDegree: 2
    loot: { meat: 1 }

  tortoise:
    name:
      ru: { nom: панцирник, acc: панцирника, few: панцирника, many: панцирников, gender: masculine, aliases: [ черепаха ] }
      en: { name: shellback, many: shellbacks, aliases: [ tortoise ] }
    text:
      ru: Кусает редко. Скорее устанете вы, чем он.
      en: Seldom bites. You will tire before it does.
    toughness: 4
    weapon: -1
    traits: [ armoured ]
    habitat: [ sands, plain ]
    bait: 2
    maxDegree: 1
    loot: { meat: 2, bone: 2 }

  leech:
    name:
      ru: { nom: пиявка-локоть, acc: пиявку-локоть, gen: пиявки-локтя, few: пиявки-локтя, many: пиявок-локтей, gender: feminine, aliases: [ пиявка ] }
      en: { name: yard leech, many: yard leeches, aliases: [ leech ] }
    text:
      ru: Укус гноится, а из неё самой выходит лекарство.
      en: The bite festers, though the biter makes good physic.
    toughness: 2
    count: 2
    traits: [ venom ]
    habitat: [ swamp ]
    maxDegree: 1
    loot: { medicine: 1 }

  toad:
    name:
      ru: { nom: жаба-ревун, acc: жабу-ревуна, gen: жабы-ревуна, few: жабы-ревуна, many: жаб-ревунов, gender: feminine, aliases: [ жаба ] }
      en: { name: bellow toad, many: bellow toads, aliases: [ toad ] }
    text:
      ru: С телёнка ростом, скользкая и обидчивая.
      en: Calf-sized, slimy and easily offended.
    toughness: 3
    traits: [ venom, timid ]
    habitat: [ swamp ]
    bait: 2
    maxDegree: 2
    loot: { meat: 2, fat: 1 }

  ram:
    name:
      ru: { nom: круторог, acc: круторога, few: круторога, many: круторогов, gender: masculine, aliases: [ баран ] }
      en: { name: crag ram, many: crag rams, aliases: [ ram ] }
    text:
      ru: Бьёт один раз, но всем весом.
      en: Has one idea, and puts its whole weight behind it.
    toughness: 3
    weapon: 2
    traits: [ timid ]
    habitat: [ slopes ]
    loot: { meat: 3, hide: 1, bone: 1 }

  moth:
    name:
      ru: { nom: мотылёк-водохлёб, acc: мотылька-водохлёба, few: мотылька-водохлёба, many: мотыльков-водохлёбов, gender: masculine, aliases: [ мотылёк ] }
      en: { name: sipper moth, many: sipper moths, aliases: [ moth ] }
    text:
      ru: Хоботок у него как раз по горлышку фляги.
      en: Its tongue is just the length of a flask.
    toughness: 1
    count: 2
    night: true
    traits: [ thief ]
    habitat: [ sands, swamp, slopes ]
    bait: 1
    maxDegree: 1
    loot: { fibre: 2 }

  wasp:
    name:
      ru: { nom: каменный шершень, acc: каменного шершня, gen: каменного шершня, few: каменных шершня, many: каменных шершней, gender: masculine, aliases: [ шершень ] }
      en: { name: stone hornet, many: stone hornets, aliases: [ hornet ] }
    text:
      ru: С кулак величиной. Боится только дыма.
      en: Big as a fist, and afraid of nothing but smoke.
    toughness: 1
    weapon: -1
    count: 3
    traits: [ venom, fire-shy ]
    habitat: [ slopes ]
    threat: 2
    breaks: true
    maxDegree: 1
    loot: { honey: 1 }

  scorpion:
    name:
      ru: { nom: стеклянный скорпион, acc: стеклянного скорпиона, gen: стеклянного скорпиона, few: стеклянных скорпиона, many: стеклянных скорпионов, gender: masculine, aliases: [ скорпион ] }
      en: { name: glass scorpion, many: glass scorpions, aliases: [ scorpion ] }
    text:
      ru: При луне видно, как в нём ходит яд.
      en: By moonlight you can watch the poison move.
    toughness: 4
    weapon: 1
    night: true
    traits: [ armoured, venom ]
    habitat: [ sands ]
    threat: 2
    loot: { glass: 2 }

  wolf:
    name:
      ru: { nom: пепельный волк, acc: пепельного волка, gen: пепельного волка, few: пепельных волка, many: пепельных волков, gender: masculine, aliases: [ волк ] }
      en: { name: ash wolf, many: ash wolves, aliases: [ wolf ] }
    text:
      ru: Ждёт, пока догорит костёр. Он никуда не спешит.
      en: Waits for the fire to die. It has all night.
    toughness: 4
    weapon: 2
    night: true
    traits: [ swift, fire-shy ]
    habitat: [ plain, slopes ]
    threat: 2
    bait: 3
    loot: { meat: 2, hide: 2 }

  lynx:
    name:
      ru: { nom: скальная рысь, acc: скальную рысь, gen: скальной рыси, few: скальные рыси, many: скальных рысей, gender: feminine, aliases: [ рысь ] }
      en: { name: ledge lynx, many: ledge lynxes, aliases: [ lynx ] }
    text:
      ru: Всё ставит на первый прыжок.
      en: Stakes everything on the first leap.
    toughness: 4
    weapon: 2
    traits: [ ambush, timid ]
    habitat: [ slopes ]
    threat: 2
    bait: 3
    loot: { meat: 1, hide: 2 }

  footpad:
    name:
      ru: { nom: воришка, acc: воришку, few: воришки, many: воришек, gender: masculine, aliases: [ вор ] }
      en: { name: footpad, many: footpads, aliases: [ thief ] }
    text:
      ru: Голоднее вас, а потому проворнее.
      en: Hungrier than you, and so quicker.
    toughness: 2
    traits: [ thief, swift ]
    habitat: [ road ]
    bait: 1
    maxDegree: 2
    loot: { salt: 1, flatbread: 1 }

  raider:
    name:
      ru: { nom: налётчик, acc: налётчика, few: налётчика, many: налётчиков, gender: masculine, aliases: [ разбойник, бандит ] }
      en: { name: raider, many: raiders, aliases: [ bandit ] }
    text:
      ru: Когда-то тоже собирал коренья.
      en: He used to dig roots like everyone else.
    toughness: 4
    weapon: 2
    habitat: [ road ]
    threat: 2
    bait: 3
    loot: { dried-meat: 2, scrap: 1 }

  chief:
    name:
      ru: { nom: атаман, acc: атамана, few: атамана, many: атаманов, gender: masculine }
      en: { name: raider chief, many: raider chiefs, aliases: [ chief ] }
    text:
      ru: Носит на груди печную заслонку.
      en: Wears a stove door for a breastplate.
    toughness: 6
    weapon: 3
    traits: [ armoured ]
    threat: 3
    bait: 5
    loot: { cleaver: 1, salt: 3 }

  mimic:
    name:
      ru: { nom: окликун, acc: окликуна, few: окликуна, many: окликунов, gender: masculine }
      en: { name: caller, many: callers }
    text:
      ru: Зовёт из темноты знакомым голосом.
      en: Calls from the dark in a voice you know.
    toughness: 4
    weapon: 2
    night: true
    traits: [ ambush, fire-shy ]
    habitat: [ swamp, road ]
    threat: 2
    bait: 3
    loot: { hide: 1, bone: 2 }

  catfish:
    name:
      ru: { nom: ходячий сом, acc: ходячего сома, gen: ходячего сома, few: ходячих сома, many: ходячих сомов, gender: masculine, aliases: [ сом ] }
      en: { name: walking catfish, many: walking catfish, aliases: [ catfish ] }
    text:
      ru: Коряга, у которой вдруг оказываются усы.
      en: A sunken log that turns out to have whiskers.
    toughness: 6
    weapon: 2
    deadly: true
    traits: [ ambush ]
    habitat: [ swamp ]
    threat: 3
    bait: 4
    loot: { meat: 4, fat: 2 }

  bear:
    name:
      ru: { nom: шатун, acc: шатуна, few: шатуна, many: шатунов, gender: masculine, aliases: [ медведь ] }
      en: { name: sleepless bear, many: sleepless bears, aliases: [ bear ] }
    text:
      ru: Не спал с тех пор, как пропали зимы.
      en: It has not slept since the winters stopped.
    toughness: 7
    weapon: 3
    deadly: true
    traits: [ frenzied, fire-shy ]
    habitat: [ slopes, plain ]
    threat: 3
    bait: 5
    loot: { meat: 5, hide: 2, fat: 2 }

  worm:
    name:
      ru: { nom: песчаный ныряльщик, acc: песчаного ныряльщика, gen: песчаного ныряльщика, few: песчаных ныряльщика, many: песчаных ныряльщиков, gender: masculine, aliases: [ ныряльщик ] }
      en: { name: sand diver, many: sand divers, aliases: [ diver ] }
    text:
      ru: Если бархан ползёт против ветра, бегите.
      en: If a dune moves against the wind, run.
    toughness: 8
    weapon: 2
    deadly: true
    traits: [ ambush, armoured ]
    habitat: [ sands ]
    threat: 3
    loot: { meat: 4, glass: 3, salt: 2 }

  sentry:
    name:
      ru: { nom: ржавый сторож, acc: ржавого сторожа, gen: ржавого сторожа, few: ржавых сторожа, many: ржавых сторожей, gender: masculine, aliases: [ сторож ] }
      en: { name: rust warden, many: rust wardens, aliases: [ warden ] }
    text:
      ru: Его забыли сменить с поста.
      en: Nobody ever came to relieve it.
    toughness: 7
    weapon: 2
    traits: [ armoured ]
    threat: 3
    loot: { scrap: 3, wire: 2, glass: 1 }

  stalker:
    name:
      ru: { nom: долговязый, acc: долговязого, gen: долговязого, few: долговязых, many: долговязых, gender: masculine }
      en: { name: longshanks, many: longshanks }
    text:
      ru: Днём вы приняли его за сухое дерево.
      en: By day you took it for a dead tree.
    toughness: 5
    weapon: 3
    deadly: true
    night: true
    traits: [ swift, fire-shy ]
    habitat: [ plain, sands, slopes, road ]
    threat: 3
    loot: { bone: 3, resin: 2 }

  polecat:
    name:
      ru: { nom: хорь, acc: хоря, gen: хоря, few: хоря, many: хорей }
      en: { name: polecat, many: polecats }
    text:
      ru: Сначала приходит запах. Сам хорь — следом, и сразу к горлу.
      en: The smell comes first. The polecat follows, and goes for the throat.
    toughness: 2
    night: true
    traits: [ swift ]
    habitat: [ plain, road, slopes ]
    bait: 1
    maxDegree: 2
    loot: { hide: 1 }

  solpugid:
    name:
      ru: { nom: фаланга, acc: фалангу, gen: фаланги, few: фаланги, many: фаланг, gender: feminine }
      en: { name: camel spider, many: camel spiders }
    text:
      ru: С ладонь, мохнатая, ищет, где теплее. Яда в ней нет, но челюстей она отроду не мыла.
      en: Hairy, as wide as a hand, and looking for somewhere warm. It has no poison, but has never washed its jaws.
    toughness: 2
    weapon: -1
    night: true
    traits: [ venom, fire-shy ]
    habitat: [ sands, plain ]
    maxDegree: 1
    loot: { resin: 1 }

  fox:
    name:
      ru: { nom: лиса-побирушка, acc: лису-побирушку, gen: лисы-побирушки, few: лисы-побирушки, many: лис-побирушек, gender: feminine, aliases: [ лиса ] }
      en: { name: beggar fox, many: beggar foxes, aliases: [ fox ] }
    text:
      ru: Хромает на ту лапу, на которую вы смотрите.
      en: It is lame in whichever foot you are looking at.
    toughness: 2
    night: true
    traits: [ thief ]
    habitat: [ plain, road, slopes ]
    bait: 1
    maxDegree: 1
    loot: { hide: 1 }

  owl:
    name:
      ru: { nom: филин-шапкодёр, acc: филина-шапкодёра, gen: филина-шапкодёра, few: филина-шапкодёра, many: филинов-шапкодёров, gender: masculine, aliases: [ филин ] }
      en: { name: hat owl, many: hat owls, aliases: [ owl ] }
    text:
      ru: Принимает шапку за зайца и долго не верит, что ошибся.
      en: It takes a hat for a hare, and is slow to admit the mistake.
    toughness: 2
    weapon: 1
    night: true
    traits: [ timid ]
    habitat: [ plain, road, swamp ]
    bait: 1
    maxDegree: 2
    loot: { meat: 1, bone: 1 }

  badger:
    name:
      ru: { nom: барсук-могильщик, acc: барсука-могильщика, gen: барсука-могильщика, few: барсука-могильщика, many: барсуков-могильщиков, gender: masculine, aliases: [ барсук ] }
      en: { name: sexton badger, many: sexton badgers, aliases: [ badger ] }
    text:
      ru: Закапывает всё, что лежит смирно. Вы лежали смирно.
      en: It buries whatever lies still. You were lying still.
    toughness: 3
    night: true
    traits: [ frenzied ]
    habitat: [ plain, road ]
    bait: 2
    maxDegree: 2
    loot: { meat: 2, fat: 1 }
