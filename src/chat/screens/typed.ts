import { ORDERS_REFUSALS, readOrders, sceneOf, wordQuestion } from '../../formats/orders/index.ts';
import { aside, heading, line, present, title } from '../../text/markup/blocks.ts';
import { wordRefusal } from '../../text/refusal.ts';
import { wordSheet } from '../../text/wastes/orders.ts';
import { type Card, inRows, opens, sends, TODAY } from './card.ts';
import { type Seat, withRule } from './seat.ts';
import { sheetCard } from './sheet.ts';
import { sheetWords } from './sheet.words.ts';
import { todayCard } from './today.ts';
import { todayWords } from './today.words.ts';

function proseCard(seat: Seat, text: string): Card {
  const { me, view, viewer, names } = seat;
  if (!me && viewer.role !== 'gm') return todayCard(seat);
  const say = sheetWords[names.language];
  const wanderer = me?.person.id;
  const scene = view.prompts.find(
    (prompt) => prompt.wanderer === wanderer && prompt.kind === 'scene' && prompt.freeForm,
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

/** What the bot makes of a message: `post` is its text with quotations marked. Nothing counts until a button is pressed. */
export function typedCard(seat: Seat, post: string, text: string): Card {
  const { me, view, names } = seat;
  if (!me || me.body.death || view.ending) return proseCard(seat, text);
  const { language, pack } = names;
  const say = sheetWords[language];
  const reading = readOrders(post, sceneOf(view, pack, me.person.id));
  if (!reading.ok) return { blocks: [line(wordRefusal(ORDERS_REFUSALS, reading.refusal, language).message)] };
  const { sheet, questions, narration } = reading.value;
  if (questions[0]?.code === 'no-orders') return proseCard(seat, text);
  const draft = { sheet, narration };
  const prose = view.prompts.some(({ wanderer }) => wanderer === me.person.id)
    ? proseCard(seat, text).rows?.slice(0, -1)
    : [];
  const card = questions.length === 0 && sheetCard({ ...seat, me }, { draft });
  // In the middle of a Story, "I go north" is as likely an answer as tomorrow's orders.
  if (card) return { ...card, rows: [...(prose ?? []), ...(card.rows ?? [])] };
  const understood = Object.keys(sheet).length > 0 ? wordSheet(sheet, names) : [];
  return {
    blocks: present(
      title(say.questions),
      ...questions.map((question) =>
        line(`❓ ${withRule({ message: wordQuestion(question, language), rule: question.rule })}`),
      ),
      understood.length > 0 && heading(say.soFar),
      ...understood.map((order) => line(order)),
      aside(say.rewrite),
    ),
    rows: [[opens(say.byButtons, { name: 'sheet', draft })], ...(proseCard(seat, text).rows ?? [])],
  };
}
