import type { Language } from '../../../game/language.ts';
import { capitalised } from '../../../game/letters.ts';
import type { CalledDie, Swing } from '../../../wastes/model/battle.ts';
import type { EventOf } from '../../../wastes/model/events.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import { ruPast } from '../../phrases.ts';
import { type Names, type Subject, signed } from '../names.ts';
import { did, type Sentences } from './sentence.ts';

/** Foes are `f1`, `f2`…, and the event names the creature. */
function fighter(id: string, creature: string | undefined, names: Names): Subject {
  return creature && id.startsWith('f') ? names.creature(creature) : names.who(id);
}

/** «Ива — удар: 6 + 2, оружие +1 = 9» */
export function wordSwing(swing: Swing, creature: string | undefined, names: Names): string {
  const bonuses = swing.bonuses.map(({ cause, by }) => `, ${names.terms.bonuses[cause]} ${signed(by)}`).join('');
  const total = bonuses || swing.faces.length > 1 ? ` = ${swing.total}` : '';
  const dice = swing.faces.length > 0 ? `: ${swing.faces.join(' + ')}${bonuses}${total}` : '';
  const move = names.terms.moves[swing.move].toLowerCase();
  return `${capitalised(fighter(swing.who, creature, names).name)} — ${move}${dice}`;
}

/** «Кость Боя: 6 + 2 = 8», «Шанс 4: 5, удача» */
export function wordCalledDie({ faces, chance, success }: CalledDie, { language }: Names): string {
  const [battleDie, odds, passed, failed] =
    language === 'ru' ? ['Кость Боя', 'Шанс', 'удача', 'неудача'] : ['Battle Die', 'Chance', 'success', 'failure'];
  if (chance !== undefined) return `${odds} ${chance}: ${faces.join(', ')}, ${success ? passed : failed}`;
  const total = faces.length > 1 ? ` = ${faces.reduce((sum, face) => sum + face)}` : '';
  return `${battleDie}: ${faces.join(' + ')}${total}`;
}

function dieCalled({ die, creature }: EventOf<'die-called'>, names: Names): string {
  return `${capitalised(fighter(die.who, creature, names).name)} — ${wordCalledDie(die, names)}.`;
}

function swingsOf(event: EventOf<'round-fought'>, names: Names): string {
  return event.swings.map((swing) => `${wordSwing(swing, event.foes[swing.who], names)}.`).join(' ');
}

function sidesOf({ battle }: EventOf<'battle-began'>, names: Names): readonly [Subject, string] {
  const side = (number: number): Subject =>
    names.group(battle.fighters.filter((each) => each.side === number).map(({ id }) => id));
  return [side(0), battle.foes.length > 0 ? names.foes(battle.foes.map(({ creature }) => creature)) : side(1).name];
}

const WOUNDS = {
  en: ['light', 'bad', 'grave', 'terrible'],
  ru: ['лёгкую', 'серьёзную', 'тяжёлую', 'страшную'],
} as const;

/** A rolled Wound's degree is not what it adds (W8.4), so a figure would read as a wrong sum. */
function gravityOf(degree: number, { language }: Names): string | undefined {
  return WOUNDS[language][Math.min(degree, WOUNDS[language].length) - 1];
}

/** Nothing is said of a foe that falls, since the next line tells it. */
function foeState(
  { creature, taken }: EventOf<'foe-changed'>,
  names: Names,
  word: (who: Subject, wounds: string) => string,
): string | null {
  const toughness = entryOf(names.pack.creatures, creature)?.toughness;
  if (toughness !== undefined && taken >= toughness) return null;
  const limit = toughness === undefined ? '' : ` ${names.language === 'ru' ? 'из' : 'of'} ${toughness}`;
  return word(names.creature(creature), `${names.role('wounds')} ${taken}${limit}`);
}

export function wordRout(language: Language): string {
  return language === 'ru' ? 'Следом бросились и другие.' : 'Others followed.';
}

export const battleSentences: Sentences<
  | 'battle-began'
  | 'round-fought'
  | 'die-called'
  | 'round-told'
  | 'blow-landed'
  | 'foe-changed'
  | 'left-battle'
  | 'battle-ended'
