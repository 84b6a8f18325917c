# yaml-language-server: $schema=../../wastes.schema.json
# For the hurt and the sick, who can do little else. None is Heavy, since their States would bar it.

opportunities:
  bonesetter:
    name:
      ru: Даться костоправу
      en: Let the bonesetter at you
    text:
      ru: Мимо идёт костоправ. Вообще-то он по лошадям.
      en: A bonesetter is passing. Horses, mostly.
    effort: calm
    when: { atLeast: { wounds: 2 } }
    weight: 60
    repeatDays: 6
    roll:
      - from: 3
        outcome:
          text:
            ru: Хруст слышно за холмом. Вы встаёте и невольно бьёте копытом.
            en: The crack is heard over the hill. You get up, and catch yourself pawing the ground.
          food: 2
          states: { wounds: -2 }
    outcome:
      text:
        ru: У лошадей это место устроено иначе. Плату он всё равно берёт.
        en: That part is arranged differently in horses. He takes his fee anyway.
      food: 2
      states: { fatigue: 1 }

  maggots:
    name:
      ru: Приложить к ране личинок
      en: Put maggots on the wound
    text:
      ru: В трухлявом пне как раз те личинки, которых хвалят лекари. Или очень похожие.
      en: A rotten stump has just the maggots that healers swear by. Or very similar ones.
    effort: calm
    when: { atLeast: { wounds: 1 } }
    weight: 30
    repeatDays: 6
    outcome:
      text:
        ru: Щекотно, стыдно и помогает.
        en: It tickles, it is undignified, and it works.
      states: { wounds: -1 }
      diseaseRisk: 3

  cautery:
    name:
      ru: Прижечь рану
      en: Sear the wound
    text:
      ru: Рана подсохла ровно настолько, чтобы её можно было прижечь. Завтра будет поздно.
      en: The wound has dried just enough to be seared. Tomorrow will be too late.
    effort: calm
    when: { atLeast: { wounds: 1 }, property: iron }
    spend: { wood: 1 }
    weight: 30
    repeatDays: 6
    outcome:
      text:
        ru: Вы узнаёте несколько новых слов от самих себя.
        en: You learn several new words from yourself.
      states: { wounds: -1, fatigue: 1 }

  prayer-rags:
    name:
      ru: Снять тряпицы со священного дерева
      en: Take the rags from the wishing tree
    text:
      ru: На дереве желаний сотня чистых лент. Каждая — чья-то просьба.
      en: The wishing tree has a hundred clean ribbons on it. Each is somebody’s prayer.
    effort: calm
    when: { atLeast: { wounds: 1 }, minReputation: -3 }
    weight: 30
    outcome:
      text:
        ru: Теперь вы перевязаны просьбами о дожде и о женихе.
        en: You are now bound up in prayers for rain and a husband.
      gain: { bandage: 3 }
      reputation: -2

  sweat-lodge:
    name:
      ru: Пропотеть в земляной бане
      en: Sweat it out in an earth bath
    text:
      ru: В склоне вырыта чья-то баня. Камни на месте, дрова свои.
      en: Somebody has dug a bathhouse into the slope. Stones provided; bring your own wood.
    effort: calm
    when: { atLeast: { disease: 1 } }
    spend: { wood: 2 }
    weight: 40
    repeatDays: 6
    outcome:
      text:
        ru: Хворь выходит первой, вы за ней.
        en: The sickness leaves first, and you after it.
      states: { disease: -2, fatigue: -1 }

  bitter-bark:
    name:
      ru: Надрать горькой коры
      en: Strip the bitter bark
    text:
      ru: Больная лиса грызёт кору с одного и того же дерева. Лисе как будто лучше.
      en: A sick fox keeps gnawing the bark of one tree. The fox seems to be better for it.
    effort: simple
    when: { atLeast: { disease: 1 } }
    weight: 30
    roll:
      - from: 3
        outcome:
          text:
            ru: Горько так, что хворь сдаётся без боя.
            en: It is so bitter that the sickness gives up without a fight.
          gain: { medicine: 3 }
    outcome:
      text:
        ru: Вы не лиса. Обед покидает вас.
        en: You are not a fox. Your dinner leaves you.
      states: { hunger: 1 }

  alms:
    name:
      ru: Посидеть с протянутой рукой
      en: Sit with your hand out
    text:
      ru: Идут богомольцы. Вид у вас сегодня такой, что подадут, но и запомнят.
      en: Pilgrims are going by. The way you look today they will give, and they will remember.
    effort: calm
    when: { atLeast: { hunger: 1 } }
    weight: 30
    repeatDays: 8
    outcome:
      text:
        ru: Подают хлебом и советами.
        en: They give bread and advice.
      gain: { flatbread: 3 }
      reputation: -1

  watch-the-cart:
    name:
      ru: Посторожить чужую телегу
      en: Mind a stranger’s cart
    text:
      ru: Возчику надо отлучиться. Сторож ему годится и лежачий, лишь бы не пришли те, от кого он прячется.
      en: A carter has to slip away. A watchman who cannot stand will do, so long as the people he is hiding from do not come.
    effort: calm
    when: { atLeast: { wounds: 2 } }
    weight: 40
    repeatDays: 8
    roll:
      - from: 3
        outcome:
          text:
            ru: Никто не приходит. Он расплачивается, не слезая с козел.
            en: Nobody comes. He pays without getting down.
          gain: { wood: 2, flatbread: 1 }
    outcome:
      text:
        ru: Приходят. Телегу не трогают, а вашу котомку — да.
        en: They come. They leave the cart alone, but not your bag.
      food: 3
