import type { Language } from '../../game/language.ts';
import type { ExchangeOdds } from '../../wastes/analysis/forecast/types.ts';
import type { Move } from '../../wastes/model/battle.ts';
import { countsOf } from '../../wastes/model/inventory.ts';
import { DASH_FATIGUE, isSureExit } from '../../wastes/rules/battle/tricks.ts';
import { effortOf, stageOfRole } from '../../wastes/rules/states.ts';
import { type Creature, entryOf } from '../../wastes/ruleset/index.ts';
import type { BattleView, PossibilityView, PromptView, WastesView } from '../../wastes/view/types.ts';
import { phrases } from '../phrases.ts';
import { hardshipTitle } from './hardships.ts';
import type { Names } from './names.ts';
import { wordAction } from './orders.ts';

export const promptWords = phrases({
  en: {
    bold: 'dangerous',
    costs: { calm: 'a Calm Action', simple: 'a Simple Action', heavy: 'a Heavy Action' },
    price: {
      instead: (hour: string, ordered: string) => `replaces your ${hour} order: ${ordered}`,
      today: (hour: string) => `takes today’s first free Action (${hour})`,
      tomorrow: 'takes tomorrow morning',
      leg: (fatigue: string) => `on a Leg it costs ${fatigue} +1 instead`,
      freeLeg: 'on a Leg it costs nothing',
      imperils: (title: string) => `${title}: this may spoil today’s answer to it`,
    },
    exhausts: (fatigue: string) => `the day would end with a Death Die for ${fatigue}`,
    exhausted: (fatigue: string) => `After it, the day will end with a Death Die for ${fatigue}.`,
    spends: (things: string) => `uses ${things}`,
    chance: (chance: string, percent: string) => `${percent} to succeed (Chance ${chance})`,
    byFate: 'opened by Fate',
    repute: { good: 'for your good name', bad: 'for your ill name' },
    another: 'Another way, for a Fate',
    takeByFate: 'Take this way, for a Fate',
    fateOpens: 'A Fate would open',
    anotherHint: 'A Fate buys one more possibility in this scene.',
    own: 'Do something else',
    sheetHint: 'Only the Guide reads this. They will say how hard it is, and what comes of it.',
    settlerLabel: 'What is the settler to do?',
    ownLabel: 'What do you do?',
    ownHint: 'The Guide will tell what came of it.',
    toldHint: 'Only the Guide reads this, and then tells how the round went.',
    tellGuide: 'Send to the Guide',
    silent: 'if you are silent',
    battle: 'Battle',
    round: (round: number) => `round ${round}`,
    deadly: 'deadly',
    yourMove: 'Your move',
    target: 'Against',
    bareHands: 'bare hands',
    hits: 'wounds',
    fells: 'fells',
    scares: 'scares off',
    robbed: 'you are robbed',
    wounded: 'you are wounded',
    deathDie: 'Death Die',
    flees: 'you get away',
    routs: 'all run off',
    opening: 'hold, and strike harder next',
    headStart: 'fail, and the next try is easier',
    thrownAway: 'lost, unless you fell a foe and win',
    leftBehind: (things: string) => `you leave behind what you threw: ${things}`,
    tires: (fatigue: string, by: number, now: number) => `${fatigue} +${by} (now ${now})`,
    weak: (degree: number) => `Wounds of degree ${degree} at worst`,
    turnsBack: 'sends you back to where the Leg began',
    breaks: 'wound one and all run',
    loot: (things: string, several: boolean): string => `${several ? 'If all fall' : 'For a kill'}: ${things}`,
    catch: 'For a win: the hunt’s catch',
    toll: {
      instead: (ordered: string) => `Win or flee, the Battle replaces your order “${ordered}”`,
      slot: 'Win or flee, the Battle takes this Action',
      next: 'Win or flee, the Battle takes your next Action',
      leg: (fatigue: string) => `Win or flee, a Battle on a Leg costs ${fatigue} +1`,
      tires: (effort: string) => `and tires you as ${effort} does`,
    },
    fateTold: {
      escape: 'I seize my moment and slip away.',
      worsen: 'I find a weak spot.',
      lighten: 'I twist aside at the last moment.',
      death: 'My time has not come yet.',
    },
    escape: 'Escape, for a Fate',
    escapeHint: 'You leave the Battle at once, with no consequence.',
    exits: {
      fled: 'fled',
      escaped: 'escaped',
      out: 'out cold',
      dead: 'dead',
      fell: 'fallen',
      ran: 'ran off',
      withdrawn: 'gone',
    },
    traits: {
      ambush: 'ambushes',
      venom: 'venomous',
      armoured: 'armoured',
      swift: 'swift',
      timid: 'timid',
      thief: 'steals',
      frenzied: 'rages when hurt',
      'fire-shy': 'fears fire',
    },
    worsen: 'Your blow lands',
    lighten: 'You are hit',
    worsenText: (degree: number, leaves: number, withFate: number) =>
      `A Wound of degree ${degree} brings your foe’s Wounds to ${leaves}. With a Fate, to ${withFate}.`,
    lightenText: (degree: number, leaves: number, withFate: number) =>
      `A Wound of degree ${degree} brings your Wounds to ${leaves}. With a Fate, to ${withFate}.`,
    worsenEarlier: (wounds: number) => `This round’s earlier blows will bring your foe’s Wounds to ${wounds}.`,
    lightenEarlier: (wounds: number) => `This round’s earlier blows will bring your Wounds to ${wounds}.`,
    worsenFate: 'Strike harder, for a Fate',
    lightenFate: 'Soften it, for a Fate',
    accept: 'Let it be',
    onlyGrave: 'Ask only when it may kill',
    death: 'The Death Die',
    deathFate: 'Cheat it, for a Fate',
    acceptDeath: 'Accept death',
    dead: (state: string) => `Rolled for ${state}. This face means death.`,
    out: (state: string) => `Rolled for ${state}. This face leaves you out for your next Action.`,
  },
  ru: {
    bold: 'опасно',
    costs: { calm: 'Спокойное Действие', simple: 'Простое Действие', heavy: 'Тяжёлое Действие' },
    price: {
      instead: (hour, ordered) => `заменит в заявке: ${hour} — ${ordered}`,
      today: (hour) => `займёт первое свободное Действие (${hour})`,
      tomorrow: 'займёт завтрашнее утро',
      leg: (fatigue) => `в Переходе вместо него — ${fatigue} +1`,
      freeLeg: 'в Переходе ничего не стоит',
      imperils: (title) => `${title}: ваш сегодняшний способ может сорваться`,
    },
    exhausts: (fatigue) => `к ночи ${fatigue} доведёт до Кости Смерти`,
    exhausted: (fatigue) => `После него ${fatigue} к ночи доведёт до Кости Смерти.`,
    spends: (things) => `уйдёт: ${things}`,
    chance: (chance, percent) => `удача ${percent} (Шанс ${chance})`,
    byFate: 'открыто Жребием',
    repute: { good: 'за добрую Молву', bad: 'за дурную Молву' },
    another: 'Иной путь — за Жребий',
    takeByFate: 'Поступить так — за Жребий',
    fateOpens: 'Жребий откроет',
    anotherHint: 'Жребий открывает в этой сцене ещё одну возможность.',
    own: 'Поступить по-своему',
    sheetHint: 'Это прочтёт только Проводник. Он решит, насколько это трудно и что из этого выйдет.',
    settlerLabel: 'Что поручить поселенцу?',
    ownLabel: 'Что вы делаете?',
    ownHint: 'Проводник расскажет, что из этого вышло.',
    toldHint: 'Это прочтёт только Проводник, а потом расскажет, чем кончился раунд.',
    tellGuide: 'Отправить Проводнику',
    silent: 'если промолчите',
    battle: 'Бой',
    round: (round) => `раунд ${round}`,
    deadly: 'смертельная угроза',
    yourMove: 'Ваш ход',
    target: 'Цель',
    bareHands: 'голыми руками',
    hits: 'ранить',
    fells: 'сразить',
    scares: 'спугнуть',
    robbed: 'лишиться припасов',
    wounded: 'получить Рану',
    deathDie: 'Кость Смерти',
    flees: 'уйти',
    routs: 'отогнать всех',
    opening: 'устоите — удар сильнее',
    headStart: 'не выйдет — потом будет легче',
    thrownAway: 'пропадёт, если не сразите врага',
    leftBehind: (things) => `брошенное пропадёт: ${things}`,
    tires: (fatigue, by, now) => `${fatigue} +${by} (сейчас ${now})`,
    weak: (degree) => `Раны не выше ${degree}-й степени`,
    turnsBack: 'вернётесь туда, где начался Переход',
    breaks: 'раните одного — разбегутся',
    loot: (things, several) => `${several ? 'Если падут все' : 'Если сразите'}: ${things}`,
    catch: 'За победу — охотничья добыча',
    toll: {
      instead: (ordered) => `И при победе, и при бегстве Бой заменит Действие «${ordered}»`,
      slot: 'И при победе, и при бегстве Бой займёт это Действие',
      next: 'И при победе, и при бегстве Бой займёт следующее Действие',
      leg: (fatigue) => `И при победе, и при бегстве за Бой в Переходе — ${fatigue} +1`,
      tires: (effort) => `и утомит, как ${effort}`,
    },
    fateTold: {
      escape: 'Улучаю миг и ускользаю.',
      worsen: 'Нахожу слабое место.',
      lighten: 'В последний миг уворачиваюсь.',
      death: 'Мой час ещё не пробил.',
    },
    escape: 'Ускользнуть — за Жребий',
    escapeHint: 'Вы сразу выходите из Боя, без последствий.',
    exits: {
      fled: 'бегство',
      escaped: 'вне Боя',
      out: 'без сознания',
      dead: 'нет в живых',
      fell: 'нет в живых',
      ran: 'бегство',
      withdrawn: 'вне Боя',
    },
    traits: {
      ambush: 'засада',
      venom: 'яд',
      armoured: 'броня',
      swift: 'быстрота',
      timid: 'трусость',
      thief: 'ворует',
      frenzied: 'ярость от ран',
      'fire-shy': 'боится огня',
    },
    worsen: 'Ваш удар достиг цели',
    lighten: 'Вас достали',
    worsenText: (degree, leaves, withFate) =>
      `Рана ${degree}-й степени доведёт Раны противника до ${leaves}. Со Жребием — до ${withFate}.`,
    lightenText: (degree, leaves, withFate) =>
      `Рана ${degree}-й степени доведёт ваши Раны до ${leaves}. Со Жребием — до ${withFate}.`,
    worsenEarlier: (wounds) => `Прежние удары этого раунда доведут Раны противника до ${wounds}.`,
    lightenEarlier: (wounds) => `Прежние удары этого раунда доведут ваши Раны до ${wounds}.`,
    worsenFate: 'Ударить сильнее — за Жребий',
    lightenFate: 'Смягчить удар — за Жребий',
    accept: 'Оставить как есть',
    onlyGrave: 'Спрашивать, только если грозит смерть',
    death: 'Кость Смерти',
    deathFate: 'Обмануть кость — за Жребий',
    acceptDeath: 'Принять смерть',
    dead: (state) => `Причина броска — ${state}. Выпала смерть.`,
    out: (state) => `Причина броска — ${state}. Следующее Действие пропадёт.`,
  },
});

