import { expect, it } from 'vitest';
import { TestTable } from '../../feast/testing/table.ts';
import { LANGUAGES } from '../../game/language.ts';
import { hostedFeast } from './feast.ts';

it.each(LANGUAGES)('opens the %s demo one tap from rolling a known recipe', (language) => {
  const { setup, commands } = hostedFeast().demo(language);
  const table = new TestTable(setup);
  for (const command of commands) table.do(command);
  expect(table.view().rest!.nextPot).toMatchObject({
    ready: true,
    tokens: 2,
    cooks: [{ bonus: 2 }, { bonus: 2 }, { bonus: 2 }],
  });
});
