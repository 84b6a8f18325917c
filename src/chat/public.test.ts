import { expect, test } from 'vitest';
import { useLocations } from '../store/testing/locations.ts';
import { chatWorld } from './testing/party.ts';

const locations = useLocations();

async function linked(setup: object = {}, more?: object) {
  const world = await chatWorld(locations.folder());
  const gm = await world.found(setup, more);
  const group = world.group();
  await gm.linkGroup(group);
  await gm.linkDiscord();
  group.news();
  world.discord.posts.length = 0;
  return { world, gm, group };
}

const APART = [
  { name: 'Ива', gender: 'feminine' },
  { name: 'Олег', outfit: { at: [17, 23] } },
];

test('of a party that has split up, a group is told that it is, and more once reports are open, but never where', async () => {
  const { gm, group } = await linked({ wanderers: APART });
  const guard = { type: 'hand-in', wanderer: 'w2', sheet: { actions: ['guard'] } };
  await gm.play(guard);
  await gm.play({ type: 'resolve-day', force: true });
  const closed = group.news();
  expect(closed).toContain('Остались за кадром: Ива и Олег');
  expect(closed).not.toMatch(/страж/i);

  await gm.play({ type: 'configure', settings: { reports: 'open' } });
  await gm.play(guard);
  await gm.play({ type: 'resolve-day', force: true });
  const open = group.news();
  expect(open).toMatch(/Олег.*страж/i);
  expect(open).not.toMatch(/за кадром|17|23/);

  await gm.play({
    type: 'overrule',
    change: { type: 'items', holder: { kind: 'pack', wanderer: 'w2' }, item: 'compass', count: 1 },
    reason: 'Находка',
  });
  await gm.play({ type: 'hand-in', wanderer: 'w2', sheet: { leg: 'north' } });
  await gm.play({ type: 'resolve-day', force: true });
  const leg = group.news();
  expect(leg).toContain('Олег совершил Переход.');
  const { entries } = await gm.client().must('GET', `${gm.path}/journal?as=public&limit=500`);
  expect(JSON.stringify(entries.map(({ event }) => event))).not.toMatch(/\[17,2[34]\]|north/);
});

test('a draft reaches no chat until it is published, and a day taken back posts a correction', async () => {
  const { world, gm, group } = await linked({ publish: 'draft' });
  const iva = world.user(11, 'Ива');
  await gm.admit(iva, 'Ива');
  const readAll = () => [iva.news(), group.news(), world.discord.posts.splice(0).join('\n')];
  const playDay = async (action: string) => {
    await gm.play({ type: 'hand-in', wanderer: 'w1', sheet: { actions: [action] } });
    if (!(await gm.view()).desk.draft) await gm.play({ type: 'resolve-day', force: true });
  };
  readAll();
  await playDay('scout');
  await gm.play({ type: 'take-back' });
  expect(readAll().join('')).not.toMatch(/Поправка|разведала/);

  await playDay('guard');
  await gm.play({ type: 'write', text: 'Слово Проводника' });
  expect(readAll()).toEqual(['', '', '']);
  await gm.play({ type: 'publish' });
  for (const told of readAll()) {
    expect(told.match(/страж|Слово Проводника/gi)).toHaveLength(2);
  }

  await gm.play({ type: 'take-back' });
  for (const told of readAll()) expect(told).toMatch(/Поправка[\s\S]*отменил день 1/);
  await playDay('rest');
  await gm.play({ type: 'publish' });
  for (const told of readAll()) {
    expect(told).toMatch(/День 1[\s\S]*Утро/);
    expect(told).not.toMatch(/страж/i);
  }
});

test('a long post full of markup arrives whole, in parts, as text', async () => {
  const { world, gm, group } = await linked();
  const text = '<b>a</b> & **b** @everyone [url=x] ёж. '.repeat(250).trim();
  await gm.play({ type: 'write', text });
  const letters = (told: string) => told.slice(told.indexOf('<')).replace(/[\s\u2060]/g, '');
  expect(group.messages().length).toBeGreaterThan(3);
  expect(letters(group.news())).toBe(letters(text));
  const posted = world.discord.posts.join('\n');
  expect(posted).not.toMatch(/@everyone|\*\*b\*\*/);
  expect(letters(posted.replace(/^> /gm, '').replace(/\\(.)/g, '$1'))).toBe(letters(text));
});

