import type { Locator, Page } from 'playwright-core';
import type { Language } from '../../src/game/language.ts';
import { deskWords } from '../../src/web/wastes/desk/desk.words.ts';
import { fieldWords } from '../../src/web/wastes/desk/rulebook/fields/fields.words.ts';
import { reviewWords } from '../../src/web/wastes/desk/rulebook/review/review.words.ts';
import { rulebookWords } from '../../src/web/wastes/desk/rulebook/rulebook.words.ts';
import { storyWords } from '../../src/web/wastes/desk/stories/stories.words.ts';
import { workshopWords } from '../../src/web/wastes/desk/workshop/workshop.words.ts';
import { wastesWords } from '../../src/web/wastes/wastes.words.ts';
import { button } from './browser.ts';
import { choose, openTab, sheetOf, submit, tick } from './desk.ts';

/** A Guide's hand on the Rulebook's forms. It counts what entering a rule costs: a pick from a list is two taps. */
export class Scribe {
  taps = 0;
  letters = 0;
  readonly page: Page;
  readonly language: Language;

  constructor(page: Page, language: Language) {
    this.page = page;
    this.language = language;
  }

  get sheet(): Locator {
    return sheetOf(this.page);
  }

  /** Opens a form from the Rulebook, by the start of its button's name. */
  async open(name: string): Promise<void> {
    this.taps++;
    await button(this.page.getByRole('tabpanel'), new RegExp(`^${name}`)).click();
  }

  async tap(name: string | RegExp): Promise<void> {
    this.taps++;
    await button(this.sheet, name).first().click();
  }

  async unfold(summary: string): Promise<void> {
    this.taps++;
    await this.sheet.getByText(summary, { exact: true }).click();
  }

  async tick(role: 'radio' | 'checkbox' | 'switch', name: string, group?: string): Promise<void> {
    this.taps++;
    await tick(group ? this.sheet.getByRole('group', { name: group, exact: true }) : this.sheet, role, name);
  }

  async pick(label: string, option: string, within: Page | Locator = this.sheet): Promise<void> {
    this.taps += 2;
    await choose(within, label, option);
  }

  async type(label: string, text: string, role: 'textbox' | 'spinbutton' = 'textbox'): Promise<void> {
    this.taps++;
    this.letters += text.length;
    await this.sheet.getByRole(role, { name: label, exact: true }).fill(text);
  }

  async review(): Promise<void> {
    await this.tap(rulebookWords[this.language].review);
  }

  async adopt(): Promise<void> {
    await this.tap(reviewWords[this.language].adopt);
    await this.page.locator('dialog').first().waitFor({ state: 'detached' });
  }

  async save(): Promise<void> {
    await this.review();
    await this.adopt();
  }
}

export const CHAPTER_B = {
  ru: {
    glass: 'Стеклянная пустошь',
    sanity: 'Рассудок',
    stages: 'ясен, тревога, шёпот, безумие',
    tincture: 'настойка',
    tackle: 'снасть',
    fish: 'Рыбалка',
    words: 'рыбачить, ловить рыбу, удить',
    battle: 'Сойдясь с врагом, каждый бросает Кость Боя. Кто выбросил больше, тот и ранит.',
    known: {
      thirst: 'Жажда',
      guard: 'Стража',
      meat: 'Мясо',
      chapter: 'W8. Бой',
      noFire: 'Ночь прошла без костра',
      blaze: 'В этот день рядом пылал костёр',
      water: 'В Месте есть вода',
    },
  },
  en: {
    glass: 'Glass Waste',
    sanity: 'Sanity',
    stages: 'clear, uneasy, whispers, madness',
    tincture: 'tincture',
    tackle: 'tackle',
    fish: 'Fishing',
    words: 'fish, angle',
    battle: 'When you close with a foe, each of you rolls the Battle Die. The higher roll wounds.',
    known: {
      thirst: 'Thirst',
      guard: 'Guard',
      meat: 'Meat',
      chapter: 'W8. Battle',
      noFire: 'You spent the night with no fire',
      blaze: 'You were by a blazing fire that day',
      water: 'The Place has water',
    },
  },
} as const;

/**
 * Enters Sanity, Fishing, the Glass Waste and a text for Battle, from any tab of the Guide's desk. `look` is called
 * with the State's and the Action's forms filled in, and with the review of each open.
 */
export async function enterChapterB(
  page: Page,
  language: Language,
  look: (at: 'state' | 'state-review' | 'action' | 'action-review') => Promise<void> = async () => {},
): Promise<Scribe> {
  const hand = new Scribe(page, language);
  const [field, book, shop] = [fieldWords[language], rulebookWords[language], workshopWords[language]];
  const { known, ...own } = CHAPTER_B[language];
  const stage = (number: number): string => `${number} — ${own.stages.split(', ')[number]}`;
  const saveItem = async (): Promise<void> => {
    hand.taps++;
    await submit(page, wastesWords[language].save);
  };
  await openTab(page, deskWords[language].tabs.rulebook);

  await hand.open(book.add.terrains);
  await hand.type(field.name, own.glass);
  await hand.pick(field.leg, known.thirst);
  await hand.save();

  await hand.open(book.add.states);
  await hand.type(field.name, own.sanity);
  await hand.type(field.stages, own.stages);
  await hand.tick('radio', field.showings.name);
  await hand.tap(field.addRise);
  await hand.pick(field.addCondition, known.noFire);
  await hand.tap(field.addRise);
  await hand.pick(field.addCondition, field.conditions.terrain);
  await hand.tick('checkbox', own.glass);
  await hand.tap(field.addFall);
  await hand.pick(field.addCondition, known.blaze);
  await hand.tap(field.addEffect);
  await hand.tick('radio', stage(2));
  await hand.tick('checkbox', known.guard, field.bars);
  await hand.tap(field.addEffect);
  await hand.tick('radio', stage(3));
  await hand.tick('switch', field.tellGuide);
  await look('state');
  await hand.review();
  await look('state-review');
  await hand.adopt();

  await hand.open(shop.kinds.item);
  await hand.type(shop.name, own.tincture);
  await hand.pick(shop.changes, own.sanity);
  await hand.type(own.sanity, '-1', 'spinbutton');
  await saveItem();

  await hand.open(book.add.actions);
  await hand.type(field.name, own.fish);
  await hand.type(field.otherWords, own.words);
  await hand.tap(shop.kinds.item);
  await hand.type(shop.name, own.tackle);
  await saveItem();
  await hand.pick(field.addCondition, known.water);
  await hand.pick(field.addCondition, field.conditions.items);
  await hand.pick(
    field.conditions.items,
    own.tackle.replace(/^./, (first) => first.toUpperCase()),
  );
  await hand.tap(field.addRow);
  await hand.pick(storyWords[language].effects.gain, known.meat);
  await hand.tap(field.addRow);
  await hand.pick(storyWords[language].effects.gain, known.meat);
  await hand.type(known.meat, '2', 'spinbutton');
  await look('action');
  await hand.review();
  await look('action-review');
  await hand.adopt();

  await hand.pick(book.rewrite, known.chapter, page);
  await hand.type(field.chapter, own.battle);
  await hand.save();
  return hand;
}
