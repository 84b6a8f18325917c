import '../wastes.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { Names } from '../../../text/wastes/names.ts';
import type { WastesCommand } from '../../../wastes/model/commands.ts';
import type { Pack } from '../../../wastes/ruleset/index.ts';
import type { WastesView } from '../../../wastes/view/types.ts';
import { useAsk, useCampaign, useSend } from '../../campaign/index.ts';
import { Notice, Progress, useDraft, useLanguage } from '../../kit/index.ts';
import { savedCopy } from '../../kit/saved.ts';
import { WastesContext } from '../use-wastes.ts';

/** The campaign's pack. Until it comes, and with no connection, the copy on this device serves. */
function usePack(): { readonly pack: Pack | undefined; readonly error: Error | null } {
  const { campaign, view, you, online } = useCampaign<WastesView>();
  const ask = useAsk();
  const kept = savedCopy<Pack>(campaign.id, 'pack');
  const { data, error } = useQuery({
    queryKey: ['wastes-pack', campaign.id, view.packVersion, you.role],
    // One that failed for want of a connection is asked for again when that returns.
    enabled: (query) => online || query.state.status !== 'error',
    queryFn: async () => {
      const pack = await ask<Pack>('pack');
      kept.set(pack);
      return pack;
    },
    placeholderData: (previous) => previous,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return { pack: data ?? kept.get(), error };
}

export function WastesProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const { view, you } = useCampaign<WastesView>();
  const { pack, error } = usePack();
  const language = useLanguage();
  const send = useSend<WastesCommand>();
  const [chosen, playAs] = useDraft<string | undefined>('wanderer', undefined);
  const names = useMemo(() => pack && new Names(language, pack, view.roster), [language, pack, view.roster]);
  if (!pack || !names)
    return (
      <div className="page" role="status">
        {error ? <Notice tone="bad">{error.message}</Notice> : <Progress />}
      </div>
    );
  const { wanderers } = view;
  const me =
    wanderers.find(({ person }) => person.id === chosen) ??
    wanderers.findLast(({ person }) => person.member === you.member) ??
    wanderers[0];
  return <WastesContext value={{ view, pack, names, send, me, playAs }}>{children}</WastesContext>;
}
