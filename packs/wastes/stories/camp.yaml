# yaml-language-server: $schema=../../wastes.schema.json
# Met by those who stay in one Place, by day and by night. A sequel follows the Story that sets its flag.

stories:
  cloudburst:
    title:
      ru: Туча
      en: A Cloud
    trigger: day
    when: { shelter: true }
    repeats: true
    scenes:
      start:
        text:
          ru: "Первая за много дней туча идёт прямо на вас. По тропе бежит мельничиха с мешком муки. Успеть можно одно: укрыть дрова, укрыть её мешок или запрудить овраг, чтобы вода осталась."
          en: "The first cloud in many days is heading straight for you, and the miller’s wife is running up the path with a sack of flour. There is time for one thing: cover the wood, cover her sack, or dam the gully so that the water stays."
        possibilities:
          - text:
              ru: "Запрудить овраг: на пруд прилетит птица"
              en: Dam the gully, since a pond will bring birds
            needs: { notFlags: [ pond ] }
            action: heavy
            outcome:
              text:
                ru: К вечеру у вас есть пруд. Плотиной частично служат ваши дрова.
                en: By evening you have a pond. Some of the dam is your firewood.
              gain: { water: 2 }
              lose: { wood: 2 }
              set: [ pond ]
              promise:
                ru: через несколько дней на пруд сядут утки
                en: ducks will come to the pond in a few days
          - text:
              ru: Укрыть муку, а дрова пусть мокнут
              en: Cover her flour, and let the wood get wet
            spend: { wood: 2 }
            outcome:
              text:
                ru: «Прижмёт — приходите», — говорит она. Из поленницы течёт.
                en: “Come to me if times get hard,” she says. The woodpile is dripping.
              gain: { damp-wood: 1 }
              set: [ saved-flour ]
              promise:
                ru: мельничиха выручит в голод и скажет за вас на сходе
                en: the miller’s wife will feed you in need, and speak for you at the meeting
          - text:
              ru: Уступить ей место в дровянике, а свои припасы выставить
              en: Make room for her in the woodshed, and put your own food out
            needs: { structures: [ woodshed ], food: 3 }
            outcome:
              text:
                ru: Дрова сухие, мука сухая, из ваших припасов вышел суп. Мельничиха обещает не забыть.
                en: The wood is dry, the flour is dry, and your stores are soup. She promises not to forget.
              set: [ saved-flour ]
              food: 6
              promise:
                ru: мельничиха выручит в голод и скажет за вас на сходе
                en: the miller’s wife will feed you in need, and speak for you at the meeting
          - text:
              ru: Задержать тучу у себя, хоть её ждут и соседи
              en: Keep the cloud here, though the neighbours need it too
            fate: true
            outcome:
              text:
                ru: Льёт ровно над вами. К вечеру тут пруд и ягодник, а у соседей пыль.
                en: It rains precisely on you. By evening you have a pond and a berry patch, and the neighbours have dust.
              gain: { water: 4, berries: 6 }
              set: [ pond ]
              reputation: -2
              promise:
                ru: через несколько дней на пруд сядут утки
                en: ducks will come to the pond in a few days
          - text:
              ru: Лечь на дрова и мокнуть вместо них
              en: Lie on the wood and get wet in its place
            outcome:
              text:
                ru: Вы лежите и стучите зубами. Мимо проносят мешок теста.
                en: You lie there with your teeth chattering. A sack of dough goes by.
              states: { cold: 1 }
              diseaseRisk: 3

  ducks:
    title:
      ru: Утки
      en: Ducks
    trigger: day
    when: { flags: [ pond ], daysSince: 3 }
    weight: 400
    scenes:
      start:
        text:
          ru: На вашу запруду сели утки, и одна уже вьёт гнездо. Вместе с утками завелись комары, от которых знобит. Если спустить воду, вернутся дрова из плотины.
          en: Ducks have come down on your pond, and one is already nesting. With the ducks have come the sort of gnats that give you the shivers. Let the water out, and you get back the wood in the dam.
        possibilities:
          - text:
              ru: Перебить уток, пока не пуганые
              en: Kill the ducks before they learn better
            action: heavy
            outcome:
              text:
                ru: Больше сюда не сядет ни одна. Как они друг другу передают, неизвестно.
                en: No duck will land here again. Nobody knows how they pass it on.
              gain: { meat: 7 }
          - text:
              ru: Терпеть комаров, зато с яйцами и сейчас, и впредь
              en: Bear the gnats, and have eggs now and later
            bold: true
            outcome:
              text:
                ru: Вы чешетесь и пересчитываете гнёзда. Четыре. Один селезень явно лишний.
                en: You scratch, and count the nests. Four. One drake is clearly spare.
              diseaseRisk: 3
              set: [ ducks ]
              gain: { meat: 6 }
              promise:
                ru: в голодный день выручат утиные яйца
                en: there will be duck eggs on a hungry day
          - text:
              ru: Провести к пруду проточную воду
              en: Lead running water through the pond
            fate: true
            action: simple
            outcome:
              text:
                ru: Комары уходят, утки остаются, а откуда взялись караси, вы не спрашиваете.
                en: The gnats go and the ducks stay. You do not ask where the carp came from.
              gain: { meat: 7, wood: 2 }
              set: [ ducks ]
              promise:
                ru: в голодный день выручат утиные яйца
                en: there will be duck eggs on a hungry day
          - text:
              ru: Спустить воду и разобрать плотину
              en: Drain it, and take the dam apart
            outcome:
              text:
                ru: Утки ещё полчаса сидят в грязи, из принципа.
                en: The ducks sit on in the mud for half an hour, on principle.
              gain: { wood: 2, clay: 3 }

  herd:
    title:
      ru: Стадо
      en: The Herd
    trigger: day
    when: { terrain: [ plain, road, slopes ], fromDay: 4 }
    repeats: true
    scenes:
      start:
        text:
          ru: "Земля дрожит: крутороги, сотни, идут прямо через вашу стоянку. Свернёт вожак — свернут все. В хвосте ковыляет ягнёнок: если выкормить, выйдет сторож или гора мяса."
          en: "The ground shakes. Rams are coming in their hundreds, straight through your camp. If the leader turns, they all will. A lamb is limping at the tail: reared, it would make a watchman or a heap of meat."
        possibilities:
          - text:
              ru: Выйти на вожака
              en: Take on the leader
            bold: true
            outcome:
              text:
                ru: Он охотно выходит навстречу.
                en: He is only too glad.
              battle: [ ram ]
              victory:
                text:
                  ru: Стадо обтекает вас с двух сторон. Пастухи на бугре видели всё и к вечеру прибавят от себя.
                  en: The herd parts and flows round you. Some herdsmen on the rise saw it all, and will have improved it by evening.
                gain: { meat: 3, hide: 1 }
                reputation: 2
          - text:
              ru: Перетаскать всё добро на бугор
              en: Haul all you own up the rise
            action: heavy
            outcome:
              text:
                ru: Вы садитесь на последний узел и смотрите, как стадо проходит стороной. Но кто же знал.
                en: You sit down on the last bundle and watch the herd go by on the other side. But who was to know?
          - text:
              ru: Отвести стадо кормом, а ягнёнка оставить себе
              en: Draw the herd off with fodder, and keep the lamb
            needs: { notFlags: [ lamb ], food: 3 }
            outcome:
              text:
                ru: Стадо съедает всё, ягнёнок принимается за привязь. Вы решаете не давать ему имени.
                en: The herd eats the lot, and the lamb starts on its tether. You resolve not to give it a name.
              set: [ lamb ]
              food: 6
              promise:
                ru: "дней через пять вырастет баран: в сторожа или на мясо"
                en: in five days or so you will have a ram, to keep watch or to eat
          - text:
              ru: Свернуть стадо к обрыву одним криком
              en: Turn the herd at the bluff with one shout
            fate: true
            chance: 3
            outcome:
              text:
                ru: Сворачивают все, кроме двух.
                en: All but two make the turn.
              gain: { meat: 5, hide: 3, bone: 2 }
            failure:
              text:
                ru: Стадо поворачивает, но не всё. Одного вы добываете, другой проходит по вам.
                en: The herd turns, though not all of it. You get one ram, and another gets you.
              gain: { meat: 3, hide: 1 }
              states: { wounds: 1 }
          - text:
              ru: Лечь на своё добро и закрыть голову
              en: Lie on your things, and cover your head
            outcome:
              text:
                ru: Почти все через вас перепрыгивают.
                en: Nearly all of them jump over you.
              states: { wounds: 1 }

  lamb-grown:
    title:
      ru: Борька
      en: Barnaby
    trigger: day
    when: { flags: [ lamb ], daysSince: 5 }
    weight: 400
    scenes:
      start:
        text:
          ru: Ягнёнка зовут Борька. Он раздался, отрастил рога и бьёт ими всякого, кто приходит без спроса. Ест он за поселенца. Вы точите нож, а он подходит посмотреть.
          en: The lamb is called Barnaby. He has filled out, grown horns, and uses them on anyone who comes uninvited. He eats as much as a settler. You are whetting the knife, and he comes over to watch.
        possibilities:
          - text:
              ru: Оставить в сторожах и кормить
              en: Keep him as a watchman, and feed him
            needs: { food: 4 }
            outcome:
              text:
                ru: Нож идёт на стрижку. Борька бодает вас в знак того, что всё понял, и даже соглашается носить вьюк.
                en: The knife does for shearing. Barnaby butts you, to show that he understood, and even consents to carry a pack.
              gain: { pet-ram: 1, fibre: 3 }
              set: [ ram-kept ]
              food: 4
              promise:
                ru: Борька встретит воров и сборщиков
                en: Barnaby will see off thieves and collectors
          - text:
              ru: Сменять на дрова хутору, где нет барана
              en: Trade him for wood to a farm that has no ram
            outcome:
              text:
                ru: Там одиннадцать овец. Он не оборачивается.
                en: They have eleven ewes. He does not look back.
              gain: { wood: 4 }
          - text:
              ru: Пустить его в стадо и дождаться с приятелем
              en: Send him to the herd, and wait for him to bring a friend
            fate: true
            action: simple
            outcome:
              text:
                ru: Приятелю вы имени дать не успеваете.
                en: You are careful not to get to know the friend.
              gain: { pet-ram: 1, meat: 4, hide: 2 }
              set: [ ram-kept ]
              promise:
                ru: Борька встретит воров и сборщиков
                en: Barnaby will see off thieves and collectors
          - text:
              ru: Сделать то, ради чего растили
              en: Do what you reared him for
            outcome:
              text:
                ru: Мяса много. Ночью вы встаёте проверить привязь.
                en: There is plenty of meat. In the night you get up to check the tether.
              gain: { meat: 8, hide: 1 }
              states: { fatigue: 1 }

  one-place:
    title:
      ru: Место на одного
      en: Room for One
    trigger: day
    when: { shelter: true, fromDay: 8 }
    weight: 20
    scenes:
      start:
        text:
          ru: "Пришли двое: крепкий колодезник и его отец, который не встаёт с волокуши. «Возьмите сына, — говорит старик. — Ест много, но и копает много. А меня он отвезёт подальше и вернётся». Сын смотрит в землю."
          en: "Two men have come: a sturdy well-digger, and his father, who cannot get off the sledge. “Take my boy,” says the old man. “He eats a lot, but he digs a lot. He’ll haul me off somewhere and come back.” The son looks at the ground."
        possibilities:
          - text:
              ru: Принять обоих и ходить за стариком
              en: Take them both, and nurse the old man
            needs: { food: 3 }
            action: heavy
            outcome:
              text:
                ru: Старик умирает в тепле, сытым, договорив. Ефим этого не забудет.
                en: The old man dies warm and fed, having said all he had to. Ephraim will not forget it.
              settler: yefim
              gain: { spade: 1 }
              reputation: 2
              food: 7
          - text:
              ru: Принять сына и не спрашивать, куда он отвезёт отца
              en: Take the son, and not ask where he hauls his father
            outcome:
              text:
                ru: Ефим возвращается затемно с пустой волокушей. Об этом дне он не говорит никогда.
                en: Ephraim is back after dark with the sledge empty. He never speaks of that day.
              settler: yefim
              gain: { sledge: 1 }
              reputation: -3
              set: [ left-father ]
              promise:
                ru: однажды Ефим позовёт вас на то место
                en: one day Ephraim will ask you to go back there with him
          - text:
              ru: Поставить старика на ноги
              en: Get the old man on his feet
            fate: true
            action: heavy
            outcome:
              text:
                ru: Полдня вы мнёте ему поясницу, и она хрустит. Старик тут же уходит свататься на торг, оставив вам сына и инструмент.
                en: Half a day’s kneading, and his spine goes crack. He sets off at once to find a wife, leaving you his son and his tools.
              settler: yefim
              gain: { spade: 1, stone: 2 }
          - text:
              ru: "Остаться без работника: пусть не расстаются"
              en: Do without the hand, and tell them to stay together
            outcome:
              text:
                ru: Сын впервые поднимает глаза и берётся за лямку. Старик ругает вас до самого горизонта.
                en: The son looks up for the first time, and takes the strap. The old man curses you all the way to the horizon.
              set: [ kept-together ]
              promise:
                ru: старик скажет за вас на сходе
                en: the old man will speak for you at the meeting

  silent-guest:
    title:
      ru: Тот, кто чинит крышу
      en: The Man on the Roof
    trigger: day
    when: { shelter: true, structures: [ hut ] }
    weight: 25
    scenes:
      start:
        text:
          ru: Утром на вашей крыше сидит незнакомец и чинит её. На вопросы не отвечает, но на котёл поглядывает. На щеке у него клеймо, какое ставят убийцам. За таких на хуторах дают дров, а тех, кто их кормит, обходят стороной.
          en: This morning a stranger is sitting on your roof, mending it. He does not answer questions, but he has an eye on the pot. On his cheek is the brand they give murderers. The farms pay in firewood for such men, and shun those who feed them.
        possibilities:
          - text:
              ru: "Подать наверх миску: пусть живёт тут"
              en: Pass a bowl up, and let him stay
            outcome:
              text:
                ru: Он ест, отвернувшись. За что клеймо, вы не узнаете никогда. Крыша больше не течёт.
                en: He turns away to eat. You will never learn about the brand. The roof has stopped leaking.
              settler: klim
              reputation: -3
          - text:
              ru: Дать еды в дорогу, чтобы обмазал крышу от огня и ушёл
              en: Pay him in food to fireproof the roof and move on
            needs: { food: 6 }
            outcome:
              text:
                ru: Он кладёт глину в три слоя и ставит в углу отпечаток ладони. Остаток глины ваш.
                en: He lays on three coats of clay, and signs a corner with his palm. What is left over is yours.
              gain: { clay: 2 }
              set: [ clay-roof ]
              food: 6
              promise:
                ru: степной пал не тронет ваших дров
                en: a grass fire will not touch your wood
          - text:
              ru: Убрать лестницу и сбегать на хутор
              en: Take away the ladder and run to the farm
            action: heavy
            outcome:
              text:
                ru: Когда за ним приходят, крыша закончена.
                en: By the time they come for him, the roof is finished.
              gain: { wood: 4 }
              set: [ sold-roofer ]
              promise:
                ru: на сходе это зачтут
                en: it will count for you at the meeting
          - text:
              ru: Разглядеть, что клеймо нарисовано, и оставить его у себя
              en: See that the brand is drawn on, and keep him
            fate: true
            outcome:
              text:
                ru: С клеймом не трогают на дорогах. Клим смущённо умывается, а наутро рисует его снова.
                en: It keeps people off him on the road. Clem washes his face, embarrassed, and next morning draws it on again.
              settler: klim
              set: [ clay-roof ]
              promise:
                ru: степной пал не тронет ваших дров
                en: a grass fire will not touch your wood
          - text:
              ru: Прогнать, хоть крыша и разобрана
              en: Send him off, though half the roof is open
            outcome:
              text:
                ru: Он слезает сразу. Дыру вы закладываете дровами, и всё равно ночью видно много звёзд.
                en: He comes down at once. You patch the hole with firewood, and still have a fine view of the stars.
              states: { cold: 1 }
              lose: { wood: 2 }
              diseaseRisk: 2

  short-count:
    title:
      ru: Недостача
      en: The Count Is Short
    trigger: day
    when: { settlers: 1, shelter: true, fromDay: 12 }
    weight: 14
    scenes:
      start:
        text:
          ru: В запасе не хватает еды. След ведёт к лежанке вашего поселенца, а от неё — в овраг, где прячется чья-то хворая мать.
          en: Food is missing from the store. The trail leads to your settler’s bed, and from there to the gully, where somebody’s sick mother is hiding.
        possibilities:
          - text:
              ru: Спуститься в овраг и выходить её
              en: Go down to the gully, and nurse her
            action: heavy
            outcome:
              text:
                ru: Старуха поправляется и уходит, оставив вам сетку и научив ловить росу. Кашель она тоже оставляет.
                en: The old woman mends and moves on, leaving you her net and the knack of catching dew. She leaves the cough too.
              gain: { dew-net: 1 }
              recipe: dew-net
              diseaseRisk: 3
          - text:
              ru: Уступить старухе свои меха
              en: Give the old woman your furs
            spend: { furs: 1 }
            outcome:
              text:
                ru: Согревшись, она объясняет, что мех — это глупость, и показывает, как стегают плащи.
                en: Once warm, she explains that fur is foolishness, and shows you how cloaks are quilted.
              recipe: quilt
              set: [ fed-mother ]
              promise:
                ru: старуха скажет за вас на сходе
                en: the old woman will speak for you at the meeting
          - text:
              ru: Вернуть еду в запас, а старуху спровадить
              en: Take the food back, and move the old woman on
            outcome:
              text:
                ru: Еда больше не пропадает. Разговоры у костра — пропадают.
                en: No more food goes missing. The talk round the fire does.
              gain: { roots: 2 }
              reputation: -3
          - text:
              ru: Найти старухе дело по силам
              en: Find the old woman work she can do
            fate: true
            outcome:
              text:
                ru: Лёжа она плетёт быстрее, чем вы стоя.
                en: She plaits faster lying down than you do standing up.
              gain: { rope: 2, dew-net: 1 }
              set: [ fed-mother ]
              food: 3
              promise:
                ru: старуха скажет за вас на сходе
                en: the old woman will speak for you at the meeting
          - text:
              ru: Сделать вид, что обсчитались, и кормить лишний рот
              en: Pretend you miscounted, and feed the extra mouth
            outcome:
              text:
                ru: Назавтра кто-то встаёт до света и делает вашу работу.
                en: Next day somebody gets up before dawn and does your chores.
              states: { fatigue: -1 }
              set: [ fed-mother ]
              food: 7
              promise:
                ru: старуха скажет за вас на сходе
                en: the old woman will speak for you at the meeting

  locusts:
    title:
      ru: Саранча
      en: Locusts
    trigger: day
    when: { structures: [ garden ] }
    repeats: true
    grim: true
    scenes:
      start:
        text:
          ru: С юга идёт трескучее облако, прямо на грядки. Не сядет у вас — сядет у соседей. Каждая тварь с палец величиной и, между прочим, жирная.
          en: A crackling cloud is coming up from the south, straight for the garden. If it does not land on yours, it will land on the neighbours’. Each one is as long as a finger and, come to that, quite plump.
        possibilities:
          - text:
              ru: Отогнать её дымом к соседям
              en: Smoke it over to the neighbours
            spend: { wood: 1 }
            outcome:
              text:
                ru: Облако кашляет и сворачивает. Чей был дым, соседям хорошо видно.
                en: The cloud coughs and turns aside. The neighbours can see quite well whose smoke it was.
              reputation: -2
              set: [ smoked-neighbours ]
              promise:
                ru: на сходе соседи это припомнят
                en: the neighbours will bring it up at the meeting
          - text:
              ru: Отбиваться и набивать мешки
              en: Beat them off, and bag them
            action: heavy
            outcome:
              text:
                ru: "Часть припасов она всё-таки съедает. Остаётся съесть её: если не приглядываться, это мясо."
                en: They still get some of your stores, so you eat them in turn. It is meat, if you do not look closely.
              gain: { dried-meat: 2 }
              states: { fatigue: 1 }
              food: 5
          - text:
              ru: Накликать скворцов
              en: Whistle up the starlings
            fate: true
            action: simple
            outcome:
              text:
                ru: Вторая туча съедает первую.
                en: A second cloud eats the first.
              gain: { dried-meat: 5, seeds: 3 }
          - text:
              ru: "Отдать ей свои припасы: дальше она не полетит"
              en: Let it have your stores, so that it goes no farther
            outcome:
              text:
                ru: Она съедает всё, что лежало сверху, и принимается за дверь. Соседи приходят посочувствовать.
                en: It eats everything that was lying out, and makes a start on the door. The neighbours come round to sympathise.
              lose: { seeds: 2 }
              reputation: 2
              food: 8

  tinker:
    title:
      ru: Точильщик
      en: The Knife-Grinder
    trigger: day
    when: { fromDay: 5 }
    scenes:
      start:
        text:
          ru: Бродячий точильщик оглядывает ваше хозяйство с жалостью. «Оставьте мне нож на часок, верну тесаком. Только не подглядывать. Или соберите еды в дорогу, отдам самострел и научу такие делать». В мешке у него звякает подозрительно много ножей.
          en: A travelling grinder looks over your belongings with pity. “Leave me your knife for an hour and you’ll have a cleaver back. No peeping. Or victual me for the road, and you can have my crossbow and how it’s made.” His sack clinks with rather a lot of knives.
        possibilities:
          - text:
              ru: Отдать нож и отвернуться
              en: Hand it over and turn your back
            spend: { knife: 1 }
            chance: 3
            bold: true
            outcome:
              text:
                ru: Через час он вручает вам тесак. «Первый раз поверили», — говорит он растроганно.
                en: An hour later he presents you with a cleaver. “Nobody’s ever trusted me before,” he says, much moved.
              gain: { cleaver: 1 }
              set: [ tinker-about, tinker-friend ]
              promise:
                ru: поручитесь за него в беде — получите топор
                en: vouch for him when he is in trouble, and you get an axe
            failure:
              text:
                ru: Вы честно ждёте два часа. На его месте лежит ржавая скоба.
                en: You give him two hours, to be fair. There is a rusty hinge where he was sitting.
              gain: { scrap: 1 }
              set: [ tinker-about, tinker-fled ]
              promise:
                ru: нож можно будет стребовать, когда его поймают
                en: you can claim your knife when he is caught
          - text:
              ru: Отдать припасы за самострел
              en: Give your stores for the crossbow
            needs: { food: 8 }
            outcome:
              text:
                ru: Укладывая мешок, он объясняет, как делать такие же. Чей это был самострел, не объясняет.
                en: As he packs, he explains how to make another. He does not explain whose this one was.
              recipe: crossbow
              set: [ tinker-about, tinker-friend ]
              food: 8
              gain: { crossbow: 1 }
              promise:
                ru: поручитесь за него в беде — получите топор
                en: vouch for him when he is in trouble, and you get an axe
          - text:
              ru: Нахваливать его на хуторах за долю
              en: Sing his praises at the farms, for a cut
            action: simple
            outcome:
              text:
                ru: Вам верят и несут ножи. Долю он отдаёт вперёд, дровами, и что-то торопится.
                en: People believe you, and bring their knives. He pays your cut in advance, in firewood, and seems to be in a hurry.
              gain: { wood: 4 }
              set: [ tinker-about, tinker-partner ]
              reputation: -1
              promise:
                ru: за пропавшие ножи спросят и с вас
                en: you too will be asked about the missing knives
          - text:
              ru: Подглядеть так, чтобы он не заметил
              en: Peep without being caught
            fate: true
            chance: 3
            outcome:
              text:
                ru: Секрет в том, что тесаки у него с собой. Пристыженный, он открывает настоящий.
                en: The secret is that he brings the cleavers with him. Ashamed, he tells you a real one.
              gain: { cleaver: 1, pike: 1 }
              recipe: pike
            failure:
              text:
                ru: Секрет вы разглядели. Точильщик разглядел вас и теперь рассказывает об этом на каждой стоянке.
                en: You see the secret. The grinder sees you, and tells of it at every camp.
              recipe: pike
              reputation: -2
          - text:
              ru: Оставить нож при себе
              en: Keep your knife
            outcome:
              text:
                ru: «Вот потому и живём так», — говорит он.
                en: “And that’s why the world’s how it is,” he says.

  tinker-caught:
    title:
      ru: Сорок ножей
      en: Forty Knives
    trigger: day
    when: { flags: [ tinker-about ], daysSince: 3 }
    weight: 400
    scenes:
      start:
        text:
          ru: Хуторяне ведут точильщика топить. В мешке нашлось сорок чужих ножей, и половину уже не опознать. «Вот тут меня знают!» — кричит он, и все поворачиваются к вам.
          en: The farmers are taking the grinder to be drowned. There were forty knives in his sack, half of them past identifying. “They know me here!” he cries, and everyone turns to you.
        possibilities:
          - text:
              ru: "Поручиться: вас он не обманул"
              en: Vouch for him, as he did not cheat you
            needs: { flags: [ tinker-friend ] }
            outcome:
              text:
                ru: Его отпускают, а на вас глядят косо. Ночью он возвращается и впервые в жизни куёт что-то сам.
                en: They let him go, and give you a look. That night he comes back and, for the first time in his life, forges something.
              gain: { axe: 1 }
              reputation: -2
          - text:
              ru: Потребовать свой нож и ещё за обиду
              en: Demand your knife, and something for the insult
            needs: { flags: [ tinker-fled ] }
            outcome:
              text:
                ru: Вам отдают нож и оба точила. Они предназначались ему на шею, так что дело откладывается, и виноваты в этом вы.
                en: You get your knife and both his grindstones. They were meant for his neck, so the matter is adjourned, and you are blamed.
              gain: { knife: 1, stone: 2 }
              reputation: -2
          - text:
              ru: Вернуть свою долю, пока не вспомнили
              en: Hand back your cut before anyone remembers
            needs: { flags: [ tinker-partner ] }
            spend: { wood: 3 }
            outcome:
              text:
                ru: Вас записывают в потерпевшие.
                en: You are entered among the victims.
              clear: [ tinker-partner ]
          - text:
              ru: Засадить его точить все сорок и взяться крутить точило
              en: Make him grind all forty, and turn the wheel yourself
            action: heavy
            outcome:
              text:
                ru: Точить он, оказывается, умеет. Топить мастера никому не хочется.
                en: It turns out that he can grind. Nobody likes to drown a craftsman.
              clear: [ tinker-partner ]
              states: { fatigue: 1 }
          - text:
              ru: Назвать хозяина каждого ножа
              en: Name the owner of every knife
            fate: true
            action: simple
            outcome:
              text:
                ru: Остаются тесак и топор, чьи хозяева умерли. Их присуждают вам.
                en: That leaves a cleaver and an axe whose owners are dead. They are awarded to you.
              gain: { cleaver: 1, axe: 1 }
              clear: [ tinker-partner ]
          - text:
              ru: Сказать, что видите его впервые
              en: Say you never saw him before
            outcome:
              text:
                ru: Пруд оказывается ему по пояс. Стоя в нём, он рассказывает о вас всё, что знает, и кое-что сверх.
                en: The pond turns out to be waist-deep. Standing in it, he tells them all he knows about you, and a little more.
              reputation: -3

  balloon:
    title:
      ru: Шар
      en: The Balloon
    trigger: day
    when: { fromDay: 6 }
    scenes:
      start:
        text:
          ru: Низко над землёй плывёт латаный воздушный шар. Канат с якорем волочится прямо на вашу стоянку. «Держите! — кричат из корзины. — Третий день не могу сесть! Или хоть поесть дайте, ветер тут ходит по кругу, я отплачу!»
          en: A patched balloon is drifting by, very low, dragging a rope and grapnel straight at your camp. “Grab hold!” somebody calls from the basket. “I’ve been trying to land for three days! Or send up some food! The wind goes in circles here, I’ll pay you next time round!”
        possibilities:
          - text:
              ru: Повиснуть на канате
              en: Hang on to the rope
            chance: 3
            bold: true
            outcome:
              text:
                ru: Сперва вас поднимает, и вы видите всё. Потом шар садится, и счастливый воздухоплаватель дарит вам трубу.
                en: First it lifts you, and you see everything. Then it settles, and the happy aeronaut gives you his spyglass.
              reveal: 4
              gain: { spyglass: 1 }
            failure:
              text:
                ru: Вид прекрасный. Канат рвётся.
                en: The view is splendid. The rope breaks.
              reveal: 3
              states: { wounds: 2 }
              gain: { rope: 1 }
              set: [ balloon-aloft ]
              promise:
                ru: через несколько дней шар вернётся
                en: the balloon will be back in a few days
          - text:
              ru: "Подвесить к якорю мешок еды: пусть втянет"
              en: Hang a sack of food on the grapnel, so that he hauls it in
            needs: { food: 3 }
            outcome:
              text:
                ru: Якорь взлетает. Вниз летят благодарности и огрызки.
                en: Up goes the grapnel. Down come his thanks, and the peelings.
              set: [ balloon-aloft, balloon-fed ]
              food: 6
              promise:
                ru: через несколько дней он вернётся и отдаст подзорную трубу
                en: he will be back in a few days, and give you his spyglass
          - text:
              ru: Отрезать канат себе
              en: Cut off the rope for yourself
            needs: { property: iron }
            outcome:
              text:
                ru: Полегчав, шар взмывает. Ваши приметы он выкрикивает над каждым хутором.
                en: Relieved of it, the balloon shoots up. He shouts your description over every farm.
              gain: { rope: 2 }
              reputation: -2
              set: [ balloon-aloft ]
              promise:
                ru: через несколько дней шар вернётся
                en: the balloon will be back in a few days
          - text:
              ru: Крикнуть, за какую верёвочку дёрнуть, и ловить корзину
              en: Shout up which string to pull, and catch the basket
            fate: true
            action: simple
            outcome:
              text:
                ru: «Ах, вот она зачем!» Больше он не полетит, так что забирайте что хотите.
                en: “So that’s what it’s for!” He is never going up again, so take what you like.
              reveal: 4
              gain: { spyglass: 1, quilt: 1, rope: 1 }
          - text:
              ru: Отскочить, а потом собирать пожитки по всей степи
              en: Jump clear, and pick up your things from all over the plain
            outcome:
              text:
                ru: Якорь проходит по стоянке, как плуг. Воздухоплаватель машет вам, хотя и не всеми пальцами.
                en: The grapnel goes through the camp like a plough. He waves, though not with all his fingers.
              set: [ balloon-aloft ]
              promise:
                ru: через несколько дней шар вернётся
                en: the balloon will be back in a few days
              states: { fatigue: 2 }

  balloon-down:
    title:
      ru: Посадка
      en: The Landing
    trigger: day
    rumour: ship
    when: { flags: [ balloon-aloft ], daysSince: 4 }
    weight: 300
    scenes:
      start:
        text:
          ru: Ветер сделал круг, и шар повис на сухом тополе. «Я видел корабль! — кричит воздухоплаватель. — Вон там, прямо на земле!» Сук трещит. Снять успеете либо человека, либо оболочку, а она стёганая и тёплая.
          en: The wind has come full circle, and the balloon is hanging in a dead poplar. “I’ve seen a ship!” the aeronaut shouts. “Over there, on dry land!” The bough is cracking. You can save the man or the envelope, which is quilted and warm.
        possibilities:
          - text:
              ru: Крикнуть, что за ним обед
              en: Call up that he owes you a dinner
            needs: { flags: [ balloon-fed ] }
            outcome:
              text:
                ru: Он честно бросает вам трубу. Без неё шар снимается с сука и уходит на третий круг.
                en: He honourably throws down his spyglass. Without it the balloon lifts off the bough, and starts its third lap.
              gain: { spyglass: 1 }
          - text:
              ru: Лезть за человеком
              en: Climb for the man
            action: heavy
            outcome:
              text:
                ru: Шар уходит один, сук достаётся вам. Спасённый чертит карту, всё время поглядывая вверх.
                en: The balloon leaves by itself, and you get the bough. He draws you a map, glancing up all the while.
              reveal: 4
              reputation: 2
              gain: { wood: 3 }
          - text:
              ru: Стянуть оболочку, а он пусть падает
              en: Pull down the envelope, and let him drop
            outcome:
              text:
                ru: Он всё-таки сел. На хутор его уносят на двери.
                en: He has landed at last. They carry him to the farm on a door.
              gain: { quilt: 1, wood: 3 }
              reputation: -2
          - text:
              ru: Повалить тополь так, чтобы лёг мягко
              en: Fell the poplar so that it lies down gently
            fate: true
            action: heavy
            outcome:
              text:
                ru: Целы и человек, и шар, и дрова.
                en: You save the man, the balloon and the firewood.
              reveal: 4
              gain: { quilt: 1, wood: 5, rope: 1 }
          - text:
              ru: Отойти из-под сука
              en: Step out from under the bough
            outcome:
              text:
                ru: Сук выпрямляется, и шар уносит. «До четверга!» — слышится сверху.
                en: The bough springs back, and the balloon is off again. “See you Thursday!” he calls.

  pale-caps:
    title:
      ru: Грибы
      en: Mushrooms
    trigger: day
    when: { atLeast: { hunger: 2 } }
    weight: 50
    repeats: true
    scenes:
      start:
        text:
          ru: Живот прилип к спине, а под корягой растут грибы. Крепкие, белые. То ли те самые, то ли те, что очень на них похожи. На хуторе подали бы хлеба, но запомнили бы.
          en: Your belly is touching your spine, and here are mushrooms under a log, firm and white. They are either the good kind or the kind that looks just like it. The farm would give you bread, and remember that it had.
        possibilities:
          - text:
              ru: Съесть все
              en: Eat the lot
            needs: { notFlags: [ knows-caps ] }
            chance: 3
            bold: true
            outcome:
              text:
                ru: Те самые.
                en: The good kind.
              states: { hunger: -3 }
              set: [ knows-caps ]
              promise:
                ru: впредь вы отличите съедобные
                en: you will know the good ones next time
            failure:
              text:
                ru: Очень похожие. Зато теперь вы их не спутаете.
                en: Just like it. At least you will never confuse them again.
              states: { hunger: -1, disease: 2, fatigue: 1 }
              set: [ knows-caps ]
              promise:
                ru: впредь вы отличите съедобные
                en: you will know the good ones next time
          - text:
              ru: "Отобрать те самые: теперь вы их знаете"
              en: Pick out the good ones, now that you know
            needs: { flags: [ knows-caps ] }
            outcome:
              text:
                ru: У тех самых юбочка. Их тут меньше половины.
                en: The good kind wears a little skirt. Fewer than half of these do.
              states: { hunger: -2 }
          - text:
              ru: Сходить к своим уткам за яйцами
              en: Go to your ducks for eggs
            needs: { flags: [ ducks ] }
            outcome:
              text:
                ru: Вы берёте по одному из гнезда. Комары берут своё.
                en: You take one from each nest. The gnats take their share.
              states: { hunger: -3 }
          - text:
              ru: Напомнить мельничихе про сухую муку
              en: Remind the miller’s wife of her dry flour
            needs: { flags: [ saved-flour ] }
            outcome:
              text:
                ru: Она кормит вас и даёт с собой. Теперь вы в расчёте.
                en: She feeds you and packs you some more. Now you are quits.
              states: { hunger: -2 }
              gain: { flatbread: 2 }
              clear: [ saved-flour ]
          - text:
              ru: Пойти по дворам
              en: Go begging at the farm
            needs: { minReputation: -2 }
            outcome:
              text:
                ru: Подают через порог и зовут детей посмотреть.
                en: They hand it over the doorstep, and call the children to look.
              states: { hunger: -2 }
              reputation: -2
          - text:
              ru: Подсмотреть, какие берёт белка
              en: Watch which ones the squirrel takes
            fate: true
            action: simple
            outcome:
              text:
                ru: А заодно — куда она их носит.
                en: And, while you are at it, where she takes them.
              states: { hunger: -3 }
              gain: { roots: 5, seeds: 2 }
              set: [ knows-caps ]
              promise:
                ru: впредь вы отличите съедобные
                en: you will know the good ones next time
          - text:
              ru: Съесть личинок из коряги, авось не замутит
              en: Eat the grubs in the log, and hope they stay down
            outcome:
              text:
                ru: Эти, по крайней мере, ни на что не похожи.
                en: These, at least, are like nothing else.
              states: { hunger: -1 }
              diseaseRisk: 3

  fireside-guest:
    title:
      ru: Гость у огня
      en: A Guest at the Fire
    trigger: night
    when: { fire: true }
    weight: 14
    scenes:
      start:
        text:
          ru: К костру подсаживается человек и протягивает руки прямо в пламя. «Не обращайте внимания. Я с зимы лежу тут в овраге и никак не согреюсь. Помогите, я отблагодарю». Тени у него нет.
          en: A man sits down at your fire and puts his hands right into it. “Don’t mind me. I’ve been lying in the gully since winter, and I can’t get warm. Help me, and I’ll make it worth your while.” He casts no shadow.
        possibilities:
          - text:
              ru: Сжечь для него три вязанки
              en: Burn three bundles for him
            spend: { wood: 3 }
            outcome:
              text:
                ru: "Под утро он говорит: «Ну вот», — и уходит, запахнув меха. На земле лежит компас, который ему не помог."
                en: Towards morning he says, “There,” pulls his furs round him, and goes. On the ground lies the compass that did not help him.
              gain: { compass: 1 }
              set: [ ghost-friend ]
              promise:
                ru: он сходит вместо вас на ночной зов, но в Бою не поможет
                en: he will answer a voice in the night for you, but is no help in a Battle
          - text:
              ru: "Отдать ему своё тепло: взять его руки в свои"
              en: Give him your own warmth, and take his hands
            bold: true
            outcome:
              text:
                ru: Холод доходит до сердца, два пальца белеют. «Спасибо. Замолвлю за вас словечко».
                en: The cold goes all the way in, and two fingers turn white. “Thank you. I’ll put in a word for you.”
              states: { cold: 2, wounds: 2 }
              grantFate: true
              set: [ ghost-friend ]
              promise:
                ru: он сходит вместо вас на ночной зов, но в Бою не поможет
                en: he will answer a voice in the night for you, but is no help in a Battle
          - text:
              ru: Сказать ему, что уже можно идти, и проводить до края
              en: Tell him he can go now, and see him to the edge
            fate: true
            outcome:
              text:
                ru: «Правда?» Меха оседают на землю пустыми. Обратно вы идёте до самого утра.
                en: “Can I?” His furs settle to the ground, empty. It takes you until morning to walk back.
              gain: { furs: 1, compass: 1 }
              reveal: 2
              states: { fatigue: 1 }
              set: [ ghost-friend ]
              promise:
                ru: он сходит вместо вас на ночной зов, но в Бою не поможет
                en: he will answer a voice in the night for you, but is no help in a Battle
          - text:
              ru: Пообещать похоронить его на днях
              en: Promise to bury him one of these days
            outcome:
              text:
                ru: «Третий куст слева. Я не тороплю». Он остаётся сидеть, чтобы не торопить.
                en: “Third bush on the left. There’s no hurry.” He stays sitting there, not hurrying you.
              set: [ ghost-promise ]
              states: { cold: 1 }
              promise:
                ru: через пару дней придётся рыть могилу; на нём хорошие меха
                en: in a couple of days there will be a grave to dig; he has good furs on
          - text:
              ru: Притвориться, что спите, и не спать
              en: Pretend to be asleep, and get no sleep
            outcome:
              text:
                ru: Он деликатно вздыхает до рассвета. От его вздохов у вас закладывает грудь.
                en: He sighs tactfully until dawn. The draught goes to your chest.
              states: { fatigue: 1 }
              diseaseRisk: 3

  ghost-bones:
    title:
      ru: Третий куст слева
      en: Third Bush on the Left
    trigger: day
    when: { flags: [ ghost-promise ], daysSince: 2 }
    weight: 400
    scenes:
      start:
        text:
          ru: "Ночной гость лежит, где сказал. Земля тут как камень. На нём прекрасные меха, и он обещанного не забыл: иней вокруг сложился в слово «пожалуйста»."
          en: "Your night visitor is lying where he said. The ground is like rock. He has splendid furs on, and has not forgotten your promise: the frost round him spells PLEASE."
        possibilities:
          - text:
              ru: Выкопать могилу, загубив лопату
              en: Dig the grave, and ruin your spade
            spend: { spade: 1 }
            action: simple
            outcome:
              text:
                ru: Когда вы оборачиваетесь, меха лежат отдельно, аккуратно сложенные.
                en: When you turn round, the furs are lying to one side, neatly folded.
              gain: { furs: 1 }
              set: [ ghost-friend ]
              promise:
                ru: он сходит вместо вас на ночной зов, но в Бою не поможет
                en: he will answer a voice in the night for you, but is no help in a Battle
          - text:
              ru: Рыть руками
              en: Dig with your hands
            action: heavy
            outcome:
              text:
                ru: "Иней тает. Меха он оставляет на краю могилы: ему уже тепло."
                en: The frost melts. He leaves the furs at the graveside, being warm at last.
              gain: { furs: 1 }
              set: [ ghost-friend ]
              states: { fatigue: 1 }
              promise:
                ru: он сходит вместо вас на ночной зов, но в Бою не поможет
                en: he will answer a voice in the night for you, but is no help in a Battle
          - text:
              ru: Снять меха, и пусть обижается
              en: Take the furs, and let him take offence
            bold: true
            outcome:
              text:
                ru: Греют они хорошо. Только по ночам кто-то тянет их на себя.
                en: They are very warm. Only, at night, somebody keeps pulling them over to his side.
              gain: { furs: 1 }
              states: { cold: 1, fatigue: 1 }
              reputation: -2
          - text:
              ru: Отыскать его родню
              en: Find his family
            fate: true
            action: simple
            outcome:
              text:
                ru: Они думали, он сбежал с деньгами. Вам отдают меха и то, с чем он не сбежал.
                en: They thought he had run off with the savings. You are given his furs, and what he did not run off with.
              gain: { furs: 1, salt: 4 }
              set: [ ghost-friend ]
              promise:
                ru: он сходит вместо вас на ночной зов, но в Бою не поможет
                en: he will answer a voice in the night for you, but is no help in a Battle
          - text:
              ru: Отложить ещё, хоть он и будет ходить
              en: Put it off again, though he will keep calling
            outcome:
              text:
                ru: Он приходит в полночь и говорит, что всё понимает. До рассвета, и от него тянет погребом.
                en: He comes at midnight to say that he quite understands. He says it until dawn, with a draught like a cellar’s.
              states: { fatigue: 1 }
              diseaseRisk: 3

  calling:
    title:
      ru: Зовут
      en: Someone Calling
    trigger: night
    when: { fromDay: 6 }
    grim: true
    scenes:
      start:
        text:
          ru: "Из темноты вас зовёт по имени мать. Голос тот самый. Она говорит, что подвернула ногу, тут, совсем рядом. Так охотится окликун: чей голос услышит, тем потом и зовёт."
          en: "Your mother is calling your name from the dark. It is her voice exactly. She says she has turned her ankle, just over here. That is how a caller hunts: any voice it hears, it can use."
        possibilities:
          - text:
              ru: Развести огонь до неба
              en: Build a fire as high as the sky
            spend: { wood: 3 }
            outcome:
              text:
                ru: Что-то длинное отдёргивается и уходит насовсем. Утром вы разносите по хуторам вещи тех, кто вышел. Нож никто не признаёт.
                en: Something long snatches itself away for good. In the morning you go round the farms with the things of those who went. Nobody claims the knife.
              gain: { knife: 1 }
          - text:
              ru: Выйти
              en: Go to her
            bold: true
            outcome:
              text:
                ru: Вы знали. И всё-таки.
                en: You knew. And still.
              battle: [ mimic ]
              victory:
                text:
                  ru: Умирая, окликун спрашивает, не голодно ли вам.
                  en: As it dies, the caller asks if you are eating properly.
                gain: { knife: 1, salt: 2 }
                reputation: 2
          - text:
              ru: Не выходить, но поговорить с мамой
              en: Stay where you are, but talk to your mother
            outcome:
              text:
                ru: Вы рассказываете ей всё и засыпаете, как в детстве. Последнее, что вы слышите, — ваше собственное «спокойной ночи».
                en: You tell her everything, and fall asleep like a child. The last thing you hear is your own voice saying good night.
              states: { fatigue: -2 }
              set: [ voice-stolen ]
              reputation: -1
              promise:
                ru: он станет звать хуторских детей вашим голосом
                en: it will call the farm children in your voice
          - text:
              ru: Попросить озябшего гостя сходить вместо вас
              en: Ask your cold guest to go in your place
            needs: { flags: [ ghost-friend ] }
            outcome:
              text:
                ru: Слышно, как лязгают зубы, не найдя ничего. Окликун уходит из этих мест потрясённый.
                en: You hear teeth snap shut on nothing. The caller leaves the district badly shaken.
              gain: { bone: 2 }
          - text:
              ru: "Не узнать голоса: он продан старьёвщику"
              en: Fail to know the voice, having sold it
            needs: { flags: [ sold-song ] }
            outcome:
              text:
                ru: Какая-то женщина зовёт кого-то до утра. Вы прекрасно высыпаетесь.
                en: Some woman calls for somebody until morning. You sleep beautifully.
              states: { fatigue: -1 }
          - text:
              ru: "Поглядеть на Рыжего: он-то маму не слышит"
              en: Look at the red dog, who does not hear your mother
            needs: { flags: [ dog-friend ], items: { red-dog: 1 } }
            outcome:
              text:
                ru: Шерсть у него дыбом. Он ложится вам на ноги и не пускает, пока голос не уйдёт.
                en: Its hackles are up. It lies down on your legs, and stays there until the voice has gone.
          - text:
              ru: Попросить колыбельную, заплатив своим голосом
              en: Ask for the lullaby, and let it have your voice
            fate: true
            outcome:
              text:
                ru: Он поёт, увлекается и забывает, зачем пришёл. Так вы не спали с детства.
                en: It sings, gets carried away, and forgets what it came for. You have not slept like this since you were small.
              states: { fatigue: -4, wounds: -3, disease: -2 }
              set: [ voice-stolen ]
              promise:
                ru: он станет звать хуторских детей вашим голосом
                en: it will call the farm children in your voice
          - text:
              ru: Закусить руку, чтобы не отозваться
              en: Bite your hand, so as not to answer
            outcome:
              text:
                ru: К утру она перестаёт звать и только плачет.
                en: Towards morning she stops calling and only cries.
              states: { fatigue: 1, wounds: 1 }

  your-voice:
    title:
      ru: Вашим голосом
      en: In Your Voice
    trigger: day
    when: { flags: [ voice-stolen ], daysSince: 3 }
    weight: 400
    scenes:
      start:
        text:
          ru: Пришёл хуторянин с перевязанной ногой. «Ты зачем по ночам из оврага зовёшь? Я-то вырвался. А у меня дети, и они тебя любят».
          en: A farmer has come, with his leg tied up. “What do you mean by calling from the gully at night? I got loose. But I’ve children, and they’re fond of you.”
        possibilities:
          - text:
              ru: Кормить его семью, пока не заживёт нога
              en: Feed his family until the leg heals
            needs: { food: 3 }
            outcome:
              text:
                ru: Вы уславливаетесь, что вы, в отличие от твари, всегда сперва кашляете.
                en: It is agreed that the real you will always cough first.
              food: 7
          - text:
              ru: Обойти все дворы и предупредить
              en: Go round every farm and warn them
            action: heavy
            outcome:
              text:
                ru: На каждом пороге приходится рассказывать, о чём вы говорили с мамой.
                en: On every doorstep you have to say what you told your mother.
              states: { fatigue: 1 }
          - text:
              ru: Выкурить тварь из оврага
              en: Smoke the thing out of the gully
            spend: { wood: 2 }
            chance: 3
            bold: true
            outcome:
              text:
                ru: Она уползает, ругаясь вашими словами. В логове остаётся чужое добро.
                en: It crawls off, swearing in your words. It leaves other people’s things in its lair.
              gain: { salt: 2, bone: 2 }
              reputation: 2
            failure:
              text:
                ru: «Берегись!» — кричите вы сзади, и вы оборачиваетесь.
                en: “Look out!” you shout from behind, and you turn round.
              states: { wounds: 2 }
          - text:
              ru: Переспорить собственный голос
              en: Out-argue yourself
            fate: true
            action: simple
            outcome:
              text:
                ru: Вы знаете все свои слабые места. Окликун замолкает навсегда, а хутор несёт вам гостинцы.
                en: You know all your weak points. The caller never speaks again, and the farm brings presents.
              gain: { flatbread: 4, honey: 2 }
              reputation: 3
          - text:
              ru: Сказать, что вы за него не отвечаете
              en: Say that you cannot answer for it
            outcome:
              text:
                ru: Теперь на ваш голос не отзываются и днём.
                en: Now nobody answers to your voice by day either.
              reputation: -3

  falling-star:
    title:
      ru: Упала звезда
      en: A Star Comes Down
    trigger: night
    when: { shelter: true }
    repeats: true
    scenes:
      start:
        text:
          ru: Что-то с воем чертит небо и падает за холмом, у самого хутора. Там занимается сарай и зовут на помощь, вас — по имени. Звёзды бывают из хорошего железа, но за ними, говорят, приходят.
          en: Something howls across the sky and comes down behind the hill, right by the farm. The barn has caught, and they are calling for help, for you by name. Stars are often good iron, but they say that something comes to fetch them.
        possibilities:
          - text:
              ru: Бежать и хватать, пока горячая
              en: Run and grab it while it is hot
            chance: 3
            bold: true
            outcome:
              text:
                ru: У звезды крылья из синего стекла и номер на боку. Одна склянка светит и греет, одна коробочка тихо пищит.
                en: The star has wings of blue glass, and a number on its side. One jar gives light and heat. One small box is quietly beeping.
              gain: { sun-jar: 1, scrap: 2 }
              states: { fatigue: 1 }
              set: [ star-box ]
              reputation: -1
              promise:
                ru: за звездой придёт железный сторож
                en: an iron sentry will come for the star
            failure:
              text:
                ru: Звёзды, оказывается, горячие.
                en: Stars, it turns out, are hot.
              states: { fatigue: 1, wounds: 2 }
              gain: { scrap: 1 }
          - text:
              ru: Лезть в огонь и растаскивать сарай
              en: Go into the fire, and pull the barn apart
            outcome:
              text:
                ru: Хутор отстояли, горелые брёвна отдают вам. Звезду, пока вы тушили, растащили до винтика.
                en: The farm is saved, and you may keep the charred beams. Meanwhile the star was carried off to the last screw.
              states: { fatigue: 1, wounds: 1 }
              gain: { wood: 3 }
          - text:
              ru: Загадать желание, и пусть за ним приходят
              en: Make a wish, and let them come for it
            fate: true
            outcome:
              text:
                ru: Кусочек откалывается и падает к вашим ногам. Он тёплый, светится и тихо пищит.
                en: A piece breaks off and lands at your feet. It is warm, it shines, and it quietly beeps.
              gain: { sun-jar: 1, wire: 2 }
              set: [ star-box ]
              promise:
                ru: за звездой придёт железный сторож
                en: an iron sentry will come for the star
          - text:
              ru: Выспаться и сходить к остаткам
              en: Sleep, and go for the leavings
            outcome:
              text:
                ru: Вам достаются яма, обрывок проволоки и взгляды погорельцев.
                en: What is left is a hole, a bit of wire, and the way the farm people look at you.
              gain: { wire: 1 }
              reputation: -2

  star-fetcher:
    title:
      ru: За звездой
      en: Come for the Star
    trigger: day
    when: { flags: [ star-box ], daysSince: 3 }
    weight: 400
    repeats: true
    grim: true
    scenes:
      start:
        text:
          ru: "На писк пришёл железный сторож. Он стоит посреди стоянки, протянув клешню, и повторяет: «Верните имущество. Нашедшему вознаграждение». Вторая клешня у него с пилой."
          en: The beeping has brought an iron sentry. It stands in the middle of camp with one claw out, repeating, “Return the property. Finder will be rewarded.” The other claw has a saw on it.
        possibilities:
          - text:
              ru: Вернуть светящуюся склянку и получить вознаграждение
              en: Return the shining jar, and claim the reward
            spend: { sun-jar: 1 }
            outcome:
              text:
                ru: Из него выпадают паёк, аптечка и бумажка с благодарностью от страны, которой нет.
                en: It dispenses rations, a first-aid kit, and a slip with the thanks of a country that is not there.
              gain: { medicine: 1, dried-meat: 6 }
              clear: [ star-box ]
          - text:
              ru: Подбросить коробочку на хутор
              en: Plant the box on the farm
            action: simple
            outcome:
              text:
                ru: Железо остаётся у вас. Хутор остаётся без ворот.
                en: You keep the iron. The farm does not keep its gate.
              reputation: -3
              clear: [ star-box ]
          - text:
              ru: Разобрать и его
              en: Take it apart as well
            bold: true
            outcome:
              text:
                ru: «Отказ зафиксирован».
                en: “Refusal noted.”
              battle: [ sentry ]
              clear: [ star-box ]
              victory:
                text:
                  ru: Он ещё долго благодарит за обращение. Посмотреть приходят с трёх хуторов.
                  en: It goes on thanking you for your enquiry. Three farms come to look.
                reputation: 2
          - text:
              ru: Назваться его начальством и принять доклад
              en: Say you are its superior, and hear its report
            fate: true
            action: simple
            outcome:
              text:
                ru: Доклад за сорок лет, с картами. Потом он сдаёт оружие и с облегчением ржавеет.
                en: It covers forty years, with maps. Then it hands in its weapon and rusts, with relief.
              gain: { crossbow: 1, scrap: 2 }
              reveal: 4
              clear: [ star-box ]
          - text:
              ru: Пусть ищет сам и берёт, что сочтёт своим
              en: Let it search, and take what it thinks is its own
            outcome:
              text:
                ru: Своим он считает всё железное. Поленницу он вскрывает пилой, вас отодвигает ею же.
                en: It thinks that of anything iron. It opens the woodpile with the saw, and moves you aside with the same.
              lose: { scrap: 3, wood: 3 }
              clear: [ star-box ]
              states: { wounds: 1 }

  far-fire:
    title:
      ru: Чужой костёр
      en: Somebody Else’s Fire
    trigger: night
    when: { fire: false, fromDay: 4 }
    weight: 14
    repeats: true
    scenes:
      start:
        text:
          ru: У вас темно и зябко, а в полуверсте горит костёр. Оттуда пахнет жареным. Смеются там как-то нехорошо, но, может, просто простужены. В стороне от огня кто-то стонет, и к нему не подходят.
          en: It is dark and raw where you are, and half a mile off there is a fire and a smell of roasting. The laughter sounds unpleasant, but they may just have colds. Away from the fire somebody is groaning, and nobody goes to him.
        possibilities:
          - text:
              ru: Выйти на свет с пустыми руками
              en: Walk into the light with open hands
            chance: 3
            bold: true
            outcome:
              text:
                ru: Простужены. Вам дают ребро и место с подветренной стороны.
                en: Colds. You are given a rib and a place out of the wind.
              states: { cold: -2, hunger: -1 }
              reveal: 2
            failure:
              text:
                ru: Не простужены.
                en: Not colds.
              battle: [ raider ]
              victory:
                text:
                  ru: Остальные разбегаются. Костёр теперь ваш.
                  en: The rest scatter. The fire is yours now.
                states: { cold: -2 }
                reputation: 1
          - text:
              ru: Подползти и стащить дров
              en: Crawl up and steal some wood
            chance: 3
            bold: true
            outcome:
              text:
                ru: Вы уползаете, прихватив и головню.
                en: You crawl off with a brand as well.
              gain: { wood: 3, torch: 1 }
              reputation: -1
            failure:
              text:
                ru: В темноту наугад швыряют камнем. Удачно.
                en: Somebody throws a stone into the dark at random, and is lucky.
              states: { wounds: 2 }
          - text:
              ru: Подползти к тому, кто стонет, и перевязать
              en: Crawl to the one who is groaning, and bind him up
            needs: { notFlags: [ spared-luka ] }
            spend: { bandage: 1 }
            outcome:
              text:
                ru: Это налётчик, и свои уже сняли с него сапоги. «Лукой звать, — шепчет он. — Сочтёмся».
                en: He is a raider, and his friends have already had his boots. “Name’s Luke,” he whispers. “I’ll owe you.”
              set: [ spared-luka ]
              states: { cold: 1, fatigue: 1 }
              promise:
                ru: Лука предупредит о налёте и может остаться у вас
                en: Luke will warn you of a raid, and may stay
          - text:
              ru: Сойти там за своего, кто бы они ни были
              en: Pass for one of them, whoever they are
            fate: true
            outcome:
              text:
                ru: За кого вас приняли, вы так и не узнаёте. Вас качают на руках.
                en: You never do learn who they take you for. You are carried shoulder-high.
              states: { cold: -4, hunger: -3 }
              gain: { wood: 2, dried-meat: 3 }
              reputation: -2
          - text:
              ru: Мёрзнуть в темноте
              en: Stay cold in the dark
            outcome:
              text:
                ru: Вы засыпаете, глядя на чужой огонь.
                en: You fall asleep watching their fire.
              states: { cold: 1 }
              diseaseRisk: 2

  grass-fire:
    title:
      ru: Пал
      en: Grass Fire
    trigger: night
    when: { shelter: true, fromDay: 7 }
    repeats: true
    grim: true
    scenes:
      start:
        text:
          ru: Степь горит. Огонь идёт низкой красной строчкой, и до вашей поленницы ему с полчаса. Дальше по ветру хутор, и там все спят.
          en: The grass is burning. The fire comes on in a low red seam, half an hour from your woodpile. Farther downwind is the farm, where they are all asleep.
        possibilities:
          - text:
              ru: Окопать своё, не жалея лопаты, и успеть на хутор
              en: Dig a break, if it costs the spade, and still get to the farm
            spend: { spade: 1 }
            outcome:
              text:
                ru: Лопата ломается на последнем шаге, но хутор вы будите вовремя. Утром в канаве лежит готовый завтрак.
                en: The spade snaps on the last yard, but you wake the farm in time. In the morning there is breakfast in the ditch, ready cooked.
              states: { fatigue: 1 }
              gain: { meat: 1 }
              set: [ woke-farm ]
              promise:
                ru: хутор скажет за вас на сходе
                en: the farm will speak for you at the meeting
          - text:
              ru: Убрать дрова под глиняную крышу и бежать на хутор
              en: Put the wood under your clay roof, and run to the farm
            needs: { flags: [ clay-roof ] }
            outcome:
              text:
                ru: Крыша только закалилась. Отпечаток ладони стал красным.
                en: The roof is all the better for the firing. The palm print has turned red.
              set: [ woke-farm ]
              promise:
                ru: хутор скажет за вас на сходе
                en: the farm will speak for you at the meeting
          - text:
              ru: Пустить встречный огонь и спасти всех разом
              en: Set a fire to meet it, and save everyone at once
            chance: 3
            bold: true
            outcome:
              text:
                ru: Два огня сходятся, встают на дыбы и гаснут.
                en: The two fires meet, rear up and die.
              gain: { meat: 2 }
              reputation: 2
            failure:
              text:
                ru: Ветер меняется. На хуторе считают, что подожгли вы.
                en: The wind changes. At the farm they think you started it.
              states: { wounds: 2 }
              lose: { wood: 4, fibre: 4 }
              reputation: -1
          - text:
              ru: Отстаивать своё, а хутор как знает
              en: Beat it off your own, and leave the farm to its luck
            outcome:
              text:
                ru: Вы не теряете ни щепки. Хутор теряет амбар.
                en: You do not lose a splinter. The farm loses its barn.
              states: { fatigue: 1 }
              reputation: -3
          - text:
              ru: Встать перед огнём и дождаться ливня
              en: Stand before the fire, and wait for the downpour
            fate: true
            outcome:
              text:
                ru: Он начинается, когда на вас уже тлеет рукав. С хутора видели, кто его вызвал.
                en: It comes when your sleeve is already smouldering. The farm saw who called it down.
              gain: { water: 4, meat: 4 }
              states: { wounds: 1 }
              reputation: 3
              set: [ woke-farm ]
              promise:
                ru: хутор скажет за вас на сходе
                en: the farm will speak for you at the meeting
          - text:
              ru: Бросить дрова и припасы и бежать будить хутор
              en: Leave the wood and the stores, and run to wake the farm
            outcome:
              text:
                ru: Детей выносят в одеялах. Ваша поленница горит очень красиво.
                en: The children are carried out in blankets. Your woodpile burns beautifully.
              lose: { wood: 3, damp-wood: 3 }
              set: [ woke-farm ]
              reputation: 2
              food: 6
              promise:
                ru: хутор скажет за вас на сходе
                en: the farm will speak for you at the meeting

  sawbones:
    title:
      ru: Костоправ
      en: The Bonesetter
    trigger: day
    when: { atLeast: { wounds: 2 } }
    weight: 50
    scenes:
      start:
        text:
          ru: Прохожий косится на вашу повязку. «Загноится. Могу прижечь и зашить. Я вообще-то по лошадям, но разница небольшая. А скажете людям, что я доктор, — поделюсь выручкой». Руки у него дрожат.
          en: A passer-by eyes your dressing. “That’ll turn. I could burn it and stitch it. Horses are more my line, but there’s not much in it. Or tell people I’m a doctor, and I’ll split the takings.” His hands are shaking.
        possibilities:
          - text:
              ru: Сначала накормить его, потом пусть шьёт
              en: Feed him first, and then let him stitch
            needs: { food: 3 }
            outcome:
              text:
                ru: Дрожали они от голода, и ест он за неделю. Шов выходит как на седле.
                en: It was hunger, a week of it. The seam would do credit to a saddle.
              states: { wounds: -2 }
              set: [ fed-bonesetter ]
              food: 6
              promise:
                ru: костоправ скажет за вас на сходе
                en: the bonesetter will speak for you at the meeting
          - text:
              ru: "Закусить ремень: пусть шьёт как есть"
              en: Bite on your belt, and let him stitch as he is
            chance: 3
            bold: true
            outcome:
              text:
                ru: «Тпру, милая, тпру», — приговаривает он. Помогает.
                en: “Whoa, girl, whoa,” he keeps saying. It helps.
              states: { wounds: -3, fatigue: 1 }
            failure:
              text:
                ru: Разница всё-таки есть.
                en: There is something in it after all.
              states: { fatigue: 1 }
              diseaseRisk: 3
          - text:
              ru: Войти в долю и объявить его доктором
              en: Take a share, and call him a doctor
            outcome:
              text:
                ru: По вашему слову к нему ведут кузнецову тёщу. Он её подковывает.
                en: On your word they bring him the smith’s mother-in-law. He shoes her.
              gain: { bandage: 2, wood: 3 }
              reputation: -2
          - text:
              ru: Вспомнить его имя с таблички на клинике и лечь на стол
              en: Remember his name from a brass plate, and get on the table
            fate: true
            action: simple
            outcome:
              text:
                ru: «Профессор», — говорите вы, и руки перестают дрожать.
                en: “Professor,” you say, and the shaking stops.
              states: { wounds: -4 }
              gain: { bandage: 2 }
              set: [ fed-bonesetter ]
              promise:
                ru: костоправ скажет за вас на сходе
                en: the bonesetter will speak for you at the meeting
          - text:
              ru: Попросить только совета
              en: Ask only for advice
            outcome:
              text:
                ru: «Покой и овёс». Вместо овса он даёт полыни. К вечеру под повязкой дёргает.
                en: “Rest, and oats.” Having no oats, he gives you wormwood. By evening the wound is throbbing.
              gain: { herbs: 1 }
              diseaseRisk: 3

  moot:
    title:
      ru: Сход
      en: The Meeting
    trigger: day
    when: { fromDay: 17, shelter: true }
    weight: 90
    scenes:
      start:
        text:
          ru: Хутора собрались решать, здешние вы или пришлые. Здешним дают семян и помогают в беде, с пришлых берут за дрова и за воду. «Кто за этого человека скажет? — спрашивает староста. — Или пусть отработает на общей канаве».
          en: The farms have met to decide whether you are local or a stranger. Locals get seed, and help in trouble. Strangers are charged for firewood and water. “Who’ll speak for this person?” asks the elder. “If nobody, there’s a day’s work on the common ditch.”
        possibilities:
          - text:
              ru: Поглядеть на мельничиху
              en: Look at the miller’s wife
            needs: { flags: [ saved-flour ] }
            outcome:
              text:
                ru: Про мешок и тучу она рассказывает так, что выходит потоп. Принято, с вас угощение.
                en: She tells of the sack and the cloud until it is the Flood. Carried, and supper is on you.
              gain: { seeds: 2 }
              set: [ local ]
              food: 4
              promise:
                ru: когда устанете, хутора придут запасти вам дров или камня
                en: when you are tired, the farms will come and lay in wood or stone
          - text:
              ru: Спросить, кто разбудил хутор в ночь пала
              en: Ask who woke the farm on the night of the fire
            needs: { flags: [ woke-farm ] }
            outcome:
              text:
                ru: Встают все, кого вынесли в одеялах. Поленницу вам складывают заново.
                en: Everyone who was carried out in a blanket stands up. They build you a new woodpile.
              gain: { seeds: 2, wood: 4 }
              set: [ local ]
              promise:
                ru: когда устанете, хутора придут запасти вам дров или камня
                en: when you are tired, the farms will come and lay in wood or stone
          - text:
              ru: Дать слово старику на волокуше
              en: Let the old man on the sledge speak
            needs: { flags: [ kept-together ] }
            outcome:
              text:
                ru: Он жив и бранит вас четверть часа. Так тут бранят только своих. Его сын молча отдаёт вам лопату.
                en: He is alive, and abuses you for a quarter of an hour, as people here abuse only their own. His son hands you a spade.
              gain: { seeds: 2, spade: 1 }
              set: [ local ]
              promise:
                ru: когда устанете, хутора придут запасти вам дров или камня
                en: when you are tired, the farms will come and lay in wood or stone
          - text:
              ru: Позвать старуху из оврага
              en: Call the old woman from the gully
            needs: { flags: [ fed-mother ] }
            outcome:
              text:
                ru: Она приходится тёткой половине схода. Половине делается стыдно.
                en: She is aunt to half the meeting. That half is ashamed.
              gain: { seeds: 2, roots: 3 }
              set: [ local ]
              promise:
                ru: когда устанете, хутора придут запасти вам дров или камня
                en: when you are tired, the farms will come and lay in wood or stone
          - text:
              ru: Сослаться на костоправа
              en: Refer them to the bonesetter
            needs: { flags: [ fed-bonesetter ] }
            outcome:
              text:
                ru: Он показывает на вас свой шов и ручается за обоих.
                en: He exhibits his stitching on you, and vouches for you both.
              gain: { seeds: 2, bandage: 1 }
              set: [ local ]
              promise:
                ru: когда устанете, хутора придут запасти вам дров или камня
                en: when you are tired, the farms will come and lay in wood or stone
          - text:
              ru: Напомнить, кто выдал им клеймёного
              en: Remind them who gave up the branded man
            needs: { flags: [ sold-roofer ] }
            outcome:
              text:
                ru: Принято единогласно. Рядом с вами никто не садится.
                en: Carried unanimously. Nobody sits next to you.
              gain: { seeds: 2 }
              reputation: -2
              set: [ local ]
              promise:
                ru: когда устанете, хутора придут запасти вам дров или камня
                en: when you are tired, the farms will come and lay in wood or stone
          - text:
              ru: Отработать на канаве, по пояс в жиже
              en: Work on the ditch, up to your waist in slime
            needs: { notFlags: [ smoked-neighbours, tinker-partner, named-neighbours ] }
            action: heavy
            outcome:
              text:
                ru: К вечеру вас уже ругают по имени. Это и есть приём.
                en: By evening they are swearing at you by name. That is the ceremony.
              gain: { seeds: 2 }
              set: [ local ]
              states: { fatigue: 1 }
              diseaseRisk: 3
              promise:
                ru: когда устанете, хутора придут запасти вам дров или камня
                en: when you are tired, the farms will come and lay in wood or stone
          - text:
              ru: Выставить угощение, чтобы старого не поминали
              en: Stand them a meal, so that old scores are dropped
            needs: { food: 9 }
            outcome:
              text:
                ru: С набитым ртом возражать неудобно.
                en: It is hard to object with your mouth full.
              gain: { seeds: 2 }
              set: [ local ]
              food: 9
              promise:
                ru: когда устанете, хутора придут запасти вам дров или камня
                en: when you are tired, the farms will come and lay in wood or stone
          - text:
              ru: Доказать, что пришлые тут они
              en: Prove that they are the strangers here
            fate: true
            outcome:
              text:
                ru: На межевом камне фамилия вашего прадеда. Вам платят за сорок лет и очень вас не любят.
                en: The boundary stone has your great-grandfather’s name on it. They pay forty years’ rent, and do not like you at all.
              gain: { seeds: 4, salt: 4, wood: 4 }
              reputation: -2
              set: [ local ]
              promise:
                ru: когда устанете, хутора придут запасти вам дров или камня
                en: when you are tired, the farms will come and lay in wood or stone
          - text:
              ru: Остаться в пришлых и отдать за дрова
              en: Stay a stranger, and pay for the wood
            outcome:
              text:
                ru: За дрова берут дровами. За воду перестают здороваться.
                en: The charge for wood is payable in wood. For the water, they stop saying good morning.
              lose: { wood: 3 }
              reputation: -2

  work-day:
    title:
      ru: Всем миром
      en: Many Hands
    trigger: day
    when: { flags: [ local ], atLeast: { fatigue: 1 }, daysSince: 2, shelter: true }
    weight: 100
    repeats: true
    scenes:
      start:
        text:
          ru: "На хуторах заметили, что вы выбиваетесь из сил. Своих тут выручают: придут всем миром и сделают, что скажете. Правда, работников положено кормить, а кто не кормит, о том помнят."
          en: "The farms have noticed that you are wearing yourself out. A local is owed a work day: everyone comes, and does what you say. It is usual to feed them, and those who do not are remembered."
        possibilities:
          - text:
              ru: Накормить, и пусть запасут дров
              en: Feed them, and have them lay in wood
            needs: { food: 7 }
            outcome:
              text:
                ru: Вы спите под стук шести топоров, как под дождь.
                en: You sleep to six axes as you would to rain.
              gain: { wood: 5 }
              states: { fatigue: -1 }
              food: 7
          - text:
              ru: Не кормить, и пусть натаскают камня
              en: Have them haul stone, unfed
            outcome:
              text:
                ru: Камень складывают молча и точно поперёк входа.
                en: They stack it in silence, exactly across your doorway.
              gain: { stone: 4 }
              reputation: -2
          - text:
              ru: Устроить из этого праздник, на ваших дровах
              en: Make a feast day of it, with your firewood
            fate: true
            spend: { wood: 1 }
            outcome:
              text:
                ru: Каждый приносит своё и стыдится унести.
                en: Everyone brings something, and is ashamed to take it home.
              gain: { stone: 3, flatbread: 5, honey: 1 }
              states: { fatigue: -3 }
              reputation: 1
          - text:
              ru: "Сказать, что справитесь: есть кому нужнее"
              en: Say you will manage, as others need it more
            outcome:
              text:
                ru: Они идут к вдове за оврагом. Вдова узнаёт, кто уступил.
                en: They go to the widow over the gully. She hears who gave up the turn.

epilogues:
  local:
    text:
      ru: На хуторах до сих пор спорят, чьи вы были. Каждый двор уверяет, что первым за вас сказал он.
      en: The farms still argue over whose you were. Every household claims that it spoke up for you first.
    when: { flags: [ local ] }
