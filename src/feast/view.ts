import { hasAccess, type Viewer } from '../game/people.ts';
import { Recall } from '../game/recall.ts';
import { type Character, carryLimit, hopeLimit, NO_RECOVERY, needOf, pointsIn } from './model/character.ts';
import { characterWith, moveWith } from './model/copies.ts';
import { actingProperties, type Outcome, tokensWith } from './model/effects.ts';
import { ingredientOf, type Portion, profileOf, veiled } from './model/ingredient.ts';
import { actsFor, byTier, characterAt, numbersOf, playerOf, presentIn, roomOf, tierOf } from './model/party.ts';
import { startPot } from './model/pot.ts';
import type { CookingPot, FeastState, Move, Rest, Table } from './model/state.ts';
import { askedBy, inNextPot, isCookable } from './rest/filling.ts';
import { forageChance } from './rest/foraging.ts';
import { dieOfMove } from './rest/moves.ts';
import { cooksOf, freeSlotOf, moveAt, nextCooks, offersFor, potOnFire, SHARED_MOVES, slotsOf } from './rest/resting.ts';
import { isLongRestDue } from './rest/rests.ts';
import { appetiteOf, bonusOf, suggestedDivision, windfallOf } from './rest/servings.ts';
import { knownRecipe, tokensFor } from './table/cookbook.ts';
import { isFinished, lastingAt } from './table/lasting.ts';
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
    ownSheets: table.ownSheets,
    numbers: numbersOf(table),
    nextNumbers: table.numbers,
    longRestBonus: byTier(table, 'longRestBonus'),
    recipeTokens: byTier(table, 'recipeTokens'),
    lasting: lastingAt(table),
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
  // A move that is not chosen here is made on paper by those who keep their own sheets.
  const isOpen = (move: Move | undefined): boolean => (move ? !isFinished(table, move) : !table.ownSheets);
  return recall.of('waiting', null, [table.characters, rest], () =>
    presentIn(table)
      .filter((character) => slotsOf(character).some((slot) => isOpen(moveAt(rest, character.id, slot))))
      .map(({ id }) => id),
  );
}

function characterView(state: FeastState, character: Character, mine: boolean, recall: Recall): CharacterView {
  const inputs = [
    character,
    state.players,
    state.table.portions,
    state.table.forages,
    state.table.ownSheets,
    numbersOf(state.table),
  ];
  return recall.of(mine ? 'own character' : 'character', character.id, inputs, () => ({
    player: playerOf(state, character.id),
    mine,
    room: roomOf(state.table, character),
    hopeLimit: hopeLimit(character),
    carryLimit: carryLimit(character, numbersOf(state.table)),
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
      const inputs: unknown[] = [character, company, table.cooking, table.ownSheets, rest.length, table.forages];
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

/** The sheet that limits a division, if Prival keeps it. */
function sheetOf(table: Table, { character }: Move): Character | undefined {
  return table.ownSheets ? undefined : characterAt(table, character);
}

function cookView(table: Table, move: Move, outcome: Outcome): CookView {
  const sheet = sheetOf(table, move);
  const appetite = sheet ? appetiteOf(sheet, outcome) : NO_RECOVERY;
  return { character: move.character, bonus: bonusOf(table, move), need: pointsIn(appetite), appetite };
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
  const properties = actingProperties(known);
  const tokens = tokensWith(properties, unknown > 0 ? 0 : tokensFor(shelf.recipes, table, profile));
  const { proposal } = rest;
  return {
    number: rest.pots.length + 1,
    cooks: cooks.map((move) => cookView(table, move, {})),
    stock: table.portions.filter((portion) => isCookable(portion, cooks)).map(({ id }) => id),
    profile,
    tokens,
    properties,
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
    const [cook, sheet] = [cookView(table, move, pot.outcome), sheetOf(table, move)];
    const points = rating + cook.bonus;
    return {
      points,
      windfall: sheet ? windfallOf(sheet, pot.outcome) : NO_RECOVERY,
      taken: move.gain?.recovery ?? null,
      suggested: suggestedDivision(cook.appetite, points),
      ...cook,
    };
  });
  return {
    cooks,
    recipe: knownRecipe(shelf.recipes, table, profile) ?? { name: pot.served ?? '', method: '' },
    properties: pot.properties,
    outcome: pot.outcome,
    served: pot.served,
    lastDie: pot.lastDie,
    lastFace: pot.lastFace,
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
