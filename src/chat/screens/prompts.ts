import { chanceProbability } from '../../dice/chance.ts';
import { aside, type Block, heading, line, present, quote, title } from '../../text/markup/blocks.ts';
import { formatPercent } from '../../text/phrases.ts';
import { fighterName } from '../../text/wastes/fighter-name.ts';
import { wordExchange } from '../../text/wastes/forecast.ts';
import type { Names } from '../../text/wastes/names.ts';
import {
  fateWayOf,
  promptWords,
  wordBlow,
  wordExhaustion,
  wordLoot,
  wordMoveStake,
  wordPerils,
  wordPrice,
  wordToll,
} from '../../text/wastes/prompts.ts';
import { wordBar } from '../../text/wastes/refusals.ts';
import { joinLine, wordStakes } from '../../text/wastes/stakes.ts';
import { exchangeOdds } from '../../wastes/analysis/forecast/index.ts';
import type { Move } from '../../wastes/model/battle.ts';
import type { Answer } from '../../wastes/model/prompts.ts';
import { stageOfRole } from '../../wastes/rules/states.ts';
import type { PossibilityView, PromptView } from '../../wastes/view/types.ts';
import { asking, type Button, type Card, inRows, sends } from './card.ts';
import { describing } from './fate.ts';
import { dueLine, type Player } from './seat.ts';

type Asked<Kind extends PromptView['kind']> = Extract<PromptView, { kind: Kind }>;

function answers({ me }: Player, { id }: PromptView, label: string, answer: Answer): Button {
  return sends(label, { type: 'answer', prompt: id, wanderer: me.person.id, answer });
}

function fateAnswer(player: Player, prompt: PromptView, label: string, index?: number): Button | false {
  return (
    prompt.fate &&
    describing(player, answers(player, prompt, `✨ ${label}`, { kind: 'fate', text: '', index }), ['answer', 'text'])
  );
}

function ownAnswer(player: Player, prompt: PromptView, label: string, hint: string): Button {
  const question = `${promptWords[player.names.language].ownLabel} ${hint}`;
  return asking(answers(player, prompt, label, { kind: 'say', text: '' }), question, ['answer', 'text']);
}

function stakesOf(possibility: PossibilityView, silent: boolean, names: Names): string {
  const { bold, fate, repute, action, spend, chance, stakes, bar } = possibility;
  const say = promptWords[names.language];
  const faces = typeof chance === 'number' ? ([chance] as const) : chance;
  return present(
    fate && say.byFate,
    repute && say.repute[repute],
    bold && say.bold,
    faces && say.chance(faces.join(':'), formatPercent(chanceProbability(faces))),
    action && say.costs[action],
    wordPrice(possibility, names),
    ...wordPerils(possibility, names).map((peril) => `⚠️ ${peril}`),
    spend && say.spends(names.counts(spend)),
    ...(stakes ? wordStakes(stakes, names) : []).map(joinLine),
    silent && say.silent,
    bar && `🚫 ${wordBar(bar, names)}`,
  ).join(' · ');
}

function sceneCard(player: Player, prompt: Asked<'scene'>): Card {
  const { names } = player;
  const say = promptWords[names.language];
  const silent = prompt.dueAt !== null && prompt.standing?.kind === 'choose' ? prompt.standing.index : undefined;
  const byFate = fateWayOf(prompt, names.language);
  return {
    blocks: [
      title(names.text(prompt.title)),
      quote(names.text(prompt.text)),
      ...prompt.possibilities.flatMap((possibility, place) => [
        line(names.text(possibility.text), `${place + 1}.`),
        aside(stakesOf(possibility, possibility.index === silent, names)),
      ]),
      ...(prompt.forFate ?? []).flatMap((possibility) => [
        line(names.text(possibility.text), `✨ ${say.fateOpens}:`),
        aside(stakesOf({ ...possibility, fate: false }, false, names)),
      ]),
    ],
    rows: inRows(1, [
      ...prompt.possibilities.map(
        ({ index, text, bar }, place) =>
          !bar && answers(player, prompt, `${place + 1}. ${names.text(text)}`, { kind: 'choose', index }),
      ),
      fateAnswer(player, prompt, byFate.label, byFate.index),
      prompt.freeForm && ownAnswer(player, prompt, say.own, say.ownHint),
    ]),
  };
}

