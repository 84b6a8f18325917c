import { afterEach, expect, test, vi } from 'vitest';
import { randomFace } from './face.ts';

afterEach(() => vi.restoreAllMocks());

function drawing(...numbers: number[]) {
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(() => Uint32Array.of(numbers.shift()));
}

test('a die shows each of its faces and no other', () => {
  const seen = new Set(Array.from({ length: 1000 }, () => randomFace(6)));
  expect([...seen].sort()).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a number that would favour the low faces is drawn again', () => {
  drawing(2 ** 32 - 5, 2 ** 32 - 4, 2);
  expect([randomFace(6), randomFace(6)]).toEqual([6, 3]);
});
