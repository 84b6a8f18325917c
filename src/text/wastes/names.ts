import type { Language } from '../../game/language.ts';
import { capitalised } from '../../game/letters.ts';
import type { Gender } from '../../game/people.ts';
import type { Place, Stock, Strain } from '../../wastes/model/campaign.ts';
import type { Point } from '../../wastes/model/grid.ts';
import { OWN } from '../../wastes/model/orders.ts';
import type { ActionId, Ruleset, StateId, TerrainId } from '../../wastes/ruleset/index.ts';
import {
  type Counts,
  englishNoun,
  entryOf,
  type Noun,
  nameIn,
  type Pack,
  type Role,
  rulesetOf,
  russianNoun,
  type Text,
  textIn,
} from '../../wastes/ruleset/index.ts';
import { formatList, ruPlural } from '../phrases.ts';
import { type Terms, wastesTerms } from './terms.ts';

/** Whoever a sentence is about. People's names cannot be declined, so Russian sentences keep them as the subject. */
export interface Subject {
  readonly name: string;
  readonly gender: Gender;
}

export type Case = 'nom' | 'acc' | 'gen';

type Things = 'items' | 'creatures' | 'structures' | 'landmarks';

const UNKNOWN: Readonly<Record<Language, { readonly someone: string; readonly something: string }>> = {
  en: { someone: 'Someone', something: 'something' },
  ru: { someone: 'Кто-то', something: 'нечто' },
};

const OWN_NAME: Readonly<Record<Language, string>> = { en: 'In my own words', ru: 'Своими словами' };

