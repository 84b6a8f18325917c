# yaml-language-server: $schema=../../wastes.schema.json
# Days, nights and Legs of a wanderer who lives by the wayside. Food and water are to be had here, at a price.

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
              promise:
                ru: Гордей станет приятелем, и вы ещё встретитесь
                en: Gordon will be a friend, and you will meet again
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
              promise:
                ru: Гордей станет приятелем, и вы ещё встретитесь
                en: Gordon will be a friend, and you will meet again
            failure:
              text:
                ru: Он так счастлив, что оставляет вам горсть на бедность.
                en: He is so happy that he leaves you a handful, out of charity.
              gain: { roots: 1 }
              set: [ met-gordei, gordei-friend ]
              promise:
                ru: Гордей станет приятелем, и вы ещё встретитесь
                en: Gordon will be a friend, and you will meet again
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
              promise:
                ru: Гордей ославит вас вором по всей дороге
                en: Gordon will call you a thief all down the road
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
              promise:
                ru: Гордей станет приятелем, и вы ещё встретитесь
                en: Gordon will be a friend, and you will meet again
          - text:
              ru: Пожелать ему счастливого пути
              en: Wish him a good journey
            outcome:
              text:
                ru: «Не отставай», — говорит он, хотя хочет обратного.
                en: “Keep up,” he says, hoping you will not.
              set: [ met-gordei ]
              promise:
                ru: вы ещё встретитесь
                en: you will meet again

  gordei-down:
    title:
      ru: Гордей отстаёт
      en: Gordon Falls Behind
    trigger: milestone
    when: { flags: [ met-gordei ], daysSince: 3, shelter: false }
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
              promise:
                ru: "Гордей в долгу: оставит припасы и придёт на помощь"
                en: Gordon will owe you, leave you supplies and come to your aid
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
              promise:
                ru: "Гордей в долгу: оставит припасы и придёт на помощь"
                en: Gordon will owe you, leave you supplies and come to your aid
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
              promise:
                ru: "Гордей в долгу: оставит припасы и придёт на помощь"
                en: Gordon will owe you, leave you supplies and come to your aid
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
              promise:
                ru: Гордей ославит вас вором по всей дороге
                en: Gordon will call you a thief all down the road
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
              promise:
                ru: "Гордей в долгу: оставит припасы и придёт на помощь"
                en: Gordon will owe you, leave you supplies and come to your aid
            failure:
              text:
                ru: Рывков выходит три. Ходить он будет, но за лечение не платит.
                en: It takes three. He will walk, but he is not paying for the treatment.
              set: [ gordei-saved ]
              promise:
                ru: "Гордей в долгу: оставит припасы и придёт на помощь"
                en: Gordon will owe you, leave you supplies and come to your aid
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
              promise:
                ru: Гордей ославит вас вором по всей дороге
                en: Gordon will call you a thief all down the road
              clear: [ gordei-saved ]
          - text:
              ru: Взять половину и дождаться их, чтобы не прошли мимо
              en: Take half, and wait for them so that they do not miss it
            action: heavy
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
    trigger: milestone
    when: { flags: [ gordei-foe ], daysSince: 3, shelter: false }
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
              promise:
                ru: "Гордей в долгу: оставит припасы и придёт на помощь"
                en: Gordon will owe you, leave you supplies and come to your aid
              clear: [ gordei-foe ]
          - text:
              ru: Пусть пишет
              en: Let him write
            outcome:
              text:
                ru: Почерк у него крупный.
                en: He has a large hand.
              reputation: -1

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
                ru: Горшок тяжёлый, тёплый и тихо вздыхает. Закваску зовут Матрёна.
                en: The crock is heavy and warm, and sighs a little. The leaven’s name is Matilda.
              gain: { flatbread: 3 }
              states: { fatigue: 1 }
              set: [ has-leaven ]
              promise:
                ru: закваску придётся выхаживать, а впереди её ждёт сестра
                en: the leaven will need nursing, and the sister is waiting for it
          - text:
              ru: Слова не давать, а наколоть ей дров за хлеб
              en: Promise nothing, and split her firewood for bread
            action: heavy
            outcome:
              text:
                ru: "Платит она честно и всё поглядывает на дорогу: не идёт ли кто понадёжнее."
                en: She pays fairly, and keeps glancing up the road for somebody more dependable.
              gain: { flatbread: 2, water: 2 }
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
              promise:
                ru: закваску придётся выхаживать, а впереди её ждёт сестра
                en: the leaven will need nursing, and the sister is waiting for it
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
    trigger: milestone
    when: { flags: [ has-leaven ], daysSince: 2 }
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
              promise:
                ru: сестра получит закваску живой
                en: the leaven will reach the sister alive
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
              promise:
                ru: к сестре вы придёте с пустым горшком
                en: you will reach the sister with an empty crock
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
              promise:
                ru: сестра получит закваску живой
                en: the leaven will reach the sister alive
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
              promise:
                ru: сестра получит закваску живой
                en: the leaven will reach the sister alive
              clear: [ has-leaven ]

  leaven-sister:
    title:
      ru: Сестра пекарки
      en: The Baker’s Sister
    trigger: milestone
    when: { flags: [ leaven-due ], daysSince: 2 }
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
              promise:
                ru: деревня будет с хлебом
                en: the village will have bread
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
              promise:
                ru: деревня будет с хлебом
                en: the village will have bread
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
              promise:
                ru: вас примут за заразных и остановят
                en: you will be stopped as a carrier of fever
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
              promise:
                ru: вас примут за заразных и остановят
                en: you will be stopped as a carrier of fever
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
    trigger: milestone
    when: { flags: [ crossed-yard ], daysSince: 2 }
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

  notches:
    title:
      ru: Зарубки
      en: The Notches
    trigger: day
    rumour: grove
    when: { terrain: [ road, plain ], shelter: false, distance: 3 }
    weight: 25
    scenes:
      start:
        text:
          ru: Старуха на обочине чертит клюкой дорогу к мёртвой роще. «Там у моего лабаз. Мясо на всю зиму, и вода в бочонке. Мне уж не дойти». Деревьев в роще тысяча, а по каким зарубкам искать, вырезано у неё на клюке.
          en: An old woman on the verge draws the way to a dead wood with her stick. “My man’s cache is there. Meat for a whole winter, and a keg of water. I shan’t get there now.” The wood has a thousand trees, and the notches to look for are cut on her stick.
        possibilities:
          - text:
              ru: Напоить её и срисовать зарубки
              en: Give her a drink, and copy the notches
            spend: { water: 2 }
            outcome:
              text:
                ru: «Третья перекладина шатается», — говорит она вслед, как будто вы идёте в гости.
                en: “Mind the third rung,” she calls after you, as if you were going to tea.
              set: [ knows-notches ]
              promise:
                ru: в мёртвой роще найдётся лабаз с мясом и водой
                en: you will find a cache of meat and water in a dead wood
          - text:
              ru: Донести её до хутора и получить клюку в наследство
              en: Carry her to a farm, and inherit the stick
            action: heavy
            outcome:
              text:
                ru: "Её сажают к печке. Клюку она отдаёт: отсюда она больше никуда не собирается."
                en: They put her by the stove. She lets you have the stick, as she is not planning to go anywhere else.
              states: { fatigue: 1 }
              reputation: 1
              set: [ knows-notches ]
              promise:
                ru: в мёртвой роще найдётся лабаз с мясом и водой
                en: you will find a cache of meat and water in a dead wood
          - text:
              ru: Отнять клюку
              en: Take the stick off her
            outcome:
              text:
                ru: Она всё равно кричит вам про третью перекладину, а потом всем прохожим — про вас.
                en: She shouts to you about the third rung all the same, and then to every passer-by about you.
              gain: { club: 1 }
              reputation: -3
              set: [ knows-notches ]
              promise:
                ru: в мёртвой роще найдётся лабаз с мясом и водой
                en: you will find a cache of meat and water in a dead wood
          - text:
              ru: Оказаться соседским ребёнком и выслушать про всю деревню
              en: Be the child from next door, and hear about the whole village
            fate: true
            action: calm
            outcome:
              text:
                ru: "Зарубки вам показывают по-свойски и дают узелок в дорогу. Все, о ком она спрашивает, живы: вы так решили."
                en: You are shown the notches as one of the family, and given her bundle for the road. Everyone she asks after is alive, as you have decided.
              gain: { flatbread: 3, water: 2 }
              set: [ knows-notches ]
              promise:
                ru: в мёртвой роще найдётся лабаз с мясом и водой
                en: you will find a cache of meat and water in a dead wood
          - text:
              ru: "Оставить её на солнцепёке: вам не по пути"
              en: Leave her in the sun, as it is out of your way
            outcome:
              text:
                ru: «Всем не по пути», — говорит она и пририсовывает к чертежу вас. Выходит похоже, прохожие узнают.
                en: “It’s out of everyone’s way,” she says, and adds you to the drawing. It is a good likeness, and people recognise it.
              reputation: -2

  hunters-cache:
    title:
      ru: Лабаз
      en: The Cache
    trigger: landmark
    when: { landmark: grove, flags: [ knows-notches ] }
    weight: 1000
    scenes:
      start:
        text:
          ru: Зарубки сходятся, третья перекладина шатается. Мясо на месте, и бочонок тоже. Внизу собираются дети углежогов. Они всю жизнь играли под этим деревом.
          en: The notches match, and the third rung is loose. The meat is there, and so is the keg. The charcoal burners’ children are gathering below. They have played under this tree all their lives.
        possibilities:
          - text:
              ru: Забрать всё
              en: Take it all
            outcome:
              text:
                ru: Они провожают вас до опушки, нюхая воздух.
                en: They follow you to the edge of the wood, sniffing the air.
              gain: { dried-meat: 11, water: 4 }
              reputation: -1
          - text:
              ru: Отдать им почти всё в обмен на снасти
              en: Trade them most of it for gear
            outcome:
              text:
                ru: Они несут отцовское и очень боятся, что вы передумаете.
                en: They bring their fathers’ things, in terror that you will change your mind.
              gain: { dried-meat: 3, water: 3, waterskin: 1, snare: 1, axe: 1 }
          - text:
              ru: Влезть выше, до второго лабаза
              en: Climb higher, to the second cache
            fate: true
            action: simple
            outcome:
              text:
                ru: Покойник запасал на две зимы. Хватает всем.
                en: He had laid in for two winters. There is enough for everybody.
              gain: { dried-meat: 11, water: 4, honey: 2 }
              reputation: 1
          - text:
              ru: Взять половину, а остальное сбросить им
              en: Take half, and throw the rest down to them
            outcome:
              text:
                ru: Старшая сразу начинает делить и делается похожа на ту старуху.
                en: The eldest sets about sharing it out, and at once looks like the old woman.
              gain: { dried-meat: 6, water: 3 }
              reputation: 1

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
              states: { fatigue: 1 }
              set: [ barefoot ]
              promise:
                ru: впереди битое стекло
                en: there is broken glass ahead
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
    trigger: milestone
    when: { flags: [ barefoot ], daysSince: 1 }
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
              reputation: -1
              set: [ is-beetle ]
              promise:
                ru: те, кто ищет Жука, найдут вас
                en: those who want Beetle will find you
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
              promise:
                ru: те, кто ищет Жука, найдут вас
                en: those who want Beetle will find you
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
              promise:
                ru: те, кто ищет Жука, найдут вас
                en: those who want Beetle will find you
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
    trigger: milestone
    when: { flags: [ is-beetle ], daysSince: 3 }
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
              states: { fatigue: 1 }
          - text:
              ru: Вернуть им долг едой
              en: Pay them back in food
            needs: { food: 3 }
            outcome:
              text:
                ru: "Братья расстроены: они шли бить."
                en: The brothers are put out. They had come to hit somebody.
              clear: [ is-beetle ]
              food: 6
          - text:
              ru: Нарушить уговор и сказать, под каким именем его искать
              en: Break the bargain, and tell them what name to ask for
            outcome:
              text:
                ru: Теперь по всей дороге ловят человека с вашим именем. За наводку вам дают лепёшку.
                en: Now there is a hue and cry down the whole road after somebody with your name. You get some bread for the information.
              gain: { flatbread: 1 }
              reputation: -3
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
              gain: { water: 4, flatbread: 2 }
              reputation: -1
              set: [ false-witness ]
              promise:
                ru: вас позовут в свидетели против невиновного
                en: you will be called to witness against an innocent man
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
    trigger: milestone
    when: { flags: [ false-witness ], daysSince: 2 }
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

  post-mover:
    title:
      ru: Вёрсты покороче
      en: Shorter Miles
    trigger: leg
    when: { terrain: [ road, plain ], distance: 2 }
    weight: 25
    scenes:
      start:
        text:
          ru: Старичок выкапывает столб с надписью «До воды 5 вёрст», чтобы перенести его на десять вёрст от воды. «Пять-то всякий пройдёт, — объясняет он. — А скажи им десять, лягут и помрут». Столб сухой, сосновый. Помощнику старичок нальёт.
          en: A little old man is digging up a post that says WATER 5 MILES, to move it to ten miles from the water. “Anyone can walk five,” he explains. “Tell them ten and they lie down and die.” The post is dry pine. He has a drink for whoever helps.
        possibilities:
          - text:
              ru: Перетащить с ним столб
              en: Help him carry the post
            action: simple
            outcome:
              text:
                ru: На новом месте надпись выглядит очень ободряюще.
                en: In its new place it looks most encouraging.
              gain: { water: 3 }
              set: [ moved-post ]
              promise:
                ru: за столб одни поблагодарят, другие спросят
                en: some will thank you for the post, and some will not
              reputation: 1
          - text:
              ru: Вкопать обратно и выспросить, сколько тут на самом деле
              en: Put it back, and make him tell you the real distances
            outcome:
              text:
                ru: Он называет их шёпотом, как неприличные слова.
                en: He whispers them, like bad words.
              reveal: 3
          - text:
              ru: Унести столб на дрова
              en: Take the post for firewood
            outcome:
              text:
                ru: Теперь до воды неизвестно сколько. Старичок считает, что это хуже всего, и всем об этом говорит.
                en: Now the water is no distance in particular. He thinks that the worst of all, and tells everyone so.
              gain: { wood: 3 }
              reputation: -2
              states: { fatigue: 1 }
          - text:
              ru: Перенести не столб, а воду
              en: Move the water instead
            fate: true
            action: simple
            outcome:
              text:
                ru: "Ключ пробивается ровно в пяти верстах. Старичок растерян: он впервые сказал правду."
                en: A spring breaks out at exactly five miles. He is at a loss, never having told the truth before.
              gain: { water: 5 }
              reputation: 2

  false-miles:
    title:
      ru: Кто переставил столб?
      en: Who Moved the Post?
    trigger: milestone
    when: { flags: [ moved-post ], daysSince: 2 }
    scenes:
      start:
        text:
          ru: Столбом интересуются сразу двое. Вдова дошла по нему до воды с тремя детьми и хочет кого-нибудь накормить. Землемер из-за него загубил карту и хочет кого-нибудь побить. За имя виновного он отдаст компас.
          en: Two people are asking about the post. A widow got to water by it with three children, and wants to feed somebody. A surveyor has ruined his map by it, and wants to hit somebody. He will give his compass for a name.
        possibilities:
          - text:
              ru: Сказать обоим, что это вы
              en: Tell them both that it was you
            outcome:
              text:
                ru: Она ждёт, пока он закончит, и разворачивает узелок.
                en: She waits for him to finish, and unties her bundle.
              gain: { flatbread: 4 }
              states: { wounds: 1 }
              reputation: 1
          - text:
              ru: Выдать старичка
              en: Give them the old man
            outcome:
              text:
                ru: К старичку они идут вместе. Что он получит раньше, неизвестно.
                en: They go off to find him together. There is no telling which he will get first.
              gain: { compass: 1 }
              reputation: -1
          - text:
              ru: Доказать землемеру, что вёрсты и правда усохли
              en: Prove to the surveyor that the miles really have shrunk
            fate: true
            action: calm
            outcome:
              text:
                ru: Это открытие его прославит. Старую карту и компас он оставляет вам, вдова — обед.
                en: The discovery will make his name. He leaves you the old map and the compass, and the widow leaves dinner.
              gain: { flatbread: 4, compass: 1 }
              reveal: 4
          - text:
              ru: Сказать, что столбы ходят сами
              en: Say that posts wander by themselves
            outcome:
              text:
                ru: Оба давно это подозревали.
                en: They have both long suspected it.

  fallen-mule:
    title:
      ru: Всё сосчитано
      en: All Counted
    trigger: leg
    when: { distance: 2 }
    weight: 20
    scenes:
      start:
        text:
          ru: "Поперёк тропы лежит навьюченный мул, мёртвый со вчерашнего дня. К уху приколота записка: «Ушёл за другим. Всё сосчитано». Во вьюках харчи и инструмент, а кругом уже сидят шакалы. Много на себе не унести."
          en: "A laden mule lies across the path, dead since yesterday. A note is pinned to its ear: “Gone for another. Everything is counted.” There are provisions and tools in the packs, and the jackals have taken their seats. You cannot carry much."
        possibilities:
          - text:
              ru: Взять харчи и приписать своё имя
              en: Take provisions, and add your name to the note
            outcome:
              text:
                ru: Вы пишете разборчиво, о чём ещё пожалеете.
                en: You write clearly, which you may come to regret.
              gain: { dried-meat: 4, water: 2 }
              set: [ owes-muleteer ]
              promise:
                ru: "через три дня погонщик возьмёт своё: работой, дровами или едой и топором"
                en: "in three days the muleteer will take his due: in work, in wood, or in food and an axe"
          - text:
              ru: Взять топор и приписать своё имя
              en: Take the axe, and add your name to the note
            outcome:
              text:
                ru: "На топорище выжжено: «№ 14»."
                en: Burnt into the handle is the number 14.
              gain: { axe: 1 }
              set: [ owes-muleteer ]
              promise:
                ru: "через три дня погонщик возьмёт своё: работой, дровами или едой и топором"
                en: "in three days the muleteer will take his due: in work, in wood, or in food and an axe"
          - text:
              ru: Отгонять шакалов, пока не вернётся хозяин
              en: Keep the jackals off until the owner is back
            action: heavy
            outcome:
              text:
                ru: "Он пересчитывает всё дважды, удивляется и отдаёт вам то, чего нет в списке: шкуру мула."
                en: He counts it all twice, is astonished, and gives you the one thing not on the list, which is the mule’s hide.
              gain: { hide: 1 }
              reputation: 2
          - text:
              ru: Найти то, что он сосчитать забыл
              en: Find what he forgot to count
            fate: true
            outcome:
              text:
                ru: Под седлом заначка от жены. Жаловаться он не сможет.
                en: Under the saddle is what he keeps from his wife. He will not be able to complain.
              gain: { dried-meat: 4, salt: 3 }
          - text:
              ru: "Отрезать от мула: он вряд ли в списке, но и свежесть уже не та"
              en: Cut some off the mule, which is hardly on the list and hardly fresh
            outcome:
              text:
                ru: Шакалы принимают вас в компанию.
                en: The jackals make you one of the party.
              gain: { meat: 2 }
              diseaseRisk: 2

  muleteer:
    title:
      ru: По списку
      en: According to the List
    trigger: milestone
    when: { flags: [ owes-muleteer ], daysSince: 3 }
    scenes:
      start:
        text:
          ru: Погонщик с новым мулом читает по записке ваше имя. «После тебя там побывало ещё человек десять. Но подписи только две, твоя и шакалья, а с него не возьмёшь». Он согласен на дрова, на работу или на имена остальных.
          en: A driver with a new mule reads your name off the note. “Ten more came by after you. But only you and a jackal left your marks, and I’ll get nothing out of him.” He will take firewood, or work, or the names of the others.
        possibilities:
          - text:
              ru: Отдать ему дрова
              en: Give him firewood
            spend: { wood: 3 }
            outcome:
              text:
                ru: "Он вычёркивает вас и ставит на полях: «Бывают же»."
                en: He crosses you off, and writes in the margin, “It takes all sorts.”
              reputation: 1
          - text:
              ru: Нести вьюк, пока новый мул отдыхает
              en: Carry a pack while the new mule rests
            action: heavy
            outcome:
              text:
                ru: Мул идёт рядом и смотрит, правильно ли вы это делаете.
                en: The mule walks alongside, to see that you do it properly.
              states: { fatigue: 1 }
              reputation: 1
          - text:
              ru: Назвать десять имён, какие вспомнятся
              en: Give him the first ten names you can think of
            outcome:
              text:
                ru: За каждые пять он даёт по полоске мяса. Все десятеро узнают, от кого это пошло.
                en: He pays one strip of meat for every five. All ten will learn who it came from.
              gain: { dried-meat: 2 }
              reputation: -3
          - text:
              ru: Найти в его списке ошибку в вашу пользу
              en: Find a mistake in his list, in your favour
            fate: true
            action: calm
            outcome:
              text:
                ru: Он бледнеет и доплачивает, только бы вы никому не говорили.
                en: He turns pale, and pays the difference if you will only not tell anyone.
              gain: { dried-meat: 3, rope: 1 }
          - text:
              ru: Пусть сам возьмёт, что сочтёт нужным
              en: Let him take what he thinks is right
            outcome:
              text:
                ru: Берёт он точно, до крошки, и выдаёт расписку.
                en: He takes it exactly, to the crumb, and gives you a receipt.
              lose: { axe: 1 }
              food: 5

  cloud-runners:
    title:
      ru: Бегущие за тучей
      en: The Cloud Runners
    trigger: leg
    when: { distance: 2, water: false }
    weight: 25
    scenes:
      start:
        text:
          ru: "Вам наперерез идёт тучка величиной со стог, а под ней бегут люди с тазами. Они бегут за ней третье поколение. «Пристраивайся! — кричат вам. — Только не обгоняй, она привязчивая». Позади валяется то, что они уронили: корзина с хворостом и чей-то дед. Дед ещё перебирает ногами."
          en: "A cloud the size of a haystack is crossing your path, and under it run people with basins. They are the third generation to do so. “Fall in!” they shout. “Only don’t get in front, she gets attached.” Behind them lies what they have dropped: a basket of kindling, and somebody’s grandfather. His legs are still going."
        possibilities:
          - text:
              ru: Взвалить деда на спину и догонять
              en: Take the grandfather on your back, and run after them
            outcome:
              text:
                ru: На бегу здесь едят, спят и женятся. Вас успевают посватать.
                en: They eat, sleep and marry at a run. You have had an offer before you drop out.
              gain: { water: 4 }
              states: { fatigue: 2 }
              reputation: 2
          - text:
              ru: Забежать вперёд и поманить её
              en: Get in front, and beckon to it
            outcome:
              text:
                ru: Тучка замедляет ход и капает вам на темя. Люди с тазами смотрят нехорошо.
                en: The cloud slows, and drips on the top of your head. The people with basins give you a look.
              gain: { water: 2 }
              reputation: -1
              set: [ cloud-follows ]
              promise:
                ru: "тучка пойдёт за вами: вода и мокрые дрова"
                en: the cloud will follow you, with water and wet firewood
          - text:
              ru: Уговорить тучу передохнуть
              en: Persuade the cloud to take a rest
            fate: true
            action: calm
            outcome:
              text:
                ru: Люди впервые в жизни садятся. Им не нравится, но они благодарны.
                en: For the first time in their lives, the people sit down. They do not care for it, but they are grateful.
              gain: { water: 5, flatbread: 2 }
              reputation: 1
          - text:
              ru: Подобрать корзину, а деда оставить
              en: Pick up the basket, and leave the grandfather
            outcome:
              text:
                ru: Возвращаться у них не принято. Дед доберётся сам и всем расскажет.
                en: It is not their custom to go back. He will catch up by himself, and tell everyone.
              gain: { basket: 1, wood: 1 }
              reputation: -2

  own-cloud:
    title:
      ru: Привязалась
      en: Attached
    trigger: milestone
    when: { flags: [ cloud-follows ], daysSince: 2 }
    scenes:
      start:
        text:
          ru: Тучка нашла вас и встала над головой. Воды теперь вдоволь, зато дрова мокнут, и сами вы тоже. Поодаль с пустыми тазами стоят бегуны. Стоять они не умеют и переминаются.
          en: The cloud has found you, and stopped overhead. There is all the water you could want, but your wood is getting wet and so are you. Some way off stand the runners, with empty basins. They do not know how to stand, and keep marking time.
        possibilities:
          - text:
              ru: Выдоить её досуха
              en: Milk it dry
            outcome:
              text:
                ru: К вечеру от неё остаётся клочок с варежку. Бегуны уносят его в тазу.
                en: By evening there is a wisp left, the size of a mitten. The runners carry it away in a basin.
              gain: { water: 8 }
              lose: { wood: 1 }
              states: { cold: 1 }
              reputation: -1
          - text:
              ru: Запросить за неё выкуп
              en: Ask a ransom for it
            outcome:
              text:
                ru: Платят они на бегу, потому что она уже тронулась.
                en: They pay at a run, as it has already moved off.
              gain: { dried-meat: 3, waterskin: 1 }
              reputation: -1
          - text:
              ru: Научить бегунов обходиться туманом
              en: Teach the runners to make do with mist
            fate: true
            action: simple
            outcome:
              text:
                ru: Вы сами не знали, что умеете плести такие сетки. Первую оставляете себе.
                en: You had no idea that you could weave such nets. You keep the first.
              gain: { dew-net: 1, water: 3 }
              recipe: dew-net
          - text:
              ru: Накричать на неё, чтобы шла к своим
              en: Shout at it to go back to its own people
            outcome:
              text:
                ru: Она уходит, оглядываясь и капая. Бегуны разнесут вашу славу быстрее всякой почты.
                en: It goes, looking back and dripping. The runners will spread your praises faster than any post.
              gain: { water: 1 }
              reputation: 2

  sleepwalkers:
    title:
      ru: Идущие во сне
      en: The Sleepwalkers
    trigger: night
    when: { shelter: false, distance: 2 }
    weight: 30
    scenes:
      start:
        text:
          ru: Мимо ночлега идут люди в исподнем, с закрытыми глазами. Каждый несёт то, что схватил со стола. Они уверенно обходят все ямы, но впереди свежий овраг, которого они ещё не знают. Говорят, кто возьмёт у них из рук, сам начнёт ходить.
          en: People in their nightshirts are going past your bed with their eyes shut, each carrying whatever he took from the table. They step round every hole, but ahead is a new gully that they do not know about. They say that whoever takes from their hands will start walking too.
        possibilities:
          - text:
              ru: Вынуть у них из рук хлеб
              en: Take the bread out of their hands
            outcome:
              text:
                ru: "Пальцы разжимаются легко. Один говорит: «Кушай, кушай»."
                en: The fingers open easily. One of them says, “Eat up, dear.”
              gain: { flatbread: 4 }
              set: [ walks-asleep ]
              promise:
                ru: вы и сами начнёте ходить во сне
                en: you will start to walk in your own sleep
              reputation: -1
          - text:
              ru: До утра стоять у оврага и разворачивать их за плечи
              en: Stand at the gully until morning, turning them round by the shoulders
            outcome:
              text:
                ru: Сорок один человек. Утром вся деревня помнит одно и то же лицо и несёт ему завтрак.
                en: Forty-one of them. In the morning the whole village has dreamt of the same face, and brings it breakfast.
              states: { fatigue: 2 }
              reputation: 2
              gain: { flatbread: 2 }
          - text:
              ru: Развести у оврага костёр
              en: Light a fire at the gully
            spend: { wood: 2 }
            outcome:
              text:
                ru: Они морщатся и берут левее. Кто-то, проходя, кладёт у огня лепёшки.
                en: They frown, and bear left. One of them sets down some bread by the fire in passing.
              gain: { flatbread: 2 }
              reputation: 2
          - text:
              ru: Заснуть и пойти впереди них
              en: Fall asleep, and walk at their head
            fate: true
            outcome:
              text:
                ru: Вы обходите овраг и всю округу и просыпаетесь со свежими силами и чьим-то пирогом. Теперь это с вами надолго.
                en: You go round the gully and the whole district, and wake refreshed, holding somebody’s pie. This will stay with you.
              gain: { flatbread: 3 }
              states: { fatigue: -2 }
              reveal: 4
              set: [ walks-asleep ]
              promise:
                ru: вы и сами начнёте ходить во сне
                en: you will start to walk in your own sleep
          - text:
              ru: Подобрать ноги и попробовать спать
              en: Pull in your feet, and try to sleep
            outcome:
              text:
                ru: Из оврага всю ночь доносится мягкий стук. Он неглубокий.
                en: Soft thumps come from the gully all night. It is not deep.
              states: { fatigue: 1 }

  woke-elsewhere:
    title:
      ru: Не там, где легли
      en: Not Where You Lay Down
    trigger: night
    when: { flags: [ walks-asleep ], daysSince: 2 }
    weight: 500
    scenes:
      start:
        text:
          ru: "Вы просыпаетесь стоя, в чужой кладовой. В одной руке у вас окорок, в другой кувшин. За дверью шаркают: хозяин идёт со свечой. Окошко узкое, и пролезть в него можно только с одной свободной рукой."
          en: You wake up standing in somebody’s larder, with a ham in one hand and a jug in the other. There is a shuffling outside, where the owner is coming with a candle. The window is narrow, and you will need one hand to get through it.
        possibilities:
          - text:
              ru: Лезть с окороком
              en: Go with the ham
            outcome:
              text:
                ru: Вас узнают со спины.
                en: You are recognised from behind.
              gain: { dried-meat: 4 }
              reputation: -2
          - text:
              ru: "Лезть с кувшином: воды хватятся не сразу"
              en: Go with the jug, as water will not be missed so soon
            outcome:
              text:
                ru: Обратно вы идёте до рассвета. Во сне было ближе.
                en: It takes you until dawn to get back. It was nearer asleep.
              gain: { water: 3 }
              states: { fatigue: 1 }
          - text:
              ru: Закрыть глаза и выйти в дверь со всем, что держите
              en: Shut your eyes, and walk out of the door with both
            chance: 4
            bold: true
            outcome:
              text:
                ru: Будить таких нельзя. Хозяин, чуть не плача, светит вам на ступеньках.
                en: One must never wake them. The owner, close to tears, lights you down the steps.
              gain: { dried-meat: 4, water: 3 }
            failure:
              text:
                ru: Вы переступаете через кота. Спящие так не делают.
                en: You step over the cat. Sleepers do not.
              states: { wounds: 1 }
              reputation: -1
          - text:
              ru: Оказаться его сном
              en: Be something he is dreaming
            fate: true
            outcome:
              text:
                ru: Он просит передать привет покойной жене и добавляет для неё мёду.
                en: He asks to be remembered to his late wife, and adds some honey for her.
              gain: { dried-meat: 4, water: 3, honey: 1 }
          - text:
              ru: Положить всё на место и повиниться
              en: Put it all back, and explain
            outcome:
              text:
                ru: Он и сам, оказывается, ходит. Вам советуют привязываться за ногу и дают чем.
                en: He walks himself, it turns out. He advises you to tie yourself by the ankle, and gives you something to do it with.
              gain: { rope: 1 }
              states: { fatigue: 1 }

  one-seat:
    title:
      ru: Место у огня
      en: A Place by the Fire
    trigger: night
    when: { shelter: false, fire: true, distance: 2 }
    weight: 30
    scenes:
      start:
        text:
          ru: На ваш костерок вышли сразу трое, а с подветренной стороны место одно. У охотника есть мясо и нехороший кашель. У торговки есть вода, и она храпит, о чём честно предупреждает. У девочки есть пустой горшок.
          en: Three people have come to your little fire at once, and there is one place out of the wind. The hunter has meat, and a nasty cough. The tradeswoman has water, and gives fair warning that she snores. The girl has an empty pot.
        possibilities:
          - text:
              ru: Пустить охотника
              en: Take the hunter
            outcome:
              text:
                ru: Он отворачивается, когда кашляет. Почти всегда.
                en: He turns away to cough. Nearly every time.
              gain: { dried-meat: 3 }
              diseaseRisk: 2
          - text:
              ru: Пустить торговку
              en: Take the tradeswoman
            outcome:
              text:
                ru: Зато ни один зверь не подходит ближе версты.
                en: At least no beast comes within a mile.
              gain: { water: 3 }
              states: { fatigue: 1 }
          - text:
              ru: Развести огонь на всех
              en: Build up the fire for all of them
            spend: { wood: 2 }
            outcome:
              text:
                ru: Платят вскладчину и поменьше. Утром девочка уносит в горшке уголёк.
                en: They club together, and pay less. In the morning the girl carries off an ember in her pot.
              gain: { dried-meat: 1, water: 1 }
              reputation: 1
              set: [ gave-ember ]
              promise:
                ru: её деревня пришлёт гостинец, а отец — счёт
                en: her village will send a gift, and her father a bill
          - text:
              ru: Переменить ветер
              en: Change the wind
            fate: true
            outcome:
              text:
                ru: Теперь подветренная сторона везде. Платят все, а девочка уносит в горшке уголёк.
                en: Now every side is out of the wind. They all pay, and the girl carries off an ember in her pot.
              gain: { dried-meat: 3, water: 3 }
              set: [ gave-ember ]
              promise:
                ru: её деревня пришлёт гостинец, а отец — счёт
                en: her village will send a gift, and her father a bill
          - text:
              ru: Пустить девочку
              en: Take the girl
            outcome:
              text:
                ru: "Греться ей некогда. Она кладёт в горшок уголёк и убегает: дома с осени не топлено."
                en: She has no time to get warm. She puts an ember in the pot and runs, as there has been no fire at home since autumn.
              reputation: 1
              set: [ gave-ember ]
              promise:
                ru: её деревня пришлёт гостинец, а отец — счёт
                en: her village will send a gift, and her father a bill

  your-fire:
    title:
      ru: Ваш огонь
      en: Your Fire
    trigger: milestone
    when: { flags: [ gave-ember ], daysSince: 3 }
    scenes:
      start:
        text:
          ru: Вас находит отец девочки с горшком, без бровей. От вашего уголька теперь топится вся деревня, а у него сгорел сарай. Деревня прислала гостинец. Он его принёс, но считает, что за сарай тоже кто-то должен ответить.
          en: The father of the girl with the pot finds you. He has no eyebrows. The whole village is now heated from your ember, and his shed has burnt down. The village has sent you a present. He has brought it, but feels that somebody should answer for the shed too.
        possibilities:
          - text:
              ru: Взять гостинец, а про сарай не слушать
              en: Take the present, and hear nothing about the shed
            outcome:
              text:
                ru: Всю обратную дорогу он рассказывает встречным про поджог.
                en: All the way home he tells people about the arson.
              gain: { flatbread: 3, water: 2 }
              reputation: -1
          - text:
              ru: Взять гостинец и поставить ему новый сарай
              en: Take the present, and put up a new shed for him
            spend: { wood: 1 }
            action: heavy
            outcome:
              text:
                ru: Новый меньше, но он уже прикидывает, не сжечь ли баню.
                en: The new one is smaller, but he has begun to look thoughtfully at the bathhouse.
              gain: { flatbread: 3, water: 2 }
              reputation: 1
          - text:
              ru: Спросить, что он гнал в том сарае
              en: Ask what he was distilling in that shed
            fate: true
            outcome:
              text:
                ru: Он отдаёт гостинец и добавляет от себя, чтобы вы не спрашивали при жене. Годится на раны.
                en: He hands over the present, and adds something of his own so that you will not ask in front of his wife. It is good for wounds.
              gain: { flatbread: 3, water: 2, medicine: 2 }
          - text:
              ru: Оставить гостинец ему, за сарай
              en: Let him keep the present, for the shed
            outcome:
              text:
                ru: Он съедает его тут же, чтобы не нести. Огонь в деревне называют вашим именем.
                en: He eats it on the spot, to save carrying it. The village calls its fire by your name.
              reputation: 1

epilogues:
  leaven-home:
    text:
      ru: "Вдоль всей дороги теперь пекут на Матрёниных дочках. Первую лепёшку принято отдавать прохожему: вдруг он что-нибудь несёт."
      en: All down the road they bake with Matilda’s daughters now. The first loaf goes by custom to a passer-by, in case he is carrying something.
    when: { flags: [ leaven-home ] }
