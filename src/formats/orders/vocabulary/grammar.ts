import type { Direction } from '../../../wastes/model/grid.ts';
import { type Entry, entry, signs, type When } from '../model/meaning.ts';

const ORDINALS = ['перв~|first|1-?(е|ое|st)', 'втор~|second|2-?(е|ое|nd)', 'трет~|third|3-?(е|rd)', 'четверт~|fourth'];
const NUMBERS = [
  'ноль|zero',
  'один|одн(а|о|у|ой|ого|им|ому)|one|a single',
  'дв(а|е|ух|умя|ое|оих|оим)|пар(а|у|ой|очку)|two|a (couple|pair)( of)?',
  'тр(и|ех|емя|ое|оих)|three',
  'четыр(е|ех|ьмя)|four',
  'пят(ь|и|ью)|five',
  'шест(ь|и|ью)|six',
  'сем(ь|и)|seven',
  'восемь|восьми|eight',
  'девят(ь|и|ью)|nine',
  'десят(ь|и|ью|ок)|ten',
];
const TIMES = [
  'один раз|разок|once',
  'дважды|(два|2) раза|twice|(two|2) times',
  'трижды|(три|3) раза|thrice|(three|3) times',
];

const WHENS: Readonly<Record<When, string>> = {
  morning: `утр(о|ом)|(с|на) утр[ао]|поутру|спозаранку|(на|с) рассвет(е|ом)|на заре|до (обеда|полудня)|с самого утра|с утреца|утречком|(в )?перв(ой|ую) половин[еу] дня|все утро
    |((in|for|during) the |this |the )?morning|at (dawn|sunrise|first light)`,
  day: `день|днем|(в )?полдень|в обед|после (обеда|полудня)|пополудни|к (полудню|обеду)|(во )?втор(ой|ую) половин[еу]( дня)?
    |((in|during) the |by )?(day|daytime)|((in|for|during) the |this |the )?afternoon|(at )?(noon|midday)|after lunch`,
  night: `ночь|ночью|(на|в|всю|эту) ночь|этой ночью|до (утра|рассвета)
    |((at|by|all|in the|for the|during the|through the|the) )?(night|nighttime)|tonight|overnight|(until|till) (morning|dawn)`,
  evening: `вечер|вечером|вечерком|(под|на) вечер|к (вечеру|ночи)|на закате|в сумерках|с наступлением (ночи|темноты)
    |(когда|как|как только) стемне(ло|ет)
    |((in|for) the |this )?evening|at (dusk|sunset|nightfall)|after dark`,
  bedtime: 'перед сном|before (bed|sleep|sleeping|i sleep)|at bedtime',
  'all-day': `(весь|целый) день|день напролет|с утра (и )?до вечера
    |all day( long)?|(for )?the (whole|entire) day|from (dawn|morning) (to|till|until) (dusk|evening)`,
};

const COMPASS: Readonly<Record<Direction, string>> = {
  north: 'север|северу|севернее|северном направлении|north(wards?)?',
  east: 'восток|востоку|восточнее|восточном направлении|east(wards?)?',
  south: 'юг|югу|южнее|южном направлении|south(wards?)?',
  west: 'запад|западу|западнее|западном направлении|west(wards?)?',
};

