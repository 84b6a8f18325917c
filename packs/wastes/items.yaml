# yaml-language-server: $schema=../wastes.schema.json
# Weights are in thirtieths of a unit (W7.7).

items:
  water:
    name:
      ru: { nom: вода, acc: воду, gen: воды, one: мера воды, oneAcc: меру воды, few: меры воды, many: мер воды, gender: feminine, aliases: [ водичка ] }
      en: { name: water, one: measure of water, many: measures of water }
    text:
      ru: Дневная мера. Отдаёт ржавчиной, и никто не жалуется.
      en: A day’s worth. It tastes of rust and nobody complains.
    weight: 15
    water: true

  meat:
    name:
      ru: { nom: мясо, gen: мяса, one: кусок мяса, few: куска мяса, many: кусков мяса, gender: neuter, aliases: [ свежее мясо, сырое мясо, жареное мясо ] }
      en: { name: meat, one: cut of meat, many: cuts of meat, aliases: [ fresh meat, raw meat, cooked meat ] }
    text:
      ru: Три дня — еда, на четвёртый — отрава.
      en: Food for three days, poison on the fourth.
    weight: 10
    food: { order: 1, raw: true, spoilsInto: spoiled-meat }

  roots:
    name:
      ru: { nom: коренья, gen: кореньев, one: горсть кореньев, few: горсти кореньев, many: горстей кореньев, gender: plural, aliases: [ корни, корень, корешки ] }
      en: { name: roots, one: handful of roots, many: handfuls of roots, aliases: [ root ] }
    text:
      ru: Печёные почти сладкие. Сырые лучше не пробовать.
      en: Almost sweet when baked. Raw, they fight back.
    weight: 6
    food: { order: 2, raw: true }

  dried-meat:
    name:
      ru: { nom: сушёное мясо, gen: сушёного мяса, one: полоска сушёного мяса, oneAcc: полоску сушёного мяса, few: полоски сушёного мяса, many: полосок сушёного мяса, gender: neuter, aliases: [ вяленое мясо, солонина ] }
      en: { name: dried meat, one: strip of dried meat, many: strips of dried meat, aliases: [ jerky ] }
    text:
      ru: Ничего не весит и не портится. Жуётся до вечера.
      en: Weighs nothing, keeps for ever, and takes till dusk to chew.
    weight: 3
    food: { order: 3 }

  spoiled-meat:
    name:
      ru: { nom: испорченное мясо, gen: испорченного мяса, one: кусок испорченного мяса, few: куска испорченного мяса, many: кусков испорченного мяса, gender: neuter, aliases: [ тухлое мясо, тухлятина, гнилое мясо ] }
      en: { name: spoiled meat, one: cut of spoiled meat, many: cuts of spoiled meat, aliases: [ rotten meat, spoilt meat ] }
    text:
      ru: Годится на приманку. В пищу — только от отчаяния.
      en: Good bait. A meal only for the desperate.
    weight: 10
    food: { spoiled: true }

  berries:
    name:
      ru: { nom: ягоды, gen: ягод, one: горсть ягод, few: горсти ягод, many: горстей ягод, gender: plural, aliases: [ ягода ] }
      en: { name: berries, one: handful of berries, many: handfuls of berries, aliases: [ berry ] }
    text:
      ru: Кислые до слёз, зато без костра.
      en: Sour enough to make you weep, but they need no fire.
    weight: 6
    food: { order: 4 }

  flatbread:
    name:
      ru: { nom: лепёшка, acc: лепёшку, few: лепёшки, many: лепёшек, gender: feminine, aliases: [ хлеб ] }
      en: { name: flatbread, many: flatbreads, aliases: [ bread ] }
    text:
      ru: Серая, жёсткая и всё-таки хлеб.
      en: Grey and hard, and bread all the same.
    weight: 4
    food: { order: 5 }

  honey:
    name:
      ru: { nom: мёд, gen: мёда, one: кусок сот, few: куска сот, many: кусков сот, gender: masculine, aliases: [ соты ] }
      en: { name: honey, one: honeycomb, many: honeycombs }
    text:
      ru: Можно съесть, а можно сберечь на лекарство.
      en: Eat it now, or save it for a sickbed.
    weight: 6
    food: { order: 6 }

  medicine:
    name:
      ru: { nom: лекарство, few: лекарства, many: лекарств, gender: neuter, aliases: [ снадобье, отвар ] }
      en: { name: medicine, one: dose of medicine, many: doses of medicine, aliases: [ remedy, meds ] }
    text:
      ru: Чем горше, тем вернее.
      en: The worse it tastes, the better it works.
    weight: 3
    medicine: true

  bandage:
    name:
      ru: { nom: бинт, few: бинта, many: бинтов, gender: masculine, aliases: [ повязка, перевязка ] }
      en: { name: bandage, many: bandages, aliases: [ dressing ] }
    text:
      ru: С ним лечение не зависит от удачи.
      en: Takes the luck out of treating a wound.
    weight: 6
    bandage: true

  wood:
    name:
      ru: { nom: дерево, gen: дерева, one: вязанка дров, oneAcc: вязанку дров, few: вязанки дров, many: вязанок дров, gender: neuter, aliases: [ дрова, единица дерева, древесина, сухое дерево, сухие дрова, полено ] }
      en: { name: wood, one: bundle of wood, many: bundles of wood, aliases: [ dry wood, firewood, log ] }
    text:
      ru: Сухое. Хватит одной искры от железа.
      en: Dry. One spark off iron will do.
    weight: 30
    fuel: dry

  damp-wood:
    name:
      ru: { nom: сырой хворост, gen: сырого хвороста, one: охапка сырого хвороста, oneAcc: охапку сырого хвороста, few: охапки сырого хвороста, many: охапок сырого хвороста, gender: masculine, aliases: [ хворост, сырые дрова, сырое дерево, сырая древесина ] }
      en: { name: damp wood, one: armful of damp wood, many: armfuls of damp wood, aliases: [ brushwood, wet wood ] }
    text:
      ru: В готовом костре сгорит, а разжечь его — мука.
      en: It will feed a fire, but it hates to start one.
    weight: 30
    fuel: damp

  peat:
    name:
      ru: { nom: торф, gen: торфа, one: брусок торфа, few: бруска торфа, many: брусков торфа, gender: masculine }
      en: { name: peat, one: brick of peat, many: bricks of peat }
    text:
      ru: Горит как дрова, весит вдвое меньше, пахнет втрое хуже.
      en: Burns like wood, at half the weight and thrice the stink.
    weight: 15
    fuel: dry

  stone:
    name:
      ru: { nom: камень, few: камня, many: камней, gender: masculine }
      en: { name: stone, many: stones, aliases: [ rock ] }
    text:
      ru: Строить из него хорошо. Носить — нет.
      en: Good to build with, bad to carry.
    weight: 60

  torch:
    name:
      ru: { nom: факел, few: факела, many: факелов, gender: masculine }
      en: { name: torch, many: torches }
    text:
      ru: Света хватит на одно ночное дело.
      en: Light for one job in the dark.
    weight: 10
    light: spent

  spear:
    name:
      ru: { nom: костяное копьё, few: костяных копья, many: костяных копий, gender: neuter, aliases: [ копьё, копья, копий ] }
      en: { name: bone spear, many: bone spears, aliases: [ spear ] }
    text:
      ru: Держит чужие зубы на длину древка от вас.
      en: Keeps the teeth a shaft’s length away.
    weight: 15
    weapon: 1
    thrown: 2
    tool: { hunt: 1 }

  bola:
    name:
      ru: { nom: бола, acc: болу, few: болы, many: бол, gender: feminine, aliases: [ болас ] }
      en: { name: bola, many: bolas }
    text:
      ru: Три камня на верёвке. Валит с ног и дичь, и врага.
      en: Three stones on a cord. Trips supper and enemies alike.
    weight: 30
    thrown: 1
    entangles: 2
    tool: { hunt: 2 }

  knife:
    name:
      ru: { nom: нож, few: ножа, many: ножей, gender: masculine, aliases: [ ножик ] }
      en: { name: knife, many: knives }
    text:
      ru: Режет, скоблит и высекает искру.
      en: Cuts, scrapes and strikes a spark.
    weight: 6
    iron: true
    weapon: 1

  compass:
    name:
      ru: { nom: компас, few: компаса, many: компасов, gender: masculine }
      en: { name: compass, many: compasses }
    text:
      ru: Единственное в Пустошах, что не меняет мнения.
      en: The one thing out here that never changes its mind.
    weight: 3
    compass: true

  spyglass:
    name:
      ru: { nom: подзорная труба, acc: подзорную трубу, gen: подзорной трубы, few: подзорные трубы, many: подзорных труб, gender: feminine, aliases: [ труба ] }
      en: { name: spyglass, many: spyglasses, aliases: [ telescope ] }
    text:
      ru: Показывает завтрашний день во все стороны.
      en: Shows you tomorrow in every direction.
    weight: 6
    spyglass: true

  furs:
    name:
      ru: { nom: меха, gen: мехов, one: меховая накидка, oneAcc: меховую накидку, few: меховые накидки, many: меховых накидок, gender: plural, aliases: [ мех, шуба, накидка ] }
      en: { name: furs, one: set of furs, many: sets of furs, aliases: [ fur ] }
    text:
      ru: В них не страшна холодная ночь.
      en: A cold night stays on the outside.
    weight: 30
    warm: true

  waterskin:
    name:
      ru: { nom: бурдюк, few: бурдюка, many: бурдюков, gender: masculine, aliases: [ фляга ] }
      en: { name: waterskin, many: waterskins, aliases: [ flask ] }
    text:
      ru: Вода на ремне не оттягивает руки, и ноша легче.
      en: Water rides on a strap, and the whole load sits easier.
    weight: 3
    carries: 45

  herbs:
    name:
      ru: { nom: травы, gen: трав, one: пучок трав, few: пучка трав, many: пучков трав, gender: plural, aliases: [ трава, полынь ] }
      en: { name: herbs, one: bunch of herbs, many: bunches of herbs, aliases: [ herb ] }
    text:
      ru: Полынь и что-то безымянное. Из них варят лекарство.
      en: Wormwood and something nameless. They boil down to medicine.
    weight: 2

  fibre:
    name:
      ru: { nom: волокно, gen: волокна, one: моток волокна, few: мотка волокна, many: мотков волокна, gender: neuter, aliases: [ лыко ] }
      en: { name: fibre, one: hank of fibre, many: hanks of fibre, aliases: [ fiber ] }
    text:
      ru: Из него выходят верёвки, бинты и корзины.
      en: The start of every rope, bandage and basket.
    weight: 2

  hide:
    name:
      ru: { nom: шкура, acc: шкуру, few: шкуры, many: шкур, gender: feminine, aliases: [ кожа ] }
      en: { name: hide, many: hides, aliases: [ pelt, skin ] }
    text:
      ru: Прежнему хозяину уже не нужна.
      en: Its last owner has no more use for it.
    weight: 15

  bone:
    name:
      ru: { nom: кость, few: кости, many: костей, gender: feminine }
      en: { name: bone, many: bones }
    text:
      ru: Этого добра в Пустошах хватает.
      en: The one crop that never fails.
    weight: 5

  fat:
    name:
      ru: { nom: жир, gen: жира, one: комок жира, few: комка жира, many: комков жира, gender: masculine, aliases: [ сало ] }
      en: { name: fat, one: lump of fat, many: lumps of fat, aliases: [ tallow ] }
    text:
      ru: Горит ровно и долго.
      en: Burns slow and steady.
    weight: 5

  scrap:
    name:
      ru: { nom: железный лом, gen: железного лома, one: кусок железа, few: куска железа, many: кусков железа, gender: masculine, aliases: [ лом, железо, металлолом ] }
      en: { name: scrap iron, one: piece of scrap iron, many: pieces of scrap iron, aliases: [ scrap, iron ] }
    text:
      ru: Было частью чего-то большого. Искру даёт до сих пор.
      en: Once part of something huge. Still good for a spark.
    weight: 15
    iron: true

  clay:
    name:
      ru: { nom: глина, acc: глину, gen: глины, one: ком глины, few: кома глины, many: комьев глины, gender: feminine }
      en: { name: clay, one: lump of clay, many: lumps of clay }
    text:
      ru: После обжига не хуже камня.
      en: Fired, it is as good as stone.
    weight: 20

  salt:
    name:
      ru: { nom: соль, gen: соли, one: мешочек соли, few: мешочка соли, many: мешочков соли, gender: feminine }
      en: { name: salt, one: pouch of salt, many: pouches of salt }
    text:
      ru: Бережёт мясо и заменяет деньги.
      en: Keeps meat, and passes for money.
    weight: 3

  resin:
    name:
      ru: { nom: смола, acc: смолу, gen: смолы, one: комок смолы, few: комка смолы, many: комков смолы, gender: feminine, aliases: [ живица ] }
      en: { name: resin, one: lump of resin, many: lumps of resin, aliases: [ pitch ] }
    text:
      ru: Клеит, горит и не отмывается.
      en: Sticks, burns, and never washes off.
    weight: 3

  glass:
    name:
      ru: { nom: стекло, gen: стекла, one: осколок стекла, few: осколка стекла, many: осколков стекла, gender: neuter, aliases: [ осколок ] }
      en: { name: glass, one: shard of glass, many: shards of glass, aliases: [ shard ] }
    text:
      ru: Песок обточил его почти до линзы.
      en: The sand has ground it halfway to a lens.
    weight: 3

  wire:
    name:
      ru: { nom: проволока, acc: проволоку, gen: проволоки, one: моток проволоки, few: мотка проволоки, many: мотков проволоки, gender: feminine, aliases: [ провод ] }
      en: { name: wire, one: coil of wire, many: coils of wire }
    text:
      ru: Раньше по ней бежали слова.
      en: Words used to run along it.
    weight: 3

  rope:
    name:
      ru: { nom: верёвка, acc: верёвку, few: верёвки, many: верёвок, gender: feminine, aliases: [ канат ] }
      en: { name: rope, many: ropes }
    text:
      ru: Кажется лишней, пока не встретится первая яма.
      en: Dead weight, until the first pit.
    weight: 10

  murk:
    name:
      ru: { nom: мутная жижа, acc: мутную жижу, gen: мутной жижи, one: мера жижи, oneAcc: меру жижи, few: меры жижи, many: мер жижи, gender: feminine, aliases: [ жижа, муть ] }
      en: { name: murk, one: measure of murk, many: measures of murk, aliases: [ sludge ] }
    text:
      ru: Пить нельзя. Можно выпарить на костре.
      en: Not for drinking until it has been boiled off over a fire.
    weight: 15

  seeds:
    name:
      ru: { nom: семена, gen: семян, one: горсть семян, few: горсти семян, many: горстей семян, gender: plural, aliases: [ зерно ] }
      en: { name: seeds, one: handful of seeds, many: handfuls of seeds, aliases: [ seed, grain ] }
    text:
      ru: Лепёшка сегодня или огород через неделю.
      en: Bread today, or a garden next week.
    weight: 1

  club:
    name:
      ru: { nom: дубина, acc: дубину, few: дубины, many: дубин, gender: feminine, aliases: [ палица ] }
      en: { name: club, many: clubs, aliases: [ cudgel ] }
    text:
      ru: Довод, понятный всем.
      en: An argument everyone follows.
    weight: 20
    weapon: 1

  sling:
    name:
      ru: { nom: праща, acc: пращу, few: пращи, many: пращей, gender: feminine }
      en: { name: sling, many: slings }
    text:
      ru: Почти невесома, а снаряды валяются под ногами.
      en: Weighs nothing, and the ground is made of shot.
    weight: 3
    thrown: 1
    tool: { hunt: 1 }

  cleaver:
    name:
      ru: { nom: тесак, few: тесака, many: тесаков, gender: masculine, aliases: [ мачете ] }
      en: { name: cleaver, many: cleavers, aliases: [ machete ] }
    text:
      ru: Выкован из рессоры. Для хлеба великоват.
      en: Beaten out of a cart spring. Too big for bread.
    weight: 15
    iron: true
    weapon: 2

  axe:
    name:
      ru: { nom: топор, few: топора, many: топоров, gender: masculine }
      en: { name: axe, many: axes, aliases: [ ax, hatchet ] }
    text:
      ru: Дров с ним выходит вдвое больше.
      en: Twice the wood for the same sweat.
    weight: 20
    iron: true
    weapon: 1
    tool: { extract: 2 }

  spade:
    name:
      ru: { nom: лопата, acc: лопату, few: лопаты, many: лопат, gender: feminine, aliases: [ заступ ] }
      en: { name: spade, many: spades, aliases: [ shovel ] }
    text:
      ru: Всё хорошее здесь лежит на локоть под землёй.
      en: Everything good here lies a forearm down.
    weight: 15
    tool: { gather: 1, extract: 1 }

  basket:
    name:
      ru: { nom: корзина, acc: корзину, few: корзины, many: корзин, gender: feminine, aliases: [ лукошко ] }
      en: { name: basket, many: baskets }
    text:
      ru: В неё влезает больше, чем в подол.
      en: Holds more than a shirt-front.
    weight: 6
    tool: { gather: 1 }

  snare:
    name:
      ru: { nom: силок, few: силка, many: силков, gender: masculine, aliases: [ силки, ловушка ] }
      en: { name: snare, many: snares, aliases: [ trap ] }
    text:
      ru: Охотится, пока вы сидите в кустах.
      en: Does the hunting while you keep still.
    weight: 3
    tool: { hunt: 1 }

  lamp:
    name:
      ru: { nom: лампа, acc: лампу, few: лампы, many: ламп, gender: feminine, aliases: [ светильник, фонарь ] }
      en: { name: lamp, many: lamps, aliases: [ lantern ] }
    text:
      ru: Глиняная плошка под стеклом. Ночь становится рабочей.
      en: A clay dish under glass. It puts the night to work.
    weight: 10
    light: lasting

  sledge:
    name:
      ru: { nom: волокуша, acc: волокушу, few: волокуши, many: волокуш, gender: feminine, aliases: [ сани ] }
      en: { name: sledge, many: sledges, aliases: [ sled, travois ] }
    text:
      ru: Две жерди и шкура. Тащить легче, чем нести.
      en: Two poles and a hide. Dragging beats carrying.
    weight: 30
    carries: 180

  pike:
    name:
      ru: { nom: рогатина, acc: рогатину, few: рогатины, many: рогатин, gender: feminine, aliases: [ пика ] }
      en: { name: boar spear, many: boar spears, aliases: [ pike ] }
    text:
      ru: С перекладиной, чтобы зверь не дошёл до рук.
      en: The crossbar stops the beast from climbing the shaft.
    weight: 20
    iron: true
    weapon: 3
    tool: { hunt: 1 }

  crossbow:
    name:
      ru: { nom: самострел, few: самострела, many: самострелов, gender: masculine, aliases: [ арбалет ] }
      en: { name: crossbow, many: crossbows }
    text:
      ru: Дичь ещё не знает, что это такое.
      en: The game has not yet learnt what it is.
    weight: 25
    weapon: 2
    tool: { hunt: 3 }

  dew-net:
    name:
      ru: { nom: росник, few: росника, many: росников, gender: masculine, aliases: [ сеть ] }
      en: { name: dew net, many: dew nets, aliases: [ net ] }
    text:
      ru: Тонкая сеть, которая выжимает воду из тумана.
      en: A fine mesh that wrings water out of mist.
    weight: 6
    tool: { gather: 3 }

  sun-jar:
    name:
      ru: { nom: солнечная банка, acc: солнечную банку, gen: солнечной банки, few: солнечные банки, many: солнечных банок, gender: feminine, aliases: [ банка ] }
      en: { name: sun jar, many: sun jars, aliases: [ jar ] }
    text:
      ru: Днём копит свет и тепло, ночью отдаёт.
      en: Hoards light and warmth all day and spends them at night.
    weight: 4
    light: lasting
    warm: true

  handcart:
    name:
      ru: { nom: тележка, acc: тележку, few: тележки, many: тележек, gender: feminine, aliases: [ тачка ] }
      en: { name: handcart, many: handcarts, aliases: [ cart ] }
    text:
      ru: Скрипит на всю округу, зато везёт полдома.
      en: Squeals for miles, and carries half a household.
    weight: 60
    carries: 420

  quilt:
    name:
      ru: { nom: стёганый плащ, gen: стёганого плаща, few: стёганых плаща, many: стёганых плащей, gender: masculine, aliases: [ плащ, ватник ] }
      en: { name: quilted cloak, many: quilted cloaks, aliases: [ cloak, quilt ] }
    text:
      ru: Греет как мех, а весит как рубаха.
      en: Warm as fur and light as a shirt.
    weight: 8
    warm: true

  lens:
    name:
      ru: { nom: маячная линза, acc: маячную линзу, gen: маячной линзы, few: маячные линзы, many: маячных линз, gender: feminine, aliases: [ линза ] }
      en: { name: beacon lens, many: beacon lenses, aliases: [ lens ] }
    text:
      ru: Ребристое стекло с колесо величиной. Свеча за ним видна за три дня пути.
      en: Ribbed glass as wide as a wheel. A candle behind it shows three days’ walk away.
    weight: 30

  letter:
    name:
      ru: { nom: письмо, few: письма, many: писем, gender: neuter }
      en: { name: letter, many: letters }
    text:
      ru: "На конверте: «В конец дороги, Марте»."
      en: Addressed to Marta, the End of the Road.
    weight: 0

  red-dog:
    name:
      ru: { nom: рыжий пёс, acc: рыжего пса, gen: рыжего пса, few: рыжих пса, many: рыжих псов, gender: masculine, aliases: [ рыжий ] }
      en: { name: red dog, many: red dogs }
    text:
      ru: Идёт сам, на охоте полезнее копья и считает, что это он вас завёл.
      en: Carries himself, beats a spear at hunting, and believes that he keeps you.
    weight: 0
    tool: { hunt: 2 }

  pet-ram:
    name:
      ru: { nom: ручной баран, acc: ручного барана, gen: ручного барана, few: ручных барана, many: ручных баранов, gender: masculine, aliases: [ борька ] }
      en: { name: tame ram, many: tame rams, aliases: [ barnaby ] }
    text:
      ru: Борька. Носит вьюк и не любит незваных гостей.
      en: Barnaby. Carries a pack, and dislikes uninvited guests.
    weight: 0
    carries: 90