> = {
  'battle-began': {
    en: (e, n) => {
      const [who, against] = sidesOf(e, n);
      return `Battle! ${who.name} against ${against}.`;
    },
    ru: (e, n) => {
      const [who, against] = sidesOf(e, n);
      return `${did(who, 'вступил')} в Бой! Противник — ${against}.`;
    },
  },
  'round-fought': {
    en: (e, n) => `${e.parting ? 'A parting blow' : `Round ${e.round}`}. ${swingsOf(e, n)}`,
    ru: (e, n) => `${e.parting ? 'Добивающий удар' : `Раунд ${e.round}`}. ${swingsOf(e, n)}`,
  },
  'die-called': { en: dieCalled, ru: dieCalled },
  'round-told': { en: (e) => e.text || null, ru: (e) => e.text || null },
  'blow-landed': {
    en: (e, n) => {
      const victim = fighter(e.blow.on, e.creature, n).name;
      if (e.blow.told) return `${capitalised(victim)} took a Wound of degree ${e.degree}.`;
      if (e.blow.by === null) return `${victim} failed to get away, and took a ${gravityOf(e.degree, n)} wound.`;
      const striker = capitalised(fighter(e.blow.by, e.creature, n).name);
      if (e.stolen) return `${striker} got at ${victim}’s pack.`;
      return e.degree > 0
        ? `${striker} gave ${victim} a ${gravityOf(e.degree, n)} wound.`
        : `${striker} hit ${victim}, but did no harm.`;
    },
    ru: (e, n) => {
      const victim = fighter(e.blow.on, e.creature, n);
      const wound = e.blow.told ? `Рану ${e.degree}-й степени` : `${gravityOf(e.degree, n)} рану`;
      if (e.blow.told) return `${did(victim, 'получил')} ${wound}.`;
      if (e.blow.by === null)
        return `${did(victim, 'не сумел')} убежать и ${ruPast(victim.gender, 'получил')} ${wound}.`;
      const striker = fighter(e.blow.by, e.creature, n);
      if (e.stolen)
        return `${did(victim, 'не уберёг', 'не уберегл')} котомку: до неё ${ruPast(striker.gender, 'добрался')} ${striker.name}.`;
      const result =
        e.degree > 0 ? `${ruPast(victim.gender, 'получил')} ${wound}` : `не ${ruPast(victim.gender, 'пострадал')}`;
      return `${did(striker, 'попал')}: ${victim.name} ${result}.`;
    },
  },
  'foe-changed': {
    en: (e, n) => foeState(e, n, (who, wounds) => `${capitalised(who.name)} is still standing (${wounds}).`),
    ru: (e, n) => foeState(e, n, (who, wounds) => `${did(who, 'устоял')} (${wounds}).`),
  },
  'left-battle': {
    en: (e, n) => {
      const how = {
        fled: 'fled',
        escaped: 'escaped unharmed',
        out: null,
        dead: null,
        fell: 'fell',
        ran: 'ran off',
        withdrawn: 'left the Battle',
      }[e.exit];
      return how && `${capitalised(fighter(e.who, e.creature, n).name)} ${how}.`;
    },
    ru: (e, n) => {
      const who = fighter(e.who, e.creature, n);
      return {
        fled: `${did(who, 'спасся', 'спасл')} бегством.`,
        escaped: `${did(who, 'ускользнул')} от врага.`,
        out: null,
        dead: null,
        fell: `${did(who, 'пал')}.`,
        ran: `${did(who, 'убежал')}.`,
        withdrawn: `${did(who, 'выбыл')} из Боя.`,
      }[e.exit];
    },
  },
  'battle-ended': {
    en: (e) =>
      e.gotAway
        ? 'The Battle is over.'
        : { won: 'The Battle is won.', lost: 'The Battle is lost.', 'broken-off': 'The sides broke off.' }[e.result],
    ru: (e) =>
      e.gotAway
        ? 'Бой окончен.'
        : { won: 'Бой выигран.', lost: 'Бой проигран.', 'broken-off': 'Стороны разошлись.' }[e.result],
  },
};
