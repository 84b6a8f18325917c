# yaml-language-server: $schema=../../wastes.schema.json
# Each announces one of hardships.yaml, and offers a first step towards an answer.

stories:
  geese:
    title:
      ru: Гуси
      en: Geese
    trigger: omen
    announces: frost
    repeats: true
    scenes:
      start:
        text:
          ru: "Гуси идут на юг так низко, что слышно, как скрипят перья. Старуха говорила: после гусей считай до шести. Один отстал и сел в ковыль."
          en: The geese go south so low that you can hear their feathers creak. After the geese, the old woman said, count six. One has dropped out into the grass.
        possibilities:
          - text:
              ru: Догнать отставшего
              en: Run the straggler down
            action: simple
            outcome:
              text:
                ru: Жирный. Он тоже готовился к зиме.
                en: A fat one. It had been getting ready for winter too.
              gain: { meat: 2, fat: 1 }
          - text:
              ru: Не терять утра и идти за дровами
              en: Spend the morning on firewood instead
            action: heavy
            outcome:
              text:
                ru: Вы валите сухую вербу, которую давно жалели.
                en: You fell the dead willow that you had been sparing.
              gain: { wood: 4 }
          - text:
              ru: Найти зимовье прежнего хозяина
              en: Find where the last tenant wintered
            fate: true
            outcome:
              text:
                ru: Шуба висит на суку. Куда он ушёл без неё, лучше не думать.
                en: His furs hang on a branch. Best not to ask where he went without them.
              gain: { furs: 1 }
          - text:
              ru: Проводить их взглядом
              en: Watch them go
            outcome:
              text:
                ru: Шесть дней. Вы загибаете пальцы, пока они гнутся.
                en: Six days. You count them on your fingers, while the fingers still bend.

  frogs-leave:
    title:
      ru: Лягушки уходят
      en: The Frogs Move Out
    trigger: omen
    announces: bitter-spring
    when: { water: true }
    repeats: true
    scenes:
      start:
        text:
          ru: Лягушки уходят от воды гуськом, не оглядываясь. На камнях рыжая кайма, и за ночь она опустилась на палец.
          en: The frogs are leaving the water in single file, and not looking back. There is a red line on the stones, a finger lower than last night.
        possibilities:
          - text:
              ru: Наполнить всё, что держит воду
              en: Fill everything that holds water
            action: simple
            outcome:
              text:
                ru: В ход идёт даже левый сапог. Правый течёт.
                en: Even your left boot is called up. The right one leaks.
              gain: { water: 4 }
          - text:
              ru: Пойти за лягушками
              en: Follow the frogs
            action: simple
            outcome:
              text:
                ru: Они знают округу лучше вас. Самую медленную вы берёте за проводы.
                en: They know the country better than you. You keep the slowest for your trouble.
              reveal: 3
              gain: { meat: 1 }
          - text:
              ru: Вспомнить, где зарыта бочка
              en: Remember where the barrel is buried
            fate: true
            outcome:
              text:
                ru: Воды хватит на три дня из четырёх.
                en: There is water in it for three days of the four.
              gain: { water: 6 }
          - text:
              ru: Сделать зарубку на камне
              en: Scratch a mark on the stone
            outcome:
              text:
                ru: Выходит четыре дня. Вы пересчитываете, и снова выходит четыре.
                en: It comes to four days. You work it out again, and it is still four.

  notice:
    title:
      ru: Повестка
      en: The Notice
    trigger: omen
    announces: tithe
    when: { fromDay: 10 }
    repeats: true
    scenes:
      start:
        text:
          ru: "К вашему мешку приколота бумага: «Явимся за десятиной. Приготовить пять порций или две шкуры». Печать вырезана из репы. Рассыльный ещё тут: вытряхивает камешек из башмака."
          en: "A paper is pinned to your sack: “Calling for the tithe. Have ready five portions or two hides.” The seal was cut from a turnip. The messenger is still here, shaking a stone out of his shoe."
        possibilities:
          - text:
              ru: Напоить его и расспросить
              en: Give him a drink and get him talking
            spend: { water: 2 }
            outcome:
              text:
                ru: «Копья они боятся, — шепчет он. — Только я не говорил». И забывает у костра хорошую кость.
                en: “They’re scared of spears,” he whispers. “I never said so.” He forgets a good bone by the fire.
              gain: { bone: 1, fibre: 1 }
          - text:
              ru: Отнять у него сумку
              en: Take his satchel
            chance: 3
            bold: true
            outcome:
              text:
                ru: В сумке чужая десятина. Теперь она ваша.
                en: It holds somebody else’s tithe. Now it is yours.
              gain: { flatbread: 3 }
            failure:
              text:
                ru: Рассыльных бьют часто, и он научился бить первым.
                en: Messengers get hit a lot, and he has learnt to go first.
              states: { wounds: 1 }
          - text:
              ru: Найти в его книге свою переплату
              en: Find in his book that you once overpaid
            fate: true
            outcome:
              text:
                ru: Рассыльный краснеет и возвращает переплату. За этот год всё равно придут.
                en: The messenger blushes and refunds the excess. They will still be calling for this year’s.
              gain: { hide: 2, salt: 1 }
          - text:
              ru: Расписаться в получении
              en: Sign for it
            outcome:
              text:
                ru: Он дует на подпись и желает вам хорошего урожая.
                en: He blows on the signature and wishes you a good harvest.

  ground-hums:
    title:
      ru: Земля гудит
      en: The Ground Hums
    trigger: omen
    announces: migration
    when: { terrain: [ plain, road ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Вода в кружке дрожит сама собой. Вы прикладываете ухо к земле: копыта, тысячи, и прямо сюда. Это или мясо на неделю, или конец стоянке."
          en: "The water in your mug is trembling by itself. You put an ear to the ground: hooves, thousands, coming this way. That is either a week’s meat or the end of the camp."
        possibilities:
          - text:
              ru: Насадить нож на древко
              en: Bind your knife to a shaft
            spend: { knife: 1, wood: 1 }
            outcome:
              text:
                ru: Копьё выходит славное. Чем теперь высекать огонь, вы подумаете потом.
                en: It makes a fine spear. What to strike a fire with is a question for later.
              gain: { spear: 1 }
          - text:
              ru: Поискать, что осталось от прошлого хода
              en: Look for what the last herd left
            action: simple
            outcome:
              text:
                ru: Кости лежат полосой, как дорога. Не все они бычьи.
                en: The bones lie in a strip, like a road. Not all are cattle.
              gain: { bone: 2 }
          - text:
              ru: Найти тайник загонщиков
              en: Find the drovers’ cache
            fate: true
            outcome:
              text:
                ru: Они ждали стадо на этом самом месте. Стадо пришло.
                en: They waited for the herd on this very spot. It came.
              gain: { spear: 1, salt: 1 }
          - text:
              ru: Допить, пока не расплескалось
              en: Drink up before it spills
            outcome:
              text:
                ru: Дня три у вас есть.
                en: You have three days or so.

  scout-wolf:
    title:
      ru: Разведчик
      en: The Scout
    trigger: omen
    announces: wolf-moon
    repeats: true
    scenes:
      start:
        text:
          ru: "Вокруг вашей лёжки — ровное кольцо следов. Старый волк сидит на бугре и не прячется: он вас уже сосчитал. Стая придёт к полной луне."
          en: A neat ring of tracks runs round the place where you slept. An old wolf sits on the rise in plain view, having finished counting you. The pack will come with the full moon.
        possibilities:
          - text:
              ru: Навертеть факелов
              en: Make torches
            action: simple
            spend: { wood: 2 }
            outcome:
              text:
                ru: Волк смотрит, как вы работаете, и, кажется, запоминает, сколько их.
                en: The wolf watches you work, and seems to note how many there are.
              gain: { torch: 2 }
          - text:
              ru: Пойти на него
              en: Go up and meet him
            bold: true
            outcome:
              text:
                ru: Он встаёт без спешки. Стая придёт всё равно, но может прийти без него.
                en: He gets up in his own time. The pack will come regardless, but it might come without him.
              battle: [ wolf ]
          - text:
              ru: Наткнуться на смолокурню
              en: Stumble on a tar burner’s pit
            fate: true
            outcome:
              text:
                ru: Три факела, по одному на ночь. Кто-то уже считал эти ночи.
                en: Three torches, one a night. Somebody has counted these nights before.
              gain: { torch: 3 }
          - text:
              ru: Посмотреть на луну
              en: Look at the moon
            outcome:
              text:
                ru: Ей осталось пять ночей.
                en: It has five nights to go.

  ants:
    title:
      ru: Муравьи
      en: Ants
    trigger: omen
    announces: black-wind
    repeats: true
    scenes:
      start:
        text:
          ru: Муравьи замуровывают входы. На западе лежит чёрная полоска, тонкая, как грязь под ногтем, и воздух отдаёт железом.
          en: The ants are walling up their doors. A black line lies in the west, thin as dirt under a nail, and the air tastes of iron.
        possibilities:
          - text:
              ru: Разрыть их кладовую
              en: Dig out their larder
            action: simple
            outcome:
              text:
                ru: Они запаслись на совесть. Кусаются тоже на совесть.
                en: They have stocked up thoroughly. They bite the same way.
              gain: { seeds: 2, roots: 1 }
          - text:
              ru: Нарезать ковыля для стен, пока он стоит
              en: Cut grass for walls while it still stands
            action: simple
            outcome:
              text:
                ru: Через четыре дня тут нечего будет резать.
                en: In four days there will be nothing here to cut.
              gain: { fibre: 3, wood: 1 }
          - text:
              ru: Поймать шатёр, сорванный у других
              en: Catch a tent that the wind took from others
            fate: true
            outcome:
              text:
                ru: Он прилетает раньше ветра, вместе с колышками.
                en: It arrives ahead of the wind, pegs and all.
              gain: { hide: 2, rope: 1 }
          - text:
              ru: Придавить вещи камнями
              en: Put stones on your things
            outcome:
              text:
                ru: Камни выглядят неубедительно.
                en: The stones do not look up to it.
