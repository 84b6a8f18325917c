# yaml-language-server: $schema=../../wastes.schema.json
# What happens on the days of a hardship, however well one has prepared for it.

stories:
  knock-in-frost:
    title:
      ru: Белый от инея
      en: White with Rime
    trigger: day
    when: { hardship: frost }
    weight: 200
    repeats: true
    scenes:
      start:
        text:
          ru: "Из морозного тумана выходит человек, белый от инея, и останавливается там, где ещё не тепло. Просить он не может: губы не двигаются. На нём хорошая шуба и мешочек соли. До утра он не дойдёт никуда."
          en: A man white with rime comes out of the freezing fog, and stops just short of where it is warm. He cannot ask, because his lips will not move. He has good furs on him, and a pouch of salt. He will not get anywhere by morning.
        possibilities:
          - text:
              ru: Отогреть его своими дровами. Если они последние, ночью не будет костра, а без него в мороз не спасут ни Стража, ни меха, ни хижина
              en: Thaw him out with your wood. If it is your last you will have no fire tonight, and without one neither Guard, furs nor hut will keep off the frost
            spend: { wood: 2 }
            outcome:
              text:
                ru: Первое, что он выговаривает, — ругательство. Второе — спасибо. Соль он оставляет.
                en: The first word he manages is an oath. The second is thanks. He leaves the salt.
              gain: { salt: 1 }
              reputation: 2
          - text:
              ru: Уступить ему своё место и всю ночь ходить
              en: Give him your place, and walk about all night
            outcome:
              text:
                ru: "Утром он уходит, а вы ещё долго не можете сесть: не гнётесь."
                en: In the morning he leaves. It is a long time before you can sit, as you do not bend.
              states: { cold: 1, fatigue: 2 }
              reputation: 2
          - text:
              ru: Найти по его следу брошенные сани
              en: Follow his tracks back to the sledge that he left
            fate: true
            outcome:
              text:
                ru: На санях дрова. Он вёз их продавать и пожалел жечь.
                en: It is loaded with firewood. He was taking it to sell, and could not bear to burn any.
              gain: { wood: 4 }
              states: { cold: 1 }
              reputation: 1
          - text:
              ru: Не заметить его до утра
              en: Fail to see him until morning
            outcome:
              text:
                ru: Утром он стоит там же. Шуба снимается с трудом. Следы у вашей стоянки прочтёт любой.
                en: In the morning he is standing in the same place. The furs are hard to get off. Anyone can read the tracks by your camp.
              gain: { furs: 1, salt: 1 }
              reputation: -3

  empty-buckets:
    title:
      ru: Пустые вёдра
      en: Empty Buckets
    trigger: day
    when: { hardship: bitter-spring }
    weight: 200
    repeats: true
    scenes:
      start:
        text:
          ru: Женщина с двумя пустыми вёдрами обошла уже четыре родника, и везде рыжая жижа. Дома у неё трое и коза. Платить ей нечем, кроме козьей шкуры, а коза пока в ней.
          en: A woman with two empty buckets has been to four springs, and found red sludge in all of them. She has three children at home, and a goat. She has nothing to pay with but a goatskin, and the goat is still in it.
        possibilities:
          - text:
              ru: Накипятить ей два ведра на своих дровах
              en: Boil her two bucketfuls on your own wood
            spend: { wood: 2 }
            outcome:
              text:
                ru: Она несёт вёдра так, будто в них спят.
                en: She carries the buckets as if somebody were asleep in them.
              reputation: 1
          - text:
              ru: Налить из своего запаса, но за козу
              en: Fill them from your store, but for the goat
            spend: { water: 4 }
            outcome:
              text:
                ru: Козу приводит старший. Как её звали, он сообщает, хотя вы не спрашивали.
                en: The eldest brings it over. He tells you its name, though you did not ask.
              gain: { meat: 6, hide: 1 }
              reputation: -2
          - text:
              ru: Копать с ней сухое русло
              en: Dig in the dry stream bed with her
            action: heavy
            outcome:
              text:
                ru: На глубине в рост набирается пять вёдер. Два её.
                en: At your own depth it gives five bucketfuls. Two are hers.
              gain: { water: 3 }
              states: { fatigue: 1 }
              reputation: 1
          - text:
              ru: Учуять жилу под самым большим камнем и своротить его
              en: Smell out a vein under the biggest stone, and shift it
            fate: true
            action: heavy
            outcome:
              text:
                ru: Воды хватает обоим, и камень тоже хороший.
                en: There is water for both of you, and it is a good stone too.
              gain: { water: 6, stone: 1 }
              reputation: 1
          - text:
              ru: Сказать, что у вас тоже нет
              en: Say that you have none either
            outcome:
              text:
                ru: Она смотрит на ваши губы. Они не потрескались.
                en: She looks at your lips. They are not cracked.
              reputation: -2

  man-in-tree:
    title:
      ru: На дереве
      en: Up a Tree
    trigger: day
    when: { hardship: wolf-moon }
    weight: 200
    repeats: true
    scenes:
      start:
        text:
          ru: В ста шагах кто-то кричит с дерева, что он скорняк, что сидит тут с ночи, что товар при нём и что сук трещит. Под деревом сидит волк и никуда не торопится.
          en: A hundred paces off somebody is shouting from a tree that he is a furrier, that he has been there all night, that he has his stock with him, and that the branch is cracking. A wolf is sitting underneath, in no hurry.
        possibilities:
          - text:
              ru: Пойти к нему с головнями
              en: Go out to him with an armful of firebrands
            spend: { wood: 3 }
            outcome:
              text:
                ru: Волк уступает, но запоминает. Скорняк расплачивается, не слезая.
                en: The wolf gives way, and makes a note. The furrier pays before he comes down.
              gain: { furs: 1 }
              states: { fatigue: 1 }
          - text:
              ru: Пойти к нему с оружием
              en: Go out to him armed
            bold: true
            outcome:
              text:
                ru: "Волк оборачивается. Вы ему нравитесь больше: вы ниже."
                en: The wolf turns round. It prefers you, as you are lower down.
              battle: [ wolf ]
              victory:
                text:
                  ru: Скорняк падает вместе с суком и сразу начинает оценивать шкуру. Вам он дарит готовые меха.
                  en: The furrier comes down with the branch, and at once begins to price the pelt. He gives you a finished set.
                gain: { furs: 1 }
                reputation: 2
          - text:
              ru: Выть по-волчьи до хрипоты и увести зверя
              en: Howl yourself hoarse, and draw the wolf off
            fate: true
            outcome:
              text:
                ru: Что именно вы сказали, неизвестно, но волк уходит потрясённый.
                en: There is no knowing what you said, but the wolf leaves badly shaken.
              gain: { furs: 1 }
              states: { fatigue: 2 }
              reputation: 2
          - text:
              ru: Заткнуть уши, а потом сходить за товаром
              en: Stop your ears, and go for the stock afterwards
            outcome:
              text:
                ru: Сук продержался почти до вечера. Кричал он в основном ваши приметы.
                en: The branch held nearly until dusk. Most of what he shouted was your description.
              gain: { furs: 1 }
              reputation: -3

  things-fly:
    title:
      ru: Всё летит
      en: Everything Flies
    trigger: day
    when: { hardship: black-wind, items: { wood: 2 }, food: 4 }
    weight: 200
    repeats: true
    scenes:
      start:
        text:
          ru: Ветер выдёргивает из-под камней сразу и ваши дрова, и мешок с припасами, и катит их в разные стороны. Следом, кувыркаясь, пролетает чей-то лист железа. Рук у вас две, но успеете вы к чему-то одному.
          en: The wind gets your firewood and your sack of food out from under the stones at the same moment, and rolls them different ways. Somebody’s sheet of iron comes cartwheeling after. You have two hands, but time for only one thing.
        possibilities:
          - text:
              ru: Упасть на мешок
              en: Fall on the sack
            outcome:
              text:
                ru: Дрова уходят на восток, подпрыгивая.
                en: The firewood goes east, skipping.
              lose: { wood: 3 }
          - text:
              ru: Бежать за тем и за другим, глотая пыль
              en: Run after both, and swallow the dust
            outcome:
              text:
                ru: Вы приносите всё. Пыли вы приносите больше, и она внутри.
                en: You bring it all back. You bring back more dust than anything, on the inside.
              states: { fatigue: 2 }
              diseaseRisk: 2
          - text:
              ru: Поймать железо и заслониться им
              en: Catch the iron, and get everything behind it
            chance: 4
            bold: true
            outcome:
              text:
                ru: За ним тихо, как в комнате.
                en: It is as quiet as a room behind it.
              gain: { scrap: 2 }
            failure:
              text:
                ru: Железо ловит вас первым.
                en: The iron catches you first.
              states: { wounds: 1 }
              lose: { wood: 1 }
          - text:
              ru: Найти овраг, куда ветер сносит всё со всей округи
              en: Find the gully where the wind leaves everything it takes
            fate: true
            action: heavy
            outcome:
              text:
                ru: Ваше лежит сверху.
                en: Yours is on top.
              gain: { scrap: 2, hide: 1, wood: 2 }
          - text:
              ru: Упасть на дрова
              en: Fall on the firewood
            outcome:
              text:
                ru: Мешок развязывается на лету. Кому-то сегодня повезёт.
                en: The sack comes undone in the air. It is somebody’s lucky day.
              food: 6

  flood-wrack:
    title:
      ru: По оврагу плывёт
      en: Down the Gully
    trigger: day
    when: { hardship: long-rains }
    weight: 200
    repeats: true
    scenes:
      start:
        text:
          ru: "Сухой овраг стал рекой, и по ней плывёт чей-то двор: сперва поленница, связанная верёвкой, за ней сундучок, за ним корыто, а в корыте очень спокойная бабка. Вода ледяная. Войти в неё вас хватит один раз."
          en: "The dry gully is a river now, and somebody’s yard is coming down it: first a woodpile tied with rope, then a small chest, then a trough with a very calm old woman in it. The water is icy. You have it in you to go in once."
        possibilities:
          - text:
              ru: Ловить поленницу
              en: Go for the woodpile
            outcome:
              text:
                ru: Середина даже сухая. Бабка, проплывая, говорит, что это её.
                en: The middle is even dry. The old woman mentions, in passing, that it is hers.
              gain: { wood: 4, rope: 1 }
              states: { cold: 1, fatigue: 1 }
              reputation: -2
          - text:
              ru: Ловить сундучок
              en: Go for the chest
            outcome:
              text:
                ru: В нём всё, что берегли на чёрный день. Бабка провожает его взглядом.
                en: It holds all that was put by for a rainy day. The old woman watches it go.
              gain: { axe: 1, salt: 2 }
              states: { cold: 1, fatigue: 1 }
              reputation: -2
          - text:
              ru: Ловить корыто
              en: Go for the trough
            outcome:
              text:
                ru: «Я бы и сама причалила», — говорит она и отдаёт вам лепёшку из-за пазухи.
                en: “I’d have landed by myself,” she says, and gives you a flatbread from inside her shawl.
              states: { cold: 1, fatigue: 1 }
              gain: { flatbread: 1 }
              reputation: 2
          - text:
              ru: Свалить поперёк оврага дерево
              en: Fell a tree across the gully
            fate: true
            action: heavy
            outcome:
              text:
                ru: Двор собирается у запруды в прежнем порядке. Бабка делится по справедливости.
                en: The yard assembles at the dam in its old order. The old woman shares it out fairly.
              gain: { wood: 3, salt: 2 }
              reputation: 2
          - text:
              ru: Остаться на берегу
              en: Stay on the bank
            outcome:
              text:
                ru: Бабка кивает вам на ходу. Ниже по течению мелко и людно, и там она всё расскажет.
                en: The old woman nods to you as she goes by. Farther down it is shallow, and there are people to tell.
              reputation: -2

  sick-child:
    title:
      ru: Мальчик в тачке
      en: The Boy in the Barrow
    trigger: day
    when: { hardship: fever }
    weight: 200
    repeats: true
    scenes:
      start:
        text:
          ru: Мужчина везёт в тачке пятнистого мальчика и ко всем стучится. Ближний лекарь берёт едой, а за даровым бежать полдня, и с сыном надо кому-то сидеть. Отдаёт он за это свой топор, больше у него ничего нет.
          en: A man is wheeling a spotted boy from door to door in a barrow. The nearest healer wants paying in food. The free one is half a day’s run, and somebody would have to sit with his son. He is offering his axe, which is all he has.
        possibilities:
          - text:
              ru: Дать еды на лекаря, а топор не брать
              en: Give him food for the healer, and leave him his axe
            needs: { food: 3 }
            outcome:
              text:
                ru: Назавтра мальчик говорит, что лекарство невкусное. Отец от этих слов садится на землю.
                en: Next day the boy says that the medicine tastes bad. At that his father sits down on the ground.
              food: 6
              reputation: 2
          - text:
              ru: Посидеть с мальчиком, за топор
              en: Sit with the boy, for the axe
            action: simple
            outcome:
              text:
                ru: Он держит вас за палец и кашляет вам в лицо. Лекарь успевает.
                en: He holds your finger and coughs in your face. The healer is in time.
              gain: { axe: 1 }
              diseaseRisk: 4
          - text:
              ru: Перетянуть хворь на себя
              en: Draw the sickness into yourself
            fate: true
            outcome:
              text:
                ru: Пятна переходят по руке, как муравьи по соломинке. Об этом будут говорить долго.
                en: The spots cross over by way of your arm, like ants along a straw. This will be talked of for a long time.
              gain: { axe: 1 }
              states: { disease: 1 }
              reputation: 3
          - text:
              ru: Крикнуть, чтобы не подходил
              en: Shout to him to keep away
            outcome:
              text:
                ru: Ваш двор сегодня девятый. Он запомнит все девять.
                en: Yours is the ninth door today. He will remember all nine.
              reputation: -2

  mouse-piper:
    title:
      ru: Дудочник
      en: The Piper
    trigger: day
    when: { hardship: mice }
    weight: 200
    repeats: true
    scenes:
      start:
        text:
          ru: "Мыши добрались до одежды: одна выглядывает у вас из рукава. Тут же, как нарочно, идёт человек с дудкой. Совсем он их не уведёт, но из вещей выманит. Берёт он дровами, а может и сам приплатить, если покажете, куда их девать."
          en: The mice have got into your clothes, and one is looking out of your sleeve. Just then, as if by chance, a man comes by with a pipe. He cannot rid you of them, but he can get them out of your things. He takes firewood, or will pay you, if you can suggest somewhere to put them.
        possibilities:
          - text:
              ru: Заплатить
              en: Pay him
            spend: { wood: 2 }
            outcome:
              text:
                ru: Играет он отвратительно. Мыши уходят не за ним, а от него.
                en: He plays abominably. The mice do not follow him so much as leave.
          - text:
              ru: Показать на соседский амбар
              en: Point to the neighbours’ barn
            outcome:
              text:
                ru: Там он возьмёт втрое. Вашу долю он отсыпает вперёд.
                en: He will charge three times as much there. He pays your share in advance.
              gain: { salt: 1 }
              reputation: -2
          - text:
              ru: Перетряхнуть всё своими руками
              en: Shake everything out yourself
            action: heavy
            outcome:
              text:
                ru: К полудню выходит сорок одна. Последнюю вы находите в шапке.
                en: By noon it is forty-one. The last one is in your hat.
          - text:
              ru: Отобрать дудку и сыграть как следует
              en: Take the pipe from him, and play it properly
            fate: true
            action: simple
            outcome:
              text:
                ru: Мыши выносят всё, что утащили, и ещё чужое.
                en: The mice bring out all that they took, and some of other people’s.
              gain: { seeds: 4, wire: 1, glass: 1 }
          - text:
              ru: "Пусть живут: спать и есть придётся вместе"
              en: Let them stay, and share your bed and your bowl
            outcome:
              text:
                ru: Они вьют гнездо у вас за пазухой и всю ночь ходят друг к другу в гости.
                en: They nest inside your shirt, and pay each other calls all night.
              states: { fatigue: 1 }
              diseaseRisk: 3

  hand-in-store:
    title:
      ru: Рука в мешке
      en: A Hand in the Sack
    trigger: day
    when: { hardship: lean-times, shelter: true }
    weight: 200
    repeats: true
    scenes:
      start:
        text:
          ru: Вы на минуту прилегли, а теперь держите за руку того, кто шарил в вашем запасе. Рука тонкая, как черенок. Это сосед, с которым вы здоровались. «У меня четверо», — говорит он и не разжимает кулак.
          en: You lay down for a minute, and now you are holding the hand that was feeling about in your store. It is as thin as a spoon. It belongs to a neighbour with whom you are on nodding terms. “I’ve got four,” he says, and does not open his fist.
        possibilities:
          - text:
              ru: "Пусть отработает: еда за дрова"
              en: "Have him work it off: food for firewood"
            needs: { food: 7 }
            outcome:
              text:
                ru: К вечеру у стоянки лежит его забор, аккуратно разобранный.
                en: By evening his fence is lying by your camp, neatly taken apart.
              food: 7
              gain: { wood: 3 }
          - text:
              ru: Разжать ему кулак
              en: Open his fist for him
            outcome:
              text:
                ru: Это нетрудно. Заснуть ночью будет труднее.
                en: It is not hard. Getting to sleep tonight will be harder.
              states: { fatigue: 1 }
              reputation: -2
          - text:
              ru: Пойти с ним искать барсучью кладовую
              en: Go with him to look for a badger’s larder
            fate: true
            outcome:
              text:
                ru: Барсук дома и против. Но хватает на обе семьи.
                en: The badger is at home, and objects. But there is enough for both households.
              gain: { roots: 5 }
              states: { wounds: 1 }
              reputation: 2
          - text:
              ru: Отпустить руку и притвориться, что спите
              en: Let go, and pretend to be asleep
            outcome:
              text:
                ru: Он берёт меньше, чем мог бы. Здороваться он теперь будет первым.
                en: He takes less than he might have. From now on he will be the first to nod.
              food: 4
              reputation: 1

  sleeper-below:
    title:
      ru: Спящий в низине
      en: The Sleeper in the Hollow
    trigger: day
    when: { hardship: choke }
    weight: 200
    repeats: true
    scenes:
      start:
        text:
          ru: На дне лощины, под жёлтой дымкой, спит коробейник и улыбается. Короб стоит рядом. Туда сорок шагов, и обратно сорок. На одном вдохе можно вынести что-то одно.
          en: At the bottom of a hollow, under the yellow haze, a pedlar is asleep and smiling. His box stands beside him. It is forty steps down and forty back. On one breath you can bring out one or the other.
        possibilities:
          - text:
              ru: Вынести коробейника
              en: Bring out the pedlar
            outcome:
              text:
                ru: Очнувшись, он первым делом спрашивает про короб. Потом всё-таки выворачивает для вас карманы.
                en: The first thing he asks about is the box. Then he does turn out his pockets for you.
              gain: { medicine: 1 }
              states: { fatigue: 1 }
              diseaseRisk: 3
              reputation: 2
          - text:
              ru: Вынести короб
              en: Bring out the box
            outcome:
              text:
                ru: Он улыбается вам вслед. Короб в округе знают все.
                en: He smiles after you. Everyone in the district knows that box.
              gain: { axe: 1, medicine: 2, salt: 2 }
              states: { fatigue: 1 }
              reputation: -3
          - text:
              ru: Сходить дважды
              en: Go down twice
            fate: true
            outcome:
              text:
                ru: Второй раз вы не помните. Коробейник говорит, что вы пели.
                en: You do not remember the second time. The pedlar says that you were singing.
              gain: { medicine: 3, salt: 2 }
              states: { disease: 1 }
              reputation: 2
          - text:
              ru: Кидать в него камешками
              en: Throw pebbles at him
            outcome:
              text:
                ru: Он отмахивается и поворачивается на другой бок. С того края лощины на вас смотрят.
                en: He brushes them off, and turns over. Somebody is watching you from the far side.
              reputation: -2
