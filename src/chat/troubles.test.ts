import { expect, test } from 'vitest';
import { useLocations } from '../store/testing/locations.ts';
import { postLetters } from './delivery/letters.ts';
import { MOST_WAITING } from './delivery/sender.ts';
import { chatWorld, GROUP, until } from './testing/party.ts';
import { BOT, failure } from './testing/telegram.ts';

const locations = useLocations();

async function table() {
  const world = await chatWorld(locations.folder());
  const [gm, group] = [await world.found(), world.group()];
  await gm.linkGroup(group);
  const write = async (...texts: string[]) => {
    for (const text of texts) await gm.client().play(gm.id, { type: 'write', text });
  };
  const shows = (channel, link) =>
    expect.poll(async () => (await gm.chats())[channel], { timeout: 40_000 }).toEqual(link);
  return { world, telegram: world.telegram, discord: world.discord, gm, group, write, shows };
}

const numbers = (text: string) => text.match(/№\d/g)?.join(' ');
const HEALTHY = { name: 'Наш стол', broken: false };

test('while Telegram does not let the bot write, the messages are kept and the settings say so', async () => {
  const { world, telegram, group, write, shows } = await table();
  for (const why of ['CHAT_WRITE_FORBIDDEN', 'not enough rights to send text messages to the chat']) {
    telegram.closed.set(GROUP, failure(400, `Bad Request: ${why}`));
    await write('№1', '№2');
    await shows('telegram', { ...HEALTHY, trouble: { cause: 'refused', waiting: 2 } });
    telegram.closed.clear();
    await world.settle();
    expect(numbers(group.news())).toBe('№1 №2');
    await shows('telegram', HEALTHY);
  }
});

test('a group that takes the bot back, or is linked anew, gets all that it missed at once', async () => {
  const { world, telegram, gm, group, write, shows } = await table();
  const becomes = (status) => {
    const [from, member] = [world.user(11, 'Ива').from, { user: BOT, status }];
    telegram.push({ my_chat_member: { chat: group.own, from, date: 1, new_chat_member: member } });
    return world.handled();
  };
  for (const mend of [() => becomes('member'), () => gm.linkGroup(group)]) {
    telegram.closed.set(GROUP, failure(403, 'Forbidden: bot was kicked from the group chat'));
    await becomes('kicked');
    await shows('telegram', { ...HEALTHY, broken: true, trouble: { cause: 'removed', waiting: 0 } });
    await write('№1', '№2');
    // As after a long absence, the next try is far off.
    telegram.faults.push({ chat: GROUP, reply: failure(429, 'Too Many Requests', { retry_after: 3600 }) });
    await until(async () => (await world.waiting())[0].not_before > Date.now() + 3_000_000);
    await shows('telegram', { ...HEALTHY, broken: true, trouble: { cause: 'removed', waiting: 2 } });
    telegram.closed.clear();
    telegram.limitedUntil.clear();
    const before = group.all().length;
    await mend();
    await world.settle();
    expect(numbers(group.all().slice(before))).toBe('№1 №2');
    await shows('telegram', HEALTHY);
  }
});

test('a chat that takes nothing keeps only its latest messages', async () => {
  const { world, telegram, gm, shows } = await table();
  telegram.closed.set(GROUP, failure(400, 'Bad Request: CHAT_WRITE_FORBIDDEN'));
  const letters = Array.from({ length: MOST_WAITING + 2 }, (_, place) => ({ text: `${place}` }));
  await world.server.store.transact([
    postLetters({ channel: 'telegram', recipient: `${GROUP}`, campaign: gm.id }, letters),
  ]);
  await shows('telegram', { ...HEALTHY, trouble: { cause: 'refused', waiting: MOST_WAITING } });
  expect(Math.min(...(await world.waiting()).map(({ body }) => Number(JSON.parse(body).text)))).toBe(2);
});

test('a passing refusal of Discord’s loses nothing, and a moderated message holds up no other', async () => {
  const { world, discord, gm, write, shows } = await table();
  await gm.linkDiscord();
  const healthy = { name: new URL(discord.url).host, broken: false };
  for (const [status, code] of [
    [403, 40_333],
    [403, 50_013],
    [400, 160_005],
  ]) {
    discord.posts.length = 0;
    discord.faults.push(...Array(50).fill({ status, body: { code } }));
    await write('№1', '№2');
    await shows('discord', { ...healthy, trouble: { cause: 'refused', waiting: 2 } });
    discord.faults.length = 0;
    await world.settle();
    expect(numbers(discord.posts.join())).toBe('№1 №2');
    await shows('discord', healthy);
  }
  discord.faults.push({ status: 403, body: { code: 200_000 } });
  await write('№3', '№4');
  await world.settle();
  expect(numbers(discord.posts.join())).toBe('№1 №2 №4');
});

test('a group is told to name the bot in /roll, which privacy mode needs, and another bot’s command is left alone', async () => {
  const { group } = await table();
  expect(group.all()).toContain(`моё имя: ${BOT.username}`);
  expect(await group.say(`/roll@${BOT.username} 2к6`)).toContain('🎲');
  expect(await group.say('/roll@another_bot 2к6')).toBe('');
});
