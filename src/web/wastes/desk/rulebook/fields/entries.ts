import type { Amendment } from '../../../../../wastes/model/amendment.ts';
import {
  type ActionDef,
  type ActionResult,
  actionDefsOf,
  type DayConditions,
  type Influence,
  type Pack,
  type RulePart,
  rulesetOf,
  type StageEffect,
  type StateDef,
  stateDefsOf,
  type Terrain,
  WORKS,
} from '../../../../../wastes/ruleset/index.ts';
import { orNothing, withoutZeros } from '../../fields/options.ts';
import { tidyOutcome, unusedId } from '../../stories/scenes.ts';

/** An entry of the rulebook, as its form holds it. */
export type Written = Extract<Amendment, { step: 'set' }>;

export const USUAL_STAGES = 5;

const BLANK_STATE: StateDef = { name: '', stages: USUAL_STAGES };
const BLANK_ACTION: ActionDef = { name: '', effort: 'simple' };
const BLANK_TERRAIN: Terrain = { name: '', work: {}, recoveryDays: 3, leg: {}, share: 0, hardCampPercent: 0 };

/** The entry as the rules have it now, or a blank one. */
export function writtenOf(part: Written['part'], id: string, pack: Pack): Written {
  const step = 'set';
  if (part === 'states') return { step, part, id, entry: stateDefsOf(pack)[id] ?? BLANK_STATE };
  if (part === 'actions') return { step, part, id, entry: actionDefsOf(pack)[id] ?? BLANK_ACTION };
  if (part === 'chapters') return { step, part, id, entry: pack.chapters?.[id] ?? '' };
  const leg = rulesetOf(pack).terrains.known(id)?.leg ?? {};
  return { step, part, id, entry: { ...(pack.terrains[id] ?? BLANK_TERRAIN), leg } };
}

/**
 * It stays the same until an entry is saved under it, since a draft may name its own State. It has a piece of the
 * campaign's id, so that it does not hide an entry of a pack that another campaign exported.
 */
export function nextId(part: RulePart, pack: Pack, campaign: string): string {
  const mark = campaign.toLowerCase().replace(/[^a-z0-9]/g, '');
  return unusedId(`${part.slice(0, -1)}-${mark.slice(0, 4)}`, pack[part] ?? {});
}

/** A list as people type it: on lines of its own, or between commas. */
function listed<Part>(parts: readonly Part[]): (Part | string)[] {
  return parts.flatMap((part): (Part | string)[] =>
    typeof part === 'string' ? part.split(/[,;]/).flatMap((each) => each.trim() || []) : [part],
  );
}

function tidyConditions(conditions: DayConditions = {}): DayConditions | undefined {
  const given = Object.entries(conditions).map(([key, value]) => [
    key,
    typeof value === 'object' ? orNothing(value) : value,
  ]);
  return orNothing(Object.fromEntries(given));
}

export function tidyInfluence({ actions, when, text, ...influence }: Influence): Influence {
  return { ...influence, actions: orNothing(actions), when: tidyConditions(when), text: orNothing(text) };
}

export function tidyEffect({ from, bars, except, penalty, only, deathDie, tellGuide }: StageEffect): StageEffect {
  return {
    from,
    bars: orNothing(bars),
    except: orNothing(bars) && orNothing(except),
    penalty: penalty || undefined,
    only: penalty ? orNothing(only) : undefined,
    deathDie: deathDie || undefined,
    tellGuide: tellGuide || undefined,
  };
}

function tidyState({ text, stages, effects = [], influences = [], ...state }: StateDef): StateDef {
  return {
    ...state,
    text: orNothing(text),
    stages: typeof stages === 'number' ? stages : listed(stages),
    effects: orNothing(effects.map(tidyEffect).filter(({ from: _from, ...does }) => orNothing(does))),
    influences: orNothing(influences.map(tidyInfluence)),
  };
}

export function tidyResult(result: ActionResult): ActionResult {
  return tidyOutcome({ ...result, states: withoutZeros(result.states) });
}

function tidyAction({ text, words = [], needs, spend, roll = [], outcome, ...action }: ActionDef): ActionDef {
  return {
    ...action,
    text: orNothing(text),
    words: orNothing(listed(words)),
    needs: tidyConditions(needs),
    spend: orNothing(spend),
    roll: orNothing(roll.map((row) => ({ ...row, outcome: tidyResult(row.outcome) }))),
    outcome: outcome && orNothing(tidyResult(outcome)),
  };
}

function tidyTerrain({ text, leg, work, ...terrain }: Terrain): Terrain {
  const tables = WORKS.flatMap((kind) => {
    const finds = work[kind]?.finds.filter(({ items }) => orNothing(items)) ?? [];
    return finds.length > 0 || work[kind]?.battle ? [[kind, { ...work[kind], finds }]] : [];
  });
  return { ...terrain, text: orNothing(text), leg: withoutZeros(leg) ?? {}, work: Object.fromEntries(tables) };
}

function tidyEntry(written: Written): Written['entry'] {
  if (written.part === 'states') return tidyState(written.entry);
  if (written.part === 'actions') return tidyAction(written.entry);
  return written.part === 'terrains' ? tidyTerrain(written.entry) : written.entry;
}

/** What is sent: without what the form has opened and the Guide has not filled in. */
export function tidyWritten(written: Written): Written {
  return JSON.parse(JSON.stringify({ ...written, entry: tidyEntry(written) }));
}
