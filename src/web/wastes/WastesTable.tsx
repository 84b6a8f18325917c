import type { ReactNode } from 'react';
import { Company } from './parts/Company.tsx';
import { DayReport } from './report/DayReport.tsx';
import { DayBanner } from './today/DayBanner.tsx';
import { useWastes } from './use-wastes.ts';
import { WastesProvider } from './WastesProvider.tsx';

function Table(): ReactNode {
  const { day } = useWastes().view;
  return (
    <>
      <DayBanner />
      <div className="columns">
        <Company />
        {[day, day - 1].map((each) => each > 0 && <DayReport key={each} day={each} />)}
      </div>
    </>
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
