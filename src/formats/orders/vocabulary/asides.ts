import { type Entry, signs } from '../model/meaning.ts';

/** Words that are known to change no order. Any other word beside an order is asked about. */
export const ASIDES: readonly Entry[] = signs({
  filler: `буд(у|ем|ет|ут)|стану|собира(юсь|емся)|планирую|намерена?|решаю|решил[аи]?|(по)?пробую|(по)?пытаюсь|постараюсь|пусть|пускай
    |велю|приказываю|поручаю|отправляю|посылаю|же|ж|уж|уже|ну|вот|итак|обычный|тогда|короче|в общем|собственно|соответственно|стало быть|само собой|по-прежнему|ч(то|его)-(нибудь|то)( съестно(е|го)| поесть)?|ладно|ок|да|просто|только|лишь|снова|опять|еще|вновь|еще раз|дальше|больше
    |там|тут|здесь|дома|туда|сразу|рано|пораньше|ранним|конечно|разумеется|обязательно|точно|все равно|все же|наконец-то|пожалуйста|прямо|строго
    |спокойно|крепко|сладко|тихо|осторожно|аккуратно|внимательно|усердно|молча|медленно|неспешно|не спеша|хорошенько|как следует|упрямо
    |при свете( (костра|факела|лампы))?|так|неподалеку|поблизости|недалеко|вообще|совсем|никуда|мо(й|я|е|и|ю|его|ему|им)|сво(й|е|и|ю|его|ему|им)|наш~|нов(ый|ое|ую)|последн(ий|ее|юю)
    |мер(а|у|ы|е|ой)?|единиц~|ед|штук~|шт|порци~|кус(ок|ка|ков|ку|очек|очка)|горст~|охапк~|вязанк~|глот(ок|ка|ков)|доз(а|у|ы)?|полос(ку|ки|ка)
    |сух(их|ие|ое|ого)|лагер[ьяе]|пристанищ~|прибежищ~|стоянк~|туда и обратно|в путь|направление|в сторону|действие|если честно|честно говоря
    |the|a|an|my|our|will|shall|am|be|going to|gonna|(plan|intend|decide|decided|try|trying|attempt) to|let's|let|please|just|only|again|more
    |still|once more|there|here|nearby|at home|up|out|early|straight|due|simply|quietly|carefully|soundly|slowly|well|ok|okay|alright|of course
    |definitely|anyway|instead|at all|any|anywhere|new|last|together|units?|measures?|portions?|pieces?|bundles?|handfuls?|doses?|sips?|servings?
    |camp|shelter|there and back|for the day|action|direction|duty`,
  /** What a narrator does that no rule counts. */
  gesture: `просыпаюсь|проснусь|встаю|встану|поднимаюсь|потягиваюсь|умываюсь|зеваю|вздыхаю|улыбаюсь|усмехаюсь|киваю|молчу|смотрю|гляжу
    |оглядываюсь|озираюсь|вижу|слышу|слушаю|прислушиваюсь|чувствую|помню|вспоминаю|знаю|понимаю|верю|надеюсь|боюсь|радуюсь|скучаю|жалею|ненавижу
    |сижу|сажусь|стою|лежу|ложусь|греюсь|мерзну|дрожу|кутаюсь|закутываюсь|укрываюсь|щурюсь|морщусь|ворчу|ругаюсь|напеваю|пою|молюсь|прощаюсь
    |беру|возьму|хватаю|достаю|поправляю|затягиваю|надеваю|закидываю|протираю|тру|открываю|закрываю|сжимаю|держусь|держу|машу|пожимаю|благодарю
    |устаю|экономлю|берегу|думаю (о|об|про)|жду|пишу|собираюсь с (силами|мыслями|духом)|собираю (вещи|пожитки|волю в кулак)|строю планы|делаю (вид|вдох)
    |(разбиваю|разобью|ставлю) (лагерь|стоянку)|встаю на стоянку|сверяюсь
    |wake|get up|rise|stretch|yawn|sigh|smile|grin|nod|shrug|look|stare|gaze|glance|see|hear|listen|feel|remember|recall|know|believe|hope|hoping
    |fear|miss|hate|wonder|sit|stand|lie down|shiver|wince|curse|hum|sing|pray|grab|shoulder|tighten|wrap|rub|open|close|wave|thank|curl up
    |(make|set up|pitch) camp|gather my (thoughts|things|courage|strength)|take a (deep )?breath|make up my mind`,
  remark: `привет~|здравствуй~|всем|добр(ый|ое|ой|ого) (день|вечер|утро|ночи|утра)|спокойной ночи|спасибо|удачи|извин~|прости~|эх|ох|ах|уф|брр+|хм+|увы|ура
    |холодно|жарко|темно|страшно|тяжело|тишина|делать нечего|деваться некуда|мастер|проводник|ребята|друзья|понял[аи]?|принято|сорри|(моя|наша) очередь [а-я]+ть|на этом все|вот и все|это все|до завтра|пс|ps
    |ветер|солнце|небо|туман|дождь|пыль|рассвет|закат|жара|мороз|еле жив(ой|а|ая)|голодно|грустно|хорошо|плохо|отлично|жаль|что ж|ну что( ж)?|что поделать|ничего не поделать
    |cold|hot|dark|tired|hungry|thirsty|dawn|wind|sun|sky|fog|rain|dust|silence|fine|good|great|right
    |hi|hello|hey|good (morning|evening|night|luck)|thanks|thank you|sorry|cheers|ugh|oh|ah|hm+|alas|guide|gm|everyone|folks|guys|that's (all|it)|nothing (else|more)( to (report|add|say))?
    |off we go|see you( tomorrow)?|wish me luck`,
  is: `это|is|are|has|seems?|looks|feels|(it|that|there|here)('s| is| are| will)|it|this|these|those|everybody|nobody`,
  was: 'был[аои]?|(у|вы)дал(ся|ась|ось)|прош(ел|л[аои])|мог(л[аи])?|смог(л[аи])?|was|were|had|been|did|came|got|saw|felt|woke|sat|stood|found|lost|fell|blew|rose|ran|brought',
});
