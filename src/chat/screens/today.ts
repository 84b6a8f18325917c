import { GENDERS } from '../../game/people.ts';
import { aside, type Block, heading, line, present, quote, title } from '../../text/markup/blocks.ts';
import { hardshipWords } from '../../text/wastes/hardships.ts';
import { formatPoint } from '../../text/wastes/names.ts';
import { wordSheet } from '../../text/wastes/orders.ts';
import { raisedStates } from '../../wastes/rules/states.ts';
import { entryOf } from '../../wastes/ruleset/index.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import { aheadButtons, aheadLines } from './ahead.ts';
import { asking, type Button, type Card, inRows, opens, type ScreenOf, sends } from './card.ts';
import { finishButtons, rebirthButton } from './fate.ts';
import { promptCard } from './prompts.ts';
import { dueLine, type Player, placeOf, type Seat } from './seat.ts';
import { todayWords } from './today.words.ts';

export function dayTitle({ title: campaign, view, names }: Seat): Block {
  return title(todayWords[names.language].title(campaign, view.day));
}

export function waitingLines({ view, names }: Seat): Block[] {
  const say = todayWords[names.language];
  const awaited = view.roster.filter((entry) => entry.awaited).map(({ name }) => name);
  return present(
    awaited.length > 0 && line(say.awaited(names.list(awaited))),
    view.awaitsGuide && line(say.awaitsGuide),
  );
}

export function newcomerButton({ view, names }: Seat): Button | false {
  const say = todayWords[names.language];
  return (
    view.can.join && asking(opens(say.newcomer, { name: 'newcomer', called: '' }), say.askName, ['called'], LIMITS.name)
  );
}

export function narrationButton({ me, viewer, names }: Seat): Button | false {
  const say = todayWords[names.language];
  const write = sends(say.narrate, { type: 'write', wanderer: me?.person.id, text: '' });
  return (me !== undefined || viewer.role === 'gm') && asking(write, say.askNarration, ['text'], LIMITS.post);
}

function commonButtons(seat: Seat): (Button | false)[] {
  const say = todayWords[seat.names.language];
  return [
    { label: say.report, intent: { kind: 'report' } },
    narrationButton(seat),
    seat.view.can.admit && opens(say.desk, { name: 'desk' }),
  ];
}

export function newcomerCard({ names }: Seat, { called: name }: ScreenOf<'newcomer'>): Card {
  const say = todayWords[names.language];
  const buttons = GENDERS.map((gender) => sends(say.genders[gender], { type: 'join', name, gender }));
  return { blocks: [line(say.askGender(name))], rows: [buttons] };
}

function thresholdCard(seat: Seat): Card {
  const { view, viewer, names } = seat;
  const say = todayWords[names.language];
  const applicant = view.roster.find(({ member, status }) => member === viewer.member && status === 'applying');
  const standing = applicant
    ? say.applying(applicant.name)
    : { player: say.noWanderer, spectator: say.watching, gm: '' }[viewer.role];
  return {
    blocks: present(dayTitle(seat), line(standing), ...waitingLines(seat), dueLine(seat, view.dueAt)),
    rows: [
      ...inRows(1, [!applicant && viewer.role === 'player' && newcomerButton(seat)]),
      ...inRows(2, commonButtons(seat)),
    ],
  };
}

function graveCard(player: Player): Card {
  const { me, names } = player;
  const say = todayWords[names.language];
  const returnsOn = me.body.death?.returnsOn;
  return {
    blocks: present(dayTitle(player), line(say.dead(me.person.name)), returnsOn && line(say.returns(returnsOn))),
    rows: [
      ...inRows(1, [rebirthButton(player), !returnsOn && newcomerButton(player)]),
      ...inRows(2, commonButtons(player)),
    ],
  };
}

function situation(player: Player): Block[] {
  const { me, names } = player;
  const say = todayWords[names.language];
  const here = placeOf(player);
  const states = raisedStates(names.ruleset, me.body.states).map(
    ({ state: { id }, stage }) => `${names.staged(id, stage)}${me.danger.includes(id) ? ' ⚠️' : ''}`,
  );
  return present(
    line(`${present(here && names.place(here.place), formatPoint(me.body.at)).join(' ')}`, `${me.person.name} ·`),
    line(states.join(' · ') || say.well),
    here?.coldTonight && line(say.coldNight),
    me.travelling && me.person.destination && line(say.bound(formatPoint(me.person.destination.to))),
  );
}

function ordersCard(player: Player): Card {
  const { view, me, names } = player;
  const say = todayWords[names.language];
  const wanderer = me.person.id;
  const goal = me.interrupted && me.person.destination;
  const orders = me.sheet
    ? [heading(say.handedIn), ...wordSheet(me.sheet, names).map((order) => line(order)), ...waitingLines(player)]
    : view.phase === 'orders'
      ? [aside(say.invite)]
      : [line(say.resolving), ...waitingLines(player)];
  return {
    blocks: present(
      dayTitle(player),
      ...situation(player),
      ...aheadLines(player),
      ...orders,
      dueLine(player, view.dueAt),
    ),
    rows: [
      present(
        opens(me.sheet ? say.change : me.travelling ? say.goOn : say.orders, { name: 'sheet' }),
        me.sheet && sends(say.withdraw, { type: 'withdraw', wanderer }),
      ),
      ...inRows(1, [
        goal &&
          opens(say.resume(formatPoint(goal.to)), { name: 'route', to: goal.to, double: goal.double, fire: goal.fire }),
        ...aheadButtons(player),
      ]),
      ...inRows(2, [
        opens(say.wanderer, { name: 'wanderer' }),
        opens(say.place, { name: 'place' }),
        opens(say.map, { name: 'map' }),
        opens(say.fate, { name: 'fate' }),
        opens(say.making, { name: 'making' }),
        ...commonButtons(player),
      ]),
    ],
  };
}

/** An aim that is reached heads the day's card, whatever that asks. To play on is to do as it asks. */
function withTriumph(player: Player, { blocks, rows = [] }: Card): Card {
  const { me, names } = player;
  const reached = me.aims.flatMap((aim) => (aim.reached && entryOf(names.pack.aims, aim.id)) || []);
  const news = reached.map((aim) => heading(`🏁 ${hardshipWords[names.language].reached(names.text(aim.title))}`));
  return { blocks: [...news, ...blocks], rows: [...inRows(1, finishButtons(player)), ...rows] };
}

/** The one next step: a question to answer, a wanderer to make, or the day's orders. */
export function todayCard(seat: Seat): Card {
  const { view, me, names } = seat;
  if (view.ending) {
    const blocks = [dayTitle(seat), line(todayWords[names.language].ended), quote(names.text(view.ending.text))];
    return { blocks, rows: inRows(2, commonButtons(seat)) };
  }
  const applying = view.roster.some(({ member, status }) => member === seat.viewer.member && status === 'applying');
  if (!me || (me.body.death && applying)) return thresholdCard(seat);
  const player = { ...seat, me };
  const asked = view.prompts.find(({ wanderer, kind }) => wanderer === me.person.id && kind !== 'ruling');
  const card = (asked && promptCard(player, asked)) || (me.body.death ? graveCard(player) : ordersCard(player));
  return withTriumph(player, card);
}
