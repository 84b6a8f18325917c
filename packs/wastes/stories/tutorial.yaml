# yaml-language-server: $schema=../../wastes.schema.json
# The first three days. Each teaches one part of the game, and none can do harm.

stories:
  first-day:
    title:
      ru: Старуха у родника
      en: The Woman at the Spring
    trigger: tutorial
    when: { fromDay: 1, toDay: 1 }
    scenes:
      start:
        text:
          ru: "У родника старуха увязывает котомку. «Место твоё, я ухожу. Запоминай. В сутках три дела: утром, днём и ночью. Ночью спи. Пить и есть будешь и без приказа, было бы что. Сегодня собери кореньев, добудь дров, а к ночи разведи костёр: сухим дровам и ножу хватит одной искры»."
          en: "An old woman is tying up her bundle by the spring. “The place is yours, I’m off. Listen. A day holds three jobs: morning, noon and night. Spend the night asleep. You’ll eat and drink without being told, so long as there’s anything to have. Today, gather roots, get wood, and light a fire for the night. Dry wood and a knife need just the one spark.”"
        possibilities:
          - text:
              ru: Спросить, что здесь едят, и подставить ладони
              en: Ask what there is to eat, and hold out your hands
            outcome:
              text:
                ru: "«Что выкопаешь. Только пеки: от сырого болеют. Был за день костёр — считай, испечено». Она отсыпает вам кореньев."
                en: "“Whatever you dig. Bake it, mind: raw makes you sick. Sit by a fire any time that day and it’s cooked.” She tips some roots into your hands."
              gain: { roots: 5 }
          - text:
              ru: Узнать в ней ту, кого вы когда-то выручили
              en: Know her for someone you once helped
            fate: true
            outcome:
              text:
                ru: "Она долго щурится и снимает с шеи компас. «Жребиев у человека три. Остальные береги: ими откупаются от смерти»."
                en: She squints a long while, then lifts a compass from her neck. “A body gets three Fates. Hoard the others. They buy off death.”
              gain: { compass: 1, roots: 3 }
          - text:
              ru: Ничего не просить и дать ей мяса на дорогу
              en: Ask for nothing, and give her some meat for the road
            spend: { dried-meat: 1 }
            outcome:
              text:
                ru: Она прячет мясо за щеку. «Тут всё помнят, и доброе, и худое. Называется Молва. А я помню отдельно».
                en: She tucks it into her cheek. “Everything’s remembered here, good and bad. That’s your reputation. And I do my own remembering besides.”
              reputation: 1
              set: [ fed-old-woman ]
              promise:
                ru: "недели через две отдарится: топором, мехами или снадобьем"
                en: "she will send a gift in a fortnight or so: an axe, furs or physic"
          - text:
              ru: Спросить, чего здесь бояться, косясь на её дрова
              en: Ask what there is to fear, with an eye on her firewood
            outcome:
              text:
                ru: "«Темноты без огня. И самонадеянности: прежде чем браться за день, загляни в прогноз, чем он кончится». Она оставляет вам свои дрова."
                en: “Dark with no fire. And being sure of yourself. Before you start a day, look at the forecast of how it ends.” She leaves you her firewood.
              gain: { wood: 2 }

  second-day:
    title:
      ru: Записка под камнем
      en: The Note Under the Stone
    trigger: tutorial
    when: { fromDay: 2, toDay: 2 }
    scenes:
      start:
        text:
          ru: "Под вашей котомкой — кусок коры, исписанный углём. «Забыла сказать. Шесть бед: Усталость, Жажда, Голод, Холод, Болезнь, Раны. На второй стадии всё валится из рук, на третьей не до тяжёлой работы, на четвёртой бросают Кость Смерти. Где горит костёр, там можно основать Пристанище: будет дом и общий запас. Под камнем подарок. Бери один»."
          en: "There is a strip of bark under your pack, written on in charcoal. “Forgot to say. Six troubles: Fatigue, Thirst, Hunger, Cold, Disease, Wounds. At stage two you fumble, at three no heavy work, at four you roll the Death Die. Where a fire burns you can found a Shelter, and have a home and a store. Present under the stone. Take one.”"
        possibilities:
          - text:
              ru: "Взять кость и жерди для копья: охотиться и отбиваться"
              en: Take the bone and the poles, for a spear to hunt and fight with
            outcome:
              text:
                ru: "На кости нацарапано: «Изготовь копьё и ступай на охоту. Мясо живёт три дня, лишнее суши у огня»."
                en: "Scratched on the bone: “Craft a spear, then hunt. Meat lasts three days. Dry what’s over by the fire.”"
              gain: { bone: 1, wood: 2 }
          - text:
              ru: "Копнуть глубже: вы знаете, как прячут старухи"
              en: "Dig deeper: you know how old women hide things"
            fate: true
            outcome:
              text:
                ru: "Под первым камнем второй, под вторым — меха. И приписка: «Так и знала»."
                en: "Under the first stone is a second, and under that, furs. With a note: “Thought you might.”"
              gain: { furs: 1, bone: 1, scrap: 1 }
          - text:
              ru: "Взять шкуры для мехов: не мёрзнуть ни дома, ни в пути"
              en: Take the hides, for furs to keep you warm at home and on the road
            outcome:
              text:
                ru: "На изнанке выведено: «Сшей меха: морозы тут бывают. А соберёшься далеко — изготовь бурдюк»."
                en: "On the flesh side is written: “Sew furs. We do have frosts. Or craft a waterskin, if you’re going far.”"
              gain: { hide: 2, fibre: 1 }
          - text:
              ru: "Взять железо для топора: больше дров, а топорище с вас"
              en: Take the iron, for an axe that brings more wood. The handle is up to you
            outcome:
              text:
                ru: "К железу привязан ярлык: «Изготовь топор, с ним добывать сподручнее. Но одно Место не обирай: истощится»."
                en: "A tag hangs from it: “Craft an axe and you’ll get more. But don’t pick one Place bare. It wears out.”"
              gain: { scrap: 1, fibre: 1 }

  third-day:
    title:
      ru: Дым на горизонте
      en: Smoke on the Skyline
    trigger: tutorial
    when: { fromDay: 3, toDay: 3 }
    # It asks for the aim, so a second run has it too.
    repeats: true
    scenes:
      start:
        text:
          ru: "Далеко над Пыльным путём стоит дымок: кто-то дошёл до ночлега. На придорожном столбе письмо от старухи, что жила у родника до вас. «У одного родника не отсидишься. Разведай округу. Переход съедает день, а по дороге за одно дело проходишь вдвое больше. Бери воду и не бери лишнего. Есть три стоящих дела: поднять посёлок, зажечь маяк, дойти до конца пути»."
          en: "Far down the Dusty Road stands a thread of smoke: somebody has made camp. On a roadside post is a letter from the old woman who had the spring before you. “You can’t sit out your life at one spring. Scout the country. A Leg eats a day, but on the road one job takes you twice as far. Carry water and little else. Three things are worth doing: raise a village, light the lighthouse, reach the end of the road.”"
        possibilities:
          - text:
              ru: "Решить, что нужен дом и люди в нём: строить и кормить"
              en: "Set your heart on a home with people in it: building, and mouths to feed"
            outcome:
              text:
                ru: В щели столба спрятан узелок семян. «Построй огород и хижину — на них придёт первый поселенец. Второй придёт на колодец. Прочих не гони, когда постучатся».
                en: A twist of seeds is tucked into a crack in the post. “Build a garden and a hut, and the first settler will come to them. The second will come to a well. As for the rest, open when they knock.”
              gain: { seeds: 3 }
              set: [ aim-village ]
          - text:
              ru: "Решить, что маяк должен гореть: искать башню и линзу"
              en: "Set your heart on the lighthouse: a search for a tower and a lens"
            outcome:
              text:
                ru: "Вы влезаете на столб и долго смотрите вокруг. Наверху лежат два стёклышка. «Маяку нужна линза: ищи на кораблях и на торгу или отлей в горне. И три вязанки дров. Неси с собой: на месте может не найтись»."
                en: "You climb the post and take a long look round. Two bits of glass lie on top. “A lighthouse wants a lens: try wrecks and markets, or cast one in a forge. And three bundles of wood. Bring them with you, there may be none about.”"
              gain: { glass: 2 }
              set: [ aim-beacon ]
              reveal: 2
          - text:
              ru: Отыскать всё её снаряжение, а цель выбрать завтра
              en: Find all her gear, and leave the choice until tomorrow
            fate: true
            outcome:
              text:
                ru: Три зарубки, три шага на восход — и вот её тайник. Она оставила вам всё, с чем начинала сама.
                en: Three notches, three steps sunward, and here is her cache. She has left you all she started with.
              gain: { compass: 1, seeds: 3, waterskin: 1 }
              reveal: 2
          - text:
              ru: "Решить, что надо увидеть конец пути: долго идти налегке"
              en: "Set your heart on the road’s end: a long walk with a light pack"
            outcome:
              text:
                ru: "На гвозде висит бурдюк. «Держись дороги: на ней не заплутаешь и без компаса. А свернёшь без него — пеняй на себя»."
                en: A waterskin hangs on a nail. “Keep to the road and you need no compass. Leave it without one, and don’t blame me.”
              gain: { waterskin: 1, dried-meat: 2 }
              set: [ aim-road ]
