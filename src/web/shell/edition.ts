import { type ComponentType, createContext } from 'react';
import type { BaseLocationHook } from 'wouter';
import type { Bilingual } from '../../game/language.ts';

/** What the edition with no server adds to the screens. A server's has none of it. */
export interface Edition {
  /** Keeps the page's address in some other way than as its path. */
  readonly addressing?: BaseLocationHook;
  /** Above the games on the first page. */
  readonly HomeNote?: ComponentType;
  /** Under a campaign's top bar. */
  readonly CampaignStrip?: ComponentType;
  /** In place of the page about a person's links and devices. */
  readonly AccountPage?: ComponentType;
  readonly words?: Bilingual<{ readonly account: string; readonly deniedHint: string }>;
}

export const EditionContext = createContext<Edition>({});
