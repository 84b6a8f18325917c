import type { ReactNode } from 'react';
import { Chapter, useLiveChapter } from '../journal/chapter.ts';
import { Camp } from './Camp.tsx';
import '../feast.css';

/** The public may do nothing, so the camp that it sees has no controls. */
export function FeastTable(): ReactNode {
  return (
    <Chapter value={useLiveChapter()}>
      <div className="feast-table">
        <Camp />
      </div>
    </Chapter>
  );
}
