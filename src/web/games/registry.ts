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

export const GAMES: Readonly<Record<GameId, GameParts>> = {
  feast: {
    icon: cookingPot,
    App: lazy(async () => ({ default: (await import('../feast/FeastApp.tsx')).FeastApp })),
    Setup: lazy(async () => ({ default: (await import('../feast/FeastSetup.tsx')).FeastSetup })),
    Table: lazy(async () => ({ default: (await import('../feast/FeastTable.tsx')).FeastTable })),
    RuleSwitch: lazy(async () => ({ default: (await import('../feast/FeastRuleSwitch.tsx')).FeastRuleSwitch })),
    rules: async () => (await import('../../text/feast/rules/index.ts')).feastRules,
  },
  wastes: {
    icon: compass,
    App: lazy(async () => ({ default: (await import('../wastes/WastesApp.tsx')).WastesApp })),
    Setup: lazy(async () => ({ default: (await import('../wastes/WastesSetup.tsx')).WastesSetup })),
    Table: lazy(async () => ({ default: (await import('../wastes/WastesTable.tsx')).WastesTable })),
    RuleSwitch: lazy(async () => ({ default: (await import('../wastes/WastesRuleSwitch.tsx')).WastesRuleSwitch })),
    rules: async () => (await import('../../text/wastes/rules/index.ts')).wastesRules,
  },
};
