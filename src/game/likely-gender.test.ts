import { expect, it } from 'vitest';
import { likelyGender } from './likely-gender.ts';

it.each([
  ['Ива', 'feminine'],
  [' МАРЬЯ из Топей', 'feminine'],
  ['Anna', 'feminine'],
  ['Торвальд Гроза', 'masculine'],
  ['Илья', 'masculine'],
  ['Ilya', 'masculine'],
  ['', 'masculine'],
])('takes “%s” for %s', (name, gender) => {
  expect(likelyGender(name)).toBe(gender);
});
