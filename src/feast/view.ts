import { hasAccess, type Viewer } from '../game/people.ts';
import { Recall } from '../game/recall.ts';
import { type Character, carryLimit, hopeLimit, NO_RECOVERY, needOf } from './character.ts';
import { knownRecipe, tokensFor } from './cookbook.ts';
import { characterWith, moveWith } from './copies.ts';
import { ingredientOf, type Portion, profileOf, veiled } from './ingredient.ts';
import { actsFor, characterAt, playerOf, presentIn, roomOf, tierOf } from './party.ts';
import { startPot } from './pot.ts';
import { askedBy, inNextPot, isCookable } from './rest/filling.ts';
import { forageChance } from './rest/foraging.ts';
import { dieOfMove } from './rest/moves.ts';
import { cooksOf, freeSlotOf, moveAt, nextCooks, offersFor, potOnFire, SHARED_MOVES, slotsOf } from './rest/resting.ts';
import { isLongRestDue } from './rest/rests.ts';
import { appetiteOf, bonusOf, suggestedDivision } from './rest/servings.ts';
import type { CookingPot, FeastState, Move, Rest, Table } from './state.ts';
import type {
  CharacterView,
  CookView,
  FeastView,
  NextPotView,
  PortionView,
  PotView,
  RestingView,
  RestView,
} from './view-types.ts';

type IsMine = (character: string) => boolean;

interface Sight {
  readonly gm: boolean;
  readonly isMine: IsMine;
}

// Each part of a view names its fields, so that what is added to the state stays out until it is listed here.

export function view(state: FeastState, viewer: Viewer, recall: Recall = new Recall()): FeastView {
  const { table } = state;
  const gm = viewer.role === 'gm';
  const isMine: IsMine = (character) => actsFor(state, viewer, character);
  const cooks = table.rest && !potOnFire(table.rest) ? nextCooks(table.rest) : [];
  const myCooks = cooks.filter(({ character }) => isMine(character));
  const last = gm ? state.checkpoints.at(-1) : undefined;
  return {
    gm,
    plays: hasAccess(viewer, 'player'),
    cooking: table.cooking,
    advice: state.advice,
    ownDice: state.ownDice,
    tier: recall.of('tier', null, [table.tier, table.characters], () => tierOf(table)),
    tierIsSet: table.tier !== null,
    fear: table.fear,
    shortRests: table.shortRests,
    longRestDue: isLongRestDue(table),
    characters: table.characters.map((character) => characterView(state, character, isMine(character.id), recall)),
    portions: recall.of('portions', viewer.member, [table.portions, gm, ...myCooks], () =>
      table.portions.map((portion) => portionView(portion, gm, isCookable(portion, myCooks))),
    ),
    rest: table.rest && restView(state, table.rest, cooks, { gm, isMine }, recall),
    chapter: state.latestRest,
    undo: last ? { step: last.step, event: last.events[0], events: last.events } : null,
    revisions: gm ? state.revisions : { pantry: 0, bestiary: 0, cookbook: state.revisions.cookbook },
  };
}

/** Characters with a move not chosen or not made, or points not divided. */
export function waitingOn({ table }: FeastState, rest: Rest, recall: Recall): readonly string[] {
  return recall.of('waiting', null, [table.characters, rest], () =>
    presentIn(table)
      .filter((character) => slotsOf(character).some((slot) => !moveAt(rest, character.id, slot)?.gain))
      .map(({ id }) => id),
  );
}

function characterView(state: FeastState, character: Character, mine: boolean, recall: Recall): CharacterView {
  const inputs = [character, state.players, state.table.portions, state.table.forages];
  return recall.of(mine ? 'own character' : 'character', character.id, inputs, () => ({
    player: playerOf(state, character.id),
    mine,
    room: roomOf(state.table, character),
    hopeLimit: hopeLimit(character),
    carryLimit: carryLimit(character),
    need: needOf(character),
    forage: forageChance(state.table, character),
    ...characterWith(character, {}),
  }));
}

function portionView(portion: Portion, gm: boolean, cookable: boolean): PortionView {
  const { id, holder, hidden, inPot } = portion;
  return { id, ...(gm || !hidden ? ingredientOf(portion) : veiled(portion)), holder, hidden, inPot, cookable };
}

