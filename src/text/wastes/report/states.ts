import type { Bilingual } from '../../../game/language.ts';
import type { Strain } from '../../../wastes/model/campaign.ts';
import type { EventOf } from '../../../wastes/model/events.ts';
import { entryOf, type StandardState } from '../../../wastes/ruleset/index.ts';
import { ruPast } from '../../phrases.ts';
import { type Names, signed } from '../names.ts';

/** A State sets in, gets worse, eases, or is gone. */
type Turn = 'begins' | 'worsens' | 'eases' | 'ends';

/** In Russian the masculine verb stands in braces, with its stem after a bar where that changes. */
const FEELINGS: Readonly<Record<StandardState, Bilingual<Readonly<Record<Turn, string>>>>> = {
  fatigue: {
    en: { begins: 'grew tired', worsens: 'grew wearier', eases: 'got some rest', ends: 'is well rested' },
    ru: { begins: '{устал}', worsens: '{устал} ещё сильнее', eases: 'немного {отдохнул}', ends: '{отдохнул}' },
  },
  thirst: {
    en: { begins: 'grew thirsty', worsens: 'is parched', eases: 'is less thirsty', ends: 'is thirsty no more' },
    ru: {
      begins: '{захотел} пить',
      worsens: '{измучился} без воды',
      eases: '{промочил} горло',
      ends: '{напился} вволю',
    },
  },
  hunger: {
    en: { begins: 'grew hungry', worsens: 'is famished', eases: 'is less hungry', ends: 'is hungry no more' },
    ru: { begins: '{проголодался}', worsens: '{оголодал}', eases: '{подкрепился}', ends: '{наелся} досыта' },
  },
  cold: {
    en: { begins: 'got cold', worsens: 'is chilled to the bone', eases: 'thawed a little', ends: 'is warm again' },
    ru: {
      begins: '{замёрз|замёрзл}',
      worsens: '{продрог|продрогл} до костей',
      eases: 'немного {отогрелся}',
      ends: '{отогрелся}',
    },
  },
  disease: {
    en: { begins: 'is unwell', worsens: 'grew sicker', eases: 'is on the mend', ends: 'is well again' },
    ru: { begins: '{захворал}', worsens: '{расхворался}', eases: '{пошёл|пошл} на поправку', ends: '{выздоровел}' },
  },
  wounds: {
    en: { begins: 'is hurt', worsens: 'is more badly hurt', eases: 'is healing', ends: 'has healed' },
    ru: {
      begins: '{пострадал}',
      worsens: 'снова {пострадал}',
      eases: '{пошёл|пошл} на поправку',
      ends: '{залечил} раны',
    },
  },
};

function turnOf(from: number, to: number): Turn {
  if (to > from) return from === 0 ? 'begins' : 'worsens';
  return to === 0 ? 'ends' : 'eases';
}

/** «Ива устала: Усталость 0 → 1 (труд +2, сон и отдых −1).» A State that a pack defines has its figures alone. */
export function wordStateChange(
  { wanderer, state, from, to, causes }: EventOf<'state-changed'>,
  names: Names,
  fought = false,
): string {
  const { name, gender } = names.who(wanderer);
  const feelings = from === to || names.pack.states?.[state] ? undefined : entryOf(FEELINGS, state);
  const felt = feelings?.[names.language][turnOf(from, to)].replace(
    /\{([^|}]+)\|?([^}]+)?\}/,
    (_, verb: string, stem?: string) => ruPast(gender, verb, stem),
  );
  // W8.4: a blow has just been told by its degree, which is not what it adds.
  const struck = state === names.ruleset.roles.wounds && causes.every(({ rule }) => rule.startsWith('W8.'));
  // W4.3 sums a Battle with the day's work.
  const { work, battle } = names.terms.causes;
  // A Story that did it alone has just been told.
  const told = causes.every(({ cause, text }) => cause === 'story' && !text);
  const causeOf = (term: Strain): string => {
    if (term.rule === 'W8.8') return names.language === 'ru' ? 'бегство' : 'the run';
    return fought && term.cause === 'work' ? names.list([work, battle]) : names.cause(term, causes);
  };
  const terms = (struck || told ? [] : causes).map((term) => `${causeOf(term)} ${signed(term.by)}`).join(', ');
  return `${name}${felt ? ` ${felt}` : ''}: ${names.shift(state, from, to)}${terms && ` (${terms})`}.`;
}
