# yaml-language-server: $schema=../wastes.schema.json
# A roll finds every row whose "from" it reaches.

terrains:
  plain:
    name:
      ru: Обычная местность
      en: Plain
    text:
      ru: Сухая трава, овраги, кривые деревца. Здесь всего понемногу.
      en: Dry grass, gullies and crooked little trees. A little of everything.
    share: 52
    recoveryDays: 3
    hardCampPercent: 5
    work:
      gather:
        finds:
          - { from: 1, items: { fibre: 1 } }
          - { from: 2, items: { damp-wood: 1 } }
          - { from: 3, items: { roots: 1 } }
          - { from: 4, items: { herbs: 1, fibre: 1 } }
          - { from: 5, items: { water: 1, seeds: 1 } }
          - { from: 6, items: { roots: 1 } }
          - { from: 7, items: { berries: 1, water: 1 } }
      hunt:
        finds:
          - { from: 3, items: { meat: 1 } }
          - { from: 4, items: { meat: 1, bone: 1 } }
          - { from: 5, items: { hide: 1 } }
          - { from: 7, items: { meat: 1, fat: 1 } }
        battle: 6
      extract:
        finds:
          - { from: 0, items: { wood: 1 } }
          - { from: 3, items: { wood: 1 } }
          - { from: 4, items: { wood: 1 } }
          - { from: 5, items: { clay: 1 } }
          - { from: 6, items: { stone: 1 } }
          - { from: 7, items: { wood: 1, scrap: 1 } }

  road:
    name:
      ru: Пыльный путь
      en: Dusty Road
    text:
      ru: "Идти по нему легко. Кормиться трудно: обочины обобраны давно."
      en: "Easy walking and thin pickings: the verges were stripped long ago."
    share: 0
    recoveryDays: 5
    hardCampPercent: 0
    work:
      gather:
        finds:
          - { from: 1, items: { fibre: 1 } }
          - { from: 1, items: { wood: 1 } }
          - { from: 2, items: { roots: 1 } }
          - { from: 3, items: { water: 1 } }
          - { from: 5, items: { berries: 1 } }
          - { from: 6, items: { herbs: 1 } }
          - { from: 7, items: { water: 1, seeds: 1 } }
      hunt:
        finds:
          - { from: 4, items: { meat: 1 } }
          - { from: 5, items: { meat: 1, bone: 1 } }
          - { from: 7, items: { hide: 1 } }
        battle: 6
      extract:
        finds:
          - { from: 2, items: { wood: 1 } }
          - { from: 4, items: { scrap: 1 } }
          - { from: 5, items: { wire: 1 } }
          - { from: 6, items: { glass: 1 } }
          - { from: 7, items: { wood: 1 } }

  swamp:
    name:
      ru: Отравленное болото
      en: Poisoned Swamp
    text:
      ru: Вода повсюду, а пить нечего. Зато травы здесь самые сильные.
      en: Water all round and none to drink, but the strongest herbs grow here.
    share: 16
    recoveryDays: 1
    hardCampPercent: 35
    work:
      gather:
        finds:
          - { from: 1, items: { murk: 1 } }
          - { from: 2, items: { herbs: 1, fibre: 1 } }
          - { from: 3, items: { roots: 1, murk: 1 } }
          - { from: 4, items: { berries: 1 } }
          - { from: 5, items: { damp-wood: 1, herbs: 1 } }
          - { from: 6, items: { berries: 1, fibre: 2 } }
      hunt:
        finds:
          - { from: 2, items: { meat: 1 } }
          - { from: 4, items: { meat: 1 } }
          - { from: 5, items: { fat: 1 } }
          - { from: 6, items: { hide: 1, meat: 1 } }
        battle: 5
      extract:
        finds:
          - { from: 1, items: { damp-wood: 1 } }
          - { from: 3, items: { peat: 1 } }
          - { from: 4, items: { clay: 1 } }
          - { from: 5, items: { peat: 2 } }
          - { from: 7, items: { scrap: 1 } }

  sands:
    name:
      ru: Стылые пески
      en: Chill Sands
    text:
      ru: Серые барханы, иней по утрам. Каждая ночь здесь холодная.
      en: Grey dunes, white with frost at dawn. Every night here is cold.
    share: 14
    recoveryDays: 4
    cold: true
    hardCampPercent: 25
    work:
      gather:
        finds:
          - { from: 3, items: { salt: 1 } }
          - { from: 4, items: { water: 1 } }
          - { from: 5, items: { roots: 1 } }
          - { from: 6, items: { glass: 1 } }
          - { from: 7, items: { water: 1 } }
      hunt:
        finds:
          - { from: 3, items: { bone: 1 } }
          - { from: 4, items: { meat: 1 } }
          - { from: 6, items: { meat: 1, hide: 1 } }
        battle: 5
      extract:
        finds:
          - { from: 2, items: { glass: 1 } }
          - { from: 3, items: { salt: 1 } }
          - { from: 4, items: { scrap: 1 } }
          - { from: 5, items: { wood: 1 } }
          - { from: 6, items: { wire: 1, glass: 1 } }

  slopes:
    name:
      ru: Скалистые склоны
      en: Rocky Slopes
    text:
      ru: Осыпи и цепкие сосны. Камня, смолы и дичи вдоволь, если есть силы.
      en: Scree and clinging pines. Stone, resin and game, for those with the legs.
    share: 18
    recoveryDays: 2
    hardCampPercent: 30
    work:
      gather:
        finds:
          - { from: 2, items: { herbs: 1 } }
          - { from: 3, items: { water: 1 } }
          - { from: 4, items: { berries: 1 } }
          - { from: 5, items: { resin: 1, roots: 1 } }
          - { from: 6, items: { damp-wood: 1 } }
          - { from: 7, items: { honey: 1 } }
      hunt:
        finds:
          - { from: 3, items: { meat: 1, bone: 1 } }
          - { from: 4, items: { meat: 1 } }
          - { from: 5, items: { hide: 1 } }
          - { from: 6, items: { meat: 1, fat: 1 } }
        battle: 5
      extract:
        finds:
          - { from: 1, items: { stone: 1 } }
          - { from: 3, items: { wood: 1 } }
          - { from: 4, items: { stone: 1, resin: 1 } }
          - { from: 5, items: { wood: 1 } }
          - { from: 6, items: { scrap: 1 } }
