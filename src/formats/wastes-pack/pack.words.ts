import type { Bilingual } from '../../game/language.ts';
import type { RefusalWords } from '../../text/refusal.ts';
import { FILE_REFUSALS, placed } from '../file.words.ts';
import type { PackCode } from './read.ts';

const MISSING: Readonly<Record<string, Bilingual>> = {
  items: { en: 'the pack has no item', ru: 'в наборе нет предмета' },
  recipes: { en: 'the pack has no recipe', ru: 'в наборе нет рецепта' },
  structures: { en: 'the pack has no structure', ru: 'в наборе нет постройки' },
  creatures: { en: 'the pack has no creature', ru: 'в наборе нет существа' },
  landmarks: { en: 'the pack has no landmark', ru: 'в наборе нет ориентира' },
  hardships: { en: 'the pack has no hardship', ru: 'в наборе нет невзгоды' },
  settlers: { en: 'the pack has no settler', ru: 'в наборе нет поселенца' },
  states: { en: 'the pack has no State', ru: 'в наборе нет Состояния' },
  actions: { en: 'the pack has no Action', ru: 'в наборе нет Действия' },
  terrains: { en: 'the pack has no terrain', ru: 'в наборе нет местности' },
  scenes: { en: 'this Story has no scene', ru: 'в этой Истории нет сцены' },
};

function plain(en: string, ru: string): ReturnType<typeof placed> {
  return placed(
    () => en,
    () => ru,
  );
}

