# yaml-language-server: $schema=../packs/wastes.schema.json
format: 2
extends: standard
name: { ru: Рассудок и рыбалка, en: Sanity and Fishing }

states:
  sanity:
    name: { ru: Рассудок, en: Sanity }
    stages:
      - { ru: ясен, en: clear }
      - { ru: тревога, en: uneasy }
      - { ru: шёпот, en: whispers }
      - { ru: безумие, en: madness }
    shown: name
    influences:
      - { on: dusk, when: { nightFire: false }, by: 1, text: { ru: ночь без костра, en: a night with no fire } }
      - { on: dusk, when: { terrain: [glass] }, by: 1, text: { ru: Стеклянная пустошь, en: the Glass Waste } }
      - { on: dusk, when: { blaze: true }, by: -1, text: { ru: пылающий костёр, en: a blazing fire } }
    effects:
      - { from: 2, bars: [guard] }
      - { from: 3, tellGuide: true }

actions:
  fish:
    name: { ru: Рыбалка, en: Fishing }
    words: [рыбачить, ловить рыбу, удить, fish]
    effort: simple
    needs: { water: true, items: { tackle: 1 } }
    roll:
      - { from: 4, outcome: { gain: { meat: 1 } } }
      - { from: 6, outcome: { gain: { meat: 2 } } }
    settlers: true

terrains:
  glass:
    name: { ru: Стеклянная пустошь, en: Glass Waste }
    share: 8
    recoveryDays: 3
    hardCampPercent: 30
    leg: { thirst: 1 }
    work: {}

items:
  tackle:
    name:
      ru: { nom: снасть, gen: снасти, few: снасти, many: снастей, gender: feminine }
      en: { name: tackle, one: set of tackle, many: sets of tackle }
    weight: 3
  tincture:
    name:
      ru: { nom: настойка, acc: настойку, few: настойки, many: настоек, gender: feminine }
      en: { name: tincture, many: tinctures }
    weight: 3
    changes: { sanity: -1 }

recipes:
  tackle: { makes: tackle, from: { bone: 1, fibre: 1 } }
  tincture: { makes: tincture, from: { herbs: 1, water: 1 } }

chapters:
  W8:
    ru: >-
      Сойдясь с врагом, каждый бросает Кость Боя и прибавляет своё оружие. Кто выбросил больше, тот и ранит, и тем
      тяжелее, чем больше разница. Вместо удара можно закрыться или побежать. Бой отнимает одно Действие.
    en: >-
      When you close with a foe, each of you rolls the Battle Die and adds a weapon. The higher roll wounds, and the
      wider the gap, the worse. You may cover yourself or run instead of striking. A Battle takes one Action.
