import type { Answer } from '../../../model/prompts.ts';
import { isDeadly, stateOfRole } from '../../../rules/states.ts';
import type { Belongings } from '../../../rules/worth/belongings.ts';
import { sureness, worthOfPossibility } from '../../../rules/worth/weighing.ts';
import { textIn } from '../../../ruleset/index.ts';
import type { PromptView } from '../../../view/types.ts';
import { FATE } from './bot.ts';
import type { Chore, Outlook } from './chores.ts';
import type { Look } from './look.ts';

const FLEES_AT_WOUNDS = 2;
const DASHES_BELOW_FATIGUE = 2;

/** For its two slots: more than any ordinary work. */
const RECOVERY_WORTH = 12;

/** W4.3 weight for the day that leaves Fatigue low. */
export function easyEffort(look: Look): number {
  return [4, 3, 2][look.stage('fatigue')] ?? 1;
}

/** A day given to getting well; none when there is no need, or no food, water or fire for it. */
export function convalescence(look: Look, has: Belongings): Chore[] {
  const wounds = look.stage('wounds');
  const spent = look.stage('fatigue') >= 3;
  if (wounds > 0 && has.unitsWith('bandage') > 0) return [];
  const lit = (has.dryFuel > 0 && look.kindleChance === null) || spent;
  const fed = look.place.food || has.meals.length > look.stage('hunger');
  const supplied = lit && fed && (look.safeWater || look.units('water') > look.stage('thirst'));
  const ailing = wounds > 0 || look.stage('disease') > look.units('medicine') || spent;
  return supplied && ailing ? [{ actions: ['rest', 'rest'], worth: RECOVERY_WORTH }] : [];
}

/** Up to so much is added to a possibility's worth by whim, so that close ones are all tried. */
const WHIM = 2;
const WHIM_STEPS = 8;

function carefulMove(prompt: Extract<PromptView, { kind: 'move' }>, look: Look): Answer {
  const deadly = look.foes.some(({ creature, exit }) => !exit && look.pack.creatures[creature]?.deadly);
  const wounds = look.stage('wounds');
  if (prompt.fate && look.body.fate > 1 && wounds >= (deadly ? 2 : 3)) return FATE;
  // A dash is dear, so it is kept for when a failed flight could kill.
  const dashes = (deadly || wounds > FLEES_AT_WOUNDS) && look.stage('fatigue') < DASHES_BELOW_FATIGUE;
  const sure = prompt.tricks?.find(({ move, bar }) => !bar && (move === 'bait' || (move === 'dash' && dashes)));
  if (!prompt.moves.flee && (deadly || wounds >= FLEES_AT_WOUNDS)) return { kind: 'move', move: sure?.move ?? 'flee' };
  return prompt.moves.strike ? { kind: 'standing' } : { kind: 'move', move: 'strike' };
}

/** The open possibility that says this word, as a player picks the aim that they came for. */
export function choiceSaying(word: RegExp, prompt: PromptView): Answer | undefined {
  const open = prompt.kind === 'scene' ? prompt.possibilities.filter(({ bar, bold }) => !bar && !bold) : [];
  const said = open.find(({ text, fate }) => fate || word.test(textIn(text, 'en')));
  return said && { kind: 'choose', index: said.index };
}

/** Weighs the possibilities that are neither dangerous nor worse than even, flees early, and keeps Fate for staying alive. */
export function carefulAnswer(prompt: PromptView, outlook: Outlook, pick: (options: number) => number): Answer {
  const { look } = outlook;
  switch (prompt.kind) {
    case 'scene': {
      const [chosen] = prompt.possibilities
        .filter((one) => !one.bar && !one.bold && !one.fate && sureness(one) >= 0.5)
        .map((one) => ({ ...one, worth: worthOfPossibility(one, outlook) + (WHIM * pick(WHIM_STEPS)) / WHIM_STEPS }))
        .sort((one, other) => other.worth - one.worth);
      return chosen ? { kind: 'choose', index: chosen.index } : { kind: 'standing' };
    }
    case 'move':
      return carefulMove(prompt, look);
    case 'death':
      return prompt.fate && prompt.result === 'dead' ? FATE : { kind: 'accept' };
    case 'blow':
      return prompt.fate &&
        prompt.use === 'lighten' &&
        isDeadly(stateOfRole(look.ruleset, 'wounds'), prompt.leaves) &&
        prompt.leavesWithFate < prompt.leaves &&
        look.body.fate > 1
        ? FATE
        : { kind: 'accept' };
    default:
      return { kind: 'standing' };
  }
}
