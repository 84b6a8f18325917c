import { memo } from '../../game/memo.ts';
import { type Pack, rulesetOf } from '../../wastes/ruleset/index.ts';
import { foldWord } from '../table/cells.ts';
import type { Layout } from '../table/layout.ts';
import { itemNamesOf } from './things.ts';
import { keyOfName, spellingsOf, wordsOf } from './wording.ts';

// biome-ignore format: a line for each header would hide which column it belongs to
const HEADERS = {
  name: ['имя', 'имя странника', 'имя персонажа', 'странник', 'персонаж', 'name', 'wanderer', 'character', 'character name',
    'странники', 'персонажи', 'герой', 'перс', 'кто', 'wanderers', 'characters', 'hero', 'pc', 'who', 'участник', 'игрок',
    'ник', 'player', 'player name', 'nick'],
  fate: ['жребий', 'жребии', 'жребиев', 'жребия', 'жр', 'жреб', 'судьба', 'очки судьбы', 'fate', 'fates', 'fate points'],
  at: ['координаты', 'коорд', 'клетка', 'at', 'coordinates', 'coords', 'xy', 'позиция', 'position', 'square'],
  place: ['место', 'местоположение', 'местонахождение', 'положение', 'локация', 'где', 'где находится', 'где сейчас',
    'place', 'location', 'where'],
  x: ['x', 'х'],
  y: ['y', 'у'],
  home: ['дом', 'пристанище', 'прибежище', 'home', 'shelter'],
  items: ['вещи', 'инвентарь', 'предметы', 'снаряжение', 'имущество', 'припасы', 'запасы', 'ресурсы', 'рюкзак', 'сумка',
    'поклажа', 'ноша', 'с собой', 'при себе', 'оружие', 'инструменты', 'еда', 'провизия', 'экипировка', 'вещь', 'предмет',
    'items', 'item', 'things', 'inventory', 'gear', 'equipment', 'belongings', 'possessions', 'supplies', 'resources',
    'pack', 'backpack', 'carries', 'carrying', 'weapons', 'weapon', 'tools', 'food', 'stuff', 'unknown'],
  states: ['состояния', 'состояние', 'статус', 'самочувствие', 'states', 'state', 'status', 'condition', 'conditions'],
  gender: ['пол', 'род', 'gender', 'sex', 'pronouns'],
  about: ['о себе', 'описание', 'о персонаже', 'о страннике', 'внешность', 'about', 'description', 'bio'],
  day: ['день', 'день игры', 'игровой день', 'day', 'game day'],
} as const;

/** A State has a column of its own, and so may an item, whose cells are then counts. */
export type PartyColumn = keyof typeof HEADERS | `state-${string}` | `item-${string}`;

/** Other words for what the original's rules call by these names. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  fatigue: ['утомление', 'tiredness', 'exhaustion'],
  cold: ['переохлаждение', 'замерзание'],
  disease: ['болезни', 'заболевание', 'illness', 'sickness'],
  wounds: ['рана', 'ранения', 'ранение', 'травмы', 'wound', 'injuries', 'injury'],
};

/** Words of a header that say nothing of what its column holds, as in «Кол-во жребиев» or "Current place". */
const FILLER =
  /^(?:\d+|кол|во|количество|число|текущ.*|сейчас|стадия|уровень|степень|список|осталось|из|от|до|current|now|stage|level|number|count|list|of|left|remaining)$/;

const SHORTEST_ABBREVIATION = 3;
/** Room for things that are listed down the page, a row for each. */
const MOST_ROWS = 2000;

/** «Уст.», «Устал.» and every other start of a name. */
function abbreviationsOf(name: string): string[] {
  const word = foldWord(name);
  return [...word].map((_, index) => word.slice(0, word.length - index)).slice(1, 1 - SHORTEST_ABBREVIATION);
}

export const partyLayoutOf: (pack: Pack) => Layout<PartyColumn> = memo((pack: Pack): Layout<PartyColumn> => {
  const items = [...itemNamesOf(pack)].map(([id, names]) => [`item-${id}`, names] as const);
  const states = rulesetOf(pack).states.all.map(({ id, name }) => ({
    id,
    full: [...spellingsOf(name), id, ...(SYNONYMS[id] ?? [])],
    short: spellingsOf(name).flatMap(abbreviationsOf),
  }));
  const whole = [items.map(([, names]) => names), Object.values(HEADERS), states.map(({ full }) => full)].flat(2);
  const byStems = new Map(whole.map((header) => [keyOfName(header), header]));
  const taken = new Set(whole.map(foldWord));
  const stateHeaders = states.map(({ id, full, short }) => {
    const isFree = (word: string): boolean =>
      !taken.has(word) && !states.some((other) => other.id !== id && other.short.includes(word));
    return [`state-${id}`, [...full, ...short.filter(isFree)]] as const;
  });
  return {
    id: 'party',
    maxRows: MOST_ROWS,
    // Where two columns go by one header, the later has it.
    headers: { ...Object.fromEntries(items), ...HEADERS, ...Object.fromEntries(stateHeaders) },
    unranked: stateHeaders.map(([column]) => column),
    repeatable: ['items', 'states'],
    listKeys: ['wanderers', 'party', 'странники'],
    plainHeader: (header) =>
      byStems.get(
        keyOfName(
          wordsOf(header)
            .filter((word) => !FILLER.test(word))
            .join(' '),
        ),
      ),
    isComplete: (columns) => columns.includes('name') && columns.some((column) => column !== 'name'),
  };
});

/** What the reader may say that a column holds. */
export function partyChoicesOf(pack: Pack): PartyColumn[] {
  const states = rulesetOf(pack).states.all.map(({ id }): PartyColumn => `state-${id}`);
  return ['name', ...states, 'states', 'fate', 'place', 'home', 'items', 'gender', 'about', 'day'];
}
