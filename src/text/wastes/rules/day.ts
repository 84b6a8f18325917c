import { original, ours, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const day: RuleChapter = {
  id: 'W3',
  title: { en: 'The day', ru: 'День' },
  rules: [
    rule(
      'W3.1',
      'Three Actions',
      'Три Действия',
      original(
        'A day at the Shelter holds three Actions, all named in advance. The last falls at night.',
        'День в Пристанище вмещает три Действия, и называют их заранее. Последнее приходится на ночь.',
      ),
      ruling(
        'Every day without a Leg goes the same way: morning, day and night.',
        'Так устроен всякий день без Перехода: утро, день и ночь.',
      ),
    ),
    rule(
      'W3.2',
      'Kinds of Action',
      'Виды Действий',
      original(
        'Sleep, Rest and Guard are Calm. Gathering, Crafting, Treating and Travel are Simple. Hunting, Building, Extracting and Battle are Heavy.',
        'Сон, Отдых и Стража — Спокойные Действия. Собирание, Изготовление, Лечение и Путешествие — Простые. Охота, Постройка, Добыча ресурсов и Бой — Тяжёлые.',
      ),
      ruling(
        'Kindling a fire, scouting and a sortie count as Simple.',
        'Розжиг костра, Разведка и Вылазка считаются Простыми.',
      ),
    ),
    rule(
      'W3.3',
      'What takes no time',
      'Что не требует времени',
      original(
        'Meals, cooking and small chores fit between Actions.',
        'Еда, питьё, готовка и мелкие хлопоты умещаются между Действиями.',
      ),
      ruling(
        'So does handing things over, putting them away, picking them up or leaving them. In a Shelter, what your own pack lacks for a meal, a fire or a job comes from the common store.',
        'Передать, убрать, взять или бросить вещь тоже можно в любой момент. В Пристанище то, чего не хватило в котомке на еду, костёр или работу, берётся из общего запаса.',
      ),
      ruling(
        'Things change hands between days, not while one is being played out. Guests of a Shelter draw on its store as its people do.',
        'Вещи переходят из рук в руки между днями, а не пока день разыгрывается. Гости Пристанища пользуются запасом наравне с жителями.',
      ),
    ),
    rule(
      'W3.4',
      'Light at night',
      'Свет ночью',
      original(
        'In the dark only Calm Actions are possible. For the others, have a fire, a torch or some other light.',
        'В темноте доступны только Спокойные Действия. Для прочих нужен свет: костёр, факел или что-то ещё.',
      ),
      ruling(
        'Embers are too dim: the fire has to be burning or blazing. A torch lasts one Action; any other lamp says so in its description. You can kindle a fire or fight off an attack without light.',
        'Тлеющих углей мало: костёр должен гореть или пылать. Факела хватает на одно Действие; про другие светильники сказано в их описании. Разжигать костёр и отбиваться от нападения можно и без света.',
      ),
    ),
    rule(
      'W3.5',
      'Three a day',
      'Не больше трёх',
      original(
        'In one day you can take up to 3 water, up to 3 food and up to 3 medicine.',
        'За день можно принять до трёх единиц воды, до трёх — еды и до трёх — лекарств.',
      ),
    ),
    rule(
      'W3.6',
      'Meals without an order',
      'Еда без заявки',
      original(
        'In a Place with plenty of clean water or food, you help yourself without saying so.',
        'Там, где вдоволь чистой воды или пищи, странник пьёт и ест сам, заявлять это не нужно.',
      ),
      ruling(
        'The Place’s own supply comes first, until that State is at 0. If your orders say nothing of drink or food, you then take just enough from your supplies to get no worse: cooked meat first, cooked roots next, dried meat last. Raw and spoiled food is never eaten unasked. To fast, order nothing on purpose. The limit of three still holds.',
        'Сначала идут дары Места — пока Состояние не упадёт до нуля. Если о еде и питье в заявке ничего нет, из припасов берётся ровно столько, чтобы не стало хуже: сперва жареное мясо, потом печёные коренья, в последнюю очередь сушёное мясо. Сырое и испорченное без спроса не едят. Чтобы поститься, прямо укажите «ничего». Предел в три единицы действует и здесь.',
      ),
      ruling(
        'Water from a spring counts toward what you ordered. Dishes that you name come after what the Place gives.',
        'Вода из источника засчитывается в заявленное питьё. Названные блюда съедают после даров Места.',
      ),
      ours(
        'Other safe food from the pack, such as berries or flatbread, comes after those three.',
        'Прочая безопасная еда из набора — ягоды, лепёшки — идёт после этих трёх.',
      ),
    ),
    rule(
      'W3.7',
      'Impossible orders',
      'Невыполнимые заявки',
      ruling(
        'Orders that could not work on any day are turned back at once, with the rule they break. If an Action only turns out impossible when its hour comes, you Rest instead (or Sleep, at night) and the report gives the reason. A Leg that falls through is a day of Rest, Rest and Sleep. Meals and fires make do with what is at hand.',
        'Заявку, которая не сработала бы ни в какой день, сразу возвращают и называют правило. Если Действие сорвалось лишь в свой час, странник вместо него отдыхает (ночью — спит), а в отчёте сказано почему. Несостоявшийся Переход — это Отдых, Отдых и Сон. На еду и костёр идёт столько, сколько нашлось.',
      ),
    ),
    rule(
      'W3.8',
      'The calendar',
      'Календарь',
      ruling(
        'It is the same day for everyone. It is played out once the last orders arrive, the deadline passes, or the Guide calls it. Whoever has sent nothing acts on their standing orders. The Guide can shield someone who is away, and then nothing happens to them at all.',
        'День у всех общий. Его разыгрывают, когда пришла последняя заявка, истёк срок или так решил Проводник. Кто промолчал, действует по постоянной заявке. Отсутствующего Проводник может укрыть, и тогда с ним не происходит вовсе ничего.',
      ),
      ruling(
        'Standing orders alone never start a day. A new deadline is always at least six hours off, and no clock runs during a pause or a draft. A shield covers your meat and your settlers too.',
        'Одни лишь постоянные заявки день не запускают. До нового срока всегда не меньше шести часов, а на паузе и при открытом черновике время не идёт. Защита Проводника распространяется и на мясо, и на поселенцев.',
      ),
      ruling(
        'Someone marked as away is not waited for: their standing answers are used at once, unless the Death Die shows a 1. Handing in orders ends an absence.',
        'Того, кто в отлучке, не ждут: заготовленные ответы идут в ход сразу, если только на Кости Смерти не выпала единица. Поданная заявка отлучку заканчивает.',
      ),
    ),
    rule(
      'W3.9',
      'The order of a day',
      'Распорядок дня',
      ruling(
        'At dawn old meat goes bad and the reborn come back. In the morning, by day and at night alike, fires are tended first, then everyone acts, then the fires sink. Who acts first moves one down the list each day. In the evening States are summed, recovery follows, and the Death Die comes last.',
        'На рассвете портится старое мясо и возвращаются переродившиеся. Утром, днём и ночью порядок один: сначала занимаются кострами, потом все действуют, потом костры прогорают. Очередь каждый день сдвигается на одного. Под конец подводят итог Состояний, затем идёт выздоровление и последней — Кость Смерти.',
      ),
      ruling(
        'The day waits for anyone who faces a Story, a Battle or a use of Fate. If their time to answer runs out, their standing answer is taken.',
        'День ждёт того, перед кем История, Бой или выбор Жребия. Если время на ответ вышло, берётся его заготовленный ответ.',
      ),
      ruling(
        'What is asked before a day begins must be answered by that day’s deadline. A day that was taken back has none, and one that passes during a draft is set anew.',
        'На вопрос, заданный до начала дня, нужно ответить не позже срока этого дня. У отменённого дня срока нет, а срок, истёкший во время черновика, назначается заново.',
      ),
      ruling(
        'In a Story, silence takes the last possibility that costs and needs nothing. While there is a choice, that is never one that is marked as dangerous, rolls a Chance or starts a Battle.',
        'В Истории за молчащего выбирается последняя из возможностей, которые ничего не стоят и не требуют. Пока есть из чего выбрать, она не окажется опасной, не потребует Шанса и не начнёт Бой.',
      ),
      ruling(
        'Dawn comes before orders, so you see what it brought. Within a part of the day, hunts and attacks are played first, which lets companions join in.',
        'Рассвет наступает до заявок, так что его перемены вы видите заранее. Внутри каждой части дня первыми идут охота и нападения — чтобы спутники успели вмешаться.',
      ),
    ),
    rule(
      'W3.10',
      'An Action in your own words',
      'Действие своими словами',
      ruling(
        'The list of Actions is open: you may describe one yourself, and only the Guide reads it. The day waits while the Guide says how hard it is (no effort, Calm, Simple or Heavy), whether it takes a Chance, and what comes of it. It needs light and is barred just as any Action of that effort. If the Guide turns it down or lets the time pass, you Rest, or Sleep at night. With no human Guide it is not offered.',
        'Список Действий открыт: можно описать своё, и прочтёт это только Проводник. День ждёт, пока он решит, насколько это трудно (пустяк, Спокойное, Простое или Тяжёлое Действие), нужен ли Шанс и что из этого выйдет. Свет и Состояния влияют на него так же, как на любое Действие той же трудности. Если Проводник откажет или не ответит в срок, вы отдыхаете, а ночью спите. Без живого Проводника такого Действия нет.',
      ),
      ruling(
        'What comes of it is private, unless the Guide shows it to those nearby. Your States do not hinder its Chance, and what it does to them happens at once. If it takes no effort, you also Rest or Sleep in that part of the day. A Battle that finds you before the ruling takes its place.',
        'Итог остаётся тайной, если Проводник не покажет его тем, кто рядом. Состояния не мешают пройти Шанс, а меняются от такого Действия сразу. Если это пустяк, то в ту же часть дня вы ещё и отдыхаете или спите. Бой, который начался раньше решения Проводника, занимает место этого Действия.',
      ),
      ruling(
        'In a Battle you may describe your move too. Everyone in it sees what comes of that; the Guide says which move it counts as when the round is rolled, and may add a Wound to it. If it is turned down you choose again, and with no ruling in time you follow your tactics.',
        'В Бою своими словами можно описать и ход. Его итог видят все, кто в Бою; Проводник решает, каким ходом он считается в бросках раунда, и может добавить к нему Рану. После отказа вы выбираете ход заново, а если решения нет в срок — действуете по своей тактике.',
      ),
      ruling(
        'The Guide may keep a ruling as a new Action, which anyone can order from then on. States hinder its roll as they do any work, and change at the day’s end. One of no effort becomes Calm, and one with two Chances is ruled on each time.',
        'Своё решение Проводник может сохранить как новое Действие, и тогда заявить его сможет каждый. Состояния мешают его броску, как любой работе, а меняются от него в конце дня. Пустяк становится Спокойным Действием, а исход Действия с двумя Шансами Проводник каждый раз решает заново.',
      ),
    ),
  ],
};