/** What a blow will do. A round's blows land together, so the gauges do not yet show the ones before it. */
export function wordBlow(
  { use, degree, earlier, leaves, leavesWithFate }: Extract<PromptView, { kind: 'blow' }>,
  language: Language,
): string {
  const say = promptWords[language];
  const blow = say[`${use}Text`](degree, leaves, leavesWithFate);
  return earlier === null ? blow : `${say[`${use}Earlier`](earlier)} ${blow}`;
}

/** W9.1: what a possibility's Action is paid with. */
export function wordPrice({ action, price }: PossibilityView, names: Names): string | undefined {
  const say = promptWords[names.language].price;
  if (price?.kind === 'slot') {
    const hour = names.terms.hours[price.slot].toLowerCase();
    return price.ordered ? say.instead(hour, wordAction(price.ordered, names)) : say.today(hour);
  }
  if (price?.kind !== 'leg') return price && say.tomorrow;
  return action === 'calm' || !names.ruleset.roles.fatigue ? say.freeLeg : say.leg(names.role('fatigue'));
}

export function wordPerils({ imperils = [], exhausts }: PossibilityView, names: Names): string[] {
  const say = promptWords[names.language];
  const unanswered = imperils.map((id) => say.price.imperils(hardshipTitle(id, names)));
  return exhausts ? [say.exhausts(names.role('fatigue')), ...unanswered] : unanswered;
}

