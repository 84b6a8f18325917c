import { Composer } from 'grammy';
import { hashOf } from '../../campaign/digest.ts';
import type { Campaigns } from '../../campaign/live/campaigns.ts';
import { campaignsOf } from '../../campaign/live/listing.ts';
import { Denial } from '../../campaign/refusals.ts';
import { newId } from '../../campaign/requests/keys.ts';
import { LANGUAGES } from '../../game/language.ts';
import { aside, line } from '../../text/markup/blocks.ts';
import { pointSchema } from '../../wastes/model/grid.ts';
import { CODE_PREFIX, readers } from '../delivery/links.ts';
import { answered, type Button, type Intent, inRows, type Screen, TODAY } from '../screens/card.ts';
import { menus } from '../screens/menus.ts';
import { type Seat, withRule } from '../screens/seat.ts';
import { narrationButton, newcomerButton } from '../screens/today.ts';
import { typedCard } from '../screens/typed.ts';
import { forGrammy } from './courier.ts';
import { oddsBlocks, rollBlocks } from './dice.ts';
import { enterCampaign, linkChat } from './entering.ts';
import type { BotContext } from './polling.ts';
import { type Pressed, Talk, threads, type WebLink } from './talk.ts';
import { type Typed, typedIn } from './typed-text.ts';
import { languageOfUser, nameOfUser } from './users.ts';

/** Tomorrow's orders must not be taken for the description of a Fate that was asked for today. */
const QUESTION_LIFE_MS = 3_600_000;

const TOAST_MS = 3000;

const LANGUAGE_NAMES = { ru: 'Русский', en: 'English' } as const;

const SCREEN_COMMANDS: Readonly<Record<string, Screen>> = {
  today: TODAY,
  orders: { name: 'sheet' },
  me: { name: 'wanderer' },
  place: { name: 'place' },
  make: { name: 'making' },
  map: { name: 'map' },
  fate: { name: 'fate' },
  standing: { name: 'standing' },
};

type Private = BotContext & { talk: Talk; linked: boolean; asked: Talk['asked'] };

