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

  yefim:
    name:
      ru: Ефим
      en: Ephraim
    gender: masculine
    text:
      ru: Колодезник. Не доверяет воде, которую не выкопал сам.
      en: A well-digger. Distrusts any water he did not dig for.

  chizh:
    name:
      ru: Чиж
      en: Finch
    gender: masculine
    text:
      ru: Лет двенадцати. Больше почти не ворует.
      en: About twelve. Has very nearly given up stealing.

  varya:
    name:
      ru: Варя
      en: Varya
    gender: feminine
    text:
      ru: Сбежала от сборщиков. Спит лицом к двери.
      en: Ran from the collectors. Sleeps facing the door.

  molchun:
    name:
      ru: Молчун
      en: Hush
    gender: masculine
    text:
      ru: Не говорит ни слова и всё успевает.
      en: Never says a word and never falls behind.

  zoya:
    name:
      ru: Зоя
      en: Zoe
    gender: feminine
    text:
      ru: Переболела серой горячкой и больше ничего не боится.
      en: Lived through the grey fever and has feared nothing since.

  luka:
    name:
      ru: Лука
      en: Luke
    gender: masculine
    text:
      ru: Бывший налётчик. Берётся за самую грязную работу.
      en: Once a raider. Asks for the worst jobs.

  nina:
    name:
      ru: Нина
      en: Nina
    gender: feminine
    text:
      ru: Учительница без школы. Подписывает все горшки.
      en: A teacher with no school. Labels every pot.

  prokhor:
    name:
      ru: Прохор
      en: Prosper
    gender: masculine
    text:
      ru: Кузнец с одной здоровой рукой. Её хватает.
      en: A smith with one good arm, which is enough.

  savva:
    name:
      ru: Савва
      en: Silas
    gender: masculine
    text:
      ru: Торфорез. Любую лужу сперва пробует палкой.
      en: A peat-cutter. Tries every puddle with a stick first.

  klim:
    name:
      ru: Клим
      en: Clem
    gender: masculine
    text:
      ru: Кровельщик с клеймом на щеке. Наверху ему спокойнее.
      en: A thatcher with a mark on his cheek. Happier up a ladder.

  asya:
    name:
      ru: Ася
      en: Tess
    gender: feminine
    text:
      ru: Пасла коз, пока было кого.
      en: Herded goats while there were goats.
