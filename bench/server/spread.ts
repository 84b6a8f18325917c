export type Tree = number | string | { readonly [name: string]: Tree };

/** Several rounds of the same figures as one, in which each number is its median with its range. */
export function spreadOf(rounds: readonly Tree[]): Tree {
  const [first = ''] = rounds;
  if (typeof first === 'object') {
    const branches = rounds as readonly Record<string, Tree>[];
    return Object.fromEntries(
      Object.keys(first).map((name) => [name, spreadOf(branches.flatMap((one) => one[name] ?? []))]),
    );
  }
  const sorted = rounds.map(Number).sort((a, b) => a - b);
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}