export const GRAMMAR: readonly Entry[] = [
  ...Object.entries(WHENS).map(([when, words]) => entry(words, { kind: 'when', when: when as When })),
  ...Object.entries(COMPASS).map(([way, words]) => entry(words, { kind: 'direction', direction: way as Direction })),
  ...NUMBERS.map((words, value) => entry(words, { kind: 'count', value })),
  ...TIMES.map((words, index) => entry(words, { kind: 'times', value: index + 1 })),
  ...ORDINALS.map((words, index) =>
    entry(
      `(${words}) (действие|действием|action)|(действие|action) ${index + 1}|${index + 1} действие|во?-(${words})`,
      {
        kind: 'rank',
        value: index + 1,
      },
    ),
  ),
  ...signs({
    me: "я|мы|сам|сама|i|i'll|i'm|im|we|we'll|we're|we are|(i|we) (do|will)",
    they: "он|она|они|ты|вы|его|ее|их|ему|ей|кто-то|he|she|they|you|(he|she|they|you)'(s|ll|re)|his|her|him|their|them|someone",
    settler: "поселен(ец|ца|цу|цем|ка|ку|ке)|settler('s)?",
    settlers: 'поселенц(ы|ев|ам|ами)|settlers',
    /** The next settler, once one has been named. */
    another:
      'перв(ый|ая|ому)|втор(ой|ая|ому)|трет(ий|ья|ьему)|друг(ой|ая|ому)|another|(the )?(other|second|third)( one)?|the first',
    not: `не|нет|ни|никак(ой|их|ого)|нельзя|незачем|некогда|отказываюсь( от)?|пропускаю|хватит|не до|как(ая|ой|ое) (уж )?(тут|там)
      |no|not|nor|neither|never|(don|won|can|shan|doesn|isn|didn|wouldn|couldn)'?t|do not|cannot|skip|skipping|no more|refuse to`,
    /** Denies only the deed that follows it. */
    without: 'вместо|без|without|instead of|rather than',
    or: 'или|либо|ли|вариант~|на выбор|or|either|whether|options?|alternatively',
    if: `если|ежели|коли|иначе|при|когда|как только|в случае|в зависимости|смотря|по (возможности|ситуации|обстоятельствам)
      |на случай|пока не|по (желанию|необходимости|мере|погоде|настроению)|как (получится|выйдет|пойдет|повезет|смогу|успею)
      |(as|where) (needed|required|possible|necessary)|if|unless|otherwise|else|when|whenever|in case|provided|providing|assuming|depending|depends|as (long|soon) as
      |permitting`,
    hedge: `может|может быть|возможно|наверно|наверное|вероятно|пожалуй|вряд ли|едва ли|скорее всего|вроде|кажется|бы|б
      |думаю|подумываю|не знаю|не уверена?|обычно|иногда|редко|всегда|якобы|будто|словно|мысленно|во сне|в (мечтах|мыслях)
      |maybe|perhaps|probably|possibly|might|may|could|would|(i|we)'d|i (think|guess|suppose)|not sure|usually|sometimes
      |rarely|always|hardly|in (my )?(a )?dreams?`,
    wish: `хочу|хочется|хотел[аи]?|надо|нужно|нужн[аы]|нужен|пора|стоит|стоило|могу|можно|должна|должен|мечтаю|люблю
      |want|wanna|wanted|need|needs|should|must|can|have to|ought|wish|time to|love|like to`,
    correction: `отмен~|отбой заявки|передумал~|шучу|шутка|поправка|исправ~|вернее|точнее|то есть|стоп|стой|ой|упс|погоди~
      |лучше|замен~|меняю|ошиб~|опечат~|забудь~|не считается|хотя нет|а нет|впрочем|наоборот|апд|зачеркн~|игнор~|перепутал~|переигр~|порядк~|местами|перенош~
      |upd|update|edit|edited|cancel~|correction|actually|wait|oops|scratch|never mind|nevermind|kidding|jk|i mean|i meant
      |changed? (of |my )?(mind|plans?)|second thoughts?|make (that|it)|forget|ignore|disregard|swap|reverse~|replace|typo|rather|nope|nah`,
    and: 'и|плюс|а также|также|заодно|and|plus|also',
    but: 'а|но|зато|однако|поэтому|так что|значит|but|so|therefore',
    next: `потом|затем|далее|дальше по плану|после (этого|чего|того)|следом|наконец|напоследок|в конце
      |then|next|after (that|which|this)|afterwards?|finally|lastly|followed by`,
    first: 'сначала|сперва|вначале|для начала|первым делом|прежде всего|first|firstly|first of all|first thing',
    after: 'после|after',
    before: 'перед|прежде|до (этого|того)|раньше|накануне|before|beforehand|prior|earlier',
    /** Opens a clause that explains an order and gives none. */
    because: `чтобы|чтоб|потому( что)?|так как|ведь|ибо|хотя|пока|раз уж|котор~|где
      |because|since|so that|although|though|while|which|where|as`,
    that: 'что|как|that',
    said: `(сказа|говори|писа|написа|крикну|крича|шепну|прошепта|веле|приказа|совето?ва|посовето?ва|предлага|предложи|проси
      |попроси|спроси|ответи|буркну|проворча|пробормота|зва|позва|обеща)л[аи]?|говор[ия]т|пишет|кричит|шепчет|советует|предлагает
      |просит|зовет|ворчит|бормочет|цитата|по словам|снится|снилось
      |said|says|wrote|writes|told|tells|asked|asks|(shout|whisper|suggest|mutter|yell)(s|ed)|advise[sd]|according to|quote|dream(s|t|ed)?`,
    today: 'сегодня|на сегодня|сейчас|теперь|на этот раз|в этот (раз|день)|today|for today|now|this time',
    yesterday: `(поза)?вчера|прошл(ой|ую|ым) (ночью|ночь|утром)|в прошлый (раз|ход)|на днях|когда-то|на прошлой неделе|дн(я|ей) назад
      |yesterday('s)?|last (night|time|turn|week)|ago|the other day`,
    tomorrow: `(на )?(после)?завтра|на (следующий день|следующей неделе|будущее)|в следующий (раз|ход)|когда-нибудь|как-нибудь|позже
      |понедельник|вторник|среду|четверг|пятницу|субботу|воскресенье|(mon|tues|wednes|thurs|fri|satur|sun)day
      |tomorrow|(the )?next (day|morning|time|turn|week)|some day|someday|one day|later`,
    likewise: 'тоже|то же( самое)?|так же|too|(the )?same|likewise|ditto|as well',
    usual:
      'как (обычно|всегда)|по (умолчанию|норме)|обычн(ая|ое)|автоматически|авто|as (usual|normal|always)|the usual|auto~|default',
    /** An amount that is no number. */
    vague: `немного|немножко|чуть|чуть-чуть|много|побольше|поменьше|несколько|вс[еюя]|весь|остатки|половин~|пол|полтор~|вдоволь|досыта
      |(на)?сколько|столько|примерно|приблизительно|где-то|максимум|минимум|хотя бы|хоть|(бол|мен)ее|меньше
      |at (most|least)|(as|how) (much|many)( as)?|roughly|approximately|ish|max|less|whatever|some|a (little|bit|few|lot)|lots|plenty|several|all|half|enough|my fill|everything`,
    /** Points at orders or times that the post does not spell out. */
    baffling: `(как|что) (и )?вчера|повтор~|остаток дня|остальное( время)?|оставшееся время|кажд~|ежедневно|через день|сутки|кроме
      |полдня|следующ~|между|дня|дней|ночи|ночей|недел~|до (вечера|ночи|темноты|заката)|обратно|назад|домой
      |(as|like|same as) yesterday|repeat|(for )?the rest of( the)?( day)?|every|each|daily|except|between|days|nights|weeks?|back|until|till`,
    diagonal: 'северо~|юго~|св|сз|юв|юз|по диагонали|наискос~|(north|south)(east|west)~|ne|nw|se|sw|diagonal~',
    double: `двойн(ой|ым|ое|ую)( (темпом|ходом|расстояние|дистанцию))?|удвоенным (темпом|шагом)|форсированн(ый|ым)|вдвое дальше
      |(at )?(the |a )?double( (time|pace|speed|distance|the distance))?|forced|twice as far`,
    road: 'по (пыльн(ому|ой) )?(дороге|пути|тракту)|(along|by|on|down|up|via)( the)?( dusty)? road',
    wounds: 'ран(а|у|ы|ами)?|себя|себе|сво(и|ю) ран[ыу]|wounds?|myself|self',
    nothing: 'ничего|ничто|nothing|none|anything',
    /** Tells what one has or how one fares, so the numbers after it order nothing. */
    stock: `инвентарь|склад|снаряжение|запас(ы|е|ах)?|припасы|в (рюкзаке|сумке|мешке|наличии)|на складе|у (меня|нас)( есть)?|с собой|имею|имеется
      |остал(ось|ась|ся|ись)|оста[ею]тся|останется|остаток|итого|состояни[ея]|усталость|жажда|голод|холод|болезнь
      |inventory|(in )?(my )?(pack|bag)|supplies|(i|we)( still| only)? (have|carry)( got)?|i've( got)?|carrying|left|remaining|status
      |states|fatigue|thirst|hunger|disease`,
    heading: `((принимай|прими|лови|держи)(те)? )?заявк[аиу]|заявочка|заявляю|приказ(ы)?|действия|план(ы)?|ход|(заявка|план|планы|приказы|действия|ход) на (день( \\d+)?|\\d+(-?ы?й)? день)|распорядок
      |(на )?день (${ORDINALS.join('|')})|(мой )?план (такой|таков|простой)
      |orders?|actions|plans?|turn|plan is|(orders|plan|actions) for the day`,
    /** Done in the app, but not by the order sheet. */
    elsewhere: `жреби~|отда(ю|м|ть)|переда(ю|м|ть)|даю|дам|дарю|подарю|вручаю|делюсь|поделюсь|выбрас~|выброшу|основ(ываю|ать)|тушу|потушу|гашу
      |fates?|give|giving|hand over|share|drop|trade|put out`,
    preposition: `в|во|на|у|к|ко|с|со|по|из|от|для|за|под|над|возле|около|рядом|вдоль|через|среди|вокруг|до|из-за|о|об|ради|вместе
      |in|on|at|to|by|with|for|from|of|near|into|onto|around|along|across|through|towards?|under|over|beside|inside|among|using|about`,
  }),
];
