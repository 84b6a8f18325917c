format: 1
extends: standard
name: Переправа
languages: [ru]

items:
  eel:
    name:
      ru: { nom: копчёный угорь, acc: копчёного угря, gen: копчёного угря, few: копчёных угря, many: копчёных угрей }
    weight: 6
    food: { order: 7 }

stories:
  ferryman:
    title: Паромщик
    trigger: leg
    when: { terrain: [swamp] }
    scenes:
      start:
        text: Человек на плоту берётся вас перевезти. За это он хочет ваш нож.
        possibilities:
          - text: Заплатить
            spend: { knife: 1 }
            outcome: { text: Обед входит в цену., gain: { eel: 3 } }
          - text: Переплыть
            chance: 4
            bold: true
            outcome: { text: Он хлопает в ладоши. }
            failure: { text: Кто-то хватает вас за ногу., battle: [leech] }
          - text: Узнать в нём родного дядю
            fate: true
            outcome: { text: Родню он возит даром., gain: { eel: 5 } }
          - text: Идти в обход
            outcome: { text: Это далеко., states: { fatigue: 1 } }
