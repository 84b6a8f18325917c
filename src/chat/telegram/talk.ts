import type { Campaigns } from '../../campaign/live/campaigns.ts';
import { campaignsOf } from '../../campaign/live/listing.ts';
import type { LiveCampaign } from '../../campaign/live/live-campaign.ts';
import { runScript, sendCommand } from '../../campaign/requests/commands.ts';
import { viewerOf } from '../../campaign/state/revision.ts';
import { readSeats } from '../../store/people.ts';
import type { Operation } from '../../store/tables.ts';
import { type Block, line, present } from '../../text/markup/blocks.ts';
import { reportBlocks } from '../../text/markup/wastes.ts';
import { reportOf } from '../../text/wastes/report/index.ts';
import { postLetters } from '../delivery/letters.ts';
import { type Reader, readers, unlinkReader } from '../delivery/links.ts';
import { Shelf } from '../delivery/shelf.ts';
import { linesOfDay, standingEntries } from '../news/wastes-entries.ts';
import { type Asking, type Card, type Intent, opens, type Screen, type Sending, TODAY } from '../screens/card.ts';
import { newCues } from '../screens/cues.ts';
import { cardOf } from '../screens/index.ts';
import { type Focus, menus, postCard, type Source } from '../screens/menus.ts';
import { playing, type Seat, seatOf } from '../screens/seat.ts';
import { botWords } from './bot.words.ts';
import { carryOn } from './carry-on.ts';

/** How many of a player's latest messages are read again when edited. */
const EDITABLE = 30;

/** Gives a person a link that signs them in to the web app. */
export type WebLink = (person: string) => Promise<string>;

/** Where a private chat has got to. */
export interface Thread extends Focus {
  readonly chat: string;
  readonly person: string;
  /** The question that the next text answers. */
  readonly asked?:
    | {
        readonly asking: Asking;
        readonly at: number;
        readonly pressed: Pressed | undefined;
        readonly source?: Source | undefined;
      }
    | undefined;
  /** The latest messages that were read as orders or narration, each as it reads now. */
  readonly typed?: readonly (Focus & { readonly source: Source })[];
}

export const threads: Shelf<Thread> = new Shelf('telegram-thread/1', ({ person }) => ({
  key: person,
  person_id: person,
}));

/** The message whose button was pressed. */
export interface Pressed {
  readonly menu: string;
  readonly message: number;
}

/** One update from a linked person. It gathers writes, and sends nothing itself. */
export class Talk {
  reader: Reader;
  focus: Focus;
  asked: Thread['asked'];
  typed: NonNullable<Thread['typed']>;
  readonly #campaigns: Campaigns;
  readonly #writes: Operation[];

  constructor(campaigns: Campaigns, reader: Reader, focus: Focus & Pick<Thread, 'typed'>, writes: Operation[]) {
    this.#campaigns = campaigns;
    this.reader = reader;
    this.focus = focus;
    this.typed = focus.typed ?? [];
    this.#writes = writes;
  }

  get words(): (typeof botWords)['en'] {
    return botWords[this.reader.language];
  }

  get thread(): Thread {
    const { chat, person } = this.reader;
    return {
      chat,
      person,
      campaign: this.focus.campaign,
      wanderer: this.focus.wanderer,
      asked: this.asked,
      typed: this.typed,
    };
  }

  reply(card: Card, replaced?: Pressed): void {
    if (replaced) this.#writes.push(menus.remove({ key: replaced.menu }));
    this.#writes.push(...postCard(this.reader.chat, card, this.focus, this.#campaigns.now(), replaced?.message));
  }

  /** The cards that follow are made from this message, and those made from it before an edit are out of date. */
  readFrom(source: Source): void {
    const read = { campaign: this.focus.campaign, wanderer: this.focus.wanderer, source };
    this.focus = read;
    this.typed = [...this.typed.filter((each) => each.source.message !== source.message), read].slice(-EDITABLE);
  }

  wasEdited(source: Source | undefined): boolean {
    return this.typed.some((each) => each.source.message === source?.message && each.source.hash !== source.hash);
  }

  say(...blocks: readonly Block[]): void {
    this.reply({ blocks });
  }

  /** The campaign in focus; if there is none, or they have left it, the one that most needs them. */
  async #campaign(): Promise<LiveCampaign | undefined> {
    const { person } = this.reader;
    const seats = await this.#campaigns.store.run(readSeats('person_id', person));
    if (!seats.some(({ campaign_id }) => campaign_id === this.focus.campaign)) {
      const all = await campaignsOf(this.#campaigns, person);
      const wastes = all.filter(({ game, archived }) => game === 'wastes' && !archived);
      this.focus = { campaign: (wastes.find(({ waitingFor }) => waitingFor.length > 0) ?? wastes[0] ?? all[0])?.id };
    }
    return this.focus.campaign === undefined ? undefined : this.#campaigns.read(this.focus.campaign);
  }

