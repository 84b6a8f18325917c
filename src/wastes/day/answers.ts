import type { Decision } from '../engine/decision.ts';
import { circleOfPrompt } from '../engine/privacy.ts';
import type { Telling, WandererId } from '../model/campaign.ts';
import { isSlot } from '../model/events.ts';
import type { Answer, Prompt } from '../model/prompts.ts';
import { bar, reject } from '../model/refusals.ts';
import { isActive, personOf } from '../model/roster.ts';
import { ruleOnFeat, sayMove } from '../rules/actions/own-moves.ts';
import { deathResult, sufferDeathDie } from '../rules/battle/death.ts';
import { escapeBattle, findBattle } from '../rules/battle/leaving.ts';
import { changeBlow } from '../rules/battle/offers.ts';
import { chooseMove, followTactics } from '../rules/battle/rounds.ts';
import { callForDice, tellRound } from '../rules/battle/told.ts';
import { rejectFaults } from '../rules/content-faults.ts';
import { grantFate, spendFate } from '../rules/fate.ts';
import { ask, closePrompt } from '../rules/prompts.ts';
import { sayInstead, standingChoice, widen } from '../rules/stories/choosing.ts';
import { endStory, findTelling, offerScene } from '../rules/stories/telling.ts';
import { walkAstray } from '../rules/travel/legs.ts';
import { storyFaults } from '../ruleset/check/pack.ts';
import { act, failAction, pendingAction } from './actions.ts';
import { choose, followOutcome } from './choices.ts';
import { weighAims } from './duties.ts';
import { happen } from './encounters.ts';
import { dismissAction, ruleOnAction } from './rulings.ts';
import { settleStirring } from './stirring.ts';

type Asked<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>;

/** No scene of a pack can have this name. */
const RULING = 'Ruling';

function wrong(): never {
  return reject('wrong-answer', 'W3.9');
}

/** W10.3, use 1. To choose at once is to answer the widened scene, as if it had been asked. */
function answerByFate(d: Decision, telling: Telling, wanderer: WandererId, text: string, index?: number): void {
  widen(d, telling, wanderer, text);
  if (index === undefined) return;
  const widened = d.world.prompts.find((prompt) => prompt.kind === 'scene' && prompt.telling === telling.id);
  if (!widened) reject('no-such-possibility', 'W9.1');
  answerPrompt(d, widened, { kind: 'choose', index }, 'answered', wanderer);
}

function answerScene(d: Decision, telling: Telling, wanderer: WandererId, answer: Answer): void {
  if (answer.kind === 'say') sayInstead(d, telling, wanderer, answer.text);
  else if (answer.kind === 'fate') answerByFate(d, telling, wanderer, answer.text, answer.index);
  else if (answer.kind === 'choose' || answer.kind === 'standing') {
    const index = answer.kind === 'choose' ? answer.index : standingChoice(telling);
    if (index === null) endStory(d, telling.id);
    else choose(d, telling, wanderer, index);
  } else wrong();
}

function answerMove(d: Decision, prompt: Asked<'move'>, wanderer: WandererId, answer: Answer): void {
  const battle = findBattle(d.world, prompt.battle);
  const fighter = battle?.fighters.find(({ id }) => id === wanderer);
  if (!battle || !fighter) return;
  if (answer.kind === 'move') chooseMove(d, battle, fighter, answer);
  else if (answer.kind === 'say') sayMove(d, battle, fighter, answer.text);
  else if (answer.kind === 'fate') escapeBattle(d, wanderer, answer.text);
  else if (answer.kind === 'standing') followTactics(d, battle, fighter);
  else wrong();
}

function answerBlow(d: Decision, prompt: Asked<'blow'>, wanderer: WandererId, answer: Answer): void {
  const battle = findBattle(d.world, prompt.battle);
  const blow = battle?.blows.find(({ id }) => id === prompt.blow);
  if (answer.kind === 'fate' && battle && blow) changeBlow(d, battle, blow, wanderer, answer.text);
  else if (answer.kind !== 'accept' && answer.kind !== 'standing') wrong();
}

function answerDeath(d: Decision, { face, cause }: Asked<'death'>, wanderer: WandererId, answer: Answer): void {
  const { live } = personOf(d.state, wanderer).standing.fate;
  const saved = answer.kind === 'standing' && deathResult(face) === 'dead' && d.body(wanderer).fate > 0;
  if (answer.kind === 'fate') spendFate(d, wanderer, 'ignore-death', answer.text);
  else if (saved && live) spendFate(d, wanderer, 'ignore-death', live);
  else if (answer.kind === 'accept' || answer.kind === 'standing') {
    sufferDeathDie(d, wanderer, face, cause);
  } else wrong();
}

function agrees(answer: Answer, standing: boolean): boolean {
  if (answer.kind === 'standing') return standing;
  return answer.kind === 'accept' || (answer.kind === 'decline' ? false : wrong());
}

/** W1.1 */
function answerSuggestion(d: Decision, { group, happening, stirring }: Asked<'suggestion'>, answer: Answer): void {
  const agreed = agrees(answer, true);
  if (stirring) settleStirring(d, stirring, agreed && happening.kind === 'battle' ? happening.foes : []);
  else if (agreed) happen(d, group, happening);
}

