# A Battle, a Fate, a settler and a Story.
game: wastes
places:
  - { at: [0, 0], shelter: true, water: true, food: true }
wanderers:
  - { name: Ива, items: { spear: 1, bandage: 1 }, settlers: [Тихон] }
dice: { battle: [1, 1, 6, 5], foe: [1, 4, 1], default: 4 }
days:
  # She sleeps unguarded, so she can only defend at first. The wolf bites in the second round, and falls in the third.
  - Ива:
      actions: [hunt, rest, sleep]
      settlers: [{ action: gather }]
      meets: { night: { battle: [wolf] } }
      answers:
        - defend
        - strike
        - { fate: lighten, text: Клыки скользнули по ремню. }
        - strike
  - Ива:
      actions: [treat, rest, sleep]
      meets:
        day:
          scene:
            text: Прохожий просит воды и протягивает склянку.
            possibilities:
              - { text: Напоить, outcome: { gain: { medicine: 1 } } }
              - { text: Прогнать, outcome: { text: Он уходит молча. } }
      answers: [{ choose: 1 }]
