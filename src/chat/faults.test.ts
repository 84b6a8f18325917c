import { expect, test } from 'vitest';
import { clientOf } from '../server/testing/client.ts';
import { serveOn } from '../server/testing/serve.ts';
import { useLocations } from '../store/testing/locations.ts';
import { WEBHOOK_TOKEN } from './testing/discord.ts';
import { chatWorld, GROUP, until } from './testing/party.ts';
import { failure, telegramStandIn } from './testing/telegram.ts';

const locations = useLocations();

async function table(location = locations.folder()) {
  const world = await chatWorld(location);
  const gm = await world.found();
  const [iva, group] = [world.user(11, 'Ива'), world.group()];
  await gm.linkGroup(group);
  await gm.admit(iva, 'Ива', { items: { water: 5 } });
  /** The Guide writes, and does not wait for the messages to leave. */
  const write = async (...texts: string[]) => {
    for (const text of texts) await gm.client().play(gm.id, { type: 'write', text });
  };
  return { world, telegram: world.telegram, discord: world.discord, gm, iva, group, write };
}

const numbers = (text: string) => text.match(/№\d/g)?.join(' ');

test('an outage holds up no play, and after a restart every message arrives once and in order', async () => {
  const { world, telegram, discord, gm, iva, group, write } = await table();
  await gm.linkDiscord();
  telegram.down = true;
  discord.faults.push(...Array.from({ length: 50 }, () => undefined));
  await write('№1', '№2');
  await gm.client().play(gm.id, { type: 'resolve-day', force: true });
  await write('№3');
  expect((await gm.view()).day).toBe(2);
  await until(async () => (await world.waiting()).filter(({ attempts }) => attempts > 1).length === 3);
  await world.restart(() => {
    telegram.down = false;
    discord.faults.length = 0;
  });
  await world.settle();
  for (const told of [iva.all(), group.all(), discord.posts.join()]) expect(numbers(told)).toBe('№1 №2 №3');
  expect(world.errors().join()).toContain('will be tried again');
  expect(await iva.press('Заявка')).toContain('заявка на день 2');
});

test('an update delivered twice acts once, across a restart too, and so does a double tap', async () => {
  const { world, telegram, gm, iva, group } = await table();
  const updates = [
    telegram.message(iva.from, iva.own, '/write №1'),
    telegram.message(iva.from, group.own, '/roll d20'),
  ];
  telegram.updates.push(...updates);
  await world.settle();
  await world.restart(() => telegram.updates.push(...updates));
  await world.settle();
  expect(group.all().match(/№1|🎲/g)).toEqual(['№1', '🎲']);

  // A crash after the command, and before the mark that its update was handled.
  await world.server.store.run((database) =>
    database.deleteFrom('records').where('space', '=', 'telegram-bot/1').execute(),
  );
  await world.restart(() => telegram.updates.push(updates[0]!));
  await world.settle();
  expect(numbers(group.all())).toBe('№1');

  await iva.say('/place');
  await iva.press('Бросить', 'Вода');
  const tap = iva.pressOf(/^2$/);
  for (const each of [tap, tap]) telegram.push(each);
  await world.settle();
  expect((await gm.view()).wanderers[0].body.items).toEqual([{ item: 'water', count: 3 }]);
  await until(() => telegram.toasts.join().includes('устарела'));
});

test('a button does nothing for anyone but the chat that it was sent to', async () => {
  const { world, telegram, gm, iva } = await table();
  const oleg = world.user(12, 'Олег');
  await gm.admit(oleg, 'Олег');
  await iva.say('/orders');
  const { callback_query } = iva.pressOf('Подать');
  telegram.push({
    callback_query: { ...callback_query, from: oleg.from, message: { message_id: 1, date: 1, chat: oleg.own } },
  });
  telegram.push({ callback_query: { ...callback_query, data: 'nonsense' } });
  await world.settle();
  await until(() => telegram.toasts.length === 2);
  expect((await gm.view()).roster.map(({ ordered }) => ordered)).toEqual([false, false]);
});

test('retry_after is waited out, errors are tried again, and a chat that is stuck holds up no other', async () => {
  const { world, telegram, iva, group, write } = await table();
  telegram.faults.push(
    { chat: GROUP, reply: failure(429, 'Too Many Requests: retry after 1', { retry_after: 1 }) },
    { chat: GROUP, reply: { status: 502, body: '<html>Bad Gateway</html>' } },
    { chat: GROUP },
  );
  telegram.closed.set(GROUP, failure(400, 'Bad Request: TOPIC_CLOSED'));
  await write('№1', '№2');
  await until(() => numbers(iva.all()) === '№1 №2');
  await until(async () => (await world.waiting()).some(({ attempts }) => attempts > 2));
  telegram.closed.clear();
  await world.settle();
  expect(numbers(group.all())).toBe('№1 №2');
});

test('a token that Telegram refuses is one line in the log, without the token, and the server serves on', async () => {
  const telegram = await telegramStandIn();
  const chat = { telegram: { token: '1:another-made-up-token-of-ours', apiRoot: telegram.apiRoot }, paceMs: 5 };
  const server = await serveOn(locations.folder(), { chat });
  await until(() => telegram.attempts > 3);
  expect(server.logged.filter((line) => line.includes('401: Unauthorized'))).toHaveLength(1);
  expect(server.logged.join()).not.toContain('another-made-up');
  const answer = await clientOf(server.url, server.hostKey).call('POST', '/api/me/telegram');
  expect(answer.error.code).toBe('no-bot');
});

