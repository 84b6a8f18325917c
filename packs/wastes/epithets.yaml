# yaml-language-server: $schema=../wastes.schema.json
# A Place is named by its landmark and one of these: "Spring of the Three Crows".

epithets:
  three-crows:
    ru: Трёх Ворон
    en: of the Three Crows
  last-guest:
    ru: Последнего Гостя
    en: of the Last Guest
  lame-dog:
    ru: Хромой Собаки
    en: of the Lame Dog
  two-sisters:
    ru: Двух Сестёр
    en: of the Two Sisters
  old-debt:
    ru: Старого Долга
    en: of the Old Debt
  north-wind:
    ru: Северного Ветра
    en: of the North Wind
  lost-boot:
    ru: Потерянного Сапога
    en: of the Lost Boot
  blind-miller:
    ru: Слепого Мельника
    en: of the Blind Miller
  seven-nails:
    ru: Семи Гвоздей
    en: of the Seven Nails
  late-rain:
    ru: Позднего Дождя
    en: of the Late Rain
  quiet-widow:
    ru: Тихой Вдовы
    en: of the Quiet Widow
  red-moon:
    ru: Рыжей Луны
    en: of the Red Moon
  broken-word:
    ru: Нарушенного Слова
    en: of the Broken Word
  white-mare:
    ru: Белой Кобылы
    en: of the White Mare
  empty-cradle:
    ru: Пустой Колыбели
    en: of the Empty Cradle
  long-shadow:
    ru: Длинной Тени
    en: of the Long Shadow
  second-chance:
    ru: Второй Попытки
    en: of the Second Try
  tin-king:
    ru: Жестяного Царя
    en: of the Tin King
  forty-steps:
    ru: Сорока Шагов
    en: of the Forty Steps
  cold-supper:
    ru: Остывшего Ужина
    en: of the Cold Supper
  honest-thief:
    ru: Честного Вора
    en: of the Honest Thief
  mute-bell:
    ru: Немого Колокола
    en: of the Mute Bell
  first-frost:
    ru: Первого Инея
    en: of the First Frost
  good-news:
    ru: Доброй Вести
    en: of Good News
  red-fox:
    ru: Рыжей Лисы
    en: of the Red Fox
  lost-horseshoe:
    ru: Потерянной Подковы
    en: of the Lost Horseshoe
  bitter-smoke:
    ru: Горького Дыма
    en: of Bitter Smoke
  sleeping-watchman:
    ru: Спящего Сторожа
    en: of the Sleeping Watchman
  copper-penny:
    ru: Медного Гроша
    en: of the Copper Penny
  strangers-wedding:
    ru: Чужой Свадьбы
    en: of the Stranger’s Wedding
  five-winds:
    ru: Пяти Ветров
    en: of the Five Winds
  cracked-cup:
    ru: Треснувшей Чашки
    en: of the Cracked Cup
  lone-heron:
    ru: Одинокой Цапли
    en: of the Lone Heron
  late-storm:
    ru: Поздней Грозы
    en: of the Late Storm
  forgotten-hat:
    ru: Забытой Шапки
    en: of the Forgotten Hat
  stubborn-donkey:
    ru: Упрямого Осла
    en: of the Stubborn Donkey
  stale-crust:
    ru: Чёрствой Корки
    en: of the Stale Crust
  quiet-hour:
    ru: Тихого Часа
    en: of the Quiet Hour
  torn-sail:
    ru: Рваного Паруса
    en: of the Torn Sail
  barefoot-judge:
    ru: Босого Судьи
    en: of the Barefoot Judge
  blue-thread:
    ru: Синей Нитки
    en: of the Blue Thread
  extra-guest:
    ru: Лишнего Гостя
    en: of the Extra Guest
  broken-needle:
    ru: Сломанной Иглы
    en: of the Broken Needle
  winter-bee:
    ru: Зимней Пчелы
    en: of the Winter Bee
  merry-gravedigger:
    ru: Весёлого Могильщика
    en: of the Merry Gravedigger
  wormwood-star:
    ru: Полынной Звезды
    en: of the Wormwood Star
  unfinished-song:
    ru: Недопетой Песни
    en: of the Unfinished Song
  thin-ice:
    ru: Тонкого Льда
    en: of Thin Ice
  stopped-clock:
    ru: Вставших Часов
    en: of the Stopped Clock
