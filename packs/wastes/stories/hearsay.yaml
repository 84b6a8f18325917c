# yaml-language-server: $schema=../../wastes.schema.json
# What catches up with a wanderer from landmarks and the wilds. It fits a camp as well as a roadside.

stories:
  farm-fever:
    title:
      ru: По пузырьку в год
      en: One Bottle a Year
    trigger: milestone
    when: { flags: [ wrecked-pharmacy ], daysSince: 3 }
    scenes:
      start:
        text:
          ru: Женщина с мелом на рукаве обходит стоянки с караваем под мышкой. «Аптека рухнула, а у меня младший горит. Отдам хлеб за один пузырёк». У вас в швах куртки до сих пор штукатурка.
          en: A woman with chalk on her sleeve is going from fire to fire with a loaf under her arm. “The chemist’s has fallen in, and my youngest is burning. All this bread for one bottle.” There is still plaster in the seams of your coat.
        possibilities:
          - text:
              ru: Продать ей пузырёк из её же аптеки
              en: Sell her a bottle from her own chemist’s
            spend: { medicine: 1 }
            outcome:
              text:
                ru: "Она узнаёт наклейку: сама клеила. Хлеб она всё равно отдаёт."
                en: She knows the label, having stuck it on herself. She hands over the bread all the same.
              gain: { flatbread: 6 }
              reputation: -3
          - text:
              ru: Признаться и отдать два пузырька и дрова от шкафа
              en: Own up, and give her two bottles and wood from the cabinet
            spend: { medicine: 2, wood: 2 }
            outcome:
              text:
                ru: «Это на два года», — говорит она, подумав, и больше не сердится.
                en: “That’s two years’ worth,” she says after some thought, and stops being angry.
              reputation: 2
          - text:
              ru: Пойти обтирать мальчишку, рискуя заразиться
              en: Go and sponge the boy down, and risk catching it
            outcome:
              text:
                ru: К вечеру он просит есть. Про штукатурку она не спрашивает.
                en: By evening he wants his supper. She does not ask about the plaster.
              diseaseRisk: 3
              reputation: 2
          - text:
              ru: Вспомнить, что под завалом остался подпол, и раскопать
              en: Remember a cellar under the rubble, and dig it out
            fate: true
            action: heavy
            outcome:
              text:
                ru: Там на сорок лет вперёд. Вашу долю она отсчитывает сама.
                en: There is forty years’ worth. She counts out your share herself.
              gain: { medicine: 3, stone: 3 }
              reputation: 2
          - text:
              ru: Развести руками, хотя она уже смотрит на куртку
              en: Shrug, though she is already looking at your coat
            outcome:
              text:
                ru: На камне у вашей стоянки появляется надпись мелом. Короткая.
                en: Something gets chalked on a stone near your fire. It is short.
              reputation: -2

  real-sasha:
    title:
      ru: Саша
      en: Sasha
    trigger: milestone
    when: { flags: [ was-sasha ], daysSince: 3 }
    scenes:
      start:
        text:
          ru: "Вас разыскивает лысый человек с ящиком гвоздей. «Мать всем говорит, что я заходил. А я девять лет не могу: стыдно, что девять лет не мог. Может, так и оставим? Я заплачу, у меня доски есть. А нет, так я у вас посижу, подумаю»."
          en: A bald man with a box of nails has been asking for you. “Mother’s telling everyone I dropped in. Nine years I haven’t been able to, for shame at its being nine years. Could we leave it like that? I’d pay. I’ve got planks. Or else I’ll just stop here a while and think.”
        possibilities:
          - text:
              ru: Взять плату, и пусть она ждёт дальше
              en: Take his pay, and let her go on waiting
            outcome:
              text:
                ru: Он спрашивает, какой был суп, и слушает, закрыв глаза. Люди потом говорят, что вы торгуете чужими матерями.
                en: He asks what the soup was like, and listens with his eyes shut. People say afterwards that you deal in other men’s mothers.
              gain: { wood: 3 }
              reputation: -3
          - text:
              ru: "Отдать ему накидку: будет с чем прийти"
              en: Give him the cape, so that he has something to bring
            needs: { flags: [ took-cape ] }
            spend: { furs: 1 }
            outcome:
              text:
                ru: Он нюхает мех и уходит так быстро, что забывает гвозди.
                en: He smells the fur, and leaves so fast that he forgets the nails.
              gain: { scrap: 1 }
              reputation: 3
              set: [ sasha-home ]
              promise:
                ru: Саша вернётся домой
                en: Sasha will go home
          - text:
              ru: Отвести его к ней за шиворот
              en: March him there by the collar
            action: heavy
            outcome:
              text:
                ru: «А это кто?» — спрашивает она у вас. Но тарелку ставит.
                en: “And who’s this?” she asks you. But she lays him a place.
              reputation: 2
              set: [ sasha-home ]
              promise:
                ru: Саша вернётся домой
                en: Sasha will go home
          - text:
              ru: Сказать ему то, что она сказала бы сама
              en: Tell him what she would have said herself
            fate: true
            outcome:
              text:
                ru: «Шапку надень». Он садится на ящик и ревёт. Потом оставляет вам весь товар и идёт налегке.
                en: “Wear your hat.” He sits down on the box and howls. Then he leaves you his whole stock and goes home light.
              gain: { wood: 3, axe: 1 }
              set: [ sasha-home ]
              promise:
                ru: Саша вернётся домой
                en: Sasha will go home
          - text:
              ru: Пусть сидит и думает
              en: Let him stop, and think
            outcome:
              text:
                ru: Думает он за едой. «Суп-то мой ели», — замечает он, когда вы смотрите в котёл.
                en: He thinks best at meals. “You ate my soup,” he points out, when you look in the pot.
              food: 6

  lucky-man:
    title:
      ru: Упущенная выгода
      en: Loss of Earnings
    trigger: milestone
    when: { flags: [ steered-migrant ], daysSince: 3 }
    scenes:
      start:
        text:
          ru: Переселенец, которого вы увели от напёрстков, шёл за вами босиком. «Следующий после меня выиграл козу. Мою козу!» Он садится у ваших вещей и без возмещения не уйдёт. Одеяло у него с собой, и он не прочь отыграться.
          en: The migrant you dragged from the thimbles has followed you barefoot. “The next man won a goat. My goat!” He sits down by your things and will not leave without damages. He has the blanket with him, and would not mind a chance to win.
        possibilities:
          - text:
              ru: "Обыграть его на одеяло: всё равно проиграет кому-нибудь"
              en: Win the blanket off him, since somebody is going to
            outcome:
              text:
                ru: Он уходит совершенно удовлетворённый. Жена его запоминает вас навсегда.
                en: He leaves entirely satisfied. His wife will know you anywhere.
              gain: { quilt: 1 }
              reputation: -3
          - text:
              ru: Показывать ему фокус с горошиной, пока не поймёт
              en: Show him the trick with the pea until he sees it
            action: heavy
            outcome:
              text:
                ru: "На сороковой раз он спрашивает: «Так и козы не было?» Жена кланяется вам в пояс."
                en: The fortieth time, he asks, “So there wasn’t a goat?” His wife bows to you from the waist.
              reputation: 2
          - text:
              ru: Откупиться едой
              en: Buy him off with food
            needs: { food: 3 }
            outcome:
              text:
                ru: Это первый выигрыш в его жизни. Теперь его не остановить.
                en: It is the first thing he has ever won. There will be no stopping him now.
              food: 5
          - text:
              ru: Отыскать ту самую козу и стребовать долю
              en: Track down that very goat, and claim a share
            fate: true
            action: simple
            outcome:
              text:
                ru: Коза служит у напёрсточника выигрышем шестой год и охотно меняет место. Вам достаётся первый удой и верёвка.
                en: She has been the thimble-rigger’s prize for six years, and is glad of a change. You get the first milking, and the tether.
              gain: { rope: 1 }
              states: { hunger: -2, thirst: -2 }
              reputation: 2
          - text:
              ru: Терпеть его до утра
              en: Put up with him until morning
            outcome:
              text:
                ru: К рассвету вы знаете о козе всё.
                en: By dawn you know all there is to know about the goat.
              states: { fatigue: 2 }

  stock-taking:
    title:
      ru: Инвентарный номер
      en: The Inventory Number
    trigger: night
    when: { flags: [ took-mine-lamp ], daysSince: 3 }
    weight: 500
    scenes:
      start:
        text:
          ru: Три раза, пауза, три раза — уже совсем рядом. Из темноты выползает верхняя половина ржавого сторожа. Нижнюю он оставил под балкой. Он протягивает руку и ждёт.
          en: Three, a pause, three, and very near. Out of the dark crawls the top half of a rust warden. It has left the rest under the beam. It holds out a hand and waits.
        possibilities:
          - text:
              ru: Вернуть лампу и расстаться друзьями
              en: Return the lamp, and part as friends
            spend: { lamp: 1 }
            outcome:
              text:
                ru: "Он сверяет номер и отстукивает кому-то: «Недостачи нет. Свой»."
                en: "It checks the number, and knocks out to somebody: “Nothing short. Staff.”"
              set: [ freed-warden ]
              promise:
                ru: сторож на корабле примет вас за своего
                en: a ship’s warden will take you for staff
          - text:
              ru: Сдать взамен свой нож
              en: Hand in your knife instead
            spend: { knife: 1 }
            outcome:
              text:
                ru: Он выцарапывает на ноже номер лампы. По бумагам всё сходится.
                en: It scratches the lamp’s number on the knife. On paper, all is in order.
              set: [ freed-warden ]
              promise:
                ru: сторож на корабле примет вас за своего
                en: a ship’s warden will take you for staff
          - text:
              ru: "Разобрать его на лом: рука у него ещё крепкая"
              en: Break it up for scrap, though that hand is still strong
            chance: 3
            bold: true
            outcome:
              text:
                ru: Последним перестаёт стучать палец.
                en: The finger is the last thing to stop knocking.
              gain: { scrap: 2, wire: 2 }
            failure:
              text:
                ru: Он берёт вас за щиколотку и держит, пока не находит лампу.
                en: It takes you by the ankle, and holds on until it has found the lamp.
              lose: { lamp: 1 }
              states: { wounds: 2 }
          - text:
              ru: Списать лампу по акту
              en: Write the lamp off, in due form
            fate: true
            outcome:
              text:
                ru: Заодно вы списываете и его. Он с облегчением сдаёт вам себя по частям.
                en: You write off the warden while you are at it. Much relieved, it hands itself in piece by piece.
              gain: { scrap: 2, wire: 2 }
              set: [ freed-warden ]
              promise:
                ru: сторож на корабле примет вас за своего
                en: a ship’s warden will take you for staff
          - text:
              ru: Оставить лампу себе и всю ночь пятиться от него по холоду
              en: Keep the lamp, and back away from it all night through the cold
            outcome:
              text:
                ru: К утру у него кончается завод. У вас тоже.
                en: By morning it has run down. So have you.
              states: { fatigue: 2, cold: 1 }

  petrovs:
    title:
      ru: Петровы
      en: The Petrovs
    trigger: milestone
    when: { flags: [ broke-pew ], daysSince: 3 }
    scenes:
      start:
        text:
          ru: Пятеро в чистых рубахах молча рассаживаются на вашей стоянке, по старшинству. «Петровы, — говорит бабка. — Где наша скамья, там и наше место. Служба долгая, после неё у нас обедают».
          en: Five people in clean shirts seat themselves round your camp in order of age. “Petrovs,” says the grandmother. “Where our pew is, that’s where we sit. It’s a long service, and we generally stay to dinner.”
        possibilities:
          - text:
              ru: Отдать дерева на новую скамью
              en: Give them wood for a new pew
            spend: { wood: 3 }
            outcome:
              text:
                ru: Бабка находит, что прежняя была жёстче, и это ей не нравится. Но в часовне вас теперь поминают.
                en: The grandmother finds that the old one was harder, and liked it so. Still, you are now prayed for.
              reputation: 2
              set: [ hears-bell ]
              promise:
                ru: колокол выведет вас из пыльной бури
                en: the bell will lead you out of a dust storm
          - text:
              ru: Отстоять с ними службу
              en: Stand through the service with them
            action: heavy
            outcome:
              text:
                ru: Слов не помнит никто, поэтому поют долго. Под конец вы и правда слышите колокол.
                en: Nobody remembers the words, so the singing takes a while. Towards the end you really do hear a bell.
              set: [ hears-bell ]
              promise:
                ru: колокол выведет вас из пыльной бури
                en: the bell will lead you out of a dust storm
          - text:
              ru: "Выгнать их: пусть жалуются всему приходу"
              en: Turn them out, and let them tell the whole parish
            outcome:
              text:
                ru: Уходят тоже по старшинству. Петровых в округе, оказывается, каждый третий.
                en: They leave in order of age too. Every third person hereabouts turns out to be a Petrov.
              reputation: -2
          - text:
              ru: Оказаться из Петровых по матери, со всеми обязанностями
              en: Be a Petrov on your mother’s side, with all the duties
            fate: true
            action: calm
            outcome:
              text:
                ru: Вас сажают с краю, бранят за скамью и кормят из общего узла.
                en: You are put at the end, scolded about the pew, and fed from the family bundle.
              gain: { flatbread: 4, honey: 1 }
              set: [ hears-bell ]
              promise:
                ru: колокол выведет вас из пыльной бури
                en: the bell will lead you out of a dust storm
          - text:
              ru: Пусть сидят и обедают
              en: Let them sit, and stay to dinner
            outcome:
              text:
                ru: Едят они благоговейно и всё.
                en: They eat reverently, and leave nothing.
              food: 7

  fourth-man:
    title:
      ru: Четвёртый
      en: The Fourth
    trigger: milestone
    when: { flags: [ well-relics ], daysSince: 3 }
    scenes:
      start:
        text:
          ru: «Четвёртая надпись на колодце моя, — говорит человек с верёвкой через плечо. — Я верёвку держал. Три раза. Компас у вас братнин. Отдайте, а верёвку берите, видеть её не могу».
          en: “The fourth line on the well is mine,” says a man with a rope over his shoulder. “I held the rope. Three times. That’s my brother’s compass you have. Let me have it, and take the rope. I can’t stand the sight of it.”
        possibilities:
          - text:
              ru: Отдать компас за верёвку
              en: Give him the compass for the rope
            spend: { compass: 1 }
            outcome:
              text:
                ru: Он глядит на стрелку и впервые за годы идёт не к колодцу.
                en: He looks at the needle, and for the first time in years walks somewhere other than the well.
              gain: { rope: 1 }
              reputation: 2
          - text:
              ru: Запросить за компас всё, что у него есть
              en: Ask all he has for the compass
            spend: { compass: 1 }
            outcome:
              text:
                ru: Он выкладывает всё, не торгуясь, и спрашивает, хватит ли.
                en: He lays it all out without haggling, and asks if that will be enough.
              gain: { rope: 1, dried-meat: 3, axe: 1 }
              reputation: -2
          - text:
              ru: Компас оставить, но помочь ему сложить три могилы
              en: Keep the compass, but help him raise three cairns
            action: heavy
            outcome:
              text:
                ru: Могилы пустые, зато с именами. Слово «полез» он на этот раз опускает.
                en: The graves are empty, but they have names. This time he leaves out “went down”.
              reputation: 1
          - text:
              ru: Сказать, что верёвку они отвязывали сами
              en: Tell him that each of them untied the rope himself
            fate: true
            outcome:
              text:
                ru: Он долго рассматривает целый конец. Потом оставляет вам и верёвку, и компас, и обед.
                en: He looks for a long time at the unfrayed end. Then he leaves you the rope, the compass and his dinner.
              gain: { rope: 1, dried-meat: 2 }
              reputation: 2
          - text:
              ru: Сказать, что находка ваша, что бы ни говорили люди
              en: Say that finders are keepers, whatever people may think
            outcome:
              text:
                ru: Он не спорит. У колодца прибавляется пятая надпись, про вас.
                en: He does not argue. A fifth line appears on the well, about you.
              reputation: -2

  no-truce:
    title:
      ru: Вне закона
      en: Outlawed
    trigger: milestone
    when: { flags: [ broke-truce ], daysSince: 2 }
    scenes:
      start:
        text:
          ru: Вокруг стоянки сидят звери, все вперемешку, как тогда у родника. На вас они не смотрят. Они смотрят на вашу воду, и круторог уже роет копытом землю.
          en: Beasts are sitting round your camp, all sorts together, as they did at the spring. They are not looking at you. They are looking at your water, and a ram has begun to paw the ground.
        possibilities:
          - text:
              ru: "Выставить им угощение и отойти: просить мира"
              en: Set out food and step back, to sue for peace
            needs: { food: 3 }
            outcome:
              text:
                ru: Едят по очереди. Последний кусок оставляют вам.
                en: They eat by turns. The last mouthful is left for you.
              food: 5
              set: [ kept-truce ]
              promise:
                ru: в пути звери поделятся водой и добычей
                en: on the road, beasts will share their water and their kill
              clear: [ broke-truce ]
          - text:
              ru: Расчистить им водопой в овраге
              en: Dig them a water hole in the gully
            action: heavy
            outcome:
              text:
                ru: Работу принимает заяц. Он придирчив.
                en: The work is inspected by a hare. It is hard to please.
              set: [ kept-truce ]
              promise:
                ru: в пути звери поделятся водой и добычей
                en: on the road, beasts will share their water and their kill
              clear: [ broke-truce ]
          - text:
              ru: "Раз война, так с мясом: идти на круторога"
              en: If it is war, there may as well be meat. Go for the ram
            bold: true
            outcome:
              text:
                ru: Остальные расступаются. Это они как раз понимают.
                en: The others make room. This they understand.
              battle: [ ram ]
              victory:
                text:
                  ru: Звери расходятся. Больше вам нигде не уступят места.
                  en: The beasts go their ways. None will ever make room for you again.
          - text:
              ru: Лечь на спину и подставить волку горло
              en: Lie on your back, and offer the wolf your throat
            fate: true
            outcome:
              text:
                ru: Он берёт, держит и отпускает. Шрам останется, зато вас ведут смотреть все здешние водопои.
                en: It takes hold, waits, and lets go. There will be a scar, but you are shown every water hole for miles.
              states: { wounds: 1 }
              reveal: 4
              set: [ kept-truce ]
              promise:
                ru: в пути звери поделятся водой и добычей
                en: on the road, beasts will share their water and their kill
              clear: [ broke-truce ]
          - text:
              ru: Отойти и дать им растоптать, что хотят
              en: Stand aside, and let them trample what they like
            outcome:
              text:
                ru: Они ничего не пьют и не едят. Только проливают и топчут.
                en: They neither eat nor drink. They only spill and trample.
              lose: { water: 3, wood: 2 }
              food: 2

  royal-progress:
    title:
      ru: Высочайший визит
      en: A Royal Progress
    trigger: milestone
    when: { flags: [ king-subject ], daysSince: 4 }
    scenes:
      start:
        text:
          ru: По колено в пыли идёт человек в жестяной короне. «Где мой подданный, там и моя земля. Объезжаю провинции». Он впервые сошёл с острова, стёр ноги и явно два дня не ел. Верных он награждает.
          en: A man in a tin crown comes wading through the dust. “Where my subject is, there is my realm. I am touring the provinces.” He has never been off the island before, his feet are raw, and he has plainly not eaten for two days. He rewards loyalty.
        possibilities:
          - text:
              ru: Дать обед в его честь
              en: Give a dinner in his honour
            needs: { food: 3 }
            outcome:
              text:
                ru: Вас жалуют в губернаторы, с охранной грамотой и окладом в торфе.
                en: You are made a governor, with a safe conduct and a salary in peat.
              gain: { peat: 3 }
              food: 5
              set: [ king-pass ]
              promise:
                ru: грамота откроет дорожную заставу
                en: the pass will open a toll bar
          - text:
              ru: Донести государя до дому на закорках
              en: Carry His Majesty home on your back
            action: heavy
            outcome:
              text:
                ru: Встречным он говорит, что это паланкин. Встречные кланяются, и скорее вам.
                en: He tells those you meet that this is a litter. They bow, mostly to you.
              reputation: 2
              set: [ king-pass ]
              promise:
                ru: грамота откроет дорожную заставу
                en: the pass will open a toll bar
          - text:
              ru: Произвести переворот и забрать дорожную казну
              en: Stage a coup, and seize the travelling treasury
            outcome:
              text:
                ru: Переворот занимает минуту. Он просит оставить ему хотя бы подкладку от короны.
                en: The coup takes a minute. He asks if he might keep the lining of the crown.
              gain: { peat: 3, scrap: 1 }
              reputation: -2
              set: [ took-crown, ill-rumour ]
              promise:
                ru: про вас сложат злую песню, а корону купят на торгу
                en: there will be an ugly ballad, and a market will buy the crown
              clear: [ king-subject ]
          - text:
              ru: Найти ему второго подданного
              en: Find him a second subject
            fate: true
            action: simple
            outcome:
              text:
                ru: Первая же вдова соглашается на остров с ключевой водой. Население удвоилось, и вам дарят всё, что он нёс.
                en: The first widow you ask says yes to an island with a spring. The population has doubled, and you are given all that he carries.
              gain: { peat: 3, medicine: 2 }
              reputation: 1
              set: [ king-pass ]
              promise:
                ru: грамота откроет дорожную заставу
                en: the pass will open a toll bar
          - text:
              ru: Выстоять смотр и выслушать тронную речь
              en: Stand for review, and hear the speech from the throne
            outcome:
              text:
                ru: Троном служит ваша котомка. Провинцией он недоволен.
                en: The throne is your pack. He is not pleased with the province.
              states: { fatigue: 2 }

  black-ballad:
    title:
      ru: Песня про злодея
      en: The Ballad of the Villain
    trigger: day
    when: { flags: [ ill-rumour ], daysSince: 4 }
    weight: 500
    repeats: true
    scenes:
      start:
        text:
          ru: Слепой песенник поёт у дороги про злодея, и приметы у злодея ваши. Не хватает одного куплета. За правдивые подробности он платит из шапки, но такую песню уже не забудут.
          en: A blind singer by the wayside has a ballad about a villain, and the villain answers to your description. It is one verse short. He pays out of his hat for true particulars, but a song like that is not forgotten.
        possibilities:
          - text:
              ru: Продать куплет про напёрстки и детское одеяло
              en: Sell him the verse about the thimbles and the baby’s blanket
            needs: { flags: [ took-cut ] }
            outcome:
              text:
                ru: «Одеяло» он рифмует с «мало». Женщины плачут.
                en: He finds a rhyme for “blanket”. Women weep.
              gain: { flatbread: 5 }
              reputation: -3
              clear: [ ill-rumour, took-cut ]
          - text:
              ru: Продать куплет про обобранный алтарь
              en: Sell him the verse about the robbed altar
            needs: { flags: [ robbed-altar ] }
            outcome:
              text:
                ru: От себя он добавляет, что вы взяли и башмак.
                en: He adds on his own account that you took the shoe as well.
              gain: { flatbread: 5 }
              reputation: -3
              clear: [ ill-rumour, robbed-altar ]
          - text:
              ru: Рассказать, какое на вкус было яблоко
              en: Tell him what the apple tasted like
            needs: { flags: [ ate-apple ] }
            outcome:
              text:
                ru: Он просит повторить, отдаёт всю шапку и долго сидит молча.
                en: He asks to hear it again, gives you the whole hatful, and sits a long time in silence.
              gain: { flatbread: 6, salt: 1 }
              reputation: -3
              clear: [ ill-rumour, ate-apple ]
          - text:
              ru: Продать куплет про единственный зелёный лист
              en: Sell him the verse about the one green leaf
            needs: { flags: [ killed-twig ] }
            outcome:
              text:
                ru: «В волосах? — переспрашивает он. — Такого не придумаешь».
                en: “In your hair?” he says. “You couldn’t make it up.”
              gain: { flatbread: 5 }
              reputation: -3
              clear: [ ill-rumour, killed-twig ]
          - text:
              ru: Продать куплет про озябшего старика без короны
              en: Sell him the verse about the cold old man without his crown
            needs: { flags: [ took-crown ] }
            outcome:
              text:
                ru: В песне у государя сорок полков, но жалко его точно так же.
                en: In the song the king has forty regiments, and one is just as sorry for him.
              gain: { flatbread: 5 }
              reputation: -3
              clear: [ ill-rumour ]
          - text:
              ru: Продать куплет про обед почтальона
              en: Sell him the verse about the postman’s dinner
            needs: { flags: [ robbed-postman ] }
            outcome:
              text:
                ru: Песня пойдёт по дороге быстрее вас. Письма так не ходили.
                en: The song will go down the road faster than you do. The post never did.
              gain: { flatbread: 5 }
              reputation: -3
              clear: [ ill-rumour ]
          - text:
              ru: Накормить его так, чтобы у злодея стали другие приметы
              en: Feed him until the villain is described differently
            needs: { food: 3 }
            outcome:
              text:
                ru: Злодей делается рыжим и хромым. Где-то живёт такой человек, и ему не повезло.
                en: The villain becomes red-haired and lame. Somewhere there is such a man, and it is hard luck on him.
              food: 6
              clear: [ ill-rumour ]
          - text:
              ru: Водить его до вечера по хуторам, ради куплета о раскаянии
              en: Lead him round the farms until evening, to earn a verse of repentance
            action: heavy
            outcome:
              text:
                ru: Куплет выходит слабее прочих, но его тоже поют.
                en: It is weaker than the other verses, but it gets sung.
              reputation: 1
              clear: [ ill-rumour ]
          - text:
              ru: Подарить ему песню получше, не про вас
              en: Give him a better song, about somebody else
            fate: true
            outcome:
              text:
                ru: Про злодея забывают к вечеру. Первую выручку он делит пополам.
                en: By evening the villain is forgotten. He goes halves on the first takings.
              gain: { flatbread: 3 }
              reputation: 2
              clear: [ ill-rumour ]
          - text:
              ru: "Промолчать: пусть сочиняет сам"
              en: Say nothing, and let him make it up
            outcome:
              text:
                ru: Сочиняет он плохо, но обидно.
                en: What he makes up is poor, but it stings.
              reputation: -1
              clear: [ ill-rumour ]

  impostor:
    title:
      ru: Тот самый
      en: The Very Same
    trigger: day
    when: { flags: [ bold-rumour ], daysSince: 3 }
    weight: 500
    repeats: true
    scenes:
      start:
        text:
          ru: "На обозном привале щербатый человек рассказывает ваш подвиг как свой, и его за это кормят. Увидев вас, он сбивается и шепчет: «Половина миски твоя. Тебе слава зачем? Её не едят»."
          en: At a carters’ halt a gap-toothed man is telling your exploit as his own, and being fed for it. He sees you, loses his thread, and whispers, “Half the bowl’s yours. What do you want with glory? You can’t eat it.”
        possibilities:
          - text:
              ru: Спросить при всех, как он вылез из тёплой воды
              en: Ask him, in front of everyone, how he got out of the warm water
            needs: { flags: [ left-the-pool ] }
            outcome:
              text:
                ru: «Легко», — говорит он. Обозные, у которых там по брату, поворачиваются к вам.
                en: “Easily,” he says. The carters, who each have a brother in there, turn to you.
              reputation: 2
              clear: [ bold-rumour, left-the-pool ]
          - text:
              ru: Спросить при всех, чей след ведёт через железное поле
              en: Ask him, in front of everyone, whose trail leads through the iron field
            needs: { flags: [ walked-mines ] }
            outcome:
              text:
                ru: Про зайца он не знает. Миску у него отбирают, но она уже пустая.
                en: He does not know about the hare. They take the bowl off him, but it is empty.
              reputation: 2
              clear: [ bold-rumour, walked-mines ]
          - text:
              ru: Показать, как у вас с той грозы стоят волосы
              en: Show them how your hair has stood since that storm
            needs: { flags: [ outran-lightning ] }
            outcome:
              text:
                ru: Каждый подходит потрогать, и каждого бьёт искрой.
                en: They all come up to touch it, and they all get a spark.
              reputation: 2
              clear: [ bold-rumour, outran-lightning ]
          - text:
              ru: Предложить ему слазить к шершням ещё раз, вдвоём
              en: Invite him to climb up to the hornets again, with you
            needs: { flags: [ robbed-hornets ] }
            outcome:
              text:
                ru: У него как раз сегодня болит нога.
                en: His leg happens to be bad today.
              reputation: 2
              clear: [ bold-rumour, robbed-hornets ]
          - text:
              ru: Спросить при всех, что лежит во льду
              en: Ask him, in front of everyone, what lies in the ice
            needs: { flags: [ cut-the-ice ] }
            outcome:
              text:
                ru: "Он отвечает подробно. Вы говорите: «Не знаю», — и верят вам."
                en: He answers in detail. You say, “I don’t know,” and it is you they believe.
              reputation: 2
              clear: [ bold-rumour, cut-the-ice ]
          - text:
              ru: Спросить при всех, чем пахнет в пещере у шатуна
              en: Ask him, in front of everyone, what the bear’s cave smells of
            needs: { flags: [ faced-bear ] }
            outcome:
              text:
                ru: «Смертью», — говорит он. «Мокрой шубой», — говорите вы, и старый обозник кивает.
                en: “Death,” he says. “Wet fur,” you say, and an old carter nods.
              reputation: 2
              clear: [ bold-rumour, faced-bear ]
          - text:
              ru: Рассказать то, чего с вами ещё не было, и потом соответствовать
              en: Tell them something you have not done yet, and have to live up to it
            fate: true
            action: simple
            outcome:
              text:
                ru: Кормят вас всем обозом. Потом просят поднять телегу, и приходится поднять.
                en: The whole train feeds you. Then they ask you to lift a wagon, and you have to.
              gain: { flatbread: 4 }
              reputation: 2
              clear: [ bold-rumour ]
          - text:
              ru: Уступить ему славу за половину миски
              en: Let him have the glory, for half the bowl
            outcome:
              text:
                ru: "В его изложении вы тоже есть: держите ему шапку."
                en: You are in his version too. You hold his hat.
              gain: { flatbread: 5 }
              clear: [ bold-rumour, left-the-pool, walked-mines, outran-lightning, robbed-hornets, cut-the-ice, faced-bear ]

  lights-come:
    title:
      ru: Недостача фонарей
      en: One Lamp Short
    trigger: night
    when: { flags: [ caught-light ], daysSince: 2 }
    weight: 500
    scenes:
      start:
        text:
          ru: "Вокруг ночлега выстроились голубые огоньки, ровно, с одним пропуском. Под ними уже хлюпает: они привели с собой болото. Ваша банка стучит в стекло изнутри."
          en: Blue lights have lined up round your bed, evenly, with one gap. The ground under them has begun to squelch, for they have brought the swamp along. Something is tapping on the inside of your jar.
        possibilities:
          - text:
              ru: Выпустить его
              en: Let it out
            spend: { sun-jar: 1 }
            outcome:
              text:
                ru: Он встаёт на своё место. В благодарность улица загорается до самого горизонта.
                en: It takes its place. By way of thanks, the street lights up all the way to the horizon.
              reveal: 3
              set: [ lights-friend ]
              promise:
                ru: огоньки проведут вас через болото
                en: the lights will see you across the marsh
              clear: [ caught-light ]
          - text:
              ru: Поставить в пропуск свой факел
              en: Stand your own torch in the gap
            spend: { torch: 1 }
            outcome:
              text:
                ru: Они совещаются и уводят факел с собой. Он жёлтый, но старается.
                en: They confer, and take the torch away with them. It is yellow, but it tries.
              set: [ lights-friend ]
              promise:
                ru: огоньки проведут вас через болото
                en: the lights will see you across the marsh
          - text:
              ru: Самим постоять в пропуске до рассвета
              en: Stand in the gap yourself until dawn
            fate: true
            outcome:
              text:
                ru: Ноги затекают, зато вы теперь знаете, как это делается.
                en: Your legs go numb, but now you know how it is done.
              states: { fatigue: 1 }
              recipe: sun-jar
              set: [ lights-friend ]
              promise:
                ru: огоньки проведут вас через болото
                en: the lights will see you across the marsh
          - text:
              ru: Накрыть банку курткой и ночевать в луже
              en: Put your coat over the jar, and sleep in the wet
            outcome:
              text:
                ru: К утру они уходят. Сырость остаётся в дровах и в груди.
                en: By morning they have gone. The damp stays, in your wood and on your chest.
              lose: { wood: 2 }
              diseaseRisk: 2

  foster-child:
    title:
      ru: Детка подросла
      en: The Little One Has Grown
    trigger: milestone
    when: { flags: [ leech-foster ], daysSince: 4 }
    scenes:
      start:
        text:
          ru: Пиявка, взятая на воспитание, больше не помещается в банке. Она узнаёт ваши шаги и хочет есть. Пиявочница велела выпустить её сытой и обещала, что узнает, если что. Из такой, между прочим, вышло бы много лекарства.
          en: The leech you took to foster no longer fits its jar. It knows your step, and it is hungry. The leech-wife said to let it go on a full stomach, and that she would hear if you did not. One this size would make a good deal of medicine.
        possibilities:
          - text:
              ru: Накормить собой и выпустить
              en: Feed it on yourself, and let it go
            outcome:
              text:
                ru: Заодно она вытягивает из вас всю дурную кровь. Уползая, она оглядывается, хотя непонятно чем.
                en: It draws off all your bad blood while it is there. It looks back as it goes, though it is hard to say with what.
              states: { wounds: 1, disease: -3 }
              reputation: 1
          - text:
              ru: Накормить мясом и выпустить
              en: Feed it on meat, and let it go
            spend: { meat: 1 }
            outcome:
              text:
                ru: Ест она без охоты, как дети кашу. Пиявочница всем расскажет, что на вас можно оставить ребёнка.
                en: It eats without joy, as children eat porridge. The leech-wife will tell everyone that you can be trusted with a child.
              reputation: 1
          - text:
              ru: Пустить на лекарство
              en: Boil it down for medicine
            outcome:
              text:
                ru: Её звали Людочка. На болотах с вами больше не здороваются.
                en: Her name was Lucy. Nobody in the marshes will say good morning to you again.
              gain: { medicine: 3 }
              reputation: -2
          - text:
              ru: Пристроить её к лекарю, на хорошее место
              en: Find her a good position with a doctor
            fate: true
            action: simple
            outcome:
              text:
                ru: Будет работать по специальности. Вам выплачивают её жалованье за год.
                en: She will be working in her own field. You are paid her first year’s wages.
              gain: { medicine: 3, bandage: 2 }
              reputation: 1
          - text:
              ru: Вытряхнуть голодной в канаву
              en: Tip it into a ditch, hungry
            outcome:
              text:
                ru: Пиявочница узнаёт.
                en: The leech-wife hears.
              reputation: -1

  caravan-rest:
    title:
      ru: Вторая половина обоза
      en: The Rest of the Caravan
    trigger: milestone
    when: { flags: [ saw-caravan ], daysSince: 3 }
    scenes:
      start:
        text:
          ru: Подходят люди с санями, обмороженные и вежливые. «Мы ищем своих. Шестеро, с ребёнком. Огниво осталось у нас, понимаете? Вы их не встречали?» За весть они готовы отдать последнее, а за добрую — и сани.
          en: Some people come up with a sledge, frostbitten and polite. “We’re looking for the others. Six, and a child. We had the steel, you see. Have you come across them?” They would give their last crust for news, and the sledge for good news.
        possibilities:
          - text:
              ru: Сказать, что их костёр всё-таки горел
              en: Tell them that the fire was lit after all
            needs: { flags: [ lit-their-fire ] }
            outcome:
              text:
                ru: Старший вкладывает вам в руку огниво. Оно жгло ему карман всю дорогу.
                en: The eldest puts the steel in your hand. It has been burning his pocket all the way.
              gain: { scrap: 1, dried-meat: 2 }
              reputation: 2
          - text:
              ru: Отдать им меха, пока не узнали сами
              en: Hand over the furs before they are recognised
            needs: { flags: [ stripped-caravan ] }
            spend: { furs: 1 }
            outcome:
              text:
                ru: Женщина находит на подкладке свой шов. «Хорошо, что хоть кого-то грели».
                en: A woman finds her own stitching in the lining. “At least they kept somebody warm.”
              reputation: 2
          - text:
              ru: Соврать, что все живы и ушли вперёд
              en: Lie, and say they are all alive and gone ahead
            outcome:
              text:
                ru: Они бросают сани, чтобы идти быстрее. Правду им расскажут на первом же хуторе.
                en: They leave the sledge, so as to go faster. They will hear the truth at the first farm.
              gain: { sledge: 1, dried-meat: 2 }
              reputation: -3
          - text:
              ru: Проводить их до кромки песков и показать, где
              en: Take them to the edge of the sands, and show them where
            action: heavy
            outcome:
              text:
                ru: Дальше они просят вас не ходить. Еду на шестерых им нести больше незачем.
                en: They ask you to come no farther. They have no more reason to carry food for six.
              gain: { dried-meat: 3 }
              reputation: 1
          - text:
              ru: Найти слова, после которых можно жить
              en: Find the words that a person can live on after
            fate: true
            outcome:
              text:
                ru: "Вы говорите, что огниво бы не помогло: дрова были сырые. Это неправда, и это никогда не откроется."
                en: You say that the steel would not have helped, as the wood was wet. It is not true, and they will never find out.
              gain: { dried-meat: 3, salt: 2 }
              reputation: 2
          - text:
              ru: Сказать, что не встречали, и не спать потом
              en: Say you have not, and lie awake afterwards
            outcome:
              text:
                ru: Они благодарят и идут не в ту сторону.
                en: They thank you, and go the wrong way.
              states: { fatigue: 1 }

  hunter-asks:
    title:
      ru: Ну что?
      en: Well?
    trigger: milestone
    when: { flags: [ owes-hunter ], daysSince: 2 }
    scenes:
      start:
        text:
          ru: Слепой охотник нашёл вас по скрипу сапог. «Я слышал, как ты в пещеру входишь, и слышал, как кто-то бежит. Кто из вас бежал? И где моя рогатина?»
          en: The blind hunter has found you by the creak of your boots. “I heard you go into that cave, and I heard somebody run. Which of you was it? And where’s my spear?”
        possibilities:
          - text:
              ru: Признаться и вернуть рогатину
              en: Own up, and give back the spear
            spend: { pike: 1 }
            outcome:
              text:
                ru: «Другие и не входили». На прощание он даёт вам ощупать, как она насажена.
                en: “The others never even went in.” Before he goes, he lets you feel how the head is set on.
              recipe: pike
              set: [ hunter-friend ]
              promise:
                ru: если возьмётесь за маяк, охотник поможет
                en: if you take on the lighthouse, the hunter will help
              clear: [ owes-hunter ]
          - text:
              ru: Вернуться к пещере и докончить
              en: Go back to the cave, and finish it
            bold: true
            outcome:
              text:
                ru: Шатун вас помнит.
                en: The bear remembers you.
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
              ru: Сказать, что бежал шатун, и что это теперь навсегда
              en: Say that it was the bear, and make it true for good
            fate: true
            outcome:
              text:
                ru: "Шатуна и правда больше никто не видел. Рогатину охотник оставляет вам: ему незачем."
                en: And indeed nobody ever sees the bear again. The hunter leaves you the spear, having no use for it.
              reputation: 1
              set: [ hunter-friend ]
              promise:
                ru: если возьмётесь за маяк, охотник поможет
                en: if you take on the lighthouse, the hunter will help
              clear: [ owes-hunter ]
          - text:
              ru: Замереть и не скрипеть, пока он не уйдёт
              en: Stand still and do not creak until he goes
            outcome:
              text:
                ru: Он ждёт долго. «Дышишь тоже громко», — говорит он наконец и идёт рассказывать.
                en: He waits a long time. “You breathe loud, too,” he says at last, and goes off to tell people.
              reputation: -1
              clear: [ owes-hunter ]

epilogues:
  sasha-home:
    text:
      ru: В доме без крыши теперь есть крыша, вся в гвоздях. Накрывают там по-прежнему на четверых, и одна тарелка считается вашей.
      en: The roofless house has a roof now, with a great many nails in it. The table is still laid for four, and one of the plates is understood to be yours.
    when: { flags: [ sasha-home ] }
