import type { ReactNode } from 'react';
import { wordPurpose } from '../../../text/wastes/prospects.ts';
import type { Purpose } from '../../../wastes/analysis/forecast/uses.ts';
import { Badge } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';

/** The hardship or the aim that a thing is worth making for. */
export function PurposeBadge(purpose: Purpose): ReactNode {
  const { names } = useWastes();
  return <Badge tone={purpose.kind === 'hardship' ? 'warn' : 'cool'}>{wordPurpose(purpose, names)}</Badge>;
}