export function privateChat(campaigns: Campaigns, webLink: WebLink | undefined): Composer<BotContext> {
  const { store } = campaigns;
  const bot = new Composer<Private>();

  const follow = ({ talk, writes }: Private, intent: Intent, id: string, pressed?: Pressed): Promise<void> =>
    intent.kind === 'relink' ? linkChat(campaigns, talk, writes, intent.hash, true) : talk.follow(intent, id, pressed);
  const idOf = ({ chat, msg }: Private): string => `${chat?.id} ${msg?.message_id} ${msg?.date}`;

  bot.use(async (context, next) => {
    const { from, writes } = context;
    if (!from) return;
    const chat = `${from.id}`;
    const known = await store.run(readers.one({ key: chat }));
    const reader = {
      chat,
      person: known?.person ?? newId(),
      name: nameOfUser(from),
      language: known?.language ?? languageOfUser(from),
    };
    if (known?.blocked || (known && known.name !== reader.name)) await store.run(readers.put(reader));
    const thread = await store.run(threads.one({ key: reader.person }));
    const talk = new Talk(campaigns, reader, thread ?? {}, writes);
    Object.assign(context, { talk, linked: known !== undefined, asked: thread?.asked });
    try {
      await next();
    } catch (error) {
      if (!(error instanceof Denial)) throw error;
      talk.say(line(`🚫 ${withRule(error.plainlyWorded(talk.reader.language))}`));
    }
    if (known || talk.focus.campaign) writes.push(threads.put(talk.thread));
  });

  const enter = ({ talk, writes }: Private, secret: string): Promise<void> =>
    secret.startsWith(CODE_PREFIX)
      ? linkChat(campaigns, talk, writes, hashOf(secret), false)
      : enterCampaign(campaigns, talk, secret);
  bot.command('start', (context, next) => (context.match ? enter(context, context.match.trim()) : next()));
  bot.hears(/\/enter#([0-9a-f]{48})/, (context) => enter(context, context.match[1] ?? ''));
  bot.command('roll', ({ talk, match }) => talk.say(...rollBlocks(match, talk.reader.name, talk.reader.language)));
  bot.command('odds', ({ talk, match }) => talk.say(...oddsBlocks(match, talk.reader.language)));

  bot.on('callback_query:data', async (context) => {
    const { talk, callbackQuery } = context;
    const [key = '', place] = callbackQuery.data.split(':');
    const menu = await store.run(menus.one({ key }));
    const intent = context.linked && menu?.chat === talk.reader.chat ? menu.intents[Number(place)] : undefined;
    const complaint = intent ? talk.wasEdited(menu?.source) && talk.words.editedSince : talk.words.stale;
    // It only stops the button's spinner, and is of no use late, so it is neither queued nor waited for.
    context.answerCallbackQuery(complaint || undefined, forGrammy(AbortSignal.timeout(TOAST_MS))).catch(() => {});
    if (!menu || !intent || complaint) return;
    if (menu.campaign) talk.focus = menu;
    const message = callbackQuery.message?.message_id;
    await follow(context, intent, callbackQuery.data, message === undefined ? undefined : { menu: key, message });
  });

  bot.use(({ talk, linked }, next) => (linked ? next() : talk.say(line(talk.words.stranger))));

  for (const [command, screen] of Object.entries(SCREEN_COMMANDS))
    bot.command(command, ({ talk }) => talk.show(screen));
  bot.command('start', ({ talk }) => talk.show(TODAY));
  bot.command('go', ({ talk, match }) => {
    const to = pointSchema.safeParse(match.replace(/[−–—]/g, '-').match(/-?\d+/g)?.map(Number));
    return to.success ? talk.show({ name: 'route', to: to.data }) : talk.say(line(talk.words.goUsage));
  });
  bot.command('report', (context) => {
    const day = /^\d{1,7}$/.test(context.match.trim()) ? Number(context.match) : undefined;
    return follow(context, { kind: 'report', day }, idOf(context));
  });
  bot.command('write', (context) =>
    context.talk.seated((seat) => {
      const intent = (narrationButton(seat) || undefined)?.intent;
      if (intent?.kind !== 'ask') return context.talk.show(TODAY);
      return follow(context, context.match ? answered(intent, context.match) : intent, idOf(context));
    }),
  );
  bot.command('campaigns', async ({ talk }) => {
    const all = (await campaignsOf(campaigns, talk.reader.person)).filter(
      ({ game, archived }) => game === 'wastes' && !archived,
    );
    const others = all.map(
      ({ id, name, waitingFor }): Button => ({
        label: `${waitingFor.length > 0 ? '⏳ ' : ''}${name}`,
        intent: { kind: 'switch', campaign: id },
      }),
    );
    const wanderers = ({ own, title }: Seat, campaign: string): Button[] =>
      own.map(({ person }) => ({
        label: `${title}: ${person.name}`,
        intent: { kind: 'switch', campaign, wanderer: person.id },
      }));
    await talk.seated((seat, { id }) => {
      const buttons = [...others, ...(seat.own.length > 1 ? wanderers(seat, id) : []), newcomerButton(seat)];
      talk.reply({ blocks: [line(talk.words.campaigns)], rows: inRows(1, buttons) });
    });
  });
  bot.command('language', ({ talk }) => {
    const buttons = LANGUAGES.map(
      (language): Button => ({ label: LANGUAGE_NAMES[language], intent: { kind: 'language', language } }),
    );
    talk.reply({ blocks: [line(talk.words.language)], rows: [buttons] });
  });
  bot.command('web', async ({ talk }) =>
    talk.say(line(webLink ? `${talk.words.web}\n${await webLink(talk.reader.person)}` : talk.words.noWeb)),
  );
  bot.command('unlink', ({ talk }) => {
    const { unlinkAsk, unlinkYes } = talk.words;
    talk.reply({ blocks: [line(unlinkAsk)], rows: [[{ label: unlinkYes, intent: { kind: 'unlink' } }]] });
  });
  bot.hears(/^\//, ({ talk }) =>
    talk.say(
      aside(talk.words.help),
      ...Object.entries(talk.words.commands).map(([name, about]) => line(`/${name} — ${about}`)),
    ),
  );

  const read = (talk: Talk, { post, text, source }: Typed): Promise<void> =>
    talk.seated((seat) => {
      talk.readFrom(source);
      talk.reply(typedCard(seat, { post, text }));
    });

  bot.on('edited_message', ({ talk, asked, editedMessage }) => {
    const typed = typedIn(editedMessage);
    const before = talk.typed.find(({ source }) => source.message === typed.source.message);
    // Telegram also reports as edits some changes that leave the text alone.
    if (!before || !talk.wasEdited(typed.source)) {
      talk.asked = asked;
      return before || !typed.text ? undefined : talk.say(line(talk.words.editTooLate));
    }
    talk.focus = before;
    talk.say(aside(talk.words.edited));
    return read(talk, typed);
  });

  bot.on('message', (context) => {
    const { talk, asked, message } = context;
    const text = message.text ?? message.caption;
    const open = asked && campaigns.now() - asked.at < QUESTION_LIFE_MS ? asked : undefined;
    if (text === undefined || (open && text.length > open.asking.limit)) {
      talk.asked = open;
      return talk.say(line(open && text ? talk.words.tooLong(open.asking.limit) : talk.words.onlyText));
    }
    if (open) {
      talk.focus = { ...talk.focus, source: open.source };
      const intent = answered(open.asking, text);
      // A screen that took a typed answer comes after that answer, and not above it.
      const moves = intent.kind === 'send' && intent.next.name === 'today';
      return follow(context, intent, idOf(context), moves ? open.pressed : undefined);
    }
    return read(talk, typedIn(message));
  });

  // The first middleware gives a context all that the rest need.
  return bot as unknown as Composer<BotContext>;
}