function moveCard(player: Player, prompt: Asked<'move'>): Card | undefined {
  const { view, names, me } = player;
  const say = promptWords[names.language];
  const battle = view.battles.find(({ id }) => id === prompt.battle);
  if (!battle) return undefined;
  const labelOf = ({ move, item, target }: Move): string => {
    const means = item
      ? names.item(item)
      : move === 'strike' && (prompt.weapon ? names.item(prompt.weapon) : say.bareHands);
    const aim = target && prompt.targets.length > 1 && `→ ${fighterName(target, battle, names)}`;
    return present(names.terms.moves[move], means && `(${means})`, aim).join(' ');
  };
  const moves = battle.told ? [] : exchangeOdds(view, names.pack, me.person.id, battle.id);
  const wounds = names.role('wounds');
  const foes = battle.foes.filter(({ exit }) => !exit);
  return {
    blocks: [
      title(`${say.battle} · ${say.round(battle.round)}`),
      line(`${wounds} ${stageOfRole(names.ruleset, me.body.states, 'wounds')}`, `${me.person.name}:`),
      ...foes.map(({ id, taken, toughness }) =>
        line(`${wounds} ${taken}/${toughness}`, `${fighterName(id, battle, names)}:`),
      ),
      ...present(wordLoot(battle, view, names), wordToll(prompt, names), wordExhaustion(prompt, names)).map((term) =>
        line(term),
      ),
      heading(say.yourMove),
      ...present(battle.told && aside(say.toldHint)),
      ...moves.map((odds) =>
        line(
          present(
            wordExchange(odds, names),
            wordMoveStake({ ...odds, ...odds.move }, prompt, view, names),
            wordExhaustion(prompt, names, odds.move.move),
          ).join(' · '),
          `${labelOf(odds.move)}:`,
        ),
      ),
    ],
    rows: inRows(1, [
      ...moves.map(({ move }) => answers(player, prompt, labelOf(move), { kind: 'move', ...move })),
      prompt.freeForm &&
        (battle.told
          ? ownAnswer(player, prompt, `✍️ ${say.ownLabel}`, say.toldHint)
          : ownAnswer(player, prompt, say.own, say.ownHint)),
      fateAnswer(player, prompt, say.escape),
    ]),
  };
}

function blowCard(player: Player, prompt: Asked<'blow'>): Card {
  const say = promptWords[player.names.language];
  const { use } = prompt;
  return {
    blocks: [title(say[use]), line(wordBlow(prompt, player.names.language))],
    rows: inRows(1, [
      answers(player, prompt, say.accept, { kind: 'accept' }),
      fateAnswer(player, prompt, say[`${use}Fate`]),
    ]),
  };
}

function deathCard(player: Player, prompt: Asked<'death'>): Card {
  const { names } = player;
  const { language } = names;
  const say = promptWords[language];
  const accept = answers(player, prompt, prompt.result === 'dead' ? say.acceptDeath : say.accept, { kind: 'accept' });
  return {
    blocks: [title(`${say.death}: ${prompt.face}`), line(say[prompt.result](names.state(prompt.cause)))],
    rows: inRows(1, [fateAnswer(player, prompt, say.deathFate), accept]),
  };
}

function questionCard(player: Player, prompt: PromptView): Card | undefined {
  if (prompt.kind === 'scene') return sceneCard(player, prompt);
  if (prompt.kind === 'move') return moveCard(player, prompt);
  if (prompt.kind === 'blow') return blowCard(player, prompt);
  return prompt.kind === 'death' ? deathCard(player, prompt) : undefined;
}

/** A question that the day has stopped to ask a wanderer, for as long as it is open. */
export function promptCard(player: Player, { id }: { readonly id: string }): Card | undefined {
  const prompt = player.view.prompts.find((each) => each.id === id);
  const card = prompt && questionCard(player, prompt);
  return card && { ...card, blocks: present<Block>(...card.blocks, dueLine(player, prompt.dueAt)) };
}
