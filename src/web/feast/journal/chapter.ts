import { createContext, useContext } from 'react';
import type { FeastEvent } from '../../../feast/model/events.ts';
import { feastSentence } from '../../../text/feast/events.ts';
import { type Journal, useAnnounceEntries, useJournal } from '../../campaign/index.ts';
import { useLanguage } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';

export type FeastJournal = Journal<FeastEvent>;

/** The journal since the latest rest began: where a number on the screen finds the rolls that made it. */
export const Chapter = createContext<FeastJournal>({ entries: [], seals: [], loading: true, error: null });

export function useChapter(): FeastJournal {
  return useContext(Chapter);
}

/** Follows the present chapter, and reads each new entry out to screen readers. */
export function useLiveChapter(): FeastJournal {
  const language = useLanguage();
  const journal = useJournal<FeastEvent>({ chapter: useFeast().view.chapter });
  useAnnounceEntries(journal, (event) => feastSentence(event, language));
  return journal;
}

export function standingEvents({ entries }: FeastJournal): FeastEvent[] {
  return entries.flatMap((line) => (line.kind === 'game' && !line.undone ? [line.event] : []));
}
