import { capitalised } from '../../game/letters.ts';
import { aside, type Block, line, present, quote, title } from '../../text/markup/blocks.ts';
import { fighterName } from '../../text/wastes/fighter-name.ts';
import { wordBar } from '../../text/wastes/refusals.ts';
import { wordCalledDie } from '../../text/wastes/report/battle.ts';
import {
  CHANCES,
  type Judged,
  judgingWords,
  wordDeclaredMove,
  wordDoer,
  wordIntent,
} from '../../text/wastes/rulings.ts';
import { DIRECTIONS } from '../../wastes/model/grid.ts';
import { MOVES } from '../../wastes/model/orders.ts';
import type { Answer } from '../../wastes/model/prompts.ts';
import { type Call, ENDS, RULED_EFFORTS, type Ruling, type ToldRound } from '../../wastes/model/rulings.ts';
import { standing } from '../../wastes/rules/battle/arms.ts';
import type { BattleView, PromptView } from '../../wastes/view/types.ts';
import { asking, type Button, type Card, inRows, opens, type ScreenOf, sends, ticked } from './card.ts';
import { dueLine, type Seat } from './seat.ts';
import { todayWords } from './today.words.ts';

type Asked<Kind extends PromptView['kind']> = Extract<PromptView, { kind: Kind }>;

type Ruled = Judged | Asked<'round' | 'course'>;

/** Taps on a combatant's button go round from no Wound up to this degree. */
const MOST_DEGREE = 4;

/** The Guide's questions that buttons and a sentence can answer. */
export function isRuledInChat(prompt: PromptView): prompt is Ruled {
  return ['action', 'feat', 'round', 'course'].includes(prompt.kind);
}

export function needsDesk({ kind }: PromptView): boolean {
  return ['suggestion', 'consent', 'ruling'].includes(kind);
}

export function rulingTitle(prompt: Ruled, { view, names }: Seat): string {
  const say = judgingWords[names.language];
  if (prompt.kind === 'course') return say.course;
  if (prompt.kind !== 'round') return wordDoer(prompt, view, names);
  return say.round(view.battles.find(({ id }) => id === prompt.battle)?.round ?? 1);
}

function answers({ id }: Ruled, label: string, answer: Answer): Button {
  return sends(label, { type: 'answer', prompt: id, answer });
}

/** W3.10 */
function actionCard({ names }: Seat, prompt: Judged, ruling: Ruling): Card {
  const say = judgingWords[names.language];
  const action = prompt.kind === 'action' ? prompt : undefined;
  const { effort = 'simple', move = 'defend', chance, open = action?.action.own === undefined } = ruling;
  const sets = (label: string, on: boolean, change: Ruling): Button =>
    opens(ticked(label, on), { name: 'ruling', id: prompt.id, ruling: { ...ruling, ...change } });
  const bar = effort !== 'none' && action?.efforts?.[effort];
  const efforts = action?.efforts ? RULED_EFFORTS : [];
  const moves = prompt.kind === 'feat' ? MOVES.filter((each) => !prompt.moves[each]) : [];
  const judge = answers(prompt, `✅ ${say.rule}`, { kind: 'judge', ...ruling, outcome: { text: '' } });
  return {
    blocks: present(
      quote(wordIntent(prompt, names)),
      !action && line(`${say.countsAs}: ${names.terms.moves[move].toLowerCase()}`),
      bar && line(`🚫 ${say.barred(wordBar(bar, names))}`),
      aside(say.atTheDesk),
    ),
    rows: [
      ...inRows(
        2,
        efforts.map((each) => sets(say.efforts[each], each === effort, { effort: each })),
      ),
      ...inRows(
        2,
        moves.map((each) => sets(names.terms.moves[each], each === move, { move: each })),
      ),
      ...inRows(3, [
        sets(say.noRoll, !chance, { chance: undefined }),
        ...CHANCES.map((face) => sets(say.chanceOf(face), face === chance, { chance: face })),
      ]),
      ...inRows(1, [
        action && sets(say.open, open, { open: !open }),
        asking(judge, `${chance ? say.success : say.outcome}?`, ['answer', 'outcome', 'text']),
        answers(prompt, action ? say.forbid : say.askAgain, { kind: 'decline' }),
      ]),
    ],
  };
}