/** W4.8: the warning for one move or, with none named, for the whole Battle. */
export function wordExhaustion(
  { exhausts }: Extract<PromptView, { kind: 'move' }>,
  names: Names,
  move?: Move['move'],
): string | undefined {
  if (!exhausts || exhausts !== (move ?? 'battle')) return undefined;
  return promptWords[names.language][move ? 'exhausts' : 'exhausted'](names.role('fatigue'));
}

/** W10.3: the button that spends a Fate on a scene. A sole way that it opens is taken at once. */
export function fateWayOf(
  { forFate = [] }: Extract<PromptView, { kind: 'scene' }>,
  language: Language,
): { readonly label: string; readonly index: number | undefined } {
  const index = forFate.length === 1 ? forFate[0]?.index : undefined;
  return { label: promptWords[language][index === undefined ? 'another' : 'takeByFate'], index };
}

/** W8.1, W8.8: what a move costs or leads to, beyond the odds of this round. */
export function wordMoveStake(
  { move, flees }: Pick<Move, 'move'> & Partial<Pick<ExchangeOdds, 'flees'>>,
  { tricks, onLeg, battle, wanderer }: Extract<PromptView, { kind: 'move' }>,
  { settings, battles, wanderers }: WastesView,
  names: Names,
): string | undefined {
  const say = promptWords[names.language];
  const trick = tricks?.find((each) => each.move === move);
  const leaves = move === 'flee' || isSureExit(move);
  const { thrown = [] } = battles.find(({ id }) => id === battle)?.fighters.find(({ id }) => id === wanderer) ?? {};
  const { states = {} } = wanderers.find(({ person }) => person.id === wanderer)?.body ?? {};
  const underTricks = [
    move === 'defend' && say.opening,
    move === 'flee' && flees !== 1 && say.headStart,
    move === 'throw' && say.thrownAway,
    trick && !trick.bar && Object.keys(trick.spend).length > 0 && say.spends(names.counts(trick.spend)),
    move === 'dash' &&
      names.ruleset.roles.fatigue &&
      say.tires(names.role('fatigue'), DASH_FATIGUE, stageOfRole(names.ruleset, states, 'fatigue')),
    leaves && thrown.length > 0 && say.leftBehind(names.list(thrown.map((item) => names.item(item)))),
  ];
  const parts = [...(settings.options.tricks === 'on' ? underTricks : []), onLeg && leaves && say.turnsBack];
  return parts.filter(Boolean).join(' · ') || undefined;
}

