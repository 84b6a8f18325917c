# yaml-language-server: $schema=../../wastes.schema.json
# Offers made to a camp, and what they come to. A sequel follows the Story that sets its flag.

stories:
  convoy-order:
    title:
      ru: Подряд
      en: The Order
    trigger: day
    when: { fromDay: 4 }
    weight: 14
    scenes:
      start:
        text:
          ru: Обозный старшина Гордей поит лошадь. «Через пять дней пойду обратно. Сделаешь две верёвки — получишь топор. Три бинта и факел — меха. Соль даю вперёд. Только кто меня подвёл, о том знает вся дорога».
          en: Gordey, a wagon boss, is watering his horse. “I’m back this way in five days. Make me two ropes, and you get an axe. Three bandages and a torch, furs. Salt in advance. But let me down, and the whole road hears of it.”
        possibilities:
          - text:
              ru: Подрядиться на две верёвки за топор
              en: Undertake two ropes, for the axe
            outcome:
              text:
                ru: «Две верёвки, пять дней». На верёвку идёт три мотка волокна.
                en: “Two ropes, five days.” A rope takes three hanks of fibre.
              gain: { salt: 1 }
              set: [ convoy-due, owe-ropes ]
          - text:
              ru: Подрядиться на три бинта и факел за меха
              en: Undertake three bandages and a torch, for the furs
            outcome:
              text:
                ru: «Три бинта, факел, пять дней». Зачем ему столько бинтов, он не объясняет.
                en: “Three bandages, one torch, five days.” He does not say what he expects to need them for.
              gain: { salt: 1 }
              set: [ convoy-due, owe-bandages ]
          - text:
              ru: Взять всю плату вперёд, а верёвки отдать в срок
              en: Get paid in advance, and owe him the ropes
            fate: true
            outcome:
              text:
                ru: Он сам не понимает, как отдал и топор, и меха. «Две верёвки, — повторяет он. — Пять дней».
                en: He cannot think how he came to part with the axe and the furs too. “Two ropes,” he repeats. “Five days.”
              gain: { axe: 1, furs: 1 }
              set: [ convoy-due, owe-advance ]
          - text:
              ru: Ничего не обещать, а помочь перековать лошадь
              en: Promise nothing, and help him shoe the horse
            action: simple
            outcome:
              text:
                ru: Старая подкова ваша. Гордей уважает тех, кто не обещает.
                en: The old shoe is yours. Gordey respects people who do not promise.
              gain: { scrap: 1 }
          - text:
              ru: Не связываться
              en: Stay out of it
            outcome:
              text:
                ru: Подряд достаётся соседям. Топор вы потом увидите у них.
                en: The order goes to the neighbours. You will be seeing that axe at their place.

  convoy-back:
    title:
      ru: Обоз вернулся
      en: The Wagons Are Back
    trigger: milestone
    when: { flags: [ convoy-due ], daysSince: 5 }
    scenes:
      start:
        text:
          ru: Гордей вернулся. В передней телеге торчит стрела, задняя держится на честном слове. «Ну, — говорит он, не слезая. — Уговор помнишь?»
          en: Gordey is back. There is an arrow in the first wagon, and the last is held together by habit. “Well,” he says, without getting down. “Remember what we agreed?”
        possibilities:
          - text:
              ru: Отдать верёвки за топор
              en: Hand over the ropes, for the axe
            needs: { flags: [ owe-ropes ] }
            spend: { rope: 2 }
            outcome:
              text:
                ru: Он виснет на каждой всем весом и достаёт топор. «Буду иметь в виду».
                en: He hangs his whole weight on each, and gets out the axe. “I’ll bear you in mind.”
              gain: { axe: 1 }
              reputation: 1
              set: [ convoy-trusts ]
          - text:
              ru: Отдать бинты и факел за меха
              en: Hand over the bandages and the torch, for the furs
            needs: { flags: [ owe-bandages ] }
            spend: { bandage: 3, torch: 1 }
            outcome:
              text:
                ru: Бинты уходят в дело тут же. Меха снимают с того, кому бинты уже не нужны.
                en: The bandages are used on the spot. The furs come off a man who is past needing either.
              gain: { furs: 1 }
              reputation: 1
              set: [ convoy-trusts ]
          - text:
              ru: Отдать верёвки, за которые уплачено
              en: Hand over the ropes that he has paid for
            needs: { flags: [ owe-advance ] }
            spend: { rope: 2 }
            outcome:
              text:
                ru: Он пять дней ругал себя и теперь не знает, куда деть заготовленные слова.
                en: He has been cursing himself for five days, and now has no use for his speech.
              reputation: 2
              set: [ convoy-trusts ]
          - text:
              ru: Вместо заказа починить заднюю телегу
              en: Mend the last wagon instead
            action: heavy
            outcome:
              text:
                ru: «Не то, о чём договаривались, но едет». Вы в расчёте, а заодно поняли, как она устроена.
                en: “Not what we agreed, but it rolls.” You are quits, and now you know how the thing is made.
              recipe: handcart
          - text:
              ru: Показать, где его ждёт вторая засада
              en: Show him where the second ambush is waiting
            fate: true
            outcome:
              text:
                ru: Про заказ он больше не вспоминает.
                en: He does not mention the order again.
              gain: { salt: 3, flatbread: 3 }
              reputation: 1
              set: [ convoy-trusts ]
          - text:
              ru: Развести руками и вернуть соль
              en: Spread your hands, and give back the salt
            outcome:
              text:
                ru: Он ничего не говорит. Он скажет в других местах.
                en: He says nothing. He is saving it for other places.
              lose: { salt: 1 }
              reputation: -2

  convoy-guard:
    title:
      ru: Место в обозе
      en: A Seat on the Wagon
    trigger: day
    rumour: market
    when: { flags: [ convoy-trusts ], daysSince: 4 }
    weight: 250
    scenes:
      start:
        text:
          ru: "Гордей чертит кнутовищем дорогу на торг. «Своим показываю. И вот что: у брода опять сидят. Проводишь до брода — дам тесак. Или ссуди дров на ночёвку, отдам хлебом»."
          en: "Gordey draws the way to the market with his whip handle. “I only show friends. Now then: they’re lying up at the ford again. See us over, and there’s a cleaver in it. Or spare us wood for the night, and I’ll pay in bread.”"
        possibilities:
          - text:
              ru: Проводить обоз и принять бой
              en: See the wagons over, and fight
            bold: true
            outcome:
              text:
                ru: Тесак он выдаёт вперёд. У брода и вправду сидят.
                en: He issues the cleaver in advance. They are indeed lying up at the ford.
              gain: { cleaver: 1 }
              battle: [ raider ]
              victory:
                text:
                  ru: Обоз переходит брод шагом. Возчики снимают перед вами шапки.
                  en: The wagons cross at a walk. The drivers take off their caps to you.
                reputation: 2
          - text:
              ru: Обвести их кругом, оврагами
              en: Lead them round by the gullies
            action: heavy
            outcome:
              text:
                ru: Тесака за это не полагается, но вся дорога узнаёт, кто тут знает овраги.
                en: There is no cleaver for that, but the whole road learns who knows the gullies.
              gain: { salt: 2 }
              reputation: 1
          - text:
              ru: Сменять дрова на хлеб
              en: Trade wood for bread
            spend: { wood: 3 }
            outcome:
              text:
                ru: Хлеб городской, с клеймом.
                en: It is town bread, with a stamp on it.
              gain: { flatbread: 3 }
          - text:
              ru: Сходить к броду и договориться
              en: Walk down to the ford and have a word
            fate: true
            action: simple
            outcome:
              text:
                ru: Засада нанимается в охрану. Гордей платит вам за обе стороны.
                en: The ambush signs on as the escort. Gordey pays you for both parties.
              gain: { cleaver: 1, salt: 3 }
              reputation: 2
          - text:
              ru: Пожелать доброго пути
              en: Wish him a good journey
            outcome:
              text:
                ru: Вечером от брода доносится шум. Кто кого, отсюда не разобрать.
                en: That evening there is a noise from the ford. You cannot tell from here who is winning.

  rag-man:
    title:
      ru: Старьёвщик
      en: The Rag-and-Bone Man
    trigger: night
    when: { fromDay: 4 }
    weight: 18
    scenes:
      start:
        text:
          ru: К стоянке подходит человек с пустыми банками. «Старьё берём. Песенку, скажем, какую вам мать пела. Вам она зачем? А я дам три лепёшки. Забудете и её, и голос, только и всего. Я к хорошим клиентам захожу ещё».
          en: A man comes up with a sack of empty jars. “Any old things. That song your mother sang, say. What use is it? I’ll give three loaves. You’d forget the song and the voice, that’s all. I call again on good customers.”
        possibilities:
          - text:
              ru: Продать песенку
              en: Sell the song
            outcome:
              text:
                ru: Вы напеваете в банку, он завинчивает крышку. Ночью чего-то не хватает, чтобы уснуть.
                en: You hum into a jar, and he screws down the lid. That night you lack something to fall asleep to.
              gain: { flatbread: 3 }
              set: [ sold-song ]
              states: { fatigue: 1 }
          - text:
              ru: Купить у него чужой сон
              en: Buy somebody else’s dream from him
            spend: { wood: 2 }
            outcome:
              text:
                ru: В банке чья-то дорога домой, со всеми поворотами. Дома в конце уже нет, но округу вы теперь знаете.
                en: It is somebody’s way home, with every turning. There is no home at the end now, but you know the country.
              reveal: 3
              states: { fatigue: -1 }
          - text:
              ru: Сбыть ему свой худший день
              en: Palm off your worst day on him
            fate: true
            outcome:
              text:
                ru: Он платит, нюхает банку и понимает, что его надули. У вас проходит даже то, что болело.
                en: He pays, sniffs the jar, and sees that he has been had. Even the things that ached have stopped.
              gain: { flatbread: 3 }
              states: { fatigue: -3, wounds: -2 }
          - text:
              ru: Оставить песенку себе
              en: Keep the song
            outcome:
              text:
                ru: Вы проверяете, вся ли она на месте, и засыпаете на четвёртом куплете.
                en: You check that it is all there, and are asleep by the fourth verse.
              states: { fatigue: -1 }

  rag-man-again:
    title:
      ru: Старьёвщик заходит ещё
      en: He Calls Again
    trigger: day
    when: { flags: [ sold-song ], daysSince: 3 }
    weight: 400
    scenes:
      start:
        text:
          ru: «Песенку очень хвалили, — говорит старьёвщик. — Теперь бы дом, где вы росли. Целиком, с запахом. Даю меха и топор. Спаться будет похуже, врать не стану. А песенку могу и вернуть, но уже дороже».
          en: “The song was much admired,” says the rag-and-bone man. “Now I could use the house you grew up in. Complete, with the smell. Furs and an axe. You won’t sleep so well, I don’t deny. Or you can have the song back, but it’s gone up.”
        possibilities:
          - text:
              ru: Продать дом
              en: Sell the house
            outcome:
              text:
                ru: Банка нужна большая. Ночью вы не можете понять, в какую сторону привыкли поворачиваться.
                en: It takes a large jar. That night you cannot think which side you sleep on.
              gain: { furs: 1, axe: 1 }
              states: { fatigue: 2, cold: 2 }
              set: [ sold-home ]
              reputation: -1
          - text:
              ru: Выкупить песенку
              en: Buy back the song
            spend: { roots: 3, wood: 1 }
            outcome:
              text:
                ru: "Кто-то её уже поносил: в третьем куплете чужие слова. Но голос тот."
                en: Somebody has been wearing it, and the third verse has the wrong words. But it is the right voice.
              states: { fatigue: -2 }
              clear: [ sold-song ]
          - text:
              ru: Продать ему дом, которого не было
              en: Sell him a house that never was
            fate: true
            chance: 3
            outcome:
              text:
                ru: С верандой и роялем. Он в восторге и даёт песенку в придачу.
                en: It has a veranda and a piano. He is enchanted, and throws in the song.
              gain: { furs: 1, axe: 1 }
              clear: [ sold-song ]
            failure:
              text:
                ru: На рояле он вас ловит. Платит половину, за выдумку.
                en: He catches you out on the piano, and pays half, for invention.
              gain: { furs: 1 }
          - text:
              ru: Остановиться на песенке
              en: Stop at the song
            outcome:
              text:
                ru: «Как угодно». Уходя, он насвистывает что-то очень славное. Вы такого не слышали.
                en: “As you please.” He goes off whistling something lovely. You have never heard it before.

  rag-man-last:
    title:
      ru: Последняя банка
      en: The Last Jar
    trigger: day
    when: { flags: [ sold-home ], daysSince: 4 }
    weight: 400
    scenes:
      start:
        text:
          ru: Старьёвщик ставит на камень маленькую банку. «Осталось имя. За него даю Жребий, настоящий, неношеный. Люди вас, правда, знать перестанут, а безымянных тут боятся. Или забирайте всё своё назад, но с возвратом товара».
          en: The rag-and-bone man sets a small jar on a stone. “That leaves the name. For that I give a Fate, a real one, never worn. People will stop knowing you, mind, and they’re afraid of the nameless here. Or take it all back, on return of the goods.”
        possibilities:
          - text:
              ru: Продать имя за Жребий
              en: Sell your name for a Fate
            outcome:
              text:
                ru: Оно умещается на донышке. Уходя, он не знает, с кем попрощаться.
                en: It barely covers the bottom. He says goodbye to nobody in particular.
              grantFate: true
              reputation: -5
              set: [ sold-name ]
          - text:
              ru: Вернуть меха и топор, забрать своё
              en: Return the furs and the axe, and take back your own
            spend: { furs: 1, axe: 1 }
            outcome:
              text:
                ru: Пахнет печкой и мокрой собакой. В доме кто-то поёт.
                en: There is a smell of stove and wet dog. Somebody in the house is singing.
              states: { fatigue: -4 }
              clear: [ sold-song, sold-home ]
          - text:
              ru: Перебить ему все банки
              en: Smash all his jars
            chance: 4
            bold: true
            outcome:
              text:
                ru: По всей округе люди останавливаются и вспоминают. Вы тоже.
                en: All over the district people stop what they are doing, and remember. So do you.
              gain: { glass: 3 }
              reputation: 3
              clear: [ sold-song, sold-home ]
            failure:
              text:
                ru: Вы разбиваете одну, с чьей-то войной.
                en: You break one. It has somebody’s war in it.
              states: { wounds: 2, fatigue: 1 }
              gain: { glass: 1 }
          - text:
              ru: Спросить, как зовут его самого
              en: Ask him what his own name is
            fate: true
            outcome:
              text:
                ru: Он перебирает банки всё быстрее. Потом оставляет мешок и уходит искать. В одной из банок солнечный день.
                en: He goes through the jars, faster and faster. Then he leaves the sack, and goes off to look. One of the jars holds a sunny day.
              gain: { sun-jar: 1, glass: 3 }
              reputation: 2
              clear: [ sold-song, sold-home ]
          - text:
              ru: Оставить себе хотя бы имя
              en: Keep your name, at least
            outcome:
              text:
                ru: Вы повторяете его перед сном, на всякий случай.
                en: You say it over before you sleep, just in case.

  sack-to-keep:
    title:
      ru: На хранение
      en: For Safe Keeping
    trigger: day
    when: { shelter: true, fromDay: 5 }
    weight: 14
    scenes:
      start:
        text:
          ru: Запыхавшийся человек сваливает у вас мешок муки. «Подержите с недельку. Сбережёте — отдам свой самострел. Только никому, особенно если женщина спросит». Мешок надо держать в сухости. Пахнет он так, что сводит скулы.
          en: A man out of breath dumps a sack of flour in your camp. “Keep it a week or so. If it’s all there, you get my crossbow. Only give it to nobody, especially if a woman asks.” It will need keeping dry. The smell makes your jaws ache.
        possibilities:
          - text:
              ru: Сложить для мешка настил и беречь
              en: Build a platform for the sack, and keep it safe
            spend: { wood: 2 }
            outcome:
              text:
                ru: Мешок устроен лучше вас.
                en: The sack is better housed than you are.
              set: [ sack-taken, sack-whole ]
              reputation: 1
          - text:
              ru: Взять и укрывать своим одеялом
              en: Take it, and give it your own blanket
            outcome:
              text:
                ru: Мешку тепло.
                en: The sack is nice and warm.
              states: { cold: 1, fatigue: 1 }
              set: [ sack-taken, sack-whole ]
              reputation: 1
          - text:
              ru: Взять, а как уйдёт — испечь лепёшек
              en: Take it, and start baking once he has gone
            outcome:
              text:
                ru: Вы только отсыпаете сверху. Потом выравниваете. Потом ещё раз выравниваете.
                en: You only take a little off the top. Then you level it. Then you level it again.
              gain: { flatbread: 4 }
              set: [ sack-taken, sack-eaten ]
              reputation: -1
          - text:
              ru: Спросить, что он натворил, и взять плату вперёд
              en: Ask what he has done, and be paid in advance
            fate: true
            outcome:
              text:
                ru: Он бледнеет, суёт вам самострел и убегает. Мешок остаётся.
                en: He goes white, pushes the crossbow at you, and runs. The sack stays.
              gain: { crossbow: 1 }
              set: [ sack-taken, sack-whole, sack-paid ]
          - text:
              ru: Не брать чужого
              en: Have nothing to do with it
            outcome:
              text:
                ru: Он взваливает мешок и бежит дальше, оставляя белый след.
                en: He shoulders it and runs on, leaving a white trail.

  sack-wife:
    title:
      ru: Женщина спрашивает
      en: A Woman Asks
    trigger: day
    when: { flags: [ sack-taken ], daysSince: 2, shelter: true }
    weight: 600
    scenes:
      start:
        text:
          ru: По белому следу приходит женщина с двумя детьми. «Муж унёс из дому последнюю муку. Проиграть хочет, а говорит — вложить. Она у вас?» Дети уже нашли, где пахнет.
          en: A woman with two children has followed the white trail. “My husband took the last flour in the house. He means to gamble it. He calls it investing. Have you got it?” The children have already found where the smell is.
        possibilities:
          - text:
              ru: Отдать ей мешок и остаться без самострела
              en: Give her the sack, and lose the crossbow
            needs: { flags: [ sack-whole ] }
            outcome:
              text:
                ru: Она взваливает его легко, как ребёнка. «Придёт — скажите, что я заходила».
                en: She swings it up as lightly as a child. “When he comes, say I called.”
              reputation: 2
              clear: [ sack-whole ]
              set: [ sack-asked, sack-given ]
          - text:
              ru: Мешок не отдавать, а детей накормить своим
              en: Keep the sack, and feed the children from your own store
            spend: { roots: 3 }
            outcome:
              text:
                ru: Она глядит на мешок, потом на вас. «Слово, значит, держите. Хоть кто-то».
                en: She looks at the sack, and then at you. “So you keep your word. Somebody does.”
              reputation: 1
              set: [ sack-asked ]
          - text:
              ru: Пойти с ней и накопать им кореньев
              en: Go with her, and dig them some roots
            action: heavy
            outcome:
              text:
                ru: Про мешок она больше не спрашивает. Младший спрашивает.
                en: She does not ask about the sack again. The younger child does.
              reputation: 1
              set: [ sack-asked ]
          - text:
              ru: Отсыпать им так, чтобы в мешке не убыло
              en: Pour them some, so that the sack is no lighter
            fate: true
            outcome:
              text:
                ru: Вы сыплете, пока есть во что. Мешок полон, как был. Хватает и вам.
                en: You pour until there is nothing left to pour into. The sack is as full as ever, and there is some for you.
              gain: { flatbread: 4 }
              reputation: 2
              clear: [ sack-eaten ]
              set: [ sack-asked, sack-whole ]
          - text:
              ru: Сказать, что никакой муки не видели
              en: Say that you have seen no flour
            outcome:
              text:
                ru: Она смотрит на ваши белые рукава и уводит детей.
                en: She looks at your white sleeves, and takes the children away.
              reputation: -2
              set: [ sack-asked ]

  sack-husband:
    title:
      ru: Хозяин мешка
      en: The Owner of the Sack
    trigger: day
    when: { flags: [ sack-asked ], daysSince: 3, shelter: true }
    weight: 600
    scenes:
      start:
        text:
          ru: Хозяин мешка вернулся, и с ним тот, кому он проиграл. Второй молчит и разминает пальцы. «Ну вот, — говорит хозяин, — я же говорил, у надёжных людей лежит. Лежит ведь?»
          en: The owner of the sack is back, with the man he lost it to. That one says nothing, and flexes his fingers. “There you are,” says the owner, “I told you it was in safe hands. It is, isn’t it?”
        possibilities:
          - text:
              ru: Выдать мешок и получить самострел
              en: Produce the sack, and take the crossbow
            needs: { flags: [ sack-whole ], notFlags: [ sack-paid ] }
            outcome:
              text:
                ru: Всё по уговору. Муку уносят в сторону, противоположную его дому.
                en: All as agreed. The flour is carried off in the opposite direction from his house.
              gain: { crossbow: 1 }
              reputation: -1
          - text:
              ru: Выдать мешок, за который уплачено
              en: Produce the sack, as you were paid to
            needs: { flags: [ sack-whole, sack-paid ] }
            outcome:
              text:
                ru: Молчаливый взвешивает его на руке и отсыпает вам за хранение.
                en: The silent man hefts it, and pours you some for storage.
              gain: { flatbread: 1 }
          - text:
              ru: Сказать, что заходила жена
              en: Say that his wife called
            needs: { flags: [ sack-given ] }
            outcome:
              text:
                ru: Молчаливый, оказывается, с ней знаком. Он прощает долг и уходит быстрым шагом.
                en: The silent man has met her, it seems. He forgives the debt, and leaves at a brisk walk.
              reputation: 1
          - text:
              ru: Досыпать в мешок пыли и выдать
              en: Top the sack up with dust, and produce it
            needs: { flags: [ sack-eaten ] }
            chance: 4
            bold: true
            outcome:
              text:
                ru: Развяжут его далеко отсюда. Самострел вам вручают с благодарностью.
                en: It will be opened a long way from here. You are given the crossbow, with thanks.
              gain: { crossbow: 1 }
              reputation: -1
            failure:
              text:
                ru: Молчаливый пробует на язык.
                en: The silent man tastes it.
              states: { wounds: 2 }
              reputation: -1
          - text:
              ru: Выставить молчаливого силой
              en: Throw the silent man out
            bold: true
            outcome:
              text:
                ru: Он наконец-то размял пальцы.
                en: His fingers are ready at last.
              battle: [ raider ]
              victory:
                text:
                  ru: Хозяин мешка клянётся больше не играть и предлагает на это поспорить.
                  en: The owner swears never to gamble again, and offers to bet on it.
                reputation: 2
          - text:
              ru: Сесть с молчаливым и отыграть всё
              en: Sit down with the silent man, and win it all back
            fate: true
            action: simple
            outcome:
              text:
                ru: К вечеру он должен вам муку, соль и сапоги. Муку вы отсылаете детям.
                en: By evening he owes you flour, salt and his boots. You send the flour to the children.
              gain: { salt: 5, cleaver: 1 }
              reputation: 2
          - text:
              ru: Пусть берут долг из ваших припасов
              en: Let them take the debt out of your stores
            outcome:
              text:
                ru: Молчаливый берёт ровно по весу. Хозяин мешка держит ему безмен.
                en: The silent man takes the exact weight. The owner holds the scales for him.
              lose: { flatbread: 5, roots: 3, dried-meat: 2 }

  magpie-key:
    title:
      ru: Ключ
      en: The Key
    trigger: day
    rumour: ruins
    when: { fromDay: 5 }
    weight: 14
    scenes:
      start:
        text:
          ru: "Сорока роняет вам в котёл ключ с биркой: «Склад № 4. Инструмент. Вход со двора, свет не работает». Руины, откуда она прилетела, видны с бугра. За сорокой бежит старатель: он гонится за ней третий день и готов заплатить."
          en: A magpie drops a key in your pot. The tag says STORE 4, TOOLS. ENTER BY YARD. LIGHT NOT WORKING. You can see from the rise the ruins that it flew from. Behind the magpie runs a scavenger, who has been after it for three days and is ready to pay.
        possibilities:
          - text:
              ru: Продать ключ старателю
              en: Sell the scavenger the key
            outcome:
              text:
                ru: Он платит не торгуясь, и вы сразу понимаете, что продешевили.
                en: He pays without haggling, and you know at once that you asked too little.
              gain: { salt: 2 }
          - text:
              ru: "Войти в долю: накормить его и идти к руинам следом"
              en: "Go halves: feed him, and follow him to the ruins"
            spend: { roots: 2 }
            outcome:
              text:
                ru: Ключ остаётся у вас, а он уходит вперёд разбирать завал. «Жду в руинах. Свет мой».
                en: You keep the key, and he goes ahead to clear the rubble. “See you at the ruins. I’ll bring the light.”
              set: [ store-key, store-partner ]
          - text:
              ru: Спросить у сороки, что ещё у неё есть
              en: Ask the magpie what else it has
            fate: true
            outcome:
              text:
                ru: В гнезде компас, стёкла и моток проволоки. Ключ тоже остаётся вам.
                en: The nest holds a compass, some glass and a coil of wire. You keep the key as well.
              gain: { compass: 1, glass: 2, wire: 1 }
              set: [ store-key ]
          - text:
              ru: Спрятать ключ, чтобы сходить туда без него
              en: Hide the key, and mean to go there without him
            outcome:
              text:
                ru: Он смотрит на котёл, на вас и уходит, жалуясь каждому встречному. В руины стоит взять факел.
                en: He looks at the pot, then at you, and goes off complaining to all he meets. A torch would be worth taking to the ruins.
              reputation: -1
              set: [ store-key ]

  store-four:
    title:
      ru: Склад № 4
      en: Store 4
    trigger: landmark
    when: { landmark: ruins, flags: [ store-key ] }
    weight: 1000
    scenes:
      start:
        text:
          ru: "Ключ подходит. За дверью темно, пол провален, и где-то внизу пахнет машинным маслом. Свод держится на одной подпорке: зайти выйдет один раз."
          en: The key fits. It is dark inside, the floor has gone, and from somewhere below comes a smell of machine oil. The roof stands on one prop, and will allow one visit.
        possibilities:
          - text:
              ru: Спуститься со старателем и поделить
              en: Go down with the scavenger, and share
            needs: { flags: [ store-partner ] }
            outcome:
              text:
                ru: Он делит, вы выбираете. Расстаётесь вы друзьями, что со старателями бывает редко.
                en: He divides and you choose. You part friends, which is rare with scavengers.
              gain: { spade: 1, axe: 1, wire: 1 }
              reputation: 1
          - text:
              ru: Спуститься со светом
              en: Go down with a light
            needs: { property: light }
            action: simple
            outcome:
              text:
                ru: Всё лежит в промасленной бумаге, по описи. Вы выносите сколько можете, и свод садится у вас за спиной.
                en: It is all there in oiled paper, as per inventory. You bring out what you can, and the roof sits down behind you.
              lose: { torch: 1 }
              gain: { spade: 1, axe: 1, lamp: 1, scrap: 2, wire: 2 }
          - text:
              ru: Закинуть вниз верёвку с петлёй
              en: Fish for it with a rope
            spend: { rope: 1 }
            outcome:
              text:
                ru: Клюёт лопата, потом ящик. На третьем забросе вы подсекаете подпорку.
                en: You land a spade, and then a box. On the third cast you hook the prop.
              gain: { spade: 1, scrap: 2, wire: 2 }
          - text:
              ru: Лезть на ощупь
              en: Go down by feel
            chance: 4
            bold: true
            outcome:
              text:
                ru: Топор вы узнаёте, порезавшись, лопату — наступив.
                en: You identify the axe by cutting yourself, and the spade by treading on it.
              gain: { spade: 1, axe: 1 }
            failure:
              text:
                ru: Первой вы нащупываете подпорку.
                en: The first thing you find is the prop.
              states: { wounds: 2 }
              gain: { scrap: 1 }
          - text:
              ru: Щёлкнуть выключателем
              en: Try the switch
            fate: true
            outcome:
              text:
                ru: Свет работает. Видна и вторая дверь, за которой стоит тележка.
                en: The light works. It shows a second door, with a handcart behind it.
              gain: { spade: 1, axe: 1, lamp: 1, handcart: 1, scrap: 3 }
          - text:
              ru: Снять с двери замок и уйти
              en: Take the lock off the door, and go
            outcome:
              text:
                ru: Замок тоже железо. Дверь, оказывается, держала всё остальное.
                en: A lock is iron too. The door, it turns out, was holding up the rest.
              gain: { scrap: 2 }

  wolf-larder:
    title:
      ru: Волчья кладовая
      en: The Wolves’ Larder
    trigger: day
    when: { terrain: [ plain, road, slopes ], fromDay: 8 }
    weight: 12
    scenes:
      start:
        text:
          ru: В овраге прикопан целый олень, а рядом в норе возятся волчата. Стая ушла далеко. Взять можно всё, но след приведёт к вам, и тогда ждите гостей несколько ночей подряд. Один волчонок застрял между корнями и уже не скулит.
          en: A whole deer is cached in the gully, and cubs are tumbling in a den beside it. The pack is far off. You could take it all, but the trail will lead to you, and then you may expect company several nights running. One cub is wedged between two roots, and has stopped whining.
        possibilities:
          - text:
              ru: Унести оленя и готовиться к осаде
              en: Carry off the deer, and prepare for a siege
            bold: true
            outcome:
              text:
                ru: Волочёте вы его в три приёма. Борозда выходит такая, что найдёт и слепой.
                en: It takes three trips. A blind wolf could follow the furrow.
              gain: { meat: 4, hide: 2 }
              set: [ robbed-wolves ]
          - text:
              ru: Отрезать немного и замести след полынью
              en: Cut off a little, and sweep your trail with wormwood
            spend: { herbs: 2 }
            outcome:
              text:
                ru: Недостачу спишут на ворон.
                en: The shortage will be put down to crows.
              gain: { meat: 2 }
          - text:
              ru: Выпутать волчонка и ничего не брать
              en: Free the cub, and take nothing
            action: simple
            outcome:
              text:
                ru: Он кусает вас за палец и ковыляет к своим. С бугра, оказывается, всё это время смотрела волчица.
                en: It bites your finger, and totters off to the others. The she-wolf, you now see, has been watching from the rise.
              set: [ freed-cub ]
          - text:
              ru: Выпутать волчонка и взять за это долю
              en: Free the cub, and take a fee
            fate: true
            outcome:
              text:
                ru: Волчица смотрит, как вы режете, и не возражает, пока вы не тянетесь к печёнке.
                en: The she-wolf watches you carve, and has no objection until you reach for the liver.
              gain: { meat: 4, hide: 2 }
              set: [ freed-cub ]
          - text:
              ru: Уйти, ни к чему не прикасаясь
              en: Go away, touching nothing
            outcome:
              text:
                ru: Ночью вам снится оленина.
                en: You dream of venison.

  wolves-know:
    title:
      ru: По борозде
      en: Along the Furrow
    trigger: milestone
    announces: wolf-moon
    when: { flags: [ robbed-wolves ], daysSince: 2 }
    scenes:
      start:
        text:
          ru: "На рассвете у стоянки сидит волчица. Перед ней лежит оленье копыто: она принесла его, чтобы вы поняли, о чём речь. Остальные подойдут через несколько ночей."
          en: At dawn a she-wolf is sitting by your camp. Before her lies a deer’s hoof, which she has brought so that you will know what this is about. The others will be along in a few nights.
        possibilities:
          - text:
              ru: Навертеть факелов
              en: Make torches
            spend: { wood: 1, fibre: 1 }
            action: simple
            outcome:
              text:
                ru: На оленьем жиру они выходят отличные. Волчица узнаёт запах.
                en: They take deer fat beautifully. She knows the smell.
              gain: { torch: 3 }
          - text:
              ru: Тесать колья для частокола
              en: Cut stakes for a palisade
            action: heavy
            outcome:
              text:
                ru: Она обходит заготовленное и прикидывает высоту.
                en: She walks round the pile, estimating the height.
              gain: { wood: 4 }
          - text:
              ru: Предупредить хутора, что волков привели вы
              en: Warn the farms that you have brought the wolves
            action: simple
            outcome:
              text:
                ru: Вас ругают, но дают факел. Скотину успевают загнать.
                en: They call you names, and give you a torch. The stock is got in in time.
              gain: { torch: 1 }
              reputation: 1
          - text:
              ru: Глядеть ей в глаза, пока не попятится
              en: Stare her down
            fate: true
            outcome:
              text:
                ru: Она пятится в терновник и оставляет там полшубы. За терновником — брошенная смолокурня.
                en: She backs into the thorns, and leaves half her coat there. Behind the thorns is an abandoned tar pit.
              gain: { furs: 1, torch: 3 }
          - text:
              ru: Никому не говорить
              en: Tell nobody
            outcome:
              text:
                ru: На хуторах тоже умеют читать борозды.
                en: They can read a furrow at the farms too.
              reputation: -1

  wolf-gift:
    title:
      ru: Долг
      en: What She Owed
    trigger: day
    when: { flags: [ freed-cub ], daysSince: 4 }
    weight: 300
    scenes:
      start:
        text:
          ru: "Волчица пригнала к вашей стоянке загнанного оленя и легла поодаль. Следом идёт охотник с хутора: за её шкуру назначена соль, и он спрашивает, не видали ли. Ей из-за куста всё слышно."
          en: The she-wolf has run a deer to a standstill by your camp, and lain down a little way off. Behind her comes a hunter from the farms. There is salt on her hide, and he asks if you have seen her. She can hear it all from her bush.
        possibilities:
          - text:
              ru: Показать на куст
              en: Point to the bush
            outcome:
              text:
                ru: "Она не убегает: не верит. Вам достаются олень, доля соли, благодарность хуторов и бессонная ночь."
                en: She does not run, because she does not believe it. You get the deer, a share of the salt, the thanks of the farms and a sleepless night.
              gain: { meat: 3, salt: 2 }
              states: { fatigue: 2 }
              reputation: 1
              clear: [ freed-cub ]
          - text:
              ru: Отдать оленя охотнику, чтобы ушёл довольный
              en: Give the hunter the deer, so that he leaves content
            outcome:
              text:
                ru: Он оставляет вам шкуру и силок. Волчица смотрит на вас как на безнадёжных.
                en: He leaves you the hide and a snare. The she-wolf looks at you as at a hopeless case.
              gain: { hide: 1, snare: 1 }
              reputation: 1
          - text:
              ru: Устроить им переговоры
              en: Bring the two of them to terms
            fate: true
            action: simple
            outcome:
              text:
                ru: Она не трогает овец, он не ходит в овраг. Оленя оставляют посреднику.
                en: She leaves the sheep alone, and he keeps out of the gully. The deer goes to the mediator.
              gain: { meat: 5, hide: 2 }
              reputation: 2
          - text:
              ru: Соврать и оставить оленя себе
              en: Lie, and keep the deer
            outcome:
              text:
                ru: Он видит на олене следы зубов и делает выводы. На хуторах говорят, что вы знаетесь с волками.
                en: He sees the tooth marks, and draws his conclusions. The farms say that you keep company with wolves.
              gain: { meat: 3, hide: 1 }
              reputation: -2

  census:
    title:
      ru: Перепись
      en: The Census
    trigger: day
    when: { fromDay: 7 }
    weight: 12
    scenes:
      start:
        text:
          ru: "Писарь с тачкой переписывает население. Кто запишется, получает подъёмные: лопату, семена и хлеб. «А десятина?» — «Ну, это потом, с записанных. Недели не пройдёт». Записать, намекает он, можно и кого-нибудь другого, за полцены."
          en: "A clerk with a barrow is taking a census. Whoever signs gets a settler’s grant: a spade, seed and bread. “And the tithe?” “Oh, that comes later, for those in the book. A week or so.” For half the grant, he hints, you could put down somebody else."
        possibilities:
          - text:
              ru: Записаться, а десятину встретить как-нибудь
              en: Sign, and face the tithe when it comes
            outcome:
              text:
                ru: Вы теперь двор номер девять. Лопата казённая, с клеймом.
                en: You are now Household Nine. The spade has a government stamp.
              gain: { spade: 1, seeds: 2, flatbread: 2 }
              set: [ in-the-book ]
          - text:
              ru: Записать соседей
              en: Put down the neighbours
            outcome:
              text:
                ru: Он пишет с ваших слов и указывает, с чьих.
                en: He writes it down, and notes who said so.
              gain: { seeds: 2, flatbread: 2 }
              reputation: -2
              set: [ named-neighbours ]
          - text:
              ru: Обежать хутора, чтобы успели попрятаться
              en: Run round the farms, so that they can hide
            action: simple
            outcome:
              text:
                ru: По итогам переписи в округе живёт одна глухая коза.
                en: The census finds the district to be inhabited by one deaf goat.
              reputation: 2
          - text:
              ru: Записаться в покойники
              en: Have yourself entered as deceased
            fate: true
            outcome:
              text:
                ru: Подъёмные выдают, похоронные тоже. Десятины с покойных не берут.
                en: You get the grant, and funeral expenses too. The dead pay no tithe.
              gain: { spade: 1, seeds: 3, flatbread: 3, salt: 2 }
          - text:
              ru: Сказать, что вы тут проездом
              en: Say that you are only passing through
            outcome:
              text:
                ru: Он оглядывает ваше хозяйство и берёт вязанку за проезд.
                en: He looks over your household, and takes a bundle of wood as a transit fee.
              lose: { wood: 1 }

  household-nine:
    title:
      ru: Двор номер девять
      en: Household Nine
    trigger: milestone
    announces: tithe
    when: { flags: [ in-the-book ], daysSince: 2 }
    scenes:
      start:
        text:
          ru: Писарь вернулся, без тачки и виноватый. «Двор номер девять? Едут к вам. Пять порций или две шкуры. Я бы рад помочь, но у меня обувь казённая, а ходить много».
          en: The clerk is back, without the barrow and looking guilty. “Household Nine? They’re on their way. Five portions or two hides. I’d like to help, but it’s a lot of walking, in government shoes.”
        possibilities:
          - text:
              ru: Подвязать ему подмётки и спросить совета
              en: Tie up his soles, and ask his advice
            spend: { fibre: 3 }
            outcome:
              text:
                ru: «Копья они боятся. Стойте на Страже, и всё». Наконечник у него случайно с собой.
                en: “They’re afraid of spears. Just stand Guard with one.” He happens to have a spearhead on him.
              gain: { bone: 1, wood: 1 }
          - text:
              ru: Сдать лопату назад в обмен на шкуры
              en: Trade the spade back for hides
            spend: { spade: 1 }
            outcome:
              text:
                ru: Шкуры из прошлой десятины. Они ходят так по кругу четвёртый год.
                en: The hides are from the last tithe. They have been going round like this for four years.
              gain: { hide: 2 }
          - text:
              ru: Разнести за него повестки
              en: Deliver his notices for him
            action: simple
            outcome:
              text:
                ru: Рассыльным положен паёк. На хуторах вам не рады.
                en: Messengers draw rations. The farms are not pleased to see you.
              gain: { flatbread: 3 }
              reputation: -1
          - text:
              ru: Перевернуть девятку
              en: Turn the nine upside down
            fate: true
            outcome:
              text:
                ru: Шестому двору причитается возврат за три года. Приедут всё равно, но будет чем встретить.
                en: Household Six is owed three years’ refund. They will still come, but you will have something to give them.
              gain: { hide: 2, salt: 3, flatbread: 2 }
          - text:
              ru: Расписаться и ждать
              en: Sign, and wait
            outcome:
              text:
                ru: Он дует на подпись и старается не смотреть на ваши припасы.
                en: He blows on the signature, and tries not to look at your stores.

  named-ones:
    title:
      ru: С ваших слов
      en: On Your Word
    trigger: day
    when: { flags: [ named-neighbours ], daysSince: 4 }
    weight: 400
    scenes:
      start:
        text:
          ru: У соседей побывали сборщики. Теперь сосед стоит у вас с пустым мешком и выпиской из книги. Читать он не умеет, но ему прочли. «Я не драться, — говорит он. — Я подожду, пока ты что-нибудь скажешь».
          en: The collectors have been to the neighbours. Now the neighbour is standing in your camp with an empty sack and an extract from the book. He cannot read, but it has been read to him. “I’ve not come to fight,” he says. “I’ll just wait till you say something.”
        possibilities:
          - text:
              ru: Наполнить ему мешок
              en: Fill his sack
            spend: { roots: 3 }
            outcome:
              text:
                ru: Выписку он оставляет вам, на растопку.
                en: He leaves you the extract, for kindling.
              reputation: 2
          - text:
              ru: Переписать двор на себя, вместе с десятиной
              en: Have the entry put in your own name, tithe and all
            action: simple
            outcome:
              text:
                ru: Писарь скоблит строку ножичком. Вы теперь двор номер девять, без подъёмных.
                en: The clerk scrapes at the line with a penknife. You are now Household Nine, with no grant.
              reputation: 3
              set: [ in-the-book ]
          - text:
              ru: Выкрасть книгу
              en: Steal the book
            fate: true
            action: simple
            outcome:
              text:
                ru: Её жгут всей округой и пекут на ней лепёшки.
                en: The whole district burns it, and bakes bread on the embers.
              gain: { flatbread: 4 }
              reputation: 4
          - text:
              ru: Молчать, пока не уйдёт
              en: Say nothing until he goes
            outcome:
              text:
                ru: Он уходит в сумерках. Стоять молча, оказывается, очень утомительно.
                en: He goes at dusk. Saying nothing turns out to be very tiring.
              states: { fatigue: 1 }
              reputation: -1

  guidebook:
    title:
      ru: Путеводитель
      en: The Guidebook
    trigger: day
    when: { shelter: true, fromDay: 10 }
    weight: 18
    scenes:
      start:
        text:
          ru: Дама в пыльной шляпе составляет путеводитель по Пустошам. «Показывайте, что у вас есть. За кров и за воду я ставлю звезду, и к вам пойдут постояльцы. За запасы плачу солью, но книгу, учтите, читают всякие».
          en: A lady in a dusty hat is compiling a guide to the Wastes. “Show me what you have. A roof or a water supply gets a star, and you’ll have lodgers. For a look at your stores I pay in salt, but bear in mind that all sorts read the book.”
        possibilities:
          - text:
              ru: Показать хижину
              en: Show her the hut
            needs: { structures: [ hut ] }
            outcome:
              text:
                ru: «Четыре стены, все на месте». Звезду она рисует прямо на двери.
                en: “Four walls, all present.” She draws the star on the door itself.
              reputation: 1
              set: [ listed-inn ]
          - text:
              ru: Показать водосбор
              en: Show her the rain catcher
            needs: { structures: [ rain-catcher ] }
            outcome:
              text:
                ru: «Вода с нотой шкуры». Звезда выходит маленькая, но настоящая.
                en: “Water with a note of hide.” It is a small star, but a star.
              reputation: 1
              set: [ listed-inn ]
          - text:
              ru: Похвастать поленницей
              en: Show off your woodpile
            needs: { items: { wood: 6 } }
            outcome:
              text:
                ru: Она обмеряет её зонтиком и записывает, с какой стороны удобнее подойти.
                en: She measures it with her parasol, and notes the most convenient approach.
              gain: { salt: 3 }
              set: [ listed-rich ]
          - text:
              ru: Похвастать сушёным мясом
              en: Show off your dried meat
            needs: { items: { dried-meat: 5 } }
            outcome:
              text:
                ru: «Богатейшее собрание. Не охраняется».
                en: “An outstanding collection. Unguarded.”
              gain: { salt: 3 }
              set: [ listed-rich ]
          - text:
              ru: Наскоро прибраться и выпросить звезду
              en: Tidy up in a hurry, and beg for a star
            action: heavy
            outcome:
              text:
                ru: «Под открытым небом, но подметено».
                en: “Open-air, but swept.”
              set: [ listed-inn ]
          - text:
              ru: Исправить ошибки в её книге
              en: Correct the mistakes in her book
            fate: true
            action: simple
            outcome:
              text:
                ru: Два колодца из трёх у неё пересохли. Соавтору полагаются все карты, компас и звезда.
                en: Two of her three wells are dry. A co-author gets all the maps, a compass and a star.
              reveal: 5
              gain: { compass: 1 }
              reputation: 1
              set: [ listed-inn ]
          - text:
              ru: Попросить вас не упоминать
              en: Ask to be left out
            outcome:
              text:
                ru: "Она пишет: «Смотреть нечего, хозяева нелюбезны»."
                en: She writes, “Nothing to see. Disobliging.”
              reputation: -1

  lodgers:
    title:
      ru: Постояльцы
      en: Lodgers
    trigger: day
    when: { flags: [ listed-inn ], daysSince: 3, shelter: true }
    weight: 300
    repeats: true
    scenes:
      start:
        text:
          ru: По путеводителю пришли двое, а место одно. Купец платит солью и требует ужина и огня. У женщины с больным ребёнком нет ничего, она просто держит книгу открытой на вашей странице.
          en: The guidebook has brought two parties, and there is room for one. A merchant will pay in salt, and wants supper and a fire. A woman with a sick child has nothing, and just holds the book open at your page.
        possibilities:
          - text:
              ru: Принять купца
              en: Take the merchant
            spend: { roots: 1, wood: 1 }
            outcome:
              text:
                ru: Он доволен всем, кроме кашля из-за ограды.
                en: He is pleased with everything but the coughing outside.
              gain: { salt: 3 }
              reputation: -1
          - text:
              ru: Принять женщину, хоть это и заразно
              en: Take the woman, catching or not
            bold: true
            outcome:
              text:
                ru: К утру ребёнок просит есть. Она приписывает на вашей странице вторую звезду.
                en: By morning the child wants food. She adds a second star to your page.
              diseaseRisk: 2
              reputation: 2
          - text:
              ru: Дать ребёнку лекарство, а купцу постель
              en: Give the child medicine, and the merchant the bed
            spend: { medicine: 1 }
            outcome:
              text:
                ru: Купец, поглядев, платит и за лекарство.
                en: The merchant, having watched, pays for the medicine too.
              gain: { salt: 3 }
              reputation: 1
          - text:
              ru: Пустить обоих и ночевать под кустом
              en: Give them the place between them, and sleep under a bush
            outcome:
              text:
                ru: "Купец платит половину: ему пришлось качать ребёнка."
                en: The merchant pays half, having had to rock the child.
              gain: { salt: 1 }
              states: { fatigue: 1, cold: 1 }
              reputation: 1
          - text:
              ru: Заметить, что ребёнок вылитый купец
              en: Observe that the child is the image of the merchant
            fate: true
            outcome:
              text:
                ru: Наступает тишина. Уезжают они втроём, а вам платят за постой и за молчание.
                en: There is a silence. They leave as three, and you are paid for the room and for your discretion.
              gain: { salt: 5, furs: 1 }
          - text:
              ru: Стереть звезду и не пускать никого
              en: Rub out the star, and take nobody
            outcome:
              text:
                ru: Они уходят вместе, ругая путеводитель.
                en: They leave together, abusing the guidebook.
              reputation: -1
              clear: [ listed-inn ]

  readers:
    title:
      ru: Читатели
      en: Readers
    trigger: day
    when: { flags: [ listed-rich ], daysSince: 3, shelter: true }
    weight: 400
    grim: true
    scenes:
      start:
        text:
          ru: Пришли двое с тачкой. Один водит пальцем по путеводителю, другой сверяет с натурой. «Всё как написано, — говорит он с уважением. — Грузить сами будете или нам?»
          en: Two men have come with a barrow. One runs a finger along the guidebook, and the other checks it against the view. “Just as it says,” he remarks with respect. “Will you load, or shall we?”
        possibilities:
          - text:
              ru: Закрыть перед ними ворота
              en: Shut the gate on them
            needs: { structures: [ palisade ] }
            outcome:
              text:
                ru: «Про частокол тут нет». Они уходят писать опровержение.
                en: “It doesn’t mention a palisade.” They go off to write to the author.
              reputation: 1
          - text:
              ru: Отвязать Борьку
              en: Untie Barnaby
            needs: { flags: [ ram-kept ], items: { pet-ram: 1 } }
            outcome:
              text:
                ru: Про барана в книге не было. Тачку они бросают.
                en: The book did not mention the ram. They abandon the barrow.
              gain: { handcart: 1 }
          - text:
              ru: Сказать Рыжему, что это чужие
              en: Tell the red dog that they are strangers
            needs: { flags: [ dog-friend ], items: { red-dog: 1 } }
            outcome:
              text:
                ru: Он и сам заметил. В зубах он приносит страницу про вас.
                en: It had noticed. It comes back with your page in its teeth.
          - text:
              ru: Откупиться солью
              en: Buy them off with salt
            spend: { salt: 2 }
            outcome:
              text:
                ru: Они расписываются на полях, что тут уже были.
                en: They note in the margin that this one has been done.
          - text:
              ru: Драться за своё
              en: Fight for what is yours
            bold: true
            outcome:
              text:
                ru: Тот, что с книгой, закладывает страницу.
                en: The one with the book marks his place.
              battle: [ footpad, footpad ]
              victory:
                text:
                  ru: "Тачка остаётся вам. В следующем издании будет сказано: «Охраняется»."
                  en: You are left the barrow. The next edition will say, “Guarded.”
                gain: { handcart: 1 }
                reputation: 1
          - text:
              ru: Показать им страницу, где богаче
              en: Show them a richer page
            outcome:
              text:
                ru: Они благодарят и сворачивают к мельнице.
                en: They thank you, and turn off towards the mill.
              reputation: -3
              clear: [ saved-flour ]
          - text:
              ru: Объяснить, что это опечатка
              en: Explain that it is a misprint
            fate: true
            outcome:
              text:
                ru: Выходит так жалостно, что они оставляют вам тачку и свой обед.
                en: You make it so pitiful that they leave you the barrow and their lunch.
              gain: { handcart: 1, flatbread: 3 }
          - text:
              ru: Пусть грузят сами
              en: Let them do the loading
            outcome:
              text:
                ru: Берут они строго по книге.
                en: They take only what is in the book.
              lose: { wood: 4, dried-meat: 3 }

epilogues:
  nameless:
    text:
      ru: Как вас звали, не помнит никто. Говорят, на одном торгу это можно купить, недорого, вместе с банкой.
      en: Nobody remembers what you were called. They say that it can be had at one of the markets, quite cheaply, jar included.
    when: { flags: [ sold-name ] }

  wolf-friend:
    text:
      ru: В том овраге волки до сих пор не трогают людей. Люди объясняют это по-разному, и все неправильно.
      en: The wolves of that gully still leave people alone. People have several explanations, all wrong.
    when: { flags: [ freed-cub ] }
