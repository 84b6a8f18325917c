import type { Decision } from '../engine/decision.ts';
import type { Turn, WandererId, WastesState } from '../model/campaign.ts';
import type { Happening } from '../model/happening.ts';
import { SLOTS, type Slot } from '../model/orders.ts';
import { activeOf, battleOf, companyOf, handlingOf, isActive, takingTurns, turnOf } from '../model/roster.ts';
import type { Duty } from '../model/settings.ts';
import { offersOpportunities } from '../rules/actions/opportunities.ts';
import { placeOf } from '../rules/land.ts';
import { ask } from '../rules/prompts.ts';
import { attainmentOf, situationOf } from '../rules/situation.ts';
import { lastTroubledDay } from '../rules/stories/tidings.ts';
import { busyWith } from '../rules/work/guarding.ts';
import { entryOf, nameIn } from '../ruleset/index.ts';
import { happen } from './encounters.ts';
import {
  aimProgress,
  type Draw,
  fatefulDeeds,
  hardCamp,
  isFatefulVictory,
  milestoneStories,
  type Occasion,
  omenStory,
  pickAttack,
  pickEvent,
  pickOpportunities,
  pickQuarry,
  pickTheft,
  tutorialStory,
} from './guide/index.ts';
import { isPrized, isTriumphant, needsSleep, recall } from './recall.ts';

/** In a blank land nothing happens by itself. */
function steps(state: WastesState, duty: Duty): boolean {
  return state.land === 'seeded' && handlingOf(state, duty) !== 'human';
}

function propose(d: Decision, duty: Duty, group: readonly WandererId[], happening: Happening): void {
  if (!steps(d.state, duty)) return;
  if (handlingOf(d.state, duty) === 'auto') happen(d, group, happening);
  else ask(d, [], { kind: 'suggestion', happening, group });
}

/** The Guide's secret dice for one occasion. Their keys name the occasion, so they need no counter in the state. */
function secretDice(d: Decision, wanderer: WandererId, occasion: string): Draw {
  let counter = 0;
  const actor = `guide ${wanderer} ${d.world.hour} ${occasion}`;
  return (purpose, sides) =>
    d.context.dice.face({ round: d.world.day, audience: 'gm', actor, purpose, counter: counter++ }, sides);
}

/** W6.1: what turns on a wanderer whose work has stirred something up. */
export function quarryFor(d: Decision, wanderer: WandererId): string[] {
  return pickQuarry(
    situationOf(d.state, wanderer),
    recall(d.state, wanderer),
    d.pack,
    secretDice(d, wanderer, 'quarry'),
  );
}

function occasionsOf({ journey, did }: Turn, slot: Slot): Occasion['on'][] {
  if (journey) {
    if (slot === 'night') return ['night'];
    const justWalked = journey.walked === SLOTS.indexOf(slot) + 1;
    return justWalked ? ['landmark', 'leg'] : [];
  }
  const before = SLOTS[SLOTS.indexOf(slot) - 1];
  const came = before && did[before];
  if (slot === 'night' && came === 'travel') return ['landmark', 'leg', 'night'];
  if (slot === 'night') return came === 'sortie' ? ['landmark', 'night'] : ['night'];
  return slot === 'day' ? ['landmark', came === 'travel' ? 'leg' : 'day'] : [];
}

/** W8.8: the day's attack comes in the morning instead, where that spares a prized Action. */
function attackEarly(d: Decision, leader: WandererId, group: readonly WandererId[]): void {
  const leaves = busyWith(d.world, leader) === 'travel';
  if (leaves || !isPrized(d.state, group, 'day') || isPrized(d.state, group, 'morning')) return;
  const occasion = { on: 'day', situation: situationOf(d.state, leader), memory: recall(d.state, leader) } as const;
  const foes = pickAttack(occasion, d.pack, secretDice(d, leader, 'day'));
  if (foes.length > 0) propose(d, 'creatures', group, { kind: 'battle', foes });
}

