# yaml-language-server: $schema=../../wastes.schema.json
# Met in the swamp, the sands and the hills.

stories:
  sinking:
    title:
      ru: По грудь
      en: Up to the Chest
    trigger: leg
    when: { terrain: [ swamp ] }
    weight: 16
    scenes:
      start:
        text:
          ru: В трясине по грудь стоит человек и держит над головой мешок. «Сначала мешок, — говорит он. — Там инструмент». Кочка под вами тоже не навсегда. Вытащите — пойдёт с вами, и его придётся кормить.
          en: A man stands chest-deep in the mire, holding a sack over his head. “Sack first,” he says. “It’s got my tools in.” The tussock you are on will not last for ever either. Pull him out and he will come with you, and need feeding.
        possibilities:
          - text:
              ru: Бросить верёвку
              en: Throw him a rope
            spend: { rope: 1 }
            outcome:
              text:
                ru: Болото оставляет себе верёвку и сапоги. Савва, торфорез, идёт за вами босиком.
                en: The swamp keeps the rope and his boots. Silas, peat-cutter, follows you barefoot.
              gain: { spade: 1 }
              settler: savva
              reputation: 1
          - text:
              ru: Лечь и протянуть руку
              en: Lie flat and reach for him
            chance: 4
            bold: true
            outcome:
              text:
                ru: Мешок тонет, Савва — нет. Он вам этого долго не простит.
                en: The sack sinks and Silas does not. It will be a long time before he forgives you.
              settler: savva
              grantFate: true
              reputation: 2
            failure:
              text:
                ru: Пальцы скользят. Вы едва выбираетесь сами.
                en: His fingers slide through yours. You barely get out yourself.
              states: { fatigue: 2 }
              diseaseRisk: 2
          - text:
              ru: Принять мешок и на этом остановиться
              en: Take the sack, and leave it at that
            outcome:
              text:
                ru: Бросок загоняет его по плечи. Пока вы ищете жердь, становится тихо.
                en: The throw drives him in to the shoulders. While you are looking for a pole, it goes quiet.
              gain: { spade: 1 }
              states: { fatigue: 1 }
              reputation: -2
              set: [ took-sack ]
              promise:
                ru: он выберется и придёт за мешком
                en: he will get out, and come for the sack
          - text:
              ru: Нащупать под жижей старую гать
              en: Feel out the old causeway under the mud
            fate: true
            action: simple
            outcome:
              text:
                ru: Она была в полушаге от него. Савва просит никому не рассказывать.
                en: It was half a step to his left. Silas asks you not to tell anyone.
              gain: { spade: 1, axe: 1 }
              settler: savva
          - text:
              ru: Бежать за его артелью, глотая болотную жижу
              en: Run for his gang, swallowing swamp as you go
            outcome:
              text:
                ru: Артель вытаскивает сначала мешок, потом Савву. Вам дают торфа и зовут заходить.
                en: The gang pulls out first the sack and then Silas. They give you some peat, and say to drop in any time.
              gain: { peat: 1 }
              states: { fatigue: 1 }
              diseaseRisk: 1
              reputation: 1

  marsh-lights:
    title:
      ru: Огоньки
      en: Marsh Lights
    trigger: leg
    when: { terrain: [ swamp ] }
    repeats: true
    scenes:
      start:
        text:
          ru: Над водой выстроились голубые огоньки, ровно, как фонари на улице. Они ведут напрямик. В обход — по пояс в жиже.
          en: Blue lights stand over the water, as evenly spaced as street lamps. They lead straight across. The way round is waist-deep.
        possibilities:
          - text:
              ru: Пройти по улице как свой человек
              en: Walk down the street as one who is known there
            needs: { flags: [ lights-friend ] }
            outcome:
              text:
                ru: Те, что врут, при вас гаснут. Вас провожают до сухого торфа.
                en: The ones that lie go out as you pass. You are seen as far as some dry peat.
              gain: { peat: 2 }
              states: { fatigue: -1 }
          - text:
              ru: Идти за огоньками
              en: Follow the lights
            chance: 4
            bold: true
            outcome:
              text:
                ru: Это и есть улица. Вы проходите по конькам крыш, и фонари вас запоминают.
                en: It is a street. You cross by the roof ridges, and the lamps take note of you.
              gain: { peat: 3 }
              states: { fatigue: -1 }
              set: [ lights-friend ]
              promise:
                ru: в другой раз огоньки проведут вас как своих
                en: next time the lights will see you across as a friend
            failure:
              text:
                ru: Улица кончается площадью.
                en: The street opens into a square.
              battle: [ leech, leech ]
          - text:
              ru: Посветить под ноги своим огнём
              en: Use the light that you carry to see where you tread
            needs: { property: light }
            outcome:
              text:
                ru: При настоящем свете видно, какие огоньки врут.
                en: By real light you can see which of them are lying.
              gain: { herbs: 2 }
          - text:
              ru: Вылить воду и поймать один в банку. Остальные за ним придут
              en: Pour out your water and catch one in the jar. The others will come for it
            needs: { notFlags: [ caught-light, lights-friend ] }
            spend: { water: 2 }
            outcome:
              text:
                ru: В ряду фонарей остаётся дырка. Соседние медленно поворачиваются вам вслед.
                en: That leaves a gap in the row. Its neighbours turn slowly to watch you go.
              gain: { sun-jar: 1 }
              set: [ caught-light ]
              promise:
                ru: остальные огоньки придут за ним
                en: the other lights will come for it
          - text:
              ru: Поздороваться с ними
              en: Wish them good evening
            fate: true
            outcome:
              text:
                ru: Один огонёк увязывается за вами и забирается в пустую банку.
                en: One of them tags along, and climbs into an empty jar.
              gain: { sun-jar: 1 }
              set: [ lights-friend ]
              promise:
                ru: в другой раз огоньки проведут вас как своих
                en: next time the lights will see you across as a friend
          - text:
              ru: Идти в обход, по заразной жиже
              en: Go round, through the foul muck
            outcome:
              text:
                ru: Жижа набирается всюду, даже во флягу.
                en: The muck gets into everything, your flask included.
              gain: { murk: 1 }
              diseaseRisk: 1

  leech-wife:
    title:
      ru: Пиявочница
      en: The Leech-Wife
    trigger: leg
    when: { terrain: [ swamp ] }
    scenes:
      start:
        text:
          ru: "В избе на сваях всё заставлено банками, и в банках шевелится. «Лечу даром, — говорит хозяйка. — А за товар беру кровью: деток кормить». Одну детку она отдала бы в хорошие руки, с приданым."
          en: The hut on stilts is full of jars, and the jars are full of movement. “Cures are free,” says the woman. “Goods I sell for blood. I’ve little ones to feed.” She would let one of them go to a good home, with a dowry.
        possibilities:
          - text:
              ru: Полечиться
              en: Take the cure
            needs: { atLeast: { disease: 1 } }
            outcome:
              text:
                ru: Лучше было не смотреть. Но помогает.
                en: You should not have watched. But it works.
              states: { disease: -2, fatigue: 1 }
          - text:
              ru: "Закатать рукав: кровь за лекарство и воду"
              en: Roll up your sleeve, and trade blood for medicine and water
            bold: true
            outcome:
              text:
                ru: Каждую она зовёт по имени.
                en: She calls each of them by name.
              gain: { medicine: 3, water: 2 }
              states: { wounds: 1, fatigue: 1 }
          - text:
              ru: Взять детку на воспитание и отвечать за неё
              en: Take a little one to foster, and answer for it
            spend: { water: 1 }
            outcome:
              text:
                ru: «Подрастёт — выпустишь, только сытой». В приданом пузырёк и пелёнка.
                en: “When she’s grown, let her go, but on a full stomach.” The dowry is one bottle and a nappy.
              gain: { medicine: 1, bandage: 1 }
              set: [ leech-foster ]
              promise:
                ru: пиявка вырастет и запросит есть
                en: the leech will grow, and want feeding
          - text:
              ru: Похвалить деток от всего сердца и пойти к одной в крёстные
              en: Admire the little ones, mean it, and stand godparent to one
            fate: true
            outcome:
              text:
                ru: Она краснеет и суёт вам гостинцы, пока держат руки. Сверху ставит банку с крестницей.
                en: She blushes, and loads you with presents until your arms are full. On top goes the jar with your god-daughter.
              gain: { medicine: 4, bandage: 2 }
              states: { disease: -4 }
              set: [ leech-foster ]
              promise:
                ru: пиявка вырастет и запросит есть
                en: the leech will grow, and want feeding
          - text:
              ru: Сказать, что ошиблись избой
              en: Say you have the wrong hut
            outcome:
              text:
                ru: Других изб здесь нет, и вы оба это знаете.
                en: There are no other huts, as you both know.

  frozen-caravan:
    title:
      ru: Обоз под инеем
      en: The Frosted Caravan
    trigger: leg
    when: { terrain: [ sands ] }
    weight: 14
    scenes:
      start:
        text:
          ru: Шестеро сидят вокруг сложенных дров, белые от инея. Огнива у них не нашлось. На всех добрые меха. Крайний кутает в свои ребёнка. Судя по следам, полобоза отстало и будет их искать.
          en: Six people sit round a laid fire, white with frost. None of them had a steel. They all have good furs. The one at the end has his wrapped round a child. By the tracks, half the caravan fell behind and will be looking for them.
        possibilities:
          - text:
              ru: Снять меха и обыскать тюки
              en: Strip the furs and search the bales
            chance: 3
            bold: true
            outcome:
              text:
                ru: Им всё равно. Вы повторяете это несколько раз.
                en: It is nothing to them. You say so several times.
              gain: { furs: 1, salt: 2 }
              reputation: -1
              set: [ saw-caravan, stripped-caravan ]
              promise:
                ru: их родня узнает меха
                en: their kin will know the furs
            failure:
              text:
                ru: В мехах уже кто-то греется.
                en: Something is already keeping warm in there.
              reputation: -1
              set: [ saw-caravan, stripped-caravan ]
              promise:
                ru: их родня узнает меха
                en: their kin will know the furs
              battle: [ scorpion ]
              victory:
                text:
                  ru: Остальное вы вытряхиваете палкой.
                  en: You shake out the rest with a stick.
                gain: { furs: 1, salt: 2 }
          - text:
              ru: Зажечь их костёр и погреться, ничего не взяв
              en: Light their fire, warm yourself, and take nothing
            needs: { property: iron }
            outcome:
              text:
                ru: Хватает одной искры. Вы сидите с ними, пока иней не стечёт с лиц.
                en: It takes one spark. You make a seventh, and sit until the frost has run from their faces.
              states: { cold: -2, fatigue: -1 }
              set: [ saw-caravan, lit-their-fire ]
              promise:
                ru: их родня отблагодарит
                en: their kin will thank you
          - text:
              ru: Услышать, что ребёнок дышит, и отогревать его своим теплом
              en: Hear that the child is breathing, and warm it against your own skin
            fate: true
            action: calm
            outcome:
              text:
                ru: К вечеру вас находит отставшая половина обоза. Мать не может говорить, за неё благодарят другие.
                en: At dusk the other half of the caravan finds you. The mother cannot speak, so the rest do the thanking.
              gain: { furs: 1, salt: 3, water: 3 }
              states: { cold: 1 }
              reputation: 2
          - text:
              ru: Взять только дрова
              en: Take only the wood
            outcome:
              text:
                ru: Теперь они сидят вокруг пустого места.
                en: Now they are sitting round nothing.
              gain: { wood: 2 }
              set: [ saw-caravan ]
              promise:
                ru: их родня придёт с расспросами
                en: their kin will come asking

  ice-lens:
    title:
      ru: Лёд под песком
      en: Ice Under the Sand
    trigger: leg
    when: { terrain: [ sands ] }
    repeats: true
    scenes:
      start:
        text:
          ru: Ветер сдул бархан, и открылся голубой лёд. Чистая вода, только бери. В глубине темнеет что-то длинное, и не разобрать, вмёрзло оно или спит.
          en: "The wind has moved a dune and bared blue ice: clean water, for the taking. Something long and dark lies deep inside. It may be frozen in, or only asleep."
        possibilities:
          - text:
              ru: Рубить большими кусками, с грохотом
              en: Hack out big blocks, and never mind the noise
            chance: 2
            bold: true
            outcome:
              text:
                ru: Оно вмёрзло. Наверное.
                en: Frozen in. Probably.
              gain: { water: 5 }
              states: { cold: 1 }
              set: [ cut-the-ice, bold-rumour ]
              promise:
                ru: о вашем подвиге заговорят
                en: your exploit will be talked of
            failure:
              text:
                ru: Оно спало.
                en: Asleep.
              gain: { water: 2 }
              battle: [ worm ]
          - text:
              ru: Без шума натопить с краю
              en: Melt some from the edge, quietly
            spend: { wood: 1 }
            outcome:
              text:
                ru: Лёд плачет в котелок. Длинное, кажется, придвинулось к теплу.
                en: The ice weeps into your pot. The long thing seems to have moved nearer the warmth.
              gain: { water: 3 }
          - text:
              ru: "Наскрести и выложить для других знак: «Вода. Тихо»"
              en: "Scrape some, and lay out a sign for others: WATER. QUIET"
            action: simple
            outcome:
              text:
                ru: С тех пор обозы проходят это место шёпотом.
                en: Caravans have gone by here in whispers ever since.
              gain: { water: 2 }
              states: { cold: 1 }
              reputation: 1
          - text:
              ru: Узнать в нём старую цистерну и прорубиться к ней
              en: Recognise it as an old tanker, and cut your way in
            fate: true
            action: heavy
            outcome:
              text:
                ru: В кабине даже лампа цела.
                en: There is even a lamp in the cab.
              gain: { water: 5, scrap: 2, lamp: 1 }
          - text:
              ru: Тихонько наскрести с краю
              en: Scrape a little from the edge
            outcome:
              text:
                ru: Вы уходите на цыпочках, хотя по песку это глупо.
                en: You leave on tiptoe, which is foolish on sand.
              gain: { water: 1 }

  glass-forest:
    title:
      ru: Стеклянный лес
      en: The Glass Wood
    trigger: leg
    when: { terrain: [ sands, plain ] }
    scenes:
      start:
        text:
          ru: "Сюда сто лет били молнии, и песок пророс стеклянными деревьями. Они тихо звенят. Волосы у вас понемногу встают дыбом: идёт гроза. Между стволов, ничего не замечая, собирает осколки глухая старуха."
          en: "Lightning has struck here for a hundred years, and the sand has grown trees of glass. They are ringing faintly. Your hair is beginning to lift: there is a storm on the way. Among the trunks a deaf old woman is picking up shards, and has noticed nothing."
        possibilities:
          - text:
              ru: Отвести молнию от неё и от себя, воткнув поодаль железо
              en: Draw the lightning off you both, by planting some iron well away
            spend: { scrap: 1 }
            outcome:
              text:
                ru: Молния берёт приманку. На её месте вырастает новое деревце.
                en: The lightning takes the bait. A new sapling stands where it was.
              gain: { glass: 4 }
              reputation: 1
          - text:
              ru: Наломать веток, пока не началось
              en: Break off branches before it starts
            chance: 3
            bold: true
            outcome:
              text:
                ru: Первый удар приходится в ваш след.
                en: The first bolt lands in your footprint.
              gain: { glass: 4 }
              set: [ outran-lightning, bold-rumour ]
              promise:
                ru: о вашем подвиге заговорят
                en: your exploit will be talked of
            failure:
              text:
                ru: Лес лопается весь разом.
                en: The whole wood bursts at once.
              gain: { glass: 2 }
              states: { wounds: 2 }
          - text:
              ru: Вынести старуху на себе
              en: Carry the old woman out
            action: heavy
            outcome:
              text:
                ru: Она колотит вас всю дорогу, пока не оглядывается. Потом молча делит собранное пополам.
                en: She beats you all the way, until she looks back. Then she silently divides her pickings in two.
              gain: { glass: 2 }
              reputation: 1
          - text:
              ru: Найти дерево, в которое било дважды, и успеть до третьего раза
              en: Find the tree that was struck twice, and be gone before the third time
            fate: true
            bold: true
            outcome:
              text:
                ru: В развилке запеклась линза, какой не отлить ни в одном горне. Уйти до третьего раза вы почти успеваете.
                en: Fused into its fork is a better lens than any forge could cast. You are very nearly gone before the third time.
              gain: { lens: 1 }
              states: { wounds: 2, fatigue: 1 }
              set: [ has-lens, outran-lightning, bold-rumour ]
              promise:
                ru: о вашем подвиге заговорят
                en: your exploit will be talked of
          - text:
              ru: Махнуть ей, подобрать осколок и уйти
              en: Wave to her, pick up a shard and go
            outcome:
              text:
                ru: Она машет в ответ. Издали гроза очень красива.
                en: She waves back. The storm is very beautiful from a distance.
              gain: { glass: 1 }

  rope-bridge:
    title:
      ru: Мост на одной верёвке
      en: The One-Rope Bridge
    trigger: leg
    when: { terrain: [ slopes ] }
    weight: 14
    scenes:
      start:
        text:
          ru: Через ущелье висит мост, вернее, половина моста. В обход — полдня по осыпям. Верёвка на нём крепкая, такую где попало не найдёшь. Судя по тропе, мостом пользуется вся округа.
          en: A bridge hangs over the gorge, or half of one does. The way round is half a day of scree. The rope is good, the kind you do not find lying about. By the state of the path, the whole district uses it.
        possibilities:
          - text:
              ru: Подвязать настил
              en: Lash the planks back on
            spend: { fibre: 2 }
            action: simple
            outcome:
              text:
                ru: С середины моста видно полмира. После вас здесь пройдут и другие.
                en: You can see half the world from the middle. Others will cross after you.
              reveal: 2
              reputation: 1
              set: [ mended-bridge ]
              promise:
                ru: если встретите коробейницу, она отблагодарит за мост
                en: if you meet the pedlar, she will thank you for the bridge
          - text:
              ru: Перейти и срезать верёвку за собой
              en: Cross, and cut the rope behind you
            chance: 3
            bold: true
            outcome:
              text:
                ru: На той стороне как раз показался путник. Он долго стоит у края.
                en: A traveller has just come out on the other side. He stands at the edge a long time.
              gain: { rope: 2 }
              reputation: -1
              set: [ cut-bridge ]
              promise:
                ru: вы встретите тех, кому мост был нужен
                en: you will meet those who needed the bridge
            failure:
              text:
                ru: Доска уходит из-под ноги. Ущелье, к счастью, неглубокое.
                en: A plank goes. Luckily it is not much of a gorge.
              lose: { water: 1 }
              states: { wounds: 3 }
          - text:
              ru: Пойти за круторогами
              en: Follow the rams
            fate: true
            outcome:
              text:
                ru: Их тропа идёт за водопадом, мимо диких ульев.
                en: Their path goes behind a waterfall and past wild hives.
              gain: { honey: 2 }
              states: { fatigue: -2 }
              reveal: 3
          - text:
              ru: Идти в обход
              en: Go round
            outcome:
              text:
                ru: Два шага вверх, один вниз, и так до вечера.
                en: Two steps up and one back, until evening.
              states: { fatigue: 1 }

  cliff-honey:
    title:
      ru: Мёд на скале
      en: Honey on the Cliff
    trigger: leg
    when: { terrain: [ slopes ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "По скале течёт мёд. Гнездо висит на высоте трёх ростов и гудит, как печь. Внизу облизываются пастушата: им туда не достать."
          en: Honey is running down the rock. The nest hangs three men high, and hums like a stove. Some herd boys are licking their lips at the bottom. It is out of their reach.
        possibilities:
          - text:
              ru: Выкурить шершней и поделиться с пастушатами
              en: Smoke them out, and share with the boys
            spend: { torch: 1 }
            outcome:
              text:
                ru: Шершни вываливаются сонные и обиженные. Пастушата уходят липкие и славят вас по всем склонам.
                en: The hornets tumble out, drowsy and aggrieved. The boys go off sticky, singing your praises on every hillside.
              gain: { honey: 2 }
              reputation: 1
          - text:
              ru: Лезть так, у всех на виду
              en: Just climb, with everyone watching
            chance: 4
            bold: true
            outcome:
              text:
                ru: Главное — двигаться как смола.
                en: The trick is to move like resin.
              gain: { honey: 3 }
              set: [ robbed-hornets, bold-rumour ]
              promise:
                ru: о вашем подвиге заговорят
                en: your exploit will be talked of
            failure:
              text:
                ru: Гул становится на тон выше.
                en: The hum goes up a tone.
              battle: [ wasp, wasp ]
          - text:
              ru: "Подсадить самого лёгкого: жалить будут его"
              en: Give the lightest a leg up, so that he is the one who gets stung
            outcome:
              text:
                ru: Мёд он сбрасывает честно. Домой его ведут за руку, потому что глаза заплыли, и мать спрашивает, кто подсадил.
                en: He throws down your share like an honest man. They lead him home with his eyes swollen shut, and his mother asks who gave him the leg up.
              gain: { honey: 3 }
              reputation: -2
          - text:
              ru: Загудеть в лад
              en: Hum along
            fate: true
            chance: 3
            outcome:
              text:
                ru: Вас принимают за своего, только очень крупного.
                en: They take you for one of their own, if on the large side.
              gain: { honey: 5, resin: 2 }
            failure:
              text:
                ru: На втором куплете вы фальшивите.
                en: You go flat in the second verse.
              gain: { honey: 3 }
              states: { wounds: 1 }
          - text:
              ru: Слизать, что натекло
              en: Lick what has run down
            outcome:
              text:
                ru: Наполовину песок, и всё равно праздник.
                en: Half of it is grit, and it is still a feast day.
              states: { hunger: -1 }

  old-hunter:
    title:
      ru: Последняя охота
      en: The Last Hunt
    trigger: leg
    when: { terrain: [ slopes, plain ], fromDay: 8 }
    grim: true
    scenes:
      start:
        text:
          ru: "У пещеры сидит слепой охотник с рогатиной. «Там шатун. Он съел моих. Я его подниму, а ты только скажи, с какой стороны пойдёт». Следы у входа с таз величиной: один на один такого не берут. Рядом стоит котомка с припасом."
          en: A blind hunter sits outside a cave with a boar spear. “There’s a bear in there that ate my family. I’ll rouse it. You just tell me which side it comes from.” The prints at the entrance are the size of basins. Nobody takes such a beast alone. His bag of provisions stands beside him.
        possibilities:
          - text:
              ru: Взять рогатину и пойти вместо него
              en: Take the spear and go in his place
            bold: true
            outcome:
              text:
                ru: В пещере тепло и пахнет мокрой шубой.
                en: The cave is warm, and smells of wet fur.
              gain: { pike: 1 }
              reputation: 1
              set: [ owes-hunter, faced-bear, bold-rumour ]
              promise:
                ru: если сбежите, охотник придёт за рогатиной
                en: if you run, the hunter will come for his spear
              battle: [ bear ]
              victory:
                text:
                  ru: Он ощупывает мёртвую морду. «Меньше, чем я помнил».
                  en: He feels over the dead muzzle. “Smaller than I remembered.”
                recipe: pike
                grantFate: true
                set: [ hunter-friend ]
                promise:
                  ru: если возьмётесь за маяк, охотник поможет
                  en: if you take on the lighthouse, the hunter will help
                clear: [ owes-hunter ]
          - text:
              ru: Быть его глазами и стоять рядом
              en: Be his eyes, and stand right by him
            chance: 4
            outcome:
              text:
                ru: «Слева!» Он не промахивается. Потом сидит и не знает, зачем жить дальше, и от нечего делать учит вас ремеслу.
                en: “Left!” He does not miss. Afterwards he has no idea what to live for, and teaches you his trade to pass the time.
              gain: { meat: 3, hide: 2 }
              recipe: pike
              reputation: 1
              set: [ hunter-friend ]
              promise:
                ru: если возьмётесь за маяк, охотник поможет
                en: if you take on the lighthouse, the hunter will help
            failure:
              text:
                ru: "Вы кричите: «Слева!» — а надо было сказать, от кого слева."
                en: You shout “Left!” You should have said whose.
              states: { fatigue: 1, wounds: 1 }
              set: [ hunter-friend ]
              promise:
                ru: если возьмётесь за маяк, охотник поможет
                en: if you take on the lighthouse, the hunter will help
          - text:
              ru: "Тихо унести котомку: он не увидит"
              en: Walk off quietly with the bag, as he will not see
            outcome:
              text:
                ru: «Левый сапог скрипит, — говорит он вслед. — Я людям так и опишу».
                en: “Left boot creaks,” he calls after you. “That’s how I’ll describe you.”
              gain: { dried-meat: 4 }
              reputation: -2
          - text:
              ru: Увидеть, что шатун давно издох, и сыграть за него
              en: See that the bear died long ago, and play its part
            fate: true
            action: simple
            outcome:
              text:
                ru: Вы шумите за двоих и направляете его удар. Он уходит отмщённым.
                en: You make enough noise for two and guide his thrust. He goes away avenged.
              gain: { pike: 1, hide: 2, bone: 2 }
              set: [ hunter-friend ]
              promise:
                ru: если возьмётесь за маяк, охотник поможет
                en: if you take on the lighthouse, the hunter will help
          - text:
              ru: Сказать, что пещера пуста
              en: Tell him the cave is empty
            outcome:
              text:
                ru: «Врёшь, — говорит он мирно. — Все врут. Подожду следующего».
                en: “Liar,” he says peaceably. “They all say that. I’ll wait for the next.”

  green-pool:
    title:
      ru: Зелёная лужа
      en: The Green Pool
    trigger: leg
    when: { atLeast: { thirst: 2 } }
    weight: 60
    repeats: true
    scenes:
      start:
        text:
          ru: Язык уже не помещается во рту, и тут — лужа. Зелёная, тёплая. На берегу лежит шакал, который из неё пил.
          en: Your tongue no longer fits your mouth, and here is a pool. It is green and warm. On the bank lies a jackal that drank from it.
        possibilities:
          - text:
              ru: Поискать вокруг знак тех, кто доливает
              en: Look about for the sign of those who fill
            needs: { flags: [ jar-kin ] }
            outcome:
              text:
                ru: Он на третьем камне. Под камнем кувшин, и кто-то его долил.
                en: It is on the third rock. Under the rock is a jar, and somebody has filled it.
              gain: { water: 1 }
              states: { thirst: -2 }
          - text:
              ru: Пойти за зайцем, знакомым по роднику
              en: Follow the hare, whom you know from the spring
            needs: { flags: [ kept-truce ] }
            outcome:
              text:
                ru: Он ведёт вас к чистой ямке под корнями и подвигается.
                en: It leads you to a clean little hole under some roots, and shifts along.
              states: { thirst: -2 }
          - text:
              ru: Напиться вволю, а там будь что будет
              en: Drink your fill, and take what comes
            bold: true
            outcome:
              text:
                ru: Ничего вкуснее вы в жизни не пили.
                en: It is the best thing you have ever tasted.
              states: { thirst: -3 }
              diseaseRisk: 4
          - text:
              ru: Процедить через бинт с песком
              en: Strain it through a bandage full of sand
            spend: { bandage: 1 }
            outcome:
              text:
                ru: Выходит медленно и почти прозрачно.
                en: It comes through slowly, and nearly clear.
              states: { thirst: -2 }
          - text:
              ru: Докопаться рядом до чистой воды и огородить её для других
              en: Dig down beside it to clean water, and fence that for others
            action: heavy
            outcome:
              text:
                ru: Шакала вы сажаете у лужи, вместо таблички.
                en: You prop the jackal up by the pool, to serve as a notice.
              states: { thirst: -2 }
              reputation: 1
          - text:
              ru: Понять, что шакал просто спит
              en: Notice that the jackal is only asleep
            fate: true
            outcome:
              text:
                ru: Под ряской бьёт ключ. Шакал зевает и уступает место.
                en: There is a spring under the weed. The jackal yawns and makes room.
              gain: { water: 3 }
              states: { thirst: -4 }
          - text:
              ru: Вырыть ямку и ждать, из последних сил
              en: Scrape a hole with the last of your strength, and wait
            outcome:
              text:
                ru: За час набирается три глотка.
                en: An hour gets you three mouthfuls.
              states: { thirst: -1, fatigue: 1 }
