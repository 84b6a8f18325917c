import hand from 'virtual:icon/hand';
import waxSeal from 'virtual:icon/wax-seal';
import { type ReactNode, useMemo } from 'react';
import type { Roll } from '../../dice/dice.ts';
import { checkRoll, type Seal, sealOf, type Verdict } from '../../game/audit.ts';
import { capitalised } from '../../game/letters.ts';
import { Badge, Die, Explain, Icon, SIGNS, type Tone, useWords } from '../kit/index.ts';
import { useCampaign } from './context.ts';
import { verdictWords } from './journal.words.ts';
import { wasSwapped } from './seals.ts';

/** The worst first: a set of rolls is marked by its worst. */
const LOOKS: readonly (readonly [Verdict, Tone, string])[] = [
  ['false', 'bad', SIGNS.close],
  ['typed', 'plain', hand],
  ['hidden', 'plain', waxSeal],
  ['sealed', 'plain', waxSeal],
  ['fair', 'good', SIGNS.check],
];

export interface FairMarkProps {
  readonly rolls: readonly Roll[] | undefined;
  /** From the journal that the rolls came in. */
  readonly seals: readonly Seal[];
}

/** Checks rolls in this browser against the hashes shown before they were made. A tap tells how. */
export function FairMark({ rolls, seals }: FairMarkProps): ReactNode {
  const words = useWords(verdictWords);
  const { id } = useCampaign().campaign;
  const checked = useMemo(
    () =>
      (rolls ?? []).map((roll, place) => {
        const seal = sealOf(roll, seals);
        return { place, roll, seal, verdict: seal && wasSwapped(id, seal) ? 'false' : checkRoll(roll, seal) };
      }),
    [rolls, seals, id],
  );
  const found = LOOKS.filter(([verdict]) => checked.some((each) => each.verdict === verdict));
  if (!found[0]) return null;
  const [worst, worstTone, worstIcon] = found[0];
  const [mark] = words[worst];
  return (
    <Explain
      title={capitalised(mark)}
      value={
        worst === 'false' ? (
          <Badge tone="bad">{mark}</Badge>
        ) : (
          <Icon of={worstIcon} tone={worstTone} size={16} label={mark} />
        )
      }
    >
      {found.map(([verdict, tone]) => {
        const these = checked.filter((each) => each.verdict === verdict);
        return (
          <div key={verdict} className="stack-tight">
            <div className="row">
              {these.map(({ place, roll }) => (
                <Die key={place} sides={roll.sides} face={roll.face} tone={tone} />
              ))}
            </div>
            <p>{words[verdict][1]}</p>
            {[...new Set(these.flatMap(({ seal }) => seal?.commitment ?? []))].map((hash) => (
              <code key={hash} className="small muted">
                SHA-256 {hash}
              </code>
            ))}
          </div>
        );
      })}
    </Explain>
  );
}
