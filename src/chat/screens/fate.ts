import { capitalised } from '../../game/letters.ts';
import { aside, heading, line, present, quote, title } from '../../text/markup/blocks.ts';
import { wordSheet } from '../../text/wastes/orders.ts';
import type { CommandOf } from '../../wastes/model/commands.ts';
import { MOVES, standingFateSchema, type Tactics } from '../../wastes/model/orders.ts';
import { entryOf } from '../../wastes/ruleset/index.ts';
import { belongingsWords } from './belongings.words.ts';
import {
  type Asking,
  asking,
  type Button,
  type Card,
  inRows,
  opens,
  type ScreenOf,
  sends,
  TODAY,
  ticked,
} from './card.ts';
import { fateWords } from './fate.words.ts';
import type { Player } from './seat.ts';
import { todayWords } from './today.words.ts';

const STANDING = { name: 'standing' } as const;

/** W10.2: no words, no Fate. */
export function describing({ names }: Player, button: Button, path: Asking['path']): Button {
  return asking(button, `${button.label}\n${fateWords[names.language].describe}`, path);
}

function spends(player: Player, use: CommandOf<'spend-fate'>['use'], what?: string, recipe?: string): Button {
  const label = `✨ ${what ?? capitalised(player.names.terms.fateUses[use])}`;
  return describing(
    player,
    sends(label, { type: 'spend-fate', wanderer: player.me.person.id, use, recipe, text: '' }),
    ['text'],
  );
}

export function rebirthButton(player: Player): Button | false {
  return player.me.fate.rebirth && spends(player, 'rebirth');
}

export function fateCard(player: Player): Card {
  const { me, view, names } = player;
  const say = fateWords[names.language];
  const { settlers, escape: escapes, invent } = me.fate;
  const invention = capitalised(names.terms.fateUses.invent);
  return {
    blocks: [
      title(say.title(me.body.fate)),
      line(say.elsewhere),
      ...view.inventions.filter(({ wanderer }) => wanderer === me.person.id).map(({ text }) => quote(text, say.asked)),
    ],
    rows: inRows(1, [
      rebirthButton(player),
      escapes && spends(player, 'escape'),
      settlers && spends(player, 'settlers'),
      ...(invent?.recipes ?? []).map((recipe) =>
        spends(player, 'invent', `${invention}: ${names.recipe(recipe)}`, recipe),
      ),
      invent?.free && spends(player, 'invent', say.ownInvention),
      opens(say.standingFate, STANDING),
      opens(todayWords[names.language].back, TODAY),
    ]),
  };
}

/** W3.8, W8.6 */
export function standingCard(player: Player): Card {
  const { me, names } = player;
  const say = fateWords[names.language];
  const { id: wanderer, standing, absent } = me.person;
  const { tactics, fate, sheet } = standing;
  const sets = (label: string, on: boolean, change: Partial<Tactics>): Button =>
    sends(ticked(label, on), { type: 'set-standing', wanderer, tactics: { ...tactics, ...change } }, STANDING);
  const uses = standingFateSchema.keyof().options;
  const fateButtons = uses.map((use) => {
    const { [use]: words, ...others } = fate;
    const button = sends(
      ticked(`✨ ${say.uses[use]}`, !!words),
      { type: 'set-standing', wanderer, fate: others },
      STANDING,
    );
    return words ? button : describing(player, button, ['fate', use]);
  });
  const grave = tactics.offers === 'grave';
  return {
    blocks: [
      title(say.standing),
      aside(say.standingHint),
      ...wordSheet(sheet, names).map((order) => line(order)),
      line(
        `${names.terms.moves[tactics.move]}. ${tactics.fleeAt ? say.fleeAt(tactics.fleeAt) : say.neverFlee}.`,
        `${say.tactics}:`,
      ),
      ...uses.flatMap((use) => (fate[use] ? quote(fate[use], say.uses[use]) : [])),
    ],
    rows: [
      MOVES.map((move) => sets(names.terms.moves[move], move === tactics.move, { move })),
      ...inRows(
        2,
        [1, 2, 3, null].map((fleeAt) =>
          sets(fleeAt ? say.fleeAt(fleeAt) : say.neverFlee, fleeAt === tactics.fleeAt, { fleeAt }),
        ),
      ),
      ...inRows(1, [
        sets(say.auto, tactics.auto, { auto: !tactics.auto }),
        player.view.settings.options.tricks === 'on' && sets(say.tricks, !!tactics.tricks, { tricks: !tactics.tricks }),
        sets(say.join, tactics.join, { join: !tactics.join }),
        sets(say.grave, grave, { offers: grave ? 'all' : 'grave' }),
        ...fateButtons,
        sends(ticked(say.absent, absent), { type: 'set-absence', wanderer, absent: !absent }, STANDING),
        opens(todayWords[names.language].back, TODAY),
      ]),
    ],
  };
}

/** One for each aim that is reached, for whoever may end the campaign. */
export function finishButtons({ me, view, viewer, names }: Player): Button[] {
  if (!view.can.admit || (viewer.role !== 'gm' && view.guided)) return [];
  return me.aims.flatMap(({ id, reached }) => {
    const aim = reached && entryOf(names.pack.aims, id);
    return aim ? opens(fateWords[names.language].finish(names.text(aim.title)), { name: 'aims', ending: id }) : [];
  });
}

export function aimsCard(player: Player, { ending }: ScreenOf<'aims'>): Card {
  const { me, names } = player;
  const say = fateWords[names.language];
  const back = opens(todayWords[names.language].back, TODAY);
  if (ending)
    return { blocks: [line(say.finishAsk)], rows: [[back, sends(say.finishYes, { type: 'end', aim: ending })]] };
  const aims = me.aims.flatMap((progress) => {
    const aim = entryOf(names.pack.aims, progress.id);
    return aim ? { progress, aim, name: names.text(aim.title) } : [];
  });
  return {
    blocks: [
      title(belongingsWords[names.language].aims),
      ...aims.flatMap(({ progress, aim, name }) =>
        present(
          heading(name),
          aside(names.text(aim.text)),
          ...aim.steps.map(({ text }, step) => line(`${progress.steps[step] ? '✓' : '–'} ${names.text(text)}`)),
        ),
      ),
    ],
    rows: inRows(1, [...finishButtons(player), back]),
  };
}
