import type { Game, GameTypes } from '../game/game.ts';
import type { Language } from '../game/language.ts';
import type { RefusalWords } from '../text/refusal.ts';

/** A campaign that is ready to be looked at: its set-up, then commands sent as its game master. */
export interface Demo<T extends GameTypes> {
  readonly name: string;
  readonly setup: T['setup'];
  readonly commands: readonly T['command'][];
}

/** A game with all that the server needs to host it: its content loaded, and its wording. */
export interface HostedGame<T extends GameTypes> {
  readonly game: Game<T>;
  readonly refusals: RefusalWords<string>;
  /** The same, naming things as this campaign's own content does. */
  refusalsIn?(state: T['state']): RefusalWords<string>;
  demo(language: Language): Demo<T>;
}
