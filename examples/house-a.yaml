# yaml-language-server: $schema=../packs/wastes.schema.json
format: 2
extends: standard
name: { ru: Длинные шкалы, en: Long Scales }

options: { battles: told }
without: { states: [cold] }

# The original's own rules reach these five by their ids: work and Legs tire, bad food sickens, treating heals.
states:
  fatigue:
    name: { ru: Усталость, en: Fatigue }
    stages:
      - { ru: бодр, en: fresh }
      - { ru: утомлён, en: weary }
      - { ru: устал, en: tired }
      - { ru: вымотан, en: worn out }
      - { ru: изнурён, en: exhausted }
      - { ru: без сил, en: spent }
    influences:
      - { on: action, actions: [sleep], by: -2, cause: rest }
      - { on: action, actions: [rest], by: -1, cause: rest }
    effects:
      - { from: 3, bars: [heavy] }
      - { from: 5, bars: [calm, simple, leg] }

  thirst:
    name: { ru: Жажда, en: Thirst }
    stages:
      - { ru: напоён, en: slaked }
      - { ru: сухо во рту, en: dry-mouthed }
      - { ru: жажда, en: thirsty }
      - { ru: обезвожен, en: parched }
    influences:
      - { on: dusk, by: 1 }
      - { on: consume, of: water, by: -1 }
      - on: action
        actions: [sleep]
        when: { atLeast: { thirst: 2 } }
        state: fatigue
        by: 1
        text: { ru: сон с пересохшим горлом, en: sleep with a dry throat }
    effects:
      - { from: 3, deathDie: true }

  hunger:
    name: { ru: Голод, en: Hunger }
    stages:
      - { ru: сыт, en: fed }
      - { ru: голоден, en: hungry }
      - { ru: истощён, en: starved }
      - { ru: при смерти, en: near death }
    influences:
      - { on: dusk, every: 2, by: 1 }
      - { on: consume, of: food, by: -1 }
      - { on: dusk, when: { atLeast: { hunger: 2 } }, state: fatigue, by: 1, text: { ru: истощение, en: starvation } }
    effects:
      - { from: 3, deathDie: true }

  disease:
    name: { ru: Болезнь, en: Disease }
    stages:
      - { ru: здоров, en: well }
      - { ru: недомогание, en: unwell }
      - { ru: жар, en: feverish }
      - { ru: бред, en: delirious }
    influences:
      - on: dusk
        when: { atLeast: { disease: 1 } }
        chance: 5
        by: 1
        text: { ru: болезнь берёт своё, en: the sickness worsens }
      - { on: consume, of: medicine, by: -1 }
      - { on: dusk, when: { atLeast: { disease: 2 } }, state: thirst, by: 1, text: { ru: жар, en: fever } }
    effects:
      - { from: 3, bars: [simple, heavy, leg] }

  wounds:
    name: { ru: Раны, en: Wounds }
    stages:
      - { ru: цел, en: unhurt }
      - { ru: царапина, en: scratched }
      - { ru: рана, en: wounded }
      - { ru: тяжёлая рана, en: badly wounded }
      - { ru: смертельная, en: mortally wounded }
    effects:
      - { from: 2, penalty: 1, only: [hunt] }
      - { from: 4, deathDie: true }
