import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { THE_PUBLIC } from '../game/people.ts';
import { feast } from './game.ts';
import type { FeastCommand } from './model/commands.ts';
import type { Ingredient } from './model/ingredient.ts';
import { randomCommand, seededPicker } from './testing/random-play.ts';
import { ANNA, BORIS, TestTable } from './testing/table.ts';
import type { FeastView } from './view-types.ts';

const SECRETS: Omit<Ingredient, 'name'>[] = [
  { flavors: { sweet: 1 }, properties: [] },
  { flavors: { salty: 2, bitter: 1 }, note: 'Poison', properties: [{ kind: 'tokens', amount: 2, text: 'Hush' }] },
];

/** Taking a hidden ingredient uncovers it, and so does cooking it. */
function uncovers(command: FeastCommand, { portions }: FeastView): boolean {
  const hidden = portions.filter((portion) => portion.hidden);
  if (command.type === 'pass-ingredient')
    return hidden.some(({ id }) => [command.ingredient, command.swapFor].includes(id));
  return ['roll-pot', 'enter-rating'].includes(command.type) && hidden.some(({ inPot }) => inPot);
}

/** The same command, with another secret in every place that the players may not see. */
function withSecret(command: FeastCommand, { portions }: FeastView, secret: Omit<Ingredient, 'name'>): FeastCommand {
  if ((command.type === 'harvest' || command.type === 'grant') && command.hidden)
    return { ...command, to: undefined, ingredients: command.ingredients.map(({ name }) => ({ name, ...secret })) };
  if (command.type === 'correct-ingredient' && portions.some(({ id, hidden }) => hidden && id === command.ingredient))
    return { ...command, ...secret };
  if (command.type === 'import')
    return {
      ...command,
      pantry: [{ name: 'Salt', ...secret }],
      creatures: [{ name: 'Boar', hp: 3, note: secret.note }],
    };
  return command;
}

describe('F4.2 a hidden ingredient', () => {
  it('and the game master’s books change nothing that a player or the public is shown or told', () => {
    let ticked = 0;
    fc.assert(
      fc.property(fc.noShrink(fc.nat()), (seed) => {
        const pick = seededPicker(seed);
        const tables = SECRETS.map(() => new TestTable({ cooking: true }));
        for (let count = 0; count < 300; count++) {
          const view = tables[0]!.view();
          const [command, actor] = randomCommand(view, pick);
          if (uncovers(command, view)) continue;
          const seen = tables.map((table, index) => {
            const refusal = table.try(withSecret(command, view, SECRETS[index]!), actor);
            const cookbook = feast.queries.cookbook!.answer(table.state, {}, ANNA);
            const waiting = feast.waitingFor(table.state, ANNA);
            return JSON.stringify([refusal, table.view(ANNA), table.view(THE_PUBLIC), cookbook, waiting]);
          });
          expect(seen[0]).toBe(seen[1]);
          ticked += Number(view.portions.some(({ hidden, inPot }) => hidden && inPot));
        }
        for (const viewer of [ANNA, THE_PUBLIC]) expect(tables[0]!.journal(viewer)).toEqual(tables[1]!.journal(viewer));
        expect(tables[0]!.journal()).not.toEqual(tables[1]!.journal());
      }),
      { seed: 1, numRuns: 8 },
    );
    expect(ticked).toBeGreaterThan(20);
  });

  const withHidden = () =>
    new TestTable({ cooking: true })
      .do({ type: 'grant', hidden: true, ingredients: [{ name: 'Gland', ...SECRETS[1]! }] })
      .rest('short')
      .do({ type: 'join-pot', characters: ['c1'] })
      .do({ type: 'fill-pot', add: ['i4'] }, ANNA);

  it('stays hidden when it is ticked and unticked', () => {
    const table = withHidden();
    expect(table.view(ANNA).rest!.nextPot).toMatchObject({ profile: [0, 0, 0, 0, 0, 0], unknown: 1, ready: true });
    expect(table.view().rest!.nextPot).toMatchObject({ profile: [0, 2, 1, 0, 0, 0], unknown: 0 });
    table.do({ type: 'fill-pot', remove: ['i4'] }, ANNA);
    expect(JSON.stringify([table.view(ANNA), table.journal(ANNA)])).not.toMatch(/salty|Poison|Hush/);
    expect(table.view().portions[0]).toMatchObject({ hidden: true, ...SECRETS[1] });
  });

  it('is uncovered, whole, by the first roll', () => {
    expect(withHidden().roll().view(BORIS).rest!.pots[0]!.ingredients).toEqual([{ name: 'Gland', ...SECRETS[1] }]);
  });

  it('can be corrected and the correction undone with no trace for the players', () => {
    const table = withHidden();
    const before = table.journal(ANNA);
    table.do({ type: 'correct-ingredient', ingredient: 'i4', name: 'Gland', flavors: { weird: 3 } }).undo();
    expect(table.journal(ANNA)).toEqual(before);
  });
});

it('an event or a field that nobody has allowed is kept from the players', () => {
  const { state } = new TestTable();
  const logged = [
    { type: 'cooking-switched', audience: 'all', on: true, plot: 'secret' },
    { type: 'pantry-changed', audience: 'all', saved: [], removed: [] },
  ].map((event, seq) => ({ seq, at: 0, by: null, chapter: 0, event }));
  expect(feast.journal(state, ANNA, logged).map(({ event }) => event)).toEqual([
    { type: 'cooking-switched', audience: 'all', on: true },
  ]);
});
