import type { Bilingual } from '../../game/language.ts';
import type { BonusCause } from '../../wastes/model/battle.ts';
import type { FirePhase, Hour, StateCause } from '../../wastes/model/campaign.ts';
import type { FateUse } from '../../wastes/model/events.ts';
import type { Direction } from '../../wastes/model/grid.ts';
import type { MoveId, Trick } from '../../wastes/model/orders.ts';
import type { Effort, ItemProperty } from '../../wastes/ruleset/index.ts';

type Words<Key extends string> = Readonly<Record<Key, string>>;

/** The one word for each thing, on every screen and in every message. */
export interface Terms {
  readonly efforts: Words<Effort>;
  readonly hours: Words<Hour>;
  readonly phases: Words<FirePhase>;
  readonly directions: Words<Direction>;
  readonly moves: Words<MoveId | Trick>;
  readonly causes: Words<StateCause | 'own-warmth'>;
  readonly bonuses: Words<BonusCause>;
  readonly fateUses: Words<FateUse>;
  /** A kind of thing that something needs: "needs a light". */
  readonly properties: Words<ItemProperty>;
}

export const wastesTerms: Bilingual<Terms> = {
  en: {
    efforts: { calm: 'Calm', simple: 'Simple', heavy: 'Heavy' },
    hours: { dawn: 'Dawn', morning: 'Morning', day: 'Day', night: 'Night', dusk: 'Day’s end' },
    phases: { blazing: 'blazing', burning: 'burning', smouldering: 'smouldering', out: 'out' },
    directions: { north: 'north', east: 'east', south: 'south', west: 'west' },
    moves: {
      strike: 'Strike',
      throw: 'Throw',
      defend: 'Defend',
      flee: 'Flee',
      torch: 'Swing a torch',
      bait: 'Drop food',
      dash: 'Drop your load and run',
    },
    causes: {
      work: 'work',
      rest: 'sleep and rest',
      sleepless: 'no sleep',
      daily: 'daily need',
      water: 'water',
      food: 'food',
      'cold-night': 'a cold night',
      'warm-night': 'a warm night',
      'own-warmth': 'the body’s own warmth',
      'bad-food': 'bad food',
      infection: 'infection',
      medicine: 'medicine',
      recovery: 'a day of rest',
      treated: 'treatment',
      'hard-camp': 'a hard camp',
      'double-leg': 'a double Leg',
      'harsh-ground': 'harsh ground',
      load: 'a heavy pack',
      battle: 'Battle',
      story: 'a Story',
      guide: 'the Guide’s word',
      house: 'a house rule',
    },
    bonuses: {
      weapon: 'weapon',
      states: 'States',
      defending: 'defence',
      gang: 'numbers',
      settlers: 'settlers',
      entangled: 'entangled',
      frenzied: 'frenzy',
      'fire-shy': 'fear of fire',
      swift: 'a swift foe',
      opening: 'an opening',
      'head-start': 'a head start',
    },
    fateUses: {
      possibility: 'one more possibility',
      action: 'an Action in spite of everything',
      invent: 'an invention',
      settlers: 'one more Action from settlers',
      worsen: 'a harder blow',
      lighten: 'a lighter Wound',
      escape: 'an escape',
      'ignore-death': 'cheating the Death Die',
      rebirth: 'rebirth',
    },
    properties: {
      iron: 'something iron',
      light: 'a light',
      warm: 'warm clothes',
      fuel: 'fuel',
      water: 'water',
      food: 'food',
      medicine: 'medicine',
      changes: 'a remedy',
      bandage: 'a bandage',
      weapon: 'a weapon',
      thrown: 'something to throw',
      tool: 'a tool',
      carries: 'something to carry things in',
      compass: 'a compass',
      spyglass: 'a spyglass',
    },
  },
  ru: {
    efforts: { calm: 'Спокойное', simple: 'Простое', heavy: 'Тяжёлое' },
    hours: { dawn: 'Рассвет', morning: 'Утро', day: 'День', night: 'Ночь', dusk: 'Итоги дня' },
    phases: { blazing: 'пылает', burning: 'горит', smouldering: 'тлеет', out: 'погас' },
    directions: { north: 'север', east: 'восток', south: 'юг', west: 'запад' },
    moves: {
      strike: 'Удар',
      throw: 'Бросок',
      defend: 'Защита',
      flee: 'Бегство',
      torch: 'Взмах факелом',
      bait: 'Приманка',
      dash: 'Бегство налегке',
    },
    causes: {
      work: 'труд',
      rest: 'сон и отдых',
      sleepless: 'сутки без сна',
      daily: 'прожитый день',
      water: 'вода',
      food: 'еда',
      'cold-night': 'холодная ночь',
      'warm-night': 'ночь в тепле',
      'own-warmth': 'своё тепло',
      'bad-food': 'дурная еда',
      infection: 'зараза',
      medicine: 'лекарство',
      recovery: 'день покоя',
      treated: 'лечение',
      'hard-camp': 'трудная Стоянка',
      'double-leg': 'двойной Переход',
      'harsh-ground': 'тяжёлая местность',
      load: 'тяжёлая ноша',
      battle: 'Бой',
      story: 'происшествие',
      guide: 'слово Проводника',
      house: 'правило Проводника',
    },
    bonuses: {
      weapon: 'оружие',
      states: 'Состояния',
      defending: 'защита',
      gang: 'числом',
      settlers: 'подмога',
      entangled: 'путы',
      frenzied: 'ярость',
      'fire-shy': 'страх огня',
      swift: 'быстрый враг',
      opening: 'враг открылся',
      'head-start': 'фора',
    },
    fateUses: {
      possibility: 'ещё одна возможность',
      action: 'Действие через силу',
      invent: 'изобретение',
      settlers: 'лишнее Действие поселенцев',
      worsen: 'удар тяжелее',
      lighten: 'Рана легче',
      escape: 'уход из Боя',
      'ignore-death': 'отмена Кости Смерти',
      rebirth: 'перерождение',
    },
    properties: {
      iron: 'что-нибудь железное',
      light: 'свет',
      warm: 'тёплая одежда',
      fuel: 'топливо',
      water: 'вода',
      food: 'еда',
      medicine: 'лекарство',
      changes: 'снадобье',
      bandage: 'бинт',
      weapon: 'оружие',
      thrown: 'метательное оружие',
      tool: 'инструмент',
      carries: 'то, в чём нести груз',
      compass: 'компас',
      spyglass: 'подзорная труба',
    },
  },
};
