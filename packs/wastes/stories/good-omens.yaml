# yaml-language-server: $schema=../../wastes.schema.json
# Each announces one of windfalls.yaml, and its choice may open or close an answer there.
# An omen comes again, so each outcome clears what another may have set the time before.

stories:
  red-brambles:
    title:
      ru: Ежевика краснеет
      en: Red Brambles
    trigger: omen
    announces: brambles
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "По всем оврагам краснеет ежевика: ещё два дня, и почернеет. С другой стороны куста на неё смотрит бортница. «Мне на настойку. Берёшь со мной — ягода моя, а плачу мёдом и старыми колодами, на дрова. Нет — так кто успел». Но сперва ей надо снять с ветки сбежавший рой, а дымарь погас. Кто поможет, с тем она и сговорится."
          en: The brambles are turning red in every gully, and in two days they will be black. A bee-woman is eyeing them from the far side of the bush. “I want them for cordial. Pick with me, and I keep the fruit and pay in honey and old hives to burn. Or it’s first come.” But first she has a runaway swarm to get off a branch, and her smoker has gone out. Whoever helps can have the bargain.
        possibilities:
          - text:
              ru: Дать дров на дымарь, за корзину и уговор
              en: Give her wood for the smoker, for a basket and the bargain
            spend: { wood: 2 }
            outcome:
              text:
                ru: Рука у неё липкая, так что уговор выходит крепкий.
                en: Her hand is sticky, so the bargain holds.
              set: [ brambles-shared ]
              clear: [ brambles-stripped ]
              gain: { basket: 1 }
          - text:
              ru: Снять рой голыми руками, за соты и уговор
              en: Take the swarm down bare-handed, for a honeycomb and the bargain
            outcome:
              text:
                ru: Глаз заплывает. Бортница смотрит в оставшийся с уважением.
                en: One eye swells shut. The bee-woman looks into the other with respect.
              states: { wounds: 1 }
              gain: { honey: 4 }
              set: [ brambles-shared ]
              clear: [ brambles-stripped ]
          - text:
              ru: Выследить, откуда летят её пчёлы
              en: Follow her bees home
            fate: true
            action: simple
            outcome:
              text:
                ru: Борть полна. Пчёлы вас запоминают, и хозяйка тоже.
                en: The hollow is full. The bees will remember you, and so will she.
              gain: { honey: 6, wood: 3 }
              reputation: -2
              clear: [ brambles-shared, brambles-stripped ]
          - text:
              ru: Пока она занята, ободрать куст незрелым и маяться животом
              en: Strip the bush unripe while she is busy, and put up with the gripes
            outcome:
              text:
                ru: Скулы сводит, ночью не до сна. Зато кто успел, теперь ясно.
                en: Your face folds up, and you get little sleep. But it is clear who came first.
              clear: [ brambles-shared ]
              gain: { berries: 3 }
              states: { fatigue: 1 }
              set: [ brambles-stripped ]
          - text:
              ru: Оставить её с роем и прийти, когда поспеет
              en: Leave her to her swarm, and come back when they are ripe
            outcome:
              text:
                ru: Рой она снимает сама, подолом. На вас смотрит так, что ягода киснет.
                en: She takes the swarm herself, in her apron, and gives you a look that would sour the crop.
              clear: [ brambles-shared, brambles-stripped ]

  stargazer:
    title:
      ru: Звездочёт
      en: The Stargazer
    trigger: omen
    announces: starfall
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: Человек в медном тазу вместо шапки меряет небо верёвочкой. «Через три ночи посыплются. Камень, железо, стекло — всё, что наверху отслужило. Кто с лопатой, тот копает. А кто умеет загадывать, тому и копать не надо». Одна, ранняя, ожидается с минуты на минуту. Если поймать её в таз, она будет светить и греть годами. Сам он уже ловил, и с тех пор заикается.
          en: A man with a copper basin on his head is measuring the sky with string. “Three nights, and down they come. Stone, iron, glass, whatever has served its time up there. Them with spades dig. Them that know how to wish needn’t.” An early one is due any minute. Caught in the basin, it will give light and warmth for years. He has tried it himself, and has stammered ever since.
        possibilities:
          - text:
              ru: Накормить его и выучиться загадывать
              en: Feed him, and learn how to wish
            needs: { notFlags: [ star-wish ], food: 3 }
            outcome:
              text:
                ru: "Главное — коротко и без «пожалуйста». И стоять на Страже: лежачим не исполняют."
                en: "The thing is to keep it short and not say please. And to be on Guard: they do nothing for people lying down."
              food: 5
              set: [ star-wish ]
              clear: [ stars-sold ]
          - text:
              ru: Взять таз и встать, где он покажет
              en: Take the basin, and stand where he says
            chance: 5
            bold: true
            outcome:
              text:
                ru: Звон слышен на три хутора. Звёздочка с орех, и вы пересаживаете её в банку.
                en: The clang is heard on three farms. The star is the size of a nut, and you move it to a jar.
              gain: { sun-jar: 1 }
              clear: [ stars-sold ]
            failure:
              text:
                ru: Место он вычислил точно. Таз надо было держать выше. Камень, впрочем, хороший.
                en: He had the spot exactly. You should have held the basin higher. It is a good stone, though.
              gain: { stone: 1 }
              states: { wounds: 1 }
              clear: [ stars-sold ]
          - text:
              ru: "Продать ему воронки за дрова и всю ночь их размечать: ни камня, ни железа вам не достанется"
              en: Sell him your craters for firewood and peg them out all night, doing without the stone and iron
            outcome:
              text:
                ru: Он платит старой треногой и до утра показывает, куда втыкать колышки с надписью «занято».
                en: He pays with an old tripod, and shows you until morning where to put the pegs marked TAKEN.
              states: { fatigue: 2 }
              gain: { wood: 3 }
              set: [ stars-sold ]
          - text:
              ru: Найти ошибку в его расчётах и пересчитать всё заново
              en: Find the slip in his sums, and work them all again
            fate: true
            action: simple
            outcome:
              text:
                ru: Он снимает таз, кланяется и отдаёт вам трубу. Теперь ему в неё стыдно смотреть.
                en: He takes off the basin, bows, and hands you his spyglass. He is ashamed to look through it now.
              gain: { spyglass: 1 }
              set: [ star-wish ]
              clear: [ stars-sold ]
          - text:
              ru: Оставить воронки за собой и отойти подальше
              en: Keep your craters, and stand well back
            outcome:
              text:
                ru: Ранняя падает в болото и долго там шипит.
                en: The early one comes down in a bog, and hisses there a long while.
              clear: [ stars-sold ]

  fowler:
    title:
      ru: Птицелов
      en: The Fowler
    trigger: omen
    announces: quail
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Птицелов развешивает сети поперёк степи. «Послезавтра перепел пойдёт, низом, тучей. Хоть силком бери, хоть пращой, хоть руками, если тихо сидеть. Мне бы сторожа: плачу шестами, они сухие». Запасной силок лежит у него за спиной. Одну сеть вы уже нашли: ногами, и она теперь в двух частях. В вашей половине бьются две куропатки. Он ждёт, что вы предложите."
          en: A fowler is hanging nets across the plain. “Quail day after tomorrow, low and thick. Snare them, sling them, pick them up if you can sit still. I could do with a watchman. I pay in poles, good and dry.” His spare snare is lying behind him. You have already found one net, with your feet, and it is now two nets. There is a brace of partridges in your half. He is waiting to hear what you suggest.
        possibilities:
          - text:
              ru: "Заплатить едой и за сеть, и за силок: перепел всё вернёт"
              en: "Pay in food for the net and the snare too: the quail will make it good"
            needs: { food: 5 }
            outcome:
              text:
                ru: «Ставь пониже. Он, дурак, пешком летает».
                en: “Set it low. The fool flies on foot.”
              food: 5
              gain: { snare: 1 }
              clear: [ fowler-hired ]
          - text:
              ru: "Отработать починкой и наняться: на Страже получать дрова вместо птицы"
              en: Work it off in mending, and hire on, to take wood for your Guard in place of birds
            action: heavy
            outcome:
              text:
                ru: Самая большая дыра не ваша, она размером с корову. «Коровой и пробило», — говорит он.
                en: The biggest hole is not yours, and is the size of a cow. “It was a cow,” he says.
              states: { fatigue: 1 }
              set: [ fowler-hired ]
          - text:
              ru: Просвистеть всё утро перепёлкой, чтобы он взял вас в ученики
              en: Call like a quail all morning, until he takes you for his pupil
            fate: true
            action: simple
            outcome:
              text:
                ru: Он утирает слезу, дарит вам силок и показывает, как вязать сеть, в которой застревает даже туман.
                en: He wipes away a tear, gives you the snare, and shows you how to knot a net that will hold even mist.
              gain: { snare: 1 }
              recipe: dew-net
              clear: [ fowler-hired ]
          - text:
              ru: Сказать, что так и было, а куропатки ничьи
              en: Say that it was like that already, and the partridges are nobody’s
            outcome:
              text:
                ru: Он умеет подражать любому голосу. К вечеру ваше «так и было» знает вся степь.
                en: He can mimic any call. By evening the whole plain knows your “like that already”.
              reputation: -2
              clear: [ fowler-hired ]
              gain: { meat: 2 }

  crack:
    title:
      ru: Трещина
      en: The Crack
    trigger: omen
    announces: cave-in
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Вдоль оврага за ночь прошла трещина, и из глины выглянул угол дома: тёсаный камень, а пониже — дверца погреба. Дня через три склон съедет и откроет всю стену. Погреб при этом раздавит. В щель видно топор и банки с мёдом."
          en: "Overnight a crack has run along the gully, and the corner of a house is looking out of the clay: dressed stone, with a cellar door below. In three days or so the bank will slide and bare the whole wall. That will be the end of the cellar. Through a chink you can see an axe, and jars of honey."
        possibilities:
          - text:
              ru: Подпереть погреб и слазить в него после обвала
              en: Prop the cellar, and go down after the slide
            spend: { wood: 3 }
            outcome:
              text:
                ru: Из-за дверцы тянет уксусом и аптекой. Брёвна кряхтят, но берутся.
                en: A smell of vinegar and physic comes from behind the door. The timber groans, but takes it on.
              set: [ cellar-propped ]
              clear: [ wall-pulled ]
          - text:
              ru: Выворотить два угловых камня и балку сейчас. Остальную стену тогда засыплет
              en: Heave out two cornerstones and a beam now, though the rest of the wall will be buried
            outcome:
              text:
                ru: Дом вздыхает и уходит обратно в глину.
                en: The house sighs, and goes back into the clay.
              gain: { stone: 2, wood: 1 }
              states: { fatigue: 2 }
              set: [ wall-pulled ]
              clear: [ cellar-propped ]
          - text:
              ru: Протиснуться в погреб сегодня, под нависшим склоном
              en: Squeeze into the cellar today, under the hanging bank
            chance: 4
            bold: true
            outcome:
              text:
                ru: Вы хватаете топор и банку и вылезаете задом быстрее, чем влезали передом.
                en: You snatch the axe and a jar, and come out backwards faster than you went in.
              gain: { axe: 1, honey: 3 }
              clear: [ cellar-propped, wall-pulled ]
            failure:
              text:
                ru: Притолока садится вам на спину. Выползаете вы с пустыми руками.
                en: The lintel sits down on your back. You crawl out with nothing.
              states: { wounds: 2 }
              clear: [ cellar-propped, wall-pulled ]
          - text:
              ru: Узнать дом своего деда и откопать сарай
              en: Know it for your grandfather’s house, and dig out the shed
            fate: true
            action: heavy
            outcome:
              text:
                ru: Инструмент висит по росту, как он любил.
                en: The tools are hanging in order of size, as he liked them.
              gain: { spade: 1, axe: 1 }
              clear: [ cellar-propped, wall-pulled ]
          - text:
              ru: Проститься с погребом, зато потом разбирать всю стену
              en: Give up the cellar, and have the whole wall to quarry
            outcome:
              text:
                ru: Три дня — как раз чтобы смастерить лопату.
                en: Three days is just long enough to make a spade.
              clear: [ cellar-propped, wall-pulled ]

  herb-wife:
    title:
      ru: Травница
      en: The Herb-Wife
    trigger: omen
    announces: herb-night
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Старуха ползёт по лугу на четвереньках и нюхает. «Послезавтра трава в силу войдёт, на одну ночь. Кто не проспит — наберёт на год. А кто хворый, тому и рвать не надо, лежи в росе». Спина у неё не разгибается, а мешок тяжёлый. Заодно она нюхает вас: «А в тебе хворь сидит, до той ночи не дотерпит. Корешок есть, да не даром»."
          en: An old woman is crossing the meadow on all fours, sniffing. “Day after tomorrow the herbs come into their strength, for one night. Stay awake and you’ll pick a year’s worth. If you’re ailing, just lie in the dew.” Her back will not straighten, and her sack is heavy. She sniffs you too. “There’s a sickness in you that won’t wait for that night. I’ve a root for it, but not for nothing.”
        possibilities:
          - text:
              ru: До вечера таскать за ней мешок, за корешок, науку и стёганый плащ
              en: Carry her sack until dusk, for the root, her lore and a quilted cloak
            needs: { notFlags: [ herb-lore ] }
            action: heavy
            outcome:
              text:
                ru: Она бьёт вас по рукам, пока руки не начинают понимать.
                en: She slaps your hands until they begin to understand.
              gain: { quilt: 1 }
              recipe: quilt
              states: { fatigue: 2 }
              set: [ herb-lore ]
          - text:
              ru: Дать ей испытать на вас новый настой, за дрова
              en: Let her try a new brew on you, for firewood
            chance: 4
            outcome:
              text:
                ru: Ничего не происходит. Она разочарована, но показывает, где у неё поленница.
                en: Nothing happens. She is disappointed, but shows you where her woodpile is.
              gain: { wood: 4 }
            failure:
              text:
                ru: «Ага», — говорит она и что-то завязывает узелком на память. Вас она оставляет под кустом.
                en: “Aha,” she says, and ties a knot to remember it by. You she leaves under a bush.
              states: { disease: 1 }
          - text:
              ru: Выменять на еду корешок, вместе с корзиной
              en: Trade her food for the root, basket and all
            needs: { food: 5 }
            outcome:
              text:
                ru: «Мне всё равно до неё не разогнуться».
                en: “I can’t reach up to it these days, anyhow.”
              food: 5
              gain: { basket: 1 }
          - text:
              ru: Разогнуть ей спину, надорвав свою
              en: Straighten her back, at some cost to your own
            fate: true
            outcome:
              text:
                ru: Она впервые за двадцать лет видит небо и не одобряет. Но выкладывает всё, что знает, даже как стегать плащ.
                en: She sees the sky for the first time in twenty years, and does not care for it. But she tells you all she knows, down to how to quilt a cloak.
              gain: { quilt: 1, wood: 3 }
              recipe: quilt
              states: { fatigue: 1 }
              set: [ herb-lore ]
          - text:
              ru: Сказать, что само пройдёт
              en: Say that it will pass by itself
            outcome:
              text:
                ru: "«И это бывает», — говорит она и примечает место: на таких потом хорошо растёт."
                en: “It’s been known,” she says, and notes the spot. Things grow well on people like you.
              diseaseRisk: 3

  outrider:
    title:
      ru: Передовой
      en: The Outrider
    trigger: omen
    announces: salt-train
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Верховой на осле объявляет, что через три дня пройдёт соляной обоз и нужны сторожа; платят солью, а кто с копьём, тому и дровами. Едва он отъезжает, из куста говорят: «Наймись, а как свистнем — отвернись. Мы платим втрое». Помолчав, куст добавляет: «А кто не с нами, тот пусть спит вполглаза»."
          en: "A man on a donkey announces that a salt train will be through in three days, and wants watchmen, paid in salt, and in firewood too for a spear. As soon as he has gone, a bush says: “Take the job, and look away when we whistle. We pay treble.” After a pause the bush adds: “And them that aren’t with us had best sleep light.”"
        possibilities:
          - text:
              ru: Взять у куста задаток, на глазах у прохожих
              en: Take an advance from the bush, in full view of the road
            outcome:
              text:
                ru: Из куста высовывается рука и жмёт вашу. Пальцев на ней четыре.
                en: A hand comes out of the bush and shakes yours. It has four fingers.
              reputation: -2
              set: [ salt-plot ]
              clear: [ salt-warned ]
              gain: { dried-meat: 2 }
          - text:
              ru: Догнать верхового и рассказать про куст
              en: Run after the outrider, and tell him about the bush
            action: heavy
            outcome:
              text:
                ru: Осёл оказывается быстрее, чем выглядит. «Встанете у этого куста, — говорит верховой. — Заплатим особо».
                en: The donkey is faster than it looks. “You’ll stand by that bush,” says the man. “We’ll make it worth your while.”
              set: [ salt-warned ]
              clear: [ salt-plot ]
          - text:
              ru: Вытащить говорящего из куста
              en: Drag the speaker out of the bush
            bold: true
            outcome:
              text:
                ru: Он меньше своего голоса, но с ножом.
                en: He is smaller than his voice, but he has a knife.
              battle: [ footpad ]
              clear: [ salt-plot, salt-warned ]
              victory:
                text:
                  ru: В кусте остаётся его копьё. Обозники об этом услышат.
                  en: His spear is still in the bush. The carters will hear of this.
                gain: { spear: 1 }
                reputation: 1
          - text:
              ru: Взять задаток с обоих
              en: Take an advance from both
            fate: true
            outcome:
              text:
                ru: Каждый уверен, что купил вас целиком. Когда-нибудь они разговорятся.
                en: Each is sure that he has bought the whole of you. One day they will get talking.
              gain: { wood: 4, salt: 2, spear: 1 }
              reputation: -2
              clear: [ salt-plot, salt-warned ]
          - text:
              ru: Ни во что не ввязываться и спать вполглаза
              en: Keep out of it, and sleep light
            outcome:
              text:
                ru: К утру куст стоит на три шага ближе. Но и только.
                en: By morning the bush is three paces nearer. That is all.
              clear: [ salt-plot, salt-warned ]
              states: { fatigue: 2 }

  blind-snake:
    title:
      ru: Мутный глаз
      en: A Clouded Eye
    trigger: omen
    announces: moult
    when: { notFlags: [ siege-called ] }
    repeats: true
    scenes:
      start:
        text:
          ru: "Бревно, на которое вы собирались сесть, открывает глаз. Глаз мутный: полоз вот-вот будет линять, он слеп и ищет, обо что почесаться. Кожа у него не хуже воловьей. В кольцах у него гнездо дрофы, полное яиц. Кто его потревожит, тому кожи не видать: уползёт линять в другое место."
          en: "The log that you were about to sit on opens an eye. The eye is clouded: the great snake is about to shed, and is blind, and wants something to scratch against. His skin is as good as oxhide. Among the coils is a bustard’s nest, full of eggs. Disturb him, and he will take his skin off somewhere else."
        possibilities:
          - text:
              ru: "Вбить ему в стороне колья для чесания: вся кожа останется на них"
              en: Drive in stakes for him to scratch on instead, and they will keep the whole skin
            action: heavy
            outcome:
              text:
                ru: Он пробует колья щекой и замирает от счастья.
                en: He tries a stake with his cheek, and goes still with happiness.
              set: [ snake-stakes ]
              clear: [ snake-robbed ]
              states: { fatigue: 1 }
          - text:
              ru: Лезть в кольца за яйцами. Кусается он и вслепую
              en: Reach into the coils for the eggs. He can bite blind
            outcome:
              text:
                ru: Каждое яйцо с два кулака. Каждый зуб с палец.
                en: Each egg is as big as two fists. Each tooth is as long as a finger.
              gain: { meat: 5 }
              states: { wounds: 1 }
              set: [ snake-robbed ]
              clear: [ snake-stakes ]
          - text:
              ru: Заворожить его, сцедить яд и обобрать
              en: Charm him, milk his venom, and clean him out
            fate: true
            outcome:
              text:
                ru: Он покачивается в такт ещё долго после вашего ухода.
                en: He goes on swaying long after you have left.
              gain: { medicine: 4, meat: 5, hide: 2 }
              clear: [ snake-stakes, snake-robbed ]
          - text:
              ru: Извиниться и поискать другое бревно
              en: Apologise, and look for another log
            outcome:
              text:
                ru: Другое бревно вы сперва тыкаете палкой.
                en: You poke the next log with a stick first.
              clear: [ snake-stakes, snake-robbed ]