export function withMinus(value: number): string {
  return String(value).replace('-', '−');
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function formatPoint([x, y]: Point): string {
  return `(${x}, ${y})`.replaceAll('-', '−');
}

/** Turns a campaign's ids into words, in one reader's language. */
export class Names {
  readonly language: Language;
  readonly pack: Pack;
  readonly ruleset: Ruleset;
  readonly terms: Terms;
  private readonly roster: readonly (Subject & { readonly id: string })[];

  constructor(language: Language, pack: Pack, roster: readonly (Subject & { readonly id: string })[] = []) {
    this.language = language;
    this.pack = pack;
    this.ruleset = rulesetOf(pack);
    this.roster = roster;
    this.terms = wastesTerms[language];
  }

  text(text: Text): string {
    return textIn(text, this.language);
  }

  list(parts: readonly string[]): string {
    return formatList(parts, this.language);
  }

  who(wanderer: string): Subject {
    return (
      this.roster.find(({ id }) => id === wanderer) ?? { name: UNKNOWN[this.language].someone, gender: 'masculine' }
    );
  }

  /** A text that does not name its wanderer, under their name wherever it could be another's. */
  whose(wanderer: string, text: string): string {
    return this.roster.length > 1 ? `${this.who(wanderer).name}: ${text}` : text;
  }

  /** There is one wanderer, so a sentence need not say who. */
  get alone(): boolean {
    return this.roster.length === 1;
  }

  group(wanderers: readonly string[]): Subject {
    const [only, second] = wanderers;
    if (only !== undefined && second === undefined) return this.who(only);
    return { name: this.list(wanderers.map((id) => this.who(id).name)), gender: 'plural' };
  }

  state(id: StateId): string {
    return this.named(this.ruleset.states.known(id));
  }

  /** The State that the original's rules mean by this name, such as a Battle's Wounds. */
  role(role: Role): string {
    return this.state(this.ruleset.roles[role] ?? role);
  }

  /** A stage as players are shown it: by its number, or by its name. */
  stage(id: StateId, stage: number): string {
    const state = this.ruleset.states.known(id);
    const name = state?.shown === 'name' ? state.stages[stage] : undefined;
    return name === undefined ? `${stage}` : this.text(name);
  }

  /** «Жажда 2», «Рассудок: шёпот». */
  staged(id: StateId, stage: number): string {
    return `${this.state(id)}${this.ruleset.states.known(id)?.shown === 'name' ? ':' : ''} ${this.stage(id, stage)}`;
  }

  /** «Жажда 1 → 2», «Рассудок: тревога → шёпот». */
  shift(id: StateId, from: number, to: number): string {
    return this.staged(id, from) + (from === to ? '' : ` → ${this.stage(id, to)}`);
  }

  /** One term of a State's `sum`. A night is not called warm when something else chills, such as a Frost. */
  cause({ cause, text }: Pick<Strain, 'cause' | 'text'>, sum: readonly Pick<Strain, 'by'>[]): string {
    if (text) return this.text(text);
    return this.terms.causes[cause === 'warm-night' && sum.some(({ by }) => by > 0) ? 'own-warmth' : cause];
  }

  action(id: ActionId): string {
    return id === OWN ? OWN_NAME[this.language] : this.named(this.ruleset.actions.known(id));
  }

  terrain(id: TerrainId): string {
    return this.named(this.ruleset.terrains.known(id));
  }

  /** An entry's bare name: «воду», "water". */
  thing(part: Things, id: string, form: Case = 'nom'): string {
    const noun = this.noun(part, id);
    return this.language === 'ru' ? russianNoun(noun)[form] : nameIn(noun, 'en');
  }

  item(id: string, form: Case = 'nom'): string {
    return this.thing('items', id, form);
  }

  recipe(id: string, form: Case = 'nom'): string {
    return this.item(entryOf(this.pack.recipes, id)?.makes ?? id, form);
  }

  /** «5 вязанок дров», «меру воды», "2 torches". */
  counted(id: string, count: number, form: 'nom' | 'acc' = 'nom', part: Things = 'items'): string {
    const noun = this.noun(part, id);
    if (this.language === 'en') {
      const { one, many } = englishNoun(noun);
      return `${count} ${count === 1 ? one : many}`;
    }
    const forms = russianNoun(noun);
    if (!forms.counted) return `${forms[form]} ×${count}`;
    // As a verb's object it stands in a sentence, where Russian does not count to one.
    if (count === 1 && form === 'acc') return forms.oneAcc;
    return `${count} ${ruPlural(count, form === 'acc' ? forms.oneAcc : forms.one, forms.few, forms.many)}`;
  }

  counts(counts: Counts, form: 'nom' | 'acc' = 'nom'): string {
    return this.list(Object.entries(counts).map(([id, count]) => this.counted(id, count, form)));
  }

  lots(lots: Stock, form: 'nom' | 'acc' = 'nom'): string {
    return this.counts(tally(lots.map(({ item, count }) => [item, count])), form);
  }

  /** A creature as the subject of a sentence, in lower case: «волк», "the wolf". */
  creature(id: string): Subject {
    const name = this.thing('creatures', id);
    return {
      name: this.language === 'en' ? `the ${name}` : name,
      gender: russianNoun(this.noun('creatures', id)).gender,
    };
  }

  /** One creature id for each foe. Russian drops the number before a single one. */
  foes(creatures: readonly string[]): string {
    const kinds = Object.entries(tally(creatures.map((id) => [id, 1])));
    return this.list(
      kinds.map(([id, count]) =>
        count === 1 && this.language === 'ru'
          ? this.thing('creatures', id)
          : this.counted(id, count, 'nom', 'creatures'),
      ),
    );
  }

  /** A Place's own name, or else its landmark or its terrain. */
  place(place: Place): string {
    if (place.name) return this.text(place.name);
    return capitalised(place.landmark ? this.thing('landmarks', place.landmark) : this.terrain(place.terrain));
  }

  private named(entry: { readonly name: Text } | undefined): string {
    return entry ? this.text(entry.name) : UNKNOWN[this.language].something;
  }

  /** An old report may name what a newer pack no longer has. */
  private noun(part: Things, id: string): Noun {
    return entryOf<{ readonly name: Noun }>(this.pack[part], id)?.name ?? UNKNOWN[this.language].something;
  }
}

function tally(entries: readonly (readonly [id: string, count: number])[]): Counts {
  const counts = new Map<string, number>();
  for (const [id, count] of entries) counts.set(id, (counts.get(id) ?? 0) + count);
  return Object.fromEntries(counts);
}

/** «3», or the stage's name in quotes where players are not shown its number. */
export function stageWord(state: StateId, stage: number, names: Names): string {
  const word = names.stage(state, stage);
  if (word === `${stage}`) return word;
  return names.language === 'ru' ? `«${word}»` : `“${word}”`;
}
