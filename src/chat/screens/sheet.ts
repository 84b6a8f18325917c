import { commandsAfter, commandsBefore, wordEnclosures } from '../../formats/orders/index.ts';
import { aside, type Block, heading, line, present, quote } from '../../text/markup/blocks.ts';
import { sheetBlocks } from '../../text/markup/wastes.ts';
import { forecastNotes, wordHindrance, wordRisk, wordWarning } from '../../text/wastes/forecast.ts';
import { wordAnswer } from '../../text/wastes/hardships.ts';
import { wordMending } from '../../text/wastes/mending.ts';
import { type Names, signed } from '../../text/wastes/names.ts';
import { wordAction, wordDetour, wordRevisions } from '../../text/wastes/orders.ts';
import { wordProwlers } from '../../text/wastes/prowlers.ts';
import { runFrom } from '../../wastes/analysis/forecast/halt.ts';
import { type Forecast, forecastDay } from '../../wastes/analysis/forecast/index.ts';
import { hindrancesOf } from '../../wastes/analysis/forecast/reading.ts';
import type { WastesCommand } from '../../wastes/model/commands.ts';
import { actionIn, SLOTS } from '../../wastes/model/orders.ts';
import { sameSheet, withAction } from '../../wastes/model/sheet-edits.ts';
import {
  type Button,
  type Card,
  inRows,
  opens,
  type ScreenOf,
  type Sending,
  sends,
  TODAY,
  type UnsentOrders,
} from './card.ts';
import { describing } from './fate.ts';
import { type Player, withRule } from './seat.ts';
import { sheetWords } from './sheet.words.ts';
import { settlerLabel } from './sheet-parts.ts';
import { todayWords } from './today.words.ts';

export function warningLines({ warnings }: Forecast, names: Names): Block[] {
  return warnings.map((warning) =>
    line(`${warning.grave ? '☠️' : '⚠️'} ${withRule({ message: wordWarning(warning, names), rule: warning.rule })}`),
  );
}

function forecastBlocks(forecast: Forecast, { me, names }: Player): Block[] {
  const { language } = names;
  const say = sheetWords[language];
  const states = Object.entries(forecast.states).flatMap(([state, { now, likely, least, most }]) => {
    if (least === now && most === now) return [];
    return `${names.staged(state, now)} → ${names.stage(state, likely)}${least < most ? ` (${names.stage(state, least)}–${names.stage(state, most)})` : ''}`;
  });
  const things = forecast.items.map(
    ({ item, least, most }) =>
      `${names.item(item)} ${[...new Set([least, most])].map((count) => (count ? signed(count) : 0)).join('…')}`,
  );
  return present(
    heading(say.forecast),
    line(states.join(' · ') || say.unchanged),
    things.length > 0 && line(things.join(', '), say.things),
    ...warningLines(forecast, names),
    ...present(wordMending(forecast, names)).map((mending) => line(mending)),
    ...(forecast.answers ?? []).map((answer) => line(wordAnswer(answer, names))),
    ...hindrancesOf(forecast, names.ruleset).map((hindrance) => line(wordHindrance(hindrance, names))),
    ...forecast.risks.map((risk) => line(wordRisk(risk, language))),
    ...present(wordProwlers(me, forecast, names), ...forecastNotes(forecast, language)).map(aside),
  );
}

/** W10.3, use 2: one button for each order that a State bars. */
function fateButtons(player: Player, draft: UnsentOrders): Button[] {
  const { me, names } = player;
  const { sheet } = draft;
  const say = sheetWords[names.language];
  const offer = (what: string, changed: UnsentOrders['sheet'], path: readonly (string | number)[]): Button =>
    describing(player, opens(say.despite(what), { name: 'sheet', draft: { ...draft, sheet: changed } }), [
      'draft',
      'sheet',
      ...path,
    ]);
  if (sheet.leg) {
    const barred = sheet.double && !sheet.fate && me.options.doubleFate;
    return present(barred && offer(say.double, sheet, ['fate']));
  }
  return SLOTS.flatMap((slot, place) => {
    const action = actionIn(sheet, slot);
    const option = action.own ? me.options.own : me.options.actions.find((each) => each.action === action.id);
    if (action.fate || !option?.fate) return [];
    const what = `${names.terms.hours[slot]}: ${wordAction(action, names)}`;
    return offer(what, withAction(sheet, slot, { ...action, fate: '' }), ['actions', place, 'fate']);
  });
}

export function enclosureBlocks({ view, names }: Player, draft: UnsentOrders): Block[] {
  const say = sheetWords[names.language];
  return present(
    ...wordEnclosures(draft, names).map((order) => line(order)),
    draft.narration && quote(draft.narration, say.narration),
    draft.note && view.guided && quote(draft.note, say.note),
  );
}

function handingIn({ me, view }: Player, draft: UnsentOrders): Sending {
  const wanderer = me.person.id;
  const commands: WastesCommand[] = [
    ...commandsBefore(draft, wanderer),
    { type: 'hand-in', wanderer, day: view.orderDay, sheet: draft.sheet },
    ...commandsAfter(draft, wanderer, view),
  ];
  return { kind: 'send', commands, next: TODAY };
}

/** The only way to hand orders in, so none count before their forecast has been shown. */
export function sheetCard(player: Player, screen: Omit<ScreenOf<'sheet'>, 'name'>): Card | undefined {
  const { me, view, names } = player;
  if (me.body.death || view.ending) return undefined;
  const say = sheetWords[names.language];
  const wanderer = me.person.id;
  const given: UnsentOrders = screen.draft ?? { sheet: me.sheet ?? me.proposal.sheet };
  // A journey that the post began ends with its Leg, if the buttons took that away.
  const draft = given.sheet.leg ? given : { ...given, destination: undefined };
  const { sheet, narration } = draft;
  const forecast = forecastDay(view, names.pack, wanderer, sheet);
  const run = forecast.ok && runFrom(view, me, sheet, forecast.value);
  const handIn = handingIn(player, draft);
  const detour = wordDetour(sheet, me.proposal, names.language);
  const settlers = Math.max(me.options.settlerActions, sheet.settlers?.length ?? 0);
  return {
    blocks: present(
      aside(player.title),
      ...sheetBlocks(sheet, wanderer, view.orderDay, names),
      ...(sameSheet(sheet, me.proposal.sheet) ? wordRevisions(me, sheet, names).map(aside) : []),
      detour && line(`⚠️ ${detour}`),
      ...enclosureBlocks(player, draft),
      ...(forecast.ok ? forecastBlocks(forecast.value, player) : [line(`🚫 ${player.refusal(forecast.refusal)}`)]),
      aside(say.notYet),
    ),
    rows: [
      SLOTS.map((slot) => opens(names.terms.hours[slot], { name: 'action', draft, slot })),
      (['leg', 'fire', 'meals'] as const).map((name) => opens(say[name], { name, draft })),
      ...inRows(
        2,
        Array.from({ length: settlers }, (_, slot) =>
          opens(settlerLabel(player, slot), { name: 'action', draft, slot }),
        ),
      ),
      ...inRows(1, [
        ...fateButtons(player, draft),
        forecast.ok &&
          !narration &&
          sends(say.makeStanding, { type: 'set-standing', wanderer, sheet }, { name: 'standing' }),
      ]),
      present(opens(todayWords[names.language].back, TODAY), forecast.ok && { label: say.handIn, intent: handIn }),
      ...inRows(1, [run && { label: say.carryOn, intent: { ...handIn, run: { ...run, wanderer } } }]),
    ],
  };
}