test('a message that Telegram refuses for good is logged, and does not block the next', async () => {
  const { world, telegram, group, write } = await table();
  telegram.faults.push({ chat: GROUP, reply: failure(400, 'Bad Request: something new') });
  await write('№1', '№2');
  await world.settle();
  expect(numbers(group.all())).toBe('№2');
  expect(world.errors().join()).toContain('something new');
});

test('a screen whose message was deleted comes as a new one', async () => {
  const { telegram, iva } = await table();
  telegram.faults.push({ chat: 11, reply: failure(400, 'Bad Request: message to edit not found') });
  const count = iva.messages().length;
  expect(await iva.press('Карта')).toContain('Север вверху');
  expect(iva.messages()).toHaveLength(count + 1);
});

test.each(['an error', 'an update'])('a group that migrates, as told by %s, keeps its news', async (how) => {
  const { world, telegram, iva, group, write } = await table();
  const moved = { migrate_to_chat_id: -1_001_234_567_890 };
  const upgraded = failure(
    400,
    'Bad Request: group chat was upgraded to a supergroup chat',
    how === 'an error' ? moved : undefined,
  );
  telegram.closed.set(GROUP, upgraded);
  if (how === 'an update')
    telegram.push({ message: { message_id: 1, date: 1, from: iva.from, chat: group.own, ...moved } });
  await world.handled();
  await write('№1', '№2');
  await world.settle();
  await write('№3');
  await world.settle();
  expect(numbers(world.group(moved.migrate_to_chat_id).all())).toBe('№1 №2 №3');
});

test('a user who blocked the bot is left alone until they come back, and a group that removed it is shown as broken', async () => {
  const { world, telegram, gm, iva, write } = await table();
  telegram.closed.set(11, failure(403, 'Forbidden: bot was blocked by the user'));
  telegram.closed.set(GROUP, failure(403, 'Forbidden: bot was kicked from the group chat'));
  await write('№1');
  await until(async () => (await gm.chats()).telegram.broken);
  await gm.client().must('DELETE', `${gm.path}/chats/telegram`);
  await world.settle();
  telegram.closed.delete(11);
  await write('№2');
  await world.settle();
  expect(numbers(JSON.stringify(telegram.messages))).toBeUndefined();
  expect(numbers(await iva.say('/report 1'))).toBe('№1 №2');
  await write('№3');
  await world.settle();
  expect(numbers(iva.news())).toBe('№3');
});

test('someone removed from a campaign hears no more of it, and their buttons are refused', async () => {
  const { world, gm, iva, write } = await table();
  await iva.say('/orders');
  await gm.client().keep(gm.id, { type: 'remove', member: 'm2' });
  await write('№1');
  await world.settle();
  expect(await iva.press('Подать')).toMatch(/^🚫 Такой кампании нет/);
  expect(await iva.say('/report')).toContain('ни в одной кампании');
});

test('Discord’s fractional retry_after and spent bucket are waited out, and a redirect is not followed', async () => {
  const { world, discord, gm, write } = await table();
  await gm.linkDiscord();
  discord.faults.push(
    { status: 429, body: { message: 'You are being rate limited.', retry_after: 0.437, global: false } },
    { status: 307, headers: { location: `${discord.origin}/elsewhere` } },
    { status: 500 },
    { status: 200, body: {}, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '0.35' } },
  );
  await write('№1', '№2', '№3');
  await world.settle();
  expect(numbers(discord.posts.join())).toBe('№1 №2 №3');
  expect(discord.requested).not.toContain('/elsewhere');
});

test('a deleted webhook is shown as broken and tried no more, and its address is never shown', async () => {
  const { world, discord, gm, write } = await table();
  const refused = await gm
    .client()
    .call('POST', `${gm.path}/chats/discord`, { url: `${discord.origin}/not/a/webhook` });
  expect([refused.status, refused.error.code, discord.requested]).toEqual([400, 'not-a-webhook', []]);
  await gm.linkDiscord();
  discord.faults.push({ status: 404, body: { message: 'Unknown Webhook', code: 10_015 } });
  await write('№1');
  await world.settle();
  await write('№2');
  await world.settle();
  expect([discord.requested.length, (await gm.chats()).discord.broken]).toEqual([2, true]);
  const exported = await (await gm.client().raw('POST', `${gm.path}/full-export`)).text();
  expect(exported).toContain('№2');
  expect(JSON.stringify(await gm.chats()) + exported).not.toContain(WEBHOOK_TOKEN);
});

test('of two servers on one database, one polls and sends, and the other takes over when it stops', async () => {
  const { world, telegram, gm, iva, group } = await table(await locations.fresh('postgres'));
  const first = world.server;
  world.server = await world.serve();
  await gm.play({ type: 'write', text: '№1' });
  await iva.say('/write №2');
  await first.stop();
  await until(() => telegram.polls === 0);
  await first.store.close();
  await iva.say('/write №3');
  expect(numbers(group.all())).toBe('№1 №2 №3');
});
