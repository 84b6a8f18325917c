import './desk.css';
import type { ReactNode } from 'react';
import { useLocation, useRoute } from 'wouter';
import { Tabs, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { DayDesk } from './DayDesk.tsx';
import { deskWords } from './desk.words.ts';
import { labelled } from './fields/options.ts';
import { WithStories } from './fields/WithStories.tsx';
import { NoteList } from './Notes.tsx';
import { RulebookDesk } from './rulebook/RulebookDesk.tsx';
import { GameSettings } from './settings/GameSettings.tsx';
import { Workshop } from './workshop/Workshop.tsx';

const GUIDES_TABS = ['day', 'notes', 'rulebook', 'workshop', 'settings'] as const;
const OWNERS_TABS = ['day', 'settings'] as const;

/** The Guide's desk. Where the app is the Guide, the owner has the part of it that keeps no secret. */
export function DeskScreen(): ReactNode {
  const words = useWords(deskWords);
  const tabs: readonly (typeof GUIDES_TABS)[number][] = useWastes().view.desk ? GUIDES_TABS : OWNERS_TABS;
  const [, navigate] = useLocation();
  const [, params] = useRoute('/desk/:tab');
  const tab = tabs.find((each) => each === params?.tab) ?? 'day';
  return (
    <div className="desk">
      <Tabs
        label={words.desk}
        options={labelled(tabs, words.tabs)}
        value={tab}
        onChange={(next) => navigate(`/desk/${next}`, { replace: true })}
      >
        {tab === 'day' && <DayDesk />}
        {tab === 'notes' && (
          <div className="stack wastes-reading">
            <p className="story muted">{words.notesHint}</p>
            <NoteList />
          </div>
        )}
        {tab === 'rulebook' && (
          <WithStories>
            <RulebookDesk />
          </WithStories>
        )}
        {tab === 'workshop' && (
          <WithStories>
            <Workshop />
          </WithStories>
        )}
        {tab === 'settings' && <GameSettings />}
      </Tabs>
    </div>
  );
}
