import { sameJson } from '../../../game/patch.ts';
import type { Battle } from '../../model/battle.ts';
import type { Milestone, World } from '../../model/campaign.ts';
import type { EventOf, Stamp } from '../../model/events.ts';
import { recordWith, worldWith } from './copies.ts';
import { type Folds, unchanged, upserted, withAnnals, withMilestone, withoutId } from './parts.ts';

function withBattle(world: World, id: string, edit: (battle: Battle) => Partial<Battle>): World {
  return worldWith(world, {
    battles: world.battles.map((battle) => (battle.id === id ? { ...battle, ...edit(battle) } : battle)),
  });
}

/** Whoever is told of a Battle learns what its creatures are. */
function meet(world: World, { audience, heard }: Stamp, creatures: readonly string[]): World {
  const news = creatures.filter((creature) => !world.met.includes(creature));
  if (news.length === 0 || audience === 'gm') return world;
  if (heard || audience === 'all') return worldWith(world, { met: [...new Set([...world.met, ...news])] });
  return audience.reduce(
    (next, id) => withAnnals(next, id, ({ met = [] }) => ({ met: [...new Set([...met, ...news])] })),
    world,
  );
}

function beginBattle(world: World, event: EventOf<'battle-began'>): World {
  const { battle, day } = event;
  const creatures = battle.foes.map((foe) => foe.creature);
  return battle.fighters.reduce(
    (next, { id }) => withAnnals(next, id, { lastBattle: day, ...(creatures[0] && { lastFoe: creatures[0] }) }),
    worldWith(meet(world, event, creatures), { battles: [...world.battles, battle] }),
  );
}

function fightRound(battle: Battle, { swings, blows, hampered, parting }: EventOf<'round-fought'>): Partial<Battle> {
  if (parting) return { blows: [...battle.blows, ...blows] };
  return {
    rolled: true,
    blows,
    lastRound: swings,
    foes: battle.foes.map((foe) => ({ ...foe, hampered: hampered[foe.id] ?? 0 })),
    fighters: battle.fighters.map((fighter) => {
      const item = swings.find(({ who, move }) => who === fighter.id && move === 'throw')?.item;
      const thrown = item ? [...fighter.thrown, item] : fighter.thrown;
      const torch = swings.some(({ who, move }) => who === fighter.id && move === 'torch');
      return { ...fighter, ...(torch && { torch }), thrown, move: null, hampered: hampered[fighter.id] ?? 0 };
    }),
  };
}

function endBattle(world: World, event: EventOf<'battle-ended'>): World {
  const foes = world.battles.find(({ id }) => id === event.battle)?.foes ?? [];
  const felled = foes.filter(({ exit }) => exit === 'fell').map(({ creature }) => creature);
  let next: World = worldWith(world, { battles: withoutId(world.battles, event.battle) });
  if (event.result !== 'won' || felled.length === 0) return next;
  for (const wanderer of event.standing) {
    const tally = { ...next.annals[wanderer]?.felled };
    const first = felled.some((creature) => tally[creature] === undefined);
    for (const creature of felled) tally[creature] = (tally[creature] ?? 0) + 1;
    next = withAnnals(next, wanderer, { felled: tally });
    if (first) next = withMilestone(next, { kind: 'victory', day: event.day, wanderer, foes: felled });
  }
  return next;
}

function setTelling(world: World, { telling, day }: EventOf<'telling-set'>): World {
  let next: World = worldWith(world, { tellings: upserted(world.tellings, telling) });
  if (world.tellings.some(({ id }) => id === telling.id)) return next;
  for (const wanderer of telling.wanderers) {
    const { story } = telling;
    const first = story === null || next.annals[wanderer]?.told[story] === undefined;
    if (story !== null)
      next = withAnnals(next, wanderer, ({ told }) => ({
        told: recordWith(told, story, day),
        lastStory: { story, day },
      }));
    if (first && !telling.private) next = withMilestone(next, { kind: 'story', day, wanderer, text: telling.title });
  }
  return next;
}

type StoryTold = Extract<Milestone, { kind: 'story' }>;