/** W8.4, W8.8: the loot of the foes that can fall before the rest run. A Story's reward is the Guide's secret. */
export function wordLoot(
  { foes, cause, told }: BattleView,
  { settings }: WastesView,
  names: Names,
): string | undefined {
  const say = promptWords[names.language];
  const kindOf = (id: string): Creature | undefined => entryOf(names.pack.creatures, id);
  const breaks = (id: string): boolean => settings.options.tricks === 'on' && !told && kindOf(id)?.breaks === true;
  const prey = foes
    .flatMap(({ exit, creature }) => (exit === null || exit === 'fell' ? creature : []))
    .filter((id, index, all) => !breaks(id) || all.indexOf(id) === index);
  const lots = prey.flatMap((id) => Object.entries(kindOf(id)?.loot ?? {})).map(([item, count]) => ({ item, count }));
  const loot = lots.length > 0 && say.loot(names.counts(countsOf(lots)), prey.length > 1);
  return [loot, cause === 'hunt' && say.catch].filter(Boolean).join('. ') || undefined;
}

/** W8.1: what a Battle costs however it ends, short of an escape by Fate. */
export function wordToll({ price }: Extract<PromptView, { kind: 'move' }>, names: Names): string | undefined {
  if (!price) return undefined;
  const { toll, costs } = promptWords[names.language];
  const effort = effortOf(names.ruleset, 'fight');
  const tires = effort !== 'calm' && names.ruleset.roles.fatigue;
  if (price.kind === 'leg') return tires ? `${toll.leg(names.role('fatigue'))}.` : undefined;
  const taken =
    price.kind !== 'slot' ? toll.next : price.ordered ? toll.instead(wordAction(price.ordered, names)) : toll.slot;
  return tires ? `${taken} ${toll.tires(costs[effort])}.` : `${taken}.`;
}
