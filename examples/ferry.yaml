format: 1
extends: standard
name: The Ferry
languages: [en]

items:
  eel:
    name: { en: { name: smoked eel, many: smoked eels } }
    weight: 6
    food: { order: 7 }

stories:
  ferryman:
    title: The Ferryman
    trigger: leg
    when: { terrain: [swamp] }
    scenes:
      start:
        text: A man on a raft offers to take you over. He wants your knife for it.
        possibilities:
          - text: Pay him
            spend: { knife: 1 }
            outcome: { text: He throws in lunch., gain: { eel: 3 } }
          - text: Swim for it
            chance: 4
            bold: true
            outcome: { text: He applauds. }
            failure: { text: Something has your leg., battle: [leech] }
          - text: Know him for your uncle
            fate: true
            outcome: { text: Family rides free., gain: { eel: 5 } }
          - text: Walk round
            outcome: { text: It is a long way., states: { fatigue: 1 } }
