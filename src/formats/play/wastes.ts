import type { Context } from '../../game/game.ts';
import { foldLetters } from '../../game/letters.ts';
import { likelyGender } from '../../game/likely-gender.ts';
import { THE_APP } from '../../game/people.ts';
import { decideCommand } from '../../game/table.ts';
import { ok, type Refusal, type Result } from '../../result/result.ts';
import { wastes } from '../../wastes/game.ts';
import type { WastesState } from '../../wastes/model/campaign.ts';
import type { WastesCommand } from '../../wastes/model/commands.ts';
import type { WastesEvent } from '../../wastes/model/events.ts';
import { rulesetIn } from '../../wastes/model/house.ts';
import type { Prompt } from '../../wastes/model/prompts.ts';
import { NO_EXTRAS } from '../../wastes/model/settings.ts';
import type { WastesSetup } from '../../wastes/model/setup.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import type { WastesTypes } from '../../wastes/view/types.ts';
import { checkDocument, formatPath } from '../schema-check.ts';
import type { Path, SourceDocument } from '../yaml.ts';
import { Stopped, stopAt, untilStopped } from './playing.ts';
import { answerTo, commandsOf, concernedBy } from './wastes-commands.ts';
import { EndlessBattleDie, scriptedDice } from './wastes-dice.ts';
import {
  purposesOf,
  turnSchema,
  type WastesFile,
  type WrittenAnswer,
  type WrittenTurn,
  wastesFileSchema,
} from './wastes-file.ts';
import { type PlayedDay, playedDay } from './wastes-result.ts';

export type WastesPlayCode =
  'nobody-named' | 'named-twice' | 'answer-unused' | 'unknown-purpose' | 'endless-battle-die';

export interface PlayedWastes {
  readonly days: readonly PlayedDay[];
  readonly state: WastesState;
  readonly events: readonly WastesEvent[];
}

interface Pending {
  readonly answer: WrittenAnswer;
  readonly path: Path;
}

function setupOf(file: WastesFile, pack: Pack): WastesSetup {
  return {
    land: 'blank',
    resolveWhenReady: false,
    promptMinutes: null,
    // The file's dice say what work stirs up, so its author has agreed to those Battles (W1.1).
    duties: { creatures: 'auto' },
    options: { ...NO_EXTRAS, ...file.options },
    pack,
    places: file.places,
    wanderers: file.wanderers.map(({ name, gender = likelyGender(name), at, items = {}, states, fate }) => ({
      name,
      gender,
      outfit: { at, items, states, fate },
    })),
  };
}

/** One run of a file through the game, with the file as its Guide. */
class Playing {
  private readonly document: SourceDocument;
  private readonly file: WastesFile;
  private readonly context: Context;
  private readonly events: WastesEvent[] = [];
  private readonly days: PlayedDay[] = [];
  private dayBegan = 0;
  private state!: WastesState;

  constructor(document: SourceDocument, file: WastesFile) {
    this.document = document;
    this.file = file;
    const members = [{ id: 'm1', name: 'Guide', role: 'gm' as const }];
    this.context = { actor: { ...THE_APP, member: 'm1' }, now: 0, dice: scriptedDice(file), members };
  }

  play(pack: Pack): PlayedWastes {
    const purposes = purposesOf(pack);
    const stray = Object.keys(this.file.dice ?? {}).find((key) => key !== 'default' && !purposes.includes(key));
    if (stray !== undefined)
      this.stop({ code: 'unknown-purpose', params: { purpose: stray, known: purposes.join(', ') } }, ['dice', stray]);
    this.record(wastes.start(setupOf(this.file, pack), 'play', this.context), ['wanderers']);
    this.prepare();
    for (const [index, day] of this.file.days.entries()) {
      try {
        if (this.days.length === index) this.playDay(Object.entries(day ?? {}), ['days', index]);
      } catch (error) {
        if (!(error instanceof EndlessBattleDie)) throw error;
        this.stop({ code: 'endless-battle-die', rule: 'W2.4', params: { day: index + 1 } }, ['dice', 'default']);
      }
    }
    return { days: this.days.slice(0, this.file.days.length), state: this.state, events: this.events };
  }

  private readonly idOf = (name: string): string => {
    const plain = (text: string): string => foldLetters(text.trim());
    const { roster } = this.state;
    return (
      (roster.find((person) => person.name === name) ?? roster.find((person) => plain(person.name) === plain(name)))
        ?.id ?? name
    );
  };

