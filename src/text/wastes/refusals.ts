import type { Bilingual, Language } from '../../game/language.ts';
import { capitalised } from '../../game/letters.ts';
import type { Refusal } from '../../result/result.ts';
import type { WastesRefusal, WastesRefusalCode } from '../../wastes/model/refusals.ts';
import { isWantOfThings } from '../../wastes/rules/work/stowing.ts';
import { entryOf, type Pack } from '../../wastes/ruleset/index.ts';
import type { RefusalParams, RefusalWords } from '../refusal.ts';
import { Names, stageWord } from './names.ts';
import { wordNeed } from './needs.ts';
import { wordRuleFault } from './rule-faults.ts';

type Wording = string | ((params: RefusalParams, names: Names) => string);

const KINDS: Readonly<Record<string, Bilingual>> = {
  item: { en: 'item', ru: 'такого предмета' },
  recipe: { en: 'recipe', ru: 'такого рецепта' },
  structure: { en: 'structure', ru: 'такого сооружения' },
  creature: { en: 'creature', ru: 'такого существа' },
  story: { en: 'Story', ru: 'такой Истории' },
  scene: { en: 'scene', ru: 'такой сцены' },
  landmark: { en: 'landmark', ru: 'такого ориентира' },
  settler: { en: 'settler', ru: 'такого поселенца' },
  hardship: { en: 'hardship', ru: 'такой невзгоды' },
  aim: { en: 'aim', ru: 'такой цели' },
  battle: { en: 'Battle', ru: 'такого Боя' },
  foe: { en: 'foe', ru: 'такого врага' },
  plan: { en: 'plan', ru: 'такой задумки' },
  note: { en: 'note', ru: 'такой заметки' },
  post: { en: 'post', ru: 'такой записи' },
  state: { en: 'State', ru: 'такого Состояния' },
  action: { en: 'Action', ru: 'такого Действия' },
  terrain: { en: 'terrain', ru: 'такой местности' },
  invention: { en: 'invention', ru: 'такого изобретения' },
};

const RATIONS: Readonly<Record<string, string>> = { water: 'воды', food: 'еды', medicine: 'лекарств' };

const UNTIL: Readonly<Record<string, Bilingual>> = {
  day: { en: 'Save this when the day has ended.', ru: 'Сохраните это, когда день закончится.' },
  battle: { en: 'Save this when the Battle has ended.', ru: 'Сохраните это, когда закончится Бой.' },
  draft: { en: 'Publish the draft first.', ru: 'Сначала опубликуйте черновик.' },
};

const kind = (p: RefusalParams, n: Names): string => KINDS[String(p.what)]?.[n.language] ?? String(p.what);
const action = (p: RefusalParams, n: Names): string => n.action(String(p.action));
const state = (p: RefusalParams, n: Names): string => n.state(String(p.state));

/** A Place's own water is drunk on the spot, which does not tell a player why there is none to use. */
function howToDraw({ item }: RefusalParams, n: Names): string {
  if (!entryOf(n.pack.items, String(item))?.water || !n.ruleset.actions.get('gather')?.builtIn) return '';
  return n.language === 'ru'
    ? ` Даже у источника воду про запас надо набрать: для этого есть ${n.action('gather')}.`
    : ` Even at a spring, water to keep has to be fetched: ${n.action('gather')} does that.`;
}

