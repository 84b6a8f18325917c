import book from 'virtual:icon/book-cover';
import campfire from 'virtual:icon/campfire';
import crown from 'virtual:icon/crown';
import scroll from 'virtual:icon/scroll-quill';
import friends from 'virtual:icon/three-friends';
import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/index.ts';
import { GameScreens, type Screen, useWords } from '../../kit/index.ts';
import { CookbookPage } from '../books/index.ts';
import { feastWords } from '../feast.words.ts';
import { GmPage } from '../gm/GmPage.tsx';
import { Chapter, useLiveChapter } from '../journal/chapter.ts';
import { JournalPage } from '../journal/JournalPage.tsx';
import { Party } from '../party/Party.tsx';
import { useFeast } from '../use-feast.ts';
import { Camp } from './Camp.tsx';
import '../feast.css';

export function FeastApp(): ReactNode {
  const words = useWords(feastWords);
  const { waitingFor } = useCampaign();
  const { view } = useFeast();
  const screens: Screen[] = [
    { path: '/', label: words.camp, icon: campfire, attention: waitingFor.length > 0, content: <Camp /> },
    { path: '/party', label: words.party, icon: friends, content: <Party /> },
    { path: '/cookbook', label: words.cookbook, icon: book, content: <CookbookPage /> },
    { path: '/journal', label: words.journal, icon: scroll, content: <JournalPage /> },
  ];
  if (view.gm) screens.push({ path: '/gm', label: words.gm, icon: crown, content: <GmPage /> });
  return (
    <Chapter value={useLiveChapter()}>
      <GameScreens screens={screens} />
    </Chapter>
  );
}
