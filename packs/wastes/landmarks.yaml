# yaml-language-server: $schema=../wastes.schema.json
# Wherever there is safe water, gathering fills the skins whatever the roll.

landmarks:
  spring:
    name:
      ru: { nom: родник, few: родника, many: родников, gender: masculine }
      en: { name: spring, many: springs }
    text:
      ru: Из-под камня бьёт чистая вода.
      en: Clean water wells from under a stone.
    terrain: [ plain, slopes, road ]
    weight: 40
    water: true
    work:
      gather:
        finds:
          - { from: -9, items: { water: 3 } }
          - { from: 1, items: { fibre: 1 } }
          - { from: 2, items: { roots: 1 } }
          - { from: 3, items: { wood: 1 } }
          - { from: 4, items: { fibre: 1 } }
          - { from: 4, items: { herbs: 1, roots: 1 } }
          - { from: 5, items: { seeds: 1 } }
          - { from: 7, items: { berries: 1 } }

  old-well:
    name:
      ru: { nom: колодец, few: колодца, many: колодцев, gender: masculine }
      en: { name: well, many: wells }
    text:
      ru: Ворот скрипит, но ведро возвращается полным.
      en: The windlass shrieks, but the bucket comes up full.
    terrain: [ road, sands, plain ]
    weight: 20
    water: true
    work:
      gather:
        finds:
          - { from: -9, items: { water: 3 } }
          - { from: 2, items: { fibre: 1 } }
          - { from: 3, items: { roots: 1 } }
          - { from: 4, items: { wood: 1 } }
          - { from: 6, items: { herbs: 1 } }

  orchard:
    name:
      ru: { nom: сад, few: сада, many: садов, gender: masculine }
      en: { name: orchard, many: orchards }
    text:
      ru: Деревья одичали, но всё ещё стоят рядами.
      en: The trees have gone wild, but still keep their rows.
    terrain: [ plain ]
    weight: 8
    distance: 4
    work:
      gather:
        finds:
          - { from: 1, items: { berries: 1 } }
          - { from: 2, items: { berries: 1 } }
          - { from: 3, items: { seeds: 1 } }
          - { from: 4, items: { damp-wood: 1 } }
          - { from: 5, items: { berries: 1, seeds: 1 } }
          - { from: 6, items: { honey: 1 } }

  ruins:
    name:
      ru: { nom: руины, gen: руин, gender: plural }
      en: { name: ruins }
    text:
      ru: Лестницы ведут в небо, двери — никуда.
      en: Stairs that lead to the sky, doors that lead to more outdoors.
    terrain: [ plain, sands, road ]
    weight: 18
    distance: 1
    work:
      extract:
        finds:
          - { from: 1, items: { stone: 1 } }
          - { from: 2, items: { scrap: 1 } }
          - { from: 3, items: { wood: 1 } }
          - { from: 4, items: { glass: 1 } }
          - { from: 5, items: { wire: 1 } }
          - { from: 6, items: { scrap: 1, glass: 1 } }

  grove:
    name:
      ru: { nom: роща, acc: рощу, few: рощи, many: рощ, gender: feminine }
      en: { name: grove, many: groves }
    text:
      ru: Мёртвый лес, сухой, как порох.
      en: A dead wood, dry as tinder.
    terrain: [ plain, slopes ]
    weight: 14
    work:
      extract:
        finds:
          - { from: 0, items: { wood: 2 } }
          - { from: 3, items: { wood: 1 } }
          - { from: 4, items: { resin: 1 } }
          - { from: 5, items: { wood: 2 } }

  tower:
    name:
      ru: { nom: маяк, few: маяка, many: маяков, gender: masculine }
      en: { name: lighthouse, many: lighthouses }
    text:
      ru: Море ушло, а он остался.
      en: The sea left. It stayed.
    terrain: [ plain, slopes, sands, road ]
    weight: 12
    distance: 4

  ship:
    name:
      ru: { nom: корабль, few: корабля, many: кораблей, gender: masculine }
      en: { name: wreck, many: wrecks }
    text:
      ru: Лежит на боку в тысяче вёрст от воды.
      en: On its side, a thousand miles from any tide.
    terrain: [ sands, swamp, plain ]
    weight: 10
    distance: 3
    work:
      extract:
        finds:
          - { from: 1, items: { scrap: 1 } }
          - { from: 2, items: { wood: 1 } }
          - { from: 4, items: { rope: 1 } }
          - { from: 5, items: { resin: 1 } }
          - { from: 6, items: { wire: 1 } }

  mine:
    name:
      ru: { nom: рудник, few: рудника, many: рудников, gender: masculine }
      en: { name: mine, many: mines }
    text:
      ru: Из чёрного устья тянет тёплым воздухом.
      en: Warm air breathes from the black mouth.
    terrain: [ slopes ]
    weight: 14
    distance: 2
    work:
      extract:
        finds:
          - { from: 1, items: { stone: 1 } }
          - { from: 2, items: { scrap: 1 } }
          - { from: 3, items: { clay: 1 } }
          - { from: 4, items: { stone: 1 } }
          - { from: 5, items: { scrap: 1, salt: 1 } }

  market:
    name:
      ru: { nom: торг, few: торга, many: торгов, gender: masculine }
      en: { name: market, many: markets }
    text:
      ru: Пять навесов у водокачки. Оружие здесь держат за спиной.
      en: Five awnings round a pump. Weapons are worn behind the back here.
    terrain: [ road, plain ]
    weight: 10
    distance: 3
    water: true
    work:
      gather:
        finds:
          - { from: -9, items: { water: 3 } }
          - { from: 2, items: { fibre: 1 } }
          - { from: 3, items: { wood: 1 } }
          - { from: 4, items: { seeds: 1 } }
          - { from: 5, items: { flatbread: 1 } }
          - { from: 6, items: { salt: 1 } }

  chapel:
    name:
      ru: { nom: часовня, acc: часовню, few: часовни, many: часовен, gender: feminine }
      en: { name: chapel, many: chapels }
    text:
      ru: Кому тут молились, уже не разобрать.
      en: No telling now who was prayed to.
    terrain: [ swamp, plain, slopes ]
    weight: 8
    distance: 2

  island:
    name:
      ru: { nom: остров, few: острова, many: островов, gender: masculine }
      en: { name: island, many: islands }
    text:
      ru: Сухой горб среди трясины, и на нём чистый ключ.
      en: A dry hump in the mire, with a sweet spring on it.
    terrain: [ swamp ]
    weight: 16
    water: true
    work:
      gather:
        finds:
          - { from: -9, items: { water: 3 } }
          - { from: 2, items: { herbs: 1, fibre: 1 } }
          - { from: 3, items: { roots: 1 } }
          - { from: 4, items: { berries: 1 } }
          - { from: 5, items: { wood: 1 } }

  salt-pan:
    name:
      ru: { nom: солончак, few: солончака, many: солончаков, gender: masculine }
      en: { name: salt pan, many: salt pans }
    text:
      ru: Белый до рези в глазах.
      en: White enough to hurt.
    terrain: [ sands ]
    weight: 14
    work:
      gather:
        finds:
          - { from: 1, items: { salt: 1 } }
          - { from: 3, items: { murk: 1 } }
          - { from: 4, items: { salt: 2 } }
          - { from: 6, items: { glass: 1 } }

  oasis:
    name:
      ru: { nom: оазис, few: оазиса, many: оазисов, gender: masculine }
      en: { name: oasis, many: oases }
    text:
      ru: Тёплое озерцо с рыбой. Пар над ним виден издалека.
      en: A warm pool with fish in it. The steam shows from far off.
    terrain: [ sands ]
    weight: 4
    distance: 8
    water: true
    food: true
    work:
      gather:
        finds:
          - { from: -9, items: { water: 3 } }
          - { from: 1, items: { berries: 2 } }
          - { from: 3, items: { fibre: 1 } }
          - { from: 4, items: { wood: 1 } }
          - { from: 6, items: { seeds: 1 } }

  road-end:
    name:
      ru: { nom: причал, few: причала, many: причалов, gender: masculine }
      en: { name: quay, many: quays }
    text:
      ru: Дальше дороги нет. Дальше вода.
      en: No more road. From here on it is water.
    terrain: [ road ]
    roadEnd: true
    water: true
    food: true
    work:
      gather:
        finds:
          - { from: -9, items: { water: 3 } }
          - { from: 1, items: { wood: 1 } }
          - { from: 2, items: { roots: 2 } }
          - { from: 4, items: { salt: 1 } }
          - { from: 6, items: { rope: 1 } }
