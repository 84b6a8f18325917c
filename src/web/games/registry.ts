import cookingPot from 'virtual:icon/camp-cooking-pot';
import compass from 'virtual:icon/compass';
import { type ComponentType, lazy } from 'react';
import type { GameId } from '../../server/api.ts';
import type { RuleChapter } from '../../text/rule-entry.ts';
import type { Asker } from '../campaign/ask.ts';
import type { SetupProps } from '../campaign/index.ts';

/** What the shell needs of a game. Each part is fetched when it is first shown. */
export interface GameParts {
  readonly icon: string;
  /** What the ids of its rules begin with. */
  readonly letter: string;
  readonly App: ComponentType;
  readonly Setup: ComponentType<SetupProps<object>>;
  /** Read-only, for a shared screen. */
  readonly Table: ComponentType;
  /** How the open campaign has set one of the rules' switches. */
  readonly RuleSwitch: ComponentType<{ readonly name: string }>;
  /** Fetches what writes the rules reference: as the open campaign plays it, if that is given. */
  reference(): Promise<(campaign?: Asker) => readonly RuleChapter[] | Promise<readonly RuleChapter[]>>;
}

export const GAMES: Readonly<Record<GameId, GameParts>> = {
  feast: {
    icon: cookingPot,
    letter: 'F',
    App: lazy(async () => ({ default: (await import('../feast/app/FeastApp.tsx')).FeastApp })),
    Setup: lazy(async () => ({ default: (await import('../feast/app/FeastSetup.tsx')).FeastSetup })),
    Table: lazy(async () => ({ default: (await import('../feast/app/FeastTable.tsx')).FeastTable })),
    RuleSwitch: lazy(async () => ({ default: (await import('../feast/gm/FeastRuleSwitch.tsx')).FeastRuleSwitch })),
    async reference(): Promise<() => readonly RuleChapter[]> {
      const { feastRules } = await import('../../text/feast/rules/index.ts');
      return () => feastRules;
    },
  },
  wastes: {
    icon: compass,
    letter: 'W',
    App: lazy(async () => ({ default: (await import('../wastes/app/WastesApp.tsx')).WastesApp })),
    Setup: lazy(async () => ({ default: (await import('../wastes/setup/WastesSetup.tsx')).WastesSetup })),
    Table: lazy(async () => ({ default: (await import('../wastes/app/WastesTable.tsx')).WastesTable })),
    RuleSwitch: lazy(async () => ({
      default: (await import('../wastes/setup/WastesRuleSwitch.tsx')).WastesRuleSwitch,
    })),
    reference: async () => (await import('../wastes/app/reference.ts')).wastesReference,
  },
};

export const GAME_IDS = Object.keys(GAMES) as readonly GameId[];

export function gameOfRule(id: string): GameId | undefined {
  return GAME_IDS.find((game) => id.startsWith(GAMES[game].letter));
}

/** The set-up of a campaign of the Wastes that has been played elsewhere until now. */
export const RunningSetup = lazy(async () => ({
  default: (await import('../wastes/moving-in/RunningSetup.tsx')).RunningSetup,
}));