/** W8.1 */
function answerConsent(d: Decision, { attacker }: Asked<'consent'>, answer: Answer): void {
  const consented = agrees(answer, false);
  const { hour } = d.world;
  const action = isSlot(hour) && pendingAction(d, attacker, hour);
  if (!action) return;
  if (consented) act(d, attacker, hour, action, true);
  else failAction(d, attacker, hour, action, bar('no-consent', 'W8.1'));
}

/** W3.10 */
function answerAction(d: Decision, prompt: Asked<'action'>, answer: Answer): void {
  if (answer.kind === 'judge') ruleOnAction(d, prompt, answer);
  else if (answer.kind === 'decline') dismissAction(d, prompt, 'not-allowed');
  else if (answer.kind === 'standing') dismissAction(d, prompt, 'no-ruling');
  else wrong();
}

/** W3.10. One whose idea is declined chooses again, and with no ruling in time they follow their tactics. */
function answerFeat(d: Decision, { battle: id, by }: Asked<'feat'>, answer: Answer): void {
  const battle = findBattle(d.world, id);
  const fighter = battle?.fighters.find((each) => each.id === by);
  if (!battle || !fighter) return;
  if (answer.kind === 'judge') ruleOnFeat(d, battle, fighter, answer);
  else if (answer.kind === 'decline') ask(d, [by], { kind: 'move', battle: id });
  else if (answer.kind === 'standing') followTactics(d, battle, fighter);
  else wrong();
}

/** W8.7. No one else can tell it, so without the Guide's word the sides break off. */
function answerRound(d: Decision, prompt: Asked<'round'>, answer: Answer): void {
  const battle = findBattle(d.world, prompt.battle);
  if (!battle) return;
  if (answer.kind === 'call') callForDice(d, battle, answer);
  else if (answer.kind === 'tell') tellRound(d, battle, answer);
  else if (answer.kind === 'standing') tellRound(d, battle, { end: 'broken-off' });
  else wrong();
}

/** W1.1 */
function answerCourse(d: Decision, { group, meant }: Asked<'course'>, answer: Answer): void {
  if (answer.kind === 'lead') walkAstray(d, group, meant, answer.direction);
  else if (answer.kind === 'accept' || answer.kind === 'standing') walkAstray(d, group, meant);
  else wrong();
}

function answerRuling(d: Decision, { wanderer, fate }: Asked<'ruling'>, telling: Telling, answer: Answer): void {
  if (answer.kind !== 'rule' && answer.kind !== 'standing' && answer.kind !== 'decline') wrong();
  const { outcome, possibility } = answer.kind === 'rule' ? answer : { outcome: undefined, possibility: undefined };
  if (!outcome && !possibility) {
    // A Fate that bought nothing goes back.
    if (fate) grantFate(d, wanderer);
    offerScene(d, telling);
    return;
  }
  const ruled = [...(outcome ? [{ text: telling.title, outcome }] : []), ...(possibility ? [possibility] : [])];
  const scenes = { ...telling.scenes, [RULING]: { text: telling.title, possibilities: ruled } };
  // A ruling may lead back to any scene of the Story, and need not leave a free way out: the scene already has one.
  rejectFaults(
    storyFaults(d.pack, scenes).filter(({ code, path }) => path[1] === RULING && code !== 'dead-end'),
    'W9.2',
  );
  if (outcome) followOutcome(d, telling, wanderer, outcome);
  else if (possibility) {
    const { fate: _bought, ...open } = possibility;
    offerScene(d, { ...telling, added: [...telling.added, open], widened: telling.widened || fate });
  }
}

function follow(d: Decision, prompt: Prompt, wanderer: WandererId, answer: Answer): void {
  switch (prompt.kind) {
    case 'scene':
    case 'ruling': {
      const telling = findTelling(d.world, prompt.telling);
      if (!telling) return;
      if (prompt.kind === 'scene') answerScene(d, telling, wanderer, answer);
      else answerRuling(d, prompt, telling, answer);
      return;
    }
    case 'move':
      answerMove(d, prompt, wanderer, answer);
      return;
    case 'blow':
      answerBlow(d, prompt, wanderer, answer);
      return;
    case 'death':
      answerDeath(d, prompt, wanderer, answer);
      return;
    case 'action':
      answerAction(d, prompt, answer);
      return;
    case 'feat':
      answerFeat(d, prompt, answer);
      return;
    case 'round':
      answerRound(d, prompt, answer);
      return;
    case 'course':
      answerCourse(d, prompt, answer);
      return;
    case 'consent':
      answerConsent(d, prompt, answer);
      return;
    case 'suggestion':
      answerSuggestion(d, prompt, answer);
  }
}

/** Closes a prompt and follows its answer. Of several wanderers who were asked, `by` is the one who answers. */
export function answerPrompt(
  d: Decision,
  prompt: Prompt,
  answer: Answer,
  how: 'answered' | 'standing',
  by?: WandererId,
): void {
  const wanderer = by ?? prompt.for[0] ?? '';
  d.among(circleOfPrompt(d.world, prompt), () => {
    closePrompt(d, prompt, how);
    follow(d, prompt, wanderer, answer);
  });
  // A last trial that comes at dawn should not ask for one more day's orders.
  if (prompt.kind === 'scene' && !d.world.today && isActive(d.state, wanderer)) weighAims(d, wanderer);
}

/** W3.9. An earlier answer may have closed a later prompt. */
export function giveStandingAnswers(d: Decision, prompts: readonly Prompt[]): void {
  for (const prompt of prompts) {
    if (d.world.prompts.includes(prompt)) answerPrompt(d, prompt, { kind: 'standing' }, 'standing');
  }
}
