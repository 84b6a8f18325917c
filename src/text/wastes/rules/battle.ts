import { DASH_FATIGUE, HEAD_START, MOST_HELP } from '../../../wastes/rules/battle/tricks.ts';
import { original, ours, type RuleChapter, rule, ruling } from '../../rule-entry.ts';

export const battle: RuleChapter = {
  id: 'W8',
  title: { en: 'Battle', ru: 'Бой' },
  rules: [
    rule(
      'W8.1',
      'How a Battle starts',
      'Начало Боя',
      original(
        'Meet something hostile, or attack someone yourself, and there is a Battle. It lasts one Action.',
        'Встретили врага или напали сами — начинается Бой. Длится он одно Действие.',
      ),
      ruling(
        'For everyone who takes part it is a Heavy Action, in place of what they had planned. If that was Sleep, its relief is lost, but the day does not count as one with no Sleep. When a hunt turns into a Battle it is still one Action, and the catch is yours only if you win. On a Leg a Battle costs a stage of Fatigue: win and you go on, flee and you are back where you started. One wanderer attacks another only if the Guide allows it.',
        'Для каждого участника это Тяжёлое Действие вместо задуманного. Если Бой прервал Сон, Усталость от этого Сна не спадёт, но и сутками без Сна день не считается. Охота, перешедшая в Бой, остаётся одним Действием, а добыча достаётся только при победе. В Переходе Бой стоит стадии Усталости: победители идут дальше, бежавшие возвращаются назад. Напасть на другого странника можно лишь с согласия Проводника.',
      ),
      ruling(
        'Companions who are awake and fit join in, unless their tactics say otherwise. A Battle between days costs your next Action. With no human Guide, wanderers cannot attack each other. The spoils go to whoever hunted or chose the fight, or else to the first one left standing.',
        'Спутники, которые не спят и в силах драться, вступают в Бой, если тактика не велит иного. Бой между днями отнимает ближайшее Действие. Без живого Проводника нападать друг на друга нельзя. Трофеи получает тот, кто охотился или затеял Бой, иначе — первый из уцелевших.',
      ),
    ),
    rule(
      'W8.2',
      'A round',
      'Раунд',
      ours(
        'Choose to strike, throw, defend or flee. Everyone on both sides rolls the Battle Die, plus their weapon, minus what their States take off. Roll higher than your target and you wound it; on equal totals nobody is hurt. Foes that gang up on one fighter get +{gangBonus} for each companion.',
        'Выберите: удар, бросок, защита или бегство. Каждый с обеих сторон бросает Кость Боя, прибавляет оружие и вычитает штраф за Состояния. Выбросили больше своей цели — она ранена; при равенстве все целы. Враги, насевшие на одного, получают +{gangBonus} за каждого сообщника.',
      ),
      ruling(
        'Foes share themselves out evenly, and all blows of a round land together. Nobody strikes at one who is fleeing.',
        'Враги распределяются между бойцами поровну, и все удары раунда падают одновременно. Бегущего в этом раунде не бьют.',
      ),
      ours(
        'Creatures have their ways. Some ambush, some are venomous, armoured or too swift to outrun; some bolt when hurt, steal and run, rage when wounded, or shrink from fire.',
        'У тварей свои повадки. Одни бьют из засады, другие ядовиты, покрыты бронёй или так быстры, что не убежать; есть и такие, что удирают от первой раны, воруют, звереют от боли или боятся огня.',
      ),
    ),
    rule(
      'W8.3',
      'Degree of a Wound',
      'Степень Раны',
      ours(
        'The wider the gap between the totals, the worse the Wound: the first degree from 1, the second from {degree2Margin}, the third from {degree3Margin}, the fourth from {degree4Margin}. A foe that is not deadly deals at most degree {ordinaryFoeMaxDegree}.',
        'Чем больше разрыв в бросках, тем тяжелее Рана: от 1 — первая степень, от {degree2Margin} — вторая, от {degree3Margin} — третья, от {degree4Margin} — четвёртая. Обычный, не смертоносный враг не наносит Ран выше {ordinaryFoeMaxDegree}-й степени.',
      ),
    ),
    rule(
      'W8.4',
      'Taking a Wound',
      'Последствия Раны',
      ours(
        'A Wound always raises your Wounds by at least a stage, and straight to its degree if that is higher. At a stage that calls for the Death Die (W4.2), roll it there and then. If you are knocked out your Battle is over, though a deadly foe gets one more blow. Foes add up the degrees they take, and drop on reaching their toughness.',
        'Рана всегда прибавляет хотя бы стадию, а если её степень выше — поднимает Раны сразу до неё. На стадии, где положена Кость Смерти (W4.2), её бросают тут же. Потерявший сознание выбывает из Боя, но смертоносный враг успеет ударить ещё раз. У врага степени Ран складываются, и он падает, когда сумма дойдёт до его стойкости.',
      ),
      ruling(
        'Against that last blow the fallen roll a bare die, with nothing added.',
        'Против добивающего удара упавший бросает кость без всяких прибавок.',
      ),
    ),
    rule(
      'W8.5',
      'Defend, throw, flee',
      'Защита, бросок, бегство',
      ours(
        'Defence is +{defendBonus} to your roll, but hurts nobody. A thrown weapon is gone until the Battle is over; throw in the first round and you cannot be wounded in it. A foe hit by a bola has −{entangles} on its next roll. To flee, roll Chance {fleeChance} instead of the Battle Die, and take a Wound of degree {failedFleeDegree} if you fail.',
        'Защита даёт +{defendBonus} к броску, но никого не ранит. Брошенного оружия не вернуть до конца Боя; зато при броске в первом раунде вас не достанут. Враг, в которого попала бола, получает −{entangles} к следующему броску. Для бегства вместо Кости Боя проходят Шанс {fleeChance}; неудача — Рана {failedFleeDegree}-й степени.',
      ),
    ),
    rule(
      'W8.6',
      'Standing tactics',
      'Постоянная тактика',
      ruling(
        'Say beforehand how you fight, when you run and whether Fate should save you, and the Battle is played without waiting for your posts. No Battle goes past round 20: the two sides part.',
        'Укажите заранее, как драться, когда бежать и спасаться ли Жребием, — и Бой пройдёт, не дожидаясь ваших ответов. Дольше двадцати раундов не бьются: стороны расходятся.',
      ),
      ruling(
        'Until you set your own, the tactics are to strike, and to flee at Wounds 3.',
        'Пока своей тактики нет, странник бьёт, а при Ранах 3 бежит.',
      ),
    ),
    {
      ...rule(
        'W8.7',
        'Told Battles',
        'Бой, который ведёт Проводник',
        ruling(
          'A switch hands Battles to the Guide, and then W8.2 to W8.6 do not apply. Each round the fighters say what they do, for the Guide alone. The Guide calls for dice, tells what happens, gives Wounds, and says who leaves and when it ends. It still takes its Action, and Fate works as in any Battle. With no human Guide, Battles are rolled.',
          'Переключатель отдаёт Бои Проводнику, и тогда правила с W8.2 по W8.6 не действуют. Каждый раунд бойцы пишут, что делают, и читает это только Проводник. Он назначает броски, рассказывает, что произошло, раздаёт Раны и решает, кто выходит из Боя и когда тот окончен. Бой по-прежнему занимает Действие, а Жребий работает как обычно. Без живого Проводника Бои разыгрывает приложение.',
        ),
        ruling(
          'Nothing is added to the dice, and each Wound adds its degree to those that you have. No foe falls and no Death Die is rolled in it unless the Guide says so. A victory fells the foes who are left, and yields their spoils. If the Guide does not tell a round in time, the sides part.',
          'К броскам ничего не прибавляется, а степень каждой Раны складывается с прежними. Враг не падает и Кость Смерти в Бою не бросают, пока этого не скажет Проводник. При победе оставшиеся враги повержены, и с них берут добычу. Если Проводник не расскажет раунд в срок, стороны расходятся.',
        ),
      ),
      switch: 'battles',
    },
    {
      ...rule(
        'W8.8',
        'Tricks and exits',
        'Уловки и пути отхода',
        ours(
          'With the switch on, there are three more moves. Drop food from your pack or the store and you get away for certain, as if you had fled. Each creature has its price, and some cannot be bought; spoiled meat pays at most half of it, rounded down. Or swing a torch: it is used up, and burns until the Battle ends. Roll as for a defence, and each foe that fears fire, is not deadly and rolls lower runs off with its loot. A torch that is not lit frightens nobody.',
          'Когда переключатель включён, ходов на три больше. Приманка: бросьте еду из котомки или общего запаса и уйдёте наверняка, как при удачном бегстве. Цена у каждой твари своя, а иную не купишь; испорченным мясом можно отдать не больше половины цены (с округлением вниз). Взмах факелом: факел тратится и горит до конца Боя. Бросьте кость как при защите, и всякий враг, который боится огня, не смертоносен и выбросил меньше, убежит, не оставив трофеев. Незажжённый факел никого не пугает.',
        ),
        ours(
          `Or drop your load and run: you get away for certain from any creature, but lose all that you carry of the thing that weighs most (not water, where the Place has its own), and gain ${DASH_FATIGUE} Fatigue. What you throw is lost if you flee or are knocked out, or if every foe runs off. A weak creature’s Wounds have a highest degree, and of several on one fighter only the nearest can wound; the rest only add to its roll.`,
          `Бегство налегке: вы наверняка уйдёте от любой твари, но лишитесь самой тяжёлой поклажи (всех вещей этого вида в котомке; вода у источника не в счёт) и получите ${DASH_FATIGUE} Усталости. Брошенное оружие пропадает, если вы бежали, потеряли сознание или если все враги разбежались. У слабой твари есть предельная степень Раны, а из нескольких слабых, насевших на одного, ранит только ближайшая: остальные лишь прибавляют к её броску.`,
        ),
        ours(
          `A defence that nobody beats adds +{defendBonus} to a strike or throw in the next round. Each failed flight in a row makes the next easier by ${HEAD_START}, and wounds you only if the nearest foe rolls higher than the face of your die. Some creatures that come together all run when one is wounded. Each of your obedient settlers in the Place adds 1 to your Battle Die, up to ${MOST_HELP}.`,
          `Если защиту никто не пробил, удар или бросок в следующем раунде получает +{defendBonus}. Каждое неудачное бегство подряд облегчает следующее на ${HEAD_START}, а Рану приносит, только если ближайший враг выбросил больше, чем выпало на вашей кости. Иные стаи разбегаются, стоит ранить одного. Каждый ваш послушный поселенец в этом Месте прибавляет 1 к вашей Кости Боя, но всего не больше ${MOST_HELP}.`,
        ),
        ours(
          'Nobody who sleeps behind the walls of a hut is surprised. The automatic Guide does not send the same creature twice running, unless no other lives there, and nothing is sent or stirred up by day after one Battle, or for one whom its Fatigue would bring to the Death Die. Your Wounds take nothing off your roll to Treat. Standing tactics use tricks only if you say so.',
          'Спящего в хижине врасплох не застать. Автоматический Проводник не шлёт одну и ту же тварь два раза подряд — разве что других там не водится. Днём никто не нападёт и работа никого не поднимет, если сегодня уже был Бой или если Усталость от него довела бы до Кости Смерти. Раны не дают штрафа к броску Лечения. Постоянная тактика прибегает к уловкам, только если вы это разрешили.',
        ),
        ours(
          'Off a Leg, it sends nothing by day if you had a Battle yesterday, and no thief where a watch is kept. Nor does it attack in a slot given to an opportunity or to the answer to a hardship: if that is the day, the attack comes in the morning. Nor does it end a day’s Travel with a Battle if the lost Sleep would bring the Death Die.',
          'Вне Перехода он не шлёт никого днём, если Бой был вчера, и не шлёт воров туда, где есть охрана. Не нападут и во время Действия, отданного случаю или ответу на невзгоду: если оно дневное, нападение случится утром. И в конце дня пути на вас не нападут, если потерянный Сон довёл бы до Кости Смерти.',
        ),
      ),
      switch: 'tricks',
    },
  ],
};