function stepIn(d: Decision, group: readonly WandererId[], slot: Slot): void {
  const [leader] = group;
  const turn = leader && turnOf(d.world, leader);
  if (!leader || !turn) return;
  if (slot === 'morning' && !turn.journey) attackEarly(d, leader, group);
  const occasions = occasionsOf(turn, slot);
  if (occasions.length === 0 || isTriumphant(d.state, leader)) return;
  const situation = situationOf(d.state, leader);
  const known = recall(d.state, leader);
  const memory = {
    ...known,
    spared: known.spared || isPrized(d.state, group, slot) || needsSleep(d.state, group, slot),
  };
  for (const on of occasions) {
    const pick = pickEvent({ on, situation, memory }, d.pack, secretDice(d, leader, on));
    if (!pick) continue;
    if ('story' in pick) propose(d, 'stories', group, { kind: 'story', story: pick.story });
    else propose(d, 'creatures', group, { kind: 'battle', foes: [...pick.foes] });
    return;
  }
  const units = slot === 'night' && pickTheft(situation, memory, d.pack, secretDice(d, leader, 'theft'));
  if (units) propose(d, 'creatures', group, { kind: 'theft', units });
}

function isEngaged(d: Decision, id: WandererId): boolean {
  return battleOf(d.world, id) !== undefined || d.world.tellings.some(({ wanderers }) => wanderers.includes(id));
}

/** Each company once, led by whoever of it is first in the day's order. */
function companiesOf(d: Decision, wanderers: readonly WandererId[]): WandererId[][] {
  const companies: WandererId[][] = [];
  for (const id of wanderers) if (!companies.flat().includes(id)) companies.push(companyOf(d.state, id));
  return companies;
}

/** W1.1, W7.3, W7.10: the Guide's turn in a slot. What a human Guide planned comes first. */
export function guideSlot(d: Decision, slot: Slot): void {
  for (const { day, slot: planned, wanderer, happening } of d.state.plans) {
    if (day !== d.world.day || planned !== slot || !isActive(d.state, wanderer)) continue;
    const alone = happening.kind === 'deed' || ('private' in happening && happening.private);
    happen(d, alone ? [wanderer] : companyOf(d.state, wanderer), happening);
  }
  if (slot === 'night' && steps(d.state, 'camps')) {
    const travellers = takingTurns(d.state).filter((id) => turnOf(d.world, id)?.journey);
    for (const group of companiesOf(d, travellers)) {
      const [leader = ''] = group;
      const hard = hardCamp(placeOf(d.state, d.body(leader).at).terrain, d.pack, secretDice(d, leader, 'camp'));
      if (hard) propose(d, 'camps', group, { kind: 'hard-camp' });
    }
  }
  if (!steps(d.state, 'stories') && !steps(d.state, 'creatures')) return;
  for (const group of companiesOf(d, takingTurns(d.state))) {
    if (!group.some((id) => isEngaged(d, id))) stepIn(d, group, slot);
  }
}

/** Before the day's orders. Only the app teaches: a human Guide who merely takes suggestions is not pestered. */
export function teach(d: Decision, wanderer: WandererId): void {
  const { state } = d;
  if (!state.settings.tutorial || !steps(state, 'stories') || handlingOf(state, 'stories') !== 'auto') return;
  const story = tutorialStory(situationOf(state, wanderer), recall(d.state, wanderer), d.pack);
  if (story) happen(d, [wanderer], { kind: 'story', story, private: true });
}

/** W9.6: of the lessons, a Guide who takes suggestions is offered those that even veterans get, such as the choice of an aim. */
function suggestLessons(d: Decision): void {
  const groups = new Map<string, WandererId[]>();
  for (const id of activeOf(d.state)) {
    const story = tutorialStory(situationOf(d.state, id), recall(d.state, id), d.pack);
    if (story && d.pack.stories[story]?.repeats) groups.set(story, [...(groups.get(story) ?? []), id]);
  }
  for (const [story, group] of groups)
    propose(d, 'stories', group, { kind: 'story', story, private: true, each: true });
}

