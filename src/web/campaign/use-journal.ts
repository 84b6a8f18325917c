import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { Seal } from '../../game/audit.ts';
import type { JournalLine, JournalPage } from '../../server/api.ts';
import { call, type RequestError } from '../http/call.ts';
import { announce } from '../kit/messages.ts';
import { savedCopy } from '../kit/saved.ts';
import type { Store } from '../kit/store.ts';
import { useCampaign } from './context.ts';

const PAGE = 200;
const STRETCHES_KEPT = 3;

export interface Journal<Event> {
  /** Oldest first. */
  readonly entries: readonly JournalLine<Event>[];
  readonly seals: readonly Seal[];
  /** Nothing has come yet. */
  readonly loading: boolean;
  readonly error: RequestError | null;
  /** Present while there are older entries. */
  readonly loadOlder?: () => void;
}

/** The stretches last read, kept on the device for reading offline. */
const keptOf = (campaign: string): Store<readonly (readonly [stretch: string, page: JournalPage])[] | undefined> =>
  savedCopy(campaign, 'journal');

function keep(campaign: string, stretch: string, page: JournalPage): void {
  const others = (keptOf(campaign).get() ?? []).filter(([name]) => name !== stretch);
  keptOf(campaign).set([
    ...others.slice(1 - STRETCHES_KEPT),
    [stretch, { ...page, entries: page.entries.slice(-PAGE), next: null }],
  ]);
}

async function readBack(
  campaign: string,
  as: string | undefined,
  chapter: number | undefined,
  pages: number,
): Promise<JournalPage> {
  let read: JournalPage = { entries: [], seals: [], next: null };
  for (let count = 0; count < pages && (count === 0 || read.next !== null); count++) {
    const query = { as, chapter, before: read.next ?? undefined, limit: PAGE };
    const page = await call('GET /api/campaigns/{campaign}/journal', { params: { campaign }, query });
    read = { entries: [...page.entries, ...read.entries], seals: [...page.seals, ...read.seals], next: page.next };
  }
  return read;
}

/** The journal's latest pages, or the whole of one day or rest. It is read again at each change, as an undo alters old entries. */
export function useJournal<Event>({ chapter }: { readonly chapter?: number } = {}): Journal<Event> {
  const { campaign, seenAs, seq, online } = useCampaign();
  const [pages, setPages] = useState(1);
  const stretch = `journal:${campaign.id}:${seenAs}:${chapter}`;
  const { data, error } = useQuery<JournalPage, RequestError>({
    queryKey: [stretch, seq, pages, online],
    queryFn: () => readBack(campaign.id, seenAs, chapter, chapter === undefined ? pages : Number.POSITIVE_INFINITY),
  });
  // What was last read stays on the screen while the next is on its way, or cannot be had.
  const last = useRef<{ stretch: string; page: JournalPage }>(undefined);
  if (data) last.current = { stretch, page: data };
  useEffect(() => {
    if (data && !seenAs) keep(campaign.id, stretch, data);
  }, [data, seenAs, campaign.id, stretch]);
  const kept = online
    ? undefined
    : keptOf(campaign.id)
        .get()
        ?.find(([name]) => name === stretch)?.[1];
  const page = last.current?.stretch === stretch ? last.current.page : kept;
  return {
    entries: (page?.entries ?? []) as readonly JournalLine<Event>[],
    seals: page?.seals ?? [],
    loading: !page && !error,
    error: page ? null : error,
    loadOlder: page && page.next !== null ? () => setPages(pages + 1) : undefined,
  };
}

/** Reads out to screen readers each entry that arrives after the screen was opened. */
export function useAnnounceEntries<Event>(
  { entries }: Journal<Event>,
  sentenceOf: (event: Event) => string | undefined,
): void {
  const heard = useRef(useCampaign().seq);
  useEffect(() => {
    const fresh = entries.filter(({ seq }) => seq > heard.current);
    heard.current = fresh.at(-1)?.seq ?? heard.current;
    const text = fresh
      .flatMap((line) => (line.kind === 'game' && !line.undone && sentenceOf(line.event)) || [])
      .join(' ');
    if (text) announce(text);
  });
}
