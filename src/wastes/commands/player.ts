import { answerPrompt } from '../day/answers.ts';
import type { Decision } from '../engine/decision.ts';
import { shownTo } from '../engine/drafts.ts';
import type { Holder, Wanderer } from '../model/campaign.ts';
import type { CommandOf } from '../model/commands.ts';
import { samePoint } from '../model/grid.ts';
import { known } from '../model/house.ts';
import { oldest } from '../model/inventory.ts';
import { reject, rejectIf } from '../model/refusals.ts';
import { bodyOf, livingBodyOf, orderDayOf, personOf, presentAt } from '../model/roster.ts';
import { patched } from '../model/settings.ts';
import { siteOf } from '../model/sites.ts';
import { keptAction } from '../rules/actions/rulings.ts';
import { checkSheet } from '../rules/actions/sheet.ts';
import { escapeBattle } from '../rules/battle/leaving.ts';
import { spendFate } from '../rules/fate.ts';
import { lackOf, moveLots, packOfWanderer, stockOf } from '../rules/items.ts';
import { learnPlaces } from '../rules/travel/sight.ts';
import { askToInvent } from '../rules/work/inventions.ts';
import { settlerActionsOf } from '../rules/work/settlers.ts';
import { ownPerson, requireGuide } from './authority.ts';
import { changePerson } from './people.ts';
import { amend } from './rulebook.ts';

export function requireDay(given: number | undefined, day: number): void {
  if (given !== undefined && given !== day) reject('wrong-day', 'W3.8', { day });
}

/** A wanderer as their player knows them, so that a refusal gives nothing of a draft away. */
function shownBody(d: Decision, id: string): Wanderer {
  const { name, shielded } = ownPerson(d, id);
  if (shielded) reject('shielded', 'W3.8', { name });
  return livingBodyOf(shownTo(d.state, d.context.actor), id);
}

/** W3.3: what takes no Action is done between days, when the world stands still. */
export function idleBody(d: Decision, id: string): Wanderer {
  const { name } = ownPerson(d, id);
  if (d.world.today || d.state.draft) reject('day-resolving', 'W3.3');
  const fighting = d.world.battles.some(({ fighters }) => fighters.some((fighter) => fighter.id === id));
  return fighting ? reject('in-battle', 'W3.3', { name }) : shownBody(d, id);
}

export function handIn(d: Decision, { wanderer, day, sheet }: CommandOf<'hand-in'>): void {
  shownBody(d, wanderer);
  requireDay(day, orderDayOf(d.world));
  rejectIf(checkSheet(shownTo(d.state, d.context.actor), wanderer, sheet));
  const { absent, member } = personOf(d.state, wanderer);
  if (absent && member === d.context.actor.member) changePerson(d, wanderer, { absent: false }, 'W3.8');
  d.emit('ordered', [wanderer], 'W3.1', { day: orderDayOf(d.world), slot: 'dawn', wanderer, sheet });
}

export function withdraw(d: Decision, { wanderer }: CommandOf<'withdraw'>): void {
  ownPerson(d, wanderer);
  d.emit('ordered', [wanderer], 'W3.1', { day: orderDayOf(d.world), slot: 'dawn', wanderer, sheet: null });
}

export function setStanding(d: Decision, { type: _type, wanderer, ...given }: CommandOf<'set-standing'>): void {
  const { standing } = ownPerson(d, wanderer);
  if (given.sheet) rejectIf(checkSheet(shownTo(d.state, d.context.actor), wanderer, given.sheet));
  if (Object.values(given.fate ?? {}).includes('')) reject('fate-needs-words', 'W10.2');
  changePerson(d, wanderer, { standing: patched(standing, given) }, 'W3.8');
}

/** W7.1. To name the Place where one stands is to have no destination. */
export function setDestination(d: Decision, { wanderer, destination }: CommandOf<'set-destination'>): void {
  const { at } = shownBody(d, wanderer);
  const going = destination && [destination.to, ...(destination.via ?? [])].some((point) => !samePoint(point, at));
  changePerson(d, wanderer, { destination: going ? { ...destination, id: d.newId('d') } : null }, 'W7.1');
}

