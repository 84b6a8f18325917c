import { type Parcel, perform } from '../campaign/aside.ts';
import { hostedGames } from '../campaign/registry.ts';

// What each thread of the pool runs.

const games = hostedGames();

export default (task: Parcel): Promise<Parcel> => perform(games, task);
