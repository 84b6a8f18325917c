import { capitalised } from '../../../game/letters.ts';
import {
  EFFORTS,
  type InfluenceRule,
  type Role,
  type Shifts,
  type StageEffect,
  type StateRule,
} from '../../../wastes/ruleset/index.ts';
import { phrases } from '../../phrases.ts';
import { type Names, signed, stageWord } from '../names.ts';
import { anyOf, wordConditions } from './condition-text.ts';

const words = phrases({
  en: {
    numbered: (top: number) => `stages 0 to ${top}`,
    daily: 'each day',
    every: (days: number) => `on each day whose number divides by ${days}`,
    even: 'on even days',
    forAction: (actions: string) => `for each ${actions}`,
    forLeg: 'for each Leg',
    forUnit: { water: 'for each unit of water', food: 'for each unit of food', medicine: 'for each medicine' },
    forItem: (item: string) => `for each unit of “${item}”`,
    forGround: (terrains: string) => `for a Leg out of ${terrains}`,
    recovery: 'after the day’s sums',
    onChance: (chance: number) => `on Chance ${chance}`,
    provided: (conditions: string) => `if ${conditions}`,
    most: (stages: number) => `at most ${stages} a day`,
    original: {
      fatigue: 'Work, a load and a hard road raise it.',
      thirst: 'A double Leg raises it.',
      hunger: '',
      disease: 'Raw or spoiled food may raise it.',
      wounds: 'Battle raises it, and treating lowers it.',
    },
    from: (stage: string) => `From stage ${stage}`,
    at: (stage: string) => `At stage ${stage}`,
    efforts: { calm: 'Calm Actions', simple: 'Simple Actions', heavy: 'Heavy Actions' },
    legs: { leg: 'Legs', 'double-leg': 'double Legs' },
    barred: (what: string) => `no ${what}`,
    except: (actions: string) => `except ${actions}`,
    penalty: (by: string, only: string | undefined) => `${by} to rolls for ${only ?? 'work and Battle'}`,
    deathDie: 'the Death Die at the end of each day',
    tellGuide: 'the Guide is told, and decides what comes of it',
  },
  ru: {
    numbered: (top) => `стадии от 0 до ${top}`,
    daily: 'каждый день',
    every: (days) => `в дни, номер которых делится на ${days}`,
    even: 'по чётным дням',
    forAction: (actions) => `за каждое Действие ${actions}`,
    forLeg: 'за каждый Переход',
    forUnit: { water: 'за единицу воды', food: 'за единицу еды', medicine: 'за каждое лекарство' },
    forItem: (item) => `за каждую единицу вещи «${item}»`,
    forGround: (terrains) => `за Переход из местности ${terrains}`,
    recovery: 'после итогов дня',
    onChance: (chance) => `с Шансом ${chance}`,
    provided: (conditions) => `если ${conditions}`,
    most: (stages) => `не больше ${stages} за день`,
    original: {
      fatigue: 'Стадия растёт от труда, груза и тяжёлой дороги.',
      thirst: 'Стадия растёт от двойного Перехода.',
      hunger: '',
      disease: 'Стадия может вырасти от сырой или испорченной еды.',
      wounds: 'Стадия растёт в Бою, а снижает её Лечение.',
    },
    from: (stage) => `Со стадии ${stage}`,
    at: (stage) => `На стадии ${stage}`,
    efforts: { calm: 'Спокойные Действия', simple: 'Простые Действия', heavy: 'Тяжёлые Действия' },
    legs: { leg: 'Переходы', 'double-leg': 'двойные Переходы' },
    barred: (what) => `под запретом ${what}`,
    except: (actions) => `остаются ${actions}`,
    penalty: (by, only) => `${by} к броскам ${only ? `(${only})` : 'в работе и в Бою'}`,
    deathDie: 'Кость Смерти в конце каждого дня',
    tellGuide: 'об этом узнаёт Проводник и решает, что будет',
  },
});

function oneOf(parts: readonly string[], { language }: Names): string {
  return anyOf(language === 'ru' ? parts.map((part) => `«${part}»`) : parts, language);
}

/** «Рассудок: ясен, тревога, шёпот.» The States given all have the same stages. */
export function wordScale(states: readonly StateRule[], names: Names): string {
  const { top = 0, stages = [], shown } = states[0] ?? {};
  const named = stages.map((stage, number) => (shown === 'name' ? '' : `${number} — `) + names.text(stage));
  const scale = named.join(', ') || words[names.language].numbered(top);
  return `${names.list(states.map(({ id }) => names.state(id)))}: ${scale}.`;
}

