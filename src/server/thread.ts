import { hostedGames } from '../campaign/games/registry.ts';
import { type Parcel, perform } from '../campaign/live/aside.ts';

// What each thread of the pool runs.

const games = hostedGames();

export default (task: Parcel): Promise<Parcel> => perform(games, task);