function restView(state: FeastState, rest: Rest, cooks: readonly Move[], sight: Sight, recall: Recall): RestView {
  const { table } = state;
  const { isMine } = sight;
  const present = presentIn(table);
  const company = present.map(({ id }) => id).join();
  return {
    number: rest.number,
    length: rest.length,
    cutShort: rest.cutShort,
    resting: present.map((character) => {
      const mine = isMine(character.id);
      const inputs: unknown[] = [character, company, table.cooking, rest.length, table.forages];
      for (const move of rest.moves) if (move.character === character.id) inputs.push(move);
      return recall.of(mine ? 'own resting' : 'resting', character.id, inputs, () =>
        restingView(state, rest, character, mine),
      );
    }),
    pots: rest.pots.map((pot) => potView(state, rest, pot, isMine)),
    nextPot: cooks.length > 0 ? nextPotView(state, rest, cooks, sight) : null,
    potStep: table.potStep,
    waitingOn: waitingOn(state, rest, recall),
  };
}

function restingView({ table }: FeastState, rest: Rest, character: Character, mine: boolean): RestingView {
  const cooks = nextCooks(rest).some((cook) => cook.character === character.id);
  return {
    character: character.id,
    slots: slotsOf(character).map((slot) => {
      const move = moveAt(rest, character.id, slot) ?? null;
      const open = mine && !move?.resolved;
      const shared = open && move && SHARED_MOVES.includes(move.kind);
      return {
        move: move && moveWith(move, {}),
        die: move && dieOfMove(move),
        targets: shared ? presentIn(table).map(({ id }) => id) : [],
        offers: open ? offersFor(table, rest, character, slot) : [],
      };
    }),
    forage: forageChance(table, character),
    canJoinPot: table.cooking && !cooks && freeSlotOf(rest, character) !== undefined,
  };
}

function cookView(table: Table, move: Move): CookView {
  const sheet = characterAt(table, move.character);
  return { character: move.character, bonus: bonusOf(move), need: sheet ? appetiteOf(sheet) : 0 };
}

function nextPotView(
  { table, shelf }: FeastState,
  rest: Rest,
  cooks: readonly Move[],
  { gm, isMine }: Sight,
): NextPotView {
  const filled = inNextPot(table);
  const known = filled.filter(({ hidden }) => gm || !hidden);
  const unknown = filled.length - known.length;
  const profile = profileOf(known);
  const tokens = unknown > 0 ? 0 : tokensFor(shelf.recipes, table, profile);
  const { proposal } = rest;
  return {
    number: rest.pots.length + 1,
    cooks: cooks.map((move) => cookView(table, move)),
    stock: table.portions.filter((portion) => isCookable(portion, cooks)).map(({ id }) => id),
    profile,
    tokens,
    unknown,
    recipe: unknown > 0 ? null : (knownRecipe(shelf.recipes, table, profile)?.name ?? null),
    ready: unknown > 0 || startPot(profile, tokens).ok,
    proposal: proposal && { portions: proposal.portions, agreed: proposal.agreed, asked: askedBy(table, proposal) },
    mine: cooks.some(({ character }) => isMine(character)),
  };
}

function potView({ table, shelf }: FeastState, rest: Rest, pot: CookingPot, isMine: IsMine): PotView {
  const {
    number,
    ingredients,
    profile,
    startingTokens,
    pool,
    tokens,
    sets,
    next,
    lastRoll,
    lastSets,
    diceRolled,
    rating,
  } = pot;
  const cooks = cooksOf(rest, number).map((move) => {
    const [cook, sheet] = [cookView(table, move), characterAt(table, move.character)];
    const points = rating + cook.bonus;
    const suggested = sheet ? suggestedDivision(sheet, points) : NO_RECOVERY;
    return { points, taken: move.gain?.recovery ?? null, suggested, ...cook };
  });
  return {
    cooks,
    recipe: knownRecipe(shelf.recipes, table, profile) ?? { name: '', method: '' },
    mine: cooks.some(({ character }) => isMine(character)),
    number,
    ingredients,
    profile,
    startingTokens,
    pool,
    tokens,
    sets,
    next,
    lastRoll,
    lastSets,
    diceRolled,
    rating,
  };
}