  #seatIn(campaign: LiveCampaign): Seat {
    const { person, language } = this.reader;
    return playing(
      seatOf(campaign, campaign.revision, viewerOf(campaign.revision, person), language),
      this.focus.wanderer,
    );
  }

  /** Acts in the Wastes campaign in focus, or says why there is none. */
  async seated(act: (seat: Seat, campaign: LiveCampaign) => void | Promise<void>): Promise<void> {
    const campaign = await this.#campaign();
    if (campaign?.hosted.game.id === 'wastes') await act(this.#seatIn(campaign), campaign);
    else this.say(line(campaign ? this.words.feast : this.words.noCampaign));
  }

  show(screen: Screen, replaced?: Pressed): Promise<void> {
    return this.seated((seat) => this.reply(cardOf(seat, screen), replaced));
  }

  /** `id` names the press or the message, so that its commands act once however often it comes. */
  async follow(intent: Exclude<Intent, { kind: 'relink' }>, id: string, pressed?: Pressed): Promise<void> {
    switch (intent.kind) {
      case 'show':
        return this.show(intent.screen, pressed);
      case 'send':
        return this.#send(intent, id, pressed);
      case 'ask':
        this.asked = { asking: intent, at: this.#campaigns.now(), pressed, source: this.focus.source };
        return this.reply({ blocks: [line(intent.question)], rows: [[opens(this.words.cancel, TODAY)]] });
      case 'report':
        return this.#report(intent.day);
      case 'switch':
        this.focus = intent;
        return this.show(TODAY, pressed);
      case 'unlink':
        this.#writes.push(unlinkReader(this.reader.person));
        return this.reply({ blocks: [line(this.words.unlinked)] }, pressed);
      case 'language':
        this.reader = { ...this.reader, language: intent.language };
        this.#writes.push(readers.put(this.reader));
        return this.show(TODAY, pressed);
    }
  }

  async #send({ commands, next, run }: Sending, id: string, pressed?: Pressed): Promise<void> {
    const { person, chat } = this.reader;
    // Ids mean nothing in another campaign, so a command never falls back on one.
    const campaign = await this.#campaigns.read(this.focus.campaign ?? '');
    const before = this.#seatIn(campaign);
    const caller = { campaign: campaign.id, person };
    if (run) {
      const script = carryOn(this.#campaigns, campaign, this.reader, commands, run);
      await runScript(this.#campaigns, caller, `telegram ${id}`, script);
    } else {
      for (const [place, command] of commands.entries()) {
        await sendCommand(this.#campaigns, caller, `telegram ${id} ${place}`, command);
        if (command.type === 'join') this.focus = { campaign: campaign.id };
      }
    }
    this.focus = { ...this.focus, source: undefined };
    const after = this.#seatIn(await this.#campaigns.read(campaign.id));
    // The commit itself has posted a card for whatever now waits for them.
    const cued = newCues(before, after).length > 0;
    // A setting changes in place. A Story's scene or an order sheet stays to be read again.
    if (!cued && (next.name === 'standing' || next.name === 'desk')) return this.reply(cardOf(after, next), pressed);
    if (pressed) {
      const bare = postLetters({ channel: 'telegram', recipient: chat }, [{ replaces: pressed.message }]);
      this.#writes.push(menus.remove({ key: pressed.menu }), bare);
    }
    if (!cued) this.reply(cardOf(after, next));
  }

  /** With no day named: the one under way, or else the last that ended. */
  #report(asked: number | undefined): Promise<void> {
    return this.seated(async ({ view, viewer, names, title }, campaign) => {
      const { revision } = campaign;
      const day = asked ?? Math.max(view.firstDay, view.phase === 'orders' ? view.day - 1 : view.day);
      const lines = await linesOfDay(this.#campaigns.store, campaign, revision, day);
      const blocks = reportBlocks(reportOf(standingEntries(campaign, revision, viewer, lines), names), names, title);
      const turn = (to: number, label: string): NonNullable<Card['rows']>[number] =>
        present(to >= view.firstDay && to <= view.day && { label, intent: { kind: 'report', day: to } });
      this.reply({
        blocks: blocks.length > 0 ? blocks : [line(this.words.emptyDay(day))],
        rows: [[...turn(day - 1, `‹ ${this.words.day(day - 1)}`), ...turn(day + 1, `${this.words.day(day + 1)} ›`)]],
      });
    });
  }
}
