import { pointsIn, type Recovery } from '../../feast/model/character.ts';
import { propertyOf } from '../../feast/model/effects.ts';
import type { ChosenMove, EventOf } from '../../feast/model/events.ts';
import { formatPool } from '../../feast/model/pool.ts';
import { enCount } from '../phrases.ts';
import { type Sentences, say, sentenceParts } from './sentence-parts.ts';
import { feastTerms, recoveryText } from './terms.ts';

const terms = feastTerms.en;
const { item, items, people, numbers, faces, changes, tableNumbers, sum, effects, servings } = sentenceParts('en');

function moveName({ kind, target }: ChosenMove, who: string): string {
  return target.id === who ? terms.moves[kind] : `${terms.moves[kind]} for ${target.name}`;
}

function gained(recovery: Recovery): string {
  const cleared = recoveryText({ ...recovery, hope: 0 }, 'en');
  const parts = [cleared && `cleared ${cleared}`, recovery.hope > 0 && `gained ${recovery.hope} Hope`];
  return parts.filter(Boolean).join(', and ') || 'recovered nothing';
}

function moveMade({ who, move, tier, offered, recovery, rolls }: EventOf<'move-made'>): string {
  if (move.kind === 'project') return `${who.name} worked on a project.`;
  if (move.kind === 'prepare')
    return `${who.name} prepared ${offered === 1 ? 'alone' : 'with the others'} and ${gained(recovery)}.`;
  const rolled = rolls?.[0] ? ` (${rolls[0].face} on the d4 + tier ${tier})` : '';
  return `${who.name} made the move ${moveName(move, who.id)}${rolled} and ${gained(recovery)}.`;
}

function found({ portions, to, creature }: EventOf<'ingredients-found'>): string {
  if (creature) return `Harvest from ${creature.name} (${enCount(creature.hp, 'Hit Point')}): ${items(portions)}.`;
  return to ? `${to.name} received ${items(portions)}.` : `Added to the spoils: ${items(portions)}.`;
}

function passed({ portion, from, to }: EventOf<'ingredient-passed'>): string {
  if (from && to) return `${from.name} handed ${item(portion)} to ${to.name}.`;
  return from
    ? `${from.name} put ${item(portion)} in the spoils.`
    : `${to?.name} took ${item(portion)} from the spoils.`;
}

function shelved(book: string, { saved, removed }: EventOf<'pantry-changed' | 'bestiary-changed'>): string {
  const entries = (names: readonly string[]): string =>
    names.length === 1 ? `${names[0]}` : enCount(names.length, 'entry', 'entries');
  return say(
    saved.length > 0 && `Saved in the ${book}: ${entries(saved.map(({ name }) => name))}.`,
    removed.length > 0 && `Removed from the ${book}: ${entries(removed)}.`,
  );
}

