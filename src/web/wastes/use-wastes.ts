import { createContext, useContext } from 'react';
import type { Names } from '../../text/wastes/names.ts';
import type { WastesCommand } from '../../wastes/model/commands.ts';
import { type Point, samePoint } from '../../wastes/model/grid.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import type { PlaceView, WandererView, WastesView } from '../../wastes/view/types.ts';
import type { Send } from '../campaign/index.ts';

export interface Wastes {
  readonly view: WastesView;
  readonly pack: Pack;
  readonly names: Names;
  readonly send: Send<WastesCommand>;
  /** Of the wanderers whom this person may act for, the one on the screen. */
  readonly me: WandererView | undefined;
  /** With no id, their own newest. */
  playAs(wanderer: string | undefined): void;
}

export const WastesContext = createContext<Wastes | undefined>(undefined);

export function useWastes(): Wastes {
  const wastes = useContext(WastesContext);
  if (!wastes) throw new Error('useWastes was called outside a Wastes campaign');
  return wastes;
}

export function usePlace(at: Point | undefined): PlaceView | undefined {
  return useWastes().view.places.find((place) => at && samePoint(place.at, at));
}

/** The props of anything that shows one wanderer. */
export interface Mine {
  readonly me: WandererView;
}
