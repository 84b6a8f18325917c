import type { Audience } from '../../game/game.ts';
import { concludeBattle } from '../day/battles.ts';
import type { Decision } from '../engine/decision.ts';
import { publishedWorldOf } from '../engine/drafts.ts';
import { type Circle, circleOfBattle, circleOfTelling } from '../engine/privacy.ts';
import type { WandererId } from '../model/campaign.ts';
import type { Change, CommandOf } from '../model/commands.ts';
import type { Marks } from '../model/events.ts';
import { known } from '../model/house.ts';
import { unitsIn } from '../model/inventory.ts';
import { reject, rejectIf } from '../model/refusals.ts';
import { battleOf, livingBodyOf, personOf } from '../model/roster.ts';
import { isOn } from '../model/settings.ts';
import { siteOf } from '../model/sites.ts';
import { standing } from '../rules/battle/arms.ts';
import { setFoeTaken } from '../rules/battle/blows.ts';
import { die, releaseWanderer, revive } from '../rules/battle/death.ts';
import { audienceOf } from '../rules/battle/exchange.ts';
import { findBattle, leaveBattle } from '../rules/battle/leaving.ts';
import { freshFire } from '../rules/fire.ts';
import { gain, type Reason, stockOf, useUp } from '../rules/items.ts';
import { changeState, isHidden, stageBar, stageOf } from '../rules/states.ts';
import { setFlags, setReputation } from '../rules/stories/outcomes.ts';
import { endStory, findTelling } from '../rules/stories/telling.ts';
import { announcedTo } from '../rules/stories/tidings.ts';
import { moveTo } from '../rules/travel/moving.ts';
import { learnRecipe } from '../rules/work/making.ts';
import { setWant } from '../rules/work/settlers.ts';
import { WORKS } from '../ruleset/index.ts';

const RULE = 'W1.4';

function found<Entry>(entry: Entry | undefined, what: string, id: string): Entry {
  return entry ?? reject('unknown', RULE, { what, id });
}

function mark(d: Decision, wanderer: WandererId, marks: Marks): void {
  d.emit('marked', [wanderer], RULE, { wanderer, marks });
}

type Changes = { readonly [Type in Change['type']]: (d: Decision, change: Extract<Change, { type: Type }>) => void };

const CHANGES: Changes = {
  state: (d, { wanderer, state, stage }) => {
    rejectIf(stageBar(d.ruleset, state, stage));
    const by = stage - stageOf(d.body(wanderer).states, state);
    changeState(d, wanderer, { state, by, cause: 'guide', rule: RULE });
  },
  fate: (d, { wanderer, fate }) =>
    d.emit('fate-changed', d.toldOf(wanderer), RULE, { wanderer, from: d.body(wanderer).fate, to: fate }),
  place: (d, { wanderer, at }) => {
    if (livingBodyOf(d.state, wanderer).sortie) mark(d, wanderer, { sortie: null });
    releaseWanderer(d, wanderer, 'withdrawn');
    moveTo(d, wanderer, at, 'guide');
  },
  life: (d, { wanderer, alive }) => {
    const { death } = d.body(wanderer);
    if (!alive) die(d, livingBodyOf(d.state, wanderer).id, 'guide');
    else if (death) revive(d, wanderer, death);
    else reject('not-dead', RULE, { name: personOf(d.state, wanderer).name });
  },
  out: (d, { wanderer, out }) => mark(d, wanderer, out ? { out } : { out, owes: [] }),
  load: (d, { wanderer, stage }) => mark(d, wanderer, { loadStage: stage }),
  recipe: (d, { wanderer, recipe }) => {
    known(d.pack.recipes, recipe, 'recipe');
    learnRecipe(d, wanderer, recipe, RULE);
  },
  flag: (d, { wanderer, flag, set }) => setFlags(d, wanderer, set ? [flag] : [], set ? [] : [flag]),
  reputation: (d, { wanderer, reputation }) => {
    if (!isOn(d.state, 'reputation')) reject('no-reputation', 'W9.3');
    setReputation(d, wanderer, reputation, RULE);
  },
  hardship: (d, { wanderers, hardship }) => {
    for (const wanderer of new Set(wanderers)) {
      const ahead = announcedTo(d.state, wanderer).find((omen) => omen.hardship === hardship);
      d.emit('hardship-called-off', [wanderer], RULE, {
        wanderer,
        hardship: found(ahead, 'hardship', hardship).hardship,
      });
    }
  },
  items: (d, { holder, item, count }) => {
    known(d.pack.items, item, 'item');
    if (holder.kind === 'store' && !siteOf(d.world, holder.at).shelter) reject('not-at-shelter', 'W5.5');
    const more = count - unitsIn(stockOf(d.world, holder), [item]);
    const reason: Reason = { cause: 'guide', rule: RULE };
    if (more > 0) gain(d, holder, { [item]: more }, reason);
    else useUp(d, [holder], [item], -more, reason);
  },
  fire: (d, { at, wood }) =>
    d.emit('fire-changed', d.seenAt(at), RULE, { at, fire: wood > 0 ? freshFire(wood) : null, cause: 'guide', wood }),
  structure: (d, { at, structure, steps }) => {
    const of = known(d.pack.structures, structure, 'structure').steps;
    d.emit('built', d.seenAt(at), RULE, { at, structure, steps: Math.min(of, steps), of });
  },
  wear: (d, { at }) => {
    for (const work of WORKS) d.emit('worn', d.seenAt(at), RULE, { at, work, uses: 0, since: d.world.day });
  },
  night: (d, { cold }) => d.emit('night-changed', 'all', 'W4.6', { cold }),
  foe: (d, { battle: id, foe, taken }) => {
    const battle = found(findBattle(d.world, id), 'battle', id);
    setFoeTaken(
      d,
      battle,
      found(
        standing(battle.foes).find((other) => other.id === foe),
        'foe',
        foe,
      ),
      taken,
      RULE,
    );
  },
  battle: (d, { battle: id, result }) => {
    const battle = found(findBattle(d.world, id), 'battle', id);
    if (result === 'won') for (const foe of standing(battle.foes)) leaveBattle(d, battle, foe.id, 'fell');
    concludeBattle(d, findBattle(d.world, id) ?? battle, result);
  },
  story: (d, { telling }) => endStory(d, found(findTelling(d.world, telling), 'story', telling).id),
  settler: (d, { settler, want }) =>
    setWant(
      d,
      found(
        d.world.settlers.find(({ id }) => id === settler),
        'settler',
        settler,
      ),
      want,
      RULE,
    ),
};