  private prepare(): void {
    const { rules, stories = {}, wanderers } = this.file;
    if (rules) this.send({ type: 'set-numbers', rules }, ['rules']);
    for (const [id, entry] of Object.entries(stories)) {
      this.send({ type: 'make', making: { part: 'stories', id, entry } }, ['stories', id]);
    }
    for (const [
      index,
      { name, tactics, standing: sheet, 'standing-fate': fate, settlers = [] },
    ] of wanderers.entries()) {
      const [wanderer, path] = [this.idOf(name), ['wanderers', index]];
      if (tactics || sheet || fate) this.send({ type: 'set-standing', wanderer, tactics, sheet, fate }, path);
      for (const settler of settlers) {
        this.send({ type: 'add-settler', wanderer, name: settler, gender: likelyGender(settler) }, path);
      }
    }
  }

  private playDay(turns: readonly [name: string, turn: unknown][], dayPath: Path): void {
    const { day } = this.state.world;
    const answers = new Map<string, Pending[]>();
    for (const [name, written] of turns) {
      const [wanderer, path] = [this.idOf(name), [...dayPath, name]];
      const body = this.state.roster.some(({ id }) => id === wanderer) && this.state.world.wanderers[wanderer];
      if (!body) this.stop({ code: 'nobody-named', params: { name } }, path);
      if (answers.has(wanderer)) this.stop({ code: 'named-twice', params: { name } }, path);
      const turn: Result<WrittenTurn> = written === null ? ok({}) : checkDocument(this.document, turnSchema, path);
      if (!turn.ok) throw new Stopped(turn.refusal);
      this.checkActions(turn.value, path);
      for (const asked of commandsOf(wanderer, turn.value, !body.death, this.idOf)) {
        this.send(asked.command, [...path, ...asked.path]);
      }
      const given = body.death ? [] : (turn.value.answers ?? []);
      answers.set(
        wanderer,
        given.map((answer, index) => ({ answer, path: [...path, 'answers', index] })),
      );
    }
    // While the only wanderer waits to be reborn, days pass by themselves.
    if (this.state.world.day === day) this.send({ type: 'resolve-day' }, dayPath);
    for (let prompt = this.state.world.prompts[0]; prompt; prompt = this.state.world.prompts[0]) {
      this.answer(prompt, answers, dayPath);
    }
    const unused = [...answers.values()].flat()[0];
    if (unused) this.stop({ code: 'answer-unused' }, unused.path);
  }

  /** The rules would refuse a misspelt Action too, but could not point at it or list the right ones. */
  private checkActions({ actions = [] }: WrittenTurn, path: Path): void {
    const options = rulesetIn(this.state).actions.all.map(({ id }) => id);
    for (const [index, value] of actions.entries()) {
      if (typeof value !== 'string' || options.includes(value)) continue;
      const at = [...path, 'actions', index];
      const params = { value, options: options.join(', '), line: this.document.lineOf(at), path: formatPath(at) };
      throw new Stopped({ code: 'not-one-of', params });
    }
  }

  private answer(prompt: Prompt, answers: ReadonlyMap<string, Pending[]>, dayPath: Path): void {
    for (const wanderer of concernedBy(prompt, this.state.world)) {
      const next = answers.get(wanderer)?.[0];
      const answer = next && answerTo(prompt, next.answer, this.idOf);
      if (!answer) continue;
      answers.get(wanderer)?.shift();
      this.send({ type: 'answer', prompt: prompt.id, wanderer, answer }, next.path);
      return;
    }
    // To write an attack into the file is the Guide's consent to it (W8.1).
    const kind = prompt.kind === 'consent' ? 'accept' : 'standing';
    this.send({ type: 'answer', prompt: prompt.id, wanderer: prompt.for[0], answer: { kind } }, dayPath);
  }

  private send(command: WastesCommand, path: Path): void {
    this.record(decideCommand<WastesTypes>(wastes, this.state, command, this.context), path);
  }

  private record(decision: Result<readonly WastesEvent[]>, path: Path): void {
    if (!decision.ok) this.stop(decision.refusal, path);
    for (const event of decision.value) {
      if (event.type === 'day-ended') {
        this.days.push(playedDay(this.state, this.events.slice(this.dayBegan)));
        this.dayBegan = this.events.length;
      }
      this.state = wastes.evolve(this.state, event, this.events.push(event));
    }
  }

  private stop(refusal: Refusal, path: Path): never {
    return stopAt(this.document, path, refusal);
  }
}

/** Plays a `game: wastes` file on the same code as a live campaign. */
export function playWastes(document: SourceDocument, pack: Pack): Result<PlayedWastes> {
  const file = checkDocument(document, wastesFileSchema);
  if (!file.ok) return file;
  return untilStopped(() => new Playing(document, file.value).play(pack));
}