/** For the chronicle. A Private Story, or one that is told again on another day, has no milestone to add to. */
function noteInStory(
  world: World,
  { wanderer, telling: id, day }: EventOf<'chose' | 'told'>,
  note: (told: StoryTold) => StoryTold,
): World {
  const telling = world.tellings.find((each) => each.id === id);
  const index = world.milestones.findLastIndex((past) => past.kind === 'story' && past.wanderer === wanderer);
  const last = world.milestones[index];
  const open = last?.kind === 'story' && last.day === day;
  if (!open || !telling || telling.private || !sameJson(last.text, telling.title)) return world;
  return worldWith(world, { milestones: world.milestones.with(index, note(last)) });
}

export const ENCOUNTER_FOLDS: Folds<
  | 'battle-began'
  | 'stake-set'
  | 'move-chosen'
  | 'round-fought'
  | 'die-called'
  | 'round-told'
  | 'account-set'
  | 'blow-changed'
  | 'blow-landed'
  | 'foe-changed'
  | 'left-battle'
  | 'round-opened'
  | 'battle-ended'
  | 'telling-set'
  | 'scene-shown'
  | 'chose'
  | 'said'
  | 'told'
  | 'story-ended'
  | 'prompt-opened'
  | 'prompt-closed'
> = {
  'battle-began': beginBattle,
  'stake-set': (world, { battle, stake }) => withBattle(world, battle, () => ({ stake })),
  'move-chosen': (world, { battle, wanderer, move }) =>
    withBattle(world, battle, ({ fighters }) => ({
      fighters: fighters.map((fighter) => (fighter.id === wanderer ? { ...fighter, move } : fighter)),
    })),
  'round-fought': (world, event) =>
    withBattle(meet(world, event, Object.values(event.foes)), event.battle, (battle) => fightRound(battle, event)),
  'die-called': (world, { battle, die }) =>
    withBattle(world, battle, ({ called = [] }) => ({ called: [...called, die] })),
  'round-told': (world, { battle, text, blows }) =>
    withBattle(world, battle, ({ fighters }) => ({
      rolled: true,
      blows,
      called: [],
      lastWord: text,
      fighters: fighters.map((fighter) => ({ ...fighter, move: null })),
    })),
  'account-set': (world, { battle, account }) => withBattle(world, battle, () => ({ account })),
  'blow-changed': (world, { battle, blow }) =>
    withBattle(world, battle, ({ blows }) => ({ blows: blows.map((other) => (other.id === blow.id ? blow : other)) })),
  'blow-landed': (world, { battle, blow }) =>
    withBattle(world, battle, ({ blows }) => ({ blows: withoutId(blows, blow.id) })),
  'foe-changed': (world, { battle, foe, taken }) =>
    withBattle(world, battle, ({ foes }) => ({
      foes: foes.map((other) => (other.id === foe ? { ...other, taken } : other)),
    })),
  'left-battle': (world, { battle, who, exit }) =>
    withBattle(world, battle, ({ fighters, foes, blows }) => ({
      fighters: fighters.map((fighter) => (fighter.id === who ? { ...fighter, exit } : fighter)),
      foes: foes.map((foe) => (foe.id === who ? { ...foe, exit } : foe)),
      blows: blows.filter((blow) => blow.on !== who),
    })),
  'round-opened': (world, { battle, round }) => withBattle(world, battle, () => ({ round, rolled: false })),
  'battle-ended': endBattle,
  'telling-set': setTelling,
  'scene-shown': unchanged,
  chose: (world, event) => noteInStory(world, event, (past) => ({ ...past, chose: past.chose ?? event.text })),
  said: unchanged,
  told: (world, event) =>
    noteInStory(world, event, (past) => ({ ...past, came: [...(past.came?.slice(0, 1) ?? []), event.text] })),
  'story-ended': (world, { telling }) => worldWith(world, { tellings: withoutId(world.tellings, telling) }),
  'prompt-opened': (world, { prompt }) => worldWith(world, { prompts: [...world.prompts, prompt] }),
  'prompt-closed': (world, { prompt }) => worldWith(world, { prompts: withoutId(world.prompts, prompt) }),
};
