import type { CSSProperties, ReactNode } from 'react';
import { classes, type Tone } from './classes.ts';
import { kitWords } from './kit.words.ts';
import { useWords } from './language.ts';

interface Shape {
  readonly body: string;
  readonly facets?: string;
  /** The height of the middle of the front face. */
  readonly middle: number;
}

const ROUND: Shape = { body: 'M50 6a44 44 0 1 0 .01 0z', middle: 50 };

const SHAPES: Readonly<Record<number, Shape>> = {
  4: { body: 'M50 5 98 90H2z', middle: 63 },
  6: { body: 'M22 10h56q12 0 12 12v56q0 12-12 12H22q-12 0-12-12V22q0-12 12-12z', middle: 50 },
  8: { body: 'M50 2 96 50 50 98 4 50z', facets: 'M50 2 20 68h60z', middle: 49 },
  10: {
    body: 'M50 3 95 42v20L50 97 5 62V42z',
    facets: 'M50 3 78 62 50 79 22 62zM5 62h17m56 0h17M50 79v18',
    middle: 51,
  },
  12: {
    body: 'M50 3 78 12 95 36v29L78 88 50 97 22 88 5 65V36l17-24z',
    facets: 'M50 17 82 40 70 77H30L18 40zM50 3v14M95 36l-13 4M78 88l-8-11M22 88l8-11M5 36l13 4',
    middle: 51,
  },
  20: {
    body: 'M50 2 92 26v48L50 98 8 74V26z',
    facets: 'M50 18 83 72H17zM50 2v16L8 26l9 46 33 26 33-26 9-46-42-8M8 74l9-2m75 2-9-2',
    middle: 54,
  },
};

export interface DieProps {
  readonly sides: number;
  /** Without a face, the die shows its size. */
  readonly face?: number;
  readonly tone?: Tone;
  readonly size?: number;
  readonly state?: 'matched' | 'dropped';
  /** Tumbles in when mounted, so a new `key` rolls it again. A number is the die's turn among several. */
  readonly tumble?: boolean | number;
}

export function Die({ sides, face, tone = 'ember', size = 44, state, tumble = false }: DieProps): ReactNode {
  const words = useWords(kitWords);
  const { body, facets, middle } = SHAPES[sides] ?? ROUND;
  const name = words.die(sides);
  const style = { '--die-size': `${size}px`, '--die-delay': `${Math.min(Number(tumble), 12) * 45}ms` } as CSSProperties;
  return (
    <svg
      className={classes(`die tone-${tone}`, state && `die-${state}`, tumble !== false && 'die-tumbling')}
      style={style}
      viewBox="0 0 100 100"
      role="img"
      aria-label={[face === undefined ? name : `${name}: ${face}`, state && words[state]].filter(Boolean).join(', ')}
    >
      <path className="die-body" d={body} />
      {facets && <path className="die-facets" d={facets} />}
      <text x="50" y={middle} fontSize={face === undefined ? 27 : 38}>
        {face ?? name}
      </text>
    </svg>
  );
}
