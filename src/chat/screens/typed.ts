import {
  commandsAfter,
  commandsBefore,
  hasSheet,
  ORDERS_REFUSALS,
  type Question,
  type Reading,
  readOrders,
  sceneOf,
  wordChoice,
  wordEnclosures,
  wordQuestion,
} from '../../formats/orders/index.ts';
import { aside, heading, line, present, title } from '../../text/markup/blocks.ts';
import { wordRefusal } from '../../text/refusal.ts';
import { wordSheet } from '../../text/wastes/orders.ts';
import { type Card, inRows, opens, type ScreenOf, sends, TODAY, type UnsentOrders } from './card.ts';
import { type Player, type Seat, withRule } from './seat.ts';
import { enclosureBlocks, sheetCard } from './sheet.ts';
import { sheetWords } from './sheet.words.ts';
import { todayCard } from './today.ts';
import { todayWords } from './today.words.ts';

type Typed = Omit<ScreenOf<'typed'>, 'name'>;

function proseCard(seat: Seat, text: string): Card {
  const { me, view, viewer, names } = seat;
  if (!me && viewer.role !== 'gm') return todayCard(seat);
  const say = sheetWords[names.language];
  const wanderer = me?.person.id;
  const scene = view.prompts.find(
    (prompt) => prompt.wanderer === wanderer && (prompt.kind === 'scene' || prompt.kind === 'move') && prompt.freeForm,
  );
  return {
    blocks: [line(say.noOrders)],
    rows: inRows(1, [
      scene && sends(say.asAnswer, { type: 'answer', prompt: scene.id, wanderer, answer: { kind: 'say', text } }),
      sends(say.asNarration, { type: 'write', wanderer, text }),
      opens(todayWords[names.language].back, TODAY),
    ]),
  };
}

function draftOf({ sheet, narration, note, gifts, destination }: Reading): UnsentOrders {
  return { sheet, narration, note, gifts, destination };
}

/** One question at a time, so that each button is plainly about the words above it. */
function questionCard({ names }: Player, typed: Typed, reading: Reading, question: Question): Card {
  const say = sheetWords[names.language];
  const understood = [...(hasSheet(reading) ? wordSheet(reading.sheet, names) : []), ...wordEnclosures(reading, names)];
  const more = reading.questions.length - 1;
  const answer = (choice: string): ScreenOf<'typed'> => ({
    ...typed,
    name: 'typed',
    answers: { ...typed.answers, [question.id]: choice },
  });
  return {
    blocks: present(
      title(say.questions),
      line(`❓ ${withRule({ message: wordQuestion(question, names.language), rule: question.rule })}`),
      more > 0 && aside(say.moreQuestions(more)),
      understood.length > 0 && heading(say.soFar),
      ...understood.map((order) => line(order)),
      aside(say.rewrite),
    ),
    rows: inRows(1, [
      ...question.choices.map((choice) => opens(wordChoice(choice, names), answer(choice.id))),
      opens(say.byButtons, { name: 'sheet', draft: draftOf(reading) }),
    ]),
  };
}

/** A gift, a story or a note that came with no orders for the day. */
function errandCard(player: Player, reading: Reading): Card {
  const { me, view, names } = player;
  const say = sheetWords[names.language];
  const commands = [...commandsBefore(reading, me.person.id), ...commandsAfter(reading, me.person.id, view)];
  return {
    blocks: [...enclosureBlocks(player, draftOf(reading)), aside(say.noSheet)],
    rows: inRows(2, [
      opens(todayWords[names.language].back, TODAY),
      commands.length > 0 && { label: say.send, intent: { kind: 'send', commands, next: TODAY } },
    ]),
  };
}

/** What the bot makes of a message: `post` is its text with quotations marked. Nothing counts until a button is pressed. */
export function typedCard(seat: Seat, typed: Typed): Card {
  const { me, view, names } = seat;
  const { post, text, answers } = typed;
  if (!me || me.body.death || view.ending) return proseCard(seat, text);
  const read = readOrders(post, sceneOf(view, names.pack, me.person.id), answers);
  if (!read.ok) return { blocks: [line(wordRefusal(ORDERS_REFUSALS, read.refusal, names.language).message)] };
  const reading = read.value;
  const [question] = reading.questions;
  if (question?.code === 'no-orders') return proseCard(seat, text);
  const player = { ...seat, me };
  const card = question
    ? questionCard(player, typed, reading, question)
    : (hasSheet(reading) && sheetCard(player, { draft: draftOf(reading) })) || errandCard(player, reading);
  // In the middle of a Story, "I go north" is as likely an answer as tomorrow's orders.
  const isAsked = view.prompts.some(({ wanderer }) => wanderer === me.person.id);
  const prose = isAsked ? proseCard(seat, text).rows?.slice(0, -1) : [];
  return { ...card, rows: [...(prose ?? []), ...(card.rows ?? [])] };
}
