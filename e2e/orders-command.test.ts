import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const orders = (input: string, ...args: string[]) =>
  spawnSync(process.execPath, ['dist/cli/main.js', 'orders', ...args], { input, encoding: 'utf8' });

it('prints the order sheet itself, with only what was ordered', () => {
  const { status, stdout } = orders('Ветер стих.\nИду на север. Вода х2.', '-', '--json');
  expect([status, JSON.parse(stdout)]).toEqual([0, { leg: 'north', drink: 2 }]);
});

it('words the sheet and the narration for a person', () => {
  const { stdout } = orders('', 'examples/orders.txt', '--lang', 'ru');
  expect(stdout).toMatch(/^Утро: Охота\nДень: Изготовление \(факел\)\nНочь: Сон\n[\s\S]*Рассказ:\nВетер/);
});

it('refuses with the words that it asks about, and their rule', () => {
  const { status, stdout } = orders('иду на северо-восток', '-', '--json', '--lang', 'ru');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).error).toMatchObject({
    code: 'diagonal',
    rule: 'W7.1',
    message: expect.stringContaining('«иду на северо-восток»'),
  });
});

it('adds what was understood to a question', () => {
  const { status, stdout } = orders('Отдаю Тихону 2 воды. Утром охота.', '-', '--json');
  expect([status, JSON.parse(stdout).error]).toMatchObject([1, { code: 'not-on-sheet', sheet: { actions: ['hunt'] } }]);
});

it('reads a thread for the named authors, and a question about one refuses nothing', () => {
  const thread = `${readFileSync('examples/thread.txt', 'utf8')}\nvv\nСообщений: 1\n\nКак вчера. Вода х2.\n\nГость\nСообщений: 2\n\nИду на юг`;
  const { status, stdout } = orders(thread, '-', '--json', '--authors', 'Борис, Вера=vv,Агата,Тихон');
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    {
      posts: [
        { author: 'Агата', sheet: { actions: [{ gather: 'roots' }, { gather: 'roots' }, 'sleep'] } },
        { author: 'Борис', sheet: { actions: ['rest', 'hunt', 'guard'], drink: 2 } },
        { author: 'Вера', sheet: { drink: 2 }, questions: [expect.objectContaining({ quote: 'Как вчера' })] },
      ],
      unread: ['Гость'],
    },
  ]);
  expect(orders(thread, '-', '--authors', ' , ').status).toBe(2);
});

it('refuses a file past the limit', () => {
  const { status, stdout } = orders('Иду на юг. '.repeat(9000), '-', '--json');
  expect([status, JSON.parse(stdout).error.code]).toEqual([1, 'file-too-large']);
});
