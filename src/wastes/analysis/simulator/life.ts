import type { Context } from '../../../game/game.ts';
import type { Viewer } from '../../../game/people.ts';
import { decision, start } from '../../commands/decide.ts';
import { evolve } from '../../engine/evolve/evolve.ts';
import type { WastesState } from '../../model/campaign.ts';
import type { WastesCommand } from '../../model/commands.ts';
import type { WastesEvent } from '../../model/events.ts';
import type { Answer } from '../../model/prompts.ts';
import type { Options } from '../../model/settings.ts';
import type { Pack } from '../../ruleset/index.ts';
import { chosenDice, seededFaces } from '../forecast/practice-dice.ts';
import type { Bot, MakeBot } from './bots/bot.ts';
import { Look } from './bots/look.ts';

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

const PLAYER: Viewer = { member: 'bot', role: 'player', owner: true };

/** Far more than the longest Story and Battle need: past it, the pack or a bot has a loop. */
const MOST_COMMANDS_A_DAY = 500;

/** The bot's next command, and what stands in for it if it is refused. */
function nextCommands(bot: Bot, look: Look): readonly [WastesCommand, WastesCommand] {
  const wanderer = look.body.id;
  const { prompt } = look;
  if (prompt) {
    const answering = (answer: Answer): WastesCommand => ({ type: 'answer', prompt: prompt.id, wanderer, answer });
    return [answering(bot.answer(prompt, look)), answering({ kind: 'standing' })];
  }
  return [
    bot.errand(look) ?? { type: 'hand-in', wanderer, sheet: bot.sheet(look) },
    { type: 'hand-in', wanderer, sheet: {} },
  ];
}

/** One lone game under the automatic Guide, by the same commands as a live one, to its last day or the first death. */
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
  const started = start({ ...setup, wanderers: [...setup.wanderers] }, `simulation ${seed}`, context);
  if (!started.ok) throw new Error(`The game did not start: ${started.refusal.code}`);

  const events = [...started.value];
  const refused: string[] = [];
  let state = events.reduce<WastesState | undefined>(evolve, undefined);
  const wanderer = state?.roster[0]?.id;
  for (let sent = 0; state && wanderer && sent < MOST_COMMANDS_A_DAY * days; sent++) {
    const look = new Look(state, wanderer);
    if (look.day > days || look.body.death) return { events, refused };

    const [wanted, fallback] = nextCommands(bot, look);
    let played = decision(state, wanted, context);
    if (!played.ok) {
      refused.push(played.refusal.code);
      played = decision(state, fallback, context);
    }
    if (!played.ok) throw new Error(`Day ${look.day} is stuck: ${played.refusal.code}`);
    state = played.value.state;
    events.push(...played.value.events);
  }
  throw new Error(`The game of seed ${seed} does not move on`);
}
