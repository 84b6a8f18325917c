import type { Viewer } from '../../game/people.ts';
import { memo } from '../memo.ts';
import type { WandererId, WastesState } from '../state.ts';

const published = memo(
  (state: WastesState): WastesState => (state.draft ? { ...state, world: state.draft.world } : state),
);

/** The state with the world that this viewer may know: the Guide's is live, and anyone else's is the published one. */
export function shownTo(state: WastesState, viewer: Viewer): WastesState {
  return viewer.role === 'gm' || !state.draft ? state : published(state);
}

/** The wanderers through whose eyes a viewer sees. The Guide has everyone's. */
export function eyesOf({ roster }: WastesState, { role, member }: Viewer): WandererId[] {
  if (role !== 'gm' && (role !== 'player' || member === null)) return [];
  return roster.filter((person) => role === 'gm' || person.member === member).map(({ id }) => id);
}
