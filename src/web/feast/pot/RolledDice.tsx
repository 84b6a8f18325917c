import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { PotView } from '../../../feast/view-types.ts';
import { classes, Die, useWords } from '../../kit/index.ts';
import { toneOfDie } from '../parts/flavor-looks.ts';
import { potWords } from './pot.words.ts';

const TUMBLE_MS = 750;
const PAIR_OFF_MS = 300;
const MANY_DICE = 14;

const isCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** One roll: the dice tumble in by size, then those that match slide together. A new `key` plays it again. */
export function RolledDice({ lastRoll, lastSets }: Pick<PotView, 'lastRoll' | 'lastSets'>): ReactNode {
  const words = useWords(potWords);
  const [paired, setPaired] = useState(isCalm);
  const tray = useRef<HTMLUListElement>(null);
  const landedAt = useRef<{ readonly die: HTMLElement; readonly x: number; readonly y: number }[]>([]);

  useEffect(() => {
    const timer = setTimeout(() => {
      const dice = [...(tray.current?.querySelectorAll('li') ?? [])];
      landedAt.current = dice.map((die) => ({ die, x: die.offsetLeft, y: die.offsetTop }));
      setPaired(true);
    }, TUMBLE_MS);
    return () => clearTimeout(timer);
  }, []);

  useLayoutEffect(() => {
    if (!paired) return;
    for (const { die, x, y } of landedAt.current) {
      const from = `${x - die.offsetLeft}px ${y - die.offsetTop}px`;
      die.animate({ translate: [from, '0 0'] }, { duration: PAIR_OFF_MS, easing: 'ease-out' });
    }
  }, [paired]);

  return (
    <ul ref={tray} className="plain feast-tray" aria-label={words.lastRoll}>
      {[...lastRoll.entries()].map(([place, { sides, face }]) => {
        const set = paired ? lastSets.indexOf(face) : -1;
        const closesSet = set >= 0 && lastRoll.findLastIndex((die) => die.face === face) === place;
        return (
          <li
            key={place}
            className={classes(set >= 0 && 'feast-in-set', closesSet && 'feast-set-end')}
            style={{ order: set >= 0 ? set : lastSets.length }}
          >
            <Die
              sides={sides}
              face={face}
              tone={toneOfDie(sides)}
              size={lastRoll.length > MANY_DICE ? 36 : 52}
              state={set >= 0 ? 'matched' : undefined}
              tumble={place % 5}
            />
          </li>
        );
      })}
    </ul>
  );
}
