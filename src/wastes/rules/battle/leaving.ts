import type { Decision } from '../../engine/decision.ts';
import { circleOfBattle } from '../../engine/privacy.ts';
import type { Battle, Exit } from '../../model/battle.ts';
import type { WandererId, World } from '../../model/campaign.ts';
import { bar, rejectIf, type WastesRefusal } from '../../model/refusals.ts';
import { battleOf } from '../../model/roster.ts';
import { spendFate } from '../fate.ts';
import { dropPrompts } from '../prompts.ts';
import { audienceOf, ruleIn } from './exchange.ts';

const RULES: Readonly<Record<Exit, string>> = {
  fled: 'W8.5',
  escaped: 'W10.3',
  out: 'W8.4',
  dead: 'W8.4',
  fell: 'W8.4',
  ran: 'W8.2',
  withdrawn: 'W1.4',
};

export function findBattle(world: World, id: string): Battle | undefined {
  return world.battles.find((battle) => battle.id === id);
}

/** A fighter or a foe leaves. Blows that were about to land on them never do. */
export function leaveBattle(d: Decision, battle: Battle, who: string, exit: Exit, rule: string = RULES[exit]): void {
  const creature = battle.foes.find(({ id }) => id === who)?.creature;
  d.emit('left-battle', audienceOf(d, battle), ruleIn(battle, rule), {
    battle: battle.id,
    who,
    exit,
    ...(creature && { creature }),
  });
  const blows = findBattle(d.world, battle.id)?.blows ?? [];
  dropPrompts(d, (prompt) => {
    if (prompt.kind === 'feat') return prompt.by === who;
    if (prompt.kind !== 'move' && prompt.kind !== 'blow') return false;
    const gone = prompt.kind === 'blow' && !blows.some(({ id }) => id === prompt.blow);
    return prompt.battle === battle.id && (gone || prompt.for.includes(who));
  });
}

/** A Death Die that is already down is past escaping: use 7 is for that. */
export function escapeBar(world: World, wanderer: WandererId): WastesRefusal | null {
  if (!battleOf(world, wanderer)) return bar('not-in-battle', 'W10.3');
  return world.prompts.some((prompt) => prompt.kind === 'death' && prompt.for.includes(wanderer))
    ? bar('fate-not-now', 'W10.3')
    : null;
}

/** W10.3, use 6. */
export function escapeBattle(d: Decision, wanderer: WandererId, text: string): void {
  rejectIf(escapeBar(d.world, wanderer));
  const battle = battleOf(d.world, wanderer);
  d.among(circleOfBattle(battle), () => spendFate(d, wanderer, 'escape', text));
  if (battle) leaveBattle(d, battle, wanderer, 'escaped');
}
