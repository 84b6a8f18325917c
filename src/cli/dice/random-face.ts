import { randomInt } from 'node:crypto';

export function randomFace(sides: number): number {
  return randomInt(sides) + 1;
}
