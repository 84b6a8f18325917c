import { describe, expect, test } from 'vitest';
import { FIRST_STANDING } from '../model/orders.ts';
import { OASIS, player, Table } from '../testing/table.ts';

const HUNT = { actions: ['hunt', 'rest', 'sleep'] };
const hunting = (more = {}) =>
  new Table({
    places: [OASIS],
    wanderers: [{ fate: 0 }],
    dice: { encounter: [6], battle: [5, 5], foe: [1, 1] },
    ...more,
  });

describe('W1.1 a creature that work stirs up', () => {
  test.each(['human', 'suggest'])(
    'is only suggested while attacks are on `%s`, and to the Guide alone',
    (creatures) => {
      const table = hunting({ duties: { creatures } }).begin(HUNT);
      expect(table.view().prompts).toMatchObject([
        { kind: 'suggestion', happening: { kind: 'battle', foes: ['wolf'] }, stirring: { finds: { meat: 2 } } },
      ]);
      expect([table.events('battle-began'), table.items()]).toEqual([[], {}]);
      expect(table.view(player(1))).toMatchObject({ prompts: [], awaitsGuide: true });
      expect(JSON.stringify([table.view(player(1)), table.journal(player(1))])).not.toContain('wolf');
    },
  );

  test('leaves the hunt its yield when the Guide declines', () => {
    const table = hunting().begin(HUNT).answer({ kind: 'decline' });
    expect([table.events('battle-began'), table.items(), table.did()]).toEqual([[], { meat: 2 }, HUNT.actions]);
  });

  test('once accepted, gives the day that the automatic Guide gives', () => {
    const accepted = hunting().begin(HUNT).answer({ kind: 'accept' }).day();
    const automatic = hunting({ duties: { creatures: 'auto' } }).begin(HUNT);
    expect(automatic.prompt?.kind).toBe('move');
    expect(accepted.events('battle-began')).toMatchObject([{ battle: { cause: 'hunt' } }]);
    expect(accepted.body()).toEqual(automatic.day().body());
    expect(accepted.items()).toMatchObject({ meat: 2 });
  });

  test('W8.1 keeps a companion’s slot free to join, and holds up nobody elsewhere', () => {
    const party = () =>
      hunting({ places: [OASIS, { ...OASIS, at: [5, 5] }], wanderers: [{ fate: 0 }, { fate: 0 }, { at: [5, 5] }] })
        .do({ type: 'set-standing', wanderer: 'w2', tactics: { ...FIRST_STANDING.tactics, join: true } })
        .begin(HUNT, HUNT, HUNT);
    const hunters = (table: Table) => table.events('worked').map(({ wanderer }) => wanderer);
    expect(hunters(party())).toEqual(['w1', 'w3']);
    expect(hunters(party().answer({ kind: 'decline' }))).toEqual(['w1', 'w3', 'w2']);
    const fought = party().answer({ kind: 'accept' }).day();
    expect([hunters(fought), fought.did('w2')[0]]).toEqual([['w1', 'w3'], 'fight']);
  });

  test('is no longer asked about once the hunter is gone', () => {
    const table = hunting()
      .begin(HUNT)
      .set({ type: 'place', wanderer: 'w1', at: [3, 3] });
    expect([table.prompt, table.events('battle-began')]).toEqual([undefined, []]);
  });
});
