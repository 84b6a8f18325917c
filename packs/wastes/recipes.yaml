# yaml-language-server: $schema=../wastes.schema.json

recipes:
  spear:
    makes: spear
    from: { wood: 1, bone: 1 }

  bola:
    makes: bola
    from: { stone: 1, fibre: 2 }

  torch:
    makes: torch
    count: 2
    from: { wood: 1, fibre: 1 }

  resin-torch:
    makes: torch
    count: 3
    from: { resin: 1, bone: 1 }

  dried-meat:
    makes: dried-meat
    count: 2
    from: { meat: 2 }
    needs: { fire: true }

  salted-meat:
    makes: dried-meat
    count: 4
    from: { meat: 3, salt: 1 }

  medicine:
    makes: medicine
    from: { herbs: 2 }
    needs: { fire: true }

  honey-medicine:
    makes: medicine
    count: 2
    from: { honey: 1, herbs: 1 }

  bandage:
    makes: bandage
    from: { fibre: 2 }

  wood:
    makes: wood
    count: 2
    from: { damp-wood: 2 }
    needs: { fire: true }

  stone:
    makes: stone
    from: { clay: 2 }
    needs: { fire: true }

  water:
    makes: water
    count: 2
    from: { murk: 2 }
    needs: { fire: true }

  meat:
    makes: meat
    from: { spoiled-meat: 2 }
    needs: { items: { snare: 1 } }

  roots:
    makes: roots
    count: 2
    from: { seeds: 1, water: 1 }
    needs: { shelter: true }

  knife:
    makes: knife
    from: { scrap: 1, bone: 1 }

  compass:
    makes: compass
    from: { scrap: 1, glass: 1 }

  spyglass:
    makes: spyglass
    from: { glass: 2, hide: 1 }

  furs:
    makes: furs
    from: { hide: 2, fibre: 1 }

  waterskin:
    makes: waterskin
    from: { hide: 1, fibre: 1 }

  rope:
    makes: rope
    from: { fibre: 3 }

  flatbread:
    makes: flatbread
    count: 3
    from: { seeds: 2 }
    needs: { fire: true }

  club:
    makes: club
    from: { wood: 1 }

  sling:
    makes: sling
    from: { hide: 1 }

  cleaver:
    makes: cleaver
    from: { scrap: 2, bone: 1 }
    needs: { structures: [ forge ], fire: true }

  axe:
    makes: axe
    from: { scrap: 1, wood: 1, fibre: 1 }

  spade:
    makes: spade
    from: { bone: 2, wood: 1 }

  basket:
    makes: basket
    from: { fibre: 3 }

  snare:
    makes: snare
    from: { wire: 1 }

  lamp:
    makes: lamp
    from: { clay: 1, fat: 1, glass: 1 }

  sledge:
    makes: sledge
    from: { wood: 2, hide: 1, rope: 1 }

  lens:
    makes: lens
    from: { glass: 6, salt: 1 }
    needs: { structures: [ forge ], fire: true }

  pike:
    makes: pike
    from: { scrap: 1, wood: 1 }
    rare: true

  crossbow:
    makes: crossbow
    from: { wood: 1, scrap: 1, fibre: 2 }
    rare: true

  dew-net:
    makes: dew-net
    from: { fibre: 4 }
    rare: true

  sun-jar:
    makes: sun-jar
    from: { glass: 1, salt: 1 }
    rare: true

  handcart:
    makes: handcart
    from: { wood: 2, scrap: 1 }
    rare: true

  quilt:
    makes: quilt
    from: { fibre: 4, herbs: 1 }
    rare: true
