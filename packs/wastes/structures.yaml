# yaml-language-server: $schema=../wastes.schema.json

structures:
  hut:
    name:
      ru: { nom: хижина, acc: хижину, few: хижины, many: хижин, gender: feminine, aliases: [ шалаш, дом ] }
      en: { name: hut, many: huts, aliases: [ cabin ] }
    text:
      ru: Четыре стены между вами и холодной ночью.
      en: Four walls between you and a cold night.
    steps: 3
    cost: { wood: 1, fibre: 1 }
    warm: true
    walls: true

  drying-rack:
    name:
      ru: { nom: сушилка, acc: сушилку, few: сушилки, many: сушилок, gender: feminine, aliases: [ сушильня, вешала ] }
      en: { name: drying rack, many: drying racks, aliases: [ rack ] }
    text:
      ru: Мясо из общего запаса вялится само.
      en: Meat left in the store dries by itself.
    steps: 1
    cost: { wood: 1, fibre: 2 }
    converts: { from: meat, to: dried-meat, count: 2 }

  rain-catcher:
    name:
      ru: { nom: водосбор, few: водосбора, many: водосборов, gender: masculine, aliases: [ дождесборник, водосборник ] }
      en: { name: rain catcher, many: rain catchers, aliases: [ catcher ] }
    text:
      ru: Растянутые шкуры ловят дождь, а без дождя — росу.
      en: Stretched hides catch the rain or, failing that, the dew.
    steps: 2
    cost: { wood: 1, hide: 1 }
    yields: { water: 1 }

  palisade:
    name:
      ru: { nom: частокол, few: частокола, many: частоколов, gender: masculine, aliases: [ забор, ограда ] }
      en: { name: palisade, many: palisades, aliases: [ fence ] }
    text:
      ru: Сторож, который не спит и не ест.
      en: A sentry that neither sleeps nor eats.
    steps: 4
    cost: { wood: 2 }
    guards: true

  woodshed:
    name:
      ru: { nom: дровяник, few: дровяника, many: дровяников, gender: masculine, aliases: [ дровник, поленница ] }
      en: { name: woodshed, many: woodsheds, aliases: [ shed ] }
    text:
      ru: Под навесом хворост из запаса сохнет за ночь.
      en: Under its roof, damp wood in the store dries overnight.
    steps: 2
    cost: { wood: 1 }
    converts: { from: damp-wood, to: wood, count: 2 }

  garden:
    name:
      ru: { nom: огород, few: огорода, many: огородов, gender: masculine, aliases: [ грядки ] }
      en: { name: garden, many: gardens }
    text:
      ru: Первая еда, за которой не надо ходить.
      en: The first food that you need not walk for.
    steps: 4
    cost: { seeds: 1, water: 1 }
    yields: { roots: 2 }

  well:
    name:
      ru: { nom: колодец, few: колодца, many: колодцев, gender: masculine }
      en: { name: well, many: wells }
    text:
      ru: Где колодец, там уже не стоянка, а деревня.
      en: A camp with a well has begun to be a village.
    steps: 5
    cost: { stone: 1 }
    needs: { items: { spade: 1 } }
    water: true
    yields: { water: 3 }

  forge:
    name:
      ru: { nom: горн, few: горна, many: горнов, gender: masculine, aliases: [ кузница, кузня ] }
      en: { name: forge, many: forges, aliases: [ smithy ] }
    text:
      ru: В нём куют тесаки и плавят стекло.
      en: For beating out cleavers and melting glass.
    steps: 3
    cost: { stone: 1, clay: 1 }

  hutch:
    name:
      ru: { nom: крольчатник, few: крольчатника, many: крольчатников, gender: masculine, aliases: [ клетки ] }
      en: { name: hutch, many: hutches }
    text:
      ru: Ботва с огорода превращается в мясо.
      en: Turns the garden’s leavings into meat.
    steps: 3
    cost: { wood: 1, roots: 1 }
    needs: { structures: [ garden ] }
    yields: { meat: 1 }

  still:
    name:
      ru: { nom: опреснитель, few: опреснителя, many: опреснителей, gender: masculine, aliases: [ перегонный куб ] }
      en: { name: sun still, many: sun stills, aliases: [ still ] }
    text:
      ru: Солнце выпаривает жижу из запаса без всяких дров.
      en: The sun cleans the murk in the store, and asks for no wood.
    steps: 2
    cost: { clay: 1, glass: 1 }
    converts: { from: murk, to: water, count: 3 }
