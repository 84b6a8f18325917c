import type { Decision } from '../engine/decision.ts';
import type { WandererId } from '../model/campaign.ts';
import type { Happening } from '../model/happening.ts';
import { companyOf, isActive, turnOf } from '../model/roster.ts';
import { beginBattle } from '../rules/battle/begin.ts';
import { grantFate } from '../rules/fate.ts';
import { beginStory } from '../rules/stories/telling.ts';
import { makeHardCamp } from '../rules/travel/legs.ts';
import { rob } from '../rules/work/guarding.ts';

function attack(d: Decision, group: readonly WandererId[], foes: readonly string[]): void {
  const [first] = group;
  if (!first) return;
  const onLeg = turnOf(d.world, first)?.journey && d.world.hour !== 'night';
  const byDay = onLeg ? 'leg' : 'guide';
  const attacked = companyOf(d.state, first).filter((id) => group.includes(id));
  beginBattle(d, { cause: d.world.hour === 'night' ? 'raid' : byDay, attacked, foes });
}

/** W1.1, W7.10: brings about what the Guide, human or automatic, has decided on. */
export function happen(d: Decision, wanderers: readonly WandererId[], happening: Happening): void {
  const group = wanderers.filter((id) => isActive(d.state, id));
  if (group.length === 0) return;
  if (happening.kind === 'battle') d.among(happening.private ? group : null, () => attack(d, group, happening.foes));
  else if (happening.kind === 'hard-camp') makeHardCamp(d, group);
  else if (happening.kind === 'theft') rob(d, group, happening.units);
  else if (happening.kind === 'deed') for (const id of group) grantFate(d, id, happening.deed);
  else beginStory(d, group, happening);
}