const REFUSALS: Readonly<Record<WastesRefusalCode, Bilingual<Wording>>> = {
  'unknown-wanderer': { en: 'There is no such wanderer.', ru: 'Такого странника нет.' },
  'not-your-wanderer': { en: 'That wanderer is not yours.', ru: 'Это не ваш странник.' },
  'not-admitted': {
    en: (p) => `${p.name} has not been admitted to the Wastes.`,
    ru: (p) => `${p.name}: этого странника не приняли в Пустоши.`,
  },
  'not-applying': {
    en: (p) => `${p.name} is not waiting to be admitted.`,
    ru: (p) => `${p.name}: этот странник не ждёт приёма.`,
  },
  'name-taken': {
    en: (p) => `There is already a wanderer named ${p.name}.`,
    ru: (p) => `Странник по имени ${p.name} уже есть.`,
  },
  'unknown-member': { en: 'There is no such player in this campaign.', ru: 'Такого игрока в кампании нет.' },
  'guide-only': { en: 'Only the Guide may do that.', ru: 'Это может только Проводник.' },
  'too-many': { en: (p) => `No more than ${p.limit} are allowed.`, ru: (p) => `Больше ${p.limit} нельзя.` },
  dead: { en: (p) => `${p.name} is dead.`, ru: (p) => `${p.name}: мёртвым это не под силу.` },
  'not-dead': { en: (p) => `${p.name} is alive.`, ru: (p) => `${p.name} ещё среди живых.` },
  shielded: {
    en: (p) => `${p.name} is shielded by the Guide while away.`,
    ru: (p) => `${p.name} под защитой Проводника на время отлучки.`,
  },
  'not-here': { en: 'That wanderer is in another Place.', ru: 'Этот странник сейчас в другом Месте.' },

  'campaign-ended': { en: 'This campaign has ended.', ru: 'Кампания окончена.' },
  'not-ended': { en: 'The campaign has not ended.', ru: 'Кампания ещё идёт.' },
  'wrong-day': {
    en: (p) => `The game has moved on: it is now day ${p.day}. Look it over and try again.`,
    ru: (p) => `Игра ушла вперёд: уже день ${p.day}. Осмотритесь и повторите.`,
  },
  'day-resolving': {
    en: 'The day is being played out. Try again when it has ended.',
    ru: 'День ещё разыгрывается. Повторите, когда он закончится.',
  },
  'nothing-waiting': { en: 'The day is not waiting for anyone.', ru: 'День никого не ждёт.' },
  'not-a-d6': { en: 'The Wastes use only six-sided dice.', ru: 'В Пустошах бросают только шестигранные кости.' },
  'already-begun': {
    en: 'A party can move in only while the campaign has had no wanderers.',
    ru: 'Перенести отряд можно только в кампанию, где ещё не было странников.',
  },
  'not-claimable': {
    en: (p) => `${p.name} is not waiting for a player.`,
    ru: (p) => `${p.name} не ждёт игрока.`,
  },
  'no-wanderers': {
    en: 'Nobody is in the Wastes yet. Admit a wanderer first.',
    ru: 'В Пустошах пока никого. Сначала примите странника.',
  },
  'no-draft': { en: 'There is no draft to publish.', ru: 'Публиковать нечего: черновика нет.' },
  'draft-open': { en: 'The Guide has yet to publish what happened.', ru: 'Проводник ещё не опубликовал случившееся.' },
  'nothing-to-take-back': {
    en: 'There is no day to take back. Only the last one can be.',
    ru: 'Отменять нечего: вернуть можно только последний день.',
  },
  'prompt-passed': {
    en: 'That moment has passed, and the day went on. The report tells how it turned out.',
    ru: 'Этот миг уже позади, день пошёл дальше. Чем всё кончилось, видно в отчёте.',
  },
  'wrong-answer': { en: 'That does not answer the question asked.', ru: 'Такой ответ сюда не подходит.' },

  'too-many-actions': { en: 'A day holds three Actions.', ru: 'В дне только три Действия.' },
  'leg-and-actions': {
    en: 'A Leg takes the whole day: choose it or the Actions.',
    ru: 'Переход занимает весь день: выберите либо его, либо Действия.',
  },
  'double-without-leg': { en: 'Say which way the double Leg goes.', ru: 'Укажите, куда ведёт двойной Переход.' },
  'camp-fire-at-night': {
    en: 'On a Leg, a fire can be lit only at night, in camp.',
    ru: 'В Переходе костёр разводят только ночью, на Стоянке.',
  },
  'over-daily-limit': {
    en: (p) => `At most ${p.limit} units of ${p.what} a day.`,
    ru: (p) => `Не больше ${p.limit} единиц ${RATIONS[String(p.what)]} в день.`,
  },
  'not-food': {
    en: (p, n) => `That is not food: ${n.item(String(p.item))}.`,
    ru: (p, n) => `${capitalised(n.item(String(p.item)))} — не еда.`,
  },
  'needs-direction': {
    en: (p, n) => `${action(p, n)} needs a direction.`,
    ru: (p, n) => `${action(p, n)}: укажите сторону света.`,
  },
  'needs-words': { en: 'Say in your own words what is to be done.', ru: 'Опишите своими словами, что нужно сделать.' },
  'one-opportunity': {
    en: 'There is time for only one opportunity a day.',
    ru: 'За день можно воспользоваться только одним случаем.',
  },
  'opportunity-gone': { en: 'That opportunity has passed.', ru: 'Этот случай уже упущен.' },
  'sortie-at-night': {
    en: 'A sortie must set out early enough to be back by the day’s end.',
    ru: 'На Вылазку уходят так, чтобы вернуться до конца дня.',
  },
  'settler-cannot': {
    en: (p, n) => `A settler cannot be given that Action: ${action(p, n)}.`,
    ru: (p, n) => `${action(p, n)} — не дело для поселенца.`,
  },
  unknown: {
    en: (p, n) => `There is no such ${kind(p, n)}: “${p.id}”.`,
    ru: (p, n) => `Нет ${kind(p, n)}: «${p.id}».`,
  },

  'state-bars': {
    en: (p, n) => `Not with ${state(p, n)} at stage ${stageWord(String(p.state), Number(p.stage), n)}.`,
    ru: (p, n) => `Не хватает сил: ${state(p, n)} на стадии ${stageWord(String(p.state), Number(p.stage), n)}.`,
  },
  unable: { en: 'Something keeps you from it.', ru: 'Что-то мешает это сделать.' },
  'no-such-stage': {
    en: (p, n) => `${state(p, n)} has stages from 0 to ${p.top}.`,
    ru: (p, n) => `${state(p, n)}: стадии идут от 0 до ${p.top}.`,
  },
  'out-cold': { en: 'The Death Die has left no strength for that.', ru: 'После Кости Смерти на это нет сил.' },
  'no-light': { en: 'There is no light for the night’s work.', ru: 'Для ночной работы нет света.' },
  'no-fuel': { en: 'There is nothing to burn.', ru: 'Нечем топить.' },
  'no-iron': {
    en: 'With no iron, a fire has to be kindled as an Action.',
    ru: 'Без железа костёр разводят Розжигом, а это Действие.',
  },
  'damp-fuel': {
    en: 'The wood is damp, so a fire has to be kindled as an Action.',
    ru: 'Дерево сырое: нужен Розжиг, а это Действие.',
  },
  lacks: {
    en: (p, n) =>
      `It takes ${n.counted(String(p.item), Number(p.count))}, with ${p.has || 'none'} at hand.${howToDraw(p, n)}`,
    ru: (p, n) =>
      `Для этого нужно иметь под рукой ${n.counted(String(p.item), Number(p.count), 'acc')}${p.has ? `, а есть только ${p.has}` : ''}.${howToDraw(p, n)}`,
  },
  'needs-unmet': { en: wordNeed, ru: wordNeed },
  'recipe-not-known': {
    en: (p, n) => `This recipe is still to be discovered: ${n.recipe(String(p.recipe))}.`,
    ru: (p, n) => `Этот рецепт ещё предстоит открыть: ${n.recipe(String(p.recipe))}.`,
  },
  'already-built': {
    en: (p, n) => `The ${n.thing('structures', String(p.structure))} is already built.`,
    ru: (p, n) => `${capitalised(n.thing('structures', String(p.structure)))} здесь уже есть.`,
  },
  'no-wounds': { en: 'There are no Wounds to treat.', ru: 'Лечить нечего: Ран нет.' },
  'no-foe': { en: 'There is nobody here to fight.', ru: 'Сражаться здесь не с кем.' },
  'no-consent': { en: 'The Guide has not allowed this attack.', ru: 'Проводник не разрешил это нападение.' },
  'not-allowed': { en: 'The Guide ruled that it cannot be done.', ru: 'Проводник решил, что это невозможно.' },
  'no-ruling': { en: 'The Guide did not rule on it in time.', ru: 'Проводник не успел это рассудить.' },
  'not-on-road': { en: 'That is possible only on the Dusty Road.', ru: 'Так ходят только по Пыльному пути.' },
  'no-road-that-way': { en: 'The road does not go that way.', ru: 'В ту сторону дороги нет.' },
  overloaded: { en: 'The pack is too heavy to set out.', ru: 'С такой ношей с места не сдвинуться.' },
  'not-at-shelter': { en: 'That is possible only at a Shelter.', ru: 'Это возможно только в Пристанище.' },
  'not-scouted': { en: 'Scout around the Shelter first.', ru: 'Сначала разведайте окрестности Пристанища.' },
  'on-sortie': { en: 'Not during a sortie.', ru: 'На Вылазке это невозможно.' },
  'no-fire': { en: 'There is no fire here.', ru: 'Здесь нет костра.' },
  'already-home': { en: 'This Shelter is already home.', ru: 'Это Пристанище уже ваш дом.' },
  'no-settler': { en: 'No settler is free to do that.', ru: 'Для этого нет свободного поселенца.' },
  'settler-disobeys': {
    en: 'The settler has gone without food or water, and will not listen.',
    ru: 'Поселенец сидит без еды или воды и не слушается.',
  },
  'same-holder': { en: 'Those things are already there.', ru: 'Вещи и так уже там.' },

  'not-in-battle': { en: 'This wanderer is not in a Battle.', ru: 'Этот странник сейчас не в Бою.' },
  'in-battle': { en: (p) => `${p.name} is in a Battle.`, ru: (p) => `${p.name} сейчас в Бою.` },
  'not-together': { en: 'These wanderers are in different Places.', ru: 'Эти странники в разных Местах.' },
  surprised: {
    en: 'Caught unawares: this round allows only defence.',
    ru: 'Застали врасплох: в этом раунде можно только защищаться.',
  },
  'no-such-trick': { en: 'That trick will not work in this Battle.', ru: 'В этом Бою такая уловка не сработает.' },
  'no-torch': { en: 'There is no torch at hand.', ru: 'Под рукой нет факела.' },
  'no-bait': {
    en: (p) => `There is too little good food at hand to hold them: they want ${p.count}.`,
    ru: (p) => `На приманку не хватает годной еды: нужно ${p.count}.`,
  },
  'nothing-to-throw': { en: 'There is nothing to throw.', ru: 'Метнуть нечего.' },
  'bad-target': { en: 'That target is not in the fight.', ru: 'Такой цели в этом Бою нет.' },
  'no-such-possibility': { en: 'That possibility is not on offer.', ru: 'Такой возможности нет.' },
  'no-guide': {
    en: 'That needs a human Guide, and this campaign has none.',
    ru: 'Для этого нужен живой Проводник, а в этой кампании его нет.',
  },
  'no-fate': { en: 'There is no Fate left to spend.', ru: 'Жребиев не осталось.' },
  'fate-needs-words': {
    en: 'Tell how it happens, or the Fate is not spent.',
    ru: 'Расскажите, как это произошло, — иначе Жребий не сработает.',
  },
  'fate-not-now': { en: 'A Fate cannot buy that now.', ru: 'Сейчас Жребий на это потратить нельзя.' },
  'nothing-to-invent': {
    en: 'Choose a recipe that is still to be invented.',
    ru: 'Выберите рецепт, который ещё не изобретён.',
  },

  'needs-reason': { en: 'Give a reason: it goes into the journal.', ru: 'Укажите причину: она попадёт в журнал.' },
  'not-on-leg': { en: 'That happens only on a Leg.', ru: 'Такое бывает только в Переходе.' },
  'not-your-post': { en: 'Only its author can change a post.', ru: 'Править запись может только её автор.' },
  'aim-not-reached': { en: 'That aim has not been reached yet.', ru: 'Эта цель ещё не достигнута.' },
  'name-in-use': {
    en: (p) => `The name “${p.name}” is taken. Choose another, or change the thing that has it.`,
    ru: (p) => `Название «${p.name}» уже занято. Выберите другое или измените то, что так называется.`,
  },
  'no-reputation': {
    en: 'Reputation is switched off in this campaign’s settings.',
    ru: 'В настройках этой кампании Молва выключена.',
  },
  'not-made': {
    en: 'Only what was made in the Workshop can be removed, and this is not there.',
    ru: 'Убрать можно только сделанное в Мастерской, а этого там нет.',
  },
  'in-play': {
    en: 'It is in play, or was when the last day began, and that day can still be taken back. Take it out of play with an overrule, and let a day pass if need be.',
    ru: 'Оно сейчас в игре или было в ней к началу последнего дня, который ещё можно отменить. Выведите его из игры поправкой, а если не поможет — дождитесь следующего дня.',
  },
  'still-needed': {
    en: 'A recipe, a structure, a creature’s spoils, a Story or a plan still names it. Change or remove that first.',
    ru: 'Оно ещё упомянуто в рецепте, постройке, добыче, Истории или задумке. Сначала измените или уберите их.',
  },
  'rules-in-use': {
    en: (p) => `The rules change between days. ${UNTIL[String(p.by)]?.en}`,
    ru: (p) => `Правила меняются между днями. ${UNTIL[String(p.by)]?.ru}`,
  },
  'rule-at-fault': { en: wordRuleFault, ru: wordRuleFault },
  'as-in-pack': { en: 'It is already as the pack has it.', ru: 'Это и так как в наборе.' },
  'not-in-pack': {
    en: 'The pack has no such rule to go back to. Leave it out instead.',
    ru: 'В наборе такого правила нет, возвращать не к чему. Его можно убрать из игры.',
  },
  'left-out': { en: 'It is already left out.', ru: 'Это уже убрано из игры.' },
  'not-left-out': { en: 'It is already in play.', ru: 'Это и так в игре.' },
  'no-pack': { en: 'A campaign needs a pack to play with.', ru: 'Для кампании нужен набор.' },
  'pack-lacks': {
    en: (p, n) => `The new pack lacks the ${kind(p, n)} “${p.id}”, which is in play, so the old one stays.`,
    ru: (p, n) => `В новом наборе нет ${kind(p, n)}: «${p.id}», а в игре есть. Поэтому остаётся прежний.`,
  },
};

