export type PackPath = readonly (string | number)[];

export type PackProblemCode =
  | 'broken-reference'
  | 'no-first-scene'
  | 'scene-loop'
  | 'dead-end'
  | 'failure-without-chance'
  | 'chance-without-failure'
  | 'victory-without-battle'
  | 'next-with-battle'
  | 'landmark-not-named'
  | 'spoils-into-fresh'
  | 'margins-out-of-order'
  | 'no-land'
  | 'no-plain'
  | 'no-idle-action'
  | 'reserved-id'
  | 'row-twice'
  | 'ruled-and-written'
  | 'stages-unnamed'
  | 'stage-past-last'
  | 'role-twice'
  | 'bars-sleep'
  | 'barred-and-open'
  | 'influence-actions'
  | 'influence-supply'
  | 'influence-idle'
  | 'influence-too-early'
  | 'unreachable-scene'
  | 'unreachable'
  | 'contradiction'
  | 'flag-never-set'
  | 'missing-translation'
  | 'no-source'
  | 'no-use';

export interface PackProblem {
  readonly code: PackProblemCode;
  /** Where in the pack it lies. */
  readonly path: PackPath;
  readonly params?: Readonly<Record<string, string>>;
}

/** A part of a pack, and where it lies. */
export type Located<Part> = readonly [part: Part, path: PackPath];

export function when(holds: boolean, code: PackProblemCode, ...path: PackPath): PackProblem[] {
  return holds ? [{ code, path }] : [];
}
