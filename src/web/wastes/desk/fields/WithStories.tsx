import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { Names } from '../../../../text/wastes/names.ts';
import type { Pack } from '../../../../wastes/ruleset/index.ts';
import { useAsk, useCampaign } from '../../../campaign/index.ts';
import { Notice, Progress } from '../../../kit/index.ts';
import { useWastes, WastesContext } from '../../use-wastes.ts';

/** The names of the pack with its Stories, which are not fetched until the Guide needs them. */
export function useStories(): { readonly names: Names | undefined; readonly error: Error | null } {
  const wastes = useWastes();
  const { campaign, online } = useCampaign();
  const ask = useAsk();
  const { data: stories, error } = useQuery({
    queryKey: ['wastes-stories', campaign.id, wastes.view.packVersion],
    // Asked for again when the connection returns only if they never came.
    enabled: (query) => online || query.state.status !== 'error',
    queryFn: () => ask<Pack['stories']>('stories'),
    placeholderData: (previous) => previous,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const { language } = wastes.names;
  const names = useMemo(
    () => stories && new Names(language, { ...wastes.pack, stories }, wastes.view.roster),
    [language, wastes.pack, stories, wastes.view.roster],
  );
  return { names, error };
}

/** Shows what is inside once the pack has its Stories. */
export function WithStories({ children }: { readonly children: ReactNode }): ReactNode {
  const wastes = useWastes();
  const { names, error } = useStories();
  if (!names) return error ? <Notice tone="bad">{error.message}</Notice> : <Progress />;
  return <WastesContext value={{ ...wastes, pack: names.pack, names }}>{children}</WastesContext>;
}
