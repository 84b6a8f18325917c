import type { z } from 'zod';
import type { RollKey } from '../../dice/dice.ts';
import { type FeastTypes, feast } from '../../feast/game.ts';
import type { FeastCommand } from '../../feast/model/commands.ts';
import type { FeastEvent } from '../../feast/model/events.ts';
import type { Portion } from '../../feast/model/ingredient.ts';
import { nameKey } from '../../feast/model/party.ts';
import type { FeastView } from '../../feast/view-types.ts';
import type { Context } from '../../game/game.ts';
import { THE_APP } from '../../game/people.ts';
import { playCommand, type Step, startGame } from '../../game/table.ts';
import { type Refusal, type Result, refuse } from '../../result/result.ts';
import { checkDocument, valueAt } from '../schema-check.ts';
import type { Path, SourceDocument } from '../yaml.ts';
import type { FeastFile } from './feast-file.ts';
import { Stopped, stopAt } from './playing.ts';
import { scriptOf } from './script.ts';

export type FeastPlayCode = 'character-unknown' | 'ingredient-unknown' | 'pot-missing';

/** A game with a file as its game master. Whatever is refused stops it, with the place in the file. */
export class FileTable {
  readonly events: FeastEvent[] = [];
  position: Step<FeastTypes>;
  private readonly document: SourceDocument;
  private readonly context: Context;

  constructor(document: SourceDocument, file: FeastFile) {
    this.document = document;
    this.context = { actor: THE_APP, now: 0, members: [], dice: { face: this.scriptedFaces(file) } };
    this.position = this.must(
      startGame(feast, { cooking: file.options?.cooking, ownSheets: file.options?.ownSheets }, 'play', this.context),
      [],
    );
    this.events.push(...this.position.events);
  }

  get view(): FeastView {
    return feast.view(this.position.state, THE_APP);
  }

  send(command: FeastCommand, path: Path): void {
    this.position = this.must(playCommand(feast, this.position, command, this.context), path);
    this.events.push(...this.position.events);
  }

  must<Value>(result: Result<Value>, path: Path): Value {
    return result.ok ? result.value : this.stop(result, path);
  }

  characterId(name: string, path: Path): string {
    const character = this.position.state.table.characters.find((each) => nameKey(each.name) === nameKey(name));
    return character?.id ?? this.stop(refuse('character-unknown', undefined, { name }), path);
  }

  /** The first of that name that `prefer` accepts, or else the first. An unnamed find goes by its flavor. */
  portion(name: string, path: Path, prefer: (portion: Portion) => boolean): Portion {
    const named = this.position.state.table.portions.filter(
      (each) => !each.inPot && nameKey(each.name || Object.keys(each.flavors).join()) === nameKey(name),
    );
    return named.find(prefer) ?? named[0] ?? this.stop(refuse('ingredient-unknown', undefined, { name }), path);
  }

  /** The entries of a map that is keyed by characters' names. */
  byCharacter<Value>(path: Path, schema: z.ZodType<Value>): { character: string; value: Value; path: Path }[] {
    return Object.keys(valueAt(this.document.value, path) ?? {}).map((name) => {
      const place = [...path, name];
      const checked = checkDocument(this.document, schema, place);
      if (!checked.ok) throw new Stopped(checked.refusal);
      return { character: this.characterId(name, place), value: checked.value, path: place };
    });
  }

  private stop({ refusal }: { readonly refusal: Refusal }, path: Path): never {
    return stopAt(this.document, path, refusal);
  }

  private scriptedFaces(file: FeastFile): (key: RollKey, sides: number) => number {
    const { next, fallback, unscripted } = scriptOf(file);
    return (key, sides) => {
      const scripted = next(key.purpose);
      if (!scripted) return fallback === undefined ? unscripted.face(key, sides) : Math.min(fallback, sides);
      const [index, face] = scripted;
      return face <= sides
        ? face
        : this.stop(refuse('bad-face', undefined, { face, sides }), ['dice', key.purpose, index]);
    };
  }
}
