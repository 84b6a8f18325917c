import { type Person, pointsIn, type Recovery } from '../../feast/model/character.ts';
import { propertyOf } from '../../feast/model/effects.ts';
import type { EventOf } from '../../feast/model/events.ts';
import { formatPool } from '../../feast/model/pool.ts';
import { formatList, ruCount, ruPast } from '../phrases.ts';
import { type Sentences, say, sentenceParts } from './sentence-parts.ts';
import { feastTerms } from './terms.ts';

// A name cannot be declined safely, so every sentence keeps it in the nominative.

const terms = feastTerms.ru;
const { item, items, people, numbers, faces, changes, tableNumbers, sum, effects, servings } = sentenceParts('ru');

const did = (who: Person, masculine: string, stem?: string): string =>
  `${who.name} ${ruPast(who.gender, masculine, stem)}`;

function gained({ gender }: Person, { hp, stress, armor, hope }: Recovery): string {
  const parts = [
    hp > 0 && `${ruPast(gender, 'восстановил')} ${terms.amounts.hp(hp)}`,
    stress > 0 && `${ruPast(gender, 'очистил')} ${terms.amounts.stress(stress)}`,
    armor > 0 && `${ruPast(gender, 'вернул')} ${terms.amounts.armor(armor)}`,
    hope > 0 && `${ruPast(gender, 'получил')} ${terms.amounts.hope(hope)}`,
  ];
  return (
    formatList(
      parts.filter((part) => part !== false),
      'ru',
    ) || `ничего не ${ruPast(gender, 'восстановил')}`
  );
}

function moveMade({ who, move: { kind, target }, tier, offered, recovery, rolls }: EventOf<'move-made'>): string {
  if (kind === 'project') return `${did(who, 'поработал')} над проектом.`;
  if (kind === 'prepare')
    return `${did(who, 'подготовился')} ${offered === 1 ? 'в одиночку' : 'вместе с другими'} и ${gained(who, recovery)}.`;
  const rolled = rolls?.[0] ? ` (${rolls[0].face} на к4 + Ранг ${tier})` : '';
  const deed = { tend: `${did(who, 'обработал')} раны`, repair: `${did(who, 'починил')} броню` };
  const made = kind === 'tend' || kind === 'repair' ? deed[kind] : `${did(who, 'перевёл', 'перевел')} дух`;
  return target.id === who.id
    ? `${made}${rolled} и ${gained(who, recovery)}.`
    : `${made} союзнику${rolled}: ${target.name} ${gained(target, recovery)}.`;
}

function found({ portions, to, creature }: EventOf<'ingredients-found'>): string {
  if (creature) return `Разделано существо «${creature.name}» (Здоровье ${creature.hp}). Добыча: ${items(portions)}.`;
  return to ? `${did(to, 'получил')}: ${items(portions)}.` : `Добыча пополнилась: ${items(portions)}.`;
}

function passed({ portion, from, to }: EventOf<'ingredient-passed'>): string {
  if (from && to) return `${did(from, 'отдал')}, а ${did(to, 'взял')} ингредиент ${item(portion)}.`;
  if (from) return `${did(from, 'выложил')} в добычу ингредиент ${item(portion)}.`;
  return to ? `${did(to, 'взял')} из добычи ингредиент ${item(portion)}.` : '';
}

function shelved(
  into: string,
  outOf: string,
  { saved, removed }: EventOf<'pantry-changed' | 'bestiary-changed'>,
): string {
  const entries = (names: readonly string[]): string =>
    names.length === 1 ? `«${names[0]}»` : ruCount(names.length, 'запись', 'записи', 'записей');
  return say(
    saved.length > 0 && `Сохранено ${into}: ${entries(saved.map(({ name }) => name))}.`,
    removed.length > 0 && `Удалено ${outOf}: ${entries(removed)}.`,
  );
}

