import type { GameId } from '../../src/campaign/schemas.ts';
import type { FeastCommand } from '../../src/feast/model/commands.ts';
import type { WastesCommand } from '../../src/wastes/model/commands.ts';
import type { WastesSetup } from '../../src/wastes/model/setup.ts';

/** A command, and which of the four clients sends it. The first is the game master. */
export type Turn<Command = unknown> = readonly [seat: number, command: Command];

export interface Play {
  readonly game: GameId;
  readonly setup: unknown;
  readonly opening: readonly Turn[];
  /** Sent in order, over and over. */
  readonly cycle: readonly Turn[];
}

export const SEATS = [0, 1, 2, 3] as const;

const FLAVORS = [
  { sweet: 2, bitter: 1 },
  { salty: 2, savory: 1 },
  { sour: 1, weird: 1 },
];
const character = (seat: number): string => `c${seat + 1}`;

/** Four characters with full packs: a state about as large as the peer's. */
const party = {
  game: 'feast',
  setup: {},
  opening: [
    ...SEATS.map(
      (seat): Turn<FeastCommand> => [
        seat,
        { type: 'add-character', sheet: { name: `Character ${seat}`, traits: { strength: 3 } } },
      ],
    ),
    ...SEATS.map((seat): Turn<FeastCommand> => {
      const ingredients = FLAVORS.map((flavors, index) => ({ name: `Preserved ingredient ${seat}-${index}`, flavors }));
      return [0, { type: 'grant', to: character(seat), ingredients }];
    }),
  ],
} as const;

const mark = (seat: number, by: number): Turn<FeastCommand> => [
  seat,
  { type: 'mark', character: character(seat), track: 'stress', by },
];
const tend = (seat: number, slot: number): Turn<FeastCommand> => [
  seat,
  {
    type: 'choose-move',
    character: character(seat),
    slot,
    move: { kind: slot === 0 ? 'clear-stress' : 'tend' },
    resolve: true,
  },
];

export const PLAYS = {
  /** Each player in turn changes a number on their sheet, as the peer's move does. */
  marks: { ...party, cycle: [1, -1].flatMap((by) => SEATS.map((seat) => mark(seat, by))) },
  /** Whole short rests: Stress is marked, a rest begins, each makes two moves with a die, and the rest ends on a Fear roll. */
  rests: {
    ...party,
    cycle: [
      ...SEATS.map((seat) => mark(seat, 1)),
      [0, { type: 'begin-rest', length: 'short', waive: true } satisfies FeastCommand],
      ...[0, 1].flatMap((slot) => SEATS.map((seat) => tend(seat, slot))),
      [0, { type: 'end-rest' } satisfies FeastCommand],
    ],
  },
  /** Whole days at a Shelter: four wanderers hand in their orders, and the Guide resolves the day. */
  days: {
    game: 'wastes',
    setup: {
      land: 'blank',
      resolveWhenReady: false,
      tutorial: false,
      places: [{ at: [0, 0], shelter: true, water: true, food: true }],
    } satisfies WastesSetup,
    opening: SEATS.map(
      (seat): Turn<WastesCommand> => [
        0,
        { type: 'join', name: `Wanderer ${seat}`, gender: 'feminine', member: `m${seat + 1}`, outfit: { at: [0, 0] } },
      ],
    ),
    cycle: [
      ...SEATS.map(
        (seat): Turn<WastesCommand> => [
          seat,
          { type: 'hand-in', wanderer: `w${seat + 1}`, sheet: { actions: ['gather', 'rest', 'sleep'] } },
        ],
      ),
      [0, { type: 'resolve-day', force: true } satisfies WastesCommand],
    ],
  },
} as const satisfies Record<string, Play>;
