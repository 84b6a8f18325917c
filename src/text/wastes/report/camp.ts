import type { EventOf } from '../../../wastes/model/events.ts';
import { byGender, ruPast } from '../../phrases.ts';
import type { Names } from '../names.ts';
import { did, faces, type Sentences, worker } from './sentence.ts';
import { wordStateChange } from './states.ts';

/** A State of the Guide's own cannot be declined, so it is named in brackets. */
const DEATH_RU: Readonly<Record<string, string>> = {
  fatigue: 'от усталости',
  thirst: 'от жажды',
  hunger: 'от голода',
  cold: 'от холода',
  disease: 'от болезни',
  wounds: 'от ран',
  guide: 'по слову Проводника',
};

export function wordDeath(wanderer: string, cause: EventOf<'died'>['cause'], names: Names): string {
  const who = names.who(wanderer);
  if (names.language === 'ru')
    return `${did(who, 'погиб', 'погибл')} ${(!names.pack.states?.[cause] && DEATH_RU[cause]) || `(${names.state(cause)})`}.`;
  return `${who.name} died ${cause === 'guide' ? 'by the Guide’s word' : `of ${names.state(cause)}`}.`;
}

/** Fire, meals, and what they do to a body. */
export const campSentences: Sentences<
  | 'day-opened'
  | 'influence-rolled'
  | 'stage-reached'
  | 'night-changed'
  | 'kindled'
  | 'fire-changed'
  | 'fire-burned'
  | 'shelter-founded'
  | 'home-chosen'
  | 'meal'
  | 'risk-checked'
  | 'state-changed'
  | 'death-die'
  | 'knocked-out'
  | 'died'
  | 'reborn'
