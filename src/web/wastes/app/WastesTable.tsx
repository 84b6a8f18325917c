import type { ReactNode } from 'react';
import { Campfire } from '../../kit/index.ts';
import { Company } from '../parts/Company.tsx';
import { DayReport } from '../report/DayReport.tsx';
import { DayBanner } from '../today/DayBanner.tsx';
import { useWastes } from '../use-wastes.ts';
import { WastesProvider } from './WastesProvider.tsx';

function Table(): ReactNode {
  const { day, firstDay } = useWastes().view;
  return (
    <div className="today wastes-table">
      <div className="stack">
        <div className="spread">
          <DayBanner />
          <Campfire phase="burning" />
        </div>
        <Company />
        <DayReport day={day} />
      </div>
      {day > firstDay && <DayReport day={day - 1} />}
    </div>
  );
}

/** What everyone may see, for a screen that everyone looks at. */
export function WastesTable(): ReactNode {
  return (
    <WastesProvider>
      <Table />
    </WastesProvider>
  );
}
