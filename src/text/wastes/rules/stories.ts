import { original, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const stories: RuleChapter = {
  id: 'W9',
  title: { en: 'Stories', ru: 'Истории' },
  rules: [
    rule(
      'W9.1',
      'Possibilities',
      'Возможности',
      original(
        'In a Story you pick one of the possibilities laid before you, and the Guide tells how it turns out. Those that take time use up an Action.',
        'В Истории вы выбираете одну из предложенных возможностей, а Проводник рассказывает, чем она обернулась. На те, что требуют времени, уходит Действие.',
      ),
      ruling(
        'In a shared scene the first to answer decides and bears the consequences, though everyone present remembers it. The Action spent is the present one if it is still free, or else the next; a Story never takes the night’s Sleep, and takes the next morning instead. On a Leg, any but a Calm one costs a stage of Fatigue instead.',
        'В общей сцене решает тот, кто ответил первым; на него и падают последствия, хотя помнят о случившемся все. Тратится текущее Действие, если оно ещё свободно, иначе — следующее; ночной Сон История не отнимает — вместо него уходит следующее утро. В Переходе всякое Действие, кроме Спокойного, вместо этого стоит стадии Усталости.',
      ),
    ),
    rule(
      'W9.2',
      'What a possibility can do',
      'Что может возможность',
      ruling(
        'It can ask for an item or a State, and hang on a Chance. It can change your things and States, bring a settler, open the map, start a Battle or go on to the next scene. Scenes come from the pack or from the Guide’s own pen.',
        'Она может требовать вещи или Состояния и зависеть от Шанса. Может менять имущество и Состояния, привести поселенца, открыть карту, начать Бой или вести к следующей сцене. Сцены Проводник берёт из набора или пишет сам.',
      ),
      ruling(
        'It can leave a mark on everyone present, which later Stories may ask for. Only the Guide reads a mark’s name, and a possibility that your marks do not allow is not shown.',
        'Она может оставить на всех присутствующих метку, о которой спросят следующие Истории. Названия меток видит только Проводник, а возможность, для которой ваши метки не подходят, не показывается.',
      ),
      ruling(
        'If you stay silent, the last possibility that costs nothing is taken, a safe one where there is one. After a Battle, only victory carries the Story on.',
        'За промолчавшего выбирается последняя из возможностей, которые ничего не стоят, — по возможности безопасная. После Боя История продолжается только при победе.',
      ),
    ),
    {
      ...rule(
        'W9.3',
        'Reputation',
        'Молва',
        ruling(
          'Word of what you do in Stories gets about. Your reputation begins at 0 and runs from −5 to 5; it moves only for the one who chose. Traders’ prices, who comes to your fire, and the last lines of an aim’s ending may all hang on it.',
          'О том, как вы поступаете в Историях, идёт Молва. Она начинается с 0, держится в пределах от −5 до 5 и меняется только у того, кто выбирал. От неё могут зависеть цены у торговцев, гости у вашего костра и последние строки концовки.',
        ),
        ruling(
          'With the switch off nothing moves it, it counts as 0, and a possibility that needs another is not shown. Switch it on again, and each has the reputation that they had.',
          'Когда переключатель выключен, Молва не меняется и считается равной 0, а возможности, которым нужна другая, не показываются. Если включить его снова, у каждого будет прежняя Молва.',
        ),
      ),
      switch: 'reputation',
    },
    rule(
      'W9.4',
      'A second journey',
      'Второе странствие',
      ruling(
        'The automatic Guide skips the lessons that the founder met in earlier campaigns, and tells a Story that they met only when no new one fits, or at its own landmark. Stories and opportunities begin on the first day. Omens that they have not met come first. Sequels to this campaign’s own choices come as often as ever.',
        'Автоматический Проводник пропускает уроки, знакомые основателю по прошлым кампаниям, а знакомую Историю рассказывает, только если не подошла ни одна новая или у её приметного места. Истории и случаи начинаются с первого же дня. Незнакомые приметы приходят первыми. Продолжения того, что выбрано в этой кампании, приходят как обычно.',
      ),
    ),
    {
      ...rule(
        'W9.5',
        'Hardships',
        'Невзгоды',
        ruling(
          'A Story may announce a hardship: you learn its days, the answers to it, and what befalls one who has none. At the end of each of those days, before the meal, the first answer that holds is taken and its price paid from the pack or the store. Food that is lost rather than paid never includes your last portion, but an answer that finds less than half of the food it would take adds 1 Fatigue. What it does to States joins that day’s sums.',
          'История может предвестить невзгоду: вы узнаёте её дни, способы её пережить и что ждёт того, кто не готов. В конце каждого такого дня, до еды, в ход идёт первый подходящий способ, а его цена берётся из котомки или общего запаса. Если еда не идёт в уплату, а пропадает, последняя порция остаётся вам; но если для способа не нашлось и половины этой еды, прибавляется 1 Усталости. Перемены Состояний входят в итоги этого дня.',
        ),
        ruling(
          'It is announced to all who are in the Story, and each answers for themselves, but a Guard kept by anyone in the Place, a settler too, counts for all. Your settlers’ work there counts as yours, and two Travels count as a day on a Leg. It follows you, unless leaving is one of its answers or it says how far it reaches. The automatic Guide sends the first omen at dawn on your fifth day; a human Guide tells such a Story at will, or takes it as a suggestion, and may call off one that is announced (W1.4).',
          'Невзгода ждёт всех, кто был в Истории, и каждый отвечает за себя, но Стража идёт в счёт всем в Месте, кто бы её ни нёс, хоть поселенец. Работа ваших поселенцев в этом Месте засчитывается вам, а два Путешествия — как день в Переходе. Уйти от неё можно, только если это один из её способов или если сказано, докуда она достаёт. Автоматический Проводник посылает первую примету на рассвете вашего пятого дня; живой рассказывает такую Историю, когда захочет, или принимает её как подсказку. Объявленную невзгоду он вправе отменить (W1.4).',
        ),
        ruling(
          'A windfall is announced and answered in the same way, but costs nothing to let pass. The automatic Guide sends one after every other hardship’s omen. One who is on the Dusty Road, away from a Shelter, is spared every other hardship. No omen announces a hardship for the days of one that is already on its way.',
          'Оказию предвещают и встречают так же, но пропустить её ничего не стоит. Автоматический Проводник посылает её после каждой второй приметы невзгоды. Того, кто идёт по Пыльному пути и не стоит в Пристанище, каждая вторая невзгода минует. На дни уже объявленной невзгоды примета новой не назначит.',
        ),
      ),
      switch: 'omens',
    },
    rule(
      'W9.6',
      'Aims and rumours',
      'Цели и слухи',
      ruling(
        'The aim that you choose brings its own Stories at dawn, each once. A rumour marks on your map the nearest Place of its kind where you have not stood, within 16 Legs; one on harsh ground counts as 4 Legs farther. Any aim may be reached, chosen or not, and what you have built at home, like the farthest that you have been, counts towards it wherever you are.',
        'Выбранная цель приводит на рассвете свои Истории, каждую по разу. Слух отмечает на вашей карте ближайшее такое Место, где вы ещё не бывали, не дальше 16 Переходов; Место в тяжёлой местности считается на 4 Перехода дальше. Достичь можно любой цели, даже невыбранной, а построенное дома и самый дальний ваш поход идут в счёт, где бы вы ни были.',
      ),
      ruling(
        'With omens on (W9.5), the automatic Guide leaves you in peace from the moment that you reach an aim until your next orders.',
        'Если приметы включены (W9.5), автоматический Проводник не тревожит вас с той минуты, как достигнута цель, и до следующей заявки.',
      ),
      ruling(
        'A human Guide tells the Story that asks for your aim, and its milestones, at will, or takes them as suggestions. Each is suggested once.',
        'Живой Проводник рассказывает Историю о выборе цели и её вехи, когда захочет, или принимает их как подсказки. Каждая предлагается один раз.',
      ),
    ),
    {
      ...rule(
        'W9.7',
        'What is at stake',
        'Что на кону',
        ruling(
          'When the app leads a Story from the pack, each possibility shows what it would give and take, on a success and on a failure, which answers to a coming hardship it opens or closes, and whether it will be remembered. The pack may keep one blind. What a human Guide leads or has written is never shown.',
          'Когда Историю из набора ведёт приложение, у каждой возможности видно, что она даст и что отнимет при удаче и при неудаче, какие способы против близкой невзгоды откроет или закроет и запомнится ли. Набор может оставить возможность тайной. То, что ведёт или написал живой Проводник, не раскрывается.',
        ),
        ruling(
          'Where a Story or a hardship takes firewood and you are short of it, other dry fuel such as peat makes up the rest.',
          'Если История или невзгода берёт дрова, а их не хватает, остаток платят другим сухим топливом — скажем, торфом.',
        ),
      ),
      switch: 'stakes',
    },
    {
      ...rule(
        'W9.8',
        'Opportunities',
        'Случаи',
        ruling(
          'From your third day, a dawn may bring two opportunities. Each is an Action, with its effort and its stakes shown, that only you can order and only that day. You may take one, or neither. States bar it and hinder its roll as they do any work (W4.2), and a settler cannot be sent.',
          'С вашего третьего дня на рассвете могут подвернуться два случая. Каждый из них — Действие, у которого видно, насколько оно тяжело и что на кону; заявить его можете только вы и только в этот день. Воспользоваться можно одним или ни одним. Состояния запрещают его и мешают броску, как в любой работе (W4.2), а поселенца вместо себя не пошлёшь.',
        ),
        ruling(
          'They turn up only while the app leads the Stories. A human Guide has Actions in your own words for this (W3.10).',
          'Случаи подворачиваются, только пока Истории ведёт приложение. У живого Проводника для этого есть Действия своими словами (W3.10).',
        ),
      ),
      switch: 'opportunities',
    },
  ],
};