test('a group rolls and asks for odds, and gets nothing private even from a player', async () => {
  const { world, gm, group } = await linked();
  const iva = world.user(11, 'Ива');
  await gm.admit(iva, 'Ива');
  const [, total, first, second] = /🎲 (\d+) \((\d), (\d)\)/
    .exec(await group.say('/roll@prival_test_bot 2к6+1'))!
    .map(Number);
  expect(total).toBe(first! + second! + 1);
  expect(await group.say('/odds шанс 3:5')).toContain('22,2%');
  expect(await group.say('/odds 2d4')).toMatch(/: 5\n.*Рейтинг Блюда.*: 0,63/);
  expect(await group.say('/odds 2d4 1 жетон')).toContain('Рейтинг Блюда');
  expect(await group.say('/odds 100d6')).toContain('не больше 30');
  expect(await group.say('/roll <b>')).toContain('<b>');
  for (const ignored of ['/roll@other_bot d6', 'Иду на север', '/weather'])
    expect(await group.say(ignored, iva.from)).toBe('');
  for (const command of ['/me', '/map', '/report', '/web', `/start ${await gm.invitation()}`]) {
    expect(await group.say(command, iva.from)).toMatch(/^В группе я публикую.*\nПросто \/roll.*$/);
  }
  const { command } = await gm.client().must('POST', '/api/me/telegram');
  expect(await group.say(command)).toContain('я её отозвал');
  expect(await iva.say(command)).toContain('Ссылка не работает');
});

test('a Feast dish is posted with what its properties did, and so is a bought meal', async () => {
  const { gm, group } = await linked({}, { game: 'feast', language: 'ru' });
  const properties = [{ kind: 'too-strong', from: 4, track: 'hope', name: 'Жгучесть' }];
  await gm.play({ type: 'correct-ingredient', ingredient: 'i4', name: 'Перец', flavors: { sweet: 1 }, properties });
  await gm.play({ type: 'enter-rating', step: 0, rating: 9, highestSet: 5 });
  expect(group.news()).toMatch(/Перец \(Сладкий 1; Жгучесть\)[\s\S]*Жгучесть: .*нельзя тратить на Надежду/);
  await gm.play({ type: 'serve-meal', step: 1, characters: ['c1'], rating: 6, name: 'Пирог' });
  expect(group.news()).toMatch(/Пирог\nРейтинг Блюда: 6\nУ котла/);
});

test('a Feast dish is posted when it is done and when it is named, and an undo corrects it', async () => {
  const { world, gm, group } = await linked({}, { game: 'feast', language: 'ru' });
  for (let { rest } = await gm.view(); rest.pots[0]?.next !== 'done'; { rest } = await gm.view()) {
    expect(group.news()).toBe('');
    const [pot] = rest.pots;
    const choice = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20'][pot?.pool.findIndex(Boolean)];
    await gm.play(
      !pot || pot.next === 'roll'
        ? { type: 'roll-pot', step: rest.potStep }
        : { type: 'remove-from-pot', step: rest.potStep, choice },
    );
  }
  const view = await gm.view();
  const { rating, profile } = view.rest.pots[0];
  expect(group.news()).toMatch(new RegExp(`Рейтинг Блюда: ${rating}\\n[^]*У котла: [^]*В котле: `));
  await gm.play({ type: 'undo', step: view.undo.step });
  expect(group.news()).toContain(`блюдо с Рейтингом ${rating} не считается`);
  await gm.play({ type: 'name-recipe', profile, name: 'Суп *дня*', method: 'Варить.' });
  expect(group.news()).toContain('Суп *дня*');
  expect(world.discord.posts.map((post) => /Рейтинг Блюда|Поправка|Суп \\\*дня\\\*/.exec(post)?.[0])).toEqual([
    'Рейтинг Блюда',
    'Поправка',
    'Суп \\*дня\\*',
  ]);
});
