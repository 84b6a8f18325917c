import { original, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const fire: RuleChapter = {
  id: 'W5',
  title: { en: 'Fire and food', ru: 'Костёр и еда' },
  rules: [
    rule(
      'W5.1',
      'Lighting a fire',
      'Как развести костёр',
      original(
        'Dry wood and something made of iron are all you need.',
        'Достаточно сухого дерева и чего-нибудь железного.',
      ),
      ruling(
        'It catches at once, with no roll and no Action spent.',
        'Огонь занимается сразу: без броска и без траты Действия.',
      ),
    ),
    {
      ...rule(
        'W5.2',
        'Kindling the hard way',
        'Трудный розжиг',
        original(
          'Without the dry wood or without the iron, you spend an Action and try Chance 3. Without either, it is Chance 6.',
          'Без сухого дерева или без железа придётся потратить Действие и пройти Шанс 3. Когда нет обоих — Шанс 6.',
        ),
        ruling(
          'There must be something to burn, if only damp wood. You keep it when you fail. When you succeed, the fire is alight from your next Action on.',
          'Хоть какое-то топливо нужно, пусть и сырое. При неудаче оно остаётся у вас. При удаче костёр горит начиная со следующего Действия.',
        ),
        ruling(
          'If you order Kindle while you have both iron and dry wood, or beside a living fire, it works at once with no roll, but the Action is still spent. One dry unit makes the wood dry. Dry wood goes first into a new fire, damp wood first into an old one.',
          'Розжиг при железе и сухом дереве или у живого костра удаётся сразу и без броска, но Действие всё равно тратится. Хватает одной сухой единицы. В новый костёр сперва идёт сухое, в горящий — сырое.',
        ),
        ruling(
          'A switch lets someone with no wood at all try with scraps, as an Action or at a Leg’s camp: Chance 3 with iron, Chance 6 without. A success counts as one wood, on a new fire or a living one.',
          'Переключатель позволяет разжигать и совсем без дров, из сора — Действием или на Стоянке: с железом это Шанс 3, без него — Шанс 6. Удача считается за одну единицу дерева и в новом костре, и в живом.',
        ),
      ),
      switch: 'fuel',
    },
    rule(
      'W5.3',
      'How long it lasts',
      'Сколько горит костёр',
      original(
        'A single unit of wood gives one Action of burning and one of smouldering. Two or more give an Action of blaze, an Action of burning, and then an Action of smouldering for every unit.',
        'Одна единица дерева — это Действие горения и Действие тления. Две и больше — Действие пламени, Действие горения и затем по Действию тления на каждую единицу.',
      ),
    ),
    rule(
      'W5.4',
      'Feeding a fire',
      'Как поддержать огонь',
      original('Embers flare up again when they are given wood.', 'Угли разгораются вновь, стоит подбросить дерева.'),
      ruling(
        'On embers, the count starts over with just the new wood; on a live flame, with the old and the new together. Feeding never makes a fire go out sooner. Any wood will do, no iron is needed, and a fire carries over into the next day.',
        'На углях отсчёт начинается заново по новым дровам, на живом огне — по старым и новым вместе. Раньше прежнего костёр от этого не погаснет. Годится любое дерево, железо не нужно, и с концом дня огонь не гаснет.',
      ),
    ),
    rule(
      'W5.5',
      'The Shelter',
      'Пристанище',
      original(
        'Where there is a fire there can be a Shelter. A fire is warmth, light, and safety from what walks at night. Ask the Guide about burning anything but wood.',
        'Где есть костёр, там может быть Пристанище. Огонь даёт тепло, свет и защиту от тех, кто бродит ночью. Чем топить, кроме дерева, решает Проводник.',
      ),
      ruling(
        'Beside a fire you can found a Shelter or move into one, and it costs no Action. You have only one home. It stays a Shelter when the fire dies, and its store belongs to all who live there.',
        'У костра можно основать Пристанище или поселиться в нём, Действие на это не тратится. Дом у странника один. Пристанище остаётся и после того, как огонь погас, а его запас — общий.',
      ),
    ),
    rule(
      'W5.6',
      'Cooking',
      'Готовка',
      original('Food is cooked over a fire.', 'Еду готовят на костре.'),
      ruling(
        'Your day’s food counts as cooked if at any time that day you were beside a fire, even a smouldering one.',
        'Вся еда за день считается приготовленной, если в этот день вы хоть раз были у костра, пусть и тлеющего.',
      ),
    ),
    rule(
      'W5.7',
      'Raw food',
      'Сырая еда',
      original(
        'Eating meat or roots raw risks Disease, at “Chance 1”. W5.9 says how that is read.',
        'Сырое мясо и сырые коренья грозят Болезнью с «Шансом 1». Как это понимать, сказано в W5.9.',
      ),
    ),
    rule(
      'W5.8',
      'Spoiled meat',
      'Испорченное мясо',
      original(
        'Meat keeps for three days. After that it is spoiled, and eating it is Chance +3 of Disease.',
        'Мясо хранится три дня. Потом оно портится, и съесть его — Шанс +3 заболеть.',
      ),
      ruling(
        'Meat from day 1 is spoiled at dawn on day 4. You eat it only if you order it, and fire does not make it safe. Dried meat neither spoils nor needs cooking. Older meat is used before newer.',
        'Мясо, добытое в первый день, испорчено на рассвете четвёртого. Его едят только по прямой заявке, и огонь его не спасает. Сушёное мясо не портится и готовки не требует. Сначала в ход идёт то, что старше.',
      ),
    ),
    {
      ...rule(
        'W5.9',
        'The risk of raw food',
        'Риск сырой еды',
        ruling(
          'Taken literally, Chance 1 never fails, and fresh raw meat would be more dangerous than carrion. So by default every raw unit is Chance +1. With the switch set to literal, any raw food in a day is a sure stage of Disease. Either way a unit of spoiled meat is +3.',
          'Буквально Шанс 1 срабатывает всегда, и свежее сырое мясо выходило бы опаснее тухлого. Поэтому по умолчанию каждая сырая единица — это Шанс +1. При буквальном прочтении (переключатель) любая сырая еда за день наверняка даёт стадию Болезни. Единица испорченного мяса в обоих случаях — +3.',
        ),
        ruling(
          'Under the literal reading, raw and spoiled food can each add a stage on the same day.',
          'При буквальном прочтении сырое и испорченное могут в один день дать по стадии.',
        ),
      ),
      switch: 'risk',
    },
  ],
};
