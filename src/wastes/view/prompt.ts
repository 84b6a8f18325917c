import type { Battle, Blow, Move } from '../model/battle.ts';
import type { Telling, WandererId, WastesState } from '../model/campaign.ts';
import { isSlot } from '../model/events.ts';
import { rulesetIn } from '../model/house.ts';
import type { ActionQuestion, Answer, Prompt } from '../model/prompts.ts';
import type { Bar } from '../model/refusals.ts';
import { bodyOf, turnOf } from '../model/roster.ts';
import { priceOfAction, priceOfBattle } from '../rules/action-cost.ts';
import { effortBar } from '../rules/actions/bars.ts';
import { armsOf, moveBar, standingMove, targetsOf } from '../rules/battle/arms.ts';
import { deathResult } from '../rules/battle/death.ts';
import { finalDegree, woundsAfter } from '../rules/battle/exchange.ts';
import { findBattle } from '../rules/battle/leaving.ts';
import { costOf, DASH_FATIGUE, tricksIn } from '../rules/battle/tricks.ts';
import { promptDueAt } from '../rules/prompts.ts';
import { boughtByFate, canWiden, type Offered, offeredTo, standingChoice } from '../rules/stories/choosing.ts';
import { payable } from '../rules/stories/firewood.ts';
import { chilledBy, imperilledBy } from '../rules/stories/hardships.ts';
import { stakesOf } from '../rules/stories/stakes.ts';
import { findTelling } from '../rules/stories/telling.ts';
import { wandererAtWork } from '../rules/work/worker.ts';
import type { Effort } from '../ruleset/index.ts';
import { wouldExhaust } from './exhaustion.ts';
import type { BattleView, MoveOptions, PossibilityView, PromptView, QuestionView } from './types.ts';

type Asking = QuestionView & Pick<PromptView, 'standing'> & Partial<Pick<PromptView, 'fate'>>;

function possibilityView(
  state: WastesState,
  wanderer: WandererId,
  telling: Telling,
  { index, bar, possibility }: Offered,
): PossibilityView {
  const stakes = stakesOf(state, wanderer, telling, possibility);
  const spend = bar ? possibility.spend : payable(state, wanderer, possibility.spend);
  const { text, action, chance, bold, fate, needs: { minReputation = 0, maxReputation = 0 } = {} } = possibility;
  const repute = !bar && (minReputation > 0 ? 'good' : maxReputation < 0 && 'bad');
  const price = action && priceOfAction(state, wanderer, `story-${action}`);
  const imperils = [
    ...new Set([
      ...(price?.kind === 'slot' ? imperilledBy(state, wanderer, price.slot, `story-${action}`) : []),
      ...[stakes?.success, stakes?.failure].flatMap((stake) => chilledBy(state, wanderer, [spend, stake?.lose])),
    ]),
  ];
  const fatigue = rulesetIn(state).roles.fatigue ?? '';
  const atOnce = Math.max(stakes?.success.states?.[fatigue] ?? 0, stakes?.failure?.states?.[fatigue] ?? 0);
  const exhausts =
    !bar &&
    (action || atOnce > 0) &&
    wouldExhaust(state, wanderer, { deed: action && `story-${action}`, price, atOnce }) &&
    !wouldExhaust(state, wanderer, {});
  return {
    index,
    bar,
    text,
    ...(spend && { spend }),
    ...(action && { action, price }),
    ...(imperils.length > 0 && { imperils }),
    ...(exhausts && { exhausts }),
    ...(chance && { chance }),
    ...(bold && { bold }),
    ...(fate && { fate }),
    ...(repute && { repute }),
    ...(stakes && { stakes }),
  };
}

function sceneAsking(state: WastesState, id: string, wanderer: WandererId): Asking | null {
  const telling = findTelling(state.world, id);
  if (!telling) return null;
  const index = standingChoice(telling);
  const fate = canWiden(state, telling, wanderer);
  const shown = (offered: Offered): PossibilityView => possibilityView(state, wanderer, telling, offered);
  const forFate = fate ? boughtByFate(state, telling, wanderer).map(shown) : [];
  return {
    kind: 'scene',
    telling: id,
    title: telling.title,
    text: telling.scenes[telling.scene]?.text ?? '',
    possibilities: offeredTo(state, telling, wanderer).map(shown),
    ...(telling.story && { story: telling.story }),
    ...(forFate.length > 0 && { forFate }),
    freeForm: state.guided,
    fate,
    standing: index === null ? null : { kind: 'choose', index },
  };
}

