import type { Context, Decider } from '../../../game/game.ts';
import type { Viewer } from '../../../game/people.ts';
import { Recall } from '../../../game/recall.ts';
import { playCommand, type Step, startGame } from '../../../game/table.ts';
import { decide, start } from '../../commands/decide.ts';
import { evolve } from '../../engine/evolve/evolve.ts';
import type { WastesCommand } from '../../model/commands.ts';
import { ACCESS } from '../../model/commands.ts';
import type { WastesEvent } from '../../model/events.ts';
import type { Options } from '../../model/settings.ts';
import type { Pack } from '../../ruleset/index.ts';
import type { WastesTypes } from '../../view/types.ts';
import { view as viewOf } from '../../view/view.ts';
import { chosenDice, seededFaces } from '../forecast/practice-dice.ts';
import type { Bot, Look, MakeBot } from './bots/bot.ts';

export interface LifePlan {
  readonly pack: Pack;
  readonly options: Partial<Options>;
  readonly days: number;
  readonly seed: number;
}

export interface Life {
  readonly events: readonly WastesEvent[];
  /** The bot's commands that the rules refused. Each was replaced by doing nothing. */
  readonly refused: readonly string[];
}

const wastes: Decider<WastesTypes> = { access: ACCESS, start, decide, evolve };

const PLAYER: Viewer = { member: 'bot', role: 'player', owner: true };

/** Far more than the longest Story and Battle need: past it, the pack or a bot has a loop. */
const MOST_COMMANDS_A_DAY = 500;

/** The bot's next command, and what stands in for it if it is refused. */
function nextCommands(bot: Bot, look: Look): readonly [WastesCommand, WastesCommand] {
  const wanderer = look.me.person.id;
  const [prompt] = look.view.prompts;
  if (prompt) {
    const answering = { type: 'answer', prompt: prompt.id, wanderer } as const;
    return [
      { ...answering, answer: bot.answer(prompt, look) },
      { ...answering, answer: { kind: 'standing' } },
    ];
  }
  return [
    bot.errand(look) ?? { type: 'hand-in', wanderer, sheet: bot.sheet(look) },
    { type: 'hand-in', wanderer, sheet: {} },
  ];
}

/** One lone game under the automatic Guide, through the same gate as a live one, to its last day or the first death. */
export function playLife(makeBot: MakeBot, { pack, options, days, seed }: LifePlan): Life {
  const faces = seededFaces(seed);
  const whims = seededFaces(~seed);
  const bot = makeBot((count) => whims(count, undefined) - 1);
  const context: Context = {
    actor: PLAYER,
    now: 0,
    dice: chosenDice(faces),
    members: [{ id: 'bot', name: 'Bot', role: 'player' }],
  };
  const setup = { mode: 'alone', pack, options, wanderers: [{ name: 'Bot', gender: 'neuter' }] } as const;
  const started = startGame(wastes, { ...setup, wanderers: [...setup.wanderers] }, `simulation ${seed}`, context);
  if (!started.ok) throw new Error(`The game did not start: ${started.refusal.code}`);

  const playersPack: Pack = { ...pack, stories: {} };
  const refused: string[] = [];
  const recall = new Recall();
  let step: Step<WastesTypes> = started.value;
  const events = [...step.events];
  for (let sent = 0; sent < MOST_COMMANDS_A_DAY * days; sent++) {
    const view = viewOf(step.state, PLAYER, recall);
    const [me] = view.wanderers;
    const [here] = view.places;
    if (view.day > days || !me || !here || me.body.death) return { events, refused };

    const [wanted, fallback] = nextCommands(bot, { view, me, here, pack: playersPack });
    let played = playCommand(wastes, step, wanted, context);
    if (!played.ok) {
      refused.push(played.refusal.code);
      played = playCommand(wastes, step, fallback, context);
    }
    if (!played.ok) throw new Error(`Day ${view.day} is stuck: ${played.refusal.code}`);
    step = played.value;
    events.push(...step.events);
  }
  throw new Error(`The game of seed ${seed} does not move on`);
}
