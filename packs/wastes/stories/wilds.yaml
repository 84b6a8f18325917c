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
          ru: В трясине по грудь стоит человек и держит над головой мешок. «Сначала мешок, — говорит он. — Там инструмент». Кочка под вами тоже не навсегда.
          en: A man stands chest-deep in the mire, holding a sack over his head. “Sack first,” he says. “It’s got my tools in.” The tussock you are on will not last for ever either.
        possibilities:
          - text:
              ru: Бросить верёвку
              en: Throw him a rope
            spend: { rope: 1 }
            outcome:
              text:
                ru: Болото оставляет себе верёвку и сапоги. Савва, торфорез, идёт за вами босиком.
                en: The swamp keeps the rope and his boots. Silas, peat-cutter, follows you barefoot.
              settler: savva
              gain: { spade: 1 }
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
              ru: Нащупать под жижей старую гать
              en: Feel out the old causeway under the mud
            fate: true
            outcome:
              text:
                ru: Она была в полушаге от него. Савва просит никому не рассказывать.
                en: It was half a step to his left. Silas asks you not to tell anyone.
              settler: savva
              gain: { spade: 1, axe: 1 }
          - text:
              ru: Принять мешок
              en: Take the sack
            outcome:
              text:
                ru: Бросок загоняет его по плечи. Пока вы ищете жердь, становится тихо.
                en: The throw drives him in to the shoulders. While you are looking for a pole, it goes quiet.
              gain: { spade: 1 }
              states: { fatigue: 1 }
              reputation: -2
              set: [ took-sack ]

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
              ru: Идти за огоньками
              en: Follow the lights
            chance: 4
            bold: true
            outcome:
              text:
                ru: Это и есть улица. Вы проходите по конькам крыш.
                en: It is a street. You cross by the roof ridges.
              states: { fatigue: -1 }
              gain: { peat: 3 }
            failure:
              text:
                ru: Улица кончается площадью.
                en: The street opens into a square.
              battle: [ leech, leech ]
          - text:
              ru: Посветить под ноги
              en: Shine a light where you tread
            needs: { property: light }
            outcome:
              text:
                ru: При настоящем свете видно, какие огоньки врут.
                en: By real light you can see which of them are lying.
              gain: { herbs: 2 }
          - text:
              ru: Поздороваться с ними
              en: Wish them good evening
            fate: true
            outcome:
              text:
                ru: Один огонёк увязывается за вами и забирается в пустую банку.
                en: One of them tags along, and climbs into an empty jar.
              gain: { sun-jar: 1 }
          - text:
              ru: Идти в обход
              en: Go round
            outcome:
              text:
                ru: Жижа набирается всюду, даже во флягу.
                en: The muck gets into everything, your flask included.
              diseaseRisk: 1
              gain: { murk: 1 }

  leech-wife:
    title:
      ru: Пиявочница
      en: The Leech-Wife
    trigger: leg
    when: { terrain: [ swamp ] }
    scenes:
      start:
        text:
          ru: "В избе на сваях всё заставлено банками, и в банках шевелится. «Лечу даром, — говорит хозяйка. — А за товар беру кровью: деток кормить»."
          en: The hut on stilts is full of jars, and the jars are full of movement. “Cures are free,” says the woman. “Goods I sell for blood. I’ve little ones to feed.”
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
              ru: Закатать рукав
              en: Roll up your sleeve
            bold: true
            outcome:
              text:
                ru: Каждую она зовёт по имени.
                en: She calls each of them by name.
              states: { wounds: 1, fatigue: 1 }
              gain: { medicine: 3, water: 2 }
          - text:
              ru: Похвалить деток от всего сердца
              en: Admire the little ones, and mean it
            fate: true
            outcome:
              text:
                ru: Она краснеет и суёт вам гостинцы, пока держат руки.
                en: She blushes, and loads you with presents until your arms are full.
              gain: { medicine: 4, bandage: 2 }
              states: { disease: -4 }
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
          ru: Шестеро сидят вокруг сложенных дров, белые от инея. Огнива у них не нашлось. На всех добрые меха. Крайний кутает в свои ребёнка.
          en: Six people sit round a laid fire, white with frost. None of them had a steel. They all have good furs. The one at the end has his wrapped round a child.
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
              gain: { furs: 1, salt: 2, dried-meat: 2 }
            failure:
              text:
                ru: В мехах уже кто-то греется.
                en: Something is already keeping warm in there.
              battle: [ scorpion ]
              victory:
                text:
                  ru: Остальное вы вытряхиваете палкой.
                  en: You shake out the rest with a stick.
                gain: { furs: 1, salt: 2 }
          - text:
              ru: Зажечь их костёр
              en: Light their fire for them
            needs: { property: iron }
            outcome:
              text:
                ru: Хватает одной искры. Вы сидите с ними, пока иней не стечёт с лиц.
                en: It takes one spark. You make a seventh, and sit until the frost has run from their faces.
              states: { cold: -2, fatigue: -1 }
              reputation: 1
          - text:
              ru: Услышать, что ребёнок дышит
              en: Hear that the child is breathing
            fate: true
            outcome:
              text:
                ru: К вечеру вас находит отставшая половина обоза. Мать не может говорить, за неё благодарят другие.
                en: At dusk the other half of the caravan finds you. The mother cannot speak, so the rest do the thanking.
              gain: { furs: 1, salt: 3, water: 3 }
          - text:
              ru: Взять только дрова
              en: Take only the wood
            outcome:
              text:
                ru: Теперь они сидят вокруг пустого места.
                en: Now they are sitting round nothing.
              gain: { wood: 2 }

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
              ru: Рубить большими кусками
              en: Hack out big blocks
            chance: 2
            bold: true
            outcome:
              text:
                ru: Оно вмёрзло. Наверное.
                en: Frozen in. Probably.
              gain: { water: 5 }
              states: { cold: 1 }
            failure:
              text:
                ru: Оно спало.
                en: Asleep.
              battle: [ worm ]
              gain: { water: 2 }
          - text:
              ru: Узнать в нём старую цистерну
              en: Recognise it as an old tanker
            fate: true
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
          ru: "Сюда сто лет били молнии, и песок пророс стеклянными деревьями. Они тихо звенят. Волосы у вас понемногу встают дыбом: идёт гроза."
          en: "Lightning has struck here for a hundred years, and the sand has grown trees of glass. They are ringing faintly. Your hair is beginning to lift: there is a storm on the way."
        possibilities:
          - text:
              ru: Воткнуть поодаль железо и переждать
              en: Plant some iron well away, and wait
            spend: { scrap: 1 }
            outcome:
              text:
                ru: Молния берёт приманку. На её месте вырастает новое деревце.
                en: The lightning takes the bait. A new sapling stands where it was.
              gain: { glass: 4 }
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
            failure:
              text:
                ru: Лес лопается весь разом.
                en: The whole wood bursts at once.
              gain: { glass: 2 }
              states: { wounds: 3 }
          - text:
              ru: Найти дерево, в которое било дважды
              en: Find the tree that was struck twice
            fate: true
            outcome:
              text:
                ru: В развилке запеклась линза, какой не отлить ни в одном горне.
                en: Fused into its fork is a better lens than any forge could cast.
              gain: { lens: 1 }
          - text:
              ru: Подобрать осколок и уйти
              en: Pick up a shard and go
            outcome:
              text:
                ru: Издали это очень красиво.
                en: It is very beautiful from a distance.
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
          ru: Через ущелье висит мост, вернее, половина моста. В обход — полдня по осыпям. Верёвка на нём крепкая, такую где попало не найдёшь.
          en: A bridge hangs over the gorge, or half of one does. The way round is half a day of scree. The rope is good, the kind you do not find lying about.
        possibilities:
          - text:
              ru: Подвязать настил
              en: Lash the planks back on
            spend: { fibre: 2 }
            outcome:
              text:
                ru: С середины моста видно полмира. После вас здесь пройдут и другие.
                en: You can see half the world from the middle. Others will cross after you.
              states: { fatigue: -1 }
              reveal: 2
              reputation: 1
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
            failure:
              text:
                ru: Доска уходит из-под ноги. Ущелье, к счастью, неглубокое.
                en: A plank goes. Luckily it is not much of a gorge.
              states: { wounds: 3 }
              lose: { water: 1 }
          - text:
              ru: Пойти за круторогами
              en: Follow the rams
            fate: true
            outcome:
              text:
                ru: Их тропа идёт за водопадом, мимо диких ульев.
                en: Their path goes behind a waterfall and past wild hives.
              states: { fatigue: -2 }
              gain: { honey: 2 }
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
          ru: По скале течёт мёд. Гнездо висит на высоте трёх ростов и гудит, как печь.
          en: Honey is running down the rock. The nest hangs three men high, and hums like a stove.
        possibilities:
          - text:
              ru: Выкурить шершней
              en: Smoke them out
            spend: { torch: 1 }
            outcome:
              text:
                ru: Они вываливаются сонные и обиженные.
                en: They tumble out, drowsy and aggrieved.
              gain: { honey: 3 }
          - text:
              ru: Лезть так
              en: Just climb
            chance: 5
            bold: true
            outcome:
              text:
                ru: Главное — двигаться как смола.
                en: The trick is to move like resin.
              gain: { honey: 3 }
            failure:
              text:
                ru: Гул становится на тон выше.
                en: The hum goes up a tone.
              battle: [ wasp, wasp ]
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
          ru: У пещеры сидит слепой охотник с рогатиной. «Там шатун. Он съел моих. Я его подниму, а ты только скажи, с какой стороны пойдёт».
          en: A blind hunter sits outside a cave with a boar spear. “There’s a bear in there that ate my family. I’ll rouse it. You just tell me which side it comes from.”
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
              battle: [ bear ]
              victory:
                text:
                  ru: Он ощупывает мёртвую морду. «Меньше, чем я помнил».
                  en: He feels over the dead muzzle. “Smaller than I remembered.”
                recipe: pike
                grantFate: true
              reputation: 1
          - text:
              ru: Быть его глазами
              en: Be his eyes
            chance: 4
            outcome:
              text:
                ru: «Слева!» Он не промахивается. Потом сидит и не знает, зачем жить дальше, и от нечего делать учит вас ремеслу.
                en: “Left!” He does not miss. Afterwards he has no idea what to live for, and teaches you his trade to pass the time.
              gain: { meat: 3, hide: 2 }
              recipe: pike
              reputation: 1
            failure:
              text:
                ru: "Вы кричите: «Слева!» — а надо было сказать, от кого слева."
                en: You shout “Left!” You should have said whose.
              states: { fatigue: 1, wounds: 1 }
          - text:
              ru: Увидеть, что шатун давно издох
              en: See that the bear died long ago
            fate: true
            outcome:
              text:
                ru: Вы шумите за двоих и направляете его удар. Он уходит отмщённым.
                en: You make enough noise for two and guide his thrust. He goes away avenged.
              gain: { pike: 1, hide: 2, bone: 2 }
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
              ru: Пить
              en: Drink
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
              ru: Понять, что шакал просто спит
              en: Notice that the jackal is only asleep
            fate: true
            outcome:
              text:
                ru: Под ряской бьёт ключ. Шакал зевает и уступает место.
                en: There is a spring under the weed. The jackal yawns and makes room.
              states: { thirst: -4 }
              gain: { water: 3 }
          - text:
              ru: Вырыть ямку рядом и ждать
              en: Dig a hole beside it and wait
            outcome:
              text:
                ru: За час набирается три глотка.
                en: An hour gets you three mouthfuls.
              states: { thirst: -1, fatigue: 1 }
