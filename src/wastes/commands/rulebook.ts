import type { Decision } from '../engine/decision.ts';
import type { Amendment } from '../model/amendment.ts';
import type { CommandOf } from '../model/commands.ts';
import { reject, rejectIf } from '../model/refusals.ts';
import { amendmentBar, holdStages, packAfter, withLandKept } from '../rules/rulebook.ts';
import { rulesetOf } from '../ruleset/index.ts';

/** A chapter's text decides nothing, and no sheet of the day under way can have ordered a new Action. */
function leavesTheDayAlone(d: Decision, { step, part, id }: Amendment): boolean {
  return part === 'chapters' || (step === 'set' && part === 'actions' && !d.ruleset.actions.known(id));
}

/** One day is played by one set of rules, and players who wait for a draft are still in that day. */
function requireBetweenDays({ world, state }: Decision): void {
  if (world.battles.length > 0) reject('rules-in-use', 'W1.4', { by: 'battle' });
  if (world.today) reject('rules-in-use', 'W1.4', { by: 'day' });
  if (state.draft) reject('rules-in-use', 'W1.4', { by: 'draft' });
}

export function amend(d: Decision, { amendment }: CommandOf<'amend'>): void {
  if (!leavesTheDayAlone(d, amendment)) requireBetweenDays(d);
  rejectIf(amendmentBar(d.state, amendment));
  const { step, part, id } = amendment;
  const next = rulesetOf(packAfter(d.state, amendment));
  const hidden = part === 'states' && next.states.known(id)?.shown === 'hidden';
  const wasHidden = part === 'states' && d.ruleset.states.known(id)?.shown === 'hidden';
  // To players, a State that comes out of hiding is a new one.
  const added = part !== 'chapters' && (!d.ruleset[part].known(id) || (wasHidden && !hidden));
  d.emit('amended', hidden ? 'gm' : 'all', 'W1.4', {
    amendment: withLandKept(d.state, amendment),
    part,
    change: added ? 'added' : step,
    name: (part !== 'chapters' && next[part].known(id)?.name) || id,
  });
  holdStages(d);
}
