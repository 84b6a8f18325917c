import { type BalanceCase, compareRests, type TierBalance } from '../../../feast/advice/balance.ts';
import { adviseChoice, type Outlook, outlookOf } from '../../../feast/advice/outlook.ts';
import { suggestPots } from '../../../feast/advice/suggest.ts';
import { meanRating } from '../../../feast/odds/mean.ts';
import type { Pot } from '../../../feast/pot.ts';

/** All that the worker can be asked. The page imports only its types. */
export const ANSWERS = {
  outlook: (pot: Pot): Outlook => outlookOf(pot, 'quick'),
  exactOutlook: (pot: Pot): Outlook => outlookOf(pot, 'full'),
  choice: adviseChoice,
  means: (pots: readonly Pick<Pot, 'pool' | 'tokens'>[]): number[] =>
    pots.map(({ pool, tokens }) => meanRating(pool, tokens)),
  menu: suggestPots,
  balance: (rests: BalanceCase): TierBalance[] => compareRests(rests, 'quick'),
} as const;

export type Topic = keyof typeof ANSWERS;

export type InputOf<About extends Topic> = Parameters<(typeof ANSWERS)[About]>[0];

export type AnswerOf<About extends Topic> = ReturnType<(typeof ANSWERS)[About]>;
