import { z } from 'zod';
import type { Roll } from '../../dice/dice.ts';
import { roundSecret } from '../../dice/keyed.ts';
import { checkRoll, type Seal, type Verdict } from '../../game/audit.ts';
import { deny } from '../refusals.ts';
import { sealKey } from '../state/seals.ts';
import type { ExportFile } from './file.ts';

const rollsSchema = z.object({
  rolls: z
    .array(
      z.object({
        round: z.int(),
        audience: z.string(),
        actor: z.string(),
        purpose: z.string(),
        counter: z.number(),
        sides: z.int().min(1),
        face: z.int(),
        typed: z.literal(true).optional(),
      }),
    )
    .default([]),
});

export interface Audit {
  readonly rolls: Readonly<Record<Verdict, number>>;
  /** The first false rolls, with their places in the log. */
  readonly falseRolls: readonly (Roll & { readonly seq: number })[];
  /** How many hashes an earlier export also had, and those of them that have changed since. */
  readonly comparedSeals: number;
  readonly changedSeals: readonly Pick<Seal, 'round' | 'audience'>[];
}

const LISTED = 20;

async function commitmentsIn({ lines }: ExportFile): Promise<Map<string, string>> {
  const commitments = new Map<string, string>();
  for await (const [line] of lines) if (line.line === 'seal') commitments.set(sealKey(line), line.commitment);
  return commitments;
}

/** Checks every roll in an export against its secret, and each secret's hash against what an earlier export promised. */
export async function auditExport({ header, lines }: ExportFile, earlier?: ExportFile): Promise<Audit> {
  const promised = earlier ? await commitmentsIn(earlier) : new Map<string, string>();
  const seals = new Map<string, Seal>();
  const rolls = { fair: 0, false: 0, sealed: 0, typed: 0, hidden: 0 };
  const falseRolls: Audit['falseRolls'][number][] = [];
  for await (const [line, number] of lines) {
    if (line.line === 'seal') {
      if (seals.has(sealKey(line))) deny('damaged-export', { line: number });
      const secret = header.secret ? roundSecret(header.secret, line.round, line.audience) : line.secret;
      seals.set(sealKey(line), { ...line, secret });
    }
    if (line.line !== 'event') continue;
    for (const roll of rollsSchema.safeParse(line.event).data?.rolls ?? deny('damaged-export', { line: number })) {
      const verdict = checkRoll(roll, seals.get(sealKey(roll)));
      // A full export hides nothing, so a roll without its seal has had it cut out.
      if (verdict === 'hidden' && header.secret) deny('damaged-export', { line: number });
      rolls[verdict]++;
      if (verdict === 'false' && falseRolls.length < LISTED) falseRolls.push({ seq: line.seq, ...roll });
    }
  }
  const compared = [...seals.values()].filter((seal) => promised.has(sealKey(seal)));
  const changedSeals = compared
    .filter((seal) => promised.get(sealKey(seal)) !== seal.commitment)
    .map(({ round, audience }) => ({ round, audience }));
  return { rolls, falseRolls, comparedSeals: compared.length, changedSeals };
}