function moveAsking(state: WastesState, battle: Battle, wanderer: WandererId): (Asking & MoveOptions) | null {
  const fighter = battle.fighters.find(({ id }) => id === wanderer);
  if (!fighter) return null;
  const barOf = (move: Move['move']): Bar => moveBar(state, battle, fighter, { move });
  const tricks = tricksIn(state, battle).map((move) => ({
    move,
    bar: barOf(move),
    spend: costOf(state, battle, fighter, move),
  }));
  const price = priceOfBattle(state, wanderer);
  const ends = (atDusk: number): boolean => wouldExhaust(state, wanderer, { deed: 'fight', price, atDusk });
  const dashes = tricks.some(({ move }) => move === 'dash');
  const exhausts = ends(dashes ? DASH_FATIGUE : 0) && (!dashes || ends(0) ? 'battle' : 'dash');
  return {
    kind: 'move',
    battle: battle.id,
    moves: { strike: barOf('strike'), throw: barOf('throw'), defend: barOf('defend'), flee: barOf('flee') },
    targets: targetsOf(battle, fighter),
    throwable: armsOf(state, fighter, 'thrown'),
    ...(tricks.length > 0 && { tricks }),
    weapon: armsOf(state, fighter, 'weapon')[0] ?? null,
    ...(turnOf(state.world, wanderer)?.journey && { onLeg: true }),
    ...(price && { price }),
    ...(exhausts && { exhausts }),
    freeForm: state.guided,
    standing: { kind: 'move', ...standingMove(state, battle, fighter) },
  };
}

/** The Wounds of a wanderer, or the degrees taken by a foe, once these blows have landed on them. */
function leftBy(state: WastesState, battle: Battle, on: string, blows: readonly Blow[]): number {
  const foe = battle.foes.find(({ id }) => id === on);
  if (foe) return blows.reduce((taken, landed) => taken + finalDegree(landed), foe.taken);
  return woundsAfter(rulesetIn(state), bodyOf(state, on).states, blows);
}

function actionAsking(state: WastesState, question: ActionQuestion): Asking {
  const { by, settler, action } = question;
  const { hour } = state.world;
  const barOf = (effort: Effort): Bar =>
    isSlot(hour) ? effortBar(state, wandererAtWork(state, by), `own-${effort}`, hour, action.fate) : null;
  const open = action.own !== undefined && settler === undefined;
  const efforts = open ? { calm: barOf('calm'), simple: barOf('simple'), heavy: barOf('heavy') } : null;
  return { ...question, efforts, fate: false, standing: { kind: 'decline' } };
}

/** What the Guide's silence comes to, where that is not a refusal. */
const SILENCE: Readonly<Partial<Record<Prompt['kind'], Answer>>> = {
  suggestion: { kind: 'accept' },
  course: { kind: 'accept' },
  round: { kind: 'tell', end: 'broken-off' },
};

function askingOf(state: WastesState, prompt: Prompt, wanderer: WandererId): Asking | null {
  const { id: _id, for: _for, openedAt: _openedAt, circle: _circle, ...question } = prompt;
  if (question.kind === 'scene') return sceneAsking(state, question.telling, wanderer);
  if (question.kind === 'action') return actionAsking(state, question);
  if (question.kind === 'death') {
    return {
      ...question,
      result: deathResult(question.face) === 'dead' ? 'dead' : 'out',
      standing: { kind: 'accept' },
    };
  }
  if (question.kind !== 'move' && question.kind !== 'feat' && question.kind !== 'blow') {
    return { fate: false, ...question, standing: SILENCE[question.kind] ?? { kind: 'decline' } };
  }
  const battle = findBattle(state.world, question.battle);
  if (!battle) return null;
  if (question.kind === 'move') return moveAsking(state, battle, wanderer);
  if (question.kind === 'feat') {
    const move = moveAsking(state, battle, question.by);
    return move && { ...question, moves: move.moves, targets: move.targets, standing: move.standing, fate: false };
  }
  const blow = battle.blows.find(({ id }) => id === question.blow);
  if (!blow) return null;
  const changed: Blow = question.use === 'worsen' ? { ...blow, worse: true } : { ...blow, lighter: true };
  const earlier = battle.blows.filter(({ id, on }) => on === blow.on && id < blow.id);
  return {
    kind: 'blow',
    battle: battle.id,
    use: question.use,
    by: blow.by,
    on: blow.on,
    degree: finalDegree(blow),
    earlier: earlier.length > 0 ? leftBy(state, battle, blow.on, earlier) : null,
    leaves: leftBy(state, battle, blow.on, [...earlier, blow]),
    leavesWithFate: leftBy(state, battle, blow.on, [...earlier, changed]),
    standing: { kind: 'accept' },
  };
}

/** A prompt as `wanderer` would answer it; with null, as the Guide would. */
export function promptView(state: WastesState, prompt: Prompt, wanderer: WandererId | null): PromptView[] {
  const asking = askingOf(state, prompt, wanderer ?? '');
  if (!asking) return [];
  const fate = asking.fate ?? (wanderer !== null && bodyOf(state, wanderer).fate > 0);
  return [{ wanderer, ...asking, id: prompt.id, dueAt: promptDueAt(state, prompt), fate }];
}

export function battleView(battle: Battle, eyes: readonly WandererId[]): BattleView {
  const { id, at, cause, heard, round, rolled, foes, blows, lastRound, told, called = [], lastWord = '' } = battle;
  const fighters = battle.fighters.map((fighter) => (eyes.includes(fighter.id) ? fighter : { ...fighter, move: null }));
  const marks = { ...(heard && { heard }), ...(battle.private && { private: battle.private }) };
  return {
    id,
    at,
    cause,
    round,
    rolled,
    fighters,
    foes,
    blows,
    lastRound,
    ...marks,
    ...(told && { told, called, lastWord }),
  };
}
