import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Table } from '../testing/table.ts';

// Written by release 0.1.0: a log that stops at a Story in the day slot, and how that release then ended the day.
const { stored, answer, ended } = JSON.parse(
  readFileSync(new URL('./fixtures/paused-0.1.0.json', import.meta.url), 'utf8'),
);

test('W3.9 a day that the first release left paused goes on from its stored step, and ends as it would have', () => {
  const table = new Table();
  table.log = [];
  table.record(stored);
  expect(table.state.world).toMatchObject({ day: 1, hour: 'day' });
  expect(table.do(answer).state.world).toMatchObject(ended);
});
