import { type BalanceCase, compareRests, type TierBalance } from '../../../feast/advice/balance.ts';
import { adviseChoice, meanOf, type Outlook, outlookOf, type SeasonedPot } from '../../../feast/advice/outlook.ts';
import { suggestPots } from '../../../feast/advice/suggest.ts';

/** All that the worker can be asked. The page imports only its types. */
export const ANSWERS = {
  outlook: (pot: SeasonedPot): Outlook => outlookOf(pot, 'quick'),
  exactOutlook: (pot: SeasonedPot): Outlook => outlookOf(pot, 'full'),
  choice: adviseChoice,
  means: (pots: readonly SeasonedPot[]): number[] => pots.map(meanOf),
  menu: suggestPots,
  balance: (rests: BalanceCase): TierBalance[] => compareRests(rests, 'quick'),
} as const;

export type Topic = keyof typeof ANSWERS;

export type InputOf<About extends Topic> = Parameters<(typeof ANSWERS)[About]>[0];

export type AnswerOf<About extends Topic> = ReturnType<(typeof ANSWERS)[About]>;
