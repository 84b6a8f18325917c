# yaml-language-server: $schema=../../wastes.schema.json
# Away from a Shelter, where an Action is a stretch of the way not walked. Most bring water, fuel or fresh legs.

opportunities:
  signpost:
    name:
      ru: Спилить указатель
      en: Saw down the signpost
    text:
      ru: Указатель из сухого дуба, на три стороны. Вы-то его уже прочли.
      en: A signpost of dry oak, pointing three ways. You have read it already.
    effort: calm
    when: { shelter: false, terrain: [ road ], minReputation: -3 }
    weight: 15
    outcome:
      text:
        ru: Те, кто идёт следом, помянут вас на каждой развилке.
        en: Those who come after will think of you at every fork.
      gain: { wood: 3 }
      reputation: -2

  green-cistern:
    name:
      ru: Начерпать из зелёной цистерны
      en: Draw from the green cistern
    text:
      ru: В брошенной цистерне плещется. Вода зелёная, но только сверху.
      en: Something sloshes in an abandoned tank. The water is green, but only on top.
    effort: simple
    when: { shelter: false, water: false }
    weight: 15
    outcome:
      text:
        ru: Снизу она тоже зелёная.
        en: It is green underneath as well.
      gain: { water: 5 }
      diseaseRisk: 3

  dry-bed:
    name:
      ru: Докопаться до воды в сухом русле
      en: Dig for water in the dry bed
    text:
      ru: Над сухим руслом вьются осы. Вода там есть, вопрос — на какой глубине.
      en: Wasps are hanging over a dry riverbed. There is water there; the question is how far down.
    effort: heavy
    when: { shelter: false, water: false }
    weight: 15
    roll:
      - from: 3
        outcome:
          text:
            ru: На глубине локтя яма начинает потеть.
            en: At elbow depth the hole begins to sweat.
          gain: { water: 6 }
    outcome:
      text:
        ru: Потеете только вы.
        en: You are the only one who sweats.
      gain: { water: 1 }
      states: { thirst: 1 }

  water-seller:
    name:
      ru: Сторговаться с водовозом
      en: Bargain with the water carrier
    text:
      ru: Водовоз видит ваши губы и называет цену.
      en: The water carrier looks at your lips, and names his price.
    effort: calm
    when: { shelter: false, water: false, food: 4 }
    weight: 15
    outcome:
      text:
        ru: Наливает он честно, с горкой, насколько это возможно.
        en: He gives honest measure, heaped, so far as that can be done.
      food: 3
      gain: { water: 5 }

  wayfarers-cache:
    name:
      ru: Выгрести путевой схрон
      en: Empty the wayfarers’ cache
    text:
      ru: Под камнем схрон для тех, кто при смерти. Вы пока нет.
      en: Under a stone is a cache for those at death’s door. You are not, yet.
    effort: calm
    when: { shelter: false, minReputation: -2 }
    weight: 15
    outcome:
      text:
        ru: "На дне записка: «Надеюсь, тебе было нужнее»."
        en: "There is a note at the bottom: “I hope you needed it more.”"
      gain: { water: 2, dried-meat: 3, wood: 1 }
      reputation: -3

  bridge-planks:
    name:
      ru: Снять доски с обвалившегося моста
      en: Take planks from the broken bridge
    text:
      ru: От моста осталась середина. Доски на ней лучшие, потому что никто не рискнул.
      en: Only the middle of the bridge is left. It has the best planks, since nobody has dared.
    effort: simple
    when: { shelter: false }
    weight: 15
    roll:
      - from: 3
        outcome:
          text:
            ru: Вы отступаете, снимая за собой доску за доской.
            en: You back away, taking up the planks behind you.
          gain: { wood: 4 }
    outcome:
      text:
        ru: Одну вы снимаете не с той стороны.
        en: You take one up on the wrong side of you.
      gain: { wood: 2 }
      states: { wounds: 1 }

  push-the-wagon:
    name:
      ru: Подтолкнуть фургон в гору
      en: Push the wagon up the hill
    text:
      ru: Семья с фургоном застряла на подъёме. Наверху обещают обед и воду.
      en: A family’s wagon is stuck on the rise. They promise dinner and water at the top.
    effort: heavy
    when: { shelter: false, terrain: [ road ] }
    weight: 15
    outcome:
      text:
        ru: Наверху выясняется, что бабушка всё это время сидела внутри.
        en: At the top it emerges that Grandmother was inside the whole time.
      gain: { flatbread: 3, water: 3 }
      reputation: 1
      states: { fatigue: 1 }

  hay-wagon:
    name:
      ru: Выспаться в чужом стогу
      en: Sleep in somebody’s haystack
    text:
      ru: Стог, тень и ни души. Хозяин, говорят, проверяет сено вилами.
      en: A haystack, shade, and not a soul about. They say the owner tests his hay with a fork.
    effort: calm
    when: { shelter: false, atLeast: { fatigue: 2 } }
    weight: 30
    repeatDays: 8
    roll:
      - from: 2
        outcome:
          text:
            ru: Вы спите так, как не спали с детства.
            en: You sleep as you have not since childhood.
          states: { fatigue: -3 }
    outcome:
      text:
        ru: Правду говорят.
        en: What they say is true.
      states: { fatigue: -1, wounds: 1 }

  raiders-camp:
    name:
      ru: Обчистить стоянку налётчиков
      en: Go through the raiders’ camp
    text:
      ru: Налётчики ушли на дело, костёр ещё тёплый. Часового не видно, что ничего не значит.
      en: The raiders are out on a job, and their fire is still warm. There is no sentry in sight, which means nothing.
    effort: simple
    when: { shelter: false, fromDay: 8, atMost: { wounds: 1 } }
    weight: 15
    roll:
      - from: 3
        outcome:
          text:
            ru: "Награбленное грабится легко: оно уже упаковано."
            en: Loot is easy to steal, being already packed.
          gain: { dried-meat: 4, wood: 2, water: 2 }
    outcome:
      text:
        ru: Часовой выходит из кустов, завязывая штаны.
        en: The sentry comes out of the bushes, tying his trousers.
      gain: { dried-meat: 2 }
      battle: [ raider ]

  cart-in-ditch:
    name:
      ru: Вытащить тележку из канавы
      en: Drag the handcart out of the ditch
    text:
      ru: В канаве вверх колёсами лежит исправная тележка. С ней поклажа стала бы куда легче.
      en: A sound handcart lies wheels up in the ditch. With that, your load would be far lighter.
    effort: heavy
    when: { shelter: false }
    weight: 30
    repeatDays: 999
    outcome:
      text:
        ru: Канава отдаёт её с боем. В кузове нашлось и на растопку.
        en: The ditch puts up a fight. There is some kindling in the back.
      gain: { handcart: 1, wood: 2 }
      states: { fatigue: 2 }

  telegraph-pole:
    name:
      ru: Влезть на телеграфный столб
      en: Climb the telegraph pole
    text:
      ru: На столбе уцелели перекладина и стеклянные чашки. Оттуда, должно быть, далеко видно.
      en: The pole still has its crossbar and its glass cups. You could see a long way from there.
    effort: simple
    when: { shelter: false }
    roll:
      - from: 2
        outcome:
          text:
            ru: Видно всё, кроме того, как слезать.
            en: You can see everything except how to get down.
          gain: { wood: 2, glass: 2 }
          reveal: 4
    outcome:
      text:
        ru: Столб держался на честном слове, и слово было не вам.
        en: The pole was standing out of habit, and you break it of the habit.
      gain: { wood: 3 }
      states: { wounds: 1 }

  quilters:
    name:
      ru: Посидеть со стегальщицами
      en: Sit with the quilters
    text:
      ru: "Три сестры стегают плащи: тёплые, как меха, и почти без веса. Научат за угощение."
      en: Three sisters are quilting cloaks as warm as furs, that weigh next to nothing. They will teach you for a treat.
    effort: simple
    when: { shelter: false, food: 4 }
    repeatDays: 999
    outcome:
      text:
        ru: Вы уносите плащ и всё, что можно знать об их зяте.
        en: You come away with a cloak, and all there is to know about their brother-in-law.
      food: 3
      gain: { quilt: 1 }
      recipe: quilt

  lost-child:
    name:
      ru: Отвести ребёнка к своим
      en: Take the child back to its people
    text:
      ru: На обочине сидит ребёнок и не плачет, что хуже. Его табор ушёл в другую сторону.
      en: A child sits by the way, not crying, which is worse. Its people went the other way.
    effort: heavy
    when: { shelter: false }
    repeatDays: 999
    outcome:
      text:
        ru: "Пропажи ещё не заметили: детей там много. Но благодарят всем табором."
        en: It had not been missed, for they have plenty. But the whole camp turns out to thank you.
      gain: { water: 2, honey: 2 }
      reputation: 3
      states: { fatigue: 1 }

  melon-field:
    name:
      ru: Залезть на бахчу
      en: Raid the melon field
    text:
      ru: "Бахча: и еда, и питьё в одной корке. Сторож спит, его собака — неизвестно."
      en: "A melon field: food and drink in one rind. The watchman is asleep. About his dog there is no telling."
    effort: simple
    when: { shelter: false, terrain: [ plain, road, sands ] }
    weight: 15
    roll:
      - from: 3
        outcome:
          text:
            ru: Собака тоже любит арбузы и вас не выдаёт.
            en: The dog likes melon too, and does not give you away.
          gain: { berries: 3, water: 3 }
          reputation: -1
    outcome:
      text:
        ru: Собака не спала.
        en: The dog was awake.
      gain: { water: 1 }
      states: { wounds: 1 }
      reputation: -1

  dung-trail:
    name:
      ru: Набрать кизяка на скотопрогоне
      en: Gather dung on the drove road
    text:
      ru: Здесь прошло стадо, и давно. Горит это не хуже торфа, а руки мыть нечем.
      en: A herd came this way, long ago. It burns as well as peat, and there is nothing to wash your hands in.
    effort: simple
    when: { shelter: false }
    weight: 15
    outcome:
      text:
        ru: Вы решаете называть это торфом.
        en: You decide to call it peat.
      gain: { peat: 4 }
      diseaseRisk: 2

  tell-the-way:
    name:
      ru: Рассказать встречным о дороге
      en: Tell the wayfarers what lies behind
    text:
      ru: Встречные сядут послушать, что у вас за спиной, и заплатят, если вести будут хорошие. Хороших у вас нет.
      en: Some wayfarers will sit and hear what lies behind you, and pay if the news is good. You have none that is.
    effort: calm
    when: { shelter: false, distance: 4, minReputation: -3 }
    roll:
      - from: 3
        outcome:
          text:
            ru: Вы придумываете озеро. Они уходят счастливые.
            en: You make up a lake. They go off happy.
          gain: { flatbread: 2, wood: 2 }
          reputation: -1
    outcome:
      text:
        ru: Один из них оттуда родом.
        en: One of them was born there.
      reputation: -2

  drift-timber:
    name:
      ru: Откопать мачту
      en: Dig out the mast
    text:
      ru: Из земли торчит верхушка мачты. Сколько её там внизу, неизвестно.
      en: The tip of a mast sticks out of the ground. There is no knowing how much of it is down there.
    effort: heavy
    when: { shelter: false }
    roll:
      - from: 4
        outcome:
          text:
            ru: Там вся мачта, и с фонарём.
            en: It is all there, lantern and all.
          gain: { wood: 5, glass: 2 }
    outcome:
      text:
        ru: Верхушка и была всей мачтой.
        en: The tip was all there was.
      gain: { wood: 1 }

  glass-crust:
    name:
      ru: Наколоть стекла в громовой яме
      en: Chip glass from the lightning pit
    text:
      ru: Молния спекла песок в стекло, чистое, хоть линзу лей. Края как бритва.
      en: Lightning has fused the sand to glass, clear enough for a lens. The edges are like razors.
    effort: heavy
    when: { flags: [ aim-beacon ], notFlags: [ beacon-lit ], structures: [ forge ] }
    weight: 40
    roll:
      - from: 4
        outcome:
          text:
            ru: Все пальцы при вас. Вы пересчитываете дважды.
            en: You have all your fingers. You count twice.
          gain: { glass: 4, salt: 1 }
    outcome:
      text:
        ru: Стекло чистое, если отмыть.
        en: The glass will be clear once it is washed.
      gain: { glass: 4 }
      states: { wounds: 1 }

  keepers-woodpile:
    name:
      ru: Отработать дрова у вдовы смотрителя
      en: Earn wood from a keeper’s widow
    text:
      ru: Вдова маячного смотрителя бережёт его поленницу. Отдаст тому, кто идёт зажигать, но сперва огород.
      en: A lighthouse keeper’s widow has kept his woodpile. She will give it to someone who means to light the lamp, but first there is the garden.
    effort: heavy
    when: { shelter: false, flags: [ aim-beacon ], notFlags: [ beacon-lit ] }
    weight: 20
    repeatDays: 999
    outcome:
      text:
        ru: Огород оказывается до горизонта. На прощание она крестит дрова.
        en: The garden turns out to reach the horizon. At parting she blesses the firewood.
      gain: { wood: 4, water: 2 }
      states: { fatigue: 1 }

  gulls-colony:
    name:
      ru: Обобрать чаячьи гнёзда
      en: Rob the gulls’ nests
    text:
      ru: Чайки! Значит, море не выдумка. Птенцы жирные, родители рядом.
      en: Gulls! So the sea is no tale. The chicks are fat, and the parents are at hand.
    effort: simple
    when: { shelter: false, distance: 30 }
    weight: 40
    roll:
      - from: 3
        outcome:
          text:
            ru: Вас обзывают на языке, которого вы ещё не слышали.
            en: You are called names in a language that you have never heard.
          gain: { meat: 4 }
    outcome:
      text:
        ru: Они целят в макушку и не промахиваются.
        en: They aim for the crown of the head, and do not miss.
      gain: { meat: 2 }
      states: { wounds: 1 }

  salt-boat:
    name:
      ru: Разломать лодку на солончаке
      en: Break up the boat on the salt flat
    text:
      ru: В стороне от дороги лежит просоленная лодка. Идти до неё дальше, чем кажется.
      en: A salt-cured boat lies off the road. It is farther than it looks.
    effort: heavy
    when: { shelter: false, distance: 25 }
    weight: 40
    outcome:
      text:
        ru: Доски горят синим. Соль теперь у вас везде, особенно во рту.
        en: The planks burn blue. You have salt everywhere now, above all in your mouth.
      gain: { wood: 5, salt: 2 }
      states: { thirst: 2 }

  turned-back:
    name:
      ru: Выменять припасы у повернувшего назад
      en: Trade with one who has turned back
    text:
      ru: Человек дошёл досюда и передумал. Вода ему больше не нужна, а ночи впереди холодные.
      en: A man has come this far and thought better of it. He has water to spare, and cold nights ahead.
    effort: calm
    when: { shelter: false, distance: 15 }
    spend: { wood: 1 }
    weight: 30
    outcome:
      text:
        ru: "«Там ничего нет», — говорит он. Вы спрашиваете, видел ли он сам. Он уходит."
        en: "“There’s nothing there,” he says. You ask whether he saw for himself. He leaves."
      gain: { water: 4, dried-meat: 2 }
