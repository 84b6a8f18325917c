import type { Ruleset, StateRule } from '../../wastes/ruleset/index.ts';
import { foldWord, isBlank, tidyName, wholeNumber } from '../table/cells.ts';
import { entriesOf } from './things.ts';
import { isAlike, keyOfName, spellingsOf } from './wording.ts';

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x'];
const DEAD = /^(?:погиб(?:л[аои])?|умер(?:л[аои])?|мертв[аоы]?|убит[аоы]?|dead|died|killed)$/;
const WELL = /^(?:жив[аоы]?|здоров[аоы]?|внорме|норма?|впорядке|вигре|ок|ok|alive|fine|well|healthy|active)$/;

/** A small number as a sheet shows it: `2`, `2/4`, `2 из 3`, `2 (устал)`, `II` or `●●○○`. */
export function tallyOf(cell: string): number | undefined {
  const text = tidyName(cell).toLowerCase();
  if (/^[●■★◆○□☆◇ ]+$/.test(text)) return text.match(/[●■★◆]/g)?.length ?? 0;
  const [, first] = /^(\d+) ?(?:(?:\/|из|of) ?\d+$|[-–—:(]? ?\p{L}[\p{L} .)]*$)/u.exec(text) ?? [];
  return wholeNumber(first ?? text) ?? (ROMAN.indexOf(text) + 1 || undefined);
}

/** «Устала» is «устал», and «голодна» is «голоден», unless two stages are that close. */
function namedStage(text: string, { stages }: StateRule): number | undefined {
  const ways: ((name: string) => boolean)[] = [
    (name) => foldWord(name) === foldWord(text),
    (name) => keyOfName(name) === keyOfName(text),
    (name) => isAlike(keyOfName(name), keyOfName(text)),
  ];
  const fitting = ways.map((fits) => [...stages.keys()].filter((stage) => spellingsOf(stages[stage] ?? '').some(fits)));
  const [stage, other] = fitting.find(({ length }) => length > 0) ?? [];
  return other === undefined ? stage : undefined;
}

/** Undefined if the cell holds no stage that this State has. */
export function stageOf(cell: string, state: StateRule): number | undefined {
  if (isBlank(cell)) return 0;
  const [, named = cell, numbered] = /^(.+?) ?\((\d+)\)$/.exec(tidyName(cell)) ?? [];
  const stage =
    tallyOf(cell) ?? tallyOf(numbered ?? '') ?? namedStage(named, state) ?? (WELL.test(foldWord(cell)) ? 0 : undefined);
  return stage !== undefined && stage <= state.top ? stage : undefined;
}

export interface Condition {
  /** A State, and the text of its stage. */
  readonly stages: readonly (readonly [StateRule, string])[];
  readonly dead: boolean;
  /** What is neither a stage nor a word on life and death. */
  readonly rest: readonly string[];
}

/** Reads a cell that lists States, as «Усталость 2, голоден», or says «погиб». */
export function conditionOf(cell: string, { states }: Ruleset): Condition {
  const stages: [StateRule, string][] = [];
  const rest: string[] = [];
  let dead = false;
  for (const { text: entry } of entriesOf(cell)) {
    const [, label = '', stage = ''] = /^(.*?[^\s:=–—-])(?: ?[:=–—-] ?| ?(?=\d))(.+)$/.exec(entry.slice(0, 200)) ?? [];
    const labelled = states.all.find(({ id, name }) =>
      [id, ...spellingsOf(name)].some((each) => keyOfName(each) === keyOfName(label)),
    );
    const [owner, other] = states.all.filter((state) => namedStage(entry, state) !== undefined);
    if (labelled) stages.push([labelled, stage]);
    else if (DEAD.test(foldWord(entry))) dead = true;
    else if (owner && !other) stages.push([owner, entry]);
    else if (!WELL.test(foldWord(entry))) rest.push(entry);
  }
  return { stages, dead, rest };
}