/** «Усталость +1, Жажда +1» */
export function wordShifts(shifts: Shifts | undefined, names: Names): string {
  return names.ruleset.states.all
    .flatMap(({ id }) => (shifts?.[id] ? `${names.state(id)} ${signed(shifts[id])}` : []))
    .join(', ');
}

/** «+1 каждый день, если ночь прошла без костра.» It names the State only when that is not the one it is written under. */
export function wordInfluence(influence: Omit<InfluenceRule, 'cause'>, names: Names): string {
  const say = words[names.language];
  const { on, actions = [], of, when, every, chance, most, by, state, owner } = influence;
  const days = every && (every === 2 ? say.even : say.every(every));
  const occasion = {
    dusk: days ? '' : say.daily,
    action: say.forAction(
      oneOf(
        actions.map((id) => names.action(id)),
        names,
      ),
    ),
    leg: say.forLeg,
    consume: of && say.forUnit[of],
    recovery: say.recovery,
  }[on];
  const conditions = wordConditions(when, names);
  const lead = [state !== owner && names.state(state), signed(by), occasion, days, chance && say.onChance(chance)];
  const clauses = [
    lead.filter(Boolean).join(' '),
    conditions && say.provided(conditions),
    most !== undefined && say.most(most),
  ];
  return `${clauses.filter(Boolean).join(', ')}.`;
}

function clausesOf(
  { bars = [], except = [], penalty, only, deathDie, tellGuide }: StageEffect,
  names: Names,
): string[] {
  const say = words[names.language];
  const kinds: Readonly<Record<string, string>> = { ...say.efforts, ...say.legs };
  const inPlay = (ids: readonly string[]): string[] =>
    ids.flatMap((id) => (names.ruleset.actions.get(id) ? names.action(id) : []));
  const barred = [...bars.flatMap((id) => kinds[id] ?? []), ...inPlay(bars)];
  const open = inPlay(bars.some((id) => id === EFFORTS[0]) ? ['sleep', ...except] : except);
  const listed = names.language === 'en' ? anyOf(barred, 'en') : names.list(barred);
  return [
    penalty ? say.penalty(signed(-penalty), only && names.list(inPlay(only))) : '',
    barred.length > 0 ? say.barred(listed) + (open.length > 0 ? ` (${say.except(names.list(open))})` : '') : '',
    deathDie ? say.deathDie : '',
    tellGuide ? say.tellGuide : '',
  ].filter(Boolean);
}

/** «Со стадии 3: под запретом Тяжёлые Действия.» One sentence for each stage at which something begins. */
export function wordEffects({ id, top, effects }: StateRule, names: Names): string[] {
  const say = words[names.language];
  return [...new Set(effects.map(({ from }) => from))]
    .sort((one, other) => one - other)
    .flatMap((stage) => {
      const clauses = effects.filter(({ from }) => from === stage).flatMap((effect) => clausesOf(effect, names));
      const lead = (stage === top ? say.at : say.from)(stageWord(id, stage, names));
      return clauses.length > 0 ? `${lead}: ${clauses.join('; ')}.` : [];
    });
}

/** Terrains whose Legs move a State alike share a sentence. */
function groundSentences({ id }: StateRule, names: Names): string[] {
  const grounds = names.ruleset.terrains.all.filter(({ leg }) => leg[id]);
  return [...new Set(grounds.map(({ leg }) => leg[id] ?? 0))].map((by) => {
    const alike = grounds.filter(({ leg }) => leg[id] === by).map((terrain) => names.terrain(terrain.id));
    return `${signed(by)} ${words[names.language].forGround(oneOf(alike, names))}.`;
  });
}

/** A State as the Ruleset has it, in sentences: what raises and lowers it, and what its stages do. */
export function wordState(state: StateRule, names: Names): { changes: string[]; effects: string[] } {
  const say = words[names.language];
  const { influences, roles, pack } = names.ruleset;
  const own = Object.values(influences).flatMap((some) => some.filter(({ owner }) => owner === state.id));
  const role = (Object.keys(roles) as Role[]).find((each) => roles[each] === state.id);
  const remedies = Object.entries(pack.items).flatMap(([item, { changes }]) => {
    const by = changes?.[state.id];
    return by ? `${signed(by)} ${say.forItem(capitalised(names.item(item)))}.` : [];
  });
  const changes = [
    role ? say.original[role] : '',
    ...own.map((influence) => wordInfluence(influence, names)),
    ...groundSentences(state, names),
    ...remedies,
  ];
  return { changes: changes.filter(Boolean), effects: wordEffects(state, names) };
}
