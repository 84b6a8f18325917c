/** From the smallest die to the largest. */
export const FLAVORS = ['sweet', 'salty', 'bitter', 'sour', 'savory', 'weird'] as const;

export type Flavor = (typeof FLAVORS)[number];

export const SIDES_OF_FLAVOR = { sweet: 4, salty: 6, bitter: 8, sour: 10, savory: 12, weird: 20 } as const;

/** The strength of each flavor that is present. */
export type Flavors = Readonly<Partial<Record<Flavor, number>>>;

export const MAX_FLAVORS = 3;
export const MAX_STRENGTH = 3;

export function flavorsIn(flavors: Flavors): Flavor[] {
  return FLAVORS.filter((flavor) => (flavors[flavor] ?? 0) > 0);
}

/** F3.1 */
export function isFlavorProfile(flavors: Flavors): boolean {
  const strengths = Object.values(flavors);
  return (
    strengths.length >= 1 &&
    strengths.length <= MAX_FLAVORS &&
    strengths.every((strength) => Number.isInteger(strength) && strength >= 1 && strength <= MAX_STRENGTH)
  );
}

const FLAVOR_OF_SIDES = { 4: 'sweet', 6: 'salty', 8: 'bitter', 10: 'sour', 12: 'savory', 20: 'weird' } as const;

export function flavorOfDie(sides: keyof typeof FLAVOR_OF_SIDES): Flavor {
  return FLAVOR_OF_SIDES[sides];
}
