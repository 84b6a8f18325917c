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
          ru: Обозный старшина Гордей поит лошадь. «Через пять дней пойду обратно. За две верёвки дам топор или камня. За три бинта и факел — меха или дров. Только подряд я даю не даром, а кто меня подвёл, о том знает вся дорога».
          en: Gordey, a wagon boss, is watering his horse. “I’m back this way in five days. For two ropes, an axe or some stone. For three bandages and a torch, furs or wood. But I don’t give out orders for nothing. And let me down, and the whole road hears of it.”
        possibilities:
          - text:
              ru: Дать ему дров и подрядиться на две верёвки
              en: Give him wood, and undertake two ropes
            spend: { wood: 2 }
            outcome:
              text:
                ru: «Две верёвки, пять дней». На верёвку идёт три мотка волокна.
                en: “Two ropes, five days.” A rope takes three hanks of fibre.
              set: [ convoy-due, owe-ropes ]
              promise:
                ru: "через пять дней: топор или четыре камня за две верёвки"
                en: "in five days: an axe or four stones for two ropes"
          - text:
              ru: Накормить возчиков и подрядиться на три бинта и факел
              en: Feed his drivers, and undertake three bandages and a torch
            needs: { food: 3 }
            outcome:
              text:
                ru: «Три бинта, факел, пять дней». Зачем ему столько бинтов, он не объясняет.
                en: “Three bandages, one torch, five days.” He does not say what he expects to need them for.
              food: 6
              set: [ convoy-due, owe-bandages ]
              promise:
                ru: "через пять дней: меха или пять вязанок за три бинта и факел"
                en: "in five days: furs or five bundles of wood for three bandages and a torch"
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
              promise:
                ru: через пять дней Гордей спросит две верёвки
                en: in five days Gordey will want two ropes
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
              set: [ convoy-trusts ]
              promise:
                ru: Гордей вернётся с новым делом
                en: Gordey will be back with more work
          - text:
              ru: Отдать верёвки за камень
              en: Hand over the ropes, for the stone
            needs: { flags: [ owe-ropes ] }
            spend: { rope: 2 }
            outcome:
              text:
                ru: Камень сгружают с задней телеги, и ей сразу легчает.
                en: The stone comes off the last wagon, which looks better at once.
              gain: { stone: 4 }
              set: [ convoy-trusts ]
              promise:
                ru: Гордей вернётся с новым делом
                en: Gordey will be back with more work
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
              set: [ convoy-trusts ]
              promise:
                ru: Гордей вернётся с новым делом
                en: Gordey will be back with more work
          - text:
              ru: Отдать бинты и факел за дрова
              en: Hand over the bandages and the torch, for the wood
            needs: { flags: [ owe-bandages ] }
            spend: { bandage: 3, torch: 1 }
            outcome:
              text:
                ru: Ещё вчера эти дрова были средней телегой.
                en: Yesterday this wood was the middle wagon.
              gain: { wood: 5 }
              set: [ convoy-trusts ]
              promise:
                ru: Гордей вернётся с новым делом
                en: Gordey will be back with more work
          - text:
              ru: Отдать верёвки, за которые уплачено
              en: Hand over the ropes that he has paid for
            needs: { flags: [ owe-advance ] }
            spend: { rope: 2 }
            outcome:
              text:
                ru: Он пять дней ругал себя и теперь не знает, куда деть заготовленные слова.
                en: He has been cursing himself for five days, and now has no use for his speech.
              reputation: 1
              set: [ convoy-trusts ]
              promise:
                ru: Гордей вернётся с новым делом
                en: Gordey will be back with more work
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
                ru: Про заказ он больше не вспоминает и платит, как за выполненный.
                en: He does not mention the order again, and pays as if it had been filled.
              gain: { stone: 2, wood: 3 }
              set: [ convoy-trusts ]
              promise:
                ru: Гордей вернётся с новым делом
                en: Gordey will be back with more work
          - text:
              ru: Развести руками
              en: Spread your hands
            outcome:
              text:
                ru: Он ничего не говорит. Он скажет в других местах.
                en: He says nothing. He is saving it for other places.
              reputation: -3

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
          ru: "Гордей чертит кнутовищем дорогу на торг. «Своим показываю. И вот что: у брода опять сидят. Проводишь до брода — дам тесак. А разобьют нас — ужинать придут к тебе»."
          en: "Gordey draws the way to the market with his whip handle. “I only show friends. Now then: they’re lying up at the ford again. See us over, and there’s a cleaver in it. And if they finish us, it’s you they’ll come to for supper.”"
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
                ru: Тесака за это не полагается. Вам оставляют камень, который не взял последнего подъёма.
                en: There is no cleaver for that. You are left a stone that did not make the last hill.
              gain: { stone: 1 }
          - text:
              ru: Сходить к броду и договориться
              en: Walk down to the ford and have a word
            fate: true
            action: simple
            outcome:
              text:
                ru: Засада нанимается в охрану. Гордей платит вам за обе стороны.
                en: The ambush signs on as the escort. Gordey pays you for both parties.
              gain: { cleaver: 1, stone: 2 }
              reputation: 2
          - text:
              ru: Пожелать доброго пути и ждать гостей
              en: Wish him a good journey, and expect company
            outcome:
              text:
                ru: Вечером от брода доносится шум. Потом приходят ужинать.
                en: That evening there is a noise from the ford. Then they come to supper.
              food: 6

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
          ru: "К стоянке подходит человек с пустыми банками. «Старьё берём. Песенку, скажем, какую вам мать пела. Вам она зачем? А я дам четыре вязанки дров или круг колбасы. Забудете и её, и голос, ночку не поспите, только и всего. Могу и сам продать, за харчи: есть чужое рукоделие. Я к хорошим клиентам захожу ещё»."
          en: A man comes up with a sack of empty jars. “Any old things. That song your mother sang, say. What use is it? I’ll give four bundles of wood, or a ring of sausage. You’d forget the song and the voice, and lose a night’s sleep, that’s all. I sell too, for food. I have somebody’s needlework here. I call again on good customers.”
        possibilities:
          - text:
              ru: Продать песенку за дрова
              en: Sell the song for wood
            outcome:
              text:
                ru: Вы напеваете в банку, он завинчивает крышку. Ночью чего-то не хватает, чтобы уснуть.
                en: You hum into a jar, and he screws down the lid. That night you lack something to fall asleep to.
              gain: { wood: 4 }
              set: [ sold-song ]
              states: { fatigue: 2 }
              promise:
                ru: он придёт ещё, за чем-нибудь подороже
                en: he will call again, for something dearer
          - text:
              ru: Продать песенку за колбасу
              en: Sell the song for the sausage
            outcome:
              text:
                ru: Колбаса хорошая. Жуя, вы хотите что-то замурлыкать и до утра вспоминаете что.
                en: It is good sausage. As you chew you start to hum something, and lie until morning wondering what.
              gain: { dried-meat: 6 }
              set: [ sold-song ]
              states: { fatigue: 2 }
              promise:
                ru: он придёт ещё, за чем-нибудь подороже
                en: he will call again, for something dearer
          - text:
              ru: Купить чужое рукоделие
              en: Buy somebody’s needlework
            needs: { food: 8 }
            outcome:
              text:
                ru: В банке сорок зим чьих-то вечеров. К утру ваши руки сами достёгивают плащ.
                en: The jar holds forty winters of somebody’s evenings. By morning your hands have quilted a cloak by themselves.
              recipe: quilt
              gain: { quilt: 1 }
              food: 8
          - text:
              ru: Сбыть ему свой худший день
              en: Palm off your worst day on him
            fate: true
            outcome:
              text:
                ru: Он платит, нюхает банку и понимает, что его надули. У вас проходит даже то, что болело.
                en: He pays, sniffs the jar, and sees that he has been had. Even the things that ached have stopped.
              gain: { wood: 4 }
              states: { fatigue: -3, wounds: -2 }
          - text:
              ru: Оставить песенку себе
              en: Keep the song
            outcome:
              text:
                ru: Вы проверяете, вся ли она на месте, и засыпаете на четвёртом куплете.
                en: You check that it is all there, and are asleep by the fourth verse.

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
          ru: «Песенку очень хвалили, — говорит старьёвщик. — Теперь бы дом, где вы росли. Целиком, с запахом. Даю меха и топор. Похвораете, врать не стану. А не спится без песенки — могу вернуть, но уже дороже».
          en: “The song was much admired,” says the rag-and-bone man. “Now I could use the house you grew up in. Complete, with the smell. Furs and an axe. You’ll be poorly, I don’t deny. Or if you can’t sleep without the song, you can have it back, but it’s gone up.”
        possibilities:
          - text:
              ru: Продать дом
              en: Sell the house
            outcome:
              text:
                ru: Банка нужна большая. К ночи вас знобит, и вы не можете понять, на каком боку привыкли спать.
                en: It takes a large jar. By night you are shivering, and cannot think which side you sleep on.
              gain: { furs: 1, axe: 1 }
              states: { fatigue: 1, disease: 1 }
              set: [ sold-home ]
              promise:
                ru: он придёт в третий раз, за именем
                en: he will call a third time, for your name
          - text:
              ru: Выкупить песенку
              en: Buy back the song
            needs: { food: 6 }
            outcome:
              text:
                ru: "Кто-то её уже поносил: в третьем куплете чужие слова. Но голос тот."
                en: Somebody has been wearing it, and the third verse has the wrong words. But it is the right voice.
              food: 6
              states: { fatigue: -1 }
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
              ru: Остановиться на песенке и не спать дальше
              en: Stop at the song, and go on lying awake
            outcome:
              text:
                ru: «Как угодно». Уходя, он насвистывает что-то очень славное. Вы такого не слышали.
                en: “As you please.” He goes off whistling something lovely. You have never heard it before.
              states: { fatigue: 2 }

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
              promise:
                ru: вашего имени не вспомнит никто
                en: nobody will remember your name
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
              promise:
                ru: за целый мешок дадут самострел, но сперва придёт женщина
                en: a crossbow for the whole sack, but a woman will ask first
          - text:
              ru: Взять и укрывать своим одеялом
              en: Take it, and give it your own blanket
            outcome:
              text:
                ru: Мешку тепло.
                en: The sack is nice and warm.
              states: { cold: 1, fatigue: 2 }
              set: [ sack-taken, sack-whole ]
              promise:
                ru: за целый мешок дадут самострел, но сперва придёт женщина
                en: a crossbow for the whole sack, but a woman will ask first
          - text:
              ru: Взять, а как уйдёт — испечь лепёшек
              en: Take it, and start baking once he has gone
            outcome:
              text:
                ru: Вы только отсыпаете сверху. Потом выравниваете. Потом ещё раз выравниваете.
                en: You only take a little off the top. Then you level it. Then you level it again.
              gain: { flatbread: 7 }
              set: [ sack-taken, sack-eaten ]
              reputation: -2
              promise:
                ru: за мешком придут с кулаками
                en: they will come for the sack, and bring their fists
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
              promise:
                ru: "за мешком придут: сперва женщина, потом хозяин"
                en: they will come for the sack, first a woman and then its owner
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
              promise:
                ru: самострела не будет
                en: there will be no crossbow
              clear: [ sack-whole ]
              set: [ sack-asked, sack-given ]
          - text:
              ru: Мешок не отдавать, а детей накормить своим
              en: Keep the sack, and feed the children from your own store
            needs: { food: 3 }
            outcome:
              text:
                ru: Она глядит на мешок, потом на вас. «Слово, значит, держите. Хоть кто-то».
                en: She looks at the sack, and then at you. “So you keep your word. Somebody does.”
              food: 6
              set: [ sack-asked ]
              promise:
                ru: хозяин придёт за мешком
                en: the owner will come for the sack
          - text:
              ru: Пойти с ней и накопать им кореньев
              en: Go with her, and dig them some roots
            action: heavy
            outcome:
              text:
                ru: Про мешок она больше не спрашивает. Младший спрашивает.
                en: She does not ask about the sack again. The younger child does.
              set: [ sack-asked ]
              promise:
                ru: хозяин придёт за мешком
                en: the owner will come for the sack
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
              promise:
                ru: хозяин найдёт мешок целым
                en: the owner will find the sack whole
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
              promise:
                ru: хозяин придёт за мешком
                en: the owner will come for the sack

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
              reputation: -2
          - text:
              ru: Взять самострел, но выкупить муку для его детей
              en: Take the crossbow, but buy the flour back for his children
            needs: { flags: [ sack-whole ], notFlags: [ sack-paid ], food: 6 }
            outcome:
              text:
                ru: Молчаливому всё равно, чем брать. Хозяин несёт мешок домой с видом добытчика.
                en: The silent man does not mind what he is paid in. The owner carries the sack home like a good provider.
              gain: { crossbow: 1 }
              food: 6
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
                ru: К вечеру он должен вам муку, дрова и тесак. Муку вы отсылаете детям.
                en: By evening he owes you flour, firewood and his cleaver. You send the flour to the children.
              gain: { wood: 4, cleaver: 1 }
              reputation: 2
          - text:
              ru: Пусть берут долг из ваших припасов
              en: Let them take the debt out of your stores
            outcome:
              text:
                ru: Молчаливый берёт ровно по весу. Хозяин мешка держит ему безмен.
                en: The silent man takes the exact weight. The owner holds the scales for him.
              food: 8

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
          ru: "Сорока роняет вам в котёл ключ с биркой: «Склад № 4. Инструмент. Вход со двора, свет не работает». Руины, откуда она прилетела, видны с бугра. За сорокой бежит старатель: он гонится за ней третий день и готов отдать за ключ все свои дрова."
          en: A magpie drops a key in your pot. The tag says STORE 4, TOOLS. ENTER BY YARD. LIGHT NOT WORKING. You can see from the rise the ruins that it flew from. Behind the magpie runs a scavenger, who has been after it for three days and will give all his firewood for the key.
        possibilities:
          - text:
              ru: "Войти в долю: накормить его и идти к руинам следом"
              en: "Go halves: feed him, and follow him to the ruins"
            needs: { food: 3 }
            outcome:
              text:
                ru: Ключ остаётся у вас, а он уходит вперёд разбирать завал. «Жду в руинах. Свет мой».
                en: You keep the key, and he goes ahead to clear the rubble. “See you at the ruins. I’ll bring the light.”
              food: 6
              set: [ store-key, store-partner ]
              promise:
                ru: "в руинах ждёт доля без риска: инструмент или камень"
                en: "a safe share waits in the ruins: tools or stone"
          - text:
              ru: Спрятать ключ, чтобы сходить туда без него
              en: Hide the key, and mean to go there without him
            outcome:
              text:
                ru: Он смотрит на котёл, на вас и уходит, жалуясь каждому встречному. В руины стоит взять факел.
                en: He looks at the pot, then at you, and goes off complaining to all he meets. A torch would be worth taking to the ruins.
              reputation: -1
              set: [ store-key ]
              promise:
                ru: в руинах ждёт весь склад, с топором и лопатой, но нужен свет
                en: the whole store waits in the ruins, axe and spade too, but you need a light
          - text:
              ru: Спросить у сороки, что ещё у неё есть
              en: Ask the magpie what else it has
            fate: true
            outcome:
              text:
                ru: Гнездо у неё на три вязанки, а в гнезде компас. Ключ тоже остаётся вам.
                en: Its nest is three bundles’ worth, and has a compass in it. You keep the key as well.
              gain: { compass: 1, wood: 3 }
              set: [ store-key ]
              promise:
                ru: в руинах ждёт весь склад, с топором и лопатой, но нужен свет
                en: the whole store waits in the ruins, axe and spade too, but you need a light
          - text:
              ru: Продать ключ старателю
              en: Sell the scavenger the key
            outcome:
              text:
                ru: Он платит не торгуясь, и вы сразу понимаете, что продешевили.
                en: He pays without haggling, and you know at once that you asked too little.
              gain: { wood: 3 }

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
              ru: Спуститься со старателем и взять свою долю инструментом
              en: Go down with the scavenger, and take your share in tools
            needs: { flags: [ store-partner ] }
            outcome:
              text:
                ru: Он делит, вы выбираете. Расстаётесь вы друзьями, что со старателями бывает редко.
                en: He divides and you choose. You part friends, which is rare with scavengers.
              gain: { spade: 1, axe: 1, wire: 1 }
          - text:
              ru: Уступить ему инструмент, а взять ступени и стеллаж
              en: Let him have the tools, and take the steps and the shelving
            needs: { flags: [ store-partner ] }
            outcome:
              text:
                ru: "Он помогает вам выносить и всё заглядывает в лицо: нет ли тут подвоха."
                en: He helps you carry, and keeps searching your face for the catch.
              gain: { stone: 3, wood: 2 }
          - text:
              ru: Спуститься со светом
              en: Go down with a light
            needs: { property: light }
            action: heavy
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
              gain: { spade: 1, wood: 2 }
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
          ru: В овраге прикопан целый олень, а рядом в норе возятся волчата. Стая ушла далеко. Взять можно всё, но след приведёт к вам, и тогда ждите гостей несколько ночей подряд. Один волчонок застрял между корнями и кусает всё, до чего достаёт. За логово хутора обещали дров.
          en: A whole deer is cached in the gully, and cubs are tumbling in a den beside it. The pack is far off. You could take it all, but the trail will lead to you, and then you may expect company several nights running. One cub is wedged between two roots, and bites whatever it can reach. The farms have offered wood for word of the den.
        possibilities:
          - text:
              ru: Унести оленя и готовиться к осаде
              en: Carry off the deer, and prepare for a siege
            bold: true
            outcome:
              text:
                ru: Волочёте вы его в три приёма. Борозда выходит такая, что найдёт и слепой.
                en: It takes three trips. A blind wolf could follow the furrow.
              gain: { meat: 8, hide: 2 }
              set: [ robbed-wolves ]
              promise:
                ru: стая придёт к стоянке на несколько ночей
                en: the pack will beset your camp for several nights
          - text:
              ru: Показать хуторам логово и всю ночь слушать волчицу
              en: Show the farms the den, and listen to the she-wolf all night
            outcome:
              text:
                ru: Дрова привозят сразу. Она ищет до рассвета, и зовёт каждого отдельно.
                en: The wood is delivered at once. She searches until dawn, and calls each of them separately.
              gain: { wood: 3 }
              states: { fatigue: 2 }
          - text:
              ru: Выпутать волчонка голыми руками
              en: Free the cub with your bare hands
            outcome:
              text:
                ru: Он прокусывает вам ладонь и ковыляет к своим. С бугра, оказывается, всё это время смотрела волчица.
                en: It bites through your hand, and totters off to the others. The she-wolf, you now see, has been watching from the rise.
              states: { wounds: 1 }
              set: [ freed-cub ]
              promise:
                ru: волчица вернёт долг целым оленем
                en: the she-wolf will repay you with a whole deer
          - text:
              ru: Выпутать волчонка и взять за это долю
              en: Free the cub, and take a fee
            fate: true
            outcome:
              text:
                ru: Волчица смотрит, как вы режете, и не возражает, пока вы не тянетесь к печёнке.
                en: The she-wolf watches you carve, and has no objection until you reach for the liver.
              gain: { meat: 6, hide: 2 }
              set: [ freed-cub ]
              promise:
                ru: волчица вернёт долг целым оленем
                en: the she-wolf will repay you with a whole deer
          - text:
              ru: Уйти кружным путём, по ручью, чтобы стая не взяла след
              en: Leave the long way, up the stream, so that the pack will not track you
            outcome:
              text:
                ru: Ночью вам снится оленина.
                en: You dream of venison.
              states: { fatigue: 1 }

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
          ru: "На рассвете у стоянки сидит волчица. Перед ней лежит оленье копыто: она принесла его, чтобы вы поняли, о чём речь. Остальные подойдут через несколько ночей, и по дороге у них хутора."
          en: At dawn a she-wolf is sitting by your camp. Before her lies a deer’s hoof, which she has brought so that you will know what this is about. The others will be along in a few nights, by way of the farms.
        possibilities:
          - text:
              ru: Тесать колья для себя, а хутора как знают
              en: Cut stakes for yourself, and let the farms look out
            action: heavy
            outcome:
              text:
                ru: Она обходит заготовленное и прикидывает высоту.
                en: She walks round the pile, estimating the height.
              gain: { wood: 5 }
              reputation: -2
          - text:
              ru: Предупредить хутора, что волков привели вы
              en: Warn the farms that you have brought the wolves
            action: heavy
            outcome:
              text:
                ru: Вас ругают, но дают факелов. Скотину успевают загнать.
                en: They call you names, and give you torches. The stock is got in in time.
              gain: { torch: 2 }
          - text:
              ru: Послать хуторам еды, в счёт будущих овец
              en: Send the farms food, against the sheep they will lose
            needs: { food: 3 }
            outcome:
              text:
                ru: Оттуда присылают два факела и список овец, с запасом.
                en: They send back two torches, and a generous list of sheep.
              gain: { torch: 2 }
              food: 6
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
              reputation: -2

  wolf-gift:
    title:
      ru: Долг
      en: What She Owed
    trigger: milestone
    when: { flags: [ freed-cub ], daysSince: 4 }
    scenes:
      start:
        text:
          ru: "Волчица пригнала к вашей стоянке загнанного оленя и легла поодаль. Следом идёт охотник с хутора: за её шкуру назначены дрова, и он спрашивает, не видали ли. Ей из-за куста всё слышно."
          en: The she-wolf has run a deer to a standstill by your camp, and lain down a little way off. Behind her comes a hunter from the farms. There is a load of wood on her hide, and he asks if you have seen her. She can hear it all from her bush.
        possibilities:
          - text:
              ru: Показать на куст
              en: Point to the bush
            outcome:
              text:
                ru: "Она не убегает: не верит. Вам достаются олень, доля дров и бессонная ночь."
                en: She does not run, because she does not believe it. You get the deer, a share of the wood and a sleepless night.
              gain: { meat: 5, wood: 3 }
              states: { fatigue: 2 }
              clear: [ freed-cub ]
          - text:
              ru: Отдать оленя охотнику, чтобы ушёл довольный
              en: Give the hunter the deer, so that he leaves content
            outcome:
              text:
                ru: Он оставляет вам шкуру и силок. Волчица смотрит на вас как на безнадёжных.
                en: He leaves you the hide and a snare. The she-wolf looks at you as at a hopeless case.
              gain: { hide: 1, snare: 1 }
              reputation: 2
          - text:
              ru: Устроить им переговоры
              en: Bring the two of them to terms
            fate: true
            action: simple
            outcome:
              text:
                ru: Она не трогает овец, он не ходит в овраг. Оленя оставляют посреднику.
                en: She leaves the sheep alone, and he keeps out of the gully. The deer goes to the mediator.
              gain: { meat: 8, hide: 2 }
              reputation: 2
          - text:
              ru: Соврать и оставить оленя себе
              en: Lie, and keep the deer
            outcome:
              text:
                ru: Он видит на олене следы зубов и делает выводы. На хуторах говорят, что вы знаетесь с волками.
                en: He sees the tooth marks, and draws his conclusions. The farms say that you keep company with wolves.
              gain: { meat: 8, hide: 1 }
              reputation: -2

  census:
    title:
      ru: Перепись
      en: The Census
    trigger: day
    when: { fromDay: 7, shelter: true }
    weight: 12
    scenes:
      start:
        text:
          ru: "Писарь с тачкой переписывает население. Кто запишется, получает подъёмные: лопату, камень и лес. «А десятина?» — «Ну, это потом, с записанных. Недели не пройдёт». Записать, намекает он, можно и кого-нибудь другого, за полцены."
          en: "A clerk with a barrow is taking a census. Whoever signs gets a settler’s grant: a spade, stone and timber. “And the tithe?” “Oh, that comes later, for those in the book. A week or so.” For half the grant, he hints, you could put down somebody else."
        possibilities:
          - text:
              ru: Записаться, а десятину встретить как-нибудь
              en: Sign, and face the tithe when it comes
            outcome:
              text:
                ru: Вы теперь двор номер девять. Лопата казённая, с клеймом.
                en: You are now Household Nine. The spade has a government stamp.
              gain: { spade: 1, stone: 1, wood: 2 }
              set: [ in-the-book ]
              promise:
                ru: с вас взыщут недоимку, а потом десятину
                en: you will be dunned for arrears, and then for the tithe
          - text:
              ru: Записать соседей
              en: Put down the neighbours
            outcome:
              text:
                ru: Он пишет с ваших слов и указывает, с чьих.
                en: He writes it down, and notes who said so.
              gain: { wood: 2 }
              reputation: -2
              set: [ named-neighbours ]
              promise:
                ru: обобранный сосед придёт к вам
                en: the neighbour will come to you once he has been stripped
          - text:
              ru: Обежать хутора, чтобы успели попрятаться
              en: Run round the farms, so that they can hide
            action: heavy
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
              gain: { spade: 1, stone: 2, wood: 3 }
          - text:
              ru: Сказать, что вы тут проездом, и для виду уйти со всем добром
              en: Say that you are only passing through, and march off with all you own to prove it
            outcome:
              text:
                ru: Он провожает вас три версты. Обратно вы идёте в темноте, с котлом на голове.
                en: He sees you three miles on your way. You come back in the dark, with the pot on your head.
              states: { fatigue: 2 }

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
          ru: Писарь вернулся, без тачки и виноватый. «Двор номер девять? К вам едут за десятиной. А за прежним девятым двором недоимка, и её велено взять сегодня. Можно дровами, можно службой. Иначе опишу припасы».
          en: The clerk is back, without the barrow and looking guilty. “Household Nine? They’re on their way for the tithe. And the last Household Nine left arrears, which I’m to collect today. Wood will do, or service. Otherwise I distrain on your stores.”
        possibilities:
          - text:
              ru: Погасить недоимку дровами
              en: Pay the arrears in wood
            spend: { wood: 2 }
            outcome:
              text:
                ru: "В благодарность он шепчет: «Копья они боятся. Стойте на Страже, и всё»."
                en: In gratitude he whispers, “They’re afraid of spears. Just stand Guard with one.”
          - text:
              ru: Сказать ему, где хутора прячут зерно
              en: Tell him where the farms hide their grain
            outcome:
              text:
                ru: Недоимку списывают. На хуторах вам больше не рады.
                en: The arrears are written off. The farms are no longer pleased to see you.
              reputation: -2
          - text:
              ru: "Отслужить: разнести за него повестки"
              en: Serve it off by delivering his notices
            action: heavy
            outcome:
              text:
                ru: Последняя повестка оказывается вам.
                en: The last notice turns out to be for you.
          - text:
              ru: Перевернуть девятку
              en: Turn the nine upside down
            fate: true
            outcome:
              text:
                ru: Шестому двору причитается возврат за три года. Приедут всё равно, но будет чем встретить.
                en: Household Six is owed three years’ refund. They will still come, but you will have something to give them.
              gain: { hide: 2, wood: 3, flatbread: 5 }
          - text:
              ru: Пусть описывает
              en: Let him distrain
            outcome:
              text:
                ru: Он дует на опись и старается не смотреть вам в глаза.
                en: He blows on the inventory, and tries not to meet your eye.
              food: 6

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
            needs: { food: 3 }
            outcome:
              text:
                ru: Выписку он оставляет вам, на растопку.
                en: He leaves you the extract, for kindling.
              food: 7
              reputation: 2
          - text:
              ru: Переписать двор на себя, вместе с десятиной
              en: Have the entry put in your own name, tithe and all
            outcome:
              text:
                ru: Писарь скоблит строку ножичком. Вы теперь двор номер девять, без подъёмных.
                en: The clerk scrapes at the line with a penknife. You are now Household Nine, with no grant.
              reputation: 2
              set: [ in-the-book ]
              promise:
                ru: с вас взыщут недоимку, а потом десятину
                en: you will be dunned for arrears, and then for the tithe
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
          ru: Дама в пыльной шляпе составляет путеводитель по Пустошам. «Показывайте, что у вас есть. За тепло или за чистоту я ставлю звезду, и к вам пойдут постояльцы. За осмотр кладовой плачу дровами, но книгу, учтите, читают всякие. А кто не показывает, про тех я тоже пишу».
          en: A lady in a dusty hat is compiling a guide to the Wastes. “Show me what you have. Warmth or cleanliness gets a star, and you’ll have lodgers. For a look at your larder I pay in wood, but bear in mind that all sorts read the book. Those who show me nothing get an entry too.”
        possibilities:
          - text:
              ru: Натопить для неё хижину
              en: Heat the hut for her
            needs: { structures: [ hut ] }
            spend: { wood: 2 }
            outcome:
              text:
                ru: «Четыре стены, все на месте». Звезду она рисует прямо на двери.
                en: “Four walls, all present.” She draws the star on the door itself.
              reputation: 2
              set: [ listed-inn ]
              promise:
                ru: пойдут постояльцы, иные с платой
                en: lodgers will come, and some will pay
          - text:
              ru: Наскоро прибраться и выпросить звезду
              en: Tidy up in a hurry, and beg for a star
            action: heavy
            outcome:
              text:
                ru: «Под открытым небом, но подметено».
                en: “Open-air, but swept.”
              reputation: 2
              set: [ listed-inn ]
              promise:
                ru: пойдут постояльцы, иные с платой
                en: lodgers will come, and some will pay
          - text:
              ru: Похвастать кладовой
              en: Show off your larder
            needs: { food: 6 }
            outcome:
              text:
                ru: «Богатейшее собрание. Не охраняется».
                en: “An outstanding collection. Unguarded.”
              gain: { wood: 4 }
              set: [ listed-rich ]
              promise:
                ru: книгу прочтут грабители
                en: robbers will read the book
          - text:
              ru: Исправить ошибки в её книге
              en: Correct the mistakes in her book
            fate: true
            action: simple
            outcome:
              text:
                ru: Два колодца из трёх у неё пересохли. Соавтору полагаются карты, компас, звезда и весь старый тираж на растопку.
                en: Two of her three wells are dry. A co-author gets the maps, a compass, a star, and the whole first edition for fuel.
              reveal: 5
              gain: { compass: 1, wood: 3 }
              reputation: 2
              set: [ listed-inn ]
              promise:
                ru: пойдут постояльцы, иные с платой
                en: lodgers will come, and some will pay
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
          ru: По путеводителю пришли двое, а место одно. Купец платит камнем, а ужинает за шестерых. У женщины с больным ребёнком нет ничего, она просто держит книгу открытой на вашей странице.
          en: The guidebook has brought two parties, and there is room for one. A merchant will pay in stone, and eats for six. A woman with a sick child has nothing, and just holds the book open at your page.
        possibilities:
          - text:
              ru: Принять купца
              en: Take the merchant
            needs: { food: 6 }
            outcome:
              text:
                ru: Он доволен всем, кроме кашля из-за ограды.
                en: He is pleased with everything but the coughing outside.
              gain: { stone: 3 }
              food: 6
              reputation: -1
          - text:
              ru: Принять женщину, хоть это и заразно
              en: Take the woman, catching or not
            bold: true
            outcome:
              text:
                ru: К утру ребёнок просит есть. Она приписывает на вашей странице вторую звезду.
                en: By morning the child wants food. She adds a second star to your page.
              diseaseRisk: 3
              reputation: 2
          - text:
              ru: Пустить обоих и ночевать под кустом
              en: Give them the place between them, and sleep under a bush
            outcome:
              text:
                ru: "Купец платит половину: ему пришлось качать ребёнка."
                en: The merchant pays half, having had to rock the child.
              gain: { stone: 1 }
              states: { fatigue: 2 }
          - text:
              ru: Заметить, что ребёнок вылитый купец
              en: Observe that the child is the image of the merchant
            fate: true
            outcome:
              text:
                ru: Наступает тишина. Уезжают они втроём, а вам платят за постой и за молчание.
                en: There is a silence. They leave as three, and you are paid for the room and for your discretion.
              gain: { stone: 3, furs: 1 }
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
              lose: { wood: 2 }
              food: 8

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
