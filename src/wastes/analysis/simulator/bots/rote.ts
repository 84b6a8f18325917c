import type { WastesCommand } from '../../../model/commands.ts';
import type { OrderSheet, WrittenAction } from '../../../model/orders.ts';
import { belongingsOf } from '../../../rules/worth/belongings.ts';
import type { Bot, MakeBot } from './bot.ts';
import { outlookOf } from './careful.ts';
import { carefulAnswer, convalescence } from './caution.ts';
import { untilSleep } from './chores.ts';
import { meal, nightFire } from './habits.ts';

/** Of every pair of Gather, Hunt, Extract and Rest, this one lives longest under the standard pack. */
const BEST_DAY: readonly WrittenAction[] = ['extract', 'gather'];

/** Hands in the same day for ever, but for dressing a Wound or resting when ill. In Stories and Battles it is careful. */
export const rote: MakeBot = (pick): Bot => ({
  errand: ({ body, settleBar }): WastesCommand | null =>
    body.home || settleBar ? null : { type: 'settle', wanderer: body.id },
  sheet(look): OrderSheet {
    const has = belongingsOf(look);
    const dressing = look.stage('wounds') > 0 && has.unitsWith('bandage') > 0;
    const actions = convalescence(look, has)[0]?.actions ?? (dressing ? ['treat', ...BEST_DAY.slice(1)] : BEST_DAY);
    return { actions: untilSleep(look, actions), ...nightFire(look, false), ...meal(look, has) };
  },
  answer: (prompt, look) => carefulAnswer(prompt, outlookOf(look), pick),
});
