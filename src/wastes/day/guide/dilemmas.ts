import { stateBar } from '../../rules/states.ts';
import { type Appraisal, FATE_WORTH, worthOfPossibility } from '../../rules/worth/weighing.ts';
import { FIRST_SCENE, meets, type Possibility, rulesetOf, type Situation, type Story } from '../../ruleset/index.ts';

/** Two ways whose worths are no farther apart than this are a hard choice. */
export const CLOSE_CALL = 1.5;

/** What a promise or a further scene may turn out to be worth, which no sum tells. */
const DOUBT = 1.5;

function isOpen({ needs, spend, action }: Possibility, now: Situation, { look: { pack } }: Appraisal): boolean {
  return (
    meets(needs, now, pack.items) &&
    meets({ items: spend }, now, pack.items) &&
    !(action && stateBar(rulesetOf(pack), now.states, `story-${action}`))
  );
}

/** How far the best way through a Story's first scene is ahead of the next, for one who is so placed. */
export function leadOfBestWay({ scenes }: Story, now: Situation, fates: number, appraisal: Appraisal): number {
  const [best, next] = (scenes[FIRST_SCENE]?.possibilities ?? [])
    .filter((way) => (fates > 0 || !way.fate) && isOpen(way, now, appraisal))
    .map((way) => {
      const { outcome, failure, fate } = way;
      const worth = worthOfPossibility({ ...way, stakes: { success: outcome, failure } }, appraisal);
      return { worth: worth - (fate ? FATE_WORTH : 0), doubtful: Boolean(outcome.promise || outcome.next) };
    })
    .sort((one, other) => other.worth - one.worth);
  if (!best || !next) return Number.POSITIVE_INFINITY;
  return Math.max(0, best.worth - next.worth - (best.doubtful || next.doubtful ? DOUBT : 0));
}
