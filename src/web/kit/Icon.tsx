import type { ReactNode } from 'react';
import { classes, type Tone } from './classes.ts';

/** Plain signs that game-icons lacks, on the same 512 grid. */
export const SIGNS = {
  plus: 'M228 80h56v148h148v56H284v148h-56V284H80v-56h148z',
  minus: 'M80 228h352v56H80z',
  close: 'm136 96 120 120L376 96l40 40-120 120 120 120-40 40-120-120-120 120-40-40 120-120L96 136z',
  check: 'm200 336 208-224 42 38-248 268L62 278l40-40z',
  back: 'm312 72 40 40-144 144 144 144-40 40-184-184z',
  next: 'm200 72 184 184-184 184-40-40 144-144-144-144z',
  menu: 'M72 116h368v48H72zm0 116h368v48H72zm0 116h368v48H72z',
} as const;

export interface IconProps {
  /** An import of `virtual:icon/NAME`, or one of `SIGNS`. */
  readonly of: string;
  /** Only for an icon that stands without its word. */
  readonly label?: string;
  readonly size?: number;
  readonly tone?: Tone;
}

export function Icon({ of, label, size, tone }: IconProps): ReactNode {
  return (
    <svg
      className={classes('icon', tone && `toned tone-${tone}`)}
      viewBox="0 0 512 512"
      style={size ? { width: size, height: size } : undefined}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={of} />
    </svg>
  );
}
