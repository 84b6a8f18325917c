# Two rests by the old ford: one while the food lasts, and one that cooks a known recipe.
game: feast
characters:
  - name: Ива
    traits: { agility: 2 }
    hp: { max: 6, marked: 5 }
    stress: { max: 6, marked: 6 }
    bag:
      - { name: Солёный мёд, flavors: { sweet: 1, salty: 2 } }
  - name: Брам
    traits: { strength: 3 }
    hp: { max: 8, marked: 4 }
    armor: { max: 4, marked: 3 }
cookbook:
  - { profile: d4 2d6 d8 d20, name: Похлёбка паромщика }
dice: { recover: [1], forage: [12], fear: [2, 3] }
rests:
  - length: short
    moves:
      Ива: [prepare]
      Брам: [{ move: tend, for: Ива }, prepare]
  - cooking: true
    harvest:
      - creature: Мшистый вепрь
        hp: 7
        ingredients:
          - { name: Печень вепря, flavors: { bitter: 1 } }
          - { name: Рёбра вепря, flavors: { savory: 3 } }
    pass:
      - { ingredient: Рёбра вепря, to: Брам }
    length: long
    forage: [Ива]
    moves:
      Ива: [cook, project]
      Брам: [cook, repair]
    pots:
      - ingredients: [Солёный мёд, Печень вепря, weird]
        rolls: 1 2 3 7 15; token; 2 5 1 5 5; 3 3
        eat:
          Ива: { hp: 3, stress: 5, hope: 2 }
