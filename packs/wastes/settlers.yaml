# yaml-language-server: $schema=../wastes.schema.json

settlers:
  agata:
    name:
      ru: Агата
      en: Agatha
    gender: feminine
    text:
      ru: Повитуха. Считает вслух всё, что съедено.
      en: A midwife. Counts aloud whatever gets eaten.
    skill: gather
    wish:
      text:
        ru: Принять ещё одного живого ребёнка.
        en: To deliver one more living child.
      when: { flags: [ agata-content ] }

  yefim:
    name:
      ru: Ефим
      en: Ephraim
    gender: masculine
    text:
      ru: Колодезник. Не доверяет воде, которую не выкопал сам.
      en: A well-digger. Distrusts any water he did not dig for.
    skill: extract
    wish:
      text:
        ru: Свой колодец.
        en: A well of his own.
      when: { structures: [ well ] }

  chizh:
    name:
      ru: Чиж
      en: Finch
    gender: masculine
    text:
      ru: Лет двенадцати. Больше почти не ворует.
      en: About twelve. Has very nearly given up stealing.
    skill: gather
    wish:
      text:
        ru: Поверить, что не выгонят.
        en: To believe he will not be thrown out.
      when: { flags: [ chizh-content ] }

  varya:
    name:
      ru: Варя
      en: Varya
    gender: feminine
    text:
      ru: Сбежала от сборщиков. Спит лицом к двери.
      en: Ran from the collectors. Sleeps facing the door.
    skill: hunt
    wish:
      text:
        ru: Спать за частоколом.
        en: To sleep behind a palisade.
      when: { structures: [ palisade ] }

  molchun:
    name:
      ru: Молчун
      en: Hush
    gender: masculine
    text:
      ru: Не говорит ни слова и всё успевает.
      en: Never says a word and never falls behind.
    skill: extract
    wish:
      text:
        ru: Никому не быть должным.
        en: To owe nothing to anyone.
      when: { flags: [ molchun-content ] }

  zoya:
    name:
      ru: Зоя
      en: Zoe
    gender: feminine
    text:
      ru: Переболела серой горячкой и больше ничего не боится.
      en: Lived through the grey fever and has feared nothing since.
    skill: gather
    wish:
      text:
        ru: Знать, что её деревня жива.
        en: To know that her village lives.
      when: { flags: [ zoya-content ] }

  luka:
    name:
      ru: Лука
      en: Luke
    gender: masculine
    text:
      ru: Бывший налётчик. Берётся за самую грязную работу.
      en: Once a raider. Asks for the worst jobs.
    skill: hunt
    wish:
      text:
        ru: Расплатиться хоть с одним двором.
        en: To make it up to one farm at least.
      when: { flags: [ luka-content ] }

  nina:
    name:
      ru: Нина
      en: Nina
    gender: feminine
    text:
      ru: Учительница без школы. Подписывает все горшки.
      en: A teacher with no school. Labels every pot.
    skill: gather
    wish:
      text:
        ru: Снова вести урок.
        en: To teach a class again.
      when: { flags: [ nina-content ] }

  prokhor:
    name:
      ru: Прохор
      en: Prosper
    gender: masculine
    text:
      ru: Кузнец с одной здоровой рукой. Её хватает.
      en: A smith with one good arm, which is enough.
    skill: extract
    wish:
      text:
        ru: Встать к горну.
        en: To stand at a forge.
      when: { structures: [ forge ] }

  savva:
    name:
      ru: Савва
      en: Silas
    gender: masculine
    text:
      ru: Торфорез. Любую лужу сперва пробует палкой.
      en: A peat-cutter. Tries every puddle with a stick first.
    skill: extract
    wish:
      text:
        ru: Перестать бояться трясины.
        en: To stop being afraid of the mire.
      when: { flags: [ savva-content ] }

  klim:
    name:
      ru: Клим
      en: Clem
    gender: masculine
    text:
      ru: Кровельщик с клеймом на щеке. Наверху ему спокойнее.
      en: A thatcher with a mark on his cheek. Happier up a ladder.
    skill: extract
    wish:
      text:
        ru: Чтобы за него хоть раз заступились.
        en: To have someone stand up for him, once.
      when: { flags: [ klim-content ] }

  asya:
    name:
      ru: Ася
      en: Tess
    gender: feminine
    text:
      ru: Пасла коз, пока было кого.
      en: Herded goats while there were goats.
    skill: hunt
    wish:
      text:
        ru: Ходить за живностью, хоть за кроликами.
        en: To have animals to tend, if only rabbits.
      when: { structures: [ hutch ] }

  matvey:
    name:
      ru: Матвей
      en: Matthew
    gender: masculine
    text:
      ru: Старый охотник. Щурится, как он уверяет, для меткости.
      en: An old hunter. Squints, he says, for accuracy.
    skill: hunt
    wish:
      text:
        ru: Вялить добычу на своей сушилке.
        en: To dry his catch on a rack of his own.
      when: { structures: [ drying-rack ] }

  dunya:
    name:
      ru: Дуня
      en: Dunya
    gender: feminine
    text:
      ru: Прачка. Моет коренья, прежде чем выкопать.
      en: A washerwoman. Would scrub a root before digging it up.
    skill: gather
    wish:
      text:
        ru: Стирать в мягкой воде из водосбора.
        en: To wash in soft water from a rain catcher.
      when: { structures: [ rain-catcher ] }

  tikhon:
    name:
      ru: Тихон
      en: Tikhon
    gender: masculine
    text:
      ru: Лесоруб. На всё, что стоит, смотрит с одной мыслью.
      en: A woodcutter. Has one thought about anything upright.
    skill: extract
    wish:
      text:
        ru: Складывать дрова в настоящий дровяник.
        en: To stack wood in a proper woodshed.
      when: { structures: [ woodshed ] }