/** Those whom a change touches, or who could see it. */
function touchedBy(d: Decision, change: Change): Audience {
  const heardOf = (id: WandererId): Audience => d.toldOf(personOf(d.state, id).id);
  if (change.type === 'place' || change.type === 'flag') return [personOf(d.state, change.wanderer).id];
  if (change.type === 'hardship') return change.wanderers.map((id) => personOf(d.state, id).id);
  if (change.type === 'state' && isHidden(d.ruleset, change.state)) return 'gm';
  if ('wanderer' in change) return heardOf(change.wanderer);
  if ('at' in change) return d.seenAt(change.at);
  if ('holder' in change)
    return change.holder.kind === 'pack' ? heardOf(change.holder.wanderer) : d.seenAt(change.holder.at);
  if ('battle' in change) return audienceOf(d, found(findBattle(d.world, change.battle), 'battle', change.battle));
  if ('telling' in change) return findTelling(d.world, change.telling)?.wanderers ?? [];
  if ('settler' in change)
    return d.world.settlers.filter(({ id }) => id === change.settler).map(({ master }) => master);
  return 'all';
}

/** W1.5: a change to a private Story or Battle, or to someone in such a Battle, is private too. */
function circleOfChange({ world }: Decision, change: Change): Circle {
  if ('battle' in change) return circleOfBattle(findBattle(world, change.battle));
  if ('telling' in change) return circleOfTelling(findTelling(world, change.telling));
  return 'wanderer' in change ? circleOfBattle(battleOf(world, change.wanderer)) : null;
}

/** What the Guide does about a draft whose day has ended is filed under that day, and not under the next. */
export function underPublishedDay(d: Decision, act: () => void): void {
  const { day } = publishedWorldOf(d.state);
  d.stamping(day < d.world.day ? { day, slot: 'dusk' } : null, act);
}

/** W1.4: the change and its reason enter the journal. */
export function overrule(d: Decision, { change, reason }: CommandOf<'overrule'>): void {
  if (reason === '') reject('needs-reason', RULE);
  underPublishedDay(d, () =>
    d.among(circleOfChange(d, change), () => {
      d.emit('overruled', touchedBy(d, change), RULE, { change, reason });
      (CHANGES[change.type] as (d: Decision, change: Change) => void)(d, change);
    }),
  );
}
