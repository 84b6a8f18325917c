import { LANGUAGES } from '../../game/language.ts';
import { foldLetters } from '../../game/letters.ts';
import type { Decision } from '../engine/decision.ts';
import { type Amendment, amended } from '../model/amendment.ts';
import type { Stages, WastesState } from '../model/campaign.ts';
import { packOf, rulesetIn } from '../model/house.ts';
import { type Bar, bar } from '../model/refusals.ts';
import { packFaults } from '../ruleset/check/pack.ts';
import type { PackProblem } from '../ruleset/check/problem.ts';
import {
  entryOf,
  type Pack,
  RULE_PARTS,
  type RulePart,
  type Ruleset,
  rulesetOf,
  type Text,
  textIn,
} from '../ruleset/index.ts';
import { LIMITS } from '../ruleset/schema/limits.ts';
import { stageOf } from './states.ts';

/** A campaign's pack, and what the Guide has laid over it. */
export type Rulebook = Pick<WastesState, 'pack' | 'house'>;

const WHAT: Readonly<Record<RulePart, string>> = { states: 'state', actions: 'action', terrains: 'terrain' };

/** The land is drawn from the pack's terrains alone, so one of the Guide's own lies only where they paint it. */
export function withLandKept({ pack }: Rulebook, amendment: Amendment): Amendment {
  if (amendment.step !== 'set' || amendment.part !== 'terrains') return amendment;
  return { ...amendment, entry: { ...amendment.entry, share: entryOf(pack.terrains, amendment.id)?.share ?? 0 } };
}

/** The pack that the campaign would play with. */
export function packAfter(rulebook: Rulebook, amendment: Amendment): Pack {
  return packOf({ pack: rulebook.pack, house: amended(rulebook.house, withLandKept(rulebook, amendment)) });
}

function stepBar(rulebook: Rulebook, { step, part, id }: Amendment): Bar {
  const own = rulebook.house[part] ?? {};
  if (part === 'chapters') return step === 'put-back' && !Object.hasOwn(own, id) ? bar('as-in-pack', 'W1.4') : null;
  const entries = rulesetIn(rulebook)[part];
  if (step === 'set') {
    const kept = Object.keys({ ...packOf(rulebook)[part], [id]: true }).length;
    return kept > LIMITS.rules ? bar('too-many', 'W1.4', { limit: LIMITS.rules }) : null;
  }
  if (!entries.known(id)) return bar('unknown', 'W1.4', { what: WHAT[part], id });
  if (step === 'put-back') {
    if (!Object.hasOwn(own, id)) return bar('as-in-pack', 'W1.4');
    return rulesetOf(rulebook.pack)[part].known(id) ? null : bar('not-in-pack', 'W1.4');
  }
  const inPlay = entries.get(id) !== undefined;
  if (step === 'leave-out') return inPlay ? null : bar('left-out', 'W1.4');
  return inPlay ? bar('not-left-out', 'W1.4') : null;
}

/** Posts and tables know a rule by its name, so no two in play may share one. */
function nameBar(pack: Pack, part: RulePart, id: string): Bar {
  const entries = rulesetOf(pack)[part];
  const namesOf = ({ name }: { readonly name: Text }): string[] => LANGUAGES.map((language) => textIn(name, language));
  const own = entries.get(id);
  const taken = new Set(entries.all.flatMap((other) => (other === own ? [] : namesOf(other).map(foldLetters))));
  const name = own && namesOf(own).find((each) => taken.has(foldLetters(each)));
  return name ? bar('name-in-use', 'W1.4', { name }) : null;
}

/** The refusal carries the rule's name, since the campaign's pack does not have an entry that was refused. */
function faultBar(pack: Pack, { code, path: [section, key] }: PackProblem, amendment: Amendment): Bar {
  const faulty = RULE_PARTS.find((part) => part === section && key !== undefined);
  const { part, id } = faulty ? { part: faulty, id: String(key) } : amendment;
  const name = (part !== 'chapters' && rulesetOf(pack)[part].known(id)?.name) || id;
  return bar('rule-at-fault', 'W1.4', { fault: code, ru: textIn(name, 'ru'), en: textIn(name, 'en') });
}

/** Why the rulebook cannot take an amendment, whenever it is made. */
export function amendmentBar(rulebook: Rulebook, amendment: Amendment): Bar {
  const refusal = stepBar(rulebook, amendment);
  if (refusal || amendment.part === 'chapters') return refusal;
  const next = packAfter(rulebook, amendment);
  const [fault] = packFaults(next);
  return fault ? faultBar(next, fault, amendment) : nameBar(next, amendment.part, amendment.id);
}

/** Stages as these rules can have them: none past a State's last, and none of a State that is gone. */
export function withinStages({ states }: Ruleset, stages: Stages = {}): Stages {
  return Object.fromEntries(states.all.map(({ id, top }) => [id, Math.min(top, stageOf(stages, id))]));
}

/** Brings every wanderer down to the last stage that a State now has, and to 0 in one that is gone. */
export function holdStages(d: Decision): void {
  d.openly(() => {
    for (const { id: wanderer, states } of Object.values(d.world.wanderers)) {
      const held = withinStages(d.ruleset, states);
      for (const [state, from] of Object.entries(states)) {
        const to = stageOf(held, state);
        if (from <= to) continue;
        const causes = [{ state, by: to - from, cause: 'guide' as const, rule: 'W1.4' }];
        d.emit('state-changed', d.toldOf(wanderer), 'W1.4', { wanderer, state, from, to, causes });
      }
    }
  });
}
