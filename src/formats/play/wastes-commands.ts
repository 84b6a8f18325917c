import type { World } from '../../wastes/model/campaign.ts';
import type { WastesCommand } from '../../wastes/model/commands.ts';
import type { Happening } from '../../wastes/model/happening.ts';
import { type OrderSheet, readAction, SLOTS, type WrittenAction, writeAction } from '../../wastes/model/orders.ts';
import type { Answer, Prompt } from '../../wastes/model/prompts.ts';
import type { Ruling, ToldRound } from '../../wastes/model/rulings.ts';
import { FIRST_SCENE } from '../../wastes/ruleset/index.ts';
import type { Meeting, WrittenAnswer, WrittenTurn } from './wastes-file.ts';

/** A wanderer's id from their name. What is no one's name comes back as it is, for the rules to refuse. */
export type IdOf = (name: string) => string;

/** A command, and the field of the file that asked for it. */
export interface Asked {
  readonly command: WastesCommand;
  readonly path: readonly (string | number)[];
}

function happeningOf(meeting: Meeting): Happening {
  if (meeting === 'hard-camp') return { kind: 'hard-camp' };
  if ('battle' in meeting) return { kind: 'battle', foes: meeting.battle };
  if ('story' in meeting) return { kind: 'story', story: meeting.story };
  if ('theft' in meeting) return { kind: 'theft', units: meeting.theft };
  if ('deed' in meeting) return { kind: 'deed', deed: meeting.deed };
  return { kind: 'scenes', title: { en: 'A Story', ru: 'История' }, scenes: { [FIRST_SCENE]: meeting.scene } };
}

function withIds(sheet: OrderSheet, idOf: IdOf): OrderSheet {
  const named = (written: WrittenAction): WrittenAction => {
    const action = readAction(written);
    const atWanderer = action.id === 'treat' || action.id === 'fight';
    return atWanderer && action.target ? writeAction({ ...action, target: idOf(action.target) }) : written;
  };
  return {
    ...sheet,
    ...(sheet.actions && { actions: sheet.actions.map(named) }),
    ...(sheet.settlers && { settlers: sheet.settlers.map((order) => ({ ...order, action: named(order.action) })) }),
  };
}

/** What a turn asks for before the day is resolved, in the order in which it is done. */
export function commandsOf(wanderer: string, turn: WrittenTurn, alive: boolean, idOf: IdOf): Asked[] {
  const { settle, move = [], spend, destination, states = {}, meets = {}, answers: _, ...sheet } = turn;
  const asked: Asked[] = [];
  const ask = (command: WastesCommand, ...path: (string | number)[]): number => asked.push({ command, path });
  if (spend) ask({ type: 'spend-fate', wanderer, use: spend.fate, text: spend.text, recipe: spend.recipe }, 'spend');
  // A file that tries a house rule cannot know who will be left to give orders.
  if (!alive) return asked;
  for (const [state, stage] of Object.entries(states)) {
    ask({ type: 'overrule', change: { type: 'state', wanderer, state, stage }, reason: '—' }, 'states');
  }
  if (settle) ask({ type: 'settle', wanderer }, 'settle');
  for (const [index, { from, to, items }] of move.entries()) {
    ask({ type: 'move-items', wanderer, from, to: idOf(to), items }, 'move', index);
  }
  if (destination) ask({ type: 'set-destination', wanderer, destination }, 'destination');
  for (const slot of SLOTS) {
    const meeting = meets[slot];
    if (meeting) ask({ type: 'plan', wanderer, slot, happening: happeningOf(meeting) }, 'meets', slot);
  }
  if (Object.keys(sheet).length > 0) ask({ type: 'hand-in', wanderer, sheet: withIds(sheet, idOf) });
  return asked;
}

/** The wanderers among whose answers the one to this prompt may be written. */
export function concernedBy(prompt: Prompt, { battles }: World): readonly string[] {
  if (prompt.kind === 'action' || prompt.kind === 'feat') return [prompt.by];
  if (prompt.kind === 'course') return prompt.group;
  if (prompt.kind !== 'round') return prompt.for;
  return battles.find(({ id }) => id === prompt.battle)?.fighters.map(({ id }) => id) ?? [];
}

function judged(ruling: Ruling | 'decline', idOf: IdOf): Answer {
  if (ruling === 'decline') return { kind: 'decline' };
  return { kind: 'judge', ...ruling, wound: ruling.wound && { ...ruling.wound, on: idOf(ruling.wound.on) } };
}

function told({ wounds, fled, fell, ...round }: ToldRound, idOf: IdOf): Answer {
  const given = wounds?.map(({ on, by, degree }) => ({ on: idOf(on), by: by && idOf(by), degree }));
  return { kind: 'tell', ...round, wounds: given, fled: fled?.map(idOf), fell: fell?.map(idOf) };
}

/** The written answer as the game takes it, if it is meant for this kind of prompt. */
export function answerTo(prompt: Prompt, written: WrittenAnswer, idOf: IdOf): Answer | undefined {
  if (typeof written === 'string') return answerTo(prompt, { move: written }, idOf);
  if ('choose' in written) return prompt.kind === 'scene' ? { kind: 'choose', index: written.choose - 1 } : undefined;
  const to = (answer: Answer, ...kinds: Prompt['kind'][]): Answer | undefined =>
    kinds.includes(prompt.kind) ? answer : undefined;
  if ('say' in written) return to({ kind: 'say', text: written.say }, 'move');
  if ('ruling' in written) return to(judged(written.ruling, idOf), 'action', 'feat');
  if ('call' in written) return to({ kind: 'call', ...written.call, who: written.call.who.map(idOf) }, 'round');
  if ('round' in written) return to(told(written.round, idOf), 'round');
  if ('course' in written) return to({ kind: 'lead', direction: written.course }, 'course');
  if ('move' in written) {
    return prompt.kind === 'move'
      ? { kind: 'move', ...written, target: written.target && idOf(written.target) }
      : undefined;
  }
  const uses: Partial<Record<Prompt['kind'], string>> = { scene: 'possibility', move: 'escape', death: 'ignore-death' };
  const offered = prompt.kind === 'blow' ? prompt.use : uses[prompt.kind];
  return offered === written.fate ? { kind: 'fate', text: written.text } : undefined;
}
