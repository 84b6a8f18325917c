# yaml-language-server: $schema=../../wastes.schema.json
# Met at landmarks. What is done there catches up with the wanderer in hearsay.yaml.

stories:
  pharmacy:
    title:
      ru: Аптека
      en: The Chemist’s
    trigger: landmark
    when: { landmark: ruins }
    weight: 30
    scenes:
      start:
        text:
          ru: "Под обвалом уцелела дверь с зелёным крестом. Потолок за ней держится на одном дубовом шкафу. На том самом, где лекарства. Сверху давит хороший тёсаный камень. На косяке мелом: «Всё не берите. Мы ходим сюда с хутора, по пузырьку в год»."
          en: "A door with a green cross has survived under the rubble. The ceiling behind it is held up by one oak cabinet: the one with the medicines in. Good dressed stone bears down on it. Chalked on the doorpost: “Don’t take it all. We come from the farm, for one bottle a year.”"
        possibilities:
          - text:
              ru: Поставить подпорки и взять свою долю, лекарством и камнем
              en: Prop the ceiling, and take a fair share of medicine and stone
            spend: { wood: 2 }
            outcome:
              text:
                ru: Вы выбираете не спеша, как покупатель, и расписываетесь на подпорке.
                en: You browse at leisure, like a customer, and sign one of the props.
              gain: { medicine: 2, stone: 2 }
              set: [ propped-pharmacy ]
              promise:
                ru: хуторяне отблагодарят на торгу
                en: the farm people will thank you at a market
          - text:
              ru: Разобрать обвал сверху, по камню
              en: Take the rubble off from above, stone by stone
            action: heavy
            outcome:
              text:
                ru: Шкаф распрямляется со вздохом. Аптека теперь под открытым небом, но работает.
                en: The cabinet straightens with a sigh. The shop is open to the sky now, but it is open.
              gain: { medicine: 2, stone: 2 }
          - text:
              ru: Выдернуть шкаф целиком и прыгнуть назад
              en: Pull out the whole cabinet, and jump back
            chance: 3
            bold: true
            outcome:
              text:
                ru: Аптека закрывается навсегда у вас за спиной.
                en: The shop closes for good just behind you.
              gain: { medicine: 4, wood: 4 }
              reputation: -1
              set: [ wrecked-pharmacy ]
              promise:
                ru: хутор останется без лекарств, и к вам придут
                en: the farm will have no medicine, and will come to you
            failure:
              text:
                ru: Вы откапываетесь, сжимая дверцу и два пузырька. Остальные никому уже не достанутся.
                en: You dig yourself out, clutching a cabinet door and two bottles. Nobody will have the rest.
              gain: { medicine: 2, wood: 1 }
              states: { wounds: 2 }
              reputation: -1
              set: [ wrecked-pharmacy ]
              promise:
                ru: хутор останется без лекарств, и к вам придут
                en: the farm will have no medicine, and will come to you
          - text:
              ru: Зайти со служебного входа
              en: Use the staff entrance
            fate: true
            chance: 3
            outcome:
              text:
                ru: Ключ лежит под ковриком. Товар так и стоит в ящиках, и ящики тоже хороши.
                en: The key is under the mat. The stock is still in its crates, and they are good crates.
              gain: { medicine: 5, bandage: 3, wood: 4 }
            failure:
              text:
                ru: Служебным входом пользовались и до вас. Остались в основном ящики.
                en: Others have used the staff entrance before you. They left mostly crates.
              gain: { medicine: 2, wood: 3 }
          - text:
              ru: Не входить, а пошарить у порога
              en: Stay outside, and search the doorway
            outcome:
              text:
                ru: Бинт и разбитые очки. Кто-то уже пробовал.
                en: A bandage and a broken pair of spectacles. Somebody has tried before.
              gain: { bandage: 1 }

  laid-table:
    title:
      ru: Накрытый стол
      en: The Laid Table
    trigger: landmark
    when: { landmark: ruins }
    weight: 20
    scenes:
      start:
        text:
          ru: "В доме без крыши накрыт стол на четверых. Хозяйка в чистом переднике всплёскивает руками: «Саша! Ну наконец-то!» Вас зовут не так. Суп ждёт Сашу явно не первый день. Из-за стены прислушиваются соседи."
          en: In a roofless house a table is laid for four. A woman in a clean apron throws up her hands. “Sasha! At last!” That is not your name. The soup has plainly been waiting for Sasha for some days. The neighbours are listening through the wall.
        possibilities:
          - text:
              ru: Побыть Сашей и съесть её суп
              en: Be Sasha, and eat her soup
            outcome:
              text:
                ru: Суп из лебеды, и вас ругают за худобу. Давно не было так хорошо.
                en: There is nettle soup, and you are scolded for being thin. It is a long time since you were so happy.
              states: { hunger: -2, fatigue: -1 }
              diseaseRisk: 3
              set: [ was-sasha ]
              promise:
                ru: она предложит свои меха, а вас разыщет настоящий Саша
                en: she will offer you her furs, and the real Sasha will find you
              next: leaving
          - text:
              ru: Назваться своим именем и перекрыть ей угол крыши
              en: Give your own name, and roof over one corner for her
            action: heavy
            outcome:
              text:
                ru: «Саша тоже всё обещал», — говорит она, отдаёт вам камень от упавшей трубы и хвалит вас потом каждому прохожему.
                en: “Sasha always said he would,” she says. She gives you a stone from the fallen chimney, and praises you to everyone who passes.
              gain: { stone: 1 }
              reputation: 2
          - text:
              ru: Узнать, где настоящий Саша, и проводить её до дороги
              en: Know where the real Sasha is, and see her to the road
            fate: true
            action: simple
            outcome:
              text:
                ru: Саша жив и торгует гвоздями. Она собирается за минуту, а хозяйство оставляет вам.
                en: Sasha is alive, and sells nails. She is packed in a minute, and leaves you the rest.
              gain: { furs: 1, flatbread: 3, wood: 3 }
          - text:
              ru: Сказать, что она обозналась
              en: Tell her she is mistaken
            outcome:
              text:
                ru: «Я знаю, — говорит она. — Трудно было, что ли?» Суп она выливает обратно в кастрюлю.
                en: “I know,” she says. “Would it have killed you?” She pours the soup back in the pot.
      leaving:
        text:
          ru: Она достаёт из сундука меховую накидку. Другой тёплой вещи в доме нет. «Твоя. Ты ведь больше не уйдёшь?»
          en: She takes a fur cape out of a chest. It is the only warm thing in the house. “This is yours. You won’t go away again, will you?”
        possibilities:
          - text:
              ru: Пообещать, взять накидку и уйти на рассвете
              en: Promise, take the cape, and leave at dawn
            outcome:
              text:
                ru: Оглянувшись, вы видите, как она снова накрывает на четверых.
                en: Looking back, you see her laying the table for four.
              gain: { furs: 1 }
              reputation: -2
              set: [ took-cape ]
              promise:
                ru: настоящий Саша узнает накидку
                en: the real Sasha will know the cape
          - text:
              ru: Укутать её и оставить дров на ночь
              en: Wrap it round her, and leave her wood for the night
            spend: { wood: 2 }
            outcome:
              text:
                ru: «Шапку надень», — говорит она. Соседям будет рассказано, какой у неё сын.
                en: “Wear your hat,” she says. The neighbours will be told what a son she has.
              reputation: 2
          - text:
              ru: Уйти, пока она роется в сундуке, и не спать потом полночи
              en: Slip out while her head is in the chest, and lie awake over it
            outcome:
              text:
                ru: «Саша, а носки?» — слышится за спиной. И ещё раз, тише.
                en: “Sasha, what about socks?” you hear behind you. And again, more quietly.
              states: { fatigue: 2 }

  market-day:
    title:
      ru: Базарный день
      en: Market Day
    trigger: landmark
    when: { landmark: market }
    weight: 1000
    repeats: true
    repeatDays: 3
    scenes:
      start:
        text:
          ru: "Под навесами торгуют всем, что пережило хозяев. На доске мелом: «Торг раз в три дня. Цены в мешочках соли: маячная линза — пять, своим — три. Меха, компас — два. Еда, дрова, семена — один». На линзе пока режут рыбу. Сперва надо раздобыть соли, а что за вами водится, здесь уже знают."
          en: "Everything under the awnings has outlived its owner. Chalked on a board: MARKET EVERY THIRD DAY. PRICES IN POUCHES OF SALT. BEACON LENS FIVE, TO FRIENDS THREE. FURS, COMPASS TWO. FOOD, WOOD, SEED ONE. For now, somebody is gutting fish on the lens. First you need salt, and they already know what you have been up to."
        possibilities:
          - text:
              ru: Продать шкуры
              en: Sell hides
            spend: { hide: 2 }
            outcome:
              text:
                ru: Их долго хают и быстро прячут.
                en: They are criticised at length and put away quickly.
              gain: { salt: 3 }
              next: stalls
          - text:
              ru: Продать железо
              en: Sell iron
            spend: { scrap: 2 }
            outcome:
              text:
                ru: Его пробуют на зуб, неизвестно зачем.
                en: The buyer bites it, for reasons of his own.
              gain: { salt: 3 }
              next: stalls
          - text:
              ru: Наняться качать воду
              en: Hire on at the pump
            action: heavy
            outcome:
              text:
                ru: Тысяча качков — мешочек.
                en: A thousand strokes to the pouch.
              gain: { salt: 2 }
              next: stalls
          - text:
              ru: "Подойти к хуторянам: они ищут, кто подпёр аптеку"
              en: Go over to the farm people, who are asking who propped up the chemist’s
            needs: { flags: [ propped-pharmacy ] }
            outcome:
              text:
                ru: Вашу подпись сличают с подпоркой, которую для этого привезли. Потом скидываются.
                en: They check your signature against the prop, which they have brought for the purpose. Then they pass the hat.
              gain: { salt: 3 }
              reputation: 1
              clear: [ propped-pharmacy ]
              next: stalls
          - text:
              ru: Окликнуть солеваров, которых вы напоили
              en: Hail the salt diggers you gave a drink to
            needs: { flags: [ watered-diggers ] }
            outcome:
              text:
                ru: Они отсыпают не глядя. «Это не плата. Это у нас мешок порвался».
                en: They pour without looking. “This isn’t payment. Our sack has split.”
              gain: { salt: 4 }
              clear: [ watered-diggers ]
              next: stalls
          - text:
              ru: Продать жестяную корону вместе с правами на остров
              en: Sell the tin crown, with the title to the island
            needs: { flags: [ took-crown ] }
            spend: { scrap: 1 }
            outcome:
              text:
                ru: Покупатель спрашивает, много ли там населения. Вы говорите, что одно.
                en: The buyer asks if there is much population. You say there is one.
              gain: { salt: 4 }
              reputation: -1
              clear: [ took-crown ]
              next: stalls
          - text:
              ru: Поручиться добрым именем за лежалый товар
              en: Lend your good name to some stale goods
            needs: { minReputation: 2 }
            outcome:
              text:
                ru: Раскупают за час. Жаловаться придут не к продавцу.
                en: They sell out in an hour. It is not the seller that people will complain of.
              gain: { salt: 4 }
              reputation: -2
              next: stalls
          - text:
              ru: "Постоять за плечом у ростовщика: с вашей славой и говорить не придётся"
              en: Stand behind the moneylender. With your name, you need not even speak
            needs: { maxReputation: -2 }
            outcome:
              text:
                ru: Долги несут даже те, кто не занимал.
                en: Even people who never borrowed come to pay.
              gain: { salt: 3 }
              reputation: -1
              next: stalls
          - text:
              ru: Разрешить спор двух старшин
              en: Settle a quarrel between two elders
            fate: true
            action: simple
            outcome:
              text:
                ru: Оба уверены, что выиграли, и оба платят.
                en: Each believes he has won, and both pay.
              gain: { salt: 4 }
              reputation: 1
              next: stalls
          - text:
              ru: Пройтись по рядам
              en: Walk the stalls
            outcome:
              text:
                ru: Вас хватают за оба рукава.
                en: You are seized by both sleeves.
              next: stalls
      stalls:
        text:
          ru: Торг сворачивается, следующий через три дня. Успеете купить что-то одно.
          en: They are packing up until three days from now. There is time to buy one thing.
        possibilities:
          - text:
              ru: Линза
              en: The lens
            spend: { salt: 5 }
            outcome:
              text:
                ru: Рыбой она будет пахнуть всегда.
                en: It will always smell of fish.
              gain: { lens: 1 }
              set: [ has-lens ]
              promise:
                ru: линза годится для маяка
                en: the lens will fit a lighthouse
          - text:
              ru: Линза, по цене для своих
              en: The lens, at a friend’s price
            needs: { minReputation: 3 }
            spend: { salt: 3 }
            outcome:
              text:
                ru: Торговка сама вытирает её от чешуи.
                en: The fishwife wipes the scales off it herself.
              gain: { lens: 1 }
              set: [ has-lens ]
              promise:
                ru: линза годится для маяка
                en: the lens will fit a lighthouse
          - text:
              ru: Компас
              en: A compass
            spend: { salt: 2 }
            outcome:
              text:
                ru: Показывает на север, даже когда продавец отходит.
                en: It points north even when the seller steps away.
              gain: { compass: 1 }
          - text:
              ru: Меха
              en: Furs
            needs: { minReputation: -1 }
            spend: { salt: 2 }
            outcome:
              text:
                ru: Чьи — не говорят.
                en: They will not say what from.
              gain: { furs: 1 }
          - text:
              ru: Еда в дорогу
              en: Food for the road
            needs: { minReputation: -1 }
            spend: { salt: 1 }
            outcome:
              text:
                ru: Чьё — тоже не говорят.
                en: It is best not to ask what it was.
              gain: { dried-meat: 3 }
          - text:
              ru: Еда в дорогу, с походом
              en: Food for the road, with good measure
            needs: { minReputation: 2 }
            spend: { salt: 1 }
            outcome:
              text:
                ru: «Слыхали про тебя». Весы сегодня врут в вашу пользу.
                en: “We’ve heard about you.” Today the scales lie in your favour.
              gain: { dried-meat: 5 }
          - text:
              ru: Еда с заднего хода, вдвое дороже
              en: Food from the back door, at double the price
            needs: { maxReputation: -2 }
            spend: { salt: 2 }
            outcome:
              text:
                ru: Свёрток вам не подают, а кладут на землю.
                en: The parcel is not handed to you. It is put on the ground.
              gain: { dried-meat: 3 }
          - text:
              ru: Дрова и семена
              en: Wood and seed
            spend: { salt: 1 }
            outcome:
              text:
                ru: «Это сожжёшь, это посадишь. Не перепутай».
                en: “Burn this, plant that. Don’t mix them up.”
              gain: { wood: 2, seeds: 2 }
          - text:
              ru: Стянуть связку мяса, пока снимают навесы
              en: Lift a string of meat while the awnings come down
            chance: 3
            bold: true
            outcome:
              text:
                ru: Вас не ловят. Но на торгу всегда знают, кого не поймали.
                en: You are not caught. But a market always knows whom it has not caught.
              gain: { dried-meat: 4 }
              reputation: -1
            failure:
              text:
                ru: Бьют безменом, и на этот раз без обвеса.
                en: They use the steelyard on you, and for once it is full weight.
              states: { wounds: 1 }
              reputation: -2
          - text:
              ru: Ничего, только послушать сплетни
              en: Nothing but gossip
            outcome:
              text:
                ru: Это здесь пока бесплатно.
                en: That is still free.
              reveal: 2

  thimbles:
    title:
      ru: Три напёрстка
      en: Three Thimbles
    trigger: landmark
    when: { landmark: market, fromDay: 5 }
    weight: 10
    scenes:
      start:
        text:
          ru: "Напёрсточник обирает переселенца: тот уже поставил сапоги и тянется к детскому одеялу. Вам с вашего места видно, что горошина в рукаве."
          en: A thimble-rigger is skinning a migrant, who has lost his boots and is reaching for the baby’s blanket. From where you stand you can see the pea, up a sleeve.
        possibilities:
          - text:
              ru: Схватить за рукав при всём народе
              en: Grab the sleeve in front of everyone
            chance: 4
            bold: true
            outcome:
              text:
                ru: Горошин высыпается штук сорок. Толпа делит выручку, вам достаётся и горох.
                en: About forty peas fall out. The crowd shares out his takings, and you get the peas as well.
              gain: { salt: 2, seeds: 2 }
              reputation: 2
            failure:
              text:
                ru: Половина толпы, оказывается, работает с ним.
                en: Half the crowd turns out to be staff.
              reputation: 1
              battle: [ footpad, footpad ]
          - text:
              ru: "Подмигнуть и войти в долю: пусть потом болтают"
              en: Wink, take a cut, and let people talk
            outcome:
              text:
                ru: Ваше молчание стоит пять мешочков. Одеяло он выигрывает следующим ходом.
                en: Your silence is worth five pouches. He wins the blanket on the next go.
              gain: { salt: 5 }
              reputation: -2
              set: [ took-cut, ill-rumour ]
              promise:
                ru: про вас сложат злую песню
                en: there will be an ugly ballad about you
          - text:
              ru: Сыграть и найти горошину там, где её нет
              en: Play, and find the pea where it is not
            fate: true
            chance: 3
            outcome:
              text:
                ru: Он смотрит в рукав, на напёрсток, опять в рукав. Сапоги вы возвращаете хозяину.
                en: He looks up his sleeve, at the thimble, and up his sleeve again. You give the man back his boots.
              gain: { salt: 7 }
            failure:
              text:
                ru: "Выигрыш вы уносите, но уже под свист: теперь шулером считают вас."
                en: You leave with some winnings, and to whistles. Now you are the cheat.
              gain: { salt: 3 }
              reputation: -1
          - text:
              ru: "Увести переселенца силой: он будет отбиваться"
              en: Drag the migrant away, though he will fight you
            outcome:
              text:
                ru: "Он кусается: ему как раз должно было повезти. Его жена тихо объясняет вам, что тут где."
                en: He bites, as his luck was about to turn. His wife quietly shows you what is where.
              reveal: 1
              set: [ steered-migrant ]
              promise:
                ru: он придёт требовать возмещения
                en: he will come to claim damages
              states: { wounds: 1 }
              reputation: 2
          - text:
              ru: Отвернуться
              en: Look the other way
            outcome:
              text:
                ru: Одеяло оказывается с утятами.
                en: The blanket turns out to have ducklings on it.

  knocking:
    title:
      ru: Стук
      en: Knocking
    trigger: landmark
    when: { landmark: mine }
    weight: 40
    scenes:
      start:
        text:
          ru: "Из глубины рудника стучат: три раза, пауза, три раза. Так зовут на помощь. Правда, пыль у входа не тронута много лет."
          en: "Something is knocking deep in the mine: three, a pause, three. That is the call for help. On the other hand, the dust at the entrance has not been touched for years."
        possibilities:
          - text:
              ru: Спуститься со светом
              en: Go down with a light
            needs: { property: light }
            outcome:
              text:
                ru: Крепь стонет, но пропускает.
                en: The props groan, and let you by.
              next: face
          - text:
              ru: Спуститься ощупью
              en: Go down by touch
            chance: 4
            bold: true
            outcome:
              text:
                ru: Впереди тлеет красный глазок.
                en: A small red eye glows up ahead.
              next: face
            failure:
              text:
                ru: Ступеней оказывается на одну меньше, чем вы думали.
                en: There is one step fewer than you thought.
              states: { wounds: 2, fatigue: 1 }
          - text:
              ru: Разобрать завал у входа, чтобы вниз дошёл свет
              en: Clear the fall at the entrance, to let the daylight down
            action: heavy
            outcome:
              text:
                ru: Солнце заглядывает в забой, и стук сбивается.
                en: The sun looks in at the coal face, and the knocking misses a beat.
              gain: { stone: 1 }
              next: face
          - text:
              ru: "Отстучать: «Смена окончена»"
              en: Knock back “end of shift”
            fate: true
            outcome:
              text:
                ru: Ржавый сторож выходит на свет, сдаёт вам инструмент и садится смотреть на закат.
                en: A rust warden walks out into the light, hands in its tools, and sits down to watch the sunset.
              gain: { axe: 1, lamp: 1, scrap: 2 }
              set: [ freed-warden ]
              promise:
                ru: сторож на корабле примет вас за своего
                en: a ship’s warden will take you for staff
          - text:
              ru: Не отвечать и слушать это всю ночь
              en: Do not answer, and listen to it all night
            outcome:
              text:
                ru: Вы подбираете костыль от рельса. Стук слышно ещё долго.
                en: You pick up a rail spike. The knocking carries a long way.
              gain: { scrap: 1 }
              states: { fatigue: 1 }
      face:
        text:
          ru: "Ржавого сторожа придавило балкой. Он стучит по ней уже полвека. Рядом с ним висит целая шахтёрская лампа. На лампе инвентарный номер. Сторожа такого не забывают: ни хорошего, ни дурного."
          en: A rust warden lies pinned under a beam, on which it has been knocking for fifty years. A miner’s lamp hangs beside it, unbroken. The lamp has an inventory number. Wardens forget nothing, good or bad.
        possibilities:
          - text:
              ru: Поднять балку голыми руками
              en: Lift the beam with your bare hands
            chance: 3
            bold: true
            outcome:
              text:
                ru: Он встаёт, вручает вам дневную выработку и уходит в забой.
                en: It gets up, presents you with the day’s output, and goes back to the face.
              gain: { lamp: 1, scrap: 2 }
              set: [ freed-warden ]
              promise:
                ru: сторож на корабле примет вас за своего
                en: a ship’s warden will take you for staff
            failure:
              text:
                ru: Он встаёт и замечает в шахте постороннего.
                en: It gets up, and notices an unauthorised person.
              battle: [ sentry ]
          - text:
              ru: Поддеть балку рычагом и сразу отойти
              en: Lever the beam off, and stand well back
            spend: { wood: 2 }
            outcome:
              text:
                ru: Он выдаёт вам два камня выработки, забирает лампу и уходит в забой, отстукивая кому-то ваши приметы и слово «свой».
                en: It issues you two stones of output, takes its lamp and goes back to the face, knocking out to somebody your description and the word “staff”.
              gain: { stone: 2 }
              set: [ freed-warden ]
              promise:
                ru: сторож на корабле примет вас за своего
                en: a ship’s warden will take you for staff
          - text:
              ru: Взять казённую лампу и уйти
              en: Take the company’s lamp and go
            outcome:
              text:
                ru: Стук за спиной становится чаще.
                en: Behind you, the knocking speeds up.
              gain: { lamp: 1 }
              set: [ took-mine-lamp ]
              promise:
                ru: сторож приползёт за лампой
                en: the warden will crawl after its lamp

  offerings:
    title:
      ru: Приношения
      en: Offerings
    trigger: landmark
    when: { landmark: chapel }
    weight: 40
    scenes:
      start:
        text:
          ru: "На алтаре лежит то, что больные оторвали от себя: лепёшки, пузырёк, детский башмак. Скамьи сухие, дубовые, на каждой фамилия. Колокол без языка, говорят, слышен тем, кто здесь что-нибудь оставил."
          en: "On the altar lie things that the sick could not spare: loaves, a small bottle, a child’s shoe. The pews are dry oak, each with a family’s name on it. The bell has no clapper, but they say that whoever leaves something here can hear it."
        possibilities:
          - text:
              ru: Оставить свою еду и прилечь на скамью
              en: Leave some of your food, and lie down on a pew
            needs: { food: 4 }
            outcome:
              text:
                ru: Вы засыпаете на скамье. Кто-то укрывает вас и, судя по крошкам, ужинает.
                en: You fall asleep on a pew. Somebody covers you up and, to judge by the crumbs, has supper.
              food: 4
              states: { fatigue: -2, wounds: -1 }
              set: [ hears-bell ]
              promise:
                ru: колокол выведет вас из пыльной бури
                en: the bell will lead you out of a dust storm
          - text:
              ru: Забрать еду и лекарство
              en: Take the food and the medicine
            bold: true
            outcome:
              text:
                ru: Гром не гремит. Но приносили это, конечно, больные.
                en: No thunder. But of course it is the sick who bring such things.
              gain: { flatbread: 5, medicine: 1 }
              diseaseRisk: 3
              reputation: -1
              set: [ robbed-altar, ill-rumour ]
              promise:
                ru: про вас сложат злую песню
                en: there will be an ugly ballad about you
          - text:
              ru: Разломать на дрова чью-то скамью
              en: Break up somebody’s pew for firewood
            outcome:
              text:
                ru: "На спинке вырезано: «Место Петровых»."
                en: "Carved on the back: THE PETROVS SIT HERE."
              gain: { wood: 4 }
              reputation: -2
              set: [ broke-pew ]
              promise:
                ru: хозяева скамьи придут к вам
                en: the pew’s owners will call on you
          - text:
              ru: Ударить в колокол без языка
              en: Ring the bell that has no clapper
            fate: true
            outcome:
              text:
                ru: Звука нет, но всё, что в вас было сломано, встаёт на место.
                en: There is no sound, but whatever was out of true in you slips back.
              states: { fatigue: -4, wounds: -2, disease: -2 }
              reveal: 2
              set: [ hears-bell ]
              promise:
                ru: колокол выведет вас из пыльной бури
                en: the bell will lead you out of a dust storm
          - text:
              ru: Постоять и выйти
              en: Stand a moment, and go out
            outcome:
              text:
                ru: Башмак вы ставите поровнее.
                en: You set the shoe straight.

  last-apple:
    title:
      ru: Садовник
      en: The Gardener
    trigger: landmark
    when: { landmark: orchard }
    weight: 40
    scenes:
      start:
        text:
          ru: "Одно дерево в саду подвязано и побелено. На нём единственное яблоко, настоящее, красное. Под деревом спит старик с палкой. На табличке: «На семена. Не ешьте, пожалуйста»."
          en: "One tree in the orchard is staked and whitewashed. It bears one apple, a real one, red. An old man with a stick is asleep beneath. A label says: FOR SEED. PLEASE DO NOT EAT."
        possibilities:
          - text:
              ru: "Натаскать дереву воды: семян у старика, должно быть, много"
              en: Haul water for the tree. The old man must have seed to spare
            spend: { water: 2 }
            action: heavy
            outcome:
              text:
                ru: Старик, оказывается, не спал. Он отсыпает вам прошлогодних семян.
                en: The old man was not asleep after all. He measures you out some of last year’s seed.
              gain: { seeds: 3 }
              reputation: 2
              set: [ watered-apple ]
              promise:
                ru: старик принесёт к вашему дому саженец
                en: the old man will bring a sapling to your home
          - text:
              ru: Съесть яблоко, последнее на свете
              en: Eat the apple, the last in the world
            chance: 3
            bold: true
            outcome:
              text:
                ru: Вот, значит, какие они были.
                en: So that is what they were like.
              gain: { seeds: 1 }
              states: { hunger: -2, thirst: -1, disease: -1, wounds: -1, fatigue: -2 }
              reputation: -2
              set: [ ate-apple, ill-rumour ]
              promise:
                ru: про вас сложат злую песню
                en: there will be an ugly ballad about you
            failure:
              text:
                ru: Палка у него длиннее, чем казалось.
                en: The stick is longer than it looked.
              states: { wounds: 2 }
              reputation: -1
          - text:
              ru: Сменить старика и сторожить яблоко до утра
              en: Relieve the old man, and guard the apple until morning
            outcome:
              text:
                ru: Он высыпается впервые с весны. Проснувшись, считает яблоко и отдаёт вам сухую грушу на дрова.
                en: He has his first good sleep since spring. On waking he counts the apple, and gives you a dead pear tree for firewood.
              gain: { wood: 3 }
              states: { fatigue: 2 }
          - text:
              ru: Показать ему, как прививают
              en: Show him how to graft
            fate: true
            action: simple
            outcome:
              text:
                ru: Через пять лет здесь будет сто таких деревьев. Он отдаёт вам всё, что может поднять.
                en: In five years there will be a hundred such trees. He gives you all he can lift.
              gain: { seeds: 6, honey: 2, basket: 1 }
          - text:
              ru: Набрать дичков, от которых крутит живот
              en: Pick the wild ones, and risk the gripes
            outcome:
              text:
                ru: От них сводит скулы. Красное яблоко видно из любого угла сада.
                en: They turn your mouth inside out. The red one can be seen from every corner of the orchard.
              gain: { berries: 2 }
              diseaseRisk: 1

  down-the-well:
    title:
      ru: На дне
      en: At the Bottom
    trigger: landmark
    when: { landmark: old-well }
    weight: 25
    scenes:
      start:
        text:
          ru: "В колодце, под водой, что-то блестит. На стенке нацарапаны три имени, и после каждого: «полез». Четвёртая надпись: «Не лезьте». Все трое, похоже, ещё там, со всем, что на них было. Кто-то их, наверное, ищет."
          en: Something shines under the water at the bottom of the well. Three names are scratched on the rim, each followed by “went down”. The fourth line says “Don’t”. All three seem to be down there still, with whatever they had on them. Somebody is probably looking for them.
        possibilities:
          - text:
              ru: Спуститься на верёвке
              en: Go down on a rope
            needs: { items: { rope: 1 } }
            outcome:
              text:
                ru: Блестел компас. Остальное принесли те трое.
                en: The shine was a compass. The rest came with the other three.
              gain: { compass: 1, knife: 1 }
              states: { cold: 1, fatigue: 1 }
              set: [ well-relics ]
              promise:
                ru: за компасом придёт брат утонувшего
                en: a drowned man’s brother will come for the compass
          - text:
              ru: Лезть по скобам
              en: Climb down the rungs
            chance: 4
            bold: true
            outcome:
              text:
                ru: Седьмую скобу вы пропускаете, и правильно.
                en: You skip the seventh rung, and are right to.
              gain: { compass: 1, knife: 1 }
              set: [ well-relics ]
              promise:
                ru: за компасом придёт брат утонувшего
                en: a drowned man’s brother will come for the compass
            failure:
              text:
                ru: "Седьмая скоба. Выбравшись, вы дописываете: «Правда не лезьте»."
                en: The seventh rung. When you get out, you add “Really don’t”.
              states: { wounds: 2, cold: 2 }
          - text:
              ru: Выломать скобы, чтобы не полез четвёртый
              en: Wrench out the rungs, so that there is no fourth
            action: heavy
            outcome:
              text:
                ru: "Вы дописываете: «И не по чему». Скобы выходят вместе с камнями."
                en: You add “You can’t now”. The rungs come out with the stones attached.
              gain: { scrap: 1, stone: 2 }
          - text:
              ru: Зачерпнуть ведром наудачу, а потом объясняться с роднёй
              en: Try the bucket on the off chance, and answer to the family later
            fate: true
            outcome:
              text:
                ru: Никому из троих это не пришло в голову.
                en: None of the three had thought of that.
              gain: { compass: 1, spyglass: 1, water: 2 }
              set: [ well-relics ]
              promise:
                ru: за компасом придёт брат утонувшего
                en: a drowned man’s brother will come for the compass
          - text:
              ru: Послушаться надписи и поискать другую воду
              en: Do as the wall says, and look for other water
            outcome:
              text:
                ru: Вы первый человек, который дочитал до конца. Чистый ключ находится тут же, под обрывом.
                en: You are the first who has read to the end. There is a clean spring just down the bank.
          - text:
              ru: Набрать воды, какая есть
              en: Draw the water, such as it is
            outcome:
              text:
                ru: О тех троих вы стараетесь не думать.
                en: You try not to think about the three.
              gain: { water: 3 }
              diseaseRisk: 3

  truce:
    title:
      ru: Водяное перемирие
      en: The Water Truce
    trigger: landmark
    when: { landmark: spring, distance: 2 }
    weight: 20
    scenes:
      start:
        text:
          ru: У родника пьют рядом круторог, волк и заяц. Никто никого не трогает. Они подвигаются, освобождая вам место. Круторог стоит так близко, что не промахнуться. Звери запомнят, как вы себя вели.
          en: A ram, a wolf and a hare are drinking side by side. Nobody touches anybody. They shift along to make room for you. The ram is too close to miss. The beasts will remember how you behaved.
        possibilities:
          - text:
              ru: Ударить круторога на глазах у волка
              en: Strike the ram while the wolf looks on
            needs: { property: weapon }
            bold: true
            outcome:
              text:
                ru: "Круторог падает. Волк поднимает голову: здесь так не делают."
                en: The ram drops. The wolf lifts its head. That is not done here.
              gain: { meat: 7, hide: 1 }
              set: [ broke-truce ]
              promise:
                ru: звери придут мстить
                en: the beasts will come for revenge
              battle: [ wolf ]
              victory:
                text:
                  ru: Теперь у родника тихо. Заяц всё видел.
                  en: It is quiet at the spring now. The hare saw everything.
          - text:
              ru: Дождаться, пока волк уйдёт, и схватить зайца
              en: Wait until the wolf has gone, and grab the hare
            outcome:
              text:
                ru: "Он даже не убегает: здесь ведь нельзя."
                en: It does not even run. After all, that is not allowed here.
              gain: { meat: 4, hide: 1 }
              set: [ broke-truce ]
              promise:
                ru: звери придут мстить
                en: the beasts will come for revenge
          - text:
              ru: Остаться с ними до утра
              en: Stay with them until morning
            fate: true
            outcome:
              text:
                ru: Вы спите в тёплой куче, и вам снятся их тропы.
                en: You sleep in a warm heap, and dream their trails.
              states: { fatigue: -3, cold: -3, wounds: -1 }
              reveal: 3
              set: [ kept-truce ]
              promise:
                ru: в пути звери поделятся водой и добычей
                en: on the road, beasts will share their water and their kill
          - text:
              ru: Встать на четвереньки и пить после волка
              en: Get down on all fours, and drink after the wolf
            outcome:
              text:
                ru: Заяц фыркает вам в ухо. Расходитесь вы в разные стороны, не оглядываясь.
                en: The hare sneezes in your ear. You all leave in different directions, and nobody looks back.
              diseaseRisk: 3
              states: { thirst: -1 }
              set: [ kept-truce ]
              promise:
                ru: в пути звери поделятся водой и добычей
                en: on the road, beasts will share their water and their kill
          - text:
              ru: Подождать в стороне, пока напьются
              en: Wait at a distance until they have done
            outcome:
              text:
                ru: Вода скоро отстаивается. Место в очереди вам больше не предложат.
                en: The water soon clears. You will not be offered a place in the queue again.

  green-twig:
    title:
      ru: Живая ветка
      en: One Green Twig
    trigger: landmark
    when: { landmark: grove }
    weight: 30
    scenes:
      start:
        text:
          ru: "Во всей мёртвой роще одно дерево пустило лист. Над ним навис сухой великан, подгнивший у корня. Повалить его проще всего как раз на живое. Ветка вся в тряпочках: на неё ходят смотреть издалека."
          en: In the whole dead wood, one tree has put out a leaf. A dry giant leans over it, rotten at the root. The easy way to fell it is straight across the living one. The twig is hung with rags. People come a long way to look at it.
        possibilities:
          - text:
              ru: "Толкнуть, куда клонится: дров хватит надолго"
              en: Push it the way it leans, for a great heap of wood
            outcome:
              text:
                ru: Дров много. Листок вы потом находите у себя в волосах.
                en: It is a lot of wood. Later you find the leaf in your hair.
              gain: { wood: 5 }
              reputation: -3
              set: [ killed-twig, ill-rumour ]
              promise:
                ru: про вас сложат злую песню
                en: there will be an ugly ballad about you
          - text:
              ru: Валить в другую сторону, себе на ноги
              en: Fell it the other way, which is where you are standing
            action: heavy
            chance: 3
            outcome:
              text:
                ru: На живое дерево впервые падает солнце.
                en: The sun falls on the living tree for the first time.
              gain: { wood: 4, resin: 1 }
              reputation: 2
              set: [ saved-twig ]
              promise:
                ru: роща оживёт
                en: the wood will come back to life
            failure:
              text:
                ru: Дерево цело. Вы — не вполне.
                en: The tree is unharmed, which is more than you are.
              gain: { wood: 4 }
              states: { wounds: 1 }
              reputation: 2
              set: [ saved-twig ]
              promise:
                ru: роща оживёт
                en: the wood will come back to life
          - text:
              ru: Докопаться, что пьёт живое дерево
              en: Dig down to what the live one is drinking
            fate: true
            outcome:
              text:
                ru: Под корнями лопнувшая труба. Вы отводите воду к соседям, и роща задумывается.
                en: A burst pipe, under the roots. You lead the water to its neighbours, and the wood begins to reconsider.
              gain: { water: 4, wood: 5, seeds: 2 }
              set: [ saved-twig ]
              promise:
                ru: роща оживёт
                en: the wood will come back to life
          - text:
              ru: Собрать валежник
              en: Pick up fallen branches
            outcome:
              text:
                ru: Великан поскрипывает. Однажды он решит сам.
                en: The giant creaks. One day it will make up its own mind.
              gain: { wood: 1 }

  lotus:
    title:
      ru: Тёплая вода
      en: Warm Water
    trigger: landmark
    when: { landmark: oasis }
    weight: 60
    scenes:
      start:
        text:
          ru: "В озерце по шею сидят люди. Некоторые, судя по бородам, не первый год. «Залезай, — говорят они. — Куда тебе спешить?» Их вещи гниют на берегу. Один, с краю, шепчет: «Вытащи меня. Я буду отбиваться»."
          en: People are sitting in the pool up to their necks, some of them, by their beards, for years. “Come on in,” they say. “What’s the hurry?” Their things are rotting on the bank. One at the edge whispers, “Pull me out. I shall put up a fight.”
        possibilities:
          - text:
              ru: Залезть на минутку, оставив котомку на берегу
              en: Get in for a minute, and leave your pack on the bank
            chance: 3
            bold: true
            outcome:
              text:
                ru: Вылезти оказывается самым трудным делом в вашей жизни.
                en: Getting out is the hardest thing you have ever done.
              states: { fatigue: -4, cold: -4, wounds: -1 }
              set: [ left-the-pool, bold-rumour ]
              promise:
                ru: о вашем подвиге заговорят
                en: your exploit will be talked of
            failure:
              text:
                ru: Минутка кончается затемно. В вашей котомке успел порыться кто-то, кто спешил.
                en: The minute ends after dark. Somebody who was in a hurry has been through your pack.
              lose: { dried-meat: 4, salt: 3, compass: 1 }
              states: { fatigue: -4, cold: -4 }
          - text:
              ru: Вытащить того, что с краю
              en: Haul out the one at the edge
            action: heavy
            outcome:
              text:
                ru: Он кусается, плачет, а обсохнув, вспоминает, что был землемером.
                en: He bites, he weeps, and when he is dry he remembers that he was a surveyor.
              reveal: 4
              reputation: 2
          - text:
              ru: Спросить каждого, куда он шёл, и выслушать ответ
              en: Ask each where he was going, and hear him out
            fate: true
            action: calm
            outcome:
              text:
                ru: Они вспоминают. Трое даже встают.
                en: They remember. Three of them even stand up.
              gain: { compass: 1, furs: 1 }
              reveal: 5
          - text:
              ru: "Порыться в их вещах: когда ещё они хватятся"
              en: Go through their things. It will be a while before they mind
            outcome:
              text:
                ru: «Бери, бери», — сонно говорят из воды. Но рассказывают об этом каждому, кто подходит.
                en: “Help yourself,” they murmur from the water. But they tell everyone who comes by.
              gain: { rope: 1, axe: 1 }
              reputation: -3

  island-king:
    title:
      ru: Государь
      en: His Majesty
    trigger: landmark
    when: { landmark: island }
    weight: 40
    scenes:
      start:
        text:
          ru: На острове в сорок шагов живёт человек в жестяной короне. Он объявляет, что вы вторглись, и предлагает на выбор войну или подданство. Казна у него — штабель сухого торфа.
          en: The island is forty paces long and has a man on it in a tin crown. He announces that you have invaded, and offers a choice of war or citizenship. His treasury is a stack of dry peat.
        possibilities:
          - text:
              ru: Присягнуть навеки и отработать повинность
              en: Swear fealty for life, and do your day’s service
            action: heavy
            outcome:
              text:
                ru: Вы чините тронный зал, то есть шалаш, и получаете жалованье за год вперёд.
                en: You mend the throne room, which is a lean-to, and draw a year’s pay in advance.
              gain: { peat: 3, berries: 2 }
              set: [ king-subject ]
              promise:
                ru: государь навестит вас, голодный и с наградами
                en: the king will visit you, hungry and bearing honours
          - text:
              ru: Выбрать войну и взять казну
              en: Choose war, and take the treasury
            chance: 3
            bold: true
            outcome:
              text:
                ru: Он сдаётся сразу и отдаёт корону. Без неё это просто озябший старик.
                en: He surrenders at once and hands over the crown. Without it he is just a cold old man.
              gain: { peat: 4, scrap: 1 }
              reputation: -1
              set: [ took-crown, ill-rumour ]
              promise:
                ru: про вас сложат злую песню, а корону купят на торгу
                en: there will be an ugly ballad, and a market will buy the crown
            failure:
              text:
                ru: У него, оказывается, есть армия.
                en: He turns out to have an army.
              reputation: -1
              battle: [ toad ]
              victory:
                text:
                  ru: Армия разбита. Государь отрекается и отдаёт корону, не глядя вам в глаза.
                  en: The army is routed. He abdicates, and hands over the crown without looking at you.
                gain: { peat: 4, scrap: 1 }
                set: [ took-crown, ill-rumour ]
                promise:
                  ru: про вас сложат злую песню, а корону купят на торгу
                  en: there will be an ugly ballad, and a market will buy the crown
          - text:
              ru: Вручить верительные грамоты и дары
              en: Present your credentials, and a gift
            fate: true
            spend: { dried-meat: 1 }
            outcome:
              text:
                ru: "Первое посольство за всё царствование! Вам открывают государственную тайну: все броды."
                en: The first embassy of his reign! You are told the state secret, which is all the fords.
              gain: { peat: 4, medicine: 2 }
              reveal: 3
              set: [ king-pass ]
              promise:
                ru: грамота откроет дорожную заставу
                en: the pass will open a toll bar
          - text:
              ru: Выстоять речь и получить охранную грамоту
              en: Stand through a speech, for a safe conduct
            outcome:
              text:
                ru: Речь длится три часа. Грамота на бересте и действительна на всех дорогах мира.
                en: The speech lasts three hours. The pass is on birch bark, and is good on every road in the world.
              states: { fatigue: 1 }
              set: [ king-pass ]
              promise:
                ru: грамота откроет дорожную заставу
                en: the pass will open a toll bar

  salt-diggers:
    title:
      ru: Солевары
      en: The Salt Diggers
    trigger: landmark
    when: { landmark: salt-pan }
    weight: 40
    scenes:
      start:
        text:
          ru: Трое с растрескавшимися губами сидят на горе соли. Водовоз опаздывает на четыре дня. По здешним ценам они богаче всех на свете и отдадут что угодно за глоток.
          en: Three people with split lips sit on a hill of salt. The water cart is four days late. At today’s prices they are the richest people alive, and will give anything for a drink.
        possibilities:
          - text:
              ru: "Продать одну меру за всё, что унесёте: пусть помнят"
              en: Sell one measure for all you can carry, and let them remember it
            spend: { water: 1 }
            outcome:
              text:
                ru: Одна мера на троих. Уходя, вы слышите, как они начинают её делить.
                en: One measure, three people. As you leave, you hear them start to discuss it.
              gain: { salt: 6 }
              reputation: -2
              set: [ gouged-diggers ]
              promise:
                ru: они продадут вам воду по вашей же цене
                en: they will sell you water at your own price
          - text:
              ru: Напоить всех даром
              en: Give them all a drink for nothing
            spend: { water: 3 }
            outcome:
              text:
                ru: Соль они суют вам в котомку тайком, чтобы не обидеть.
                en: They slip the salt into your pack when you are not looking, so as not to offend.
              gain: { salt: 2 }
              reputation: 2
              set: [ watered-diggers ]
              promise:
                ru: солевары отблагодарят на торгу
                en: the diggers will repay you at a market
          - text:
              ru: Показать, где под коркой пресная вода
              en: Show them the sweet water under the crust
            fate: true
            action: simple
            outcome:
              text:
                ru: Они сидели прямо на ней.
                en: They were sitting on it.
              gain: { salt: 6, water: 3 }
              set: [ watered-diggers ]
              promise:
                ru: солевары отблагодарят на торгу
                en: the diggers will repay you at a market
          - text:
              ru: Сказать, что воды нет, и при них не пить
              en: Say you have no water, and go thirsty while they watch
            outcome:
              text:
                ru: Они верят и дарят вам мешочек, как товарищу по несчастью.
                en: They believe you, and give you a pouch, as one unfortunate to another.
              gain: { salt: 1 }
              states: { thirst: 1 }

epilogues:
  green-grove:
    text:
      ru: В мёртвой роще теперь семь живых деревьев. Тряпочки вяжут по-прежнему на первое, и одну — за вас.
      en: There are seven live trees in the dead wood now. The rags still go on the first, and one of them is for you.
    when: { flags: [ saved-twig ] }