> = {
  'day-opened': {
    en: (e) => (e.coldNight ? 'The sky promises a cold night.' : null),
    ru: (e) => (e.coldNight ? 'По всем приметам ночь будет холодной.' : null),
  },
  'night-changed': {
    en: (e) => `The night will be ${e.cold ? 'cold' : 'mild'}.`,
    ru: (e) => `Ночь будет ${e.cold ? 'холодной' : 'тёплой'}.`,
  },
  kindled: {
    en: (e, n) =>
      `${worker(e, n).name} ${e.success ? 'got a flame going' : 'could not get the fire to catch'} (Chance ${e.chance}${faces(e, n)}).`,
    ru: (e, n) =>
      `${e.success ? `${did(worker(e, n), 'добыл')} огонь` : `${did(worker(e, n), 'не сумел')} разжечь костёр`} (Шанс ${e.chance}${faces(e, n)}).`,
  },
  'fire-changed': {
    en: (e, n) => {
      if (e.cause === 'guide') return e.fire ? 'The Guide made up the fire.' : 'The Guide put the fire out.';
      return `${worker(e, n).name} ${e.cause} the fire.`;
    },
    ru: (e, n) => {
      if (e.cause === 'guide') return e.fire ? 'Проводник разжёг костёр.' : 'Проводник погасил костёр.';
      const who = worker(e, n);
      return e.cause === 'lit' ? `${did(who, 'развёл', 'развел')} костёр.` : `${did(who, 'подбросил')} дров.`;
    },
  },
  'fire-burned': {
    en: (e) => (e.phase === 'out' ? null : `The fire is ${e.phase}${e.fire ? '' : ', and then goes out'}.`),
    ru: (e, n) => (e.phase === 'out' ? null : `Костёр ${n.terms.phases[e.phase]}${e.fire ? '' : ' и гаснет'}.`),
  },
  'shelter-founded': {
    en: (e, n) =>
      `${e.wanderer ? `${n.who(e.wanderer).name} founded` : 'There stands'} a Shelter${e.name ? `, “${e.name}”` : ''}.`,
    ru: (e, n) =>
      `${e.wanderer ? did(n.who(e.wanderer), 'основал') : 'Здесь стоит'} Пристанище${e.name ? ` «${e.name}»` : ''}.`,
  },
  'home-chosen': {
    en: (e, n) => `${n.who(e.wanderer).name} now calls this Shelter home.`,
    ru: (e, n) => `${did(n.who(e.wanderer), 'поселился')} в Пристанище.`,
  },
  meal: {
    en: (e, n) => {
      const { name } = n.who(e.wanderer);
      const parts = [
        e.placeWater > 0 && 'drank from the Place’s own water',
        e.placeFood > 0 && 'lived off the land',
        e.water === 0 && 'drank nothing',
        e.food === 0 && 'ate nothing',
        e.raw > 0 && 'ate raw food',
        e.spoiled > 0 && 'ate spoiled meat',
      ];
      const told = parts.filter((part) => part !== false);
      return told.length > 0 ? `${name} ${n.list(told)}.` : null;
    },
    ru: (e, n) => {
      const { name, gender } = n.who(e.wanderer);
      const [drank, ate] = [ruPast(gender, 'пил'), ruPast(gender, 'ел')];
      const parts = [
        e.placeWater > 0 && `${ruPast(gender, 'напился')} здешней воды`,
        e.placeFood > 0 && `${ruPast(gender, 'подкормился')} дарами Места`,
        e.water === 0 && `ничего не ${drank}`,
        e.food === 0 && `ничего не ${ate}`,
        e.raw > 0 && `${ate} сырое`,
        e.spoiled > 0 && `${ate} испорченное`,
      ];
      const told = parts.filter((part) => part !== false);
      return told.length > 0 ? `${name} ${n.list(told)}.` : null;
    },
  },
  'risk-checked': {
    en: (e, n) =>
      `${n.who(e.wanderer).name} ${e.struck ? 'fell ill' : 'did not fall ill'} (Chance +${e.total}${faces(e, n)}).`,
    ru: (e, n) => `${did(n.who(e.wanderer), e.struck ? 'заболел' : 'не заболел')} (Шанс +${e.total}${faces(e, n)}).`,
  },
  'state-changed': { en: wordStateChange, ru: wordStateChange },
  'influence-rolled': {
    en: (e, n) =>
      `${n.who(e.wanderer).name}, ${n.state(e.state)}: Chance ${e.chance} ${e.struck ? 'came up' : 'did not come up'} (${faces(e, n).slice(2)}).`,
    ru: (e, n) =>
      `${n.who(e.wanderer).name}, ${n.state(e.state)}: Шанс ${e.chance} ${e.struck ? 'сработал' : 'не сработал'} (${faces(e, n).slice(2)}).`,
  },
  'stage-reached': {
    en: (e, n) => `${n.who(e.wanderer).name} — ${n.staged(e.state, e.stage)}. The Guide decides what comes of it.`,
    ru: (e, n) => `${n.who(e.wanderer).name} — ${n.staged(e.state, e.stage)}. Что из этого выйдет, решает Проводник.`,
  },
  'death-die': {
    en: (e, n) =>
      `${n.who(e.wanderer).name} rolled the Death Die for ${n.state(e.cause)}: ${e.face}, ${{ dead: 'death', out: 'out cold', spared: 'spared' }[e.result]}.`,
    ru: (e, n) =>
      `${did(n.who(e.wanderer), 'бросил')} Кость Смерти (${n.state(e.cause)}): ${e.face} — ${{ dead: 'смерть', out: 'обморок', spared: 'обошлось' }[e.result]}.`,
  },
  'knocked-out': {
    en: (e, n) => `${n.who(e.wanderer).name} is out for one Action.`,
    ru: (e, n) => `${did(n.who(e.wanderer), 'потерял')} сознание на одно Действие.`,
  },
  died: { en: (e, n) => wordDeath(e.wanderer, e.cause, n), ru: (e, n) => wordDeath(e.wanderer, e.cause, n) },
  reborn: {
    en: (e, n) =>
      `${n.who(e.wanderer).name} ${e.by === 'fate' ? 'was reborn, with nothing' : 'is alive again, by the Guide’s word'}.`,
    ru: (e, n) => {
      const who = n.who(e.wanderer);
      if (e.by === 'fate') return `${did(who, 'переродился')} — с пустыми руками.`;
      return `${who.name} снова ${byGender(who.gender, 'жив', 'жива', 'живо', 'живы')} — по слову Проводника.`;
    },
  },
};