/** Words what `readPack` refuses, and a `PackProblem` of the core once its `path` is put among its params. */
export const PACK_REFUSALS: RefusalWords<PackCode> = {
  ...FILE_REFUSALS,
  'pack-too-large': placed(
    (p) => `the pack is larger than the limit of ${p.limit} kB.`,
    (p) => `набор больше допустимых ${p.limit} КБ.`,
  ),
  'too-many-files': placed(
    (p) => `a pack may have at most ${p.limit} files.`,
    (p) => `в наборе может быть не больше ${p.limit} файлов.`,
  ),
  'not-a-pack': placed(
    (p) => `this is not a pack: a pack is a set of “key: value” fields with the line “format: ${p.format}” among them.`,
    (p) => `это не набор: набор состоит из полей «ключ: значение», и среди них есть строка «format: ${p.format}».`,
  ),
  'newer-format': plain(
    'the pack was written for a newer Prival. Update the app.',
    'набор написан для более новой версии «Привала». Обновите приложение.',
  ),
  'unknown-base': placed(
    (p) => `a pack can extend only “standard”, not “${p.value}”.`,
    (p) => `дополнить можно только набор «standard», а не «${p.value}».`,
  ),
  'given-twice': plain('another file of the pack already gives this.', 'это уже задано в другом файле набора.'),
  'bad-id': plain(
    'an id is up to 48 small Latin letters, digits and hyphens, starts with a letter, and is not “constructor”.',
    'идентификатор — это до 48 строчных латинских букв, цифр и дефисов, с буквой в начале; слово «constructor» занято.',
  ),
  'bad-chance': plain(
    'write Chance 4 as 4, and Chance 3:5 as [3, 5]. For Chance +N of Disease, use “diseaseRisk” in the outcome.',
    'Шанс 4 пишется как 4, Шанс 3:5 — как [3, 5]. Для Шанса +N Болезни укажите в исходе «diseaseRisk».',
  ),
  'quoted-number': plain('write the number without quotes.', 'напишите число без кавычек.'),
  'broken-reference': placed(
    (p) => `${MISSING[String(p.section)]?.en} “${p.id}”.`,
    (p) => `${MISSING[String(p.section)]?.ru} «${p.id}».`,
  ),
  'no-first-scene': placed(
    (p) => `a Story begins at the scene “${p.id}”, and this one has none.`,
    (p) => `История начинается со сцены «${p.id}», а здесь её нет.`,
  ),
  'scene-loop': placed(
    (p) => `this leads back to the scene “${p.id}”, so the Story might never end.`,
    (p) => `отсюда путь ведёт обратно в сцену «${p.id}», и История может не кончиться.`,
  ),
  'dead-end': plain(
    'a wanderer could be stuck here. Add a possibility that needs nothing and costs no item, Action or Fate.',
    'здесь странник может застрять. Добавьте возможность без условий, которая не стоит ни вещей, ни Действия, ни Жребия.',
  ),
  'failure-without-chance': plain(
    'there is a failure, but no Chance to fail.',
    'неудача описана, а Шанса, на котором она выпадет, нет.',
  ),
  'chance-without-failure': plain(
    'there is a Chance, but no failure to say what a bad roll leads to.',
    'Шанс есть, а что будет при неудаче (failure), не сказано.',
  ),
  'victory-without-battle': plain('there is a victory, but no Battle.', 'победа описана, а Сражения нет.'),
  'next-with-battle': plain(
    'only a victory leads on from a Battle. Move “next” under “victory”.',
    'после Сражения Историю продолжает только победа. Перенесите «next» внутрь «victory».',
  ),
  'landmark-not-named': plain(
    'a Story at a landmark must name it in “when.landmark”.',
    'для Истории у ориентира укажите его в «when.landmark».',
  ),
  'spoils-into-fresh': plain(
    'food must spoil into something that spoils no further.',
    'испорченная еда не должна портиться дальше.',
  ),
  'margins-out-of-order': plain(
    'a worse Wound cannot take a smaller margin than a lighter one.',
    'для тяжёлой Раны не может хватать меньшего перевеса, чем для лёгкой.',
  ),
  'no-land': plain(
    'some terrain besides the road must have a share above 0.',
    'хотя бы у одной местности, кроме дороги, доля (share) должна быть больше 0.',
  ),
  'no-plain': plain(
    'the plain cannot be left out: a game begins on it, and it stands in for any terrain that is gone.',
    'обычную местность убрать нельзя: на ней начинается игра, и она заменяет убранные местности.',
  ),
  'no-idle-action': plain(
    'Sleep and Rest must stay in play, Calm and with no needs: an impossible Action becomes one of them (W3.7).',
    'Сон и Отдых должны остаться в игре, Спокойными и без условий: ими заменяется невыполнимое Действие (W3.7).',
  ),
  'reserved-id': plain(
    'this id already means something else in the rules. Give the Action another.',
    'этот идентификатор в правилах уже занят. Дайте Действию другой.',
  ),
  'ruled-and-written': plain(
    'the Guide rules on this Action each time, so it can have no roll or outcome of its own.',
    'исход этого Действия каждый раз решает Проводник, поэтому заранее задавать бросок и исход нельзя.',
  ),
  'row-twice': plain(
    'two results of the roll begin at the same face.',
    'два исхода броска начинаются с одного и того же числа.',
  ),
  'stages-unnamed': plain(
    'players are to see the stages’ names, but the stages have none.',
    'игроки должны видеть названия стадий, а названий у стадий нет.',
  ),
  'stage-past-last': plain(
    'this begins at a stage that the State does not have.',
    'это начинается со стадии, которой у Состояния нет.',
  ),
  'role-twice': plain('another State already has this role.', 'эту роль уже играет другое Состояние.'),
  'bars-sleep': plain(
    'Sleep cannot be barred: it is what a barred Action becomes (W3.7).',
    'Сон запретить нельзя: им заменяется запрещённое Действие (W3.7).',
  ),
  'barred-and-open': plain(
    'the same Action is both barred and left open.',
    'одно и то же Действие и запрещено, и разрешено.',
  ),
  'influence-actions': plain(
    'a change for each Action must name the Actions, and no other change may.',
    'изменение за каждое Действие должно называть эти Действия, а остальным изменениям они ни к чему.',
  ),
  'influence-supply': plain(
    'a change for each unit taken must name water, food or medicine, and no other change may.',
    'изменение за каждую единицу должно называть воду, еду или лекарство, а остальным изменениям они ни к чему.',
  ),
  'influence-idle': plain('this changes the State by 0.', 'это меняет Состояние на 0.'),
  'influence-too-early': plain(
    'a Leg is judged on setting out, when it is not yet known how the day went.',
    'Переход считают при выходе, когда ещё неизвестно, как прошёл день.',
  ),
  'unreachable-scene': placed(
    (p) => `no path from the first scene leads to the scene “${p.id}”.`,
    (p) => `из первой сцены никак не попасть в сцену «${p.id}».`,
  ),
  unreachable: plain(
    'this can never happen: it needs an item, a flag or a structure that cannot be had before it.',
    'этого никогда не случится: нужен предмет, флаг или постройка, которых раньше не получить.',
  ),
  contradiction: plain(
    'these conditions can never all hold at once.',
    'эти условия не могут выполниться одновременно.',
  ),
  'flag-never-set': placed(
    (p) => `no Story sets the flag “${p.id}”.`,
    (p) => `ни одна История не ставит флаг «${p.id}».`,
  ),
  'missing-translation': placed(
    (p) =>
      `the ${p.language === 'ru' ? 'Russian' : 'English'} text is missing. Add it, or list one language in “languages”.`,
    (p) =>
      `нет ${p.language === 'ru' ? 'русского' : 'английского'} текста. Добавьте его или оставьте в «languages» один язык.`,
  ),
  'no-source': plain(
    'this item has no source: nobody can find it, make it, win it or be given it.',
    'этот предмет неоткуда взять: его нельзя ни найти, ни сделать, ни добыть в бою, ни получить в Истории.',
  ),
  'no-use': plain(
    'this item has no use: it has no property, and no recipe, structure or Story asks for it.',
    'этот предмет ни на что не годится: у него нет свойств, и он не нужен ни рецепту, ни постройке, ни Истории.',
  ),
};
