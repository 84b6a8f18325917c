import { decodeText } from '../../formats/decode.ts';
import { MAX_POST_BYTES, ORDERS_REFUSALS, readOrders, wordQuestion } from '../../formats/orders/index.ts';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { phrases } from '../../text/phrases.ts';
import { Names } from '../../text/wastes/names.ts';
import { wordSheet } from '../../text/wastes/orders.ts';
import { orRefuse, print, Refused, type Register } from '../action.ts';
import { loadPack } from '../load-pack.ts';
import { readInput } from '../read-input.ts';

const words = phrases({
  en: {
    description: 'read a wanderer’s orders, typed as a forum post, into an order sheet',
    file: 'the post, in Russian or English; - is standard input',
    pack: 'take the names of things from this pack, a file or a folder',
    examples: '\nExamples:\n  prival orders post.txt\n  echo "I go north" | prival orders - --json',
    narration: 'Narration:',
  },
  ru: {
    description: 'прочитать заявку странника, написанную как пост на форуме',
    file: 'пост на русском или английском; «-» — стандартный ввод',
    pack: 'брать названия вещей из этого набора: файла или папки',
    examples: '\nПримеры:\n  prival orders пост.txt\n  echo "Иду на север" | prival orders - --json',
    narration: 'Рассказ:',
  },
});

export const register: Register = (program, terminal) => {
  const { language } = terminal;
  const say = words[language];
  program
    .command('orders')
    .description(say.description)
    .argument('<file>', say.file)
    .option('--pack <path>', say.pack)
    .addHelpText('after', say.examples)
    .action(async (file: string, options: { pack?: string }) => {
      const post = orRefuse(decodeText(await readInput(file, MAX_POST_BYTES, terminal)), ORDERS_REFUSALS, terminal);
      const pack = options.pack === undefined ? standardPack() : await loadPack(options.pack, terminal);
      const { sheet, questions, narration } = orRefuse(readOrders(post, { pack }), ORDERS_REFUSALS, terminal);
      const [first] = questions;
      if (first) {
        const message = questions.map((question) => wordQuestion(question, language)).join('\n');
        const refusal = { code: first.code, message, ...(first.rule && { rule: first.rule }), questions };
        throw new Refused(refusal);
      }
      const lines = [
        ...wordSheet(sheet, new Names(language, pack)),
        ...(narration ? ['', say.narration, narration] : []),
      ];
      print({ json: sheet, text: lines.join('\n') }, terminal);
    });
};