function requireNeighbour(d: Decision, body: Wanderer, other: string): void {
  personOf(d.state, other);
  if (!presentAt(d.state, body.at).includes(other)) reject('not-here', 'W3.3');
}

function holderNamed(d: Decision, body: Wanderer, name: string): Holder {
  if (name === 'store' && !siteOf(d.world, body.at).shelter) reject('not-at-shelter', 'W5.5');
  if (name === 'store' || name === 'ground') return { kind: name, at: body.at };
  if (name !== 'pack') requireNeighbour(d, body, name);
  return packOfWanderer(name === 'pack' ? body.id : name);
}

export function moveItems(d: Decision, { wanderer, from, to, items }: CommandOf<'move-items'>): void {
  const body = idleBody(d, wanderer);
  if (from === to || (from === 'pack' && to === wanderer)) reject('same-holder', 'W3.3');
  const source = holderNamed(d, body, from);
  const stock = stockOf(d.world, source);
  for (const item of Object.keys(items)) known(d.pack.items, item, 'item');
  rejectIf(lackOf(stock, items, 'W3.3'));
  const lots = Object.entries(items).flatMap(([item, count]) => oldest(stock, item, count));
  moveLots(d, source, holderNamed(d, body, to), lots, { cause: 'handed', rule: 'W3.3', wanderer });
}

export function shareMap(d: Decision, { wanderer, to }: CommandOf<'share-map'>): void {
  requireNeighbour(d, idleBody(d, wanderer), to);
  const theirs = d.world.maps[to] ?? {};
  const news = Object.entries(d.world.maps[wanderer] ?? {}).filter(([key]) => !theirs[key]);
  learnPlaces(
    d,
    to,
    news.map(([, { visited: _theirs, ...place }]) => place),
    'shown',
  );
}

export function answer(d: Decision, command: CommandOf<'answer'>): void {
  const { actor } = d.context;
  const shown = shownTo(d.state, actor).world.prompts.some(({ id }) => id === command.prompt);
  const prompt = d.world.prompts.find(({ id }) => id === command.prompt);
  if (!prompt || !shown) reject('prompt-passed', 'W3.9');
  const [first] = prompt.for;
  if (first === undefined) requireGuide(d);
  const by =
    first && (command.wanderer ?? prompt.for.find((id) => personOf(d.state, id).member === actor.member) ?? first);
  if (by && !prompt.for.includes(ownPerson(d, by).id)) reject('not-your-wanderer', 'W1.1');
  const { answer: given } = command;
  answerPrompt(d, prompt, given, 'answered', by);
  if (given.kind !== 'judge' || given.keep === undefined) return;
  if (prompt.kind !== 'action') reject('wrong-answer', 'W3.10');
  const entry = keptAction(given.keep, prompt, given);
  amend(d, { type: 'amend', amendment: { step: 'set', part: 'actions', id: d.newId('kept-'), entry } });
}

/** W10.3: the uses that answer no prompt. They wait for a draft's publishing, since it may have changed everything. */
export function useFate(d: Decision, { wanderer, use, text, recipe }: CommandOf<'spend-fate'>): void {
  const { name } = ownPerson(d, wanderer);
  if (d.state.draft && d.context.actor.role !== 'gm') reject('day-resolving', 'W10.3');
  if (use === 'rebirth') {
    const { death } = bodyOf(d.state, wanderer);
    if (!death) reject('not-dead', 'W10.3', { name });
    if (death.returnsOn !== null) reject('fate-not-now', 'W10.4');
    spendFate(d, wanderer, use, text);
    return;
  }
  shownBody(d, wanderer);
  if (use === 'escape') escapeBattle(d, wanderer, text);
  else if (use === 'invent') askToInvent(d, wanderer, text, recipe);
  else if (settlerActionsOf(d.state, wanderer) > 0) spendFate(d, wanderer, use, text);
  else reject('no-settler', 'W10.4');
}
