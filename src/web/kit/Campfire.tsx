import './campfire.css';
import type { ReactNode } from 'react';

export type FirePhase = 'blazing' | 'burning' | 'smouldering' | 'out';

/** A picture only: the phase's word stands beside it. It grows and sinks when the phase changes. */
export function Campfire({ phase, size = 96 }: { readonly phase: FirePhase; readonly size?: number }): ReactNode {
  return (
    <svg className={`campfire campfire-${phase}`} viewBox="0 0 120 120" width={size} height={size} aria-hidden="true">
      <circle className="campfire-halo" cx="60" cy="72" r="40" />
      <g className="campfire-smoke">
        <path d="M56 84c-9-12 8-18 0-30s4-16 2-24" />
        <path d="M68 82c6-9-5-13 2-23" />
      </g>
      <g className="campfire-flames">
        <path
          fill="#d9481c"
          d="M60 100c-20 0-32-12-30-29 1-9 7-13 7-24 6 4 8 9 8 15 8-12 3-28 19-46-2 17 9 23 12 38 3-3 5-8 5-13 8 10 11 21 10 31-1 17-13 28-31 28z"
        />
        <path
          fill="#f5922f"
          d="M60 100c-14 0-22-9-20-21 1-5 4-8 5-13 3 3 4 6 5 10 7-9 5-21 13-32 1 13 8 17 9 29 2-1 4-4 5-7 3 5 4 10 4 15 0 11-8 19-21 19z"
        />
        <path fill="#ffd978" d="M60 100c-8 0-12-5-11-12s8-10 11-21c4 9 11 13 11 22 0 7-4 11-11 11z" />
      </g>
      <g className="campfire-sparks">
        <circle cx="42" cy="36" r="1.6" />
        <circle cx="78" cy="26" r="1.3" />
        <circle cx="54" cy="16" r="1.1" />
      </g>
      <g className="campfire-logs">
        <path d="m26 109 66-15" />
        <path d="m28 94 66 15" />
      </g>
      <g className="campfire-coals">
        <circle cx="52" cy="99" r="2.4" />
        <circle cx="63" cy="102" r="2.8" />
        <circle cx="71" cy="98" r="1.9" />
      </g>
    </svg>
  );
}