export const english: Sentences = {
  'campaign-opened': ({ cooking }) =>
    `The party sets out ${cooking ? 'with no food: it must cook what it finds' : 'with food enough'}.`,
  'character-added': ({ character }) => `${character.name} joined the party, at level ${character.level}.`,
  'character-corrected': (event) => `${event.character.name}: ${changes(event.changes)}.`,
  'character-removed': ({ who }) => `${who.name} left the party.`,
  'character-assigned': ({ who, memberName }) => `${memberName ?? 'Nobody'} now plays ${who.name}.`,
  'cooking-switched': ({ on }) =>
    on
      ? 'The food has run out. From now on the party cooks.'
      : 'The party has food again, and rests in the classic way.',
  'advice-switched': ({ on }) => `The odds and the advice are now ${on ? 'shown' : 'hidden'}.`,
  'own-dice-switched': ({ on }) => (on ? 'The table now rolls its own dice.' : 'Prival rolls the dice again.'),
  'own-sheets-switched': ({ on }) => (on ? 'The table keeps its own sheets.' : 'Prival keeps the sheets again.'),
  'numbers-changed': (event) =>
    say('The table’s rule changed.', tableNumbers(event), event.waits && 'This rest keeps the old numbers.'),
  'table-corrected': (event) => `The Game Master corrected: ${changes(event.changes)}.`,
  undone: () => 'The Game Master undid the last step.',

  'ingredients-found': found,
  'flavors-noted': ({ portions }) => `Known only to the Game Master: ${items(portions)}.`,
  'ingredient-passed': passed,
  'ingredient-corrected': ({ portion, was }) => `The Game Master corrected ${item(was)} to ${item(portion)}.`,
  'ingredient-discarded': ({ portion }) => `The Game Master took ${item(portion)} out of play.`,
  'moved-on': ({ portions }) => say('The party moved on.', portions.length > 0 && `Left behind: ${items(portions)}.`),
  foraged: ({ who, portion, to, rolls }) =>
    say(
      `${who.name} spent 1 Hope and foraged ${item(portion)}.`,
      rolls?.[0] && `The Hope Die showed ${rolls[0].face}.`,
      !to && 'There was no room for it, so it lies in the spoils.',
    ),
  'forage-taken-back': ({ who, portion }) =>
    `${who.name} paid for ${item(portion)} with Hope that the rest does not give after all, and loses the find.`,

  'rest-begun': ({ length, waived }) =>
    say(`A ${length} rest began.`, waived && 'The Game Master allowed it, though a long one was due.'),
  'move-chosen': ({ who, slot, move }) =>
    move
      ? `${who.name} chose ${moveName(move, who.id)} as move ${slot + 1}.`
      : `${who.name} is free to choose move ${slot + 1} again.`,
  'move-made': moveMade,
  'preparing-joined': ({ who, recovery }) => `${who.name} was joined in preparing, and ${gained(recovery)}.`,
  'rest-interrupted': ({ length }) =>
    length === 'long'
      ? 'The long rest was interrupted, and gives only what a short one would.'
      : 'The short rest was interrupted, and gives nothing.',
  'gain-taken-back': ({ target, slot, who, recovery }) =>
    pointsIn(recovery) > 0
      ? `Taken back from ${target.name}: the recovery of ${recoveryText(recovery, 'en')}.`
      : `${who.name}’s move ${slot + 1} no longer counts.`,
  'move-shortened': ({ who, kind }) => `${who.name}’s ${terms.moves[kind]} is no longer a long-rest move.`,
  'fear-gained': ({ characters, offered, gained: fear }) =>
    say(
      `The Game Master gained ${fear} Fear (${offered - characters} on the d4${characters > 0 ? ` + ${enCount(characters, 'character')}` : ''}).`,
      fear < offered && 'No more can be held.',
    ),
  'rest-ended': ({ countsAs }) => (countsAs ? `The ${countsAs} rest ended.` : 'The rest is over, and does not count.'),

  'pot-filled': ({ added, removed }) =>
    say(
      added.length > 0 && `Into the pot: ${items(added)}.`,
      removed.length > 0 && `Back out of the pot: ${items(removed)}.`,
    ),
  'pot-proposed': ({ who, portions, agreed, asked }) =>
    `${who.name} ${agreed[0] === who.id ? 'proposed' : 'agreed to'} a pot of ${items(portions) || 'nothing'}. Yet to agree: ${people(asked)}.`,
  'proposal-closed': ({ adopted }) => (adopted ? 'The cooks agreed on the pot.' : 'The proposed pot was dropped.'),
  'pot-started': ({ cooks, profile, tokens, properties = [] }) =>
    say(
      `${people(cooks)} put the pot on the fire: ${formatPool(profile)}.`,
      tokens > 0 &&
        (propertyOf(properties, 'tokens')
          ? `It has ${terms.tokens(tokens)}.`
          : `The recipe is known, and adds ${terms.tokens(tokens)}.`),
    ),
  'pot-rolled': ({ dice, matched, after }) =>
    after.lastFace
      ? `The last die: ${faces(dice)}.`
      : `Rolled ${faces(dice)}. ${matched.length > 0 ? `Recorded: ${numbers(matched.map(({ face }) => face))}.` : 'No match.'}`,
  'pot-reduced': ({ choice }) =>
    choice === 'token' ? 'A token went instead of a die.' : `A ${choice} was removed from the pot.`,
  'dish-done': (dish) =>
    say(
      `The dish is done. Meal Rating: ${sum(dish)}.`,
      dish.typed && 'The table rolled it with its own dice.',
      effects(dish),
      dish.isNew && 'It is new to the Cookbook.',
    ),
  'meal-served': ({ name, rating, cooks }) =>
    `${people(cooks)} sat down to ${name ? `“${name}”` : 'a meal'}, bought or given. Meal Rating: ${rating}.`,
  'points-told': (event) => `To divide on the sheets: ${servings(event)}.`,
  'pot-corrected': ({ change: { field, from, to } }) =>
    `The Game Master corrected the ${field === 'rating' ? 'Meal Rating' : 'pot’s tokens'}: ${from} → ${to}.`,
  'points-divided': ({ who, rating, bonus, recovery }) =>
    say(
      `${who.name} ate for ${terms.points(rating + bonus)}${bonus > 0 ? ` (${rating} + ${bonus} for the long rest)` : ''} and ${gained(recovery)}.`,
      pointsIn(recovery) < rating + bonus && `Unused: ${rating + bonus - pointsIn(recovery)}.`,
    ),

  'recipe-named': ({ profile, name }) =>
    name
      ? `The recipe ${formatPool(profile)} is written down as “${name}”.`
      : `The recipe ${formatPool(profile)} was rewritten.`,
  'recipe-forgotten': ({ profile, name }) =>
    `The recipe ${name ? `“${name}”` : formatPool(profile)} was torn out of the Cookbook.`,
  'recipes-copied': ({ recipes }) => `Copied into the Cookbook: ${enCount(recipes.length, 'recipe')}.`,
  'pantry-changed': (event) => shelved('pantry', event),
  'bestiary-changed': (event) => shelved('bestiary', event),
  'harvest-remembered': ({ name }) => `The bestiary remembers this harvest from ${name}.`,
};