function standingIn({ fighters, foes }: BattleView): string[] {
  return [...standing(fighters), ...standing(foes)].map(({ id }) => id);
}

function callRows({ names }: Seat, prompt: Asked<'round'>, battle: BattleView): Button[][] {
  const say = judgingWords[names.language];
  const calls = (label: string, die: Call['die'], who: string[]): Button =>
    answers(prompt, label, { kind: 'call', die, who });
  const fighters = standing(battle.fighters).map(({ id }) => id);
  return [
    [calls(say.dice.battle, 'battle', standingIn(battle))],
    ...inRows(
      3,
      CHANCES.map((face) => calls(say.chanceOf(face), face, fighters)),
    ),
    ...fighters.map((id) => [calls(`${say.dice.death}: ${names.who(id).name}`, 'death', [id])]),
    [opens(todayWords[names.language].back, { name: 'ruling', id: prompt.id })],
  ];
}

function tellRows({ names }: Seat, prompt: Asked<'round'>, battle: BattleView, round: ToldRound): Button[][] {
  const say = judgingWords[names.language];
  const { wounds = [], end = 'on' } = round;
  const sets = (label: string, change: ToldRound): Button =>
    opens(label, { name: 'ruling', id: prompt.id, round: { ...round, ...change } });
  const wounding = (on: string): Button => {
    const degree = wounds.find((wound) => wound.on === on)?.degree ?? 0;
    const others = wounds.filter((wound) => wound.on !== on);
    const label = `${fighterName(on, battle, names)}: ${names.role('wounds')} +${degree}`;
    return sets(label, { wounds: degree < MOST_DEGREE ? [...others, { on, degree: degree + 1 }] : others });
  };
  const tell = answers(prompt, `✅ ${say.tell}`, { kind: 'tell', ...round, text: '' });
  return [
    [opens(`🎲 ${say.call}`, { name: 'ruling', id: prompt.id, calling: true })],
    ...inRows(1, standingIn(battle).map(wounding)),
    ...inRows(
      3,
      (['on', ...ENDS] as const).map((each) =>
        sets(ticked(say.ends[each], each === end), { end: each === 'on' ? undefined : each }),
      ),
    ),
    [asking(tell, `${say.account}?`, ['answer', 'text'])],
  ];
}

/** W8.7 */
function roundCard(seat: Seat, prompt: Asked<'round'>, { round = {}, calling }: ScreenOf<'ruling'>): Card | undefined {
  const { view, names } = seat;
  const battle = view.battles.find(({ id }) => id === prompt.battle);
  if (!battle) return undefined;
  const named = (id: string): string => `${fighterName(id, battle, names)}:`;
  return {
    blocks: [
      ...standing(battle.fighters).map((fighter) => line(wordDeclaredMove(fighter, names), named(fighter.id))),
      ...(battle.called ?? []).map((die) => line(`🎲 ${wordCalledDie(die, names)}`, named(die.who))),
    ],
    rows: calling ? callRows(seat, prompt, battle) : tellRows(seat, prompt, battle, round),
  };
}

/** W1.1 */
function courseCard({ names }: Seat, prompt: Asked<'course'>): Card {
  const say = judgingWords[names.language];
  const { directions } = names.terms;
  return {
    blocks: [line(say.meant(names.group(prompt.group).name, directions[prompt.meant]))],
    rows: inRows(2, [
      ...DIRECTIONS.map((direction) =>
        answers(prompt, capitalised(directions[direction]), { kind: 'lead', direction }),
      ),
      answers(prompt, say.rollCourse, { kind: 'accept' }),
    ]),
  };
}

/** A question that the day has stopped to ask the Guide, for as long as it is open. */
export function rulingCard(seat: Seat, screen: ScreenOf<'ruling'>): Card | undefined {
  const prompt = seat.view.prompts.filter(isRuledInChat).find(({ id }) => id === screen.id);
  if (!prompt) return undefined;
  const card =
    prompt.kind === 'round'
      ? roundCard(seat, prompt, screen)
      : prompt.kind === 'course'
        ? courseCard(seat, prompt)
        : actionCard(seat, prompt, screen.ruling ?? {});
  return (
    card && {
      ...card,
      blocks: present<Block>(title(rulingTitle(prompt, seat)), ...card.blocks, dueLine(seat, prompt.dueAt)),
    }
  );
}
