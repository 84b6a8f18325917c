import type { EventOf } from '../../../wastes/model/events.ts';
import { entryOf, isWindfall } from '../../../wastes/ruleset/index.ts';
import { hardshipTitle, hardshipWords, wordOmen, wordRumour } from '../hardships.ts';
import { type Names, withMinus } from '../names.ts';
import { did, faces, type Sentences } from './sentence.ts';

function chanceOf(event: EventOf<'chose'>, names: Names): string {
  if (event.chance === undefined || event.success === undefined) return '';
  const [chance, passed, failed] =
    names.language === 'ru' ? ['Шанс', 'удача', 'неудача'] : ['Chance', 'success', 'failure'];
  return ` ${chance} ${[event.chance].flat().join(':')}${faces(event, names)}: ${event.success ? passed : failed}.`;
}

const aimOf = (id: string, names: Names): string => names.text(entryOf(names.pack.aims, id)?.title ?? '…');
const withoutStop = (text: string): string => text.replace(/\.$/, '');
const told = (event: EventOf<'scene-shown' | 'told'>, names: Names): string => names.text(event.text);
function met({ wanderer, hardship, answer, text, again }: EventOf<'hardship-met'>, names: Names): string | null {
  const [title, rule] = [hardshipTitle(hardship, names), entryOf(names.pack.hardships ?? {}, hardship)];
  if (!again) return names.whose(wanderer, `${title}. ${names.text(text)}`);
  const letPass = answer === null && rule && isWindfall(rule);
  return letPass ? null : names.whose(wanderer, hardshipWords[names.language].again(title));
}
const omen = (event: EventOf<'hardship-announced'>, names: Names): string =>
  names.whose(event.wanderer, `${wordOmen(event.omen, event.day, names)}.`);
const rumour = (event: EventOf<'rumour-heard'>, names: Names): string =>
  names.whose(event.wanderer, `${wordRumour(event.place, names)}.`);

/** Stories, Fate and endings. */
export const storySentences: Sentences<
  | 'scene-shown'
  | 'chose'
  | 'said'
  | 'told'
  | 'reputation-changed'
  | 'fate-spent'
  | 'fate-changed'
  | 'aim-reached'
  | 'hardship-announced'
  | 'hardship-called-off'
  | 'hardship-met'
  | 'rumour-heard'
  | 'prompt-closed'
  | 'ended'
  | 'reopened'
> = {
  'scene-shown': { en: told, ru: told },
  told: { en: told, ru: told },
  'hardship-announced': { en: omen, ru: omen },
  'hardship-called-off': {
    en: (e, n) => `${n.who(e.wanderer).name} need no longer expect it: ${hardshipTitle(e.hardship, n)}.`,
    ru: (e, n) => `${hardshipTitle(e.hardship, n)}: ${n.who(e.wanderer).name} может этого больше не ждать.`,
  },
  'hardship-met': { en: met, ru: met },
  'rumour-heard': { en: rumour, ru: rumour },
  chose: {
    en: (e, n) => `${n.who(e.wanderer).name} chose: “${withoutStop(n.text(e.text))}”.${chanceOf(e, n)}`,
    ru: (e, n) => `${did(n.who(e.wanderer), 'выбрал')}: «${withoutStop(n.text(e.text))}».${chanceOf(e, n)}`,
  },
  said: {
    en: (e, n) => `${n.who(e.wanderer).name} tried something else: “${withoutStop(e.text)}”.`,
    ru: (e, n) => `${did(n.who(e.wanderer), 'поступил')} по-своему: «${withoutStop(e.text)}».`,
  },
  'reputation-changed': {
    en: (e, n) =>
      `${n.who(e.wanderer).name} will be ${e.to > e.from ? 'better' : 'worse'} spoken of: reputation ${withMinus(e.from)} → ${withMinus(e.to)}.${e.from === 0 ? ' Traders and strangers will hear of it.' : ''}`,
    ru: (e, n) =>
      `${e.to > e.from ? did(n.who(e.wanderer), 'вырос', 'выросл') : did(n.who(e.wanderer), 'упал')} в глазах людей: Молва ${withMinus(e.from)} → ${withMinus(e.to)}.${e.from === 0 ? ' Об этом прослышат и торговцы, и встречные.' : ''}`,
  },
  'fate-spent': {
    en: (e, n) =>
      `${n.who(e.wanderer).name} spent a Fate on ${n.terms.fateUses[e.use]}${e.returnsOn ? `, at dawn on day ${e.returnsOn}` : ''}: “${withoutStop(e.text)}”.`,
    ru: (e, n) =>
      `${did(n.who(e.wanderer), 'потратил')} Жребий (${n.terms.fateUses[e.use]}${e.returnsOn ? ` на рассвете ${e.returnsOn}-го дня` : ''}): «${withoutStop(e.text)}».`,
  },
  'fate-changed': {
    en: (e, n) => {
      const [{ name }, count] = [n.who(e.wanderer), `${e.from} → ${e.to}`];
      if (!e.deed) return `${name}: Fates ${count}.`;
      return `“${withoutStop(n.text(e.deed))}”: the Wastes will remember that. ${name} earned a Fate (${count}).`;
    },
    ru: (e, n) => {
      const [who, count] = [n.who(e.wanderer), `${e.from} → ${e.to}`];
      if (!e.deed) return `${who.name}: Жребии ${count}.`;
      return `«${withoutStop(n.text(e.deed))}» — такое Пустоши помнят. ${did(who, 'заслужил')} Жребий (${count}).`;
    },
  },
  'aim-reached': {
    en: (e, n) => `${n.who(e.wanderer).name} reached an aim: “${aimOf(e.aim, n)}”.`,
    ru: (e, n) => `${did(n.who(e.wanderer), 'достиг', 'достигл')} цели: «${aimOf(e.aim, n)}».`,
  },
  'prompt-closed': {
    en: (e, n) =>
      e.how === 'standing' && e.for.length > 0
        ? `${n.group(e.for).name} gave no answer, so the standing one was used.`
        : null,
    ru: (e, n) =>
      e.how === 'standing' && e.for.length > 0
        ? `${did(n.group(e.for), 'промолчал')}, и в ход пошёл заготовленный ответ.`
        : null,
  },
  ended: {
    en: (e, n) => `${n.text(e.ending.text)}\n\nHere the journey ends.`.trim(),
    ru: (e, n) => `${n.text(e.ending.text)}\n\nЗдесь странствие заканчивается.`.trim(),
  },
  reopened: { en: () => 'The journey goes on after all.', ru: () => 'Странствие всё-таки продолжается.' },
};
