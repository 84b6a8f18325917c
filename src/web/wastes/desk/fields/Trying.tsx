import { type ReactNode, useMemo } from 'react';
import { Names } from '../../../../text/wastes/names.ts';
import type { Pack } from '../../../../wastes/ruleset/index.ts';
import { useWastes, WastesContext } from '../../use-wastes.ts';

/** What is inside sees the campaign as it would be with this pack, so a rule can name itself before it is saved. */
export function Trying({ pack, children }: { readonly pack: Pack; readonly children: ReactNode }): ReactNode {
  const wastes = useWastes();
  const { language } = wastes.names;
  const names = useMemo(() => new Names(language, pack), [language, pack]);
  return <WastesContext value={{ ...wastes, pack, names }}>{children}</WastesContext>;
}
