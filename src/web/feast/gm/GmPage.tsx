import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Tabs, useWords } from '../../kit/index.ts';
import { Balance } from '../advice/Balance.tsx';
import { BestiaryPage, PantryPage } from '../books/index.ts';
import { feastWords } from '../feast.words.ts';
import { useFeast } from '../use-feast.ts';
import { TableSettings } from './TableSettings.tsx';

function TableBalance(): ReactNode {
  const { view, send } = useFeast();
  return <Balance numbers={view.nextNumbers} onAdopt={(changes) => send({ type: 'set-numbers', ...changes })} />;
}

const TABS = [
  { id: 'table', Page: TableSettings },
  { id: 'pantry', Page: PantryPage },
  { id: 'bestiary', Page: BestiaryPage },
  { id: 'balance', Page: TableBalance },
] as const;

export function GmPage(): ReactNode {
  const words = useWords(feastWords);
  const [location, navigate] = useLocation();
  const { id, Page } = TABS.find((tab) => location === `/gm/${tab.id}`) ?? TABS[0];
  return (
    <div className="feast-tabs">
      <Tabs
        label={words.gmTools}
        value={id}
        options={TABS.map((tab) => ({ value: tab.id, label: words[tab.id] }))}
        onChange={(tab) => navigate(`/gm/${tab}`, { replace: true })}
      >
        <Page />
      </Tabs>
    </div>
  );
}
