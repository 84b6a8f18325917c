import { LIMITS } from '../../src/campaign/limits.ts';

export interface Oversized {
  readonly code: string;
  readonly route: string;
  readonly body: string;
}

/** Requests to a Feast campaign that are each past one limit, with the code that must refuse them. */
export function oversized(campaign: string): Oversized[] {
  const header = {
    format: 'prival-campaign',
    version: 1,
    game: 'feast',
    name: '',
    exportedAt: 0,
    secret: 'a'.repeat(64),
  };
  const list = (count: number) => `[${'{},'.repeat(count)}{}]`;
  const command = (code: string, json: string) => ({
    code,
    route: `/api/campaigns/${campaign}/commands`,
    body: `{"id":"a","command":${json}}`,
  });
  const file = (code: string, line: string) => ({
    code,
    route: '/api/imports',
    body: `${JSON.stringify(header)}\n${line}`,
  });
  return [
    command('too-large', `"${'x'.repeat(LIMITS.commandBytes)}"`),
    command('too-deep', '['.repeat(2_000_000)),
    command('too-many-values', list(1_000_000)),
    command('invalid', `{"type":"import","recipes":${list(LIMITS.jsonValues / 2 - 10)}}`),
    command('invalid', `{"type":"add-character","sheet":{"name":"${'я'.repeat(1_000_000)}"}}`),
    file('too-large', 'x'.repeat(LIMITS.exportLineBytes + 1)),
    file('too-many-values', list(2_000_000)),
  ];
}
