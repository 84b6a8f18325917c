import cookingPot from 'virtual:icon/camp-cooking-pot';
import compass from 'virtual:icon/compass';
import { type ComponentType, lazy } from 'react';
import type { GameId } from '../../server/api.ts';
import type { RuleChapter } from '../../text/rule-entry.ts';

/** A game's part of the form for a new campaign. The value starts empty. */
export interface SetupProps<Setup> {
  readonly value: Partial<Setup>;
  readonly onChange: (setup: Partial<Setup>) => void;
}

/** What the shell needs of a game. Each part is fetched when it is first shown. */
export interface GameParts {
  readonly icon: string;
  readonly App: ComponentType;
  readonly Setup: ComponentType<SetupProps<object>>;
  /** Read-only, for a shared screen. */
  readonly Table: ComponentType;
  /** How the open campaign has set one of the rules' switches. */
  readonly RuleSwitch: ComponentType<{ readonly name: string }>;
  rules(): Promise<readonly RuleChapter[]>;
}

const parts = import.meta.glob<Record<string, ComponentType<unknown>>>(
  '../{feast,wastes}/{Feast,Wastes}{App,Setup,Table,RuleSwitch}.tsx',
);
const books = import.meta.glob<Record<string, readonly RuleChapter[]>>([
  '../../text/*/rules/index.ts',
  '../../text/*/rules.ts',
]);

function partsOf(game: GameId, name: string, icon: string): GameParts {
  const part = <Props>(suffix: string): ComponentType<Props> =>
    lazy(async () => ({
      default: (await parts[`../${game}/${name}${suffix}.tsx`]?.())?.[name + suffix] ?? (() => null),
    }));
  const book = books[`../../text/${game}/rules/index.ts`] ?? books[`../../text/${game}/rules.ts`];
  return {
    icon,
    App: part('App'),
    Setup: part('Setup'),
    Table: part('Table'),
    RuleSwitch: part('RuleSwitch'),
    rules: async () => Object.values((await book?.()) ?? {}).find(Array.isArray) ?? [],
  };
}

export const GAMES: Readonly<Record<GameId, GameParts>> = {
  feast: partsOf('feast', 'Feast', cookingPot),
  wastes: partsOf('wastes', 'Wastes', compass),
};
