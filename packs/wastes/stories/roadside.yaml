# yaml-language-server: $schema=../../wastes.schema.json
# Days and nights by the wayside, for a wanderer with no Shelter. Food and water are to be had here, at a price.

stories:
  same-way:
    title:
      ru: Попутчик
      en: Going the Same Way
    trigger: day
    when: { terrain: [ road, plain ], shelter: false, distance: 2 }
    weight: 35
    scenes:
      start:
        text:
          ru: Обочина выкопана дочиста, и виновник сидит тут же, на мешке кореньев. «Гордей. Иду туда же, куда и ты, только раньше. Так что привыкай». С водой у него, похоже, хуже, чем с едой. Встречаться вам ещё не раз.
          en: The verge has been dug clean, and the man who did it is sitting on a sack of roots. “Gordon. I’m going where you’re going, only sooner. So get used to it.” He seems worse off for water than for food. You will be seeing more of each other.
        possibilities:
          - text:
              ru: Дать ему воды за коренья и поделить обочины
              en: Trade him water for roots, and agree to split the verges
            spend: { water: 2 }
            outcome:
              text:
                ru: Левая ваша, правая его. Он уверен, что правая лучше.
                en: The left is yours and the right is his. He is sure that the right is better.
              gain: { roots: 4 }
              set: [ met-gordei, gordei-friend ]
          - text:
              ru: "Копать наперегонки: победителю оба урожая"
              en: Dig against him, winner take both heaps
            action: heavy
            chance: 3
            outcome:
              text:
                ru: Он трижды пересчитывает и впервые смотрит на вас с уважением.
                en: He counts three times, and for the first time looks at you with respect.
              gain: { roots: 5 }
              set: [ met-gordei, gordei-friend ]
            failure:
              text:
                ru: Он так счастлив, что оставляет вам горсть на бедность.
                en: He is so happy that he leaves you a handful, out of charity.
              gain: { roots: 1 }
              set: [ met-gordei, gordei-friend ]
          - text:
              ru: Унести мешок, когда он задремлет, и нажить врага
              en: Take the sack when he nods off, and make an enemy
            outcome:
              text:
                ru: "Утром на пыли крупно написано: «Ладно»."
                en: "In the morning there is one word in the dust, in large letters: RIGHT."
              gain: { roots: 5 }
              reputation: -1
              set: [ gordei-foe ]
          - text:
              ru: Признать при свидетелях, что он ходит быстрее
              en: Admit before witnesses that he is the faster walker
            fate: true
            outcome:
              text:
                ru: "Он ждал этого всю жизнь. Вас кормят, поят и показывают каждому встречному: вот кто отстаёт."
                en: He has waited all his life for this. You are fed, watered, and pointed out to everyone as the one who is behind.
              gain: { roots: 4, dried-meat: 3, water: 1 }
              reputation: -1
              set: [ met-gordei, gordei-friend ]
          - text:
              ru: Пожелать ему счастливого пути
              en: Wish him a good journey
            outcome:
              text:
                ru: «Не отставай», — говорит он, хотя хочет обратного.
                en: “Keep up,” he says, hoping you will not.
              set: [ met-gordei ]

  gordei-down:
    title:
      ru: Гордей отстаёт
      en: Gordon Falls Behind
    trigger: day
    when: { flags: [ met-gordei ], daysSince: 3, shelter: false }
    weight: 80
    scenes:
      start:
        text:
          ru: Гордей сидит в колее и делает вид, что любуется видом. Ступня у него смотрит не туда. Мешок полон, но с таким мешком ему не встать. «Проходи, — говорит он. — Я даю тебе фору».
          en: Gordon is sitting in a rut, pretending to admire the view. One foot points the wrong way. His sack is full, and he will never get up with it. “Go on,” he says. “I’m giving you a start.”
        possibilities:
          - text:
              ru: "Перевязать ему ногу: такой долга не забудет"
              en: Bind his foot. He is not one to forget a debt
            spend: { bandage: 1 }
            outcome:
              text:
                ru: Он встаёт, отсыпает вам лишний вес и ковыляет вперёд, чтобы всё-таки быть первым.
                en: He gets up, tips his excess weight into your bag, and hobbles off so as to be first after all.
              gain: { dried-meat: 2 }
              set: [ gordei-saved ]
          - text:
              ru: Вырезать ему костыль, по-соседски
              en: Cut him a crutch, as one verge to another
            needs: { flags: [ gordei-friend ] }
            spend: { wood: 1 }
            outcome:
              text:
                ru: От друга он костыль принимает. На трёх ногах он идёт быстрее вас.
                en: From a friend he will take a crutch. On three legs he is faster than you are.
              gain: { dried-meat: 2 }
              set: [ gordei-saved ]
          - text:
              ru: Тащить его на себе до ночлега
              en: Carry him to the night’s halt
            action: heavy
            outcome:
              text:
                ru: Всю дорогу он вытягивает шею, чтобы быть на полголовы впереди.
                en: All the way he cranes his neck, so as to be half a head in front.
              gain: { dried-meat: 2 }
              reputation: 1
              set: [ gordei-saved ]
          - text:
              ru: "Забрать мешок: теперь-то не догонит. Наверное"
              en: Take the sack. He will not catch you now. Probably
            outcome:
              text:
                ru: Он ничего не говорит. Он ищет глазами палку.
                en: He says nothing. He is looking round for a stick.
              gain: { dried-meat: 5, water: 2 }
              reputation: -2
              set: [ gordei-foe ]
          - text:
              ru: Вправить ступню одним рывком
              en: Set the foot with one pull
            fate: true
            chance: 2
            outcome:
              text:
                ru: Он орёт, встаёт и от потрясения делит мешок поровну.
                en: He screams, stands up, and in his shock divides the sack evenly.
              gain: { dried-meat: 4, water: 2 }
              set: [ gordei-saved ]
            failure:
              text:
                ru: Рывков выходит три. Ходить он будет, но за лечение не платит.
                en: It takes three. He will walk, but he is not paying for the treatment.
              set: [ gordei-saved ]
          - text:
              ru: Принять фору
              en: Take the start
            outcome:
              text:
                ru: Обочины впереди впервые нетронуты. Радости от этого меньше, чем вы ждали.
                en: For the first time, the verges ahead are untouched. It is less of a pleasure than you expected.
              gain: { roots: 1 }

  gordei-cache:
    title:
      ru: Здесь был Гордей
      en: Gordon Was Here
    trigger: day
    when: { flags: [ gordei-saved ], daysSince: 3, shelter: false }
    weight: 60
    repeats: true
    scenes:
      start:
        text:
          ru: "На камне нацарапано: «Опять ты позади. Копай тут». Под камнем еда и вода. Ниже приписка: «Половина — бабе с детьми, идут за тобой. Я проверю»."
          en: "Scratched on a stone: BEHIND AGAIN. DIG HERE. Under the stone are food and water. Lower down it says HALF IS FOR THE WOMAN WITH CHILDREN AFTER YOU. I SHALL CHECK."
        possibilities:
          - text:
              ru: Взять всё и рассориться с ним
              en: Take it all, and fall out with him
            outcome:
              text:
                ru: Он проверяет.
                en: He checks.
              gain: { dried-meat: 4, water: 4 }
              reputation: -1
              set: [ gordei-foe ]
              clear: [ gordei-saved ]
          - text:
              ru: Взять половину и дождаться их, чтобы не прошли мимо
              en: Take half, and wait for them so that they do not miss it
            action: simple
            outcome:
              text:
                ru: Читать они не умеют и прошли бы. Благодарят вас, и Гордей этого не переживёт.
                en: They cannot read, and would have. It is you they thank, and Gordon will never get over it.
              gain: { dried-meat: 2, water: 2 }
              reputation: 1
          - text:
              ru: Срезать угол и оставить тайник ему
              en: Cut a corner, and leave a cache for him
            fate: true
            action: heavy
            outcome:
              text:
                ru: Такого он не спустит. За поворотом вас ждёт ответный, втрое больше.
                en: He is not going to stand for that. Round the next bend is his reply, three times the size.
              gain: { dried-meat: 6, water: 5 }
          - text:
              ru: Взять свою половину
              en: Take your half
            outcome:
              text:
                ru: "Ваша половина подписана: «Отстающим»."
                en: Your half is labelled FOR STRAGGLERS.
              gain: { dried-meat: 2, water: 2 }

  gordei-ahead:
    title:
      ru: Ладно
      en: Right
    trigger: day
    when: { flags: [ gordei-foe ], daysSince: 3, shelter: false }
    weight: 80
    scenes:
      start:
        text:
          ru: Гордей прошёл здесь раньше вас. На каждом столбе ваши приметы и слово «вор», на каждом хуторе заперто. Сам он ждёт у последнего столба, с угольком. «Могу и стереть. А могу до самого моря».
          en: Gordon has been this way before you. Every post has your description and the word THIEF, and every farm is barred. He is waiting at the last post with his bit of charcoal. “I can rub it off. Or I can keep it up all the way to the sea.”
        possibilities:
          - text:
              ru: Отдать ему нож в возмещение
              en: Give him your knife in amends
            spend: { knife: 1 }
            outcome:
              text:
                ru: Ножом он соскабливает надпись. «Квиты. Но я всё равно раньше».
                en: He uses it to scrape off the writing. “Quits. But I’m still ahead.”
              reputation: 1
              clear: [ gordei-foe ]
          - text:
              ru: Нести его мешок, у всех на виду
              en: Carry his sack for him, where everyone can see
            action: heavy
            outcome:
              text:
                ru: Он идёт впереди, заложив руки за спину. На хуторах отпирают посмотреть.
                en: He walks in front with his hands behind his back. The farms unbar their doors to look.
              reputation: 1
              clear: [ gordei-foe ]
          - text:
              ru: Отнять уголёк, а заодно и обед
              en: Take the charcoal off him, and his dinner too
            chance: 4
            bold: true
            outcome:
              text:
                ru: Дерётся он хуже, чем ходит. Но столбы уже исписаны.
                en: He fights worse than he walks. But the posts are written on already.
              gain: { dried-meat: 3, water: 2 }
              reputation: -1
            failure:
              text:
                ru: Он и тут успевает раньше.
                en: He gets in first here too.
              states: { wounds: 2 }
              reputation: -1
          - text:
              ru: Сказать, что без его мешка вам было за ним не угнаться
              en: Say that without his sack you could never have kept up
            fate: true
            outcome:
              text:
                ru: "Он обдумывает это и розовеет. К слову «вор» он приписывает: «но понимает»."
                en: He thinks this over, and turns pink. After THIEF he adds BUT A GOOD JUDGE.
              reputation: 1
              set: [ gordei-saved ]
              clear: [ gordei-foe ]
          - text:
              ru: Пусть пишет
              en: Let him write
            outcome:
              text:
                ru: Почерк у него крупный.
                en: He has a large hand.
              reputation: -2

  leaven:
    title:
      ru: Закваска
      en: The Leaven
    trigger: day
    when: { terrain: [ road, plain ], shelter: false, distance: 2 }
    weight: 30
    scenes:
      start:
        text:
          ru: Пекарка выносит к дороге горшок, укутанный, как младенец. «Закваска, ей сто лет. Сестра живёт дальше по пути, у неё своя померла. Донесёшь — накормит. Только её поить надо и греть. Задаток дам хлебом».
          en: A baker brings a crock out to the road, swaddled like a baby. “It’s leaven, a hundred years old. My sister’s farther along your way, and hers has died. Get it there and she’ll feed you. Only it needs watering and keeping warm. I’ll give you bread on account.”
        possibilities:
          - text:
              ru: Взять горшок и задаток, дать слово
              en: Take the crock and the bread, and give your word
            outcome:
              text:
                ru: Горшок тёплый и тихо вздыхает. Зовут его Матрёна.
                en: The crock is warm, and sighs a little. Its name is Matilda.
              gain: { flatbread: 3 }
              set: [ has-leaven ]
          - text:
              ru: Слова не давать, а наколоть ей дров за хлеб
              en: Promise nothing, and split her firewood for bread
            action: heavy
            outcome:
              text:
                ru: "Платит она честно и всё поглядывает на дорогу: не идёт ли кто понадёжнее."
                en: She pays fairly, and keeps glancing up the road for somebody more dependable.
              gain: { flatbread: 2, water: 1 }
          - text:
              ru: Понравиться закваске и взять её с собой
              en: Be somebody the leaven takes to, and bring it along
            fate: true
            outcome:
              text:
                ru: При вас она лезет из горшка. Пекарка, прослезившись, удваивает задаток и даёт воды на двоих.
                en: It climbs out of the crock at the sight of you. The baker wipes her eyes, doubles the bread, and adds water for two.
              gain: { flatbread: 6, water: 3 }
              set: [ has-leaven ]
          - text:
              ru: Сказать, что вам и себя поить нечем
              en: Say that you can hardly water yourself
            outcome:
              text:
                ru: Она уносит горшок, что-то ему объясняя.
                en: She carries the crock back in, explaining something to it.

  leaven-sinks:
    title:
      ru: Матрёна опадает
      en: Matilda Is Sinking
    trigger: day
    when: { flags: [ has-leaven ], daysSince: 2 }
    weight: 120
    scenes:
      start:
        text:
          ru: "Закваска осела и перестала вздыхать. Ей нужны вода или тепло, и сегодня же. А можно испечь её всю: выйдет много хлеба, один раз. Сестра пекарки, говорят, уже выходит встречать."
          en: The leaven has sunk, and stopped sighing. It needs water or warmth, and today. Or you could bake the whole thing, which would make a lot of bread, once. They say that the baker’s sister has set out to meet you.
        possibilities:
          - text:
              ru: Напоить её
              en: Water it
            spend: { water: 1 }
            outcome:
              text:
                ru: Она пьёт вашу дневную меру и пускает пузырь.
                en: It drinks your day’s measure, and blows a bubble.
              set: [ leaven-due, leaven-alive ]
              clear: [ has-leaven ]
          - text:
              ru: Испечь Матрёну
              en: Bake Matilda
            outcome:
              text:
                ru: Сто лет, а на вкус как вчерашняя.
                en: A hundred years old, and she tastes like yesterday’s.
              gain: { flatbread: 4 }
              set: [ leaven-due ]
              clear: [ has-leaven ]
          - text:
              ru: Выходить её так, чтобы хватило и испечь, и донести
              en: Nurse it until there is enough to bake and to deliver
            fate: true
            action: calm
            outcome:
              text:
                ru: К вечеру Матрён две. С одной вы стараетесь не знакомиться.
                en: By evening there are two Matildas. You try not to get to know one of them.
              gain: { flatbread: 5 }
              set: [ leaven-due, leaven-alive ]
              clear: [ has-leaven ]
          - text:
              ru: Греть её за пазухой и не спать, чтобы не придавить
              en: Keep it inside your shirt, and stay awake so as not to roll on it
            outcome:
              text:
                ru: Под утро она вздыхает. Вы тоже.
                en: Towards morning it sighs. So do you.
              states: { fatigue: 1 }
              set: [ leaven-due, leaven-alive ]
              clear: [ has-leaven ]

  leaven-sister:
    title:
      ru: Сестра пекарки
      en: The Baker’s Sister
    trigger: day
    when: { flags: [ leaven-due ], daysSince: 2 }
    weight: 120
    scenes:
      start:
        text:
          ru: "У дороги стоит женщина, белая от муки, а за ней полдеревни с пустыми квашнями. Рядом остановился купец: он даст за столетнюю закваску больше, чем они все. «Донесли?» — спрашивает женщина."
          en: A woman white with flour is standing by the road, with half a village behind her holding empty troughs. A merchant has pulled up too, who would give more for a hundred-year leaven than all of them together. “Have you got her?” the woman asks.
        possibilities:
          - text:
              ru: Отдать Матрёну сестре
              en: Hand Matilda to the sister
            needs: { flags: [ leaven-alive ] }
            outcome:
              text:
                ru: Горшок передают из рук в руки. Первую выпечку вам суют горячей.
                en: The crock is passed from hand to hand. You are given the first batch, too hot to hold.
              gain: { flatbread: 4, water: 2 }
              reputation: 2
              set: [ leaven-home ]
          - text:
              ru: Продать Матрёну купцу
              en: Sell Matilda to the merchant
            needs: { flags: [ leaven-alive ] }
            outcome:
              text:
                ru: Квашни уносят молча. Купец спрашивает, обязательно ли её поить.
                en: The troughs are carried home in silence. The merchant asks if it really has to be watered.
              gain: { dried-meat: 7, water: 3, salt: 2 }
              reputation: -3
          - text:
              ru: Отработать съеденное у них на мельнице
              en: Work off what you ate, at their mill
            needs: { notFlags: [ leaven-alive ] }
            action: heavy
            outcome:
              text:
                ru: Жёрнов вы крутите вместо осла. «Вкусная хоть была?» — спрашивает сестра под конец.
                en: You turn the stone in place of the donkey. “Was she good, at least?” the sister asks at the end.
              gain: { water: 1 }
          - text:
              ru: Наскрести со стенок горшка на новую закваску
              en: Scrape enough off the sides of the crock to start another
            fate: true
            action: calm
            outcome:
              text:
                ru: К вечеру поскрёбыши вздыхают. Хватает и сестре, и купцу, и платят оба.
                en: By evening the scrapings sigh. There is enough for sister and merchant, and both pay.
              gain: { flatbread: 4, dried-meat: 3, water: 2 }
              reputation: 1
              set: [ leaven-home ]
          - text:
              ru: Сказать, что она обозналась, и пройти мимо всей деревни
              en: Say that she has the wrong person, and walk past the whole village
            outcome:
              text:
                ru: От вас за версту пахнет тестом.
                en: You smell of dough from a mile off.
              reputation: -2

  short-cut:
    title:
      ru: Напрямик
      en: The Short Way
    trigger: day
    when: { terrain: [ road, plain ], shelter: false, distance: 2, water: false }
    weight: 35
    scenes:
      start:
        text:
          ru: "До воды двести шагов, но через двор с чёрной тряпкой на воротах. В обход — полдня оврагами. Во дворе никого, огород не убран. С пригорка за воротами следит мальчишка: ему платят за каждого, кого он заметит."
          en: Water is two hundred paces off, through a yard with a black rag on the gate. The way round is half a day of gullies. The yard is empty, and nobody has lifted the vegetables. A boy is watching the gate from a knoll. He is paid for everyone he sees go in.
        possibilities:
          - text:
              ru: Пройти через заразный двор, а заодно по грядкам
              en: Go through the fever yard, by way of the vegetables
            outcome:
              text:
                ru: Вода сладкая, репа крупная. Мальчишка уже бежит куда-то вперёд по дороге.
                en: The water is sweet and the turnips are large. The boy is already running off up the road.
              gain: { water: 4, roots: 2 }
              diseaseRisk: 1
              set: [ crossed-yard ]
          - text:
              ru: Подкупить мальчишку и пройти, ничего не трогая
              en: Bribe the boy, and go through touching nothing
            spend: { torch: 1 }
            outcome:
              text:
                ru: Он честно смотрит в другую сторону и даже насвистывает.
                en: He looks the other way like an honest man, and even whistles.
              gain: { water: 4 }
          - text:
              ru: Идти за водой в обход
              en: Go for water the long way
            action: heavy
            outcome:
              text:
                ru: Часть вы выпиваете на обратном пути.
                en: You drink some of it on the way back.
              gain: { water: 3 }
          - text:
              ru: Догадаться, что тряпку повесили от воров, и помалкивать
              en: Guess that the rag is there to keep off thieves, and say nothing
            fate: true
            outcome:
              text:
                ru: Хозяева вылезают из погреба и платят за молчание. Но мальчишка-то вас видел.
                en: The owners climb out of the cellar and pay you to keep quiet. But the boy has seen you all the same.
              gain: { water: 5, flatbread: 5 }
              set: [ crossed-yard ]
          - text:
              ru: Обойтись тем, что во фляге
              en: Make do with what is in your flask
            outcome:
              text:
                ru: Мальчишка разочарован. Ворот колодца поскрипывает вам до вечера.
                en: The boy is disappointed. You can hear the windlass creak until evening.

  cordon:
    title:
      ru: Кордон
      en: The Cordon
    trigger: day
    when: { flags: [ crossed-yard ], daysSince: 2 }
    weight: 100
    scenes:
      start:
        text:
          ru: С наветренной стороны от вас разводят дымный костёр. При нём люди с завязанными ртами и знакомый мальчишка. «Вот, из чёрного двора». Вам предлагают сжечь что-нибудь из вещей или отсидеть в дыму. Беглых объявляют по всем хуторам.
          en: A smoky fire is being built upwind of you. By it are people with their mouths tied up, and a boy you know. “That’s the one from the black yard.” You may burn something of yours, or sit in the smoke. Those who run are cried at every farm.
        possibilities:
          - text:
              ru: Отсидеть в дыму, сколько скажут
              en: Sit in the smoke for as long as they say
            action: heavy
            outcome:
              text:
                ru: Из вас выходит вся зараза, какая была, и почти весь дух. Сидельцам положена лепёшка.
                en: It drives out whatever you had, and most of your breath. Detainees are entitled to one piece of bread.
              gain: { flatbread: 1 }
              states: { disease: -1 }
              reputation: 1
          - text:
              ru: "Отдать на сожжение дрова: они тоже там были"
              en: Give up your firewood to be burnt, since it was there too
            spend: { wood: 2 }
            outcome:
              text:
                ru: Костёр у них как раз догорал. Вас признают здоровыми.
                en: Their fire was just getting low. You are pronounced healthy.
          - text:
              ru: Закашляться и пойти прямо на них
              en: Start coughing, and walk straight at them
            outcome:
              text:
                ru: Кордон разбегается, бросив обед. К вечеру вас боятся на три хутора вперёд.
                en: The cordon scatters, and leaves its dinner. By evening you are feared three farms ahead.
              gain: { flatbread: 3 }
              reputation: -3
          - text:
              ru: Осмотреть их самих и найти у старшего сыпь
              en: Examine them instead, and find a rash on the man in charge
            fate: true
            action: simple
            outcome:
              text:
                ru: Старшего сажают в дым. Его паёк и аптечка переходят к вам, как к специалисту.
                en: He is put in the smoke. His ration and his medicine pass to you, as the specialist.
              gain: { flatbread: 3, medicine: 2 }
          - text:
              ru: Удрать от них полем
              en: Make off across the fields
            outcome:
              text:
                ru: Догонять заразных никто не хочет. Зато кричат далеко.
                en: Nobody cares to catch somebody catching. But their voices carry.
              states: { fatigue: 1 }
              reputation: -1

  cellar-key:
    title:
      ru: Ключ без двери
      en: A Key and No Door
    trigger: day
    rumour: ruins
    when: { terrain: [ road, plain ], shelter: false, distance: 3 }
    weight: 25
    scenes:
      start:
        text:
          ru: "Старуха на обочине чертит клюкой дорогу к развалинам. «Наш дом. В подполе солонина, мать закладывала, на всю зиму. Мне уж не дойти». Ключ висит у неё на шее. Без ключа там делать нечего: дверь железная."
          en: An old woman on the verge draws the way to some ruins with her stick. “Our house. There’s salt meat in the cellar that Mother put down, a whole winter’s worth. I shan’t get there now.” The key hangs round her neck. It is no use going without, as the door is iron.
        possibilities:
          - text:
              ru: Выменять ключ на воду
              en: Trade her water for the key
            spend: { water: 2 }
            outcome:
              text:
                ru: «Третья ступенька шатается», — говорит она вслед, как будто вы идёте в гости.
                en: “Mind the third step,” she calls after you, as if you were going to tea.
              set: [ cellar-key ]
          - text:
              ru: Довести её до людей и получить ключ в наследство
              en: See her to the nearest farm, and inherit the key
            action: heavy
            outcome:
              text:
                ru: На хуторе её сажают к печке. Ключ она снимает сама, с третьей попытки.
                en: At the farm they put her by the stove. She takes the key off herself, at the third try.
              reputation: 1
              set: [ cellar-key ]
          - text:
              ru: Сорвать ключ с шеи
              en: Pull the key off her neck
            outcome:
              text:
                ru: Шнурок совсем ветхий. Она всё равно кричит про ступеньку, а потом всем прохожим — про вас.
                en: The string is quite rotten. She shouts about the step all the same, and then to every passer-by about you.
              reputation: -2
              set: [ cellar-key ]
          - text:
              ru: Оказаться соседским ребёнком и выслушать про всю улицу
              en: Be the child from next door, and hear about the whole street
            fate: true
            action: calm
            outcome:
              text:
                ru: "Ключ вам отдают по-свойски, вместе с дорожным узелком. Все, о ком она спрашивает, живы: вы так решили."
                en: You get the key as one of the family, and her bundle too. Everyone she asks after is alive, as you have decided.
              gain: { flatbread: 3, water: 2 }
              set: [ cellar-key ]
          - text:
              ru: Сказать, что вам не по пути
              en: Say that it is out of your way
            outcome:
              text:
                ru: «Всем не по пути», — говорит она и подновляет чертёж.
                en: “It’s out of everyone’s way,” she says, and touches up the drawing.

  cellar:
    title:
      ru: Подпол
      en: The Cellar
    trigger: landmark
    when: { landmark: ruins, flags: [ cellar-key ] }
    weight: 1000
    scenes:
      start:
        text:
          ru: Ключ подходит, третья ступенька шатается. Солонина на месте, и бочка воды тоже. На скрип двери из развалин выходят здешние дети. Они всю жизнь прожили над этим подполом.
          en: The key fits, and the third step is loose. The meat is there, and a barrel of water too. The creak of the door brings the local children out of the ruins. They have lived on top of this cellar all their lives.
        possibilities:
          - text:
              ru: Забрать всё и запереть за собой
              en: Take it all, and lock up after you
            outcome:
              text:
                ru: Они провожают вас до околицы, нюхая воздух.
                en: They follow you to the edge of the ruins, sniffing the air.
              gain: { dried-meat: 10, water: 4 }
              reputation: -2
              clear: [ cellar-key ]
          - text:
              ru: Отдать им почти всё в обмен на снасти, которые они тут нарыли
              en: Trade them most of it for the gear they have dug up here
            outcome:
              text:
                ru: Они несут сокровища и очень боятся, что вы передумаете.
                en: They bring their treasures, in terror that you will change your mind.
              gain: { dried-meat: 3, water: 3, waterskin: 1, snare: 1, compass: 1 }
              clear: [ cellar-key ]
          - text:
              ru: Простучать стену и разобрать кладку
              en: Sound the wall, and take out the bricks
            fate: true
            action: simple
            outcome:
              text:
                ru: Мать закладывала на две зимы. Хватает всем.
                en: Mother had put down for two winters. There is enough for everybody.
              gain: { dried-meat: 10, water: 4, honey: 2 }
              reputation: 1
              clear: [ cellar-key ]
          - text:
              ru: Взять половину, а ключ отдать старшей
              en: Take half, and give the key to the eldest
            outcome:
              text:
                ru: Она вешает его на шею и сразу становится похожа на ту старуху.
                en: She hangs it round her neck, and at once looks like the old woman.
              gain: { dried-meat: 6, water: 3 }
              reputation: 1
              clear: [ cellar-key ]

  boot-buyer:
    title:
      ru: Скупщик
      en: The Buyer
    trigger: day
    when: { terrain: [ road, plain ], shelter: false, distance: 2, fromDay: 6 }
    weight: 30
    repeats: true
    scenes:
      start:
        text:
          ru: "Фургон, обвешанный чужими сапогами, останавливается сам: лошадь знает, как выглядят голодные. «Беру всё, без чего можно идти, — говорит скупщик. — А идти можно без всего. Плачу харчами»."
          en: A wagon hung with other people’s boots stops of its own accord. The horse knows what the hungry look like. “I buy whatever you can walk without,” says the driver, “and you can walk without anything. I pay in victuals.”
        possibilities:
          - text:
              ru: Продать сапоги и идти дальше босиком
              en: Sell your boots, and go on barefoot
            needs: { notFlags: [ barefoot ] }
            outcome:
              text:
                ru: Первые сто шагов это даже приятно.
                en: For the first hundred paces it is quite pleasant.
              gain: { dried-meat: 4, water: 2 }
              set: [ barefoot ]
          - text:
              ru: Продать нож, которым вы высекаете огонь
              en: Sell the knife that you strike your fire with
            spend: { knife: 1 }
            outcome:
              text:
                ru: Он пробует лезвие на лошадиной гриве. Лошадь привыкла.
                en: He tries the edge on the horse’s mane. The horse is used to it.
              gain: { dried-meat: 5, water: 2 }
          - text:
              ru: Продать бинт
              en: Sell a bandage
            spend: { bandage: 1 }
            outcome:
              text:
                ru: «Ненадёванный, — удивляется он. — Ну, это ненадолго».
                en: “Never worn,” he says, surprised. “Well, it’s early days.”
              gain: { dried-meat: 2 }
          - text:
              ru: Продать волокно
              en: Sell some fibre
            spend: { fibre: 3 }
            outcome:
              text:
                ru: Пойдёт на шнурки.
                en: It will do for laces.
              gain: { dried-meat: 1, water: 1 }
          - text:
              ru: Показать ему, где на дороге люди поголоднее
              en: Tell him where on the road people are hungrier still
            outcome:
              text:
                ru: Вы их обогнали вчера. Завтра они пройдут мимо вас босиком и будут знать, кого благодарить.
                en: You passed them yesterday. Tomorrow they will pass you barefoot, and know whom to thank.
              gain: { dried-meat: 3 }
              reputation: -2
          - text:
              ru: "Продать ему свою тень: идти можно и без неё"
              en: Sell him your shadow, which you can walk without
            fate: true
            outcome:
              text:
                ru: Он скатывает её в трубку и платит по-царски. Люди теперь смотрят вам под ноги и сторонятся.
                en: He rolls it up and pays like a king. People look at your feet now, and step aside.
              gain: { dried-meat: 7, water: 4 }
              reputation: -1
          - text:
              ru: Оставить всё при себе
              en: Keep what you have
            outcome:
              text:
                ru: «До скорого», — говорит скупщик. Лошадь кивает.
                en: “See you soon,” says the buyer. The horse nods.

  barefoot:
    title:
      ru: Босиком
      en: Barefoot
    trigger: day
    when: { flags: [ barefoot ], daysSince: 1 }
    weight: 150
    scenes:
      start:
        text:
          ru: Вокруг на версту битое стекло, а сапоги вы проели. Неподалёку лежит покойник, обутый. Над ним сидит вдова.
          en: There is broken glass for a mile around, and you have eaten the price of your boots. Nearby lies a dead man, shod. His widow is sitting by him.
        possibilities:
          - text:
              ru: Сшить поршни из шкуры
              en: Make moccasins from a hide
            spend: { hide: 1 }
            outcome:
              text:
                ru: Мехом внутрь. Скупщику вы их не покажете.
                en: Fur side in. You will not be showing these to the buyer.
          - text:
              ru: Сплести лапти
              en: Plait yourself some bast shoes
            spend: { fibre: 3 }
            action: simple
            outcome:
              text:
                ru: Левый выходит похожим на корзину, но держится.
                en: The left comes out like a basket, but it stays on.
          - text:
              ru: Вырыть ему могилу, за сапоги
              en: Dig his grave, for the boots
            action: heavy
            outcome:
              text:
                ru: «Они дорогу знают, — говорит вдова. — Только у кабаков придерживайте».
                en: “They know the road,” says the widow. “Only rein them in near taverns.”
              reputation: 1
          - text:
              ru: Разуть его, не спрашивая
              en: Take them off him without asking
            outcome:
              text:
                ru: Вдова не мешает. Она рассматривает ваше лицо, чтобы потом описать.
                en: The widow does not interfere. She is studying your face, so as to describe it.
              reputation: -2
          - text:
              ru: Пройти по стеклу и не заметить
              en: Walk over the glass and not notice
            fate: true
            outcome:
              text:
                ru: Подошвы у вас, оказывается, давно не хуже сапог. Лучшие осколки вы берёте с собой.
                en: Your soles, it seems, have long been as good as boots. You keep the best of the shards.
              gain: { glass: 3 }
          - text:
              ru: Идти так и изрезать ноги
              en: Go on as you are, and cut your feet
            outcome:
              text:
                ru: По вашему следу теперь легко идти.
                en: You are very easy to track now.
              states: { wounds: 1 }

  name-swap:
    title:
      ru: Имя напрокат
      en: A Name for Hire
    trigger: night
    when: { terrain: [ road, plain ], shelter: false, distance: 2 }
    weight: 35
    scenes:
      start:
        text:
          ru: К ночлегу подсаживается человек с полной сумой и всё оглядывается. «Поменяемся именами на неделю? Я приплачу. Моё — Жук. Ничего такого, просто его ищут».
          en: A man with a full bag sits down by your bed, and keeps looking behind him. “Swap names for a week? I’ll pay the difference. Mine’s Beetle. There’s nothing wrong with it, only it’s being looked for.”
        possibilities:
          - text:
              ru: Взять еду и стать Жуком
              en: Take the food, and be Beetle
            outcome:
              text:
                ru: Ваше имя он примеряет, как шапку, и уходит в нём очень быстро.
                en: He tries on your name like a hat, and walks off in it very fast.
              gain: { dried-meat: 4, water: 2 }
              set: [ is-beetle ]
          - text:
              ru: "Запросить вдвое: имя у вас доброе, пока он его не поносил"
              en: Ask double, since yours is a good name until he has worn it
            needs: { minReputation: 2 }
            outcome:
              text:
                ru: Он платит не торгуясь. Уже назавтра вашим именем где-то берут в долг.
                en: He pays without haggling. By next day somebody is borrowing money in your name.
              gain: { dried-meat: 8, water: 3 }
              reputation: -2
              set: [ is-beetle ]
          - text:
              ru: Не спать и посторожить его, за ужин
              en: Sit up and keep watch for him, for your supper
            outcome:
              text:
                ru: Во сне он отзывается на четыре разных имени.
                en: In his sleep he answers to four different names.
              gain: { dried-meat: 2 }
              states: { fatigue: 1 }
          - text:
              ru: Продать ему имя, которого никто не носит
              en: Sell him a name that nobody is using
            fate: true
            chance: 3
            outcome:
              text:
                ru: "Вы сочиняете его на ходу. Он в восторге: совсем новое, ни разу не битое."
                en: You make it up on the spot. He is delighted. It is brand new, and has never been beaten.
              gain: { dried-meat: 6, water: 3 }
            failure:
              text:
                ru: Новое имя он берёт, но старое оставляет вам, вместо сдачи.
                en: He takes the new name, but leaves you the old one by way of change.
              gain: { dried-meat: 6, water: 3 }
              set: [ is-beetle ]
          - text:
              ru: Остаться при своём
              en: Keep your own
            outcome:
              text:
                ru: «Ну и носи», — обижается он.
                en: “Wear it, then,” he says, hurt.

  beetle-found:
    title:
      ru: Кто тут Жук?
      en: Which of You Is Beetle?
    trigger: day
    when: { flags: [ is-beetle ], daysSince: 3 }
    weight: 100
    scenes:
      start:
        text:
          ru: "Вас находят три брата, один другого шире. «Жук? Ты у нас задаток взял за колодец, а вырыл яму». В лицо они Жука не видели: договаривался отец. Настоящего они бы, пожалуй, убили."
          en: Three brothers find you, each wider than the last. “Beetle? You took our money for a well, and dug a hole.” They have never seen Beetle, as it was their father who hired him. The real one they would probably kill.
        possibilities:
          - text:
              ru: Докопать колодец за Жука
              en: Finish Beetle’s well for him
            action: heavy
            outcome:
              text:
                ru: До воды оставалось два локтя. Узнав, кто вы на самом деле, братья снимают шапки.
                en: He had stopped a yard short. When they learn who you really are, the brothers take off their caps.
              gain: { water: 2 }
              reputation: 1
              clear: [ is-beetle ]
          - text:
              ru: Вернуть задаток его же мясом
              en: Pay them back with his own meat
            spend: { dried-meat: 3 }
            outcome:
              text:
                ru: "Братья расстроены: они шли бить."
                en: The brothers are put out. They had come to hit somebody.
              clear: [ is-beetle ]
          - text:
              ru: Нарушить уговор и сказать, под каким именем его искать
              en: Break the bargain, and tell them what name to ask for
            outcome:
              text:
                ru: Теперь по всей дороге ловят человека с вашим именем. За наводку вам дают лепёшку.
                en: Now there is a hue and cry down the whole road after somebody with your name. You get some bread for the information.
              gain: { flatbread: 1 }
              reputation: -2
              clear: [ is-beetle ]
          - text:
              ru: Доказать, что яма — это погреб, и стребовать доплату
              en: Prove that the hole is a cellar, and charge the balance
            fate: true
            chance: 2
            outcome:
              text:
                ru: Погреб им, если подумать, тоже был нужен.
                en: Come to think of it, they did need a cellar.
              gain: { flatbread: 4, water: 2 }
              clear: [ is-beetle ]
            failure:
              text:
                ru: Погреб у них уже есть. Но за наглость вас отпускают.
                en: They have a cellar. But they let you off for your cheek.
              clear: [ is-beetle ]
          - text:
              ru: Получить, что причитается Жуку
              en: Take what Beetle has coming
            outcome:
              text:
                ru: Бьют по разу, по старшинству, и младший жалеет.
                en: They hit you once each, eldest first, and the youngest goes easy.
              states: { wounds: 1 }
              clear: [ is-beetle ]

  water-carrier:
    title:
      ru: Водовоз
      en: The Water Carrier
    trigger: night
    when: { terrain: [ road, plain ], shelter: false, distance: 2, water: false }
    weight: 35
    scenes:
      start:
        text:
          ru: Рядом ночует водовоз с общинной бочкой. Полбочки он уже пропил. «Налью, сколько унесёшь, и хлеба дам, — говорит он. — А спросят — скажешь, что при тебе напали и прострелили. Дырку я сам проверчу».
          en: A water carrier has stopped for the night nearby with the parish barrel. He has already traded half of it for drink. “All you can carry, and bread too,” he says. “And if they ask, you saw it shot through by bandits. I’ll bore the hole myself.”
        possibilities:
          - text:
              ru: Взять воду и пообещать соврать
              en: Take the water, and promise to lie
            outcome:
              text:
                ru: Вы дважды повторяете приметы разбойников. Их выходит то пять, то семь.
                en: You go over the bandits twice. Sometimes there are five and sometimes seven.
              gain: { water: 5, flatbread: 2 }
              set: [ false-witness ]
          - text:
              ru: Купить воды честно, за дрова
              en: Buy some honestly, for firewood
            spend: { wood: 1 }
            outcome:
              text:
                ru: Он так отвык от этого, что недоливает только по привычке.
                en: He is so unused to it that he gives short measure only out of habit.
              gain: { water: 2 }
          - text:
              ru: Всю ночь таскать с ним воду из оврага, пока бочка не наполнится
              en: Haul water from the gully with him all night, until the barrel is full
            outcome:
              text:
                ru: К рассвету он трезв и сам этому не рад. Себе вы тоже набираете.
                en: By dawn he is sober, and not glad of it. You fill your own flask too.
              gain: { water: 3 }
              states: { fatigue: 2 }
              reputation: 1
          - text:
              ru: Накликать настоящих разбойников, пугливых
              en: Call up some real bandits, of the timid sort
            fate: true
            outcome:
              text:
                ru: Они стреляют в бочку и убегают от вашего крика, бросив ужин. Врать не придётся, а из дырки течёт.
                en: They shoot the barrel, and run off at your shout without their supper. Nobody need lie, and the hole is running.
              gain: { water: 5, dried-meat: 3 }
          - text:
              ru: Отвернуться и спать
              en: Turn over and go to sleep
            outcome:
              text:
                ru: Полночи слышно, как он вертит дырку.
                en: For half the night you can hear him boring the hole.

  inquest:
    title:
      ru: Дознание
      en: The Inquiry
    trigger: day
    when: { flags: [ false-witness ], daysSince: 2 }
    weight: 100
    scenes:
      start:
        text:
          ru: "Вас догоняет староста с водовозом и пробитой бочкой. С ними связанный бродяга: разбойника уже нашли. «Этот стрелял? Свидетелю у нас полагается обед». Водовоз смотрит на вас, как пёс."
          en: A headman catches you up, with the carrier and the holed barrel. They have a tramp with them, tied, for a bandit has been found. “Is this the one who fired? Witnesses get their dinner.” The carrier looks at you like a dog.
        possibilities:
          - text:
              ru: "Сдержать слово: этот"
              en: Keep your word, and say that it is
            outcome:
              text:
                ru: Обед хороший. Бродяга будет возить бочку вместо лошади и рассказывать о вас на каждой остановке.
                en: It is a good dinner. The tramp will pull the barrel in place of the horse, and tell of you at every stop.
              gain: { flatbread: 3 }
              reputation: -3
          - text:
              ru: Рассказать правду и вернуть воду
              en: Tell the truth, and give back the water
            spend: { water: 3 }
            outcome:
              text:
                ru: Верёвку перевязывают с бродяги на водовоза. «А ещё слово давали», — говорит тот горько.
                en: The rope is moved from the tramp to the carrier. “And you gave your word,” he says bitterly.
              reputation: 2
          - text:
              ru: Сказать, что не этот, и водить их по оврагам за настоящими
              en: Say that it is not, and lead them round the gullies after the real ones
            action: heavy
            outcome:
              text:
                ru: Разбойники уходят от погони. Бродягу отпускают, водовоз цел, и все вами довольны.
                en: The bandits get away. The tramp is let go, the carrier is safe, and everyone thinks well of you.
              reputation: 1
          - text:
              ru: "Описать разбойника так, что выйдет сам староста: он не простит"
              en: Describe the bandit so that he comes out as the headman, who will not forgive it
            fate: true
            outcome:
              text:
                ru: Дело закрывают немедленно. Обед вам дают с собой, лишь бы вы ушли.
                en: The case is closed at once. They pack you a dinner to take away, on condition that you take it a long way.
              gain: { flatbread: 5, water: 3 }
              reputation: -1
          - text:
              ru: Сказать, что было темно, и отдать, что отберут
              en: Say that it was dark, and let them take what they will
            outcome:
              text:
                ru: Бродягу нехотя развязывают. Общинную воду у вас узнают по вкусу.
                en: The tramp is untied, with reluctance. They know the parish water by its taste.
              lose: { water: 2 }
              reputation: -1

epilogues:
  leaven-home:
    text:
      ru: "Вдоль всей дороги теперь пекут на Матрёниных дочках. Первую лепёшку принято отдавать прохожему: вдруг он что-нибудь несёт."
      en: All down the road they bake with Matilda’s daughters now. The first loaf goes by custom to a passer-by, in case he is carrying something.
    when: { flags: [ leaven-home ] }
