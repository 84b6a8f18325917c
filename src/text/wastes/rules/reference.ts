import type { Language } from '../../../game/language.ts';
import {
  type ActionRule,
  type Pack,
  type Ruleset,
  rulesetOf,
  STANDARD_TERRAINS,
  type StateRule,
  type Text,
  textIn,
} from '../../../wastes/ruleset/index.ts';
import { phrases } from '../../phrases.ts';
import type { RuleChapter, RuleEntry, RuleOrigin, RulePart } from '../../rule-entry.ts';
import { Names } from '../names.ts';
import { wordActionRule, wordEffort } from './action-text.ts';
import { wastesRules } from './index.ts';
import { wordEffects, wordScale, wordState } from './state-text.ts';
import { wordTerrain } from './terrain-text.ts';

const words = phrases({
  en: {
    noState: 'This campaign has no such State.',
    without: (names: string) => `This campaign plays without: ${names}.`,
  },
  ru: {
    noState: 'В этой кампании такого Состояния нет.',
    without: (names) => `В этой кампании нет: ${names}.`,
  },
});

type Say = (typeof words)[Language];

/** The rule under which each standard State is described. Any other State is under W4.1. */
const RULE_OF_STATE: Readonly<Record<string, string>> = {
  fatigue: 'W4.4',
  thirst: 'W4.5',
  hunger: 'W4.5',
  cold: 'W4.6',
  disease: 'W4.7',
  wounds: 'W4.7',
};

function groupedBy<Entry>(entries: readonly Entry[], keyOf: (entry: Entry) => string): Entry[][] {
  return [...new Set(entries.map(keyOf))].map((key) => entries.filter((entry) => keyOf(entry) === key));
}

/** The paragraphs that a Ruleset adds to the rules. */
class Paragraphs {
  private readonly ruleset: Ruleset;
  private readonly names: Readonly<Record<Language, Names>>;

  constructor(pack: Pack) {
    this.ruleset = rulesetOf(pack);
    this.names = { en: new Names('en', pack), ru: new Names('ru', pack) };
  }

  /** Those that go before the rule's own text, and those that go after it. */
  around(rule: string): readonly [before: RulePart[], after: RulePart[]] {
    if (rule === 'W3.2') return [[], this.actions()];
    if (rule === 'W7.5') return [[], this.terrains()];
    if (rule === 'W4.1') return [this.scales(), this.changes(rule)];
    if (rule === 'W4.2') return [this.effects(), []];
    return [[], Object.values(RULE_OF_STATE).includes(rule) ? this.changes(rule) : []];
  }

  private part(origin: RuleOrigin, write: (names: Names, say: Say) => string): RulePart {
    return { origin, en: write(this.names.en, words.en), ru: write(this.names.ru, words.ru) };
  }

  private originOf(states: readonly StateRule[]): RuleOrigin {
    return states.some(({ id }) => this.ruleset.pack.states?.[id]) ? 'house' : 'ours';
  }

  private leftOut(ids: readonly string[] | undefined, nameOf: (names: Names, id: string) => string): RulePart[] {
    return ids?.length ? [this.part('house', (n, say) => say.without(n.list(ids.map((id) => nameOf(n, id)))))] : [];
  }

  private scales(): RulePart[] {
    const alike = groupedBy(this.ruleset.states.all, ({ id, top, stages }) => (stages.length > 0 ? id : `${top}`));
    return alike.map((states) => this.part(this.originOf(states), (n) => wordScale(states, n)));
  }

  private effects(): RulePart[] {
    const hindering = this.ruleset.states.all.filter(({ effects }) => effects.length > 0);
    return groupedBy(hindering, (state) => wordEffects(state, this.names.en).join()).map((states) =>
      this.part(this.originOf(states), (n) =>
        [
          `${n.list(states.map(({ id }) => n.state(id)))}.`,
          ...states.slice(0, 1).flatMap((one) => wordEffects(one, n)),
        ].join(' '),
      ),
    );
  }

  private changes(rule: string): RulePart[] {
    const states = this.ruleset.states.all.filter(({ id }) => (RULE_OF_STATE[id] ?? 'W4.1') === rule);
    if (states.length === 0 && rule !== 'W4.1') return [this.part('house', (_n, say) => say.noState)];
    return states.map((state) =>
      this.part(this.originOf([state]), (n) =>
        [`${n.state(state.id)}.`, ...(state.text ? [n.text(state.text)] : []), ...wordState(state, n).changes].join(
          ' ',
        ),
      ),
    );
  }

  private actions(): RulePart[] {
    const { pack, actions } = this.ruleset;
    const described = (rule: ActionRule): RulePart =>
      this.part('house', (n) => [wordEffort(rule, n), ...wordActionRule(rule, n)].join(' '));
    const own = actions.all.filter(({ id }) => pack.actions?.[id]);
    return [...own.map(described), ...this.leftOut(pack.without?.actions, (n, id) => n.action(id))];
  }

  private terrains(): RulePart[] {
    const { pack, terrains } = this.ruleset;
    const own = terrains.all.filter(({ id }) => pack.terrains[id]?.leg || !STANDARD_TERRAINS.some((one) => one === id));
    return [
      ...own.map((terrain) => this.part('house', (n) => wordTerrain(terrain, n).join(' '))),
      ...this.leftOut(pack.without?.terrains, (n, id) => n.terrain(id)),
    ];
  }
}

function filled(part: RulePart, numbers: Readonly<Record<string, number>>): RulePart {
  const fill = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (whole, name: string) => `${numbers[name] ?? whole}`);
  return { ...part, en: fill(part.en), ru: fill(part.ru) };
}

/** A blank line in the Guide's text begins a paragraph. */
function ownParts(text: Text): RulePart[] {
  const paragraphsIn = (language: Language): string[] => textIn(text, language).split(/\n\s*\n/);
  const [en, ru] = [paragraphsIn('en'), paragraphsIn('ru')];
  const count = Math.max(en.length, ru.length);
  return Array.from({ length: count }, (_, index) => ({ origin: 'house', en: en[index] ?? '', ru: ru[index] ?? '' }));
}

/** The rules reference of a campaign that plays with this pack. */
export function referenceOf(pack: Pack): RuleChapter[] {
  const paragraphs = new Paragraphs(pack);
  const numbers = { ...pack.rules, entangles: pack.items.bola?.entangles ?? 0 };
  const entry = (rule: RuleEntry): RuleEntry => {
    const own = pack.chapters?.[rule.id];
    if (own) return { ...rule, parts: ownParts(own) };
    const [before, after] = paragraphs.around(rule.id);
    return { ...rule, parts: [...before, ...rule.parts.map((part) => filled(part, numbers)), ...after] };
  };
  return wastesRules.map(({ id, title, rules }) => {
    const own = pack.chapters?.[id];
    return { id, title, rules: own ? [{ id, title, parts: ownParts(own) }] : rules.map(entry) };
  });
}