/** A milestone comes up once, even if a human Guide turns it down. One that repeats comes up once after each telling. */
function nextMilestone(d: Decision, wanderer: WandererId): string | undefined {
  const weighed = d.world.annals[wanderer]?.deeds ?? [];
  const memory = recall(d.state, wanderer);
  const deedOf = (id: string): string => {
    const told = entryOf(memory.told, id);
    return told === undefined ? `came to ${id}` : `came to ${id} after day ${told}`;
  };
  const story = milestoneStories(situationOf(d.state, wanderer), memory, d.pack).find(
    (id) => !weighed.includes(deedOf(id)),
  );
  if (story) d.emit('deed-weighed', 'gm', 'W9.6', { wanderer, deed: deedOf(story) });
  return story;
}

/** W9.5, W9.6, before the day's orders: an omen for a whole company, or else each one's own milestone. */
export function greetDawn(d: Decision): void {
  if (!steps(d.state, 'stories')) return;
  if (handlingOf(d.state, 'stories') === 'suggest') suggestLessons(d);
  for (const company of companiesOf(d, activeOf(d.state))) {
    const group = company.filter((id) => !isEngaged(d, id));
    const [leader] = group;
    if (!leader || isTriumphant(d.state, leader)) continue;
    const omen = omenStory(
      situationOf(d.state, leader),
      { ...recall(d.state, leader), troubledUntil: lastTroubledDay(d.state, leader) },
      d.pack,
      secretDice(d, leader, 'omen'),
    );
    if (omen) propose(d, 'stories', group, { kind: 'story', story: omen });
    for (const id of omen ? [] : group) {
      const story = nextMilestone(d, id);
      if (story) propose(d, 'stories', [id], { kind: 'story', story });
    }
  }
}

/** W9.8 */
export function showOpportunities(d: Decision, wanderer: WandererId): void {
  const { state } = d;
  if (!offersOpportunities(state)) return;
  const draw = secretDice(d, wanderer, 'opportunity');
  const opportunities = pickOpportunities(situationOf(state, wanderer), recall(d.state, wanderer), d.pack, draw);
  if (opportunities.length > 0) d.emit('opportunities-shown', [wanderer], 'W9.8', { wanderer, opportunities });
}

/** W9.6, at the day's end and after a Story at dawn. */
export function weighAims(d: Decision, wanderer: WandererId): void {
  if (d.state.land === 'blank') return;
  for (const { aim, reached } of aimProgress(attainmentOf(d.state, wanderer), d.pack)) {
    const news = reached && !d.world.milestones.some((past) => past.kind === 'aim' && past.aim === aim);
    if (news) d.emit('aim-reached', 'all', null, { wanderer, aim });
  }
}

/** W10.1, at the day's end, and the long aims. */
export function weighDeeds(d: Decision, wanderer: WandererId): void {
  weighAims(d, wanderer);
  if (!steps(d.state, 'deeds')) return;
  const now = situationOf(d.state, wanderer);
  for (const deed of fatefulDeeds(now, d.world.annals[wanderer]?.deeds ?? [], d.pack)) {
    d.emit('deed-weighed', 'gm', 'W10.1', { wanderer, deed });
    propose(d, 'deeds', [wanderer], { kind: 'deed', deed: d.pack.deeds[deed]?.text ?? deed });
  }
}

/** W10.1: felling a deadly creature is fateful the first time. */
export function weighVictory(d: Decision, winners: readonly WandererId[], felled: readonly string[]): void {
  if (!steps(d.state, 'deeds')) return;
  for (const id of new Set(felled.filter((creature) => isFatefulVictory([creature], d.pack)))) {
    const name = d.pack.creatures[id]?.name ?? id;
    const deed = `felled ${id}`;
    const group = winners.filter((winner) => !d.world.annals[winner]?.deeds.includes(deed));
    for (const wanderer of group) d.emit('deed-weighed', 'gm', 'W10.1', { wanderer, deed });
    // Content, like a pack's own deeds: the chronicle keeps it as it was written.
    const text = { ru: `Победа: ${nameIn(name, 'ru')}`, en: `Victory: ${nameIn(name, 'en')}` };
    if (group.length > 0) propose(d, 'deeds', group, { kind: 'deed', deed: text });
  }
}
