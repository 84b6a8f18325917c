import type { Fighter } from '../../wastes/model/battle.ts';
import type { RuledEffort } from '../../wastes/model/rulings.ts';
import type { PromptView, WastesView } from '../../wastes/view/types.ts';
import { phrases } from '../phrases.ts';
import type { Names } from './names.ts';

/** What the Guide is asked to rule on, at the desk and in a chat alike. */
export const judgingWords = phrases({
  en: {
    settlerOf: (settler: string, master: string) => `${settler}, sent by ${master}`,
    inBattle: (name: string) => `${name} · in Battle`,
    effort: 'Effort',
    efforts: { none: 'None', calm: 'Calm', simple: 'Simple', heavy: 'Heavy' } satisfies Record<RuledEffort, string>,
    barred: (why: string) => `At this effort it will not happen. ${why}`,
    countsAs: 'In this round’s rolls it counts as',
    chance: 'Chance',
    chanceOf: (face: number) => `Chance ${face}`,
    noRoll: 'No roll',
    sure: 'No',
    outcome: 'What comes of it',
    success: 'What comes of a success',
    failure: 'What comes of a failure',
    open: 'Those nearby see what comes of it',
    more: { failure: 'If it fails', keep: 'Keep it as an Action', both: 'If it fails; keep as an Action' },
    wounds: 'It also wounds',
    nobody: 'nobody',
    degree: 'Degree of the Wound',
    keep: 'Name of the new Action',
    keepHint: 'Anyone may then order it, and read in the rules what comes of it.',
    rule: 'So be it',
    forbid: 'It cannot be done',
    askAgain: 'Ask for another move',
    round: (round: number) => `Tell round ${round} of the Battle`,
    silent: (move: string) => `No words. Their move: ${move}.`,
    surprised: 'caught unawares',
    call: 'Call for dice',
    die: 'Which die',
    dice: { battle: 'Battle Die', death: 'Death Die' },
    from: 'Who rolls',
    roll: 'Roll',
    account: 'What happens',
    newWounds: 'Wounds to add',
    dealtBy: (foe: string) => `${foe}: who dealt it`,
    leaving: 'Who leaves the Battle',
    fled: 'Gets away',
    fell: 'Falls',
    end: 'And then',
    ends: { on: 'It goes on', won: 'Victory', fled: 'They flee', lost: 'Defeat', 'broken-off': 'The sides part' },
    tell: 'Tell it',
    tellNow: 'Tell the round without waiting',
    untold: 'If you do not tell it in time, the sides part.',
    course: 'A Leg with no compass',
    meant: (names: string, direction: string) => `${names}: meant to go ${direction}. Where does the Leg end?`,
    rollCourse: 'Let the die say',
    atTheDesk: 'To give things or change States, rule at the desk in the web app.',
  },
  ru: {
    settlerOf: (settler, master) => `${settler} (поручение даёт ${master})`,
    inBattle: (name) => `${name} · в Бою`,
    effort: 'Какое это Действие',
    efforts: { none: 'Пустяк', calm: 'Спокойное', simple: 'Простое', heavy: 'Тяжёлое' },
    barred: (why) => `Такое Действие сорвётся. ${why}`,
    countsAs: 'Чем это считать в бросках раунда',
    chance: 'Шанс',
    chanceOf: (face) => `Шанс ${face}`,
    noRoll: 'Без броска',
    sure: 'Нет',
    outcome: 'Что из этого выйдет',
    success: 'Что выйдет при удаче',
    failure: 'Что выйдет при неудаче',
    open: 'Итог видят те, кто рядом',
    more: { failure: 'Если не повезёт', keep: 'Сохранить как Действие', both: 'Неудача; новое Действие' },
    wounds: 'Кто ещё получит Рану',
    nobody: 'никто',
    degree: 'Степень Раны',
    keep: 'Название нового Действия',
    keepHint: 'Его сможет заявить каждый, а исход будет описан в правилах.',
    rule: 'Так тому и быть',
    forbid: 'Это невозможно',
    askAgain: 'Пусть выберет другой ход',
    round: (round) => `Бой: расскажите раунд ${round}`,
    silent: (move) => `Без слов. Ход: ${move}.`,
    surprised: 'врасплох',
    call: 'Назначить бросок',
    die: 'Что бросать',
    dice: { battle: 'Кость Боя', death: 'Кость Смерти' },
    from: 'Кто бросает',
    roll: 'Бросить',
    account: 'Что происходит',
    newWounds: 'Сколько Ран добавить',
    dealtBy: (foe) => `${foe}: чей это удар`,
    leaving: 'Кто выходит из Боя',
    fled: 'Убегает',
    fell: 'Падает',
    end: 'Что дальше',
    ends: { on: 'Бой идёт', won: 'Победа', fled: 'Бегство', lost: 'Поражение', 'broken-off': 'Разошлись' },
    tell: 'Рассказать',
    tellNow: 'Рассказать раунд, не дожидаясь ходов',
    untold: 'Если не рассказать в срок, стороны разойдутся.',
    course: 'Переход без компаса',
    meant: (names, direction) => `${names}: в заявке — на ${direction}. Куда приведёт Переход?`,
    rollCourse: 'Пусть решит кость',
    atTheDesk: 'Выдать вещи или изменить Состояния можно за столом Проводника в веб-приложении.',
  },
});

/** The Chances worth a button: Chance 1 cannot fail. */
export const CHANCES = [2, 3, 4, 5, 6] as const;

/** A question that ends in a ruling of W3.10. */
export type Judged = Extract<PromptView, { kind: 'action' | 'feat' }>;

/** «Ива · утро» */
export function wordDoer(prompt: Judged, view: WastesView, names: Names): string {
  const say = judgingWords[names.language];
  const { name } = names.who(prompt.by);
  if (prompt.kind === 'feat') return say.inBattle(name);
  const settler = view.wanderers.flatMap(({ settlers }) => settlers).find(({ id }) => id === prompt.settler);
  return settler
    ? say.settlerOf(names.text(settler.name), name)
    : `${name} · ${names.terms.hours[view.hour].toLowerCase()}`;
}

export function wordIntent(prompt: Judged, names: Names): string {
  return prompt.kind === 'feat' ? prompt.text : (prompt.action.own ?? names.action(prompt.action.id));
}

/** W8.7: what a fighter does this round, in their own words if they gave any. */
export function wordDeclaredMove({ move }: Fighter, names: Names): string {
  return move?.own ?? judgingWords[names.language].silent(names.terms.moves[move?.move ?? 'defend'].toLowerCase());
}