/** A refusal, or the bar on an option, as a sentence. */
export function wordBar(
  { code, params = {} }: Pick<Refusal<WastesRefusalCode>, 'code' | 'params'>,
  names: Names,
): string {
  const wording = REFUSALS[code][names.language];
  return typeof wording === 'string' ? wording : wording(params, names);
}

const KEEP_IN_STORE: Bilingual = {
  en: 'What settlers work with belongs in the store.',
  ru: 'То, что нужно поселенцам для работы, держите в общем запасе.',
};

/** Why a part of the sheet comes to nothing. W6.5: what a settler lacks, their master may well be carrying. */
export function wordOrderBar(
  { order, why }: { readonly order: string; readonly why: WastesRefusal },
  names: Names,
): string {
  const forWant = order === 'settler' && isWantOfThings(why);
  return wordBar(why, names) + (forWant ? ` ${KEEP_IN_STORE[names.language]}` : '');
}

/** The same wording in the shape that the server and the command line take. */
export function wastesRefusals(pack: Pack): RefusalWords<WastesRefusalCode> {
  const codes = Object.keys(REFUSALS) as WastesRefusalCode[];
  const wording =
    (code: WastesRefusalCode, language: Language) =>
    (params: RefusalParams): string =>
      wordBar({ code, params }, new Names(language, pack));
  const entries = codes.map((code) => [code, { en: wording(code, 'en'), ru: wording(code, 'ru') }]);
  return Object.fromEntries(entries);
}
