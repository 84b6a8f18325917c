import type { ReactNode } from 'react';
import { gravityOf } from '../../../wastes/rules/states.ts';
import type { StateRule } from '../../../wastes/ruleset/index.ts';
import { Badge, type Tone } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { stateIcon } from './icons.ts';

const TONES = { grave: 'bad', hindering: 'warn', harmless: 'plain' } as const;

export function toneOfStage(state: StateRule, stage: number): Tone {
  return TONES[gravityOf(state, stage)];
}

export interface StageBadgeProps {
  readonly state: StateRule;
  readonly stage: number;
  /** Where the day will leave it. */
  readonly next?: number;
}

export function StageBadge({ state, stage, next = stage }: StageBadgeProps): ReactNode {
  const { names } = useWastes();
  return (
    <Badge icon={stateIcon(state.id)} tone={next < stage ? 'good' : toneOfStage(state, next)}>
      {names.shift(state.id, stage, next)}
    </Badge>
  );
}
