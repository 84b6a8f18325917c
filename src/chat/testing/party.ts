import { expect, onTestFinished } from 'vitest';
import { hostedGames } from '../../campaign/games/registry.ts';
import { clientOf, enter } from '../../server/testing/client.ts';
import { serveOn } from '../../server/testing/serve.ts';
import { discordStandIn, WEBHOOK_TOKEN } from './discord.ts';
import { BOT_TOKEN, telegramStandIn } from './telegram.ts';

export const until = (check: () => unknown) => expect.poll(check, { interval: 5, timeout: 40_000 }).toBeTruthy();

export const GROUP = -500;

/** A real server with its bot and senders, talking to stand-ins. The test fails if it broke a limit or showed a token. */
export async function chatWorld(location: string, options: object = {}) {
  const [telegram, discord] = [await telegramStandIn(), await discordStandIn()];
  const chat = { telegram: { token: BOT_TOKEN, apiRoot: telegram.apiRoot }, webhookOrigin: discord.origin, paceMs: 40 };
  const logs: string[][] = [];
  async function serve() {
    const server = await serveOn(location, { games: hostedGames(), chat, ...options });
    logs.push(server.logged);
    return server;
  }
  const world = { server: await serve() };
  const errors = () => logs.flat().filter((line) => JSON.parse(line).level >= 50);
  onTestFinished(() => {
    expect([...telegram.violations, ...discord.violations]).toEqual([]);
    const shown = JSON.stringify([logs, telegram.messages, telegram.toasts, discord.posts]);
    for (const secret of [BOT_TOKEN.split(':')[1], WEBHOOK_TOKEN]) expect(shown).not.toContain(secret);
    expect(shown.replace(JSON.stringify(logs), '')).not.toMatch(/undefined|\[object|NaN/);
    expect(errors().filter((line) => !/"msg":"(telegram|discord): /.test(line))).toEqual([]);
  });
  await until(() => telegram.polls > 0);

  const waiting = () => world.server.store.run((database) => database.selectFrom('outbox').selectAll().execute());
  const handled = () => until(() => telegram.updates.length === 0);
  /** Until every update has had its effect, and every message has gone. */
  const settle = () => until(async () => telegram.updates.length === 0 && (await waiting()).length === 0);

  /** What has come to one chat. `news` is the text that has come or changed since it was last asked. */
  function inbox(id: number) {
    const read = new Map<number, string>();
    const messages = () => telegram.messages.filter((message) => message.chat === id);
    function news() {
      const fresh = messages().filter((message) => read.get(message.id) !== message.text);
      for (const message of fresh) read.set(message.id, message.text);
      return fresh.map(({ text }) => text).join('\n\n');
    }
    return {
      id,
      messages,
      news,
      all: () =>
        messages()
          .map(({ text }) => text)
          .join('\n\n'),
    };
  }

  function user(id: number, first_name: string, language_code = 'ru') {
    const from = { id, is_bot: false, first_name, language_code };
    const own = { id, type: 'private', first_name };
    const box = inbox(id);
    const latest = () => box.messages().findLast(({ buttons }) => buttons.length > 0);
    const labels = () => latest()?.buttons.map(({ text }) => text) ?? [];
    /** The update for a press on the latest message that has buttons. */
    function pressOf(label: string | RegExp) {
      const button = latest()?.buttons.find(({ text }) =>
        typeof label === 'string' ? text.includes(label) : label.test(text),
      );
      if (!button)
        throw new Error(`No button ${label} among ${labels().join(' | ')} under:\n${box.messages().at(-1)?.text}`);
      const message = { message_id: latest()!.id, date: 1, chat: own };
      return {
        callback_query: { id: `${telegram.nextUpdate}`, from, message, chat_instance: '1', data: button.callback_data },
      };
    }
    async function say(text: string, more?: object) {
      telegram.message(from, own, text, more);
      await settle();
      return box.news();
    }
    async function press(...path: (string | RegExp)[]) {
      for (const label of path) {
        telegram.push(pressOf(label));
        await settle();
      }
      return box.news();
    }
    return {
      ...box,
      from,
      own,
      say,
      press,
      pressOf,
      labels,
      offered: (label: string) => labels().some((each) => each.includes(label)),
    };
  }

  function group(id = GROUP, topic?: number) {
    const box = inbox(id);
    const where = topic ? { message_thread_id: topic, is_topic_message: true } : {};
    const own = { id, type: topic ? 'supergroup' : 'group', title: 'Наш стол' };
    async function say(text: string, from = { id: 77, is_bot: false, first_name: 'Гость', language_code: 'ru' }) {
      telegram.message(from, own, text, where);
      await settle();
      return box.news();
    }
    return { ...box, own, say };
  }

  /** A campaign, whose founder uses the web app in Russian. */
  async function found(setup: object = {}, more: object = {}) {
    const { token } = await enter(world.server.url, world.server.hostKey);
    const client = () => clientOf(world.server.url, token, { 'accept-language': 'ru' });
    const wastes = { land: 'blank', tutorial: false, places: [{ at: [0, 0], shelter: true }], ...setup };
    const body = { id: 'one', game: 'wastes', name: 'Долгий путь', memberName: 'Ведущая', setup: wastes, ...more };
    const { campaign: id } = await client().must('POST', 'language' in more ? '/api/demos' : '/api/campaigns', body);
    const path = `/api/campaigns/${id}`;
    const play = async (command: object) => client().play(id, command).then(settle);
    const invitation = async () => (await client().must('POST', `${path}/invitations`, { role: 'player' })).key;
    return {
      id,
      path,
      client,
      play,
      invitation,
      view: async () => (await client().must('GET', path)).view.game,
      chats: () => client().must('GET', `${path}/chats`),
      linkGroup: async (room) => room.say((await client().must('POST', `${path}/chats/telegram`)).command),
      linkDiscord: () => client().must('POST', `${path}/chats/discord`, { url: discord.url }).then(settle),
      /** A player who has never seen the web app joins, makes a wanderer and is admitted. */
      async admit(player, name: string, outfit?: object) {
        await player.say(`/start ${await invitation()}`);
        await player.press(/Создать странника|Make a wanderer/);
        await player.say(name);
        await player.press(name.endsWith('а') ? /^(Она|She)$/ : /^(Он|He)$/);
        const wanderer = (await this.view()).roster.at(-1).id;
        await play({ type: 'admit', wanderer, outfit });
        return player.news();
      },
    };
  }

  async function restart(meanwhile: () => unknown = () => {}) {
    await world.server.stop();
    await world.server.store.close();
    await until(() => telegram.polls === 0);
    await meanwhile();
    world.server = await serve();
  }

  return Object.assign(world, {
    telegram,
    discord,
    serve,
    errors,
    waiting,
    handled,
    settle,
    user,
    group,
    found,
    restart,
  });
}