export const russian: Sentences = {
  'campaign-opened': ({ cooking }) =>
    `Партия отправляется в путь ${cooking ? 'без припасов: есть придётся то, что удастся добыть' : 'с запасом еды'}.`,
  'character-added': ({ character }) => `${did(character, 'присоединился')} к партии (уровень ${character.level}).`,
  'character-corrected': (event) => `${event.character.name}: ${changes(event.changes)}.`,
  'character-removed': ({ who }) => `${did(who, 'покинул')} партию.`,
  'character-assigned': ({ who, memberName }) =>
    memberName === null
      ? `У персонажа «${who.name}» больше нет игрока.`
      : `За персонажа «${who.name}» теперь играет ${memberName}.`,
  'cooking-switched': ({ on }) =>
    on
      ? 'Припасы кончились. Теперь партия готовит сама.'
      : 'У партии снова есть припасы: отдых идёт по классическим правилам.',
  'advice-switched': ({ on }) => `Шансы и советы теперь ${on ? 'видны' : 'скрыты'}.`,
  'own-dice-switched': ({ on }) => (on ? 'Теперь стол бросает свои кости.' : 'Кости снова бросает «Привал».'),
  'own-sheets-switched': ({ on }) =>
    on ? 'Листы персонажей стол ведёт сам.' : 'Листы персонажей снова ведёт «Привал».',
  'numbers-changed': (event) =>
    say('Правило стола изменено.', tableNumbers(event), event.waits && 'В этом отдыхе действуют прежние числа.'),
  'table-corrected': (event) => `Правка Мастера: ${changes(event.changes)}.`,
  undone: () => 'Последний шаг отменён Мастером.',

  'ingredients-found': found,
  'flavors-noted': ({ portions }) => `Известно только Мастеру: ${items(portions)}.`,
  'ingredient-passed': passed,
  'ingredient-corrected': ({ portion, was }) => `Правка Мастера: ${item(was)} → ${item(portion)}.`,
  'ingredient-discarded': ({ portion }) => `Ингредиент ${item(portion)} убран из игры Мастером.`,
  'moved-on': ({ portions }) =>
    say('Партия двинулась дальше.', portions.length > 0 && `Оставлено: ${items(portions)}.`),
  foraged: ({ who, portion, to, rolls }) =>
    say(
      `${did(who, 'потратил')} 1 Надежду и ${ruPast(who.gender, 'нашёл', 'нашл')} ингредиент ${item(portion)}.`,
      rolls?.[0] && `На Кости Надежды выпало ${rolls[0].face}.`,
      !to && 'Места не нашлось, и находка легла в добычу.',
    ),
  'forage-taken-back': ({ who, portion }) =>
    `${did(who, 'потерял')} находку ${item(portion)}: она оплачена Надеждой, которую отдых в итоге не дал.`,

  'rest-begun': ({ length, waived }) =>
    say(
      `Начался ${terms.rests[length].toLowerCase()}.`,
      waived && 'Это исключение от Мастера: по правилам нужен длительный.',
    ),
  'move-chosen': ({ who, slot, move }) =>
    move
      ? `${did(who, 'выбрал')} ${slot + 1}-е действие: ${terms.moves[move.kind]}${move.target.id === who.id ? '' : ` (союзник — ${move.target.name})`}.`
      : `${who.name}: ${slot + 1}-е действие снова свободно.`,
  'move-made': moveMade,
  'preparing-joined': ({ who, recovery }) => `Подготовка стала совместной: ${who.name} ${gained(who, recovery)}.`,
  'rest-interrupted': ({ length }) =>
    length === 'long'
      ? 'Длительный отдых прерван и даёт столько же, сколько короткий.'
      : 'Короткий отдых прерван и ничего не даёт.',
  'gain-taken-back': ({ target, slot, who, recovery }) =>
    pointsIn(recovery) > 0
      ? `Больше не засчитано, что ${target.name} ${gained(target, recovery)}.`
      : `${who.name}: ${slot + 1}-е действие больше не засчитано.`,
  'move-shortened': ({ who, kind }) =>
    `${who.name}: ${terms.moves[kind]} больше не считается действием длительного отдыха.`,
  'fear-gained': ({ characters, offered, gained: fear }) =>
    say(
      `Страх Мастера: +${fear} (${offered - characters} на к4${characters > 0 ? ` + ${ruCount(characters, 'персонаж', 'персонажа', 'персонажей')}` : ''}).`,
      fear < offered && 'Больше накопить нельзя.',
    ),
  'rest-ended': ({ countsAs }) => (countsAs ? `${terms.rests[countsAs]} завершён.` : 'Отдых окончен и не засчитан.'),

  'pot-filled': ({ added, removed }) =>
    say(added.length > 0 && `В котёл: ${items(added)}.`, removed.length > 0 && `Обратно из котла: ${items(removed)}.`),
  'pot-proposed': ({ who, portions, agreed, asked }) =>
    `${did(who, agreed[0] === who.id ? 'предложил' : 'согласился')} сварить: ${items(portions) || 'ничего'}. Ждём согласия: ${people(asked)}.`,
  'proposal-closed': ({ adopted }) => (adopted ? 'Повара договорились, что варить.' : 'Предложенное блюдо отклонено.'),
  'pot-started': ({ cooks, profile, tokens, properties = [] }) =>
    say(
      `${people(cooks)} ${ruPast(cooks.length > 1 ? 'plural' : (cooks[0]?.gender ?? 'plural'), 'поставил')} котёл на огонь: ${formatPool(profile, 'ru')}.`,
      tokens > 0 &&
        (propertyOf(properties, 'tokens')
          ? `В котле ${terms.tokens(tokens)}.`
          : `Рецепт знаком и даёт ${terms.tokens(tokens)}.`),
    ),
  'pot-rolled': ({ dice, matched, after }) =>
    after.lastFace
      ? `Последняя кость: ${faces(dice)}.`
      : `Выпало: ${faces(dice)}. ${matched.length > 0 ? `Записано: ${numbers(matched.map(({ face }) => face))}.` : 'Совпадений нет.'}`,
  'pot-reduced': ({ choice }) =>
    choice === 'token' ? 'Вместо кости убран токен.' : `Из котла убрана кость ${choice.replace('d', 'к')}.`,
  'dish-done': (dish) =>
    say(
      `Блюдо готово. Рейтинг Блюда: ${sum(dish)}.`,
      dish.typed && 'Стол бросал свои кости.',
      effects(dish),
      dish.isNew && 'В Книге Рецептов новая запись.',
    ),
  'meal-served': ({ name, rating, cooks }) =>
    `Подано готовое блюдо${name ? ` «${name}»` : ''}. За столом: ${people(cooks)}. Рейтинг Блюда: ${rating}.`,
  'points-told': (event) => `Распределите на своих листах: ${servings(event)}.`,
  'pot-corrected': ({ change: { field, from, to } }) =>
    `Правка Мастера: ${field === 'rating' ? 'Рейтинг Блюда' : 'токены в котле'} ${from} → ${to}.`,
  'points-divided': ({ who, rating, bonus, recovery }) =>
    say(
      `${did(who, 'съел')} свою порцию: ${gained(who, recovery)}.`,
      `Блюдо дало ${terms.points(rating + bonus)}${bonus > 0 ? ` (${rating} + ${bonus} за длительный отдых)` : ''}.`,
      pointsIn(recovery) < rating + bonus && `Не пригодилось: ${rating + bonus - pointsIn(recovery)}.`,
    ),

  'recipe-named': ({ profile, name }) =>
    `Рецепт ${formatPool(profile, 'ru')} ${name ? `записан под названием «${name}»` : 'переписан'}.`,
  'recipe-forgotten': ({ profile, name }) =>
    `Рецепт ${name ? `«${name}»` : formatPool(profile, 'ru')} вырван из Книги Рецептов.`,
  'recipes-copied': ({ recipes }) =>
    `Переписано в Книгу Рецептов: ${ruCount(recipes.length, 'рецепт', 'рецепта', 'рецептов')}.`,
  'pantry-changed': (event) => shelved('в кладовой', 'из кладовой', event),
  'bestiary-changed': (event) => shelved('в бестиарии', 'из бестиария', event),
  'harvest-remembered': ({ name }) => `Добыча с существа «${name}» записана в бестиарий.`,
};
