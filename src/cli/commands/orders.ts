import { InvalidArgumentError } from 'commander';
import { decodeText } from '../../formats/decode.ts';
import {
  MAX_POST_BYTES,
  MAX_THREAD_BYTES,
  type Named,
  ORDERS_REFUSALS,
  type Question,
  type Reading,
  readOrders,
  readPosts,
  splitThread,
  wordQuestion,
} from '../../formats/orders/index.ts';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { phrases } from '../../text/phrases.ts';
import { wordRefusal } from '../../text/refusal.ts';
import { Names } from '../../text/wastes/names.ts';
import { wordSheet } from '../../text/wastes/orders.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import { type Output, orRefuse, print, Refused, type Register, type Terminal } from '../action.ts';
import { loadPack } from '../load-pack.ts';
import { readInput } from '../read-input.ts';

const words = phrases({
  en: {
    description: 'read a wanderer’s orders, typed as a forum post, into an order sheet',
    file: 'the post, in Russian or English; - is standard input',
    pack: 'take the names of things and Actions from this pack, a file or a folder',
    authors: 'read a whole thread, for these authors; NAME=ALIAS gives one another name',
    noAuthors: 'Name the authors, with commas between them.',
    examples:
      '\nExamples:\n  prival orders post.txt\n  echo "I go north" | prival orders - --json\n  prival orders thread.txt --authors Agatha,Boris=bob77',
    narration: 'Narration:',
    soFar: 'Understood so far:',
    noPosts: 'None of these authors has a post here.',
    strangers: (names: string): string => `Not read: the posts of ${names}.`,
    nameless: 'no name',
  },
  ru: {
    description: 'прочитать заявку странника, написанную как пост на форуме',
    file: 'пост на русском или английском; «-» — стандартный ввод',
    pack: 'брать названия вещей и Действий из этого набора: файла или папки',
    authors: 'прочитать целую тему для этих авторов; ИМЯ=НИК даёт автору ещё одно имя',
    noAuthors: 'Перечислите авторов через запятую.',
    examples:
      '\nПримеры:\n  prival orders пост.txt\n  echo "Иду на север" | prival orders - --json\n  prival orders тема.txt --authors Агата,Борис=bob77',
    narration: 'Рассказ:',
    soFar: 'Пока понятно вот что:',
    noPosts: 'Постов этих авторов здесь нет.',
    strangers: (names): string => `Не прочитаны посты: ${names}.`,
    nameless: 'без имени',
  },
});

function authorsIn(list: string, { language }: Terminal): Named[] {
  const authors = list.split(',').flatMap((entry) => {
    const [name, ...aliases] = entry.split('=').map((each) => each.trim().normalize('NFC'));
    return name ? { id: name, name, aliases } : [];
  });
  if (authors.length === 0) throw new InvalidArgumentError(words[language].noAuthors);
  return authors;
}

function bare({ code, quote, rule }: Question): Pick<Question, 'code' | 'quote' | 'rule'> {
  return { code, quote, ...(rule && { rule }) };
}

function linesOf({ sheet, narration, questions }: Reading, names: Names): string[] {
  const say = words[names.language];
  const orders = questions.length > 0 && Object.keys(sheet).length === 0 ? [] : wordSheet(sheet, names);
  return [
    ...questions.map((question) => wordQuestion(question, names.language)),
    ...(questions.length > 0 && orders.length > 0 ? ['', say.soFar] : []),
    ...orders,
    ...(narration ? ['', say.narration, narration] : []),
  ];
}

function onePost(post: string, pack: Pack, terminal: Terminal): Output {
  const { language } = terminal;
  const reading = orRefuse(readOrders(post, { pack }), ORDERS_REFUSALS, terminal);
  const { sheet, questions, narration } = reading;
  const text = linesOf(reading, new Names(language, pack)).join('\n');
  const [first] = questions;
  if (!first) return { json: sheet, text };
  const refusal = {
    code: first.code,
    message: terminal.json ? questions.map((question) => wordQuestion(question, language)).join('\n') : text,
    ...(first.rule && { rule: first.rule }),
    questions: questions.map(bare),
    sheet,
    ...(narration && { narration }),
  };
  throw new Refused(refusal);
}

function wholeThread(thread: string, wanderers: readonly Named[], pack: Pack, terminal: Terminal): Output {
  const { language } = terminal;
  const say = words[language];
  const names = new Names(
    language,
    pack,
    wanderers.map(({ id }) => ({ id, name: id, gender: 'masculine' })),
  );
  const posters = orRefuse(splitThread(thread, wanderers), ORDERS_REFUSALS, terminal);
  const entries = posters.flatMap(({ author, posts }): Output[] => {
    if (author === undefined) return [];
    const read = readPosts(posts, { pack, author, wanderers });
    if (!read.ok) {
      const refusal = wordRefusal(ORDERS_REFUSALS, read.refusal, language);
      return [
        { json: { author, sheet: {}, questions: [{ ...refusal, quote: '' }] }, text: `${author}\n${refusal.message}` },
      ];
    }
    const { sheet, narration } = read.value;
    const questions = read.value.questions.map((question) => ({
      ...bare(question),
      message: wordQuestion(question, language),
    }));
    const json = { author, sheet, ...(narration && { narration }), ...(questions.length > 0 && { questions }) };
    return [{ json, text: [author, ...linesOf(read.value, names)].join('\n') }];
  });
  const unread = posters.filter(({ author }) => author === undefined).map(({ name }) => name);
  const text = [
    ...(entries.length > 0 ? entries.map((entry) => entry.text) : [say.noPosts]),
    ...(unread.length > 0 ? [say.strangers(names.list(unread.map((name) => name || say.nameless)))] : []),
  ].join('\n\n');
  return { json: { posts: entries.map(({ json }) => json), ...(unread.length > 0 && { unread }) }, text };
}

export const register: Register = (program, terminal) => {
  const say = words[terminal.language];
  program
    .command('orders')
    .description(say.description)
    .argument('<file>', say.file)
    .option('--pack <path>', say.pack)
    .option('--authors <names>', say.authors, (list) => authorsIn(list, terminal))
    .addHelpText('after', say.examples)
    .action(async (file: string, { pack: path, authors }: { pack?: string; authors?: Named[] }) => {
      const bytes = await readInput(file, authors ? MAX_THREAD_BYTES : MAX_POST_BYTES, terminal);
      const text = orRefuse(decodeText(bytes), ORDERS_REFUSALS, terminal);
      const pack = path === undefined ? standardPack() : await loadPack(path, terminal);
      print(authors ? wholeThread(text, authors, pack, terminal) : onePost(text, pack, terminal), terminal);
    });
};
